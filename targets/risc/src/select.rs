//! The rules of selection that every CPU shares, and what its own rules are written with.

use pxx_codegen::{Role, Selector};
use pxx_ir::{Binary, Block, Cond, Exit, Inst, Intrinsic, Scalar, Type, Value, Values};

use crate::op::{Anchor, Memory};
use crate::{Cpu, Op, Source};

/// Every CPU has these offsets in its loads and stores.
const SHORT_OFFSETS: std::ops::Range<i32> = 0..256;

pub struct Chooser<'a, 's, C: Cpu>(pub &'a mut Selector<'s, Op<C::Op, C::Test>>);

/// Memory whose operand, if it has one, is still to be added.
#[derive(Clone, Copy)]
pub(crate) struct Location {
    memory: Memory,
    base: Option<Value>,
}

impl Location {
    pub fn at(anchor: Anchor, offset: i32) -> Location {
        Location { memory: Memory { anchor, offset }, base: None }
    }

    pub fn plus(mut self, bytes: u32) -> Location {
        self.memory.offset = self.memory.offset.wrapping_add_unsigned(bytes);
        self
    }
}

impl<C: Cpu> Chooser<'_, '_, C> {
    #[inline]
    pub fn ty(&self, value: Value) -> Type {
        self.0.function.ty(value)
    }

    #[inline]
    pub fn inst(&self, value: Value) -> Inst {
        self.0.function[value]
    }

    /// The instruction of a value that is not worth a register of its own, if its user can do its work.
    #[inline]
    pub fn foldable(&self, value: Value) -> Option<Inst> {
        (self.0.has_one_user(value) && self.0.is_near(value)).then(|| self.inst(value))
    }

    #[inline]
    pub fn constant(&self, value: Value) -> Option<i32> {
        self.0.function.as_const(value).map(|bits| bits as i32)
    }

    pub fn int(&mut self, value: i32) -> Value {
        self.0.function.constant(Type::I32, value.into())
    }

    #[inline]
    pub fn read(&mut self, value: Value) -> Source {
        self.0.operand(value, Role::Use);
        Source::Operand
    }

    pub fn temporary(&mut self, ty: Type, role: Role) -> Value {
        let temporary = self.0.temporary(ty);
        self.0.operand(temporary, role);
        temporary
    }

    /// Emits an instruction that reads all its arguments before it writes its result.
    #[inline]
    pub fn compute(&mut self, result: Value, op: C::Op, args: &[Value]) {
        self.0.operand(result, Role::Def);
        self.apply(op, args);
    }

    /// The same, for a step on the way to a result.
    pub fn step(&mut self, ty: Type, op: C::Op, args: &[Value]) -> Value {
        let result = self.0.temporary(ty);
        self.compute(result, op, args);
        result
    }

    /// Emits an instruction after adding its last operands.
    #[inline]
    pub fn apply(&mut self, op: C::Op, args: &[Value]) {
        args.iter().for_each(|&arg| self.0.operand(arg, Role::Use));
        self.0.emit(Op::Own(op));
    }

    /// An integer operation with any constant on the right, added rather than subtracted, and shifted by if it can be.
    pub fn plainest(&mut self, op: Binary, [left, right]: [Value; 2]) -> (Binary, Value, Value) {
        let (left, right) = if op.commutes() && self.constant(left).is_some() { (right, left) } else { (left, right) };
        match (op, self.constant(right)) {
            (Binary::Sub, Some(amount)) => (Binary::Add, left, self.int(amount.wrapping_neg())),
            (Binary::Mul, Some(factor)) if factor.count_ones() == 1 => {
                (Binary::Shl, left, self.int(factor.trailing_zeros() as i32))
            }
            (Binary::Rol, Some(count)) => (Binary::Ror, left, self.int(count.wrapping_neg() & 31)),
            (_, Some(count)) if op.shifts() => (op, left, self.int(count & 31)),
            _ => (op, left, right),
        }
    }

    /// The comparison that holds if `condition` is not zero, with any integer constant on the right.
    pub fn comparison(&mut self, condition: Value) -> (Cond, Value, Value) {
        match self.inst(condition) {
            Inst::Compare(cond, [left, right]) if self.0.is_near(condition) => match self.constant(left) {
                Some(_) if self.ty(left).is_int() => (cond.swapped(), right, left),
                _ => (cond, left, right),
            },
            _ => (Cond::Ne, condition, self.int(0)),
        }
    }

    /// The same comparison of words as one for less, for greater or equal, or for equality.
    pub fn by_less(&mut self, (cond, left, right): (Cond, Value, Value)) -> (Cond, Value, Value) {
        let highest = if cond.is_unsigned() { -1 } else { i32::MAX };
        match (cond.signed(), self.constant(right)) {
            (Cond::Le | Cond::Gt, Some(limit)) if limit != highest => {
                (cond.negated().swapped(), left, self.int(limit.wrapping_add(1)))
            }
            (Cond::Le | Cond::Gt, _) => (cond.swapped(), right, left),
            _ => (cond, left, right),
        }
    }

