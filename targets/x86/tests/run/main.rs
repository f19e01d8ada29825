//! Runs generated code. The system's C compiler, which Rust needs too, links it and is the judge of the ABI.

mod generator;
mod interpreter;

use std::process::Command;

use pxx_codegen::Options;
use pxx_ir::Module;

fn compile(module: Module, optimise: bool) -> pxx_codegen::Output {
    pxx_ir::verify(&module).unwrap_or_else(|fault| panic!("{fault}"));
    pxx_codegen::compile(&pxx_x86::X86_64, module, &Options { optimise, debug_info: true, listing: true })
}

/// Links the module with a C program, and returns what that prints.
fn run(module: Module, optimise: bool, c_source: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("ir.o"), compile(module, optimise).object).unwrap();
    std::fs::write(folder.path().join("main.c"), c_source).unwrap();
    let linked = Command::new("cc").args(["-no-pie", "-w", "main.c", "ir.o"]).current_dir(&folder).output().unwrap();
    assert!(linked.status.success(), "{}", String::from_utf8_lossy(&linked.stderr));
    let ran = Command::new(folder.path().join("a.out")).output().unwrap();
    let printed = String::from_utf8(ran.stdout).unwrap();
    if ran.status.success() { printed } else { format!("{printed}{}", ran.status) }
}

/// `NAME.ir` and `NAME.c` together print `NAME.expected`.
fn check(name: &str) {
    let read = |kind| std::fs::read_to_string(format!("tests/run/cases/{name}.{kind}")).unwrap();
    for optimise in [false, true] {
        assert_eq!(run(pxx_ir::parse(&read("ir")).unwrap(), optimise, &read("c")), read("expected"));
    }
}

#[test]
fn calls_follow_the_c_abi() {
    check("abi");
}

#[test]
fn extended_floats_are_computed_on_the_x87() {
    check("x87");
}

#[test]
fn intrinsics_do_what_they_say() {
    check("intrinsics");
}

/// `PXX_SEEDS=FIRST..END` tries others.
fn seeds() -> std::ops::Range<u64> {
    let chosen = std::env::var("PXX_SEEDS").unwrap_or("0..300".into());
    let (first, end) = chosen.split_once("..").unwrap();
    first.parse().unwrap()..end.parse().unwrap()
}

fn check_random_programs(optimise: bool, transform: impl Fn(&mut Module)) {
    let mut module = generator::generate(seeds());
    let expected: Vec<i64> = seeds().map(|seed| interpreter::run(&module, &format!("main{seed}"))).collect();
    transform(&mut module);
    let calls: String = seeds().map(|seed| format!("long main{seed}(); printf(\"%ld\\n\", main{seed}());\n")).collect();
    let printed = run(
        module.clone(),
        optimise,
        &format!("#include <stdio.h>\nint main() {{ setbuf(stdout, 0); alarm(60); {calls} }}"),
    );
    let mut lines = printed.lines();
    for (seed, expected) in seeds().zip(expected) {
        if lines.next() != Some(&expected.to_string()) {
            let original = generator::generate(seed..seed + 1);
            let mut changed = original.clone();
            transform(&mut changed);
            panic!(
                "seed {seed} goes wrong\n{original}\nbecame\n{changed}{}",
                compile(changed.clone(), optimise).listing
            );
        }
    }
}

#[test]
fn random_programs_agree_with_the_interpreter() {
    check_random_programs(false, |_| {});
    check_random_programs(true, |_| {});
}

#[test]
fn optimising_changes_no_result() {
    struct NoBodies;
    impl pxx_opt::Library for NoBodies {
        fn body(&mut self, _: &str, _: &str) -> Option<std::sync::Arc<[u8]>> {
            None
        }
    }
    for level in 1..=3 {
        check_random_programs(true, |module| {
            let options = pxx_opt::Options { level, verify: true, ..Default::default() };
            pxx_opt::prepare(module, &options);
            pxx_opt::optimise(module, &options, &mut NoBodies);
        });
    }
}

/// Each instruction as `objdump` shows it, less what depends on the sizes of the others.
fn disassemble(object: &std::path::Path) -> Vec<String> {
    let dump =
        Command::new("objdump").args(["-d", "-Mintel", "--no-show-raw-insn", "--no-addresses"]).arg(object).output();
    let dump = String::from_utf8(dump.unwrap().stdout).unwrap();
    let instructions = dump.lines().filter_map(|line| line.strip_prefix('\t')?.split(['<', '#']).next());
    // An assembler has a shorter form for a shift by one.
    instructions.map(|text| text.replace(",0x1", ",1")).collect()
}

#[test]
fn an_assembler_makes_the_same_instructions_from_the_listing() {
    let cases =
        ["abi", "x87", "intrinsics"].map(|name| std::fs::read_to_string(format!("tests/run/cases/{name}.ir")).unwrap());
    for module in [generator::generate(0..40), pxx_ir::parse(&cases.concat()).unwrap()] {
        let (output, folder) = (compile(module, false), tempfile::tempdir().unwrap());
        std::fs::write(folder.path().join("ours.o"), output.object).unwrap();
        std::fs::write(folder.path().join("theirs.s"), format!(".intel_syntax noprefix\n{}", output.listing)).unwrap();
        assert!(Command::new("cc").args(["-c", "theirs.s"]).current_dir(&folder).status().unwrap().success());
        let [ours, theirs] = ["ours.o", "theirs.o"].map(|name| disassemble(&folder.path().join(name)));
        assert!(ours.len() > 100);
        assert_eq!(ours.iter().zip(&theirs).find(|(ours, theirs)| ours != theirs), None);
    }
}
