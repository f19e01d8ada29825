// part: of from_pascal.pas
const std = @import("std");

extern "reporting" fn report(digit: u8) void;

export fn digit_sum(number: u64, reports: bool) u32 {
    var buffer: [20]u8 = undefined;
    var sum: u32 = 0;
    for (std.fmt.bufPrint(&buffer, "{d}", .{number}) catch unreachable) |letter| {
        if (reports) report(letter - '0');
        sum += letter - '0';
    }
    return sum;
}

export fn halve(value: i8) f64 {
    return @as(f64, @floatFromInt(value)) / 2;
}

export fn sort_numbers(numbers: [*]i32, count: usize) void {
    std.mem.sort(i32, numbers[0..count], {}, std.sort.asc(i32));
}

export fn narrow(number: i32) u8 {
    return @intCast(number);
}
