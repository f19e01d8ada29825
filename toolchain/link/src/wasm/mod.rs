//! Links [`Object`]s into a WebAssembly module.
//!
//! `resolve` finds what the exports reach, `layout` numbers the functions and places the data, `glue` writes the
//! functions that only a whole program determines, and `sections` writes the module.
//!
//! Memory is the stack from address 0, so that an overflow traps, then the data, and then whatever the program grows.

mod glue;
mod layout;
mod object;
mod resolve;
mod sections;

pub use self::object::{Address, Datum, Link, Object, Routine, Signature, at_offset, value_type};
use crate::{Error, Executable, Item, Sizes};

/// The globals that compiled code uses: the stack pointer, and the exception that is on its way to a handler.
pub const STACK_POINTER: u32 = 0;
pub const PENDING: u32 = 1;

pub fn link(objects: &[crate::Object], lists_contents: bool) -> Result<Executable, Vec<Error>> {
    let objects: Vec<(&str, Object)> =
        objects.iter().map(|object| (object.name, Object::decode(object.bytes))).collect();
    let program = resolve::Program::reached_by_exports(&objects)?;
    let none = Sizes::default();
    let routines = program.routines().map(|(item, routine)| (item, Sizes { code: routine.code.len() as u64, ..none }));
    let data = program.data().map(|(item, datum)| match datum.bytes.is_empty() && datum.addresses.is_empty() {
        true => (item, Sizes { bss: datum.size, ..none }),
        false => (item, Sizes { data: datum.size, ..none }),
    });
    let contents = routines.chain(data).filter(|_| lists_contents).map(|(item, sizes): (usize, _)| {
        let item = &program.items[item];
        Item { object: objects[item.object].0.into(), symbol: item.name.into(), sizes }
    });
    Ok(Executable { contents: contents.collect(), ..sections::write(&program)? })
}

/// The text form of one object alone, in which what it does not define is imported or at address 0.
pub fn listing(object: Object) -> String {
    let objects = [("", object)];
    sections::write(&resolve::Program::whole(&objects)).map_or_else(|_| String::new(), |module| text(&module.bytes))
}

/// The text form of a module that was linked here.
pub fn text(module: &[u8]) -> String {
    wasmprinter::print_bytes(module).expect("the module is well formed")
}
