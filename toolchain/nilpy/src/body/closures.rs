//! Functions as values: those defined in others, lambdas, and the ones that a name or a bound method stands for.

use pxx_typed::{ExprKind, Result, Ty};
use ruff_python_ast as ast;

use super::calls::Callee;
use super::flow::Flow;
use super::variables::Name;
use super::{Argument, Shape, Value};
use crate::Checker;
use crate::bindings::Bindings;
use crate::modules::Def;
use crate::signatures::{DeclId, Passing, is_literal};
use crate::source::span;
use crate::types::Type;

impl<'a> Checker<'a> {
    pub fn declare_nested(&mut self, source: &'a ast::StmtFunctionDef) -> Result<()> {
        if !self.nested.contains_key(&span(source)) {
            let decl = self.declare_function(self.body.module, None, source)?;
            self.nested.insert(span(source), decl);
        }
        let (decl, level) = (self.nested[&span(source)], self.body.routines.len() - 1);
        let function = self.tree.function(source.name.as_str(), Ty::VOID);
        self.current().names.push((source.name.as_str(), Name::Nested(decl, function, level)));
        Ok(())
    }

    pub fn define_nested(&mut self, source: &'a ast::StmtFunctionDef) -> Result<()> {
        let Some(Name::Nested(decl, function, _)) = self.find_name(source.name.as_str()) else { return Ok(()) };
        let env = self.body.env.clone();
        if !self.decls[decl].generics.iter().all(|name| env.iter().any(|it| it.0 == *name)) {
            return self.refuse("a generic function inside another");
        }
        for param in self.signature(decl, &env)?.params {
            if param.ty().is_none() {
                return self.refuse("a parameter of type `object`, `Iterable` or `Sequence` in an inner function");
            } else if let Some(default) = param.default.filter(|default| !is_literal(default)) {
                return pxx_typed::refuse(span(default), "a default that is no literal in an inner function");
            }
        }
        self.define_function(function, decl, &[])
    }

    /// What a closure that is made here may rely on. It may run later, unless it `is_prompt`.
    pub fn inherited_flow(&mut self, is_prompt: bool) -> Flow {
        let mut known = self.flow().known.clone();
        known.retain(|path, _| {
            let is_fixed = |id| self.variables[id].bindings == 1 && !self.variables[id].is_shared;
            is_prompt
                || path.len() == 1
                    && matches!(self.find_name(&path[0]), Some(Name::Defined(Def::Variable(id))) if is_fixed(id))
        });
        Flow { known, ..Flow::default() }
    }

    /// Holes for the parameters, then for the result.
    fn open_signature(&mut self, count: usize) -> Vec<Type> {
        (0..=count).map(|number| self.inference.at(self.site(usize::MAX / 2 + number))).collect()
    }

    pub fn lambda(&mut self, lambda: &'a ast::ExprLambda) -> Result<Value> {
        let params = Vec::from_iter(lambda.parameters.iter().flat_map(|all| all.iter()));
        if params.iter().any(|param| param.is_variadic() || param.default().is_some()) {
            return self.refuse("a lambda with a default or a `*` parameter");
        }
        let types = self.open_signature(params.len());
        let params = params.iter().zip(&types).map(|(param, ty)| (param.name().as_str(), ty.clone())).collect();
        let (bindings, flow) = (Bindings::of_expression(&lambda.body), self.inherited_flow(false));
        let shape = Shape { bindings, flow, ..Shape::plain(span(lambda), params, types[types.len() - 1].clone()) };
        let function = self.tree.function("lambda", Ty::VOID);
        let captures = self.routine(function, shape, |this, _| {
            this.expression(&lambda.body).and_then(|value| this.return_value(value))
        });
        let frame = captures.then(|| self.frame_at(self.body.routines.len() - 1));
        Ok(Value { code: self.closure(function, frame), ty: Type::Function(types) })
    }

    /// The parameters that a call must give, with their types if those are fixed.
    fn required(&mut self, decl: DeclId, skipped: usize) -> Result<Vec<Option<Type>>> {
        let own = &self.decls[decl];
        if self.modules[own.module].is_library
            || !own.generics.is_empty()
            || own.class.is_some_and(|it| !self.classes[it].generics.is_empty())
        {
            let params = &own.source.parameters;
            let count = params.posonlyargs.iter().chain(&params.args).filter(|it| it.default.is_none()).count();
            return Ok(vec![None; count.saturating_sub(skipped).max(params.vararg.iter().len())]);
        }
        let params = self.signature(decl, &self.body.env.clone())?.params.into_iter().skip(skipped);
        Ok(params.filter(|it| it.default.is_none() && it.passing != Passing::Rest).map(|it| it.ty().cloned()).collect())
    }

    /// A closure that passes on the arguments that have no default.
    pub fn function_value(&mut self, callee: Callee<'a>) -> Result<Value> {
        let (mut steps, mut object) = (Vec::new(), None);
        let (decl, skipped) = match &callee {
            Callee::Functions(decls, _) => (Some(decls[0]), 0),
            &Callee::Nested(decl, ..) => (Some(decl), 0),
            &Callee::Class(class, _) => match self.find_method(class, "__new__") {
                Some(decls) => (Some(decls[0]), 0),
                None => (self.find_method(class, "__init__").map(|decls| decls[0]), 1),
            },
            Callee::Method(receiver @ Value { ty: Type::Object(class, _), .. }, name) => {
                let decl = self.find_method(*class, name).expect("the caller has found it")[0];
                object = Some(self.keep(receiver.clone(), &mut steps).code);
                (Some(decl), usize::from(self.decls[decl].has_receiver()))
            }
            _ => return self.refuse("this method as a value; use a lambda"),
        };
        let params = decl.map_or(Ok(Vec::new()), |decl| self.required(decl, skipped))?;
        let mut types = self.open_signature(params.len());
        types.iter_mut().zip(params).for_each(|(ty, fixed)| *ty = fixed.unwrap_or(ty.clone()));
        let (result, params) = types.split_last().expect("there is a result");
        let shape = Shape::plain(self.tree.span, params.iter().map(|ty| ("", ty.clone())).collect(), result.clone());
        let function = self.tree.function("forward", Ty::VOID);
        let captures = self.routine(function, shape, |this, given| {
            let outer = this.current().outer;
            let callee = match callee {
                Callee::Method(receiver, name) => {
                    Callee::Method(Value { code: this.tree.local(outer), ..receiver }, name)
                }
                other => other,
            };
            let answer = this.apply(callee, given.iter().cloned().map(Argument::from).collect())?;
            this.return_value(answer)
        });
        let object = object.or_else(|| captures.then(|| self.frame_at(self.body.routines.len() - 1)));
        let closure = Value { code: self.closure(function, object), ty: Type::Function(types) };
        Ok(self.after(steps, closure))
    }

    /// The closure and the arguments have been kept.
    pub fn call_closure(&mut self, closure: &Value, arguments: &[Value], result: &Type) -> Result<Value> {
        let code = self.tree.part(closure.code, 0, Ty::WORD);
        let mut passed = vec![self.tree.part(closure.code, 1, self.layouts.object)];
        passed.extend(arguments.iter().map(|argument| self.lend(argument)));
        let layout = self.layout(result);
        self.note_effect();
        let code = self.tree.add(ExprKind::Call(code, passed), layout);
        self.typed(code, result, "this function's result")
    }
}
