const Allocator = @import("Allocator.zig");
const List = @import("array_list.zig").List;
const Order = @import("math.zig").Order;
const mem = @import("mem.zig");

/// A binary heap. What `compare` finds least comes out first.
pub fn PriorityQueue(T: type, Context: type, comptime compare: fn (Context, T, T) Order) type {
    return struct {
        list: List(T) = .empty,
        allocator: Allocator,
        context: Context,

        const Self = @This();

        pub fn init(allocator: Allocator, context: Context) Self {
            return .{ .allocator = allocator, .context = context };
        }

        pub fn deinit(self: Self) void {
            self.allocator.free(self.list.allocatedSlice());
        }

        pub fn count(self: Self) usize {
            return self.list.items.len;
        }

        pub fn peek(self: *Self) ?T {
            return if (self.count() == 0) null else self.list.items[0];
        }

        fn isBefore(self: *const Self, a: usize, b: usize) bool {
            return compare(self.context, self.list.items[a], self.list.items[b]) == .lt;
        }

        /// Exchanges an item with its parent if it belongs above that.
        fn raise(self: *Self, child: usize) bool {
            if (child == 0 or child >= self.count() or !self.isBefore(child, (child - 1) / 2)) return false;
            mem.swap(T, &self.list.items[child], &self.list.items[(child - 1) / 2]);
            return true;
        }

        pub fn add(self: *Self, item: T) Allocator.Error!void {
            try self.list.append(self.allocator, item);
            var index = self.count() - 1;
            while (self.raise(index)) index = (index - 1) / 2;
        }

        pub fn removeOrNull(self: *Self) ?T {
            return if (self.count() == 0) null else self.remove();
        }

        pub fn remove(self: *Self) T {
            const first = self.list.swapRemove(0);
            var child: usize = 1;
            while (true) : (child = 2 * child + 1) {
                child += @intFromBool(child + 1 < self.count() and self.isBefore(child + 1, child));
                if (!self.raise(child)) return first;
            }
        }
    };
}
