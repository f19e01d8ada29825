//! The interface of all allocators. Where one takes the address of its caller, that is zero.

const Allocator = @This();
const Alignment = @import("mem.zig").Alignment;
const meta = @import("meta.zig");

pub const Error = error{OutOfMemory};

pub const VTable = struct {
    alloc: *const fn (*anyopaque, usize, Alignment, usize) ?[*]u8,
    resize: *const fn (*anyopaque, []u8, Alignment, usize, usize) bool,
    remap: *const fn (*anyopaque, []u8, Alignment, usize, usize) ?[*]u8,
    free: *const fn (*anyopaque, []u8, Alignment, usize) void,
};

ptr: *anyopaque,
vtable: *const VTable,

pub fn noResize(_: *anyopaque, _: []u8, _: Alignment, _: usize, _: usize) bool {
    return false;
}

pub fn noRemap(_: *anyopaque, _: []u8, _: Alignment, _: usize, _: usize) ?[*]u8 {
    return null;
}

pub fn noFree(_: *anyopaque, _: []u8, _: Alignment, _: usize) void {}

pub fn rawAlloc(self: Allocator, size: usize, alignment: Alignment, caller: usize) ?[*]u8 {
    return self.vtable.alloc(self.ptr, size, alignment, caller);
}

pub fn rawResize(self: Allocator, block: []u8, alignment: Alignment, size: usize, caller: usize) bool {
    return self.vtable.resize(self.ptr, block, alignment, size, caller);
}

pub fn rawRemap(self: Allocator, block: []u8, alignment: Alignment, size: usize, caller: usize) ?[*]u8 {
    return self.vtable.remap(self.ptr, block, alignment, size, caller);
}

pub fn rawFree(self: Allocator, block: []u8, alignment: Alignment, caller: usize) void {
    self.vtable.free(self.ptr, block, alignment, caller);
}

fn sizeOf(T: type, count: usize) Error!usize {
    const size, const overflows = @mulWithOverflow(count, @sizeOf(T));
    return if (overflows == 0) size else error.OutOfMemory;
}

/// With the sentinel.
fn blockOf(items: anytype) []u8 {
    const sentinel = comptime meta.sentinel(@TypeOf(items));
    const first: [*]u8 = @ptrCast(@constCast(items));
    return first[0 .. (items.len + @intFromBool(sentinel != null)) * @sizeOf(meta.Elem(@TypeOf(items)))];
}

pub fn alloc(self: Allocator, T: type, count: usize) Error![]T {
    const size = try sizeOf(T, count);
    const first: [*]T = if (size == 0)
        @ptrFromInt(@alignOf(T))
    else
        @ptrCast(self.rawAlloc(size, .of(T), 0) orelse return error.OutOfMemory);
    return first[0..count];
}

pub fn allocSentinel(self: Allocator, T: type, count: usize, comptime sentinel: T) Error![:sentinel]T {
    const items = try self.alloc(T, count + 1);
    items[count] = sentinel;
    return items[0..count :sentinel];
}

pub fn free(self: Allocator, items: anytype) void {
    const block = blockOf(items);
    if (block.len > 0) self.rawFree(block, .of(meta.Elem(@TypeOf(items))), 0);
}

pub fn realloc(self: Allocator, items: anytype, count: usize) Error![]meta.Elem(@TypeOf(items)) {
    const T = meta.Elem(@TypeOf(items));
    const size = try sizeOf(T, count);
    if (size > 0 and items.len > 0) {
        if (self.rawRemap(blockOf(items), .of(T), size, 0)) |moved| return @as([*]T, @ptrCast(moved))[0..count];
    }
    const result = try self.alloc(T, count);
    @memcpy(result.ptr, items[0..@min(count, items.len)]);
    self.free(items);
    return result;
}

pub fn create(self: Allocator, T: type) Error!*T {
    return &(try self.alloc(T, 1))[0];
}

pub fn destroy(self: Allocator, pointer: anytype) void {
    self.free(@as(*const [1]meta.Child(@TypeOf(pointer)), pointer));
}

pub fn dupe(self: Allocator, T: type, items: []const T) Error![]T {
    const copy = try self.alloc(T, items.len);
    @memcpy(copy, items);
    return copy;
}

pub fn dupeZ(self: Allocator, T: type, items: []const T) Error![:0]T {
    const copy = try self.allocSentinel(T, items.len, 0);
    @memcpy(copy, items);
    return copy;
}
