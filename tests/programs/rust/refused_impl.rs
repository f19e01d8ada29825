struct Empty; impl Iterator for Empty { type Item = u8; } // refused: lacks `next`
fn main() {}
