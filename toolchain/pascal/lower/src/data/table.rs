//! Writes the bytes and addresses of one piece of data.

use pxx_ir::{Data, Linkage, Relocation, Section, Symbol};

use super::Target;
use crate::unit::Unit;

/// Nothing is padded unless `align` is called.
pub struct Table {
    pub bytes: Vec<u8>,
    pub relocations: Vec<Relocation>,
    word: usize,
}

impl Table {
    pub fn len(&self) -> i64 {
        self.bytes.len() as i64
    }

    pub fn int(&mut self, size: usize, value: impl Into<i128>) {
        self.bytes.extend_from_slice(&value.into().to_le_bytes()[..size]);
    }

    pub fn word(&mut self, value: impl Into<i128>) {
        self.int(self.word, value);
    }

    pub fn pointer(&mut self, target: impl Into<Option<Target>>) {
        if let Some((target, addend)) = target.into() {
            self.relocations.push(Relocation { offset: self.bytes.len() as u64, target, addend });
        }
        self.word(0);
    }

    pub fn symbol(&mut self, symbol: impl Into<Option<Symbol>>) {
        self.pointer(symbol.into().map(|symbol| (symbol, 0)));
    }

    pub fn short_string(&mut self, text: impl AsRef<[u8]>) {
        let text = &text.as_ref()[..text.as_ref().len().min(255)];
        self.bytes.push(text.len() as u8);
        self.bytes.extend_from_slice(text);
    }

    /// Pads to a whole word.
    pub fn align(&mut self) {
        self.bytes.resize(self.bytes.len().next_multiple_of(self.word), 0);
    }
}

impl Unit<'_> {
    pub fn table(&self) -> Table {
        Table { bytes: Vec::new(), relocations: Vec::new(), word: self.word() as usize }
    }

    pub fn define_table(&mut self, symbol: Symbol, linkage: Linkage, table: Table) -> Symbol {
        self.define_data(symbol, linkage, Section::ReadOnly, self.word() as u32, table)
    }

    pub fn define_data(
        &mut self,
        symbol: Symbol,
        linkage: Linkage,
        section: Section,
        align: u32,
        table: Table,
    ) -> Symbol {
        let Table { bytes, relocations, .. } = table;
        let size = (bytes.len() as u64).max(1);
        self.module.data.push(Data { symbol, linkage, section, size, align, bytes, relocations });
        symbol
    }
}
