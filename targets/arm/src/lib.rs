//! The back end for ARMv7-A with VFPv3-D16, in the Arm instruction set and with floats in float registers.
//!
//! - The flags never outlive one [`Op`].
//! - Whole `d` registers are allocated, and a single lives in the lower half of one.
//! - There is no instruction to divide integers. They are divided as doubles, which is exact.

mod emit;
mod encode;
mod forms;
mod op;
mod select;

use object::elf;
use pxx_base::Machine;
use pxx_codegen::{
    Abilities, Assembler, DebugRegisters, ElfFormat, FrameRule, Label, Lack, Reference, Reg, RegSet, Registers,
};
use pxx_ir::{Scalar, Symbol, Type, Value};
use pxx_risc::{Address, Chooser, Convention, Cpu, Description, Input, Operands, Risc, Saved};

use encode::{Condition, Encoder, Second};
use forms::Alu;
use op::{Op, Test};

const SCRATCH: Reg = Reg(12);
const SP: Reg = Reg(13);
const LR: Reg = Reg(14);
const PC: Reg = Reg(15);
const SAVED: [Reg; 8] = [Reg(11), Reg(10), Reg(9), Reg(8), Reg(7), Reg(6), Reg(5), Reg(4)];
/// `d0` is 16.
const FLOATS: RegSet = RegSet(0xffff_0000);
const SAVED_FLOATS: [Reg; 8] = [Reg(24), Reg(25), Reg(26), Reg(27), Reg(28), Reg(29), Reg(30), Reg(31)];

pub struct Armv7;

type Back = Risc<Armv7>;

pub const LINUX: Back = Risc {
    cpu: Armv7,
    machine: Machine::ARM32,
    abilities: Abilities {
        selects_pair: select::takes_pair,
        ..Abilities::lacking(&[
            Lack::Int64,
            Lack::WideConversions,
            Lack::DivisionFault,
            Lack::Overflows,
            Lack::CountOnes,
            Lack::UnalignedFloats,
            Lack::BlockMoves,
        ])
    },
    stubs: &[Back::START, Back::SAVE_CONTEXT, Back::RESUME_CONTEXT, Back::SIGNAL_RETURN, Back::CLONE],
};

impl Cpu for Armv7 {
    type Op = Op;
    type Test = Test;

    const DESCRIPTION: Description = Description {
        registers: Registers {
            allocatable: RegSet(FLOATS.0 | 0x0fff),
            floats: FLOATS,
            preserved: RegSet(RegSet::of(&SAVED).0 | RegSet::of(&SAVED_FLOATS).0),
            frame_pointer: SAVED[0],
            landing: Reg(0),
        },
        stack: SP,
        link: LR,
        scratch: SCRATCH,
        saved: &SAVED,
        saved_floats: &SAVED_FLOATS,
        short_frame: 0,
        convention: Convention {
            words: &[Reg(0), Reg(1), Reg(2), Reg(3)],
            floats: &[Reg(16), Reg(17), Reg(18), Reg(19), Reg(20), Reg(21), Reg(22), Reg(23)],
            even_pairs: true,
            splits: true,
            largest_argument: u32::MAX,
            largest_result: 4,
        },
        syscall: [Reg(7), Reg(0), Reg(1), Reg(2), Reg(3), Reg(4), Reg(5)],
        signal_return_syscall: 173,
        elf: ElfFormat {
            architecture: object::Architecture::Arm,
            flags: elf::EF_ARM_EABI_VER5.0 | elf::EF_ARM_ABI_FLOAT_HARD,
            pointer: elf::R_ARM_ABS32,
            offset32: elf::R_ARM_ABS32,
            relative32: elf::R_ARM_REL32,
            code_align: 4,
            least_code_align: 4,
            code_fill: 0,
            debug: DebugRegisters {
                number: |reg| u16::from(reg.0) + if FLOATS.contains(reg) { 256 - 16 } else { 0 },
                stack: SP,
                return_address: 14,
                pushed_by_call: 0,
            },
        },
        jumps: encode::JUMPS,
    };

    fn select(chooser: &mut Chooser<Self>, value: Value) -> bool {
        select::instruction(chooser, value)
    }

    fn test(chooser: &mut Chooser<Self>, condition: Value) -> Test {
        select::test(chooser, condition)
    }

