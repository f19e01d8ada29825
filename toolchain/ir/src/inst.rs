//! Instructions.

use pxx_base::{Wire, define_id};

use crate::{AbiId, Access, Intrinsic, Scalar, Slot, Symbol, named_enum};

define_id!(
    /// An instruction, and what it yields.
    Value
);

/// Operands kept in a function's pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Wire)]
pub struct List {
    pub(crate) start: u32,
    pub(crate) len: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Wire)]
pub enum Inst {
    /// An integer or the bits of an `f32` or `f64`, as [`Type::wrap`](crate::Type::wrap) leaves them.
    Const(i64),
    /// The sign and exponent, and the significand.
    Const80(u16, u64),
    Address(Symbol, i32),
    SlotAddress(Slot, i32),
    /// A parameter of a block.
    Param,
    /// The running thread's copy of thread data.
    ThreadAddress(Symbol),
    Unary(Unary, Value),
    Binary(Binary, [Value; 2]),
    Compare(Cond, [Value; 2]),
    /// Whether the exact result does not fit the operands' type.
    Overflows(Overflow, [Value; 2]),
    /// A truth value, then what to yield if it is 1 and if it is 0.
    Select([Value; 3]),
    /// A vector with the value in every lane.
    Splat(Scalar, Value),
    /// Lane by lane. The count of a shift is one constant for all.
    Lanes(Binary, Scalar, [Value; 2]),
    /// All ones in each lane where `Eq` or `Gt` holds between integers of up to four bytes, and zero in the others.
    CompareLanes(Cond, Scalar, [Value; 2]),
    /// From an address plus an offset.
    Load(Access, Value, i32),
    /// The address, the value, and an offset.
    Store(Access, [Value; 2], i32),
    /// Copies `size` bytes to the first address from the second. The two ranges are the same or apart.
    Copy {
        args: [Value; 2],
        size: u32,
        align: u8,
    },
    Clear {
        address: Value,
        size: u32,
        align: u8,
    },
    /// The callee's address, then the arguments.
    Call(List, Option<AbiId>),
    Intrinsic(Intrinsic, List),
}

const _: () = assert!(size_of::<Inst>() == 16);

impl Inst {
    /// Whether it belongs to no block.
    #[inline]
    pub fn is_constant(&self) -> bool {
        matches!(self, Inst::Const(_) | Inst::Const80(..) | Inst::Address(..) | Inst::SlotAddress(..))
    }
}

named_enum! {
    Unary {
        /// Of an integer or a float.
        Neg = "neg",
        Not = "not",
        /// Of a float.
        Abs = "abs",
        Sqrt = "sqrt",
        /// Sign-extends the low bits within the type.
        Extend8 = "extend8",
        Extend16 = "extend16",
        /// From `i32` to `i64`.
        SignExtend = "sext",
        ZeroExtend = "zext",
        /// From `i64` to `i32`.
        Truncate = "trunc",
        SignedToFloat = "stof",
        UnsignedToFloat = "utof",
        /// To a signed integer, towards zero.
        FloatToInt = "ftoi",
        /// To a signed integer, by the current rounding mode.
        RoundToInt = "round",
        FloatToFloat = "ftof",
        /// Between an integer and a float of one size.
        Bitcast = "bitcast",
        /// These two yield the width for zero.
        LeadingZeros = "clz",
        TrailingZeros = "ctz",
        CountOnes = "popcount",
        SwapBytes = "bswap",
    }
}

named_enum! {
    /// Both operands have the result's type, except that the count of a shift or rotation is an `i32`,
    /// taken modulo the width. Integers wrap.
    Binary {
        /// These four work on floats too.
        Add = "add",
        Sub = "sub",
        Mul = "mul",
        /// Signed and truncating. Dividing an integer by zero faults, and so may the lowest one by -1.
        Div = "div",
        Rem = "rem",
        UDiv = "udiv",
        URem = "urem",
        /// The upper half of the double-width product.
        MulHigh = "mulhigh",
        UMulHigh = "umulhigh",
        And = "and",
        Or = "or",
        Xor = "xor",
        Shl = "shl",
        /// Shifts in zeros.
        Shr = "shr",
        /// Shifts in the sign.
        Sar = "sar",
        Rol = "rol",
        Ror = "ror",
    }
}

