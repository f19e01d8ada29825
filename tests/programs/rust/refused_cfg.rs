#[cfg(unix)] fn only() {} // refused: the attribute `cfg`
fn main() {}
