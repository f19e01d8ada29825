//! Variants. Every conversion and operator is a call of unit System.

use pxx_base::Span;
use pxx_syntax::ast::{self, BinaryOp};

use super::costs::{Cost, Level};
use super::operators::comparison;
use super::{Given, Item, Operand, PropertyUse, Subject};
use crate::checker::Checker;
use crate::model::*;
use crate::shape::{Derived, Shape, integer_type};
use crate::tree::*;

/// The operator's member of System's TVarOp.
fn operation_code(op: BinaryOp) -> Option<i128> {
    use BinaryOp::*;
    let arithmetic = (0..).zip([Add, Subtract, Multiply, Divide, Div, Mod, Shl, Shr, And, Or, Xor]);
    let others = (14..).zip([Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual, Power]);
    arithmetic.chain(others).find(|&(_, known)| known == op).map(|(code, _)| code)
}

impl Checker<'_> {
    /// One of the types is Variant.
    pub(super) fn variant_cost(&self, from: TypeId, to: TypeId) -> Option<Cost> {
        let is_target = self.shape(to) == Shape::Variant;
        let other = if is_target { from } else { to };
        // When overloads compete for a Variant, the type that loses least wins.
        let preference: u64 = match self.shape(other) {
            Shape::Float(Float::Double) => 1,
            Shape::Float(_) | Shape::Currency | Shape::Comp => 2 + self.size(other),
            Shape::Integer => 40 - 2 * self.size(other) - u64::from(self.model.is_signed(other)),
            Shape::Boolean | Shape::CBoolean => 50,
            Shape::Ansi(code_page) => 60 + u64::from(code_page != CODE_PAGE_DEFAULT),
            Shape::Unicode => 62 + u64::from(other == TypeId::WIDESTRING),
            Shape::Short | Shape::Char | Shape::WideChar | Shape::Enum | Shape::DynArray(_) => 70,
            Shape::Interface if self.is_com_interface(other) => 80,
            shape if is_target && (self.is_text(other) || shape == Shape::Nil) => 90,
            _ => return None,
        };
        Some(if is_target { Level::Sixth.at(u8::from(to == TypeId::OLEVARIANT)) } else { Level::Sixth.at(preference) })
    }

    pub(super) fn convert_variant(&mut self, value: ExprId, to: TypeId) -> ExprId {
        let span = self.span(value);
        if self.shape(to) == Shape::Variant {
            // Automation knows no narrow or unsigned integers.
            let is_widened =
                to == TypeId::OLEVARIANT && self.shape_of(value) == Shape::Integer && self.size(self.ty(value)) < 8;
            let value = if is_widened {
                self.resize(value, integer_type(self.size(self.ty(value)).max(4), true))
            } else {
                value
            };
            let variant = self.variant_from(value);
            return if self.is_error(variant) { variant } else { self.reinterpret(variant, to) };
        }
        let reader = match self.shape(to) {
            Shape::Integer if self.size(to) == 8 && !self.model.is_signed(to) => "PxxVariantToQWord",
            Shape::Integer | Shape::Enum => "PxxVariantToInt64",
            Shape::Boolean | Shape::CBoolean => "PxxVariantToBoolean",
            Shape::Float(_) | Shape::Comp => "PxxVariantToReal",
            Shape::Currency => "PxxVariantToCurrency",
            Shape::Unicode => "PxxVariantToUnicode",
            Shape::WideChar => "PxxVariantToWideChar",
            Shape::Char => "PxxVariantToChar",
            Shape::Interface => "PxxVariantToInterface",
            Shape::DynArray(element) => return self.array_from_variant(value, to, element),
            _ => "PxxVariantToAnsi",
        };
        let reader = if self.is_system_type(to, "TDateTime") { "PxxVariantToDate" } else { reader };
        let result = self.call_system(reader, &[value], span);
        match self.shape(to) {
            Shape::Enum => self.convert_ordinal(result, to),
            Shape::Interface if self.ty(result) != to && self.structure(to).guid.is_some() => {
                self.node(ExprKind::AsInterface(result), to, span)
            }
            _ => self.convert(result, to),
        }
    }

    fn variant_from(&mut self, value: ExprId) -> ExprId {
        let (from, span) = (self.ty(value), self.span(value));
        let value = match self.shape(from) {
            _ if self.is_system_type(from, "TDateTime") => return self.call_system("PxxVariantOfDate", &[value], span),
            Shape::DynArray(element) => return self.variant_from_array(value, element),
            Shape::Integer => self.resize(value, integer_type(self.size(from), self.model.is_signed(from))),
            Shape::Enum => self.resize(value, TypeId::LONGINT),
            Shape::Nil => self.constant(Value::Wide([].into()), TypeId::UNICODESTRING, span),
            Shape::Boolean | Shape::CBoolean => self.convert(value, TypeId::BOOLEAN),
            Shape::Comp => self.convert(value, TypeId::DOUBLE),
            Shape::Ansi(pxx_syntax::CODE_PAGE_UTF8) => self.convert(value, TypeId::UNICODESTRING),
            Shape::Float(_) if self.constant_of(value).is_some() => self.convert(value, TypeId::DOUBLE),
            Shape::Float(_) | Shape::Currency | Shape::Interface => value,
            _ => {
                let string = self.as_string(value);
                if self.shape_of(string) == Shape::Short { self.convert(string, TypeId::ANSISTRING) } else { string }
            }
        };
        self.call_system("PxxVariantOf", &[value], span)
    }

    fn variant_from_array(&mut self, array: ExprId, element: TypeId) -> ExprId {
        let (span, mut steps) = (self.span(array), Vec::new());
        let (array, variant) = (self.save(array, &mut steps), self.temporary(TypeId::VARIANT, span));
        let (length, sample) = (self.length_of(array, span), self.node(ExprKind::Zero, element, span));
        let args = [length, self.coerce(sample, TypeId::VARIANT)];
        let empty = self.call_system("PxxVariantVector", &args, span);
        steps.push(self.store(variant, empty));
        steps.push(self.for_each_index(length, |checker, index| {
            let value = checker.element(array, index, element);
            checker.run_system("PxxSetVectorElement", &[variant, value, index], span)
        }));
        let nested = self.after(steps, variant);
        match self.shape(element) {
            Shape::DynArray(_) => self.call_system("PxxJoinedVectors", &[nested], span),
            _ => nested,
        }
    }

    fn array_from_variant(&mut self, variant: ExprId, ty: TypeId, element: TypeId) -> ExprId {
        let (span, mut steps) = (self.span(variant), Vec::new());
        let (variant, array) = (self.stabilise(variant, &mut steps), self.temporary(ty, span));
        let lengths = vec![self.call_system("PxxVectorLength", &[variant], span)];
        steps.push(self.stmt(StmtKind::SetLength { array, lengths }, span));
        let length = self.length_of(array, span);
        steps.push(self.for_each_index(length, |checker, index| {
            let (place, value) = (
                checker.element(array, index, element),
                checker.call_system("PxxVectorElement", &[variant, index], span),
            );
            checker.assign(place, Given::Value(value))
        }));
        self.after(steps, array)
    }

    fn for_each_index(&mut self, length: ExprId, body: impl FnOnce(&mut Self, ExprId) -> StmtId) -> StmtId {
        let (first, last) = (self.native(0, self.span(length)), self.binary_with(Binary::Sub, length, 1));
        self.count(first, last, body)
    }

    pub(super) fn variant_binary(&mut self, op: BinaryOp, left: ExprId, right: ExprId, span: Span) -> Option<ExprId> {
        self.builtin_cost(left, TypeId::VARIANT).and(self.builtin_cost(right, TypeId::VARIANT))?;
        let routine = if comparison(op).is_some() { "PxxVariantCompare" } else { "PxxVariantOperate" };
        let (code, operations) = (operation_code(op)?, self.system_type("TVarOp", span));
        let args = [
            self.convert(left, TypeId::VARIANT),
            self.convert(right, TypeId::VARIANT),
            self.typed_int(code, operations, span),
        ];
        Some(match op {
            BinaryOp::Power => self.call_system("PxxVariantPower", &args[..2], span),
            _ => self.call_system(routine, &args, span),
        })
    }

    /// `V.Name` is looked up at run time, through a global property of System.
    pub(super) fn variant_member(&mut self, variant: ExprId, ident: ast::Ident) -> Operand {
        let Some(symbol) = self.system_symbol("PxxVariantMember", ident.span) else {
            return Operand::Value(self.failed(ident.span));
        };
        let name = Value::Text(self.spelled(ident).into_bytes().into());
        let args = [self.address_of(variant), self.constant(name, TypeId::ANSISTRING, ident.span)];
        let args = args.map(Given::Value).into();
        Operand::Property(PropertyUse { symbol, subject: Subject::None, args, span: ident.span })
    }

    /// `V.Name(args)`, if that is what `member` is.
    pub(super) fn call_variant_member(&mut self, member: &PropertyUse, args: &[Given], span: Span) -> Option<ExprId> {
        let &[Given::Value(variant), Given::Value(name)] = &member.args[..] else { return None };
        if Some(member.symbol) != self.system_symbol("PxxVariantMember", span) {
            return None;
        }
        let items = args.iter().map(|value| Item { value: value.clone(), last: None }).collect();
        let list = self.derived(Derived::OpenArray, TypeId::VARIANT);
        let list = self.array_from(items, list, span);
        Some(self.call_system("PxxCallVariantMember", &[variant, name, list], span))
    }

    /// `V[i, j]` is a global property of System, indexed by the Variant's address and the list of indices.
    pub(super) fn variant_element(&mut self, variant: ExprId, indices: &[ast::ExprId], span: Span) -> Operand {
        let Some(symbol) = self.system_symbol("PxxVariantElement", span) else {
            return Operand::Value(self.failed(span));
        };
        let items = indices.iter().map(|&index| Item { value: self.given(index), last: None }).collect();
        let list = self.derived(Derived::OpenArray, TypeId::LONGINT);
        let args = vec![Given::Value(self.address_of(variant)), Given::Value(self.array_from(items, list, span))];
        Operand::Property(PropertyUse { symbol, subject: Subject::None, args, span })
    }
}
