//! Functions, each for one set of types.
//!
//! One walk both checks a function and builds its tree. It is repeated until it meets no type that is still unknown:
//! each place that needs inference, a *site*, keeps its type from one pass to the next.

mod calls;
mod closures;
mod exhaustive;
mod expressions;
mod flow;
mod format;
mod intrinsics;
mod macros;
mod operators;
mod paths;
mod patterns;
mod places;

use pxx_base::{Map, Set, Span};
use pxx_typed::{
    Expr, ExprKind, FunctionId, Global, GlobalData, Inlining, Label, Link, Result, Routine, Ty as Layout, error, refuse,
};

use crate::Checker;
use crate::items::*;
use crate::signatures::{Anonymous, Env, own_parameters, parameter_names};
use crate::traits::anonymous_bounds;
use crate::types::{Class, Head, Ty};
use closures::{Closure, Frame};

const DEEPEST_TYPE: usize = 64;

#[derive(Default)]
pub struct Instances<'a> {
    all: Vec<Instance<'a>>,
    by_types: Map<(ItemId, Vec<Ty>), usize>,
    statics: Map<ItemId, Global>,
    pub closures: Vec<Closure>,
    /// A type, a part of it that has its own `eq`, and that function.
    pub compared: Vec<(Ty, Ty, FunctionId)>,
    pub depth: u32,
}

#[derive(Clone)]
struct Instance<'a> {
    id: ItemId,
    item: Item<'a>,
    env: Env,
    function: FunctionId,
    /// The place in the user's code that led to it.
    origin: Span,
    is_started: bool,
    result: Option<Ty>,
}

/// A checked expression. The code of a `str` or a slice is that of a reference to it.
#[derive(Clone)]
pub struct Value {
    pub ty: Ty,
    pub code: Expr,
    /// The positions of the overloaded indexings and dereferences that lead to this place.
    pub indexed: Vec<u32>,
    /// The closure and the variable, if this is a captured variable or a part of one.
    pub capture: Option<(u32, usize)>,
}

impl Value {
    pub fn new(ty: Ty, code: Expr) -> Value {
        Value { ty, code, indexed: Vec::new(), capture: None }
    }
}

#[derive(Clone)]
pub struct Variable {
    name: String,
    value: Value,
}

struct Exit {
    name: Option<String>,
    label: Label,
    /// Absent for a block.
    next_round: Option<Label>,
    ty: Ty,
    is_used: bool,
}

#[derive(Default)]
pub struct Body {
    pub env: Env,
    origin: Span,
    /// By position, and by how many came before at that position.
    sites: Map<(u32, u32), Ty>,
    counts: Map<u32, u32>,
    closures: Map<u32, usize>,
    /// By a closure's position, the variables that it captures.
    captures: Map<u32, Vec<usize>>,
    /// The captures that a closure moves out of.
    moved: Set<(u32, usize)>,
    /// The indexings whose results are changed.
    mutated: Set<u32>,
    /// The traits that its generic parameters are known to have.
    bounds: Vec<(Ty, TraitId)>,
    variables: Vec<Variable>,
    /// The function, then each closure around the present code.
    frames: Vec<Frame>,
    /// Where this pass needed a type that it did not know.
    pub stuck: Option<Span>,
    pub is_tentative: bool,
}

fn depth(ty: &Ty) -> usize {
    1 + ty.args.iter().map(depth).max().unwrap_or(0)
}

