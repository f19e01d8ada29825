//! The kinds of expression, literals, and aggregates.

use pxx_base::Span;
use pxx_typed::{Expr, ExprKind, Result, Ty as Layout, error, refuse};

use super::Value;
use super::places::member_name;
use crate::Checker;
use crate::types::{Class, Head, Ty};

impl<'a> Checker<'a> {
    /// A token that stands for an expression. Its whole span would take a walk over it.
    pub fn place_of(&self, source: &syn::Expr) -> Span {
        match source {
            syn::Expr::Binary(it) => self.around(&it.op),
            syn::Expr::Assign(it) => self.at(it.eq_token.span),
            syn::Expr::Call(it) => self.place_of(&it.func),
            syn::Expr::MethodCall(it) => self.at(it.method.span()),
            syn::Expr::Field(it) => self.around(&it.member),
            syn::Expr::Index(it) => self.at(it.bracket_token.span.join()),
            syn::Expr::Paren(it) => self.at(it.paren_token.span.join()),
            syn::Expr::Array(it) => self.at(it.bracket_token.span.join()),
            syn::Expr::Block(it) => self.at(it.block.brace_token.span.open()),
            syn::Expr::If(it) => self.at(it.if_token.span),
            syn::Expr::Match(it) => self.at(it.match_token.span),
            syn::Expr::ForLoop(it) => self.at(it.for_token.span),
            syn::Expr::While(it) => self.at(it.while_token.span),
            syn::Expr::Loop(it) => self.at(it.loop_token.span),
            syn::Expr::Closure(it) => self.at(it.or1_token.span),
            _ => self.around(source),
        }
    }

    /// The hint is the type that the value will be coerced to, if that is known.
    pub fn expr(&mut self, source: &'a syn::Expr, hint: Option<&Ty>) -> Result<Value> {
        let (span, hint) = (self.place_of(source), hint.map(|hint| self.inference.outer(hint)));
        let outer = std::mem::replace(&mut self.unit.tree.span, span);
        let value = self.expr_at(source, hint.as_ref(), span);
        self.unit.tree.span = outer;
        value
    }

    fn expr_at(&mut self, source: &'a syn::Expr, hint: Option<&Ty>, span: Span) -> Result<Value> {
        let inner = |head: fn(Head) -> bool| hint.filter(|hint| head(hint.head)).map_or(&[][..], |hint| &hint.args);
        match source {
            syn::Expr::Paren(it) => self.expr(&it.expr, hint),
            syn::Expr::Group(it) => self.expr(&it.expr, hint),
            syn::Expr::Lit(it) => self.literal(&it.lit, false, hint),
            syn::Expr::Path(it) => self.path(it, hint),
            syn::Expr::Field(it) => self.field(it),
            syn::Expr::Index(it) => self.index(it),
            syn::Expr::Reference(it) => {
                let target =
                    inner(|head| matches!(head, Head::Ref(_))).first().map(|target| self.inference.outer(target));
                let is_literal = matches!(
                    *it.expr,
                    syn::Expr::Array(_) | syn::Expr::Repeat(_) | syn::Expr::Closure(_) | syn::Expr::Tuple(_)
                );
                let place = self.expr(&it.expr, target.as_ref().filter(|_| is_literal))?;
                Ok(self.borrow(place, it.mutability.is_some()))
            }
            syn::Expr::Tuple(it) => {
                let hints = inner(|head| head == Head::Tuple);
                let parts = it
                    .elems
                    .iter()
                    .enumerate()
                    .map(|(index, part)| self.owned(part, hints.get(index)))
                    .collect::<Result<Vec<_>>>()?;
                let ty = Head::Tuple.of(Vec::from_iter(parts.iter().map(|part| part.ty.clone())));
                self.construct(&ty, 0, parts.iter().map(|part| part.code).enumerate().collect())
            }
            syn::Expr::Array(it) => {
                let element = self.element_type(hint, span);
                let parts = it.elems.iter().map(|part| self.check(part, &element)).collect::<Result<Vec<_>>>()?;
                self.typed(Head::Array.of([element, Head::Number(parts.len() as i128).ty()]), ExprKind::Array(parts))
            }
            syn::Expr::Repeat(it) => {
                let element = self.element_type(hint, span);
                let (part, count) = (self.check(&it.expr, &element)?, self.number(&self.body.env.clone(), &it.len)?);
                let tree = &self.unit.tree;
                if tree.types.needs_drop(tree.ty(part)) && !tree.is_constant(part) {
                    return error(span, format!("`{}` does not implement `Copy`", self.show(&element)));
                }
                self.typed(Head::Array.of([element, count]), ExprKind::Repeat(part))
            }
            syn::Expr::Struct(it) => self.struct_literal(it, hint, span),
            syn::Expr::Range(it) => self.range(it, span),
            syn::Expr::Unary(it) => self.unary(it, hint, span),
            syn::Expr::Binary(it) => self.binary(it, hint, span),
            syn::Expr::Assign(it) => self.assignment(it, span),
            syn::Expr::Cast(it) => self.cast(it, span),
            syn::Expr::Call(it) => self.call(it, hint, span),
            syn::Expr::MethodCall(it) => self.method_call(it, hint, span),
            syn::Expr::Closure(it) => self.closure(it, hint, span),
            syn::Expr::Macro(it) => self.expand(&it.mac).and_then(|expanded| self.expr(expanded, hint)),
            syn::Expr::Unsafe(it) => self.block(&it.block, hint),
            syn::Expr::Block(it) if it.label.is_none() => self.block(&it.block, hint),
            syn::Expr::Async(_) | syn::Expr::Await(_) => refuse(span, "`async`"),
            syn::Expr::Const(_) => refuse(span, "`const` blocks"),
            _ => self.flow(source, hint, span),
        }
    }

