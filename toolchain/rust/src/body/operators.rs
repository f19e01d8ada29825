//! Operators and casts. Integer overflow always panics, as in rustc's debug builds.

use pxx_base::Span;
use pxx_typed::{Expr, Op, Relation, Result, error, refuse};
use quote::ToTokens;

use super::Value;
use crate::Checker;
use crate::types::{Class, Head, Ty};

const OPERATORS: [(&str, Op, &str); 10] = [
    ("+", Op::Add, "Add"),
    ("-", Op::Sub, "Sub"),
    ("*", Op::Mul, "Mul"),
    ("/", Op::Div, "Div"),
    ("%", Op::Rem, "Rem"),
    ("&", Op::And, "BitAnd"),
    ("|", Op::Or, "BitOr"),
    ("^", Op::Xor, "BitXor"),
    ("<<", Op::Shl, "Shl"),
    (">>", Op::Shr, "Shr"),
];

const RELATIONS: [(&str, Relation, &str); 6] = [
    ("==", Relation::Eq, "cmp::PartialEq.eq"),
    ("!=", Relation::Ne, "cmp::PartialEq.ne"),
    ("<", Relation::Lt, "cmp::PartialOrd.lt"),
    ("<=", Relation::Le, "cmp::PartialOrd.le"),
    (">", Relation::Gt, "cmp::PartialOrd.gt"),
    (">=", Relation::Ge, "cmp::PartialOrd.ge"),
];

impl<'a> Checker<'a> {
    /// Arithmetic sees through a reference to a number.
    fn operand(&mut self, source: &'a syn::Expr, hint: Option<&Ty>) -> Result<Value> {
        let value = self.expr(source, hint)?;
        let target =
            if let Head::Ref(_) = self.inference.outer(&value.ty).head { self.built_in_target(&value)? } else { None };
        Ok(target
            .filter(|target| self.is_primitive(&target.ty) || self.inference.is_unknown(&target.ty))
            .unwrap_or(value))
    }

    fn failure(&mut self, name: &str, span: Span) -> Result<Expr> {
        Ok(self.call_standard(&format!("rt::{name}"), Vec::new(), span)?.code)
    }

