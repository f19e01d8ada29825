//! The encodings. An instruction has three bytes, or two if its lowest four bits are 8 or more.

use std::fmt::Arguments;

use object::elf;
use pxx_codegen::{Assembler, Reference, Reg, Word};
use pxx_ir::{Binary, Scalar};
use pxx_risc::Address;

use crate::SCRATCH;
use crate::jumps::{self, Test};

/// Where the three register fields start.
pub const R: u32 = 12;
pub const S: u32 = 8;
pub const T: u32 = 4;

/// `l32r` reaches back 256 KB. Half is for the pool, and half for the code.
const POOL_REACH: usize = 127 << 10;

/// A mnemonic, the fixed bits, and the field of each register.
pub struct Form(&'static str, u32, &'static [u32]);

const fn three(mnemonic: &'static str, operation: u32) -> Form {
    Form(mnemonic, operation << 16, &[R, S, T])
}

pub const ADD: Form = Form("add.n", 0xa, &[R, S, T]);
/// By 2, 4 and 8.
pub const ADD_SCALED: [Form; 3] = [three("addx2", 0x90), three("addx4", 0xa0), three("addx8", 0xb0)];
pub const SUB: Form = three("sub", 0xc0);
pub const AND: Form = three("and", 0x10);
pub const OR: Form = three("or", 0x20);
pub const XOR: Form = three("xor", 0x30);
pub const MULTIPLY: Form = three("mull", 0x82);
pub const DIVIDE_UNSIGNED: Form = three("quou", 0xc2);
pub const DIVIDE: Form = three("quos", 0xd2);
pub const REMAINDER_UNSIGNED: Form = three("remu", 0xe2);
pub const REMAINDER: Form = three("rems", 0xf2);
pub const NEGATE: Form = Form("neg", 0x60_0000, &[R, T]);
pub const LEADING_ZEROS: Form = Form("nsau", 0x40_f000, &[T, S]);
pub const MOVE: Form = Form("mov.n", 0xd, &[T, S]);
const SET_RIGHT_SHIFT: Form = Form("ssr", 0x40_0000, &[S]);
const SET_LEFT_SHIFT: Form = Form("ssl", 0x40_1000, &[S]);
const SHIFT_PAIR: Form = three("src", 0x81);
const SHIFT_RIGHT: Form = Form("srl", 0x91_0000, &[R, T]);
const SHIFT_LEFT: Form = Form("sll", 0xa1_0000, &[R, S]);
const SHIFT_SIGNED: Form = Form("sra", 0xb1_0000, &[R, T]);
pub const JUMP_TO: Form = Form("jx", 0xa0, &[S]);
pub const CALL_TO: Form = Form("callx0", 0xc0, &[S]);
pub const RETURN: Form = Form("ret.n", 0xf00d, &[]);
pub const ILLEGAL: Form = Form("ill.n", 0xf06d, &[]);
pub const SYSCALL: Form = Form("syscall", 0x5000, &[]);
pub const SIMCALL: Form = Form("simcall", 0x5100, &[]);
pub const FENCE: Form = Form("memw", 0x20c0, &[]);
pub const RSYNC: Form = Form("rsync", 0x2010, &[]);
pub const READ_THREAD_POINTER: Form = Form("rur.threadptr", 0xe3_0e70, &[R]);
pub const WRITE_THREAD_POINTER: Form = Form("wur.threadptr", 0xf3_e700, &[T]);
pub const WRITE_STATUS: Form = Form("wsr.ps", 0x13_e600, &[T]);
const WRITE_EXPECTED: Form = Form("wsr.scompare1", 0x13_0c00, &[T]);

