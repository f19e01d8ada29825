//! Interned text, so that comparing and hashing a name costs one integer operation.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::{Id, define_id, wire};

define_id!(
    /// Text in one [`Names`]. Ids follow the order of interning, so output never sorts by them.
    Name,
    space = wire::NAME_SPACE
);

#[derive(Clone, Default)]
pub struct Names {
    text: String,
    bounds: Vec<(u32, u32)>,
    table: HashTable<Name>,
    folded: String,
}

impl Names {
    /// Interns `text` exactly as spelled.
    pub fn intern(&mut self, text: &str) -> Name {
        let hash = FxBuildHasher.hash_one(text);
        if let Some(&name) = self.table.find(hash, |&name| self.text(name) == text) {
            return name;
        }
        let name = Name::new(self.bounds.len());
        let start = self.text.len() as u32;
        self.text.push_str(text);
        self.bounds.push((start, self.text.len() as u32));
        let (all, bounds) = (&self.text, &self.bounds);
        self.table.insert_unique(hash, name, |&name| FxBuildHasher.hash_one(slice(all, bounds, name)));
        name
    }

    /// Interns `text` in ASCII lower case, for languages that ignore case.
    pub fn fold(&mut self, text: &str) -> Name {
        let mut folded = std::mem::take(&mut self.folded);
        folded.clear();
        folded.push_str(text);
        folded.make_ascii_lowercase();
        let name = self.intern(&folded);
        self.folded = folded;
        name
    }

    #[inline]
    pub fn text(&self, name: Name) -> &str {
        slice(&self.text, &self.bounds, name)
    }
}

#[inline]
fn slice<'a>(text: &'a str, bounds: &[(u32, u32)], name: Name) -> &'a str {
    let (start, end) = bounds[name.index()];
    &text[start as usize..end as usize]
}
