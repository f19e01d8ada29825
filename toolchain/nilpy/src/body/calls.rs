//! What a call means, and the making of instances.

use pxx_typed::{Expr, FunctionId, Result};
use ruff_python_ast as ast;

use super::Value;
use super::variables::Name;
use crate::Checker;
use crate::annotations::Env;
use crate::classes::ClassId;
use crate::modules::{Def, ModuleId};
use crate::signatures::{DeclId, Implementation};
use crate::types::Type;

/// Without a key, their results do not depend on the order of what they are given.
const IGNORE_ORDER: [&str; 7] = ["sorted", "min", "max", "sum", "any", "all", "set"];

#[derive(Clone)]
pub struct Argument<'a> {
    pub keyword: Option<&'a str>,
    pub value: Value,
    /// Whether it is a `*` before something whose length only the run shows.
    pub is_spread: bool,
}

impl From<Value> for Argument<'_> {
    fn from(value: Value) -> Self {
        Argument { keyword: None, value, is_spread: false }
    }
}

pub enum Callee<'a> {
    Functions(Vec<DeclId>, Env<'a>),
    Nested(DeclId, FunctionId, usize),
    /// With the types in brackets, if there are any.
    Class(ClassId, Option<Vec<Type>>),
    Method(Value, &'a str),
    /// A method through `super()`.
    Inherited(ClassId, Value, &'a str),
    Foreign(&'a str, &'a str),
    Value(Value),
}

impl<'a> Checker<'a> {
    pub fn call(&mut self, call: &'a ast::ExprCall) -> Result<Value> {
        let (callee, mut steps, mut arguments) = (self.callee(&call.func)?, Vec::new(), Vec::<Argument>::new());
        let has_key = call.arguments.keywords.iter().any(|it| it.arg.as_deref() == Some("key"));
        let takes_one = call.arguments.args.len() == 1 || self.names_builtin(&call.func, "sum");
        let ignores_order =
            !has_key && takes_one && IGNORE_ORDER.iter().any(|name| self.names_builtin(&call.func, name));
        for argument in &call.arguments.args {
            if ignores_order && arguments.is_empty() && !argument.is_starred_expr() {
                arguments.push(self.unordered(argument)?.into());
                continue;
            }
            match self.spread(argument, &mut steps)? {
                Ok(values) => arguments.extend(values.into_iter().map(Argument::from)),
                Err(value) => arguments.push(Argument { keyword: None, value, is_spread: true }),
            }
        }
        for keyword in &call.arguments.keywords {
            arguments.push(Argument { keyword: keyword.arg.as_deref(), ..self.expression(&keyword.value)?.into() });
        }
        if ["print", "str", "repr"].iter().any(|name| self.names_builtin(&call.func, name)) {
            for argument in arguments.iter_mut().filter(|it| it.keyword.is_none()) {
                argument.value = self.unnarrowed(argument.value.clone());
            }
        }
        let value = self.apply(callee, arguments)?;
        Ok(self.after(steps, value))
    }

    fn callee(&mut self, expr: &'a ast::Expr) -> Result<Callee<'a>> {
        if let Some(class) = self.named_class(expr) {
            self.require_one_class(expr, class)?;
            return Ok(Callee::Class(class, None));
        }
        Ok(match (self.meaning(expr), expr) {
            (Some(Name::Defined(Def::Functions(decls))), _) => Callee::Functions(decls, Env::new()),
            (Some(Name::Nested(decl, function, level)), _) => Callee::Nested(decl, function, level),
            (Some(Name::Defined(Def::Member(unit, name))), _) => Callee::Foreign(unit, name),
            (Some(Name::Defined(Def::Marker(name))), _) => return self.refuse(format!("`{name}`")),
            (_, ast::Expr::Subscript(it)) if let Some(class) = self.named_class(&it.value) => {
                Callee::Class(class, Some(self.written_type(expr)?.parts().into()))
            }
            (None, ast::Expr::Attribute(it))
                if !matches!(self.meaning(&it.value), Some(Name::Defined(Def::Module(_)))) =>
            {
                return self.method_callee(expr, it);
            }
            _ => Callee::Value(self.expression(expr)?),
        })
    }

    fn method_callee(&mut self, expr: &'a ast::Expr, attribute: &'a ast::ExprAttribute) -> Result<Callee<'a>> {
        let name = attribute.attr.as_str();
        if let Some(class) = self.named_class(&attribute.value) {
            self.require_one_class(&attribute.value, class)?;
            return Ok(match self.find_method(class, name).cloned() {
                Some(decls) => {
                    let types = self.open_arguments(class);
                    Callee::Functions(decls, self.class_env(class, &types))
                }
                None => Callee::Value(self.expression(expr)?),
            });
        }
        if let Some((receiver, base)) = self.base_receiver(&attribute.value)? {
            return Ok(Callee::Inherited(base.unwrap_or(self.builtin_class("object")), receiver, name));
        }
        let receiver = self.owner_of(attribute)?;
        let inner =
            if let Type::Optional(inner) = &receiver.ty { self.inference.shallow(inner) } else { receiver.ty.clone() };
        if self.is_field(&inner, name) {
            let value = self.attribute(receiver, name)?;
            return Ok(Callee::Value(self.narrowed(value, expr, false)?));
        }
        Ok(Callee::Method(receiver, name))
    }

    pub fn apply(&mut self, callee: Callee<'a>, arguments: Vec<Argument<'a>>) -> Result<Value> {
        match callee {
            Callee::Functions(decls, env) => self.call_decls(&decls, env, arguments),
            Callee::Nested(decl, function, level) => self.call_nested(decl, function, level, arguments),
            Callee::Class(class, types) => self.construct(class, types, arguments),
            Callee::Method(receiver, name) => self.call_method(receiver, name, arguments),
            Callee::Inherited(base, receiver, name) => self.call_in(base, receiver, name, arguments),
            Callee::Foreign(unit, name) => self.call_foreign(unit, name, arguments),
            Callee::Value(value) => self.call_value(value, arguments),
        }
    }

    pub fn keep_all(&mut self, arguments: Vec<Argument<'a>>, steps: &mut Vec<Expr>) -> Vec<Argument<'a>> {
        arguments.into_iter().map(|it| Argument { value: self.keep(it.value, steps), ..it }).collect()
    }

    fn call_value(&mut self, callee: Value, arguments: Vec<Argument<'a>>) -> Result<Value> {
        let callee = self.unwrap(callee, "_raise_type_error", "'NoneType' object is not callable")?;
        let Type::Function(types) = callee.ty.clone() else {
            if !self.has_method(&callee.ty, "__call__") {
                return self.fail(format!("`{}` cannot be called", self.show(&callee.ty)));
            }
            return self.call_method(callee, "__call__", arguments);
        };
        if arguments.iter().any(|it| it.keyword.is_some() || it.is_spread) {
            return self.refuse("a keyword or `*` argument for a `Callable`");
        } else if arguments.len() + 1 != types.len() {
            return self.fail(format!(
                "`{}` cannot be called with {} arguments",
                self.show(&callee.ty),
                arguments.len()
            ));
        }
        let mut steps = Vec::new();
        let (callee, arguments) = (self.keep(callee, &mut steps), self.keep_all(arguments, &mut steps));
        let passed =
            arguments.into_iter().zip(&types).map(|(it, ty)| self.coerce(it.value, ty)).collect::<Result<Vec<_>>>()?;
        let value = self.call_closure(&callee, &passed, &types[types.len() - 1])?;
        Ok(self.after(steps, value))
    }

    pub fn call_builtin(&mut self, name: &str, arguments: Vec<Value>) -> Result<Value> {
        let Some(Def::Functions(decls)) = self.lookup(ModuleId::BUILTINS, name) else {
            unreachable!("the library has {name}")
        };
        self.call_decls(&decls, Env::new(), arguments.into_iter().map(Argument::from).collect())
    }

    fn open_arguments(&mut self, class: ClassId) -> Vec<Type> {
        (0..self.classes[class].generics.len()).map(|number| self.items_here(number)).collect()
    }

    pub fn construct(
        &mut self,
        class: ClassId,
        types: Option<Vec<Type>>,
        arguments: Vec<Argument<'a>>,
    ) -> Result<Value> {
        let (types, mut steps) = (types.unwrap_or_else(|| self.open_arguments(class)), Vec::new());
        if let Some(decls) = self.find_method(class, "__new__").cloned() {
            return self.call_decls(&decls, self.class_env(class, &types), arguments);
        }
        let names = self
            .lineage(class)
            .filter(|_| self.classes[class].is_abstract)
            .flat_map(|it| self.classes[it].methods.keys());
        let is_abstract = |name: &&String| {
            self.find_method(class, name).is_some_and(|it| self.decls[it[0]].implementation == Implementation::Abstract)
        };
        if let Some(name) = names.filter(is_abstract).find(|name| self.find_attribute(class, name).is_none()) {
            return self.fail(format!(
                "`{}` cannot be instantiated, as its method `{name}` is abstract",
                self.classes[class].name
            ));
        }
        let (arguments, object) = (self.keep_all(arguments, &mut steps), self.allocate(class, types)?);
        let object = self.peek(object, &mut steps);
        if self.is_exception(class) && !self.reaches_library_init(class) {
            let positional = arguments.iter().filter(|it| it.keyword.is_none()).cloned().collect();
            steps.push(self.call_in(self.builtin_class("BaseException"), object.clone(), "__init__", positional)?.code);
        }
        if !arguments.is_empty() || self.find_method(class, "__init__").is_some() {
            let call = self.call_in(class, object.clone(), "__init__", arguments)?;
            steps.push(self.discard(&call));
        }
        let object = self.release(object);
        Ok(self.after(steps, object))
    }
}