impl Binary {
    #[inline]
    pub fn commutes(self) -> bool {
        use Binary::*;
        matches!(self, Add | Mul | MulHigh | UMulHigh | And | Or | Xor)
    }

    #[inline]
    pub fn shifts(self) -> bool {
        matches!(self, Binary::Shl | Binary::Shr | Binary::Sar | Binary::Rol | Binary::Ror)
    }

    #[inline]
    pub fn divides(self) -> bool {
        matches!(self, Binary::Div | Binary::Rem | Binary::UDiv | Binary::URem)
    }
}

named_enum! {
    /// The first six compare signed integers or floats. With a NaN only `Ne` holds.
    Cond {
        Eq = "eq",
        Ne = "ne",
        Lt = "lt",
        Le = "le",
        Gt = "gt",
        Ge = "ge",
        ULt = "ult",
        ULe = "ule",
        UGt = "ugt",
        UGe = "uge",
    }
}

impl Cond {
    /// The opposite condition, for integers.
    pub fn negated(self) -> Cond {
        match self {
            Cond::Eq => Cond::Ne,
            Cond::Ne => Cond::Eq,
            Cond::Lt => Cond::Ge,
            Cond::Le => Cond::Gt,
            Cond::Gt => Cond::Le,
            Cond::Ge => Cond::Lt,
            Cond::ULt => Cond::UGe,
            Cond::ULe => Cond::UGt,
            Cond::UGt => Cond::ULe,
            Cond::UGe => Cond::ULt,
        }
    }

    /// The same condition with its operands exchanged.
    pub fn swapped(self) -> Cond {
        match self {
            Cond::Eq | Cond::Ne => self,
            Cond::Lt => Cond::Gt,
            Cond::Le => Cond::Ge,
            Cond::Gt => Cond::Lt,
            Cond::Ge => Cond::Le,
            Cond::ULt => Cond::UGt,
            Cond::ULe => Cond::UGe,
            Cond::UGt => Cond::ULt,
            Cond::UGe => Cond::ULe,
        }
    }

    pub fn unsigned(self) -> Cond {
        match self {
            Cond::Lt => Cond::ULt,
            Cond::Le => Cond::ULe,
            Cond::Gt => Cond::UGt,
            Cond::Ge => Cond::UGe,
            _ => self,
        }
    }

    pub fn signed(self) -> Cond {
        [Cond::Lt, Cond::Le, Cond::Gt, Cond::Ge].into_iter().find(|cond| cond.unsigned() == self).unwrap_or(self)
    }

    pub fn is_unsigned(self) -> bool {
        matches!(self, Cond::ULt | Cond::ULe | Cond::UGt | Cond::UGe)
    }

    /// On two integer constants of one type.
    pub fn holds(self, left: i64, right: i64) -> bool {
        let order = if self.is_unsigned() { (left as u64).cmp(&(right as u64)) } else { left.cmp(&right) };
        match self {
            Cond::Eq => order.is_eq(),
            Cond::Ne => order.is_ne(),
            Cond::Lt | Cond::ULt => order.is_lt(),
            Cond::Le | Cond::ULe => order.is_le(),
            Cond::Gt | Cond::UGt => order.is_gt(),
            Cond::Ge | Cond::UGe => order.is_ge(),
        }
    }
}

named_enum! {
    Overflow {
        Add = "add_overflows",
        Sub = "sub_overflows",
        Mul = "mul_overflows",
        UAdd = "uadd_overflows",
        USub = "usub_overflows",
        UMul = "umul_overflows",
    }
}
