//! Finds the forms of an instruction that take its operands, and encodes the shortest.

use iced_x86::{Code, Encoder, Instruction, MemorySize, Mnemonic, OpCodeOperandKind as Wanted, OpKind, Register};

use crate::operand::{Anchor, Operand, Sum};
use crate::spelling::{Reading, general_register};
use crate::{Field, Target};

#[derive(Clone, Copy)]
pub struct Reference {
    pub offset: usize,
    pub field: Field,
    pub anchor: Anchor,
    /// A label that is subtracted.
    pub origin: Option<usize>,
    pub addend: i64,
}

#[derive(Clone, Default)]
pub struct Encoded {
    pub bytes: Vec<u8>,
    pub references: Vec<Reference>,
}

/// `short` is for a jump to a label: all but its last byte, which is the distance.
pub struct Match {
    pub long: Option<Encoded>,
    pub short: Option<(Vec<u8>, usize)>,
}

pub enum Mismatch {
    Operands,
    UnknownSize,
}

struct Candidate {
    code: Code,
    encoded: Encoded,
    short_to: Option<usize>,
}

pub fn encode(reading: &Reading, word: u64) -> Result<Match, Mismatch> {
    let is_in_mode = |code: &&Code| if word == 8 { code.op_code().mode64() } else { code.op_code().mode32() };
    let mut found: Vec<_> =
        reading.forms.iter().filter(is_in_mode).filter_map(|&code| attempt(code, reading, word)).collect();
    let memory = reading.operands.iter().find_map(|operand| match operand {
        Operand::Memory(sum) => Some(sum),
        Operand::Code(sum) if found.iter().all(|it| it.code.op_code().memory_size().size() > 0) => Some(sum),
        _ => None,
    });
    let size_of = |candidate: &Candidate| candidate.code.op_code().memory_size().size() as u64;
    let is_ambiguous = |found: &[Candidate]| found.iter().any(|other| size_of(other) != size_of(&found[0]));
    if let Some(memory) = memory {
        if let Some(size) = memory.size.filter(|_| found.iter().all(|it| size_of(it) > 0)) {
            found.retain(|it| size_of(it) == size);
        }
        let uses_stack = |it: &Candidate| {
            matches!(it.code.mnemonic(), Mnemonic::Push | Mnemonic::Pop | Mnemonic::Call | Mnemonic::Jmp)
        };
        for size in
            [reading.size, found.iter().any(uses_stack).then_some(word), memory.implied_size].into_iter().flatten()
        {
            if found.iter().any(|it| size_of(it) == size) {
                found.retain(|it| size_of(it) == size);
            }
        }
        // The x87's state has an older layout too, for 16-bit code.
        found.retain(|it| !matches!(it.code.op_code().memory_size(), MemorySize::FpuEnv14 | MemorySize::FpuState94));
        if is_ambiguous(&found) {
            return Err(Mismatch::UnknownSize);
        }
    }
    let has_size = |candidate: &Candidate, size: u64| {
        let mut registers =
            reading.operands.iter().filter_map(|it| if let Operand::Register(it) = it { Some(it) } else { None });
        memory.is_some() && [0, size].contains(&size_of(candidate))
            || memory.is_none() && registers.clone().all(|register| !register.is_gpr())
            || registers.any(|register| register.size() as u64 == size)
    };
    found.retain(|candidate| reading.size.is_none_or(|size| has_size(candidate, size)));
    // Only its operands make an instruction one on 16 bits.
    found.sort_by_key(|it| {
        ((it.code.op_code().operand_size() == 16) != (reading.size == Some(2)), it.encoded.bytes.len())
    });
    let short = found.iter().find_map(|it| Some((it.encoded.bytes[..it.encoded.bytes.len() - 1].into(), it.short_to?)));
    let long = found.into_iter().find(|it| it.short_to.is_none()).map(|it| it.encoded);
    if short.is_none() && long.is_none() { Err(Mismatch::Operands) } else { Ok(Match { long, short }) }
}

/// What the linker or the layout is to fill in.
#[derive(Default)]
struct Open {
    displacement: Option<Sum>,
    immediate: Option<(Sum, Field)>,
    short_to: Option<usize>,
}

