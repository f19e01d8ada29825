fn deeper(depth: u32) u32 {
    return deeper(depth + 1); // refused: nested too deep at compile time
}

pub fn main() void {
    _ = comptime deeper(0);
}
