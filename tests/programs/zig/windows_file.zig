const std = @import("std");

// Saved with a byte order mark and CRLF.
pub fn main() void {
    const text =
        \\one
        \\two
    ;
    std.debug.print("{s} {d}\n", .{ text, text.len });
}
