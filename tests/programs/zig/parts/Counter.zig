// part: of imports.zig
step: u8,
total: u32 = 0,

pub fn advance(self: *@This()) void {
    self.total += self.step + @import("geometry.zig").sides;
}
