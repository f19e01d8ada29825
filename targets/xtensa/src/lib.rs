//! The Xtensa back end, for the call0 convention with soft floats.
//!
//! It needs the options for code density, 32-bit multiplication and division, sign extension, normalisation and a
//! thread pointer; on Linux also the conditional store. The shift amount register never outlives one [`Op`].

mod encode;
mod jumps;
mod select;

use object::elf;
use pxx_base::Machine;
use pxx_codegen::{
    Abilities, Assembler, DebugRegisters, ElfFormat, Label, Lack, Reference, Reg, RegSet, Registers, Stub, Word,
};
use pxx_ir::{Binary, Intrinsic, Scalar, Symbol, Type, Value};
use pxx_risc::{Address, Chooser, Convention, Cpu, Description, Operands, Risc};

use encode::{ADD, ADD_SCALED, Encoder, Form, SUB};
use jumps::Test;

const LINK: Reg = Reg(0);
const SP: Reg = Reg(1);
const A2: Reg = Reg(2);
const SCRATCH: Reg = Reg(11);
const SAVED: [Reg; 4] = [Reg(15), Reg(14), Reg(13), Reg(12)];

pub struct Xtensa;

type Back = Risc<Xtensa>;

const ABILITIES: Abilities = Abilities::lacking(&[
    Lack::Int64,
    Lack::Floats,
    Lack::DivisionFault,
    Lack::MultiplyHigh,
    Lack::Overflows,
    Lack::TrailingZeros,
    Lack::CountOnes,
    Lack::SwapBytes,
    Lack::UnalignedIntegers,
    Lack::BlockMoves,
]);

const SET_THREAD_POINTER: Stub = Stub {
    name: "pxx_set_thread_pointer",
    write: |out, _| {
        Encoder(out).form(&encode::WRITE_THREAD_POINTER, &[A2]);
        Xtensa::leave(out);
    },
};

/// (number, three arguments): what the simulator returns.
const SIMULATOR_CALL: Stub = Stub {
    name: "pxx_simulator_call",
    write: |out, _| {
        Encoder(out).form(&encode::SIMCALL, &[]);
        Xtensa::leave(out);
    },
};

/// A boot loader may have left register windows and interrupts on.
fn start_bare(out: &mut Assembler, run_time_start: Symbol) {
    const ALL_INTERRUPTS_MASKED: i32 = 15;
    Encoder(out).constant(SCRATCH, ALL_INTERRUPTS_MASKED);
    Encoder(out).form(&encode::WRITE_STATUS, &[SCRATCH]);
    Encoder(out).form(&encode::RSYNC, &[]);
    Back::start_bare(out, run_time_start);
}

pub const LINUX: Back = Risc {
    cpu: Xtensa,
    machine: Machine::XTENSA,
    abilities: ABILITIES,
    stubs: &[
        Back::START,
        Back::SAVE_CONTEXT,
        Back::RESUME_CONTEXT,
        Back::SIGNAL_RETURN,
        Back::CLONE,
        SET_THREAD_POINTER,
    ],
};

pub const BARE: Back = Risc {
    cpu: Xtensa,
    machine: Machine::XTENSA_BARE,
    abilities: ABILITIES.without(&[Lack::Atomics]),
    stubs: &[
        Stub { name: "_start", write: start_bare },
        Back::SAVE_CONTEXT,
        Back::RESUME_CONTEXT,
        SET_THREAD_POINTER,
        SIMULATOR_CALL,
    ],
};

#[derive(Clone, Copy)]
pub enum Op {
    /// One instruction whose operands are all registers.
    Form(&'static Form),
    AddConstant(i32),
    /// A shift or rotation, by a constant or else by the last operand.
    Shift(Binary, Option<u8>),
    /// The lowest bit and the width of an unsigned field.
    Extract(u8, u8),
    /// From this bit.
    SignExtend(u8),
    ThreadAddress(Symbol),
    /// The old value, then the intrinsic's arguments.
    Atomic(Intrinsic),
}

impl Cpu for Xtensa {
    type Op = Op;
    type Test = Test;

    const DESCRIPTION: Description = Description {
        registers: Registers {
            allocatable: RegSet(0xffff & !RegSet::of(&[LINK, SP, SCRATCH]).0),
            floats: RegSet::EMPTY,
            preserved: RegSet::of(&SAVED),
            frame_pointer: SAVED[0],
            landing: A2,
        },
        stack: SP,
        link: LINK,
        scratch: SCRATCH,
        saved: &SAVED,
        saved_floats: &[],
        short_frame: 112,
        convention: Convention {
            words: &[A2, Reg(3), Reg(4), Reg(5), Reg(6), Reg(7)],
            floats: &[],
            even_pairs: true,
            splits: false,
            largest_argument: u32::MAX,
            largest_result: 16,
        },
        syscall: [A2, Reg(6), Reg(3), Reg(4), Reg(5), Reg(8), Reg(9)],
        signal_return_syscall: 225,
        elf: ElfFormat {
            architecture: object::Architecture::Xtensa,
            flags: 0,
            pointer: elf::R_XTENSA_32,
            offset32: elf::R_XTENSA_32,
            relative32: elf::R_XTENSA_32_PCREL,
            code_align: 4,
            least_code_align: 4,
            code_fill: 0,
            debug: DebugRegisters { number: |reg| reg.0.into(), stack: SP, return_address: 0, pushed_by_call: 0 },
        },
        jumps: jumps::JUMPS,
    };

