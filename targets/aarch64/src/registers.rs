//! The registers, numbered as instructions encode them; `v0` is 32.

use pxx_codegen::{Reg, RegSet, Registers};
use pxx_ir::Type;

pub const X0: Reg = Reg(0);
/// Carries the address for a struct result, and the number of a system call.
pub const X8: Reg = Reg(8);
/// Carries the address of an indirect call.
pub const CALLEE: Reg = Reg(9);
pub const SCRATCH: [Reg; 3] = [Reg(16), Reg(17), Reg(18)];
pub const FRAME: Reg = Reg(29);
pub const LINK: Reg = Reg(30);
pub const SP: Reg = Reg(31);
/// Encoded like `SP`: the instruction says which of the two is meant.
pub const ZERO: Reg = Reg(64 + 31);
pub const VECTOR_SCRATCH: [Reg; 2] = [vector(31), vector(30)];

pub const fn vector(number: u8) -> Reg {
    Reg(32 + number)
}

/// `x19` to `x28`.
pub const SAVED: RegSet = RegSet(0x3ff << 19);

pub const REGISTERS: Registers = Registers {
    allocatable: RegSet(0x3fff_00ff_0000_ffff | SAVED.0 | 1 << FRAME.0),
    floats: RegSet(0xffff_ffff << 32),
    preserved: RegSet(SAVED.0 | 1 << FRAME.0),
    frame_pointer: FRAME,
    landing: X0,
};

pub const CALL_CLOBBERS: RegSet = RegSet(REGISTERS.allocatable.0 & !REGISTERS.preserved.0);

#[inline]
pub fn is_vector(reg: Reg) -> bool {
    (32..64).contains(&reg.0)
}

/// The part of a register that an instruction sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    W,
    X,
    /// So many low bytes of a vector register.
    Low(u8),
    /// A vector of lanes of so many bytes.
    Lanes(u8),
    /// The first of such lanes.
    FirstLane(u8),
}

impl View {
    #[inline]
    pub fn of(ty: Type) -> View {
        match ty {
            Type::I32 => View::W,
            Type::I64 => View::X,
            _ => View::Low(ty.bytes() as u8),
        }
    }

    pub fn bits(self) -> u32 {
        match self {
            View::W => 32,
            View::X => 64,
            View::Low(bytes) | View::Lanes(bytes) | View::FirstLane(bytes) => u32::from(bytes) * 8,
        }
    }

    /// The bits by which an instruction on single values chooses their size.
    #[inline]
    pub fn size_field(self) -> u32 {
        match self {
            View::X => 1 << 31,
            View::Low(8) => 1 << 22,
            _ => 0,
        }
    }

    pub fn name(self, reg: Reg) -> String {
        let (number, letter) = (reg.0 & 31, |bytes: u8| ["b", "h", "s", "d", "q"][bytes.ilog2() as usize]);
        match (self, reg) {
            (View::X, SP) => "sp".into(),
            (View::X, ZERO) => "xzr".into(),
            (View::W, ZERO) => "wzr".into(),
            (View::X, _) => format!("x{number}"),
            (View::W, _) => format!("w{number}"),
            (View::Low(bytes), _) => format!("{}{number}", letter(bytes)),
            (View::Lanes(bytes), _) => format!("v{number}.{}{}", 16 / bytes, letter(bytes)),
            (View::FirstLane(bytes), _) => format!("v{number}.{}[0]", letter(bytes)),
        }
    }
}
