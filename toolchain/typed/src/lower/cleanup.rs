//! Ownership: what happens as scopes are left, and the operations that go through a value part by part.
//!
//! Each way out of a scope has its own copy of the cleanups. Where exceptions drop values, each cleanup also has a
//! landing pad, which does its action and goes on to that of the cleanup around it.

use pxx_ir::{Block, Compared, Cond, Parts, Type, Value};

use super::Named;
use super::function::Lowerer;
use crate::tree::*;
use crate::types::{Kind, Ty};

#[derive(Clone, Copy)]
pub enum Action {
    Drop(Local),
    /// A value that nothing has taken yet, as the other operands are being evaluated.
    Waiting(Value, Ty),
    Run(Expr),
    Nothing,
}

#[derive(Clone, Copy)]
pub struct Cleanup {
    action: Action,
    /// The landing pad for the code inside it, and the block where an exception goes on from one further in.
    landing: Option<(Block, Block)>,
}

/// A part of a local.
type Path = (Local, Vec<Step>);

impl Lowerer<'_, '_> {
    fn landing(&self) -> Option<(Block, Block)> {
        self.cleanups.last().and_then(|cleanup| cleanup.landing)
    }

    fn update_handler(&mut self) {
        self.b.set_handler(self.landing().map(|(pad, _)| pad));
    }

    /// Makes a landing pad that leads to `onward`, and leaves the builder in no block.
    fn land(&mut self, onward: Block) -> (Block, Block) {
        let (pad, exception) = self.b.landing_pad();
        self.b.switch_to(pad);
        self.b.set(self.exception, exception);
        self.b.jump(onward, &[]);
        (pad, onward)
    }

    pub fn push(&mut self, action: Action) {
        let mut landing = self.landing();
        let next = self.b.block();
        self.b.jump(next, &[]);
        if self.tree.unwinds && !matches!(action, Action::Run(_)) {
            let (onward, outer) = (self.b.cold_block(), landing);
            landing = Some(self.land(onward));
            self.b.switch_to(onward);
            self.perform(action);
            if let Some((_, outer)) = outer {
                self.b.jump(outer, &[]);
            } else {
                let exception = self.b.get(self.exception);
                self.b.call(self.output.library("pxx_resume", "system"), &[exception], Type::Void);
                self.b.unreachable();
            }
        }
        self.cleanups.push(Cleanup { action, landing });
        self.update_handler();
        self.b.switch_to(next);
    }

    pub fn attempt(&mut self, body: Expr, exception: Local, handler: Expr, target: Value) {
        let (start, caught, done, depth) = (self.b.block(), self.b.cold_block(), self.b.block(), self.cleanups.len());
        self.b.jump(start, &[]);
        let landing = Some(self.land(caught));
        self.cleanups.push(Cleanup { action: Action::Nothing, landing });
        self.update_handler();
        self.b.switch_to(start);
        self.build(body, target);
        self.close(depth);
        self.b.jump(done, &[]);
        self.b.switch_to(caught);
        let (record, address) = (self.b.get(self.exception), self.home(exception));
        self.put(address, Ty::WORD, record);
        self.scoped(handler, target);
        self.b.continue_at(done);
    }

    /// Leaves all cleanups but the first `depth`.
    pub fn close(&mut self, depth: usize) {
        while let Some(cleanup) = (self.cleanups.len() > depth).then(|| self.cleanups.pop()).flatten() {
            self.update_handler();
            if self.b.current().is_some() {
                self.perform(cleanup.action);
            }
        }
    }

    pub fn jump_out(&mut self, depth: usize, target: Block) {
        let kept = self.cleanups[depth..].to_vec();
        self.close(depth);
        self.b.jump(target, &[]);
        self.cleanups.extend(kept);
        self.update_handler();
    }

    /// The values that have waited since `depth` are taken. Locals that were made among them live on.
    pub fn hand_over(&mut self, depth: usize) {
        let is_waiting = |cleanup: &Cleanup| matches!(cleanup.action, Action::Waiting(..));
        let Some(first) = self.cleanups[depth..].iter().position(is_waiting) else { return };
        let later = self.cleanups.split_off(depth + first);
        self.update_handler();
        later.iter().filter(|cleanup| !is_waiting(cleanup)).for_each(|cleanup| self.push(cleanup.action));
    }

