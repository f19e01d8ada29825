//! The back ends under test, and the outside tools that link, run and judge their code.

use std::fs;
use std::path::Path;
use std::process::Command;

use pxx_base::{Machine, link_names};
use pxx_codegen::{Options, Output};
use pxx_ir::{Builder, Data, Function, Linkage, Module, Relocation, Section, Type};

pub struct Platform {
    pub machine: Machine,
    compile: fn(Module, &Options) -> Output,
    /// Absent where binutils lack the instructions.
    pub gnu: Option<Gnu>,
    /// Debian has no C compiler for some CPUs, whose code then runs only in the tests of whole programs.
    pub is_run: bool,
    pub cases: &'static [&'static str],
}

pub struct Gnu {
    /// Of the names of `gcc` and `objdump`. Where it is empty, they are those that Rust needs too.
    pub prefix: &'static str,
    emulator: Option<&'static str>,
    listing_header: &'static str,
}

const INTEL: &str = ".intel_syntax noprefix";
const ARM: &str = ".syntax unified; .arch armv7-a; .fpu vfpv3-d16; .arm";
const RISCV: &str = ".option norelax";

pub static PLATFORMS: [Platform; 7] = [
    Platform {
        machine: Machine::X86_64,
        compile: |module, options| pxx_codegen::compile(&pxx_x86::X86_64, module, options),
        gnu: Some(Gnu { prefix: "", emulator: None, listing_header: INTEL }),
        is_run: true,
        cases: &["abi", "intrinsics", "vectors", "x87"],
    },
    Platform {
        machine: Machine::I386,
        compile: |module, options| pxx_codegen::compile(&pxx_x86::I386, module, options),
        gnu: Some(Gnu { prefix: "i686-linux-gnu-", emulator: Some("qemu-i386"), listing_header: INTEL }),
        is_run: true,
        cases: &["abi", "intrinsics", "vectors", "x87"],
    },
    Platform {
        machine: Machine::AARCH64,
        compile: |module, options| pxx_codegen::compile(&pxx_aarch64::Aarch64, module, options),
        gnu: Some(Gnu { prefix: "aarch64-linux-gnu-", emulator: Some("qemu-aarch64"), listing_header: "" }),
        is_run: true,
        cases: &["abi", "intrinsics", "vectors"],
    },
    Platform {
        machine: Machine::ARM32,
        compile: |module, options| pxx_codegen::compile(&pxx_arm::LINUX, module, options),
        gnu: Some(Gnu { prefix: "arm-linux-gnueabihf-", emulator: Some("qemu-arm"), listing_header: ARM }),
        is_run: true,
        cases: &["abi", "intrinsics"],
    },
    Platform {
        machine: Machine::RISCV32,
        compile: |module, options| pxx_codegen::compile(&pxx_riscv::LINUX, module, options),
        gnu: Some(Gnu { prefix: "riscv64-linux-gnu-", emulator: None, listing_header: RISCV }),
        is_run: false,
        cases: &["abi", "intrinsics"],
    },
    Platform {
        machine: Machine::XTENSA,
        compile: |module, options| pxx_codegen::compile(&pxx_xtensa::LINUX, module, options),
        gnu: None,
        is_run: false,
        cases: &["abi", "intrinsics"],
    },
    Platform { machine: Machine::WASM32, compile: pxx_wasm::compile, gnu: None, is_run: true, cases: &[] },
];

/// What it prints, and how it ended if that was badly.
pub fn output_of(program: &str, args: &[&str], folder: &Path) -> Result<String, String> {
    let ran = Command::new(program).args(args).current_dir(folder).output();
    let ran = ran.unwrap_or_else(|error| panic!("cannot run `{program}`, which tests/run installs: {error}"));
    let [printed, errors] = [&ran.stdout, &ran.stderr].map(|bytes| String::from_utf8_lossy(bytes).into_owned());
    if ran.status.success() { Ok(printed) } else { Err(format!("{printed}{errors}{}", ran.status)) }
}

impl Platform {
    pub fn compile(&self, module: Module, optimise: bool) -> Output {
        pxx_ir::verify(&module).unwrap_or_else(|fault| panic!("{fault}"));
        (self.compile)(
            module,
            &Options { optimise, debug_info: true, debug_frames: true, listing: true, ..Options::default() },
        )
    }

    /// Calls each function, which takes nothing, and prints the `i64` that it yields.
    pub fn call_each(&self, mut module: Module, optimise: bool, names: &[String]) -> String {
        let Some(gnu) = &self.gnu else {
            add_exports(&mut module, names);
            return call_exports(&self.compile(module, optimise).object, names);
        };
        let calls: String =
            names.iter().map(|name| format!("long long {name}(); printf(\"%lld\\n\", {name}());\n")).collect();
        let main = format!("#include <stdio.h>\nint main() {{ setbuf(stdout, 0); alarm(60); {calls} }}");
        gnu.run(&self.compile(module, optimise).object, &main)
    }
}

