//! Which accesses may touch the same memory.
//!
//! An address has a *root* if it is a slot's or a symbol's plus something. A root *escapes* if such an address is
//! used for anything but an access. Memory under a root that does not escape can be reached in no other way.

use pxx_base::{Arena, Id};
use pxx_ir::{Access, Binary, Block, Form, Function, Inst, Region, Slot, Symbol, Value};

use crate::facts::{Facts, Writes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Root {
    Slot(Slot),
    Symbol(Symbol),
}

/// Bytes of memory: from `offset` after `base`, or after the root itself if there is no base.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extent {
    pub root: Option<Root>,
    pub base: Option<Value>,
    pub offset: i64,
    pub size: u32,
    pub region: Region,
    holds: Holds,
}

/// Two accesses that hold different things are apart, unless one may hold anything.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Holds {
    Anything,
    Reference,
    /// A pointer-sized word of a `Header`.
    Length,
    /// A float, or an integer that is narrower than a pointer and no part of a copy made byte by byte.
    Number,
}

impl Extent {
    pub fn starts_with(&self, other: &Extent) -> bool {
        (self.offset, self.base, self.root) == (other.offset, other.base, other.root)
    }

    pub fn is_same(&self, other: &Extent) -> bool {
        self.starts_with(other) && self.size == other.size
    }

    pub fn covers(&self, other: &Extent) -> bool {
        (self.base, self.root) == (other.base, other.root) && self.offset <= other.offset && other.end() <= self.end()
    }

    /// At a fixed place in a slot or in named data, so that accessing it cannot fault.
    pub fn is_fixed(&self) -> bool {
        self.base.is_none()
    }

    fn end(&self) -> i64 {
        self.offset + i64::from(self.size)
    }
}

/// What an instruction may change.
#[derive(Clone, Copy)]
pub enum Clobber {
    Extent(Extent),
    Call(Writes),
}

/// Whether what is accessed as this region was allocated on its own.
fn is_allocated(region: Region) -> bool {
    matches!(region, Region::Element | Region::Instance | Region::Header)
}

#[derive(Default)]
pub struct Aliases {
    roots: Arena<Value, Option<Root>>,
    escaping_slots: Arena<Slot, bool>,
}

impl Aliases {
    pub fn compute(&mut self, function: &Function, order: &[Block]) {
        self.compute_with(function, order, |_| {});
    }

    /// Also reports each symbol that escapes here.
    pub fn compute_with(&mut self, function: &Function, order: &[Block], mut symbol_escapes: impl FnMut(Symbol)) {
        self.roots.clear();
        for node in function.values.items() {
            self.roots.push(match node.inst {
                Inst::SlotAddress(slot, _) => Some(Root::Slot(slot)),
                Inst::Address(symbol, _) | Inst::ThreadAddress(symbol) => Some(Root::Symbol(symbol)),
                _ => None,
            });
        }
        self.escaping_slots.reset(function.slots.len(), false);
        let mut escape = |root: Option<Root>| match root {
            Some(Root::Slot(slot)) => self.escaping_slots[slot] = true,
            Some(Root::Symbol(symbol)) => symbol_escapes(symbol),
            None => {}
        };
        for &block in order {
            for &value in &function[block].insts {
                let operands = function.operands(value);
                let leaked = match function[value] {
                    Inst::Load(access, ..) if !access.is_volatile() => &[],
                    Inst::Store(access, ..) if !access.is_volatile() => &operands[1..],
                    Inst::Copy { .. } | Inst::Clear { .. } => &[],
                    inst if let Some(root) = derived_root(inst, |operand| self.roots[operand]) => {
                        self.roots[value] = Some(root);
                        &[]
                    }
                    _ => operands,
                };
                leaked.iter().for_each(|&operand| escape(self.roots[operand]));
            }
            function[block].exit.for_each_value(|value| escape(self.roots[value]));
        }
    }

    /// Learns of the values that were made since.
    #[inline]
    pub fn catch_up(&mut self, function: &Function) {
        for node in &function.values.items()[self.roots.len()..] {
            let root = match node.inst {
                Inst::SlotAddress(slot, _) => Some(Root::Slot(slot)),
                Inst::Address(symbol, _) | Inst::ThreadAddress(symbol) => Some(Root::Symbol(symbol)),
                inst => derived_root(inst, |operand| self.roots[operand]),
            };
            self.roots.push(root);
        }
    }

    pub fn root(&self, address: Value) -> Option<Root> {
        self.roots[address]
    }

    /// A slot that a pass has added since does not.
    pub fn escapes(&self, slot: Slot) -> bool {
        self.escaping_slots.items().get(slot.index()).is_some_and(|&escapes| escapes)
    }

