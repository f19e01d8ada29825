//! Promises about the files that pxx writes.

use std::path::Path;

use libtest_mimic::{Failed, Trial};
use object::{Object, ObjectSegment, ObjectSymbol};

use crate::sandbox::Sandbox;

type Check = fn(&Sandbox) -> Result<(), Failed>;

const CHECKS: [(&str, Check); 4] = [
    ("bare_hello_world_has_at_most_8_kb_of_code", bare_hello_world_is_small),
    ("hello_world_loads_at_most_16_kb", hello_world_is_small),
    ("routines_are_named_and_unreachable_ones_dropped", unreachable_routines_are_dropped),
    ("typed_constants_are_data_and_nothing_else", typed_constants_are_data),
];

pub fn trials(home: &Path) -> Vec<Trial> {
    let trial = |(name, check): (&str, Check)| {
        let home = home.to_owned();
        Trial::test(format!("executables/{name}"), move || check(&Sandbox::sharing(&home)))
    };
    CHECKS.map(trial).into()
}

/// Returns the sizes of code, data and bss, and the executable.
fn build(sandbox: &Sandbox, source: &str, level: &str) -> Result<(Vec<u64>, Vec<u8>), Failed> {
    sandbox.write("source.pas", source);
    let printed = sandbox.compile(Path::new("source.pas"), &[level])?;
    let sizes = printed.split_whitespace().map(|field| field.split_once('=').unwrap().1.parse().unwrap());
    Ok((sizes.collect(), std::fs::read(sandbox.path("program"))?))
}

fn hello_world_is_small(sandbox: &Sandbox) -> Result<(), Failed> {
    /// What `strip` leaves beside the segments: the sections' headers and names.
    const SECTION_TABLE: u64 = 640;
    let (_, bytes) = build(sandbox, "begin WriteLn('Hello, world!') end.", "-O2")?;
    let file = object::File::parse(&*bytes)?;
    let loaded = file.segments().map(|segment| segment.file_range().0 + segment.file_range().1).max().unwrap();
    assert!(loaded + SECTION_TABLE <= 16 * 1024, "{loaded} bytes");
    assert!(!file.segments().any(|segment| segment.permissions().writable() && segment.permissions().executable()));
    Ok(())
}

fn bare_hello_world_is_small(sandbox: &Sandbox) -> Result<(), Failed> {
    let (sizes, _) = build(sandbox, "begin WriteLn('Hello, world!') end.", "--target=riscv32-bare")?;
    assert!(sizes[0] <= 8 * 1024, "{sizes:?}");
    Ok(())
}

fn unreachable_routines_are_dropped(sandbox: &Sandbox) -> Result<(), Failed> {
    let unit = "unit Pair; interface procedure Wanted; procedure Spare; implementation
        procedure Wanted; begin WriteLn(1) end; procedure Spare; begin WriteLn(2) end; end.";
    sandbox.write("pair.pas", unit);
    let (_, bytes) = build(sandbox, "uses Pair; begin Wanted end.", "-O0")?;
    let file = object::File::parse(&*bytes)?;
    let has = |part| file.symbols().any(|symbol| symbol.name().unwrap().to_lowercase().contains(part));
    assert_eq!((has("wanted"), has("spare")), (true, false));
    Ok(())
}

fn typed_constants_are_data(sandbox: &Sandbox) -> Result<(), Failed> {
    let sizes = |count: usize| {
        let rows = vec!["(Key: 7; Weight: 0.5)"; count].join(", ");
        let source = format!(
            "type TRow = record Key: Int64; Weight: Double end;
             const Table: array[1..{count}] of TRow = ({rows});
             begin WriteLn(Table[ParamCount + 1].Key) end."
        );
        build(sandbox, &source, "-O2").map(|(sizes, _)| sizes)
    };
    let (one, many) = (sizes(1)?, sizes(101)?);
    assert_eq!(many, [one[0], one[1] + 1600, one[2]]);
    Ok(())
}
