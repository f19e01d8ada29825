//! Format strings, which are read at compile time, and values as text.

const Writer = @import("Writer.zig");
const math = @import("math.zig");
const mem = @import("mem.zig");
const numerals = @import("numerals.zig");

const Error = Writer.Error;

/// How many structs and arrays are shown inside one another.
const deepest = 3;

pub const Options = struct {
    fill: u8 = ' ',
    alignment: u8 = '>',
    width: ?usize = null,
    precision: ?usize = null,

    /// As in Zig, some values take no options.
    pub fn forbid(options: *const Options) void {
        if (options.width != null or options.precision != null) unreachable;
    }

    /// Writes the filling that goes before a text of this length, and returns the count of that after it.
    pub fn open(options: *const Options, writer: *Writer, len: usize) Error!usize {
        const spare = (options.width orelse 0) -| len;
        const before = if (options.alignment == '<') 0 else if (options.alignment == '^') spare / 2 else spare;
        try writer.splatByteAll(options.fill, before);
        return spare - before;
    }

    pub noinline fn pad(options: *const Options, writer: *Writer, text: []const u8) Error!void {
        const after = try options.open(writer, text.len);
        try writer.writeAll(text);
        try writer.splatByteAll(options.fill, after);
    }
};

/// `{argument specifier:fill alignment width.precision}`. A number may also be a name in brackets.
const Placeholder = struct {
    argument: []const u8 = "",
    specifier: []const u8 = "",
    options: Options = .{},
    width: []const u8 = "",
    precision: []const u8 = "",

    fn parse(text: []const u8) Placeholder {
        var result: Placeholder = .{};
        var rest = text;
        result.argument = takeReference(&rest);
        const colon = mem.indexOfScalar(u8, rest, ':') orelse rest.len;
        result.specifier = rest[0..colon];
        rest = rest[@min(colon + 1, rest.len)..];
        const has_fill = rest.len > 1 and isAlignment(rest[1]);
        if (has_fill or rest.len > 0 and rest[0] == '0') result.options.fill = rest[0];
        if (has_fill) rest = rest[1..];
        if (rest.len > 0 and isAlignment(rest[0])) {
            result.options.alignment = rest[0];
            rest = rest[1..];
        }
        result.width = takeReference(&rest);
        if (rest.len > 0 and rest[0] == '.') rest = rest[1..];
        result.precision = takeReference(&rest);
        if (rest.len > 0) @compileError("`{" ++ text ++ "}` is no valid placeholder");
        return result;
    }

    fn resolve(comptime self: Placeholder, args: anytype) Options {
        var options = self.options;
        options.width = measure(self.width, args);
        options.precision = measure(self.precision, args);
        return options;
    }

    fn isAlignment(letter: u8) bool {
        return letter == '<' or letter == '^' or letter == '>';
    }

    /// Digits, or brackets with what is between them.
    fn takeReference(rest: *[]const u8) []const u8 {
        const text = rest.*;
        var count: usize = 0;
        while (count < text.len and text[count] -% '0' < 10) count += 1;
        if (text.len > 0 and text[0] == '[') {
            count = 1 + (mem.indexOfScalar(u8, text, ']') orelse @compileError("a `]` is missing"));
        }
        rest.* = text[count..];
        return text[0..count];
    }
};

fn number(digits: []const u8) usize {
    var result: usize = 0;
    for (digits) |digit| result = 10 * result + digit - '0';
    return result;
}

fn isName(reference: []const u8) bool {
    return reference.len > 0 and reference[0] == '[';
}

fn position(Arguments: type, reference: []const u8) usize {
    if (!isName(reference)) return number(reference);
    const name = reference[1 .. reference.len - 1];
    if (name.len > 0 and name[0] -% '0' < 10) return number(name);
    for (@typeInfo(Arguments).@"struct".fields, 0..) |field, index| {
        if (mem.eql(u8, field.name, name)) return index;
    }
    @compileError("there is no argument `" ++ name ++ "`");
}

fn nextBrace(format: []const u8, start: usize) usize {
    for (format[start..], start..) |letter, index| if (letter == '{' or letter == '}') return index;
    return format.len;
}

