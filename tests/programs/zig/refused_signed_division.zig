pub fn main() void {
    _ = atRunTime(@as(i32, 7)) / 2; // refused: signed integers need `@divTrunc`
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
