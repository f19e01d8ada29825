//! The builtins that convert a value to their result type.

use num_bigint::BigInt;
use pxx_typed::{Op, Relation};
use rustc_apfloat::ieee::{Double, Quad, Single};
use rustc_apfloat::{Float, FloatConvert};

use crate::constants::{Const, whole_part};
use crate::expressions::Hint;
use crate::layout::bits_of;
use crate::syntax::{Class, Kind, Node, Reach};
use crate::types::{Pointer, Shape, Type};
use crate::values::Value;
use crate::{Checker, Flow};

pub const CASTS: [&str; 10] = [
    "intCast",
    "truncate",
    "bitCast",
    "intFromFloat",
    "floatFromInt",
    "floatCast",
    "enumFromInt",
    "ptrFromInt",
    "errorCast",
    "splat",
];

pub const POINTER_CASTS: [&str; 4] = ["ptrCast", "alignCast", "constCast", "fieldParentPtr"];

fn float_bits<F: Float>(number: Quad) -> BigInt
where
    Quad: FloatConvert<F>,
{
    number.convert(&mut false).value.to_bits().into()
}

fn from_bits<F: Float + FloatConvert<Quad>>(bits: &BigInt) -> Quad {
    F::from_bits(bits_of(bits) as u128 & u128::MAX >> (128 - F::BITS)).convert(&mut false).value
}

