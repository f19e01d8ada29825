pub fn main() void {
    const wide = atRunTime(@as(u32, 1));
    const narrow: u8 = wide; // refused: expected `u8`, found `u32`
    _ = narrow;
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