    fn perform(&mut self, action: Action) {
        match action {
            Action::Drop(local) => {
                let address = self.home(local);
                self.drop_if_present(address, self.tree.locals[local].ty, Some((local, Vec::new())));
            }
            Action::Waiting(address, ty) => self.drop_at(address, ty),
            Action::Run(step) => {
                let unused = self.slot(self.tree.ty(step));
                self.scoped(step, unused);
            }
            Action::Nothing => {}
        }
    }

    /// Starts the life of a local.
    pub fn own(&mut self, local: Local, has_value: bool) {
        let LocalData { ty, owns, vacant, .. } = &self.tree.locals[local];
        if !owns || !self.types.needs_drop(*ty) {
            return;
        }
        for steps in vacant.iter().flat_map(|steps| (0..=steps.len()).map(|count| &steps[..count])) {
            self.flags.entry((local, steps.into())).or_insert_with(|| self.b.variable(Type::I32));
        }
        self.set_flags(&(local, Vec::new()), has_value);
        self.push(Action::Drop(local));
    }

    /// The flags of a part and of the parts in it, in a fixed order.
    fn set_flags(&mut self, (local, start): &Path, has_value: bool) {
        let (value, mut done) = (self.b.int(Type::I32, has_value.into()), Vec::new());
        for steps in self.tree.locals[*local].vacant.iter().filter(|steps| steps.starts_with(start)) {
            for count in start.len()..=steps.len() {
                if let Some(&flag) =
                    self.flags.get(&(*local, steps[..count].into())).filter(|flag| !done.contains(*flag))
                {
                    self.b.set(flag, value);
                    done.push(flag);
                }
            }
        }
    }

    pub fn mark(&mut self, place: Expr, has_value: bool) {
        if let Some(path) = self.tree.path(place) {
            self.set_flags(&path, has_value);
        }
    }

    /// A counted value goes after the new one is in its place, as dropping it may reach that place.
    pub fn replace(&mut self, place: Expr, address: Value, new: Value) {
        let (ty, path) = (self.tree.ty(place), self.tree.path(place));
        let old = self.slot(ty);
        let value = self.get(address, ty);
        self.put(old, ty, value);
        self.put(address, ty, new);
        self.drop_if_present(old, ty, path);
        self.mark(place, true);
    }

    fn when(&mut self, condition: Value, body: impl FnOnce(&mut Self)) {
        let (then, done) = (self.b.block(), self.b.block());
        self.b.branch(condition, then, done);
        self.b.switch_to(then);
        body(self);
        self.b.continue_at(done);
    }

    fn drop_if_present(&mut self, address: Value, ty: Ty, path: Option<Path>) {
        let Some((path, flag)) = path.and_then(|path| self.flags.get(&path).map(|&flag| (path, flag))) else {
            return self.drop_at(address, ty);
        };
        let is_divided = self.tree.locals[path.0]
            .vacant
            .iter()
            .any(|steps| steps.len() > path.1.len() && steps.starts_with(&path.1));
        let is_present = self.b.get(flag);
        self.when(is_present, |this| {
            if is_divided { this.drop_parts(address, ty, Some(&path)) } else { this.drop_at(address, ty) }
        });
    }

    pub fn drop_at(&mut self, address: Value, ty: Ty) {
        match self.types[ty].kind {
            _ if !self.types.needs_drop(ty) => {}
            Kind::Int { .. } => self.drop_parts(address, ty, None),
            _ => _ = self.b.call(self.output.symbol(Named::Drop(ty)), &[address], Type::Void),
        }
    }

    fn call_hook(&mut self, hook: Option<FunctionId>, address: Value, ty: Ty) {
        if let Some(function) = hook {
            let value = self.get(address, ty);
            self.b.call(self.output.symbol(Named::Function(function)), &[value], Type::Void);
        }
    }