fn attempt(code: Code, reading: &Reading, word: u64) -> Option<Candidate> {
    let (kinds, mut instruction, mut open) = (code.op_code().op_kinds(), Instruction::default(), Open::default());
    instruction.set_code(code);
    let is_string = kinds
        .iter()
        .any(|kind| matches!(kind, Wanted::seg_rSI | Wanted::es_rDI | Wanted::seg_rDI | Wanted::seg_rBX_al));
    let mut operands = reading.operands.iter();
    for (position, &kind) in (0..).zip(kinds) {
        match implied(kind, word).filter(|_| is_string) {
            Some(Ok(kind)) => instruction.set_op_kind(position, kind),
            Some(Err(register)) => instruction.set_op_register(position, register),
            None if kind == Wanted::seg_rBX_al => {
                let table =
                    Sum { base: Some(general_register(3, word)), index: Some((Register::AL, 1)), ..Sum::number(0) };
                set_memory(&mut instruction, position, table, word)?;
            }
            None => set_operand(&mut instruction, position, kind, *operands.next()?, word, &mut open)?,
        }
    }
    if operands.next().is_some() {
        return None;
    }
    let mut encoder = Encoder::new(word as u32 * 8);
    let length = encoder.encode(&instruction, 0).ok()?;
    let (offsets, mut encoded) =
        (encoder.get_constant_offsets(), Encoded { bytes: encoder.take_buffer(), references: Vec::new() });
    let displacement = open.displacement.map(|sum| {
        let field = if instruction.is_ip_rel_memory_operand() { Field::Relative } else { Field::Absolute32 };
        (sum, field, offsets.displacement_offset())
    });
    let size = |field| if field == Field::Absolute64 { 8 } else { 4 };
    for (sum, field, offset) in
        displacement.into_iter().chain(open.immediate.map(|(sum, field)| (sum, field, length - size(field))))
    {
        let written = if sum.anchor.is_some() { 0 } else { sum.constant };
        encoded.bytes[offset..][..size(field)].copy_from_slice(&written.to_le_bytes()[..size(field)]);
        let addend = sum.constant - if field == Field::Relative { (length - offset) as i64 } else { 0 };
        encoded.references.extend(sum.anchor.map(|anchor| Reference {
            offset,
            field,
            anchor,
            origin: sum.origin,
            addend,
        }));
    }
    Some(Candidate { code, encoded, short_to: open.short_to })
}

/// The operand of a string instruction that is not written: a kind of memory, or else a register.
fn implied(kind: Wanted, word: u64) -> Option<Result<OpKind, Register>> {
    let pick = |kinds: [OpKind; 2]| Some(Ok(kinds[usize::from(word == 8)]));
    match kind {
        Wanted::seg_rSI => pick([OpKind::MemorySegESI, OpKind::MemorySegRSI]),
        Wanted::es_rDI => pick([OpKind::MemoryESEDI, OpKind::MemoryESRDI]),
        Wanted::seg_rDI => pick([OpKind::MemorySegEDI, OpKind::MemorySegRDI]),
        _ => fixed_register(kind).map(Err),
    }
}

fn fixed_register(kind: Wanted) -> Option<Register> {
    Some(match kind {
        Wanted::al => Register::AL,
        Wanted::cl => Register::CL,
        Wanted::ax => Register::AX,
        Wanted::dx => Register::DX,
        Wanted::eax => Register::EAX,
        Wanted::rax => Register::RAX,
        Wanted::st0 => Register::ST0,
        Wanted::es => Register::ES,
        Wanted::ds => Register::DS,
        Wanted::fs => Register::FS,
        Wanted::gs => Register::GS,
        _ => return None,
    })
}

