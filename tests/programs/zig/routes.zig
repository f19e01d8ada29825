//! Shortest routes through a map: a generic heap, a balanced tree of results, and Dijkstra's search.

const std = @import("std");
const Allocator = std.mem.Allocator;
const print = std.debug.print;

fn Heap(comptime T: type, comptime isBefore: fn (T, T) bool) type {
    return struct {
        list: std.ArrayList(T) = .empty,

        fn add(self: *@This(), allocator: Allocator, item: T) !void {
            try self.list.append(allocator, item);
            const items = self.list.items;
            var child = items.len - 1;
            while (child > 0) {
                const parent = (child - 1) / 2;
                if (!isBefore(items[child], items[parent])) break;
                std.mem.swap(T, &items[child], &items[parent]);
                child = parent;
            }
        }

        fn take(self: *@This()) ?T {
            if (self.list.items.len == 0) return null;
            const first = self.list.swapRemove(0);
            const items = self.list.items;
            var parent: usize = 0;
            while (true) {
                var best = parent;
                for ([_]usize{ 2 * parent + 1, 2 * parent + 2 }) |child| {
                    if (child < items.len and isBefore(items[child], items[best])) best = child;
                }
                if (best == parent) return first;
                std.mem.swap(T, &items[best], &items[parent]);
                parent = best;
            }
        }
    };
}

/// Counts how often each key is added.
fn Tally(comptime Key: type) type {
    return struct {
        key: Key,
        count: u32 = 1,
        height: u8 = 1,
        children: [2]?*Node = .{ null, null },

        const Node = @This();

        fn heightOf(node: ?*Node) u8 {
            return if (node) |it| it.height else 0;
        }

        fn measure(node: *Node) void {
            node.height = 1 + @max(heightOf(node.children[0]), heightOf(node.children[1]));
        }

        fn raise(link: *?*Node, side: u1) void {
            const top = link.*.?;
            const child = top.children[side].?;
            top.children[side] = child.children[~side];
            child.children[~side] = top;
            top.measure();
            child.measure();
            link.* = child;
        }

        fn add(link: *?*Node, allocator: Allocator, key: Key) !void {
            const node = link.* orelse {
                link.* = try allocator.create(Node);
                link.*.?.* = .{ .key = key };
                return;
            };
            if (key == node.key) {
                node.count += 1;
                return;
            }
            const side = @intFromBool(key > node.key);
            try add(&node.children[side], allocator, key);
            node.measure();
            const child = node.children[side].?;
            if (child.height < heightOf(node.children[~side]) + 2) return;
            if (heightOf(child.children[~side]) > heightOf(child.children[side])) raise(&node.children[side], ~side);
            raise(link, side);
        }

        fn visit(link: ?*const Node, visitor: anytype) void {
            const node = link orelse return;
            visit(node.children[0], visitor);
            visitor.see(node.key, node.count);
            visit(node.children[1], visitor);
        }

        fn destroy(link: ?*Node, allocator: Allocator) void {
            const node = link orelse return;
            for (node.children) |child| destroy(child, allocator);
            allocator.destroy(node);
        }
    };
}

const Terrain = enum(u8) {
    road = '.',
    forest = 'f',
    swamp = '~',
    wall = '#',

    fn cost(self: Terrain) ?u16 {
        return switch (self) {
            .road => 1,
            .forest => 3,
            .swamp => 7,
            .wall => null,
        };
    }
};

const picture = [_]*const [20]u8{
    "....#.....ffff......",
    ".##.#.###.ffff.####.",
    ".#..#...#..~~..#..#.",
    ".#.####.#..~~..#..#.",
    ".#......#.~~~~.####.",
    ".######.#.~~~~......",
    "...ff...#..~~..ff##.",
    "##.ff.###......ff#..",
    "...~~...f.####...#.#",
    ".#.~~.#.f....#.#....",
};
const height = picture.len;
const width = picture[0].len;

const Position = struct {
    row: u8,
    column: u8,

    fn moved(self: Position, down: i8, right: i8) ?Position {
        const row = std.math.cast(u8, @as(i16, self.row) + down) orelse return null;
        const column = std.math.cast(u8, @as(i16, self.column) + right) orelse return null;
        return if (row < height and column < width) .{ .row = row, .column = column } else null;
    }

    fn in(self: Position, grid: anytype) @TypeOf(&grid[0][0]) {
        return &grid[self.row][self.column];
    }
};

const Step = struct {
    at: Position,
    from: ?Position,
    cost: u16,

    fn isCheaper(a: Step, b: Step) bool {
        return a.cost < b.cost;
    }
};

const Steps = [height][width]?Step;

fn search(allocator: Allocator, start: Position) !Steps {
    var steps: Steps = .{.{null} ** width} ** height;
    var frontier: Heap(Step, Step.isCheaper) = .{};
    defer frontier.list.deinit(allocator);
    try frontier.add(allocator, .{ .at = start, .from = null, .cost = 0 });
    while (frontier.take()) |step| {
        if (step.at.in(&steps).* != null) continue;
        step.at.in(&steps).* = step;
        for ([_]struct { i8, i8 }{ .{ 0, 1 }, .{ 1, 0 }, .{ 0, -1 }, .{ -1, 0 } }) |direction| {
            const next = step.at.moved(direction[0], direction[1]) orelse continue;
            const terrain: Terrain = @enumFromInt(next.in(&picture).*);
            const cost = terrain.cost() orelse continue;
            try frontier.add(allocator, .{ .at = next, .from = step.at, .cost = step.cost + cost });
        }
    }
    return steps;
}

fn draw(steps: *const Steps, goal: Position) error{Unreachable}!u16 {
    var canvas: [height][width]u8 = undefined;
    for (&canvas, picture) |*row, source| row.* = source.*;
    const last = goal.in(steps).* orelse return error.Unreachable;
    var next: ?Position = goal;
    while (next) |position| : (next = position.in(steps).*.?.from) position.in(&canvas).* = 'o';
    for (canvas) |row| print("{s}\n", .{row});
    return last.cost;
}

const Histogram = struct {
    bands: [6]u32 = .{0} ** 6,
    weighted: u64 = 0,

    fn see(self: *Histogram, cost: u16, count: u32) void {
        self.bands[@min(cost / 10, self.bands.len - 1)] += count;
        self.weighted += cost * count;
    }
};

pub fn main() !void {
    var debug: std.heap.DebugAllocator(.{}) = .init;
    defer print("memory: {t}\n", .{debug.deinit()});
    const allocator = debug.allocator();
    const steps = try search(allocator, .{ .row = 0, .column = 0 });
    for ([_]Position{ .{ .row = 9, .column = 19 }, .{ .row = 2, .column = 16 } }) |goal| {
        print("to {}: {!d}\n", .{ goal, draw(&steps, goal) });
    }

    var costs: ?*Tally(u16) = null;
    defer Tally(u16).destroy(costs, allocator);
    for (&steps) |*row| for (row) |step| if (step) |reached| try Tally(u16).add(&costs, allocator, reached.cost);
    var histogram: Histogram = .{};
    costs.?.visit(&histogram);
    var total: u32 = 0;
    for (histogram.bands, 0..) |count, band| {
        print("{d:>2}+ {s:<12} {d}\n", .{ band * 10, ("*" ** 12)[0 .. count / 4], count });
        total += count;
    }
    const mean = @as(f64, @floatFromInt(histogram.weighted)) / @as(f64, @floatFromInt(total));
    print("mean {d:.2}, tree of height {d}\n", .{ mean, costs.?.height });
}
