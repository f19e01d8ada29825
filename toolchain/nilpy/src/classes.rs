//! Classes: their members, their hierarchy, and which fields may be read before they are set.
//!
//! All classes of a unit are known, so they are numbered in preorder: a class and its subclasses are a range.

use std::collections::{BTreeMap, BTreeSet};

use pxx_base::{Span, define_id};
use pxx_typed::{Result, error, refuse};
use ruff_python_ast::visitor::Visitor;
use ruff_python_ast::{self as ast, Expr, Stmt};

use crate::Checker;
use crate::bindings::{Walk, has_expression, has_statement, name_of};
use crate::body::{Variable, VariableId};
use crate::modules::{Def, ModuleId};
use crate::signatures::{DeclId, Role};
use crate::source::span;
use crate::types::{Site, Type};

define_id!(ClassId);

/// CPython calls these where nothing in the source shows it.
const REFUSED_METHODS: [&str; 10] = [
    "__new__",
    "__del__",
    "__getattr__",
    "__getattribute__",
    "__setattr__",
    "__delattr__",
    "__init_subclass__",
    "__get__",
    "__set__",
    "__set_name__",
];

pub struct Class<'a> {
    pub name: &'a str,
    pub module: ModuleId,
    pub source: &'a ast::StmtClassDef,
    pub base: Option<ClassId>,
    pub generics: Vec<&'a str>,
    pub is_abstract: bool,
    pub is_frozen: bool,
    /// A setter is under the name of its property and `=`.
    pub methods: BTreeMap<String, Vec<DeclId>>,
    pub attributes: BTreeMap<&'a str, VariableId>,
    /// Those that no base has.
    pub fields: Vec<Field<'a>>,
    /// Its number, and that of its last subclass.
    pub numbers: (u64, u64),
}

#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub name: &'a str,
    pub class: ClassId,
    pub annotation: Option<&'a Expr>,
    span: Span,
    /// Whether it has a flag that says if it is set.
    pub is_checked: bool,
}

fn receiver_of(function: &ast::StmtFunctionDef) -> Option<&str> {
    function.parameters.iter().next().map(|first| first.name().as_str())
}

/// The `x` of `self.x`.
fn field_named<'a>(expr: &'a Expr, receiver: &str) -> Option<&'a str> {
    expr.as_attribute_expr().filter(|it| name_of(&it.value) == Some(receiver)).map(|it| it.attr.as_str())
}

fn is_call_of_base_init(expr: &Expr) -> bool {
    let method = expr.as_call_expr().and_then(|call| call.func.as_attribute_expr());
    method.is_some_and(|method| method.attr.as_str() == "__init__")
}

impl<'a> Checker<'a> {
    pub fn declare_class(&mut self, module: ModuleId, source: &'a ast::StmtClassDef) -> Result<()> {
        let generics = source.type_params.iter().flat_map(|all| all.iter()).map(|it| it.name().as_str()).collect();
        let (name, (base, is_abstract, is_frozen, methods, attributes, fields, numbers)) =
            (source.name.as_str(), Default::default());
        let class = Class {
            name,
            module,
            source,
            base,
            generics,
            is_abstract,
            is_frozen,
            methods,
            attributes,
            fields,
            numbers,
        };
        let id = self.classes.push(class);
        if let Some(keyword) = source.keywords().first() {
            return refuse(span(keyword), "a metaclass, or another keyword of a class");
        }
        source.bases().iter().try_for_each(|base| self.add_base(id, base))?;
        if self.classes[id].base.is_some() && !self.classes[id].generics.is_empty() {
            return refuse(span(&source.name), "a generic class with a base");
        }
        self.define(module, &source.name, Def::Class(id))?;
        self.declare_members(id, &source.body)?;
        source.decorator_list.iter().try_for_each(|it| self.decorate(id, &it.expression))?;
        self.find_fields(id)
    }

