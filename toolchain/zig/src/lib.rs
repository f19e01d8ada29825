use pxx_typed::{Host, Input, Unit};

pub fn check(input: &Input, _host: &mut dyn Host) -> Unit {
    let mut unit = Unit::new(input.machine);
    let result = unit
        .add_source(&input.file)
        .and_then(|(start, _)| pxx_typed::refuse::<()>(pxx_base::Span { start, end: start }, "this language"));
    unit.report(result);
    unit
}
