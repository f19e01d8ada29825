//! Forwards what was stored or loaded to later loads.
//!
//! A block starts with what all its predecessors know. Nothing is carried into a loop, where only hoisting can tell
//! whether another thread is being waited for.

use std::ops::Range;

use pxx_base::Arena;
use pxx_ir::{Binary, Block, Inst, Scalar, Type, Unary, Value};

use super::Simplifier;
use crate::alias::{Clobber, Extent};
use crate::facts::Contents;

const DEEPEST_TERM: u32 = 4;
const MOST_REMEMBERED: usize = 24;

#[derive(Clone, Copy)]
struct Fact {
    extent: Extent,
    /// Its low bytes are what the memory holds. A zero stands for any number of bytes.
    value: Value,
    /// It is exactly what a load of this scalar yields.
    loaded_as: Option<Scalar>,
}

#[derive(Default)]
pub struct Memory {
    current: Vec<Fact>,
    saved: Vec<Fact>,
    at_exit: Arena<Block, Range<usize>>,
}

impl Memory {
    pub fn reset(&mut self, blocks: usize) {
        self.saved.clear();
        self.at_exit.reset(blocks, 0..0);
    }

    pub fn leave(&mut self, block: Block) {
        self.at_exit[block] = self.saved.len()..self.saved.len() + self.current.len();
        self.saved.append(&mut self.current);
    }

    fn remember(&mut self, fact: Fact) {
        if self.current.len() == MOST_REMEMBERED {
            self.current.remove(0);
        }
        self.current.push(fact);
    }
}

