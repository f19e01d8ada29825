static NAME: String = String::new(); fn size() -> usize { NAME.len() } // refused: a `static` whose value needs a call
fn main() {}
