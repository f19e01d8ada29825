//! One function: its frame and its statements.
//!
//! `longjmp` unwinds like an exception, which works the same on every target. A function that calls `setjmp` has one
//! landing pad for all its code, which goes on after the call that the jump is for, or unwinds further.

use pxx_base::{Diagnostic, Map};
use pxx_ir::{Binary, Block, Builder, Cond, Function, Inlining, Intrinsic, Type, Value, Variable};

use super::places::Place;
use super::{Unit, calls};
use crate::tree::*;
use crate::types::{Kind, Length, Ty, Types};

const MAX_FRAME: u64 = 1 << 30;

pub struct Lowerer<'u, 't, 'a> {
    pub unit: &'u mut Unit<'t, 'a>,
    pub tree: &'t Tree<'a>,
    pub types: &'t Types<'a>,
    pub b: Builder,
    /// What `Old` and `Operand` stand for.
    pub updating: Option<(Value, Value)>,
    /// How many values of the present expression are waiting to be used.
    pub waiting: usize,
    pub set_jumps: Option<SetJumps>,
    result: Ty,
    /// The address of each local. That of an array of variable length holds its address, then its room.
    pub locals: Map<LocalId, Value>,
    /// Slots that hold the addresses of parameters, for a debugger.
    pub kept: Map<LocalId, Value>,
    labels: Map<LabelId, Block>,
    /// The block that all computed jumps go through.
    dispatch: Option<Block>,
    /// Slots to clear on entry.
    rooms: Vec<Value>,
}

pub struct SetJumps {
    /// What `setjmp` yields. Its address also tells this frame from any other.
    pub value: Variable,
    /// The code after each call.
    pub places: Vec<Block>,
}

pub fn define(unit: &mut Unit, id: GlobalId, body: &Body) {
    let (tree, types, global) = (unit.tree, unit.types, &unit.tree.globals[id]);
    let result = types.signature(global.ty).expect("it is a function").result;
    let (params, abi) = calls::prototype(types, result, body.params.iter().map(|&(_, ty)| ty));
    let mut function =
        Function::new(unit.symbol(id), unit.linkage(global), types.word(), &params, calls::result_type(types, result));
    (function.abi, function.location) = (abi, unit.location(global.span));
    let is_bound = !global.attributes.is_weak && !body.calls_setjmp;
    function.inlining = if is_bound { global.attributes.inlining.unwrap_or(Inlining::Auto) } else { Inlining::Never };
    let (locals, kept, labels, rooms) = Default::default();
    let b = Builder::new(function);
    let mut lowerer = Lowerer {
        unit,
        tree,
        types,
        b,
        updating: None,
        waiting: 0,
        set_jumps: None,
        result,
        locals,
        kept,
        labels,
        dispatch: None,
        rooms,
    };
    lowerer.body(body);
    if lowerer.unit.input.describes_source {
        lowerer.describe_function(global.name.unwrap_or_default(), result, body);
    }
    let function = lowerer.b.finish();
    if function.slots.items().iter().map(|slot| u64::from(slot.size)).sum::<u64>() > MAX_FRAME {
        unit.diagnostics.report(Diagnostic::error(global.span, "the variables of this function take more than 1 GB"));
    }
    unit.module.functions.push(function);
}

