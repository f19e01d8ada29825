//! The `safecall` convention: no exception crosses the call. The routine yields an HResult instead, and its own
//! result through a last parameter; the caller turns a failure back into an exception.
//!
//! The body is lowered like any other, behind a wrapper that has the routine's name.

use pxx_ir::{Function, Symbol, Type, Value};
use pxx_sema::model::{Receiver, Routine, StructKind, TypeId};

use super::Lowerer;
use super::call::Arguments;
use crate::passing::{Prototype, struct_kind};
use crate::runtime::Runtime;
use crate::unit::Unit;

pub fn define_wrapper(unit: &mut Unit, function: Function, routine: &Routine, body: Symbol) {
    let (model, inner) = (unit.model, Prototype::of_routine(unit.model, routine));
    let mut args = Arguments::from(function.params());
    let mut lowerer = Lowerer::new(unit, function);
    let is_method =
        matches!(routine.receiver, Receiver::Value(ty) if struct_kind(model, ty) == Some(StructKind::Class));
    let instance = if is_method { args[0] } else { lowerer.b.word(0) };
    let output = routine.signature.result.and_then(|ty| Some((args.pop()?, ty)));
    if let Some((address, _)) = output.filter(|_| inner.has_result_address) {
        args.insert(0, address);
    }
    let (pad, exception) = lowerer.b.landing_pad();
    lowerer.b.set_handler(Some(pad));
    let result = lowerer.b.call(body, &args, inner.result);
    if let Some((address, ty)) = output.filter(|_| !inner.has_result_address) {
        lowerer.b.store(lowerer.scalar(ty), address, 0, result);
    }
    let success = lowerer.b.int(Type::I32, 0);
    lowerer.b.ret(Some(success));
    lowerer.b.set_handler(None);
    lowerer.b.switch_to(pad);
    let failure = lowerer.call_runtime(Runtime::SafeCallFailure, &[exception, instance], Type::I32);
    lowerer.b.ret(Some(failure));
    lowerer.finish();
}

impl Lowerer<'_, '_> {
    /// `args` are those of an ordinary routine with the same signature.
    pub(super) fn safe_call(&mut self, code: Value, mut args: Arguments, result: Option<TypeId>) -> Value {
        let output = result.map(|ty| if self.is_scalar(ty) { self.slot(ty) } else { args.remove(0) });
        let scalar_output = output.zip(result).filter(|&(_, ty)| self.is_scalar(ty));
        scalar_output.into_iter().for_each(|(address, ty)| self.initialize(address, ty));
        args.extend(output);
        let status = self.b.call_address(code, &args, Type::I32, None);
        self.run(Runtime::CheckSafeCall, &[status]);
        scalar_output.map_or(status, |(address, ty)| self.b.load(self.scalar(ty), address, 0))
    }
}