    pub fn typed(&mut self, ty: Ty, kind: ExprKind) -> Result<Value> {
        let layout = self.layout(&ty)?;
        Ok(Value::new(ty, self.unit.tree.add(kind, layout)))
    }

    /// Coerced to the hint, if that is a reference.
    pub fn owned(&mut self, source: &'a syn::Expr, hint: Option<&Ty>) -> Result<Value> {
        if let Some(ty) = hint.filter(|hint| matches!(self.inference.outer(hint).head, Head::Ref(_))) {
            return Ok(Value::new(ty.clone(), self.check(source, ty)?));
        }
        let value = self.expr(source, hint)?;
        Ok(Value::new(value.ty.clone(), self.consume(&value, self.place_of(source))?))
    }

    fn element_type(&mut self, hint: Option<&Ty>, span: Span) -> Ty {
        let element = self.site(span, Class::Any);
        if let Some(hint) = hint.filter(|hint| matches!(hint.head, Head::Array | Head::Slice)) {
            self.inference.unify(&element, &hint.args[0]);
        }
        element
    }

    fn number_type(&mut self, suffix: &str, class: Class, hint: Option<&Ty>, span: Span) -> Result<Ty> {
        if !suffix.is_empty() {
            return Head::primitive(suffix)
                .map_or_else(|| error(span, format!("`{suffix}` is not a type of number")), |head| Ok(head.ty()));
        }
        let ty = self.site(span, class);
        hint.filter(|hint| !self.inference.is_unknown(hint)).map(|hint| self.inference.unify(&ty, hint));
        Ok(ty)
    }

    pub fn literal(&mut self, source: &syn::Lit, is_negated: bool, hint: Option<&Ty>) -> Result<Value> {
        let (span, byte) = (self.at(source.span()), Head::Int(Some(8), false).ty());
        let (digits, ty) = match source {
            syn::Lit::Bool(it) => return self.typed(Head::Bool.ty(), ExprKind::Int(it.value.into())),
            syn::Lit::Char(it) => return self.typed(Head::Char.ty(), ExprKind::Int(u32::from(it.value()).into())),
            syn::Lit::Byte(it) => return self.typed(byte, ExprKind::Int(it.value().into())),
            syn::Lit::Str(it) => {
                return Ok(Value::new(
                    Head::Ref(false).of([Head::Str.ty()]),
                    self.unit.tree.text(it.value().as_bytes()),
                ));
            }
            syn::Lit::ByteStr(it) => {
                let array = Head::Array.of([byte, Head::Number(it.value().len() as i128).ty()]);
                return Ok(Value::new(Head::Ref(false).of([array]), self.unit.tree.bytes(&it.value())));
            }
            syn::Lit::Int(it) => (it.base10_digits(), self.number_type(it.suffix(), Class::Int, hint, span)?),
            syn::Lit::Float(it) => (it.base10_digits(), self.number_type(it.suffix(), Class::Float, hint, span)?),
            _ => return refuse(span, "C string literals"),
        };
        let (digits, is_negated) =
            digits.strip_prefix('-').map_or((digits, is_negated), |digits| (digits, !is_negated));
        let (layout, tree) = (self.layout(&ty)?, &mut self.unit.tree);
        let code = if tree.types.is_float(layout) {
            let value = if layout == Layout::F32 { digits.parse::<f32>().map(f64::from) } else { digits.parse() };
            value
                .ok()
                .filter(|value| value.is_finite())
                .map(|value| tree.float(layout, if is_negated { -value } else { value }))
        } else if layout == Layout::VOID {
            Some(tree.nothing())
        } else {
            let (least, most) = tree.types.limits(layout);
            let size = digits
                .parse::<u128>()
                .ok()
                .filter(|&size| size <= if is_negated { least.unsigned_abs() } else { most as u128 });
            size.map(|size| tree.int(layout, if is_negated { size.wrapping_neg() } else { size } as i128))
        };
        code.map_or_else(
            || error(span, format!("this literal is out of range for `{}`", self.show(&ty))),
            |code| Ok(Value::new(ty.clone(), code)),
        )
    }

