//! Equality, order, identity and membership.

use pxx_typed::{Expr, Relation, Result};
use ruff_python_ast::{self as ast, CmpOp};

use super::Value;
use crate::Checker;
use crate::types::Type;

impl<'a> Checker<'a> {
    pub fn comparison(&mut self, chain: &'a ast::ExprCompare) -> Result<Value> {
        let left = self.compared(&chain.left)?;
        Ok(Value { code: self.compare_on(left, &chain.ops, &chain.comparators)?, ty: Type::Bool })
    }

    /// A class can be compared with what `type` returns.
    fn compared(&mut self, expr: &'a ast::Expr) -> Result<Value> {
        match self.named_class(expr) {
            Some(class) => self.class_value(class),
            None => self.expression(expr),
        }
    }

    fn compare_on(&mut self, left: Value, ops: &[CmpOp], others: &'a [ast::Expr]) -> Result<Expr> {
        let (mut right, mut steps) = (self.compared(&others[0])?, Vec::new());
        let mut left = self.guarded(left);
        if ops.len() == 1 {
            return self.compare(ops[0], left, right);
        }
        (left, right) = (self.keep(left, &mut steps), self.keep(right, &mut steps));
        let (first, rest) =
            (self.compare(ops[0], left, right.clone())?, self.compare_on(right, &ops[1..], &others[1..])?);
        let both = self.tree.and(first, rest);
        Ok(self.tree.sequence(steps, both))
    }

    fn compare(&mut self, op: CmpOp, left: Value, right: Value) -> Result<Expr> {
        let positive = match op {
            CmpOp::NotEq if self.has_method(&left.ty, "__ne__") => {
                return self.call_special(left, "__ne__", vec![right]).and_then(|answer| self.truth(answer));
            }
            CmpOp::Eq | CmpOp::NotEq => self.equal(self.unnarrowed(left), self.unnarrowed(right))?,
            CmpOp::Is | CmpOp::IsNot => self.identical(self.unnarrowed(left), self.unnarrowed(right))?,
            CmpOp::In | CmpOp::NotIn => self.contains(left, right)?,
            _ => return self.order(op, left, right),
        };
        Ok(if matches!(op, CmpOp::NotEq | CmpOp::IsNot | CmpOp::NotIn) { self.tree.not(positive) } else { positive })
    }

    fn contains(&mut self, item: Value, whole: Value) -> Result<Expr> {
        let answer = if self.has_method(&whole.ty, "__contains__") {
            let mut steps = Vec::new();
            let item = self.keep(item, &mut steps);
            let answer = self.call_special(whole, "__contains__", vec![item])?;
            self.after(steps, answer)
        } else {
            self.call_builtin("_is_among", vec![item, whole])?
        };
        self.truth(answer)
    }

    fn identical(&mut self, left: Value, right: Value) -> Result<Expr> {
        let is_singleton = |ty: &Type| matches!(ty, Type::None | Type::Bool) || self.is_instance_of(ty, "type");
        let is_other = |value: &Value| {
            let is_bool = self.inference.resolved(&value.ty) == Type::Bool.optional();
            !is_bool && !matches!(value.ty, Type::None | Type::Bool) && value.ty.is_numeric()
        };
        if (is_singleton(&left.ty) || is_singleton(&right.ty)) && !is_other(&left) && !is_other(&right) {
            return self.equal(left, right);
        } else if !self.is_reference(&left.ty) || !self.is_reference(&right.ty) {
            return self.refuse(format!("`is` for `{}` and `{}`; use `==`", self.show(&left.ty), self.show(&right.ty)));
        }
        let (left, right) = (self.lend(&left), self.lend(&right));
        Ok(self.tree.compare(Relation::Eq, left, right))
    }

    fn defines_equality(&self, ty: &Type) -> bool {
        let Type::Object(class, _) = *ty else { return false };
        self.find_method(class, "__eq__").is_some() || !self.overriders(class, &["__eq__"]).is_empty()
    }

    /// Whether `==` is the comparison that all languages share.
    fn is_plain(&self, ty: &Type) -> bool {
        match ty {
            Type::Hole(_) | Type::Number | Type::Function(_) => false,
            Type::Object(..) => !self.defines_equality(ty),
            _ => ty.parts().iter().all(|part| self.is_plain(part)),
        }
    }

    pub fn is_open_instance(&self, ty: &Type) -> bool {
        matches!(*ty, Type::Object(class, _) if self.is_open(class))
    }