    fn add_base(&mut self, id: ClassId, written: &'a Expr) -> Result<()> {
        let module = self.classes[id].module;
        match (written, self.resolve(module, written)) {
            (Expr::Subscript(it), _) if self.is_marker(module, &it.value, "Generic") => {
                self.classes[id].generics = crate::annotations::arguments(it).iter().filter_map(name_of).collect();
            }
            (_, Some(Def::Marker("ABC"))) => self.classes[id].is_abstract = true,
            (_, Some(Def::Class(base))) if self.is_builtin(base, "object") => {}
            (_, Some(Def::Class(_))) if self.classes[id].base.is_some() => {
                return refuse(span(written), "multiple inheritance");
            }
            (_, Some(Def::Class(base))) if self.classes[base].generics.is_empty() && self.is_open(base) => {
                self.classes[id].is_abstract |= self.classes[base].is_abstract;
                self.classes[id].base = Some(base);
            }
            (_, Some(Def::Class(base))) => {
                return refuse(span(written), format!("a subclass of `{}`", self.classes[base].name));
            }
            (_, Some(Def::Marker(name))) => return refuse(span(written), format!("a subclass of `{name}`")),
            (Expr::Subscript(_), _) => return refuse(span(written), "a subclass of a generic class"),
            _ => return error(span(written), "this is not a class that is defined by now"),
        }
        Ok(())
    }

    pub fn is_builtin(&self, class: ClassId, name: &str) -> bool {
        self.classes[class].module == ModuleId::BUILTINS && self.classes[class].name == name
    }

    /// Whether it is the program's own, or an exception.
    pub fn is_open(&self, class: ClassId) -> bool {
        !self.modules[self.classes[class].module].is_library || self.is_exception(class)
    }

    pub fn is_exception(&self, class: ClassId) -> bool {
        self.lineage(class).any(|base| self.is_builtin(base, "BaseException"))
    }

    pub fn declare_members(&mut self, id: ClassId, body: &'a [Stmt]) -> Result<()> {
        let module = self.classes[id].module;
        let is_library = self.modules[module].is_library;
        for statement in body {
            let attribute = match statement {
                Stmt::FunctionDef(function) => {
                    let (decl, name) = (self.declare_function(module, Some(id), function)?, function.name.as_str());
                    let key = format!("{name}{}", if self.decls[decl].role == Role::Setter { "=" } else { "" });
                    let overloads = self.classes[id].methods.entry(key).or_default();
                    overloads.push(decl);
                    if !is_library && overloads.len() > 1 {
                        return refuse(span(&function.name), format!("a second definition of `{name}`"));
                    } else if !is_library && REFUSED_METHODS.contains(&name) {
                        return refuse(span(&function.name), format!("the method `{name}`"));
                    }
                    continue;
                }
                Stmt::Pass(_) => continue,
                Stmt::Expr(it) if it.value.is_string_literal_expr() || it.value.is_ellipsis_literal_expr() => continue,
                Stmt::AnnAssign(it) if it.value.is_none() && it.target.is_name_expr() => continue,
                Stmt::AnnAssign(it) => name_of(&it.target),
                Stmt::Assign(it) if it.targets.len() == 1 => name_of(&it.targets[0]),
                _ => None,
            };
            let Some(name) = attribute else { return refuse(span(statement), "this statement in the body of a class") };
            if name.starts_with("__") && name.ends_with("__") && name != "__slots__" {
                return refuse(span(statement), format!("assigning to `{name}`"));
            }
            let variable = Variable { module: Some(module), is_shared: true, ..Variable::new(name) };
            self.classes[id].attributes.insert(name, self.variables.push(variable));
        }
        Ok(())
    }