/// A mnemonic and the operation, for two registers and eight bits of immediate.
pub struct WithByte(&'static str, u32);

pub const LOAD_WORD: WithByte = WithByte("l32i", 2);
pub const STORE_WORD: WithByte = WithByte("s32i", 6);
pub const ADD_BYTE: WithByte = WithByte("addi", 0xc);
pub const ADD_SECOND_BYTE: WithByte = WithByte("addmi", 0xd);
const STORE_IF_EXPECTED: WithByte = WithByte("s32c1i", 0xe);

#[inline]
pub fn field(reg: Reg, at: u32) -> u32 {
    u32::from(reg.0) << at
}

#[inline]
pub fn append(code: &mut Vec<u8>, bits: u32) {
    code.extend(&bits.to_le_bytes()[..if bits & 8 == 0 { 3 } else { 2 }]);
}

impl Form {
    pub fn arity(&self) -> usize {
        self.2.len()
    }

    #[inline]
    pub fn bits(&self, regs: &[Reg]) -> u32 {
        regs.iter().zip(self.2).fold(self.1, |bits, (&reg, &at)| bits | field(reg, at))
    }
}

impl WithByte {
    #[inline]
    pub fn bits(&self, reg: Reg, base: Reg, byte: i32) -> u32 {
        2 | field(reg, T) | field(base, S) | self.1 << R | (byte as u32 & 0xff) << 16
    }
}

pub fn move_twelve_bits(to: Reg, value: i32) -> u32 {
    WithByte("movi", 0xa).bits(to, Reg((value >> 8) as u8 & 15), value)
}

pub fn shift_left([to, from]: [Reg; 2], count: u32) -> u32 {
    0x01_0000 | field(to, R) | field(from, S) | ((32 - count) & 15) << T | (32 - count) >> 4 << 20
}

/// A multiple of 256, and the signed byte that is added to it.
pub fn split(value: i32) -> (i32, i32) {
    let lower = i32::from(value as i8);
    (value.wrapping_sub(lower), lower)
}

pub struct Encoder<'a, 's>(pub &'a mut Assembler<'s>);

impl Encoder<'_, '_> {
    #[inline]
    fn put(&mut self, bits: u32, text: Arguments) {
        append(&mut self.0.bytes, bits);
        self.0.list(text);
    }

    pub fn form(&mut self, form: &Form, regs: &[Reg]) {
        let names = std::fmt::from_fn(|f| {
            (0..).zip(regs).try_for_each(|(index, reg)| write!(f, "{} a{}", if index == 0 { "" } else { "," }, reg.0))
        });
        self.put(form.bits(regs), format_args!("{}{names}", form.0));
    }

    /// The instruction holds `value` less its lowest `scale` bits.
    fn with_byte(&mut self, form: &WithByte, reg: Reg, base: Reg, value: i32, scale: u32) {
        self.put(form.bits(reg, base, value >> scale), format_args!("{} a{}, a{}, {value}", form.0, reg.0, base.0));
    }

    pub fn constant(&mut self, to: Reg, value: i32) {
        match value {
            -32..96 => {
                let bits = 0xc | (value as u32 & 0x70) | field(to, S) | (value as u32 & 15) << R;
                self.put(bits, format_args!("movi.n a{}, {value}", to.0));
            }
            -2048..2048 => self.put(move_twelve_bits(to, value), format_args!("movi a{}, {value}", to.0)),
            _ => self.literal(to, Word::Constant(value as u32)),
        }
    }

    /// Loads a word from the function's pool or, where that is out of reach, from just before the instruction.
    pub fn literal(&mut self, to: Reg, word: Word) {
        let text = match word {
            _ if !self.0.is_listing() => String::new(),
            Word::Constant(bits) => format!("{bits:#x}"),
            Word::Relocated(_, target, offset) => format!("{}{offset:+}", self.0.name(target)),
        };
        if let Some(offset) = self.0.pooled(word, POOL_REACH, jumps::LONGEST as usize) {
            self.0.fixup(elf::R_XTENSA_SLOT0_OP, Reference::Pool, offset.into());
            return self.put(1 | field(to, T), format_args!("l32r a{}, ={text}", to.0));
        }
        let past = self.0.label();
        jumps::jump(self.0, past);
        self.0.align(4);
        if let Word::Relocated(kind, target, offset) = word {
            self.0.fixup(kind, target, offset.into());
        }
        self.0.bytes.extend(if let Word::Constant(bits) = word { bits.to_le_bytes() } else { [0; 4] });
        self.0.list(format_args!(".word {text}"));
        self.0.bind(past);
        self.put(0xff_ff01 | field(to, T), format_args!("l32r a{}, .-4", to.0));
    }

    pub fn add_constant(&mut self, to: Reg, from: Reg, amount: i32) {
        match (amount, split(amount)) {
            (0, _) => self.form(&MOVE, &[to, from]),
            (-1..16, _) => {
                let bits = 0xb | field(to, R) | field(from, S) | (amount.max(0) as u32) << T;
                self.put(bits, format_args!("addi.n a{}, a{}, {amount}", to.0, from.0));
            }
            (_, (0, _)) => self.with_byte(&ADD_BYTE, to, from, amount, 0),
            (_, (-0x8000..0x8000, 0)) => self.with_byte(&ADD_SECOND_BYTE, to, from, amount, 8),
            (_, (upper @ -0x8000..0x8000, lower)) => {
                self.add_constant(SCRATCH, from, upper);
                self.add_constant(to, SCRATCH, lower);
            }
            _ => {
                self.constant(SCRATCH, amount);
                self.form(&ADD, &[to, from, SCRATCH]);
            }
        }
    }

    /// An offset is a count of up to 255 elements. `short` is the two-byte form for words.
    fn access(&mut self, form: &WithByte, short: u32, scalar: Scalar, reg: Reg, address: Address) {
        let (Address { mut base, mut offset }, scale) = (address, scalar.bytes().ilog2());
        if offset & !(0xff << scale) != 0 {
            let kept = if split(offset).0 == 0 { 0 } else { offset & 0xff >> scale << scale };
            self.add_constant(SCRATCH, base, offset.wrapping_sub(kept));
            (base, offset) = (SCRATCH, kept);
        }
        if scale == 2 && offset < 64 {
            let bits = short | field(reg, T) | field(base, S) | (offset as u32 / 4) << R;
            self.put(bits, format_args!("{}.n a{}, a{}, {offset}", form.0, reg.0, base.0));
        } else {
            self.with_byte(form, reg, base, offset, scale);
        }
    }

    pub fn load(&mut self, scalar: Scalar, to: Reg, from: Address) {
        let form = match scalar {
            Scalar::U8 | Scalar::S8 => WithByte("l8ui", 0),
            Scalar::U16 => WithByte("l16ui", 1),
            Scalar::S16 => WithByte("l16si", 9),
            _ => LOAD_WORD,
        };
        self.access(&form, 8, scalar, to, from);
        if scalar == Scalar::S8 {
            self.sign_extend([to, to], 7);
        }
    }

    pub fn store(&mut self, scalar: Scalar, from: Reg, to: Address) {
        let forms = [WithByte("s8i", 4), WithByte("s16i", 5), STORE_WORD];
        self.access(&forms[scalar.bytes().ilog2() as usize], 9, scalar, from, to);
    }

    pub fn sign_extend(&mut self, [to, from]: [Reg; 2], bit: u32) {
        let bits = 0x23_0000 | field(to, R) | field(from, S) | (bit - 7) << T;
        self.put(bits, format_args!("sext a{}, a{}, {bit}", to.0, from.0));
    }

    pub fn extract(&mut self, [to, from]: [Reg; 2], lowest: u32, width: u32) {
        let bits =
            0x04_0000 | field(to, R) | field(from, T) | (lowest & 15) << S | lowest >> 4 << 16 | (width - 1) << 20;
        self.put(bits, format_args!("extui a{}, a{}, {lowest}, {width}", to.0, from.0));
    }

    pub fn shift_by_constant(&mut self, op: Binary, regs @ [to, from]: [Reg; 2], count: u32) {
        let rightwards = field(to, R) | field(from, T) | (count & 15) << S;
        let (mnemonic, bits) = match (op, count) {
            (_, 0) => return self.form(&MOVE, &regs),
            (Binary::Shl, _) => ("slli", shift_left(regs, count)),
            (Binary::Shr, 16..) => return self.extract(regs, count, 32 - count),
            (Binary::Shr, _) => ("srli", 0x41_0000 | rightwards),
            (Binary::Sar, _) => ("srai", 0x21_0000 | rightwards | count >> 4 << 20),
            _ => {
                self.put(0x40_4000 | (count & 15) << S | count >> 4 << T, format_args!("ssai {count}"));
                return self.form(&SHIFT_PAIR, &[to, from, from]);
            }
        };
        self.put(bits, format_args!("{mnemonic} a{}, a{}, {count}", to.0, from.0));
    }

    pub fn shift(&mut self, op: Binary, [to, from, count]: [Reg; 3]) {
        self.form(if matches!(op, Binary::Shl | Binary::Rol) { &SET_LEFT_SHIFT } else { &SET_RIGHT_SHIFT }, &[count]);
        match op {
            Binary::Shl => self.form(&SHIFT_LEFT, &[to, from]),
            Binary::Shr => self.form(&SHIFT_RIGHT, &[to, from]),
            Binary::Sar => self.form(&SHIFT_SIGNED, &[to, from]),
            _ => self.form(&SHIFT_PAIR, &[to, from, from]),
        }
    }

    /// `s32c1i` orders accesses as a fence does.
    pub fn compare_exchange(&mut self, [old, address, new, expected]: [Reg; 4]) {
        self.form(&WRITE_EXPECTED, &[expected]);
        self.form(&MOVE, &[old, new]);
        self.with_byte(&STORE_IF_EXPECTED, old, address, 0, 2);
    }

    /// Adds or exchanges.
    pub fn update(&mut self, adds: bool, [old, address, value]: [Reg; 3]) {
        let again = self.0.label();
        self.0.bind(again);
        self.load(Scalar::S32, old, Address::at(address, 0));
        if adds {
            self.form(&ADD, &[SCRATCH, old, value]);
        }
        self.compare_exchange([SCRATCH, address, if adds { SCRATCH } else { value }, old]);
        Test::DIFFERENT.branch(self.0, SCRATCH, Some(old), true, again);
    }
}
