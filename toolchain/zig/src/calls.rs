//! Functions and calls. A function has an instance for each set of `comptime` arguments and `anytype` types, whose body
//! is checked once something calls it at run time.

use std::collections::{BTreeSet, VecDeque};
use std::mem::take;
use std::rc::Rc;

use pxx_base::{Arena, Map, Span, define_id};
use pxx_typed::{ExprKind, FunctionId, Inlining, Link, Passed, Routine, Ty};

use crate::constants::Const;
use crate::containers::Scope;
use crate::expressions::Hint;
use crate::frames::{Effect, reached};
use crate::syntax::{Class, Function, Kind, Linkage, Node, Parameter};
use crate::types::{Errors, Shape, Type};
use crate::values::{Data, Value};
use crate::{Checker, Flow, Stop};

define_id!(ClosureId);
define_id!(InstanceId);

/// The longest chain of generic instances that need one another.
const MOST_GENERATIONS: u32 = 300;

/// The type of each parameter, and its value if it is `comptime`.
type Signature = Vec<(Type, Option<Const>)>;

#[derive(Clone)]
struct Closure {
    syntax: Rc<Function>,
    scope: Scope,
    name: String,
    /// Absent in the library, where a function stands for the place that uses it.
    span: Option<Span>,
    /// Absent if it is generic.
    instance: Option<InstanceId>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unchecked,
    Started,
    Done,
}

pub struct Instance {
    pub name: String,
    pub result: Type,
    /// Those that make up its inferred error set.
    pub error_sets: BTreeSet<Type>,
    closure: ClosureId,
    signature: Signature,
    effects: Vec<Effect>,
    function: Option<FunctionId>,
    state: State,
    span: Span,
    generation: u32,
}

#[derive(Default)]
pub struct Functions {
    pub instances: Arena<InstanceId, Instance>,
    closures: Arena<ClosureId, Closure>,
    by_signature: Map<(ClosureId, Signature), InstanceId>,
    /// Of calls at compile time that can change nothing.
    results: Map<(InstanceId, Vec<Const>), Value>,
    queue: VecDeque<InstanceId>,
    generation: u32,
}

enum Argument<'n> {
    Written(&'n Node),
    Given(Value),
    /// What stands before the dot of a method call.
    Receiver(Value),
}