    fn select(chooser: &mut Chooser<Self>, value: Value) -> bool {
        select::instruction(chooser, value)
    }

    fn test(chooser: &mut Chooser<Self>, condition: Value) -> Test {
        select::test(chooser, condition)
    }

    fn emit(out: &mut Assembler, op: Op, operands: &mut Operands) {
        let mut out = Encoder(out);
        match op {
            Op::Form(form) => {
                let regs: [Reg; 3] =
                    std::array::from_fn(|index| if index < form.arity() { operands.reg() } else { SP });
                out.form(form, &regs[..form.arity()]);
            }
            Op::AddConstant(amount) => out.add_constant(operands.reg(), operands.reg(), amount),
            Op::Shift(op, Some(count)) => out.shift_by_constant(op, operands.regs(), count.into()),
            Op::Shift(op, None) => out.shift(op, operands.regs()),
            Op::Extract(lowest, width) => out.extract(operands.regs(), lowest.into(), width.into()),
            Op::SignExtend(bit) => out.sign_extend(operands.regs(), bit.into()),
            Op::ThreadAddress(symbol) => {
                let result = operands.reg();
                out.literal(SCRATCH, Word::Relocated(elf::R_XTENSA_TLS_TPOFF, Reference::Symbol(symbol), 0));
                out.form(&encode::READ_THREAD_POINTER, &[result]);
                out.form(&ADD, &[result, result, SCRATCH]);
            }
            Op::Atomic(Intrinsic::AtomicCompareExchange) => out.compare_exchange(operands.regs()),
            Op::Atomic(intrinsic) => out.update(intrinsic == Intrinsic::AtomicAdd, operands.regs()),
        }
    }

    fn branch(out: &mut Assembler, test: Test, operands: &mut Operands, when: bool, to: Label) {
        let left = operands.reg();
        test.branch(out, left, test.has_right().then(|| operands.reg()), when, to);
    }

    fn load(out: &mut Assembler, scalar: Scalar, to: Reg, from: Address) {
        Encoder(out).load(scalar, to, from);
    }

    fn store(out: &mut Assembler, scalar: Scalar, from: Reg, to: Address) {
        Encoder(out).store(scalar, from, to);
    }

    fn copy(out: &mut Assembler, to: Reg, from: Reg) {
        Encoder(out).form(&encode::MOVE, &[to, from]);
    }

    fn add_constant(out: &mut Assembler, to: Reg, from: Reg, amount: i32) {
        Encoder(out).add_constant(to, from, amount);
    }

    fn constant(out: &mut Assembler, to: Reg, _: Type, bits: i64) {
        Encoder(out).constant(to, bits as i32);
    }

    fn address(out: &mut Assembler, to: Reg, target: Reference, offset: i32) {
        Encoder(out).literal(to, Word::Relocated(elf::R_XTENSA_32, target, offset));
    }

    fn grow_stack(out: &mut Assembler, bytes: Reg) {
        let mut out = Encoder(out);
        out.form(&SUB, &[SCRATCH, SP, bytes]);
        out.shift_by_constant(Binary::Shr, [SCRATCH, SCRATCH], 4);
        out.shift_by_constant(Binary::Shl, [SP, SCRATCH], 4);
    }

    fn jump(out: &mut Assembler, to: Label) {
        jumps::jump(out, to);
    }

    fn jump_if_different(out: &mut Assembler, left: Reg, right: Reg, to: Label) {
        Test::DIFFERENT.branch(out, left, Some(right), true, to);
    }

    fn jump_by_table(out: &mut Assembler, index: Reg, table: Reference) {
        Self::address(out, SCRATCH, table, 0);
        let mut out = Encoder(out);
        out.form(&ADD_SCALED[1], &[SCRATCH, index, SCRATCH]);
        out.load(Scalar::S32, SCRATCH, Address::at(SCRATCH, 0));
        out.form(&encode::JUMP_TO, &[SCRATCH]);
    }

    /// A direct call reaches only 512 KB, so every call goes through a register.
    fn call(out: &mut Assembler, callee: Option<Symbol>) {
        if let Some(callee) = callee {
            Self::address(out, LINK, Reference::Symbol(callee), 0);
        }
        Encoder(out).form(&encode::CALL_TO, &[LINK]);
    }

    fn leave(out: &mut Assembler) {
        Encoder(out).form(&encode::RETURN, &[]);
    }

    fn syscall(out: &mut Assembler) {
        Encoder(out).form(&encode::SYSCALL, &[]);
    }

    fn trap(out: &mut Assembler) {
        Encoder(out).form(&encode::ILLEGAL, &[]);
    }
}
