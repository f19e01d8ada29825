//! Declared functions, and the types that they take and return.
//!
//! A parameter is a *template* if the function is checked anew for each type of argument: in the program one that is
//! annotated `object`, `Iterable` or `Sequence`, and in the library also one with no annotation.

use pxx_base::define_id;
use pxx_typed::{Inlining, Result, error, refuse};
use ruff_python_ast::visitor::Visitor;
use ruff_python_ast::{self as ast, Expr, Stmt};

use crate::Checker;
use crate::annotations::Env;
use crate::bindings::{Bindings, Walk, has_expression, name_of};
use crate::classes::ClassId;
use crate::modules::{Def, ModuleId};
use crate::source::span;
use crate::types::Type;

define_id!(DeclId);

/// Their operand is `object` if nothing else is said.
const COMPARISONS: [&str; 6] = ["__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__"];

/// The library's classes that only lend their methods to other types.
const VALUE_CLASSES: [&str; 7] = ["object", "bool", "int", "float", "str", "_Tuple", "_Iterator"];

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Function,
    Method,
    /// A `classmethod`, whose first parameter is another name for the class.
    OfClass,
    Getter,
    Setter,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Implementation<'a> {
    Body,
    Abstract,
    Intrinsic,
    /// By its link name.
    External(&'a str),
}

#[derive(Clone)]
pub struct Decl<'a> {
    pub source: &'a ast::StmtFunctionDef,
    pub module: ModuleId,
    pub class: Option<ClassId>,
    pub role: Role,
    pub implementation: Implementation<'a>,
    pub generics: Vec<&'a str>,
    pub inlining: Inlining,
    /// Whether it runs none of the program's code and releases nothing, so a caller need not hold on to anything.
    pub is_leaf: bool,
    pub is_generator: bool,
    /// Whether it may return `NotImplemented`, which is `None` to compiled code.
    pub may_decline: bool,
}

impl Decl<'_> {
    pub fn has_receiver(&self) -> bool {
        !matches!(self.role, Role::Function | Role::OfClass)
    }
}

#[derive(Clone)]
pub enum Wanted {
    Type(Type),
    /// As in CPython, the library's `float` converts any number, and its `int` a `bool`.
    Converted(Type),
    Template,
    /// A template that yields items of this type.
    Iterable(Type),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Passing {
    ByPosition,
    Either,
    Rest,
    ByKeyword,
}

pub struct Parameter<'a> {
    pub name: &'a str,
    pub wanted: Wanted,
    pub passing: Passing,
    pub default: Option<&'a Expr>,
}

impl Parameter<'_> {
    /// Absent for a template.
    pub fn ty(&self) -> Option<&Type> {
        if let Wanted::Type(ty) | Wanted::Converted(ty) = &self.wanted { Some(ty) } else { None }
    }
}

pub struct Signature<'a> {
    pub params: Vec<Parameter<'a>>,
    /// Absent if it is inferred.
    pub result: Option<Type>,
}

/// Whether it means the same wherever and whenever it is evaluated.
pub fn is_literal(expr: &Expr) -> bool {
    match expr {
        Expr::UnaryOp(it) => is_literal(&it.operand),
        Expr::Tuple(it) => it.elts.iter().all(is_literal),
        _ => expr.is_literal_expr(),
    }
}

impl<'a> Checker<'a> {
    pub fn declare_function(
        &mut self,
        module: ModuleId,
        class: Option<ClassId>,
        source: &'a ast::StmtFunctionDef,
    ) -> Result<DeclId> {
        let is_library = self.modules[module].is_library;
        let mut decl = Decl {
            source,
            module,
            class,
            role: if class.is_some() { Role::Method } else { Role::Function },
            implementation: Implementation::Body,
            generics: self.generics(module, class, source),
            inlining: Inlining::Auto,
            is_leaf: false,
            is_generator: Bindings::of(&source.body).yields,
            may_decline: has_expression(&source.body, |expr| name_of(expr) == Some("NotImplemented")),
        };
        for decorator in source.decorator_list.iter().map(|it| &it.expression) {
            match (decorator, name_of(decorator).unwrap_or_default()) {
                (_, "staticmethod") if class.is_some() => decl.role = Role::Function,
                (_, "classmethod") if class.is_some() => decl.role = Role::OfClass,
                (_, "property") if class.is_some() => decl.role = Role::Getter,
                (Expr::Attribute(it), _) if class.is_some() && it.attr.as_str() == "setter" => decl.role = Role::Setter,
                _ if self.is_marker(module, decorator, "abstractmethod") => {
                    decl.implementation = Implementation::Abstract
                }
                _ if self.is_marker(module, decorator, "override") || self.is_marker(module, decorator, "final") => {}
                (_, "inline") if is_library => decl.inlining = Inlining::Hinted,
                (_, "leaf") if is_library => decl.is_leaf = true,
                (_, "intrinsic") if is_library => decl.implementation = Implementation::Intrinsic,
                (Expr::Call(call), _) if is_library && let [Expr::StringLiteral(link)] = &*call.arguments.args => {
                    decl.implementation = Implementation::External(link.value.to_str());
                }
                _ => return refuse(span(decorator), "this decorator"),
            }
        }
        let skipped = usize::from(decl.role != Role::Function);
        if source.parameters.len() < skipped {
            return error(span(&source.name), "a method needs a first parameter, such as `self`");
        }
        let may_be_open = is_library || class.is_some() && COMPARISONS.contains(&source.name.as_str());
        match source.parameters.iter().skip(skipped).find(|param| param.annotation().is_none() && !may_be_open) {
            Some(param) => {
                error(span(param.name()), format!("the parameter `{}` needs a type annotation", param.name()))
            }
            None => Ok(self.decls.push(decl)),
        }
    }

