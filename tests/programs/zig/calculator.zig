//! A small language of expressions: a tokenizer, a parser that builds a tree in an arena, and an evaluator.

const std = @import("std");
const Allocator = std.mem.Allocator;
const Writer = std.Io.Writer;

const Token = union(enum) {
    number: f64,
    name: []const u8,
    symbol: u8,
    end,
};

const SyntaxError = error{ InvalidCharacter, UnexpectedToken, UnexpectedEnd };
const ParseError = SyntaxError || Allocator.Error;

const Tokenizer = struct {
    text: []const u8,
    at: usize = 0,

    fn take(self: *Tokenizer, comptime isWanted: fn (u8) bool) []const u8 {
        const start = self.at;
        while (self.at < self.text.len and isWanted(self.text[self.at])) self.at += 1;
        return self.text[start..self.at];
    }

    fn isInNumber(letter: u8) bool {
        return std.ascii.isDigit(letter) or letter == '.';
    }

    fn next(self: *Tokenizer) SyntaxError!Token {
        _ = self.take(std.ascii.isWhitespace);
        if (self.at == self.text.len) return .end;
        switch (self.text[self.at]) {
            '0'...'9' => return .{ .number = try std.fmt.parseFloat(f64, self.take(isInNumber)) },
            'a'...'z' => return .{ .name = self.take(std.ascii.isAlphanumeric) },
            '+', '-', '*', '/', '(', ')', ',', '=' => |symbol| {
                self.at += 1;
                return .{ .symbol = symbol };
            },
            else => return error.InvalidCharacter,
        }
    }
};

const Operator = enum(u8) {
    add = '+',
    subtract = '-',
    multiply = '*',
    divide = '/',

    fn precedence(self: Operator) u8 {
        return switch (self) {
            .add, .subtract => 1,
            .multiply, .divide => 2,
        };
    }
};

const Expression = union(enum) {
    number: f64,
    variable: []const u8,
    negation: *const Expression,
    binary: struct { operator: Operator, left: *const Expression, right: *const Expression },
    call: struct { name: []const u8, args: []const *const Expression },
    assignment: struct { name: []const u8, value: *const Expression },

    pub fn format(self: Expression, writer: *Writer) Writer.Error!void {
        switch (self) {
            .number => |number| try writer.print("{d}", .{number}),
            .variable => |name| try writer.writeAll(name),
            .negation => |operand| try writer.print("(- {f})", .{operand}),
            .binary => |it| try writer.print("({c} {f} {f})", .{ @intFromEnum(it.operator), it.left, it.right }),
            .assignment => |it| try writer.print("(set {s} {f})", .{ it.name, it.value }),
            .call => |it| {
                try writer.print("({s}", .{it.name});
                for (it.args) |arg| try writer.print(" {f}", .{arg});
                try writer.writeByte(')');
            },
        }
    }
};

const Parser = struct {
    arena: Allocator,
    tokenizer: Tokenizer,
    current: Token = .end,

    fn parse(arena: Allocator, text: []const u8) !*const Expression {
        var parser = Parser{ .arena = arena, .tokenizer = .{ .text = text } };
        _ = try parser.advance();
        const whole = try parser.operation(0);
        return if (parser.current == .end) whole else error.UnexpectedToken;
    }

    fn advance(self: *Parser) !Token {
        const passed = self.current;
        self.current = try self.tokenizer.next();
        return passed;
    }

    fn eat(self: *Parser, symbol: u8) !bool {
        if (!std.meta.eql(self.current, .{ .symbol = symbol })) return false;
        _ = try self.advance();
        return true;
    }

    fn node(self: Parser, expression: Expression) !*const Expression {
        const place = try self.arena.create(Expression);
        place.* = expression;
        return place;
    }

    fn operation(self: *Parser, looser: u8) ParseError!*const Expression {
        var left = try self.primary();
        while (self.current == .symbol) {
            const operator = std.meta.intToEnum(Operator, self.current.symbol) catch break;
            if (operator.precedence() <= looser) break;
            _ = try self.advance();
            const right = try self.operation(operator.precedence());
            left = try self.node(.{ .binary = .{ .operator = operator, .left = left, .right = right } });
        }
        return left;
    }

    fn primary(self: *Parser) ParseError!*const Expression {
        return switch (try self.advance()) {
            .end => error.UnexpectedEnd,
            .number => |number| self.node(.{ .number = number }),
            .name => |name| self.afterName(name),
            .symbol => |symbol| switch (symbol) {
                '-' => self.node(.{ .negation = try self.primary() }),
                '(' => inner: {
                    const inner = try self.operation(0);
                    break :inner if (try self.eat(')')) inner else error.UnexpectedToken;
                },
                else => error.UnexpectedToken,
            },
        };
    }

    fn afterName(self: *Parser, name: []const u8) ParseError!*const Expression {
        if (try self.eat('=')) return self.node(.{ .assignment = .{ .name = name, .value = try self.operation(0) } });
        if (!try self.eat('(')) return self.node(.{ .variable = name });
        var args: std.ArrayList(*const Expression) = .empty;
        while (!try self.eat(')')) {
            if (args.items.len > 0 and !try self.eat(',')) return error.UnexpectedToken;
            try args.append(self.arena, try self.operation(0));
        }
        return self.node(.{ .call = .{ .name = name, .args = try args.toOwnedSlice(self.arena) } });
    }
};

