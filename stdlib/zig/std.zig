//! The part of Zig's standard library that pxx has.

pub const ascii = @import("ascii.zig");
pub const builtin = @import("builtin.zig");
pub const debug = @import("debug.zig");
pub const enums = @import("enums.zig");
pub const fmt = @import("fmt.zig");
pub const heap = @import("heap.zig");
pub const math = @import("math.zig");
pub const mem = @import("mem.zig");
pub const meta = @import("meta.zig");
pub const sort = @import("sort.zig");
pub const unicode = @import("unicode.zig");

pub const array_list = @import("array_list.zig");
pub const ArrayList = array_list.List;
pub const ArrayListUnmanaged = array_list.List;

pub const PriorityQueue = @import("priority_queue.zig").PriorityQueue;

pub const hash_map = @import("hash_map.zig");
pub const AutoHashMap = hash_map.AutoHashMap;
pub const AutoHashMapUnmanaged = hash_map.AutoHashMapUnmanaged;
pub const StringHashMap = hash_map.StringHashMap;
pub const StringHashMapUnmanaged = hash_map.StringHashMapUnmanaged;

pub const io = Io;
pub const Io = struct {
    pub const Writer = @import("Writer.zig");
};

pub const fs = struct {
    pub const File = @import("File.zig");
};

pub const process = struct {
    extern fn pxx_c_exit(status: i32) noreturn;

    pub fn exit(status: u8) noreturn {
        pxx_c_exit(status);
    }
};
