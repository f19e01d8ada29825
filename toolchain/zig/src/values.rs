//! What an expression stands for, and how that is read, written and taken apart.

use num_bigint::BigInt;
use pxx_typed::{Expr, ExprKind, Relation, Ty};

use crate::constants::{Const, ERROR, PAYLOAD};
use crate::frames::Effect;
use crate::memory::Address;
use crate::syntax::Reach;
use crate::types::{Shape, Type};
use crate::{Checker, Flow};

#[derive(Clone)]
pub struct Value {
    pub ty: Type,
    pub data: Data,
}

#[derive(Clone)]
pub enum Data {
    Known(Const),
    /// It has no effect and never changes, so it may be evaluated late, and any number of times.
    Runtime(Expr),
    /// A place that has not been read yet.
    Stored {
        place: Expr,
        is_const: bool,
    },
    /// Likewise, where the compiler knows the address.
    Pointed {
        address: Address,
        is_const: bool,
    },
}

impl Value {
    pub const VOID: Value = Value { ty: Type::VOID, data: Data::Known(Const::Void) };

    pub fn new(ty: Type, constant: Const) -> Value {
        Value { ty, data: Data::Known(constant) }
    }

    pub fn runtime(ty: Type, expr: Expr) -> Value {
        Value { ty, data: Data::Runtime(expr) }
    }

    pub fn int(ty: Type, number: impl Into<BigInt>) -> Value {
        Value::new(ty, Const::int(number))
    }

    pub fn bool(truth: bool) -> Value {
        Value::int(Type::BOOL, truth)
    }

    pub fn count(count: usize) -> Value {
        Value::int(Type::USIZE, count)
    }

    pub fn of_type(ty: Type) -> Value {
        Value::new(Type::TYPE, Const::Type(ty))
    }

    pub fn known(&self) -> Option<&Const> {
        if let Data::Known(constant) = &self.data { Some(constant) } else { None }
    }

    pub fn as_int(&self) -> Option<&BigInt> {
        self.known()?.as_int()
    }

    pub fn as_count(&self) -> Option<usize> {
        self.known()?.as_count()
    }

    pub fn as_truth(&self) -> Option<bool> {
        self.as_count().map(|number| number != 0)
    }

    pub fn is_mutable(&self) -> bool {
        matches!(self.data, Data::Stored { is_const: false, .. } | Data::Pointed { is_const: false, .. })
    }

    /// The same bits.
    pub fn retyped(&self, ty: Type) -> Value {
        Value { ty, data: self.data.clone() }
    }

    /// A place in memory that is as mutable as this value.
    pub fn inner(&self, ty: Type, place: Expr) -> Value {
        match self.data {
            Data::Known(_) | Data::Runtime(_) => Value::runtime(ty, place),
            _ => Value { ty, data: Data::Stored { place, is_const: !self.is_mutable() } },
        }
    }
}

