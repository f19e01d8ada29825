//! A buffer, and what to do when it is full.

const Writer = @This();
const Allocator = @import("Allocator.zig");
const formatting = @import("formatting.zig");

pub const Error = error{WriteFailed};

buffer: []u8,
end: usize = 0,
/// Takes the bytes that do not fit. Without any, it passes on those of the buffer.
overflow: *const fn (*Writer, []const u8) Error!void,

pub fn fixed(buffer: []u8) Writer {
    return .{ .buffer = buffer, .overflow = fillAndFail };
}

fn fillAndFail(writer: *Writer, bytes: []const u8) Error!void {
    if (bytes.len == 0) return;
    try writer.writeAll(bytes[0 .. writer.buffer.len - writer.end]);
    return error.WriteFailed;
}

pub fn buffered(writer: *const Writer) []u8 {
    return writer.buffer[0..writer.end];
}

pub fn flush(writer: *Writer) Error!void {
    return writer.overflow(writer, "");
}

pub noinline fn writeAll(writer: *Writer, bytes: []const u8) Error!void {
    if (bytes.len > writer.buffer.len - writer.end) return writer.overflow(writer, bytes);
    @memmove(writer.buffer.ptr + writer.end, bytes);
    writer.end += bytes.len;
}

pub fn write(writer: *Writer, bytes: []const u8) Error!usize {
    try writer.writeAll(bytes);
    return bytes.len;
}

pub fn writeByte(writer: *Writer, byte: u8) Error!void {
    return writer.writeAll(&.{byte});
}

pub fn splatByteAll(writer: *Writer, byte: u8, count: usize) Error!void {
    for (0..count) |_| try writer.writeByte(byte);
}

pub fn splatBytesAll(writer: *Writer, bytes: []const u8, count: usize) Error!void {
    for (0..count) |_| try writer.writeAll(bytes);
}

pub const print = formatting.print;

/// Its buffer grows.
pub const Allocating = struct {
    allocator: Allocator,
    writer: Writer,

    pub fn init(allocator: Allocator) Allocating {
        return .{ .allocator = allocator, .writer = .{ .buffer = &.{}, .overflow = grow } };
    }

    fn grow(writer: *Writer, bytes: []const u8) Error!void {
        if (bytes.len == 0) return;
        const allocator = @as(*Allocating, @fieldParentPtr("writer", writer)).allocator;
        writer.buffer = allocator.realloc(writer.buffer, 2 * writer.end + bytes.len) catch return error.WriteFailed;
        return writer.writeAll(bytes);
    }

    pub fn deinit(self: *Allocating) void {
        self.allocator.free(self.writer.buffer);
    }

    pub fn written(self: *Allocating) []u8 {
        return self.writer.buffered();
    }

    pub fn clearRetainingCapacity(self: *Allocating) void {
        self.writer.end = 0;
    }

    pub fn toOwnedSlice(self: *Allocating) Allocator.Error![]u8 {
        const bytes = try self.allocator.realloc(self.writer.buffer, self.writer.end);
        self.* = init(self.allocator);
        return bytes;
    }
};