impl Checker<'_> {
    /// A declaration, or a function's type.
    pub fn function(&mut self, syntax: &Rc<Function>, span: Span) -> Flow<Value> {
        let (mut signature, mut scope, mut is_generic) = (Signature::new(), self.scope.clone(), syntax.is_generic());
        for param in &syntax.params {
            let Some(ty) = (!is_generic).then(|| self.parameter_type(&scope, param)).transpose()?.flatten() else {
                break;
            };
            is_generic = self.is_comptime_only(ty)?;
            self.bind_parameter(&mut scope, param, &(ty, None));
            signature.push((ty, None));
        }
        let params = signature.iter().map(|param| param.0).collect();
        let Some(name) = &syntax.name else {
            let shape = (!is_generic)
                .then(|| self.ty(&syntax.result))
                .transpose()?
                .map(|result| Shape::Function { params, result });
            return Ok(Value::of_type(shape.map_or(Type::GENERIC, |shape| self.types.intern(shape))));
        };
        let (name, span) = (format!("{}.{name}", self.frame.name), Some(span).filter(|_| !self.is_in_library()));
        let closure = self.functions.closures.push(Closure {
            syntax: syntax.clone(),
            scope: self.scope.clone(),
            name,
            span,
            instance: None,
        });
        if is_generic {
            return Ok(Value::new(Type::GENERIC, Const::Function(closure)));
        }
        let instance = self.instance(closure, signature, scope)?;
        self.functions.closures[closure].instance = Some(instance);
        let ty = self.types.intern(Shape::Function { params, result: self.functions.instances[instance].result });
        Ok(Value::new(ty, Const::Function(closure)))
    }

    fn parameter_type(&mut self, scope: &Scope, param: &Parameter) -> Flow<Option<Type>> {
        param
            .ty
            .as_ref()
            .map(|node| self.apart(scope.clone(), self.frame.name.clone(), |this| this.ty(node)))
            .transpose()
    }

    /// For the rest of the signature, where a run-time parameter has only a type.
    fn bind_parameter(&mut self, scope: &mut Scope, param: &Parameter, (ty, constant): &(Type, Option<Const>)) {
        let data = constant.clone().map_or_else(|| Data::Runtime(self.tree.nothing()), Data::Known);
        scope.bind(&param.name, Value { ty: *ty, data });
    }

    fn instance(&mut self, closure: ClosureId, signature: Signature, scope: Scope) -> Flow<InstanceId> {
        let key = (closure, signature);
        if let Some(&known) = self.functions.by_signature.get(&key) {
            return Ok(known);
        }
        let Closure { syntax, name, span, .. } = self.functions.closures[closure].clone();
        let mut result = self.apart(scope, name.clone(), |this| this.ty(&syntax.result))?;
        if syntax.infers_errors {
            let errors = self.types.intern(Shape::Errors(Errors::Inferred(self.functions.instances.next_id())));
            result = self.types.intern(Shape::Fallible { errors, payload: result });
        }
        let generation = self.functions.generation + u32::from(syntax.is_generic());
        if generation > MOST_GENERATIONS {
            return self.error(format!("`{name}` needs instances of itself without end"));
        }
        let (signature, span, error_sets) = (key.1.clone(), span.unwrap_or(self.tree.span), BTreeSet::new());
        let instance = Instance {
            name,
            result,
            error_sets,
            effects: Vec::from_iter(syntax.body.is_none().then_some(Effect::Store)),
            closure,
            signature,
            function: None,
            state: State::Unchecked,
            span,
            generation,
        };
        let id = self.functions.instances.push(instance);
        self.functions.by_signature.insert(key, id);
        Ok(id)
    }

    pub fn call_node(&mut self, callee: &Node, args: &[Node], hint: &Hint) -> Flow<Value> {
        let (callee, receiver) = match &callee.kind {
            Kind::Field(whole, name) => {
                let whole = self.operand(whole, &Hint::REFERENCE)?;
                let ty = self.types.pointee(whole.ty).unwrap_or(whole.ty);
                let is_method = match self.class(ty) {
                    Some(Class::Enum) => true,
                    Some(_) => self.declaration(ty, name).is_some() || self.find_field(ty, name)?.is_none(),
                    None => false,
                };
                match is_method {
                    true => {
                        (self.at(callee.span, |this| this.visible_member(ty, name))?, Some(Argument::Receiver(whole)))
                    }
                    false => (self.at(callee.span, |this| this.field(whole, name))?, None),
                }
            }
            Kind::Tag(_) => (self.operand(callee, hint)?, None),
            _ => (self.operand(callee, &Hint::NONE)?, None),
        };
        self.call(callee, receiver.into_iter().chain(args.iter().map(Argument::Written)).collect())
    }

    pub fn call_with(&mut self, callee: Value, args: Vec<Value>) -> Flow<Value> {
        self.call(callee, args.into_iter().map(Argument::Given).collect())
    }

    pub fn call_runtime(&mut self, name: &str, args: Vec<Value>) -> Flow<Value> {
        self.library_member("runtime.zig", name).and_then(|callee| self.call_with(callee, args))
    }

    fn argument(&mut self, argument: Argument, ty: Option<Type>) -> Flow<Value> {
        let value = match (argument, ty) {
            (Argument::Written(node), Some(ty)) => return self.typed(node, ty),
            (Argument::Written(node), None) => return self.value(node, &Hint::NONE),
            (Argument::Receiver(value), Some(ty)) => {
                let wants_pointer = self.types.pointee(self.types.core(ty)).is_some();
                match (wants_pointer, self.types.pointee(value.ty)) {
                    (true, None) => self.address_of(value)?,
                    (false, Some(_)) => self.follow(value)?,
                    _ => value,
                }
            }
            (Argument::Given(value) | Argument::Receiver(value), _) => value,
        };
        let ty = ty.unwrap_or(value.ty);
        self.coerce(value, ty)
    }

    fn arguments(&mut self, args: Vec<Argument>, params: &[Type]) -> Flow<Vec<Value>> {
        self.require_count(args.len(), params.len())?;
        args.into_iter().zip(params).map(|(argument, &ty)| self.argument(argument, Some(ty))).collect()
    }

    pub fn require_count(&self, found: usize, wanted: usize) -> Flow<()> {
        if found == wanted { Ok(()) } else { self.error(format!("expected {wanted} arguments, found {found}")) }
    }

    fn call(&mut self, callee: Value, args: Vec<Argument>) -> Flow<Value> {
        let callee = self.load(callee)?;
        let Some(&Const::Function(closure)) =
            callee.known().filter(|_| !matches!(self.types[callee.ty], Shape::Optional(_)))
        else {
            let Some(Shape::Function { params, result }) =
                self.types.pointee(callee.ty).map(|ty| self.types[ty].clone())
            else {
                return self.expected("a function", callee.ty);
            };
            let (address, args) = (self.expr(&callee)?, self.arguments(args, &params)?);
            self.frame.effects.push(Effect::Store);
            return self.emit_call(address, &args, result);
        };
        let (instance, args) = match self.functions.closures[closure].instance {
            Some(id) => {
                let params: Vec<_> = self.functions.instances[id].signature.iter().map(|param| param.0).collect();
                (id, self.arguments(args, &params)?)
            }
            None => self.instantiate(closure, args)?,
        };
        let Instance { result, ref signature, .. } = self.functions.instances[instance];
        let passed: Vec<_> =
            args.iter().zip(signature).filter(|(_, param)| param.1.is_none()).map(|it| it.0.clone()).collect();
        if self.frame.is_comptime || self.is_comptime_only(result)? {
            return self.run(instance, args);
        }
        let address =
            if self.frame.is_probing { ExprKind::Zero } else { ExprKind::Function(self.function_of(instance)?) };
        let address = self.tree.add(address, Ty::WORD);
        self.frame.effects.extend((result != Type::NORETURN).then_some(Effect::Call(instance)));
        self.emit_call(address, &passed, result)
    }

    fn instantiate(&mut self, closure: ClosureId, args: Vec<Argument>) -> Flow<(InstanceId, Vec<Value>)> {
        let Closure { syntax, mut scope, .. } = self.functions.closures[closure].clone();
        self.require_count(args.len(), syntax.params.len())?;
        let (mut signature, mut values) = (Signature::new(), Vec::new());
        for (param, argument) in syntax.params.iter().zip(args) {
            let ty = self.parameter_type(&scope, param)?;
            let value =
                self.in_mode(param.is_comptime || self.frame.is_comptime, |this| this.argument(argument, ty))?;
            let is_comptime = param.is_comptime || self.is_comptime_only(value.ty)?;
            let entry = (value.ty, is_comptime.then(|| self.require_known(&value)).transpose()?);
            self.bind_parameter(&mut scope, param, &entry);
            signature.push(entry);
            values.push(value);
        }
        Ok((self.instance(closure, signature, scope)?, values))
    }

    fn emit_call(&mut self, address: pxx_typed::Expr, args: &[Value], result: Type) -> Flow<Value> {
        let mut args = args.iter().rev().map(|arg| self.consume(arg)).collect::<Flow<Vec<_>>>()?;
        args.reverse();
        let layout = self.layout(result)?;
        let call = self.tree.add(ExprKind::Call(address, args), layout);
        if result == Type::NORETURN {
            return self.emit(call).and_then(|()| self.emit_last(ExprKind::Unreachable));
        }
        self.hold(result, call)
    }

    /// The end of the body returns nothing.
    fn body(&mut self, body: &Node) -> Flow<Value> {
        self.value(body, &Hint::NONE)?;
        let result = self.frame.instance.map_or(Type::VOID, |id| self.functions.instances[id].result);
        self.at(Span { start: body.span.end - 1, ..body.span }, |this| match this.types[result] {
            Shape::Fallible { payload: Type::VOID, .. } => this.return_value(Value::VOID),
            _ if result == Type::VOID => this.return_value(Value::VOID),
            _ => this.error(format!("this function must return `{}`, and can reach its end", this.show(result))),
        })
    }

    /// A call at compile time.
    fn run(&mut self, id: InstanceId, args: Vec<Value>) -> Flow<Value> {
        let key = (id, args.iter().map(|arg| self.require_known(arg)).collect::<Flow<Vec<_>>>()?);
        if let Some(known) = self.functions.results.get(&key) {
            return Ok(known.clone());
        }
        let Instance { closure, result, .. } = self.functions.instances[id];
        let Closure { syntax, mut scope, mut name, .. } = self.functions.closures[closure].clone();
        let Some(body) = &syntax.body else { return self.error("an `extern` function cannot run at compile time") };
        if result == Type::TYPE {
            let shown: Vec<_> =
                args.iter().zip(&key.1).map(|(arg, constant)| self.show_constant(arg.ty, constant)).collect();
            name = format!("{name}({})", shown.join(","));
        }
        syntax.params.iter().zip(args).for_each(|(param, arg)| scope.bind(&param.name, arg));
        self.count_branch()?;
        let value = self.apart(scope, name, |this| {
            this.joined(&Hint::of(result), |this, exit| {
                (this.frame.instance, this.frame.exit) = (Some(id), Some(exit));
                this.body(body)
            })
        })?;
        if !key.1.iter().chain(value.known()).any(|constant| self.memory.can_change(constant)) {
            self.functions.results.insert(key, value.clone());
        }
        Ok(value)
    }

    pub fn function_address(&mut self, closure: ClosureId) -> Flow<FunctionId> {
        match self.functions.closures[closure].instance {
            Some(instance) => self.function_of(instance),
            None => self.error("a generic function has no address"),
        }
    }

    fn function_of(&mut self, id: InstanceId) -> Flow<FunctionId> {
        let Instance { closure, result, function, span, .. } = self.functions.instances[id];
        if let Some(function) = function {
            return Ok(function);
        }
        let Closure { syntax, name, span: own, .. } = self.functions.closures[closure].clone();
        let link = syntax.name.as_deref().unwrap_or_default();
        if let Linkage::Extern(unit) = &syntax.linkage {
            self.at(span, |this| this.routine(id, link))?;
            if own.is_none() || unit.as_deref() == Some("c") {
                return Ok(self.tree.library(link));
            }
            unit.iter().try_for_each(|unit| self.host.use_unit(unit, span))?;
        }
        let layout = self.layout(result)?;
        let function = self.tree.function(name, layout);
        let data = &mut self.tree.functions[function];
        data.span = span;
        match &syntax.linkage {
            Linkage::Extern(_) => data.link = Link::External(link.into()),
            Linkage::Inline => data.inlining = Inlining::Hinted,
            Linkage::NoInline => data.inlining = Inlining::Never,
            Linkage::Own | Linkage::Export => {}
        }
        self.functions.instances[id].function = Some(function);
        self.functions.queue.push_back(id);
        Ok(function)
    }

    /// False if none was left.
    pub fn define_next(&mut self) -> Flow<bool> {
        let Some(id) = self.functions.queue.pop_front() else { return Ok(false) };
        self.limits.branches = 0;
        self.define(id).map(|_| true)
    }

    /// False while its body is being checked.
    pub fn define(&mut self, id: InstanceId) -> Flow<bool> {
        let Instance { closure, state, span, generation, result, .. } = self.functions.instances[id];
        let Closure { syntax, scope, name, .. } = self.functions.closures[closure].clone();
        let (Some(body), State::Unchecked, false) = (&syntax.body, state, self.is_comptime_only(result)?) else {
            return Ok(state != State::Started);
        };
        let outer = (self.tree.span, self.functions.generation);
        (self.functions.instances[id].state, self.tree.span, self.functions.generation) =
            (State::Started, span, generation);
        let function = self.function_of(id)?;
        let (steps, effects) = self.apart(scope, name, |this| {
            (this.frame.is_comptime, this.frame.instance) = (false, Some(id));
            this.enter(id, &syntax.params, function)?;
            reached(this.body(body)).map(|_| (take(&mut this.frame.steps), take(&mut this.frame.effects)))
        })?;
        self.functions.instances[id].effects = effects.into_iter().filter(|&it| it != Effect::LocalStore).collect();
        let body = self.tree.steps(steps);
        self.tree.functions[function].body = Some(self.tree.never(body, self.tree.functions[function].result));
        self.functions.instances[id].state = State::Done;
        (self.tree.span, self.functions.generation) = outer;
        Ok(true)
    }

    /// Whether the function's effects after so many, or those of what they call, may change a variable.
    pub fn has_stored_since(&mut self, mark: usize) -> Flow<bool> {
        let (mut pending, mut seen) = (self.frame.effects[mark..].to_vec(), BTreeSet::new());
        while let Some(effect) = pending.pop().filter(|_| !self.frame.is_probing) {
            match effect {
                Effect::Call(callee) if !seen.insert(callee) => {}
                Effect::Call(callee) if self.define(callee)? => {
                    pending.extend(&self.functions.instances[callee].effects)
                }
                _ => return Ok(true),
            }
        }
        Ok(false)
    }

    fn enter(&mut self, id: InstanceId, params: &[Parameter], function: FunctionId) -> Flow<()> {
        for (param, (ty, constant)) in params.iter().zip(self.functions.instances[id].signature.clone()) {
            let value = if let Some(constant) = constant {
                Value::new(ty, constant)
            } else {
                let layout = self.layout(ty)?;
                let local = self.tree.variable(Some(&param.name), layout, false);
                self.tree.functions[function].params.push(local);
                if ty == Type::VOID { Value::VOID } else { Value::runtime(ty, self.tree.local(local)) }
            };
            self.scope.bind(&param.name, value);
        }
        if let Shape::Fallible { .. } | Shape::Errors(_) = self.types[self.functions.instances[id].result] {
            self.frame.failure = Some(self.variable("failure", &Value::int(Type::ANYERROR, 0))?);
        }
        Ok(())
    }

    /// What runs `main` and reports its error.
    pub fn entry_point(&mut self, main: Value) -> Flow<FunctionId> {
        let start = self.library_member("runtime.zig", "start")?;
        let Some(&Const::Function(start)) = start.known() else { unreachable!("it is a function") };
        let (instance, _) = self.instantiate(start, vec![Argument::Given(main)])?;
        self.function_of(instance)
    }

    pub fn export(&mut self, function: &Value) -> Flow<()> {
        let Some(&Const::Function(closure)) = function.known() else { return Err(Stop::Left) };
        let Closure { instance: Some(instance), syntax, .. } = self.functions.closures[closure].clone() else {
            return self.error("a generic function cannot be exported");
        };
        let routine = self.routine(instance, syntax.name.as_deref().unwrap_or_default())?;
        if self.unit.exports.iter().any(|(_, other)| other.link == routine.link) {
            return self.error(format!("`{}` is exported twice", routine.link));
        }
        let function = self.function_of(instance)?;
        self.tree.functions[function].link = Link::Public(routine.link.clone());
        self.unit.exports.push((function, routine));
        Ok(())
    }

    /// As other languages see a function.
    fn routine(&mut self, id: InstanceId, name: &str) -> Flow<Routine> {
        let (result, signature) = (self.functions.instances[id].result, self.functions.instances[id].signature.clone());
        let params = signature.into_iter().map(|(ty, _)| self.passed(ty)).collect::<Flow<_>>()?;
        let result = (result != Type::VOID && result != Type::NORETURN).then(|| self.passed(result)).transpose()?;
        Ok(Routine { name: name.into(), link: name.into(), params, result })
    }

    fn passed(&mut self, ty: Type) -> Flow<Passed> {
        match self.types[ty].clone() {
            _ if ty == Type::BOOL => Ok(Passed::Bool),
            Shape::Int { bits: bits @ (8 | 16 | 32 | 64), is_signed, .. } => Ok(Passed::Int { bits, is_signed }),
            Shape::Float(bits) => Ok(Passed::Float { bits }),
            _ if self.class(ty) == Some(Class::Enum) => self.tag_type(ty).and_then(|tag| self.passed(tag)),
            Shape::Pointer(_) | Shape::Optional(_) if self.layout(ty)? == Ty::WORD => Ok(Passed::Pointer),
            _ => self.refuse(format!("passing `{}` between languages", self.show(ty))),
        }
    }
}
