struct Plain; fn same() -> bool { Plain == Plain } // refused: does not implement `PartialEq`
fn main() {}