impl Gnu {
    fn tool(&self, name: &str, args: &[&str], folder: &Path) -> String {
        let name = if self.prefix.is_empty() && name == "gcc" { "cc" } else { name };
        output_of(&format!("{}{name}", self.prefix), args, folder).unwrap_or_else(|errors| panic!("{errors}"))
    }

    /// Links the object with a C program, and returns what that prints.
    pub fn run(&self, object: &[u8], c_source: &str) -> String {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("ir.o"), object).unwrap();
        fs::write(folder.path().join("main.c"), [c_source, include_str!("helpers.c")].concat()).unwrap();
        self.tool(
            "gcc",
            &[if self.emulator.is_some() { "-static" } else { "-no-pie" }, "-w", "main.c", "ir.o"],
            folder.path(),
        );
        let program = folder.path().join("a.out").display().to_string();
        let words: Vec<&str> = self.emulator.into_iter().chain([program.as_str()]).collect();
        output_of(words[0], &words[1..], folder.path()).unwrap_or_else(|printed| printed)
    }

    /// The instructions of the object and of its assembled listing, as `objdump` shows them less their addresses.
    pub fn disassemble_both(&self, output: &Output) -> [Vec<String>; 2] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("ours.o"), &output.object).unwrap();
        // For RISC-V the assembler also leaves an addend in the instruction, which a linker overwrites.
        let without_addend = |line: &str| match line.split_once("%lo(").and_then(|(_, rest)| rest.split_once(')')) {
            Some((sum, _)) => line.replace(sum, "symbol"),
            None => line.into(),
        };
        let listing: Vec<String> = output.listing.lines().map(without_addend).collect();
        fs::write(folder.path().join("theirs.s"), format!("{}\n{}\n", self.listing_header, listing.join("\n")))
            .unwrap();
        let machine = self.prefix.starts_with("riscv").then_some("-march=rv32imac");
        self.tool("as", &[machine.as_slice(), &["theirs.s", "-o", "theirs.o"]].concat(), folder.path());
        ["ours.o", "theirs.o"].map(|object| {
            let dump = self.tool("objdump", &["-dz", "--no-show-raw-insn", "--no-addresses", object], folder.path());
            let instructions =
                dump.lines().filter_map(|line| line.strip_prefix('\t')?.split('<').next()?.split(" # ").next());
            // An assembler has shorter forms for a shift by one and for an exchange with `eax`.
            // Only the assembler marks a word among the instructions as data.
            let instructions = instructions.map(|text| text.replace(".word\t0x00000000", "andeq\tr0, r0, r0"));
            instructions.map(|text| text.replace("$0x1,", "").replace("%eax,", "").replace(",%eax", "")).collect()
        })
    }
}

fn add_exports(module: &mut Module, names: &[String]) {
    for name in names {
        let (symbol, target) = (module.symbols.intern(&link_names::export(name)), module.symbols.intern(name));
        let (linkage, section, relocations) =
            (Linkage::Global, Section::ReadOnly, vec![Relocation { offset: 0, target, addend: 0 }]);
        module.data.push(Data { symbol, linkage, section, size: 4, align: 4, bytes: Vec::new(), relocations });
    }
    // What the run-time library would define. Each traps.
    let routines = [("pxx_start", 0), ("pxx_unhandled", 1), ("pxx_access_error", 0), ("pxx_divide_error", 0)];
    for (name, params) in routines {
        let function = Function::new(
            module.symbols.intern(name),
            Linkage::Global,
            Type::I32,
            &vec![Type::I32; params],
            Type::Void,
        );
        module.functions.push(Builder::new(function).finish());
    }
}

fn call_exports(object: &[u8], names: &[String]) -> String {
    const SCRIPT: &str = "\
        const { exports } = new WebAssembly.Instance(new WebAssembly.Module(require('fs').readFileSync('ir.wasm')));\
        process.argv.slice(1).forEach(name => console.log(`${exports[name]()}`));";
    let folder = tempfile::tempdir().unwrap();
    let linked = pxx_link::wasm::link(&[pxx_link::Object { name: "ir", bytes: object }], false).unwrap();
    fs::write(folder.path().join("ir.wasm"), linked.bytes).unwrap();
    let args: Vec<&str> = ["-e", SCRIPT].into_iter().chain(names.iter().map(String::as_str)).collect();
    output_of("node", &args, folder.path()).unwrap_or_else(|printed| printed)
}
