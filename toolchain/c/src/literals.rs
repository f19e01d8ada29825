//! The values of numbers, characters and strings as they are written.

use crate::lexer::bytes_of;

pub struct Integer {
    pub value: u64,
    pub is_decimal: bool,
    pub is_unsigned: bool,
    /// How many `L`s follow it.
    pub longs: usize,
}

pub fn is_float(text: &str) -> bool {
    let is_hex = text.starts_with("0x") || text.starts_with("0X");
    text.contains('.') || text.contains(if is_hex { ['p', 'P'] } else { ['e', 'E'] })
}

pub fn integer(text: &str) -> Result<Integer, String> {
    let number = text.trim_end_matches(['u', 'U', 'l', 'L']);
    let (radix, digits) = match number.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &number[2..]),
        [b'0', b'b' | b'B', ..] => (2, &number[2..]),
        [b'0', ..] => (8, number),
        _ => (10, number),
    };
    let suffix = text[number.len()..].to_ascii_lowercase();
    let is_known = matches!(&*suffix, "" | "u" | "l" | "ul" | "lu" | "ll" | "ull" | "llu");
    let value = u64::from_str_radix(digits, radix).ok().filter(|_| is_known);
    let value = value.ok_or_else(|| format!("`{text}` is not an integer of at most 64 bits"))?;
    Ok(Integer {
        value,
        is_decimal: radix == 10,
        is_unsigned: suffix.contains('u'),
        longs: suffix.matches('l').count(),
    })
}

/// What stands before the quote.
pub fn prefix(text: &str) -> &str {
    &text[..text.find(['"', '\'']).unwrap_or(0)]
}

/// The bytes of one element of a literal with this prefix.
pub fn width(prefix: &str) -> usize {
    match prefix {
        "L" | "U" => 4,
        "u" => 2,
        _ => 1,
    }
}

/// The elements of a quoted literal. The source is taken as UTF-8 only where they are wider than a byte.
pub fn elements(text: &str, width: usize) -> Result<Vec<u32>, String> {
    let bytes = bytes_of(&text[prefix(text).len() + 1..text.len() - 1]);
    let (mut rest, mut elements) = (&bytes[..], Vec::new());
    let encode = |letter: char, elements: &mut Vec<u32>| match width {
        1 => elements.extend(letter.encode_utf8(&mut [0; 4]).bytes().map(u32::from)),
        2 => elements.extend(letter.encode_utf16(&mut [0; 2]).iter().map(|&unit| u32::from(unit))),
        _ => elements.push(letter.into()),
    };
    loop {
        let (plain, escape) = rest.split_at(rest.iter().position(|&byte| byte == b'\\').unwrap_or(rest.len()));
        if width == 1 {
            elements.extend(plain.iter().map(|&byte| u32::from(byte)));
        } else {
            let plain = std::str::from_utf8(plain).map_err(|_| "a wide literal must be written in UTF-8")?;
            plain.chars().for_each(|letter| encode(letter, &mut elements));
        }
        let (radix, start, most) = match escape {
            [] | [_] => return Ok(elements),
            [_, b'0'..=b'7', ..] => (8, 1, 3),
            [_, b'x', ..] => (16, 2, usize::MAX),
            [_, b'u', ..] => (16, 2, 4),
            [_, b'U', ..] => (16, 2, 8),
            [_, letter, after @ ..] => {
                let named = b"abtnvfr".iter().position(|known| known == letter).map(|index| 7 + index as u32);
                elements.push(named.unwrap_or(if *letter == b'e' { 27 } else { (*letter).into() }));
                rest = after;
                continue;
            }
        };
        let digits: Vec<_> =
            escape[start..].iter().take(most).map_while(|&byte| char::from(byte).to_digit(radix)).collect();
        let value =
            digits.iter().fold(0_u64, |value, &digit| value.saturating_mul(radix.into()).saturating_add(digit.into()));
        match u32::try_from(value).ok().filter(|_| !digits.is_empty()) {
            Some(value) if escape[1] | 32 == b'u' => encode(
                char::from_u32(value).filter(|_| digits.len() == most).ok_or("this escape names no character")?,
                &mut elements,
            ),
            Some(value) if u64::from(value) >> (8 * width) == 0 => elements.push(value),
            _ => return Err("this escape is out of range".into()),
        }
        rest = &escape[start + digits.len()..];
    }
}

pub fn character(text: &str, char_is_signed: bool) -> Result<i64, String> {
    let width = width(prefix(text));
    match elements(text, width)?[..] {
        [byte] if width == 1 && char_is_signed => Ok((byte as i8).into()),
        [one] => Ok(one.into()),
        ref several if width == 1 && (2..=4).contains(&several.len()) => {
            Ok(several.iter().fold(0, |value, &byte| value << 8 | byte as i32).into())
        }
        _ => Err("a character constant holds one character".into()),
    }
}
