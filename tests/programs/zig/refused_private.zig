pub fn main() void {
    _ = @import("parts/geometry.zig").hidden(); // refused: `hidden` is not `pub`
}
