//! Operations that a run-time library needs from the machine, and that the optimiser does not look into.

use crate::named_enum;

named_enum! {
    /// Atomics work on an `i32` or `i64`, yield the old value, and are sequentially consistent.
    Intrinsic {
        /// (number, up to six arguments): what the kernel returns.
        Syscall = "syscall",
        /// (address, value)
        AtomicAdd = "atomic_add",
        AtomicExchange = "atomic_exchange",
        /// (address, new, expected)
        AtomicCompareExchange = "atomic_compare_exchange",
        Fence = "fence",
        /// Tells the processor that this is a loop that waits.
        Pause = "pause",
        /// (bytes): memory on the stack, aligned to 16, that lasts until the function returns.
        StackAllocate = "stack_allocate",
        /// The address at which the caller's frame pointer is saved, followed by the return address.
        FrameAddress = "frame_address",
        ReturnAddress = "return_address",
        StackPointer = "stack_pointer",
        /// The control and status register of the unit that computes `f32` and `f64`, as an `i32`.
        GetFloatControl = "get_float_control",
        SetFloatControl = "set_float_control",
        /// The control and status words of the unit that computes `f80`, as an `i32`.
        GetX87Control = "get_x87_control",
        SetX87Control = "set_x87_control",
        GetX87Status = "get_x87_status",
        ClearX87Exceptions = "clear_x87_exceptions",
        /// Empties the register stack and restores the default control word.
        ResetX87 = "reset_x87",
        /// These three take an `f80` below 2^63.
        X87Sin = "x87_sin",
        X87Cos = "x87_cos",
        X87Tan = "x87_tan",
        /// (y, x)
        X87Atan2 = "x87_atan2",
        /// (y, x): y * log2(x).
        X87Log2 = "x87_log2",
        /// (y, x): y * log2(x + 1).
        X87Log2Plus1 = "x87_log2_plus1",
        /// (x): 2^x - 1, for x from -1 to 1.
        X87Exp2Minus1 = "x87_exp2_minus1",
        /// (x, n): x * 2^trunc(n).
        X87Scale = "x87_scale",
        /// (x): the nearest whole number, by the current rounding mode.
        X87Round = "x87_round",
        /// (target, source, count): copies upwards. Slow to start, and the fastest for long runs.
        CopyBytes = "copy_bytes",
        /// (target, byte, count): likewise.
        FillBytes = "fill_bytes",
        /// (target, pattern): stores an `i64` twice.
        Fill16 = "fill16",
        /// (address, byte): an `i32` whose bit N says that the Nth of 16 bytes equals `byte`.
        Match16 = "match16",
        /// (address, address): an `i32` whose bit N says that the Nth bytes are equal.
        Equal16 = "equal16",
        /// (address): asks for memory that will be needed soon. It never faults.
        Prefetch = "prefetch",
        /// Says that no `v256` is needed for now, as their upper halves slow down narrower instructions.
        EndWideVectors = "end_wide_vectors",
    }
}

impl Intrinsic {
    /// Whether it may change memory that the program can see, or order accesses to it.
    pub fn writes_memory(self) -> bool {
        use Intrinsic::*;
        matches!(
            self,
            Syscall
                | AtomicAdd
                | AtomicExchange
                | AtomicCompareExchange
                | Fence
                | Pause
                | CopyBytes
                | FillBytes
                | Fill16
        )
    }

    /// Whether it may change how floats round or trap.
    pub fn changes_float_state(self) -> bool {
        use Intrinsic::*;
        matches!(self, SetFloatControl | SetX87Control | ClearX87Exceptions | ResetX87)
    }

    /// Whether it means something else in another function's frame.
    pub fn needs_own_frame(self) -> bool {
        use Intrinsic::*;
        matches!(self, StackAllocate | FrameAddress | ReturnAddress | StackPointer)
    }
}
