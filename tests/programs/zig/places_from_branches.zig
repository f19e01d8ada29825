const std = @import("std");
const print = std.debug.print;

const Counter = struct {
    count: u8 = 0,
    fn bump(self: *Counter) void {
        self.count += 1;
    }
};
fn inside(maybe: *const ?Counter) ?*const Counter {
    return &(maybe.* orelse return null);
}

pub fn main() void {
    var left = Counter{};
    var right = Counter{};
    for (0..5) |round| {
        (if (round < 2) left else right).count += 10;
        (switch (round) {
            0 => left,
            else => right,
        }).bump();
    }
    var maybe: ?Counter = .{};
    (maybe orelse return).bump();
    const pointer = inside(&maybe).?;
    maybe.?.bump();
    print("{} {} {}\n", .{ left.count, right.count, pointer.count });
}
