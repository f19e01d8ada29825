//! Collects one function's bytes, and settles the sizes of its jumps.
//!
//! Jumps and padding are kept apart from the bytes as gaps. Every jump starts at its smallest and only grows, so
//! the search ends; two or three rounds are usual, and after `EXACT_ROUNDS` all that are left get their longest form.

use std::fmt::{Arguments, Display, Write};

use object::elf::RelocationType;
use pxx_base::{Id, Map};
use pxx_ir::{Block, Location, Symbol, Symbols};

use crate::{Addressing, FrameRule, JumpEncoding, Options};

const EXACT_ROUNDS: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(u32);

impl From<Block> for Label {
    fn from(block: Block) -> Label {
        Label(block.index() as u32)
    }
}

/// Read-only bytes, aligned to their size, of which an object has one copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Literal {
    pub bits: u128,
    pub bytes: u8,
}

impl Display for Literal {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, ".Lconst{}_{:x}", self.bytes, self.bits)
    }
}

/// What code can refer to outside itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reference {
    Symbol(Symbol),
    Literal(u32),
    /// A table of this function's code addresses.
    Table(u32),
    /// The words that lie just before this function, for a CPU that loads its constants from nearby.
    Pool,
}

/// An entry of a function's pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Word {
    Constant(u32),
    Relocated(RelocationType, Reference, i32),
}

/// A place in the code: the bytes and the gaps before it.
#[derive(Clone, Copy, Default)]
struct Mark {
    bytes: u32,
    gaps: u32,
}

enum Filling {
    Jump(u32, Label),
    Align(u32),
}

struct Gap {
    at: u32,
    size: u32,
    filling: Filling,
}

pub(crate) struct Fixup {
    pub kind: RelocationType,
    pub target: Reference,
    pub addend: i64,
}

/// Finished code. Each list is sorted by offset.
#[derive(Default)]
pub(crate) struct Assembled {
    pub bytes: Vec<u8>,
    pub fixups: Vec<(u32, Fixup)>,
    pub literals: Vec<Literal>,
    pub tables: Vec<Vec<u32>>,
    pub pool: Vec<Word>,
    /// From each offset on, the offset of the landing pad.
    pub guards: Vec<(u32, Option<u32>)>,
    pub lines: Vec<(u32, Location)>,
    pub frame_rules: Option<Vec<(u32, FrameRule)>>,
    pub frame_depth: u32,
    pub listing: String,
}

pub struct Assembler<'a> {
    pub bytes: Vec<u8>,
    /// Whether the code must run at any address.
    pub is_movable: bool,
    /// From the frame's bottom to its top, as the prologue notes it for a debugger.
    pub frame_depth: u32,
    frame_rules: Option<Vec<(Mark, FrameRule)>>,
    symbols: &'a Symbols,
    function: Symbol,
    gaps: Vec<Gap>,
    labels: Vec<Mark>,
    fixups: Vec<(Mark, Fixup)>,
    literals: Vec<Literal>,
    tables: Vec<Vec<Label>>,
    pool: Vec<Word>,
    pool_offsets: Map<Word, u32>,
    guards: Vec<(Mark, Option<Label>)>,
    lines: Vec<(Mark, Location)>,
    listing: Option<String>,
}

impl<'a> Assembler<'a> {
    pub(crate) fn new(symbols: &'a Symbols, function: Symbol, blocks: usize, options: &Options) -> Self {
        Assembler {
            bytes: Vec::with_capacity(blocks * 48),
            symbols,
            function,
            gaps: Vec::with_capacity(blocks),
            labels: vec![Mark::default(); blocks],
            fixups: Vec::new(),
            literals: Vec::new(),
            tables: Vec::new(),
            pool: Vec::new(),
            pool_offsets: Map::default(),
            guards: vec![(Mark::default(), None)],
            lines: Vec::new(),
            is_movable: options.addressing != Addressing::Fixed,
            frame_depth: 0,
            frame_rules: options.debug_frames.then(Vec::new),
            listing: options.listing.then(|| format!("\n{}:\n", symbols.name(function))),
        }
    }

    #[inline]
    fn here(&self) -> Mark {
        Mark { bytes: self.bytes.len() as u32, gaps: self.gaps.len() as u32 }
    }

    pub fn label(&mut self) -> Label {
        self.labels.push(Mark::default());
        Label(self.labels.len() as u32 - 1)
    }

    pub fn bind(&mut self, label: Label) {
        self.labels[label.0 as usize] = self.here();
        let name = self.label_name(label);
        self.listing.iter_mut().for_each(|listing| writeln!(listing, "{name}:").expect("a string takes any text"));
    }

    /// `mnemonic` is for the listing.
    pub fn jump(&mut self, mnemonic: &str, kind: u32, to: Label) {
        self.gaps.push(Gap { at: self.bytes.len() as u32, size: 0, filling: Filling::Jump(kind, to) });
        self.list(format_args!("{mnemonic} {}", self.label_name(to)));
    }

    pub fn align(&mut self, bytes: u32) {
        self.gaps.push(Gap { at: self.bytes.len() as u32, size: 0, filling: Filling::Align(bytes) });
        self.list(format_args!(".balign {bytes}"));
    }

    /// The linker is to fill in the bytes that come next. Where relocations have no addend of their own, as on i386
    /// and Arm, `addend` is stored in those bytes if they are a plain word; otherwise it must be 0.
    #[inline]
    pub fn fixup(&mut self, kind: RelocationType, target: Reference, addend: i64) {
        self.fixups.push((self.here(), Fixup { kind, target, addend }));
    }

    pub fn literal(&mut self, literal: Literal) -> Reference {
        self.literals.push(literal);
        Reference::Literal(self.literals.len() as u32 - 1)
    }

