//! Turns a module into an ELF relocatable, for any [`Target`].
//!
//! Each function is legalised, laid out, selected, given registers and a frame, and emitted. Functions compile
//! in parallel, and the output does not depend on how they were shared out. Knows no instruction set.

mod assembler;
mod code;
mod dwarf;
mod elf;
mod emit;
mod frame;
mod layout;
mod legalise;
mod movable;
mod regalloc;
mod select;
mod target;

use pxx_ir::{Function, Linkage, Module, Symbols};
use rayon::prelude::*;

pub use assembler::{Assembler, Label, Literal, Reference, Word};
pub use code::{Move, Operand, Place, Role};
pub use dwarf::{DebugRegisters, FrameRule};
pub use frame::Frame;
pub use legalise::{Abilities, Halves, Lack, Legaliser};
pub use movable::Addressing;
pub use select::{Selector, resized_in_place};
pub use target::{Class, ElfFormat, JumpEncoding, Reg, RegSet, Registers, Stub, Target};

use elf::Routine;
use emit::Emitter;

/// Where the stack starts on a machine with no operating system. The linker defines it, and a [`Stub`] may name it.
pub const STACK_END: &str = "pxx_stack_end";

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Aligns code, and gives the frame pointer's register to values.
    pub optimise: bool,
    /// Adds DWARF for the source, and for the call frames. The code stays the same.
    pub debug_info: bool,
    pub debug_frames: bool,
    pub addressing: Addressing,
    pub listing: bool,
}

pub struct Output {
    pub object: Vec<u8>,
    /// Empty unless it was asked for.
    pub listing: String,
}

pub fn compile<T: Target>(target: &T, mut module: Module, options: &Options) -> Output {
    movable::prepare(&mut module, options.addressing);
    let legaliser = Legaliser::new(target.abilities(), &mut module.symbols);
    let mut routines: Vec<Routine> = (std::mem::take(&mut module.functions).into_par_iter().with_min_len(16))
        .map_init(Workspace::default, |workspace, function| {
            workspace.compile(target, legaliser.run(function), &module.symbols, options)
        })
        .collect();
    routines
        .extend(module.machine_code.iter().map(|code| Routine::of_machine_code(code, target.elf_format(), options)));
    let listing = routines.iter().map(|routine| routine.code.listing.as_str()).collect();
    Output { object: elf::write(target.elf_format(), &module, &routines, options), listing }
}

/// The object that holds the target's entry point and other stubs.
pub fn startup<T: Target>(target: &T) -> Vec<u8> {
    let mut module = Module::new("startup", target.machine());
    let entry = module.symbols.intern("pxx_start");
    module.symbols.intern(STACK_END);
    let stubs: Vec<_> = target.stubs().iter().map(|stub| (module.symbols.intern(stub.name), stub.write)).collect();
    let routine = |(symbol, write): (_, fn(&mut Assembler, _))| {
        let mut assembler = Assembler::new(&module.symbols, symbol, 0, &Options::default());
        write(&mut assembler, entry);
        let code = assembler.finish(target.jump_encoding());
        Routine::new(symbol, Linkage::Global, code, None)
    };
    let routines: Vec<Routine> = stubs.into_iter().map(routine).collect();
    elf::write(target.elf_format(), &module, &routines, &Options::default())
}

/// The tables of every stage, kept from one function to the next.
struct Workspace<T: Target> {
    layout: layout::Layout,
    usage: select::Usage,
    code: code::Code<T::Op>,
    allocator: regalloc::Allocator,
}

impl<T: Target> Default for Workspace<T> {
    fn default() -> Self {
        Workspace {
            layout: Default::default(),
            usage: Default::default(),
            code: Default::default(),
            allocator: Default::default(),
        }
    }
}

impl<T: Target> Workspace<T> {
    fn compile(&mut self, target: &T, legal: (Function, Halves), symbols: &Symbols, options: &Options) -> Routine {
        let mut function;
        (function, self.usage.halves) = legal;
        self.usage.is_movable = options.addressing != Addressing::Fixed;
        self.layout.compute(&function);
        let mut needs = select::run(target, &mut function, &self.layout, &mut self.usage, &mut self.code);
        needs.frame_pointer |= !options.optimise;
        let mut registers = *target.registers();
        if needs.frame_pointer {
            registers.allocatable = registers.allocatable.without(registers.frame_pointer);
        }
        let allocation = self.allocator.run(&function, &self.layout, &registers, &mut self.code.skeleton);
        let frame = Frame::new(target, &function, needs, allocation);
        let assembler = Assembler::new(symbols, function.symbol, function.blocks.len(), options);
        let (layout, code) = (&self.layout, &self.code);
        let code =
            Emitter { target, function: &function, layout, code, allocation, frame: &frame, options }.run(assembler);
        let routine = Routine::new(function.symbol, function.linkage, code, Some(target.unwind_frame(&frame)));
        routine.described(function, &frame)
    }
}
