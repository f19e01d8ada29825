//! One function: its frame, its places and its flow.
//!
//! A scalar is one value of the IR. Anything else is handled by its address: an argument is a copy that the callee may
//! change, and the address for a result comes before the arguments. What has no size is not passed.

use pxx_base::Map;
use pxx_ir::{Access, Block, Builder, Linkage, Region, Scalar, Symbol, Type, Value, Variable};

use super::cleanup::{Action, Cleanup};
use super::{Named, Output, linkage};
use crate::tree::*;
use crate::types::{Kind, Ty, Types};

/// A constant of more bytes is copied from data.
const LARGEST_BUILT: u64 = 64;

pub struct Lowerer<'o, 'a> {
    pub(super) output: &'o mut Output<'a>,
    pub tree: &'a Tree,
    pub types: &'a Types,
    pub b: Builder,
    /// The address of each.
    pub locals: Map<Local, Value>,
    pub cleanups: Vec<Cleanup>,
    /// Whether a part of a local has a value, for the parts where that changes.
    pub(crate) flags: Map<(Local, Vec<Step>), Variable>,
    /// Holds the record of the exception that is passing through.
    pub exception: Variable,
    exits: Map<Label, Exit>,
    /// Where the result goes.
    result: Value,
    end: Block,
}

#[derive(Clone, Copy)]
struct Exit {
    block: Block,
    /// How many cleanups are around it.
    depth: usize,
    target: Value,
}

pub(super) fn define<'a>(output: &mut Output<'a>, function: &'a Function, symbol: Symbol) {
    let (Some(body), tree, types) = (function.body, output.tree, output.types) else { return };
    let passed = || function.params.iter().copied().filter(|&param| types.size(tree.locals[param].ty) > 0);
    let (scalar, has_room) =
        (types.scalar(function.result), types.scalar(function.result).is_none() && types.size(function.result) > 0);
    let room = has_room.then_some(output.module.pointer);
    let params: Vec<_> = room.into_iter().chain(passed().map(|param| output.passed(tree.locals[param].ty))).collect();
    let result = scalar.map_or(Type::Void, Scalar::ty);
    let mut ir = pxx_ir::Function::new(symbol, linkage(&function.link), output.module.pointer, &params, result);
    (ir.location, ir.inlining) = (output.location(function.span), function.inlining);
    let mut lowerer = Lowerer::new(output, ir);
    lowerer.result = if has_room { lowerer.b.param(0) } else { lowerer.slot(function.result) };
    for (index, param) in passed().enumerate() {
        let (given, ty) = (lowerer.b.param(index + usize::from(has_room)), tree.locals[param].ty);
        // The copy of a slice goes to registers, where no store can seem to change it.
        let largest_copied = if lowerer.output.options.keeps_variables { LARGEST_BUILT } else { types.size(Ty::SLICE) };
        if types.scalar(ty).is_none() && types.size(ty) > largest_copied {
            lowerer.locals.insert(param, given);
        } else {
            let given = if matches!(function.link, Link::Public(_)) { lowerer.narrowed(given, ty) } else { given };
            let address = lowerer.home(param);
            lowerer.put(address, ty, given);
        }
    }
    function.params.iter().for_each(|&param| lowerer.own(param, true));
    lowerer.leave_with(body, Exit { block: lowerer.end, depth: 0, target: lowerer.result });
    lowerer.close(0);
    lowerer.b.switch_to(lowerer.end);
    let value = scalar.map(|scalar| lowerer.b.load(scalar, lowerer.result, 0));
    lowerer.b.ret(value);
    if lowerer.output.options.describes_source {
        lowerer.describe(function);
    }
    let ir = lowerer.b.finish();
    output.module.functions.push(ir);
}

pub(super) fn define_drop(output: &mut Output, ty: Ty, symbol: Symbol) {
    let word = output.module.pointer;
    let mut lowerer = Lowerer::new(output, pxx_ir::Function::new(symbol, Linkage::Local, word, &[word], Type::Void));
    lowerer.drop_parts(lowerer.b.param(0), ty, None);
    lowerer.b.continue_at(lowerer.end);
    lowerer.b.ret(None);
    let ir = lowerer.b.finish();
    output.module.functions.push(ir);
}

impl<'o, 'a> Lowerer<'o, 'a> {
    fn new(output: &'o mut Output<'a>, function: pxx_ir::Function) -> Self {
        let (mut b, (locals, cleanups, flags, exits)) = (Builder::new(function), Default::default());
        let (exception, result, end) = (b.variable(output.module.pointer), b.word(0), b.block());
        Lowerer {
            tree: output.tree,
            types: output.types,
            output,
            b,
            locals,
            cleanups,
            flags,
            exception,
            exits,
            result,
            end,
        }
    }

