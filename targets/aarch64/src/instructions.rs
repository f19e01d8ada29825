//! The instructions that compute on registers: each one's bits, and how a listing shows it.

use pxx_ir::{Binary, Scalar, Unary};

use crate::registers::View;

/// Lacks only its registers: the result, then up to three sources.
#[derive(Clone, Copy, Debug)]
pub struct Instruction {
    pub name: &'static str,
    pub bits: u32,
    /// Of the result, the first source, and the others.
    pub views: [View; 3],
    pub tail: Tail,
}

/// What a listing shows after the registers.
#[derive(Clone, Copy, Debug)]
pub enum Tail {
    Nothing,
    Immediate(u64),
    /// How the last source is shifted or extended.
    Modifier(&'static str, u8),
    Condition(Cc),
}

fn uniform(name: &'static str, bits: u32, view: View) -> Instruction {
    Instruction { name, bits: bits | view.size_field(), views: [view; 3], tail: Tail::Nothing }
}

fn converting(name: &'static str, bits: u32, to: View, from: View) -> Instruction {
    Instruction { name, bits, views: [to, from, from], tail: Tail::Nothing }
}

impl Instruction {
    fn with(self, field: u32, tail: Tail) -> Instruction {
        Instruction { bits: self.bits | field, tail, ..self }
    }
}

/// A condition on the flags.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cc(pub u8);

impl Cc {
    pub const EQUAL: Cc = Cc(0);
    pub const NOT_EQUAL: Cc = Cc(1);
    pub const CARRY: Cc = Cc(2);
    pub const LOWER: Cc = Cc(3);
    pub const MINUS: Cc = Cc(4);
    pub const OVERFLOW: Cc = Cc(6);
    pub const HIGHER: Cc = Cc(8);
    pub const LESS: Cc = Cc(11);
    pub const GREATER: Cc = Cc(12);

    pub fn negated(self) -> Cc {
        Cc(self.0 ^ 1)
    }

    pub fn name(self) -> &'static str {
        ["eq", "ne", "hs", "lo", "mi", "pl", "vs", "vc", "hi", "ls", "ge", "lt", "gt", "le"][usize::from(self.0)]
    }
}

/// The instructions whose second source may be shifted, or be a constant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Alu(&'static str, u32);

const IS_ARITHMETIC: u32 = 1 << 24;

impl Alu {
    pub const ADD: Alu = Alu("add", 0x0b00_0000);
    pub const ADDS: Alu = Alu("adds", 0x2b00_0000);
    pub const SUB: Alu = Alu("sub", 0x4b00_0000);
    pub const SUBS: Alu = Alu("subs", 0x6b00_0000);
    pub const AND: Alu = Alu("and", 0x0a00_0000);
    pub const ORR: Alu = Alu("orr", 0x2a00_0000);
    pub const EOR: Alu = Alu("eor", 0x4a00_0000);
    pub const ANDS: Alu = Alu("ands", 0x6a00_0000);

    pub fn is_arithmetic(self) -> bool {
        self.1 & IS_ARITHMETIC != 0
    }

    pub fn plain(self, view: View) -> Instruction {
        uniform(self.0, self.1, view)
    }

    /// `shift` is `Shl`, `Shr` or `Sar`.
    pub fn shifted(self, view: View, shift: Binary, count: u32) -> Instruction {
        let (name, kind) = shift_kind(shift);
        self.plain(view).with(kind << 22 | count << 10, Tail::Modifier(name, count as u8))
    }

    /// Only arithmetic extends its second source, and only this form of it takes `sp` as the first.
    pub fn extended(self, extension: Extension, count: u8) -> Instruction {
        let views = [View::X, View::X, extension.view()];
        let field = 1 << 21 | (extension as u32) << 13 | u32::from(count) << 10;
        Instruction { views, ..self.plain(View::X).with(field, Tail::Modifier(extension.name(), count)) }
    }

