use crate::rt::{self, Float, Integer};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Error;
pub type Result = crate::result::Result<(), Error>;

/// The fill, the alignment, the flags `+`, `#` and `0`, the width and the precision.
#[derive(Clone, Copy)]
pub struct Spec(char, char, bool, bool, bool, usize, usize);

const ABSENT: usize = usize::MAX;
pub const PLAIN: Spec = Spec(' ', ' ', false, false, false, ABSENT, ABSENT);

/// Writes to standard output or error, or with stream 0 to its text.
pub struct Sink {
    stream: u8,
    text: String,
    depth: usize,
    is_at_line_start: bool,
    has_failed: bool,
}

pub struct Formatter {
    sink: &mut Sink,
    spec: Spec,
}

pub trait Display {
    fn fmt(&self, f: &mut Formatter) -> Result;
}
impl<T: Display> Display for &T {
    fn fmt(&self, f: &mut Formatter) -> Result {
        Display::fmt(*self, f)
    }
}
impl<T: Display> Display for &mut T {
    fn fmt(&self, f: &mut Formatter) -> Result {
        Display::fmt(&**self, f)
    }
}
impl<T: Display> Display for Box<T> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        Display::fmt(&**self, f)
    }
}
impl Display for String {
    fn fmt(&self, f: &mut Formatter) -> Result {
        Display::fmt(self.as_str(), f)
    }
}
impl<T: Integer> Display for T {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.whole(*self)
    }
}
impl Display for bool {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.pad(if *self { "true" } else { "false" })
    }
}

pub trait Debug {
    fn fmt(&self, f: &mut Formatter) -> Result;
}
impl<T: Debug> Debug for &T {
    fn fmt(&self, f: &mut Formatter) -> Result {
        Debug::fmt(*self, f)
    }
}
impl<T: Debug> Debug for &mut T {
    fn fmt(&self, f: &mut Formatter) -> Result {
        Debug::fmt(&**self, f)
    }
}
impl<T: Debug> Debug for Box<T> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        Debug::fmt(&**self, f)
    }
}
impl Debug for String {
    fn fmt(&self, f: &mut Formatter) -> Result {
        Debug::fmt(self.as_str(), f)
    }
}
impl<T: Integer> Debug for T {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.whole(*self)
    }
}
impl Debug for bool {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.pad(if *self { "true" } else { "false" })
    }
}

pub trait LowerHex {
    fn fmt(&self, f: &mut Formatter) -> Result;
}
impl<T: LowerHex> LowerHex for &T {
    fn fmt(&self, f: &mut Formatter) -> Result {
        LowerHex::fmt(*self, f)
    }
}

pub trait UpperHex {
    fn fmt(&self, f: &mut Formatter) -> Result;
}
impl<T: UpperHex> UpperHex for &T {
    fn fmt(&self, f: &mut Formatter) -> Result {
        UpperHex::fmt(*self, f)
    }
}

pub trait Binary {
    fn fmt(&self, f: &mut Formatter) -> Result;
}
impl<T: Binary> Binary for &T {
    fn fmt(&self, f: &mut Formatter) -> Result {
        Binary::fmt(*self, f)
    }
}

pub trait Octal {
    fn fmt(&self, f: &mut Formatter) -> Result;
}
impl<T: Octal> Octal for &T {
    fn fmt(&self, f: &mut Formatter) -> Result {
        Octal::fmt(*self, f)
    }
}

pub trait LowerExp {
    fn fmt(&self, f: &mut Formatter) -> Result;
}
impl<T: LowerExp> LowerExp for &T {
    fn fmt(&self, f: &mut Formatter) -> Result {
        LowerExp::fmt(*self, f)
    }
}

impl Sink {
    pub fn new(stream: u8) -> Sink {
        Sink { stream, text: String::new(), depth: 0, is_at_line_start: false, has_failed: false }
    }
    pub fn into_text(self) -> String {
        assert!(!self.has_failed, "a formatting trait implementation returned an error");
        self.text
    }

    pub fn put(&mut self, text: &str) {
        match self.stream {
            _ if self.depth > 0 => self.indent(text),
            0 => self.text.push_str(text),
            1 => _ = rt::pxx_c_put(text.as_ptr(), text.len()),
            _ => rt::pxx_values_write_error(text.as_ptr(), text.len()),
        }
    }

    fn indent(&mut self, text: &str) {
        let (depth, mut indented) = (crate::mem::take(&mut self.depth), String::new());
        for letter in text.chars() {
            if crate::mem::replace(&mut self.is_at_line_start, letter == '\n') {
                (0..4 * depth).for_each(|_| indented.push(' '));
            }
            indented.push(letter);
        }
        self.put(&indented);
        self.depth = depth;
    }

    pub fn display<T: Display>(&mut self, value: &T, spec: Spec) {
        self.has_failed |= Display::fmt(value, &mut Formatter { sink: self, spec }).is_err()
    }

    pub fn debug<T: Debug>(&mut self, value: &T, spec: Spec) {
        self.has_failed |= Debug::fmt(value, &mut Formatter { sink: self, spec }).is_err()
    }

