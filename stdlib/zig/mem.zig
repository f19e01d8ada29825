//! Slices.

const Endian = @import("builtin.zig").Endian;
const math = @import("math.zig");
const meta = @import("meta.zig");

pub const Allocator = @import("Allocator.zig");
pub const sort = @import("sort.zig").block;
pub const sortUnstable = sort;
pub const trimLeft = trimStart;
pub const trimRight = trimEnd;

/// Its number is the logarithm of the bytes.
pub const Alignment = enum(u6) {
    _,

    pub fn of(T: type) Alignment {
        return comptime @enumFromInt(math.log2(@alignOf(T)));
    }

    pub fn toByteUnits(alignment: Alignment) usize {
        return @as(usize, 1) << @intCast(@intFromEnum(alignment));
    }

    pub fn forward(alignment: Alignment, address: usize) usize {
        return alignForward(usize, address, alignment.toByteUnits());
    }
};

pub fn alignForward(T: type, number: T, alignment: T) T {
    return (number + (alignment - 1)) & ~(alignment - 1);
}

pub fn eql(T: type, a: []const T, b: []const T) bool {
    if (a.len != b.len) return false;
    for (a, b) |left, right| if (left != right) return false;
    return true;
}

pub fn order(T: type, a: []const T, b: []const T) math.Order {
    const common = @min(a.len, b.len);
    for (a[0..common], b[0..common]) |left, right| if (left != right) return math.order(left, right);
    return math.order(a.len, b.len);
}

pub fn lessThan(T: type, a: []const T, b: []const T) bool {
    return order(T, a, b) == .lt;
}

pub fn allEqual(T: type, items: []const T, value: T) bool {
    return indexOfNone(T, items, &.{value}) == null;
}

pub fn startsWith(T: type, items: []const T, start: []const T) bool {
    return start.len <= items.len and eql(T, items[0..start.len], start);
}

pub fn endsWith(T: type, items: []const T, end: []const T) bool {
    return end.len <= items.len and eql(T, items[items.len - end.len ..], end);
}

pub fn indexOfScalar(T: type, items: []const T, value: T) ?usize {
    for (items, 0..) |item, index| if (item == value) return index;
    return null;
}

pub fn indexOfScalarPos(T: type, items: []const T, start: usize, value: T) ?usize {
    return start + (indexOfScalar(T, items[@min(start, items.len)..], value) orelse return null);
}

pub fn lastIndexOfScalar(T: type, items: []const T, value: T) ?usize {
    return lastIndexOf(T, items, &.{value});
}

pub fn indexOfAny(T: type, items: []const T, values: []const T) ?usize {
    for (items, 0..) |item, index| if (indexOfScalar(T, values, item) != null) return index;
    return null;
}

pub fn indexOfNone(T: type, items: []const T, values: []const T) ?usize {
    for (items, 0..) |item, index| if (indexOfScalar(T, values, item) == null) return index;
    return null;
}

pub fn indexOf(T: type, items: []const T, part: []const T) ?usize {
    return indexOfPos(T, items, 0, part);
}

pub fn indexOfPos(T: type, items: []const T, start: usize, part: []const T) ?usize {
    var index = start;
    while (index + part.len <= items.len) : (index += 1) if (startsWith(T, items[index..], part)) return index;
    return null;
}

pub fn lastIndexOf(T: type, items: []const T, part: []const T) ?usize {
    var end = items.len;
    while (end >= part.len) : (end -= 1) if (endsWith(T, items[0..end], part)) return end - part.len;
    return null;
}

pub fn count(T: type, items: []const T, part: []const T) usize {
    if (part.len == 0) unreachable;
    var total: usize = 0;
    var start: usize = 0;
    while (indexOfPos(T, items, start, part)) |index| : (total += 1) start = index + part.len;
    return total;
}

pub fn containsAtLeast(T: type, items: []const T, least: usize, part: []const T) bool {
    return count(T, items, part) >= least;
}

pub fn indexOfMin(T: type, items: []const T) usize {
    return indexOfScalar(T, items, min(T, items)).?;
}

pub fn indexOfMax(T: type, items: []const T) usize {
    return indexOfScalar(T, items, max(T, items)).?;
}

pub fn min(T: type, items: []const T) T {
    var best = items[0];
    for (items) |item| best = @min(best, item);
    return best;
}

pub fn max(T: type, items: []const T) T {
    var best = items[0];
    for (items) |item| best = @max(best, item);
    return best;
}

pub fn trimStart(T: type, items: []const T, values: []const T) []const T {
    return items[indexOfNone(T, items, values) orelse items.len ..];
}

pub fn trimEnd(T: type, items: []const T, values: []const T) []const T {
    var end = items.len;
    while (end > 0 and indexOfScalar(T, values, items[end - 1]) != null) end -= 1;
    return items[0..end];
}

