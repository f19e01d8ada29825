//! The machines that the bare targets know.

use pxx_link::{MemoryMap, Region};

#[derive(Clone, Copy, Debug)]
pub struct Board {
    pub name: &'static str,
    pub memory: MemoryMap,
    /// Whether the target's emulator is this board.
    pub is_emulated: bool,
    /// The sysroot's routine that prepares it and sets its console.
    pub(crate) setup: &'static str,
}

const KB: u64 = 1024;
const MB: u64 = 1024 * KB;

/// Each region is an origin and a length.
const fn in_ram(code: (u64, u64), data: (u64, u64), stack: u64) -> MemoryMap {
    let (code, data) = (Region { origin: code.0, length: code.1 }, Region { origin: data.0, length: data.1 });
    MemoryMap { code, constants: None, data, stack }
}

/// It has no memory until it is given some.
const CUSTOM: Board =
    Board { name: "custom", memory: in_ram((0, 0), (0, 0), 16 * KB), is_emulated: false, setup: "pxx_setup_nothing" };

// An ESP32 shows one RAM at two addresses, for code and for data, so the two regions take different parts of it. Both
// stay below what the boot ROM uses.
pub(crate) const RISCV32: &[Board] = &[
    Board {
        name: "qemu-virt",
        memory: in_ram((0x8000_0000, 16 * MB), (0x8100_0000, 96 * MB), 8 * MB),
        is_emulated: true,
        setup: "pxx_setup_qemu",
    },
    Board {
        name: "esp32-c3",
        memory: in_ram((0x4038_0000, 160 * KB), (0x3fca_8000, 136 * KB), 16 * KB),
        is_emulated: false,
        setup: "pxx_setup_esp32",
    },
    CUSTOM,
];

pub(crate) const XTENSA: &[Board] = &[
    Board {
        name: "qemu-sim",
        memory: in_ram((0x1_0000, 15 * MB), (0x100_0000, 96 * MB), 8 * MB),
        is_emulated: true,
        setup: "pxx_setup_qemu",
    },
    Board {
        name: "esp32-s3",
        memory: in_ram((0x4037_8000, 160 * KB), (0x3fcb_0000, 156 * KB), 16 * KB),
        is_emulated: false,
        setup: "pxx_setup_esp32",
    },
    CUSTOM,
];