    pub fn lower_hex<T: LowerHex>(&mut self, value: &T, spec: Spec) {
        self.has_failed |= LowerHex::fmt(value, &mut Formatter { sink: self, spec }).is_err()
    }

    pub fn upper_hex<T: UpperHex>(&mut self, value: &T, spec: Spec) {
        self.has_failed |= UpperHex::fmt(value, &mut Formatter { sink: self, spec }).is_err()
    }

    pub fn binary<T: Binary>(&mut self, value: &T, spec: Spec) {
        self.has_failed |= Binary::fmt(value, &mut Formatter { sink: self, spec }).is_err()
    }

    pub fn octal<T: Octal>(&mut self, value: &T, spec: Spec) {
        self.has_failed |= Octal::fmt(value, &mut Formatter { sink: self, spec }).is_err()
    }

    pub fn lower_exp<T: LowerExp>(&mut self, value: &T, spec: Spec) {
        self.has_failed |= LowerExp::fmt(value, &mut Formatter { sink: self, spec }).is_err()
    }
}

pub trait Write {
    fn write_str(&mut self, text: &str) -> Result;
    fn write_formatted(&mut self, sink: Sink) -> Result {
        self.write_str(&sink.text)?;
        if sink.has_failed { Err(Error) } else { Ok(()) }
    }
}
impl Write for String {
    fn write_str(&mut self, text: &str) -> Result {
        Ok(self.push_str(text))
    }
}
impl Write for Formatter {
    fn write_str(&mut self, text: &str) -> Result {
        Ok(self.sink.put(text))
    }
}

impl Formatter {
    pub fn alternate(&self) -> bool {
        self.spec.3
    }
    pub fn precision(&self) -> Option<usize> {
        Some(self.spec.6).filter(|&precision| precision != ABSENT)
    }
    pub fn debug_struct(&mut self, name: &str) -> DebugStruct {
        DebugStruct(Items::new(self, name, " {", "}"))
    }
    pub fn debug_tuple(&mut self, name: &str) -> DebugTuple {
        DebugTuple(Items::new(self, name, "(", ")"), name.is_empty())
    }

    pub fn pad(&mut self, text: &str) -> Result {
        match self.precision() {
            Some(count) => self.align(&text.chars().take(count).collect::<String>(), '<'),
            None => self.align(text, '<'),
        }
    }

    fn align(&mut self, text: &str, usual: char) -> Result {
        let Spec(fill, given, .., width, _) = self.spec;
        if width == ABSENT {
            return self.write_str(text);
        }
        let (spare, mut filler) = (width.saturating_sub(text.chars().count()), String::new());
        let before = match if given == ' ' { usual } else { given } {
            '<' => 0,
            '^' => spare / 2,
            _ => spare,
        };
        filler.push(fill);
        self.write_str(&(filler.repeat(before) + text + &filler.repeat(spare - before)))
    }

    fn number(&mut self, is_negative: bool, prefix: &str, digits: &str) -> Result {
        let Spec(_, _, has_sign, is_alternate, has_zeros, width, _) = self.spec;
        let start = String::from(if is_negative {
            "-"
        } else if has_sign && digits != "NaN" {
            "+"
        } else {
            ""
        }) + if is_alternate { prefix } else { "" };
        let zeros = if has_zeros && width != ABSENT { width.saturating_sub(start.len() + digits.len()) } else { 0 };
        self.align(&(start + &"0".repeat(zeros) + digits), '>')
    }

    fn whole<T>(&mut self, value: T) -> Result {
        self.digits(value < 0, if value < 0 { (value as u128).wrapping_neg() } else { value as u128 }, 10, "", b'a')
    }
    fn bits<T>(&mut self, value: T, radix: u8, prefix: &str, ten: u8) -> Result {
        self.digits(false, value as u128 & u128::MAX >> (128 - T::BITS), radix, prefix, ten)
    }

    fn digits(&mut self, is_negative: bool, mut rest: u128, radix: u8, prefix: &str, ten: u8) -> Result {
        let (mut digits, mut start) = ([0u8; 128], 128);
        while rest > 0 || start == 128 {
            let digit = (rest % radix as u128) as u8;
            (rest, start) = (rest / radix as u128, start - 1);
            digits[start] = if digit < 10 { b'0' + digit } else { ten + digit - 10 };
        }
        self.number(is_negative, prefix, rt::transmute(&digits[start..]))
    }

    fn real(&mut self, value: f64, is_single: bool, has_exponent: bool, needs_point: bool) -> Result {
        if !value.is_finite() {
            return self.number(value < 0.0, "", if value.is_nan() { "NaN" } else { "inf" });
        }
        let block = rt::pxx_values_real_text(value, is_single, has_exponent, false, self.spec.6 as isize);
        let len = (0..).position(|index: usize| *((block as usize + index) as *const u8) == 0).unwrap_or(0);
        let text = String::from(rt::transmute::<_, &str>((block, len)));
        rt::pxx_c_free(block as usize);
        let end = if needs_point && !text.contains(['.', 'e']) { ".0" } else { "" };
        self.number(value.is_sign_negative(), "", &(text + end))
    }

