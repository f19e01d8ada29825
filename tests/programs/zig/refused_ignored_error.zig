fn fail() !void {
    return error.Failed;
}

pub fn main() void {
    fail(); // refused: this error union is ignored
}
