//! Stresses shifts, masks and strided stores: a prime sieve over a bitset of odd numbers.

const std = @import("std");

const base_limit = 6000000;
const pass_count = 30;

const Tally = struct { primes: u64 = 0, twins: u64 = 0, sum: u64 = 0, widest_gap: usize = 0 };

fn setBit(bits: []u32, index: usize) void {
    bits[index >> 5] |= @as(u32, 1) << @truncate(index);
}

fn testBit(bits: []const u32, index: usize) bool {
    return (bits[index >> 5] >> @truncate(index)) & 1 != 0;
}

/// Bit i stands for the number 2 * i + 1.
fn markComposites(bits: []u32, count: usize) void {
    var i: usize = 1;
    while (2 * i * (i + 1) < count) : (i += 1) {
        if (testBit(bits, i)) continue;
        const prime = 2 * i + 1;
        var multiple = 2 * i * (i + 1);
        while (multiple < count) : (multiple += prime) setBit(bits, multiple);
    }
}

fn survey(allocator: std.mem.Allocator, limit: usize, tally: *Tally) !void {
    const count = limit / 2;
    const bits = try allocator.alloc(u32, count / 32 + 1);
    defer allocator.free(bits);
    @memset(bits, 0);
    markComposites(bits, count);
    var previous: usize = 2;
    tally.primes += 1;
    tally.sum += previous;
    for (1..count) |i| {
        if (testBit(bits, i)) continue;
        const prime = 2 * i + 1;
        tally.primes += 1;
        tally.sum += prime;
        if (prime - previous == 2) tally.twins += 1;
        if (prime - previous > tally.widest_gap) tally.widest_gap = prime - previous;
        previous = prime;
    }
}

pub fn main() !void {
    var buffer: [256]u8 = undefined;
    var writer = std.fs.File.stdout().writerStreaming(&buffer);
    const out = &writer.interface;
    var tally = Tally{};
    for (1..pass_count + 1) |pass| try survey(std.heap.page_allocator, base_limit + pass * 10007, &tally);
    try out.print("primes {d}\ntwins {d}\nsum {d}\nwidest gap {d}\n", .{
        tally.primes,
        tally.twins,
        tally.sum,
        tally.widest_gap,
    });
    try out.flush();
}