impl<'a> Checker<'a> {
    pub fn check_crate(&mut self, root: ScopeId, is_program: bool) -> Result<()> {
        let is_own = |this: &Self, scope: ScopeId| !this.items.scopes[scope].is_library;
        self.items.scopes.ids().filter(|&scope| is_own(self, scope)).try_for_each(|scope| self.check_imports(scope))?;
        for id in self.items.traits.ids() {
            self.items.traits[id]
                .impls
                .clone()
                .into_iter()
                .try_for_each(|implementation| self.check_impl(id, implementation))?;
        }
        for id in self.items.adts.ids() {
            let Adt { scope, generics, span, .. } = self.items.adts[id];
            if is_own(self, scope) && parameter_names(generics).is_empty() {
                self.unit.tree.span = span;
                self.layout(&Head::Adt(id).ty())?;
            }
        }
        for id in self.items.all.ids() {
            if is_own(self, self.items.all[id].scope) {
                let result = self.check_if_plain(id);
                self.unit.report(result);
            }
        }
        if is_program {
            self.define_main(root)?;
        }
        let mut next = 0;
        while next < self.instances.all.len() {
            let result = self.check_instance(next);
            self.unit.report(result);
            next += 1;
        }
        self.set_comparisons()
    }

    fn check_impl(&mut self, id: TraitId, implementation: ImplId) -> Result<()> {
        let (Impl { scope, source, items }, own) = (&self.items.impls[implementation], &self.items.traits[id]);
        if self.items.scopes[*scope].is_library {
            return Ok(());
        }
        let (span, name) = (self.span(*scope, source.impl_token.span), &own.source.ident);
        let is_required = |item: ItemId| {
            matches!(
                self.items.all[item].kind,
                ItemKind::Function(_, None) | ItemKind::Const(_, None) | ItemKind::Type(_)
            )
        };
        if let Some(missing) = own
            .items
            .iter()
            .filter(|&(name, &item)| is_required(item) && !items.contains_key(name))
            .map(|it| it.0)
            .min()
        {
            return error(span, format!("this impl of `{name}` lacks `{missing}`"));
        } else if let Some(extra) = items.keys().filter(|name| !own.items.contains_key(*name)).min() {
            let message = format!("`{extra}` in an impl of `{name}`");
            return if self.items.scopes[own.scope].is_library {
                refuse(span, message)
            } else {
                error(span, format!("`{name}` has no member `{extra}`"))
            };
        }
        // Only the user's own `drop` can tell whether a panic drops values.
        self.unit.tree.unwinds |= id == self.standard_trait("ops::Drop");
        Ok(())
    }

    fn check_if_plain(&mut self, id: ItemId) -> Result<()> {
        let item = self.items.all[id];
        let (env, span) = match item.owner {
            Owner::None => (Env::new(item.scope), self.span(item.scope, item.name.span())),
            Owner::Impl(owner) => (self.open_impl(owner)?.0, self.span(item.scope, item.name.span())),
            Owner::Trait(_) => return Ok(()),
        };
        if !own_parameters(&item).is_empty() || matches!(item.kind, ItemKind::Type(_)) {
            return Ok(());
        }
        let (Some(function), ItemKind::Function(signature, body)) = (self.instance(id, &env, span)?, item.kind) else {
            return Ok(());
        };
        let is_exported = attribute(item.attributes, "no_mangle").or(attribute(item.attributes, "unsafe")).is_some();
        if is_exported || body.is_none() {
            let params = self
                .parameter_types(&env, signature)?
                .iter()
                .map(|ty| self.passed(ty, span))
                .collect::<Result<Vec<_>>>()?;
            let (result, name) = (self.result_type(&env, &signature.output)?, text(item.name));
            let routine = Routine {
                name: name.clone(),
                link: name.clone(),
                params: params.into_iter().flatten().collect(),
                result: self.passed(&result, span)?,
            };
            self.unit.tree.functions[function].link =
                if is_exported { Link::Public(name) } else { Link::External(name) };
            self.unit.exports.extend(is_exported.then_some((function, routine)));
        }
        Ok(())
    }

