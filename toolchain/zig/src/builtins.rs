//! Calls of `@name`. Those that `stdlib/zig/builtins.zig` has are calls of its functions, and the library has a few of
//! its own that a program cannot name.

use std::mem::replace;

use pxx_typed::{ExprKind, Op, Relation};
use rustc_apfloat::{Float, Round};

use crate::arithmetic::operation;
use crate::casts::{CASTS, POINTER_CASTS};
use crate::constants::{Const, from_double, shortest_text, to_double};
use crate::expressions::Hint;
use crate::syntax::{Class, Node};
use crate::types::Type;
use crate::values::Value;
use crate::{Checker, Flow};

const ROUNDINGS: [(&str, Round); 4] = [
    ("floor", Round::TowardNegative),
    ("ceil", Round::TowardPositive),
    ("trunc", Round::TowardZero),
    ("round", Round::NearestTiesToAway),
];

const ELEMENTARY: [&str; 9] = ["sqrt", "sin", "cos", "tan", "exp", "exp2", "log", "log2", "log10"];

const WITH_OVERFLOW: [(&str, &str); 3] = [("addWithOverflow", "+"), ("subWithOverflow", "-"), ("mulWithOverflow", "*")];

impl Checker<'_> {
    pub fn builtin(&mut self, name: &str, args: &[Node], hint: &Hint) -> Flow<Value> {
        match (name, args) {
            (_, [node]) if CASTS.contains(&name) => self.cast(name, node, hint),
            _ if POINTER_CASTS.contains(&name) => self.pointer_cast(name, args, hint),
            ("as", [ty, node]) => self.ty(ty).and_then(|ty| self.typed(node, ty)),
            ("import", [path]) => self.name_in(path).and_then(|path| self.import(&path)).map(Value::of_type),
            ("This", []) => Ok(Value::of_type(self.this())),
            ("TypeOf", [_, ..]) => self.type_of(args).map(Value::of_type),
            ("inComptime", []) => Ok(Value::bool(self.frame.is_comptime)),
            ("compileError", [text]) => self.name_in(text).and_then(|text| self.error(text)),
            ("panic", [text]) if self.frame.is_comptime => self.name_in(text).and_then(|text| self.error(text)),
            ("panic", [text]) => self.typed(text, Type::TEXT).and_then(|text| self.call_runtime("panic", vec![text])),
            ("setEvalBranchQuota" | "setRuntimeSafety" | "branchHint", [node]) => {
                self.setting(name, node).map(|()| Value::VOID)
            }
            ("field", [whole, field]) => {
                let (whole, field) = (self.operand(whole, &hint.outer())?, self.name_in(field)?);
                self.field(whole, &field)
            }
            ("unionInit", [ty, field, node]) => {
                let (ty, field) = (self.ty(ty)?, self.name_in(field)?);
                if self.class(ty) != Some(Class::Union) {
                    return self.expected("a union", ty);
                }
                self.literal(None, &[(Some(field.into()), node.clone())], &Hint::of(ty))
            }
            ("memset", [target, node]) => {
                let target = self.value(target, &Hint::NONE)?;
                let first = self.follow(target.clone()).and_then(|whole| self.first_element(whole))?;
                let element = self.typed(node, self.item_type(&first))?;
                self.call_builtin(name, vec![target, element])
            }
            ("shlExact" | "shrExact" | "shlWithOverflow", [left, right]) => {
                let left = self.value(left, &Hint::NONE)?;
                let right = self.shift_count(left.ty, right)?;
                self.call_builtin(name, vec![left, right])
            }
            _ if let Some(value) = self.about_type(name, args)? => Ok(value),
            _ => {
                let values = args.iter().map(|node| self.value(node, &Hint::NONE)).collect::<Flow<_>>()?;
                self.on_values(name, values)
            }
        }
    }

    fn setting(&mut self, name: &str, node: &Node) -> Flow<()> {
        match name {
            "setEvalBranchQuota" => self.limits.quota = self.limits.quota.max(self.count(node)?),
            "setRuntimeSafety" => self.frame.is_unchecked = self.known(node, Type::BOOL)? == Const::int(0),
            _ => _ = self.known(node, Type::ENUM_LITERAL)?,
        }
        Ok(())
    }

    fn type_of(&mut self, args: &[Node]) -> Flow<Type> {
        let was_probing = replace(&mut self.frame.is_probing, true);
        let all = |this: &mut Self| args.iter().map(|node| this.value(node, &Hint::NONE)).collect::<Flow<Vec<_>>>();
        let (_, values) = self.in_mode(false, |this| this.collect(all))?;
        self.frame.is_probing = was_probing;
        values.map_or(Ok(Type::NORETURN), |values| self.peer_type(&values))
    }

    /// It runs at compile time if its arguments are known, and none of them points to anything.
    pub fn call_builtin(&mut self, name: &str, args: Vec<Value>) -> Flow<Value> {
        let is_known = args.iter().all(|arg| arg.known().is_some() && self.types.as_pointer(arg.ty).is_none());
        let callee = self.library_member("builtins.zig", name)?;
        self.in_mode(is_known || self.frame.is_comptime, |this| this.call_with(callee, args))
    }

    fn on_values(&mut self, name: &str, args: Vec<Value>) -> Flow<Value> {
        let u1 = self.types.int(1, false);
        match (name, &args[..]) {
            ("min" | "max", [first, rest @ ..]) if !rest.is_empty() => {
                rest.iter().try_fold(first.clone(), |best, next| self.extreme(name == "max", best, next.clone()))
            }
            ("intFromBool", [value]) => {
                self.coerce(value.clone(), Type::BOOL).and_then(|truth| self.convert(&truth, u1))
            }
            ("intFromPtr", [pointer]) => self.address_number(pointer),
            ("intFromEnum", [value]) => {
                let value = self.enum_of(value)?;
                self.tag_type(value.ty).map(|tag| value.retyped(tag))
            }
            ("tagName", [value]) => self.tag_name(value),
            ("errorName", [value]) => {
                self.coerce(value.clone(), Type::ANYERROR).and_then(|error| self.error_name(&error))
            }
            (_, [value]) if ELEMENTARY.contains(&name) || ROUNDINGS.iter().any(|it| it.0 == name) => {
                self.float_function(name, value)
            }
            ("abs", [value]) if self.types.is_float(value.ty) => self.float_function(name, value),
            (_, [left, right]) if let Some((_, sign)) = WITH_OVERFLOW.iter().find(|it| it.0 == name) => {
                let [left, right] = self.peers([left.clone(), right.clone()])?;
                if self.types.as_int(left.ty).is_none() {
                    return self.expected("an integer of a fixed width", left.ty);
                }
                let (result, overflows) =
                    (self.operate(operation(sign), &left, &right)?, self.overflows(operation(sign), &left, &right)?);
                let (ty, bit) =
                    (self.types.tuple([(left.ty, None), (u1, None)].into_iter()), self.convert(&overflows, u1)?);
                self.aggregate(ty, vec![result, bit])
            }
            ("divTrunc" | "divFloor" | "divExact" | "mod" | "rem", [left, right]) => {
                let [left, right] = self.peers([left.clone(), right.clone()])?;
                match name {
                    _ if !self.types.is_number(left.ty) => self.expected("a number", left.ty),
                    "rem" => self.divide(Op::Rem, &left, &right),
                    "divTrunc" if self.types.is_integer(left.ty) => self.divide(Op::Div, &left, &right),
                    _ => self.call_builtin(name, vec![left, right]),
                }
            }
            ("abs" | "popCount" | "clz" | "ctz" | "byteSwap" | "bitReverse", [value]) => {
                match self.types.is_integer(value.ty) {
                    true => self.call_builtin(name, args),
                    false => self.expected("an integer", value.ty),
                }
            }
            ("memcpy" | "memmove", [_, _]) => self.call_builtin(name, args),
            _ if self.is_in_library() => self.intrinsic(name, &args),
            _ => {
                self.refuse(format!("`@{name}` with {} argument{}", args.len(), if args.len() == 1 { "" } else { "s" }))
            }
        }
    }

    fn intrinsic(&mut self, name: &str, args: &[Value]) -> Flow<Value> {
        match (name, args) {
            ("refuse", [text]) => self.require_text(text.clone()).and_then(|text| self.refuse(text)),
            ("partsAreEqual", [left, right]) => self.equal(left, right),
            ("shortestText", [number]) => {
                Ok(self.text(shortest_text(self.require_known(number)?.as_float().unwrap_or_default()).as_bytes()))
            }
            ("integerType", [is_signed, bits]) => Ok(Value::of_type(
                self.types.int(bits.as_count().unwrap_or_default() as u32, is_signed.as_truth() == Some(true)),
            )),
            ("countOnes", [value]) => self.primitive_operation("popcount", value),
            ("leadingZeros", [value]) => self.primitive_operation("clz", value),
            ("trailingZeros", [value]) => self.primitive_operation("ctz", value),
            _ => unreachable!("the library has no `@{name}`"),
        }
    }

    fn primitive_operation(&mut self, name: &'static str, value: &Value) -> Flow<Value> {
        let operand = self.expr(value)?;
        let result = self.tree.add(ExprKind::Primitive(name, operand), self.tree.ty(operand));
        self.hold(value.ty, result)
    }

    fn float_function(&mut self, name: &str, value: &Value) -> Flow<Value> {
        let ty = if value.ty == Type::COMPTIME_INT { Type::COMPTIME_FLOAT } else { value.ty };
        if !self.types.is_float(ty) {
            return self.expected("a float", ty);
        }
        match (value.known().and_then(Const::as_float), name) {
            (Some(number), _) if let Some(rounding) = ROUNDINGS.iter().find(|it| it.0 == name) => {
                Ok(self.float(ty, number.round_to_integral(rounding.1).value))
            }
            (Some(number), "abs") => Ok(self.float(ty, number.abs())),
            (Some(number), "sqrt") => Ok(self.float(ty, from_double(to_double(number).sqrt()))),
            _ if ty == Type::COMPTIME_FLOAT || self.frame.is_comptime => {
                self.refuse(format!("`@{name}` at compile time"))
            }
            (_, "abs") => self.primitive_operation("abs", value),
            (_, "sqrt") => self.primitive_operation("sqrt", value),
            _ => {
                let operand = self.expr(value)?;
                let result = self.tree.through_c(name, &[operand]);
                self.hold(ty, result)
            }
        }
    }

    /// The type of an integer result is as narrow as its bounds allow.
    fn extreme(&mut self, is_greatest: bool, left: Value, right: Value) -> Flow<Value> {
        let (relation, name) = if is_greatest { (Relation::Gt, "max") } else { (Relation::Lt, "min") };
        if !(self.types.is_integer(left.ty) && self.types.is_integer(right.ty)) {
            let both = self.peers([left, right])?;
            return if self.types.is_float(both[0].ty) {
                self.call_builtin(name, both.into())
            } else {
                self.expected("a number", both[0].ty)
            };
        }
        let (a, b) = (self.bounds(&left), self.bounds(&right));
        let (least, most) = if is_greatest { (a.0.max(b.0), a.1.max(b.1)) } else { (a.0.min(b.0), a.1.min(b.1)) };
        let ty =
            if [left.ty, right.ty] == [Type::COMPTIME_INT; 2] { left.ty } else { self.types.fitting(&least, &most) };
        let is_left = self.compare(relation, left.clone(), right.clone())?;
        self.either(&is_left, &Hint::of(ty), |this| this.convert(&left, ty), |this| this.convert(&right, ty))
    }
}
