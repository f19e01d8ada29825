//! Stresses recursion, small bool arrays and branches: n-queens by backtracking.

const std = @import("std");

const first_size = 10;
const last_size = 13;
const max_size = 16;
const modulus = 1000000007;

const Board = struct {
    size: usize,
    queens: [max_size]u32 = @splat(0),
    columns: [max_size]bool = @splat(false),
    rising: [2 * max_size - 1]bool = @splat(false),
    falling: [2 * max_size - 1]bool = @splat(false),
    nodes: u64 = 0,
    checksum: u64 = 0,

    fn isFree(board: *const Board, row: usize, column: usize) bool {
        return !(board.columns[column] or board.rising[row + column] or board.falling[row + (max_size - 1) - column]);
    }

    fn occupy(board: *Board, row: usize, column: usize, is_taken: bool) void {
        board.columns[column] = is_taken;
        board.rising[row + column] = is_taken;
        board.falling[row + (max_size - 1) - column] = is_taken;
    }

    fn noteSolution(board: *Board) void {
        for (board.queens[0..board.size]) |column| board.checksum = (board.checksum * 17 + column) % modulus;
    }

    fn search(board: *Board, row: usize) u32 {
        board.nodes += 1;
        if (row == board.size) {
            board.noteSolution();
            return 1;
        }
        var solutions: u32 = 0;
        for (0..board.size) |column| {
            if (!board.isFree(row, column)) continue;
            board.queens[row] = @intCast(column);
            board.occupy(row, column, true);
            const found = board.search(row + 1);
            board.occupy(row, column, false);
            solutions += found;
        }
        return solutions;
    }
};

pub fn main() !void {
    var buffer: [256]u8 = undefined;
    var writer = std.fs.File.stdout().writerStreaming(&buffer);
    const out = &writer.interface;
    for (first_size..last_size + 1) |size| {
        var board = Board{ .size = size };
        const solutions = board.search(0);
        try out.print("size {d} solutions {d} nodes {d} checksum {d}\n", .{
            size,
            solutions,
            board.nodes,
            board.checksum,
        });
    }
    try out.flush();
}
