const std = @import("std");
const print = std.debug.print;

pub fn main() !void {
    const allocator = std.heap.page_allocator;
    var list: std.ArrayList(i32) = .empty;
    defer list.deinit(allocator);
    for (0..100) |number| try list.append(allocator, @intCast(number));
    list.shrinkRetainingCapacity(5);
    try list.insert(allocator, 1, -1);
    try list.appendSlice(allocator, &.{ 7, 8 });
    print("{} {} {?} ", .{ list.orderedRemove(0), list.swapRemove(1), list.pop() });
    print("{any} {}\n", .{ list.items, list.getLast() });
    var text = std.ArrayList(u8){};
    try text.print(allocator, "{d}-{s}", .{ 12, "ab" });
    try text.appendNTimes(allocator, '!', 2);
    const owned = try text.toOwnedSlice(allocator);
    defer allocator.free(owned);
    var growing = std.Io.Writer.Allocating.init(allocator);
    defer growing.deinit();
    for (0..3) |_| try growing.writer.print("{s} ", .{owned});
    print("{s}{?}\n", .{ growing.written(), text.pop() });
}
