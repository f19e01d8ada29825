//! The tables of instructions.

use pxx_ir::{Binary, Scalar};

/// How a register is named, and where its four bits start.
#[derive(Clone, Copy)]
pub enum Field {
    R(u32),
    S(u32),
    D(u32),
}

use Field::{D, R, S};

/// The start of the text, the fixed bits, and the field of each register.
pub struct Form(pub &'static str, pub u32, pub &'static [Field]);

pub const MULTIPLY: Form = Form("mul", 0xe000_0090, &[R(16), R(0), R(8)]);
pub const MULTIPLY_ADD: Form = Form("mla", 0xe020_0090, &[R(16), R(0), R(8), R(12)]);
pub const MULTIPLY_SUBTRACT: Form = Form("mls", 0xe060_0090, &[R(16), R(0), R(8), R(12)]);
pub const MULTIPLY_LONG_UNSIGNED: Form = Form("umull", 0xe080_0090, &[R(12), R(16), R(0), R(8)]);
pub const MULTIPLY_LONG: Form = Form("smull", 0xe0c0_0090, &[R(12), R(16), R(0), R(8)]);
pub const LEADING_ZEROS: Form = Form("clz", 0xe16f_0f10, &[R(12), R(0)]);
pub const REVERSE_BITS: Form = Form("rbit", 0xe6ff_0f30, &[R(12), R(0)]);
pub const SWAP_BYTES: Form = Form("rev", 0xe6bf_0f30, &[R(12), R(0)]);
pub const EXTEND8: Form = Form("sxtb", 0xe6af_0070, &[R(12), R(0)]);
pub const EXTEND16: Form = Form("sxth", 0xe6bf_0070, &[R(12), R(0)]);
pub const JUMP_TO: Form = Form("bx", 0xe12f_ff10, &[R(0)]);
pub const CALL_TO: Form = Form("blx", 0xe12f_ff30, &[R(0)]);
pub const SYSCALL: Form = Form("svc #0", 0xef00_0000, &[]);
pub const UNDEFINED: Form = Form("udf #0", 0xe7f0_00f0, &[]);
pub const FENCE: Form = Form("dmb ish", 0xf57f_f05b, &[]);
pub const READ_THREAD_POINTER: Form = Form("mrc p15, #0, ip, c13, c0, #3", 0xee1d_cf70, &[]);

pub const COPY_DOUBLE: Form = Form("vmov.f64", 0xeeb0_0b40, &[D(12), D(0)]);
pub const TO_SINGLE_BITS: Form = Form("vmov", 0xee00_0a10, &[S(16), R(12)]);
pub const FROM_SINGLE_BITS: Form = Form("vmov", 0xee10_0a10, &[R(12), S(16)]);
pub const TO_DOUBLE_BITS: Form = Form("vmov", 0xec40_0b10, &[D(0), R(12), R(16)]);
pub const FROM_DOUBLE_BITS: Form = Form("vmov", 0xec50_0b10, &[R(12), R(16), D(0)]);
pub const FLOAT_FLAGS: Form = Form("vmrs apsr_nzcv, fpscr", 0xeef1_fa10, &[]);
pub const WRITE_FLOAT_CONTROL: Form = Form("vmsr fpscr,", 0xeee1_0a10, &[R(12)]);

/// For a single, and for a double.
pub type Sized = [Form; 2];

macro_rules! sized {
    ($before:literal $after:literal, $bits:literal, $single:expr, $double:expr) => {
        [Form(concat!($before, ".f32", $after), $bits, &$single), Form(concat!($before, ".f64", $after), $bits | 0x100, &$double)]
    };
    ($name:literal, $bits:literal, $($at:literal)*) => {
        sized!($name "", $bits, [$(S($at)),*], [$(D($at)),*])
    };
}

pub const FLOAT_ADD: Sized = sized!("vadd", 0xee30_0a00, 12 16 0);
pub const FLOAT_SUBTRACT: Sized = sized!("vsub", 0xee30_0a40, 12 16 0);
pub const FLOAT_MULTIPLY: Sized = sized!("vmul", 0xee20_0a00, 12 16 0);
pub const FLOAT_DIVIDE: Sized = sized!("vdiv", 0xee80_0a00, 12 16 0);
pub const FLOAT_ABS: Sized = sized!("vabs", 0xeeb0_0ac0, 12 0);
pub const FLOAT_NEGATE: Sized = sized!("vneg", 0xeeb1_0a40, 12 0);
pub const FLOAT_ROOT: Sized = sized!("vsqrt", 0xeeb1_0ac0, 12 0);
pub const FLOAT_COMPARE: Sized = sized!("vcmp", 0xeeb4_0a40, 12 0);
/// By the size of the result.
pub const FROM_SIGNED: Sized = sized!("vcvt" ".s32", 0xeeb8_0ac0, [S(12), S(0)], [D(12), S(0)]);
pub const FROM_UNSIGNED: Sized = sized!("vcvt" ".u32", 0xeeb8_0a40, [S(12), S(0)], [D(12), S(0)]);
/// By the size of the operand.
pub const TRUNCATE: Sized = sized!("vcvt.s32" "", 0xeebd_0ac0, [S(12), S(0)], [S(12), D(0)]);
pub const TRUNCATE_UNSIGNED: Sized = sized!("vcvt.u32" "", 0xeebc_0ac0, [S(12), S(0)], [S(12), D(0)]);
pub const ROUND: Sized = sized!("vcvtr.s32" "", 0xeebd_0a40, [S(12), S(0)], [S(12), D(0)]);
pub const RESIZE_FLOAT: Sized =
    [Form("vcvt.f64.f32", 0xeeb7_0ac0, &[D(12), S(0)]), Form("vcvt.f32.f64", 0xeeb7_0bc0, &[S(12), D(0)])];

