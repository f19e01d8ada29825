//! Numbers as text. A float starts from the fewest digits that are read back as it, and those are rounded half up.

const Writer = @import("Writer.zig");
const Options = @import("formatting.zig").Options;
const math = @import("math.zig");

const Error = Writer.Error;

extern fn pxx_values_real_text(
    value: f64,
    is_single: bool,
    has_exponent: bool,
    rounds_shortest: bool,
    decimals: isize,
) [*:0]u8;
extern fn pxx_c_free(block: *anyopaque) void;

fn digitOf(value: u8, is_upper: bool) u8 {
    return (if (is_upper) "0123456789ABCDEF" else "0123456789abcdef")[value];
}

pub noinline fn showInteger(
    writer: *Writer,
    options: *const Options,
    sign: ?u8,
    magnitude: anytype,
    base: u8,
    is_upper: bool,
) Error!void {
    var text: [1 + @bitSizeOf(@TypeOf(magnitude))]u8 = undefined;
    var start: usize = text.len;
    var rest = magnitude;
    while (rest != 0 or start == text.len) : (rest /= base) {
        start -= 1;
        text[start] = digitOf(@intCast(rest % base), is_upper);
    }
    if (sign) |mark| {
        start -= 1;
        text[start] = mark;
    }
    return options.pad(writer, text[start..]);
}

pub fn showBytes(writer: *Writer, options: *const Options, bytes: []const u8, is_upper: bool) Error!void {
    options.forbid();
    for (bytes) |byte| try writer.writeAll(&.{ digitOf(byte >> 4, is_upper), digitOf(byte & 15, is_upper) });
}

pub fn showFloat(writer: *Writer, options: *const Options, value: anytype, has_exponent: bool) Error!void {
    if (@TypeOf(value) == comptime_float) {
        return Decimal.show(writer, options, value < 0, @shortestText(value), has_exponent);
    }
    const is_negative = math.signbit(value);
    if (!math.isFinite(value)) {
        return options.pad(writer, (if (value != value) "-nan" else "-inf")[@intFromBool(!is_negative)..]);
    }
    const text = pxx_values_real_text(value, @TypeOf(value) == f32, true, true, -1);
    defer pxx_c_free(text);
    return Decimal.show(writer, options, is_negative, text, has_exponent);
}

const Decimal = struct {
    /// Enough for an `f128`.
    digits: [40]u8 = undefined,
    count: isize = 0,
    /// The power of ten of the first digit.
    power: isize = 0,

    /// From the form `1.25e-3`.
    fn read(text: [*:0]const u8) Decimal {
        var result: Decimal = .{};
        var rest = text;
        while (rest[0] != 'e') : (rest += 1) if (rest[0] != '.') {
            result.digits[@intCast(result.count)] = rest[0];
            result.count += 1;
        };
        const sign: isize = if (rest[1] == '-') -1 else 1;
        rest += if (sign < 0) 2 else 1;
        while (rest[0] != 0) : (rest += 1) result.power = 10 * result.power + sign * (rest[0] - '0');
        if (result.digits[0] == '0') result.power = 0;
        return result;
    }

    fn digit(number: *const Decimal, index: isize) u8 {
        return if (index >= 0 and index < number.count) number.digits[@intCast(index)] else '0';
    }

    fn round(number: *Decimal, kept: isize) void {
        const goes_up = number.digit(kept) >= '5';
        number.count = math.clamp(kept, 0, number.count);
        if (!goes_up) return;
        while (number.digit(number.count - 1) == '9') number.count -= 1;
        if (number.count > 0) {
            number.digits[@intCast(number.count - 1)] += 1;
        } else {
            number.digits[0] = '1';
            number.count = 1;
            number.power += 1;
        }
    }

    noinline fn show(
        writer: *Writer,
        options: *const Options,
        is_negative: bool,
        text: [*:0]const u8,
        has_exponent: bool,
    ) Error!void {
        var number = read(text);
        const precision: ?isize = if (options.precision) |given| @intCast(given) else null;
        if (precision) |decimals| number.round(1 + decimals + if (has_exponent) 0 else number.power);
        const units: isize = if (has_exponent) 0 else number.power;
        const decimals = precision orelse @max(number.count - 1 - units, 0);

        var room: [8]u8 = undefined;
        var exponent = Writer.fixed(&room);
        if (has_exponent) {
            try exponent.writeAll(if (number.power < 0) "e-" else "e");
            try showInteger(&exponent, &.{}, null, @as(u32, @intCast(@abs(number.power))), 10, false);
        }
        var index: isize = @min(units, 0);
        const marks = exponent.end + @intFromBool(is_negative) + @intFromBool(decimals > 0);
        const after = try options.open(writer, marks + @as(usize, @intCast(units + decimals + 1 - index)));
        if (is_negative) try writer.writeByte('-');
        while (index <= units + decimals) : (index += 1) {
            if (index == units + 1) try writer.writeByte('.');
            try writer.writeByte(number.digit(index));
        }
        try writer.writeAll(exponent.buffered());
        return writer.splatByteAll(options.fill, after);
    }
};