    pub fn slot(&mut self, ty: Ty) -> Value {
        match self.output.size(ty, Default::default()) {
            0 => self.b.word(self.types.align(ty).into()),
            size => self.b.slot(size, self.types.align(ty)),
        }
    }

    pub fn home(&mut self, local: Local) -> Value {
        let known = self.locals.get(&local).copied();
        let address = known.unwrap_or_else(|| self.slot(self.tree.locals[local].ty));
        self.locals.insert(local, address);
        address
    }

    /// Stores a scalar, or copies from an address.
    pub fn put(&mut self, target: Value, ty: Ty, value: Value) {
        match (self.types.scalar(ty), self.output.size(ty, Default::default())) {
            (Some(scalar), _) => self.b.store(scalar, target, 0, value),
            (None, 0) => {}
            (None, size) => self.b.copy(target, value, size, self.types.align(ty)),
        }
    }

    /// A scalar itself, and the address of anything else.
    pub fn get(&mut self, address: Value, ty: Ty) -> Value {
        self.types.scalar(ty).map_or(address, |scalar| self.b.load(scalar, address, 0))
    }

    fn access(&self, place: Expr, scalar: Scalar) -> Access {
        match *self.tree.kind(place) {
            ExprKind::Heap { is_element: true, .. } => Access::from(scalar).within(Region::Element),
            ExprKind::Heap { .. } => Access::from(scalar).within(Region::Instance),
            ExprKind::Part(whole, _) | ExprKind::Sequence(_, whole) => self.access(whole, scalar),
            _ => scalar.into(),
        }
    }

    pub fn part_offset(&self, whole: Ty, index: usize) -> i64 {
        self.types.offset(whole, if matches!(self.types[whole].kind, Kind::Variants { .. }) { 1 } else { index }) as i64
    }

    pub fn address(&mut self, place: Expr) -> Value {
        match *self.tree.kind(place) {
            ExprKind::Local(local) => self.home(local),
            ExprKind::Global(global) => self.b.address(self.output.symbol(Named::Global(global)), 0),
            ExprKind::Static(value) => self.b.address(self.output.symbol(Named::Static(value)), 0),
            ExprKind::Deref(address) | ExprKind::Heap { address, .. } => self.value(address),
            ExprKind::Tag(whole) => self.address(whole),
            ExprKind::Part(whole, index) => {
                let address = self.address(whole);
                self.b.offset(address, self.part_offset(self.tree.ty(whole), index))
            }
            ExprKind::Let(local, value) => {
                let address = self.home(local);
                self.build(value, address);
                self.own(local, true);
                address
            }
            ExprKind::Sequence(ref steps, last) => {
                steps.iter().for_each(|&step| self.run(step));
                self.address(last)
            }
            _ => unreachable!("it is a place"),
        }
    }

    /// Evaluates an expression for its effects.
    pub fn run(&mut self, expr: Expr) {
        if self.tree.is_place(expr) {
            self.address(expr);
        } else {
            self.value(expr);
        }
    }

    /// A scalar, or the address of a copy that nothing else has.
    pub fn value(&mut self, expr: Expr) -> Value {
        let ty = self.tree.ty(expr);
        if let Some(value) = self.types.scalar(ty).and_then(|scalar| self.scalar(expr, scalar)) {
            return value;
        }
        self.output.size(ty, self.tree.exprs[expr].span);
        let address = self.slot(ty);
        self.build(expr, address);
        self.get(address, ty)
    }

    pub fn locate(&mut self, expr: Expr) {
        if self.output.options.describes_source && self.tree.exprs[expr].span.start > 0 {
            self.b.location = self.output.location(self.tree.exprs[expr].span);
        }
    }

    /// Absent for what is built in memory.
    fn scalar(&mut self, expr: Expr, scalar: Scalar) -> Option<Value> {
        if let Some(symbol) = self.output.target(expr) {
            return Some(self.b.address(symbol, 0));
        }
        Some(match *self.tree.kind(expr) {
            ExprKind::Int(value) => self.b.int(scalar.ty(), value as i64),
            ExprKind::Float(value) => self.float(scalar.ty(), value),
            ExprKind::SizeOf(ty) => self.b.int(scalar.ty(), self.types.size(ty) as i64),
            ExprKind::Zero | ExprKind::Undefined => self.b.zero(scalar.ty()),
            ExprKind::Address(place) => self.address(place),
            ExprKind::Call(callee, ref args) => self.call(expr, callee, args, None),
            ExprKind::Sequence(ref steps, last) => {
                steps.iter().for_each(|&step| self.run(step));
                self.value(last)
            }
            ExprKind::Equal(left, right) => self.equal(left, right),
            _ if self.tree.is_place(expr) => {
                let address = self.address(expr);
                self.b.load(self.access(expr, scalar), address, 0)
            }
            _ => return self.number(expr),
        })
    }

