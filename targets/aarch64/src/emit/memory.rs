//! Addresses, loads, stores, and runs of bytes.

use pxx_codegen::Reg;

use super::Emitter;
use crate::encode::{Address, Transfer};
use crate::instructions::{self, Alu, Cc};
use crate::op::{Anchor, Memory};
use crate::registers::{SCRATCH, SP, VECTOR_SCRATCH, View};

/// A longer block is moved by a loop.
const LONGEST_UNROLLED: u32 = 128;
const CARRIER: Reg = VECTOR_SCRATCH[0];

impl Emitter<'_, '_> {
    /// A base and an offset, of any size, for an address with no index.
    #[inline]
    pub(super) fn locate(&mut self, memory: Memory) -> (Reg, i64) {
        let (base, offset) = match memory.anchor {
            Anchor::Operand | Anchor::Indexed(..) => (self.next(), 0),
            Anchor::Slot(slot) => self.in_frame(self.frame.slot_offset(slot)),
            Anchor::Incoming => self.incoming(),
            Anchor::Outgoing => (SP, 0),
            Anchor::Allocated => (SP, self.frame.outgoing_bytes.into()),
        };
        (base, offset + i64::from(memory.displacement))
    }

    pub(super) fn access(&mut self, transfer: Transfer, reg: Reg, memory: Memory) {
        let (base, offset) = self.locate(memory);
        if let Anchor::Indexed(extension, is_scaled) = memory.anchor {
            let index = self.next();
            return self.out.transfer(transfer, reg, Address::Indexed { base, index, extension, is_scaled });
        }
        self.transfer_at(transfer, reg, (base, offset));
    }

    pub(super) fn transfer_at(&mut self, transfer: Transfer, reg: Reg, (base, offset): (Reg, i64)) {
        let address = match i32::try_from(offset) {
            Ok(offset) if transfer.reaches(offset) => Address::Offset(base, offset),
            _ => {
                self.out.add(SCRATCH[0], base, offset, SCRATCH[0]);
                Address::Offset(SCRATCH[0], 0)
            }
        };
        self.out.transfer(transfer, reg, address);
    }

    /// A base and an offset from which every piece of a short block is in reach. A long one starts at `spare`.
    fn reach_block(&mut self, memory: Memory, bytes: u32, spare: Reg) -> (Reg, i32) {
        let (base, start) = self.locate(memory);
        let end = start + i64::from(bytes);
        if bytes <= LONGEST_UNROLLED && (start >= -256 && end <= 256 || start >= 0 && start % 16 == 0 && end <= 4096) {
            return (base, start as i32);
        }
        self.out.add(spare, base, start, spare);
        (spare, 0)
    }

    /// Without a source, stores what the carrier holds.
    fn move_piece(&mut self, bytes: u8, target: Address, source: Option<Address>) {
        if let Some(source) = source {
            self.out.transfer(Transfer::whole(true, CARRIER, bytes), CARRIER, source);
        }
        self.out.transfer(Transfer::whole(false, CARRIER, bytes), CARRIER, target);
    }

    /// Moves pieces between the first two scratch registers, as long as the third counts that many bytes.
    fn move_while_counted(&mut self, bytes: u8, has_source: bool) {
        let ([target, source, count], again, test) = (SCRATCH, self.out.0.label(), self.out.0.label());
        let counting = |alu: Alu| alu.immediate(View::X, bytes.into()).expect("a piece is short");
        self.out.jump(test);
        self.out.0.bind(again);
        self.move_piece(bytes, Address::Advancing(target), has_source.then_some(Address::Advancing(source)));
        self.out.0.bind(test);
        self.out.compute(counting(Alu::SUBS), &[count, count]);
        self.out.jump_if(Cc::CARRY, again);
    }

    /// Without a source, clears.
    pub(super) fn move_block(&mut self, target: Memory, source: Option<Memory>, mut bytes: u32) {
        let target = self.reach_block(target, bytes, SCRATCH[0]);
        let source = source.map(|source| self.reach_block(source, bytes, SCRATCH[1]));
        if source.is_none() {
            self.out.compute(instructions::clear_vector(), &[CARRIER]);
        }
        if bytes > LONGEST_UNROLLED {
            self.out.constant(SCRATCH[2], bytes.into());
            self.move_while_counted(16, source.is_some());
            bytes %= 16;
        }
        let mut done = 0;
        while let Some(scale) = (bytes - done).min(16).checked_ilog2() {
            let at = |(base, start): (Reg, i32)| Address::Offset(base, start + done as i32);
            self.move_piece(1 << scale, at(target), source.map(at));
            done += 1 << scale;
        }
    }

    /// For a count that is not a constant.
    pub(super) fn move_run(&mut self, has_source: bool) {
        for to in [SCRATCH[0], if has_source { SCRATCH[1] } else { CARRIER }, SCRATCH[2]] {
            let from = self.next();
            self.out.copy(to, from);
        }
        self.move_while_counted(16, has_source);
        self.out.add(SCRATCH[2], SCRATCH[2], 16, SCRATCH[2]);
        self.move_while_counted(1, has_source);
    }
}
