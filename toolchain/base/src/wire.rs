//! The binary encoding of what one compilation hands to another: headers, bodies and warnings.
//!
//! Only the executable that wrote the bytes reads them, and the store checks their hash first, so there is
//! no version and a malformed input is a bug.
//!
//! An id means something only in the compilation that made it. Such ids belong to a [`Space`], and pass
//! through a [`Renumber`] on the way out and on the way in.

use std::sync::Arc;

use smallvec::SmallVec;

/// Tells apart the kinds of id that one [`Renumber`] translates.
pub type Space = u8;
pub const NAME_SPACE: Space = 0;
pub const POSITION_SPACE: Space = 1;
/// Other crates number their spaces from here.
pub const FIRST_FREE_SPACE: Space = 2;

pub trait Renumber {
    fn renumber(&mut self, space: Space, id: u32) -> u32;
}

pub trait Wire: Sized {
    fn put(&self, writer: &mut Writer);
    fn get(reader: &mut Reader) -> Self;
}

/// Encodes a value whose ids stay as they are.
pub fn encode(value: &impl Wire) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.put(&mut Writer::new(&mut bytes, None));
    bytes
}

pub fn decode<T: Wire>(bytes: &[u8]) -> T {
    T::get(&mut Reader::new(bytes, None))
}

pub struct Writer<'a> {
    bytes: &'a mut Vec<u8>,
    ids: Option<&'a mut dyn Renumber>,
}

impl<'a> Writer<'a> {
    pub fn new(bytes: &'a mut Vec<u8>, ids: Option<&'a mut dyn Renumber>) -> Self {
        Self { bytes, ids }
    }

    pub fn number(&mut self, mut value: u64) {
        while value >= 0x80 {
            self.bytes.push(value as u8 | 0x80);
            value >>= 7;
        }
        self.bytes.push(value as u8);
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.number(bytes.len() as u64);
        self.bytes.extend_from_slice(bytes);
    }

    pub fn renumber(&mut self, space: Space, id: u32) -> u32 {
        self.ids.as_mut().map_or(id, |ids| ids.renumber(space, id))
    }
}

pub struct Reader<'a, 'r> {
    rest: &'a [u8],
    ids: Option<&'r mut dyn Renumber>,
}

impl<'a, 'r> Reader<'a, 'r> {
    pub fn new(bytes: &'a [u8], ids: Option<&'r mut dyn Renumber>) -> Self {
        Self { rest: bytes, ids }
    }

    pub fn number(&mut self) -> u64 {
        let mut value = 0;
        for shift in (0..64).step_by(7) {
            let byte = self.rest[0];
            self.rest = &self.rest[1..];
            value |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                break;
            }
        }
        value
    }

    pub fn bytes(&mut self) -> &'a [u8] {
        let len = self.number() as usize;
        let (bytes, rest) = self.rest.split_at(len);
        self.rest = rest;
        bytes
    }

    pub fn text(&mut self) -> &'a str {
        str::from_utf8(self.bytes()).expect("text was written from a str")
    }

    pub fn renumber(&mut self, space: Space, id: u32) -> u32 {
        self.ids.as_mut().map_or(id, |ids| ids.renumber(space, id))
    }
}

macro_rules! wire_as {
    ($($type:ty: |$value:ident, $writer:ident| $put:expr, |$reader:ident| $get:expr;)*) => {$(
        impl Wire for $type {
            fn put(&self, $writer: &mut Writer) {
                let $value = self;
                $put
            }

            fn get($reader: &mut Reader) -> Self {
                $get
            }
        }
    )*};
}

