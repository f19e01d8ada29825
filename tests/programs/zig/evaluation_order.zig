const std = @import("std");
const print = std.debug.print;

var counter: u8 = 0;
var cells = [_]u8{0} ** 4;
fn bump() u8 {
    counter += 1;
    return 10;
}
fn note(truth: bool) bool {
    counter += 1;
    return truth;
}

pub fn main() void {
    counter = 1;
    counter += bump();
    print("{}\n", .{counter});
    counter = 1;
    cells[counter] = bump();
    print("{any} {} {} {}\n", .{ cells, counter, bump(), counter + bump() });
    counter = 0;
    print("{} {} {}\n", .{ note(false) and note(true), note(true) or note(true), note(true) and !note(true) or note(true) });
    print("{}\n", .{counter});
}
