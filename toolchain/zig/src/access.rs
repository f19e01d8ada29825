//! Fields, elements and slices, with their safety checks.

use pxx_typed::{Op, Relation, Ty};

use crate::constants::Const;
use crate::expressions::Hint;
use crate::syntax::{Class, Node, Reach};
use crate::types::{Pointer, Shape, Type};
use crate::values::{Data, Value};
use crate::{Checker, Flow, Stop};

impl Checker<'_> {
    pub fn field(&mut self, whole: Value, name: &str) -> Flow<Value> {
        if let Some(Const::Type(ty)) = (whole.ty == Type::TYPE).then(|| self.peek(&whole)).flatten() {
            return self.member_of_type(ty, name);
        }
        let whole = self.follow(whole)?;
        match (&self.types[whole.ty], name) {
            (Shape::Array(_) | Shape::Anonymous { is_tuple: true, .. }, "len") => self.length(&whole),
            (Shape::Array(_), "ptr") => self.first_element(whole),
            (Shape::Pointer(Pointer { reach: Reach::Slice, .. }), "ptr" | "len") => {
                self.part(&whole, usize::from(name == "len"))
            }
            _ if matches!(self.class(whole.ty), Some(Class::Struct | Class::Union)) => {
                let index = self.require_field(whole.ty, name)?;
                if self.class(whole.ty) == Some(Class::Union) {
                    self.ensure_active(&whole, index, name)?;
                }
                self.part(&whole, index)
            }
            _ => self.error(format!("a value of `{}` has no field `{name}`", self.show(whole.ty))),
        }
    }

    fn ensure_active(&mut self, whole: &Value, case: usize, name: &str) -> Flow<()> {
        let active = self.active_tag(whole)?;
        let wanted = self.enum_value(active.ty, case)?;
        let is_active = self.compare(Relation::Eq, active.clone(), wanted.clone())?;
        self.ensure_or(&is_active, &format!("the field `{name}` is not active"), "inactiveField", vec![wanted, active])
    }

    fn member_of_type(&mut self, ty: Type, name: &str) -> Flow<Value> {
        if self.types.is_errors(ty) {
            let error = Value::int(Type::ANYERROR, self.types.error_code(&name.into()));
            return self.coerce(error, ty);
        }
        if self.declaration(ty, name).is_none()
            && let Some(class @ (Class::Enum | Class::Union)) = self.class(ty)
        {
            let (index, tag) =
                (self.require_field(ty, name)?, if class == Class::Enum { ty } else { self.tag_type(ty)? });
            return self.enum_value(tag, index);
        }
        self.visible_member(ty, name)
    }

    /// Of an array, a tuple or a slice.
    pub fn length(&mut self, whole: &Value) -> Flow<Value> {
        match &self.types[whole.ty] {
            Shape::Array(array) => Ok(Value::count(array.count)),
            Shape::Anonymous { fields, is_tuple: true } => Ok(Value::count(fields.len())),
            Shape::Pointer(Pointer { reach: Reach::Slice, .. }) => {
                self.require_defined(whole).and_then(|()| self.load_part(whole, 1))
            }
            _ => self.expected("an array, a slice or a tuple", whole.ty),
        }
    }

    /// All the elements of something whose length is known.
    pub fn elements(&mut self, whole: Value) -> Flow<Vec<Value>> {
        let whole = self.follow(whole)?;
        let Some(count) = self.length(&whole)?.as_count() else {
            return self.error("this length is not known at compile time");
        };
        (0..count)
            .map(|index| self.element(&whole, &Value::count(index)).and_then(|element| self.load(element)))
            .collect()
    }

    /// A pointer to many items, from an array, a slice or such a pointer.
    pub fn first_element(&mut self, whole: Value) -> Flow<Value> {
        match self.types[whole.ty].clone() {
            Shape::Array(array) => {
                let is_const = !whole.is_mutable();
                let many = Pointer { reach: Reach::Many, is_const, to: array.element, sentinel: array.sentinel };
                Ok(self.address_of(whole)?.retyped(self.types.intern(Shape::Pointer(many))))
            }
            Shape::Pointer(Pointer { reach: Reach::Slice, .. }) => self.load_part(&whole, 0),
            Shape::Pointer(Pointer { reach: Reach::Many, .. }) => self.load(whole),
            _ => self.expected("an array, a slice or a pointer to many items", whole.ty),
        }
    }

    pub fn item_type(&self, pointer: &Value) -> Type {
        self.types.as_pointer(pointer.ty).expect("it is a pointer").to
    }

    /// Moves a pointer to many items by adding or subtracting a count.
    pub fn advance(&mut self, op: Op, pointer: &Value, count: &Value) -> Flow<Value> {
        let element = self.item_type(pointer);
        if let (Some(Const::Pointer(address)), Some(count)) = (pointer.known(), count.as_count())
            && let Some(start) =
                if op == Op::Add { address.start.checked_add(count) } else { address.start.checked_sub(count) }
            && self.has_elements(address, element)?
        {
            let mut moved = address.clone();
            moved.start = start;
            return Ok(Value::new(pointer.ty, Const::Pointer(moved)));
        }
        if count.as_count() == Some(0) {
            return Ok(pointer.clone());
        }
        let (size, base, count) = (self.size(element)?, self.expr(pointer)?, self.expr(count)?);
        let size = self.tree.word(size);
        let distance = self.tree.binary(Op::Mul, count, size);
        Ok(Value::runtime(pointer.ty, self.tree.binary(op, base, distance)))
    }

    /// Without a check of the index.
    pub fn element(&mut self, whole: &Value, index: &Value) -> Flow<Value> {
        match (&self.types[whole.ty], index.as_count(), &whole.data) {
            (Shape::Anonymous { .. }, None, _) => {
                return self.error("the index of a tuple must be known at compile time");
            }
            (Shape::Anonymous { .. }, Some(index), _) => return self.part(whole, index),
            (Shape::Array(array), Some(index), Data::Known(_)) if index < array.count => {
                return self.part(whole, index);
            }
            _ => {}
        }
        let first = self.first_element(whole.clone())?;
        let (ty, pointer) = (self.item_type(&first), self.advance(Op::Add, &first, index)?);
        let element = match pointer.known() {
            Some(Const::Pointer(address)) if self.has_elements(address, ty)? => {
                self.pointed(&Value::new(pointer.ty, Const::Pointer(address.inner(0))), ty)?
            }
            _ => self.pointed(&pointer, ty)?,
        };
        Ok(match (&self.types[whole.ty], &whole.data, &element.data) {
            (Shape::Array(_), Data::Known(_) | Data::Runtime(_), &Data::Stored { place, .. }) => {
                Value::runtime(ty, place)
            }
            _ => element,
        })
    }

    fn sentinel_of(&self, ty: Type) -> Option<Const> {
        match &self.types[ty] {
            Shape::Array(array) => array.sentinel.clone(),
            Shape::Pointer(pointer) => pointer.sentinel.clone(),
            _ => None,
        }
    }

    /// An array's place or a slice, and its length if it has one.
    fn indexable(&mut self, whole: Value) -> Flow<(Value, Option<Value>)> {
        let whole = self.follow(whole)?;
        let Some(pointer) = self.types.as_pointer(whole.ty) else {
            return self.length(&whole).map(|count| (whole, Some(count)));
        };
        let whole = self.load(whole)?;
        let count = (pointer.reach != Reach::Many).then(|| self.length(&whole)).transpose()?;
        Ok((whole, count))
    }

    fn ensure_within(&mut self, relation: Relation, index: &Value, count: &Value) -> Flow<()> {
        let is_within = self.compare(relation, index.clone(), count.clone())?;
        self.ensure_or(&is_within, "this index is out of bounds", "outOfBounds", vec![index.clone(), count.clone()])
    }

    /// Where only the value is wanted, Zig reads the whole before it evaluates the index. The copy is made only if that
    /// can be seen.
    pub fn index(&mut self, whole: &Node, index: &Node, hint: &Hint) -> Flow<Value> {
        let mut whole = self.operand(whole, &hint.outer())?;
        if let Some(constant) = self.peek(&whole).filter(|_| !hint.is_reference) {
            whole = Value::new(whole.ty, constant);
        }
        let mark = self.frame.effects.len();
        let (steps, index) = self.collect(|this| this.typed(index, Type::USIZE))?;
        if !hint.is_reference && self.has_stored_since(mark)? {
            whole = self.load(whole)?;
        }
        self.frame.steps.extend(steps);
        let index = index.ok_or(Stop::Left)?;
        let (whole, count) = self.indexable(whole)?;
        if let Some(count) = count {
            let relation = if self.sentinel_of(whole.ty).is_some() { Relation::Le } else { Relation::Lt };
            self.ensure_within(relation, &index, &count)?;
        }
        self.element(&whole, &index)
    }

    pub fn slice_node(&mut self, of: &Node, start: &Node, end: &Option<Node>, sentinel: &Option<Node>) -> Flow<Value> {
        let (whole, start) = (self.operand(of, &Hint::REFERENCE)?, self.typed(start, Type::USIZE)?);
        let end = end.as_ref().map(|end| self.typed(end, Type::USIZE)).transpose()?;
        self.slice(whole, start, end, sentinel.as_ref())
    }

    /// A pointer to an array if the length is known.
    pub fn slice(&mut self, whole: Value, start: Value, end: Option<Value>, sentinel: Option<&Node>) -> Flow<Value> {
        let (whole, count) = self.indexable(whole)?;
        let (own, first) = (self.sentinel_of(whole.ty), self.first_element(whole)?);
        let Some(Pointer { is_const, to, .. }) = self.types.as_pointer(first.ty) else {
            unreachable!("it is a pointer")
        };
        let given = self.sentinel(&sentinel.cloned(), to)?;
        let (pointer, Some(last)) = (self.advance(Op::Add, &first, &start)?, end.clone().or(count.clone())) else {
            return self.advance(Op::Add, &first, &start);
        };
        let is_ordered = self.compare(Relation::Le, start.clone(), last.clone())?;
        self.ensure_or(
            &is_ordered,
            "this slice starts after its end",
            "startAfterEnd",
            vec![start.clone(), last.clone()],
        )?;
        if let Some(count) = count.as_ref().filter(|_| end.is_some()) {
            let needed = self.operate(Op::Add, &last, &Value::count(given.is_some().into()))?;
            let room = self.operate(Op::Add, count, &Value::count(own.is_some().into()))?;
            self.ensure_within(Relation::Le, &needed, &room)?;
        }
        if let Some(wanted) = &given {
            let found = self.element(&first, &last).and_then(|place| self.load(place))?;
            if found.known() != Some(&Const::Undefined) {
                let is_there = self.equal(&found, &Value::new(to, wanted.clone()))?;
                let args = vec![Value::new(to, wanted.clone()), found];
                self.ensure_or(&is_there, "the sentinel is not there", "sentinelMismatch", args)?;
            }
        }
        let reaches_end =
            end.is_none() || last.known().is_some() && last.known() == count.as_ref().and_then(Value::known);
        let (sentinel, length) = (given.or(own.filter(|_| reaches_end)), self.operate(Op::Sub, &last, &start)?);
        if let Some(length) = length.as_count() {
            let array = self.types.array(to, length, sentinel);
            return Ok(pointer.retyped(self.types.pointer(Reach::One, is_const, array)));
        }
        let ty = self.types.intern(Shape::Pointer(Pointer { reach: Reach::Slice, is_const, to, sentinel }));
        self.aggregate(ty, vec![pointer, length])
    }

    /// The number of items from one pointer to another.
    pub fn distance(&mut self, end: &Value, start: &Value) -> Flow<Value> {
        let (size, end, start) = (self.size(self.item_type(end))?, self.expr(end)?, self.expr(start)?);
        let (bytes, size) = (self.tree.binary(Op::Sub, end, start), self.tree.int(Ty::WORD, size.max(1).into()));
        Ok(Value::runtime(Type::USIZE, self.tree.binary(Op::Div, bytes, size)))
    }
}
