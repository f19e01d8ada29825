//! From a node of the syntax to its value.

use crate::constants::{Const, PAYLOAD};
use crate::syntax::{Kind, Name, Node, Reach};
use crate::types::{Pointer, Shape, Type};
use crate::values::Value;
use crate::{Checker, Flow};

/// What is known of where a value goes: Zig's result type and result location.
#[derive(Clone)]
pub struct Hint {
    pub ty: Option<Type>,
    pub place: Option<Value>,
    /// Whether a place is wanted, as on the left of `=` or after `&`.
    pub is_reference: bool,
}

impl Hint {
    pub const NONE: Hint = Hint { ty: None, place: None, is_reference: false };
    pub const REFERENCE: Hint = Hint { ty: None, place: None, is_reference: true };

    pub fn of(ty: Type) -> Hint {
        Hint { ty: Some(ty), ..Hint::NONE }
    }

    /// For the whole of which this is a part.
    pub fn outer(&self) -> Hint {
        Hint { is_reference: self.is_reference, ..Hint::NONE }
    }
}

impl Checker<'_> {
    /// A value, or a place that is not read yet.
    pub fn operand(&mut self, node: &Node, hint: &Hint) -> Flow<Value> {
        self.at(node.span, |this| this.evaluate(node, hint))
    }

    pub fn value(&mut self, node: &Node, hint: &Hint) -> Flow<Value> {
        self.at(node.span, |this| this.evaluate(node, hint).and_then(|value| this.load(value)))
    }

    /// A value, unless a place is wanted.
    pub fn outcome(&mut self, node: &Node, hint: &Hint) -> Flow<Value> {
        if hint.is_reference { self.operand(node, hint) } else { self.value(node, hint) }
    }

    pub fn typed(&mut self, node: &Node, ty: Type) -> Flow<Value> {
        self.at(node.span, |this| this.evaluate(node, &Hint::of(ty)).and_then(|value| this.coerce(value, ty)))
    }

    /// Evaluates at compile time.
    pub fn known(&mut self, node: &Node, ty: Type) -> Flow<Const> {
        let value = self.in_mode(true, |this| this.typed(node, ty))?;
        self.at(node.span, |this| this.require_defined(&value).and_then(|()| this.require_known(&value)))
    }

    pub fn ty(&mut self, node: &Node) -> Flow<Type> {
        let Const::Type(ty) = self.known(node, Type::TYPE)? else { unreachable!("it is a type") };
        Ok(ty)
    }

    pub fn count(&mut self, node: &Node) -> Flow<usize> {
        let count = self.known(node, Type::USIZE)?.as_count().filter(|&count| count <= 1 << 30);
        count.map_or_else(|| self.refuse("a count above 2 to the 30th"), Ok)
    }

    pub fn name_in(&mut self, node: &Node) -> Flow<String> {
        let constant = self.known(node, Type::TEXT)?;
        self.require_text(Value::new(Type::TEXT, constant))
    }

    fn evaluate(&mut self, node: &Node, hint: &Hint) -> Flow<Value> {
        match &node.kind {
            Kind::Int(number) => Ok(Value::int(Type::COMPTIME_INT, number.clone())),
            Kind::Float(number) => Ok(Value::new(Type::COMPTIME_FLOAT, Const::float(*number))),
            Kind::Text(bytes) => Ok(self.text(bytes)),
            Kind::Name(name) => self.named(name),
            Kind::Tag(name) => self.tag(name, hint),
            Kind::Error(name) => {
                let code = self.types.error_code(name);
                Ok(Value::int(self.types.error_set([code]), code))
            }
            Kind::Unreachable => self.fail("reached unreachable code"),
            Kind::Builtin(name, args) => self.builtin(name, args, hint),
            Kind::Call(callee, args) => self.call_node(callee, args, hint),
            Kind::Field(whole, name) => self.operand(whole, &hint.outer()).and_then(|whole| self.field(whole, name)),
            Kind::Index(whole, index) => self.index(whole, index, hint),
            Kind::Slice { of, start, end, sentinel } => self.slice_node(of, start, end, sentinel),
            Kind::Range(..) => self.error("a range cannot stand here"),
            Kind::Unary(operator, operand) => self.unary(operator, operand, hint),
            Kind::Binary(operator, left, right) => self.binary(operator, left, right),
            Kind::Assign(operator, target, value) => self.assign(operator, target, value).map(|()| Value::VOID),
            Kind::Fallback(word, left, branch) => self.fallback(word, left, branch, hint),
            Kind::Literal(ty, items) => self.literal(ty.as_ref(), items, hint),
            Kind::Block(label, statements) => self.block(label, statements, hint),
            Kind::If(condition, then, otherwise) => self.choice(condition, then, otherwise, hint),
            Kind::While(syntax, condition, step) => self.while_loop(syntax, condition, step.as_ref(), hint),
            Kind::For(syntax, inputs) => self.for_loop(syntax, inputs, hint),
            Kind::Switch(label, subject, prongs) => self.switch(label, subject, prongs, hint),
            Kind::Break(label, value) => self.break_out(label, value),
            Kind::Continue(label, value) => self.continue_with(label, value),
            Kind::Return(value) => self.return_node(value),
            Kind::Declare(variable, value) => self.declare(variable, value).map(|()| Value::VOID),
            Kind::Destructure(receivers, value) => self.destructure(receivers, value).map(|()| Value::VOID),
            Kind::Container(syntax) => self.declare_container(syntax, format!("{}__anonymous", self.frame.name)),
            Kind::Function(syntax) => self.function(syntax, node.span),
            other => self.shape(other).map(|shape| Value::of_type(self.types.intern(shape))),
        }
    }

    fn shape(&mut self, kind: &Kind) -> Flow<Shape> {
        Ok(match kind {
            &Kind::Pointer { reach, is_const, ref sentinel, ref to } => {
                let to = self.ty(to)?;
                Shape::Pointer(Pointer { reach, is_const, to, sentinel: self.sentinel(sentinel, to)? })
            }
            Kind::Array { count, sentinel, element } => {
                let count = self.count(count)?;
                self.array_shape(count, sentinel, element)?
            }
            Kind::Fallible(errors, payload) => {
                Shape::Fallible { errors: self.error_type(errors)?, payload: self.ty(payload)? }
            }
            Kind::ErrorSet(names) => Shape::Errors(crate::types::Errors::Listed(
                names.iter().map(|name| self.types.error_code(name)).collect(),
            )),
            _ => unreachable!("a block deals with its `defer`"),
        })
    }

    pub fn error_type(&mut self, node: &Node) -> Flow<Type> {
        let ty = self.ty(node)?;
        if self.types.is_errors(ty) { Ok(ty) } else { self.expected("an error set", ty) }
    }

    pub fn array_shape(&mut self, count: usize, sentinel: &Option<Node>, element: &Node) -> Flow<Shape> {
        let element = self.ty(element)?;
        Ok(Shape::Array(crate::types::Array { element, count, sentinel: self.sentinel(sentinel, element)? }))
    }

    pub fn sentinel(&mut self, node: &Option<Node>, ty: Type) -> Flow<Option<Const>> {
        node.as_ref().map(|node| self.known(node, ty)).transpose()
    }

    fn named(&mut self, name: &Name) -> Flow<Value> {
        match &**name {
            "true" | "false" => Ok(Value::bool(&**name == "true")),
            "null" => Ok(Value::new(Type::NULL, Const::Null)),
            "undefined" => Ok(Value::new(Type::UNDEFINED, Const::Undefined)),
            _ => self.primitive(name)?.map_or_else(|| self.look_up(name), |ty| Ok(Value::of_type(ty))),
        }
    }

    /// The container in which `.name` is looked up.
    pub fn hinted_container(&self, hint: &Hint) -> Option<Type> {
        let core = self.types.core(hint.ty?);
        Some(self.types.pointee(core).unwrap_or(core)).filter(|&ty| self.container(ty).is_some())
    }

    fn tag(&mut self, name: &Name, hint: &Hint) -> Flow<Value> {
        match self.hinted_container(hint) {
            Some(ty) => self.field(Value::of_type(ty), name),
            None => Ok(Value::new(Type::ENUM_LITERAL, Const::Tag(name.clone()))),
        }
    }

    fn unary(&mut self, operator: &str, node: &Node, hint: &Hint) -> Flow<Value> {
        match operator {
            "comptime" => self.in_mode(true, |this| this.value(node, &Hint { ty: hint.ty, ..Hint::NONE })),
            "try" => self.attempt(node, hint),
            "?" => {
                let shape = Shape::Optional(self.ty(node)?);
                Ok(Value::of_type(self.types.intern(shape)))
            }
            "&" => {
                let hint = self.pointee_hint(node, hint);
                let place = self.operand(node, &hint)?;
                let is_temporary =
                    matches!(node.kind, Kind::Literal(None, _) | Kind::Tag(_) | Kind::Int(_) | Kind::Float(_));
                let place =
                    if let Some(ty) = hint.ty.filter(|_| is_temporary) { self.coerce(place, ty)? } else { place };
                self.address_of(place)
            }
            ".*" => {
                let pointer = self.value(node, &Hint::NONE)?;
                match (self.types.as_pointer(pointer.ty), pointer.known()) {
                    (Some(Pointer { reach: Reach::One, .. }), _) => self.follow(pointer),
                    (Some(Pointer { reach: Reach::Slice, .. }), Some(_)) => {
                        self.slice(pointer, Value::count(0), None, None).and_then(|it| self.follow(it))
                    }
                    _ => self.expected("a pointer to one item", pointer.ty),
                }
            }
            ".?" => {
                let optional = self.operand(node, &hint.outer())?;
                if !matches!(self.types[optional.ty], Shape::Optional(_)) {
                    return self.expected("an optional", optional.ty);
                }
                let is_there = self.has_payload(&optional)?;
                self.ensure(&is_there, "attempt to use null value")?;
                self.part(&optional, PAYLOAD)
            }
            _ => self.value(node, &Hint::NONE).and_then(|value| self.prefix(operator, value)),
        }
    }

    fn pointee_hint(&mut self, node: &Node, hint: &Hint) -> Hint {
        match (hint.ty.and_then(|ty| self.types.as_pointer(self.types.core(ty))), &node.kind) {
            (Some(Pointer { reach: Reach::One, to, .. }), _) if to != Type::OPAQUE => {
                Hint { ty: Some(to), ..Hint::REFERENCE }
            }
            (Some(Pointer { reach: Reach::Many | Reach::Slice, to, sentinel, .. }), Kind::Literal(None, items)) => {
                Hint::of(self.types.array(to, items.len(), sentinel))
            }
            _ => Hint::REFERENCE,
        }
    }

    fn binary(&mut self, operator: &str, left: &Node, right: &Node) -> Flow<Value> {
        match operator {
            "and" | "or" => self.logical(operator == "or", left, right),
            "||" => {
                let (left, right) = (self.error_type(left)?, self.error_type(right)?);
                self.merge_errors(left, right).map(Value::of_type)
            }
            _ => self
                .value(left, &Hint::NONE)
                .and_then(|left| self.with_right_operand(operator, left, right, &Hint::NONE)),
        }
    }

    pub fn with_right_operand(&mut self, operator: &str, left: Value, right: &Node, hint: &Hint) -> Flow<Value> {
        match operator {
            "<<" | ">>" => self.shift(operator, left, right),
            "**" => self.count(right).and_then(|count| self.repeat_elements(left, count)),
            "++" => self.value(right, hint).and_then(|right| self.concatenate(left, right)),
            _ => {
                let right = self.value(right, hint)?;
                match crate::comparison::relation(operator) {
                    Some(relation) => self.compare(relation, left, right),
                    None => self.arithmetic(operator, left, right),
                }
            }
        }
    }

    /// The right side is evaluated unless the left one is `decisive`.
    fn logical(&mut self, decisive: bool, left: &Node, right: &Node) -> Flow<Value> {
        let left = self.typed(left, Type::BOOL)?;
        self.require_defined(&left)?;
        if let Some(truth) = left.as_truth() {
            return if truth == decisive { Ok(left) } else { self.typed(right, Type::BOOL) };
        }
        let left = self.consume(&left)?;
        let (steps, right) = self.collect(|this| {
            let right = this.typed(right, Type::BOOL)?;
            Ok((right.as_truth(), this.consume(&right)?))
        })?;
        let (known, last) = right.unwrap_or_else(|| (Some(decisive), self.tree.bool(decisive)));
        let right = self.tree.sequence(steps, last);
        let whole = if decisive { self.tree.or(left, right) } else { self.tree.and(left, right) };
        let value = self.hold(Type::BOOL, whole)?;
        Ok(if known == Some(decisive) { Value::bool(decisive) } else { value })
    }
}
