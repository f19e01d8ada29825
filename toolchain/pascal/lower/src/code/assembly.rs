//! Machine code from `asm` blocks, and the calls that run it.

use pxx_ir::{Data, FixupKind, Linkage, Relocation, Section, Symbol, Type};
use pxx_sema::model::SymbolId;
use pxx_sema::tree::{Assembly, asm};

use super::Lowerer;
use crate::unit::{Unit, linkage};

impl Lowerer<'_, '_> {
    pub(super) fn run_assembly(&mut self, block: SymbolId) {
        let routine = self.exit.as_ref().expect("only routines have statements").body.routine;
        let (frame, code) = (self.frame_of(routine), self.unit.link(block));
        let args = [self.b.offset(frame, self.word.into()), self.b.address(code, 0)];
        self.b.call(self.unit.module.symbols.intern(asm::RUNNER), &args, Type::Void);
    }
}

impl Unit<'_> {
    pub fn define_assembly(&mut self, assembly: &Assembly) {
        let (symbol, code) = (self.link(assembly.routine), &assembly.code);
        let (mut bytes, mut fixups) = (code.bytes.clone(), Vec::new());
        for &asm::Fixup { offset, field, target, addend } in &code.fixups {
            let target = match target {
                asm::Target::Own => symbol,
                asm::Target::Symbol(named) => self.link(SymbolId::at(named as usize)),
                asm::Target::Cell(named) => {
                    let named = self.link(SymbolId::at(named as usize));
                    self.pointers_to(&[named])
                }
                asm::Target::Variable(variable) => {
                    let (_, in_frame) = self.frames.captured[&SymbolId::at(variable as usize)];
                    let from_link = in_frame as i64 - i64::from(self.word()) + addend;
                    bytes[offset as usize..][..4].copy_from_slice(&from_link.to_le_bytes()[..4]);
                    continue;
                }
            };
            let kind = match field {
                asm::Field::Relative => FixupKind::Relative32,
                asm::Field::Absolute32 => FixupKind::Absolute32,
                asm::Field::Absolute64 => FixupKind::Pointer,
            };
            fixups.push((kind, Relocation { offset: offset.into(), target, addend }));
        }
        // The optimiser does not read machine code. This tells it what is in use, and the linker drops it.
        self.pointers_to(&fixups.iter().map(|(_, relocation)| relocation.target).collect::<Vec<_>>());
        let lines = code.statements.iter().filter_map(|&(offset, span)| Some((offset, self.location(span)?))).collect();
        let (linkage, align, frame) = (linkage(assembly.reach), code.align, code.frame);
        self.module.machine_code.push(pxx_ir::MachineCode { symbol, linkage, align, bytes, fixups, lines, frame });
    }

    fn pointers_to(&mut self, targets: &[Symbol]) -> Symbol {
        let (symbol, word) = (self.unnamed("pointers"), self.word() as u64);
        let relocations =
            (0..).zip(targets).map(|(index, &target)| Relocation { offset: index * word, target, addend: 0 });
        let (linkage, section, size) = (Linkage::Local, Section::ReadOnly, targets.len() as u64 * word);
        let relocations = relocations.collect();
        self.module.data.push(Data {
            symbol,
            linkage,
            section,
            size,
            align: word as u32,
            bytes: Vec::new(),
            relocations,
        });
        symbol
    }
}
