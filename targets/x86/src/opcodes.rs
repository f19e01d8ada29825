//! The opcodes that the back end uses.

/// An instruction with a ModRM byte.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opcode {
    pub name: &'static str,
    pub prefix: Option<u8>,
    /// Above 0xff, it has the escape byte 0x0f, which is not written out before a second one, 0x38.
    pub code: u16,
    /// What the register field holds, if it is not an operand.
    pub digit: u8,
    /// The operand size chooses prefixes, and a size of one byte the code before `code`.
    pub is_sized: bool,
}

impl Opcode {
    #[inline]
    pub fn has_second_escape(&self) -> bool {
        self.code >> 8 == 0x38
    }
}

const fn sized(name: &'static str, code: u16, digit: u8) -> Opcode {
    Opcode { name, prefix: None, code, digit, is_sized: true }
}

const fn fixed(name: &'static str, code: u16, digit: u8) -> Opcode {
    Opcode { is_sized: false, ..sized(name, code, digit) }
}

const fn prefixed(prefix: u8, opcode: Opcode) -> Opcode {
    Opcode { prefix: Some(prefix), ..opcode }
}

pub const MOV_LOAD: Opcode = sized("mov", 0x8b, 0);
pub const MOV_STORE: Opcode = sized("mov", 0x89, 0);
pub const MOV_IMMEDIATE: Opcode = sized("mov", 0xc7, 0);
pub const MOVZX8: Opcode = sized("movzx", 0x0fb6, 0);
pub const MOVZX16: Opcode = sized("movzx", 0x0fb7, 0);
pub const MOVSX8: Opcode = sized("movsx", 0x0fbe, 0);
pub const MOVSX16: Opcode = sized("movsx", 0x0fbf, 0);
pub const MOVSXD: Opcode = sized("movsxd", 0x63, 0);
pub const LEA: Opcode = sized("lea", 0x8d, 0);
pub const TEST: Opcode = sized("test", 0x85, 0);
pub const TEST_IMMEDIATE: Opcode = sized("test", 0xf7, 0);
pub const NOT: Opcode = sized("not", 0xf7, 2);
pub const NEG: Opcode = sized("neg", 0xf7, 3);
pub const MUL: Opcode = sized("mul", 0xf7, 4);
pub const IMUL_WIDENING: Opcode = sized("imul", 0xf7, 5);
pub const DIV: Opcode = sized("div", 0xf7, 6);
pub const IDIV: Opcode = sized("idiv", 0xf7, 7);
pub const IMUL: Opcode = sized("imul", 0x0faf, 0);
pub const IMUL_IMMEDIATE: Opcode = sized("imul", 0x69, 0);
pub const IMUL_SMALL: Opcode = sized("imul", 0x6b, 0);
pub const BT: Opcode = sized("bt", 0x0fa3, 0);
pub const BSF: Opcode = sized("bsf", 0x0fbc, 0);
pub const BSR: Opcode = sized("bsr", 0x0fbd, 0);
pub const POPCNT: Opcode = prefixed(0xf3, sized("popcnt", 0x0fb8, 0));
pub const PREFETCH: Opcode = fixed("prefetcht0", 0x0f18, 1);
pub const XCHG: Opcode = sized("xchg", 0x87, 0);
pub const LOCK_XADD: Opcode = prefixed(0xf0, sized("lock xadd", 0x0fc1, 0));
pub const LOCK_CMPXCHG: Opcode = prefixed(0xf0, sized("lock cmpxchg", 0x0fb1, 0));
pub const CALL: Opcode = fixed("call", 0xff, 2);
pub const PUSH: Opcode = fixed("push", 0xff, 6);
pub const JMP: Opcode = fixed("jmp", 0xff, 4);

pub const MOVAPS: Opcode = fixed("movaps", 0x0f28, 0);
pub const MOVUPS_LOAD: Opcode = fixed("movups", 0x0f10, 0);
pub const MOVUPS_STORE: Opcode = fixed("movups", 0x0f11, 0);
pub const ANDPS: Opcode = fixed("andps", 0x0f54, 0);
pub const XORPS: Opcode = fixed("xorps", 0x0f57, 0);
pub const PUNPCKLBW: Opcode = prefixed(0x66, fixed("punpcklbw", 0x0f60, 0));
pub const PUNPCKLWD: Opcode = prefixed(0x66, fixed("punpcklwd", 0x0f61, 0));
pub const PSHUFD: Opcode = prefixed(0x66, fixed("pshufd", 0x0f70, 0));
pub const PMOVMSKB: Opcode = prefixed(0x66, fixed("pmovmskb", 0x0fd7, 0));
pub const LDMXCSR: Opcode = fixed("ldmxcsr", 0x0fae, 2);
pub const STMXCSR: Opcode = fixed("stmxcsr", 0x0fae, 3);

