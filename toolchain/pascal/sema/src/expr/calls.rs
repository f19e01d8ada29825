//! Calls: passing arguments, and finding the receiver.

use pxx_base::Span;
use pxx_syntax::{Switch, Warning, ast};

use super::{Given, Group, Item, Operand, Role, Subject};
use crate::checker::Checker;
use crate::model::*;
use crate::shape::Shape;
use crate::tree::*;

impl Checker<'_> {
    pub(super) fn call(&mut self, callee: ast::ExprId, arguments: &[ast::ExprId], role: Role, span: Span) -> ExprId {
        let callee = match self.operand_as(callee, Role::Routine) {
            Operand::Type(ty) => return self.cast_call(ty, arguments, role, span),
            Operand::ArrayConstructor(ty) => {
                let items = self.arguments(arguments).into_iter().map(|value| Item { value, last: None });
                return self.array_from(items.collect(), ty, span);
            }
            Operand::Builtin(builtin) => return self.call_builtin(builtin, arguments, span),
            other => other,
        };
        let args = self.arguments(arguments);
        match callee {
            Operand::Routines(group) => self.call_group(&group, args, span),
            Operand::Property(member) if let Some(call) = self.call_variant_member(&member, &args, span) => call,
            other => {
                let value = self.operand_value(other, span);
                self.call_value(value, args, span)
            }
        }
    }

    pub fn arguments(&mut self, sources: &[ast::ExprId]) -> Vec<Given> {
        sources.iter().map(|&source| self.given(source)).collect()
    }

    pub fn call_value(&mut self, callee: ExprId, mut args: Vec<Given>, span: Span) -> ExprId {
        let Some(signature) = self.signature(self.ty(callee)).cloned() else {
            return self.expected("a routine to call", callee);
        };
        // With no overload to choose, Free Pascal lets any integer of the right size be a `var` argument, and a descendant.
        for (given, param) in args.iter_mut().zip(&signature.params) {
            if let (Given::Value(value), ParamMode::Var | ParamMode::Out) = (given, param.mode)
                && match [self.shape_of(*value), self.shape(param.ty)] {
                    [Shape::Integer, Shape::Integer] => self.size(self.ty(*value)) == self.size(param.ty),
                    [Shape::Class, Shape::Class] => self.descent(self.ty(*value), param.ty).is_some(),
                    _ => false,
                }
            {
                *value = self.reinterpret(*value, param.ty);
            }
        }
        let Some(args) = self.pass_all(&signature, args, "this routine", span) else { return self.failed(span) };
        let invoke = self.model.structure(self.ty(callee)).and_then(|reference| reference.invoke);
        let (callee, receiver) =
            invoke.map_or((Callee::Value(callee), None), |invoke| (Callee::Virtual(invoke), Some(callee)));
        let call = Call { callee, receiver, args, lifecycle: Lifecycle::None };
        self.node(ExprKind::Call(Box::new(call)), signature.result.unwrap_or(TypeId::VOID), span)
    }

    pub fn call_group(&mut self, group: &Group, args: Vec<Given>, span: Span) -> ExprId {
        if let Some(special) = self.library_special_case(group, &args, span) {
            return special;
        }
        match self.resolve_call(group, args, span) {
            Some((routine, args)) => self.invoke(routine, group.subject, args, span),
            None => self.failed(span),
        }
    }

    /// Chooses among the overloads, and converts the arguments for the one chosen.
    pub fn resolve_call(&mut self, group: &Group, args: Vec<Given>, span: Span) -> Option<(SymbolId, Vec<ExprId>)> {
        let routine = self.choose_overload(group, &args, span)?;
        self.generics.note_use(routine);
        self.note_use(routine, group.span);
        let signature = self.model.routine(routine).signature.clone();
        let name =
            if signature.params.len() == args.len() { String::new() } else { format!("`{}`", self.name_of(routine)) };
        Some((routine, self.pass_all(&signature, args, &name, span)?))
    }

    /// Calls a routine of unit System that the language relies on.
    pub fn call_system(&mut self, name: &str, args: &[ExprId], span: Span) -> ExprId {
        let Some(last) = self.system_symbol(name, span) else { return self.failed(span) };
        let mut candidates: smallvec::SmallVec<_> = self.overloads(last).collect();
        candidates.reverse();
        let group = Group { candidates, subject: Subject::None, span };
        match self.resolve_call(&group, args.iter().map(|&arg| Given::Value(arg)).collect(), span) {
            Some((routine, args)) => self.direct_call(routine, args, span),
            None => self.failed(span),
        }
    }

    pub fn run_system(&mut self, name: &str, args: &[ExprId], span: Span) -> StmtId {
        let call = self.call_system(name, args, span);
        self.evaluate(call)
    }

    pub fn direct_call(&mut self, routine: SymbolId, args: Vec<ExprId>, span: Span) -> ExprId {
        self.make_call(Call { callee: Callee::Direct(routine), receiver: None, args, lifecycle: Lifecycle::None }, span)
    }

    /// A call that yields what the routine's signature says.
    pub fn make_call(&mut self, call: Call, span: Span) -> ExprId {
        let (Callee::Direct(routine) | Callee::Virtual(routine)) = call.callee else { panic!("not a routine") };
        let ty = self.model.routine(routine).signature.result.unwrap_or(TypeId::VOID);
        self.node(ExprKind::Call(Box::new(call)), ty, span)
    }

    /// Follows `call` with a check of the last input or output, under `{$I+}`.
    pub fn io_checked(&mut self, call: ExprId) -> ExprId {
        if !self.has(Switch::IoChecks) || self.is_error(call) {
            return call;
        }
        let (mut steps, span) = (Vec::new(), self.span(call));
        let result = (self.ty(call) != TypeId::VOID).then(|| self.save(call, &mut steps));
        steps.extend(result.is_none().then(|| self.evaluate(call)));
        steps.push(self.run_system("PxxCheckIo", &[], span));
        match result {
            Some(result) => self.after(steps, result),
            None => self.effect(steps, span),
        }
    }

    pub fn callee_for(&mut self, routine: SymbolId, subject: Subject) -> Callee {
        let Routine { slot, flags, .. } = *self.model.routine(routine);
        let is_fixed = match subject {
            // What a helper inherits from the type that it extends is called as any code would call it.
            Subject::Inherited(_) => !self
                .frames
                .iter()
                .filter_map(|frame| self.model[frame.routine].owner)
                .any(|owner| self.shape(owner) == Shape::Helper),
            Subject::Type(ty) => self.shape(ty) == Shape::Object,
            _ => flags.is_final,
        };
        if slot.is_some() && (!is_fixed || flags.is_abstract) {
            Callee::Virtual(routine)
        } else {
            Callee::Direct(routine)
        }
    }

    /// What a method gets as Self. Reports an error if the subject cannot give it.
    pub(super) fn receiver_for(&mut self, routine: SymbolId, subject: Subject, span: Span) -> Option<ExprId> {
        if self.is_class_method(routine) {
            return self.class_of_subject(subject, span);
        }
        let instance = self.instance(subject, span);
        if instance.is_none() {
            self.error(span, format!("`{}` needs an instance, and there is none here", self.name_of(routine)));
        }
        instance
    }

    fn class_of_subject(&mut self, subject: Subject, span: Span) -> Option<ExprId> {
        match subject {
            Subject::Type(ty) if let Shape::ClassRef(class) = self.shape(ty) => Some(self.class_reference(class, span)),
            Subject::Type(ty) => Some(self.class_reference(self.structure(ty).extends.unwrap_or(ty), span)),
            Subject::Value(value) | Subject::Implicit(value) | Subject::Inherited(value) => {
                Some(match self.shape_of(value) {
                    Shape::Class => {
                        let reference = self.derived(crate::shape::Derived::ClassRef, self.ty(value));
                        self.deref(value, reference)
                    }
                    _ => value,
                })
            }
            Subject::None => None,
        }
    }

    fn invoke(&mut self, routine: SymbolId, subject: Subject, args: Vec<ExprId>, span: Span) -> ExprId {
        let Routine { kind, receiver, flags, .. } = *self.model.routine(routine);
        if self.model.routine(routine).parent.is_some_and(|parent| self.is_across_closure(parent)) {
            return self.fail(span, "an anonymous routine cannot call a nested routine of the routine around it");
        }
        if flags.is_abstract && matches!(subject, Subject::Inherited(_)) {
            return self
                .fail(span, format!("`{}` is abstract, so there is nothing inherited to call", self.name_of(routine)));
        }
        let mut call =
            Call { callee: self.callee_for(routine, subject), receiver: None, args, lifecycle: Lifecycle::None };
        if let (RoutineKind::Constructor, Receiver::Value(ty) | Receiver::Address(ty)) = (kind, receiver) {
            return self.construct(call, routine, ty, subject, span);
        }
        if receiver != Receiver::None {
            call.receiver = self.receiver_for(routine, subject, span);
            if call.receiver.is_none() {
                return self.failed(span);
            }
        }
        if matches!(call.callee, Callee::Virtual(_))
            && (self.has(Switch::RangeChecks) || self.has(Switch::ObjectChecks))
        {
            call.receiver = call.receiver.map(|receiver| self.checked_instance(receiver));
        }
        if kind == RoutineKind::Destructor
            && matches!(receiver, Receiver::Value(_))
            && !matches!(subject, Subject::Inherited(_))
        {
            call.lifecycle = Lifecycle::Destroy;
        }
        let call = self.make_call(call, span);
        if flags.io_check { self.io_checked(call) } else { call }
    }

    /// Run-time error 210 unless an instance or object has been constructed.
    fn checked_instance(&mut self, receiver: ExprId) -> ExprId {
        let (ty, span, mut steps) = (self.ty(receiver), self.span(receiver), Vec::new());
        let (receiver, address, offset) =
            match (self.shape(ty), self.model.structure(ty).and_then(|structure| structure.vmt_offset)) {
                (Shape::Class, _) => {
                    let instance = self.save(receiver, &mut steps);
                    (instance, instance, 0)
                }
                (Shape::Object, Some(offset)) => {
                    let object = self.pin(receiver, &mut steps);
                    (object, self.address_of(object), offset)
                }
                _ => return receiver,
            };
        let args = [self.reinterpret(address, TypeId::POINTER), self.native(offset, span)];
        steps.push(self.run_system("PxxCheckObject", &args, span));
        self.after(steps, receiver)
    }

    fn construct(&mut self, mut call: Call, routine: SymbolId, owner: TypeId, subject: Subject, span: Span) -> ExprId {
        let instance = self.instance(subject, span);
        let ty = match (self.shape(owner), instance) {
            (Shape::Class, Some(instance)) => {
                call.receiver = Some(instance);
                self.ty(instance)
            }
            (Shape::Class, None) => {
                let Some(class) = self.class_of_subject(subject, span) else { return self.failed(span) };
                let Shape::ClassRef(made) = self.shape_of(class) else { return self.expected("a class", class) };
                if matches!(subject, Subject::Type(_)) && self.structure(made).is_abstract {
                    self.warn_about(
                        Warning::ConstructingAbstract,
                        span,
                        format!("`{}` is an abstract class", self.describe(made)),
                    );
                }
                (call.receiver, call.lifecycle) = (Some(class), Lifecycle::Create);
                made
            }
            (Shape::Object, _) => {
                let Some(instance) = self.receiver_for(routine, subject, span) else { return self.failed(span) };
                call.receiver = Some(instance);
                if matches!(subject, Subject::Value(_)) {
                    call.lifecycle = Lifecycle::Initialize(self.ty(instance));
                }
                TypeId::BOOLEAN
            }
            _ => {
                let mut steps = Vec::new();
                let made = match instance {
                    Some(instance) => self.stabilise(instance, &mut steps),
                    None => self.temporary(owner, span),
                };
                call.receiver = Some(made);
                let call = self.make_call(call, span);
                steps.push(self.evaluate(call));
                return self.after(steps, made);
            }
        };
        self.node(ExprKind::Call(Box::new(call)), ty, span)
    }

    fn pass_all(&mut self, signature: &Signature, args: Vec<Given>, callee: &str, span: Span) -> Option<Vec<ExprId>> {
        if !signature.takes(args.len()) {
            let at = args.get(signature.params.len()).map_or(span, |extra| self.given_span(extra));
            let heading = self.model.describe_signature(signature);
            self.error(at, format!("{callee} takes {heading}, and is given {} argument(s)", args.len()));
            return None;
        }
        let mut passed = Vec::with_capacity(signature.params.len());
        for (index, given) in args.into_iter().enumerate() {
            match (signature.params.get(index), given) {
                (Some(param), given) => passed.push(self.pass(given, param)),
                (None, Given::List(items, _)) => {
                    passed.extend(items.into_iter().map(|item| self.pass_variadic(item.value)))
                }
                (None, given) => passed.push(self.pass_variadic(given)),
            }
        }
        for Constant { value, ty } in
            signature.params.iter().skip(passed.len()).filter_map(|param| param.default.clone())
        {
            let default = self.constant(value, ty, span);
            passed.push(self.coerce(default, signature.params[passed.len()].ty));
        }
        Some(passed)
    }

    fn pass(&mut self, given: Given, param: &Param) -> ExprId {
        let by_reference = matches!(param.mode, ParamMode::Var | ParamMode::Out);
        if param.ty != TypeId::VOID && !by_reference {
            self.warn_of_narrowed_text(&given, param.ty);
            return self.coerce_given(given, param.ty);
        }
        let value = match given {
            Given::List(items, span) if param.ty == TypeId::VOID && !by_reference => {
                return self.set_from(items, None, span);
            }
            // A procedure has no value, so this means its code.
            Given::Routine { group, is_addressed: false }
                if param.ty == TypeId::VOID && self.model.routine(group.candidates[0]).signature.result.is_none() =>
            {
                let code = self.routine_code(&group);
                self.deref(code, TypeId::VOID)
            }
            other => self.settle_quietly(other),
        };
        if !by_reference {
            return self.pass_untyped(value);
        }
        if !self.require_writable(value) || !self.require_address(value) {
            return self.failed(self.span(value));
        }
        if self.variable_cost(value, param.ty).is_none() {
            return self.expected(&format!("a variable of type `{}`", self.describe(param.ty)), value);
        }
        match self.shape(param.ty) {
            Shape::OpenArray(_) => self.convert(value, param.ty),
            _ => value,
        }
    }

    fn pass_untyped(&mut self, value: ExprId) -> ExprId {
        match (self.constant_of(value), self.shape_of(value)) {
            (Some(Value::Text(_)), _) | (Some(_), Shape::Char) => {
                let characters = self.coerce(value, TypeId::CHAR_POINTER);
                self.deref(characters, TypeId::VOID)
            }
            (Some(Value::Wide(_)), _) => {
                let characters = self.coerce(value, TypeId::WIDECHAR_POINTER);
                self.deref(characters, TypeId::VOID)
            }
            (Some(Value::Int(_) | Value::Real(_)), shape) if shape != Shape::Error => {
                self.expected("a variable for an untyped parameter", value)
            }
            (_, Shape::Pointer(_)) if self.fixed_address(value).is_some() && !self.switches.is_delphi() => {
                self.expected("a variable for an untyped parameter", value)
            }
            _ if self.ty(value) == TypeId::VOID && !self.is_place(value) => self.expected("a value", value),
            _ if self.is_bitpacked_part(value) => self.fail(self.span(value), "a bitpacked part has no address"),
            _ => value,
        }
    }

    /// With C's promotions.
    fn pass_variadic(&mut self, given: Given) -> ExprId {
        let value = self.settle(given);
        match self.shape_of(value) {
            Shape::Float(Float::Single) => self.coerce(value, TypeId::DOUBLE),
            Shape::Float(_) if self.constant_of(value).is_some() => self.coerce(value, TypeId::DOUBLE),
            Shape::Ansi(_) => self.convert_to_characters(value, TypeId::CHAR_POINTER),
            shape if shape.is_ordinal() && self.size(self.ty(value)) < 4 => self.resize(value, TypeId::LONGINT),
            _ => value,
        }
    }
}

impl Signature {
    pub(crate) fn takes(&self, count: usize) -> bool {
        (count <= self.params.len() || self.varargs)
            && self.params.iter().skip(count).all(|rest| rest.default.is_some())
    }
}
