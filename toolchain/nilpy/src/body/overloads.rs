//! Matches arguments to parameters, and calls the instance that is for their types.

use pxx_base::Id;
use pxx_typed::{Expr, FunctionId, Result};

use super::{Argument, Value};
use crate::Checker;
use crate::annotations::Env;
use crate::instances::{InstanceId, Subject};
use crate::signatures::{Decl, DeclId, Implementation, Parameter, Passing, Signature, Wanted, is_literal};
use crate::source::span;
use crate::types::Type;

/// Keeps the holes of a callee's type parameters apart from others at the same node.
const HOLES_OF_A_CALLEE: usize = 64;

/// Where a parameter gets its value from, by the indices of the arguments.
enum Source {
    Argument(usize),
    Rest(Vec<usize>),
    Default(Value),
}

struct Plan<'a> {
    decl: DeclId,
    env: Env<'a>,
    signature: Signature<'a>,
    sources: Vec<Source>,
}

impl<'a> Checker<'a> {
    /// Calls the first that takes the arguments as they are, or else the last that does once types are widened.
    pub fn call_decls(&mut self, decls: &[DeclId], env: Env<'a>, arguments: Vec<Argument<'a>>) -> Result<Value> {
        let (mut errors, mut widening) = (Vec::new(), None);
        for &decl in decls {
            let sources = match self.sources(decl, &arguments) {
                Ok(sources) => sources,
                Err(error) if decls.len() == 1 => return Err(error),
                Err(_) => continue,
            };
            let plan = self.attempt(|this| {
                let start = this.inference.changes();
                let plan = this.plan(decl, env.clone(), sources, &arguments).map_err(|it| errors.push(it)).ok()?;
                let widens = this.inference.has_widened_since(start);
                widening = if widens { Some(decl) } else { widening };
                (!widens).then_some(plan)
            });
            if let Some(plan) = plan {
                return self.carry_out(plan, arguments, None);
            }
        }
        if let Some(decl) = widening {
            let sources = self.sources(decl, &arguments)?;
            let plan = self.plan(decl, env, sources, &arguments)?;
            return self.carry_out(plan, arguments, None);
        }
        if errors.len() == 1 || errors.first().is_some_and(|it| crate::is_unknown(it)) {
            return Err(errors.remove(0));
        }
        let skipped = usize::from(self.decls[decls[0]].has_receiver());
        let show =
            |it: &Argument| it.keyword.map(|name| format!("{name}=")).unwrap_or_default() + &self.show(&it.value.ty);
        let shown = Vec::from_iter(arguments.iter().skip(skipped).map(show));
        self.refuse(format!("`{}` with the arguments ({})", self.title(decls[0]), shown.join(", ")))
    }

    pub fn call_nested(
        &mut self,
        decl: DeclId,
        function: FunctionId,
        level: usize,
        arguments: Vec<Argument<'a>>,
    ) -> Result<Value> {
        let sources = self.sources(decl, &arguments)?;
        let plan = self.plan(decl, self.body.env.clone(), sources, &arguments)?;
        self.carry_out(plan, arguments, Some((function, level)))
    }