    pub fn drop_parts(&mut self, address: Value, ty: Ty, path: Option<&Path>) {
        let inner = |step| path.map(|(local, steps)| (*local, [steps, &[step][..]].concat()));
        self.call_hook(self.types[ty].hooks.drop, address, ty);
        if let Kind::Owner(target) = self.types[ty].kind {
            let block = self.get(address, ty);
            self.drop_if_present(block, target, inner(Step::Owned));
            self.b.call(self.output.library("pxx_c_free", "cruntime"), &[block], Type::Void);
        }
        self.for_owning_parts(address, ty, &mut |this, address, part, index| {
            this.drop_if_present(address, part, inner(Step::Part(index)))
        });
    }

    pub fn retain(&mut self, address: Value, ty: Ty) {
        self.call_hook(self.types[ty].hooks.retain, address, ty);
        self.for_owning_parts(address, ty, &mut |this, address, part, _| this.retain(address, part));
    }

    fn for_owning_parts(&mut self, whole: Value, ty: Ty, visit: &mut dyn FnMut(&mut Self, Value, Ty, usize)) {
        let types = self.types;
        for (index, part) in types.parts(ty).into_iter().enumerate().filter(|&(_, part)| types.needs_drop(part)) {
            if let Kind::Array(_, count) = types[ty].kind {
                return self.for_each(whole, part, count, |this, address| visit(this, address, part, index));
            }
            let address = self.b.offset(whole, self.part_offset(ty, index));
            match &types[ty].kind {
                Kind::Variants { tag, cases } => {
                    let tag = self.get(whole, *tag);
                    let is_this = self.b.compare_const(Cond::Eq, tag, cases[index].0);
                    self.when(is_this, |this| visit(this, address, part, index));
                }
                _ => visit(self, address, part, index),
            }
        }
    }

    pub fn equal(&mut self, left: Expr, right: Expr) -> Value {
        let (addresses, result) = ([self.address(left), self.address(right)], self.b.variable(Type::I32));
        let (no, yes, done) = (self.b.int(Type::I32, 0), self.b.int(Type::I32, 1), self.b.block());
        self.b.set(result, no);
        pxx_ir::require_equal(self, (addresses, self.tree.ty(left)), done);
        self.b.set(result, yes);
        self.b.continue_at(done);
        self.b.get(result)
    }
}

impl Compared for Lowerer<'_, '_> {
    type Pair = ([Value; 2], Ty);

    fn builder(&mut self) -> &mut pxx_ir::Builder {
        &mut self.b
    }

    fn parts(&mut self, (addresses, ty): Self::Pair) -> Parts<Self::Pair> {
        let types = self.types;
        if let Some(function) = types[ty].hooks.equal {
            let answer = self.b.call(self.output.symbol(Named::Function(function)), &addresses, Type::I32);
            return Parts::Whole(answer);
        }
        let at = |this: &mut Self, offset, part| (addresses.map(|address| this.b.offset(address, offset)), part);
        match types[ty].kind {
            Kind::Record(ref fields) => Parts::Fields(
                fields
                    .iter()
                    .enumerate()
                    .map(|(index, field)| at(self, types.offset(ty, index) as i64, field.1))
                    .collect(),
            ),
            Kind::Array(_, count) => Parts::Elements(count),
            Kind::Variants { tag, ref cases } => Parts::Cases(
                addresses.map(|address| self.get(address, tag)),
                cases.iter().map(|&(value, payload)| (value, at(self, self.part_offset(ty, 0), payload))).collect(),
            ),
            _ if types.is_wide(ty) => Parts::Fields(vec![at(self, 0, Ty::I64), at(self, 8, Ty::I64)]),
            _ => {
                let [left, right] = addresses.map(|address| self.get(address, ty));
                Parts::Whole(self.b.compare(Cond::Eq, left, right))
            }
        }
    }

    fn element(&mut self, (addresses, ty): Self::Pair, position: Value) -> Self::Pair {
        let element = self.types.parts(ty)[0];
        let offset = self.b.binary_const(pxx_ir::Binary::Mul, position, self.types.size(element) as i64);
        (addresses.map(|address| self.b.binary(pxx_ir::Binary::Add, address, offset)), element)
    }
}
