//! Hash tables with linear probing. A removal leaves a mark and moves nothing, so pointers to other entries stay good.

const Allocator = @import("Allocator.zig");
const mem = @import("mem.zig");
const meta = @import("meta.zig");

const Error = Allocator.Error;

pub fn AutoHashMap(K: type, V: type) type {
    return Map(K, V, false, true);
}

pub fn AutoHashMapUnmanaged(K: type, V: type) type {
    return Map(K, V, false, false);
}

pub fn StringHashMap(V: type) type {
    return Map([]const u8, V, true, true);
}

pub fn StringHashMapUnmanaged(V: type) type {
    return Map([]const u8, V, true, false);
}

fn mix(state: u32, word: u32) u32 {
    const product = (state ^ word) *% 0x9e3779b1;
    return product ^ product >> 15;
}

fn hash(start: u32, key: anytype) u32 {
    var state = start;
    switch (@typeInfo(@TypeOf(key))) {
        .void => {},
        .bool => state = mix(state, @intFromBool(key)),
        .int => |info| {
            const bits: meta.Int(.unsigned, @max(info.bits, 32)) = @as(meta.Int(.unsigned, info.bits), @bitCast(key));
            inline for (0..(info.bits + 31) / 32) |word| state = mix(state, @truncate(bits >> 32 * word));
        },
        .@"enum" => state = hash(state, @intFromEnum(key)),
        .pointer => |info| state = if (info.size != .slice)
            hash(state, @intFromPtr(key))
        else
            @compileError("a slice is no automatic key; see `StringHashMap`"),
        .optional => state = if (key) |payload| hash(state, payload) else state,
        .array => for (key) |element| {
            state = hash(state, element);
        },
        .@"struct" => |info| inline for (info.fields) |field| {
            state = hash(state, @field(key, field.name));
        },
        .@"union" => switch (key) {
            inline else => |payload, tag| state = hash(hash(state, tag), payload),
        },
        else => @compileError("`" ++ @typeName(@TypeOf(key)) ++ "` cannot be hashed"),
    }
    return state;
}