    /// A field is what the class annotates, or what a method assigns to on its receiver.
    fn find_fields(&mut self, id: ClassId) -> Result<()> {
        let (class, mut annotations, mut found) = (&self.classes[id], BTreeMap::new(), Vec::new());
        for declaration in class.source.body.iter().filter_map(Stmt::as_ann_assign_stmt) {
            let name = name_of(&declaration.target).expect("other targets are refused");
            annotations.insert(name, &*declaration.annotation);
            found.extend(declaration.value.is_none().then_some((name, span(declaration))));
        }
        for decl in class.methods.values().flatten().map(|&decl| &self.decls[decl]).filter(|decl| decl.has_receiver()) {
            let receiver = receiver_of(decl.source).unwrap_or_default();
            let on_statement = |statement: &'a Stmt| {
                if let Stmt::AnnAssign(it) = statement
                    && let Some(name) = field_named(&it.target, receiver)
                {
                    annotations.entry(name).or_insert(&*it.annotation);
                }
            };
            let on_expression = |expr: &'a Expr| {
                let is_stored = expr.as_attribute_expr().is_some_and(|it| it.ctx.is_store());
                found.extend(field_named(expr, receiver).filter(|_| is_stored).map(|name| (name, span(expr))));
                true
            };
            Walk { on_statement, on_expression }.visit_body(&decl.source.body);
        }
        for (name, span) in found {
            let method = self.find_method(id, name).map(|decls| self.decls[decls[0]].role);
            match (self.find_field(id, name), method) {
                (Some(field), _)
                    if field.class != id && name.starts_with("__") && self.classes[id].module != ModuleId::BUILTINS =>
                {
                    return refuse(span, format!("the private name `{name}` in both a class and its base"));
                }
                (Some(_), _) | (_, Some(Role::Getter)) => {}
                (_, Some(_)) => return refuse(span, format!("a field with the name of the method `{name}`")),
                _ => {
                    let annotation = annotations.get(name).copied();
                    self.classes[id].fields.push(Field { name, class: id, annotation, span, is_checked: false });
                }
            }
        }
        let hides = |(name, _): &(&String, _)| {
            self.find_field(id, name).is_some()
                || name.starts_with("__") && !name.ends_with("__") && self.is_inherited(id, name)
        };
        match self.classes[id].methods.iter().find(hides) {
            Some((name, decls)) => refuse(
                span(&self.decls[decls[0]].source.name),
                format!("a method that hides the field or private name `{name}` of a base"),
            ),
            None => Ok(()),
        }
    }

    fn is_inherited(&self, class: ClassId, method: &str) -> bool {
        self.classes[class].base.is_some_and(|base| self.find_method(base, method).is_some())
    }

    /// Once all classes are declared.
    pub fn complete_classes(&mut self) {
        let mut order: Vec<ClassId> = self.classes.ids().collect();
        order.sort_by_cached_key(|&id| self.lineage(id).collect::<Vec<_>>().into_iter().rev().collect::<Vec<_>>());
        for (id, number) in order.into_iter().zip(1..) {
            self.classes[id].numbers.0 = number;
            let is_library = self.modules[self.classes[id].module].is_library;
            let mut sure = BTreeSet::new();
            self.find_sure_fields(Some(id), id, &mut sure);
            for base in self.lineage(id).collect::<Vec<_>>() {
                self.classes[base].numbers.1 = number;
                if !is_library && !self.modules[self.classes[base].module].is_library {
                    self.classes[base]
                        .fields
                        .iter_mut()
                        .for_each(|field| field.is_checked |= !sure.contains(field.name));
                }
            }
        }
    }

    /// Adds the fields that `__init__` always sets before any other code can see the instance.
    /// Returns whether it gets to its end that way.
    fn find_sure_fields(&self, start: Option<ClassId>, class: ClassId, sure: &mut BTreeSet<&'a str>) -> bool {
        let Some(decls) = start.and_then(|start| self.find_method(start, "__init__")) else { return true };
        let decl = &self.decls[decls[0]];
        if self.modules[decl.module].is_library {
            return true;
        }
        let receiver = receiver_of(decl.source).unwrap_or_default();
        for statement in &decl.source.body {
            let alone = std::slice::from_ref(statement);
            let (mut stored, mut escapes, mut supers) = (Vec::new(), has_statement(alone, Stmt::is_return_stmt), 0);
            let on_expression = |expr: &'a Expr| {
                let Some(name) = field_named(expr, receiver) else {
                    escapes |= name_of(expr) == Some(receiver);
                    supers += usize::from(name_of(expr) == Some("super"));
                    return true;
                };
                let is_stored = expr.as_attribute_expr().is_some_and(|it| it.ctx.is_store());
                escapes |= self.find_field(class, name).is_none() || !is_stored && !sure.contains(name);
                stored.extend(is_stored.then_some(name));
                false
            };
            Walk { on_statement: |_| {}, on_expression }.visit_stmt(statement);
            let calls_base = supers == 1 && statement.as_expr_stmt().is_some_and(|it| is_call_of_base_init(&it.value));
            let base = decl.class.and_then(|own| self.classes[own].base);
            if escapes || supers > 0 && !(calls_base && self.find_sure_fields(base, class, sure)) {
                return false;
            }
            match statement {
                Stmt::Assign(_) => sure.extend(stored),
                Stmt::AnnAssign(it) if it.value.is_some() => sure.extend(stored),
                Stmt::AugAssign(_) if !stored.iter().all(|name| sure.contains(name)) => return false,
                _ => {}
            }
        }
        true
    }

    /// Whether the `__init__` that an instance gets goes on to the library's.
    pub fn reaches_library_init(&self, class: ClassId) -> bool {
        self.find_method(class, "__init__").map(|decls| &self.decls[decls[0]]).is_some_and(|decl| {
            let base = decl.class.and_then(|own| self.classes[own].base);
            self.modules[decl.module].is_library
                || has_expression(&decl.source.body, is_call_of_base_init)
                    && base.is_some_and(|base| self.reaches_library_init(base))
        })
    }

    /// The class, then its bases.
    pub fn lineage(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        std::iter::successors(Some(class), |&class| self.classes[class].base)
    }

    pub fn derives(&self, class: ClassId, base: ClassId) -> bool {
        self.lineage(class).any(|class| class == base)
    }

    pub fn common_base(&self, a: ClassId, b: ClassId) -> Option<ClassId> {
        self.lineage(a).find(|&base| self.derives(b, base))
    }

    /// The subclasses that define one of these members, each before its bases.
    pub fn overriders(&self, class: ClassId, names: &[&str]) -> Vec<ClassId> {
        let (first, last) = self.classes[class].numbers;
        let overrides = |it: &Class| {
            (first + 1..=last).contains(&it.numbers.0)
                && names.iter().any(|&name| {
                    it.methods.contains_key(name)
                        || it.attributes.contains_key(name)
                        || it.fields.iter().any(|field| field.name == name)
                })
        };
        self.classes.ids().rev().filter(|&id| overrides(&self.classes[id])).collect()
    }

    pub fn find_method(&self, class: ClassId, name: &str) -> Option<&Vec<DeclId>> {
        self.lineage(class).find_map(|class| self.classes[class].methods.get(name))
    }

    pub fn find_attribute(&self, class: ClassId, name: &str) -> Option<VariableId> {
        self.lineage(class).find_map(|class| self.classes[class].attributes.get(name).copied())
    }

    pub fn find_field(&self, class: ClassId, name: &str) -> Option<Field<'a>> {
        self.lineage(class).find_map(|class| self.classes[class].fields.iter().find(|it| it.name == name).copied())
    }

    /// In the order of memory.
    pub fn all_fields(&self, class: ClassId) -> Vec<Field<'a>> {
        let inherited = self.classes[class].base.map(|base| self.all_fields(base)).unwrap_or_default();
        [inherited, self.classes[class].fields.clone()].concat()
    }

    pub fn field_type(&mut self, field: Field<'a>, arguments: &[Type]) -> Result<Type> {
        let (module, env) = (self.classes[field.class].module, self.class_env(field.class, arguments));
        match field.annotation.and_then(|written| self.unqualified(module, written)) {
            Some(written) => self.annotation(module, &env, written),
            None => {
                let arguments = arguments.iter().map(|ty| self.inference.resolved(ty)).collect();
                Ok(self.inference.at(Site::Field(field.span, arguments)))
            }
        }
    }

    pub fn class_env(&self, class: ClassId, arguments: &[Type]) -> crate::annotations::Env<'a> {
        self.classes[class].generics.iter().copied().zip(arguments.iter().cloned()).collect()
    }

    /// The class that has the methods of a type.
    pub fn class_of(&self, ty: &Type) -> Option<ClassId> {
        Some(self.builtin_class(match ty {
            &Type::Object(class, _) => return Some(class),
            Type::Bool => "bool",
            Type::Int => "int",
            Type::Float => "float",
            Type::Str => "str",
            Type::Tuple(_) => "_Tuple",
            Type::Iterator(_) => "_Iterator",
            _ => return None,
        }))
    }

    pub fn is_instance_of(&self, ty: &Type, builtin: &str) -> bool {
        matches!(*ty, Type::Object(class, _) if self.is_builtin(class, builtin))
    }

    /// As `repr` of its class shows it.
    pub fn qualified_name(&self, class: ClassId) -> String {
        match &self.classes[class] {
            Class { module: ModuleId::BUILTINS, name, .. } => name.trim_start_matches('_').into(),
            Class { module, name, .. } => format!("{}.{name}", self.modules[*module].name),
        }
    }
}
