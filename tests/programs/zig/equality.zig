const std = @import("std");
const print = std.debug.print;

const Inner = struct { flag: u8, wide: u64 };
const Record = struct { small: u8, inner: Inner, items: [3]u16, last: u8 };
const Choice = union(enum) { none, byte: u8, wide: u64 };
const eql = std.meta.eql;
/// Its padding has this byte.
fn fill(record: *Record, byte: u8) void {
    @memset(std.mem.asBytes(record), byte);
    record.small = 1;
    record.inner.flag = 2;
    record.inner.wide = 3;
    record.items = .{ 4, 5, 6 };
    record.last = 7;
}

pub fn main() void {
    var a: Record = undefined;
    var b: Record = undefined;
    fill(&a, 0x00);
    fill(&b, 0xff);
    print("padding {} {}\n", .{ eql(a, b), std.mem.eql(u8, std.mem.asBytes(&a), std.mem.asBytes(&b)) });
    b.last = 8;
    print("last field {}\n", .{eql(a, b)});
    fill(&b, 0x55);
    b.items[2] = 9;
    print("array member {}\n", .{eql(a, b)});
    fill(&b, 0x55);
    b.inner.wide += 1 << 40;
    print("nested {}\n", .{eql(a, b)});
    var choice = Choice{ .wide = 0xffff };
    choice = .{ .byte = 1 };
    print("unions {} {} {}\n", .{ eql(choice, .{ .byte = 1 }), eql(choice, .{ .wide = 1 }), eql(choice, .{ .byte = 2 }) });
}
