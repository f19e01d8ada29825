//! Byte strings laid end to end behind their offsets, so that any one is found without reading the others.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

pub fn word(bytes: &[u8], index: usize) -> u32 {
    u32::from_le_bytes(bytes[4 * index..][..4].try_into().expect("four bytes"))
}

#[derive(Default)]
pub struct TableWriter {
    ends: Vec<u32>,
    /// The entry being written is at the end.
    pub bytes: Vec<u8>,
}

impl TableWriter {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn push(&mut self, entry: &[u8]) {
        self.bytes.extend_from_slice(entry);
        self.ends.push(self.bytes.len() as u32);
    }

    pub fn finish(self) -> Vec<u8> {
        let words = [self.ends.len() as u32, 0].into_iter().chain(self.ends);
        words.flat_map(u32::to_le_bytes).chain(self.bytes).collect()
    }
}

pub fn entry_count(table: &[u8]) -> usize {
    word(table, 0) as usize
}

pub fn entry(table: &[u8], index: usize) -> &[u8] {
    &table[4 * (entry_count(table) + 2)..][word(table, index + 1) as usize..word(table, index + 2) as usize]
}

/// A scope is stored as rows of three words, sorted: this hash of a name, the name, and its symbol.
pub const SCOPE_ROW_WORDS: usize = 3;

pub fn name_hash(name: &str) -> u32 {
    FxBuildHasher.hash_one(name) as u32
}