    fn define_main(&mut self, root: ScopeId) -> Result<()> {
        let start = self.items.scopes[root].base;
        let Some(&Def::Item(id)) = self.items.scopes[root].names.get(&("main".into(), false)) else {
            return error(Span { start, end: start }, "this program has no function `main`");
        };
        let span = self.span(root, self.items.all[id].name.span());
        let (value, _) = self.in_passes(Body { origin: span, ..Body::default() }, |this| {
            this.body.frames = vec![Frame::new(Head::Tuple.ty(), 0)];
            let main = this.item_value(id, Env::new(this.items.all[id].scope), span)?;
            this.call_standard("process::finish", vec![main], span)
        })?;
        let tree = &mut self.unit.tree;
        let inner = tree.helper("start", &[], Layout::VOID, |_, _| value.code);
        let address = tree.add(ExprKind::Function(inner), Layout::WORD);
        self.unit.main = Some(tree.helper("run", &[], Layout::VOID, |tree, _| {
            tree.call_library("pxx_values_run", vec![address], Layout::VOID)
        }));
        Ok(())
    }

    /// Absent while a type is unknown.
    pub fn instance(&mut self, id: ItemId, env: &Env, span: Span) -> Result<Option<FunctionId>> {
        Ok(self.find_instance(id, env, span)?.map(|index| self.instances.all[index].function))
    }

    fn find_instance(&mut self, id: ItemId, env: &Env, span: Span) -> Result<Option<usize>> {
        if env.bindings.iter().any(|(_, ty)| !self.inference.variables_in(ty).is_empty()) {
            self.body.is_tentative = true;
            return Ok(None);
        }
        let (item, bindings) = (
            self.items.all[id],
            Vec::from_iter(env.bindings.iter().map(|(name, ty)| (name.clone(), self.inference.resolved(ty)))),
        );
        let key = (id, Vec::from_iter(bindings.iter().map(|(_, ty)| ty.clone())));
        if let Some(&known) = self.instances.by_types.get(&key) {
            return Ok(Some(known));
        } else if key.1.iter().any(|ty| depth(ty) > DEEPEST_TYPE) {
            return error(span, format!("`{}` is used with ever larger types", item.name));
        }
        let (function, is_library) =
            (self.unit.tree.function(text(item.name), Layout::VOID), self.items.scopes[item.scope].is_library);
        if is_library && matches!(item.kind, ItemKind::Function(_, None)) {
            let routine = self.unit.tree.library(&text(item.name));
            self.unit.tree.functions[function].link = self.unit.tree.functions[routine].link.clone();
        }
        let here = if self.items.scopes[self.body.env.scope].is_library && self.body.origin != Span::NONE {
            self.body.origin
        } else {
            span
        };
        let (env, origin) = (
            Env { scope: item.scope, owner: item.owner, bindings },
            self.items.scopes[item.scope].origin.filter(|&it| it != Span::NONE),
        );
        self.instances.all.push(Instance {
            id,
            item,
            env,
            function,
            origin: origin.unwrap_or(here),
            is_started: false,
            result: None,
        });
        self.instances.by_types.insert(key, self.instances.all.len() - 1);
        Ok(Some(self.instances.all.len() - 1))
    }

    /// The same type in every pass.
    pub fn site(&mut self, span: Span, class: Class) -> Ty {
        let count = self.body.counts.entry(span.start).or_default();
        *count += 1;
        self.body.sites.entry((span.start, *count)).or_insert_with(|| self.inference.fresh(class)).clone()
    }

    /// Stands for an expression whose type a later pass may find.
    fn postponed(&mut self, span: Span) -> Value {
        self.body.stuck = Some(span);
        Value::new(self.inference.fresh(Class::Any), self.unit.tree.nothing())
    }

    fn unknowns(&self) -> Vec<Ty> {
        self.body.sites.values().flat_map(|ty| self.inference.variables_in(ty)).collect()
    }

