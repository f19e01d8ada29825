const std = @import("std");
const print = std.debug.print;

const Point = struct {
    x: i32,
    y: i32,

    pub fn format(point: Point, writer: *std.Io.Writer) std.Io.Writer.Error!void {
        try writer.print("<{d}, {d}>", .{ point.x, point.y });
    }
};

pub fn main() !void {
    const point = Point{ .x = 1, .y = -2 };
    print("{f} {f} {any}\n", .{ point, &point, point });
    var buffer: [12]u8 = undefined;
    print("{s}\n", .{try std.fmt.bufPrint(&buffer, "at {f}", .{point})});
    print("{any} {}\n", .{ std.fmt.bufPrint(&buffer, "{f}{f}", .{ point, point }), std.fmt.count("{f}", .{point}) });
}