    /// Evaluates an expression into memory that it does not read.
    pub fn build(&mut self, expr: Expr, target: Value) {
        let (tree, types, ty) = (self.tree, self.types, self.tree.ty(expr));
        if let Some(value) = types.scalar(ty).and_then(|scalar| self.scalar(expr, scalar)) {
            return self.put(target, ty, value);
        }
        match *tree.kind(expr) {
            ExprKind::Undefined => {}
            _ if tree.is_constant(expr) && self.output.is_zero(expr) => {
                if let size @ 1.. = self.output.size(ty, tree.exprs[expr].span) {
                    self.b.clear(target, size, types.align(ty));
                }
            }
            ExprKind::Repeat(element) => {
                let (Kind::Array(part, count), value) = (&types[ty].kind, self.value(element)) else {
                    unreachable!("it is an array")
                };
                self.for_each(target, *part, *count, |this, address| this.put(address, *part, value));
            }
            ExprKind::Int(_) | ExprKind::Array(_)
                if tree.is_constant(expr) && (types.is_wide(ty) || types.size(ty) > LARGEST_BUILT) =>
            {
                let source = self.b.address(self.output.symbol(Named::Static(expr)), 0);
                self.put(target, ty, source);
            }
            ExprKind::Record(ref fields) => {
                self.build_parts(target, fields.iter().map(|&(index, field)| (types.offset(ty, index), field)))
            }
            ExprKind::Array(ref parts) => self.build_parts(
                target,
                parts.iter().zip(0..).map(|(&part, index)| (index * types.size(tree.ty(part)), part)),
            ),
            ExprKind::Variant(case, payload) => {
                let Kind::Variants { tag, ref cases } = types[ty].kind else { unreachable!("it has cases") };
                self.build_parts(target, [(types.offset(ty, 1), payload)].into_iter());
                let value = self.b.int(self.output.passed(tag), cases[case].0);
                self.put(target, tag, value);
            }
            ExprKind::Sequence(ref steps, last) => {
                steps.iter().for_each(|&step| self.run(step));
                self.build(last, target);
            }
            ExprKind::Move(place) => {
                self.build(place, target);
                self.mark(place, false);
            }
            ExprKind::Retain(place) => {
                self.build(place, target);
                self.retain(target, ty);
            }
            ExprKind::Call(callee, ref args) => {
                _ = self.call(expr, callee, args, Some(target).filter(|_| types.size(ty) > 0))
            }
            _ if tree.is_place(expr) => {
                let source = self.address(expr);
                self.put(target, ty, source);
            }
            ExprKind::Binary(..) | ExprKind::Checked(..) | ExprKind::Convert(_) => self.build_wide(expr, target),
            _ => self.flow(expr, target),
        }
    }

    fn build_parts(&mut self, target: Value, parts: impl Iterator<Item = (u64, Expr)>) {
        let (depth, mut parts) = (self.cleanups.len(), parts.peekable());
        while let Some((offset, part)) = parts.next() {
            let address = self.b.offset(target, offset as i64);
            self.build(part, address);
            if parts.peek().is_some() && self.is_owned(part) {
                self.push(Action::Waiting(address, self.tree.ty(part)));
            }
        }
        self.hand_over(depth);
    }

    fn is_owned(&self, expr: Expr) -> bool {
        !self.tree.is_place(expr) && self.types.needs_drop(self.tree.ty(expr))
    }

    fn call(&mut self, call: Expr, callee: Expr, args: &[Expr], room: Option<Value>) -> Value {
        let (depth, address, mut values) = (self.cleanups.len(), self.value(callee), Vec::from_iter(room));
        for (index, &arg) in args.iter().enumerate() {
            let (value, ty) = (self.value(arg), self.tree.ty(arg));
            values.extend((self.types.size(ty) > 0).then_some(value));
            if index + 1 < args.len() && self.is_owned(arg) {
                let kept = self.in_memory(value, ty);
                self.push(Action::Waiting(kept, ty));
            }
        }
        self.hand_over(depth);
        self.locate(call);
        let ty = self.tree.ty(call);
        let value = self.b.call_address(address, &values, self.types.scalar(ty).map_or(Type::Void, Scalar::ty), None);
        let is_own =
            matches!(*self.tree.kind(callee), ExprKind::Function(id) if self.tree.functions[id].link == Link::Private);
        if is_own { value } else { self.narrowed(value, ty) }
    }

    fn in_memory(&mut self, value: Value, ty: Ty) -> Value {
        if self.types.scalar(ty).is_none() {
            return value;
        }
        let address = self.slot(ty);
        self.put(address, ty, value);
        address
    }