    #[inline]
    pub fn extent(&self, function: &Function, address: Value, offset: i32, size: u32, region: Region) -> Extent {
        let (base, start) = match function[address] {
            Inst::SlotAddress(_, start) | Inst::Address(_, start) => (None, start),
            Inst::ThreadAddress(_) => (None, 0),
            _ => (Some(address), 0),
        };
        Extent {
            root: self.roots[address],
            base,
            offset: i64::from(start) + i64::from(offset),
            size,
            region,
            holds: Holds::Anything,
        }
    }

    #[inline]
    pub fn accessed(&self, function: &Function, access: Access, address: Value, offset: i32) -> Extent {
        let size = access.scalar.bytes();
        let holds = match access.region {
            _ if access.form == Form::Reference => Holds::Reference,
            _ if access.scalar.ty().is_float() => Holds::Number,
            Region::Header if size == function.pointer.bytes() => Holds::Length,
            region if size < function.pointer.bytes() && (size > 1 || is_allocated(region)) => Holds::Number,
            _ => Holds::Anything,
        };
        Extent { holds, ..self.extent(function, address, offset, size, access.region) }
    }

    /// What a load or copy reads.
    pub fn read_by(&self, function: &Function, value: Value) -> Option<Extent> {
        match function[value] {
            Inst::Load(access, address, offset) => Some(self.accessed(function, access, address, offset)),
            Inst::Copy { args: [_, source], size, .. } => Some(self.extent(function, source, 0, size, Region::Any)),
            _ => None,
        }
    }

    #[inline]
    pub fn clobber(&self, function: &Function, facts: &Facts, value: Value) -> Option<Clobber> {
        Some(match function[value] {
            Inst::Load(access, ..) | Inst::Store(access, ..) if access.is_volatile() => {
                Clobber::Call(Writes::EVERYTHING)
            }
            Inst::Store(access, [address, _], offset) => {
                Clobber::Extent(self.accessed(function, access, address, offset))
            }
            Inst::Copy { args: [address, _], size, .. } | Inst::Clear { address, size, .. } => {
                Clobber::Extent(self.extent(function, address, 0, size, Region::Any))
            }
            Inst::Call(..) => {
                Clobber::Call(function.callee(value).map_or(Writes::EVERYTHING, |callee| facts.writes(callee)))
            }
            Inst::Intrinsic(intrinsic, _) if intrinsic.writes_memory() => Clobber::Call(Writes::EVERYTHING),
            _ => return None,
        })
    }

    fn is_reachable_by_pointer(&self, facts: &Facts, root: Root) -> bool {
        match root {
            Root::Slot(slot) => self.escapes(slot),
            Root::Symbol(symbol) => !facts.is_private(symbol),
        }
    }

    #[inline]
    pub fn may_overlap(&self, facts: &Facts, a: &Extent, b: &Extent) -> bool {
        match (a.root, b.root) {
            _ if (a.base, a.root) == (b.base, b.root) => a.offset < b.end() && b.offset < a.end(),
            _ if a.holds != b.holds && a.holds != Holds::Anything && b.holds != Holds::Anything => false,
            (Some(a), Some(b)) => a == b,
            (Some(root), None) => !is_allocated(b.region) && self.is_reachable_by_pointer(facts, root),
            (None, Some(root)) => !is_allocated(a.region) && self.is_reachable_by_pointer(facts, root),
            (None, None) => a.region == b.region || !is_allocated(a.region) || !is_allocated(b.region),
        }
    }

    #[inline]
    pub fn may_change(&self, facts: &Facts, clobber: &Clobber, extent: &Extent) -> bool {
        match (clobber, extent.root) {
            _ if extent.region == Region::Constant => false,
            (Clobber::Extent(written), _) => self.may_overlap(facts, written, extent),
            (Clobber::Call(writes), Some(Root::Slot(slot))) => writes.anywhere() && self.escapes(slot),
            (Clobber::Call(writes), Some(Root::Symbol(symbol))) => {
                writes.names(symbol) || writes.anywhere() && !facts.is_private(symbol)
            }
            (Clobber::Call(writes), None) if is_allocated(extent.region) => {
                writes.anywhere() || writes.within(extent.region)
            }
            (Clobber::Call(writes), None) => writes.is_visible_by_pointer(),
        }
    }
}

#[inline]
fn derived_root(inst: Inst, root_of: impl Fn(Value) -> Option<Root>) -> Option<Root> {
    match inst {
        Inst::Binary(Binary::Add, [left, right]) => root_of(left).xor(root_of(right)),
        Inst::Binary(Binary::Sub, [left, right]) if root_of(right).is_none() => root_of(left),
        _ => None,
    }
}
