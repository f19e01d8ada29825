fn fail() error{ A, B }!void {}
fn narrow() error{A}!void {
    try fail(); // refused: expected `error{A}`, found `error{A,B}`
}

pub fn main() !void {
    try narrow();
}
