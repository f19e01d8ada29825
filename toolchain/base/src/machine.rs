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
    /// Whether the 80-bit x87 format exists.
    pub has_float80: bool,
}

impl Machine {
    pub const X86_64: Machine = Machine {
        cpu: "x86_64",
        platform: Platform::Linux,
        pointer_bytes: 8,
        c_align_of_8_bytes: 8,
        has_float80: true,
    };
}