impl Checker<'_> {
    /// Between numbers, with no check. An integer wraps.
    pub fn convert(&mut self, value: &Value, to: Type) -> Flow<Value> {
        Ok(match (value.known(), self.types.is_float(to)) {
            (Some(Const::Undefined), _) => value.retyped(to),
            (Some(constant), true) => self.float(to, constant.as_float().unwrap_or_default()),
            (Some(Const::Int(number)), false) => Value::int(to, self.types.wrap(to, number.clone())),
            (Some(constant), false) => Value::int(to, whole_part(constant.as_float().unwrap_or_default())),
            (None, _) => {
                let (expr, layout) = (self.expr(value)?, self.layout(to)?);
                let converted = self.tree.convert(expr, layout);
                Value::runtime(to, if self.types.covers(to, value.ty) { converted } else { self.wrapped(converted) })
            }
        })
    }

    pub fn result_of(&self, name: &str, hint: &Hint) -> Flow<Type> {
        hint.ty.map_or_else(|| self.error(format!("`@{name}` needs a result type; give it one with `@as`")), Ok)
    }

    fn ensure_between(&mut self, value: &Value, relations: [(Relation, Value); 2], message: &str) -> Flow<()> {
        relations.into_iter().try_for_each(|(relation, bound)| {
            let holds = self.compare(relation, value.clone(), bound)?;
            self.ensure(&holds, message)
        })
    }

    fn narrow(&mut self, value: &Value, to: Type, message: &str) -> Flow<Value> {
        if let Some((least, most)) = self.types.range(to).filter(|_| !self.types.covers(to, value.ty)) {
            let [least, most] = [least, most].map(|bound| Value::int(Type::COMPTIME_INT, bound));
            self.ensure_between(value, [(Relation::Ge, least), (Relation::Le, most)], message)?;
        }
        self.convert(value, to)
    }

    pub fn cast(&mut self, name: &str, node: &Node, hint: &Hint) -> Flow<Value> {
        let whole = self.result_of(name, hint)?;
        let to = self.types.core(whole);
        match (name, self.types.as_array(to)) {
            ("splat", Some(array)) => {
                return self.typed(node, array.element).and_then(|element| self.splat(to, element));
            }
            ("ptrFromInt", _) => {
                return self.typed(node, Type::USIZE).and_then(|number| self.pointer_from(number, whole));
            }
            _ => {}
        }
        let value = self.value(node, &Hint::NONE)?;
        let [from_int, to_int] = [value.ty, to].map(|ty| self.types.is_integer(ty));
        let [from_float, to_float] = [value.ty, to].map(|ty| self.types.is_float(ty));
        match name {
            "intCast" if from_int && to_int => self.narrow(&value, to, "integer does not fit in destination type"),
            "truncate" if from_int && to_int => match self.types.as_int(value.ty).zip(self.types.as_int(to)) {
                Some((own, wanted)) if own.1 != wanted.1 || own.0 < wanted.0 => {
                    self.expected("an integer that is as wide and as signed as the result", value.ty)
                }
                _ => self.convert(&value, to),
            },
            "floatFromInt" if from_int && to_float => self.convert(&value, to),
            "floatCast" if (from_float || value.ty == Type::COMPTIME_INT) && to_float => self.convert(&value, to),
            "intFromFloat" if (from_float || value.ty == Type::COMPTIME_INT) && to_int => {
                self.integer_from_float(&value, to)
            }
            "enumFromInt" if from_int && self.class(to) == Some(Class::Enum) => self.enum_from_integer(&value, to),
            "errorCast" if self.types.is_errors(value.ty) => self.error_cast(&value, whole),
            "bitCast" => self.bit_cast(&value, to),
            _ => self.error(format!("`@{name}` cannot make `{}` from `{}`", self.show(to), self.show(value.ty))),
        }
    }

    fn integer_from_float(&mut self, value: &Value, to: Type) -> Flow<Value> {
        const MESSAGE: &str = "integer part of floating point value out of bounds";
        if let Some(number) = value.known().and_then(Const::as_float) {
            self.ensure(&Value::bool(number.is_finite() && self.types.holds(to, &whole_part(number))), MESSAGE)?;
        } else if let Some((least, most)) = self.types.range(to) {
            let below = self.convert(&Value::int(Type::COMPTIME_INT, &least - 1), value.ty)?;
            let is_exact = below.known().and_then(Const::as_float).is_some_and(|it| whole_part(it) < least);
            let beyond = self.convert(&Value::int(Type::COMPTIME_INT, most + 1), value.ty)?;
            self.ensure_between(
                value,
                [(if is_exact { Relation::Gt } else { Relation::Ge }, below), (Relation::Lt, beyond)],
                MESSAGE,
            )?;
        }
        self.convert(value, to)
    }

    fn enum_from_integer(&mut self, value: &Value, to: Type) -> Flow<Value> {
        const MESSAGE: &str = "invalid enum value";
        let tag = self.tag_type(to)?;
        let number = self.narrow(value, tag, MESSAGE)?;
        if !self.is_open(to) {
            let numbers = self.fields(to)?.iter().filter_map(|field| field.fixed.as_ref()?.as_int().cloned()).collect();
            self.ensure_among(&number, numbers, MESSAGE)?;
        }
        Ok(number.retyped(to))
    }

    fn ensure_among(&mut self, value: &Value, mut numbers: Vec<BigInt>, message: &str) -> Flow<()> {
        numbers.sort();
        let is_valid = match value.as_int() {
            Some(known) => Value::bool(numbers.contains(known)),
            None => {
                let runs = numbers.chunk_by(|a, b| a + 1 == *b);
                let spans: Vec<_> =
                    runs.map(|run| (Const::int(run[0].clone()), Const::int(run[run.len() - 1].clone()))).collect();
                self.is_among(value, &spans)?
            }
        };
        self.ensure(&is_valid, message)
    }

    fn error_cast(&mut self, value: &Value, to: Type) -> Flow<Value> {
        let to = if let Shape::Fallible { errors, .. } = self.types[to] { errors } else { to };
        if !self.types.is_errors(to) {
            return self.expected("an error set as the result", to);
        }
        let Some(codes) = self.error_codes(to)? else { return Ok(value.clone()) };
        self.ensure_among(value, codes.into_iter().map(Into::into).collect(), "invalid error code")?;
        Ok(value.retyped(to))
    }

    /// Absent for a type with padding, or whose bits are not defined.
    pub fn bit_size(&mut self, ty: Type) -> Flow<Option<u64>> {
        let parts = match self.types[ty].clone() {
            _ if ty == Type::BOOL => return Ok(Some(1)),
            Shape::Int { bits, .. } | Shape::Float(bits) => return Ok(Some(bits.into())),
            Shape::Array(array) => vec![(array.element, array.count as u64 + u64::from(array.sentinel.is_some()))],
            _ if self.declared_class(ty) == Some(Class::ExternStruct) => {
                self.fields(ty)?.iter().map(|field| (field.ty, 1)).collect()
            }
            _ => return Ok(None),
        };
        let bits = parts
            .into_iter()
            .map(|(part, count)| Ok(self.bit_size(part)?.map(|bits| bits * count)))
            .sum::<Flow<Option<u64>>>()?;
        Ok(Some(self.size(ty)? * 8).filter(|&size| bits == Some(size)))
    }

    fn bit_cast(&mut self, value: &Value, to: Type) -> Flow<Value> {
        let (Some(bits), Some(wanted)) = (self.bit_size(value.ty)?, self.bit_size(to)?) else {
            return self.refuse(format!("`@bitCast` from `{}` to `{}`", self.show(value.ty), self.show(to)));
        };
        if bits != wanted {
            return self.error(format!(
                "`{}` has {bits} bits, and `{}` has {wanted}",
                self.show(value.ty),
                self.show(to)
            ));
        }
        let [from_int, to_int] = [value.ty, to].map(|ty| self.types.is_integer(ty) || ty == Type::BOOL);
        match value.known() {
            _ if from_int && to_int && to == Type::BOOL => {
                self.compare(Relation::Ne, value.clone(), Value::int(value.ty, 0))
            }
            _ if from_int && to_int => self.convert(value, to),
            Some(Const::Int(number))
                if self.types.is_float(to)
                    && let float =
                        if bits == 32 { from_bits::<Single>(number) } else { from_bits::<Double>(number) }
                    && !float.is_nan() =>
            {
                Ok(self.float(to, float))
            }
            Some(Const::Float(number)) if to_int => {
                let number = Quad::from_bits(*number);
                Ok(Value::int(
                    to,
                    self.types
                        .wrap(to, if bits == 32 { float_bits::<Single>(number) } else { float_bits::<Double>(number) }),
                ))
            }
            _ if self.frame.is_comptime => self.refuse(format!("`@bitCast` to `{}` at compile time", self.show(to))),
            _ if self.size(value.ty)? != self.size(to)? => {
                self.refuse(format!("`@bitCast` between an array and an integer of {bits} bits"))
            }
            _ => self.reinterpret(value, to),
        }
    }

    /// Through a variable that is aligned for both types.
    fn reinterpret(&mut self, value: &Value, to: Type) -> Flow<Value> {
        let (own, wanted) = (self.layout(value.ty)?, self.layout(to)?);
        let stricter = if self.tree.types.align(own) > self.tree.types.align(wanted) { value.ty } else { to };
        let room = self.variable("bits", &Value::new(stricter, Const::Undefined))?;
        let place = self.expr(&room)?;
        let (source, result) = (self.tree.borrowed(place, own), self.tree.borrowed(place, wanted));
        self.store(&room.inner(value.ty, source), value.clone())?;
        self.hold(to, result)
    }

    fn pointer_from(&mut self, number: Value, to: Type) -> Flow<Value> {
        let core = self.types.core(to);
        if self.types.as_pointer(core).is_none_or(|pointer| pointer.reach == Reach::Slice) {
            return self.expected("a pointer as the result", to);
        }
        if self.is_nullable_pointer(to) {
            return self.expr(&number).map(|expr| Value::runtime(to, expr));
        }
        let is_set = self.compare(Relation::Ne, number.clone(), Value::count(0))?;
        self.ensure(&is_set, "cast causes pointer to be null")?;
        self.ensure_aligned(&number, core)?;
        Ok(number.retyped(core))
    }

    fn ensure_aligned(&mut self, address: &Value, ty: Type) -> Flow<()> {
        let Some(pointer) = self.types.as_pointer(ty).filter(|it| !self.types.is_function(it.to)) else {
            return Ok(());
        };
        let layout = self.layout(pointer.to)?;
        let low = self.operate(Op::And, address, &Value::count(self.tree.types.align(layout) as usize - 1))?;
        let is_aligned = self.compare(Relation::Eq, low, Value::count(0))?;
        self.ensure(&is_aligned, "incorrect alignment")
    }

    /// These nest, and share one result type.
    pub fn pointer_cast(&mut self, name: &str, args: &[Node], hint: &Hint) -> Flow<Value> {
        let (mut names, mut args) = (vec![name], args);
        while let [only] = args
            && let Kind::Builtin(inner, own) = &only.kind
            && POINTER_CASTS.contains(&&**inner)
        {
            names.push(inner);
            args = own;
        }
        let is_parent = names.contains(&"fieldParentPtr");
        self.require_count(args.len(), 1 + usize::from(is_parent))?;
        let mut value = self.value(&args[args.len() - 1], &Hint::NONE)?;
        let Some(own) = self.types.as_pointer(self.types.core(value.ty)) else {
            return self.expected("a pointer", value.ty);
        };
        let to = match names[..] {
            ["constCast"] => self.types.intern(Shape::Pointer(Pointer { is_const: false, ..own.clone() })),
            _ => self.types.core(self.result_of(name, hint)?),
        };
        let Some(wanted) = self.types.as_pointer(to) else { return self.expected("a pointer as the result", to) };
        if own.is_const && !wanted.is_const && !names.contains(&"constCast") {
            return self.error("this cast discards `const`; see `@constCast`");
        }
        if self.is_nullable_pointer(value.ty) {
            let is_set = self.has_payload(&value)?;
            if hint.ty.is_some_and(|ty| self.is_nullable_pointer(ty)) || names == ["constCast"] {
                return Ok(value.retyped(self.types.intern(Shape::Optional(to))));
            }
            self.ensure(&is_set, "cast causes pointer to be null")?;
            value = self.part(&value, 0)?;
        }
        match (own.reach, wanted.reach) {
            (Reach::Slice, Reach::Slice) if self.size(own.to)? == self.size(wanted.to)? => return Ok(value.retyped(to)),
            (Reach::One, Reach::Slice) if !names.contains(&"ptrCast") => {
                let pointer = self.types.intern(Shape::Pointer(Pointer { is_const: wanted.is_const, ..own }));
                return self.coerce(value.retyped(pointer), to);
            }
            (_, Reach::Slice) => return self.refuse("a cast that changes the length of a slice"),
            (Reach::Slice, _) => value = self.part(&value, 0)?,
            _ => {}
        }
        if is_parent {
            let field = self.name_in(&args[0]).and_then(|name| self.require_field(wanted.to, &name))?;
            if let Some(Const::Pointer(address)) = value.known()
                && let Some((parent, _)) = address.outer().filter(|outer| outer.1 == field)
            {
                return Ok(Value::new(to, Const::Pointer(parent)));
            }
            let (offset, address) = (self.offset(wanted.to, field)?, self.address_number(&value)?);
            value = self.operate(Op::Sub, &address, &Value::int(Type::USIZE, offset))?;
        }
        if names.contains(&"alignCast") && value.known().is_none() {
            self.ensure_aligned(&value.retyped(Type::USIZE), to)?;
        }
        Ok(value.retyped(to))
    }

    pub fn address_number(&mut self, pointer: &Value) -> Flow<Value> {
        match pointer.as_int() {
            Some(_) => Ok(pointer.retyped(Type::USIZE)),
            None if self.layout(pointer.ty)? == pxx_typed::Ty::WORD => {
                self.expr(pointer).map(|it| Value::runtime(Type::USIZE, it))
            }
            None => self.expected("a pointer", pointer.ty),
        }
    }
}
