const std = @import("std");
const print = std.debug.print;

fn add(a: i32, b: i32) i32 {
    return a + b;
}
fn subtract(a: i32, b: i32) i32 {
    return a - b;
}
const Operation = struct { name: u8, run: *const fn (i32, i32) i32 };
const operations = [_]Operation{ .{ .name = '+', .run = add }, .{ .name = '-', .run = &subtract } };
const Speaker = struct {
    context: *anyopaque,
    speak: *const fn (*anyopaque) u8,
};
const Counter = struct {
    count: u8 = 0,
    fn speaker(self: *Counter) Speaker {
        return .{ .context = self, .speak = speak };
    }
    fn speak(context: *anyopaque) u8 {
        const self: *Counter = @ptrCast(@alignCast(context));
        self.count += 1;
        return self.count;
    }
};

pub fn main() void {
    for (operations) |operation| print("{c} {}\n", .{ operation.name, operation.run(7, 2) });
    var chosen: ?*const fn (i32, i32) i32 = null;
    chosen = if (atRunTime(true)) subtract else add;
    var counter = Counter{};
    const speaker = counter.speaker();
    print("{} {} {} {}\n", .{ chosen.?(1, 2), chosen == &add, speaker.speak(speaker.context), speaker.speak(speaker.context) });
}

/// Hides a value from compile time.
fn atRunTime(value: anytype) @TypeOf(value) {
    return value;
}
