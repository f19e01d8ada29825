const std = @import("std");
const print = std.debug.print;

pub fn main() !void {
    const allocator = std.heap.smp_allocator;
    var list = try std.ArrayListUnmanaged(u16).initCapacity(allocator, 2);
    list.appendAssumeCapacity(1);
    try list.appendBounded(2);
    print("{any} {} ", .{ list.appendBounded(3), list.allocatedSlice().len });
    try list.ensureUnusedCapacity(allocator, 2);
    list.appendSliceAssumeCapacity(&.{ 3, 4 });
    try list.insertSlice(allocator, 1, &.{ 8, 9 });
    (try list.addOne(allocator)).* = 5;
    var copy = try list.clone(allocator);
    defer copy.deinit(allocator);
    try copy.resize(allocator, 3);
    list.clearAndFree(allocator);
    print("{any} {} {?}\n", .{ copy.items, copy.capacity, list.getLastOrNull() });
    var managed = try std.array_list.Managed(u8).initCapacity(allocator, 1);
    managed.appendAssumeCapacity('a');
    try managed.appendSlice("bcd");
    try managed.appendNTimes('e', 2);
    try managed.print("{d}", .{12});
    print("{c}{c}{?c} ", .{ managed.orderedRemove(0), managed.swapRemove(0), managed.pop() });
    var owner = std.ArrayList(u8).fromOwnedSlice(try managed.toOwnedSlice());
    defer owner.deinit(allocator);
    print("{s} {}\n", .{ owner.items, managed.items.len });
}
