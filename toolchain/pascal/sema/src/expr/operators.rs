//! Unary and binary operators: which meaning the operands' types select, built in or overloaded.

use pxx_base::Span;
use pxx_syntax::Switch;
use pxx_syntax::ast::{self, BinaryOp, Operator, UnaryOp};
use smallvec::SmallVec;

use super::{Given, Group, Subject};
use crate::checker::Checker;
use crate::decl::operator_name;
use crate::model::*;
use crate::shape::Shape;
use crate::tree::*;

pub(super) fn comparison(op: BinaryOp) -> Option<Compare> {
    Some(match op {
        BinaryOp::Equal => Compare::Eq,
        BinaryOp::NotEqual => Compare::Ne,
        BinaryOp::Less => Compare::Lt,
        BinaryOp::LessEqual => Compare::Le,
        BinaryOp::Greater => Compare::Gt,
        BinaryOp::GreaterEqual => Compare::Ge,
        _ => return None,
    })
}

impl Checker<'_> {
    /// Walks down the left operands in a loop, as a sum of thousands of terms is no rarity in generated code.
    pub(super) fn binary_chain(&mut self, root: ast::ExprId) -> ExprId {
        let ast = self.site.ast;
        let (mut chain, mut first) = (SmallVec::<[_; 8]>::new(), root);
        while let ast::ExprKind::Binary { op, left, right } = ast[first].kind {
            chain.push((op, right, &ast[first]));
            first = left;
        }
        let mut left = self.given(first);
        for (op, right, node) in chain.into_iter().rev() {
            self.switches = &ast[node.switches];
            left = Given::Value(match op {
                BinaryOp::Is | BinaryOp::As => {
                    let value = self.settle(left);
                    self.type_test(value, right, op == BinaryOp::As, node.span)
                }
                _ => {
                    let right = self.given(right);
                    self.operate(op, left, right, node.span)
                }
            });
        }
        self.settle_quietly(left)
    }

    pub fn operate_on(&mut self, op: BinaryOp, left: ExprId, right: ExprId) -> ExprId {
        self.operate(op, Given::Value(left), Given::Value(right), self.span(left).to(self.span(right)))
    }

    pub fn operate(&mut self, op: BinaryOp, left: Given, right: Given, span: Span) -> ExprId {
        let (left, right) = match (left, right) {
            (Given::Value(left), Given::Value(right))
                if self.signature(self.ty(left)).or(self.signature(self.ty(right))).is_none() =>
            {
                (left, right)
            }
            (left, right) => match self.settle_operands(op, left, right, span) {
                Ok(operands) => operands,
                Err(result) => return result,
            },
        };
        if self.is_error(left) || self.is_error(right) {
            return self.failed(span);
        }
        let overloaded =
            |checker: &mut Self| checker.overloaded_binary(op, &[Given::Value(left), Given::Value(right)], span);
        let prefers_overload =
            |shape| matches!(shape, Shape::Record | Shape::Object | Shape::Array(_) | Shape::DynArray(_));
        let result = match prefers_overload(self.shape_of(left)) || prefers_overload(self.shape_of(right)) {
            true => overloaded(self).or_else(|| self.builtin_binary(op, left, right, span)),
            false => self.builtin_binary(op, left, right, span).or_else(|| overloaded(self)),
        };
        result.unwrap_or_else(|| {
            let (left, right) = (self.describe(self.ty(left)), self.describe(self.ty(right)));
            self.fail(span, format!("`{}` does not apply to `{left}` and `{right}`", op.spelling()))
        })
    }

    /// Lists and routines take their form from the other operand. The error is the whole result, where that is known.
    fn settle_operands(
        &mut self,
        op: BinaryOp,
        left: Given,
        right: Given,
        span: Span,
    ) -> Result<(ExprId, ExprId), ExprId> {
        let shape = |given: &Given| match given {
            Given::Value(value) => Some((self.shape_of(*value), self.ty(*value))),
            _ => None,
        };
        let (left_shape, right_shape) = (shape(&left), shape(&right));
        let has_members = [left_shape, right_shape]
            .into_iter()
            .flatten()
            .any(|(shape, _)| matches!(shape, Shape::Record | Shape::Object | Shape::Class));
        if has_members && let Some(result) = self.overloaded_binary(op, &[left.clone(), right.clone()], span) {
            return Err(result);
        }
        if let (BinaryOp::In, Given::List(items, list)) = (op, &right) {
            let element = self.settle(left);
            return Err(self.is_among(element, items.clone(), span, *list));
        }
        let mut settle = |given: Given, other: Option<(Shape, TypeId)>| match (&given, other) {
            (Given::List(..), Some((Shape::DynArray(_), ty))) => self.coerce_given(given, ty),
            (Given::Routine { group, .. }, Some((Shape::Procedure(_), ty)))
                if self.routine_fitting(group, ty).is_some() =>
            {
                self.coerce_given(given, ty)
            }
            (Given::Routine { is_addressed: true, .. }, _) | (Given::Value(_), None | Some((Shape::Nil, _)))
                if comparison(op).is_some() =>
            {
                self.settle_quietly(given)
            }
            _ => self.settle(given),
        };
        Ok((settle(left, right_shape), settle(right, left_shape)))
    }

    /// The overloads of an operator that are in sight, or that the types declare.
    pub fn operators_for(&mut self, operator: Operator, types: &[TypeId]) -> SmallVec<[SymbolId; 4]> {
        let name = self.intern(&operator_name(operator));
        let mut lasts = SmallVec::<[SymbolId; 4]>::new();
        for &ty in types {
            if self.shape(ty) == Shape::Record {
                lasts.extend(self.find_in(self.structure(ty).members, name));
            }
        }
        let mut next = self.lookup(name);
        while let Some(found) = next {
            lasts.push(found.symbol);
            next = self.lookup_below(name, found.depth);
        }
        let mut candidates = SmallVec::<[SymbolId; 4]>::new();
        for (index, &last) in lasts.iter().enumerate() {
            if !lasts[..index].contains(&last) {
                // Where two fit equally well, the one declared first is taken.
                let first = candidates.len();
                candidates.extend(self.overloads(last));
                candidates[first..].reverse();
            }
        }
        candidates
    }

    pub fn overloaded(&mut self, operator: Operator, args: &[Given], span: Span) -> Option<ExprId> {
        let type_of = |given: &Given| if let Given::Value(value) = given { Some(self.ty(*value)) } else { None };
        let types: Vec<_> = args.iter().filter_map(type_of).collect();
        let candidates = self.operators_for(operator, &types);
        if self.best_overload(&candidates, args) == Err(None) {
            return None;
        }
        Some(self.call_group(&Group { candidates, subject: Subject::None, span }, args.to_vec(), span))
    }

    fn overloaded_binary(&mut self, op: BinaryOp, args: &[Given], span: Span) -> Option<ExprId> {
        self.overloaded(Operator::Binary(op), args, span).or_else(|| {
            let equal = (op == BinaryOp::NotEqual)
                .then(|| self.overloaded(Operator::Binary(BinaryOp::Equal), args, span))??;
            let equal = self.coerce(equal, TypeId::BOOLEAN);
            Some(self.not(equal))
        })
    }

    pub fn is_builtin_operation(&mut self, op: BinaryOp, left: TypeId, right: TypeId) -> bool {
        let is_free = |ty| {
            matches!(
                self.shape(ty),
                Shape::Record
                    | Shape::Object
                    | Shape::Array(_)
                    | Shape::DynArray(_)
                    | Shape::OpenArray(_)
                    | Shape::Variant
            )
        };
        if self.is_text(left) && self.is_text(right) && (op == BinaryOp::Add || comparison(op).is_some()) {
            return true;
        }
        if is_free(left) || is_free(right) {
            return false;
        }
        if matches!((self.shape(left), self.shape(right)), (Shape::Set(_), Shape::Set(_))) && comparison(op).is_some() {
            return true;
        }
        let (left, right) = (self.node(ExprKind::Zero, left, Span::NONE), self.node(ExprKind::Zero, right, Span::NONE));
        self.builtin_binary(op, left, right, Span::NONE).is_some()
    }

    pub fn is_builtin_conversion(&self, from: TypeId, to: TypeId, operator: Operator) -> bool {
        let are_ordinals = self.shape(from).is_ordinal() && self.shape(to).is_ordinal();
        are_ordinals && (operator == Operator::Explicit || self.ordinals_mix(from, to))
    }

    pub fn is_builtin_unary(&mut self, op: UnaryOp, ty: TypeId) -> bool {
        let operand = self.node(ExprKind::Zero, ty, Span::NONE);
        self.shape(ty) != Shape::Variant && self.builtin_unary(op, operand, Span::NONE).is_some()
    }

    fn builtin_binary(&mut self, op: BinaryOp, left: ExprId, right: ExprId, span: Span) -> Option<ExprId> {
        let (a, b) = (self.shape_of(left), self.shape_of(right));
        match (a, b) {
            (_, Shape::Set(_)) if op == BinaryOp::In => self.membership(left, right, span),
            _ if op == BinaryOp::In => None,
            (Shape::Variant, _) | (_, Shape::Variant) => self.variant_binary(op, left, right, span),
            (Shape::Integer, Shape::Integer) if op != BinaryOp::Divide => self.integer_binary(op, left, right, span),
            _ if a.is_number() && b.is_number() => self.real_binary(op, left, right, span),
            _ if a.is_boolean() && b.is_boolean() => self.boolean_binary(op, left, right, span),
            (Shape::Set(_), Shape::Set(_)) => self.set_binary(op, left, right, span),
            _ if a.is_ordinal()
                && comparison(op).is_some()
                && (self.ordinals_mix(self.ty(left), self.ty(right)) || a.is_char() && b.is_char()) =>
            {
                let common = if a != b { TypeId::WIDECHAR } else { self.base(self.ty(left)) };
                let mut widen = |value| if a == b { self.resize(value, common) } else { self.coerce(value, common) };
                let (left, right) = (widen(left), widen(right));
                Some(self.compare(comparison(op)?, left, right))
            }
            (Shape::DynArray(_), Shape::DynArray(_)) if op == BinaryOp::Add && self.has(Switch::ArrayOperators) => {
                self.join_arrays(&[left, right], span)
            }
            _ => self.text_binary(op, left, right, span).or_else(|| match comparison(op) {
                Some(compare) => self.compare_others(compare, left, right),
                None => self.pointer_arithmetic(op, left, right),
            }),
        }
    }

    pub fn join_arrays(&mut self, parts: &[ExprId], span: Span) -> Option<ExprId> {
        let ty = self.ty(parts[0]);
        parts
            .iter()
            .all(|&part| self.same_type(self.ty(part), ty))
            .then(|| self.node(ExprKind::Concat(parts.to_vec()), ty, span))
    }

    fn boolean_binary(&mut self, op: BinaryOp, left: ExprId, right: ExprId, span: Span) -> Option<ExprId> {
        let (left, right) = (self.convert(left, TypeId::BOOLEAN), self.convert(right, TypeId::BOOLEAN));
        let is_complete = self.has(Switch::CompleteBooleans) && self.int_of(left).zip(self.int_of(right)).is_none();
        let op = match op {
            BinaryOp::And if is_complete => Binary::And,
            BinaryOp::Or if is_complete => Binary::Or,
            BinaryOp::And => return Some(self.and_also(left, right)),
            BinaryOp::Or => return Some(self.or_else(left, right)),
            BinaryOp::Xor => return Some(self.compare(Compare::Ne, left, right)),
            _ => return Some(self.compare(comparison(op)?, left, right)),
        };
        Some(self.node(ExprKind::Binary { op, left, right, overflow_check: false }, TypeId::BOOLEAN, span))
    }

    /// Pointers, references, procedural values and records.
    fn compare_others(&mut self, op: Compare, left: ExprId, right: ExprId) -> Option<ExprId> {
        let (a, b) = (self.shape_of(left), self.shape_of(right));
        let (left_type, right_type) = (self.ty(left), self.ty(right));
        let is_code = |shape| matches!(shape, Shape::Procedure(_) | Shape::Nil | Shape::Pointer(TypeId::VOID));
        let is_address = |shape: Shape| shape.is_reference() || matches!(shape, Shape::Procedure(_));
        match (a, b) {
            (Shape::Record, Shape::Record) if op.is_equality() && self.same_type(left_type, right_type) => {
                if let Some(problem) = self.incomparable_part(left_type) {
                    return Some(self.fail(
                        self.span(left).to(self.span(right)),
                        format!("these records cannot be compared, as {problem}"),
                    ));
                }
                let right = self.reinterpret(right, left_type);
                return Some(self.compare(op, left, right));
            }
            _ if a.is_pointer() && b.is_pointer() => {}
            (Shape::Array(_), Shape::Pointer(_) | Shape::Nil) if self.char_inside(left_type).is_some() => {
                let characters = self.address_of(left);
                return self.compare_others(op, characters, right);
            }
            (Shape::Pointer(_), Shape::Array(_)) if self.char_inside(right_type).is_some() => {
                let characters = self.address_of(right);
                return self.compare_others(op, left, characters);
            }
            _ if !op.is_equality() || !is_address(a) || !is_address(b) => return None,
            _ if is_code(a) && is_code(b) => {}
            (Shape::Class, Shape::Interface) => return self.compare_others(op, right, left),
            (Shape::Interface, Shape::Class) => {
                self.builtin_cost(right, left_type)?;
                let right = self.convert(right, left_type);
                return Some(self.compare(op, left, right));
            }
            (Shape::Class, Shape::Class)
            | (Shape::Interface, Shape::Interface)
            | (Shape::ClassRef(_), Shape::ClassRef(_)) => {}
            _ => drop(self.builtin_cost(left, right_type).or_else(|| self.builtin_cost(right, left_type))?),
        }
        let mut word = |value| match self.shape_of(value) {
            Shape::Procedure(_) => self.code_pointer(value),
            _ => self.reinterpret(value, TypeId::POINTER),
        };
        let (left, right) = (word(left), word(right));
        Some(self.compare(op, left, right))
    }

    /// Why values of a type have no field-by-field `=`.
    fn incomparable_part(&mut self, ty: TypeId) -> Option<String> {
        match self.shape(ty) {
            Shape::Array(element) => self.incomparable_part(element),
            Shape::Record if self.structure(ty).has_variant_part => {
                Some(format!("the variant parts of `{}` overlap", self.describe(ty)))
            }
            Shape::Record => {
                self.structure(ty).fields.clone().into_iter().find_map(|field| self.incomparable_part(field.ty))
            }
            Shape::File(_) | Shape::Object => Some(format!("`{}` has no `=`", self.describe(ty))),
            _ => None,
        }
    }

    fn pointer_arithmetic(&mut self, op: BinaryOp, left: ExprId, right: ExprId) -> Option<ExprId> {
        let mut decay = |value| match (self.shape_of(value), self.char_inside(self.ty(value))) {
            (Shape::Array(_), Some(Shape::Char)) => self.convert_to_characters(value, TypeId::CHAR_POINTER),
            (Shape::Array(_), Some(_)) => self.convert_to_characters(value, TypeId::WIDECHAR_POINTER),
            _ => value,
        };
        let (left, right) = (decay(left), decay(right));
        let moves = |checker: &Self, value| {
            matches!(checker.shape_of(value), Shape::Pointer(_))
                && checker.has(Switch::ExtendedSyntax)
                && checker.allows_arithmetic(checker.ty(value))
        };
        match (op, self.shape_of(left), self.shape_of(right)) {
            (BinaryOp::Add, _, Shape::Integer) if moves(self, left) => Some(self.advance(left, right)),
            (BinaryOp::Add, Shape::Integer, _) if moves(self, right) => Some(self.advance(right, left)),
            (BinaryOp::Subtract, _, Shape::Integer) if moves(self, left) => {
                let (zero, count) = (self.native(0, self.span(right)), self.as_native(right));
                let count = self.binary(Binary::Sub, zero, count);
                Some(self.advance(left, count))
            }
            (BinaryOp::Subtract, Shape::Pointer(a), Shape::Pointer(b)) if moves(self, left) => {
                let is_untyped = a == TypeId::VOID || b == TypeId::VOID;
                if !is_untyped && !self.same_type(a, b) {
                    return None;
                }
                let stride = self.stride(self.ty(if a == TypeId::VOID { right } else { left })).max(1);
                let (left, right) = (self.as_native(left), self.as_native(right));
                let bytes = self.binary(Binary::Sub, left, right);
                Some(match self.int_of(bytes) {
                    Some(constant) => self.native(constant / i128::from(stride), self.span(bytes)),
                    None => self.binary_with(Binary::Div, bytes, stride),
                })
            }
            _ => None,
        }
    }

    pub(super) fn unary(&mut self, op: UnaryOp, source: ast::ExprId, span: Span) -> ExprId {
        let operand = self.value(source);
        if self.is_error(operand) {
            return operand;
        }
        let result = self
            .builtin_unary(op, operand, span)
            .or_else(|| self.overloaded(Operator::Unary(op), &[Given::Value(operand)], span));
        result.unwrap_or_else(|| {
            self.fail(span, format!("`{}` does not apply to `{}`", op.spelling(), self.describe(self.ty(operand))))
        })
    }

    fn builtin_unary(&mut self, op: UnaryOp, operand: ExprId, span: Span) -> Option<ExprId> {
        match (op, self.shape_of(operand)) {
            (_, Shape::Integer) => Some(self.integer_unary(op, operand, span)),
            (UnaryOp::Not, Shape::Boolean | Shape::CBoolean) => {
                let truth = self.convert(operand, TypeId::BOOLEAN);
                let negated = self.not(truth);
                Some(if self.shape_of(operand) == Shape::CBoolean {
                    self.convert(negated, self.ty(operand))
                } else {
                    negated
                })
            }
            (UnaryOp::Plus, shape) if shape.is_real() || shape == Shape::Variant => Some(operand),
            (UnaryOp::Minus, shape) if shape.is_real() => Some(self.real_unary(Unary::Negate, operand, span)),
            (_, Shape::Variant) => Some(self.call_system(
                if op == UnaryOp::Not { "PxxVariantNot" } else { "PxxVariantNegate" },
                &[operand],
                span,
            )),
            _ => None,
        }
    }
}
