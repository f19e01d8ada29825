//! The birth and death of instances and objects, and tests and casts among classes and interfaces.

use pxx_ir::{Access, Cond, Region, Symbol, Type, Value};
use pxx_sema::model::{StructKind, TypeId};
use pxx_sema::tree::{Call, ExprId, Lifecycle};

use super::Lowerer;
use super::place::Place;
use crate::data::PartKind;
use crate::dispatch::named_class;
use crate::passing::struct_kind;
use crate::runtime::{Runtime, query, vmt};

/// Calls the code at an address with a receiver, and with the arguments that have been evaluated.
pub type Invoke<'i, L> = &'i dyn Fn(&mut L, Value, Option<Value>) -> Value;

impl Lowerer<'_, '_> {
    pub(super) fn class_of(&mut self, instance: Value) -> Value {
        self.b.load(Access::from(self.pointer).within(Region::Instance), instance, 0)
    }

    fn vmt_offset(&self, object: TypeId) -> Option<i32> {
        self.model.structure(object)?.vmt_offset.map(|offset| offset as i32)
    }

    pub(super) fn object_vmt(&mut self, address: Value, ty: TypeId) -> Value {
        self.b.load(self.pointer, address, self.vmt_offset(ty).expect("an object with virtual methods has a VMT"))
    }

    /// What a class has for one of TObject's virtual methods.
    fn standard_method(&mut self, class: Option<TypeId>, method: i32) -> Option<Symbol> {
        self.unit.code_in_slot(class?, (method - vmt::CLASS_METHODS) as u32, None)
    }

    /// Calls one of TObject's virtual procedures. Few classes override those, so what `likely` has is expected.
    fn notify(&mut self, instance: Value, likely: Option<TypeId>, method: i32) {
        let expected = self.standard_method(likely, method);
        let class = self.class_of(instance);
        let code = self.table_entry(class, method);
        self.call_expecting(code, expected, |this, code| this.b.call_address(code, &[instance], Type::Void, None));
    }

    pub(super) fn call_with_lifecycle(&mut self, call: &Call, receiver: Option<Value>, invoke: Invoke<Self>) -> Value {
        let receiver_type = call.receiver.map(|receiver| self.ty(receiver));
        let run = |this: &mut Self, ty, receiver| {
            let code = this.code(call.callee, Some((ty, receiver)));
            invoke(this, code, Some(receiver))
        };
        match (call.lifecycle, receiver_type.zip(receiver)) {
            (Lifecycle::Create, Some((ty, class))) => {
                let code = self.code(call.callee, Some((ty, class)));
                let named = call.receiver.and_then(|receiver| named_class(self.tree, receiver));
                self.create(class, named, |this, instance| invoke(this, code, Some(instance)))
            }
            (Lifecycle::Destroy, Some((ty, instance))) => {
                self.notify(instance, Some(ty), vmt::BEFORE_DESTRUCTION);
                let nothing = run(self, ty, instance);
                self.notify(instance, Some(ty), vmt::FREE_INSTANCE);
                nothing
            }
            (Lifecycle::Initialize(ty), Some((_, address))) => {
                self.prepare_object(address, ty);
                run(self, ty, address)
            }
            (Lifecycle::New(ty), _) => self.new_object(ty, |this, address| run(this, ty, address)),
            (Lifecycle::Dispose, Some((ty, address))) => {
                let nothing = run(self, ty, address);
                self.dispose_object(address, ty);
                nothing
            }
            _ => unreachable!("{:?} needs a receiver", call.lifecycle),
        }
    }

    /// Runs `body`. If that raises, runs `undo` before the exception goes on.
    fn undoing<T>(&mut self, undo: impl FnOnce(&mut Self), body: impl FnOnce(&mut Self) -> T) -> T {
        let ((pad, exception), next) = (self.b.landing_pad(), self.b.block());
        let outer = self.b.set_handler(Some(pad));
        let result = body(self);
        self.b.jump(next, &[]);
        self.b.set_handler(outer);
        self.b.switch_to(pad);
        undo(self);
        self.leave_by(Runtime::Resume, &[exception]);
        self.b.switch_to(next);
        result
    }

