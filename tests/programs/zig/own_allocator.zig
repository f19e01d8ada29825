const std = @import("std");
const print = std.debug.print;

const Alignment = std.mem.Alignment;
const Limited = struct {
    parent: std.mem.Allocator,
    left: usize,

    fn allocator(self: *Limited) std.mem.Allocator {
        const Interface = std.mem.Allocator;
        return .{ .ptr = self, .vtable = &.{ .alloc = alloc, .resize = Interface.noResize, .remap = Interface.noRemap, .free = free } };
    }

    fn alloc(context: *anyopaque, size: usize, alignment: Alignment, caller: usize) ?[*]u8 {
        const self: *Limited = @ptrCast(@alignCast(context));
        self.left = std.math.sub(usize, self.left, size) catch return null;
        print("take {} at {}\n", .{ size, alignment.toByteUnits() });
        return self.parent.rawAlloc(size, alignment, caller);
    }

    fn free(context: *anyopaque, block: []u8, alignment: Alignment, caller: usize) void {
        const self: *Limited = @ptrCast(@alignCast(context));
        self.left += block.len;
        self.parent.rawFree(block, alignment, caller);
    }
};
fn both(allocator: std.mem.Allocator, count: usize) ![2][]u32 {
    const first = try allocator.alloc(u32, count);
    errdefer allocator.free(first);
    return .{ first, try allocator.alloc(u32, count) };
}

pub fn main() void {
    var limited = Limited{ .parent = std.heap.page_allocator, .left = 100 };
    for ([_]usize{ 0, 10, 20 }) |count| {
        const pair = both(limited.allocator(), count) catch |cause| {
            print("{} with {} left\n", .{ cause, limited.left });
            continue;
        };
        for (pair) |block| limited.allocator().free(block);
    }
}