/// An instruction in its forms for 32 and 64 bits.
pub type Pair = [Opcode; 2];

const fn scalar(names: [&'static str; 2], code: u16) -> Pair {
    [prefixed(0xf3, fixed(names[0], code, 0)), prefixed(0xf2, fixed(names[1], code, 0))]
}

/// Sized by its integer operand.
const fn converting(names: [&'static str; 2], code: u16) -> Pair {
    [prefixed(0xf3, sized(names[0], code, 0)), prefixed(0xf2, sized(names[1], code, 0))]
}

pub const FLOAT_LOAD: Pair = scalar(["movss", "movsd"], 0x0f10);
pub const FLOAT_STORE: Pair = scalar(["movss", "movsd"], 0x0f11);
pub const FLOAT_SQRT: Pair = scalar(["sqrtss", "sqrtsd"], 0x0f51);
pub const FLOAT_ADD: Pair = scalar(["addss", "addsd"], 0x0f58);
pub const FLOAT_MUL: Pair = scalar(["mulss", "mulsd"], 0x0f59);
pub const FLOAT_CONVERT: Pair = scalar(["cvtss2sd", "cvtsd2ss"], 0x0f5a);
pub const FLOAT_SUB: Pair = scalar(["subss", "subsd"], 0x0f5c);
pub const FLOAT_DIV: Pair = scalar(["divss", "divsd"], 0x0f5e);
pub const FLOAT_COMPARE: Pair = [fixed("comiss", 0x0f2f, 0), prefixed(0x66, fixed("comisd", 0x0f2f, 0))];
pub const FLOAT_FROM_INT: Pair = converting(["cvtsi2ss", "cvtsi2sd"], 0x0f2a);
pub const FLOAT_TRUNCATE: Pair = converting(["cvttss2si", "cvttsd2si"], 0x0f2c);
pub const FLOAT_ROUND: Pair = converting(["cvtss2si", "cvtsd2si"], 0x0f2d);
pub const BITS_TO_XMM: Pair = [prefixed(0x66, sized("movd", 0x0f6e, 0)), prefixed(0x66, sized("movq", 0x0f6e, 0))];
pub const BITS_FROM_XMM: Pair = [prefixed(0x66, sized("movd", 0x0f7e, 0)), prefixed(0x66, sized("movq", 0x0f7e, 0))];

const fn packed(names: [&'static str; 2], code: u16) -> Pair {
    [fixed(names[0], code, 0), prefixed(0x66, fixed(names[1], code, 0))]
}

const fn lanewise(name: &'static str, code: u16, digit: u8) -> Opcode {
    prefixed(0x66, fixed(name, code, digit))
}

pub const PACKED_ADD: Pair = packed(["addps", "addpd"], 0x0f58);
pub const PACKED_MUL: Pair = packed(["mulps", "mulpd"], 0x0f59);
pub const PACKED_SUB: Pair = packed(["subps", "subpd"], 0x0f5c);
pub const PACKED_DIV: Pair = packed(["divps", "divpd"], 0x0f5e);
/// For lanes of 1, 2, 4 and 8 bytes.
pub const PADD: [Opcode; 4] = [
    lanewise("paddb", 0x0ffc, 0),
    lanewise("paddw", 0x0ffd, 0),
    lanewise("paddd", 0x0ffe, 0),
    lanewise("paddq", 0x0fd4, 0),
];
pub const PSUB: [Opcode; 4] = [
    lanewise("psubb", 0x0ff8, 0),
    lanewise("psubw", 0x0ff9, 0),
    lanewise("psubd", 0x0ffa, 0),
    lanewise("psubq", 0x0ffb, 0),
];
pub const PBROADCAST: [Opcode; 4] = [
    lanewise("pbroadcastb", 0x3878, 0),
    lanewise("pbroadcastw", 0x3879, 0),
    lanewise("pbroadcastd", 0x3858, 0),
    lanewise("pbroadcastq", 0x3859, 0),
];
pub const PCMPEQ: [Opcode; 3] =
    [lanewise("pcmpeqb", 0x0f74, 0), lanewise("pcmpeqw", 0x0f75, 0), lanewise("pcmpeqd", 0x0f76, 0)];
pub const PCMPGT: [Opcode; 3] =
    [lanewise("pcmpgtb", 0x0f64, 0), lanewise("pcmpgtw", 0x0f65, 0), lanewise("pcmpgtd", 0x0f66, 0)];
pub const PMULLW: Opcode = lanewise("pmullw", 0x0fd5, 0);
pub const PMULLD: Opcode = lanewise("pmulld", 0x3840, 0);
pub const PSRAD: Opcode = lanewise("psrad", 0x0f72, 4);
pub const PAND: Opcode = lanewise("pand", 0x0fdb, 0);
pub const POR: Opcode = lanewise("por", 0x0feb, 0);
pub const PXOR: Opcode = lanewise("pxor", 0x0fef, 0);
pub const PSLL: Pair = [lanewise("pslld", 0x0f72, 6), lanewise("psllq", 0x0f73, 6)];
pub const PSRL: Pair = [lanewise("psrld", 0x0f72, 2), lanewise("psrlq", 0x0f73, 2)];

pub const FLD: Pair = [fixed("fld", 0xd9, 0), fixed("fld", 0xdd, 0)];
pub const FSTP: Pair = [fixed("fstp", 0xd9, 3), fixed("fstp", 0xdd, 3)];
pub const FILD: Pair = [fixed("fild", 0xdb, 0), fixed("fild", 0xdf, 5)];
pub const FISTP: Pair = [fixed("fistp", 0xdb, 3), fixed("fistp", 0xdf, 7)];
pub const FLD80: Opcode = fixed("fld", 0xdb, 5);
pub const FSTP80: Opcode = fixed("fstp", 0xdb, 7);
pub const FLDCW: Opcode = fixed("fldcw", 0xd9, 5);
pub const FNSTCW: Opcode = fixed("fnstcw", 0xd9, 7);
pub const FNSTSW: Opcode = fixed("fnstsw", 0xdd, 7);

/// An instruction that is always the same bytes.
#[derive(Debug)]
pub struct Plain(pub &'static str, pub &'static [u8]);

pub const RET: Plain = Plain("ret", &[0xc3]);
pub const RET_4: Plain = Plain("ret 4", &[0xc2, 4, 0]);
pub const LEAVE: Plain = Plain("leave", &[0xc9]);
pub const UD2: Plain = Plain("ud2", &[0x0f, 0x0b]);
pub const SIGN_TO_RDX: [Plain; 2] = [Plain("cdq", &[0x99]), Plain("cqo", &[0x48, 0x99])];
pub const SYSCALL: Plain = Plain("syscall", &[0x0f, 0x05]);
pub const INT_80: Plain = Plain("int 0x80", &[0xcd, 0x80]);
pub const LOAD_GS: Plain = Plain("mov gs, eax", &[0x8e, 0xe8]);
pub const MFENCE: Plain = Plain("mfence", &[0x0f, 0xae, 0xf0]);
pub const VZEROUPPER: Plain = Plain("vzeroupper", &[0xc5, 0xf8, 0x77]);
pub const PAUSE: Plain = Plain("pause", &[0xf3, 0x90]);
pub const REP_MOVSB: Plain = Plain("rep movsb", &[0xf3, 0xa4]);
pub const REP_STOSB: Plain = Plain("rep stosb", &[0xf3, 0xaa]);
pub const FADDP: Plain = Plain("faddp st(1), st", &[0xde, 0xc1]);
pub const FSUBP: Plain = Plain("fsubp st(1), st", &[0xde, 0xe9]);
pub const FMULP: Plain = Plain("fmulp st(1), st", &[0xde, 0xc9]);
pub const FDIVP: Plain = Plain("fdivp st(1), st", &[0xde, 0xf9]);
pub const FCHS: Plain = Plain("fchs", &[0xd9, 0xe0]);
pub const FABS: Plain = Plain("fabs", &[0xd9, 0xe1]);
pub const FSQRT: Plain = Plain("fsqrt", &[0xd9, 0xfa]);
pub const FCOMIP: Plain = Plain("fcomip st, st(1)", &[0xdf, 0xf1]);
pub const FPOP: Plain = Plain("fstp st(0)", &[0xdd, 0xd8]);
pub const FPOP_SECOND: Plain = Plain("fstp st(1)", &[0xdd, 0xd9]);
pub const FWAIT: Plain = Plain("fwait", &[0x9b]);
pub const FNCLEX: Plain = Plain("fnclex", &[0xdb, 0xe2]);
pub const FNINIT: Plain = Plain("fninit", &[0xdb, 0xe3]);
pub const FSIN: Plain = Plain("fsin", &[0xd9, 0xfe]);
pub const FCOS: Plain = Plain("fcos", &[0xd9, 0xff]);
pub const FPTAN: Plain = Plain("fptan", &[0xd9, 0xf2]);
pub const FPATAN: Plain = Plain("fpatan", &[0xd9, 0xf3]);
pub const FYL2X: Plain = Plain("fyl2x", &[0xd9, 0xf1]);
pub const FYL2XP1: Plain = Plain("fyl2xp1", &[0xd9, 0xf9]);
pub const F2XM1: Plain = Plain("f2xm1", &[0xd9, 0xf0]);
pub const FSCALE: Plain = Plain("fscale", &[0xd9, 0xfd]);
pub const FRNDINT: Plain = Plain("frndint", &[0xd9, 0xfc]);

/// The instructions that share one pattern of opcodes, by their number in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Alu(&'static str, u8);

impl Alu {
    pub const ADD: Alu = Alu("add", 0);
    pub const OR: Alu = Alu("or", 1);
    pub const AND: Alu = Alu("and", 4);
    pub const SUB: Alu = Alu("sub", 5);
    pub const XOR: Alu = Alu("xor", 6);
    pub const CMP: Alu = Alu("cmp", 7);

    pub fn to_rm(self) -> Opcode {
        sized(self.0, u16::from(self.1) * 8 + 1, 0)
    }

    pub fn to_reg(self) -> Opcode {
        sized(self.0, u16::from(self.1) * 8 + 3, 0)
    }

    pub fn with_immediate(self, is_small: bool) -> Opcode {
        sized(self.0, if is_small { 0x83 } else { 0x81 }, self.1)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Shift(&'static str, u8);

impl Shift {
    pub const ROL: Shift = Shift("rol", 0);
    pub const ROR: Shift = Shift("ror", 1);
    pub const SHL: Shift = Shift("shl", 4);
    pub const SHR: Shift = Shift("shr", 5);
    pub const SAR: Shift = Shift("sar", 7);

    pub fn by_immediate(self) -> Opcode {
        sized(self.0, 0xc1, self.1)
    }

    pub fn by_cl(self) -> Opcode {
        sized(self.0, 0xd3, self.1)
    }
}

/// A condition on the flags.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cc(pub u8);

macro_rules! names_with {
    ($stem:literal) => {
        names_with!($stem: "o" "no" "b" "ae" "e" "ne" "be" "a" "s" "ns" "p" "np" "l" "ge" "le" "g")
    };
    ($stem:literal: $($suffix:literal)*) => { [$(concat!($stem, $suffix)),*] };
}

impl Cc {
    pub const OVERFLOW: Cc = Cc(0);
    pub const BELOW: Cc = Cc(2);
    pub const EQUAL: Cc = Cc(4);
    pub const NOT_EQUAL: Cc = Cc(5);
    pub const ABOVE: Cc = Cc(7);
    pub const PARITY: Cc = Cc(10);
    pub const LESS: Cc = Cc(12);
    pub const GREATER: Cc = Cc(15);

    pub fn negated(self) -> Cc {
        Cc(self.0 ^ 1)
    }

    pub fn jump_name(self) -> &'static str {
        names_with!("j")[usize::from(self.0)]
    }

    pub fn set(self) -> Opcode {
        fixed(names_with!("set")[usize::from(self.0)], 0x0f90 + u16::from(self.0), 0)
    }

    pub fn conditional_move(self) -> Opcode {
        sized(names_with!("cmov")[usize::from(self.0)], 0x0f40 + u16::from(self.0), 0)
    }
}
