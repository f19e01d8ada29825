//! Files, structs, enums and unions, and what names stand for. Fields and declarations are checked at their first use.

use std::ops::{Index, IndexMut};
use std::rc::Rc;
use std::sync::Arc;

use num_bigint::BigInt;
use pxx_base::{Arena, Map, define_id};
use pxx_typed::File;

use crate::constants::Const;
use crate::expressions::Hint;
use crate::syntax::{self, Class, Declaration, Kind, Linkage, Name};
use crate::types::{Field, Shape, Type};
use crate::values::Value;
use crate::{Checker, Flow, parser};

define_id!(ContainerId);

/// The local names, the last first, inside a container.
#[derive(Clone, Default)]
pub struct Scope {
    container: Option<ContainerId>,
    locals: Option<Rc<Binding>>,
}

struct Binding {
    name: Name,
    value: Value,
    earlier: Option<Rc<Binding>>,
}

/// A block may declare more names than there is room for recursion.
impl Drop for Binding {
    fn drop(&mut self) {
        while let Some(mut earlier) = self.earlier.take().and_then(Rc::into_inner) {
            self.earlier = earlier.earlier.take();
        }
    }
}

impl Scope {
    pub fn bind(&mut self, name: &Name, value: Value) {
        self.locals = Some(Binding { name: name.clone(), value, earlier: self.locals.take() }.into());
    }

    fn local(&self, name: &str) -> Option<&Value> {
        let mut all = std::iter::successors(self.locals.as_deref(), |binding| binding.earlier.as_deref());
        all.find(|binding| &*binding.name == name).map(|binding| &binding.value)
    }
}

#[derive(Clone)]
enum Progress<T> {
    Started,
    Done(T),
}

pub struct Container {
    pub name: String,
    pub syntax: Rc<syntax::Container>,
    ty: Type,
    /// `Enum` for the tag of a union, which shares the union's syntax.
    class: Class,
    outer: Scope,
    path: Arc<str>,
    pub is_library: bool,
    /// With the integer type of an enum, or the enum of a union.
    fields: Option<Progress<(Rc<[Field]>, Type)>>,
    members: Map<Name, Progress<Value>>,
}

/// A container is the same type wherever it captures the same values.
type Identity = (*const syntax::Container, Option<ContainerId>, Vec<(Type, Option<Const>)>);

#[derive(Default)]
pub struct Containers {
    all: Arena<ContainerId, Container>,
    by_identity: Map<Identity, Type>,
    files: Map<Arc<str>, Type>,
    library_files: Map<String, Type>,
    /// Those whose exports and `comptime` blocks are still to be checked.
    unswept: Vec<ContainerId>,
}

impl Index<ContainerId> for Containers {
    type Output = Container;

    fn index(&self, id: ContainerId) -> &Container {
        &self.all[id]
    }
}

impl IndexMut<ContainerId> for Containers {
    fn index_mut(&mut self, id: ContainerId) -> &mut Container {
        &mut self.all[id]
    }
}

