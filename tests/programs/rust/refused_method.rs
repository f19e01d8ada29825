fn test(letter: char) -> bool { letter.is_alphabetic() } // refused: not implemented: `is_alphabetic` of `char`
fn main() {}
