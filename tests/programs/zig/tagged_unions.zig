const std = @import("std");
const print = std.debug.print;

const Kind = enum(u8) { number = 5, text = 9, nothing = 2 };
const Token = union(Kind) {
    number: i32,
    text: []const u8,
    nothing,

    fn bump(self: *Token) void {
        switch (self.*) {
            .number => |*number| number.* += 1,
            .text => |text| self.* = .{ .number = @intCast(text.len) },
            .nothing => {},
        }
    }
};
const Bare = union { int: i32, real: f32 };

pub fn main() void {
    var tokens = [_]Token{ .{ .number = 1 }, .{ .text = "four" }, .nothing };
    for (&tokens) |*token| {
        print("{s} {} {} ", .{ @tagName(token.*), @intFromEnum(token.*), token.* == .text });
        token.bump();
        print("{}\n", .{token.*});
    }
    const kind: Kind = tokens[2];
    tokens[0].number *= 10;
    print("{} {} {}\n", .{ kind, std.meta.activeTag(tokens[1]), tokens[0].number });
    var bare = Bare{ .int = 3 };
    bare = Bare{ .real = @floatFromInt(bare.int) };
    print("{} {}\n", .{ bare.real, @unionInit(Token, "number", 8) });
}