    fn equal(&mut self, left: Value, right: Value) -> Result<Expr> {
        if left.ty.is_numeric() && right.ty.is_numeric() {
            return Ok(self.compare_numbers(Relation::Eq, left, right)?.code);
        }
        let (mut steps, ty) = (Vec::new(), self.inference.resolved(&left.ty));
        if ty == self.inference.resolved(&right.ty) && self.is_plain(&ty) {
            let (left, right) = (self.peek(left, &mut steps), self.peek(right, &mut steps));
            let answer = match ty {
                Type::Str => self.tree.call_library("pxx_py_equal", vec![left.code, right.code], pxx_typed::Ty::BOOL),
                _ => self.tree.equal(left.code, right.code),
            };
            return Ok(self.tree.sequence(steps, answer));
        }
        let (left, right) = (self.keep(left, &mut steps), self.keep(right, &mut steps));
        let is_own = |this: &Self, ty: &Type| this.is_open_instance(ty) && this.defines_equality(ty);
        let answer = match (&left.ty, &right.ty) {
            (Type::None, _) => self.is_none(&right),
            (_, Type::None) => self.is_none(&left),
            (Type::Optional(_), _) | (_, Type::Optional(_)) => {
                self.call_builtin("_optionals_equal", vec![left, right])?.code
            }
            (a, b) if is_own(self, a) || is_own(self, b) => {
                self.call_builtin("_instances_equal", vec![left, right])?.code
            }
            (Type::Tuple(a), Type::Tuple(b)) if a.len() == b.len() => {
                let mut all = self.tree.bool(true);
                for (a, b) in self.parts(&left)?.into_iter().zip(self.parts(&right)?) {
                    let same = self.matches(a, b)?;
                    all = self.tree.and(all, same);
                }
                all
            }
            (Type::Tuple(_), b) if self.is_instance_of(b, "tuple") => self.equal(right, left)?,
            (a @ &Type::Object(class, _), b) if self.defines_equality(a) => {
                if self.class_of(b) == Some(class) || self.is_instance_of(a, "tuple") && matches!(b, Type::Tuple(_)) {
                    self.call_special(left, "__eq__", vec![right])?.code
                } else {
                    self.tree.bool(false)
                }
            }
            (Type::Function(_), Type::Function(_)) => return self.refuse("comparing functions"),
            (Type::Object(..), Type::Object(..)) => self.tree.compare(Relation::Eq, left.code, right.code),
            _ => self.tree.bool(false),
        };
        // A constant would hide the code for the other answer from the checks.
        Ok(self.tree.add(pxx_typed::ExprKind::Sequence(steps, answer), pxx_typed::Ty::BOOL))
    }

    /// As containers compare their items: an object equals itself. Both are used many times.
    pub fn matches(&mut self, left: Value, right: Value) -> Result<Expr> {
        if !self.is_reference(&left.ty) || !self.is_reference(&right.ty) {
            return self.equal(left, right);
        }
        let (is_same, is_equal) = (self.tree.compare(Relation::Eq, left.code, right.code), self.equal(left, right)?);
        Ok(self.tree.or(is_same, is_equal))
    }

    fn order(&mut self, op: CmpOp, left: Value, right: Value) -> Result<Expr> {
        let (relation, method, mirrored) = match op {
            CmpOp::Lt => (Relation::Lt, "__lt__", "__gt__"),
            CmpOp::LtE => (Relation::Le, "__le__", "__ge__"),
            CmpOp::Gt => (Relation::Gt, "__gt__", "__lt__"),
            _ => (Relation::Ge, "__ge__", "__le__"),
        };
        let mut steps = Vec::new();
        let answer = match (&left.ty, &right.ty) {
            (a, b) if a.is_numeric() && b.is_numeric() => self.compare_numbers(relation, left, right)?.code,
            // As in `max(counts, key=counts.get)`, where the program has no place to test.
            (Type::Optional(_), _) | (_, Type::Optional(_)) if self.in_library() => {
                let message = format!("'{}' not supported for 'NoneType'", op.as_str());
                let (left, right) = (
                    self.unwrap(left, "_raise_type_error", &message)?,
                    self.unwrap(right, "_raise_type_error", &message)?,
                );
                self.order(op, left, right)?
            }
            (Type::Str, Type::Str) => {
                let difference = self.call_builtin("_compare_text", vec![left, right])?;
                self.tree.compare_with(relation, difference.code, 0)
            }
            (Type::Tuple(a), Type::Tuple(b)) => {
                let (a, b) = (self.tree.word(a.len() as u64), self.tree.word(b.len() as u64));
                let mut answer = self.tree.compare(relation, a, b);
                let (left, right) = (self.keep(left, &mut steps), self.keep(right, &mut steps));
                for (a, b) in self.parts(&left)?.into_iter().zip(self.parts(&right)?).rev() {
                    let (is_tied, decided) = (self.matches(a.clone(), b.clone())?, self.order_of_parts(op, a, b)?);
                    answer = self.tree.choose(is_tied, answer, decided);
                }
                answer
            }
            (a, _) if self.has_method(a, method) => {
                let answer = self.call_special(left, method, vec![right])?;
                self.truth(answer)?
            }
            (_, b) if self.has_method(b, mirrored) => {
                let left = self.keep(left, &mut steps);
                let answer = self.call_special(right, mirrored, vec![left])?;
                self.truth(answer)?
            }
            (a, b) => return self.no_operator(op.as_str(), a, b),
        };
        Ok(self.tree.sequence(steps, answer))
    }

    /// Tuples such as `(priority, task)` may be ordered though their last parts cannot, unless a tie gets there.
    fn order_of_parts(&mut self, op: CmpOp, left: Value, right: Value) -> Result<Expr> {
        let message = format!(
            "'{}' not supported between instances of '{}' and '{}'",
            op.as_str(),
            self.show(&left.ty),
            self.show(&right.ty)
        );
        let has_order =
            |ty: &Type| ["__lt__", "__le__", "__gt__", "__ge__"].iter().any(|name| self.has_method(ty, name));
        if !self.is_open_instance(&left.ty) || has_order(&left.ty) || has_order(&right.ty) {
            return self.order(op, left, right);
        }
        let failure = self.raise_builtin("_raise_type_error", &message)?;
        Ok(self.tree.never(failure, pxx_typed::Ty::BOOL))
    }
}
