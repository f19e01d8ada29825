const std = @import("std");
const print = std.debug.print;

const Config = struct {
    port: u16 = 80,
    name: []const u8,
    verbose: bool = false,

    pub const version = 3;
};
const Level = enum(u8) { low = 1, high = 9 };

pub fn main() void {
    var config = Config{ .name = "pxx" };
    @field(config, "port") += 1;
    inline for (std.meta.fields(Config)) |field| {
        print("{s}: {} = {any} ({any})\n", .{ field.name, field.type, @field(config, field.name), comptime field.defaultValue() });
    }
    inline for (@typeInfo(Level).@"enum".fields) |field| print("{s}={} ", .{ field.name, field.value });
    print("{} {} {}\n", .{ @hasField(Config, "port"), @hasDecl(Config, "version"), @hasDecl(Config, "port") });
    print("{} {} {} {}\n", .{ @typeInfo(i12).int.bits, @typeInfo([]const u8).pointer.size, @FieldType(Config, "port"), std.meta.Child(?Level) });
}
