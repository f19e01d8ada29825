//! Numbers the types, the functions and the table's entries, and gives the data their addresses.
//!
//! Functions are the imports, the routines, an adapter for each signature that needs one, the dispatcher, and a
//! wrapper for each export. The table is nil, the routines by their signatures, and the adapters.

use std::ops::Range;

use pxx_base::{Map, Set};

use super::resolve::Program;
use super::{Link, Signature};
use crate::{Error, Sizes};

pub const STACK_BYTES: u32 = 8 << 20;
/// The other half is left to the heap.
const LAST_ADDRESS: u64 = 1 << 31;

/// A signature, and what depends on it.
pub struct Family<'a> {
    pub signature: &'a Signature,
    /// Where the table has its routines.
    pub entries: Range<u32>,
    /// Its number among the adapters, if a call with this signature may reach a routine with another.
    pub adapter: Option<u32>,
}

#[derive(Default)]
pub struct Layout<'a> {
    /// By their numbers as types.
    pub families: Vec<Family<'a>>,
    types: Map<&'a Signature, u32>,
    /// By item: a function's number, and the address of a datum or the entry of a function.
    pub functions: Vec<u32>,
    pub addresses: Vec<u32>,
    /// The functions of the table's entries from 1.
    pub table: Vec<u32>,
    pub first_adapter: u32,
    pub first_adapter_entry: u32,
    /// The family of each.
    pub adapters: Vec<u32>,
    /// Eight bytes for each argument on its way through an adapter.
    pub argument_area: u32,
    pub initialised_end: u32,
    pub end: u32,
    pub sizes: Sizes,
}

impl<'a> Layout<'a> {
    pub fn new(program: &Program<'a>) -> Result<Self, Error> {
        let count = program.items.len();
        let mut layout = Layout { functions: vec![0; count], addresses: vec![0; count], ..Layout::default() };
        let routines = program.routines().map(|(item, routine)| (item, &routine.signature));
        for (item, signature) in program.imports().chain(routines) {
            layout.add_family(signature);
            layout.functions[item] = layout.first_adapter;
            layout.first_adapter += 1;
        }
        layout.fill_table(program);
        layout.place_data(program)?;
        Ok(layout)
    }

    pub fn type_of(&self, signature: &Signature) -> u32 {
        self.types[signature]
    }

    pub fn dispatcher(&self) -> u32 {
        self.first_adapter + self.adapters.len() as u32
    }

    fn add_family(&mut self, signature: &'a Signature) -> u32 {
        *self.types.entry(signature).or_insert_with(|| {
            self.families.push(Family { signature, entries: 0..0, adapter: None });
            self.families.len() as u32 - 1
        })
    }

    fn need_adapter(&mut self, signature: &'a Signature) {
        let family = self.add_family(signature);
        self.families[family as usize].adapter.get_or_insert_with(|| {
            self.adapters.push(family);
            self.adapters.len() as u32 - 1
        });
    }

    fn fill_table(&mut self, program: &Program<'a>) {
        let mut addressed = Set::default();
        for (item, datum) in program.data() {
            addressed.extend(
                datum.addresses.iter().map(|address| program.target(program.items[item].object, address.symbol)),
            );
        }
        for (item, routine) in program.routines() {
            let target = |symbol: &u32| program.target(program.items[item].object, *symbol);
            for (_, link) in &routine.links {
                match link {
                    Link::Address(symbol, _) => drop(addressed.insert(target(symbol))),
                    Link::Call(symbol, signature) if program.signature(target(symbol)) == Some(signature) => {}
                    Link::Call(symbol, signature) => {
                        addressed.insert(target(symbol));
                        self.need_adapter(signature);
                    }
                    Link::CallIndirect(signature) => self.need_adapter(signature),
                }
            }
        }
        let typed = addressed.into_iter().filter_map(|item| Some((self.type_of(program.signature(item)?), item)));
        let mut entries: Vec<(u32, usize)> = typed.collect();
        entries.sort_unstable();
        for (entry, (family, item)) in (1..).zip(entries) {
            let range = &mut self.families[family as usize].entries;
            *range = if range.end == 0 { entry } else { range.start }..entry + 1;
            self.addresses[item] = entry;
            self.table.push(self.functions[item]);
        }
        self.first_adapter_entry = self.table.len() as u32 + 1;
        self.table.extend(self.first_adapter..self.dispatcher());
    }

    fn place_data(&mut self, program: &Program) -> Result<(), Error> {
        let mut end = u64::from(STACK_BYTES);
        for are_zeros in [false, true] {
            self.initialised_end = end as u32;
            for (item, datum) in
                program.data().filter(|(_, datum)| (datum.bytes.is_empty() && datum.addresses.is_empty()) == are_zeros)
            {
                let start = end.next_multiple_of(datum.align.into());
                (self.addresses[item], end) = (start as u32, start.saturating_add(datum.size.max(1)));
                *if are_zeros { &mut self.sizes.bss } else { &mut self.sizes.data } += datum.size;
                if end > LAST_ADDRESS {
                    return Err(Error::TooLarge { symbol: program.items[item].name.into() });
                }
            }
        }
        let most_arguments = self.families.iter().map(|family| family.signature.params.len()).max().unwrap_or(0);
        self.argument_area = end.next_multiple_of(8) as u32;
        self.end = self.argument_area + 8 * (most_arguments as u32 + 1);
        Ok(())
    }
}
