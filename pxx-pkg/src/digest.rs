//! SHA-256, which names everything in the store.

use std::fmt;

use pxx_base::wire::{self, Reader, Wire, Writer};
use sha2::{Digest as _, Sha256};

/// The default stands for something that is absent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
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
