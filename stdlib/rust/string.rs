use crate::fmt::Display;
use crate::ops::{Add, AddAssign, Deref};
use crate::rt;

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct String {
    bytes: Vec<u8>,
}

impl String {
    pub fn new() -> String {
        String { bytes: Vec::new() }
    }
    pub fn with_capacity(capacity: usize) -> String {
        String { bytes: Vec::with_capacity(capacity) }
    }
    pub fn as_str(&self) -> &str {
        self
    }
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
    pub fn clear(&mut self) {
        self.bytes.clear()
    }
    pub fn truncate(&mut self, len: usize) {
        self.bytes.truncate(self[..len.min(self.len())].len())
    }
    pub fn push_str(&mut self, text: &str) {
        self.bytes.extend_from_slice(text.as_bytes())
    }
    pub fn insert(&mut self, index: usize, letter: char) {
        self.insert_str(index, &letter.to_string())
    }
    pub fn insert_str(&mut self, index: usize, text: &str) {
        *self = [&self[..index], text, &self[index..]].concat()
    }
    pub fn remove(&mut self, index: usize) -> char {
        let letter = self[index..].chars().next().expect("cannot remove a char from the end of a string");
        self.bytes.drain(index..index + letter.len_utf8());
        letter
    }
    pub fn retain<F: FnMut(char) -> bool>(&mut self, mut keeps: F) {
        *self = self.chars().filter(|&letter| keeps(letter)).collect()
    }
    pub fn extend<I: IntoIterator>(&mut self, more: I) {
        self.push_str(&String::from_iter(more))
    }
    pub fn from_utf8(bytes: Vec<u8>) -> Result<String, FromUtf8Error> {
        match crate::str::from_utf8(&bytes) {
            Ok(_) => Ok(String { bytes }),
            Err(error) => Err(FromUtf8Error { bytes, error }),
        }
    }

    pub fn push(&mut self, letter: char) {
        let (code, more) = (letter as u32, letter.len_utf8() - 1);
        self.bytes.push((code >> (6 * more)) as u8 | [0, 0xC0, 0xE0, 0xF0][more]);
        (0..more).rev().for_each(|place| self.bytes.push((code >> (6 * place)) as u8 & 0x3F | 0x80));
    }

    pub fn pop(&mut self) -> Option<char> {
        let last = self.chars().next_back()?;
        self.bytes.len -= last.len_utf8();
        Some(last)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct FromUtf8Error {
    bytes: Vec<u8>,
    error: crate::str::Utf8Error,
}

pub trait ToString {
    fn to_string(&self) -> String;
}
impl<T: Display> ToString for T {
    fn to_string(&self) -> String {
        format!("{self}")
    }
}

impl Deref for String {
    type Target = str;
    fn deref(&self) -> &str {
        rt::transmute(self.bytes.as_slice())
    }
}
impl AsRef<str> for String {
    fn as_ref(&self) -> &str {
        self
    }
}
impl AsRef<str> for &str {
    fn as_ref(&self) -> &str {
        self
    }
}
impl From<char> for String {
    fn from(letter: char) -> String {
        letter.to_string()
    }
}
impl From<&str> for String {
    fn from(text: &str) -> String {
        String { bytes: text.as_bytes().to_vec() }
    }
}
impl<T: Deref<Target = str>> Add<&T> for String {
    type Output = String;
    fn add(self, text: &T) -> String {
        self + &**text
    }
}
impl Add<&str> for String {
    type Output = String;
    fn add(mut self, text: &str) -> String {
        self.push_str(text);
        self
    }
}
impl<T> AddAssign<&T> for String {
    fn add_assign(&mut self, text: &T) {
        self.push_str(text)
    }
}
impl PartialEq<str> for String {
    fn eq(&self, other: &str) -> bool {
        **self == *other
    }
}
impl PartialEq<&str> for String {
    fn eq(&self, other: &&str) -> bool {
        **self == **other
    }
}
impl PartialEq<String> for &str {
    fn eq(&self, other: &String) -> bool {
        **self == **other
    }
}
impl PartialEq<String> for str {
    fn eq(&self, other: &String) -> bool {
        *self == **other
    }
}
impl<T: Display> FromIterator<T> for String {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> String {
        let mut sink = crate::fmt::Sink::new(0);
        items.into_iter().for_each(|item| sink.display(&item, crate::fmt::PLAIN));
        sink.into_text()
    }
}
