//! Calls, and the functions that the linker writes itself.
//!
//! WebAssembly traps on a call with the wrong signature, which native code gets away with: one routine stands for
//! every abstract method, and programs cast procedural values. So an indirect call tests that the callee is in the
//! table's range for its signature. If not it goes to an *adapter*, which puts the arguments in memory for the
//! *dispatcher* to take as the callee wants them. The dispatcher also reports a call through nil.

use pxx_ir::Type;
use wasm_encoder::{BlockType, Function, InstructionSink, MemArg};

use super::layout::{Family, Layout};
use super::resolve::{BAD_CALL, Program, UNHANDLED};
use super::{Link, PENDING, Routine, STACK_POINTER, Signature, at_offset, value_type};

/// The global that has the address of the routine being called.
pub const CALLEE: u32 = 2;

pub struct Glue<'a> {
    pub program: &'a Program<'a>,
    pub layout: &'a Layout<'a>,
}

fn callee_is_in(code: &mut InstructionSink, family: &Family) {
    code.global_get(CALLEE).i32_const(family.entries.start as i32).i32_sub();
    code.i32_const(family.entries.len() as i32).i32_lt_u();
}

impl Glue<'_> {
    pub fn routine(&self, object: usize, routine: &Routine) -> Function {
        let mut function = Function::new_with_locals_types(routine.locals.iter().map(|&ty| value_type(ty)));
        let mut copied = 0;
        for (offset, link) in &routine.links {
            function.raw(routine.code[copied..*offset as usize].iter().copied());
            copied = *offset as usize;
            self.link(&mut function.instructions(), object, link);
        }
        function.raw(routine.code[copied..].iter().copied());
        function
    }

    fn link(&self, code: &mut InstructionSink, object: usize, link: &Link) {
        let Glue { program, layout } = self;
        let family = |signature: &Signature| &layout.families[layout.type_of(signature) as usize];
        let adapter = |signature: &Signature| family(signature).adapter.expect("the layout saw the call");
        let address = |symbol: &u32| layout.addresses[program.target(object, *symbol)] as i32;
        match link {
            Link::Address(symbol, addend) => code.i32_const(address(symbol).wrapping_add(*addend)),
            Link::Call(symbol, signature) => match program.target(object, *symbol) {
                callee if program.signature(callee) == Some(signature) => code.call(layout.functions[callee]),
                _ => code.i32_const(address(symbol)).global_set(CALLEE).call(layout.first_adapter + adapter(signature)),
            },
            Link::CallIndirect(signature) => {
                code.global_set(CALLEE)
                    .global_get(CALLEE)
                    .i32_const((layout.first_adapter_entry + adapter(signature)) as i32);
                callee_is_in(code, family(signature));
                code.select().call_indirect(0, layout.type_of(signature))
            }
        };
    }

    /// Where an argument is kept, or at position 0 the result.
    fn cell(&self, position: usize) -> MemArg {
        at_offset(u64::from(self.layout.argument_area) + 8 * position as u64)
    }

    /// Follows a zero and the value.
    fn put(&self, code: &mut InstructionSink, position: usize, ty: Type) {
        match ty {
            Type::I32 => code.i64_extend_i32_u().i64_store(self.cell(position)),
            Type::I64 => code.i64_store(self.cell(position)),
            Type::F32 => code.f32_store(self.cell(position)),
            _ => code.f64_store(self.cell(position)),
        };
    }

    fn get(&self, code: &mut InstructionSink, position: usize, ty: Type) {
        code.i32_const(0);
        match ty {
            Type::I32 => code.i32_load(self.cell(position)),
            Type::I64 => code.i64_load(self.cell(position)),
            Type::F32 => code.f32_load(self.cell(position)),
            _ => code.f64_load(self.cell(position)),
        };
    }

    fn call_named(&self, code: &mut InstructionSink, name: &str) {
        match self.program.named(name).filter(|&routine| self.program.signature(routine).is_some()) {
            Some(routine) => code.call(self.layout.functions[routine]),
            None => code.unreachable(),
        };
    }

    pub fn adapter(&self, signature: &Signature) -> Function {
        let mut function = Function::new([]);
        let code = &mut function.instructions();
        for (position, &ty) in signature.params.iter().enumerate() {
            self.put(code.i32_const(0).local_get(position as u32), position, ty);
        }
        code.call(self.layout.dispatcher());
        signature.result.into_iter().for_each(|ty| self.get(code, 0, ty));
        code.end();
        function
    }

    pub fn dispatcher(&self) -> Function {
        let mut function = Function::new([]);
        let code = &mut function.instructions();
        for (ty, family) in (0..).zip(&self.layout.families).filter(|(_, family)| !family.entries.is_empty()) {
            callee_is_in(code, family);
            code.if_(BlockType::Empty).i32_const(0);
            family.signature.params.iter().enumerate().for_each(|(position, &ty)| self.get(code, position, ty));
            code.global_get(CALLEE).call_indirect(0, ty);
            family.signature.result.into_iter().for_each(|ty| self.put(code, 0, ty));
            code.return_().end();
        }
        self.call_named(code, BAD_CALL);
        code.end();
        function
    }

    /// The host knows nothing of exceptions, so one that gets this far ends the program.
    pub fn export(&self, routine: usize, signature: &Signature) -> Function {
        let (mut function, stack) = (Function::new([(1, value_type(Type::I32))]), signature.params.len() as u32);
        let code = &mut function.instructions();
        code.global_get(STACK_POINTER).local_set(stack);
        (0..stack).fold(&mut *code, |code, param| code.local_get(param)).call(self.layout.functions[routine]);
        code.loop_(BlockType::Empty).global_get(PENDING).if_(BlockType::Empty);
        code.local_get(stack).global_set(STACK_POINTER).global_get(PENDING).i32_const(0).global_set(PENDING);
        self.call_named(code, UNHANDLED);
        code.br(1).end().end().end();
        function
    }
}
