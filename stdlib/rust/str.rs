use crate::cmp::Ordering;
use crate::iter::from_fn;
use crate::ops::{Ends, Index};
use crate::rt;

pub trait FromStr {
    type Err;
    fn from_str(text: &str) -> Result<Self, Self::Err>;
}

pub trait Pattern {
    /// The length of a match at the start of the text.
    fn leads(&self, text: &str) -> Option<usize>;
}
impl Pattern for char {
    fn leads(&self, text: &str) -> Option<usize> {
        [*self].leads(text)
    }
}
impl<const N: usize> Pattern for [char; N] {
    fn leads(&self, text: &str) -> Option<usize> {
        text.chars().next().filter(|first| self.contains(first)).map(char::len_utf8)
    }
}
impl<F: Fn(char) -> bool> Pattern for F {
    fn leads(&self, text: &str) -> Option<usize> {
        text.chars().next().filter(|&first| self(first)).map(char::len_utf8)
    }
}
impl Pattern for &str {
    fn leads(&self, text: &str) -> Option<usize> {
        text.as_bytes().starts_with(self.as_bytes()).then_some(self.len())
    }
}
impl Pattern for &String {
    fn leads(&self, text: &str) -> Option<usize> {
        self.as_str().leads(text)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Utf8Error {
    valid_up_to: usize,
    error_len: Option<u8>,
}

pub fn from_utf8(bytes: &[u8]) -> Result<&str, Utf8Error> {
    let mut start = 0;
    while let Some(&first) = bytes.get(start) {
        // The second byte rules out long forms, surrogates and codes that are too large.
        let (len, second): (u8, _) = match first {
            0..=0x7F => (1, 0..=0),
            0xC2..=0xDF => (2, 0x80..=0xBF),
            0xE0 => (3, 0xA0..=0xBF),
            0xED => (3, 0x80..=0x9F),
            0xE1..=0xEF => (3, 0x80..=0xBF),
            0xF0 => (4, 0x90..=0xBF),
            0xF1..=0xF3 => (4, 0x80..=0xBF),
            0xF4 => (4, 0x80..=0x8F),
            _ => return Err(Utf8Error { valid_up_to: start, error_len: Some(1) }),
        };
        for place in 1..len {
            let byte = bytes.get(start + place as usize).ok_or(Utf8Error { valid_up_to: start, error_len: None })?;
            if byte & 0xC0 != 0x80 || place == 1 && !second.contains(byte) {
                return Err(Utf8Error { valid_up_to: start, error_len: Some(place) });
            }
        }
        start += len as usize;
    }
    Ok(rt::transmute(bytes))
}

impl str {
    pub fn get<R: Ends>(&self, range: R) -> Option<&str> {
        let (start, end) = range.ends(self.len());
        (start <= end && self.is_char_boundary(start) && self.is_char_boundary(end)).then(|| &self[start..end])
    }
    pub fn is_ascii(&self) -> bool {
        self.bytes().all(|byte| byte < 0x80)
    }
    pub fn eq_ignore_ascii_case(&self, other: &str) -> bool {
        self.to_ascii_lowercase() == other.to_ascii_lowercase()
    }
    pub fn split_at(&self, middle: usize) -> (&str, &str) {
        (&self[..middle], &self[middle..])
    }
    pub fn as_bytes(&self) -> &[u8] {
        rt::transmute(self)
    }
    pub fn as_ptr(&self) -> *const u8 {
        self.as_bytes().as_ptr()
    }
    pub fn len(&self) -> usize {
        self.as_bytes().len()
    }
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
    pub fn is_char_boundary(&self, index: usize) -> bool {
        self.as_bytes().get(index).map_or(index == self.len(), |byte| byte & 0xC0 != 0x80)
    }
    pub fn chars(&self) -> Chars {
        Chars { rest: self.as_bytes() }
    }
    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        self.as_bytes().iter().copied()
    }
    pub fn char_indices(&self) -> impl Iterator<Item = (usize, char)> {
        (0..self.len()).filter(move |&at| self.is_char_boundary(at)).zip(self.chars())
    }
    pub fn to_owned(&self) -> String {
        String::from(self)
    }
    pub fn parse<T: FromStr>(&self) -> Result<T, T::Err> {
        T::from_str(self)
    }
    pub fn repeat(&self, count: usize) -> String {
        (0..count).map(|_| self).collect()
    }
    pub fn to_ascii_lowercase(&self) -> String {
        self.chars().map(|letter| letter.to_ascii_lowercase()).collect()
    }
    pub fn to_ascii_uppercase(&self) -> String {
        self.chars().map(|letter| letter.to_ascii_uppercase()).collect()
    }
    pub fn starts_with<P: Pattern>(&self, pattern: P) -> bool {
        pattern.leads(self).is_some()
    }
    pub fn strip_prefix<P: Pattern>(&self, pattern: P) -> Option<&str> {
        Some(&self[pattern.leads(self)?..])
    }
    pub fn contains<P: Pattern>(&self, pattern: P) -> bool {
        self.search(&pattern, 0).is_some()
    }
    pub fn find<P: Pattern>(&self, pattern: P) -> Option<usize> {
        Some(self.search(&pattern, 0)?.0)
    }
    pub fn split_once<P: Pattern>(&self, pattern: P) -> Option<(&str, &str)> {
        self.search(&pattern, 0).map(|(start, end)| (&self[..start], &self[end..]))
    }
    pub fn replace<P: Pattern>(&self, pattern: P, with: &str) -> String {
        self.split(pattern).collect::<Vec<_>>().join(with)
    }
    pub fn trim(&self) -> &str {
        self.trim_start().trim_end()
    }
    pub fn trim_start(&self) -> &str {
        &self[self.chars().take_while(|it| it.is_whitespace()).map(char::len_utf8).sum::<usize>()..]
    }
    pub fn trim_end(&self) -> &str {
        &self[..self.len() - self.chars().rev().take_while(|it| it.is_whitespace()).map(char::len_utf8).sum::<usize>()]
    }

    pub fn ends_with<P: Pattern>(&self, pattern: P) -> bool {
        self.strip_suffix(pattern).is_some()
    }
    pub fn strip_suffix<P: Pattern>(&self, pattern: P) -> Option<&str> {
        self.without_suffix(&pattern)
    }
    pub fn rfind<P: Pattern>(&self, pattern: P) -> Option<usize> {
        Some(self.search_back(&pattern)?.0)
    }
    pub fn rsplit_once<P: Pattern>(&self, pattern: P) -> Option<(&str, &str)> {
        self.search_back(&pattern).map(|(start, end)| (&self[..start], &self[end..]))
    }
    pub fn trim_matches<P: Pattern>(&self, pattern: P) -> &str {
        self.trimmed(|rest| Some(&rest[pattern.leads(rest)?..])).trimmed(|rest| rest.without_suffix(&pattern))
    }
    pub fn trim_start_matches<P: Pattern>(&self, pattern: P) -> &str {
        self.trimmed(|rest| Some(&rest[pattern.leads(rest)?..]))
    }
    pub fn trim_end_matches<P: Pattern>(&self, pattern: P) -> &str {
        self.trimmed(|rest| rest.without_suffix(&pattern))
    }

    fn trimmed<F: Fn(&str) -> Option<&str>>(&self, shorter: F) -> &str {
        let mut rest = self;
        while let Some(next) = shorter(rest).filter(|next| next.len() < rest.len()) {
            rest = next;
        }
        rest
    }

    fn without_suffix<P: Pattern>(&self, pattern: &P) -> Option<&str> {
        self.search_back(pattern).filter(|found| found.1 == self.len()).map(|(start, _)| &self[..start])
    }

    fn search_back<P: Pattern>(&self, pattern: &P) -> Option<(usize, usize)> {
        (0..=self.len()).rev().find_map(|at| Some((at, at + pattern.leads(self.get(at..)?)?)))
    }

    pub fn matches<P: Pattern>(&self, pattern: P) -> impl Iterator<Item = &str> {
        let mut from = 0;
        from_fn(move || {
            let (start, end) = self.search(&pattern, from)?;
            from = end.max(start + 1);
            Some(&self[start..end])
        })
    }

    fn search<P: Pattern>(&self, pattern: &P, from: usize) -> Option<(usize, usize)> {
        (from..=self.len())
            .filter(|&at| self.is_char_boundary(at))
            .find_map(|at| Some((at, at + pattern.leads(&self[at..])?)))
    }

    pub fn split<P: Pattern>(&self, pattern: P) -> impl Iterator<Item = &str> {
        self.splitn(usize::MAX, pattern)
    }

    pub fn splitn<P: Pattern>(&self, mut count: usize, pattern: P) -> impl Iterator<Item = &str> {
        let (mut start, mut from) = (Some(0), 0);
        from_fn(move || {
            count = count.checked_sub(1)?;
            let (first, found) = (start?, self.search(&pattern, from).filter(|_| count > 0));
            let (end, next) = found.unwrap_or((self.len(), 0));
            (start, from) = (found.map(|_| next), next.max(end + 1));
            Some(&self[first..end])
        })
    }

    pub fn split_whitespace(&self) -> impl Iterator<Item = &str> {
        let mut rest = self;
        from_fn(move || {
            let text = rest.trim_start();
            let end: usize = text.chars().take_while(|it| !it.is_whitespace()).map(char::len_utf8).sum();
            rest = &text[end..];
            (end > 0).then_some(&text[..end])
        })
    }

    pub fn lines(&self) -> impl Iterator<Item = &str> {
        let mut rest = self;
        from_fn(move || {
            let Some((line, after)) = rest.split_once('\n') else {
                return Some(crate::mem::replace(&mut rest, "")).filter(|last| !last.is_empty());
            };
            rest = after;
            Some(&line[..line.len() - (line.as_bytes().last() == Some(&b'\r')) as usize])
        })
    }
}

impl<R: Ends> Index<R> for str {
    type Output = str;
    fn index(&self, range: R) -> &str {
        let (start, end) = range.ends(self.len());
        assert!(
            self.is_char_boundary(start) && self.is_char_boundary(end),
            "{start}..{end} is not between characters of the string"
        );
        rt::transmute(&self.as_bytes()[start..end])
    }
}

#[derive(Clone)]
pub struct Chars {
    rest: &[u8],
}

fn decode(bytes: &[u8]) -> char {
    let first = bytes[0] as u32 & if bytes.len() == 1 { 0x7F } else { 0x7F >> bytes.len() };
    rt::transmute(bytes[1..].iter().fold(first, |code, &byte| code << 6 | byte as u32 & 0x3F))
}

impl Iterator for Chars {
    type Item = char;
    fn next(&mut self) -> Option<char> {
        let (first, rest) = self.rest.split_at((!*self.rest.first()?).leading_zeros().max(1) as usize);
        self.rest = rest;
        Some(decode(first))
    }
}
impl DoubleEndedIterator for Chars {
    fn next_back(&mut self) -> Option<char> {
        let (rest, last) = self.rest.split_at((0..self.rest.len()).rev().find(|&at| self.rest[at] & 0xC0 != 0x80)?);
        self.rest = rest;
        Some(decode(last))
    }
}

impl PartialEq for str {
    fn eq(&self, other: &str) -> bool {
        self.as_bytes() == other.as_bytes()
    }
}
impl Eq for str {}
impl PartialOrd for str {
    fn partial_cmp(&self, other: &str) -> Option<Ordering> {
        Some(Ord::cmp(self, other))
    }
}
impl Ord for str {
    fn cmp(&self, other: &str) -> Ordering {
        Ord::cmp(self.as_bytes(), other.as_bytes())
    }
}