const Function = enum { sqrt, floor, max, sum };

const Machine = struct {
    variables: std.StringHashMap(f64),

    const Error = error{ UnknownName, DivisionByZero, WrongCount, OutOfMemory };

    fn evaluate(self: *Machine, expression: *const Expression) Error!f64 {
        switch (expression.*) {
            .number => |number| return number,
            .variable => |name| return self.variables.get(name) orelse error.UnknownName,
            .negation => |operand| return -(try self.evaluate(operand)),
            .call => |it| return self.call(std.meta.stringToEnum(Function, it.name) orelse return error.UnknownName, it.args),
            .assignment => |it| {
                const value = try self.evaluate(it.value);
                try self.variables.put(it.name, value);
                return value;
            },
            .binary => |it| {
                const left = try self.evaluate(it.left);
                const right = try self.evaluate(it.right);
                return switch (it.operator) {
                    .add => left + right,
                    .subtract => left - right,
                    .multiply => left * right,
                    .divide => if (right == 0) error.DivisionByZero else left / right,
                };
            },
        }
    }

    fn call(self: *Machine, function: Function, args: []const *const Expression) Error!f64 {
        const takes_many = function == .max or function == .sum;
        if (args.len == 0 or args.len > 1 and !takes_many) return error.WrongCount;
        var result = try self.evaluate(args[0]);
        for (args[1..]) |arg| {
            const value = try self.evaluate(arg);
            result = if (function == .max) @max(result, value) else result + value;
        }
        return switch (function) {
            .sqrt => @sqrt(result),
            .floor => @floor(result),
            else => result,
        };
    }
};

const script =
    \\1 + 2 * 3 - 4
    \\width = (1 + 2) * -3.5
    \\height = width / 8 / 2
    \\sqrt(width * width + height * height)
    \\max(1, sum(2, 3, 4), floor(9.99)) + (depth = 0.1) * 3
    \\depth / (width - width)
    \\sqrt(1, 2)
    \\missing + 1
    \\2 * (3 + 4
    \\7 $ 8
    \\1 +
;

pub fn main() !void {
    var gpa = std.heap.GeneralPurposeAllocator(.{}){};
    defer std.debug.assert(gpa.deinit() == .ok);
    var machine = Machine{ .variables = .init(gpa.allocator()) };
    defer machine.variables.deinit();
    var lines = std.mem.splitScalar(u8, script, '\n');
    var number: u8 = 1;
    while (lines.next()) |line| : (number += 1) {
        var arena = std.heap.ArenaAllocator.init(gpa.allocator());
        defer arena.deinit();
        const tree = Parser.parse(arena.allocator(), line) catch |cause| {
            std.debug.print("{d:2}: {s}: {t}\n", .{ number, line, cause });
            continue;
        };
        std.debug.print("{d:2}: {f} = {!d}\n", .{ number, tree, machine.evaluate(tree) });
    }
}
