fn pick(value: Option<bool>) { match value { None | Some(true) => {} } } // refused: do not cover `Some(false)`
fn main() {}
