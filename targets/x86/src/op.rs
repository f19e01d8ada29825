//! Selected instructions. Each takes its register operands in the order that its comment gives.

use pxx_ir::{Scalar, Slot, Symbol};

use crate::encode::Size;
use crate::opcodes::{Alu, Cc, Opcode, Plain, Shift};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    Nothing,
    Slot(Slot),
    /// The function's own stack arguments, and those of its calls.
    Incoming,
    Outgoing,
    /// Just above the arguments of calls.
    Allocated,
    Symbol(Symbol),
    Thread(Symbol),
}

/// An address. It takes an operand for its base, then one for its index, if it has them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Memory {
    pub anchor: Anchor,
    pub has_base: bool,
    /// The logarithm of the index's scale.
    pub index: Option<u8>,
    pub displacement: i32,
}

impl Memory {
    pub fn at(anchor: Anchor, displacement: u32) -> Memory {
        Memory { anchor, has_base: false, index: None, displacement: displacement as i32 }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Source {
    /// The next operand.
    Operand,
    Memory(Memory),
    Immediate(i32),
    /// These bits, in read-only memory.
    Literal(u64),
    Literal80(u16, u64),
}

/// What sets the flags.
#[derive(Clone, Copy, Debug)]
pub enum Flags {
    Compare(Size, Source, Source),
    /// A bitwise and.
    Test(Size, Source, Source),
    /// A register, and the number of a bit in it.
    Bit(Size),
    /// A register against the source.
    Float(Size, Source),
    /// The top of the x87 stack against the next. Pops both.
    X87,
    /// A temporary and two values.
    Add(Size),
    SignedMultiply(Size),
    /// `rax` and another value.
    UnsignedMultiply(Size),
}

#[derive(Clone, Copy, Debug)]
pub struct Test {
    pub flags: Flags,
    pub cc: Cc,
    /// Unordered floats look equal, but count as different.
    pub minds_parity: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Op {
    /// Only has operands in fixed registers.
    Nothing,
    Plain(&'static Plain),
    /// Result, source. Extends to the size.
    Load(Scalar, Size, Source),
    /// Address, source.
    Store(Size, Memory, Source),
    /// Result, address.
    Lea(Size, Memory),
    /// Result, left, right.
    Alu(Alu, Size, Source),
    /// Address, source.
    AluToMemory(Alu, Size, Memory, Source),
    /// Result, left, right: a multiplication, or an operation on floats.
    Combine {
        opcode: &'static Opcode,
        size: Size,
        right: Source,
    },
    /// Result, source.
    MultiplyByConstant(Size, Source, i32),
    /// Result, value, and `rcx` if there is no count.
    Shift(Shift, Size, Option<u8>),
    /// Result, value.
    InPlace(&'static Opcode, Size),
    SwapBytes(Size),
    /// `rax` or `rdx` as the result, `rax`, and the source.
    Widening(&'static Opcode, Size, Source),
    /// Result, a temporary, value.
    CountZeros {
        size: Size,
        leading: bool,
    },
    /// Result, source.
    Convert {
        opcode: &'static Opcode,
        size: Size,
        source: Source,
        source_size: Size,
    },
    /// Result, float.
    BitsOfFloat(Size),
    /// Result, value: a mask from memory is applied to the sign.
    ChangeSign(&'static Opcode, u64),
    /// The test's operands, a temporary if it minds parity, and the result.
    Set(Test),
    /// Result, value if not, value if so, and the test's operands.
    Select(Size, Test),
    /// An instruction whose one operand is memory.
    OnMemory(&'static Opcode, Size, Source),
    /// Target, source, and a temporary unless the size is a multiple of 4.
    Copy(Memory, Memory, u32),
    Clear(Memory, u32),
    /// Result, value, address.
    Exchange(&'static Opcode, Size, Memory),
    /// The new value, address, and `rax` twice.
    CompareExchange(Size, Memory),
    /// Result.
    ThreadAddress(Symbol),
    /// A size that is a multiple of 16.
    GrowStack,
    /// Result, value: lanes of this size.
    Splat(Size),
    /// Result, value.
    ShiftLanes(&'static Opcode, u8),
    /// These three are `Splat`, `Combine` and `ShiftLanes` on 32 bytes, and overwrite no operand.
    WideSplat(Size),
    WideCombine(&'static Opcode, Source),
    WideShift(&'static Opcode, u8),
    /// Pattern, address.
    Fill16(Memory),
    /// Result, a temporary vector, address, byte.
    Match16(Memory),
    /// Result, a temporary vector, and two addresses.
    Equal16(Memory, Memory),
    /// Operands in fixed registers, of which that of the callee comes last if there is no symbol.
    /// Says whether the callee pops a word.
    Call(Option<Symbol>, bool),
    /// On i386, with the sixth argument in memory.
    LongSyscall(Memory),
    Branch(Test),
    /// The index.
    Switch,
    /// `ret`, in one of its forms.
    Return(&'static Plain),
}
