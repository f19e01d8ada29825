//! The encodings.

use std::fmt::{self, Arguments, Display};

use object::elf;
use pxx_codegen::{Assembler, JumpEncoding, Label, Literal, Reference, Reg, RegSet};
use pxx_ir::{Scalar, Symbol, Type};
use pxx_risc::{Address, Input};

use crate::SCRATCH;
use crate::forms::{self, Access, Addressing, Alu, Field, Form, Shift};

const UPWARDS: u32 = 1 << 23;
const NOTHING: u32 = 0xe320_f000;

/// A jump's kind is its condition.
pub const JUMPS: JumpEncoding = JumpEncoding {
    size: |_, _| 4,
    write: |code, condition, _, distance| {
        assert!(matches!((distance - 8) >> 25, -1 | 0), "not implemented: a routine with more than 32 MB of code");
        code.extend((condition << 28 | 0x0a00_0000 | (distance - 8) as u32 >> 2 & 0xff_ffff).to_le_bytes());
    },
    pad: |code, bytes| code.extend(NOTHING.to_le_bytes().repeat(bytes as usize / 4)),
};

#[derive(Clone, Copy)]
pub struct Condition(pub u8);

impl Condition {
    pub const EQUAL: Condition = Condition(0);
    pub const NOT_EQUAL: Condition = Condition(1);
    pub const ALWAYS: Condition = Condition(14);

    fn name(self) -> &'static str {
        ["eq", "ne", "hs", "lo", "mi", "pl", "vs", "vc", "hi", "ls", "ge", "lt", "gt", "le", ""][usize::from(self.0)]
    }
}

/// The last operand of an [`Alu`] instruction.
#[derive(Clone, Copy)]
pub enum Second {
    Immediate(u32),
    Reg(Reg),
    /// By 1 to 31.
    Shifted(Reg, Shift, u32),
    ShiftedByReg(Reg, Shift, Reg),
}

impl From<Input> for Second {
    fn from(input: Input) -> Second {
        match input {
            Input::Reg(reg) => Second::Reg(reg),
            Input::Immediate(value) => Second::Immediate(value as u32),
        }
    }
}

impl Second {
    fn bits(self) -> u32 {
        match self {
            Second::Immediate(value) => 1 << 25 | immediate(value).expect("selection tried it"),
            Second::Reg(reg) => number(reg),
            Second::Shifted(reg, shift, count) => number(reg) | (shift as u32) << 5 | count << 7,
            Second::ShiftedByReg(reg, shift, count) => number(reg) | 0x10 | (shift as u32) << 5 | number(count) << 8,
        }
    }
}

impl Display for Second {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Second::Immediate(value) => write!(f, "#{}", value as i32),
            Second::Reg(reg) => f.write_str(name(reg)),
            Second::Shifted(reg, shift, count) => write!(f, "{}, {} #{count}", name(reg), shift.name()),
            Second::ShiftedByReg(reg, shift, count) => write!(f, "{}, {} {}", name(reg), shift.name(), name(count)),
        }
    }
}

/// The twelve bits for a byte that is rotated by an even count.
pub fn immediate(value: u32) -> Option<u32> {
    (0..16).find(|turns| value.rotate_left(2 * turns) < 256).map(|turns| turns << 8 | value.rotate_left(2 * turns))
}

/// The byte for a float that has a short exponent and four bits of fraction.
fn float_immediate(value: f64) -> Option<u32> {
    let bits = value.to_bits();
    let is_short = bits << 16 == 0 && matches!(bits >> 54 & 0x1ff, 0x100 | 0xff);
    is_short.then_some((bits >> 56 & 0x80 | bits >> 48 & 0x7f) as u32)
}

#[inline]
pub fn number(reg: Reg) -> u32 {
    u32::from(reg.0 & 15)
}

#[inline]
pub fn name(reg: Reg) -> &'static str {
    ["r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7", "r8", "r9", "r10", "r11", "ip", "sp", "lr", "pc"]
        [number(reg) as usize]
}

impl Form {
    #[inline]
    fn bits(&self, regs: &[Reg]) -> u32 {
        let place = |(&reg, &(Field::R(at) | Field::S(at) | Field::D(at)))| number(reg) << at;
        self.1 | regs.iter().zip(self.2).map(place).sum::<u32>()
    }

    fn text(&self, regs: &[Reg]) -> impl Display {
        fmt::from_fn(move |f| {
            f.write_str(self.0)?;
            (0..).zip(regs).zip(self.2).try_for_each(|((index, &reg), field)| {
                f.write_str(if index == 0 { " " } else { ", " })?;
                match field {
                    Field::R(_) => f.write_str(name(reg)),
                    Field::S(_) => write!(f, "s{}", 2 * number(reg)),
                    Field::D(_) => write!(f, "d{}", number(reg)),
                }
            })
        })
    }
}