    /// A tuple, a struct or a variant.
    pub fn construct(&mut self, ty: &Ty, variant: usize, fields: Vec<(usize, Expr)>) -> Result<Value> {
        if !matches!(ty.head, Head::Adt(adt) if self.items.adts[adt].is_enum) {
            return self.typed(ty.clone(), ExprKind::Record(fields));
        }
        let (layout, tree) = (self.layout(ty)?, &mut self.unit.tree);
        let payload =
            tree.add(ExprKind::Record(fields), tree.types.parts(layout).get(variant).copied().unwrap_or(Layout::VOID));
        self.typed(ty.clone(), ExprKind::Variant(variant, payload))
    }

    fn struct_literal(&mut self, source: &'a syn::ExprStruct, hint: Option<&Ty>, span: Span) -> Result<Value> {
        let (ty, variant) = self.shape(&source.path)?;
        hint.map(|hint| self.inference.unify(&ty, hint));
        let (declared, mut fields, mut steps) = (self.fields(&ty, variant)?, Vec::<(usize, Expr)>::new(), Vec::new());
        for field in &source.fields {
            let name = member_name(&field.member);
            let index = declared
                .iter()
                .position(|own| own.0 == name)
                .filter(|&index| fields.iter().all(|given| given.0 != index));
            let Some(index) = index else {
                return error(
                    self.around(&field.member),
                    format!("`{}` has no further field `{name}`", self.show(&ty)),
                );
            };
            fields.push((index, self.check(&field.expr, &declared[index].1)?));
        }
        let missing: Vec<_> =
            (0..declared.len()).filter(|&index| fields.iter().all(|given| given.0 != index)).collect();
        if let Some(rest) = &source.rest {
            fields.iter_mut().for_each(|field| field.1 = self.held(field.1, &mut steps));
            let base = self.expr(rest, Some(&ty))?;
            if !self.inference.unify(&base.ty, &ty) {
                return self.mismatch(span, &ty, &base.ty);
            }
            let base = Value { code: self.unit.tree.pin(base.code, &mut steps), ..base };
            let parts = self.parts(&base, variant)?;
            missing
                .into_iter()
                .try_for_each(|index| self.consume(&parts[index].1, span).map(|code| fields.push((index, code))))?;
        } else if let Some(&index) = missing.first() {
            return error(span, format!("the field `{}` is missing", declared[index].0));
        }
        let value = self.construct(&ty, variant, fields)?;
        Ok(Value::new(ty, self.unit.tree.sequence(steps, value.code)))
    }

    /// Evaluates a value among the steps, and returns what takes it later.
    pub fn held(&mut self, code: Expr, steps: &mut Vec<Expr>) -> Expr {
        let place = self.unit.tree.hold(code, steps);
        self.unit.tree.take(place).unwrap_or(place)
    }

    fn range(&mut self, source: &'a syn::ExprRange, span: Span) -> Result<Value> {
        let name = match (&source.start, &source.end, matches!(source.limits, syn::RangeLimits::Closed(_))) {
            (Some(_), Some(_), false) => "ops::Range",
            (Some(_), Some(_), true) => "ops::RangeInclusive",
            (Some(_), None, _) => "ops::RangeFrom",
            (None, Some(_), false) => "ops::RangeTo",
            (None, Some(_), true) => "ops::RangeToInclusive",
            (None, None, _) => {
                return self.construct(&Head::Adt(self.standard_adt("ops::RangeFull")).ty(), 0, Vec::new());
            }
        };
        let bound = self.site(span, Class::Any);
        let mut fields =
            source.start.iter().chain(&source.end).map(|end| self.check(end, &bound)).collect::<Result<Vec<_>>>()?;
        fields.extend((name == "ops::RangeInclusive").then(|| self.unit.tree.bool(false)));
        self.construct(&Head::Adt(self.standard_adt(name)).of([bound]), 0, fields.into_iter().enumerate().collect())
    }
}