    /// `named` is the class, if the source names it.
    fn create(
        &mut self,
        class: Value,
        named: Option<TypeId>,
        construct: impl FnOnce(&mut Self, Value) -> Value,
    ) -> Value {
        let allocate = match self.standard_method(named, vmt::NEW_INSTANCE) {
            Some(code) => self.b.address(code, 0),
            None => self.table_entry(class, vmt::NEW_INSTANCE),
        };
        let instance = self.b.call_address(allocate, &[class], self.pointer, None);
        let abandon = |this: &mut Self| this.run(Runtime::AbandonInstance, &[instance]);
        self.unless_nil(instance, self.pointer, |this| {
            this.undoing(abandon, |this| {
                let (constructed, done, failed, next) =
                    (construct(this, instance), this.b.block(), this.b.cold_block(), this.b.block());
                this.b.branch(constructed, done, failed);
                for (block, receiver, likely, method) in
                    [(failed, instance, None, vmt::FREE_INSTANCE), (done, constructed, named, vmt::AFTER_CONSTRUCTION)]
                {
                    this.b.switch_to(block);
                    this.notify(receiver, likely, method);
                    this.b.jump(next, &[]);
                }
                this.b.switch_to(next);
                constructed
            })
        })
    }

    /// A constructor starts on an object that is all zeros, but for its VMT.
    fn prepare_object(&mut self, address: Value, ty: TypeId) {
        self.clear(Place::at(address), ty);
        if self.unit.runs_operators(ty) {
            self.initialize(address, ty);
        }
        if let Some(offset) = self.vmt_offset(ty) {
            let table = self.b.address(self.unit.vmt(ty), 0);
            self.b.store(self.pointer, address, offset, table);
        }
    }

    fn new_object(&mut self, ty: TypeId, construct: impl FnOnce(&mut Self, Value) -> Value) -> Value {
        let size = self.b.word(self.model[ty].size as i64);
        let address = self.call_runtime(Runtime::NewObject, &[size], self.pointer);
        self.unless_nil(address, self.pointer, |this| {
            this.prepare_object(address, ty);
            let succeeded = this.undoing(|this| this.dispose_object(address, ty), |this| construct(this, address));
            let (has_failed, nil) = (this.b.compare_const(Cond::Eq, succeeded, 0), this.b.word(0));
            this.when(has_failed, |this| this.dispose_object(address, ty));
            this.b.select(has_failed, nil, address)
        })
    }

    fn dispose_object(&mut self, address: Value, ty: TypeId) {
        let layout = match self.vmt_offset(ty) {
            Some(_) => {
                let table = self.object_vmt(address, ty);
                self.table_entry(table, vmt::OBJECT_METHODS - 1)
            }
            None => self.layout(ty),
        };
        self.run(Runtime::DisposeObject, &[address, layout]);
    }

    /// An instance or a class reference, as the expression is; for an interface, the instance behind it.
    fn subject(&mut self, id: ExprId) -> Value {
        let value = self.value(id);
        match struct_kind(self.model, self.ty(id)) {
            Some(StructKind::ComInterface) => self.call_runtime(Runtime::InstanceOfInterface, &[value], self.pointer),
            _ => value,
        }
    }

    fn class_of_subject(&mut self, id: ExprId, subject: Value) -> Value {
        if self.model.structure(self.ty(id)).is_some() { self.class_of(subject) } else { subject }
    }

    pub(super) fn is_class(&mut self, value: ExprId, target: ExprId) -> Value {
        let (subject, target) = self.both(value, target, Self::subject);
        self.unless_nil(subject, Type::I32, |this| {
            let class = this.class_of_subject(value, subject);
            this.call_runtime(Runtime::Inherits, &[class, target], Type::I32)
        })
    }