pub fn print(writer: *Writer, comptime format: []const u8, args: anytype) Error!void {
    if (@typeInfo(@TypeOf(args)) != .@"struct") {
        @compileError("expected a tuple of arguments, found `" ++ @typeName(@TypeOf(args)) ++ "`");
    }
    const fields = @typeInfo(@TypeOf(args)).@"struct".fields;
    comptime var is_used = [_]bool{false} ** fields.len;
    comptime var at: usize = 0;
    comptime var next: usize = 0;
    inline while (at < format.len) {
        const brace = comptime nextBrace(format, at);
        const is_doubled = brace + 1 < format.len and format[brace + 1] == format[brace];
        if (brace > at or is_doubled) try writer.writeAll(format[at .. brace + @intFromBool(is_doubled)]);
        at = brace + 2;
        if (is_doubled or brace == format.len) continue;

        const end = comptime nextBrace(format, brace + 1);
        if (format[brace] != '{' or end == format.len or format[end] != '}') {
            @compileError("a brace of this format has no partner");
        }
        const placeholder = comptime Placeholder.parse(format[brace + 1 .. end]);
        const index = if (placeholder.argument.len > 0)
            comptime position(@TypeOf(args), placeholder.argument)
        else
            next;
        if (index >= fields.len) @compileError("too few arguments for this format");
        next += @intFromBool(placeholder.argument.len == 0);
        at = end + 1;
        is_used[index] = true;

        inline for (.{ placeholder.width, placeholder.precision }) |reference| {
            if (comptime isName(reference)) is_used[comptime position(@TypeOf(args), reference)] = true;
        }
        const is_fixed = comptime !isName(placeholder.width) and !isName(placeholder.precision);
        const options = if (is_fixed) comptime placeholder.resolve(.{}) else placeholder.resolve(args);
        try show(writer, comptime specifierOf(placeholder.specifier), &options, @field(args, fields[index].name));
    }
    if (comptime mem.indexOfScalar(bool, &is_used, false) != null) {
        @compileError("an argument of this format is unused");
    }
}

fn measure(comptime reference: []const u8, args: anytype) ?usize {
    if (reference.len == 0) return null;
    if (comptime !isName(reference)) return comptime number(reference);
    const index = comptime position(@TypeOf(args), reference);
    return @field(args, @typeInfo(@TypeOf(args)).@"struct".fields[index].name);
}

const Specifier = struct {
    /// The `?` and `!` at its start.
    unwraps: u8 = 0,
    /// Zero if there is none, and `a` for `any`.
    letter: u8,
};

fn specifierOf(text: []const u8) Specifier {
    if (text.len == 0) return .{ .letter = 0 };
    if (text[0] == '?' or text[0] == '!') return .{
        .unwraps = specifierOf(text[1..]).unwraps + 1,
        .letter = specifierOf(text[1..]).letter,
    };
    if (mem.eql(u8, text, "any")) return .{ .letter = 'a' };
    if (text.len > 1 or mem.indexOfScalar(u8, "bcdeEfostuxX*", text[0]) == null) {
        @refuse("the specifier `{" ++ text ++ "}`");
    }
    return .{ .letter = text[0] };
}

fn mismatch(comptime letter: u8, T: type) noreturn {
    if (letter == 0) @compileError("`" ++ @typeName(T) ++ "` needs a specifier, such as `{any}`");
    @compileError("`{" ++ [1]u8{letter} ++ "}` cannot show `" ++ @typeName(T) ++ "`");
}

fn show(writer: *Writer, comptime specifier: Specifier, options: *const Options, value: anytype) Error!void {
    const T = @TypeOf(value);
    const info = @typeInfo(T);
    const letter = specifier.letter;
    if (specifier.unwraps > 0) {
        const inner: Specifier = .{ .unwraps = specifier.unwraps - 1, .letter = letter };
        if (info == .optional) return show(writer, inner, options, value orelse return options.pad(writer, "null"));
        if (info != .error_union) comptime mismatch('?', T);
        return show(writer, inner, options, value catch |cause| return showAny(writer, options, cause, 0));
    }
    switch (letter) {
        'a' => return showAny(writer, options, value, deepest),
        0 => {
            const own = if (info == .pointer and info.pointer.size == .one) @typeInfo(info.pointer.child) else info;
            const is_sequence = own == .array or info == .pointer and info.pointer.size != .one;
            if (is_sequence or info == .optional or info == .error_union) comptime mismatch(0, T);
            return showAny(writer, options, value, deepest);
        },
        'f' => return value.format(writer),
        's' => return options.pad(writer, if (info == .array) &value else bytesOf(value)),
        't' => return options.pad(writer, if (info == .error_set) @errorName(value) else @tagName(value)),
        'c' => return options.pad(writer, &[1]u8{value}),
        'u' => return showCodePoint(writer, value),
        '*' => return showAddress(writer, value),
        else => {},
    }
    switch (info) {
        .int, .comptime_int => if (letter != 'e' and letter != 'E') return showInteger(writer, options, value, letter),
        .@"enum" => return show(writer, specifier, options, @intFromEnum(value)),
        .float, .comptime_float => switch (letter) {
            'd', 'e', 'E' => return numerals.showFloat(writer, options, value, letter != 'd'),
            'x', 'X' => @refuse("a float in hexadecimal"),
            else => {},
        },
        .array, .pointer => if (letter == 'x' or letter == 'X') {
            return numerals.showBytes(writer, options, if (info == .array) &value else bytesOf(value), letter == 'X');
        },
        else => {},
    }
    comptime mismatch(letter, T);
}