    /// Beyond ASCII it escapes only the control characters, as the rest needs Unicode's tables.
    fn quoted(&mut self, text: &str, quote: char) -> Result {
        let escaped = text.chars().map(|letter| match letter {
            '\n' => String::from("\\n"),
            '\r' => String::from("\\r"),
            '\t' => String::from("\\t"),
            '\0' => String::from("\\0"),
            _ if letter == quote || letter == '\\' => format!("\\{letter}"),
            ..' ' | '\x7F'..='\u{A0}' | '\u{AD}' => format!("\\u{{{:x}}}", letter as u32),
            _ => letter.to_string(),
        });
        write!(self, "{quote}{}{quote}", escaped.collect::<String>())
    }
}

/// Between brackets, on one line or, with `#`, one on each.
struct Items {
    f: &mut Formatter,
    open: &str,
    close: &str,
    count: usize,
    result: Result,
}
pub struct DebugStruct(Items);
/// With whether it has no name.
pub struct DebugTuple(Items, bool);

impl Items {
    fn new(f: &mut Formatter, name: &str, open: &str, close: &str) -> Items {
        Items { result: f.write_str(name), f, open, close, count: 0 }
    }

    fn start(&mut self, label: &str) {
        let (is_spread, sink) = (self.f.alternate(), &mut *self.f.sink);
        sink.put(if self.count == 0 {
            self.open
        } else if is_spread {
            ""
        } else {
            ", "
        });
        sink.put(if self.count > 0 {
            ""
        } else if is_spread {
            "\n"
        } else if label.is_empty() {
            ""
        } else {
            " "
        });
        if is_spread {
            (sink.depth, sink.is_at_line_start) = (sink.depth + 1, true);
        }
        sink.put(label);
        sink.put(if label.is_empty() { "" } else { ": " });
    }

    fn add<T>(&mut self, label: &str, value: &T) {
        self.start(label);
        self.result = self.result.and_then(|()| Debug::fmt(value, self.f));
        self.count += 1;
        if self.f.alternate() {
            self.f.sink.put(",\n");
            self.f.sink.depth -= 1;
        }
    }

    /// `last` comes before the bracket on one line.
    fn finish(&mut self, last: &str) -> Result {
        if self.count > 0 {
            self.f.sink.put(if self.f.alternate() { "" } else { last });
            self.f.sink.put(self.close);
        }
        self.result
    }
}

impl DebugStruct {
    pub fn field<T>(&mut self, name: &str, value: &T) -> &mut Self {
        self.0.add(name, value);
        self
    }
    pub fn finish(&mut self) -> Result {
        self.0.finish(" ")
    }
}

impl DebugTuple {
    pub fn field<T>(&mut self, value: &T) -> &mut Self {
        self.0.add("", value);
        self
    }
    pub fn finish(&mut self) -> Result {
        self.0.finish(if self.1 && self.0.count == 1 { "," } else { "" })
    }
}

impl<T: Integer> LowerHex for T {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.bits(*self, 16, "0x", b'a')
    }
}
impl<T: Integer> UpperHex for T {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.bits(*self, 16, "0x", b'A')
    }
}
impl<T: Integer> Binary for T {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.bits(*self, 2, "0b", b'a')
    }
}
impl<T: Integer> Octal for T {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.bits(*self, 8, "0o", b'a')
    }
}
impl<T: Float> Display for T {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.real(*self as f64, size_of::<T>() == 4, false, false)
    }
}
impl<T: Float> LowerExp for T {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.real(*self as f64, size_of::<T>() == 4, true, false)
    }
}
impl<T: Float> Debug for T {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let (is_shortest, size) = (f.precision().is_none(), self.abs());
        f.real(
            *self as f64,
            size_of::<T>() == 4,
            is_shortest && (size >= 1e16 || size > 0.0 && size < 1e-4),
            is_shortest,
        )
    }
}
impl Display for str {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.pad(self)
    }
}
impl Debug for str {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.quoted(self, '"')
    }
}
impl Display for char {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let mut text = String::new();
        text.push(*self);
        f.pad(&text)
    }
}
impl Debug for char {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.quoted(&self.to_string(), '\'')
    }
}
impl<T: Debug> Debug for [T] {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let mut items = Items::new(f, if self.is_empty() { "[]" } else { "" }, "[", "]");
        self.iter().for_each(|item| items.add("", item));
        items.finish("")
    }
}
impl<T: Debug, const N: usize> Debug for [T; N] {
    fn fmt(&self, f: &mut Formatter) -> Result {
        Debug::fmt(&self[..], f)
    }
}
impl<T: Debug> Debug for Vec<T> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        Debug::fmt(self.as_slice(), f)
    }
}
impl<T: Debug> Debug for crate::ops::Range<T> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        write!(f, "{:?}..{:?}", self.start, self.end)
    }
}
