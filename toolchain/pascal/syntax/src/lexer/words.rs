//! From the bytes of a word to its name and keyword.
//!
//! Source repeats a few hundred words, so a small cache in front of the interner answers most look-ups with one
//! comparison of 16 bytes.

use pxx_base::{Id, Name, Names};

use crate::token::Tok;

const CACHE_BITS: u32 = 10;

#[derive(Clone, Copy)]
struct Entry {
    folded: [u64; 2],
    name: Name,
    word: Tok,
}

pub struct Words {
    /// By the index of a name.
    keywords: Vec<Tok>,
    cache: Vec<Entry>,
}

impl Words {
    pub fn new(names: &mut Names) -> Self {
        let mut keywords = Vec::new();
        for &(word, spelling) in Tok::WORDS {
            let index = names.fold(spelling).index();
            keywords.resize(keywords.len().max(index + 1), Tok::Ident);
            keywords[index] = word;
        }
        Self { keywords, cache: vec![Entry { folded: [0; 2], name: Name::at(0), word: Tok::Ident }; 1 << CACHE_BITS] }
    }

    /// Looks up the first `len` bytes of `rest`, which are letters, digits and underscores.
    #[inline(always)]
    pub fn look_up(&mut self, names: &mut Names, rest: &[u8], len: usize) -> (Name, Tok) {
        let Some(chunk) = rest.first_chunk::<16>().filter(|_| len <= 16) else {
            return self.intern(names, &rest[..len]);
        };
        // Setting bit 5 folds the letters, and keeps every other byte of a word distinct.
        let folded = (u128::from_le_bytes(*chunk) | u128::from_le_bytes([0x20; 16])) & u128::MAX >> (128 - 8 * len);
        let folded = [folded as u64, (folded >> 64) as u64];
        let hash = (folded[0] ^ folded[1].rotate_left(29)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let slot = (hash >> (64 - CACHE_BITS)) as usize;
        if self.cache[slot].folded != folded {
            let (name, word) = self.intern(names, &rest[..len]);
            self.cache[slot] = Entry { folded, name, word };
        }
        (self.cache[slot].name, self.cache[slot].word)
    }

    #[inline(never)]
    fn intern(&self, names: &mut Names, word: &[u8]) -> (Name, Tok) {
        let name = names.fold(str::from_utf8(word).expect("a word is ASCII"));
        (name, self.keywords.get(name.index()).copied().unwrap_or(Tok::Ident))
    }
}
