pub fn main() void {
    switch (atRunTime(@as(u8, 1))) { // refused: does not handle `100`
        0...99, 101...255 => {},
    }
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
