const Allocator = @import("Allocator.zig");

const Error = Allocator.Error;

pub fn List(T: type) type {
    return struct {
        items: []T = &.{},
        capacity: usize = 0,

        const Self = @This();

        pub const empty: Self = .{};

        pub fn initCapacity(allocator: Allocator, capacity: usize) Error!Self {
            return initBuffer(try allocator.alloc(T, capacity));
        }

        pub fn initBuffer(buffer: []T) Self {
            return .{ .items = buffer[0..0], .capacity = buffer.len };
        }

        pub fn fromOwnedSlice(items: []T) Self {
            return .{ .items = items, .capacity = items.len };
        }

        pub fn deinit(self: *Self, allocator: Allocator) void {
            allocator.free(self.allocatedSlice());
        }

        pub fn allocatedSlice(self: Self) []T {
            return self.items.ptr[0..self.capacity];
        }

        pub fn toOwnedSlice(self: *Self, allocator: Allocator) Error![]T {
            const items = try allocator.realloc(self.allocatedSlice(), self.items.len);
            self.* = empty;
            return items;
        }

        pub fn clone(self: Self, allocator: Allocator) Error!Self {
            var copy = try initCapacity(allocator, self.capacity);
            copy.appendSliceAssumeCapacity(self.items);
            return copy;
        }

        pub fn ensureTotalCapacity(self: *Self, allocator: Allocator, wanted: usize) Error!void {
            var capacity = self.capacity;
            while (capacity < wanted) capacity +|= capacity / 2 + @max(1, 128 / @max(1, @sizeOf(T)));
            return self.ensureTotalCapacityPrecise(allocator, capacity);
        }

        pub fn ensureTotalCapacityPrecise(self: *Self, allocator: Allocator, wanted: usize) Error!void {
            if (wanted <= self.capacity) return;
            self.items.ptr = (try allocator.realloc(self.allocatedSlice(), wanted)).ptr;
            self.capacity = wanted;
        }

        pub inline fn ensureUnusedCapacity(self: *Self, allocator: Allocator, count: usize) Error!void {
            if (count > self.capacity - self.items.len) {
                return self.ensureTotalCapacity(allocator, self.items.len +| count);
            }
        }

        pub fn resize(self: *Self, allocator: Allocator, len: usize) Error!void {
            try self.ensureTotalCapacity(allocator, len);
            self.items.len = len;
        }

        /// Returns the new items, which have no values yet.
        inline fn extend(self: *Self, count: usize) []T {
            if (count > self.capacity - self.items.len) unreachable;
            self.items.len += count;
            return self.items[self.items.len - count ..];
        }

        pub fn addOne(self: *Self, allocator: Allocator) Error!*T {
            try self.ensureUnusedCapacity(allocator, 1);
            return &self.extend(1)[0];
        }

        pub fn append(self: *Self, allocator: Allocator, item: T) Error!void {
            (try self.addOne(allocator)).* = item;
        }

        pub fn appendAssumeCapacity(self: *Self, item: T) void {
            self.extend(1)[0] = item;
        }

        pub fn appendBounded(self: *Self, item: T) Error!void {
            return if (self.items.len < self.capacity) self.appendAssumeCapacity(item) else error.OutOfMemory;
        }

        pub fn appendSlice(self: *Self, allocator: Allocator, items: []const T) Error!void {
            try self.ensureUnusedCapacity(allocator, items.len);
            self.appendSliceAssumeCapacity(items);
        }

        pub fn appendSliceAssumeCapacity(self: *Self, items: []const T) void {
            @memcpy(self.extend(items.len), items);
        }

        pub fn appendNTimes(self: *Self, allocator: Allocator, item: T, count: usize) Error!void {
            try self.ensureUnusedCapacity(allocator, count);
            @memset(self.extend(count), item);
        }

        pub fn print(self: *Self, allocator: Allocator, comptime format: []const u8, args: anytype) Error!void {
            const fmt = @import("fmt.zig");
            const count = fmt.count(format, args);
            try self.ensureUnusedCapacity(allocator, count);
            _ = fmt.bufPrint(self.extend(count), format, args) catch unreachable;
        }

        pub fn insert(self: *Self, allocator: Allocator, index: usize, item: T) Error!void {
            return self.insertSlice(allocator, index, &.{item});
        }

        pub fn insertSlice(self: *Self, allocator: Allocator, index: usize, items: []const T) Error!void {
            try self.ensureUnusedCapacity(allocator, items.len);
            const later = self.items[index..];
            _ = self.extend(items.len);
            @memmove(later.ptr + items.len, later);
            @memcpy(later.ptr, items);
        }

        pub fn getLast(self: Self) T {
            return self.items[self.items.len - 1];
        }

        pub fn getLastOrNull(self: Self) ?T {
            return if (self.items.len == 0) null else self.getLast();
        }

        pub fn pop(self: *Self) ?T {
            return if (self.items.len == 0) null else self.swapRemove(self.items.len - 1);
        }

        pub fn swapRemove(self: *Self, index: usize) T {
            const item = self.items[index];
            self.items[index] = self.getLast();
            self.items.len -= 1;
            return item;
        }

        pub fn orderedRemove(self: *Self, index: usize) T {
            const item = self.items[index];
            @memmove(self.items.ptr + index, self.items[index + 1 ..]);
            self.items.len -= 1;
            return item;
        }

        pub fn shrinkRetainingCapacity(self: *Self, len: usize) void {
            if (len > self.items.len) unreachable;
            self.items.len = len;
        }

        pub fn clearRetainingCapacity(self: *Self) void {
            self.items.len = 0;
        }

        pub fn clearAndFree(self: *Self, allocator: Allocator) void {
            self.deinit(allocator);
            self.* = empty;
        }
    };
}

