//! Allocators. Those that take memory from the system take it from Pascal's heap.

const Allocator = @import("Allocator.zig");
const Alignment = @import("mem.zig").Alignment;

extern fn pxx_c_allocate(size: usize) ?[*]u8;
extern fn pxx_c_resize(block: [*]u8, size: usize) ?[*]u8;
extern fn pxx_c_free(block: [*]u8) void;

pub const page_allocator = system.allocator();
pub const smp_allocator = page_allocator;
pub const c_allocator = page_allocator;
pub const GeneralPurposeAllocator = DebugAllocator;

var system: Counted = .init;

pub const Check = enum { ok, leak };
pub const DebugAllocatorConfig = struct { safety: bool = true, thread_safe: bool = true };

pub fn DebugAllocator(comptime config: DebugAllocatorConfig) type {
    return if (config.safety) Counted else @refuse("an allocator without `safety`");
}

const Counted = struct {
    blocks: usize = 0,

    pub const init: Counted = .{};

    pub fn allocator(self: *Counted) Allocator {
        return .{
            .ptr = self,
            .vtable = &.{ .alloc = alloc, .resize = Allocator.noResize, .remap = remap, .free = free },
        };
    }

    pub fn detectLeaks(self: *Counted) bool {
        if (self.blocks > 0) @import("debug.zig").print("error(gpa): {d} blocks of memory leaked\n", .{self.blocks});
        return self.blocks > 0;
    }

    pub fn deinit(self: *Counted) Check {
        return if (self.detectLeaks()) .leak else .ok;
    }

    fn alloc(context: *anyopaque, size: usize, _: Alignment, _: usize) ?[*]u8 {
        const block = pxx_c_allocate(size) orelse return null;
        @as(*Counted, @ptrCast(context)).blocks += 1;
        return block;
    }

    fn remap(_: *anyopaque, block: []u8, _: Alignment, size: usize, _: usize) ?[*]u8 {
        return pxx_c_resize(block.ptr, size);
    }

    fn free(context: *anyopaque, block: []u8, _: Alignment, _: usize) void {
        @as(*Counted, @ptrCast(context)).blocks -= 1;
        pxx_c_free(block.ptr);
    }
};

pub const FixedBufferAllocator = struct {
    buffer: []u8,
    end_index: usize = 0,

    pub fn init(buffer: []u8) FixedBufferAllocator {
        return .{ .buffer = buffer };
    }

    pub fn allocator(self: *FixedBufferAllocator) Allocator {
        return .{ .ptr = self, .vtable = &.{ .alloc = alloc, .resize = resize, .remap = remap, .free = free } };
    }

    pub fn reset(self: *FixedBufferAllocator) void {
        self.end_index = 0;
    }

    fn alloc(context: *anyopaque, size: usize, alignment: Alignment, _: usize) ?[*]u8 {
        const self: *FixedBufferAllocator = @ptrCast(context);
        const base = @intFromPtr(self.buffer.ptr);
        const start = alignment.forward(base + self.end_index) - base;
        if (start +| size > self.buffer.len) return null;
        self.end_index = start + size;
        return self.buffer.ptr + start;
    }

    /// Only the last block can grow, or give its room back.
    fn resize(context: *anyopaque, block: []u8, _: Alignment, size: usize, _: usize) bool {
        const self: *FixedBufferAllocator = @ptrCast(context);
        if (block.ptr + block.len != self.buffer.ptr + self.end_index) return size <= block.len;
        const end = self.end_index - block.len +| size;
        if (end <= self.buffer.len) self.end_index = end;
        return end <= self.buffer.len;
    }

    fn remap(context: *anyopaque, block: []u8, alignment: Alignment, size: usize, caller: usize) ?[*]u8 {
        return if (resize(context, block, alignment, size, caller)) block.ptr else null;
    }

    fn free(context: *anyopaque, block: []u8, alignment: Alignment, caller: usize) void {
        _ = resize(context, block, alignment, 0, caller);
    }
};

pub const ArenaAllocator = struct {
    child_allocator: Allocator,
    newest: ?*Chunk = null,

    /// Its room follows it.
    const Chunk = struct { older: ?*Chunk, count: usize, room: FixedBufferAllocator };

    pub const ResetMode = union(enum) { free_all, retain_capacity, retain_with_limit: usize };

    pub fn init(child_allocator: Allocator) ArenaAllocator {
        return .{ .child_allocator = child_allocator };
    }

    pub fn deinit(self: ArenaAllocator) void {
        var next = self.newest;
        while (next) |chunk| {
            next = chunk.older;
            self.child_allocator.free(@as([*]Chunk, @ptrCast(chunk))[0..chunk.count]);
        }
    }

    pub fn reset(self: *ArenaAllocator, _: ResetMode) bool {
        self.deinit();
        self.newest = null;
        return true;
    }

    pub fn allocator(self: *ArenaAllocator) Allocator {
        const vtable: Allocator.VTable = .{
            .alloc = alloc,
            .resize = Allocator.noResize,
            .remap = Allocator.noRemap,
            .free = Allocator.noFree,
        };
        return .{ .ptr = self, .vtable = &vtable };
    }

    fn alloc(context: *anyopaque, size: usize, alignment: Alignment, caller: usize) ?[*]u8 {
        const self: *ArenaAllocator = @ptrCast(context);
        const chunk = self.newest orelse return self.grow(0, size, alignment);
        return chunk.room.allocator().rawAlloc(size, alignment, caller) orelse self.grow(chunk.count, size, alignment);
    }

    fn grow(self: *ArenaAllocator, last_count: usize, size: usize, alignment: Alignment) ?[*]u8 {
        const count = last_count + last_count / 2 + (size +| alignment.toByteUnits()) / @sizeOf(Chunk) + 2;
        const chunks = self.child_allocator.alloc(Chunk, count) catch return null;
        const room = @as([*]u8, @ptrCast(chunks))[@sizeOf(Chunk) .. count * @sizeOf(Chunk)];
        chunks[0] = .{ .older = self.newest, .count = count, .room = .init(room) };
        self.newest = &chunks[0];
        return chunks[0].room.allocator().rawAlloc(size, alignment, 0);
    }
};