impl Checker<'_> {
    fn add_container(
        &mut self,
        name: String,
        syntax: Rc<syntax::Container>,
        outer: Scope,
        file: (Arc<str>, bool),
    ) -> ContainerId {
        let (class, (path, is_library), members) = (syntax.class, file, Map::default());
        let container =
            Container { name, syntax, ty: Type::VOID, class, outer, path, is_library, fields: None, members };
        let id = self.containers.all.push(container);
        self.containers[id].ty = self.types.intern(Shape::Container(id));
        id
    }

    pub fn load_file(&mut self, file: &File, is_library: bool) -> Flow<Type> {
        if let Some(&known) = self.containers.files.get(&file.path) {
            return Ok(known);
        }
        let (base, text) = self.unit.add_source(file)?;
        let name = file.path.rsplit('/').next().unwrap_or_default().trim_end_matches(".zig");
        let syntax = parser::parse(&text, base)?.into();
        let id = self.add_container(name.into(), syntax, Scope::default(), (file.path.clone(), is_library));
        self.containers.unswept.push(id);
        self.containers.files.insert(file.path.clone(), self.containers[id].ty);
        Ok(self.containers[id].ty)
    }

    pub fn library_file(&mut self, name: &str) -> Flow<Type> {
        if let Some(&known) = self.containers.library_files.get(name) {
            return Ok(known);
        }
        let file = self.host.library_file(&format!("zig/{name}")).expect("the standard library has it");
        let ty = self.load_file(&file, true)?;
        self.containers.library_files.insert(name.into(), ty);
        Ok(ty)
    }

    pub fn library_member(&mut self, file: &str, name: &str) -> Flow<Value> {
        let file = self.library_file(file)?;
        Ok(self.member(file, name)?.expect("the standard library has it"))
    }

    pub fn import(&mut self, path: &str) -> Flow<Type> {
        match path {
            "std" => self.library_file("std.zig"),
            _ if self.is_in_library() => self.library_file(path),
            _ if !path.ends_with(".zig") => self.refuse(format!("the module `{path}`")),
            _ => match self.host.file(path, &self.current().path.clone()) {
                Some(file) => self.load_file(&file, false),
                None => self.error(format!("cannot read `{path}`")),
            },
        }
    }

    pub fn current(&self) -> &Container {
        &self.containers[self.scope.container.expect("all code is in a file")]
    }

    pub fn this(&self) -> Type {
        self.current().ty
    }

    pub fn is_in_library(&self) -> bool {
        self.scope.container.is_some_and(|id| self.containers[id].is_library)
    }

    pub fn container(&self, ty: Type) -> Option<&Container> {
        if let Shape::Container(id) = self.types[ty] { Some(&self.containers[id]) } else { None }
    }

    pub fn declared_class(&self, ty: Type) -> Option<Class> {
        self.container(ty)
            .map(|it| it.class)
            .or(matches!(self.types[ty], Shape::Anonymous { .. }).then_some(Class::Struct))
    }

    /// `Struct`, `Enum` or `Union`.
    pub fn class(&self, ty: Type) -> Option<Class> {
        self.declared_class(ty).map(|class| match class {
            Class::ExternStruct => Class::Struct,
            Class::BareUnion => Class::Union,
            other => other,
        })
    }

    pub fn declare_container(&mut self, syntax: &Rc<syntax::Container>, name: String) -> Flow<Value> {
        if syntax.fields.iter().any(|field| field.name.is_none()) {
            let types = syntax.fields.iter().flat_map(|field| &field.ty).map(|ty| Ok((self.ty(ty)?, None)));
            let parts = types.collect::<Flow<Vec<_>>>()?;
            return Ok(Value::of_type(self.types.tuple(parts.into_iter())));
        }
        let (mut outer, mut captured) = (Scope { container: self.scope.container, locals: None }, Vec::new());
        for name in &syntax.mentions {
            if let Some(value) = self.scope.local(name).cloned() {
                let constant = self.peek(&value);
                outer.bind(name, constant.clone().map_or(value.clone(), |constant| Value::new(value.ty, constant)));
                captured.push((value.ty, constant));
            }
        }
        let identity = (Rc::as_ptr(syntax), self.scope.container, captured);
        if let Some(&known) = self.containers.by_identity.get(&identity) {
            return Ok(Value::of_type(known));
        }
        let id = self.add_container(name, syntax.clone(), outer, (self.current().path.clone(), self.is_in_library()));
        self.containers.unswept.push(id);
        self.containers.by_identity.insert(identity, self.containers[id].ty);
        Ok(Value::of_type(self.containers[id].ty))
    }

    fn inside<T>(&mut self, id: ContainerId, body: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        let name = self.containers[id].name.clone();
        self.apart(Scope { container: Some(id), locals: None }, name, body)
    }

    /// False if none was left.
    pub fn sweep_container(&mut self) -> Flow<bool> {
        let Some(id) = self.containers.unswept.pop() else { return Ok(false) };
        let (syntax, ty) = (self.containers[id].syntax.clone(), self.containers[id].ty);
        for block in &syntax.comptime_blocks {
            self.inside(id, |this| this.value(block, &Hint::NONE))?;
        }
        for Declaration { variable, value, .. } in &syntax.declarations {
            if matches!(&value.kind, Kind::Function(function) if function.linkage == Linkage::Export)
                && let Some(function) = self.member(ty, &variable.name)?
            {
                self.tree.span = value.span;
                self.export(&function)?;
            }
        }
        Ok(true)
    }

    pub fn look_up(&mut self, name: &Name) -> Flow<Value> {
        let mut scope = self.scope.clone();
        if let Some(value) = scope.local(name) {
            return Ok(value.clone());
        }
        while let Some(id) = scope.container {
            if let Some(member) = self.member(self.containers[id].ty, name)? {
                return Ok(member);
            }
            scope = self.containers[id].outer.clone();
            match scope.local(name) {
                Some(value) if value.known().is_some() || self.frame.is_probing => return Ok(value.clone()),
                Some(_) => return self.error(format!("`{name}` is a run-time value of the function around this one")),
                None => {}
            }
        }
        self.error(format!("`{name}` is not declared"))
    }

    pub fn declaration(&self, ty: Type, name: &str) -> Option<&Declaration> {
        let container = self.container(ty).filter(|it| it.class == it.syntax.class)?;
        container.syntax.declarations.iter().find(|it| &*it.variable.name == name)
    }

    pub fn is_visible(&self, ty: Type, name: &str) -> bool {
        let is_here = self.container(ty).is_some_and(|it| it.path == self.current().path);
        self.declaration(ty, name).is_some_and(|it| it.is_public || is_here)
    }

    /// As `member`, for code that names the container.
    pub fn visible_member(&mut self, ty: Type, name: &str) -> Flow<Value> {
        let is_library = self.container(ty).is_some_and(|it| it.is_library);
        if self.is_visible(ty, name)
            && let Some(member) = self.member(ty, name)?
        {
            Ok(member)
        } else if is_library {
            self.refuse(format!("`{name}` of the library's `{}`", self.show(ty)))
        } else if self.declaration(ty, name).is_some() {
            self.error(format!("`{name}` is not `pub`"))
        } else {
            self.error(format!("`{}` has no member `{name}`", self.show(ty)))
        }
    }

    pub fn member(&mut self, ty: Type, name: &str) -> Flow<Option<Value>> {
        let Shape::Container(id) = self.types[ty] else { return Ok(None) };
        match self.containers[id].members.get(name) {
            Some(Progress::Done(value)) => return Ok(Some(value.clone())),
            Some(Progress::Started) => return self.error(format!("`{name}` depends on itself")),
            None => {}
        }
        let Some((variable, node)) = self.declaration(ty, name).map(|it| (it.variable.clone(), it.value.clone()))
        else {
            return Ok(None);
        };
        self.containers[id].members.insert(variable.name.clone(), Progress::Started);
        let value = self.inside(id, |this| this.at(node.span, |this| this.define_member(id, &variable, &node)))?;
        self.containers[id].members.insert(variable.name, Progress::Done(value.clone()));
        Ok(Some(value))
    }

    fn define_member(&mut self, id: ContainerId, variable: &syntax::Variable, node: &syntax::Node) -> Flow<Value> {
        let declared = variable.ty.as_ref().map(|ty| self.ty(ty)).transpose()?;
        // A variable's value may have its own address.
        let early =
            declared.filter(|_| !variable.is_const).map(|ty| self.global_variable(&variable.name, ty)).transpose()?;
        if let Some((_, place)) = &early {
            self.containers[id].members.insert(variable.name.clone(), Progress::Done(place.clone()));
        }
        let value = self.initial_value(&variable.name, node, declared)?;
        let constant = self.require_known(&value)?;
        if variable.is_const {
            return Ok(value);
        }
        let (global, place) = early.map_or_else(|| self.global_variable(&variable.name, value.ty), Ok)?;
        self.tree.globals[global].value = Some(self.constant(value.ty, &constant)?);
        Ok(place)
    }

    pub fn is_incomplete(&self, ty: Type) -> bool {
        self.container(ty).is_some_and(|it| matches!(it.fields, Some(Progress::Started)))
    }

    pub fn fields(&mut self, ty: Type) -> Flow<Rc<[Field]>> {
        Ok(self.fields_and_tag(ty)?.0)
    }

    /// The integer type of an enum, or the enum of a union.
    pub fn tag_type(&mut self, ty: Type) -> Flow<Type> {
        Ok(self.fields_and_tag(ty)?.1)
    }

    pub fn find_field(&mut self, ty: Type, name: &str) -> Flow<Option<usize>> {
        Ok(self.fields(ty)?.iter().position(|field| &*field.name == name))
    }

    pub fn require_field(&mut self, ty: Type, name: &str) -> Flow<usize> {
        match self.find_field(ty, name)? {
            Some(index) => Ok(index),
            None if self.container(ty).is_some_and(|it| it.is_library) => {
                self.refuse(format!("`{name}` of the library's `{}`", self.show(ty)))
            }
            None => self.error(format!("`{}` has no field `{name}`", self.show(ty))),
        }
    }

    pub fn enum_value(&mut self, ty: Type, index: usize) -> Flow<Value> {
        Ok(Value::new(ty, self.fields(ty)?[index].fixed.clone().expect("each field of an enum has a number")))
    }

    pub fn enum_name(&self, ty: Type, number: &Const) -> Option<Name> {
        let Some(Progress::Done((fields, _))) = &self.container(ty)?.fields else { return None };
        fields.iter().find(|field| field.fixed.as_ref() == Some(number)).map(|field| field.name.clone())
    }

    pub fn is_open(&self, ty: Type) -> bool {
        self.container(ty).is_some_and(|it| it.syntax.is_open)
    }

    pub fn default_value(&mut self, ty: Type, index: usize) -> Flow<Option<Value>> {
        let field = self.fields(ty)?[index].clone();
        let Shape::Container(id) = self.types[ty] else { return Ok(field.fixed.map(|it| Value::new(field.ty, it))) };
        let node = self.containers[id].syntax.fields[index].value.clone();
        node.map(|node| self.inside(id, |this| this.typed(&node, field.ty))).transpose()
    }

    fn fields_and_tag(&mut self, ty: Type) -> Flow<(Rc<[Field]>, Type)> {
        let id = match &self.types[ty] {
            Shape::Container(id) => *id,
            Shape::Anonymous { fields, .. } => return Ok((fields.clone(), Type::VOID)),
            _ => return self.expected("a struct, an enum or a union", ty),
        };
        match &self.containers[id].fields {
            Some(Progress::Done(done)) => return Ok(done.clone()),
            Some(Progress::Started) => {
                return self.error(format!("the fields of `{}` depend on themselves", self.show(ty)));
            }
            None => self.containers[id].fields = Some(Progress::Started),
        }
        let (syntax, is_enum) = (self.containers[id].syntax.clone(), self.containers[id].class == Class::Enum);
        let (fields, tag) =
            self.inside(id, |this| if is_enum { this.number_fields(&syntax) } else { this.type_fields(&syntax) })?;
        let done = (Rc::from(fields), tag);
        self.containers[id].fields = Some(Progress::Done(done.clone()));
        Ok(done)
    }

    fn number_fields(&mut self, syntax: &syntax::Container) -> Flow<(Vec<Field>, Type)> {
        let tag = match &syntax.tag {
            Some(node) => self.ty(node)?,
            None => self.types.fitting(&BigInt::ZERO, &syntax.fields.len().saturating_sub(1).into()),
        };
        if self.types.as_int(tag).is_none_or(|(bits, _)| bits > 64) {
            return self.expected("an integer type of up to 64 bits", tag);
        }
        let (mut fields, mut next) = (Vec::<Field>::new(), BigInt::ZERO);
        for field in &syntax.fields {
            let value = match &field.value {
                Some(node) => self.typed(node, tag)?,
                None => self.coerce(Value::int(Type::COMPTIME_INT, next), tag)?,
            };
            next = self.require_int(&value)? + 1;
            let (name, fixed) = (field.name.clone().unwrap_or_default(), value.known().cloned());
            if fields.iter().any(|other| other.fixed == fixed) {
                return self.error(format!("the value of `{name}` is already taken"));
            }
            fields.push(Field { name, ty: Type::VOID, fixed });
        }
        Ok((fields, tag))
    }

    fn type_fields(&mut self, syntax: &Rc<syntax::Container>) -> Flow<(Vec<Field>, Type)> {
        let mut fields = Vec::new();
        for field in &syntax.fields {
            let ty = field.ty.as_ref().map_or(Ok(Type::VOID), |ty| self.ty(ty))?;
            fields.push(Field { name: field.name.clone().unwrap_or_default(), ty, fixed: None });
        }
        if let Some(node) = syntax.tag.as_ref().filter(|_| syntax.names_enum) {
            let tag = self.ty(node)?;
            let is_enum = self.class(tag) == Some(Class::Enum);
            if !is_enum || !self.fields(tag)?.iter().map(|it| &it.name).eq(fields.iter().map(|it| &it.name)) {
                return self
                    .at(node.span, |this| this.expected("an enum with the union's fields, in their order", tag));
            }
            return Ok((fields, tag));
        }
        if !matches!(syntax.class, Class::Union | Class::BareUnion) {
            return Ok((fields, Type::VOID));
        }
        let name = format!("@typeInfo({}).@\"union\".tag_type.?", self.current().name);
        let tag = self.add_container(
            name,
            syntax.clone(),
            self.scope.clone(),
            (self.current().path.clone(), self.is_in_library()),
        );
        self.containers[tag].class = Class::Enum;
        Ok((fields, self.containers[tag].ty))
    }
}
