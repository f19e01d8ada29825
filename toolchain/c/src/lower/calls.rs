//! Calls, by the platform's convention. Variadic arguments go into a block of the caller's, whose address is one
//! more argument, so that `va_list` is a pointer on every target.

use pxx_base::{Diagnostic, Span};
use pxx_ir::{Abi, Aggregate, Intrinsic, Scalar, Type, Value};

use super::function::Lowerer;
use super::places::Place;
use crate::parse::VARIADIC_STEP;
use crate::tree::*;
use crate::types::{Kind, Length, Ty, Types};

/// No convention looks at the fields of a larger struct.
const LARGEST_CLASSIFIED: u64 = 64;

pub fn result_type(types: &Types, result: Ty) -> Type {
    types.scalar(result).map_or(Type::Void, Scalar::ty)
}

/// Absent for a scalar, and for an empty struct, which travels as a mere address.
fn aggregate(types: &Types, ty: Ty) -> Option<Aggregate> {
    fn collect(types: &Types, ty: Ty, offset: u64, fields: &mut Vec<(u32, Scalar)>) {
        match *types.kind(ty) {
            Kind::Array(element, Length::Fixed(count)) if let Some(stride @ 1..) = types.size(element) => {
                (0..count).for_each(|index| collect(types, element, offset + index * stride, fields))
            }
            Kind::Record(id) => {
                for field in &types.records[id].fields {
                    let at = offset + field.position.offset;
                    match field.position.bits {
                        Some(bits) => fields.extend(
                            (bits.shift / 8..(bits.shift + bits.width).div_ceil(8))
                                .map(|byte| (at as u32 + byte, Scalar::U8)),
                        ),
                        None => collect(types, field.ty, at, fields),
                    }
                }
            }
            _ => fields.extend(types.scalar(ty).map(|scalar| (offset as u32, scalar))),
        }
    }
    let (size, mut fields) = (types.record(ty)?.size.filter(|&size| size > 0)?, Vec::new());
    if size <= LARGEST_CLASSIFIED {
        collect(types, ty, 0, &mut fields);
    }
    Some(Aggregate { size: size as u32, align: types.align(ty), fields })
}

pub fn prototype(types: &Types, result: Ty, params: impl Iterator<Item = Ty>) -> (Vec<Type>, Abi) {
    let mut abi = Abi { result: aggregate(types, result), ..Abi::default() };
    let mut passed = Vec::from_iter(types.record(result).map(|_| types.word()));
    for param in params {
        abi.aggregates.extend(aggregate(types, param).map(|aggregate| (passed.len() as u32, aggregate)));
        passed.push(types.scalar(param).map_or(types.word(), Scalar::ty));
    }
    (passed, abi)
}

impl Lowerer<'_, '_, '_> {
    fn values(&mut self, args: &[ExprId]) -> Vec<Value> {
        let waiting = self.waiting;
        let mut evaluate = |&arg: &ExprId| {
            let value = self.value(arg);
            self.waiting += usize::from(!self.b.function[value].is_constant());
            value
        };
        let values = args.iter().map(&mut evaluate).collect();
        self.waiting = waiting;
        values
    }

    pub fn call(&mut self, callee: ExprId, args: &[ExprId], result: Ty, span: Span) -> Value {
        let (tree, types) = (self.tree, self.types);
        let signature =
            types.target(tree.exprs[callee].ty).and_then(|target| types.signature(target)).expect("it is a function");
        let address = self.value(callee);
        let mut values = self.beside(address, |this| this.values(args));
        let mut passed: Vec<_> = args.iter().map(|&arg| tree.exprs[arg].ty.plain()).collect();
        if let Some(params) = signature.params.as_ref().filter(|_| signature.is_variadic) {
            let rest = self.pack(&passed.split_off(params.len()), &values.split_off(params.len()));
            values.push(rest);
            passed.push(types.size_t());
        }
        let room = types.record(result).map(|_| self.temporary(result, 1));
        values.splice(..0, room);
        self.b.location = self.unit.location(span);
        let value = self.b.call_address(
            address,
            &values,
            result_type(types, result),
            Some(prototype(types, result, passed.into_iter()).1),
        );
        if let ExprKind::AddressOf(function) = tree.exprs[callee].kind
            && let ExprKind::Global(id) = tree.exprs[function].kind
            && tree.globals[id].attributes.never_returns
        {
            self.b.unreachable();
            return room.unwrap_or_else(|| self.b.zero(types.scalar(result).map_or(types.word(), Scalar::ty)));
        }
        match types.scalar(result) {
            Some(scalar) if scalar.bytes() < 4 => self.b.narrow(value, scalar),
            Some(_) => value,
            None => room.unwrap_or_else(|| self.b.word(0)),
        }
    }

    fn pack(&mut self, kinds: &[Ty], values: &[Value]) -> Value {
        let steps: Vec<_> =
            kinds.iter().map(|&ty| self.types.size(ty).unwrap_or(0).next_multiple_of(VARIADIC_STEP)).collect();
        let size = steps.iter().sum::<u64>().min(u32::MAX.into());
        let (block, mut offset) =
            (if size == 0 { self.b.word(0) } else { self.b.slot(size as u32, VARIADIC_STEP as u32) }, 0);
        for ((&ty, &value), step) in kinds.iter().zip(values).zip(steps) {
            self.store(Place::plain(block, ty).at(offset), value);
            offset += step;
        }
        block
    }

    pub fn builtin(&mut self, builtin: Builtin, args: &[ExprId], span: Span) -> Value {
        let args = self.values(args);
        match builtin {
            Builtin::Allocate => return self.b.intrinsic(Intrinsic::StackAllocate, &args, self.types.word()),
            Builtin::SetJump => return self.set_jump(args[0], span),
            Builtin::Overflows(op, check) => {
                let value = self.b.binary(op, args[0], args[1]);
                self.b.store(self.b.ty(value), args[2], 0, value);
                return self.b.overflows(check, args[0], args[1]);
            }
            Builtin::Unreachable => self.b.unreachable(),
            Builtin::Fence => _ = self.b.intrinsic(Intrinsic::Fence, &[], Type::Void),
            Builtin::Copy(size) => self.b.copy(args[0], args[1], size, 1),
            Builtin::Clear(size) => self.b.clear(args[0], size, 1),
        }
        args.first().copied().unwrap_or_else(|| self.b.word(0))
    }

    /// The buffer gets the frame's mark, and the number of this call.
    fn set_jump(&mut self, buffer: Value, span: Span) -> Value {
        if self.waiting > 0 {
            self.unit
                .diagnostics
                .report(Diagnostic::error(span, "C does not allow `setjmp` inside such an expression"));
        }
        let (word, after) = (self.types.word(), self.b.block());
        let jumps = self.set_jumps.as_mut().expect("the parser saw this call");
        jumps.places.push(after);
        let (value, number, zero) = (jumps.value, self.b.word(jumps.places.len() as i64), self.b.zero(Type::I32));
        self.b.store(word, buffer, 0, value.address);
        self.b.store(word, buffer, word.bytes() as i32, number);
        self.b.set(value, zero);
        self.b.continue_at(after);
        self.b.get(value)
    }
}