    fn in_passes<T>(&mut self, body: Body, mut pass: impl FnMut(&mut Self) -> Result<T>) -> Result<(T, Body)> {
        let (outer, span) = (std::mem::replace(&mut self.body, body), self.unit.tree.span);
        let mut progress = None;
        let result = loop {
            (self.body.stuck, self.body.is_tentative, self.body.counts, self.body.variables) = Default::default();
            let result = pass(self);
            if result.is_err() || !self.body.is_tentative && self.body.stuck.is_none() {
                break result;
            }
            let state = |this: &Self| {
                (
                    Vec::from_iter(this.body.sites.values().map(|ty| this.show(ty))),
                    this.body.mutated.len() + this.body.moved.len(),
                )
            };
            let (unknowns, is_at_rest) = (self.unknowns(), progress.as_ref() == Some(&state(self)));
            let has_numbers = unknowns.iter().any(|ty| !self.inference.is_unknown(ty));
            if is_at_rest && unknowns.is_empty() {
                break error(self.body.stuck.unwrap_or(self.body.origin), "cannot infer the types here");
            }
            for ty in unknowns.iter().filter(|_| is_at_rest || self.body.stuck.is_none()) {
                _ = match self.inference.class(ty) {
                    Some(Class::Int) => self.inference.unify(ty, &Head::Int(Some(32), true).ty()),
                    Some(Class::Float) => self.inference.unify(ty, &Head::Float(64).ty()),
                    _ => is_at_rest && !has_numbers && self.inference.unify(ty, &Head::Tuple.ty()),
                };
            }
            progress = Some(state(self)).filter(|_| self.unknowns().len() == unknowns.len());
        };
        self.unit.tree.span = span;
        let body = std::mem::replace(&mut self.body, outer);
        Ok((result?, body))
    }

    fn check_instance(&mut self, index: usize) -> Result<()> {
        if std::mem::replace(&mut self.instances.all[index].is_started, true) {
            return Ok(());
        }
        let instance = self.instances.all[index].clone();
        let body = Body { env: instance.env.clone(), origin: instance.origin, ..Body::default() };
        match self.in_passes(body, |this| this.define(&instance)) {
            Ok((result, _)) => self.instances.all[index].result = Some(result),
            Err(mut cause) => {
                if self.items.scopes[instance.item.scope].is_library {
                    cause.secondary.push(pxx_base::Label {
                        span: std::mem::replace(&mut cause.span, instance.origin),
                        text: "in this code".into(),
                    });
                }
                return Err(cause);
            }
        }
        Ok(())
    }

    /// One pass. Returns the type of the result.
    fn define(&mut self, &Instance { id, item, ref env, function, .. }: &Instance<'a>) -> Result<Ty> {
        let (span, mut env, mut steps, mut params) =
            (self.span(item.scope, item.name.span()), env.clone(), Vec::new(), Vec::new());
        self.unit.tree.span = span;
        let (result, value) = match item.kind {
            ItemKind::Function(signature, Some(block)) => {
                let hidden = Anonymous::in_result(signature);
                env.bindings.extend(
                    hidden.iter().map(|it| (Anonymous::name(it), self.site(span, Class::Any))).collect::<Vec<_>>(),
                );
                let (result, bounds) = (self.result_type(&env, &signature.output)?, self.bounds_of(&env, id)?);
                self.body.bounds = bounds
                    .into_iter()
                    .map(|bound| Ok((bound.subject, self.trait_named(env.scope, bound.path)?)))
                    .collect::<Result<_>>()?;
                self.body.bounds.extend(if let Owner::Trait(owner) = env.owner {
                    env.get("Self").zip(Some(owner))
                } else {
                    None
                });
                (self.body.frames, self.body.env) = (vec![Frame::new(result.clone(), 0)], env.clone());
                for (input, ty) in signature.inputs.iter().zip(self.parameter_types(&env, signature)?) {
                    let pattern = if let syn::FnArg::Typed(it) = input { Some(&*it.pat) } else { None };
                    params.push(self.parameter(pattern, ty, &mut steps)?);
                }
                let hidden = anonymous_bounds(&env, hidden);
                let hint = self
                    .callable_bound(&env, &hidden, &result)?
                    .map_or(result.clone(), |signature| Head::Callable.of([signature]));
                let value = self.block(block, Some(&hint))?;
                let value = self.coerce(value, &result, self.span(item.scope, block.brace_token.span.close()))?;
                let answer = self.hold(&env, &hidden, span)?;
                self.require(answer, span)?;
                (result, value)
            }
            ItemKind::Const(ty, Some(value)) => self.initialiser(&env, ty, value)?,
            ItemKind::Static(it) => self.initialiser(&env, &it.ty, &it.expr)?,
            _ => return Ok(Head::Tuple.ty()),
        };
        let (layout, body) = (self.layout(&result)?, self.unit.tree.sequence(steps, value));
        let own = &mut self.unit.tree.functions[function];
        (own.span, own.params, own.result, own.body) = (span, params, layout, Some(body));
        own.inlining = match attribute(item.attributes, "inline").as_deref() {
            Some("never") => Inlining::Never,
            _ if attribute(item.attributes, "cold").is_some() => Inlining::Never,
            Some(_) => Inlining::Hinted,
            None => Inlining::Auto,
        };
        Ok(result)
    }

