//! An assembler for a stack machine, which also runs at compile time, and the machine.

const std = @import("std");
const print = std.debug.print;

const Instruction = union(enum) {
    push: i64,
    load: u3,
    store: u3,
    jump: u16,
    jump_if_zero: u16,
    call: u16,
    back,
    add,
    subtract,
    multiply,
    remainder,
    less,
    copy,
    swap,
    drop,
    show,
    halt,
};

fn Bounded(comptime T: type, comptime capacity: usize) type {
    return struct {
        items: [capacity]T = undefined,
        len: std.math.IntFittingRange(0, capacity) = 0,

        const Self = @This();

        fn push(self: *Self, item: T) error{Full}!void {
            if (self.len == capacity) return error.Full;
            self.items[self.len] = item;
            self.len += 1;
        }

        fn pop(self: *Self) error{Empty}!T {
            if (self.len == 0) return error.Empty;
            self.len -= 1;
            return self.items[self.len];
        }

        fn slice(self: *const Self) []const T {
            return self.items[0..self.len];
        }
    };
}

const Program = Bounded(Instruction, 48);

const Assembler = struct {
    labels: Bounded(struct { name: []const u8, address: u16 }, 8) = .{},

    fn assemble(source: []const u8) !Program {
        var assembler: Assembler = .{};
        var program: Program = .{};
        for ([_]bool{ false, true }) |is_final| {
            program.len = 0;
            var lines = std.mem.tokenizeAny(u8, source, ";\n");
            while (lines.next()) |line| {
                var words = std.mem.tokenizeScalar(u8, line, ' ');
                const word = words.next() orelse continue;
                if (!std.mem.endsWith(u8, word, ":")) {
                    try program.push(if (is_final) try assembler.instruction(word, words.next()) else .halt);
                } else if (!is_final) {
                    try assembler.labels.push(.{ .name = word[0 .. word.len - 1], .address = program.len });
                }
            }
        }
        return program;
    }

    fn instruction(self: *const Assembler, word: []const u8, text: ?[]const u8) !Instruction {
        inline for (std.meta.fields(Instruction)) |field| {
            if (std.mem.eql(u8, word, field.name)) return @unionInit(Instruction, field.name, try self.operand(field.type, text));
        }
        return error.UnknownInstruction;
    }

    fn operand(self: *const Assembler, comptime T: type, text: ?[]const u8) !T {
        if (T == void) return if (text != null) error.UnwantedOperand;
        const given = text orelse return error.MissingOperand;
        if (T != u16) return std.fmt.parseInt(T, given, 0);
        for (self.labels.slice()) |label| {
            if (std.mem.eql(u8, label.name, given)) return label.address;
        }
        return error.UnknownLabel;
    }
};

const Machine = struct {
    stack: Bounded(i64, 32) = .{},
    calls: Bounded(u16, 24) = .{},
    registers: [8]i64 = @splat(0),
    next: u16 = 0,
    steps: u32 = 0,

    fn calculate(kind: std.meta.Tag(Instruction), left: i64, right: i64) !i64 {
        return switch (kind) {
            .add => std.math.add(i64, left, right),
            .subtract => std.math.sub(i64, left, right),
            .multiply => std.math.mul(i64, left, right),
            .remainder => if (right > 0) @mod(left, right) else error.BadDivisor,
            .less => @intFromBool(left < right),
            else => unreachable,
        };
    }

    fn run(self: *Machine, code: []const Instruction) !void {
        errdefer print("[at {d}] ", .{self.next - 1});
        while (self.next < code.len) : (self.steps += 1) {
            const current = code[self.next];
            self.next += 1;
            switch (current) {
                .push => |number| try self.stack.push(number),
                .load => |register| try self.stack.push(self.registers[register]),
                .store => |register| self.registers[register] = try self.stack.pop(),
                .jump => |address| self.next = address,
                .jump_if_zero => |address| if (try self.stack.pop() == 0) {
                    self.next = address;
                },
                .call => |address| {
                    try self.calls.push(self.next);
                    self.next = address;
                },
                .back => self.next = try self.calls.pop(),
                .add, .subtract, .multiply, .remainder, .less => {
                    const right = try self.stack.pop();
                    const left = try self.stack.pop();
                    try self.stack.push(try calculate(current, left, right));
                },
                .copy => {
                    const top = try self.stack.pop();
                    for (0..2) |_| try self.stack.push(top);
                },
                .swap => {
                    const pair = .{ try self.stack.pop(), try self.stack.pop() };
                    inline for (pair) |number| try self.stack.push(number);
                },
                .drop => _ = try self.stack.pop(),
                .show => print("{d} ", .{try self.stack.pop()}),
                .halt => return,
            }
        }
    }
};

const factorials =
    \\push 5; call factorial; show
    \\push 20; call factorial; show
    \\push 21; call factorial; show; halt
    \\factorial:
    \\copy; jump_if_zero bottom
    \\copy; push 1; subtract; call factorial; multiply; back
    \\bottom:
    \\drop; push 1; back
;

const primes =
    \\push 2; store 0
    \\candidate:
    \\push 2; store 1
    \\divisor:
    \\load 1; load 0; less; jump_if_zero prime
    \\load 0; load 1; remainder; jump_if_zero onward
    \\load 1; push 1; add; store 1; jump divisor
    \\prime:
    \\load 0; show
    \\onward:
    \\load 0; push 1; add; copy; store 0
    \\push 0x28; swap; less; jump_if_zero candidate
;

const euclid =
    \\push 1071; push 462
    \\again:
    \\copy; jump_if_zero done
    \\copy; store 0; remainder; load 0; swap; jump again
    \\done:
    \\drop; show
;

fn execute(name: []const u8, program: *const Program) void {
    var machine = Machine{};
    print("{s:<10} ", .{name});
    machine.run(program.slice()) catch |cause| print("{s} ", .{@errorName(cause)});
    print("({d} steps, {d} left)\n", .{ machine.steps, machine.stack.len });
}

pub fn main() !void {
    @setEvalBranchQuota(100_000);
    const early = comptime Assembler.assemble(euclid) catch unreachable;
    const late = try Assembler.assemble(euclid);
    for (early.slice(), late.slice(), 0..) |first, second, address| {
        print("{d:0>3} {} {}\n", .{ address, first, std.meta.eql(first, second) });
    }
    execute("euclid", &early);
    execute("factorials", &try Assembler.assemble(factorials));
    execute("primes", &try Assembler.assemble(primes));
    for ([_][]const u8{ "add", "loop:; push 1; jump loop", "push 1; push 0; remainder", "fly", "load 8", "jump far", "drop 1", "push" }) |source| {
        if (Assembler.assemble(source)) |program| execute("faulty", &program) else |cause| print("{s}: {}\n", .{ source, cause });
    }
}
