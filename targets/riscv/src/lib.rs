//! The RISC-V back end, for RV32IMAC with soft floats. Without an operating system it does without the A extension.

mod encode;
mod jumps;
mod registers;
mod select;

use object::elf;
use pxx_base::Machine;
use pxx_codegen::{Abilities, Assembler, DebugRegisters, ElfFormat, Label, Lack, Reference, Reg, Stub};
use pxx_ir::{Binary, Cond, Scalar, Symbol, Type, Value};
use pxx_risc::{Address, Chooser, Convention, Cpu, Description, Input, Operands, Risc, Source};

use encode::{Atomic, Encoder};
use registers::{A0, ARGUMENTS, RA, REGISTERS, SAVED, SCRATCH, SP, TP, ZERO};

pub struct Rv32;

type Back = Risc<Rv32>;

const ABILITIES: Abilities = Abilities::lacking(&[
    Lack::Int64,
    Lack::Floats,
    Lack::DivisionFault,
    Lack::Overflows,
    Lack::Rotation,
    Lack::LeadingZeros,
    Lack::TrailingZeros,
    Lack::CountOnes,
    Lack::SwapBytes,
    Lack::SignExtension,
    Lack::UnalignedIntegers,
    Lack::BlockMoves,
]);

const SET_THREAD_POINTER: Stub = Stub {
    name: "pxx_set_thread_pointer",
    write: |out, _| {
        Rv32::copy(out, TP, A0);
        Rv32::leave(out);
    },
};

pub const LINUX: Back = Risc {
    cpu: Rv32,
    machine: Machine::RISCV32,
    abilities: ABILITIES,
    stubs: &[Back::START, Back::SAVE_CONTEXT, Back::RESUME_CONTEXT, Back::CLONE, SET_THREAD_POINTER],
};

pub const BARE: Back = Risc {
    cpu: Rv32,
    machine: Machine::RISCV32_BARE,
    abilities: ABILITIES.without(&[Lack::Atomics]),
    stubs: &[
        Stub { name: "_start", write: Back::start_bare },
        Back::SAVE_CONTEXT,
        Back::RESUME_CONTEXT,
        SET_THREAD_POINTER,
    ],
};

/// Where a source is an immediate, it fits the instruction, or is a zero that `x0` supplies.
#[derive(Clone, Copy)]
pub enum Op {
    Binary(Binary, Source, Source),
    /// The condition is `Lt` or `ULt`.
    Less(Cond, Source, Source),
    LoadNamed(Scalar, Symbol, i32),
    StoreNamed(Scalar, Source, Symbol, i32),
    StoreZero(Scalar, i32),
    ThreadAddress(Symbol),
    /// The old value, the address, and the operand.
    Atomic(&'static Atomic),
    /// The old value, the address, the new value, and the expected one.
    CompareExchange,
    Fence,
}

/// A comparison for less, for greater or equal, or for equality. An immediate is zero.
#[derive(Clone, Copy)]
pub struct Test(Cond, Source, Source);

fn reg_or_zero(operands: &mut Operands, source: Source) -> Reg {
    if let Input::Reg(reg) = operands.input(source) { reg } else { ZERO }
}

impl Cpu for Rv32 {
    type Op = Op;
    type Test = Test;

    const DESCRIPTION: Description = Description {
        registers: REGISTERS,
        stack: SP,
        link: RA,
        scratch: SCRATCH,
        saved: &SAVED,
        saved_floats: &[],
        short_frame: 256,
        convention: Convention {
            words: &ARGUMENTS,
            floats: &[],
            even_pairs: false,
            splits: true,
            largest_argument: 8,
            largest_result: 8,
        },
        syscall: {
            let [a0, a1, a2, a3, a4, a5, _, a7] = ARGUMENTS;
            [a7, a0, a1, a2, a3, a4, a5]
        },
        signal_return_syscall: 139,
        elf: ElfFormat {
            architecture: object::Architecture::Riscv32,
            flags: elf::EF_RISCV_RVC.0,
            pointer: elf::R_RISCV_32,
            offset32: elf::R_RISCV_32,
            relative32: elf::R_RISCV_32_PCREL,
            code_align: 2,
            least_code_align: 2,
            code_fill: 0,
            debug: DebugRegisters {
                number: |reg| registers::number(reg) as u16,
                stack: SP,
                return_address: 1,
                pushed_by_call: 0,
            },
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
            Op::Binary(op, left, right) => {
                out.binary(op, operands.reg(), reg_or_zero(operands, left), operands.input(right));
            }
            Op::Less(cond, left, right) => {
                out.less(cond, operands.reg(), reg_or_zero(operands, left), operands.input(right));
            }
            Op::LoadNamed(scalar, symbol, offset) => out.load_named(scalar, operands.reg(), symbol, offset),
            Op::StoreNamed(scalar, value, symbol, offset) => {
                out.store_named(scalar, reg_or_zero(operands, value), symbol, offset);
            }
            Op::StoreZero(scalar, offset) => out.store(scalar, ZERO, Address::at(operands.reg(), offset)),
            Op::ThreadAddress(symbol) => out.thread_address(operands.reg(), symbol),
            Op::Atomic(atomic) => out.atomic(atomic, operands.regs()),
            Op::CompareExchange => out.compare_exchange(operands.regs()),
            Op::Fence => out.word(0x0ff0_000f, format_args!("fence iorw, iorw")),
        }
    }

    fn branch(out: &mut Assembler, Test(cond, left, right): Test, operands: &mut Operands, when: bool, to: Label) {
        let (left, right) = (reg_or_zero(operands, left), reg_or_zero(operands, right));
        jumps::branch(out, if when { cond } else { cond.negated() }, left, right, to);
    }

    fn load(out: &mut Assembler, scalar: Scalar, to: Reg, from: Address) {
        Encoder(out).load(scalar, to, from);
    }

    fn store(out: &mut Assembler, scalar: Scalar, from: Reg, to: Address) {
        Encoder(out).store(scalar, from, to);
    }

    fn copy(out: &mut Assembler, to: Reg, from: Reg) {
        Encoder(out).add_constant(to, from, 0);
    }

    fn add_constant(out: &mut Assembler, to: Reg, from: Reg, amount: i32) {
        Encoder(out).add_constant(to, from, amount);
    }

    fn constant(out: &mut Assembler, to: Reg, _: Type, bits: i64) {
        Encoder(out).constant(to, bits as i32);
    }

    fn address(out: &mut Assembler, to: Reg, target: Reference, offset: i32) {
        Encoder(out).address(to, target, offset);
    }

    fn grow_stack(out: &mut Assembler, bytes: Reg) {
        Encoder(out).binary(Binary::Sub, SP, SP, Input::Reg(bytes));
        Encoder(out).binary(Binary::And, SP, SP, Input::Immediate(-16));
    }

    fn jump(out: &mut Assembler, to: Label) {
        jumps::jump(out, to);
    }

    fn jump_if_different(out: &mut Assembler, left: Reg, right: Reg, to: Label) {
        jumps::branch(out, Cond::Ne, left, right, to);
    }

    fn jump_by_table(out: &mut Assembler, index: Reg, table: Reference) {
        Encoder(out).jump_by_table(index, table);
    }

    fn call(out: &mut Assembler, callee: Option<Symbol>) {
        Encoder(out).call(callee);
    }

    fn leave(out: &mut Assembler) {
        Encoder(out).jump_to(RA);
    }

    fn syscall(out: &mut Assembler) {
        Encoder(out).word(0x73, format_args!("ecall"));
    }

    fn trap(out: &mut Assembler) {
        Encoder(out).half(0, format_args!("c.unimp"));
    }
}
