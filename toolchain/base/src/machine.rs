//! All that a front end may know of a target.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Linux,
    Wasi,
    Bare,
}

/// Every target is little-endian.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Machine {
    /// The CPU family, as target names spell it. It selects predefined symbols, and nothing else.
    pub cpu: &'static str,
    pub platform: Platform,
    pub pointer_bytes: u8,
    /// The alignment of 64-bit integers and floats inside a C struct.
    pub c_align_of_8_bytes: u8,
    /// Whether C's plain `char` is signed.
    pub c_char_is_signed: bool,
    /// Whether the 80-bit x87 format exists.
    pub has_float80: bool,
}

impl Machine {
    pub const X86_64: Machine = Machine { has_float80: true, c_char_is_signed: true, ..Machine::linux("x86_64", 8) };
    pub const I386: Machine = Machine { cpu: "i386", pointer_bytes: 4, c_align_of_8_bytes: 4, ..Machine::X86_64 };
    pub const AARCH64: Machine = Machine::linux("aarch64", 8);
    pub const ARM32: Machine = Machine::linux("arm32", 4);
    pub const RISCV32: Machine = Machine::linux("riscv32", 4);
    pub const XTENSA: Machine = Machine::linux("xtensa", 4);
    pub const WASM32: Machine =
        Machine { platform: Platform::Wasi, c_char_is_signed: true, ..Machine::linux("wasm32", 4) };
    pub const RISCV32_BARE: Machine = Machine { platform: Platform::Bare, ..Machine::RISCV32 };
    pub const XTENSA_BARE: Machine = Machine { platform: Platform::Bare, ..Machine::XTENSA };

    const fn linux(cpu: &'static str, pointer_bytes: u8) -> Machine {
        Machine {
            cpu,
            platform: Platform::Linux,
            pointer_bytes,
            c_align_of_8_bytes: 8,
            c_char_is_signed: false,
            has_float80: false,
        }
    }
}
