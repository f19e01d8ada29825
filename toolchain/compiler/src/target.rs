//! The table of targets.

use pxx_base::{Machine, Platform};

use crate::Emulator;

pub struct Target {
    pub name: &'static str,
    /// The platform and the least that the CPU must have.
    pub description: &'static str,
    pub machine: Machine,
    /// The folders that complete the standard library, most specific first.
    pub sysroots: &'static [&'static str],
    /// Any one of them runs its programs on another machine. The first is the best.
    pub emulators: &'static [Emulator],
    back_end: Option<BackEnd>,
}

pub(crate) struct BackEnd {
    pub compile: fn(pxx_ir::Module, &pxx_codegen::Options) -> pxx_codegen::Output,
    /// The object with the entry point, and the few routines that no source language can express.
    pub startup: fn() -> Vec<u8>,
    pub link: fn(&[pxx_link::Object]) -> Result<pxx_link::Executable, Vec<pxx_link::Error>>,
}

/// The back end made of a code generator and an architecture of the ELF linker.
macro_rules! native {
    ($generator:expr, $architecture:expr) => {
        BackEnd {
            compile: |module, options| pxx_codegen::compile(&$generator, module, options),
            startup: || pxx_codegen::startup(&$generator),
            link: |objects| pxx_link::link(&$architecture, objects, "_start"),
        }
    };
}

static TARGETS: [Target; 9] = [
    Target {
        name: "x86_64",
        description: "Linux on x86-64 with SSE2",
        machine: Machine::X86_64,
        sysroots: &["sysroots/linux/x86_64", "sysroots/linux", "sysroots/x86", "sysroots/simd", "sysroots/common"],
        emulators: &[Emulator::qemu_user("qemu-x86_64", &["{}"])],
        back_end: Some(native!(pxx_x86::X86_64, pxx_link::X86_64)),
    },
    Target {
        name: "i386",
        description: "Linux on i686 with SSE2",
        machine: Machine::I386,
        sysroots: &["sysroots/linux/i386", "sysroots/linux", "sysroots/x86", "sysroots/simd", "sysroots/common"],
        emulators: &[Emulator::qemu_user("qemu-i386", &["{}"])],
        back_end: Some(native!(pxx_x86::I386, pxx_link::I386)),
    },
    Target {
        name: "aarch64",
        description: "Linux on ARMv8.0",
        machine: Machine::AARCH64,
        sysroots: &[
            "sysroots/linux/aarch64",
            "sysroots/linux/generic",
            "sysroots/linux",
            "sysroots/aarch64",
            "sysroots/simd",
            "sysroots/common",
        ],
        emulators: &[Emulator::qemu_user("qemu-aarch64", &["{}"])],
        back_end: Some(native!(pxx_aarch64::Aarch64, pxx_link::AARCH64)),
    },
    Target {
        name: "arm32",
        description: "Linux on ARMv7-A, hard float",
        machine: Machine::ARM32,
        sysroots: &["sysroots/linux/arm32", "sysroots/linux", "sysroots/arm32", "sysroots/common"],
        emulators: &[Emulator::qemu_user("qemu-arm", &["-cpu", "cortex-a9", "{}"])],
        back_end: None,
    },
    Target {
        name: "riscv32",
        description: "Linux on RV32IMAC, soft float",
        machine: Machine::RISCV32,
        sysroots: &[
            "sysroots/linux/riscv32",
            "sysroots/linux/generic",
            "sysroots/linux",
            "sysroots/riscv32",
            "sysroots/common",
        ],
        emulators: &[Emulator::qemu_user("qemu-riscv32", &["-cpu", "sifive-e31", "{}"])],
        back_end: None,
    },
    Target {
        name: "xtensa",
        description: "Linux on Xtensa, call0, soft float",
        machine: Machine::XTENSA,
        sysroots: &["sysroots/linux/xtensa", "sysroots/linux", "sysroots/xtensa", "sysroots/common"],
        emulators: &[Emulator::qemu_user("qemu-xtensa", &["-xtensa-abi-call0", "-cpu", "dc233c", "{}"])],
        back_end: None,
    },
    Target {
        name: "wasm32",
        description: "WebAssembly with WASI preview 1",
        machine: Machine::WASM32,
        sysroots: &["sysroots/wasi", "sysroots/simd", "sysroots/common"],
        emulators: &[Emulator::NODE, Emulator::WASMTIME],
        back_end: Some(BackEnd { compile: pxx_wasm::compile, startup: pxx_wasm::startup, link: pxx_link::wasm::link }),
    },
    Target {
        name: "riscv32-bare",
        description: "RV32IMC with no operating system",
        machine: Machine::RISCV32_BARE,
        sysroots: &["sysroots/bare/riscv32", "sysroots/bare", "sysroots/riscv32", "sysroots/common"],
        emulators: &[Emulator::qemu_system(
            "qemu-system-riscv32",
            &["-M", "virt", "-bios", "none", "-nographic", "-kernel", "{}"],
        )],
        back_end: None,
    },
    Target {
        name: "xtensa-bare",
        description: "Xtensa with no operating system",
        machine: Machine::XTENSA_BARE,
        sysroots: &["sysroots/bare/xtensa", "sysroots/bare", "sysroots/xtensa", "sysroots/common"],
        emulators: &[Emulator::qemu_system(
            "qemu-system-xtensa",
            &[
                "-M",
                "sim",
                "-cpu",
                "dc233c",
                "-semihosting",
                "-nographic",
                "-monitor",
                "none",
                "-device",
                "loader,file={},cpu-num=0",
            ],
        )],
        back_end: None,
    },
];

impl Target {
    pub fn all() -> impl Iterator<Item = &'static Target> {
        TARGETS.iter().filter(|target| target.back_end.is_some())
    }

    /// The machine that pxx runs on, or x86-64 if that is no target.
    pub fn host() -> &'static Target {
        Target::all().find(|target| target.is_native()).unwrap_or(&TARGETS[0])
    }

    pub fn named(name: &str) -> Result<&'static Target, String> {
        Target::all().find(|target| target.name == name).ok_or_else(|| {
            let names: Vec<_> = Target::all().map(|target| target.name).collect();
            format!("unknown target `{name}`; the targets are: {}", names.join(", "))
        })
    }

    /// Whether its programs run on this machine with no emulator.
    pub fn is_native(&self) -> bool {
        cfg!(target_os = "linux") && self.name == std::env::consts::ARCH
    }

    /// The extension that its executables usually have, with the dot.
    pub fn executable_suffix(&self) -> &'static str {
        if self.machine.platform == Platform::Wasi { ".wasm" } else { "" }
    }

    /// An executable as WebAssembly text, if it is WebAssembly.
    pub fn as_text(&self, executable: &[u8]) -> Option<String> {
        (self.machine.platform == Platform::Wasi).then(|| pxx_link::wasm::text(executable))
    }

    pub(crate) fn back_end(&self) -> &BackEnd {
        self.back_end.as_ref().expect("only targets with a back end are offered")
    }
}