    fn emit(out: &mut Assembler, op: Op, operands: &mut Operands) {
        Encoder(out).op(op, operands);
    }

    fn branch(out: &mut Assembler, test: Test, operands: &mut Operands, when: bool, to: Label) {
        let condition = Encoder(out).test(test, operands, when);
        Encoder(out).jump(condition, to);
    }

    fn move_if(out: &mut Assembler, test: Test, operands: &mut Operands, when: bool, to: Reg, from: Input) {
        let condition = Encoder(out).test(test, operands, when);
        Encoder(out).alu_if(condition, Alu::MOV, to, to, from.into());
    }

    fn load(out: &mut Assembler, scalar: Scalar, to: Reg, from: Address) {
        Encoder(out).access(forms::load(scalar), to, from);
    }

    fn store(out: &mut Assembler, scalar: Scalar, from: Reg, to: Address) {
        Encoder(out).access(forms::store(scalar), from, to);
    }

    fn copy(out: &mut Assembler, to: Reg, from: Reg) {
        match FLOATS.contains(to) {
            true => Encoder(out).form(&forms::COPY_DOUBLE, &[to, from]),
            false => Encoder(out).alu(Alu::MOV, to, to, Second::Reg(from)),
        }
    }

    fn add_constant(out: &mut Assembler, to: Reg, from: Reg, amount: i32) {
        Encoder(out).add_constant(to, from, amount);
    }

    fn constant(out: &mut Assembler, to: Reg, ty: Type, bits: i64) {
        if ty.is_float() { Encoder(out).float(to, ty, bits) } else { Encoder(out).constant(to, bits as u32) }
    }

    fn address(out: &mut Assembler, to: Reg, target: Reference, offset: i32) {
        Encoder(out).address(to, target, offset);
    }

    fn grow_stack(out: &mut Assembler, bytes: Reg) {
        Encoder(out).alu(Alu::SUB, SCRATCH, SP, Second::Reg(bytes));
        Encoder(out).alu(Alu::BIC, SP, SCRATCH, Second::Immediate(15));
    }

    fn jump(out: &mut Assembler, to: Label) {
        Encoder(out).jump(Condition::ALWAYS, to);
    }

    fn jump_if_different(out: &mut Assembler, left: Reg, right: Reg, to: Label) {
        Encoder(out).alu(Alu::CMP, left, left, Second::Reg(right));
        Encoder(out).jump(Condition::NOT_EQUAL, to);
    }

    fn jump_by_table(out: &mut Assembler, index: Reg, table: Reference) {
        Encoder(out).address(SCRATCH, table, 0);
        Encoder(out).indexed(forms::load(Scalar::S32), [PC, SCRATCH, index], 2);
    }

    fn call(out: &mut Assembler, callee: Option<Symbol>) {
        match callee {
            Some(callee) => Encoder(out).call(callee),
            None => Encoder(out).form(&forms::CALL_TO, &[LR]),
        }
    }

    fn leave(out: &mut Assembler) {
        Encoder(out).form(&forms::JUMP_TO, &[LR]);
    }

    fn syscall(out: &mut Assembler) {
        Encoder(out).form(&forms::SYSCALL, &[]);
    }

    fn trap(out: &mut Assembler) {
        Encoder(out).form(&forms::UNDEFINED, &[]);
    }

    fn first_step(saved: Saved, _: u32) -> u32 {
        saved.bytes()
    }

    fn save(out: &mut Assembler, saved: Saved, _: u32) {
        Encoder(out).transfer_words("stmdb", 0xe92d_0000, saved.words);
        out.note(FrameRule::Top(SP, 4 * saved.words.len()));
        Encoder(out).transfer_floats("vpush", 0xed2d_8b00, saved.floats);
    }

    fn restore(out: &mut Assembler, saved: Saved, _: u32) {
        let has_link = saved.words.contains(LR);
        Encoder(out).transfer_floats("vpop", 0xecbd_8b00, saved.floats);
        out.note(FrameRule::Top(SP, 4 * saved.words.len()));
        let words = if has_link { saved.words.without(LR).with(PC) } else { saved.words };
        Encoder(out).transfer_words("ldm", 0xe8bd_0000, words);
        if !has_link {
            out.note(FrameRule::Top(SP, 0));
            Self::leave(out);
        }
    }
}
