const mem = @import("mem.zig");

pub const pdq = block;
pub const heap = block;

pub fn asc(T: type) fn (void, T, T) bool {
    return struct {
        fn isBefore(_: void, a: T, b: T) bool {
            return a < b;
        }
    }.isBefore;
}

pub fn desc(T: type) fn (void, T, T) bool {
    return struct {
        fn isBefore(_: void, a: T, b: T) bool {
            return a > b;
        }
    }.isBefore;
}

pub fn isSorted(T: type, items: []const T, context: anytype, comptime isBefore: fn (@TypeOf(context), T, T) bool) bool {
    for (0..items.len -| 1) |index| if (isBefore(context, items[index + 1], items[index])) return false;
    return true;
}

pub fn insertion(T: type, items: []T, context: anytype, comptime isBefore: fn (@TypeOf(context), T, T) bool) void {
    for (items, 0..) |item, start| {
        var index = start;
        while (index > 0 and isBefore(context, item, items[index - 1])) : (index -= 1) items[index] = items[index - 1];
        items[index] = item;
    }
}

/// Stable, and needs no memory: a merge sort that merges by exchanging the ends of its runs.
pub fn block(T: type, items: []T, context: anytype, comptime isBefore: fn (@TypeOf(context), T, T) bool) void {
    if (items.len <= 16) return insertion(T, items, context, isBefore);
    block(T, items[0 .. items.len / 2], context, isBefore);
    block(T, items[items.len / 2 ..], context, isBefore);
    merge(T, items, items.len / 2, context, isBefore);
}

fn merge(
    T: type,
    items: []T,
    middle: usize,
    context: anytype,
    comptime isBefore: fn (@TypeOf(context), T, T) bool,
) void {
    if (middle == 0 or middle == items.len or !isBefore(context, items[middle], items[middle - 1])) return;
    // Finds how many of the right run's first items change places with as many of the left run's last.
    var low: usize = 1;
    var high: usize = @min(middle, items.len - middle);
    while (low < high) {
        const count = high - (high - low) / 2;
        if (isBefore(context, items[middle + count - 1], items[middle - count])) low = count else high = count - 1;
    }
    for (items[middle - low .. middle], items[middle..][0..low]) |*left, *right| mem.swap(T, left, right);
    merge(T, items[0..middle], middle - low, context, isBefore);
    merge(T, items[middle..], low, context, isBefore);
}

pub fn binarySearch(
    T: type,
    items: []const T,
    context: anytype,
    comptime compare: fn (@TypeOf(context), T) @import("math.zig").Order,
) ?usize {
    if (items.len == 0) return null;
    const middle = items.len / 2;
    return switch (compare(context, items[middle])) {
        .eq => middle,
        .lt => binarySearch(T, items[0..middle], context, compare),
        .gt => middle + 1 + (binarySearch(T, items[middle + 1 ..], context, compare) orelse return null),
    };
}
