//! SHA-256, which names everything in the store.

use std::fmt;

use pxx_base::wire::{self, Reader, Wire, Writer};
use sha2::{Digest as _, Sha256};

use crate::error::Checked;

/// The default stands for something that is absent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digest(pub [u8; 32]);

impl Digest {
    pub fn of(bytes: &[u8]) -> Digest {
        Digest(Sha256::digest(bytes).into())
    }

    /// The boundaries between the parts count too.
    pub fn of_parts(parts: &[&[u8]]) -> Digest {
        let mut hasher = Sha256::new();
        for part in parts {
            hasher.update((part.len() as u64).to_le_bytes());
            hasher.update(part);
        }
        Digest(hasher.finalize().into())
    }

    pub fn of_value(value: &impl Wire) -> Digest {
        Digest::of(&wire::encode(value))
    }

    pub fn parse(text: &str) -> Checked<Digest> {
        let bytes = from_hex(text).and_then(|bytes| bytes.try_into().ok());
        bytes.map(Digest).ok_or_else(|| format!("`{text}` is not a SHA-256 hash of 64 hexadecimal digits"))
    }

    /// Enough to tell it apart in a message or a folder.
    pub fn short(&self) -> String {
        to_hex(&self.0[..6])
    }
}

pub fn to_hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)])).collect()
}

pub fn from_hex(text: &str) -> Option<Vec<u8>> {
    let digit = |letter: &u8| char::from(*letter).to_digit(16);
    text.as_bytes().chunks(2).map(|pair| Some((digit(&pair[0])? << 4 | digit(pair.get(1)?)?) as u8)).collect()
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&to_hex(&self.0))
    }
}

impl Wire for Digest {
    fn put(&self, writer: &mut Writer) {
        writer.bytes(&self.0);
    }

    fn get(reader: &mut Reader) -> Self {
        Digest(reader.bytes().try_into().expect("a digest was written whole"))
    }
}
