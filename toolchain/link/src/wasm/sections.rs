//! Writes the module.

use pxx_base::link_names;
use wasm_encoder::*;

use super::glue::{CALLEE, Glue};
use super::layout::{Layout, STACK_BYTES};
use super::resolve::Program;
use super::{Address, PENDING, STACK_POINTER, value_type};
use crate::{Error, Executable, Sizes};

const PAGE_BYTES: u32 = 1 << 16;
const GLOBALS: [(u32, &str, u32); 3] =
    [(STACK_POINTER, "stack", STACK_BYTES), (PENDING, "pending", 0), (CALLEE, "callee", 0)];

/// The sections that have an entry for each function.
#[derive(Default)]
struct Functions {
    imports: ImportSection,
    types: FunctionSection,
    code: CodeSection,
    names: NameMap,
}

impl Functions {
    fn name_next(&mut self, name: &str) -> u32 {
        let number = self.imports.len() + self.types.len();
        self.names.append(number, name);
        number
    }

    fn add(&mut self, name: &str, ty: u32, function: &Function) -> u32 {
        let number = self.name_next(name);
        self.types.function(ty);
        self.code.function(function);
        number
    }
}

pub fn write(program: &Program) -> Result<Executable, Vec<Error>> {
    let layout = Layout::new(program).map_err(|error| vec![error])?;
    let mut exports = ExportSection::new();
    exports.export("memory", ExportKind::Memory, 0);
    let functions = functions(Glue { program, layout: &layout }, &mut exports);
    let (mut tables, mut memories, mut globals) = (TableSection::new(), MemorySection::new(), GlobalSection::new());
    let entries = layout.table.len() as u64 + 1;
    tables.table(TableType {
        element_type: RefType::FUNCREF,
        table64: false,
        minimum: entries,
        maximum: Some(entries),
        shared: false,
    });
    let minimum = layout.end.div_ceil(PAGE_BYTES).into();
    memories.memory(MemoryType { minimum, maximum: None, memory64: false, shared: false, page_size_log2: None });
    let (mut names, mut global_names) = (NameSection::new(), NameMap::new());
    for (number, name, value) in GLOBALS {
        globals.global(
            GlobalType { val_type: ValType::I32, mutable: true, shared: false },
            &ConstExpr::i32_const(value as i32),
        );
        global_names.append(number, name);
    }
    names.functions(&functions.names);
    names.globals(&global_names);
    let (mut elements, mut data) = (ElementSection::new(), DataSection::new());
    elements.active(None, &ConstExpr::i32_const(1), Elements::Functions(layout.table[..].into()));
    data.active(0, &ConstExpr::i32_const(STACK_BYTES as i32), initial_data(program, &layout));
    let mut module = Module::new();
    module
        .section(&types(&layout))
        .section(&functions.imports)
        .section(&functions.types)
        .section(&tables)
        .section(&memories);
    module
        .section(&globals)
        .section(&exports)
        .section(&elements)
        .section(&functions.code)
        .section(&data)
        .section(&names);
    let sizes = Sizes { code: functions.code.byte_len() as u64, ..layout.sizes };
    Ok(Executable { bytes: module.finish(), sizes, contents: Vec::new() })
}

/// The last is that of the dispatcher.
fn types(layout: &Layout) -> TypeSection {
    let mut types = TypeSection::new();
    for signature in layout.families.iter().map(|family| family.signature) {
        types.ty().function(signature.params.iter().map(|&ty| value_type(ty)), signature.result.map(value_type));
    }
    types.ty().function([], []);
    types
}

fn functions(glue: Glue, exports: &mut ExportSection) -> Functions {
    let (Glue { program, layout }, mut functions) = (&glue, Functions::default());
    for (item, signature) in program.imports() {
        let name = program.items[item].name;
        let (library, name) = link_names::imported(name).unwrap_or(("", name));
        functions.name_next(name);
        functions.imports.import(library, name, EntityType::Function(layout.type_of(signature)));
    }
    for (item, routine) in program.routines() {
        let item = &program.items[item];
        functions.add(item.name, layout.type_of(&routine.signature), &glue.routine(item.object, routine));
    }
    for &ty in &layout.adapters {
        functions.add(&format!("pxx_adapter{ty}"), ty, &glue.adapter(layout.families[ty as usize].signature));
    }
    functions.add("pxx_dispatch", layout.families.len() as u32, &glue.dispatcher());
    for &(name, routine) in &program.exports {
        let signature = program.signature(routine).expect("only routines are exported");
        exports.export(
            name,
            ExportKind::Func,
            functions.add(name, layout.type_of(signature), &glue.export(routine, signature)),
        );
    }
    functions
}

fn initial_data(program: &Program, layout: &Layout) -> Vec<u8> {
    let mut image = vec![0; (layout.initialised_end - STACK_BYTES) as usize];
    for (item, datum) in program.data().filter(|&(item, _)| layout.addresses[item] < layout.initialised_end) {
        let bytes = &mut image[(layout.addresses[item] - STACK_BYTES) as usize..];
        bytes[..datum.bytes.len()].copy_from_slice(&datum.bytes);
        for &Address { offset, symbol, addend } in &datum.addresses {
            let address = layout.addresses[program.target(program.items[item].object, symbol)];
            bytes[offset as usize..][..4].copy_from_slice(&address.wrapping_add_signed(addend).to_le_bytes());
        }
    }
    image
}
