//! Strings and other constants that code refers to by address. A unit has one copy of each.

use pxx_ir::{Linkage, Section, Symbol};
use pxx_sema::model::{CODE_PAGE_DEFAULT, CODE_PAGE_RAW, TypeId, TypeKind, Value};
use pxx_sema::tree::Data;

use super::Target;
use crate::runtime::{CODE_PAGE_UTF16, header};
use crate::unit::Unit;

/// The count of a string or array that is never freed.
const CONSTANT: i64 = -1;

#[derive(PartialEq, Eq, Hash)]
pub struct Literal {
    bytes: Vec<u8>,
    align: u32,
}

impl Unit<'_> {
    pub fn literal(&mut self, bytes: Vec<u8>, align: u32) -> Symbol {
        let literal = Literal { bytes, align };
        if let Some(&symbol) = self.literals.get(&literal) {
            return symbol;
        }
        let (symbol, mut table) = (self.unnamed("literal"), self.table());
        table.bytes.clone_from(&literal.bytes);
        self.literals.insert(literal, symbol);
        self.define_data(symbol, Linkage::Local, Section::ReadOnly, align, table)
    }

    /// The address that stands for a `Text` or `Wide` value of the type.
    pub fn string(&mut self, value: &Value, ty: TypeId) -> Target {
        let (mut characters, width): (Vec<u8>, _) = match value {
            Value::Text(bytes) => (bytes.to_vec(), 1),
            Value::Wide(units) => (units.iter().flat_map(|unit| unit.to_le_bytes()).collect(), 2),
            _ => unreachable!("{value:?} is no string"),
        };
        match self.model[ty].kind {
            TypeKind::AnsiString { code_page } => self.counted_string(&characters, code_page),
            TypeKind::UnicodeString => self.counted_string(&characters, CODE_PAGE_UTF16),
            TypeKind::ShortString { .. } | TypeKind::OpenString => (self.short_string(characters), 0),
            TypeKind::Array(_) => {
                characters.resize(self.model[ty].size as usize + width, 0);
                (self.literal(characters, width as u32), 0)
            }
            _ => {
                characters.resize(characters.len() + width, 0);
                (self.literal(characters, width as u32), 0)
            }
        }
    }

    pub fn short_string(&mut self, text: impl AsRef<[u8]>) -> Symbol {
        let mut table = self.table();
        table.short_string(text);
        table.int(1, 0);
        self.literal(table.bytes, 1)
    }

    pub fn counted_string(&mut self, characters: &[u8], code_page: u16) -> Target {
        let (mut table, width) = (self.table(), if code_page == CODE_PAGE_UTF16 { 2 } else { 1 });
        table.word(encoding(code_page));
        table.word(CONSTANT);
        table.word((characters.len() / width) as u64);
        let start = table.len();
        table.bytes.extend_from_slice(characters);
        table.int(width, 0);
        (self.literal(table.bytes, self.word() as u32), start)
    }

    /// What code reads in place of nil: an empty string, or with an `extent` of -1 an empty array.
    pub fn empty(&mut self, extent: i64) -> Target {
        let symbol = self.module.symbols.intern(if extent == 0 { "pxx$empty_string" } else { "pxx$empty_array" });
        if self.made.insert(symbol) {
            let mut table = self.table();
            [CONSTANT, extent, 0].into_iter().for_each(|word| table.word(word));
            self.define_table(symbol, Linkage::Shared, table);
        }
        (symbol, (-header::COUNT * self.word()).into())
    }

    /// Its elements are variables, as those of any typed constant are.
    pub(super) fn constant_array(&mut self, ty: TypeId, len: u64, elements: &Data) -> Target {
        let TypeKind::DynArray(element) = self.model[ty].kind else { unreachable!("it is a dynamic array") };
        let (symbol, mut table) = (self.unnamed("array"), self.table());
        table.word(CONSTANT);
        table.word(len as i64 - 1);
        let start = table.len();
        table.bytes.extend_from_slice(&elements.bytes);
        table.relocations = self.relocations(elements, start as u64);
        let align = self.model[element].align.max(self.word() as u32);
        (self.define_data(symbol, Linkage::Local, Section::Writable, align, table), start)
    }
}

/// The first word of the header of a string in this code page.
pub fn encoding(code_page: u16) -> u32 {
    match code_page {
        CODE_PAGE_UTF16 => 2 << 16 | u32::from(code_page),
        CODE_PAGE_RAW => 1 << 16 | u32::from(CODE_PAGE_DEFAULT),
        _ => 1 << 16 | u32::from(code_page),
    }
}
