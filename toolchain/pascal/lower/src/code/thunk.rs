//! The small routines between an interface and the class that implements it.

use pxx_base::Diagnostic;
use pxx_ir::{Function, Linkage, Symbol, Type, Value};
use pxx_sema::model::{self, Accessor, Receiver, StructKind, SymbolId, SymbolKind, TypeId};
use pxx_sema::tree::Callee;

use super::Lowerer;
use super::call::Arguments;
use crate::passing::{Prototype, struct_kind};
use crate::unit::Unit;

/// An entry of an interface's table: moves Self back by `offset`, to the instance, and calls `method`.
pub fn define_thunk(unit: &mut Unit, symbol: Symbol, offset: u64, method: SymbolId) {
    let prototype = Prototype::outward(unit.model, unit.model.routine(method));
    let mut function = Function::new(symbol, Linkage::Shared, unit.module.pointer, &prototype.params, prototype.result);
    function.abi = prototype.abi.clone();
    let mut args = Arguments::from(function.params());
    let mut lowerer = Lowerer::new(unit, function);
    let receiver = &mut args[usize::from(prototype.has_result_address)];
    *receiver = lowerer.b.offset(*receiver, -(offset as i64));
    let code = lowerer.method_code(method, *receiver);
    let result = lowerer.b.call_address(code, &args, prototype.result, Some(prototype.abi));
    lowerer.b.ret((prototype.result != Type::Void).then_some(result));
    lowerer.finish();
}

/// A function of an instance that yields, owned, the interface that `property` implements.
pub fn define_delegate(unit: &mut Unit, symbol: Symbol, linkage: Linkage, interface: TypeId, property: SymbolId) {
    let (model, pointer) = (unit.model, unit.module.pointer);
    let SymbolKind::Property(declared) = &model[property].kind else { unreachable!("it is a property") };
    let mut lowerer = Lowerer::new(unit, Function::new(symbol, linkage, pointer, &[pointer], pointer));
    let mut value = lowerer.read_property(declared);
    if struct_kind(model, declared.ty) == Some(StructKind::Class) {
        if lowerer.find_interface(declared.ty, interface).is_none() {
            let construct = "delegating an interface to a class that does not list it";
            lowerer.unit.errors.push(Diagnostic::not_implemented(model[property].span, construct));
        }
        value = lowerer.owned_interface_of(value, declared.ty, interface);
    }
    lowerer.b.ret(Some(value));
    lowerer.finish();
}

impl Lowerer<'_, '_> {
    fn method_code(&mut self, method: SymbolId, instance: Value) -> Value {
        match self.model.routine(method) {
            &model::Routine { slot: Some(_), receiver: Receiver::Value(class), .. } => {
                self.code(Callee::Virtual(method), Some((class, instance)))
            }
            _ => self.code(Callee::Direct(method), None),
        }
    }

    /// Reads a property of the first parameter that is one pointer. The value is owned if it is counted.
    fn read_property(&mut self, property: &model::Property) -> Value {
        let instance = self.b.param(0);
        let (base, offset) = match property.read.expect("a property that implements can be read") {
            Accessor::Field(field) => (instance, field.offset),
            Accessor::Variable(variable, offset) => (self.home(variable).address, offset),
            Accessor::Routine(getter) => {
                let index = property.index.as_ref().map(|index| self.constant(&index.value, index.ty));
                let (code, args) = (self.method_code(getter, instance), [instance].into_iter().chain(index));
                return self.b.call_address(code, &args.collect::<Arguments>(), self.pointer, None);
            }
        };
        let value = self.b.load(self.pointer, base, offset as i32);
        self.counted(property.ty).into_iter().for_each(|kind| self.retain(value, kind));
        value
    }
}