/// An instruction with a flexible last operand: its operation, shifted up past the bit that sets the flags.
#[derive(Clone, Copy, PartialEq)]
pub struct Alu(pub u8);

impl Alu {
    pub const AND: Alu = Alu(0);
    pub const EOR: Alu = Alu(2);
    pub const SUB: Alu = Alu(4);
    pub const RSB: Alu = Alu(6);
    pub const ADD: Alu = Alu(8);
    pub const ADC: Alu = Alu(10);
    pub const SBC: Alu = Alu(12);
    pub const TST: Alu = Alu(17);
    pub const CMP: Alu = Alu(21);
    pub const CMN: Alu = Alu(23);
    pub const ORR: Alu = Alu(24);
    pub const MOV: Alu = Alu(26);
    pub const BIC: Alu = Alu(28);
    pub const MVN: Alu = Alu(30);

    pub fn setting_flags(self) -> Alu {
        Alu(self.0 | 1)
    }

    pub fn has_result(self) -> bool {
        self.0 >> 3 != 2
    }

    pub fn has_left(self) -> bool {
        self != Alu::MOV && self != Alu::MVN
    }

    pub fn name(self) -> &'static str {
        const NAMES: [&str; 16] = [
            "and", "eor", "sub", "rsb", "add", "adc", "sbc", "rsc", "tst", "teq", "cmp", "cmn", "orr", "mov", "bic",
            "mvn",
        ];
        NAMES[usize::from(self.0 >> 1)]
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shift {
    Left,
    Right,
    Signed,
    Rotate,
}

impl Shift {
    pub fn of(op: Binary) -> Option<Shift> {
        match op {
            Binary::Shl => Some(Shift::Left),
            Binary::Shr => Some(Shift::Right),
            Binary::Sar => Some(Shift::Signed),
            Binary::Ror => Some(Shift::Rotate),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        ["lsl", "lsr", "asr", "ror"][self as usize]
    }
}

/// How a load or store holds its offset.
#[derive(Clone, Copy, PartialEq)]
pub enum Addressing {
    /// Twelve bits, or a shifted index.
    Wide,
    /// Eight bits, or a plain index.
    Narrow,
    /// Eight bits that count words.
    Float,
}

#[derive(Clone, Copy)]
pub struct Access(pub &'static Form, pub Addressing);

pub fn load(scalar: Scalar) -> Access {
    match scalar {
        Scalar::U8 => Access(&Form("ldrb", 0xe550_0000, &[R(12)]), Addressing::Wide),
        Scalar::S8 => Access(&Form("ldrsb", 0xe110_00d0, &[R(12)]), Addressing::Narrow),
        Scalar::U16 => Access(&Form("ldrh", 0xe110_00b0, &[R(12)]), Addressing::Narrow),
        Scalar::S16 => Access(&Form("ldrsh", 0xe110_00f0, &[R(12)]), Addressing::Narrow),
        Scalar::F32 => Access(&Form("vldr", 0xed10_0a00, &[S(12)]), Addressing::Float),
        Scalar::F64 => Access(&Form("vldr", 0xed10_0b00, &[D(12)]), Addressing::Float),
        _ => Access(&Form("ldr", 0xe510_0000, &[R(12)]), Addressing::Wide),
    }
}

pub fn store(scalar: Scalar) -> Access {
    match scalar {
        Scalar::U8 | Scalar::S8 => Access(&Form("strb", 0xe540_0000, &[R(12)]), Addressing::Wide),
        Scalar::U16 | Scalar::S16 => Access(&Form("strh", 0xe100_00b0, &[R(12)]), Addressing::Narrow),
        Scalar::F32 => Access(&Form("vstr", 0xed00_0a00, &[S(12)]), Addressing::Float),
        Scalar::F64 => Access(&Form("vstr", 0xed00_0b00, &[D(12)]), Addressing::Float),
        _ => Access(&Form("str", 0xe500_0000, &[R(12)]), Addressing::Wide),
    }
}