pub fn trim(T: type, items: []const T, values: []const T) []const T {
    return trimEnd(T, trimStart(T, items, values), values);
}

pub fn swap(T: type, a: *T, b: *T) void {
    const old = a.*;
    a.* = b.*;
    b.* = old;
}

pub fn reverse(T: type, items: []T) void {
    for (0..items.len / 2) |index| swap(T, &items[index], &items[items.len - 1 - index]);
}

pub fn rotate(T: type, items: []T, amount: usize) void {
    for ([_][]T{ items[0..amount], items[amount..], items }) |part| reverse(T, part);
}

pub fn copyForwards(T: type, target: []T, source: []const T) void {
    for (target[0..source.len], source) |*to, from| to.* = from;
}

pub fn copyBackwards(T: type, target: []T, source: []const T) void {
    for (1..source.len + 1) |back| target[source.len - back] = source[source.len - back];
}

pub fn replaceScalar(T: type, items: []T, old: T, new: T) void {
    for (items) |*item| if (item.* == old) {
        item.* = new;
    };
}

pub fn replaceOwned(
    T: type,
    allocator: Allocator,
    items: []const T,
    old: []const T,
    new: []const T,
) Allocator.Error![]T {
    const times = count(T, items, old);
    const result = try allocator.alloc(T, items.len - times * old.len + times * new.len);
    var parts = splitSequence(T, items, old);
    var rest = put(T, result, parts.first());
    while (parts.next()) |part| rest = put(T, put(T, rest, new), part);
    return result;
}

/// Returns the room that is left.
fn put(T: type, room: []T, part: []const T) []T {
    @memcpy(room[0..part.len], part);
    return room[part.len..];
}

fn joinAny(allocator: Allocator, T: type, separator: []const T, parts: []const []const T) Allocator.Error![]T {
    var total = separator.len * (parts.len -| 1);
    for (parts) |part| total += part.len;
    const result = try allocator.alloc(T, total);
    var rest = result;
    for (parts, 0..) |part, index| rest = put(T, if (index > 0) put(T, rest, separator) else rest, part);
    return result;
}

pub fn join(allocator: Allocator, separator: []const u8, parts: []const []const u8) Allocator.Error![]u8 {
    return joinAny(allocator, u8, separator, parts);
}

pub fn concat(allocator: Allocator, T: type, parts: []const []const T) Allocator.Error![]T {
    return joinAny(allocator, T, &.{}, parts);
}

fn sentinelOf(Pointer: type) meta.Elem(Pointer) {
    return meta.sentinel(Pointer) orelse @compileError("`" ++ @typeName(Pointer) ++ "` has no sentinel");
}

pub fn len(pointer: anytype) usize {
    var total: usize = 0;
    while (pointer[total] != comptime sentinelOf(@TypeOf(pointer))) total += 1;
    return total;
}

pub fn span(pointer: anytype) @TypeOf(pointer[0..len(pointer) :sentinelOf(@TypeOf(pointer))]) {
    return pointer[0..len(pointer) :sentinelOf(@TypeOf(pointer))];
}

fn SliceOf(Pointer: type, Element: type) type {
    return if (@typeInfo(Pointer).pointer.is_const) []const Element else []Element;
}

pub fn sliceTo(items: anytype, comptime end: meta.Elem(@TypeOf(items))) SliceOf(@TypeOf(items), @TypeOf(end)) {
    const is_bounded = @typeInfo(@TypeOf(items)).pointer.size != .many;
    var total: usize = 0;
    while ((!is_bounded or total < items.len) and items[total] != end) total += 1;
    return items[0..total];
}

fn ReverseIterator(Slice: type) type {
    return struct {
        rest: Slice,

        pub fn nextPtr(self: *@This()) ?@TypeOf(&self.rest[0]) {
            if (self.rest.len == 0) return null;
            defer self.rest.len -= 1;
            return &self.rest[self.rest.len - 1];
        }

        pub fn next(self: *@This()) ?meta.Elem(Slice) {
            return (self.nextPtr() orelse return null).*;
        }
    };
}

pub fn reverseIterator(items: anytype) ReverseIterator(SliceOf(@TypeOf(items), meta.Elem(@TypeOf(items)))) {
    return .{ .rest = items };
}

fn BytesOf(Pointer: type) type {
    const Bytes = [@sizeOf(meta.Child(Pointer))]u8;
    return if (@typeInfo(Pointer).pointer.is_const) *const Bytes else *Bytes;
}

pub fn asBytes(pointer: anytype) BytesOf(@TypeOf(pointer)) {
    return @ptrCast(pointer);
}