pub struct Encoder<'a, 's>(pub &'a mut Assembler<'s>);

impl Encoder<'_, '_> {
    #[inline]
    pub fn put(&mut self, bits: u32, text: Arguments) {
        self.0.bytes.extend(bits.to_le_bytes());
        self.0.list(text);
    }

    pub fn form(&mut self, form: &Form, regs: &[Reg]) {
        self.put(form.bits(regs), format_args!("{}", form.text(regs)));
    }

    /// Of `to` and `left`, one that the instruction lacks is ignored.
    pub fn alu_if(&mut self, condition: Condition, alu: Alu, to: Reg, left: Reg, right: Second) {
        let regs = [(to, 12, alu.has_result()), (left, 16, alu.has_left())].into_iter().filter(|field| field.2);
        let fields: u32 = regs.clone().map(|(reg, at, _)| number(reg) << at).sum();
        let names = fmt::from_fn(|f| regs.clone().try_for_each(|(reg, ..)| write!(f, "{}, ", name(reg))));
        let suffix = if alu.has_result() && alu == alu.setting_flags() { "s" } else { "" };
        let bits = u32::from(condition.0) << 28 | u32::from(alu.0) << 20 | fields | right.bits();
        self.put(bits, format_args!("{}{suffix}{} {names}{right}", alu.name(), condition.name()));
    }

    pub fn alu(&mut self, alu: Alu, to: Reg, left: Reg, right: Second) {
        self.alu_if(Condition::ALWAYS, alu, to, left, right);
    }

    fn move_half(&mut self, is_upper: bool, to: Reg, half: u16, text: Arguments) {
        let (mnemonic, bits) = if is_upper { ("movt", 0xe340_0000) } else { ("movw", 0xe300_0000) };
        let bits = bits | number(to) << 12 | u32::from(half) >> 12 << 16 | u32::from(half) & 0xfff;
        self.put(bits, format_args!("{mnemonic} {}, #{text}", name(to)));
    }

    pub fn constant(&mut self, to: Reg, value: u32) {
        for (alu, operand) in [(Alu::MOV, value), (Alu::MVN, !value)] {
            if immediate(operand).is_some() {
                return self.alu(alu, to, to, Second::Immediate(operand));
            }
        }
        self.move_half(false, to, value as u16, format_args!("{}", value as u16));
        if value >> 16 != 0 {
            self.move_half(true, to, (value >> 16) as u16, format_args!("{}", value >> 16));
        }
    }

    pub fn float(&mut self, to: Reg, ty: Type, bits: i64) {
        let is_double = ty == Type::F64;
        let value = if is_double { f64::from_bits(bits as u64) } else { f32::from_bits(bits as u32).into() };
        if let Some(byte) = float_immediate(value) {
            let form = match is_double {
                true => Form("vmov.f64", 0xeeb0_0b00, &[Field::D(12)]),
                false => Form("vmov.f32", 0xeeb0_0a00, &[Field::S(12)]),
            };
            self.put(form.bits(&[to]) | byte >> 4 << 16 | byte & 15, format_args!("{}, #{value:?}", form.text(&[to])));
        } else if !is_double {
            self.constant(SCRATCH, bits as u32);
            self.form(&forms::TO_SINGLE_BITS, &[to, SCRATCH]);
        } else if bits == 0 {
            self.constant(SCRATCH, 0);
            self.form(&forms::TO_DOUBLE_BITS, &[to, SCRATCH, SCRATCH]);
        } else {
            let literal = self.0.literal(Literal { bits: (bits as u64).into(), bytes: 8 });
            self.address(SCRATCH, literal, 0);
            self.access(forms::load(Scalar::F64), to, Address::at(SCRATCH, 0));
        }
    }

    pub fn add_constant(&mut self, to: Reg, from: Reg, amount: i32) {
        let (alu, magnitude) = (if amount < 0 { Alu::SUB } else { Alu::ADD }, amount.unsigned_abs());
        if amount == 0 {
            self.alu(Alu::MOV, to, to, Second::Reg(from));
        } else if immediate(magnitude).is_some() {
            self.alu(alu, to, from, Second::Immediate(magnitude));
        } else {
            self.constant(SCRATCH, magnitude);
            self.alu(alu, to, from, Second::Reg(SCRATCH));
        }
    }