    pub fn immediate(self, view: View, value: i64) -> Option<Instruction> {
        let (class, field) = match value {
            _ if !self.is_arithmetic() => (0x1200_0000, bit_pattern(value, view)?),
            -0xfff000..0 => {
                let opposite = [Alu::SUB, Alu::SUBS, Alu::ADD, Alu::ADDS][(self.1 >> 29) as usize];
                return opposite.immediate(view, -value);
            }
            0..0x1000 => (0x1100_0000, value as u32),
            _ if value & !0xfff000 == 0 => (0x1100_0000, 1 << 12 | value as u32 >> 12),
            _ => return None,
        };
        let shown = Tail::Immediate(value as u64 & u64::MAX >> (64 - view.bits()));
        Some(uniform(self.0, self.1 & 0x6000_0000 | class, view).with(field << 10, shown))
    }
}

/// The 13 bits for a constant that repeats one rotated run of ones.
fn bit_pattern(value: i64, view: View) -> Option<u32> {
    let value = if view == View::W { u64::from(value as u32) * 0x1_0000_0001 } else { value as u64 };
    if value == 0 || value == u64::MAX {
        return None;
    }
    let period = [2, 4, 8, 16, 32, 64].into_iter().find(|&period| value.rotate_right(period) == value)?;
    let start = (value & !value.rotate_left(1)).trailing_zeros();
    let ones = value.rotate_right(start).trailing_ones();
    (value.count_ones() == ones * (64 / period)).then(|| {
        u32::from(period == 64) << 12 | ((period - start) % period) << 6 | (!(2 * period - 1) & 63) | (ones - 1)
    })
}

/// How an index or a second source becomes 64 bits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extension {
    Unsigned = 2,
    None = 3,
    Signed = 6,
}

impl Extension {
    pub fn view(self) -> View {
        if self == Extension::None { View::X } else { View::W }
    }

    pub fn name(self) -> &'static str {
        match self {
            Extension::Unsigned => "uxtw",
            Extension::None => "uxtx",
            Extension::Signed => "sxtw",
        }
    }
}

fn shift_kind(shift: Binary) -> (&'static str, u32) {
    match shift {
        Binary::Shl => ("lsl", 0),
        Binary::Shr => ("lsr", 1),
        Binary::Sar => ("asr", 2),
        _ => ("ror", 3),
    }
}

pub fn shift_by_register(shift: Binary, view: View) -> Instruction {
    let (name, kind) = shift_kind(shift);
    uniform(name, 0x1ac0_2000 | kind << 10, view)
}

/// A rotation takes its source twice.
pub fn shift_by_constant(shift: Binary, view: View, count: u32) -> Instruction {
    let (top, wide) = (view.bits() - 1, u32::from(view == View::X) << 22);
    let (name, bits) = match shift {
        Binary::Shl => ("lsl", 0x5300_0000 | (count.wrapping_neg() & top) << 16 | (top - count) << 10),
        Binary::Shr => ("lsr", 0x5300_0000 | count << 16 | top << 10),
        Binary::Sar => ("asr", 0x1300_0000 | count << 16 | top << 10),
        _ => ("extr", 0x1380_0000 | count << 10),
    };
    uniform(name, bits, view).with(wide, Tail::Immediate(count.into()))
}

/// Those with no form for a constant.
pub fn binary(op: Binary, view: View) -> Instruction {
    let (name, bits) = match (op, view) {
        (Binary::Add, View::Low(_)) => ("fadd", 0x1e20_2800),
        (Binary::Sub, View::Low(_)) => ("fsub", 0x1e20_3800),
        (Binary::Mul, View::Low(_)) => ("fmul", 0x1e20_0800),
        (_, View::Low(_)) => ("fdiv", 0x1e20_1800),
        (Binary::Div | Binary::Rem, _) => ("sdiv", 0x1ac0_0c00),
        (Binary::UDiv | Binary::URem, _) => ("udiv", 0x1ac0_0800),
        (Binary::MulHigh, View::X) => ("smulh", 0x1b40_7c00),
        (Binary::UMulHigh, View::X) => ("umulh", 0x1bc0_7c00),
        // On 32 bits, these two yield the whole product.
        (Binary::MulHigh, _) => return converting("smull", 0x9b20_7c00, View::X, view),
        (Binary::UMulHigh, _) => return converting("umull", 0x9ba0_7c00, View::X, view),
        _ => ("mul", 0x1b00_7c00),
    };
    uniform(name, bits, view)
}

