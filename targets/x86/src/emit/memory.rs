//! Addresses, loads, stores, and operations on short runs of bytes.

use pxx_codegen::{Reference, Reg};
use pxx_ir::{Scalar, Symbol};

use super::{Emitter, Input};
use crate::encode::{Address, Immediate, Origin, Rm, Size};
use crate::op::{Anchor, Memory, Source};
use crate::opcodes::{self, Shift};
use crate::registers::{RSP, is_xmm};
use crate::vex::Form;

/// A small record in the frame was probably just written field by field, and a load across two such stores stalls.
const LARGEST_COPIED_BY_WORDS: u32 = 32;

/// Cuts a run of bytes into the fewest pieces that do not overlap: each with its offset and size.
fn pieces(bytes: u32, largest: u32) -> impl Iterator<Item = (u32, Size)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let piece = 1 << (bytes - offset).min(largest).checked_ilog2()?;
        offset += piece;
        Some((offset - piece, Size::of_bytes(piece)))
    })
}

impl Emitter<'_, '_> {
    #[inline]
    pub(super) fn address(&mut self, memory: Memory) -> Address {
        let mut address = match memory.anchor {
            Anchor::Nothing => Address::default(),
            Anchor::Slot(slot) => self.in_frame(self.frame.slot_offset(slot)),
            Anchor::Incoming => self.incoming(),
            Anchor::Outgoing => Address::at(RSP, 0),
            Anchor::Allocated => Address::at(RSP, self.frame.outgoing_bytes as i32),
            Anchor::Symbol(symbol) => Address::of(Reference::Symbol(symbol), 0),
            Anchor::Thread(symbol) => Address { origin: Origin::Thread(Some(symbol)), ..Address::default() },
        };
        if memory.has_base {
            address.base = Some(self.next_reg());
        }
        address.index = memory.index.map(|scale| (self.next_reg(), scale));
        address.plus(memory.displacement as u32)
    }

    pub(super) fn load(&mut self, scalar: Scalar, size: Size, source: Source) {
        let (result, source, source_size) = (self.next_reg(), self.rm(source), Size::of_bytes(scalar.bytes()));
        if source_size == Size::Byte && self.out.lacks_low_byte(source) {
            self.copy_to(result, source, size);
            for shift in [Shift::SHL, if scalar.is_signed() { Shift::SAR } else { Shift::SHR }] {
                self.out.immediate(&shift.by_immediate(), size, result, Immediate(24, 1));
            }
            return;
        }
        let (opcode, size) = match scalar {
            Scalar::U8 => (&opcodes::MOVZX8, Size::Dword),
            Scalar::U16 => (&opcodes::MOVZX16, Size::Dword),
            Scalar::S8 => (&opcodes::MOVSX8, size),
            Scalar::S16 => (&opcodes::MOVSX16, size),
            Scalar::S32 if size == Size::Qword => (&opcodes::MOVSXD, size),
            Scalar::F32 | Scalar::F64 => (size.pick(&opcodes::FLOAT_LOAD), size),
            Scalar::V128 => (&opcodes::MOVUPS_LOAD, size),
            Scalar::V256 => return self.copy_to(result, source, size),
            _ => (&opcodes::MOV_LOAD, source_size),
        };
        self.out.load_sized(opcode, size, result, source, source_size);
    }

    pub(super) fn store(&mut self, size: Size, memory: Memory, source: Source) {
        match (self.address(memory), self.input(source)) {
            (to, Input::Immediate(value)) => {
                self.out.immediate(&opcodes::MOV_IMMEDIATE, size, to, Immediate::full(value, size))
            }
            (to, Input::Rm(Rm::Reg(reg))) => self.store_register(size, to, reg),
            (_, Input::Rm(Rm::Memory(_))) => panic!("selection asked for a register"),
        }
    }

    pub(super) fn thread_address(&mut self, symbol: Symbol) {
        let result = self.next_reg();
        let own_address = Address { origin: Origin::Thread(None), ..Address::default() };
        self.out.load(&opcodes::MOV_LOAD, self.out.word(), result, own_address);
        let offset = Address { origin: Origin::ThreadOffset(symbol), ..Address::at(result, 0) };
        self.out.load(&opcodes::LEA, self.out.word(), result, offset);
    }