    pub(crate) fn locate(&mut self, address: Value, offset: i32) -> Location {
        let (base, offset) = match self.inst(address) {
            Inst::SlotAddress(slot, start) => return Location::at(Anchor::Slot(slot), start.wrapping_add(offset)),
            // The fields of a variable can then share one register.
            Inst::Address(symbol, start) => {
                let near = Some(start.wrapping_add(offset)).filter(|sum| SHORT_OFFSETS.contains(sum)).unwrap_or(0);
                (self.0.function.intern(Inst::Address(symbol, start.wrapping_add(offset) - near), Type::I32), near)
            }
            Inst::Binary(Binary::Add, [base, added])
                if let Some(sum) = self.constant(added).map(|added| added.wrapping_add(offset))
                    && self.0.is_near(address)
                    && (self.0.has_one_user(address) || SHORT_OFFSETS.contains(&sum)) =>
            {
                return self.locate(base, sum);
            }
            _ => (address, offset),
        };
        Location { base: Some(base), ..Location::at(Anchor::Operand, offset) }
    }

    fn memory(&mut self, location: Location) -> Memory {
        location.base.into_iter().for_each(|base| self.0.operand(base, Role::Use));
        location.memory
    }

    pub(crate) fn load(&mut self, result: Value, scalar: Scalar, from: Location) {
        self.0.operand(result, Role::Def);
        let memory = self.memory(from);
        self.0.emit(Op::Load(scalar, memory));
    }

    pub(crate) fn store(&mut self, scalar: Scalar, to: Location, value: Value) {
        self.read(value);
        let memory = self.memory(to);
        self.0.emit(Op::Store(scalar, memory));
    }

    pub(crate) fn address_of(&mut self, result: Value, location: Location) {
        self.0.operand(result, Role::Def);
        let memory = self.memory(location);
        self.0.emit(Op::AddressOf(memory));
    }

    pub(crate) fn copy_bytes(&mut self, target: Location, source: Location, size: u32) {
        if size > 0 {
            for _ in 0..3 {
                self.temporary(Type::I32, Role::DefEarly);
            }
            let (target, source) = (self.memory(target), self.memory(source));
            self.0.emit(Op::CopyBytes(target, source, size));
        }
    }

    pub(crate) fn select(&mut self, value: Value) {
        if C::select(self, value) {
            return;
        }
        match self.inst(value) {
            Inst::Load(access, address, offset) => {
                let from = self.locate(address, offset);
                self.load(value, access.scalar, from);
            }
            Inst::Store(access, [address, stored], offset) => {
                let to = self.locate(address, offset);
                self.store(access.scalar, to, stored);
            }
            Inst::Compare(..) => {
                self.0.operand(value, Role::DefEarly);
                let test = C::test(self, value);
                self.0.emit(Op::Set(test));
            }
            Inst::Select([condition, then, otherwise]) => {
                self.0.operand(value, Role::DefOverEither);
                self.read(then);
                self.read(otherwise);
                let test = C::test(self, condition);
                self.0.emit(Op::Select(test));
            }
            Inst::Call(_, abi) => self.call(value, abi),
            Inst::Intrinsic(intrinsic, _) => self.intrinsic(value, intrinsic),
            inst => panic!("this CPU has no rule for {inst:?}"),
        }
    }

    fn intrinsic(&mut self, result: Value, intrinsic: Intrinsic) {
        let args: Values = self.0.function.operands(result).into();
        match intrinsic {
            Intrinsic::Syscall => {
                args.iter().zip(C::DESCRIPTION.syscall).for_each(|(&arg, reg)| self.0.operand(arg, Role::UseIn(reg)));
                self.0.operand(result, Role::DefIn(C::DESCRIPTION.convention.words[0]));
                self.0.emit(Op::Syscall);
            }
            Intrinsic::StackAllocate => {
                self.0.need_growing_frame();
                self.read(args[0]);
                self.0.emit(Op::GrowStack);
                self.address_of(result, Location::at(Anchor::Allocated, 0));
            }
            Intrinsic::FrameAddress => {
                self.0.need_frame_pointer();
                self.address_of(result, Location::at(Anchor::Incoming, -8));
            }
            Intrinsic::ReturnAddress => {
                self.0.need_frame_pointer();
                self.load(result, Scalar::S32, Location::at(Anchor::Incoming, -4));
            }
            Intrinsic::StackPointer => self.address_of(result, Location::at(Anchor::Outgoing, 0)),
            Intrinsic::Pause => {}
            _ => panic!("this CPU has no intrinsic `{}`", intrinsic.name()),
        }
    }

    pub(crate) fn exit(&mut self, block: Block) {
        match self.0.function[block].exit {
            Exit::Return(result) => self.leave(result),
            Exit::Branch(condition, _) => {
                let test = C::test(self, condition);
                self.0.emit(Op::Branch(test));
            }
            Exit::Switch(index, ..) => {
                self.read(index);
                self.0.emit(Op::Nothing);
            }
            Exit::Unreachable | Exit::Jump(_) => self.0.emit(Op::Trap),
        }
    }
}
