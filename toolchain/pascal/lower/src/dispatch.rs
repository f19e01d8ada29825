//! Foresees which code a virtual call will reach.
//!
//! A cast can pass any instance off as any class, and programs do that to get at protected methods. So an answer is
//! only an expectation, which the caller tests before it calls directly.

use pxx_base::{Map, Name};
use pxx_ir::Symbol;
use pxx_sema::model::{SymbolId, TypeId};
use pxx_sema::tree::{Address, Conversion, ExprId, ExprKind, Lifecycle, Reach, StmtKind, Tree};

use crate::unit::Unit;

#[derive(Default)]
pub struct Dispatch {
    /// For each variable that this unit assigns to, the one class whose new instances are all that it is given.
    created: Map<SymbolId, Option<TypeId>>,
    /// By class and slot, the one class whose code it and all its descendants have.
    owners: Map<(TypeId, u32), Option<TypeId>>,
}

fn without_casts(tree: &Tree, id: ExprId) -> &ExprKind {
    match tree.exprs[id].kind {
        ExprKind::Convert(Conversion::Reinterpret | Conversion::Resize, operand) => without_casts(tree, operand),
        ref kind => kind,
    }
}

/// The class that an expression names.
pub fn named_class(tree: &Tree, id: ExprId) -> Option<TypeId> {
    let ExprKind::Address(address) = without_casts(tree, id) else { return None };
    if let Address::Vmt(class) = **address { Some(class) } else { None }
}

fn created_class(tree: &Tree, id: ExprId) -> Option<TypeId> {
    let ExprKind::Call(call) = without_casts(tree, id) else { return None };
    named_class(tree, call.receiver.filter(|_| call.lifecycle == Lifecycle::Create)?)
}

impl Dispatch {
    pub fn new(tree: &Tree) -> Dispatch {
        let mut created: Map<_, _> =
            tree.bodies.iter().flat_map(|body| &body.params).map(|&param| (param, None)).collect();
        for statement in tree.stmts.items() {
            if let StmtKind::Assign { place, value } = statement.kind
                && let ExprKind::Variable(variable) = tree.exprs[place].kind
                && !matches!(without_casts(tree, value), ExprKind::Constant(_) | ExprKind::Zero)
            {
                let class = created_class(tree, value);
                created.entry(variable).and_modify(|known| *known = class.filter(|_| *known == class)).or_insert(class);
            }
        }
        Dispatch { created, owners: Map::default() }
    }
}

impl Unit<'_> {
    /// The nearest ancestor that fills a slot, and the link name of its code, unless that is abstract.
    fn implementation(&self, class: TypeId, slot: u32) -> Option<(TypeId, Name)> {
        let own = |owner| Some((owner, self.model.structure(owner)?.slots.iter().find(|entry| entry.0 == slot)?.1));
        self.model.ancestry(class).find_map(own).and_then(|(owner, link)| Some((owner, link?)))
    }

    /// The code in a slot of exactly this class. `declared` is the method that the source names, if any does.
    pub fn code_in_slot(&mut self, class: TypeId, slot: u32, declared: Option<SymbolId>) -> Option<Symbol> {
        let (owner, link) = self.implementation(class, slot).filter(|_| self.options.optimise)?;
        let is_root = self.model.structure(owner)?.parent.is_none();
        Some(match declared.filter(|&method| self.model.routine(method).link == link) {
            Some(method) => self.link(method),
            None if is_root && self.options.system_key != self.options.key => {
                self.module.symbols.import(self.model.text(link), self.options.system_key)
            }
            None => self.named(link),
        })
    }

    /// The code that a virtual method is expected to have for the instance `receiver`.
    pub fn expected_code(&mut self, receiver: ExprId, method: SymbolId) -> Option<Symbol> {
        let (routine, ty) = (self.model.routine(method), self.tree.exprs[receiver].ty);
        let slot = routine.slot.filter(|_| self.options.optimise)?;
        let created = match *without_casts(self.tree, receiver) {
            ExprKind::Variable(variable) => self.dispatch.created.get(&variable).copied().flatten(),
            _ => created_class(self.tree, receiver),
        };
        let is_last = routine.flags.is_final || self.model.structure(ty)?.is_sealed;
        let class = created.or(is_last.then_some(ty)).or_else(|| self.only_owner(ty, slot))?;
        self.code_in_slot(class, slot, Some(method))
    }

    fn only_owner(&mut self, ty: TypeId, slot: u32) -> Option<TypeId> {
        if let Some(&known) = self.dispatch.owners.get(&(ty, slot)) {
            return known;
        }
        let (model, classes) = (self.model, &self.tree.classes);
        let is_closed = classes.iter().any(|class| class.ty == ty && class.reach != Reach::Program);
        let heirs = classes.iter().filter(|class| is_closed && model.ancestry(class.ty).any(|ancestor| ancestor == ty));
        let mut owners = heirs.filter_map(|class| Some(self.implementation(class.ty, slot)?.0));
        let only = owners.next().filter(|&first| owners.all(|owner| owner == first));
        self.dispatch.owners.insert((ty, slot), only);
        only
    }
}
