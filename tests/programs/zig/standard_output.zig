const std = @import("std");
const print = std.debug.print;

pub fn main() !void {
    var buffer: [64]u8 = undefined;
    var writer = std.fs.File.stdout().writerStreaming(&buffer);
    const out = &writer.interface;
    try out.print("{s} {d}\n", .{ "buffered", 1 });
    print("error stream first\n", .{});
    try out.flush();
    for (0..20) |index| try out.print("{d:4}", .{index * index});
    try out.writeByte('\n');
    try out.flush();
    try out.writeAll("never flushed\n");
}
