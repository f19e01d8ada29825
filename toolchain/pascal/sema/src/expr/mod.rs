//! Expressions, in three steps.
//!
//! An [`Operand`] is what the source names: a value, but also a type, a unit, or routines not yet called.
//! A [`Given`] is a value whose final form still depends on the type that is wanted, as `[1, 2]` and `@Max` do.
//! Converting or settling that gives a node of the tree.

mod access;
mod arithmetic;
mod calls;
mod casts;
mod constants;
mod conversion;
mod costs;
mod given;
mod names;
mod operators;
mod overloads;
mod places;
mod procedures;
mod properties;
mod reals;
mod sets;
mod strings;
mod variants;

use pxx_base::Span;
use pxx_syntax::ast;
use smallvec::SmallVec;

pub use constants::Bounds;
pub use given::{Given, Item};
pub use properties::PropertyUse;

use crate::builtins::Builtin;
use crate::checker::Checker;
use crate::model::{ScopeId, SymbolId, TypeId, Value};
use crate::tree::ExprId;

pub enum Operand {
    Value(ExprId),
    Type(TypeId),
    Routines(Group),
    Property(PropertyUse),
    Builtin(Builtin),
    Unit(ScopeId),
    /// `Create` of a dynamic array type.
    ArrayConstructor(TypeId),
}

/// The overloads that a name stands for, nearest first.
#[derive(Clone)]
pub struct Group {
    pub candidates: SmallVec<[SymbolId; 4]>,
    pub subject: Subject,
    pub span: Span,
}

/// What a member was reached through.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    None,
    Type(TypeId),
    Value(ExprId),
    /// Self, because nothing was written.
    Implicit(ExprId),
    /// Self, with no virtual call.
    Inherited(ExprId),
}

/// What an expression is for. Inside a function, that decides whether its name means its result.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Value,
    /// What is assigned to, or the start of that.
    Target,
    /// Called, or under `@`.
    Routine,
}

impl Checker<'_> {
    pub fn operand(&mut self, id: ast::ExprId) -> Operand {
        self.operand_as(id, Role::Value)
    }

    pub fn operand_as(&mut self, id: ast::ExprId, role: Role) -> Operand {
        let node = &self.site.ast[id];
        let outer = std::mem::replace(&mut self.switches, &self.site.ast[node.switches]);
        let operand = match &node.kind {
            ast::ExprKind::Name(ident) => self.name(*ident, &[], role),
            ast::ExprKind::Member { base, name } => self.member(*base, *name, &[], role),
            ast::ExprKind::Inherited(name) => self.inherited(*name, &[], node.span),
            ast::ExprKind::Specialize { generic, arguments } => self.specialize(*generic, arguments),
            ast::ExprKind::Type(ty) => Operand::Type(self.type_of(*ty)),
            ast::ExprKind::Index { base, indices } => self.index(*base, indices, role, node.span),
            ast::ExprKind::Paren(inner) => self.operand_as(*inner, role),
            _ => Operand::Value(self.plain_value(id, node, role)),
        };
        self.switches = outer;
        operand
    }

    fn plain_value(&mut self, id: ast::ExprId, node: &ast::Expr, role: Role) -> ExprId {
        let span = node.span;
        match &node.kind {
            ast::ExprKind::Integer { value, radix: 10 } => self.int((*value).into(), span),
            ast::ExprKind::Integer { value, .. } => self.int((*value as i64).into(), span),
            ast::ExprKind::Real(digits) => self.real_literal(digits, span),
            ast::ExprKind::String(text) => self.string_literal(text, span),
            ast::ExprKind::Nil => self.constant(Value::Int(0), TypeId::NIL, span),
            ast::ExprKind::Call { callee, arguments } => self.call(*callee, arguments, role, span),
            ast::ExprKind::Deref(pointer) => self.dereference(*pointer, role, span),
            ast::ExprKind::Unary { op, operand } => self.unary(*op, *operand, span),
            ast::ExprKind::Binary { .. } => self.binary_chain(id),
            ast::ExprKind::Address(_) | ast::ExprKind::Brackets(_) => {
                let given = self.given(id);
                self.settle_quietly(given)
            }
            ast::ExprKind::Routine(decl) => self.anonymous_routine(*decl, span),
            ast::ExprKind::Error => self.failed(span),
            ast::ExprKind::Range { .. } => self.fail(span, "a range cannot stand here"),
            ast::ExprKind::Formatted { .. } => self.fail(span, "only Write, WriteStr and Str take a width"),
            _ => self.fail(span, "a list in parentheses is the value of an array or record, which is not wanted here"),
        }
    }

    pub fn value(&mut self, id: ast::ExprId) -> ExprId {
        let given = self.given(id);
        self.settle(given)
    }

    /// The value, implicitly converted.
    pub fn value_as(&mut self, id: ast::ExprId, ty: TypeId) -> ExprId {
        let given = self.given(id);
        self.coerce_given(given, ty)
    }

    pub fn condition(&mut self, id: ast::ExprId) -> ExprId {
        self.value_as(id, TypeId::BOOLEAN)
    }

    /// Calls a routine or reads a property, but leaves a procedural value uncalled.
    pub fn operand_value(&mut self, operand: Operand, span: Span) -> ExprId {
        match operand {
            Operand::Value(value) => value,
            Operand::Type(ty) => self.type_value(ty, span),
            Operand::Routines(group) => self.call_group(&group, Vec::new(), span),
            Operand::Property(property) => self.read_property(property),
            Operand::Builtin(builtin) => self.call_builtin(builtin, &[], span),
            Operand::ArrayConstructor(ty) => self.array_from(Vec::new(), ty, span),
            Operand::Unit(_) => self.fail(span, "a unit is not a value"),
        }
    }

    /// The value as it stands: a procedural variable is not called.
    pub fn uncalled(&mut self, id: ast::ExprId, role: Role) -> ExprId {
        let operand = self.operand_as(id, role);
        self.operand_value(operand, self.site.ast[id].span)
    }
}
