//! What a target can select, said as what it lacks.

use pxx_ir::{Binary, Form, Function, Inst, Intrinsic, Type, Unary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    /// An `i64` becomes two `i32`s. It stays whole in calls, the function's parameters and result, a `Bitcast` and
    /// conversions to and from floats, where [`Selector::halves`](crate::Selector::halves) gives its parts.
    Int64,
    /// Floats become integers of their size, and operations on them calls.
    Floats,
    /// Conversions between `i64` and floats become calls.
    WideConversions,
    /// Dividing an integer by zero does not fault, so the divisor is tested first.
    DivisionFault,
    MultiplyHigh,
    Overflows,
    Rotation,
    LeadingZeros,
    TrailingZeros,
    CountOnes,
    SwapBytes,
    /// `Extend8` and `Extend16`.
    SignExtension,
    UnsignedToFloat,
    UnalignedIntegers,
    UnalignedFloats,
    /// `Copy` and `Clear` become loads and stores, or calls.
    BlockMoves,
    /// There is one thread, so a load and a store do.
    Atomics,
}

#[derive(Clone, Copy)]
pub struct Abilities {
    /// A bit for each [`Lack`].
    pub lacks: u32,
    /// Whether a target that lacks `Int64` selects this instruction on the halves itself, as with a carry flag.
    pub selects_pair: fn(&Function, Inst, Type) -> bool,
}

impl Abilities {
    pub const fn lacking(lacks: &[Lack]) -> Abilities {
        Abilities { lacks: 0, selects_pair: |_, _, _| false }.without(lacks)
    }

    pub const fn without(self, lacks: &[Lack]) -> Abilities {
        match lacks {
            [] => self,
            [first, rest @ ..] => Abilities { lacks: self.lacks | 1 << *first as u32, ..self }.without(rest),
        }
    }

    #[inline]
    pub fn lacks(&self, lack: Lack) -> bool {
        self.lacks >> lack as u32 & 1 != 0
    }

    /// What keeps the target from selecting an instruction, the sizes of its registers aside.
    #[inline]
    pub(super) fn lack_for(&self, function: &Function, inst: Inst, ty: Type) -> Option<Lack> {
        let lack = match inst {
            Inst::Unary(op, arg) => match op {
                Unary::SignedToFloat | Unary::UnsignedToFloat | Unary::FloatToInt | Unary::RoundToInt
                    if self.lacks(Lack::WideConversions) && [ty, function.ty(arg)].contains(&Type::I64) =>
                {
                    Lack::WideConversions
                }
                Unary::UnsignedToFloat => Lack::UnsignedToFloat,
                Unary::LeadingZeros => Lack::LeadingZeros,
                Unary::TrailingZeros => Lack::TrailingZeros,
                Unary::CountOnes => Lack::CountOnes,
                Unary::SwapBytes => Lack::SwapBytes,
                Unary::Extend8 | Unary::Extend16 => Lack::SignExtension,
                _ => return None,
            },
            Inst::Binary(Binary::MulHigh | Binary::UMulHigh, _) => Lack::MultiplyHigh,
            Inst::Binary(Binary::Rol | Binary::Ror, _) => Lack::Rotation,
            Inst::Binary(op, [_, divisor])
                if op.divides() && ty.is_int() && function.as_const(divisor).is_none_or(|bits| bits == 0) =>
            {
                Lack::DivisionFault
            }
            Inst::Overflows(..) => Lack::Overflows,
            Inst::Load(access, ..) | Inst::Store(access, ..) if access.form == Form::Unaligned => {
                if access.scalar.ty().is_int() { Lack::UnalignedIntegers } else { Lack::UnalignedFloats }
            }
            Inst::Copy { .. } | Inst::Clear { .. } => Lack::BlockMoves,
            Inst::Intrinsic(intrinsic, _) if is_atomic(intrinsic) => Lack::Atomics,
            _ => return None,
        };
        self.lacks(lack).then_some(lack)
    }
}

pub(super) fn is_atomic(intrinsic: Intrinsic) -> bool {
    matches!(intrinsic, Intrinsic::AtomicAdd | Intrinsic::AtomicExchange | Intrinsic::AtomicCompareExchange)
}