    fn title(&self, decl: DeclId) -> &'a str {
        match self.decls[decl] {
            Decl { class: Some(class), source, .. } if matches!(source.name.as_str(), "__init__" | "__new__") => {
                self.classes[class].name
            }
            Decl { source, .. } => source.name.as_str(),
        }
    }

    /// By names and positions alone.
    fn sources(&mut self, decl: DeclId, arguments: &[Argument<'a>]) -> Result<Vec<Source>> {
        let (Decl { source, module, role, .. }, title) = (self.decls[decl].clone(), self.title(decl));
        let (all, mut sources, mut is_used) = (&source.parameters, Vec::new(), vec![false; arguments.len()]);
        let mut positional = (0..arguments.len()).filter(|&index| arguments[index].keyword.is_none());
        for (position, param) in all.iter().enumerate().skip(usize::from(role == crate::signatures::Role::OfClass)) {
            let name = param.name().as_str();
            let by_name =
                arguments.iter().position(|it| it.keyword == Some(name)).filter(|_| position >= all.posonlyargs.len());
            let given = if position < all.posonlyargs.len() + all.args.len() { positional.next() } else { None };
            let source = match (given.or(by_name), param.default()) {
                _ if param.is_variadic() => Source::Rest(positional.by_ref().collect()),
                _ if given.is_some() && by_name.is_some() => {
                    return self.fail(format!("`{title}` gets `{name}` twice"));
                }
                (Some(index), _) => Source::Argument(index),
                (_, Some(default)) if is_literal(default) => Source::Default(self.expression(default)?),
                (_, Some(default)) => {
                    let id = self.default_variable(module, span(default));
                    Source::Default(self.read_variable(id)?)
                }
                _ if arguments.iter().any(|it| it.is_spread) => break,
                _ => return self.fail(format!("`{title}` needs the argument `{name}`")),
            };
            match &source {
                &Source::Argument(index) => is_used[index] = !arguments[index].is_spread,
                Source::Rest(rest) => {
                    rest.iter().for_each(|&index| is_used[index] = !arguments[index].is_spread || rest.len() == 1)
                }
                Source::Default(_) => {}
            }
            sources.push(source);
        }
        match is_used.iter().position(|is_used| !is_used).map(|index| &arguments[index]) {
            Some(Argument { is_spread: true, .. }) => {
                self.refuse("`*` before a list, unless it is all that a `*` parameter gets")
            }
            Some(Argument { keyword: Some(name), .. }) => self.fail(format!("`{title}` has no parameter `{name}`")),
            Some(_) => self.fail(format!("too many arguments for `{title}`")),
            None => Ok(sources),
        }
    }

    fn plan(
        &mut self,
        decl: DeclId,
        mut env: Env<'a>,
        sources: Vec<Source>,
        arguments: &[Argument<'a>],
    ) -> Result<Plan<'a>> {
        for (number, name) in self.decls[decl].generics.clone().into_iter().enumerate() {
            if env.iter().all(|it| it.0 != name) {
                env.push((name, self.items_here((decl.index() + 1) * HOLES_OF_A_CALLEE + number)));
            }
        }
        let signature = self.signature(decl, &env)?;
        for (param, source) in signature.params.iter().zip(&sources) {
            let found = match source {
                Source::Rest(rest)
                    if let &[only] = &rest[..]
                        && arguments[only].is_spread =>
                {
                    match param.ty() {
                        Some(_) => {
                            Type::Object(self.builtin_class("tuple"), vec![self.item_type(&arguments[only].value.ty)?])
                        }
                        None => arguments[only].value.ty.clone(),
                    }
                }
                Source::Rest(rest) => {
                    Type::Tuple(rest.iter().map(|&index| arguments[index].value.ty.clone()).collect())
                }
                &Source::Argument(index) => arguments[index].value.ty.clone(),
                Source::Default(value) => value.ty.clone(),
            };
            self.admit(param, &found).map_err(|mut error| {
                if !crate::is_unknown(&error) && !self.modules[self.decls[decl].module].is_library {
                    error.message += &format!(" for `{}` of `{}`", param.name, self.title(decl));
                }
                error
            })?;
        }
        Ok(Plan { decl, env, signature, sources })
    }

    fn admit(&mut self, param: &Parameter, found: &Type) -> Result<()> {
        let (wanted, found) = match &param.wanted {
            Wanted::Template => return Ok(()),
            Wanted::Converted(Type::Float) if found.is_numeric() => return Ok(()),
            Wanted::Converted(Type::Int) if *found == Type::Bool => return Ok(()),
            Wanted::Type(ty) | Wanted::Converted(ty) => (ty, found.clone()),
            // A set may refuse to show its order, but not here.
            Wanted::Iterable(item) if self.is_instance_of(found, "set") => (item, found.parts()[0].clone()),
            Wanted::Iterable(item) => (item, self.item_type(found)?),
        };
        let is_empty = |ty| matches!(self.inference.shallow(ty), Type::Hole(_));
        if is_empty(&found) && !is_empty(wanted) && !wanted.has_holes() {
            self.unify(wanted, &found);
        }
        if self.accepts(wanted, &found) { Ok(()) } else { self.mismatch(wanted, &self.inference.shallow(&found)) }
    }

    fn is_leaf(&self, plan: &Plan) -> bool {
        let decl = &self.decls[plan.decl];
        let is_simple =
            |param: &Parameter| param.ty().is_some_and(|ty| ty.is_numeric() || matches!(ty, Type::Str | Type::Address));
        let lends =
            decl.class.is_some_and(|class| ["int", "float", "str"].iter().any(|name| self.is_builtin(class, name)));
        decl.is_leaf
            || matches!(decl.implementation, Implementation::Intrinsic | Implementation::External(_))
            || self.modules[decl.module].is_library
                && plan.signature.params.iter().skip(usize::from(lends && decl.has_receiver())).all(is_simple)
    }

    fn carry_out(
        &mut self,
        plan: Plan<'a>,
        mut arguments: Vec<Argument<'a>>,
        nested: Option<(FunctionId, usize)>,
    ) -> Result<Value> {
        let (is_leaf, mut steps, mut passed, mut templates) = (self.is_leaf(&plan), Vec::new(), Vec::new(), Vec::new());
        for (param, source) in plan.signature.params.iter().zip(&plan.sources) {
            if let (Some(ty), &Source::Argument(index)) = (param.ty(), source) {
                arguments[index].value = self.unnarrowed_for(arguments[index].value.clone(), ty);
            }
        }
        let mut settle = |this: &mut Self, value| {
            let value = this.guarded(value);
            if is_leaf { this.peek(value, &mut steps) } else { this.keep(value, &mut steps) }
        };
        let arguments =
            Vec::from_iter(arguments.into_iter().map(|it| Argument { value: settle(self, it.value), ..it }));
        for (param, source) in plan.signature.params.iter().zip(plan.sources) {
            let value = match source {
                Source::Rest(rest)
                    if let &[only] = &rest[..]
                        && arguments[only].is_spread =>
                {
                    match param.ty() {
                        Some(ty) => self.construct(
                            self.builtin_class("tuple"),
                            Some(ty.parts().into()),
                            vec![arguments[only].value.clone().into()],
                        )?,
                        None => arguments[only].value.clone(),
                    }
                }
                Source::Rest(rest) => {
                    self.tuple(rest.into_iter().map(|index| arguments[index].value.clone()).collect())
                }
                Source::Argument(index) => arguments[index].value.clone(),
                Source::Default(value) => settle(self, value),
            };
            let value = match &param.wanted {
                Wanted::Converted(Type::Float) => self.floated(value)?,
                Wanted::Converted(_) if param.passing != Passing::Rest => self.promoted(value),
                Wanted::Type(ty) | Wanted::Converted(ty) => self.convert(value, ty)?,
                Wanted::Template | Wanted::Iterable(_) => {
                    templates.push(value.ty.clone());
                    value
                }
            };
            passed.push(value);
        }
        let Decl { source, implementation, may_decline, .. } = self.decls[plan.decl];
        let mut codes = Vec::new();
        let (function, result) = match (implementation, nested) {
            (Implementation::Intrinsic, _) => {
                let value = self.intrinsic(source.name.as_str(), passed)?;
                return Ok(self.after(steps, value));
            }
            (Implementation::External(link), _) => (Some(self.tree.library(link)), plan.signature.result),
            (_, Some((function, level))) => {
                codes.push(self.frame_at(level));
                let inferred = self.inference.at(crate::types::Site::Node(self.body.instance, span(&source.name), 0));
                (Some(function), plan.signature.result.or(Some(inferred)))
            }
            _ => match self.function_for(plan.decl, &plan.env, &templates)? {
                Some((instance, function)) => {
                    (Some(function), plan.signature.result.or_else(|| Some(self.inferred_result(instance, plan.decl))))
                }
                None => (None, plan.signature.result),
            },
        };
        let Some(result) = result else { return self.unknown("an argument of this call") };
        codes.extend(passed.iter().map(|value| self.lend(value)));
        if !is_leaf {
            self.note_effect();
        }
        let code = self.call_code(function, codes, &result);
        let mut value = self.typed(code, &result, &format!("what `{}` returns", source.name))?;
        if may_decline && !(self.in_library() && source.name.as_str() == "__eq__") {
            value =
                self.unwrap(value, "_raise_type_error", &format!("{} does not support this operand", source.name))?;
        }
        Ok(self.after(steps, value))
    }

    fn call_code(&mut self, function: Option<FunctionId>, arguments: Vec<Expr>, result: &Type) -> Expr {
        let layout = self.layout(result);
        let Some(function) = function else { return self.tree.add(pxx_typed::ExprKind::Unreachable, layout) };
        let call = self.tree.call(function, arguments, layout);
        if self.inference.shallow(result) == Type::Never { self.tree.never(call, layout) } else { call }
    }

    /// Absent, with an error noted, while a type is unknown.
    pub fn function_for(
        &mut self,
        decl: DeclId,
        env: &Env<'a>,
        templates: &[Type],
    ) -> Result<Option<(InstanceId, FunctionId)>> {
        if env.iter().map(|it| &it.1).chain(templates).any(|ty| self.inference.is_too_deep(ty)) {
            return self.fail("the types in this call are nested too deeply");
        }
        let env = Env::from_iter(env.iter().map(|(name, ty)| (*name, self.inference.resolved(ty))));
        let templates = Vec::from_iter(templates.iter().map(|ty| self.inference.resolved(ty)));
        if env.iter().map(|it| &it.1).chain(&templates).any(Type::has_holes) {
            let error = self.unknown("the items here");
            return Ok(self.note(error));
        }
        Ok(Some(self.instance(Subject::Function(decl, env, templates))))
    }
}