    /// Its own type parameters: those in brackets, and the type variables that its signature names.
    fn generics(&self, module: ModuleId, class: Option<ClassId>, source: &'a ast::StmtFunctionDef) -> Vec<&'a str> {
        let mut names: Vec<_> =
            source.type_params.iter().flat_map(|all| all.iter()).map(|it| it.name().as_str()).collect();
        let on_expression = |expr: &'a Expr| {
            if let Some(name) = name_of(expr)
                && matches!(self.lookup(module, name), Some(Def::TypeVariable))
                && !names.contains(&name)
                && !class.is_some_and(|class| self.classes[class].generics.contains(&name))
            {
                names.push(name);
            }
            true
        };
        let mut walk = Walk { on_statement: |_: &Stmt| {}, on_expression };
        source.parameters.iter().filter_map(|param| param.annotation()).for_each(|written| walk.visit_expr(written));
        names
    }

    pub fn signature(&mut self, id: DeclId, env: &Env<'a>) -> Result<Signature<'a>> {
        let Decl { source, module, class, role, is_generator, may_decline, .. } = self.decls[id];
        let (all, mut params, mut env) = (&source.parameters, Vec::new(), env.clone());
        let own = class.map(|class| {
            let generics = &self.classes[class].generics;
            Type::Object(class, env.iter().filter(|(name, _)| generics.contains(name)).map(|it| it.1.clone()).collect())
        });
        env.extend(own.clone().map(|own| ("Self", own)));
        for (index, param) in all.iter().enumerate().skip(usize::from(role == Role::OfClass)) {
            let passing = match index {
                _ if param.is_variadic() => Passing::Rest,
                _ if index < all.posonlyargs.len() => Passing::ByPosition,
                _ if index < all.posonlyargs.len() + all.args.len() => Passing::Either,
                _ => Passing::ByKeyword,
            };
            let wanted = match (param.annotation(), &own) {
                (_, Some(own)) if index == 0 && role != Role::Function => {
                    let lends = VALUE_CLASSES.iter().any(|name| self.is_instance_of(own, name));
                    if lends { Wanted::Template } else { Wanted::Type(own.clone()) }
                }
                (Some(written), _) => self.wanted(module, &env, written)?,
                (None, _) => Wanted::Template,
            };
            let wanted = match wanted {
                Wanted::Type(item) | Wanted::Converted(item) if passing == Passing::Rest => {
                    Wanted::Type(Type::Object(self.builtin_class("tuple"), vec![item]))
                }
                other => other,
            };
            params.push(Parameter { name: param.name().as_str(), wanted, passing, default: param.default() });
        }
        let result = match source.returns.as_deref() {
            Some(written) if is_generator => Some(match self.wanted(module, &env, written)? {
                Wanted::Iterable(item) => Type::Iterator(item.into()),
                Wanted::Type(ty @ Type::Iterator(_)) => ty,
                _ => return error(span(written), "a function with `yield` returns an `Iterator`"),
            }),
            // What `__iter__` returns may be any kind of iterator.
            Some(_) if source.name.as_str() == "__iter__" && !self.modules[module].is_library => None,
            Some(written) => Some(self.annotation(module, &env, written)?),
            None if source.name.as_str() == "__init__" => Some(Type::None),
            None => None,
        };
        Ok(Signature { params, result: result.map(|ty| if may_decline { Type::Optional(ty.into()) } else { ty }) })
    }

    fn wanted(&mut self, module: ModuleId, env: &Env<'a>, written: &'a Expr) -> Result<Wanted> {
        Ok(match written {
            Expr::Subscript(it)
                if matches!(self.resolve(module, &it.value), Some(Def::Marker("Iterable" | "Sequence"))) =>
            {
                Wanted::Iterable(self.annotation(module, env, &it.slice)?)
            }
            _ if let Some(Def::Class(class)) = self.resolve(module, written)
                && self.is_builtin(class, "object") =>
            {
                Wanted::Template
            }
            _ if self.modules[module].is_library && matches!(name_of(written), Some("int" | "float")) => {
                Wanted::Converted(self.annotation(module, env, written)?)
            }
            _ => Wanted::Type(self.annotation(module, env, written)?),
        })
    }
}
