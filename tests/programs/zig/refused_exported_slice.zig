export fn length(text: []const u8) usize { // refused: passing `[]const u8` between languages
    return text.len;
}

pub fn main() void {}
