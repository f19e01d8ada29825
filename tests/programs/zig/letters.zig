const std = @import("std");
const print = std.debug.print;

pub fn main() !void {
    const ascii = std.ascii;
    inline for (.{ ascii.isAlphabetic, ascii.isAscii, ascii.isControl, ascii.isHex, ascii.isLower, ascii.isPrint, ascii.isUpper, ascii.isWhitespace }) |isMember| {
        var total: usize = 0;
        for (0..256) |code| total += if (isMember(@intCast(code))) code + 1000 else 0;
        print("{} ", .{total});
    }
    var room: [8]u8 = undefined;
    print("{s} ", .{ascii.upperString(&room, "aZ-z")});
    print("{s} {} {any}\n", .{ ascii.lowerString(&room, "aZ-@"), ascii.eqlIgnoreCase("Ab", "aB"), ascii.whitespace });
    print("{s} {any} {any}\n", .{ try std.fmt.bufPrintZ(&room, "{x}", .{255}), std.fmt.charToDigit('g', 16), std.fmt.parseUnsigned(u8, "+1", 10) });
    var writer = std.Io.Writer.fixed(&room);
    try writer.splatBytesAll("ab", 3);
    print("{any} {s}\n", .{ writer.writeAll("xyz"), writer.buffered() });
}
