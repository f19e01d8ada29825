const std = @import("std");
const print = std.debug.print;

const Point = struct { x: i16, y: i64 };

pub fn main() !void {
    const allocator = std.heap.page_allocator;
    var squares = std.AutoHashMap(Point, u32).init(allocator);
    defer squares.deinit();
    for (0..300) |n| try squares.put(.{ .x = @intCast(n % 17), .y = @intCast(n) }, @intCast(n * n));
    for (0..250) |n| _ = squares.remove(.{ .x = @intCast(n % 17), .y = @intCast(n) });
    var total: u32 = 0;
    var values = squares.valueIterator();
    while (values.next()) |value| total += value.*;
    print("{} {} {?} {?}\n", .{ squares.count(), total, squares.get(.{ .x = 0, .y = 255 }), squares.get(.{ .x = 0, .y = 17 }) });
    var counts: std.StringHashMapUnmanaged(u8) = .empty;
    defer counts.deinit(allocator);
    var words = std.mem.tokenizeScalar(u8, "a b a c a b", ' ');
    while (words.next()) |word| {
        const entry = try counts.getOrPut(allocator, word);
        entry.value_ptr.* = if (entry.found_existing) entry.value_ptr.* + 1 else 1;
    }
    print("{?} {?} {}\n", .{ counts.get("a"), counts.get("b"), counts.contains("d") });
}