impl Simplifier<'_> {
    pub(super) fn recall_memory(&mut self, is_plain: bool) {
        let Memory { current, saved, at_exit } = &mut self.tables.memory;
        let preds = self.cfg.preds(self.block).iter().filter(|&&pred| is_plain && self.tables.is_reached[pred]);
        for (index, facts) in preds.map(|&pred| &saved[at_exit[pred].clone()]).enumerate() {
            if index == 0 {
                current.extend_from_slice(facts);
            } else {
                let agree =
                    |a: &Fact, b: &Fact| a.value == b.value && a.loaded_as == b.loaded_as && a.extent == b.extent;
                current.retain(|fact| facts.iter().any(|other| agree(fact, other)));
            }
        }
    }

    /// The constant that an address has among its terms.
    fn constant_term(&self, address: Value, depth: u32) -> i64 {
        let Inst::Binary(op, [left, right]) = self.def(address) else { return 0 };
        let term = |operand| if depth > 0 { self.constant_term(operand, depth - 1) } else { 0 };
        match (op, self.constant(right)) {
            (Binary::Add, Some(addend)) => term(left).wrapping_add(addend),
            (Binary::Add, None) => term(left).wrapping_add(term(right)),
            (Binary::Sub, None) => term(left),
            (Binary::Mul | Binary::Shl, Some(factor)) => op.evaluate(self.ty(address), term(left), factor).unwrap_or(0),
            _ => 0,
        }
    }

    /// The address less its `constant_term`.
    fn other_terms(&mut self, address: Value, depth: u32) -> Value {
        let (Inst::Binary(op, [left, right]), true) = (self.def(address), self.constant_term(address, depth) != 0)
        else {
            return address;
        };
        let mut rest = |operand| if depth > 0 { self.other_terms(operand, depth - 1) } else { operand };
        let (left, others) = (rest(left), if op == Binary::Add { rest(right) } else { right });
        if op == Binary::Add && self.constant(right).is_some() { left } else { self.binary(op, left, others) }
    }

    /// Moves the constants in an address into the offset, so that neighbouring elements share the rest.
    fn fold_offset(&mut self, value: Value) {
        let (Inst::Load(_, address, offset) | Inst::Store(_, [address, _], offset)) = self.def(value) else { return };
        let sum = self.constant_term(address, DEEPEST_TERM).wrapping_add(offset.into());
        if sum != offset.into() && sum.unsigned_abs() < 1 << 28 {
            let base = self.other_terms(address, DEEPEST_TERM);
            if let Inst::Load(_, address, offset) | Inst::Store(_, [address, _], offset) = &mut self.function[value] {
                (*address, *offset) = (base, sum as i32);
            }
        }
    }

    pub(super) fn visit_load(&mut self, load: Value) -> Value {
        self.fold_offset(load);
        let (Inst::Load(access, address, offset), ty) = (self.def(load), self.ty(load)) else { return load };
        if access.is_volatile() {
            self.visit_write(load);
            return load;
        }
        match self.facts.contents(self.data, self.function.pointer.bytes(), self.def(address), offset, access.scalar) {
            Some(Contents::Bits(bits)) => return self.int(ty, bits),
            Some(Contents::Address(symbol, offset)) => return self.function.intern(Inst::Address(symbol, offset), ty),
            None => {}
        }
        self.tables.aliases.catch_up(self.function);
        let extent = self.tables.aliases.accessed(self.function, access, address, offset);
        let is_zeros = |fact: &Fact| self.constant(fact.value) == Some(0) && fact.extent.covers(&extent);
        if extent.size <= 8 && self.tables.memory.current.iter().any(is_zeros) {
            return self.int(ty, 0);
        }
        let known = self
            .tables
            .memory
            .current
            .iter()
            .rfind(|fact| fact.extent.is_same(&extent) && (extent.size <= 8 || self.ty(fact.value) == ty))
            .copied();
        if let Some(value) = known.and_then(|fact| self.as_loaded(fact, access.scalar, ty)) {
            return value;
        }
        self.place(load);
        self.tables.memory.remember(Fact { extent, value: load, loaded_as: Some(access.scalar) });
        load
    }

    fn as_loaded(&mut self, fact: Fact, scalar: Scalar, ty: Type) -> Option<Value> {
        let (value, held) = (fact.value, self.ty(fact.value));
        if held == ty && (fact.loaded_as == Some(scalar) || scalar.bytes() == ty.bytes()) {
            return Some(value);
        }
        if held.is_float() || ty.is_float() {
            return (held.bytes() == ty.bytes() && ty.bytes() == scalar.bytes())
                .then(|| self.unary(Unary::Bitcast, value, ty));
        }
        let low = self.truncate(value);
        let extended = match scalar {
            Scalar::S8 => self.unary(Unary::Extend8, low, Type::I32),
            Scalar::S16 => self.unary(Unary::Extend16, low, Type::I32),
            _ => self.binary_const(Binary::And, low, scalar.extend(-1)),
        };
        Some(self.resize(extended, ty, scalar.is_signed()))
    }

    /// For any instruction that may write to memory.
    pub(super) fn visit_write(&mut self, value: Value) {
        match self.def(value) {
            Inst::Store(..) => self.fold_offset(value),
            Inst::Copy { args: [target, source], .. } if target == source => return,
            _ => {}
        }
        if let Inst::Store(access, [address, stored], offset) = self.def(value) {
            let stored = self.without_unstored_bits(stored, access.scalar);
            self.function[value] = Inst::Store(access, [address, stored], offset);
        }
        self.place(value);
        self.tables.aliases.catch_up(self.function);
        let (aliases, memory) = (&self.tables.aliases, &mut self.tables.memory);
        let Some(clobber) = aliases.clobber(self.function, self.facts, value) else { return };
        memory.current.retain(|fact| !aliases.may_change(self.facts, &clobber, &fact.extent));
        let (value, extent) = match (self.function[value], clobber) {
            (Inst::Store(_, [_, stored], _), Clobber::Extent(extent)) => (stored, extent),
            (Inst::Clear { .. }, Clobber::Extent(extent)) => (self.function.zero(Type::I64), extent),
            _ => return,
        };
        memory.remember(Fact { extent, value, loaded_as: None });
    }

    fn without_unstored_bits(&mut self, stored: Value, scalar: Scalar) -> Value {
        if !scalar.ty().is_int() || scalar == Scalar::I64 {
            return stored;
        }
        let (stored, mask) = (self.truncate(stored), (1i64 << (scalar.bytes() * 8)) - 1);
        match self.def(stored) {
            Inst::Unary(Unary::Extend8, inner) if scalar.bytes() == 1 => inner,
            Inst::Unary(Unary::Extend16, inner) if scalar.bytes() <= 2 => inner,
            _ => self
                .with_constant(Binary::And, stored)
                .filter(|masked| masked.1 & mask == mask)
                .map_or(stored, |masked| masked.0),
        }
    }
}