pub fn toBytes(value: anytype) [@sizeOf(@TypeOf(value))]u8 {
    return asBytes(&value).*;
}

pub fn readInt(T: type, bytes: *const [@divExact(@bitSizeOf(T), 8)]u8, endian: Endian) T {
    var bits: meta.Int(.unsigned, @bitSizeOf(T)) = 0;
    for (0..bytes.len) |index| bits = bits << 4 << 4 | bytes[if (endian == .big) index else bytes.len - 1 - index];
    return @bitCast(bits);
}

pub fn writeInt(T: type, bytes: *[@divExact(@bitSizeOf(T), 8)]u8, value: T, endian: Endian) void {
    const bits: meta.Int(.unsigned, @bitSizeOf(T)) = @bitCast(value);
    for (bytes, 0..) |*byte, index| byte.* = @truncate(bits >> @intCast(8 * index));
    if (endian == .big) reverse(u8, bytes);
}

pub fn zeroes(T: type) T {
    switch (@typeInfo(T)) {
        .int, .float, .comptime_int, .comptime_float => return 0,
        .bool => return false,
        .void => return,
        .optional => return null,
        .@"enum" => return @enumFromInt(0),
        .array => |info| return @splat(comptime zeroes(info.child)),
        .@"struct" => |info| {
            var result: T = undefined;
            inline for (info.fields) |field| @field(result, field.name) = zeroes(field.type);
            return result;
        },
        .pointer => |info| if (info.size == .slice) return &.{},
        else => {},
    }
    @compileError("`" ++ @typeName(T) ++ "` has no zero");
}

pub const DelimiterType = enum { sequence, any, scalar };

pub fn SplitIterator(T: type, comptime kind: DelimiterType) type {
    return struct {
        buffer: []const T,
        delimiter: if (kind == .scalar) T else []const T,
        /// Absent after the last part.
        index: ?usize = 0,

        pub fn first(self: *@This()) []const T {
            if (self.index.? != 0) unreachable;
            return self.next().?;
        }

        pub fn next(self: *@This()) ?[]const T {
            const start = self.index orelse return null;
            const items = self.buffer[start..];
            const found = switch (kind) {
                .sequence => indexOf(T, items, self.delimiter),
                .any => indexOfAny(T, items, self.delimiter),
                .scalar => indexOfScalar(T, items, self.delimiter),
            };
            self.index = if (found) |end| start + end + (if (kind == .sequence) self.delimiter.len else 1) else null;
            return items[0 .. found orelse items.len];
        }

        pub fn peek(self: @This()) ?[]const T {
            var copy = self;
            return copy.next();
        }

        pub fn rest(self: @This()) []const T {
            return self.buffer[self.index orelse self.buffer.len ..];
        }

        pub fn reset(self: *@This()) void {
            self.index = 0;
        }
    };
}

/// Leaves out the parts that are empty.
pub fn TokenIterator(T: type, comptime kind: DelimiterType) type {
    return struct {
        parts: SplitIterator(T, kind),

        pub fn next(self: *@This()) ?[]const T {
            while (self.parts.next()) |part| if (part.len > 0) return part;
            return null;
        }

        pub fn peek(self: *@This()) ?[]const T {
            self.parts = self.skipped();
            return self.parts.peek();
        }

        pub fn rest(self: @This()) []const T {
            return self.skipped().rest();
        }

        pub fn reset(self: *@This()) void {
            self.parts.reset();
        }

        fn skipped(self: @This()) SplitIterator(T, kind) {
            var parts = self.parts;
            while (parts.peek()) |part| : (_ = parts.next()) if (part.len > 0) break;
            return parts;
        }
    };
}

pub fn splitScalar(T: type, items: []const T, delimiter: T) SplitIterator(T, .scalar) {
    return .{ .buffer = items, .delimiter = delimiter };
}

pub fn splitAny(T: type, items: []const T, delimiters: []const T) SplitIterator(T, .any) {
    return .{ .buffer = items, .delimiter = delimiters };
}

pub fn splitSequence(T: type, items: []const T, delimiter: []const T) SplitIterator(T, .sequence) {
    if (delimiter.len == 0) unreachable;
    return .{ .buffer = items, .delimiter = delimiter };
}

pub fn tokenizeScalar(T: type, items: []const T, delimiter: T) TokenIterator(T, .scalar) {
    return .{ .parts = splitScalar(T, items, delimiter) };
}

pub fn tokenizeAny(T: type, items: []const T, delimiters: []const T) TokenIterator(T, .any) {
    return .{ .parts = splitAny(T, items, delimiters) };
}

pub fn tokenizeSequence(T: type, items: []const T, delimiter: []const T) TokenIterator(T, .sequence) {
    return .{ .parts = splitSequence(T, items, delimiter) };
}
