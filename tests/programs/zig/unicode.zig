const std = @import("std");
const print = std.debug.print;

pub fn main() !void {
    var letters = (try std.unicode.Utf8View.init("aé€😀")).iterator();
    while (letters.nextCodepoint()) |code| print("{x} ", .{code});
    for ([_][]const u8{ "\xc0\x80", "\xed\xa0\x80", "\xe2\x82", "\x80", "\xf4\x90\x80\x80", "\xf4\x8f\xbf\xbf" }) |bytes| print("{} ", .{std.unicode.utf8ValidateSlice(bytes)});
    print("{s}\n", .{std.fmt.comptimePrint("{s}-{d:0>3}", .{ "made", 7 }) ++ "!"});
}
