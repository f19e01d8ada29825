//! The compilation unit: its routines with their variables and inlined calls, its globals, and its line table.

use gimli::write::{
    AttributeValue, DwarfUnit, Expression, FileId, LineProgram, LineString, Range, RangeList, UnitEntryId,
};
use gimli::{DwAt, DwTag, Encoding, LineEncoding};
use pxx_base::{Arena, Map};
use pxx_ir::debug::{self, Language, Place, TypeId, Variable};
use pxx_ir::{MAIN, Module};

use super::address_of;
use crate::elf::Routine;

pub struct Describer<'a> {
    pub module: &'a Module,
    pub dwarf: DwarfUnit,
    pub root: UnitEntryId,
    /// Those that have been asked for.
    pub types: Arena<TypeId, Option<UnitEntryId>>,
    /// The routine whose variables are being described.
    routine: Option<&'a Routine>,
    files: Vec<FileId>,
    /// By name, what the inlined calls of a routine have in common.
    origins: Map<&'a str, UnitEntryId>,
}

pub fn text(text: &str) -> AttributeValue {
    AttributeValue::String(text.into())
}

/// `None` if there is nothing to say.
pub fn describe(module: &Module, routines: &[Routine], encoding: Encoding) -> Option<DwarfUnit> {
    if module.description.globals.is_empty() && routines.iter().all(|routine| routine.code.lines.is_empty()) {
        return None;
    }
    let (path, mut dwarf) = (|path: &str| LineString::String(path.into()), DwarfUnit::new(encoding));
    let main_file = module.files.first()?;
    let mut lines = LineProgram::new(encoding, LineEncoding::default(), path("."), None, path(main_file), None);
    let directory = lines.default_directory();
    let files = module.files.iter().map(|file| lines.add_file(path(file), directory, None)).collect();
    dwarf.unit.line_program = lines;
    let (root, types) = (dwarf.unit.root(), vec![None; module.description.types.len()].into());
    let mut describer = Describer { module, dwarf, root, types, routine: None, files, origins: Map::default() };
    let language = match module.description.language {
        Language::C => gimli::DW_LANG_C11,
        Language::Pascal => gimli::DW_LANG_Pascal83,
    };
    // It names no producer: on Arm, gdb distrusts the line tables of one that it does not know.
    describer.set(root, gimli::DW_AT_language, AttributeValue::Language(language));
    describer.set(root, gimli::DW_AT_name, text(main_file));
    describer.set(root, gimli::DW_AT_comp_dir, text("."));
    for global in &module.description.globals {
        let entry = describer.variable(root, global);
        describer.set(entry, gimli::DW_AT_external, AttributeValue::FlagPresent);
    }
    routines.iter().filter(|routine| !routine.code.lines.is_empty()).for_each(|routine| describer.add_routine(routine));
    Some(describer.dwarf)
}

impl<'a> Describer<'a> {
    pub fn set(&mut self, entry: UnitEntryId, attribute: DwAt, value: AttributeValue) {
        self.dwarf.unit.get_mut(entry).set(attribute, value);
    }

    pub fn add(&mut self, parent: UnitEntryId, tag: DwTag, name: Option<&str>) -> UnitEntryId {
        let entry = self.dwarf.unit.add(parent, tag);
        name.into_iter().for_each(|name| self.set(entry, gimli::DW_AT_name, text(name)));
        entry
    }

    pub fn address(&self, place: &Place) -> Expression {
        let mut expression = Expression::new();
        match place {
            &Place::Data(symbol) => expression.op_addr(address_of(symbol)),
            Place::Frame(slot, offset, steps) => {
                let slots = &self.routine.expect("only a routine's variables are in a frame").slots;
                expression.op_fbreg(slots[*slot] + *offset as i64);
                for &offset in steps {
                    expression.op_deref();
                    expression.op_plus_uconst(offset);
                }
            }
        }
        expression
    }

    fn variable(&mut self, parent: UnitEntryId, variable: &Variable) -> UnitEntryId {
        let tag = if variable.is_parameter { gimli::DW_TAG_formal_parameter } else { gimli::DW_TAG_variable };
        let entry = self.add(parent, tag, Some(&variable.name));
        self.set_type(entry, variable.ty);
        if let Some(place) = &variable.place {
            self.set(entry, gimli::DW_AT_location, AttributeValue::Exprloc(self.address(place)));
        }
        entry
    }

