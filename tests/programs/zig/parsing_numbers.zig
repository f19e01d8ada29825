const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    for ([_][]const u8{ "12", "-128", "128", "+1_0", "", "_1", "1x", "-0" }) |text| print("{any} ", .{std.fmt.parseInt(i8, text, 10)});
    print("\n{any} {any} {any}\n", .{ std.fmt.parseInt(u32, "ff", 16), std.fmt.parseInt(i32, "-0b101", 0), std.fmt.parseInt(u4, "-1", 10) });
    for ([_][]const u8{ "1.", ".5", "-2.5e-3", "1e", "1_0", "-inf", "", ".", "0.1" }) |text| print("{any} ", .{std.fmt.parseFloat(f64, text)});
    print("\n", .{});
}
