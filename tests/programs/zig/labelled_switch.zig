const std = @import("std");
const print = std.debug.print;

const State = enum { start, word, gap, end };
fn countWords(text: []const u8) u32 {
    var index: usize = 0;
    var words: u32 = 0;
    return state: switch (State.start) {
        .start, .gap => {
            if (index == text.len) continue :state .end;
            index += 1;
            if (text[index - 1] == ' ') continue :state .gap;
            words += 1;
            continue :state .word;
        },
        .word => {
            while (index < text.len and text[index] != ' ') index += 1;
            if (words == 4) break :state 1000;
            continue :state .gap;
        },
        .end => words,
    };
}

pub fn main() void {
    print("{} {} {}\n", .{ countWords(" one two  three"), countWords("a b c d e"), comptime countWords("x y") });
}
