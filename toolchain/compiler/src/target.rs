//! The table of targets.

use pxx_base::{Machine, Platform};
use pxx_link::{Error, Executable, Request};

use crate::{Addressing, Board, Emulator, OutputKind, board};

pub struct Target {
    pub name: &'static str,
    /// The platform and the least that the CPU must have.
    pub description: &'static str,
    pub machine: Machine,
    /// Without one, unit System does all arithmetic on floats.
    pub has_fpu: bool,
    /// The folders that complete the standard library, most specific first.
    pub sysroots: &'static [&'static str],
    /// Any one of them runs its programs on another machine. The first is the best.
    pub emulators: &'static [Emulator],
    /// The first is the default. Only a bare target has any.
    pub boards: &'static [Board],
    pub(crate) back_end: BackEnd,
}

pub(crate) struct BackEnd {
    pub compile: fn(pxx_ir::Module, &pxx_codegen::Options) -> pxx_codegen::Output,
    /// The object with the entry point, and the few routines that no source language can express.
    pub startup: fn() -> Vec<u8>,
    pub link: Linker,
}

type Linker = fn(&Request) -> Result<Executable, Vec<Error>>;

/// The back end made of a code generator and an architecture of the ELF linker.
macro_rules! native {
    ($generator:expr, $architecture:expr) => {
        BackEnd {
            compile: |module, options| pxx_codegen::compile(&$generator, module, options),
            startup: || pxx_codegen::startup(&$generator),
            link: |request| pxx_link::link(&$architecture, request),
        }
    };
}

static TARGETS: [Target; 9] = [
    Target {
        name: "x86_64",
        description: "Linux on x86-64 with SSE2",
        machine: Machine::X86_64,
        has_fpu: true,
        sysroots: &["sysroots/linux/x86_64", "sysroots/linux", "sysroots/x86", "sysroots/simd", "sysroots/common"],
        emulators: &[Emulator::qemu_user("qemu-x86_64", &["{}"])],
        boards: &[],
        back_end: native!(pxx_x86::X86_64, pxx_link::X86_64),
    },
    Target {
        name: "i386",
        description: "Linux on i686 with SSE2",
        machine: Machine::I386,
        has_fpu: true,
        sysroots: &["sysroots/linux/i386", "sysroots/linux", "sysroots/x86", "sysroots/simd", "sysroots/common"],
        emulators: &[Emulator::qemu_user("qemu-i386", &["{}"])],
        boards: &[],
        back_end: native!(pxx_x86::I386, pxx_link::I386),
    },
    Target {
        name: "aarch64",
        description: "Linux on ARMv8.0",
        machine: Machine::AARCH64,
        has_fpu: true,
        sysroots: &[
            "sysroots/linux/aarch64",
            "sysroots/linux/generic",
            "sysroots/linux",
            "sysroots/aarch64",
            "sysroots/simd",
            "sysroots/common",
        ],
        emulators: &[Emulator::qemu_user("qemu-aarch64", &["{}"])],
        boards: &[],
        back_end: native!(pxx_aarch64::Aarch64, pxx_link::AARCH64),
    },
    Target {
        name: "arm32",
        description: "Linux on ARMv7-A, hard float",
        machine: Machine::ARM32,
        has_fpu: true,
        sysroots: &["sysroots/linux/arm32", "sysroots/linux", "sysroots/risc", "sysroots/common"],
        emulators: &[Emulator::qemu_user("qemu-arm", &["-cpu", "cortex-a9", "{}"])],
        boards: &[],
        back_end: native!(pxx_arm::LINUX, pxx_link::ARM),
    },
    Target {
        name: "riscv32",
        description: "Linux on RV32IMAC, soft float",
        machine: Machine::RISCV32,
        has_fpu: false,
        sysroots: &[
            "sysroots/linux/riscv32",
            "sysroots/linux/generic",
            "sysroots/linux",
            "sysroots/risc",
            "sysroots/common",
        ],
        emulators: &[Emulator::qemu_user("qemu-riscv32", &["-cpu", "sifive-e31", "{}"])],
        boards: &[],
        back_end: native!(pxx_riscv::LINUX, pxx_link::RISCV32),
    },
    Target {
        name: "xtensa",
        description: "Linux on Xtensa, call0, soft float",
        machine: Machine::XTENSA,
        has_fpu: false,
        sysroots: &["sysroots/linux/xtensa", "sysroots/linux", "sysroots/risc", "sysroots/common"],
        emulators: &[Emulator::qemu_user("qemu-xtensa", &["-xtensa-abi-call0", "-cpu", "dc233c", "{}"])],
        boards: &[],
        back_end: native!(pxx_xtensa::LINUX, pxx_link::XTENSA),
    },
    Target {
        name: "wasm32",
        description: "WebAssembly with WASI preview 1",
        machine: Machine::WASM32,
        has_fpu: true,
        sysroots: &["sysroots/wasi", "sysroots/simd", "sysroots/common"],
        emulators: &[Emulator::NODE, Emulator::WASMTIME],
        boards: &[],
        back_end: BackEnd {
            compile: pxx_wasm::compile,
            startup: pxx_wasm::startup,
            link: |request| pxx_link::wasm::link(request.objects, request.lists_contents),
        },
    },
    Target {
        name: "riscv32-bare",
        description: "RV32IMC with no operating system",
        machine: Machine::RISCV32_BARE,
        has_fpu: false,
        sysroots: &["sysroots/bare/riscv32", "sysroots/bare", "sysroots/risc", "sysroots/common"],
        emulators: &[Emulator::qemu_system(
            "qemu-system-riscv32",
            &["-M", "virt", "-bios", "none", "-nographic", "-kernel", "{}"],
        )],
        boards: board::RISCV32,
        back_end: native!(pxx_riscv::BARE, pxx_link::RISCV32),
    },
    Target {
        name: "xtensa-bare",
        description: "Xtensa with no operating system",
        machine: Machine::XTENSA_BARE,
        has_fpu: false,
        sysroots: &["sysroots/bare/xtensa", "sysroots/bare", "sysroots/risc", "sysroots/common"],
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
        boards: board::XTENSA,
        back_end: native!(pxx_xtensa::BARE, pxx_link::XTENSA),
    },
];

