//! What compiled code calls: the start of a program, and the failures of safety checks.

const debug = @import("debug.zig");
const File = @import("File.zig");

extern fn pxx_values_panic(status: i32) noreturn;
extern fn pxx_c_exit(status: i32) noreturn;

/// What a shell shows for a program that has aborted.
const panic_status = 134;

pub fn start(comptime main: anytype) void {
    const result = if (@typeInfo(@TypeOf(main())) != .error_union) main() else main() catch |cause| {
        writeLine("error: ", @errorName(cause));
        pxx_c_exit(1);
    };
    if (@TypeOf(result) != void) pxx_c_exit(@as(u8, result));
}

fn writeLine(heading: []const u8, text: []const u8) void {
    File.writeError(heading);
    File.writeError(text);
    File.writeError("\n");
}

pub noinline fn panic(message: []const u8) noreturn {
    writeLine("panic: ", message);
    abort();
}

pub fn abort() noreturn {
    pxx_values_panic(panic_status);
}

pub noinline fn fail(comptime message: []const u8) noreturn {
    panic(message);
}

pub noinline fn outOfBounds(index: usize, len: usize) noreturn {
    debug.panic("index out of bounds: index {d}, len {d}", .{ index, len });
}

pub noinline fn startAfterEnd(first: usize, end: usize) noreturn {
    debug.panic("start index {d} is larger than end index {d}", .{ first, end });
}

pub noinline fn sentinelMismatch(wanted: anytype, found: @TypeOf(wanted)) noreturn {
    debug.panic("sentinel mismatch: expected {any}, found {any}", .{ wanted, found });
}

pub noinline fn inactiveField(wanted: anytype, active: @TypeOf(wanted)) noreturn {
    debug.panic("access of union field '{t}' while field '{t}' is active", .{ wanted, active });
}

pub noinline fn unwrapError(cause: anyerror) noreturn {
    debug.panic("attempt to unwrap error: {t}", .{cause});
}
