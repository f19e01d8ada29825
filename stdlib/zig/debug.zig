const File = @import("File.zig");
const runtime = @import("runtime.zig");

pub fn print(comptime format: []const u8, args: anytype) void {
    var buffer: [128]u8 = undefined;
    var writer = File.stderr().writer(&buffer);
    writer.interface.print(format, args) catch {};
    writer.interface.flush() catch {};
}

pub inline fn assert(holds: bool) void {
    if (!holds) unreachable;
}

pub fn panic(comptime format: []const u8, args: anytype) noreturn {
    print("panic: " ++ format ++ "\n", args);
    runtime.abort();
}
