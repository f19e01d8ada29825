//! Questions about what evaluating an expression can do, which decide order and let copies be left out.

use pxx_base::{Id, Set};
use pxx_sema::model::{Model, SymbolId, TypeKind};
use pxx_sema::tree::{Callee, Conversion, ExprId, ExprKind, Tree};

pub struct Effects<'a> {
    model: &'a Model,
    tree: &'a Tree,
    /// By expression, once asked.
    calls: Vec<Option<bool>>,
    address_taken: Set<SymbolId>,
}

impl<'a> Effects<'a> {
    pub fn new(model: &'a Model, tree: &'a Tree) -> Self {
        let mut this = Self { model, tree, calls: vec![None; tree.exprs.len()], address_taken: Set::default() };
        let operands = tree.exprs.items().iter().filter_map(|expr| match expr.kind {
            ExprKind::AddressOf(operand) | ExprKind::Bind { receiver: Some(operand), .. } => Some(operand),
            _ => None,
        });
        this.address_taken = operands.filter_map(|operand| this.root(operand)).collect();
        this
    }

    /// Whether it runs the program's own code or statements, and so may change any variable.
    pub fn calls(&mut self, expr: ExprId) -> bool {
        if let Some(known) = self.calls[expr.index()] {
            return known;
        }
        let tree = self.tree;
        let calls = match &tree.exprs[expr].kind {
            ExprKind::Call(_) | ExprKind::After(..) | ExprKind::AsInterface(_) => true,
            kind => any_operand(kind, &mut |operand| self.calls(operand)),
        };
        self.calls[expr.index()] = Some(calls);
        calls
    }

    /// The variable whose own bytes hold a place.
    pub fn root(&self, place: ExprId) -> Option<SymbolId> {
        match self.tree.exprs[place].kind {
            ExprKind::Variable(variable) => Some(variable),
            ExprKind::Field { base, .. } | ExprKind::Convert(Conversion::Reinterpret, base) => self.root(base),
            ExprKind::After(_, base) => self.root(base),
            ExprKind::Index { base, .. } => match self.model[self.tree.exprs[base].ty].kind {
                TypeKind::Array(_) | TypeKind::ShortString { .. } => self.root(base),
                _ => None,
            },
            _ => None,
        }
    }

    /// Whether only the code of its own routine can reach a variable.
    pub fn is_private(&self, variable: SymbolId) -> bool {
        !self.model.variable(variable).captured && !self.address_taken.contains(&variable)
    }

    pub fn may_mention(&self, expr: ExprId, variable: SymbolId) -> bool {
        match &self.tree.exprs[expr].kind {
            ExprKind::Variable(other) => *other == variable,
            ExprKind::After(..) => true,
            kind => any_operand(kind, &mut |operand| self.may_mention(operand, variable)),
        }
    }

    /// Whether two expressions are free of side effects, and sure to mean one place or value.
    pub fn are_same(&self, first: ExprId, second: ExprId) -> bool {
        use ExprKind::*;
        let (first, second) = (&self.tree.exprs[first], &self.tree.exprs[second]);
        match (&first.kind, &second.kind) {
            (Variable(first), Variable(second)) => first == second,
            (Constant(first), Constant(second)) => first == second,
            (&Deref(first), &Deref(second)) => self.are_same(first, second),
            (&Convert(how, a), &Convert(other, b)) => how == other && first.ty == second.ty && self.are_same(a, b),
            (&Field { base: a, offset, bits }, &Field { base: b, offset: other, bits: other_bits }) => {
                (offset, bits, first.ty) == (other, other_bits, second.ty) && self.are_same(a, b)
            }
            (&Index { base: a, index: i, .. }, &Index { base: b, index: j, .. }) => {
                self.are_same(a, b) && self.are_same(i, j)
            }
            _ => false,
        }
    }
}

fn any_operand(kind: &ExprKind, test: &mut dyn FnMut(ExprId) -> bool) -> bool {
    use ExprKind::*;
    let target = |callee: Callee| if let Callee::Value(value) = callee { Some(value) } else { None };
    match *kind {
        Constant(_) | Zero | Address(_) | Variable(_) => false,
        Field { base: only, .. }
        | Deref(only)
        | AddressOf(only)
        | Convert(_, only)
        | Unary(_, only)
        | Length(only)
        | IsInterface { value: only, .. }
        | AsInterface(only)
        | After(_, only) => test(only),
        Index { base: left, index: right, .. }
        | Offset { pointer: left, bytes: right }
        | Binary { left, right, .. }
        | Compare(_, left, right)
        | AndAlso(left, right)
        | OrElse(left, right)
        | In { element: left, set: right }
        | Words(left, right)
        | IsClass { value: left, target: right }
        | AsClass { value: left, target: right } => test(left) || test(right),
        Slice { base, first, last } => test(base) || test(first) || test(last),
        SetOf(ref set) => set.1.iter().any(|&(first, last)| test(first) || last.is_some_and(&mut *test)),
        ArrayOf(ref items) | Concat(ref items) => items.iter().any(|&item| test(item)),
        Call(ref call) => call.args.iter().copied().chain(call.receiver).chain(target(call.callee)).any(test),
        Bind { callee, receiver } => receiver.into_iter().chain(target(callee)).any(test),
    }
}
