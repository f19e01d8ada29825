//! What needs Unicode's tables is left out, but for white space.

impl char {
    pub fn from_u32(code: u32) -> Option<char> {
        matches!(code, ..0xD800 | 0xE000..0x110000).then(|| crate::rt::transmute(code))
    }
    pub fn from_digit(digit: u32, radix: u32) -> Option<char> {
        (digit < radix).then(|| (digit as u8 + if digit < 10 { b'0' } else { b'a' - 10 }) as char)
    }
    pub fn is_digit(self, radix: u32) -> bool {
        self.to_digit(radix).is_some()
    }
    pub fn len_utf8(self) -> usize {
        1 + (self > '\x7F') as usize + (self > '\u{7FF}') as usize + (self > '\u{FFFF}') as usize
    }
    pub fn is_ascii(&self) -> bool {
        *self <= '\x7F'
    }
    pub fn is_ascii_digit(&self) -> bool {
        matches!(self, '0'..='9')
    }
    pub fn is_ascii_lowercase(&self) -> bool {
        matches!(self, 'a'..='z')
    }
    pub fn is_ascii_uppercase(&self) -> bool {
        matches!(self, 'A'..='Z')
    }
    pub fn is_ascii_alphabetic(&self) -> bool {
        self.is_ascii_lowercase() || self.is_ascii_uppercase()
    }
    pub fn is_ascii_alphanumeric(&self) -> bool {
        self.is_ascii_alphabetic() || self.is_ascii_digit()
    }
    pub fn is_ascii_hexdigit(&self) -> bool {
        self.is_digit(16)
    }
    pub fn is_ascii_punctuation(&self) -> bool {
        matches!(self, '!'..='~') && !self.is_ascii_alphanumeric()
    }
    pub fn is_ascii_whitespace(&self) -> bool {
        matches!(self, ' ' | '\t' | '\n' | '\x0C' | '\r')
    }
    pub fn to_ascii_lowercase(&self) -> char {
        if self.is_ascii_uppercase() { (*self as u8 + 32) as char } else { *self }
    }
    pub fn to_ascii_uppercase(&self) -> char {
        if self.is_ascii_lowercase() { (*self as u8 - 32) as char } else { *self }
    }

    pub fn is_whitespace(self) -> bool {
        matches!(self as u32, 9..=13 | 32 | 0x85 | 0xA0 | 0x1680 | 0x2000..=0x200A | 0x2028 | 0x2029 | 0x202F | 0x205F | 0x3000)
    }

    pub fn to_digit(self, radix: u32) -> Option<u32> {
        let digit = match self.to_ascii_lowercase() {
            '0'..='9' => self as u32 - '0' as u32,
            letter @ 'a'..='z' => letter as u32 - 'a' as u32 + 10,
            _ => return None,
        };
        (digit < radix).then_some(digit)
    }
}

impl u8 {
    pub fn is_ascii_digit(&self) -> bool {
        (*self as char).is_ascii_digit()
    }
    pub fn is_ascii_lowercase(&self) -> bool {
        (*self as char).is_ascii_lowercase()
    }
    pub fn is_ascii_uppercase(&self) -> bool {
        (*self as char).is_ascii_uppercase()
    }
    pub fn is_ascii_alphabetic(&self) -> bool {
        (*self as char).is_ascii_alphabetic()
    }
    pub fn is_ascii_alphanumeric(&self) -> bool {
        (*self as char).is_ascii_alphanumeric()
    }
    pub fn is_ascii_whitespace(&self) -> bool {
        (*self as char).is_ascii_whitespace()
    }
    pub fn to_ascii_lowercase(&self) -> u8 {
        (*self as char).to_ascii_lowercase() as u8
    }
    pub fn to_ascii_uppercase(&self) -> u8 {
        (*self as char).to_ascii_uppercase() as u8
    }
}
