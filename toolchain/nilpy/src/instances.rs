//! What is checked: the body of each module, and each function for each set of types that it is used with.

use pxx_base::{Arena, Map, Span, define_id};
use pxx_typed::{FunctionId, Result, Ty};

use crate::annotations::Env;
use crate::bindings::Bindings;
use crate::body::{Body, Shape};
use crate::modules::ModuleId;
use crate::signatures::{Decl, DeclId, Implementation, Role};
use crate::source::span;
use crate::types::{Site, Type};
use crate::{Checker, is_unknown};

define_id!(InstanceId);

/// How often a function is checked in a row while that teaches something. The next round goes on from there.
const MOST_PASSES: usize = 20;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Subject<'a> {
    Module(ModuleId),
    /// With the types of its templates.
    Function(DeclId, Env<'a>, Vec<Type>),
    /// The code around the unit.
    Outside,
}

struct Instance<'a> {
    subject: Subject<'a>,
    /// Absent until this round needs it.
    function: Option<FunctionId>,
    is_checked: bool,
    /// The place in the program that led to it.
    origin: Span,
}

#[derive(Default)]
pub struct Instances<'a> {
    all: Arena<InstanceId, Instance<'a>>,
    ids: Map<Subject<'a>, InstanceId>,
    waiting: std::collections::VecDeque<InstanceId>,
}

impl Instances<'_> {
    pub fn start_round(&mut self) {
        self.all.items_mut().iter_mut().for_each(|it| (it.function, it.is_checked) = (None, false));
    }
}

impl<'a> Checker<'a> {
    pub fn instance(&mut self, subject: Subject<'a>) -> (InstanceId, FunctionId) {
        let name = match subject {
            Subject::Function(decl, ..) => match self.decls[decl] {
                Decl { class: Some(class), source, .. } => format!("{}.{}", self.classes[class].name, source.name),
                Decl { source, .. } => source.name.to_string(),
            },
            Subject::Module(module) => self.modules[module].name.clone(),
            Subject::Outside => String::new(),
        };
        let (origin, Instances { all, ids, waiting }) = (self.origin(), &mut self.instances);
        let new = || all.push(Instance { subject: subject.clone(), function: None, is_checked: false, origin });
        let id = *ids.entry(subject.clone()).or_insert_with(new);
        if all[id].function.is_none() {
            (all[id].function, all[id].origin) = (Some(self.tree.function(name, Ty::VOID)), origin);
            waiting.push_back(id);
        }
        (id, all[id].function.expect("it has just got one"))
    }

    fn origin(&self) -> Span {
        if self.in_library() { self.body.origin } else { self.tree.span }
    }

    /// The program's functions are checked even if nothing calls them, unless they need types to be checked for.
    pub fn require_plain_functions(&mut self) -> Result<()> {
        for id in self.decls.ids() {
            let Decl { module, class, ref generics, source, .. } = self.decls[id];
            let is_generic =
                !generics.is_empty() || class.is_some_and(|class| !self.classes[class].generics.is_empty());
            if !self.modules[module].is_library && !is_generic && !self.nested.contains_key(&span(source)) {
                let signature = self.signature(id, &Env::new());
                if self.note(signature).is_some_and(|signature| signature.params.iter().all(|it| it.ty().is_some())) {
                    self.instance(Subject::Function(id, Env::new(), Vec::new()));
                }
            }
        }
        Ok(())
    }

    pub fn check_waiting(&mut self) {
        while let Some(id) = self.instances.waiting.pop_front() {
            self.check_instance(id);
        }
    }

    /// Checks code that is in no function of the source.
    pub fn outside(&mut self, module: ModuleId, work: impl FnOnce(&mut Self) -> Result<()>) {
        let (id, _) = self.instance(Subject::Outside);
        self.within(Body::new(id, module, Env::new(), Span::NONE), work);
    }

    fn within(&mut self, body: Body<'a>, work: impl FnOnce(&mut Self) -> Result<()>) {
        let (outer, place) = (std::mem::replace(&mut self.body, body), self.tree.span);
        let result = work(self);
        self.note(result);
        let is_in_library = self.in_library();
        let Body { error, origin, .. } = std::mem::replace(&mut self.body, outer);
        self.tree.span = place;
        self.errors.extend(error.map(|mut error| {
            if is_in_library && origin != Span::NONE {
                let inner = std::mem::replace(&mut error.span, origin);
                if !is_unknown(&error) {
                    error = error.secondary(inner, "the library needs it here");
                }
            }
            error
        }));
    }

