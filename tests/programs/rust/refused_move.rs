fn steal(text: &String) -> String { *text } // refused: cannot move
fn main() {}