/// The encoder refuses a register of the wrong kind, and memory where only a register will do.
fn set_operand(
    instruction: &mut Instruction,
    position: u32,
    kind: Wanted,
    operand: Operand,
    word: u64,
    open: &mut Open,
) -> Option<()> {
    let is_branch = matches!(kind, Wanted::br32_1 | Wanted::br64_1 | Wanted::br32_4 | Wanted::br64_4);
    match operand {
        Operand::Register(register) => instruction.set_op_register(position, register),
        Operand::Code(sum) if is_branch => {
            instruction.set_op_kind(position, if word == 8 { OpKind::NearBranch64 } else { OpKind::NearBranch32 });
            match (kind, sum.anchor, sum.constant) {
                (Wanted::br32_4 | Wanted::br64_4, ..) => open.immediate = Some((sum, Field::Relative)),
                (_, Some(Anchor::Label(label)), 0) => open.short_to = Some(label),
                _ => return None,
            }
        }
        Operand::Code(_) if matches!(instruction.mnemonic(), Mnemonic::Call | Mnemonic::Jmp) => return None,
        Operand::Code(sum) | Operand::Memory(sum) if kind != Wanted::mem_offs => {
            set_memory(instruction, position, sum, word)?;
            open.displacement = (sum.anchor.is_some() || instruction.is_ip_rel_memory_operand()).then_some(sum);
        }
        Operand::Immediate(sum) if sum.anchor.is_some() => {
            let field = match kind {
                Wanted::imm32 | Wanted::imm32sex64 => Field::Absolute32,
                _ => return None,
            };
            set_immediate(instruction, position, kind, 0)?;
            open.immediate = Some((sum, field));
        }
        Operand::Immediate(sum) => set_immediate(instruction, position, kind, sum.as_number()?)?,
        _ => return None,
    }
    Some(())
}

fn set_immediate(instruction: &mut Instruction, position: u32, kind: Wanted, value: i64) -> Option<()> {
    // What is written may be signed or unsigned. Less is stored where the CPU extends its sign.
    let (op_kind, written_bits, stored_bits) = match kind {
        Wanted::imm8 if position > 0 && instruction.op_kind(position - 1) == OpKind::Immediate16 => {
            (OpKind::Immediate8_2nd, 8, 8)
        }
        Wanted::imm8 => (OpKind::Immediate8, 8, 8),
        Wanted::imm8_const_1 if value == 1 => (OpKind::Immediate8, 8, 8),
        Wanted::imm8sex16 => (OpKind::Immediate8to16, 16, 8),
        Wanted::imm8sex32 => (OpKind::Immediate8to32, 32, 8),
        Wanted::imm8sex64 => (OpKind::Immediate8to64, 64, 8),
        Wanted::imm16 => (OpKind::Immediate16, 16, 16),
        Wanted::imm32 => (OpKind::Immediate32, 32, 32),
        Wanted::imm32sex64 => (OpKind::Immediate32to64, 64, 32),
        Wanted::imm64 => (OpKind::Immediate64, 64, 64),
        _ => return None,
    };
    let extended = |value: i64, bits: u32| value << (64 - bits) >> (64 - bits);
    let meant = extended(value, written_bits);
    if !fits(value, written_bits) || extended(meant, stored_bits) != meant {
        return None;
    }
    instruction.set_op_kind(position, op_kind);
    instruction.try_set_immediate_i64(position, meant).ok()
}

/// As a signed or as an unsigned number.
pub fn fits(value: i64, bits: u32) -> bool {
    (-1 << (bits - 1)..1 << bits).contains(&i128::from(value))
}

fn set_memory(instruction: &mut Instruction, position: u32, sum: Sum, word: u64) -> Option<()> {
    let (mut base, mut index) = (sum.base, sum.index);
    if let Some((stack @ (Register::RSP | Register::ESP), 1)) = index {
        (base, index) = (Some(stack), base.map(|base| (base, 1)));
    }
    let is_linked = sum.anchor.is_some();
    if word == 8 && is_linked && base.is_none() && index.is_none() {
        base = Some(Register::RIP);
    }
    let is_variable = matches!(sum.anchor, Some(Anchor::Target(Target::Variable(_))));
    if !fits(sum.constant, 32) || is_variable && base == Some(Register::RIP) {
        return None;
    }
    let address_size =
        base.or(index.map(|index| index.0).filter(|index| index.is_gpr())).map_or(word as usize, Register::size);
    let displacement = if is_linked || base == Some(Register::RIP) { 0 } else { sum.constant };
    instruction.set_op_kind(position, OpKind::Memory);
    instruction.set_memory_base(base.unwrap_or_default());
    instruction.set_memory_index(index.map_or(Register::None, |index| index.0));
    instruction.set_memory_index_scale(index.map_or(1, |index| index.1));
    instruction.set_segment_prefix(sum.segment.unwrap_or_default());
    instruction.set_memory_displacement64(if address_size == 8 {
        displacement as u64
    } else {
        (displacement as u32).into()
    });
    instruction.set_memory_displ_size(match displacement {
        _ if is_linked || base.is_none_or(|base| base == Register::RIP) => address_size as u32,
        0 => 0,
        -128..=127 => 1,
        _ => address_size as u32,
    });
    Some(())
}
