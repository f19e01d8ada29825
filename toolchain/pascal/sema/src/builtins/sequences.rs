//! The built-in routines on strings and arrays.

use pxx_base::Span;
use pxx_syntax::ast::{self, BinaryOp};

use crate::checker::Checker;
use crate::expr::Given;
use crate::model::*;
use crate::shape::{Derived, Shape};
use crate::tree::*;

impl Checker<'_> {
    pub(super) fn length(&mut self, source: ast::ExprId, span: Span) -> ExprId {
        let (ty, value) = self.sized_argument(source, |checker, ty| checker.array(ty).is_none());
        if let Some(array) = self.array(ty) {
            return self.int(array.len.into(), span);
        }
        let Some(value) = value else { return self.fail(span, "`Length` of this type needs a value") };
        let value = self.called_if_bare(value);
        match self.shape_of(value) {
            Shape::Char | Shape::WideChar => self.native(1, span),
            Shape::DynArray(_) | Shape::OpenArray(_) | Shape::Short | Shape::Ansi(_) | Shape::Unicode => {
                self.length_of(value, span)
            }
            shape if shape == Shape::Variant || self.is_text(self.ty(value)) => {
                let string = self.as_string(value);
                self.length_of(string, span)
            }
            _ => self.expected("a string or an array", value),
        }
    }

    pub(super) fn code_page_of(&mut self, string: ExprId) -> Option<ExprId> {
        let Shape::Ansi(code_page) = self.shape_of(string) else { return None };
        Some(self.typed_int(code_page.into(), TypeId::WORD, self.span(string)))
    }

    pub(super) fn set_length(&mut self, args: &[ast::ExprId], span: Span) -> ExprId {
        let target = self.variable_argument(args[0]);
        let lengths: Vec<_> = args[1..].iter().map(|&length| self.native_argument(length)).collect();
        let inner = |&ty: &TypeId| if let Shape::DynArray(element) = self.shape(ty) { Some(element) } else { None };
        let dimensions = std::iter::successors(inner(&self.ty(target)), inner).take(lengths.len()).count();
        match self.shape_of(target) {
            shape if shape.is_string() && lengths.len() == 1 => {
                let args: Vec<_> = [target, lengths[0]].into_iter().chain(self.code_page_of(target)).collect();
                self.call_system("PxxSetLength", &args, span)
            }
            _ if dimensions == lengths.len() => {
                let steps = vec![self.stmt(StmtKind::SetLength { array: target, lengths }, span)];
                self.effect(steps, span)
            }
            _ => self.expected(&format!("a string or a dynamic array with {} dimension(s)", lengths.len()), target),
        }
    }

    pub(super) fn copy(&mut self, args: &[ast::ExprId], span: Span) -> ExprId {
        let mut source = self.value(args[0]);
        if let Shape::OpenArray(element) = self.shape_of(source)
            && !self.shape(element).is_char()
        {
            let array = self.derived(Derived::DynArray, element);
            source = self.convert(source, array);
        }
        let is_array = matches!(self.shape_of(source), Shape::DynArray(_));
        let first = match args.get(1) {
            Some(&first) => self.native_argument(first),
            None if is_array => self.native(0, span),
            None => return self.expected("a dynamic array, as no index is given", source),
        };
        let count = match args.get(2) {
            Some(&count) => self.native_argument(count),
            None => self.native(self.range(self.model.native_int()).1, span),
        };
        if is_array {
            let ty = self.ty(source);
            let args = [
                self.temporary(ty, span),
                self.reinterpret(source, TypeId::POINTER),
                self.type_info(ty, span),
                first,
                count,
            ];
            let steps = vec![self.run_system("PxxArrayCopy", &args, span)];
            return self.after(steps, args[0]);
        }
        let string = self.as_string(source);
        let part = self.call_system("PxxCopy", &[string, first, count], span);
        if self.is_error(part) || self.shape_of(string) == Shape::Short {
            part
        } else {
            self.reinterpret(part, self.ty(string))
        }
    }

    pub(super) fn delete(&mut self, args: &[ast::ExprId], span: Span) -> ExprId {
        let (target, first, count) =
            (self.variable_argument(args[0]), self.native_argument(args[1]), self.native_argument(args[2]));
        match self.shape_of(target) {
            Shape::DynArray(_) => {
                let info = self.type_info(self.ty(target), span);
                self.call_system("PxxArrayDelete", &[target, info, first, count], span)
            }
            shape if shape.is_string() => self.call_system("PxxDelete", &[target, first, count], span),
            _ => self.expected("a string or a dynamic array", target),
        }
    }

    pub(super) fn insert(&mut self, args: &[ast::ExprId], span: Span) -> ExprId {
        let (source, target, at) =
            (self.given(args[0]), self.variable_argument(args[1]), self.native_argument(args[2]));
        let ty = self.ty(target);
        let element = match self.shape(ty) {
            Shape::DynArray(element) => element,
            shape if shape.is_string() => {
                let source = self.coerce_given(source, if shape == Shape::Short { TypeId::SHORTSTRING } else { ty });
                return self.call_system("PxxInsert", &[source, target, at], span);
            }
            _ => return self.expected("a string or a dynamic array", target),
        };
        // The items are held apart first, as they may be part of the array that changes.
        let mut steps = Vec::new();
        let (items, count) = match self.given_cost(&source, ty) {
            Some(_) if !matches!(source, Given::Value(value) if self.same_type(self.ty(value), element) || self.ty(value) == TypeId::NIL && self.shape(element).is_reference()) =>
            {
                let array = self.coerce_given(source, ty);
                let array = self.save(array, &mut steps);
                (self.reinterpret(array, TypeId::POINTER), self.length_of(array, span))
            }
            _ => {
                let (item, value) = (self.temporary(element, span), self.coerce_given(source, element));
                steps.push(self.store(item, value));
                (self.address_of(item), self.native(1, span))
            }
        };
        let info = self.type_info(ty, span);
        steps.push(self.run_system("PxxArrayInsert", &[target, info, at, items, count], span));
        self.effect(steps, span)
    }

    pub(super) fn concat(&mut self, args: &[ast::ExprId], span: Span) -> ExprId {
        let parts = self.arguments(args);
        let array = parts.iter().find_map(|part| match part {
            Given::Value(value) if matches!(self.shape_of(*value), Shape::DynArray(_)) => Some(self.ty(*value)),
            _ => None,
        });
        let array = array.or_else(|| {
            let Some(Given::List(items, _)) =
                parts.iter().find(|part| matches!(part, Given::List(items, _) if !items.is_empty()))
            else {
                return None;
            };
            let sample = self.open_array_from(items.clone(), span);
            Some(self.derived(Derived::DynArray, self.shape_of(sample).element()?))
        });
        if let Some(array) = array {
            let parts: Vec<_> = parts.into_iter().map(|part| self.coerce_given(part, array)).collect();
            return self.join_arrays(&parts, span).unwrap_or_else(|| self.failed(span));
        }
        let mut whole = None;
        for part in parts {
            let part = self.settle(part);
            let part = if self.is_text(self.ty(part)) { part } else { self.as_string(part) };
            whole = Some(whole.map_or(part, |whole| self.operate_on(BinaryOp::Add, whole, part)));
        }
        whole.unwrap_or_else(|| self.failed(span))
    }

    /// `Slice(A, Count)`
    pub(super) fn leading_slice(&mut self, args: &[ast::ExprId], span: Span) -> ExprId {
        let (array, count) = (self.value(args[0]), self.native_argument(args[1]));
        if self.shape_of(array).element().is_none() {
            return self.expected("an array", array);
        }
        let low = self.array(self.ty(array)).map_or(0, |array| array.low);
        let (first, last) = (self.native(low, span), self.binary_with(Binary::Add, count, low - 1));
        self.slice(array, first, last, span)
    }

    /// Pack and Unpack copy all of the packed array, from or to the other one at `start`.
    pub(super) fn repack(
        &mut self,
        loose: ast::ExprId,
        start: ast::ExprId,
        packed: ast::ExprId,
        packs: bool,
        span: Span,
    ) -> ExprId {
        let mut steps = Vec::new();
        let mut array = |source, is_target| {
            let value = if is_target { self.variable_argument(source) } else { self.value(source) };
            self.stabilise(value, &mut steps)
        };
        let (loose, packed) = (array(loose, !packs), array(packed, packs));
        let (Some(element), Some(whole)) = (self.shape_of(loose).element(), self.array(self.ty(packed))) else {
            return self.fail(span, "expected an array and a packed array");
        };
        let start =
            self.value_as(start, self.array(self.ty(loose)).map_or(self.model.native_int(), |array| array.index));
        if let (Some(first), Some(array)) = (self.int_of(start), self.array(self.ty(loose))) {
            self.check_constant_range(first + i128::from(whole.len) - 1, array.index, span);
        }
        let start = self.as_native(start);
        let (start, counter) = (self.save(start, &mut steps), self.temporary(self.model.native_int(), span));
        let (index, packed_index) =
            (self.binary(Binary::Add, start, counter), self.binary_with(Binary::Add, counter, whole.low));
        let range_check = self.has(pxx_syntax::Switch::RangeChecks);
        let (loose, packed) = (
            self.node(ExprKind::Index { base: loose, index, range_check }, element, span),
            self.element(packed, packed_index, whole.element),
        );
        let body =
            if packs { self.assign(packed, Given::Value(loose)) } else { self.assign(loose, Given::Value(packed)) };
        let (first, last) = (self.native(0, span), self.native(whole.len - 1, span));
        steps.push(self.stmt(StmtKind::For { counter, first, last, downward: false, body }, span));
        self.effect(steps, span)
    }
}
