const std = @import("std");
const print = std.debug.print;

const geometry = @import("parts/geometry.zig");
const Counter = @import("parts/Counter.zig");

pub fn main() void {
    var counter = Counter{ .step = geometry.sides };
    counter.advance();
    geometry.calls += 10;
    print("{} {} {} {}\n", .{ counter, geometry.perimeter(5), geometry.calls, geometry.Counter == Counter });
}
