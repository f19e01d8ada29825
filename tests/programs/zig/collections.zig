const std = @import("std");
const print = std.debug.print;

fn later(_: void, a: u8, b: u8) std.math.Order {
    return std.math.order(b, a);
}
const Day = enum(u8) { monday = 1, friday = 5 };

pub fn main() !void {
    var list = std.array_list.Managed(u8).init(std.heap.page_allocator);
    defer list.deinit();
    var queue = std.PriorityQueue(u8, void, later).init(std.heap.page_allocator, {});
    defer queue.deinit();
    for ("priority queues") |letter| try queue.add(letter);
    while (queue.removeOrNull()) |letter| try list.append(letter);
    try list.insert(1, '-');
    print("{s}|{c}|\n", .{ list.items, list.getLast() });
    var backwards = std.mem.reverseIterator(std.enums.values(Day));
    while (backwards.next()) |day| print("{t} ", .{day});
    print("{?} {?}\n", .{ std.enums.fromInt(Day, 5), std.enums.fromInt(Day, 300) });
}
