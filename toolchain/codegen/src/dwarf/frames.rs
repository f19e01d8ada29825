//! Call frames, from what a target notes as it writes prologues and epilogues.
//!
//! A frame's *top* is the stack pointer of the caller as it makes the call.

use gimli::write::{CallFrameInstruction, CommonInformationEntry, FrameDescriptionEntry, FrameTable};
use gimli::{Encoding, Register};

use super::address_of;
use crate::Reg;
use crate::elf::Routine;

#[derive(Clone, Copy)]
pub struct DebugRegisters {
    /// As DWARF has it.
    pub number: fn(Reg) -> u16,
    pub stack: Reg,
    /// DWARF's number for the return address, and the bytes that a call pushes for it.
    pub return_address: u16,
    pub pushed_by_call: i32,
}

/// It holds from the next instruction on.
#[derive(Clone, Copy)]
pub enum FrameRule {
    /// The top lies so far above where the register points.
    Top(Reg, u32),
    /// The caller's value lies so far below the top.
    Saved(Reg, u32),
    /// Around an epilogue, after which the routine may go on.
    Remember,
    Restore,
}

pub fn describe(registers: &DebugRegisters, routines: &[Routine], encoding: Encoding) -> FrameTable {
    let (number, return_address) = (|reg| Register((registers.number)(reg)), Register(registers.return_address));
    let mut common = CommonInformationEntry::new(Encoding { version: 1, ..encoding }, 1, -4, return_address);
    common.add_instruction(CallFrameInstruction::Cfa(number(registers.stack), registers.pushed_by_call));
    if registers.pushed_by_call > 0 {
        common.add_instruction(CallFrameInstruction::Offset(return_address, -registers.pushed_by_call));
    }
    let mut table = FrameTable::default();
    let common = table.add_cie(common);
    for routine in routines {
        let Some(rules) = &routine.code.frame_rules else { continue };
        let size = routine.code.bytes.len() as u32;
        let mut entry = FrameDescriptionEntry::new(address_of(routine.symbol), size);
        for &(offset, rule) in rules.iter().filter(|(offset, _)| *offset < size) {
            let instruction = match rule {
                FrameRule::Top(reg, above) => CallFrameInstruction::Cfa(number(reg), above as i32),
                FrameRule::Saved(reg, below) => CallFrameInstruction::Offset(number(reg), -(below as i32)),
                FrameRule::Remember => CallFrameInstruction::RememberState,
                FrameRule::Restore => CallFrameInstruction::RestoreState,
            };
            entry.add_instruction(offset, instruction);
        }
        table.add_fde(common, entry);
    }
    table
}
