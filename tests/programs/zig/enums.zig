const std = @import("std");
const print = std.debug.print;

const Suit = enum {
    clubs,
    hearts,
    spades,

    const best = Suit.spades;

    fn isRed(self: Suit) bool {
        return self == .hearts;
    }
};
const Status = enum(i16) { low = -3, next, high = 100 };
const Open = enum(u8) { known = 1, _ };

pub fn main() void {
    const suit: Suit = @enumFromInt(atRunTime(@as(u8, 1)));
    print("{s} {} {} {}\n", .{ @tagName(suit), suit.isRed(), Suit.best.isRed(), @TypeOf(@intFromEnum(suit)) });
    print("{} {}\n", .{ @intFromEnum(Status.next), @as(Status, @enumFromInt(atRunTime(@as(i32, 100)))) });
    for ([_]u8{ 1, 9 }) |number| {
        const open: Open = @enumFromInt(number);
        print("{} {s}\n", .{ open, switch (open) {
            .known => "known",
            _ => "other",
        } });
    }
    print("{?} {?}\n", .{ std.meta.stringToEnum(Suit, "spades"), std.meta.stringToEnum(Suit, "stars") });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
