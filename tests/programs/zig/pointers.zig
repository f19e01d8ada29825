const std = @import("std");
const print = std.debug.print;

const Node = struct { value: u8, next: ?*Node = null };
const Outer = struct { first: u16, inner: u32 };
fn swap(a: *i32, b: *i32) void {
    const old = a.*;
    a.* = b.*;
    b.* = old;
}

pub fn main() void {
    var pair = [_]i32{ 1, 2, 3 };
    swap(&pair[0], &pair[2]);
    var many: [*]i32 = &pair;
    many += 1;
    many[1] += 10;
    print("{any} {} {}\n", .{ pair, &many[0] == &pair[1], @intFromPtr(many) - @intFromPtr(&pair) });
    var last = Node{ .value = 2 };
    var first = Node{ .value = 1, .next = &last };
    var link: *?*Node = &first.next;
    while (link.*) |node| link = &node.next;
    link.* = &first;
    print("{}\n", .{first.next.?.next.?.next.?.value});
    var outer = Outer{ .first = 7, .inner = 9 };
    const erased: *anyopaque = &outer.inner;
    const inner: *u32 = @ptrCast(@alignCast(erased));
    const parent: *Outer = @fieldParentPtr("inner", inner);
    print("{} {}\n", .{ parent.first, @sizeOf(?*Node) == @sizeOf(usize) });
}
