//! The encodings, each in its short form where there is one.

use std::fmt::Arguments;

use object::elf::{self, RelocationType};
use pxx_codegen::{Assembler, Reference, Reg};
use pxx_ir::{Binary, Cond, Scalar, Symbol};
use pxx_risc::{Address, Input};

use crate::jumps;
use crate::registers::{RA, SCRATCH, SP, TABLE_SCRATCH, TP, ZERO, name, number, short_number};

const LOAD: u32 = 0x03;
const WITH_IMMEDIATE: u32 = 0x13;
pub const AUIPC: u32 = 0x17;
const STORE: u32 = 0x23;
const WITH_REGISTER: u32 = 0x33;
const LUI: u32 = 0x37;
pub const JALR: u32 = 0x67;

pub struct Atomic(&'static str, u32);

pub const ATOMIC_ADD: Atomic = Atomic("amoadd.w.aqrl", 0x0600_202f);
pub const ATOMIC_EXCHANGE: Atomic = Atomic("amoswap.w.aqrl", 0x0e00_202f);
const STORE_CONDITIONAL: Atomic = Atomic("sc.w.rl", 0x1a00_202f);
const LOAD_RESERVED: u32 = 0x1600_202f;

#[inline]
pub fn fits(value: i32, bits: u32) -> bool {
    matches!(value >> (bits - 1), -1 | 0)
}

/// The part for `lui`, and the signed twelve bits that are added to it.
#[inline]
pub fn split(value: i32) -> (i32, i32) {
    let lower = value << 20 >> 20;
    (value.wrapping_sub(lower), lower)
}

/// Puts the listed bits of a value at `top` and below.
#[inline]
pub fn scatter(value: i32, top: u32, bits: &[u32]) -> u32 {
    bits.iter().zip(0..).map(|(bit, step)| (value as u32 >> bit & 1) << (top - step)).sum()
}

/// The six signed bits of most short instructions.
fn short_immediate(value: i32) -> u32 {
    scatter(value, 12, &[5]) | (value as u32 & 31) << 2
}

/// The mnemonic, and the bits that choose the operation.
fn operation(op: Binary) -> (&'static str, u32) {
    let (mnemonic, group, function) = match op {
        Binary::Add => ("add", 0, 0),
        Binary::Sub => ("sub", 32, 0),
        Binary::Shl => ("sll", 0, 1),
        Binary::Xor => ("xor", 0, 4),
        Binary::Shr => ("srl", 0, 5),
        Binary::Sar => ("sra", 32, 5),
        Binary::Or => ("or", 0, 6),
        Binary::And => ("and", 0, 7),
        Binary::Mul => ("mul", 1, 0),
        Binary::MulHigh => ("mulh", 1, 1),
        Binary::UMulHigh => ("mulhu", 1, 3),
        Binary::Div => ("div", 1, 4),
        Binary::UDiv => ("divu", 1, 5),
        Binary::Rem => ("rem", 1, 6),
        Binary::URem => ("remu", 1, 7),
        Binary::Rol | Binary::Ror => panic!("rotations were expanded"),
    };
    (mnemonic, group << 25 | function << 12)
}

fn load_form(scalar: Scalar, to: Reg, base: Reg) -> (&'static str, u32) {
    let (mnemonic, function) = match scalar {
        Scalar::S8 => ("lb", 0),
        Scalar::S16 => ("lh", 1),
        Scalar::U8 => ("lbu", 4),
        Scalar::U16 => ("lhu", 5),
        _ => ("lw", 2),
    };
    (mnemonic, LOAD | function << 12 | number(to) << 7 | number(base) << 15)
}

fn store_form(scalar: Scalar, from: Reg, base: Reg) -> (&'static str, u32) {
    let function = scalar.bytes().ilog2();
    (["sb", "sh", "sw"][function as usize], STORE | function << 12 | number(base) << 15 | number(from) << 20)
}

pub struct Encoder<'a, 's>(pub &'a mut Assembler<'s>);

impl Encoder<'_, '_> {
    #[inline]
    pub fn word(&mut self, bits: u32, text: Arguments) {
        self.0.bytes.extend(bits.to_le_bytes());
        self.0.list(text);
    }

    #[inline]
    pub fn half(&mut self, bits: u32, text: Arguments) {
        self.0.bytes.extend((bits as u16).to_le_bytes());
        self.0.list(text);
    }

    /// Has the linker complete the next instruction, and returns what the listing shows for that.
    fn fixup(&mut self, kind: RelocationType, part: &str, target: Reference, offset: i32) -> String {
        self.0.fixup(kind, target, offset.into());
        if self.0.is_listing() { format!("%{part}({}{offset:+})", self.0.name(target)) } else { String::new() }
    }

    fn long(&mut self, (mnemonic, bits): (&str, u32), suffix: &str, to: Reg, left: Reg, right: Input) {
        let (bits, d, l) = (bits | number(to) << 7 | number(left) << 15, name(to), name(left));
        match right {
            Input::Reg(right) => self.word(
                WITH_REGISTER | bits | number(right) << 20,
                format_args!("{mnemonic}{suffix} {d}, {l}, {}", name(right)),
            ),
            Input::Immediate(value) => self.word(
                WITH_IMMEDIATE | bits | (value as u32) << 20,
                format_args!("{mnemonic}i{suffix} {d}, {l}, {value}"),
            ),
        }
    }

    fn short_with_register(&mut self, op: Binary, to: Reg, right: Reg) -> Option<()> {
        let bits = match op {
            Binary::Add if right != ZERO => 0x9002 | number(to) << 7 | number(right) << 2,
            _ => {
                let function = [Binary::Sub, Binary::Xor, Binary::Or, Binary::And].iter().position(|&it| it == op)?;
                0x8c01 | short_number(to)? << 7 | (function as u32) << 5 | short_number(right)? << 2
            }
        };
        self.half(bits, format_args!("c.{} {}, {}", operation(op).0, name(to), name(right)));
        Some(())
    }

    fn short_with_immediate(&mut self, op: Binary, to: Reg, value: i32) -> Option<()> {
        let bits = match op {
            _ if value == 0 || !fits(value, 6) => return None,
            Binary::Add => 0x0001 | number(to) << 7,
            Binary::Shl => 0x0002 | number(to) << 7,
            Binary::Shr => 0x8001 | short_number(to)? << 7,
            Binary::Sar => 0x8401 | short_number(to)? << 7,
            Binary::And => 0x8801 | short_number(to)? << 7,
            _ => return None,
        };
        self.half(bits | short_immediate(value), format_args!("c.{}i {}, {value}", operation(op).0, name(to)));
        Some(())
    }

    pub fn binary(&mut self, op: Binary, to: Reg, left: Reg, right: Input) {
        let short = match right {
            Input::Reg(right) if to == left => self.short_with_register(op, to, right),
            Input::Reg(right) if to == right && op.commutes() => self.short_with_register(op, to, left),
            Input::Immediate(value) if to == left => self.short_with_immediate(op, to, value),
            _ => None,
        };
        if short.is_none() {
            self.long(operation(op), "", to, left, right);
        }
    }

    pub fn less(&mut self, cond: Cond, to: Reg, left: Reg, right: Input) {
        let (function, suffix) = if cond == Cond::ULt { (3, "u") } else { (2, "") };
        self.long(("slt", function << 12), suffix, to, left, right);
    }

    pub fn add_constant(&mut self, to: Reg, from: Reg, amount: i32) {
        match (short_number(to), amount) {
            (_, 0) => self
                .half(0x8002 | number(to) << 7 | number(from) << 2, format_args!("c.mv {}, {}", name(to), name(from))),
            (_, -512..512) if to == SP && from == SP && amount % 16 == 0 => {
                let bits = 0x6101 | scatter(amount, 12, &[9]) | scatter(amount, 6, &[4, 6, 8, 7, 5]);
                self.half(bits, format_args!("c.addi16sp sp, {amount}"));
            }
            (Some(short), 0..1024) if from == SP && amount % 4 == 0 => {
                let bits = scatter(amount, 12, &[5, 4, 9, 8, 7, 6, 2, 3]) | short << 2;
                self.half(bits, format_args!("c.addi4spn {}, sp, {amount}", name(to)));
            }
            _ if fits(amount, 12) => self.binary(Binary::Add, to, from, Input::Immediate(amount)),
            _ => {
                self.constant(SCRATCH, amount);
                self.binary(Binary::Add, to, from, Input::Reg(SCRATCH));
            }
        }
    }

    pub fn constant(&mut self, to: Reg, value: i32) {
        let ((upper, lower), target) = (split(value), number(to) << 7);
        if fits(value, 6) {
            return self.half(0x4001 | target | short_immediate(value), format_args!("c.li {}, {value}", name(to)));
        }
        let shown = upper as u32 >> 12;
        if fits(upper, 18) && upper != 0 {
            self.half(0x6001 | target | short_immediate(upper >> 12), format_args!("c.lui {}, {shown:#x}", name(to)));
        } else if upper != 0 {
            self.word(LUI | target | upper as u32, format_args!("lui {}, {shown:#x}", name(to)));
        }
        if lower != 0 {
            self.binary(Binary::Add, to, if upper == 0 { ZERO } else { to }, Input::Immediate(lower));
        }
    }

    /// The same address, with an offset that fits an instruction.
    fn reach(&mut self, address: Address) -> Address {
        let (upper, lower) = split(address.offset);
        if upper == 0 {
            return address;
        }
        self.add_constant(SCRATCH, address.base, upper);
        Address::at(SCRATCH, lower)
    }

    /// The bits of `c.lw` or `c.sw` that they have in common.
    fn short_access(scalar: Scalar, reg: Reg, Address { base, offset }: Address) -> Option<u32> {
        let regs = short_number(base)? << 7 | short_number(reg)? << 2;
        (scalar.bytes() == 4 && offset & !0x7c == 0)
            .then(|| regs | scatter(offset, 12, &[5, 4, 3]) | scatter(offset, 6, &[2, 6]))
    }

    pub fn load(&mut self, scalar: Scalar, to: Reg, from: Address) {
        let from @ Address { base, offset } = self.reach(from);
        let operands = format_args!("{}, {offset}({})", name(to), name(base));
        if scalar.bytes() == 4 && base == SP && offset & !0xfc == 0 {
            let bits = 0x4002 | number(to) << 7 | scatter(offset, 12, &[5]) | scatter(offset, 6, &[4, 3, 2, 7, 6]);
            self.half(bits, format_args!("c.lwsp {operands}"));
        } else if let Some(bits) = Self::short_access(scalar, to, from) {
            self.half(0x4000 | bits, format_args!("c.lw {operands}"));
        } else {
            let (mnemonic, bits) = load_form(scalar, to, base);
            self.word(bits | (offset as u32) << 20, format_args!("{mnemonic} {operands}"));
        }
    }

    pub fn store(&mut self, scalar: Scalar, from: Reg, to: Address) {
        let to @ Address { base, offset } = self.reach(to);
        let operands = format_args!("{}, {offset}({})", name(from), name(base));
        if scalar.bytes() == 4 && base == SP && offset & !0xfc == 0 {
            let bits = 0xc002 | number(from) << 2 | scatter(offset, 12, &[5, 4, 3, 2, 7, 6]);
            self.half(bits, format_args!("c.swsp {operands}"));
        } else if let Some(bits) = Self::short_access(scalar, from, to) {
            self.half(0xc000 | bits, format_args!("c.sw {operands}"));
        } else {
            let (mnemonic, bits) = store_form(scalar, from, base);
            let bits = bits | (offset as u32 & 31) << 7 | (offset as u32 >> 5) << 25;
            self.word(bits, format_args!("{mnemonic} {operands}"));
        }
    }

    fn upper_part(&mut self, to: Reg, target: Reference, offset: i32) {
        let upper = self.fixup(elf::R_RISCV_HI20, "hi", target, offset);
        self.word(LUI | number(to) << 7, format_args!("lui {}, {upper}", name(to)));
    }

    fn add_lower_part(&mut self, to: Reg, lower: &str) {
        self.word(
            WITH_IMMEDIATE | number(to) << 7 | number(to) << 15,
            format_args!("addi {0}, {0}, {lower}", name(to)),
        );
    }

    fn load_by_lower_part(&mut self, scalar: Scalar, to: Reg, target: Reference, offset: i32) {
        let (lower, (mnemonic, bits)) =
            (self.fixup(elf::R_RISCV_LO12_I, "lo", target, offset), load_form(scalar, to, to));
        self.word(bits, format_args!("{mnemonic} {0}, {lower}({0})", name(to)));
    }

    pub fn address(&mut self, to: Reg, target: Reference, offset: i32) {
        self.upper_part(to, target, offset);
        let lower = self.fixup(elf::R_RISCV_LO12_I, "lo", target, offset);
        self.add_lower_part(to, &lower);
    }

    pub fn load_named(&mut self, scalar: Scalar, to: Reg, symbol: Symbol, offset: i32) {
        self.upper_part(to, Reference::Symbol(symbol), offset);
        self.load_by_lower_part(scalar, to, Reference::Symbol(symbol), offset);
    }

    pub fn store_named(&mut self, scalar: Scalar, from: Reg, symbol: Symbol, offset: i32) {
        self.upper_part(SCRATCH, Reference::Symbol(symbol), offset);
        let lower = self.fixup(elf::R_RISCV_LO12_S, "lo", Reference::Symbol(symbol), offset);
        let (mnemonic, bits) = store_form(scalar, from, SCRATCH);
        self.word(bits, format_args!("{mnemonic} {}, {lower}({})", name(from), name(SCRATCH)));
    }

    pub fn thread_address(&mut self, to: Reg, symbol: Symbol) {
        let upper = self.fixup(elf::R_RISCV_TPREL_HI20, "tprel_hi", Reference::Symbol(symbol), 0);
        self.word(LUI | number(to) << 7, format_args!("lui {}, {upper}", name(to)));
        self.binary(Binary::Add, to, to, Input::Reg(TP));
        let lower = self.fixup(elf::R_RISCV_TPREL_LO12_I, "tprel_lo", Reference::Symbol(symbol), 0);
        self.add_lower_part(to, &lower);
    }

    pub fn jump_to(&mut self, target: Reg) {
        self.half(0x8002 | number(target) << 7, format_args!("c.jr {}", name(target)));
    }

    pub fn jump_by_table(&mut self, index: Reg, table: Reference) {
        self.binary(Binary::Shl, TABLE_SCRATCH, index, Input::Immediate(2));
        self.upper_part(SCRATCH, table, 0);
        self.binary(Binary::Add, SCRATCH, SCRATCH, Input::Reg(TABLE_SCRATCH));
        self.load_by_lower_part(Scalar::S32, SCRATCH, table, 0);
        self.jump_to(SCRATCH);
    }

    pub fn call(&mut self, callee: Option<Symbol>) {
        let Some(callee) = callee else { return self.half(0x9002 | number(RA) << 7, format_args!("c.jalr ra")) };
        let name = if self.0.is_listing() { self.0.name(Reference::Symbol(callee)) } else { String::new() };
        self.0.fixup(elf::R_RISCV_CALL_PLT, Reference::Symbol(callee), 0);
        self.0.bytes.extend((AUIPC | number(RA) << 7).to_le_bytes());
        self.word(JALR | number(RA) << 7 | number(RA) << 15, format_args!("call {name}"));
    }

    pub fn atomic(&mut self, &Atomic(mnemonic, bits): &Atomic, [to, address, value]: [Reg; 3]) {
        let bits = bits | number(to) << 7 | number(address) << 15 | number(value) << 20;
        self.word(bits, format_args!("{mnemonic} {}, {}, ({})", name(to), name(value), name(address)));
    }

    pub fn compare_exchange(&mut self, [old, address, new, expected]: [Reg; 4]) {
        let (again, done) = (self.0.label(), self.0.label());
        self.0.bind(again);
        let bits = LOAD_RESERVED | number(old) << 7 | number(address) << 15;
        self.word(bits, format_args!("lr.w.aqrl {}, ({})", name(old), name(address)));
        jumps::branch(self.0, Cond::Ne, old, expected, done);
        self.atomic(&STORE_CONDITIONAL, [SCRATCH, address, new]);
        jumps::branch(self.0, Cond::Ne, SCRATCH, ZERO, again);
        self.0.bind(done);
    }
}
