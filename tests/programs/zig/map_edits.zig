const std = @import("std");
const print = std.debug.print;

const Key = union(enum) { flag: bool, pair: [2]?u3 };

pub fn main() !void {
    const allocator = std.heap.page_allocator;
    var map: std.AutoHashMapUnmanaged(Key, i8) = .{};
    try map.ensureTotalCapacity(allocator, 2);
    map.putAssumeCapacity(.{ .flag = true }, 1);
    try map.putNoClobber(allocator, .{ .pair = .{ 1, null } }, 2);
    print("{} ", .{(try map.fetchPut(allocator, .{ .flag = true }, 3)).?.value});
    (try map.getOrPutValue(allocator, .{ .pair = .{ 1, 0 } }, 10)).value_ptr.* += 1;
    map.getPtr(.{ .flag = true }).?.* *= 2;
    print("{any} {} ", .{ map.getKey(.{ .flag = false }), map.fetchRemove(.{ .pair = .{ 1, null } }).?.value });
    var entries = map.iterator();
    var total: i8 = 0;
    while (entries.next()) |entry| total += if (entry.key_ptr.* == .flag) entry.value_ptr.* else -entry.value_ptr.*;
    map.clearAndFree(allocator);
    print("{} {}\n", .{ total, map.count() });
    var names = std.StringHashMap(void).init(allocator);
    defer names.deinit();
    for (0..1000) |round| {
        try names.put("0123456789"[round % 7 ..], {});
        _ = names.remove("0123456789"[(round + 6) % 7 ..]);
    }
    var keys = names.keyIterator();
    print("{s} {}\n", .{ keys.next().?.*, keys.next() == null });
}