impl Target {
    pub fn all() -> impl Iterator<Item = &'static Target> {
        TARGETS.iter()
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

    /// GNU's name for it, after which Debian names the folders of its libraries.
    pub fn triple(&self) -> Option<&'static str> {
        match self.name {
            "x86_64" => Some("x86_64-linux-gnu"),
            "i386" => Some("i686-linux-gnu"),
            "aarch64" => Some("aarch64-linux-gnu"),
            "arm32" => Some("arm-linux-gnueabihf"),
            _ => None,
        }
    }

    /// How its code must address things in this kind of output, unless it cannot make that.
    pub fn addressing(&self, kind: OutputKind) -> Result<Addressing, String> {
        let (can_move, platform) = (matches!(self.name, "x86_64" | "aarch64" | "arm32"), self.machine.platform);
        let lacking = match kind {
            OutputKind::Executable => return Ok(Addressing::Fixed),
            OutputKind::Movable | OutputKind::Relocatable if can_move => return Ok(Addressing::Movable),
            OutputKind::Relocatable if platform == Platform::Linux => return Ok(Addressing::Fixed),
            OutputKind::SharedLibrary if platform == Platform::Wasi => return Ok(Addressing::Fixed),
            OutputKind::SharedLibrary if can_move && self.machine.pointer_bytes == 8 => return Ok(Addressing::Shared),
            OutputKind::Movable => "position-independent executables",
            OutputKind::SharedLibrary => "shared libraries",
            OutputKind::Relocatable => "`--emit-obj`",
        };
        Err(format!("not implemented: {lacking} for {}", self.name))
    }

    /// The extension that its executables usually have, with the dot.
    pub fn executable_suffix(&self) -> &'static str {
        if self.machine.platform == Platform::Wasi { ".wasm" } else { "" }
    }

    /// An executable as WebAssembly text, if it is WebAssembly.
    pub fn as_text(&self, executable: &[u8]) -> Option<String> {
        (self.machine.platform == Platform::Wasi).then(|| pxx_link::wasm::text(executable))
    }

    pub fn board(&self, name: &str) -> Result<Board, String> {
        let names: Vec<_> = self.boards.iter().map(|board| board.name).collect();
        self.boards.iter().find(|board| board.name == name).copied().ok_or_else(|| match names[..] {
            [] => format!("the target `{}` has no boards, as it is not bare", self.name),
            _ => format!("unknown board `{name}`; the boards of `{}` are: {}", self.name, names.join(", ")),
        })
    }
}
