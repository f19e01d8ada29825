pub fn main() void {
    _ = @import("absent.zig"); // refused: cannot read `absent.zig`
}