/// The third source plus or minus the product of the first two.
pub fn multiply_and(alu: Alu, view: View) -> Instruction {
    if alu == Alu::ADD { uniform("madd", 0x1b00_0000, view) } else { uniform("msub", 0x1b00_8000, view) }
}

/// `TrailingZeros` only reverses the bits, and `RoundToInt` yields a whole float.
pub fn unary(op: Unary, to: View, from: View) -> Instruction {
    let (both, wide) = (to.size_field() | from.size_field(), u32::from(to == View::X));
    match (op, to) {
        (Unary::Neg, _) => uniform("fneg", 0x1e21_4000, to),
        (Unary::Abs, _) => uniform("fabs", 0x1e20_c000, to),
        (Unary::Sqrt, _) => uniform("fsqrt", 0x1e21_c000, to),
        (Unary::RoundToInt, _) => uniform("frinti", 0x1e27_c000, to),
        (Unary::Extend8, _) => converting("sxtb", 0x1300_1c00 | wide << 31 | wide << 22, to, View::W),
        (Unary::Extend16, _) => converting("sxth", 0x1300_3c00 | wide << 31 | wide << 22, to, View::W),
        (Unary::SignExtend, _) => converting("sxtw", 0x9340_7c00, to, from),
        (Unary::SignedToFloat, _) => converting("scvtf", 0x1e22_0000 | both, to, from),
        (Unary::UnsignedToFloat, _) => converting("ucvtf", 0x1e23_0000 | both, to, from),
        (Unary::FloatToInt, _) => converting("fcvtzs", 0x1e38_0000 | both, to, from),
        (Unary::FloatToFloat, View::Low(8)) => converting("fcvt", 0x1e22_c000, to, from),
        (Unary::FloatToFloat, _) => converting("fcvt", 0x1e62_4000, to, from),
        (Unary::Bitcast, View::Low(_)) => converting("fmov", 0x1e27_0000 | both, to, from),
        (Unary::Bitcast, _) => converting("fmov", 0x1e26_0000 | both, to, from),
        (Unary::LeadingZeros, _) => uniform("clz", 0x5ac0_1000, to),
        (Unary::TrailingZeros, _) => uniform("rbit", 0x5ac0_0000, to),
        (Unary::SwapBytes, _) => uniform("rev", 0x5ac0_0800 | wide << 10, to),
        _ => panic!("{op:?} is no single instruction"),
    }
}

/// The second source, with its bits inverted, joined to the first.
pub fn or_not(view: View) -> Instruction {
    uniform("orn", 0x2a20_0000, view)
}

/// Has no result.
pub fn compare_floats(view: View) -> Instruction {
    uniform("fcmp", 0x1e20_2000, view)
}

pub fn select(view: View, cc: Cc) -> Instruction {
    uniform("csel", 0x1a80_0000, view).with(u32::from(cc.0) << 12, Tail::Condition(cc))
}

pub fn set(cc: Cc) -> Instruction {
    uniform("cset", 0x1a9f_07e0, View::W).with(u32::from(cc.negated().0) << 12, Tail::Condition(cc))
}

/// Copies a value of this view into every lane.
pub fn splat(lane: Scalar, from: View) -> Instruction {
    let (bytes, size) = (lane.bytes() as u8, lane.bytes() << 16);
    match from {
        View::Low(_) => converting("dup", 0x4e00_0400 | size, View::Lanes(bytes), View::FirstLane(bytes)),
        _ => converting("dup", 0x4e00_0c00 | size, View::Lanes(bytes), if bytes == 8 { View::X } else { View::W }),
    }
}