    fn initialiser(&mut self, env: &Env, ty: &'a syn::Type, value: &'a syn::Expr) -> Result<(Ty, Expr)> {
        let ty = self.ty(env, ty)?;
        self.body.frames = vec![Frame::new(ty.clone(), 0)];
        Ok((ty.clone(), self.check(value, &ty)?))
    }

    /// Checks an instance now, as its body says what it yields. Absent while a type is unknown.
    fn checked(&mut self, id: ItemId, env: &Env, span: Span) -> Result<Option<(Ty, FunctionId)>> {
        let Some(index) = self.find_instance(id, env, span)? else { return Ok(None) };
        self.nested(span, |this| this.check_instance(index))?;
        let Instance { ref result, function, item, .. } = self.instances.all[index];
        result.clone().map_or_else(
            || error(span, format!("`{}` depends on itself, or has an error", item.name)),
            |ty| Ok(Some((ty, function))),
        )
    }

    fn constant(&mut self, id: ItemId, env: &Env, span: Span) -> Result<Value> {
        let Some((ty, function)) = self.checked(id, env, span)? else { return Ok(self.postponed(span)) };
        let (layout, tree) = (self.layout(&ty)?, &mut self.unit.tree);
        let known = tree.functions[function].body.and_then(|body| tree.known(body));
        let ItemKind::Static(source) = self.items.all[id].kind else {
            return Ok(Value::new(ty, known.unwrap_or_else(|| tree.call(function, Vec::new(), layout))));
        };
        if known.is_none() {
            return refuse(
                self.whole(self.items.all[id].scope, &source.expr),
                "a `static` whose value needs a call or a loop",
            );
        }
        let is_writable = matches!(source.mutability, syn::StaticMutability::Mut(_));
        let data = GlobalData { name: text(&source.ident), link: Link::Private, ty: layout, value: known, is_writable };
        let global = *self.instances.statics.entry(id).or_insert_with(|| tree.globals.push(data));
        Ok(Value::new(ty, tree.add(ExprKind::Global(global), layout)))
    }

    pub fn number_of_item(&mut self, id: ItemId, span: Span) -> Result<Ty> {
        let value = self.constant(id, &Env::new(self.items.all[id].scope), span)?;
        self.unit
            .tree
            .as_int(value.code)
            .map_or_else(|| error(span, "this is not a constant number"), |value| Ok(Head::Number(value).ty()))
    }

    pub fn evaluate(&mut self, env: &Env, source: &'a syn::Expr, ty: &Ty) -> Result<i128> {
        let (value, _) =
            self.in_passes(Body { env: env.clone(), origin: self.body.origin, ..Body::default() }, |this| {
                this.body.frames = vec![Frame::new(Head::Tuple.ty(), 0)];
                this.expr(source, Some(ty))
            })?;
        self.unit.tree.as_int(value.code).map_or_else(
            || refuse(self.whole(env.scope, source), "a length or discriminant that needs a call or a loop"),
            Ok,
        )
    }

    fn at(&self, span: proc_macro2::Span) -> Span {
        self.span(self.body.env.scope, span)
    }

    fn around(&self, node: &impl syn::spanned::Spanned) -> Span {
        self.at(node.span())
    }

    fn written(&mut self, ty: &'a syn::Type) -> Result<Ty> {
        self.ty(&self.body.env.clone(), ty)
    }
}
