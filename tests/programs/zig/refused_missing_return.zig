fn sign(number: i32) i32 {
    if (number > 0) return 1;
} // refused: must return `i32`

pub fn main() void {
    _ = sign(1);
}
