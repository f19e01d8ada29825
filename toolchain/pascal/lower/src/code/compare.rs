//! Conditions and comparisons, among them the field-by-field `=` of records.

use pxx_ir::{Block, Builder, Compared, Cond, Parts, Type, Value};
use pxx_sema::model::{OrdinalClass, TypeId, TypeKind};
use pxx_sema::tree::{Compare, ExprId, ExprKind, Unary};

use super::Lowerer;
use super::place::{Place, Use};
use crate::runtime::Runtime;

impl Lowerer<'_, '_> {
    /// Goes to `then` or `otherwise`, by a Boolean expression.
    pub(super) fn branch(&mut self, id: ExprId, then: Block, otherwise: Block) {
        match self.expr(id).kind {
            ExprKind::AndAlso(left, right) | ExprKind::OrElse(left, right) => {
                let undecided = self.b.block();
                match self.expr(id).kind {
                    ExprKind::AndAlso(..) => self.branch(left, undecided, otherwise),
                    _ => self.branch(left, then, undecided),
                }
                self.b.switch_to(undecided);
                self.branch(right, then, otherwise);
            }
            ExprKind::Unary(Unary::Not, operand) if self.is_boolean(self.ty(id)) => {
                self.branch(operand, otherwise, then)
            }
            ExprKind::Compare(op, left, right) if self.has_fields(self.ty(left)) => {
                let (equal, unequal) = if op == Compare::Eq { (then, otherwise) } else { (otherwise, then) };
                let places = self.both(left, right, |this, operand| this.place(operand, Use::Read));
                pxx_ir::require_equal(self, ([places.0, places.1], self.ty(left)), unequal);
                self.b.jump(equal, &[]);
            }
            _ => {
                let truth = self.value(id);
                match self.b.function.as_const(truth) {
                    Some(truth) => self.b.jump(if truth != 0 { then } else { otherwise }, &[]),
                    None => self.b.branch(truth, then, otherwise),
                }
            }
        }
    }

    fn has_fields(&self, ty: TypeId) -> bool {
        !self.is_scalar(ty) && !self.is_set(ty)
    }

    /// The `i32` value of a comparison, a test for a member, or a short-circuit operator.
    pub(super) fn truth(&mut self, id: ExprId) -> Value {
        match self.expr(id).kind {
            ExprKind::In { element, set } => self.is_member(element, set),
            ExprKind::Compare(op, left, right) if self.is_set(self.ty(left)) => self.compare_sets(op, left, right),
            ExprKind::Compare(op, left, right) if self.is_scalar(self.ty(left)) => {
                let (ty, (left, right)) = (self.ty(left), self.operands(left, right));
                let cond = match op {
                    Compare::Eq => Cond::Eq,
                    Compare::Ne => Cond::Ne,
                    Compare::Lt => Cond::Lt,
                    Compare::Le => Cond::Le,
                    Compare::Gt => Cond::Gt,
                    Compare::Ge => Cond::Ge,
                };
                let is_signed = self.model.is_signed(ty) || self.b.ty(left).is_float();
                self.b.compare(if is_signed { cond } else { cond.unsigned() }, left, right)
            }
            _ => {
                let (yes, no, next) = (self.b.block(), self.b.block(), self.b.block());
                self.branch(id, yes, no);
                for (block, truth) in [(yes, 1), (no, 0)] {
                    let truth = self.b.int(Type::I32, truth);
                    self.b.switch_to(block);
                    self.b.jump(next, &[truth]);
                }
                self.b.switch_to(next);
                self.b.block_param(next, Type::I32)
            }
        }
    }
}

/// Each field is compared as its own `=` would have it.
impl Compared for Lowerer<'_, '_> {
    type Pair = ([Place; 2], TypeId);

    fn builder(&mut self) -> &mut Builder {
        &mut self.b
    }

    fn element(&mut self, (arrays, ty): Self::Pair, position: Value) -> Self::Pair {
        let TypeKind::Array(array) = self.kind(ty) else { unreachable!("it has elements") };
        let from_zero = pxx_sema::model::Array { low: 0, ..*array };
        (arrays.map(|whole| self.array_element(whole, &from_zero, position)), array.element)
    }

    fn parts(&mut self, ([left, right], ty): Self::Pair) -> Parts<Self::Pair> {
        Parts::Whole(match self.kind(ty) {
            TypeKind::Struct(structure) if !self.is_scalar(ty) => {
                let is_packed = self.model[ty].align == 1;
                let wholes =
                    [left, right].map(|place| Place { is_unaligned: place.is_unaligned || is_packed, ..place });
                let own = structure
                    .fields
                    .iter()
                    .map(|field| (wholes.map(|whole| self.field(whole, field.offset, field.bits)), field.ty));
                return Parts::Fields(structure.parent.map(|parent| (wholes, parent)).into_iter().chain(own).collect());
            }
            TypeKind::Array(array) => return Parts::Elements(array.len),
            TypeKind::Set { .. } => self.sets_are_equal(left, right, ty),
            kind @ (TypeKind::ShortString { .. } | TypeKind::Variant) => {
                let routine =
                    if matches!(kind, TypeKind::Variant) { Runtime::EqualVariants } else { Runtime::EqualShort };
                let args = [left, right].map(|place| self.address(place));
                self.call_runtime(routine, &args, Type::I32)
            }
            kind => {
                // Method pointers compare by their code alone.
                let ty = if matches!(kind, TypeKind::Procedure(..)) { TypeId::POINTER } else { ty };
                let args = [left, right].map(|place| self.load(place, ty));
                match kind {
                    TypeKind::AnsiString { .. } => self.call_runtime(Runtime::EqualAnsi, &args, Type::I32),
                    TypeKind::UnicodeString => self.call_runtime(Runtime::EqualUnicode, &args, Type::I32),
                    TypeKind::Ordinal(ordinal) if ordinal.class == OrdinalClass::CBoolean => {
                        let [left, right] = args.map(|value| self.b.compare_const(Cond::Ne, value, 0));
                        self.b.compare(Cond::Eq, left, right)
                    }
                    _ => self.b.compare(Cond::Eq, args[0], args[1]),
                }
            }
        })
    }
}
