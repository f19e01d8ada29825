const std = @import("std");
const print = std.debug.print;

pub fn main() void {
    const mem = std.mem;
    const text = "  the cat, the hat  ";
    print("{?} {?} {?} {?}\n", .{ mem.indexOf(u8, text, "the"), mem.lastIndexOf(u8, text, "the"), mem.indexOfScalar(u8, text, 'z'), mem.indexOfAny(u8, text, ",c") });
    print("[{s}] [{s}] {}\n", .{ mem.trim(u8, text, " "), mem.trimEnd(u8, text, " t"), mem.count(u8, text, "at") });
    print("{} {} {} {}\n", .{ mem.startsWith(u8, text, "  t"), mem.endsWith(u8, "a", "ba"), mem.order(u8, "ab", "abc"), mem.max(u8, text) });
    var parts = mem.splitScalar(u8, "a,,b,", ',');
    while (parts.next()) |part| print("[{s}]", .{part});
    var words = mem.tokenizeAny(u8, text, " ,");
    print("{s} [{s}]", .{ words.next().?, words.rest() });
    while (words.next()) |word| print("<{s}>", .{word});
    var halves = mem.splitSequence(u8, "k => v => w", " => ");
    print(" {s} {s}\n", .{ halves.first(), halves.rest() });
}
