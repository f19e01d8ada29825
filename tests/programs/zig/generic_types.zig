const std = @import("std");
const print = std.debug.print;

fn Stack(comptime T: type, comptime capacity: usize) type {
    return struct {
        items: [capacity]T = undefined,
        len: usize = 0,

        const Self = @This();

        fn push(self: *Self, item: T) error{Full}!void {
            if (self.len == capacity) return error.Full;
            self.items[self.len] = item;
            self.len += 1;
        }

        fn pop(self: *Self) ?T {
            if (self.len == 0) return null;
            self.len -= 1;
            return self.items[self.len];
        }
    };
}
fn Tree(T: type) type {
    return struct { value: T, left: ?*const Tree(T) = null };
}

pub fn main() !void {
    var numbers = Stack(i32, 2){};
    var words: Stack([]const u8, 1) = .{};
    try numbers.push(1);
    try words.push("one");
    print("{any} {?} {?} {?s}\n", .{ words.push("two"), numbers.pop(), numbers.pop(), words.pop() });
    print("{} {} {}\n", .{ Stack(i32, 2) == @TypeOf(numbers), Stack(i32, 3) == @TypeOf(numbers), @TypeOf(numbers) });
    const tree = Tree(u8){ .value = 1, .left = &.{ .value = 2 } };
    print("{}\n", .{tree.left.?.value});
}
