const std = @import("std");
const print = std.debug.print;

const Pair = struct { a: u8 = 0, b: u8 = 0 };
fn swapped(pair: *const [2]u8) [2]u8 {
    return .{ pair[1], pair[0] };
}

pub fn main() void {
    var direct = [_]u8{ 1, 2 };
    direct = .{ direct[1], direct[0] };
    var typed = [_]u8{ 1, 2 };
    typed = [2]u8{ typed[1], typed[0] };
    var returned = [_]u8{ 1, 2 };
    returned = swapped(&returned);
    var chosen = [_]u8{ 1, 2 };
    chosen = if (chosen[0] == 1) .{ chosen[1], chosen[0] } else chosen;
    print("{any} {any} {any} {any}\n", .{ direct, typed, returned, chosen });
    var pair: ?Pair = .{ .a = 1, .b = 2 };
    pair = .{ .b = pair.?.a, .a = pair.?.b };
    var defaulted = Pair{ .a = 5 };
    defaulted = .{ .b = defaulted.a };
    var x: u8 = 1;
    var y: u8 = 2;
    x, y = .{ y, x };
    print("{any} {} {} {}\n", .{ pair, defaulted, x, y });
}
