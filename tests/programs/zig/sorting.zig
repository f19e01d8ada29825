const std = @import("std");
const print = std.debug.print;

const Entry = struct {
    key: u8,
    position: u16,
    fn isBefore(modulus: u8, a: Entry, b: Entry) bool {
        return a.key % modulus < b.key % modulus;
    }
};
fn compare(wanted: i32, item: i32) std.math.Order {
    return std.math.order(wanted, item);
}

pub fn main() !void {
    var numbers = [_]i32{ 5, -1, 9, 3, 3, 0 };
    std.mem.sort(i32, &numbers, {}, std.sort.desc(i32));
    print("{any}\n", .{numbers});
    std.sort.pdq(i32, &numbers, {}, std.sort.asc(i32));
    print("{any} {?} {?}\n", .{ numbers, std.sort.binarySearch(i32, &numbers, @as(i32, 5), compare), std.sort.binarySearch(i32, &numbers, @as(i32, 4), compare) });
    var entries: [500]Entry = undefined;
    var seed: u32 = 1;
    for (&entries, 0..) |*entry, position| {
        seed = seed *% 1664525 +% 1013904223;
        entry.* = .{ .key = @truncate(seed >> 24), .position = @intCast(position) };
    }
    std.mem.sort(Entry, &entries, @as(u8, 13), Entry.isBefore);
    for (entries) |entry| seed = seed *% 31 +% entry.position;
    print("stable {}\n", .{seed});
}
