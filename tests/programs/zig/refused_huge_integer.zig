pub fn main() void {
    _ = atRunTime(@as(u256, 1)); // refused: not implemented: an integer of more than 128 bits
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