fn bytesOf(value: anytype) []const u8 {
    const info = @typeInfo(@TypeOf(value));
    return if (info == .pointer and info.pointer.size == .many) mem.span(value) else value;
}

fn showInteger(writer: *Writer, options: *const Options, value: anytype, comptime letter: u8) Error!void {
    const T = if (@TypeOf(value) == comptime_int)
        math.IntFittingRange(@min(value, 0), @max(value, 0))
    else
        @TypeOf(value);
    const info = @typeInfo(T).int;
    const magnitude: if (info.bits <= 32) u32 else if (info.bits <= 64) u64 else u128 = @abs(value);
    const shows_plus = info.signedness == .signed and (options.width orelse 0) != 0;
    const sign: ?u8 = if (value < 0) '-' else if (shows_plus) '+' else null;
    const base = switch (letter) {
        'b' => 2,
        'o' => 8,
        'x', 'X' => 16,
        else => 10,
    };
    return numerals.showInteger(writer, options, sign, magnitude, base, letter == 'X');
}

fn showCodePoint(writer: *Writer, code: u21) Error!void {
    var room: [4]u8 = undefined;
    return writer.writeAll(if (@import("unicode.zig").utf8Encode(code, &room)) |len| room[0..len] else |_| "\u{fffd}");
}

fn showAddress(writer: *Writer, pointer: anytype) Error!void {
    const info = @typeInfo(@TypeOf(pointer)).pointer;
    try writer.writeAll(@typeName(info.child) ++ "@");
    return showInteger(writer, &.{}, @intFromPtr(if (info.size == .slice) pointer.ptr else pointer), 'x');
}

fn showUnpadded(writer: *Writer, options: *const Options, start: []const u8, name: []const u8) Error!void {
    options.forbid();
    try writer.writeAll(start);
    return writer.writeAll(name);
}

fn showAny(writer: *Writer, options: *const Options, value: anytype, depth: u8) Error!void {
    switch (@typeInfo(@TypeOf(value))) {
        .int, .comptime_int => return showInteger(writer, options, value, 'd'),
        .float, .comptime_float => return numerals.showFloat(writer, options, value, false),
        .bool => return options.pad(writer, if (value) "true" else "false"),
        .void => return options.pad(writer, "void"),
        .null => return options.pad(writer, "null"),
        .type => return options.pad(writer, @typeName(value)),
        .error_set => return showUnpadded(writer, options, "error.", @errorName(value)),
        .enum_literal => return showUnpadded(writer, options, ".", @tagName(value)),
        .optional => return showAny(writer, options, value orelse return options.pad(writer, "null"), depth),
        .error_union => {
            const payload = value catch |cause| return showAny(writer, options, cause, depth);
            return showAny(writer, options, payload, depth);
        },
        .@"enum" => |info| {
            if (!info.is_exhaustive and @import("enums.zig").tagName(@TypeOf(value), value) == null) {
                return writer.print("@enumFromInt({d})", .{@intFromEnum(value)});
            }
            return showUnpadded(writer, options, ".", @tagName(value));
        },
        .@"union" => |info| {
            if (info.tag_type == null or depth == 0) return writer.writeAll(".{ ... }");
            try writer.print(".{{ .{t} = ", .{value});
            switch (value) {
                inline else => |payload| try showAny(writer, options, payload, depth - 1),
            }
            return writer.writeAll(" }");
        },
        .@"struct" => |info| {
            if (depth == 0) return writer.writeAll(".{ ... }");
            inline for (info.fields, 0..) |field, index| {
                const label = if (info.is_tuple) "" else "." ++ field.name ++ " = ";
                try writer.writeAll((if (index == 0) ".{ " else ", ") ++ label);
                try showAny(writer, options, @field(value, field.name), depth - 1);
            }
            return writer.writeAll(if (info.fields.len == 0) ".{ }" else " }");
        },
        .array => return showElements(writer, options, &value, depth),
        .pointer => |info| {
            if (info.size == .slice) return showElements(writer, options, value, depth);
            if (info.size == .one) switch (@typeInfo(info.child)) {
                .array => return showElements(writer, options, value, depth),
                .@"enum", .@"union", .@"struct" => return showAny(writer, options, value.*, depth),
                else => {},
            };
            return showAddress(writer, value);
        },
        else => comptime mismatch('a', @TypeOf(value)),
    }
}

fn showElements(writer: *Writer, options: *const Options, elements: anytype, depth: u8) Error!void {
    if (depth == 0) return writer.writeAll("{ ... }");
    try writer.writeAll("{ ");
    for (elements, 0..) |element, index| {
        if (index > 0) try writer.writeAll(", ");
        try showAny(writer, options, element, depth - 1);
    }
    return writer.writeAll(" }");
}
