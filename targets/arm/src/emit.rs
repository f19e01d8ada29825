//! Writes the instructions of each [`Op`] and [`Test`], now that the operands have registers.

use object::elf;
use pxx_codegen::{Reference, Reg};
use pxx_ir::{Intrinsic, Scalar, Symbol};
use pxx_risc::{Address, Operands};

use crate::encode::{Condition, Encoder, Second, name, number};
use crate::forms::{self, Alu, Form};
use crate::op::{Flexible, Op, Setter, Test};
use crate::{PC, SCRATCH};

fn second(flexible: Flexible, operands: &mut Operands) -> Second {
    match flexible {
        Flexible::Immediate(value) => Second::Immediate(value),
        Flexible::Operand => Second::Reg(operands.reg()),
        Flexible::Shifted(shift, count) => Second::Shifted(operands.reg(), shift, count),
        Flexible::ShiftedByOperand(shift) => Second::ShiftedByReg(operands.reg(), shift, operands.reg()),
    }
}

impl Encoder<'_, '_> {
    fn form_of(&mut self, form: &Form, operands: &mut Operands) {
        let regs: [Reg; 4] = std::array::from_fn(|index| if index < form.2.len() { operands.reg() } else { PC });
        self.form(form, &regs);
    }

    fn alu_of(&mut self, alu: Alu, to: Reg, right: Flexible, operands: &mut Operands) {
        let left = if alu.has_left() { operands.reg() } else { to };
        self.alu(alu, to, left, second(right, operands));
    }

    pub fn op(&mut self, op: Op, operands: &mut Operands) {
        match op {
            Op::Form(form) => self.form_of(form, operands),
            Op::Alu(alu, right) => self.alu_of(alu, operands.reg(), right, operands),
            Op::Carrying(alu, [lower, upper]) => {
                let [low, high] = operands.regs();
                self.alu_of(alu.setting_flags(), low, lower, operands);
                self.alu_of(if alu == Alu::ADD { Alu::ADC } else { Alu::SBC }, high, upper, operands);
            }
            Op::MultiplyHigh(form) => {
                let [high, left, right] = operands.regs();
                self.form(form, &[SCRATCH, high, left, right]);
            }
            Op::Extract(lowest, width) => {
                let [to, from] = operands.regs();
                let bits = 0xe7e0_0050 | (width - 1) << 16 | number(to) << 12 | lowest << 7 | number(from);
                self.put(bits, format_args!("ubfx {}, {}, #{lowest}, #{width}", name(to), name(from)));
            }
            Op::WrapQuotient => {
                let [result, quotient, dividend, divisor] = operands.regs();
                self.alu(Alu::CMN, divisor, divisor, Second::Immediate(1));
                if result != quotient {
                    self.alu_if(Condition::NOT_EQUAL, Alu::MOV, result, result, Second::Reg(quotient));
                }
                self.alu_if(Condition::EQUAL, Alu::RSB, result, dividend, Second::Immediate(0));
            }
            Op::Indexed(access, shift) => self.indexed(access, operands.regs(), shift),
            Op::ThreadAddress(symbol) => self.thread_address(operands.reg(), symbol),
            Op::FloatControl => {
                let result = operands.reg();
                self.put(0xeef1_0a10 | number(result) << 12, format_args!("vmrs {}, fpscr", name(result)));
            }
            Op::Atomic(intrinsic) => self.atomic(intrinsic, operands),
        }
    }

    /// Sets the flags, and returns the condition that holds if the test's truth is `when`.
    pub fn test(&mut self, test: Test, operands: &mut Operands, when: bool) -> Condition {
        match test.setter {
            Setter::Alu(alu, right) => self.alu_of(alu, SCRATCH, right, operands),
            Setter::Pair([lower, upper]) => {
                self.alu_of(Alu::CMP, SCRATCH, lower, operands);
                self.alu_of(Alu::SBC.setting_flags(), SCRATCH, upper, operands);
            }
            Setter::Floats(form) => {
                self.form_of(form, operands);
                self.form(&forms::FLOAT_FLAGS, &[]);
            }
        }
        Condition(test.condition.0 ^ u8::from(!when))
    }

    /// The offset can only be relocated as a word, which lies between the instructions.
    fn thread_address(&mut self, to: Reg, symbol: Symbol) {
        let (past, text) = (self.0.label(), self.shown(Reference::Symbol(symbol)));
        self.access(forms::load(Scalar::S32), to, Address::at(PC, 0));
        self.jump(Condition::ALWAYS, past);
        self.0.fixup(elf::R_ARM_TLS_LE32, Reference::Symbol(symbol), 0);
        self.put(0, format_args!(".word {text}(tpoff)"));
        self.0.bind(past);
        self.form(&forms::READ_THREAD_POINTER, &[]);
        self.alu(Alu::ADD, to, to, Second::Reg(SCRATCH));
    }

    fn atomic(&mut self, intrinsic: Intrinsic, operands: &mut Operands) {
        let [old, sum, address, mut new] = operands.regs();
        let (again, done) = (self.0.label(), self.0.label());
        self.form(&forms::FENCE, &[]);
        self.0.bind(again);
        let bits = 0xe190_0f9f | number(address) << 16 | number(old) << 12;
        self.put(bits, format_args!("ldrex {}, [{}]", name(old), name(address)));
        if intrinsic == Intrinsic::AtomicAdd {
            self.alu(Alu::ADD, sum, old, Second::Reg(new));
            new = sum;
        } else if intrinsic == Intrinsic::AtomicCompareExchange {
            self.alu(Alu::CMP, old, old, Second::Reg(operands.reg()));
            self.jump(Condition::NOT_EQUAL, done);
        }
        let bits = 0xe180_0f90 | number(address) << 16 | number(SCRATCH) << 12 | number(new);
        self.put(bits, format_args!("strex ip, {}, [{}]", name(new), name(address)));
        self.alu(Alu::CMP, SCRATCH, SCRATCH, Second::Immediate(0));
        self.jump(Condition::NOT_EQUAL, again);
        self.0.bind(done);
        self.form(&forms::FENCE, &[]);
    }
}
