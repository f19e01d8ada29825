// part: of imports.zig
pub const Counter = @import("Counter.zig");
pub const sides = 4;
pub var calls: u8 = 0;

pub fn perimeter(side: u32) u32 {
    calls += 1;
    return sides * side;
}

fn hidden() void {}

fn neverChecked() void {
    @compileError("nothing calls this");
}

test "a test is no part of a program" {
    _ = packed struct { bit: u1 };
}
