fn deeper(comptime depth: u32) void {
    deeper(depth + 1); // refused: needs instances of itself without end
}

pub fn main() void {
    deeper(0);
}
