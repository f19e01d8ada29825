//! Standard output and standard error, which are Pascal's.

const File = @This();
const Stream = @import("Writer.zig");

extern fn pxx_c_put(bytes: [*]const u8, count: usize) i32;
extern fn pxx_c_flush() i32;
extern fn pxx_values_write_error(bytes: [*]const u8, count: usize) void;

is_error: bool,

pub fn stdout() File {
    return .{ .is_error = false };
}

pub fn stderr() File {
    return .{ .is_error = true };
}

pub fn writeError(bytes: []const u8) void {
    pxx_values_write_error(bytes.ptr, bytes.len);
}

pub fn writeAll(file: File, bytes: []const u8) error{InputOutput}!void {
    if (bytes.len == 0) return;
    if (file.is_error) return writeError(bytes);
    if (pxx_c_put(bytes.ptr, bytes.len) != 0 or pxx_c_flush() != 0) return error.InputOutput;
}

pub const writerStreaming = writer;

pub fn writer(file: File, buffer: []u8) Writer {
    return .{ .file = file, .interface = .{ .buffer = buffer, .overflow = Writer.overflow } };
}

pub const Writer = struct {
    file: File,
    interface: Stream,

    fn overflow(stream: *Stream, bytes: []const u8) Stream.Error!void {
        const file = @as(*Writer, @fieldParentPtr("interface", stream)).file;
        file.writeAll(stream.buffered()) catch return error.WriteFailed;
        stream.end = 0;
        file.writeAll(bytes) catch return error.WriteFailed;
    }
};
