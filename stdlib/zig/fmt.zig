//! Text from values, and numbers from text.

const Allocator = @import("Allocator.zig");
const Writer = @import("Writer.zig");
const ascii = @import("ascii.zig");
const math = @import("math.zig");
const mem = @import("mem.zig");

extern fn pxx_values_parse_real(bytes: [*]const u8, count: usize, is_single: bool) f64;

pub const BufPrintError = error{NoSpaceLeft};
pub const ParseIntError = error{ Overflow, InvalidCharacter };
pub const ParseFloatError = error{InvalidCharacter};

pub fn bufPrint(buffer: []u8, comptime format: []const u8, args: anytype) BufPrintError![]u8 {
    var writer = Writer.fixed(buffer);
    writer.print(format, args) catch return error.NoSpaceLeft;
    return writer.buffered();
}

pub fn bufPrintZ(buffer: []u8, comptime format: []const u8, args: anytype) BufPrintError![:0]u8 {
    const text = try bufPrint(buffer, format ++ "\x00", args);
    return text[0 .. text.len - 1 :0];
}

pub fn allocPrint(allocator: Allocator, comptime format: []const u8, args: anytype) Allocator.Error![]u8 {
    return bufPrint(try allocator.alloc(u8, count(format, args)), format, args) catch unreachable;
}

pub inline fn comptimePrint(comptime format: []const u8, comptime args: anytype) *const [count(format, args):0]u8 {
    const text = comptime text: {
        var text: [count(format, args):0]u8 = undefined;
        _ = bufPrint(&text, format, args) catch unreachable;
        break :text text;
    };
    return &text;
}

const Counter = struct {
    total: usize = 0,
    writer: Writer = .{ .buffer = &.{}, .overflow = add },

    fn add(writer: *Writer, bytes: []const u8) Writer.Error!void {
        @as(*Counter, @fieldParentPtr("writer", writer)).total += bytes.len;
    }
};

pub fn count(comptime format: []const u8, args: anytype) usize {
    var counter: Counter = .{};
    counter.writer.print(format, args) catch unreachable;
    return counter.total;
}

pub fn charToDigit(letter: u8, base: u8) error{InvalidCharacter}!u8 {
    const digit = switch (ascii.toLower(letter)) {
        '0'...'9' => letter - '0',
        'a'...'z' => |lower| lower - 'a' + 10,
        else => base,
    };
    return if (digit < base) digit else error.InvalidCharacter;
}

fn withoutSign(text: []const u8) []const u8 {
    return text[@intFromBool(text.len > 0 and (text[0] == '-' or text[0] == '+'))..];
}

pub fn parseInt(T: type, text: []const u8, base: u8) ParseIntError!T {
    return parseDigits(T, withoutSign(text), base, text.len > 0 and text[0] == '-');
}

pub fn parseUnsigned(T: type, text: []const u8, base: u8) ParseIntError!T {
    return parseDigits(T, text, base, false);
}

fn parseDigits(T: type, text: []const u8, base: u8, is_negative: bool) ParseIntError!T {
    if (base == 0) {
        for ([_][]const u8{ "0b", "0o", "0x" }, [_]u8{ 2, 8, 16 }) |prefix, own| {
            if (ascii.startsWithIgnoreCase(text, prefix)) return parseDigits(T, text[2..], own, is_negative);
        }
        return parseDigits(T, text, 10, is_negative);
    }
    if (text.len == 0 or text[0] == '_' or text[text.len - 1] == '_') return error.InvalidCharacter;
    const Wide = @integerType(@typeInfo(T).int.signedness == .signed, @max(@bitSizeOf(T), 8));
    var result: Wide = 0;
    for (text) |letter| if (letter != '_') {
        const digit: Wide = @intCast(try charToDigit(letter, base));
        result = try math.mul(Wide, result, @intCast(base));
        result = try if (is_negative) math.sub(Wide, result, digit) else math.add(Wide, result, digit);
    };
    return math.cast(T, result) orelse error.Overflow;
}

pub fn parseFloat(T: type, text: []const u8) ParseFloatError!T {
    const magnitude = try parseMagnitude(T, withoutSign(text));
    return if (text[0] == '-') -magnitude else magnitude;
}

fn parseMagnitude(T: type, text: []const u8) ParseFloatError!T {
    if (ascii.eqlIgnoreCase(text, "inf") or ascii.eqlIgnoreCase(text, "infinity")) return math.inf(T);
    if (ascii.eqlIgnoreCase(text, "nan")) return math.nan(T);
    if (ascii.startsWithIgnoreCase(text, "0x")) @panic("not implemented: parsing a float in hexadecimal");
    const mark = mem.indexOfAny(u8, text, "eE") orelse text.len;
    const point = mem.indexOfScalar(u8, text[0..mark], '.') orelse mark;
    const whole, const fraction = .{ text[0..point], text[@min(point + 1, mark)..mark] };
    const exponent = if (mark < text.len) withoutSign(text[mark + 1 ..]) else "0";
    if (whole.len + fraction.len == 0 or exponent.len == 0) return error.InvalidCharacter;
    for ([_][]const u8{ whole, fraction, exponent }) |digits| for (digits, 0..) |letter, index| {
        const separates = letter == '_' and index > 0 and index + 1 < digits.len and digits[index - 1] != '_';
        if (!separates and !ascii.isDigit(letter)) return error.InvalidCharacter;
    };
    const heap = @import("heap.zig").page_allocator;
    const plain = mem.replaceOwned(u8, heap, text, "_", "") catch @panic("out of memory");
    defer heap.free(plain);
    return @floatCast(pxx_values_parse_real(plain.ptr, plain.len, T == f32));
}