    pub(super) fn copy(&mut self, target: Memory, source: Memory, bytes: u32) {
        let is_fresh = matches!(source.anchor, Anchor::Slot(_)) && bytes <= LARGEST_COPIED_BY_WORDS;
        let (target, source) = (self.address(target), self.address(source));
        let temporary = (!bytes.is_multiple_of(4)).then(|| self.next_reg());
        for (offset, size) in pieces(bytes, if is_fresh { 8 } else { 16 }) {
            let carrier = temporary.filter(|_| size.bytes() <= self.out.word().bytes()).unwrap_or(self.scratch());
            self.copy_to(carrier, source.plus(offset).into(), size);
            self.store_register(size, target.plus(offset), carrier);
        }
    }

    pub(super) fn clear(&mut self, target: Memory, bytes: u32) {
        let target = self.address(target);
        let word = self.out.word().bytes();
        if bytes >= 2 * word {
            self.out.zero(self.scratch());
        }
        for (offset, size) in pieces(bytes, 16) {
            if size.bytes() > word {
                self.store_register(size, target.plus(offset), self.scratch());
            } else {
                self.out.immediate(&opcodes::MOV_IMMEDIATE, size, target.plus(offset), Immediate::full(0, size));
            }
        }
    }

    /// Repeats the low bytes of `value` all through `result`.
    pub(super) fn splat(&mut self, lane: Size, result: Reg, value: Reg) {
        if is_xmm(value) {
            self.copy_to(result, value.into(), Size::Vector);
        } else {
            let size = if lane == Size::Qword { lane } else { Size::Dword };
            self.out.load(size.pick(&opcodes::BITS_TO_XMM), size, result, value);
        }
        if lane == Size::Byte {
            self.out.load(&opcodes::PUNPCKLBW, Size::Vector, result, result);
        }
        if matches!(lane, Size::Byte | Size::Word) {
            self.out.load(&opcodes::PUNPCKLWD, Size::Vector, result, result);
        }
        let order = if lane == Size::Qword { 0x44 } else { 0 };
        self.out.load_with(&opcodes::PSHUFD, Size::Vector, result, result.into(), Immediate(order, 1));
    }

    pub(super) fn wide_splat(&mut self, lane: Size) {
        let (result, mut value) = (self.next_reg(), self.next_reg());
        if !is_xmm(value) {
            let size = if lane == Size::Qword { lane } else { Size::Dword };
            self.out.vex(size.pick(&opcodes::BITS_TO_XMM), Form::Load(result, Size::Vector, value.into(), size));
            value = result;
        }
        self.out.vex(&opcodes::PBROADCAST[lane as usize], Form::Load(result, Size::Wide, value.into(), Size::Vector));
    }

    pub(super) fn fill16(&mut self, target: Memory) {
        let (pattern, target) = (self.next_reg(), self.address(target));
        self.splat(Size::Qword, self.scratch(), pattern);
        self.store_register(Size::Vector, target, self.scratch());
    }

    pub(super) fn match16(&mut self, memory: Memory) {
        let (result, vector, address, byte) = (self.next_reg(), self.next_reg(), self.address(memory), self.next_reg());
        self.splat(Size::Byte, self.scratch(), byte);
        self.compare_with_scratch(result, vector, address);
    }

    pub(super) fn equal16(&mut self, left: Memory, right: Memory) {
        let (result, vector, left, right) = (self.next_reg(), self.next_reg(), self.address(left), self.address(right));
        self.out.load(&opcodes::MOVUPS_LOAD, Size::Vector, self.scratch(), right);
        self.compare_with_scratch(result, vector, left);
    }

    fn compare_with_scratch(&mut self, result: Reg, vector: Reg, address: Address) {
        self.out.load(&opcodes::MOVUPS_LOAD, Size::Vector, vector, address);
        self.out.load(&opcodes::PCMPEQ[0], Size::Vector, vector, self.scratch());
        self.out.load(&opcodes::PMOVMSKB, Size::Dword, result, vector);
    }
}