    fn add_routine(&mut self, routine: &'a Routine) {
        self.routine = Some(routine);
        let (link, source) = (self.module.symbols.name(routine.symbol), routine.source.as_deref());
        let entry = self.add(self.root, gimli::DW_TAG_subprogram, Some(source.map_or(link, |source| &source.name)));
        let (start, size, first) =
            (address_of(routine.symbol), routine.code.bytes.len() as u64, routine.code.lines[0].1);
        let mut top = Expression::new();
        top.op(gimli::DW_OP_call_frame_cfa);
        self.set(entry, gimli::DW_AT_external, AttributeValue::FlagPresent);
        self.set(entry, gimli::DW_AT_decl_file, AttributeValue::FileIndex(Some(self.files[first.file as usize])));
        self.set(entry, gimli::DW_AT_decl_line, AttributeValue::Udata(first.line.into()));
        self.set(entry, gimli::DW_AT_low_pc, AttributeValue::Address(start));
        self.set(entry, gimli::DW_AT_high_pc, AttributeValue::Udata(size));
        self.set(entry, gimli::DW_AT_frame_base, AttributeValue::Exprloc(top));
        if link == MAIN {
            self.set(entry, gimli::DW_AT_main_subprogram, AttributeValue::FlagPresent);
        }
        if let Some(source) = source {
            source.result.into_iter().for_each(|result| self.set_type(entry, result));
            source.variables.iter().for_each(|variable| _ = self.variable(entry, variable));
            self.add_inlined_calls(entry, routine, source);
        }
        let lines = &mut self.dwarf.unit.line_program;
        lines.begin_sequence(Some(start));
        for &(offset, location) in &routine.code.lines {
            let row = lines.row();
            (row.address_offset, row.file, row.line) =
                (offset.into(), self.files[location.file as usize], location.line.into());
            lines.generate_row();
        }
        lines.end_sequence(size);
    }

    /// A call covers the code of its own lines, and of the calls inside it.
    fn add_inlined_calls(&mut self, entry: UnitEntryId, routine: &Routine, source: &'a debug::Routine) {
        let (lines, mut covered) = (&routine.code.lines, vec![Vec::<(u64, u64)>::new(); source.inlined.len()]);
        let ends = lines[1..].iter().map(|line| line.0).chain([routine.code.bytes.len() as u32]);
        for (&(start, location), end) in lines.iter().zip(ends).filter(|(line, end)| line.0 < *end) {
            let mut inlined = location.inlined as usize;
            while inlined > 0 {
                match covered[inlined - 1].last_mut() {
                    Some(last) if last.1 == start.into() => last.1 = end.into(),
                    _ => covered[inlined - 1].push((start.into(), end.into())),
                }
                inlined = source.inlined[inlined - 1].call.inlined as usize;
            }
        }
        let mut entries = vec![entry; source.inlined.len() + 1];
        for (index, (inlined, covered)) in
            source.inlined.iter().zip(covered).enumerate().filter(|(_, it)| !it.1.is_empty())
        {
            let origin = self.origin(&inlined.name);
            let entry = self.add(entries[inlined.call.inlined as usize], gimli::DW_TAG_inlined_subroutine, None);
            let ranges = covered.into_iter().map(|(begin, end)| Range::OffsetPair { begin, end });
            let ranges = [Range::BaseAddress { address: address_of(routine.symbol) }].into_iter().chain(ranges);
            let ranges = self.dwarf.unit.ranges.add(RangeList(ranges.collect()));
            self.set(entry, gimli::DW_AT_abstract_origin, AttributeValue::UnitRef(origin));
            self.set(entry, gimli::DW_AT_ranges, AttributeValue::RangeListRef(ranges));
            self.set(
                entry,
                gimli::DW_AT_call_file,
                AttributeValue::FileIndex(Some(self.files[inlined.call.file as usize])),
            );
            self.set(entry, gimli::DW_AT_call_line, AttributeValue::Udata(inlined.call.line.into()));
            entries[index + 1] = entry;
        }
    }

    fn origin(&mut self, name: &'a str) -> UnitEntryId {
        if let Some(&known) = self.origins.get(name) {
            return known;
        }
        let entry = self.add(self.root, gimli::DW_TAG_subprogram, Some(name));
        self.set(entry, gimli::DW_AT_inline, AttributeValue::Inline(gimli::DW_INL_inlined));
        *self.origins.entry(name).or_insert(entry)
    }
}
