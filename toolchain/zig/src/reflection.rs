//! The builtins that tell about types, and the names of tags and errors.

use pxx_base::Map;
use pxx_typed::{ExprKind, Global, GlobalData, Kind, Link, Ty};

use crate::constants::Const;
use crate::syntax::{Class, Name, Node, Reach};
use crate::types::{Errors, Pointer, Shape, Type};
use crate::values::Value;
use crate::{Checker, Flow};

#[derive(Default)]
pub struct Reflection {
    /// The result of `@typeInfo` for each type.
    descriptions: Map<Type, Value>,
    /// An array that is filled once all errors are known.
    error_names: Option<Global>,
}

/// The fields of a struct of `std.builtin`.
type Facts = Vec<(&'static str, Fact)>;

enum Fact {
    Plain(Value),
    List(Vec<Facts>),
}

fn type_fact(ty: Type) -> Fact {
    Fact::Plain(Value::of_type(ty))
}

fn truth_fact(truth: bool) -> Fact {
    Fact::Plain(Value::bool(truth))
}

fn number_fact(number: impl Into<num_bigint::BigInt>) -> Fact {
    Fact::Plain(Value::int(Type::COMPTIME_INT, number))
}

fn tag_fact(name: &str) -> Fact {
    Fact::Plain(Value::new(Type::ENUM_LITERAL, Const::Tag(name.into())))
}

const ABSENT: Fact = Fact::Plain(Value { ty: Type::NULL, data: crate::values::Data::Known(Const::Null) });

impl Checker<'_> {
    /// Absent for another builtin.
    pub fn about_type(&mut self, name: &str, args: &[Node]) -> Flow<Option<Value>> {
        let (ty, member) = match (name, args) {
            ("sizeOf" | "alignOf" | "bitSizeOf" | "typeName" | "typeInfo", [ty]) => (self.ty(ty)?, String::new()),
            ("hasField" | "hasDecl" | "offsetOf" | "FieldType", [ty, member]) => (self.ty(ty)?, self.name_in(member)?),
            _ => return Ok(None),
        };
        let number = match name {
            "sizeOf" if self.types.as_int(ty).is_some_and(|(bits, _)| bits == 0) => 0,
            "sizeOf" => self.size(ty)?,
            "alignOf" => self.layout(ty).map(|layout| self.tree.types.align(layout))?.into(),
            "bitSizeOf" => {
                let ty = if self.class(ty) == Some(Class::Enum) { self.tag_type(ty)? } else { ty };
                self.bit_size(ty)?.map_or_else(|| self.refuse(format!("`@bitSizeOf({})`", self.show(ty))), Ok)?
            }
            "offsetOf" => self.require_field(ty, &member).and_then(|index| self.offset(ty, index))?,
            "typeName" => return Ok(Some(self.text(self.show(ty).as_bytes()))),
            "typeInfo" => return self.describe(ty).map(Some),
            "hasField" => return Ok(Some(Value::bool(self.find_field(ty, &member)?.is_some()))),
            "hasDecl" => return Ok(Some(Value::bool(self.is_visible(ty, &member)))),
            _ => {
                return self
                    .require_field(ty, &member)
                    .and_then(|index| self.part_type(ty, index))
                    .map(|ty| Some(Value::of_type(ty)));
            }
        };
        Ok(Some(Value::int(Type::COMPTIME_INT, number)))
    }

    fn describe(&mut self, ty: Type) -> Flow<Value> {
        if let Some(known) = self.reflection.descriptions.get(&ty) {
            return Ok(known.clone());
        }
        let Some(&Const::Type(union)) = self.library_member("builtin.zig", "Type")?.known() else {
            unreachable!("it is a type")
        };
        let (name, fact) = self.facts(ty)?;
        let case = self.require_field(union, name)?;
        let part = self.part_type(union, case)?;
        let payload = match fact {
            Fact::List(mut only) if name != "error_set" => self.record(part, only.remove(0))?,
            fact => self.fact(part, fact)?,
        };
        let description = self.in_case(union, case, payload)?;
        self.reflection.descriptions.insert(ty, description.clone());
        Ok(description)
    }

    fn record(&mut self, ty: Type, facts: Facts) -> Flow<Value> {
        let fields = self.fields(ty)?;
        debug_assert!(fields.iter().map(|field| &*field.name).eq(facts.iter().map(|fact| fact.0)));
        let parts =
            fields.iter().zip(facts).map(|(field, (_, fact))| self.fact(field.ty, fact)).collect::<Flow<_>>()?;
        self.aggregate(ty, parts)
    }

    fn fact(&mut self, ty: Type, fact: Fact) -> Flow<Value> {
        let value = match fact {
            Fact::Plain(value) => value,
            Fact::List(items) => {
                let element = self.types.as_pointer(self.types.core(ty)).expect("it is a slice").to;
                let array = self.types.array(element, items.len(), None);
                let items = items.into_iter().map(|facts| self.record(element, facts)).collect::<Flow<_>>()?;
                self.aggregate(array, items).and_then(|array| self.address_of(array))?
            }
        };
        self.coerce(value, ty)
    }

    fn name_fact(&mut self, name: &Name) -> (&'static str, Fact) {
        ("name", Fact::Plain(self.text(name.as_bytes())))
    }

    fn pointer_fact(&mut self, value: Option<Value>) -> Flow<Fact> {
        value.map_or(Ok(ABSENT), |value| self.address_of(value).map(Fact::Plain))
    }

    /// The case of `std.builtin.Type`, and its payload.
    fn facts(&mut self, ty: Type) -> Flow<(&'static str, Fact)> {
        let (name, facts) = match self.types[ty].clone() {
            _ if ty == Type::GENERIC => return self.refuse("`@typeInfo` of a generic function"),
            Shape::Simple { case, .. } => return Ok((case, Fact::Plain(Value::VOID))),
            Shape::Int { bits, is_signed, .. } => (
                "int",
                vec![
                    ("signedness", tag_fact(if is_signed { "signed" } else { "unsigned" })),
                    ("bits", number_fact(bits)),
                ],
            ),
            Shape::Float(bits) => ("float", vec![("bits", number_fact(bits))]),
            Shape::Pointer(Pointer { reach, is_const, to, sentinel }) => {
                let (size, sentinel) = (
                    ["one", "many", "slice"][reach as usize],
                    self.pointer_fact(sentinel.map(|it| Value::new(to, it)))?,
                );
                (
                    "pointer",
                    vec![
                        ("size", tag_fact(size)),
                        ("is_const", truth_fact(is_const)),
                        ("child", type_fact(to)),
                        ("sentinel_ptr", sentinel),
                    ],
                )
            }
            Shape::Array(array) => {
                let sentinel = self.pointer_fact(array.sentinel.map(|it| Value::new(array.element, it)))?;
                (
                    "array",
                    vec![
                        ("len", number_fact(array.count)),
                        ("child", type_fact(array.element)),
                        ("sentinel_ptr", sentinel),
                    ],
                )
            }
            Shape::Optional(payload) => ("optional", vec![("child", type_fact(payload))]),
            Shape::Fallible { errors, payload } => {
                ("error_union", vec![("error_set", type_fact(errors)), ("payload", type_fact(payload))])
            }
            Shape::Errors(errors) => {
                // The library asks only whether it is an error set, which must not need a function's body.
                let is_skipped = self.is_in_library() && matches!(errors, Errors::Inferred(_));
                let Some(codes) = (!is_skipped).then(|| self.error_codes(ty)).transpose()?.flatten() else {
                    return Ok(("error_set", ABSENT));
                };
                let names = codes.into_iter().map(|code| vec![self.name_fact(&self.types.errors[code - 1].clone())]);
                return Ok(("error_set", Fact::List(names.collect())));
            }
            Shape::Function { params, result } => {
                let params = params.into_iter().map(|param| vec![("type", type_fact(param))]).collect();
                ("fn", vec![("return_type", type_fact(result)), ("params", Fact::List(params))])
            }
            Shape::Anonymous { .. } | Shape::Container(_) => self.container_facts(ty)?,
        };
        Ok((name, Fact::List(vec![facts])))
    }

    fn container_facts(&mut self, ty: Type) -> Flow<(&'static str, Facts)> {
        let (class, mut fields) = (self.class(ty), Vec::new());
        for (index, field) in self.fields(ty)?.iter().enumerate() {
            let mut facts = vec![self.name_fact(&field.name)];
            match (class, &field.fixed) {
                (Some(Class::Enum), Some(number)) => {
                    facts.push(("value", Fact::Plain(Value::new(Type::COMPTIME_INT, number.clone()))))
                }
                _ => facts.push(("type", type_fact(field.ty))),
            }
            if class == Some(Class::Struct) {
                let default = self.default_value(ty, index)?;
                facts.extend([
                    ("default_value_ptr", self.pointer_fact(default)?),
                    ("is_comptime", truth_fact(field.fixed.is_some())),
                ]);
            }
            fields.push(facts);
        }
        let all = self.container(ty).into_iter().flat_map(|it| &it.syntax.declarations).filter(|it| it.is_public);
        let names: Vec<_> =
            all.map(|it| it.variable.name.clone()).filter(|name| self.declaration(ty, name).is_some()).collect();
        let declarations = Fact::List(names.iter().map(|name| vec![self.name_fact(name)]).collect());
        let (mut facts, tag) =
            (vec![("fields", Fact::List(fields)), ("decls", declarations)], type_fact(self.tag_type(ty)?));
        let (name, more) = match self.declared_class(ty) {
            Some(Class::Enum) => ("enum", vec![("tag_type", tag), ("is_exhaustive", truth_fact(!self.is_open(ty)))]),
            Some(Class::Union) => ("union", vec![("tag_type", tag)]),
            Some(Class::BareUnion) => ("union", vec![("tag_type", ABSENT)]),
            _ => ("struct", vec![("is_tuple", truth_fact(self.types.is_tuple(ty)))]),
        };
        facts.extend(more);
        Ok((name, facts))
    }

    /// An enum itself, or the tag of a union.
    pub fn enum_of(&mut self, value: &Value) -> Flow<Value> {
        match self.declared_class(value.ty) {
            Some(Class::Enum) => Ok(value.clone()),
            Some(Class::Union) => self.active_tag(value),
            _ => self.expected("an enum or a tagged union", value.ty),
        }
    }

    pub fn tag_name(&mut self, value: &Value) -> Flow<Value> {
        if let Some(Const::Tag(name)) = value.known() {
            return Ok(self.text(name.as_bytes()));
        }
        let tag = self.enum_of(value)?;
        match tag.known().and_then(|number| self.enum_name(tag.ty, number)) {
            Some(name) => Ok(self.text(name.as_bytes())),
            None => self.call_builtin("tagName", vec![tag]),
        }
    }

    pub fn error_name(&mut self, error: &Value) -> Flow<Value> {
        let text = Pointer { reach: Reach::Slice, is_const: true, to: Type::U8, sentinel: Some(Const::int(0)) };
        let ty = self.types.intern(Shape::Pointer(text));
        if let Some(code) = error.as_count() {
            return Ok(self.text(self.types.errors[code - 1].clone().as_bytes()));
        }
        let empty = GlobalData {
            name: "error_names".into(),
            link: Link::Private,
            ty: Ty::VOID,
            value: None,
            is_writable: false,
        };
        let table = *self.reflection.error_names.get_or_insert_with(|| self.tree.globals.push(empty));
        let (code, tree) = (self.expr(error)?, &mut self.tree);
        let table = tree.add(ExprKind::Global(table), Ty::SLICE);
        let (first, index) = (tree.address(table), tree.convert(code, Ty::WORD));
        let entry = tree.advance(first, Ty::SLICE, index);
        Ok(Value::runtime(ty, tree.deref(entry, Ty::SLICE)))
    }

    pub fn define_error_names(&mut self) {
        let Some(table) = self.reflection.error_names else { return };
        let names = std::iter::once("").chain(self.types.errors.iter().map(|name| &**name));
        let names: Vec<_> = names.map(|name| self.tree.text(name.as_bytes())).collect();
        let ty = self.tree.types.add("error_names", Kind::Array(Ty::SLICE, names.len() as u64));
        self.tree.globals[table].value = Some(self.tree.add(ExprKind::Array(names), ty));
        self.tree.globals[table].ty = ty;
    }
}
