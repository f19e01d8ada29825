const std = @import("std");
const print = std.debug.print;

const Colour = enum { red, green };
const Shape = union(enum) { dot, circle: f32, box: struct { w: u8, h: u8 } };
const Item = struct { name: []const u8 = "hi", colour: Colour = .green, count: ?u8 = null, shape: Shape = .dot };
const Deep = struct { a: struct { b: struct { c: struct { d: u8 = 1 } = .{} } = .{} } = .{} };

pub fn main() void {
    var item = Item{};
    item.shape = .{ .box = .{ .w = 1, .h = 2 } };
    print("{}\n{any}\n{}\n", .{ item, &Item{ .count = 3 }, Deep{} });
    print("{any} {any} {any} {any}\n", .{ [_]i8{ 1, -2 }, "ab", @as([]const u8, ""), [_][2]bool{.{ true, false }} });
    print("{any} {any} {any}\n", .{ .{ 1, item.colour }, .{ .x = 1.5 }, .{} });
    print("{} {t} {d} {t} {} {t}\n", .{ item.colour, item.colour, item.colour, item.shape, error.Oops, error.Oops });
    print("{any:3} {} {any} {:6}|\n", .{ [_]u8{ 1, 2 }, {}, null, true });
    print("{?d} {?s} {!d} {!}\n", .{ item.count, @as(?[]const u8, "x"), @as(anyerror!u8, 3), @as(anyerror!u8, error.No) });
}