    /// Only a literal takes its type from a hint, as an operand need not have the type of the result.
    fn hint_for<'t>(&self, source: &syn::Expr, hint: Option<&'t Ty>) -> Option<&'t Ty> {
        hint.filter(|hint| {
            self.is_primitive(hint)
                && matches!(
                    source,
                    syn::Expr::Lit(_) | syn::Expr::Paren(_) | syn::Expr::Binary(_) | syn::Expr::Unary(_)
                )
        })
    }

    pub fn unary(&mut self, source: &'a syn::ExprUnary, hint: Option<&Ty>, span: Span) -> Result<Value> {
        let value = match (source.op, &*source.expr) {
            (syn::UnOp::Neg(_), syn::Expr::Lit(it)) if matches!(it.lit, syn::Lit::Int(_) | syn::Lit::Float(_)) => {
                return self.literal(&it.lit, true, hint);
            }
            (syn::UnOp::Deref(_), _) => self.expr(&source.expr, None)?,
            _ => self.operand(&source.expr, self.hint_for(&source.expr, hint))?,
        };
        let (class, head) = (self.inference.class(&value.ty), self.inference.outer(&value.ty).head);
        let code = match (source.op, class) {
            (_, Some(Class::Any)) => return Ok(self.postponed(span)),
            (syn::UnOp::Deref(_), _) => {
                return self
                    .dereference(&value, span)?
                    .map_or_else(|| error(span, format!("`{}` cannot be dereferenced", self.show(&value.ty))), Ok);
            }
            (syn::UnOp::Not(_), _) if head == Head::Bool => self.unit.tree.not(value.code),
            (syn::UnOp::Not(_), Some(Class::Int)) => self.unit.tree.invert(value.code),
            (syn::UnOp::Not(_), _) if class.is_none() => return self.call_standard("ops::Not.not", vec![value], span),
            (syn::UnOp::Neg(_), Some(Class::Float)) => self.unit.tree.negate(value.code),
            (syn::UnOp::Neg(_), Some(Class::Int))
                if !matches!(head, Head::Int(_, false)) || self.items.scopes[self.body.env.scope].is_library =>
            {
                let (failure, tree) = (self.failure("overflow", span)?, &mut self.unit.tree);
                let zero = tree.int(tree.ty(value.code), 0);
                tree.checked(Op::Sub, zero, value.code, failure)
            }
            (_, None) if !self.is_primitive(&value.ty) => return self.call_standard("ops::Neg.neg", vec![value], span),
            _ => return error(span, format!("this operator does not apply to `{}`", self.show(&value.ty))),
        };
        Ok(Value::new(value.ty, code))
    }

    pub fn binary(&mut self, source: &'a syn::ExprBinary, hint: Option<&Ty>, span: Span) -> Result<Value> {
        let (sign, truth) = (source.op.to_token_stream().to_string(), Head::Bool.ty());
        if let "&&" | "||" = sign.as_str() {
            let (left, right, tree) =
                (self.check(&source.left, &truth)?, self.check(&source.right, &truth)?, &mut self.unit.tree);
            let left = tree.scope(left);
            return Ok(Value::new(truth, if sign == "&&" { tree.and(left, right) } else { tree.or(left, right) }));
        } else if let Some(&(_, relation, method)) = RELATIONS.iter().find(|it| it.0 == sign) {
            return Ok(Value::new(truth, self.comparison(source, relation, method, span)?));
        }
        let &(_, op, name) =
            OPERATORS.iter().find(|it| it.0 == sign.trim_end_matches('=')).expect("there are no others");
        let (assigns, shifts) = (sign.ends_with('='), matches!(op, Op::Shl | Op::Shr));
        let left = if assigns {
            self.expr(&source.left, None)?
        } else {
            self.operand(&source.left, self.hint_for(&source.left, hint))?
        };
        let is_primitive = self.is_primitive(&left.ty);
        let right = match is_primitive {
            true => self.operand(&source.right, self.hint_for(&source.right, Some(&left.ty)).filter(|_| !shifts))?,
            false => self.expr(&source.right, None)?,
        };
        let is_plain =
            is_primitive && (self.is_primitive(&right.ty) || self.inference.outer(&right.ty).head == Head::Never);
        if self.inference.is_unknown(&left.ty) || self.inference.is_unknown(&right.ty) {
            return Ok(self.postponed(span));
        } else if !is_plain && assigns {
            let place = self.borrow(left, true);
            return self.call_standard(
                &format!("ops::{name}Assign.{}_assign", name.to_lowercase()),
                vec![place, right],
                span,
            );
        } else if !is_plain {
            return self.call_standard(&format!("ops::{name}.{}", name.to_lowercase()), vec![left, right], span);
        } else if !assigns {
            return Ok(Value::new(left.ty.clone(), self.arithmetic(op, left, right, span)?));
        }
        let (mut steps, tree) = (Vec::new(), &mut self.unit.tree);
        let right = Value { code: tree.once(right.code, &mut steps), ..right };
        let place = tree.pin(left.code, &mut steps);
        self.note_change(&left);
        let (result, tree) = (self.arithmetic(op, Value { code: place, ..left }, right, span)?, &mut self.unit.tree);
        steps.push(tree.assign(place, result));
        Ok(Value::new(Head::Tuple.ty(), tree.steps(steps)))
    }

    fn arithmetic(&mut self, op: Op, left: Value, right: Value, span: Span) -> Result<Expr> {
        let (class, is_bool) = (self.inference.class(&left.ty), self.inference.outer(&left.ty).head == Head::Bool);
        if let (Op::Shl | Op::Shr, Some(Class::Int), Some(Class::Int)) = (op, class, self.inference.class(&right.ty)) {
            let (failure, mut steps, tree) = (self.failure("shift_overflow", span)?, Vec::new(), &mut self.unit.tree);
            let (value, count) = (tree.once(left.code, &mut steps), tree.once(right.code, &mut steps));
            let bits = |code| tree.types.as_int(tree.ty(code)).map_or(0, |(bits, _)| bits);
            let (width, own) = (bits(value), bits(count));
            let unsigned = tree.types.int(own, false);
            let size = tree.convert(count, unsigned);
            let is_too_far = tree.compare_with(Relation::Ge, size, width.into());
            tree.check(is_too_far, failure, &mut steps);
            let shifted = tree.binary(op, value, count);
            return Ok(tree.sequence(steps, shifted));
        }
        let (a, b) = (left.code, self.coerce(right, &left.ty, span)?);
        Ok(match (op, class) {
            (Op::Add | Op::Sub | Op::Mul, Some(Class::Int)) => {
                let failure = self.failure("overflow", span)?;
                self.unit.tree.checked(op, a, b, failure)
            }
            (Op::Div | Op::Rem, Some(Class::Int)) => {
                let (by_zero, overflow) = (self.failure("division_by_zero", span)?, self.failure("overflow", span)?);
                self.unit.tree.divide(op, (a, b), by_zero, overflow)
            }
            (Op::Add | Op::Sub | Op::Mul | Op::Div | Op::Rem, Some(Class::Float)) => self.unit.tree.binary(op, a, b),
            (Op::And | Op::Or | Op::Xor, _) if is_bool || class == Some(Class::Int) => self.unit.tree.binary(op, a, b),
            _ => return error(span, format!("this operator does not apply to `{}`", self.show(&left.ty))),
        })
    }

    fn comparison(
        &mut self,
        source: &'a syn::ExprBinary,
        relation: Relation,
        method: &str,
        span: Span,
    ) -> Result<Expr> {
        let left = self.expr(&source.left, None)?;
        if self.is_primitive(&left.ty) {
            let right = self.check(&source.right, &left.ty)?;
            return Ok(self.unit.tree.compare(relation, left.code, right));
        }
        let right = self.expr(&source.right, None)?;
        if self.inference.is_unknown(&left.ty) {
            _ = self.is_primitive(&right.ty) && self.inference.unify(&left.ty, &right.ty);
            return Ok(self.postponed(span).code);
        }
        let args = vec![self.borrow(left, false), self.borrow(right, false)];
        Ok(self.call_standard(method, args, span)?.code)
    }

    pub fn assignment(&mut self, source: &'a syn::ExprAssign, span: Span) -> Result<Value> {
        let mut steps = Vec::new();
        if let syn::Expr::Tuple(_) | syn::Expr::Infer(_) = &*source.left {
            let value = self.expr(&source.right, None)?;
            let code = if let syn::Expr::Infer(_) = &*source.left { value.code } else { self.consume(&value, span)? };
            let whole = Value { code: self.unit.tree.hold(code, &mut steps), ..value };
            self.distribute(&source.left, whole, &mut steps, span)?;
        } else {
            let place = self.target(&source.left)?;
            let value = self.check(&source.right, &place.ty)?;
            steps.push(self.unit.tree.assign(place.code, value));
        }
        Ok(Value::new(Head::Tuple.ty(), self.unit.tree.steps(steps)))
    }

    fn target(&mut self, source: &'a syn::Expr) -> Result<Value> {
        if let syn::Expr::Array(_) | syn::Expr::Struct(_) | syn::Expr::Range(_) = source {
            return refuse(self.around(source), "assignment to a pattern other than a plain tuple");
        }
        let place = self.expr(source, None)?;
        self.note_change(&place);
        let is_place = self.unit.tree.is_place(place.code) || self.inference.is_unknown(&place.ty);
        if is_place { Ok(place) } else { error(self.around(source), "this cannot be assigned to") }
    }

    fn distribute(&mut self, target: &'a syn::Expr, value: Value, steps: &mut Vec<Expr>, span: Span) -> Result<()> {
        match target {
            syn::Expr::Infer(_) => Ok(()),
            syn::Expr::Tuple(it) => {
                let ty = Head::Tuple.of(Vec::from_iter(it.elems.iter().map(|_| self.inference.fresh(Class::Any))));
                if !self.inference.unify(&ty, &value.ty) {
                    return self.mismatch(span, &ty, &value.ty);
                }
                it.elems
                    .iter()
                    .zip(self.parts(&value, 0)?)
                    .try_for_each(|(target, (_, part))| self.distribute(target, part, steps, span))
            }
            _ => {
                let place = self.target(target)?;
                self.coerce(value, &place.ty, span).map(|value| steps.push(self.unit.tree.assign(place.code, value)))
            }
        }
    }

    pub fn cast(&mut self, source: &'a syn::ExprCast, span: Span) -> Result<Value> {
        let written = self.written(&source.ty)?;
        let to = self.inference.outer(&written);
        let hint = if to.head == Head::Char { Head::Int(Some(8), false).ty() } else { to.clone() };
        let is_literal = |source: &syn::Expr| matches!(source, syn::Expr::Lit(_));
        let value =
            self.expr(&source.expr, Some(&hint).filter(|_| is_literal(&source.expr) || to.head == Head::Function))?;
        let (from, layout) = (self.inference.outer(&value.ty), self.layout(&to)?);
        let (is_int, is_number) =
            (|ty: &Ty| self.inference.class(ty) == Some(Class::Int), |ty: &Ty| self.inference.class(ty).is_some());
        let code = match (from.head, to.head) {
            _ if self.inference.is_unknown(&from) || self.inference.is_unknown(&to) => self.postponed(span).code,
            (Head::Adt(adt), _)
                if is_int(&to)
                    && self.items.adts[adt].is_enum
                    && self.items.adts[adt].variants.iter().all(|it| it.fields.is_empty()) =>
            {
                self.discriminant(value.code)
            }
            (Head::Bool | Head::Char | Head::Pointer(_) | Head::Function, _) if is_int(&to) => value.code,
            (Head::Int(Some(8), false) | Head::Variable(_), Head::Char) | (Head::Pointer(_), Head::Pointer(_)) => {
                value.code
            }
            (_, Head::Pointer(_)) if is_int(&from) => value.code,
            _ if is_number(&from) && is_number(&to) => value.code,
            _ => return Ok(Value::new(to.clone(), self.coerce(value, &to, span)?)),
        };
        let code = if self.unit.tree.ty(code) == pxx_typed::Ty::SLICE && layout != pxx_typed::Ty::SLICE {
            self.unit.tree.part(code, 0, layout)
        } else {
            code
        };
        let (converted, tree) = (self.unit.tree.convert(code, layout), &mut self.unit.tree);
        Ok(Value::new(to, if tree.is_place(converted) { tree.scope(converted) } else { converted }))
    }

    pub fn discriminant(&mut self, value: Expr) -> Expr {
        let tree = &mut self.unit.tree;
        match (tree.kind(value), &tree.types[tree.ty(value)].kind) {
            (&pxx_typed::ExprKind::Variant(case, _), &pxx_typed::Kind::Variants { tag, ref cases }) => {
                tree.int(tag, cases[case].0.into())
            }
            _ => tree.tag(value),
        }
    }
}
