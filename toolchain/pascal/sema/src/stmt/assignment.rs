//! `:=`, and `+=` and its kin.

use pxx_base::Span;
use pxx_syntax::ast::{self, BinaryOp};

use crate::checker::Checker;
use crate::expr::{Given, Operand, Role, Subject};
use crate::model::*;
use crate::shape::Shape;
use crate::tree::*;

impl Checker<'_> {
    pub(super) fn assignment(
        &mut self,
        target: ast::ExprId,
        op: Option<BinaryOp>,
        value: ast::ExprId,
        span: Span,
    ) -> StmtId {
        let (operand, mut value) = (self.operand_as(target, Role::Target), self.given(value));
        let mut steps = Vec::new();
        let last = match operand {
            Operand::Property(mut property) => {
                if let Some(op) = op {
                    if let Subject::Value(subject) = &mut property.subject {
                        *subject = self.stabilise(*subject, &mut steps);
                    }
                    for arg in &mut property.args {
                        let index = self.settle(arg.clone());
                        *arg = Given::Value(self.stabilise(index, &mut steps));
                    }
                    let old = self.read_property(property.clone());
                    value = Given::Value(self.operate(op, Given::Value(old), value, span));
                }
                let call = self.write_property(property, value);
                self.evaluate(call)
            }
            other => {
                let mut place = self.operand_value(other, self.site.ast[target].span);
                if !self.require_writable(place) {
                    return self.block(steps, span);
                }
                if let Some(op) = op {
                    place = self.stabilise(place, &mut steps);
                    value = Given::Value(self.operate(op, Given::Value(place), value, span));
                }
                self.warn_of_narrowed_text(&value, self.ty(place));
                self.assign(place, value)
            }
        };
        steps.push(last);
        let statement = self.block(steps, span);
        self.tree.stmts[statement].span = span;
        statement
    }

    /// Converts the value, and stores it.
    pub fn assign(&mut self, place: ExprId, value: Given) -> StmtId {
        let ty = self.ty(place);
        let value = match self.shape(ty) {
            Shape::Void | Shape::OpenArray(_) => {
                self.fail(self.span(place), "this has no fixed type, so it cannot be assigned to")
            }
            // Storing cuts it to the size of the place.
            Shape::Short if ty == TypeId::OPENSTRING => self.coerce_given(value, TypeId::SHORTSTRING),
            _ => self.coerce_given(value, ty),
        };
        // The ancestor's part of a descendant must not bring the descendant's VMT along.
        let vmt = self.model.structure(ty).and_then(|object| object.vmt_offset).filter(|_| !self.is_error(value));
        let Some(offset) = vmt else { return self.store(place, value) };
        let (mut steps, span) = (Vec::new(), self.span(place));
        let place = self.stabilise(place, &mut steps);
        let (slot, own) =
            (self.field(place, offset, TypeId::POINTER), self.address(Address::Vmt(ty), TypeId::POINTER, span));
        steps.extend([self.store(place, value), self.store(slot, own)]);
        self.block(steps, span)
    }
}
