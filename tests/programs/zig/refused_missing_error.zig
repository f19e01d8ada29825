fn fail(is_first: bool) !void {
    return if (is_first) error.First else error.Second;
}

pub fn main() void {
    fail(true) catch |cause| switch (cause) { // refused: does not handle `error.Second`
        error.First => {},
    };
}
