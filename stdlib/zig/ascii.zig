pub const whitespace = [_]u8{ ' ', '\t', '\n', '\r', 0x0b, 0x0c };

pub fn isAscii(letter: u8) bool {
    return letter < 0x80;
}

pub fn isDigit(letter: u8) bool {
    return letter -% '0' < 10;
}

pub fn isUpper(letter: u8) bool {
    return letter -% 'A' < 26;
}

pub fn isLower(letter: u8) bool {
    return letter -% 'a' < 26;
}

pub fn isAlphabetic(letter: u8) bool {
    return isUpper(letter) or isLower(letter);
}

pub fn isAlphanumeric(letter: u8) bool {
    return isAlphabetic(letter) or isDigit(letter);
}

pub fn isHex(letter: u8) bool {
    return isDigit(letter) or toLower(letter) -% 'a' < 6;
}

pub fn isWhitespace(letter: u8) bool {
    return letter == ' ' or letter -% '\t' < 5;
}

pub fn isControl(letter: u8) bool {
    return letter < ' ' or letter == 0x7f;
}

pub fn isPrint(letter: u8) bool {
    return isAscii(letter) and !isControl(letter);
}

pub fn toUpper(letter: u8) u8 {
    return if (isLower(letter)) letter - ('a' - 'A') else letter;
}

pub fn toLower(letter: u8) u8 {
    return if (isUpper(letter)) letter + ('a' - 'A') else letter;
}

pub fn upperString(room: []u8, text: []const u8) []u8 {
    for (room[0..text.len], text) |*target, letter| target.* = toUpper(letter);
    return room[0..text.len];
}

pub fn lowerString(room: []u8, text: []const u8) []u8 {
    for (room[0..text.len], text) |*target, letter| target.* = toLower(letter);
    return room[0..text.len];
}

pub fn eqlIgnoreCase(a: []const u8, b: []const u8) bool {
    return a.len == b.len and startsWithIgnoreCase(a, b);
}

pub fn startsWithIgnoreCase(text: []const u8, start: []const u8) bool {
    if (start.len > text.len) return false;
    for (text[0..start.len], start) |a, b| if (toLower(a) != toLower(b)) return false;
    return true;
}