impl Checker<'_> {
    /// Evaluates an expression at this point of the function.
    pub fn hold(&mut self, ty: Type, expr: Expr) -> Flow<Value> {
        if ty == Type::VOID {
            return self.emit(expr).map(|()| Value::VOID);
        }
        let local = self.tree.variable(None, self.tree.ty(expr), false);
        let step = self.tree.bind(local, expr);
        self.emit(step)?;
        Ok(Value::runtime(ty, self.tree.local(local)))
    }

    /// For the last use of a value. If the last step only holds it, that step is taken back, which saves a copy.
    pub fn consume(&mut self, value: &Value) -> Flow<Expr> {
        let expr = self.expr(value)?;
        if let (&ExprKind::Local(local), Some(&last)) = (self.tree.kind(expr), self.frame.steps.last())
            && let ExprKind::Let(held, source) = *self.tree.kind(last)
            && held == local
            && self.tree.locals[local].name.is_none()
        {
            self.frame.steps.pop();
            return Ok(source);
        }
        Ok(expr)
    }

    pub fn expr(&mut self, value: &Value) -> Flow<Expr> {
        match &value.data {
            Data::Known(constant) => self.constant(value.ty, constant),
            Data::Runtime(expr) | Data::Stored { place: expr, .. } => Ok(*expr),
            Data::Pointed { address, .. } => {
                let (address, layout) = (self.locate(address)?, self.layout(value.ty)?);
                Ok(self.tree.deref(address, layout))
            }
        }
    }

    /// A new variable, with no value that a name could already stand for.
    pub fn variable(&mut self, name: &str, value: &Value) -> Flow<Value> {
        let (layout, source) = (self.layout(value.ty)?, self.consume(value)?);
        let local = self.tree.variable(Some(name), layout, false);
        let step = self.tree.bind(local, source);
        self.emit(step)?;
        Ok(Value { ty: value.ty, data: Data::Stored { place: self.tree.local(local), is_const: false } })
    }

    pub fn load(&mut self, value: Value) -> Flow<Value> {
        match &value.data {
            Data::Known(_) | Data::Runtime(_) => Ok(value),
            _ if value.ty == Type::VOID => Ok(Value::VOID),
            Data::Pointed { address, .. } if let Some(constant) = self.read(address, value.ty) => {
                Ok(Value::new(value.ty, constant))
            }
            _ => {
                let place = self.expr(&value)?;
                self.hold(value.ty, place)
            }
        }
    }

    /// Reads a place only if that takes no code.
    pub fn peek(&mut self, value: &Value) -> Option<Const> {
        match &value.data {
            Data::Pointed { address, .. } => self.read(address, value.ty),
            _ => value.known().cloned(),
        }
    }

    pub fn store(&mut self, target: &Value, value: Value) -> Flow<()> {
        if !target.is_mutable() {
            return self.error("cannot assign to a constant");
        }
        let value = self.coerce(value, target.ty)?;
        if let Data::Pointed { address, .. } = &target.data
            && self.is_comptime_variable(address)
        {
            let constant = self.require_known(&value)?;
            return self.write(address, target.ty, constant);
        }
        if value.known() == Some(&Const::Undefined) {
            return Ok(());
        }
        let (place, source) = (self.expr(target)?, self.consume(&value)?);
        let is_local = matches!(self.tree.kind(place), ExprKind::Local(_));
        self.frame.effects.push(if is_local { Effect::LocalStore } else { Effect::Store });
        let step = self.tree.assign(place, source);
        self.emit(step)
    }

    pub fn require_known(&self, value: &Value) -> Flow<Const> {
        value.known().cloned().map_or_else(|| self.error("this value is not known at compile time"), Ok)
    }

    pub fn require_defined(&self, value: &Value) -> Flow<()> {
        if value.known() == Some(&Const::Undefined) { self.error("this value is `undefined`") } else { Ok(()) }
    }

    pub fn address_of(&mut self, value: Value) -> Flow<Value> {
        let ty = self.types.pointer(Reach::One, !value.is_mutable(), value.ty);
        Ok(match value.data {
            Data::Known(function @ Const::Function(_)) if self.types.is_function(value.ty) => Value::new(ty, function),
            Data::Known(constant) => Value::new(ty, Const::Pointer(self.memory.constant(value.ty, constant))),
            Data::Pointed { address, .. } => Value::new(ty, Const::Pointer(address)),
            Data::Runtime(expr) if !self.tree.is_place(expr) => {
                let held = self.hold(value.ty, expr)?;
                return self.address_of(held);
            }
            Data::Runtime(place) | Data::Stored { place, .. } => Value::runtime(ty, self.tree.address(place)),
        })
    }

    /// The place at a pointer's value, as one of type `ty`.
    pub fn pointed(&mut self, pointer: &Value, ty: Type) -> Flow<Value> {
        self.require_defined(pointer)?;
        let is_const = self.types.as_pointer(pointer.ty).is_none_or(|it| it.is_const);
        let data = match pointer.known() {
            Some(function @ Const::Function(_)) => Data::Known(function.clone()),
            Some(Const::Pointer(address)) if self.is_of_type(address, ty)? => {
                Data::Pointed { address: address.clone(), is_const }
            }
            _ => {
                let (address, layout) = (self.expr(pointer)?, self.layout(ty)?);
                Data::Stored { place: self.tree.deref(address, layout), is_const }
            }
        };
        Ok(Value { ty, data })
    }

    /// Goes through a single-item pointer, and leaves any other value as it is.
    pub fn follow(&mut self, value: Value) -> Flow<Value> {
        let Some(ty) = self.types.pointee(value.ty) else { return Ok(value) };
        let pointer = self.load(value)?;
        self.pointed(&pointer, ty)
    }

    /// A field, a payload, or the pointer or length of a slice. Nothing is checked.
    pub fn part(&mut self, whole: &Value, index: usize) -> Flow<Value> {
        let ty = self.part_type(whole.ty, index)?;
        if let Shape::Anonymous { fields, .. } = &self.types[whole.ty]
            && let Some(fixed) = &fields[index].fixed
        {
            return Ok(Value::new(ty, fixed.clone()));
        }
        Ok(match &whole.data {
            Data::Known(constant) => Value::new(ty, constant.part(index).clone()),
            Data::Pointed { address, is_const } => {
                Value { ty, data: Data::Pointed { address: address.inner(index), is_const: *is_const } }
            }
            _ if self.is_nullable_pointer(whole.ty) => whole.retyped(ty),
            Data::Runtime(_) if ty == Type::VOID => Value::VOID,
            Data::Runtime(expr) | Data::Stored { place: expr, .. } => {
                let layout = self.layout(ty)?;
                let slot = self.slot(whole.ty, index)?;
                let given = match self.tree.kind(*expr) {
                    ExprKind::Record(fields) => fields.iter().find(|field| field.0 == slot).map(|field| field.1),
                    _ => None,
                };
                whole.inner(ty, given.unwrap_or_else(|| self.tree.part(*expr, slot, layout)))
            }
        })
    }

    pub fn load_part(&mut self, whole: &Value, index: usize) -> Flow<Value> {
        let part = self.part(whole, index)?;
        self.load(part)
    }

    /// A struct, an array or a slice, from all its parts.
    pub fn aggregate(&mut self, ty: Type, parts: Vec<Value>) -> Flow<Value> {
        if let Some(constants) = parts.iter().map(|part| part.known().cloned()).collect() {
            return Ok(Value::new(ty, Const::parts(constants)));
        }
        if self.is_comptime_only(ty)? {
            return self.error(format!("all of a `{}` must be known at compile time", self.show(ty)));
        }
        Ok(Value::runtime(ty, self.assemble(ty, &parts)?))
    }

    /// A union, an optional or an error union, in one of its cases.
    pub fn in_case(&mut self, ty: Type, case: usize, part: Value) -> Flow<Value> {
        Ok(match part.known() {
            Some(constant) => Value::new(ty, Const::Case(case, constant.clone().into())),
            None => Value::runtime(ty, self.assemble_case(ty, case, &part)?),
        })
    }

    /// The part of the layout that tells the case: a union's tag, an error's code, or what is zero for `null`.
    pub fn marker(&mut self, whole: &Value) -> Flow<Expr> {
        let expr = self.expr(whole)?;
        Ok(match self.types[whole.ty] {
            Shape::Optional(_) if self.tree.ty(expr) == Ty::WORD => expr,
            Shape::Optional(_) if self.tree.ty(expr) == Ty::SLICE => self.tree.part(expr, 0, Ty::WORD),
            Shape::Optional(_) => self.tree.part(expr, 1, Ty::BOOL),
            Shape::Fallible { .. } => {
                let code = self.layout(Type::ANYERROR)?;
                self.tree.part(expr, ERROR, code)
            }
            _ => self.tree.tag(expr),
        })
    }

    /// Of an optional or an error union.
    pub fn has_payload(&mut self, whole: &Value) -> Flow<Value> {
        match self.peek(whole) {
            Some(Const::Undefined) => self.error("this value is `undefined`"),
            Some(constant) => Ok(Value::bool(matches!(constant, Const::Case(PAYLOAD, _)))),
            None => {
                let relation =
                    if matches!(self.types[whole.ty], Shape::Optional(_)) { Relation::Ne } else { Relation::Eq };
                let marker = self.marker(whole)?;
                let truth = self.tree.compare_with(relation, marker, 0);
                self.hold(Type::BOOL, truth)
            }
        }
    }

    /// Of a union.
    pub fn active_tag(&mut self, whole: &Value) -> Flow<Value> {
        let ty = self.tag_type(whole.ty)?;
        match self.peek(whole) {
            Some(Const::Case(case, _)) => self.enum_value(ty, case),
            Some(_) => self.error("this value is `undefined`"),
            None => {
                let tag = self.marker(whole)?;
                self.hold(ty, tag)
            }
        }
    }

    /// Puts a place in a case without a change to the bytes of its payload, and returns the place of that.
    pub fn select_case(&mut self, target: &Value, case: usize) -> Flow<Value> {
        match self.peek(target) {
            Some(Const::Case(active, _)) if active == case => {}
            Some(_) => self.store(target, Value::new(target.ty, Const::Case(case, Const::Undefined.into())))?,
            None => {
                let mark = match self.types[target.ty] {
                    Shape::Optional(_) => Value::bool(true),
                    Shape::Fallible { .. } => Value::int(Type::ANYERROR, 0),
                    _ => self.tag_type(target.ty).and_then(|tag| self.enum_value(tag, case))?,
                };
                let marker = self.marker(target)?;
                self.store(&target.inner(mark.ty, marker), mark)?;
            }
        }
        self.part(target, case)
    }
}
