//! UTF-8.

pub fn utf8CodepointSequenceLength(code: u21) error{CodepointTooLarge}!u3 {
    for ([_]u21{ 0x80, 0x800, 0x10000, 0x110000 }, 1..) |limit, len| if (code < limit) return @intCast(len);
    return error.CodepointTooLarge;
}

pub fn utf8Encode(code: u21, room: []u8) error{ Utf8CannotEncodeSurrogateHalf, CodepointTooLarge }!u3 {
    if (code >> 11 == 0x1b) return error.Utf8CannotEncodeSurrogateHalf;
    const len = try utf8CodepointSequenceLength(code);
    var rest = code;
    for (1..len) |back| {
        room[len - back] = 0x80 | @as(u8, @as(u6, @truncate(rest)));
        rest >>= 6;
    }
    room[0] = ([_]u8{ 0, 0xc0, 0xe0, 0xf0 })[len - 1] | @as(u8, @intCast(rest));
    return len;
}

pub fn utf8ByteSequenceLength(first: u8) error{Utf8InvalidStartByte}!u3 {
    return switch (@clz(~first)) {
        0 => 1,
        2...4 => |ones| @intCast(ones),
        else => error.Utf8InvalidStartByte,
    };
}

/// Of one sequence, whose first byte is right for its length. Absent if it is not valid.
fn decode(bytes: []const u8) ?u21 {
    if (bytes.len == 1) return bytes[0];
    var code: u21 = bytes[0] & @as(u8, 0x7f) >> @intCast(bytes.len);
    for (bytes[1..]) |byte| code = if (byte >> 6 == 2) code << 6 | (byte & 0x3f) else return null;
    var room: [4]u8 = undefined;
    return if ((utf8Encode(code, &room) catch return null) == bytes.len) code else null;
}

pub fn utf8ValidateSlice(bytes: []const u8) bool {
    var rest = bytes;
    while (rest.len > 0) {
        const len = utf8ByteSequenceLength(rest[0]) catch return false;
        if (len > rest.len or decode(rest[0..len]) == null) return false;
        rest = rest[len..];
    }
    return true;
}

pub const Utf8View = struct {
    bytes: []const u8,

    pub fn init(bytes: []const u8) error{InvalidUtf8}!Utf8View {
        return if (utf8ValidateSlice(bytes)) .{ .bytes = bytes } else error.InvalidUtf8;
    }

    pub fn iterator(view: Utf8View) Utf8Iterator {
        return .{ .bytes = view.bytes, .i = 0 };
    }
};

pub const Utf8Iterator = struct {
    bytes: []const u8,
    i: usize,

    pub fn nextCodepointSlice(self: *Utf8Iterator) ?[]const u8 {
        if (self.i == self.bytes.len) return null;
        const start = self.i;
        self.i += utf8ByteSequenceLength(self.bytes[start]) catch unreachable;
        return self.bytes[start..self.i];
    }

    pub fn nextCodepoint(self: *Utf8Iterator) ?u21 {
        return decode(self.nextCodepointSlice() orelse return null).?;
    }
};
