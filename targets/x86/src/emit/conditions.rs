//! Sets the flags, and acts on them.

use pxx_codegen::Label;

use super::{Emitter, Input};
use crate::encode::{Immediate, Rm, Size};
use crate::op::{Flags, Op, Test};
use crate::opcodes::{self, Alu, Cc};

impl Emitter<'_, '_> {
    fn set_flags(&mut self, flags: Flags) {
        match flags {
            Flags::Compare(size, left, right) => match (self.rm(left), self.input(right)) {
                (Rm::Reg(reg), Input::Immediate(0)) => self.out.store(&opcodes::TEST, size, reg, reg),
                (left, right) => self.apply(Alu::CMP, size, left, right),
            },
            Flags::Test(size, left, right) => match (self.rm(left), self.input(right)) {
                (left, Input::Immediate(mask)) => {
                    let size =
                        if (0..256).contains(&mask) && !self.out.lacks_low_byte(left) { Size::Byte } else { size };
                    self.out.immediate(&opcodes::TEST_IMMEDIATE, size, left, Immediate::full(mask, size));
                }
                (left, Input::Rm(Rm::Reg(right))) => self.out.store(&opcodes::TEST, size, left, right),
                (_, Input::Rm(Rm::Memory(_))) => panic!("selection asked for a register"),
            },
            Flags::Bit(size) => {
                let (bits, number) = (self.next_reg(), self.next_reg());
                self.out.store(&opcodes::BT, size, bits, number);
            }
            Flags::Float(size, right) => {
                let (left, right) = (self.next_reg(), self.rm(right));
                self.out.load(size.pick(&opcodes::FLOAT_COMPARE), size, left, right);
            }
            Flags::X87 => {
                self.out.plain(&opcodes::FCOMIP);
                self.out.plain(&opcodes::FPOP);
            }
            Flags::Add(size) | Flags::SignedMultiply(size) => {
                let (result, right) = (self.overwritten(size), self.next_rm());
                let opcode = if let Flags::Add(_) = flags { Alu::ADD.to_reg() } else { opcodes::IMUL };
                self.out.load(&opcode, size, result, right);
            }
            Flags::UnsignedMultiply(size) => {
                self.operands.next();
                let right = self.next_rm();
                self.out.unary(&opcodes::MUL, size, right);
            }
        }
    }

    pub fn branch(&mut self, op: &Op, when: bool, to: Label) {
        let Op::Branch(test) = *op else { panic!("a branch was selected as {op:?}") };
        self.set_flags(test.flags);
        let cc = if when { test.cc } else { test.cc.negated() };
        let skip = (test.minds_parity && cc == Cc::EQUAL).then(|| self.out.0.label());
        if test.minds_parity {
            self.out.jump_if(Cc::PARITY, skip.unwrap_or(to));
        }
        self.out.jump_if(cc, to);
        skip.into_iter().for_each(|skip| self.out.0.bind(skip));
    }

    pub(super) fn set(&mut self, test: Test) {
        self.set_flags(test.flags);
        let (parity, result) = (test.minds_parity.then(|| self.next_reg()), self.next_reg());
        self.out.with_low_byte(result, result.into(), |out, _, result| {
            out.unary(&test.cc.set(), Size::Byte, result);
            if let Some(parity) = parity {
                let (cc, alu) =
                    if test.cc == Cc::EQUAL { (Cc::PARITY.negated(), Alu::AND) } else { (Cc::PARITY, Alu::OR) };
                out.unary(&cc.set(), Size::Byte, parity);
                out.store(&alu.to_rm(), Size::Byte, result, parity);
            }
            out.load_sized(&opcodes::MOVZX8, Size::Dword, result, result.into(), Size::Byte);
        });
    }

    pub(super) fn select(&mut self, size: Size, test: Test) {
        let (result, otherwise, then) = (self.next_reg(), self.next_rm(), self.next_rm());
        self.set_flags(test.flags);
        let cc = if matches!(then, Rm::Reg(reg) if reg == result) { test.cc.negated() } else { test.cc };
        let other = self.arrange(result, otherwise, then, size);
        self.out.load(&cc.conditional_move(), size, result, other);
    }
}
