const std = @import("std");
const print = std.debug.print;

pub fn main() !void {
    var arena = std.heap.ArenaAllocator.init(std.heap.page_allocator);
    defer arena.deinit();
    var rows: [40][]u64 = undefined;
    for (&rows, 1..) |*row, count| {
        _ = try arena.allocator().dupe(u8, "odd");
        row.* = try arena.allocator().alloc(u64, count * 7);
        @memset(row.*, count);
    }
    var total: u64 = 0;
    for (rows) |row| for (row) |number| {
        total += number;
    };
    var buffer: [10]u8 = undefined;
    var fixed = std.heap.FixedBufferAllocator.init(&buffer);
    const first = try fixed.allocator().alloc(u8, 6);
    print("{} {any}\n", .{ total, fixed.allocator().alloc(u8, 6) });
    fixed.allocator().free(first);
    print("{}\n", .{(try fixed.allocator().alloc(u8, 10)).len});
}