wire_as! {
    bool: |v, w| w.number((*v).into()), |r| r.number() != 0;
    u8: |v, w| w.number((*v).into()), |r| r.number() as u8;
    u16: |v, w| w.number((*v).into()), |r| r.number() as u16;
    u32: |v, w| w.number((*v).into()), |r| r.number() as u32;
    u64: |v, w| w.number(*v), |r| r.number();
    usize: |v, w| w.number(*v as u64), |r| r.number() as usize;
    u128: |v, w| (*v as u64, (*v >> 64) as u64).put(w), |r| u128::from(r.number()) | u128::from(r.number()) << 64;
    i8: |v, w| i64::from(*v).put(w), |r| i64::get(r) as i8;
    i16: |v, w| i64::from(*v).put(w), |r| i64::get(r) as i16;
    i32: |v, w| i64::from(*v).put(w), |r| i64::get(r) as i32;
    i64: |v, w| w.number((*v << 1 ^ *v >> 63) as u64), |r| unzigzag(r.number());
    i128: |v, w| (*v as i64, (*v >> 64) as i64).put(w), |r| i128::from(i64::get(r) as u64) | i128::from(i64::get(r)) << 64;
    String: |v, w| w.bytes(v.as_bytes()), |r| r.text().into();
    Box<str>: |v, w| w.bytes(v.as_bytes()), |r| r.text().into();
    Arc<str>: |v, w| w.bytes(v.as_bytes()), |r| r.text().into();
    Arc<[u8]>: |v, w| w.bytes(v), |r| r.bytes().into();
}

fn unzigzag(value: u64) -> i64 {
    (value >> 1) as i64 ^ -((value & 1) as i64)
}

fn put_all<T: Wire>(items: &[T], writer: &mut Writer) {
    writer.number(items.len() as u64);
    items.iter().for_each(|item| item.put(writer));
}

fn get_all<T: Wire, C: FromIterator<T>>(reader: &mut Reader) -> C {
    (0..reader.number() as usize).map(|_| T::get(reader)).collect()
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, writer: &mut Writer) {
        put_all(self, writer);
    }

    fn get(reader: &mut Reader) -> Self {
        get_all(reader)
    }
}

impl<T: Wire> Wire for Box<[T]> {
    fn put(&self, writer: &mut Writer) {
        put_all(self, writer);
    }

    fn get(reader: &mut Reader) -> Self {
        get_all(reader)
    }
}

impl<T: Wire, const N: usize> Wire for SmallVec<[T; N]> {
    fn put(&self, writer: &mut Writer) {
        put_all(self, writer);
    }

    fn get(reader: &mut Reader) -> Self {
        get_all(reader)
    }
}

impl<T: Wire, const N: usize> Wire for [T; N] {
    fn put(&self, writer: &mut Writer) {
        self.iter().for_each(|item| item.put(writer));
    }

    fn get(reader: &mut Reader) -> Self {
        std::array::from_fn(|_| T::get(reader))
    }
}

impl<T: Wire> Wire for Box<T> {
    fn put(&self, writer: &mut Writer) {
        T::put(self, writer);
    }

    fn get(reader: &mut Reader) -> Self {
        Box::new(T::get(reader))
    }
}

impl<T: Wire> Wire for Option<T> {
    fn put(&self, writer: &mut Writer) {
        self.is_some().put(writer);
        if let Some(value) = self {
            value.put(writer);
        }
    }

    fn get(reader: &mut Reader) -> Self {
        bool::get(reader).then(|| T::get(reader))
    }
}

impl<A: Wire, B: Wire> Wire for (A, B) {
    fn put(&self, writer: &mut Writer) {
        self.0.put(writer);
        self.1.put(writer);
    }

    fn get(reader: &mut Reader) -> Self {
        (A::get(reader), B::get(reader))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Name, Wire};

    #[derive(Wire, Debug, PartialEq)]
    enum Sample {
        Empty,
        Numbers(i64, i128, u128),
        Named {
            name: Name,
            parts: Vec<Option<String>>,
            #[wire(skip)]
            scratch: u32,
        },
    }

    #[test]
    fn extreme_values_come_back() {
        let samples = vec![Sample::Empty, Sample::Numbers(i64::MIN, -1, u128::MAX), Sample::Numbers(-1, i128::MAX, 1)];
        assert_eq!(decode::<Vec<Sample>>(&encode(&samples)), samples);
    }

    #[test]
    fn ids_are_renumbered_and_skipped_fields_dropped() {
        struct AddTen;
        impl Renumber for AddTen {
            fn renumber(&mut self, _: Space, id: u32) -> u32 {
                id + 10
            }
        }
        let named =
            |name, scratch| Sample::Named { name: Name::at(name), parts: vec![None, Some("é".into())], scratch };
        let bytes = encode(&named(3, 7));
        assert_eq!(Sample::get(&mut Reader::new(&bytes, Some(&mut AddTen))), named(13, 0));
    }
}
