const Colour = enum { red, green, blue };

pub fn main() void {
    switch (atRunTime(Colour.red)) { // refused: does not handle `.blue`
        .red, .green => {},
    }
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