    /// The word's offset in the pool, unless the pool is larger than `reach` or may end farther back than that.
    pub fn pooled(&mut self, word: Word, reach: usize, longest_jump: usize) -> Option<u32> {
        let next = self.pool.len() * 4;
        (next < reach && self.bytes.len() + self.gaps.len() * longest_jump < reach).then(|| {
            *self.pool_offsets.entry(word).or_insert_with(|| {
                self.pool.push(word);
                next as u32
            })
        })
    }

    pub fn symbol(&self, name: &str) -> Symbol {
        self.symbols.find(name).expect("the name was interned")
    }

    pub(crate) fn table(&mut self, targets: Vec<Label>) -> Reference {
        self.tables.push(targets);
        Reference::Table(self.tables.len() as u32 - 1)
    }

    pub(crate) fn guard(&mut self, pad: Option<Label>) {
        if self.guards.last().is_none_or(|last| last.1 != pad) {
            self.guards.push((self.here(), pad));
        }
    }

    #[inline]
    pub(crate) fn line(&mut self, location: Location) {
        if location.line != 0 && self.lines.last().is_none_or(|last| last.1 != location) {
            self.lines.push((self.here(), location));
            self.list(format_args!("# line {}", location.line));
        }
    }

    #[inline]
    pub fn note(&mut self, rule: FrameRule) {
        let here = self.here();
        self.frame_rules.iter_mut().for_each(|rules| rules.push((here, rule)));
    }

    #[inline]
    pub fn is_listing(&self) -> bool {
        self.listing.is_some()
    }

    #[inline]
    pub fn list(&mut self, text: Arguments) {
        if let Some(listing) = &mut self.listing {
            writeln!(listing, "    {text}").expect("a string takes any text");
        }
    }

    fn label_name(&self, label: Label) -> impl Display + use<> {
        let function = self.function.index();
        std::fmt::from_fn(move |f| write!(f, ".L{function}_{}", label.0))
    }

    pub fn name(&self, reference: Reference) -> String {
        match reference {
            Reference::Symbol(symbol) => self.symbols.name(symbol).into(),
            Reference::Literal(index) => self.literals[index as usize].to_string(),
            Reference::Table(index) => table_name(self.function, index),
            Reference::Pool => pool_name(self.function),
        }
    }

    /// Returns how far the code has moved after each number of gaps.
    fn size_gaps(&mut self, encoding: &JumpEncoding) -> Vec<u32> {
        let mut shifts = vec![0; self.gaps.len() + 1];
        for round in 0.. {
            let mut grew = false;
            for (index, gap) in self.gaps.iter_mut().enumerate() {
                if let Filling::Jump(kind, to) = gap.filling {
                    let to = self.labels[to.0 as usize];
                    let distance = match round {
                        0 => 0,
                        EXACT_ROUNDS.. => i32::MAX.into(),
                        _ => i64::from(to.bytes + shifts[to.gaps as usize]) - i64::from(gap.at + shifts[index]),
                    };
                    let size = (encoding.size)(kind, distance);
                    grew |= size > gap.size;
                    gap.size = gap.size.max(size);
                }
            }
            if round > 0 && !grew {
                break;
            }
            for (index, gap) in self.gaps.iter_mut().enumerate() {
                if let Filling::Align(bytes) = gap.filling {
                    gap.size = (gap.at + shifts[index]).wrapping_neg() % bytes;
                }
                shifts[index + 1] = shifts[index] + gap.size;
            }
        }
        shifts
    }

    pub(crate) fn finish(mut self, encoding: &JumpEncoding) -> Assembled {
        let shifts = self.size_gaps(encoding);
        if self.is_listing() {
            for (index, table) in self.tables.clone().into_iter().enumerate() {
                let targets: Vec<String> = table.iter().map(|&label| self.label_name(label).to_string()).collect();
                self.list(format_args!("# {}: {}", table_name(self.function, index as u32), targets.join(" ")));
            }
        }
        let offset = |mark: Mark| mark.bytes + shifts[mark.gaps as usize];
        let label_offset = |label: Label| offset(self.labels[label.0 as usize]);
        let mut bytes = Vec::with_capacity(self.bytes.len() + shifts[self.gaps.len()] as usize);
        let mut copied = 0;
        for gap in &self.gaps {
            bytes.extend_from_slice(&self.bytes[copied..gap.at as usize]);
            copied = gap.at as usize;
            match gap.filling {
                Filling::Jump(kind, to) => {
                    let distance = i64::from(label_offset(to)) - bytes.len() as i64;
                    (encoding.write)(&mut bytes, kind, gap.size, distance);
                }
                Filling::Align(_) => (encoding.pad)(&mut bytes, gap.size),
            }
        }
        bytes.extend_from_slice(&self.bytes[copied..]);
        Assembled {
            bytes,
            fixups: self.fixups.into_iter().map(|(mark, fixup)| (offset(mark), fixup)).collect(),
            literals: self.literals,
            pool: self.pool,
            tables: self.tables.into_iter().map(|table| table.into_iter().map(label_offset).collect()).collect(),
            guards: self.guards.into_iter().map(|(mark, pad)| (offset(mark), pad.map(label_offset))).collect(),
            lines: self.lines.into_iter().map(|(mark, location)| (offset(mark), location)).collect(),
            frame_rules: self
                .frame_rules
                .map(|rules| rules.into_iter().map(|(mark, rule)| (offset(mark), rule)).collect()),
            frame_depth: self.frame_depth,
            listing: self.listing.unwrap_or_default(),
        }
    }
}

pub(crate) fn pool_name(function: Symbol) -> String {
    format!(".Lpool{}", function.index())
}

pub(crate) fn table_name(function: Symbol, index: u32) -> String {
    format!(".Ltable{}_{index}", function.index())
}