    /// What the listing shows for a reference.
    pub fn shown(&self, target: Reference) -> String {
        if self.0.is_listing() { self.0.name(target) } else { String::new() }
    }

    /// `pc` reads as 16 bytes after the first instruction.
    fn movable_address(&mut self, to: Reg, target: Reference, offset: i32) {
        let (near, text) = (if offset.unsigned_abs() < 1 << 14 { offset } else { 0 }, self.shown(target));
        self.0.fixup(elf::R_ARM_MOVW_PREL_NC, target, 0);
        self.move_half(false, to, (near - 16) as u16, format_args!(":lower16:{text}{:+}-.", near - 16));
        self.0.fixup(elf::R_ARM_MOVT_PREL, target, 0);
        self.move_half(true, to, (near - 12) as u16, format_args!(":upper16:{text}{:+}-.", near - 12));
        self.alu(Alu::ADD, to, crate::PC, Second::Reg(to));
        if offset != near {
            self.add_constant(to, to, offset);
        }
    }

    /// The instructions hold the addend of their relocations, and have sixteen bits for it.
    pub fn address(&mut self, to: Reg, target: Reference, offset: i32) {
        if self.0.is_movable {
            return self.movable_address(to, target, offset);
        }
        let (near, text) = (i16::try_from(offset).unwrap_or(0), self.shown(target));
        self.0.fixup(elf::R_ARM_MOVW_ABS_NC, target, 0);
        self.move_half(false, to, near as u16, format_args!(":lower16:{text}{near:+}"));
        self.0.fixup(elf::R_ARM_MOVT_ABS, target, 0);
        self.move_half(true, to, near as u16, format_args!(":upper16:{text}{near:+}"));
        if offset != near.into() {
            self.add_constant(to, to, offset);
        }
    }

    pub fn access(&mut self, Access(form, addressing): Access, reg: Reg, address: Address) {
        let reach = match addressing {
            Addressing::Wide => 0xfff,
            Addressing::Narrow => 0xff,
            Addressing::Float => 0x3fc,
        };
        let magnitude = address.offset.unsigned_abs() & reach;
        let offset = magnitude as i32 * address.offset.signum();
        let base = if offset == address.offset { address.base } else { SCRATCH };
        if offset != address.offset {
            self.add_constant(SCRATCH, address.base, address.offset - offset);
        }
        let field = match addressing {
            Addressing::Wide => magnitude,
            Addressing::Narrow => 1 << 22 | magnitude >> 4 << 8 | magnitude & 15,
            Addressing::Float => magnitude / 4,
        };
        let bits = form.bits(&[reg]) | number(base) << 16 | field | if offset < 0 { 0 } else { UPWARDS };
        self.put(bits, format_args!("{}, [{}, #{offset}]", form.text(&[reg]), name(base)));
    }

    pub fn indexed(&mut self, Access(form, addressing): Access, [reg, base, index]: [Reg; 3], shift: u32) {
        let index = if shift == 0 { Second::Reg(index) } else { Second::Shifted(index, Shift::Left, shift) };
        let bits = form.bits(&[reg]) | UPWARDS | u32::from(addressing == Addressing::Wide) << 25 | number(base) << 16;
        self.put(bits | index.bits(), format_args!("{}, [{}, {index}]", form.text(&[reg]), name(base)));
    }

    pub fn jump(&mut self, condition: Condition, to: Label) {
        let text = if self.0.is_listing() { format!("b{}", condition.name()) } else { String::new() };
        self.0.jump(&text, condition.0.into(), to);
    }

    pub fn call(&mut self, callee: Symbol) {
        let text = self.shown(Reference::Symbol(callee));
        self.0.fixup(elf::R_ARM_CALL, Reference::Symbol(callee), 0);
        self.put(0xebff_fffe, format_args!("bl {text}"));
    }

    /// Pushes or pops.
    pub fn transfer_words(&mut self, mnemonic: &str, bits: u32, regs: RegSet) {
        let names = fmt::from_fn(|f| f.write_str(&regs.iter().map(name).collect::<Vec<_>>().join(", ")));
        if !regs.is_empty() {
            self.put(bits | regs.0 as u32, format_args!("{mnemonic} sp!, {{{names}}}"));
        }
    }

    /// The same, from `d8` up.
    pub fn transfer_floats(&mut self, mnemonic: &str, bits: u32, count: u32) {
        let names = fmt::from_fn(|f| (1..count).try_for_each(|index| write!(f, ", d{}", 8 + index)));
        if count > 0 {
            self.put(bits | (2 * count), format_args!("{mnemonic} {{d8{names}}}"));
        }
    }
}