impl Lowerer<'_, '_, '_> {
    fn body(&mut self, body: &Body) {
        let first = usize::from(self.types.record(self.result).is_some());
        for (index, &(local, passed)) in body.params.iter().enumerate() {
            let (given, ty) = (self.b.param(first + index), self.tree.locals[local].ty);
            if self.types.record(ty).is_some() {
                self.locals.insert(local, given);
                self.keep_parameter(local, given);
                continue;
            }
            let value = if passed == ty.plain() { given } else { self.convert(given, passed, ty) };
            let place = Place::plain(self.local_address(local), ty);
            self.store(place, value);
        }
        // The entry ends last, once it is known what it must clear.
        let start = self.b.block();
        let pad = body.calls_setjmp.then(|| self.b.landing_pad());
        self.set_jumps = pad.map(|_| SetJumps { value: self.b.variable(Type::I32), places: Vec::new() });
        let entry = self.b.current().expect("the entry is open");
        self.b.switch_to(start);
        self.b.set_handler(pad.map(|(pad, _)| pad));
        self.statement(body.code);
        self.b.location = self.unit.location(body.end);
        self.leave(None);
        self.dispatch_computed_jumps(&body.computed_labels);
        self.b.set_handler(None);
        if let Some((pad, exception)) = pad {
            self.b.switch_to(pad);
            self.land(exception);
        }
        self.b.switch_to(entry);
        self.b.location = self.b.function.location;
        for room in std::mem::take(&mut self.rooms) {
            self.b.clear(room, 2 * self.types.word().bytes(), self.types.word().bytes());
        }
        self.b.jump(start, &[]);
    }

    fn land(&mut self, exception: Value) {
        let SetJumps { value, places } = self.set_jumps.take().expect("there is a pad");
        let landed = self.unit.module.symbols.intern("pxx_c_land");
        let place = self.b.call(landed, &[exception, value.address], Type::I32);
        self.jump_by_number(place, &places);
    }

    /// The numbers count from 1.
    fn jump_by_number(&mut self, number: Value, blocks: &[Block]) {
        let cases: Vec<_> = (1..).zip(blocks).map(|(number, &block)| (number, number, block)).collect();
        let nowhere = self.b.cold_block();
        self.b.switch(number, &cases, nowhere);
    }

    fn dispatch_computed_jumps(&mut self, labels: &[LabelId]) {
        let Some(dispatch) = self.dispatch else { return };
        let blocks: Vec<_> = labels.iter().map(|&label| self.label(label)).collect();
        self.b.switch_to(dispatch);
        self.jump_by_number(self.b.function[dispatch].params[0], &blocks);
    }

    pub fn has_variable_size(&self, local: LocalId) -> bool {
        matches!(self.types.kind(self.tree.locals[local].ty), Kind::Array(_, Length::Variable(_)))
    }

    fn slot_of(&mut self, local: LocalId) -> Value {
        if let Some(&address) = self.locals.get(&local) {
            return address;
        }
        let (Local { ty, least_align, .. }, word) = (&self.tree.locals[local], self.types.word().bytes());
        let address =
            if self.has_variable_size(local) { self.b.slot(2 * word, word) } else { self.temporary(*ty, *least_align) };
        self.locals.insert(local, address);
        address
    }

    pub fn temporary(&mut self, ty: Ty, least_align: u32) -> Value {
        self.b.slot(self.types.size(ty).unwrap_or(0).max(1) as u32, self.types.align(ty).max(least_align).min(16))
    }

    pub fn local_address(&mut self, local: LocalId) -> Value {
        let slot = self.slot_of(local);
        if self.has_variable_size(local) { self.b.load(self.types.word(), slot, 0) } else { slot }
    }

    /// Room on the stack lasts until the function returns. So it is used again, and at least doubles when it must grow.
    fn reserve(&mut self, local: LocalId, size: ExprId) {
        let (slot, size, word) = (self.slot_of(local), self.value(size), self.types.word());
        self.rooms.push(slot);
        let room = self.b.load(word, slot, word.bytes() as i32);
        let ([grow, done], is_short) = ([(); 2].map(|()| self.b.block()), self.b.compare(Cond::UGe, size, room));
        self.b.branch(is_short, grow, done);
        self.b.switch_to(grow);
        let more = self.b.binary(Binary::Add, size, room);
        let more = self.b.binary_const(Binary::Add, more, 1);
        let address = self.b.intrinsic(Intrinsic::StackAllocate, &[more], word);
        self.b.store(word, slot, 0, address);
        self.b.store(word, slot, word.bytes() as i32, more);
        self.b.continue_at(done);
    }

    fn label(&mut self, label: LabelId) -> Block {
        *self.labels.entry(label).or_insert_with(|| self.b.block())
    }

    /// Without a value, a function returns zero, which `main` must.
    fn leave(&mut self, value: Option<Value>) {
        let ty = self.b.function.result;
        if let Some(value) = value.filter(|_| self.types.record(self.result).is_some()) {
            self.store(Place::plain(self.b.param(0), self.result), value);
        }
        let value = (ty != Type::Void).then(|| value.unwrap_or_else(|| self.b.zero(ty)));
        self.b.ret(value);
    }

    pub fn statement(&mut self, id: StmtId) {
        let Stmt { kind, span } = &self.tree.stmts[id];
        if !matches!(kind, StmtKind::Block(_) | StmtKind::Label(_)) {
            self.b.location = self.unit.location(*span);
        }
        match *kind {
            StmtKind::Block(ref steps) => steps.iter().for_each(|&step| self.statement(step)),
            StmtKind::Expr(value) => _ = self.value(value),
            StmtKind::Clear(local) => {
                let (address, ty) = (self.local_address(local), self.tree.locals[local].ty);
                if let Some(size @ 1..) = self.types.size(ty) {
                    self.b.clear(address, size as u32, self.types.align(ty));
                }
            }
            StmtKind::Reserve(local, size) => self.reserve(local, size),
            StmtKind::If(condition, then, otherwise) => {
                let [yes, done] = [(); 2].map(|()| self.b.block());
                let no = otherwise.map_or(done, |_| self.b.block());
                self.branch(condition, yes, no);
                self.b.switch_to(yes);
                self.statement(then);
                if let Some(otherwise) = otherwise {
                    self.b.jump(done, &[]);
                    self.b.switch_to(no);
                    self.statement(otherwise);
                }
                self.b.continue_at(done);
            }
            StmtKind::Loop { condition, body, tests_first } => self.repeat(condition, body, tests_first),
            StmtKind::Switch(selector, ref cases, default) => {
                let (selector, default) = (self.value(selector), self.label(default));
                let cases: Vec<_> =
                    cases.iter().map(|&(first, last, label)| (first, last, self.label(label))).collect();
                self.b.switch(selector, &cases, default);
            }
            StmtKind::Label(label) => {
                let block = self.label(label);
                self.b.continue_at(block);
            }
            StmtKind::Goto(label) => {
                let block = self.label(label);
                self.b.jump(block, &[]);
            }
            StmtKind::ComputedGoto(target) => {
                let number = self.value(target);
                let dispatch = *self.dispatch.get_or_insert_with(|| {
                    let block = self.b.block();
                    self.b.block_param(block, self.types.word());
                    block
                });
                self.b.jump(dispatch, &[number]);
            }
            StmtKind::Return(value) => {
                let value = value.map(|value| self.value(value));
                self.leave(value);
            }
        }
    }

    fn repeat(&mut self, condition: Option<ExprId>, body: StmtId, tests_first: bool) {
        let [test, round, done] = [(); 3].map(|()| self.b.block());
        self.b.jump(if tests_first { test } else { round }, &[]);
        self.b.switch_to(round);
        self.statement(body);
        self.b.continue_at(test);
        match condition {
            Some(condition) => {
                self.b.location = self.unit.location(self.tree.exprs[condition].span);
                self.branch(condition, round, done);
            }
            None => self.b.jump(round, &[]),
        }
        self.b.switch_to(done);
    }
}