    pub(super) fn as_class(&mut self, value: ExprId, target: ExprId) -> Value {
        let (original, target) = self.operands(value, target);
        self.unless_nil(original, self.pointer, |this| {
            let mut subject = original;
            if struct_kind(this.model, this.ty(value)) == Some(StructKind::ComInterface) {
                subject = this.call_runtime(Runtime::InstanceOfInterface, &[original], this.pointer);
                let is_foreign = this.b.compare_const(Cond::Eq, subject, 0);
                this.fail_if(is_foreign, Runtime::CastError);
            }
            let class = this.class_of_subject(value, subject);
            this.run(Runtime::CheckInherits, &[class, target]);
            subject
        })
    }

    /// The interface, owned if it is counted, or nil.
    fn query(&mut self, subject: Value, from: TypeId, interface: TypeId, is_test: bool) -> Value {
        let structure = self.model.structure(interface).expect("it is an interface");
        let is_com = structure.kind == StructKind::ComInterface;
        let request = match (is_com, struct_kind(self.model, from) == Some(StructKind::Class)) {
            (true, true) => query::COM_OF_INSTANCE,
            (true, false) => query::COM_OF_INTERFACE,
            (false, true) => query::CORBA_OF_INSTANCE,
            (false, false) => query::CORBA_OF_INTERFACE,
        };
        let identity = match is_com {
            true => self.unit.literal(structure.guid.unwrap_or_default().into(), 4),
            false => self.unit.interface_text(interface),
        };
        let args = [
            subject,
            self.b.address(identity, 0),
            self.b.int(Type::I32, request),
            self.b.int(Type::I32, is_test.into()),
        ];
        self.call_runtime(Runtime::Query, &args, self.pointer)
    }

    pub(super) fn is_interface(&mut self, value: ExprId, target: TypeId) -> Value {
        let subject = self.value(value);
        let found = self.query(subject, self.ty(value), target, true);
        self.b.compare_const(Cond::Ne, found, 0)
    }

    pub(super) fn as_interface(&mut self, value: ExprId, target: TypeId) -> Value {
        let subject = self.value(value);
        self.query(subject, self.ty(value), target, false)
    }

    /// The nearest class that lists `interface` or a descendant of it, the position in its list, and the offset.
    pub(super) fn find_interface(&self, class: TypeId, interface: TypeId) -> Option<(TypeId, usize, Option<u64>)> {
        let model = self.model;
        let search = |fits: &dyn Fn(TypeId) -> bool| {
            model.ancestry(class).find_map(|owner| {
                let listed = &model.structure(owner)?.interfaces;
                listed.iter().position(|&(other, _)| fits(other)).map(|position| (owner, position, listed[position].1))
            })
        };
        search(&|listed| listed == interface)
            .or_else(|| search(&|listed| model.ancestry(listed).any(|ty| ty == interface)))
    }

    pub(super) fn is_delegated(&self, class: TypeId, interface: TypeId) -> bool {
        matches!(self.find_interface(class, interface), Some((.., None)))
    }

    /// Owned where it is delegated, and otherwise borrowed.
    pub(super) fn interface_of(&mut self, instance: Value, class: TypeId, interface: TypeId) -> Value {
        match self.find_interface(class, interface) {
            Some((.., Some(offset))) => {
                let (is_present, inside) =
                    (self.b.compare_const(Cond::Ne, instance, 0), self.b.offset(instance, offset as i64));
                self.b.select(is_present, inside, instance)
            }
            Some((owner, position, None)) => {
                let getter = self.unit.delegate(owner, position);
                self.unless_nil(instance, self.pointer, |this| this.b.call(getter, &[instance], this.pointer))
            }
            None => self.b.word(0),
        }
    }

    /// As `interface_of`, but always owned.
    pub(super) fn owned_interface_of(&mut self, instance: Value, class: TypeId, interface: TypeId) -> Value {
        let value = self.interface_of(instance, class, interface);
        if self.counted(interface).is_some() && !self.is_delegated(class, interface) {
            self.retain(value, PartKind::Interface);
        }
        value
    }
}
