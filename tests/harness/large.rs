//! Generated programs that outgrow the short forms of every CPU's jumps, offsets and calls.

use std::fmt::Write;
use std::path::Path;

use libtest_mimic::{Failed, Trial};
use pxx_base::Platform;
use pxx_compiler::Target;

use crate::programs::check_run;
use crate::sandbox::Sandbox;
use crate::targets::trial;

const ROUTINES: u32 = 40;
const STEPS_IN_ROUTINE: u32 = 1000;
/// Over 1 MB of code on every target, which is as far as any conditional branch goes.
const STEPS_IN_LOOP: u32 = 45_000;

pub fn trials(home: &Path) -> Vec<Trial> {
    let hosted = Target::all().filter(|target| target.machine.platform != Platform::Bare);
    let add = |target: &'static Target| {
        let home = home.to_owned();
        trial(target, "large/far_branches_and_big_frames", move || check(target, &Sandbox::sharing(&home)))
    };
    hosted.map(add).collect()
}

/// Each has its own constant, and reaches its own part of a frame of 2 MB.
fn write_steps(source: &mut String, constants: std::ops::Range<u32>) {
    for constant in constants.map(|step| step.wrapping_mul(0x9e37_79b9)) {
        writeln!(source, "Far[{0}] := Sum xor {constant}; Sum := Far[{0}] + Sum shr 3;", constant % 500_000).unwrap();
    }
}

fn take_steps(sum: u32, constants: std::ops::Range<u32>) -> u32 {
    constants.fold(sum, |sum, step| (sum ^ step.wrapping_mul(0x9e37_79b9)).wrapping_add(sum >> 3))
}

fn check(target: &Target, sandbox: &Sandbox) -> Result<(), Failed> {
    let steps_of = |routine: u32| routine * STEPS_IN_ROUTINE..(routine + 1) * STEPS_IN_ROUTINE;
    let heading = |name: &str| format!("function {name}(Sum: DWord): DWord; var Far: array[0..499999] of DWord;\n");
    let mut source = String::new();
    for routine in 0..ROUTINES {
        source += &(heading(&format!("Part{routine}")) + "begin\n");
        write_steps(&mut source, steps_of(routine));
        source += "Result := Sum end;\n";
    }
    source += &(heading("Whole") + "Round: Integer; begin for Round := 1 to 3 do if Odd(Round) then begin\n");
    write_steps(&mut source, 0..STEPS_IN_LOOP);
    source += "end else begin\n";
    source.extend((0..ROUTINES).map(|routine| format!("Sum := Part{routine}(Sum);\n")));
    source += "end; Result := Sum end;\nbegin WriteLn(Whole(ParamCount)) end.";
    sandbox.write("large.pas", &source);
    let printed = sandbox.compile(Path::new("large.pas"), &["-O0", "--target", target.name])?;
    let code: u64 = printed.split([' ', '=']).nth(1).ok_or("no sizes were printed")?.parse()?;
    assert!(code > 2_000_000, "{printed}");
    let expected = [STEPS_IN_LOOP, ROUTINES * STEPS_IN_ROUTINE, STEPS_IN_LOOP]
        .into_iter()
        .fold(0, |sum, end| take_steps(sum, 0..end));
    check_run(target, sandbox, None, format!("{expected}\n").as_bytes(), 0)
}
