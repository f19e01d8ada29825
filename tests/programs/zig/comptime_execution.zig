const std = @import("std");
const print = std.debug.print;

fn fibonacci(n: u32) u64 {
    return if (n < 2) n else fibonacci(n - 1) + fibonacci(n - 2);
}
const squares = table: {
    var table: [8]u16 = undefined;
    for (&table, 0..) |*entry, index| entry.* = index * index;
    std.mem.reverse(u16, table[2..6]);
    break :table table;
};
fn shout(comptime text: []const u8) [text.len]u8 {
    var result: [text.len]u8 = undefined;
    @memcpy(&result, text);
    for (&result) |*letter| letter.* = std.ascii.toUpper(letter.*);
    return result;
}
fn guarded(log: *u8, fails: bool) !void {
    defer log.* += 1;
    errdefer log.* += 10;
    if (fails) return error.Failed;
}
comptime {
    std.debug.assert(squares[7] == 49);
}

pub fn main() void {
    @setEvalBranchQuota(10_000);
    print("{} {any} {s}\n", .{ comptime fibonacci(15), squares, comptime shout("quiet") });
    comptime var total = 0;
    comptime var index = 0;
    inline while (index < 4) : (index += 1) total += index;
    const log = comptime log: {
        var count: u8 = 0;
        guarded(&count, false) catch {};
        guarded(&count, true) catch {};
        break :log count;
    };
    print("{} {} {}\n", .{ total, log, squares[atRunTime(@as(usize, 3))] });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
