const std = @import("std");
const print = std.debug.print;

const Disk = error{ Full, Gone };
const Net = error{ Gone, Slow };
const Any = Disk || Net;
fn fail(which: u8) Any!void {
    return switch (which) {
        0 => Disk.Full,
        1 => Net.Gone,
        2 => error.Slow,
        else => {},
    };
}
fn narrowed(which: u8) Disk!void {
    fail(which) catch |cause| switch (cause) {
        error.Slow => return,
        else => |rest| return rest,
    };
}
fn countDown(n: u8) !u8 {
    if (n == 0) return error.Bottom;
    return try countDown(n - 1) + 1;
}

pub fn main() void {
    for (0..4) |which| print("{any} {any}\n", .{ fail(@intCast(which)), narrowed(@intCast(which)) });
    const any: anyerror = atRunTime(Net.Gone);
    const back: Disk = @errorCast(any);
    print("{} {} {any} {}\n", .{ back, back == Net.Gone, countDown(3), Any });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