/// One that is managed has its allocator, and the other is given it in each call that needs it.
fn Map(K: type, V: type, comptime is_text: bool, comptime is_managed: bool) type {
    return struct {
        allocator: if (is_managed) Allocator else void = undefined,
        /// Their count is zero or a power of two.
        slots: []Slot = &.{},
        size: u32 = 0,
        /// How many slots are not empty.
        used: u32 = 0,

        const Self = @This();
        const Slot = struct { key: K, value: V, state: enum { empty, full, removed } };

        pub const empty: Self = .{};
        pub const KV = struct { key: K, value: V };
        pub const Entry = struct { key_ptr: *K, value_ptr: *V };
        pub const GetOrPutResult = struct { key_ptr: *K, value_ptr: *V, found_existing: bool };
        pub const Iterator = Walk(Entry, null);
        pub const KeyIterator = Walk(*K, "key_ptr");
        pub const ValueIterator = Walk(*V, "value_ptr");

        fn Walk(Item: type, comptime part: ?[]const u8) type {
            return struct {
                rest: []Slot,

                pub fn next(walk: *@This()) ?Item {
                    for (walk.rest, 1..) |*slot, passed| if (slot.state == .full) {
                        walk.rest = walk.rest[passed..];
                        return if (part) |name| @field(entryOf(slot), name) else entryOf(slot);
                    };
                    return null;
                }
            };
        }

        const Calls = if (is_managed) Managed else Unmanaged;
        pub const deinit = Calls.deinit;
        pub const clearAndFree = Calls.clearAndFree;
        pub const ensureTotalCapacity = Calls.ensureTotalCapacity;
        pub const getOrPut = Calls.getOrPut;
        pub const getOrPutValue = Calls.getOrPutValue;
        pub const put = Calls.put;
        pub const putNoClobber = Calls.putNoClobber;
        pub const fetchPut = Calls.fetchPut;

        const Unmanaged = struct {
            fn deinit(self: *Self, allocator: Allocator) void {
                allocator.free(self.slots);
            }

            fn clearAndFree(self: *Self, allocator: Allocator) void {
                allocator.free(self.slots);
                self.* = Self{ .allocator = self.allocator };
            }

            fn ensureTotalCapacity(self: *Self, allocator: Allocator, wanted: u32) Error!void {
                if (wanted +| (self.used - self.size) <= self.slots.len / 4 * 3) return;
                var room: usize = 8;
                while (room / 2 < wanted) room *= 2;
                const old = self.slots;
                self.slots = try allocator.alloc(Slot, @max(room, old.len));
                self.clearRetainingCapacity();
                for (old) |slot| if (slot.state == .full) self.putAssumeCapacity(slot.key, slot.value);
                allocator.free(old);
            }

            fn getOrPut(self: *Self, allocator: Allocator, key: K) Error!GetOrPutResult {
                if (!self.contains(key)) try Unmanaged.ensureTotalCapacity(self, allocator, self.size + 1);
                return self.getOrPutAssumeCapacity(key);
            }

            fn getOrPutValue(self: *Self, allocator: Allocator, key: K, value: V) Error!Entry {
                const found = try Unmanaged.getOrPut(self, allocator, key);
                if (!found.found_existing) found.value_ptr.* = value;
                return .{ .key_ptr = found.key_ptr, .value_ptr = found.value_ptr };
            }

            fn put(self: *Self, allocator: Allocator, key: K, value: V) Error!void {
                (try Unmanaged.getOrPut(self, allocator, key)).value_ptr.* = value;
            }

            fn putNoClobber(self: *Self, allocator: Allocator, key: K, value: V) Error!void {
                if (try Unmanaged.fetchPut(self, allocator, key, value) != null) unreachable;
            }

            fn fetchPut(self: *Self, allocator: Allocator, key: K, value: V) Error!?KV {
                const found = try Unmanaged.getOrPut(self, allocator, key);
                defer found.value_ptr.* = value;
                return if (found.found_existing) .{ .key = found.key_ptr.*, .value = found.value_ptr.* } else null;
            }
        };

        const Managed = struct {
            fn deinit(self: *Self) void {
                Unmanaged.deinit(self, self.allocator);
            }

            fn clearAndFree(self: *Self) void {
                Unmanaged.clearAndFree(self, self.allocator);
            }

            fn ensureTotalCapacity(self: *Self, wanted: u32) Error!void {
                return Unmanaged.ensureTotalCapacity(self, self.allocator, wanted);
            }

            fn getOrPut(self: *Self, key: K) Error!GetOrPutResult {
                return Unmanaged.getOrPut(self, self.allocator, key);
            }

            fn getOrPutValue(self: *Self, key: K, value: V) Error!Entry {
                return Unmanaged.getOrPutValue(self, self.allocator, key, value);
            }

            fn put(self: *Self, key: K, value: V) Error!void {
                return Unmanaged.put(self, self.allocator, key, value);
            }

            fn putNoClobber(self: *Self, key: K, value: V) Error!void {
                return Unmanaged.putNoClobber(self, self.allocator, key, value);
            }

            fn fetchPut(self: *Self, key: K, value: V) Error!?KV {
                return Unmanaged.fetchPut(self, self.allocator, key, value);
            }
        };

        pub fn init(allocator: Allocator) Self {
            return .{ .allocator = allocator };
        }

        fn entryOf(slot: *Slot) Entry {
            return .{ .key_ptr = &slot.key, .value_ptr = &slot.value };
        }

        /// The slot that has the key, or else the empty one where it would go.
        fn probe(self: Self, key: K) *Slot {
            var index: u32 = 0;
            if (is_text) {
                for (key) |byte| index = mix(index, byte);
            } else index = hash(0, key);
            while (true) : (index +%= 1) {
                const slot = &self.slots[index & (self.slots.len - 1)];
                if (slot.state == .empty) return slot;
                if (slot.state == .full and if (is_text) mem.eql(u8, slot.key, key) else meta.eql(slot.key, key)) {
                    return slot;
                }
            }
        }

        fn find(self: Self, key: K) ?*Slot {
            if (self.size == 0) return null;
            const slot = self.probe(key);
            return if (slot.state == .full) slot else null;
        }

        pub fn getOrPutAssumeCapacity(self: *Self, key: K) GetOrPutResult {
            const slot = self.probe(key);
            const is_known = slot.state == .full;
            if (!is_known) {
                slot.key = key;
                slot.state = .full;
                self.size += 1;
                self.used += 1;
                if (self.used == self.slots.len) unreachable;
            }
            return .{ .key_ptr = &slot.key, .value_ptr = &slot.value, .found_existing = is_known };
        }

        pub fn putAssumeCapacity(self: *Self, key: K, value: V) void {
            self.getOrPutAssumeCapacity(key).value_ptr.* = value;
        }

        pub fn count(self: Self) u32 {
            return self.size;
        }

        pub fn contains(self: Self, key: K) bool {
            return self.find(key) != null;
        }

        pub fn get(self: Self, key: K) ?V {
            return (self.find(key) orelse return null).value;
        }

        pub fn getKey(self: Self, key: K) ?K {
            return (self.find(key) orelse return null).key;
        }

        pub fn getPtr(self: Self, key: K) ?*V {
            return &(self.find(key) orelse return null).value;
        }

        pub fn getEntry(self: Self, key: K) ?Entry {
            return entryOf(self.find(key) orelse return null);
        }

        pub fn fetchRemove(self: *Self, key: K) ?KV {
            const slot = self.find(key) orelse return null;
            slot.state = .removed;
            self.size -= 1;
            return .{ .key = slot.key, .value = slot.value };
        }

        pub fn remove(self: *Self, key: K) bool {
            return self.fetchRemove(key) != null;
        }

        pub fn clearRetainingCapacity(self: *Self) void {
            for (self.slots) |*slot| slot.state = .empty;
            self.size = 0;
            self.used = 0;
        }

        pub fn iterator(self: *const Self) Iterator {
            return .{ .rest = self.slots };
        }

        pub fn keyIterator(self: Self) KeyIterator {
            return .{ .rest = self.slots };
        }

        pub fn valueIterator(self: Self) ValueIterator {
            return .{ .rest = self.slots };
        }
    };
}