    /// C leaves the upper bits of a small integer undefined.
    fn narrowed(&mut self, value: Value, ty: Ty) -> Value {
        self.types.scalar(ty).filter(|scalar| scalar.bytes() < 4).map_or(value, |scalar| self.b.narrow(value, scalar))
    }

    pub fn for_each(&mut self, first: Value, element: Ty, count: u64, body: impl FnOnce(&mut Self, Value)) {
        let count = self.b.word(count as i64);
        let (index, end) = self.b.start_loop(count);
        let offset = self.b.binary_const(pxx_ir::Binary::Mul, index, self.types.size(element) as i64);
        let address = self.b.binary(pxx_ir::Binary::Add, first, offset);
        body(self, address);
        self.b.end_loop(end);
    }

    fn assign(&mut self, place: Expr, value: Expr) {
        let (ty, depth) = (self.tree.ty(place), self.cleanups.len());
        let new = self.value(value);
        if !self.types.needs_drop(ty) {
            let address = self.address(place);
            return match self.types.scalar(ty) {
                Some(scalar) => self.b.store(self.access(place, scalar), address, 0, new),
                None => self.put(address, ty, new),
            };
        }
        if self.tree.path(place).is_none() {
            let kept = self.in_memory(new, ty);
            self.push(Action::Waiting(kept, ty));
        }
        let address = self.address(place);
        self.hand_over(depth);
        self.replace(place, address, new);
    }

    pub fn scoped(&mut self, body: Expr, target: Value) {
        let depth = self.cleanups.len();
        self.build(body, target);
        self.close(depth);
    }

    fn leave_with(&mut self, value: Expr, exit: Exit) {
        self.build(value, exit.target);
        self.jump_out(exit.depth, exit.block);
    }

    fn flow(&mut self, expr: Expr, target: Value) {
        self.locate(expr);
        match *self.tree.kind(expr) {
            ExprKind::Declare(local) => self.own(local, false),
            ExprKind::Assign(place, value) => self.assign(place, value),
            ExprKind::Initialise(place, value) => {
                let (address, value) = (self.address(place), self.value(value));
                self.put(address, self.tree.ty(place), value);
                self.mark(place, true);
            }
            ExprKind::Drop(place) => {
                let address = self.address(place);
                self.drop_at(address, self.tree.ty(place));
            }
            ExprKind::Scope(body) => self.scoped(body, target),
            ExprKind::Defer(step) => self.push(Action::Run(step)),
            ExprKind::If(condition, then, otherwise) => {
                let [yes, no, done] = [(); 3].map(|()| self.b.block());
                self.branch(condition, yes, no);
                for (block, arm) in [(yes, then), (no, otherwise)] {
                    self.b.switch_to(block);
                    self.scoped(arm, target);
                    self.b.jump(done, &[]);
                }
                self.b.switch_to(done);
            }
            ExprKind::Labelled(label, body) => {
                let block = self.b.block();
                self.exits.insert(label, Exit { block, depth: self.cleanups.len(), target });
                self.scoped(body, target);
                self.b.continue_at(block);
            }
            ExprKind::Loop(body) => {
                let start = self.b.block();
                self.b.continue_at(start);
                self.scoped(body, target);
                self.b.jump(start, &[]);
            }
            ExprKind::Break(label, value) => self.leave_with(value, self.exits[&label]),
            ExprKind::Return(value) => self.leave_with(value, Exit { block: self.end, depth: 0, target: self.result }),
            ExprKind::Try(body, exception, handler) => self.attempt(body, exception, handler, target),
            ExprKind::Unreachable => self.b.unreachable(),
            _ => unreachable!("it is a scalar"),
        }
    }

    fn branch(&mut self, condition: Expr, then: Block, otherwise: Block) {
        match *self.tree.kind(condition) {
            ExprKind::Int(truth) => self.b.jump(if truth != 0 { then } else { otherwise }, &[]),
            ExprKind::Scope(inner) => self.branch_in_scope(inner, then, otherwise),
            ExprKind::If(first, yes, no) => {
                let arms = [yes, no].map(|arm| (self.b.block(), arm));
                self.branch(first, arms[0].0, arms[1].0);
                for (block, arm) in arms {
                    self.b.switch_to(block);
                    self.branch_in_scope(arm, then, otherwise);
                }
            }
            _ => {
                let truth = self.value(condition);
                self.b.branch(truth, then, otherwise);
            }
        }
    }

    fn branch_in_scope(&mut self, condition: Expr, then: Block, otherwise: Block) {
        let (depth, exits) = (self.cleanups.len(), [then, otherwise].map(|exit| (self.b.block(), exit)));
        self.branch(condition, exits[0].0, exits[1].0);
        for (block, exit) in exits {
            self.b.switch_to(block);
            self.jump_out(depth, exit);
        }
        self.close(depth);
    }
}