pub fn lanes(op: Binary, lane: Scalar) -> Instruction {
    let (view, size) = (View::Lanes(lane.bytes() as u8), lane.bytes().ilog2() << 22);
    let (is_float, double) = (lane.ty().is_float(), u32::from(lane.bytes() == 8) << 22);
    match op {
        Binary::Add if is_float => uniform("fadd", 0x4e20_d400 | double, view),
        Binary::Sub if is_float => uniform("fsub", 0x4ea0_d400 | double, view),
        Binary::Mul if is_float => uniform("fmul", 0x6e20_dc00 | double, view),
        Binary::Mul => uniform("mul", 0x4e20_9c00 | size, view),
        Binary::Div => uniform("fdiv", 0x6e20_fc00 | double, view),
        Binary::Add => uniform("add", 0x4e20_8400 | size, view),
        Binary::Sub => uniform("sub", 0x6e20_8400 | size, view),
        Binary::And => uniform("and", 0x4e20_1c00, View::Lanes(1)),
        Binary::Or => uniform("orr", 0x4ea0_1c00, View::Lanes(1)),
        _ => uniform("eor", 0x6e20_1c00, View::Lanes(1)),
    }
}

pub fn shift_lanes(op: Binary, lane: Scalar, count: u32) -> Instruction {
    let (view, width) = (View::Lanes(lane.bytes() as u8), lane.bytes() * 8);
    let (shift, field) = match op {
        Binary::Shr if count > 0 => (uniform("ushr", 0x6f00_0400, view), 2 * width - count),
        Binary::Sar if count > 0 => (uniform("sshr", 0x4f00_0400, view), 2 * width - count),
        _ => (uniform("shl", 0x4f00_5400, view), width + count),
    };
    shift.with(field << 16, Tail::Immediate(count.into()))
}

pub fn compare_lanes(cond: pxx_ir::Cond, lane: Scalar) -> Instruction {
    let (name, bits) = if cond == pxx_ir::Cond::Eq { ("cmeq", 0x6e20_8c00) } else { ("cmgt", 0x4e20_3400) };
    uniform(name, bits | lane.bytes().ilog2() << 22, View::Lanes(lane.bytes() as u8))
}

pub fn equal_bytes() -> Instruction {
    uniform("cmeq", 0x6e20_8c00, View::Lanes(1))
}

pub fn add_byte_pairs() -> Instruction {
    uniform("addp", 0x4e20_bc00, View::Lanes(1))
}

pub fn first_two_bytes() -> Instruction {
    converting("umov", 0x0e02_3c00, View::W, View::FirstLane(2))
}

pub fn clear_vector() -> Instruction {
    uniform("movi", 0x6f00_e400, View::Lanes(8)).with(0, Tail::Immediate(0))
}

pub const CALL_REGISTER: (&str, u32) = ("blr", 0xd63f_0000);
pub const JUMP_TO_REGISTER: (&str, u32) = ("br", 0xd61f_0000);

/// A system register, and its bits in `mrs` and `msr`.
#[derive(Clone, Copy, Debug)]
pub struct Special(pub &'static str, pub u32);

pub const THREAD_POINTER: Special = Special("tpidr_el0", 0xb_d040);
pub const FLOAT_CONTROL: Special = Special("fpcr", 0xb_4400);

/// An instruction that is always the same bits.
#[derive(Clone, Copy, Debug)]
pub struct Plain(pub &'static str, pub u32);

pub const RET: Plain = Plain("ret", 0xd65f_03c0);
pub const NOP: Plain = Plain("nop", 0xd503_201f);
pub const YIELD: Plain = Plain("yield", 0xd503_203f);
pub const BARRIER: Plain = Plain("dmb ish", 0xd503_3bbf);
pub const SYSCALL: Plain = Plain("svc #0", 0xd400_0001);
pub const UNDEFINED: Plain = Plain("udf #0", 0);
