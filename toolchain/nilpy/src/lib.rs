pub fn check(input: &pxx_typed::Input, _: &mut dyn pxx_typed::Host) -> pxx_typed::Unit {
    pxx_typed::Unit::new(input.machine)
}
