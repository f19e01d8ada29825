//! Accesses to memory, made of those that a target has.

use pxx_ir::{Access, Binary, Cond, Form, Inst, Intrinsic, Region, Scalar, Type, Unary, Value, Values};

use super::Lack;
use super::floats::bits_type;
use super::helpers::Helper;
use super::rewriter::Rewriter;

/// A longer copy or clearing is a call.
const MOST_PIECES: usize = 8;

impl Rewriter<'_> {
    pub(super) fn expand_access(&mut self, inst: Inst, ty: Type) -> Value {
        let as_integer = |access: Access| Access { scalar: bits_type(access.scalar.ty()).into(), ..access };
        match inst {
            Inst::Load(access, address, offset) if ty.is_float() => {
                let bits = self.put(Inst::Load(as_integer(access), address, offset), bits_type(ty));
                self.unary(Unary::Bitcast, bits, ty)
            }
            Inst::Store(access, [address, stored], offset) if self.ty(stored).is_float() => {
                let bits = self.unary(Unary::Bitcast, stored, bits_type(self.ty(stored)));
                self.put(Inst::Store(as_integer(access), [address, bits], offset), ty)
            }
            Inst::Load(access, address, offset) => self.load_in_pieces(access, address, offset, ty),
            Inst::Store(access, [address, stored], offset) => {
                let step = self.alignment(address, offset, 1).min(access.scalar.bytes());
                let piece = Access { scalar: Scalar::int(step, false), form: Form::Plain, ..access };
                let stores = (0..access.scalar.bytes() as i32).step_by(step as usize).map(|at| {
                    let part = self.binary_const(Binary::Shr, stored, (at * 8).into());
                    self.put(Inst::Store(piece, [address, part], offset.wrapping_add(at)), ty)
                });
                stores.last().expect("a scalar has a byte")
            }
            Inst::Copy { args: [target, source], size, align } => self.move_block(target, Some(source), size, align),
            Inst::Clear { address, size, align } => self.move_block(address, None, size, align),
            Inst::Intrinsic(intrinsic, list) => {
                let args: Values = self.b.function.list(list).into();
                self.update_alone(intrinsic, &args, ty)
            }
            _ => panic!("{inst:?} is no access to memory"),
        }
    }

    /// The widest access, up to a word, that is allowed at an address.
    fn alignment(&mut self, address: Value, offset: i32, promised: u32) -> u32 {
        let word = self.b.function.pointer.bytes();
        match self.b.function[address] {
            _ if !self.abilities.lacks(Lack::UnalignedIntegers) => word,
            Inst::SlotAddress(slot, start) => {
                let align = &mut self.b.function.slots[slot].align;
                *align = word.max(*align);
                1 << (start.wrapping_add(offset) as u32 | word).trailing_zeros()
            }
            _ => promised.clamp(1, word),
        }
    }

    fn load_in_pieces(&mut self, access: Access, address: Value, offset: i32, ty: Type) -> Value {
        let bytes = access.scalar.bytes();
        let step = self.alignment(address, offset, 1).min(bytes);
        (0..bytes).step_by(step as usize).fold(self.b.zero(ty), |whole, at| {
            let scalar = Scalar::int(step, at + step == bytes && access.scalar.is_signed());
            let piece = Access { scalar, form: Form::Plain, ..access };
            let part = self.put(Inst::Load(piece, address, offset.wrapping_add(at as i32)), ty);
            let placed = self.binary_const(Binary::Shl, part, (at * 8).into());
            self.binary(Binary::Or, whole, placed)
        })
    }

    /// Without a source, clears.
    fn move_block(&mut self, target: Value, source: Option<Value>, size: u32, align: u8) -> Value {
        let [to, from] = [target, source.unwrap_or(target)].map(|address| self.alignment(address, 0, align.into()));
        let piece_at = |at: u32| (at < size).then(|| (at, to.min(from).min(1 << (size - at).ilog2())));
        let pieces = std::iter::successors(piece_at(0), |&(at, bytes)| piece_at(at + bytes));
        if pieces.clone().nth(MOST_PIECES).is_some() {
            let size = self.b.word(size.into());
            return match source {
                Some(source) => self.call(Helper::Copy, &[target, source, size], Type::Void),
                None => self.call(Helper::Clear, &[target, size], Type::Void),
            };
        }
        for (at, bytes) in pieces {
            let scalar = Scalar::int(bytes, false);
            let part = match source {
                Some(source) => self.b.load(scalar, source, at as i32),
                None => self.b.zero(scalar.ty()),
            };
            self.b.store(scalar, target, at as i32, part);
        }
        target
    }

    fn update_alone(&mut self, intrinsic: Intrinsic, args: &[Value], ty: Type) -> Value {
        let access = Access::from(ty).within(Region::Volatile);
        let old = self.put(Inst::Load(access, args[0], 0), ty);
        let new = match intrinsic {
            Intrinsic::AtomicAdd => self.binary(Binary::Add, old, args[1]),
            Intrinsic::AtomicExchange => args[1],
            _ => {
                let is_expected = self.compare(Cond::Eq, old, args[2]);
                self.select(is_expected, args[1], old)
            }
        };
        self.put(Inst::Store(access, [args[0], new], 0), Type::Void);
        old
    }
}
