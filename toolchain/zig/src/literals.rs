//! Literals of structs, unions, arrays and tuples, and the operators that join arrays.

use crate::constants::{Const, PAYLOAD};
use crate::expressions::Hint;
use crate::syntax::{Class, Item, Kind, Node};
use crate::types::{Array, Field, Shape, Type};
use crate::values::Value;
use crate::{Checker, Flow};

/// The most elements that `**` writes out one by one.
const MOST_REPEATED: usize = 1 << 22;

impl Checker<'_> {
    pub fn literal(&mut self, ty: Option<&Node>, items: &[Item], hint: &Hint) -> Flow<Value> {
        let ty = match (ty, hint.ty) {
            (Some(node), _)
                if let Kind::Array { count, sentinel, element } = &node.kind
                    && count.is_blank() =>
            {
                self.array_shape(items.len(), sentinel, element).map(|shape| self.types.intern(shape))?
            }
            (Some(node), _) => self.ty(node)?,
            (None, Some(ty)) => match &hint.place {
                Some(place) => return self.write_literal(place, items).map(|()| place.clone()),
                None => self.types.core(ty),
            },
            (None, None) => return self.anonymous(items),
        };
        if ty == Type::VOID && items.is_empty() {
            return Ok(Value::VOID);
        }
        let (indices, mut parts) = (self.indices(ty, items)?, Vec::new());
        for (&index, (_, node)) in indices.iter().zip(items) {
            let part = self.part_type(ty, index)?;
            parts.push((index, self.typed(node, part)?));
        }
        if self.class(ty) == Some(Class::Union) {
            let (case, payload) = parts.remove(0);
            return self.in_case(ty, case, payload);
        }
        parts.extend(self.defaults(ty, &indices)?);
        parts.sort_by_key(|part| part.0);
        self.aggregate(ty, parts.into_iter().map(|part| part.1).collect())
    }

    fn write_literal(&mut self, place: &Value, items: &[Item]) -> Flow<()> {
        if self.types.payload(place.ty).is_some() {
            let payload = self.select_case(place, PAYLOAD)?;
            return self.write_literal(&payload, items);
        }
        let indices = self.indices(place.ty, items)?;
        for (&index, (_, node)) in indices.iter().zip(items) {
            let part = match self.class(place.ty) {
                Some(Class::Union) => self.select_case(place, index)?,
                Some(_) => self.part(place, index)?,
                None => self.element(place, &Value::count(index))?,
            };
            self.evaluate_into(&part, node)?;
        }
        for (index, value) in self.defaults(place.ty, &indices)? {
            let part = self.part(place, index)?;
            self.store(&part, value)?;
        }
        match self.types.as_array(place.ty) {
            Some(Array { element, count, sentinel: Some(sentinel) }) if self.peek(place).is_none() => self
                .element(place, &Value::count(count))
                .and_then(|last| self.store(&last, Value::new(element, sentinel))),
            _ => Ok(()),
        }
    }

    /// The part that each item gives.
    fn indices(&mut self, ty: Type, items: &[Item]) -> Flow<Vec<usize>> {
        let count = match &self.types[ty] {
            Shape::Array(array) => Some(array.count),
            Shape::Anonymous { fields, is_tuple: true } => Some(fields.len()),
            _ if self.class(ty) == Some(Class::Union) && items.len() != 1 => {
                return self.error("a union takes exactly one field");
            }
            _ if matches!(self.class(ty), Some(Class::Struct | Class::Union)) => None,
            _ => return self.error(format!("a value of `{}` cannot be written in braces", self.show(ty))),
        };
        if let Some(count) = count.filter(|&count| count != items.len()) {
            return self.error(format!("expected {count} elements, found {}", items.len()));
        }
        let mut indices = Vec::new();
        for (name, node) in items {
            let index = self.at(node.span, |this| match (name, count) {
                (None, Some(_)) => Ok(indices.len()),
                (Some(name), None) => match this.require_field(ty, name)? {
                    index if indices.contains(&index) => this.error(format!("the field `{name}` is given twice")),
                    index => Ok(index),
                },
                _ => this.error(format!("this does not fit a `{}`", this.show(ty))),
            })?;
            indices.push(index);
        }
        Ok(indices)
    }

    fn defaults(&mut self, ty: Type, given: &[usize]) -> Flow<Vec<(usize, Value)>> {
        if self.class(ty) != Some(Class::Struct) {
            return Ok(Vec::new());
        }
        let fields = self.fields(ty)?;
        let default = |index: usize| match self.default_value(ty, index)? {
            Some(value) => Ok((index, value)),
            None => self.error(format!("the field `{}` is missing", fields[index].name)),
        };
        (0..fields.len()).filter(|index| !given.contains(index)).map(default).collect()
    }

    fn anonymous(&mut self, items: &[Item]) -> Flow<Value> {
        let parts = items.iter().map(|(_, node)| self.value(node, &Hint::NONE)).collect::<Flow<Vec<_>>>()?;
        let field = |((name, _), part): (&Item, &Value)| {
            Some(Field { name: name.clone()?, ty: part.ty, fixed: part.known().cloned() })
        };
        match items.iter().zip(&parts).map(field).collect::<Option<std::rc::Rc<[_]>>>() {
            _ if items.iter().all(|item| item.0.is_none()) => self.tuple(parts),
            Some(fields) => {
                let ty = self.types.intern(Shape::Anonymous { fields, is_tuple: false });
                self.aggregate(ty, parts)
            }
            None => self.error("either all items of a literal have names, or none"),
        }
    }

    pub fn tuple(&mut self, parts: Vec<Value>) -> Flow<Value> {
        let ty = self.types.tuple(parts.iter().map(|part| (part.ty, part.known().cloned())));
        self.aggregate(ty, parts)
    }

    /// The element type and the sentinel of an array, a pointer to one, or a slice.
    fn element_kind(&self, ty: Type) -> Option<(Type, Option<Const>)> {
        match &self.types[self.types.pointee(ty).unwrap_or(ty)] {
            Shape::Array(array) => Some((array.element, array.sentinel.clone())),
            Shape::Pointer(slice) => Some((slice.to, slice.sentinel.clone())),
            _ => None,
        }
    }

    /// An array like the operands, or a pointer to it if one of them is a pointer.
    fn joined_array(&mut self, operands: &[Type], parts: Vec<Value>) -> Flow<Value> {
        let kinds: Vec<_> = operands.iter().filter_map(|&ty| self.element_kind(ty)).collect();
        let Some(&(element, _)) = kinds.first() else { return self.tuple(parts) };
        let ty = self.types.array(element, parts.len(), kinds.into_iter().find_map(|kind| kind.1));
        let parts = parts.into_iter().map(|part| self.coerce(part, element)).collect::<Flow<_>>()?;
        let array = self.aggregate(ty, parts)?;
        if operands.iter().any(|&ty| self.types.as_pointer(ty).is_some()) { self.address_of(array) } else { Ok(array) }
    }

    pub fn concatenate(&mut self, left: Value, right: Value) -> Flow<Value> {
        let operands = [left.ty, right.ty];
        let parts = [self.elements(left)?, self.elements(right)?].concat();
        self.joined_array(&operands, parts)
    }

    pub fn repeat_elements(&mut self, whole: Value, times: usize) -> Flow<Value> {
        let (ty, parts) = (whole.ty, self.elements(whole)?);
        if let (Some(array), [only]) = (self.types.as_array(ty), &parts[..]) {
            let ty = self.types.array(array.element, times, array.sentinel);
            return self.splat(ty, only.clone());
        }
        let count = parts.len().saturating_mul(times);
        if count > MOST_REPEATED {
            return self
                .refuse(format!("`**` of several elements, or of a tuple, that gives more than {MOST_REPEATED}"));
        }
        self.joined_array(&[ty], parts.iter().cycle().take(count).cloned().collect())
    }

    /// An array whose elements are all this one.
    pub fn splat(&mut self, ty: Type, element: Value) -> Flow<Value> {
        match (element.known(), self.types.as_array(ty)) {
            (Some(constant), _) => Ok(Value::new(ty, Const::Repeat(constant.clone().into()))),
            (None, Some(Array { count, sentinel: Some(_), .. })) => self.aggregate(ty, vec![element; count]),
            (None, _) => {
                let (kind, layout) = (pxx_typed::ExprKind::Repeat(self.expr(&element)?), self.layout(ty)?);
                Ok(Value::runtime(ty, self.tree.add(kind, layout)))
            }
        }
    }
}
