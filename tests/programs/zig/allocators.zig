const std = @import("std");
const print = std.debug.print;

var debug: std.heap.DebugAllocator(.{}) = .init;
const allocator = debug.allocator();
const Node = struct { value: u64, next: ?*Node };

pub fn main() !void {
    defer print("{}\n", .{debug.deinit()});
    var numbers = try allocator.alloc(u32, 3);
    defer allocator.free(numbers);
    @memset(numbers, 7);
    numbers = try allocator.realloc(numbers, 1000);
    const node = try allocator.create(Node);
    defer allocator.destroy(node);
    node.* = .{ .value = numbers[2], .next = null };
    const text = try std.fmt.allocPrint(allocator, "{}", .{node.*});
    defer allocator.free(text);
    const copy = try allocator.dupeZ(u8, text);
    defer allocator.free(copy);
    const joined = try std.mem.join(allocator, "+", &.{ "a", copy, "" });
    defer allocator.free(joined);
    print("{s} {}\n", .{ joined, numbers.len });
}
