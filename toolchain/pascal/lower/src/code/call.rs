//! Calls: finding the code, passing the arguments, and taking the result.

use pxx_base::Diagnostic;
use pxx_ir::{Access, Binary, Cond, Region, Symbol, Type, Value};
use pxx_sema::model::{
    Binding, Convention, Param, ParamMode, Receiver, Routine, Signature, StructKind, TypeId, TypeKind,
};
use pxx_sema::tree::{Call, Callee, ExprId, Lifecycle};
use smallvec::SmallVec;

use super::Lowerer;
use super::place::Use;
use crate::passing::{Passing, Prototype, is_safecall, passing, scalar, struct_kind};
use crate::runtime::{Runtime, SAVE_CONTEXT, vmt};

pub type Arguments = SmallVec<[Value; 8]>;

impl<'a> Lowerer<'a, '_> {
    /// `result` is the memory for an aggregate result. A counted result is owned.
    pub(super) fn call(&mut self, call: &Call, result: Option<Value>) -> Value {
        let id = match call.callee {
            Callee::Direct(id) | Callee::Virtual(id) => id,
            Callee::Value(procedure) => return self.call_value(procedure, call, result),
        };
        let routine = self.model.routine(id);
        let early =
            call.receiver.filter(|&receiver| self.calls(receiver)).map(|receiver| self.receiver(receiver, routine));
        let params = self.arguments(&routine.signature, &call.args);
        let receiver = early.or_else(|| call.receiver.map(|receiver| self.receiver(receiver, routine)));
        let types = call.args.iter().map(|&arg| self.ty(arg));
        let mut prototype =
            Prototype::of_routine(self.model, routine).with_arguments(self.model, &routine.signature, types);
        if let Some(name) = routine.intrinsic {
            let value = self.b.primitive(self.model.text(name), &params, prototype.result).unwrap_or_else(|| {
                let message = format!("there is no intrinsic `{}` with these parameters", self.model.text(name));
                self.unit.errors.push(Diagnostic::error(self.span, message));
                self.b.zero(prototype.result)
            });
            return self.normalized(value, &routine.signature);
        }
        let frame = routine.parent.map(|parent| self.frame_of(parent));
        prototype.abi.returns_twice = routine.flags.external && self.model.text(routine.link) == SAVE_CONTEXT;
        let invoke = |this: &mut Self, code: Value, receiver: Option<Value>| {
            let args: Arguments =
                result.into_iter().chain(receiver).chain(params.iter().copied()).chain(frame).collect();
            if is_safecall(routine) {
                return this.safe_call(code, args, routine.signature.result);
            }
            this.b.call_address(code, &args, prototype.result, Some(prototype.abi.clone()))
        };
        if call.lifecycle != Lifecycle::None {
            return self.call_with_lifecycle(call, receiver, &invoke);
        }
        let code = self.code(call.callee, call.receiver.map(|expr| self.ty(expr)).zip(receiver));
        let expected = match (call.callee, call.receiver) {
            (Callee::Virtual(_), Some(instance))
                if struct_kind(self.model, self.ty(instance)) == Some(StructKind::Class) =>
            {
                self.unit.expected_code(instance, id).filter(|_| !is_safecall(routine))
            }
            _ => None,
        };
        let value = self.call_expecting(code, expected, |this, code| invoke(this, code, receiver));
        if routine.flags.external { self.normalized(value, &routine.signature) } else { value }
    }

    /// Calls the code at an address, and directly if that is the `expected` one, so that it can be inlined.
    pub(super) fn call_expecting(
        &mut self,
        code: Value,
        expected: Option<Symbol>,
        invoke: impl Fn(&mut Self, Value) -> Value,
    ) -> Value {
        let Some(expected) = expected.map(|symbol| self.b.address(symbol, 0)) else { return invoke(self, code) };
        let (direct, indirect, next) = (self.b.block(), self.b.cold_block(), self.b.block());
        let is_expected = self.b.compare(Cond::Eq, code, expected);
        self.b.branch(is_expected, direct, indirect);
        let [value, _] = [(direct, expected), (indirect, code)].map(|(block, code)| {
            self.b.switch_to(block);
            let value = invoke(self, code);
            self.b.jump(next, &[value][..usize::from(self.b.ty(value) != Type::Void)]);
            value
        });
        self.b.switch_to(next);
        if self.b.ty(value) == Type::Void { value } else { self.b.block_param(next, self.b.ty(value)) }
    }

    /// C may leave the upper bits of a narrow result undefined.
    fn normalized(&mut self, value: Value, signature: &Signature) -> Value {
        match signature.result.and_then(|ty| scalar(self.model, ty)) {
            Some(scalar) if scalar.bytes() < 4 => self.b.narrow(value, scalar),
            _ => value,
        }
    }

    fn receiver(&mut self, receiver: ExprId, routine: &Routine) -> Value {
        match routine.receiver {
            Receiver::Address(_) => self.address_for(receiver, Use::Read),
            _ => self.value(receiver),
        }
    }

    /// The address of a routine's code. `receiver` has the type of its expression.
    pub(super) fn code(&mut self, callee: Callee, receiver: Option<(TypeId, Value)>) -> Value {
        match (callee, receiver) {
            (Callee::Virtual(id), Some((ty, receiver))) => {
                let slot = self.model.routine(id).slot.expect("a virtual method has a slot") as i32;
                let (table, first) = match struct_kind(self.model, ty) {
                    Some(StructKind::ComInterface | StructKind::CorbaInterface) => {
                        (self.b.load(self.pointer, receiver, 0), 0)
                    }
                    Some(StructKind::Object) => (self.object_vmt(receiver, ty), vmt::OBJECT_METHODS),
                    Some(_) => (self.class_of(receiver), vmt::CLASS_METHODS),
                    None => (receiver, vmt::CLASS_METHODS),
                };
                self.table_entry(table, first + slot)
            }
            (Callee::Direct(id) | Callee::Virtual(id), _) if self.model.routine(id).flags.is_abstract => {
                self.b.address(self.unit.runtime(Runtime::AbstractError), 0)
            }
            (Callee::Direct(id) | Callee::Virtual(id), _) => self.b.address(self.unit.link(id), 0),
            (Callee::Value(procedure), _) => self.procedure_words(procedure).0,
        }
    }

    pub(super) fn table_entry(&mut self, table: Value, word: i32) -> Value {
        self.b.load(Access::from(self.pointer).within(Region::Constant), table, word * self.word)
    }

    /// The code of a procedural value, and what is bound to it.
    fn procedure_words(&mut self, procedure: ExprId) -> (Value, Option<Value>) {
        if self.is_scalar(self.ty(procedure)) {
            return (self.value(procedure), None);
        }
        let first = self.place(procedure, Use::Read);
        let second = self.moved(first, self.word.into());
        (self.load(first, TypeId::POINTER), Some(self.load(second, TypeId::POINTER)))
    }

    /// The two words of a procedural value that is made of a routine.
    pub(super) fn bound(&mut self, callee: Callee, receiver: Option<ExprId>, binding: Binding) -> [Value; 2] {
        let (Callee::Direct(id) | Callee::Virtual(id)) = callee else {
            return [
                self.code(callee, None),
                receiver.map(|receiver| self.value(receiver)).unwrap_or_else(|| self.b.word(0)),
            ];
        };
        let routine = self.model.routine(id);
        let receiver = receiver.map(|expr| (self.ty(expr), self.escaping(true, |this| this.receiver(expr, routine))));
        let frame = routine.parent.filter(|_| binding == Binding::Nested).map(|parent| self.frame_of(parent));
        [self.code(callee, receiver), frame.or(receiver.map(|(_, value)| value)).unwrap_or_else(|| self.b.word(0))]
    }

    fn call_value(&mut self, procedure: ExprId, call: &Call, result: Option<Value>) -> Value {
        let TypeKind::Procedure(signature, binding) = self.kind(self.ty(procedure)) else {
            unreachable!("only a procedural value is called");
        };
        let early = self.calls(procedure).then(|| self.procedure_words(procedure));
        let params = self.arguments(signature, &call.args);
        let (code, bound) = early.unwrap_or_else(|| self.procedure_words(procedure));
        let receiver = bound.filter(|_| *binding == Binding::Method);
        let Prototype { result: ty, abi, .. } = Prototype::new(self.model, signature, receiver.is_some())
            .with_arguments(self.model, signature, call.args.iter().map(|&arg| self.ty(arg)));
        let mut args: Arguments = result.into_iter().chain(receiver).chain(params).collect();
        if signature.convention == Convention::Safecall && *binding != Binding::Nested {
            return self.safe_call(code, args, signature.result);
        }
        let Some(frame) = bound.filter(|_| *binding == Binding::Nested) else {
            let value = self.b.call_address(code, &args, ty, Some(abi));
            return if signature.convention == Convention::Register {
                value
            } else {
                self.normalized(value, signature)
            };
        };
        // A routine that is not nested has no frame, and no parameter for one.
        let (plain, nested, next) = (self.b.block(), self.b.block(), self.b.block());
        self.b.branch(frame, nested, plain);
        for block in [plain, nested] {
            self.b.switch_to(block);
            let value = self.b.call_address(code, &args, ty, Some(abi.clone()));
            self.b.jump(next, &[value][..usize::from(ty != Type::Void)]);
            args.push(frame);
        }
        self.b.switch_to(next);
        if ty == Type::Void { code } else { self.b.block_param(next, ty) }
    }

    /// As in Free Pascal, arguments that make calls are evaluated first, from right to left.
    fn arguments(&mut self, signature: &Signature, args: &[ExprId]) -> Arguments {
        let mut words: SmallVec<[_; 8]> = SmallVec::from_elem(None, args.len());
        for (position, &arg) in args.iter().enumerate().rev() {
            if self.calls(arg) {
                words[position] = Some(self.argument(signature, position, arg));
            }
        }
        let mut arguments = Arguments::new();
        for (position, &arg) in args.iter().enumerate() {
            let (first, second) = *words[position].get_or_insert_with(|| self.argument(signature, position, arg));
            arguments.push(first);
            arguments.extend(second);
        }
        for ((param, &arg), words) in signature.params.iter().zip(args).zip(words) {
            if let (ParamMode::Out, Some(words)) = (param.mode, words) {
                self.empty_for_output(self.ty(arg), words);
            }
        }
        arguments
    }

    fn argument(&mut self, signature: &Signature, position: usize, arg: ExprId) -> (Value, Option<Value>) {
        let Some(param @ &Param { mode, .. }) = signature.params.get(position) else {
            return (
                if self.is_scalar(self.ty(arg)) { self.value(arg) } else { self.address_for(arg, Use::Read) },
                None,
            );
        };
        let purpose = if matches!(mode, ParamMode::Var | ParamMode::Out) { Use::Write } else { Use::Read };
        match passing(self.model, signature.convention, param) {
            Passing::Scalar(_) => (self.value(arg), None),
            Passing::Address | Passing::Copied | Passing::Struct => (self.address_for(arg, purpose), None),
            Passing::Open => {
                let (address, high) = self.open(arg, purpose);
                (address, Some(high))
            }
        }
    }

    /// Releases what an `out` argument holds.
    fn empty_for_output(&mut self, ty: TypeId, (address, high): (Value, Option<Value>)) {
        match (self.kind(ty), high) {
            (&TypeKind::OpenArray(element), Some(high)) if self.model.is_managed(element) => {
                let count = self.b.binary_const(Binary::Add, high, 1);
                self.for_all(Runtime::FinalizeAll, address, element, count);
            }
            _ => self.finalize(address, ty),
        }
    }
}
