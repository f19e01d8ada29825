//! Runs generated code. An interpreter is the judge of results, GCC of the C ABI, and GNU binutils of encodings.
//!
//! A test that needs more than the tools that Rust needs is ignored unless it is asked for, as `tests/run` does.

mod generator;
mod interpreter;
mod platforms;
mod xtensa;

use std::ops::Range;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};
use platforms::{Gnu, PLATFORMS, Platform};
use pxx_ir::Module;

fn main() -> ExitCode {
    let mut trials = Vec::new();
    for platform in &PLATFORMS {
        let mut add = |name: String, check: Box<dyn Fn() + Send>| {
            let trial = Trial::test(format!("{}/{name}", platform.machine.cpu), move || {
                check();
                Ok(())
            });
            trials.push(trial.with_ignored_flag(platform.machine.cpu != std::env::consts::ARCH));
        };
        for level in (0..=3).filter(|_| platform.is_run) {
            add(format!("random_programs -O{level}"), Box::new(move || check_random_programs(platform, level)));
        }
        if let Some(gnu) = &platform.gnu {
            for name in platform.cases.iter().filter(|_| platform.is_run) {
                add(format!("cases/{name}"), Box::new(move || check_case(platform, gnu, name)));
            }
            add("listing_assembles_to_the_same_instructions".into(), Box::new(move || check_listing(platform, gnu)));
        } else if platform.machine.cpu == "xtensa" {
            add("listing_is_what_capstone_reads".into(), Box::new(|| samples(platform).iter().for_each(xtensa::check)));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn read_case(name: &str, kind: &str) -> String {
    std::fs::read_to_string(format!("cases/{name}.{kind}")).unwrap()
}

/// In the cases, `ptr` is the type of an address, and `P` the suffix of such a constant and `WORD` its size.
fn parse_cases(platform: &Platform, names: &[&str]) -> Module {
    let (pointer, suffix) = if platform.machine.pointer_bytes == 8 { ("i64", "L") } else { ("i32", "") };
    let text: String = names.iter().map(|name| read_case(name, "ir")).collect();
    let text = text.replace("WORD", &platform.machine.pointer_bytes.to_string()).replace('P', suffix);
    let as_scalar = if suffix.is_empty() { "s32 [" } else { "i64 [" };
    pxx_ir::parse(&format!("pointer ptr\n{text}").replace("ptr [", as_scalar).replace("ptr", pointer)).unwrap()
}

/// `NAME.ir` and `NAME.c` together print `NAME.expected`.
fn check_case(platform: &Platform, gnu: &Gnu, name: &str) {
    for optimise in [false, true] {
        let object = platform.compile(parse_cases(platform, &[name]), optimise).object;
        assert_eq!(gnu.run(&object, &read_case(name, "c")), read_case(name, "expected"));
    }
}

/// `PXX_SEEDS=FIRST..END` tries others.
fn seeds() -> Range<u64> {
    let chosen = std::env::var("PXX_SEEDS").unwrap_or("0..200".into());
    let (first, end) = chosen.split_once("..").unwrap();
    first.parse().unwrap()..end.parse().unwrap()
}

fn optimised(mut module: Module, level: u8) -> Module {
    struct NoBodies;
    impl pxx_opt::Library for NoBodies {
        fn body(&mut self, _: &str, _: &str) -> Option<std::sync::Arc<[u8]>> {
            None
        }
    }
    let options = pxx_opt::Options { level, verify: true, ..Default::default() };
    pxx_opt::prepare(&mut module, &options);
    pxx_opt::optimise(&mut module, &options, &mut NoBodies);
    module
}

fn check_random_programs(platform: &Platform, level: u8) {
    let module = generator::generate(&platform.machine, seeds());
    let names: Vec<String> = seeds().map(|seed| format!("main{seed}")).collect();
    let printed = platform.call_each(optimised(module.clone(), level), level > 0, &names);
    let mut lines = printed.lines();
    for (seed, name) in seeds().zip(&names) {
        let line = lines.next();
        if line != Some(&interpreter::run(&module, name).to_string()) {
            let original = generator::generate(&platform.machine, seed..seed + 1);
            let changed = optimised(original.clone(), level);
            let listing = platform.compile(changed.clone(), level > 0).listing;
            panic!("seed {seed} gives {line:?}\n{original}\nbecame\n{changed}{listing}");
        }
    }
}

fn samples(platform: &Platform) -> [pxx_codegen::Output; 3] {
    let random = generator::generate(&platform.machine, 0..40);
    [optimised(random.clone(), 3), random, parse_cases(platform, platform.cases)]
        .map(|module| platform.compile(module, false))
}

fn check_listing(platform: &Platform, gnu: &Gnu) {
    for sample in samples(platform) {
        let [ours, theirs] = gnu.disassemble_both(&sample);
        assert!(ours.len() > 100);
        let (mut theirs, operands) = (theirs.iter(), |text: &str| text.split_once('\t').map(|it| it.1.to_owned()));
        for ours in &ours {
            let read = theirs.next().unwrap();
            // For RISC-V the assembler makes some branches that would just reach their opposites over a jump.
            let is_lengthened =
                platform.machine.cpu == "riscv32" && read.starts_with('b') && operands(ours) == operands(read);
            assert!(ours == read || is_lengthened && theirs.next().unwrap().starts_with("j\t"), "{ours} is {read}");
        }
        assert_eq!(theirs.next(), None);
    }
}