/// A list that has its allocator.
pub fn Managed(T: type) type {
    return struct {
        items: []T = &.{},
        capacity: usize = 0,
        allocator: Allocator,

        const Self = @This();

        pub fn init(allocator: Allocator) Self {
            return .{ .allocator = allocator };
        }

        pub fn initCapacity(allocator: Allocator, capacity: usize) Error!Self {
            return .{ .items = (try allocator.alloc(T, capacity))[0..0], .capacity = capacity, .allocator = allocator };
        }

        pub fn deinit(self: Self) void {
            self.allocator.free(self.copy().allocatedSlice());
        }

        fn copy(self: Self) List(T) {
            return .{ .items = self.items, .capacity = self.capacity };
        }

        /// Its first fields are laid out as those of a list without an allocator.
        fn list(self: *Self) *List(T) {
            return @ptrCast(self);
        }

        pub fn toOwnedSlice(self: *Self) Error![]T {
            return self.list().toOwnedSlice(self.allocator);
        }

        pub fn ensureTotalCapacity(self: *Self, wanted: usize) Error!void {
            return self.list().ensureTotalCapacity(self.allocator, wanted);
        }

        pub fn ensureTotalCapacityPrecise(self: *Self, wanted: usize) Error!void {
            return self.list().ensureTotalCapacityPrecise(self.allocator, wanted);
        }

        pub fn ensureUnusedCapacity(self: *Self, count: usize) Error!void {
            return self.list().ensureUnusedCapacity(self.allocator, count);
        }

        pub fn resize(self: *Self, len: usize) Error!void {
            return self.list().resize(self.allocator, len);
        }

        pub fn addOne(self: *Self) Error!*T {
            return self.list().addOne(self.allocator);
        }

        pub fn append(self: *Self, item: T) Error!void {
            return self.list().append(self.allocator, item);
        }

        pub fn appendAssumeCapacity(self: *Self, item: T) void {
            return self.list().appendAssumeCapacity(item);
        }

        pub fn appendSlice(self: *Self, items: []const T) Error!void {
            return self.list().appendSlice(self.allocator, items);
        }

        pub fn appendSliceAssumeCapacity(self: *Self, items: []const T) void {
            return self.list().appendSliceAssumeCapacity(items);
        }

        pub fn appendNTimes(self: *Self, item: T, count: usize) Error!void {
            return self.list().appendNTimes(self.allocator, item, count);
        }

        pub fn print(self: *Self, comptime format: []const u8, args: anytype) Error!void {
            return self.list().print(self.allocator, format, args);
        }

        pub fn insert(self: *Self, index: usize, item: T) Error!void {
            return self.list().insert(self.allocator, index, item);
        }

        pub fn insertSlice(self: *Self, index: usize, items: []const T) Error!void {
            return self.list().insertSlice(self.allocator, index, items);
        }

        pub fn getLast(self: Self) T {
            return self.copy().getLast();
        }

        pub fn getLastOrNull(self: Self) ?T {
            return self.copy().getLastOrNull();
        }

        pub fn pop(self: *Self) ?T {
            return self.list().pop();
        }

        pub fn swapRemove(self: *Self, index: usize) T {
            return self.list().swapRemove(index);
        }

        pub fn orderedRemove(self: *Self, index: usize) T {
            return self.list().orderedRemove(index);
        }

        pub fn shrinkRetainingCapacity(self: *Self, len: usize) void {
            return self.list().shrinkRetainingCapacity(len);
        }

        pub fn clearRetainingCapacity(self: *Self) void {
            return self.list().clearRetainingCapacity();
        }

        pub fn clearAndFree(self: *Self) void {
            return self.list().clearAndFree(self.allocator);
        }
    };
}