    /// The result of a function that does not annotate it.
    pub fn inferred_result(&mut self, id: InstanceId, decl: DeclId) -> Type {
        self.check_instance(id);
        let result = self.inference.at(Site::Node(id, span(&self.decls[decl].source.name), 0));
        // The library's functions serve many callers, and none may widen what the others get.
        if self.modules[self.decls[decl].module].is_library { self.inference.resolved(&result) } else { result }
    }

    fn check_instance(&mut self, id: InstanceId) {
        let Instance { ref subject, function: Some(function), is_checked: false, origin } = self.instances.all[id]
        else {
            return;
        };
        let subject = subject.clone();
        self.instances.all[id].is_checked = true;
        let (module, env) = match &subject {
            &Subject::Module(module) => (module, Env::new()),
            Subject::Function(decl, env, _) => (self.decls[*decl].module, env.clone()),
            Subject::Outside => return,
        };
        let changes = self.inference.changes();
        self.within(Body::new(id, module, env, origin), |this| {
            for _ in 0..MOST_PASSES {
                let progress = this.inference.progress();
                this.body.error = None;
                match &subject {
                    Subject::Function(decl, _, templates) => this.define_function(function, *decl, templates)?,
                    _ => this.define_module(function, module),
                }
                if this.inference.progress() == progress {
                    break;
                }
            }
            Ok(())
        });
        self.inference.commit(changes);
    }

    fn define_module(&mut self, function: FunctionId, module: ModuleId) {
        let bodies = self.modules[module].bodies.clone();
        let place = bodies[0].first().map_or(Span::NONE, span);
        self.body.is_module = true;
        self.routine(function, Shape::plain(place, Vec::new(), Type::None), |this, _| {
            let has_started = this.global_flag(module);
            let (nothing, yes) = (this.tree.nothing(), this.tree.bool(true));
            let leave = this.tree.step(pxx_typed::ExprKind::Return(nothing));
            let mut steps = vec![this.tree.when(has_started, leave), this.tree.assign(has_started, yes)];
            steps.extend(bodies.into_iter().map(|body| this.block(body)));
            Ok(this.tree.steps(steps))
        });
    }

    /// `templates` has the type of each parameter that is one.
    pub fn define_function(&mut self, function: FunctionId, id: DeclId, templates: &[Type]) -> Result<()> {
        let Decl { source, class, role, inlining, implementation, is_generator, .. } = self.decls[id];
        let (place, mut templates) = (span(&source.name), templates.iter());
        let signature = self.signature(id, &self.body.env.clone())?;
        let params = signature
            .params
            .iter()
            .map(|it| (it.name, it.ty().or_else(|| templates.next()).expect("each has a type").clone()));
        let result = signature.result.unwrap_or_else(|| self.inference.at(Site::Node(self.body.instance, place, 0)));
        let shape = Shape {
            bindings: Bindings::of(&source.body),
            is_generator,
            ..Shape::plain(place, params.collect(), result)
        };
        if let Some(class) = class {
            let first = source.parameters.iter().next().map(|it| it.name().as_str()).filter(|_| role != Role::Function);
            self.body.method = first.map(|receiver| (class, receiver, role));
        }
        self.tree.functions[function].inlining = inlining;
        self.routine(function, shape, |this, _| {
            let is_empty = source
                .body
                .iter()
                .all(|it| it.is_pass_stmt() || it.as_expr_stmt().is_some_and(|it| it.value.is_literal_expr()));
            if implementation == Implementation::Abstract && is_empty && this.result_type() != Type::None {
                this.flow().is_dead = true;
                return this
                    .raise_builtin("_raise_type_error", &format!("the abstract method {} has no result", source.name));
            }
            let (effect, body) = (this.body.last_effect, this.block(&source.body));
            let is_counted = !this.in_library() && !is_generator && effect != this.body.last_effect;
            let steps = if is_counted { this.count_call()? } else { Vec::new() };
            Ok(this.tree.sequence(steps, body))
        });
        Ok(())
    }
}
