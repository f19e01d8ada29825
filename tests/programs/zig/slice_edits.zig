const std = @import("std");
const print = std.debug.print;

pub fn main() !void {
    const mem = std.mem;
    const allocator = std.heap.page_allocator;
    var text = "abcdefgh".*;
    mem.rotate(u8, &text, 3);
    mem.copyForwards(u8, text[0..3], text[1..4]);
    mem.copyBackwards(u8, text[5..8], text[4..7]);
    mem.replaceScalar(u8, &text, 'h', '_');
    print("{s} {} {} {} {}\n", .{ text, mem.indexOfMin(u8, &text), mem.indexOfMax(u8, &text), mem.allEqual(u8, text[2..4], 'g'), mem.containsAtLeast(u8, &text, 3, "g") });
    print("{?} {?} {?} {?}\n", .{ mem.indexOfPos(u8, &text, 3, "g"), mem.indexOfScalarPos(u8, &text, 9, 'g'), mem.lastIndexOfScalar(u8, &text, '_'), mem.lastIndexOf(u8, "a", "b") });
    const replaced = try mem.replaceOwned(u8, allocator, "a--b---c", "--", "+");
    defer allocator.free(replaced);
    const whole = try mem.concat(allocator, u8, &.{ replaced, mem.trimStart(u8, "  x ", " ") });
    defer allocator.free(whole);
    print("{s}|{any} {} {}\n", .{ whole, mem.toBytes(@as(u16, 258)), mem.alignForward(usize, 9, 8), mem.lessThan(u8, "b", "ab") });
    var words = mem.tokenizeSequence(u8, "::a::::b:c", "::");
    print("{?s} {?s} {?s} {s} ", .{ words.peek(), words.next(), words.peek(), words.rest() });
    words.reset();
    var parts = mem.splitAny(u8, "k=v;w", "=;");
    print("{?s} {?s} {?s} {?s}\n", .{ words.next(), parts.next(), parts.peek(), parts.next() });
    std.sort.insertion(u8, &text, {}, std.sort.asc(u8));
    print("{s} {}\n", .{ text, std.sort.isSorted(u8, &text, {}, std.sort.desc(u8)) });
}
