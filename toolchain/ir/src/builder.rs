//! Writes a function one instruction after another.
//!
//! A front end needs no SSA construction: it keeps its variables in slots, which the optimiser turns into values
//! unless their address escapes. After a jump or return, instructions go to a fresh block that nothing reaches.

use crate::{
    Abi, Access, Binary, Block, BlockData, Case, Cond, Edge, Exit, Function, Inst, Intrinsic, Location, Overflow,
    Region, Scalar, Slot, SlotData, Symbol, Type, Unary, Value,
};

/// A slot that holds one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variable {
    pub address: Value,
    pub ty: Type,
}

pub struct Builder {
    pub function: Function,
    /// Given to each instruction from now on.
    pub location: Location,
    current: Option<Block>,
    handler: Option<Block>,
}

impl Builder {
    /// Starts in the entry block.
    pub fn new(function: Function) -> Builder {
        Builder { location: function.location, function, current: Some(Function::ENTRY), handler: None }
    }

    /// A block that was given no exit is unreachable at its end.
    pub fn finish(self) -> Function {
        self.function
    }

    pub fn param(&self, position: usize) -> Value {
        self.function.params()[position]
    }

    pub fn ty(&self, value: Value) -> Type {
        self.function.ty(value)
    }

    pub fn block(&mut self) -> Block {
        self.function.blocks.push(BlockData::default())
    }

    /// A block that seldom runs. One that ends in `unreachable` is known to be cold.
    pub fn cold_block(&mut self) -> Block {
        self.function.blocks.push(BlockData { cold: true, ..BlockData::default() })
    }

    pub fn block_param(&mut self, block: Block, ty: Type) -> Value {
        self.function.add_param(block, ty)
    }

    /// A landing pad, and the pointer that the unwinder hands it.
    pub fn landing_pad(&mut self) -> (Block, Value) {
        let pad = self.function.blocks.push(BlockData { is_pad: true, cold: true, ..BlockData::default() });
        (pad, self.function.add_param(pad, self.function.pointer))
    }

    /// Guards all that is written from now on, in any block, with a landing pad or none. Returns the previous one.
    pub fn set_handler(&mut self, handler: Option<Block>) -> Option<Block> {
        let previous = std::mem::replace(&mut self.handler, handler);
        if self.current.is_some() && previous != handler {
            let next = self.block();
            self.continue_at(next);
        }
        previous
    }

    pub fn handler(&self) -> Option<Block> {
        self.handler
    }

    /// Goes on at the end of a block that has no exit yet. An empty one comes under the current handler.
    pub fn switch_to(&mut self, block: Block) {
        if block != Function::ENTRY && self.function[block].insts.is_empty() {
            self.function[block].handler = self.handler;
        }
        self.current = Some(block);
    }

    /// Falls through into `block`, and goes on there.
    pub fn continue_at(&mut self, block: Block) {
        self.jump(block, &[]);
        self.switch_to(block);
    }

    /// For passes: goes on at the end of a block, under its own handler. A new exit replaces the old one.
    pub fn reopen(&mut self, block: Block) {
        self.handler = self.function[block].handler;
        self.location = self.function[block].exit_location;
        self.current = Some(block);
    }

    /// The block being written, unless it has just ended.
    pub fn current(&self) -> Option<Block> {
        self.current
    }

    /// Writes any instruction.
    #[inline]
    pub fn push(&mut self, inst: Inst, ty: Type) -> Value {
        let block = self.current.unwrap_or_else(|| {
            let block = self.block();
            self.switch_to(block);
            block
        });
        let value = self.function.add_value(inst, ty, self.location);
        self.function[block].insts.push(value);
        value
    }

    fn end(&mut self, exit: Exit) {
        if let Some(block) = self.current.take() {
            self.function[block].exit = exit;
            self.function[block].exit_location = self.location;
        }
    }

    pub fn int(&mut self, ty: Type, value: i64) -> Value {
        self.function.constant(ty, value)
    }

    /// An integer of the pointer's type.
    pub fn word(&mut self, value: i64) -> Value {
        self.function.constant(self.function.pointer, value)
    }

    pub fn zero(&mut self, ty: Type) -> Value {
        self.function.zero(ty)
    }

    /// A float from its bits.
    pub fn float(&mut self, ty: Type, bits: u128) -> Value {
        match ty {
            Type::F80 => self.function.intern(Inst::Const80((bits >> 64) as u16, bits as u64), ty),
            _ => self.function.constant(ty, bits as i64),
        }
    }

    pub fn address(&mut self, symbol: Symbol, offset: i32) -> Value {
        self.function.intern(Inst::Address(symbol, offset), self.function.pointer)
    }

    pub fn thread_address(&mut self, symbol: Symbol) -> Value {
        self.push(Inst::ThreadAddress(symbol), self.function.pointer)
    }

    /// The address of a new slot, which may be used anywhere in the function.
    pub fn slot(&mut self, size: u32, align: u32) -> Value {
        let slot: Slot = self.function.slots.push(SlotData { size, align });
        self.function.slot_address(slot, 0)
    }

    pub fn variable(&mut self, ty: Type) -> Variable {
        Variable { address: self.function.add_variable(ty), ty }
    }

    pub fn get(&mut self, variable: Variable) -> Value {
        self.load(variable.ty, variable.address, 0)
    }

    pub fn set(&mut self, variable: Variable, value: Value) {
        self.store(variable.ty, variable.address, 0, value);
    }

    /// An address moved by a constant.
    pub fn offset(&mut self, address: Value, bytes: i64) -> Value {
        let moved = |offset: i32| i32::try_from(bytes.wrapping_add(offset.into())).ok();
        let inst = match self.function[address] {
            _ if bytes == 0 => return address,
            Inst::Address(symbol, offset) => moved(offset).map(|offset| Inst::Address(symbol, offset)),
            Inst::SlotAddress(slot, offset) => moved(offset).map(|offset| Inst::SlotAddress(slot, offset)),
            _ => None,
        };
        match inst {
            Some(inst) => self.function.intern(inst, self.function.pointer),
            None => self.binary_const(Binary::Add, address, bytes),
        }
    }

    /// An operation that keeps its operand's type.
    pub fn unary(&mut self, op: Unary, value: Value) -> Value {
        self.push(Inst::Unary(op, value), self.ty(value))
    }

    pub fn convert(&mut self, op: Unary, value: Value, to: Type) -> Value {
        self.push(Inst::Unary(op, value), to)
    }

    /// Extends or truncates an integer, if its type differs.
    pub fn resize(&mut self, value: Value, to: Type, signed: bool) -> Value {
        let from = self.ty(value);
        match self.function.as_const(value) {
            _ if from == to => value,
            Some(bits) => self.int(to, if signed { bits } else { from.unsigned(bits) as i64 }),
            None if to == Type::I32 => self.convert(Unary::Truncate, value, to),
            None => self.convert(if signed { Unary::SignExtend } else { Unary::ZeroExtend }, value, to),
        }
    }

    /// What storing an integer as `scalar` and loading it again would give.
    pub fn narrow(&mut self, value: Value, scalar: Scalar) -> Value {
        let value = self.resize(value, scalar.ty(), scalar.is_signed());
        match scalar {
            Scalar::U8 => self.binary_const(Binary::And, value, 0xff),
            Scalar::U16 => self.binary_const(Binary::And, value, 0xffff),
            Scalar::S8 => self.unary(Unary::Extend8, value),
            Scalar::S16 => self.unary(Unary::Extend16, value),
            _ => value,
        }
    }

    /// The count of a shift may be any integer.
    pub fn binary(&mut self, op: Binary, left: Value, right: Value) -> Value {
        let right = if op.shifts() { self.resize(right, Type::I32, false) } else { right };
        self.push(Inst::Binary(op, [left, right]), self.ty(left))
    }

    pub fn binary_const(&mut self, op: Binary, left: Value, right: i64) -> Value {
        let right = self.int(if op.shifts() { Type::I32 } else { self.ty(left) }, right);
        self.binary(op, left, right)
    }

    pub fn compare(&mut self, cond: Cond, left: Value, right: Value) -> Value {
        self.push(Inst::Compare(cond, [left, right]), Type::I32)
    }

    pub fn compare_const(&mut self, cond: Cond, left: Value, right: i64) -> Value {
        let right = self.int(self.ty(left), right);
        self.compare(cond, left, right)
    }

    pub fn overflows(&mut self, op: Overflow, left: Value, right: Value) -> Value {
        self.push(Inst::Overflows(op, [left, right]), Type::I32)
    }

    /// Chooses between two integers.
    pub fn select(&mut self, condition: Value, then: Value, otherwise: Value) -> Value {
        self.push(Inst::Select([condition, then, otherwise]), self.ty(then))
    }

    /// `access` may be a [`Type`] or a [`Scalar`]. An integer of up to four bytes comes as an `i32`.
    pub fn load(&mut self, access: impl Into<Access>, address: Value, offset: i32) -> Value {
        let access = access.into();
        self.push(Inst::Load(access, address, offset), access.scalar.ty())
    }

    /// An integer may be wider than the access.
    pub fn store(&mut self, access: impl Into<Access>, address: Value, offset: i32, value: Value) {
        self.push(Inst::Store(access.into(), [address, value], offset), Type::Void);
    }

    pub fn copy(&mut self, target: Value, source: Value, size: u32, align: u32) {
        self.push(Inst::Copy { args: [target, source], size, align: align.min(16) as u8 }, Type::Void);
    }

    pub fn clear(&mut self, address: Value, size: u32, align: u32) {
        self.push(Inst::Clear { address, size, align: align.min(16) as u8 }, Type::Void);
    }

    pub fn call(&mut self, callee: Symbol, args: &[Value], result: Type) -> Value {
        let callee = self.address(callee, 0);
        self.call_address(callee, args, result, None)
    }

    /// A call through any address, which is direct if the address is a symbol's.
    pub fn call_address(&mut self, callee: Value, args: &[Value], result: Type, abi: Option<Abi>) -> Value {
        let list = self.function.add_list([callee].into_iter().chain(args.iter().copied()));
        let abi = abi.filter(|abi| *abi != Abi::default()).map(|abi| self.function.call_abis.push(abi));
        self.push(Inst::Call(list, abi), result)
    }

    pub fn intrinsic(&mut self, intrinsic: Intrinsic, args: &[Value], result: Type) -> Value {
        let list = self.function.add_list(args.iter().copied());
        self.push(Inst::Intrinsic(intrinsic, list), result)
    }

    /// The [`Intrinsic`], [`Unary`], [`Binary`] or [`Overflow`] operation that has this name in the text form,
    /// `copy16` (target, source), which reads before it writes, `load_volatile` (address), `store_volatile`
    /// (address, value), or `cold`, which says that control seldom gets here. `None` if there is no such thing.
    pub fn primitive(&mut self, name: &str, args: &[Value], result: Type) -> Option<Value> {
        if let Some(intrinsic) = Intrinsic::named(name) {
            return Some(self.intrinsic(intrinsic, args, result));
        }
        let value = match *args {
            [] if name == "cold" => {
                let cold = self.cold_block();
                self.continue_at(cold);
                return Some(self.word(0));
            }
            [target, source] if name == "copy16" => {
                return Some(self.push(Inst::Copy { args: [target, source], size: 16, align: 1 }, Type::Void));
            }
            [address] if name == "load_volatile" => {
                self.load(Access::from(result).within(Region::Volatile), address, 0)
            }
            [address, value] if name == "store_volatile" => {
                let access = Access::from(self.ty(value)).within(Region::Volatile);
                return Some(self.push(Inst::Store(access, [address, value], 0), Type::Void));
            }
            [value] => match Unary::named(name)? {
                op @ (Unary::LeadingZeros | Unary::TrailingZeros | Unary::CountOnes) => self.unary(op, value),
                op => self.convert(op, value, result),
            },
            [left, right] => match Overflow::named(name) {
                Some(op) => self.overflows(op, left, right),
                None => self.binary(Binary::named(name)?, left, right),
            },
            _ => return None,
        };
        Some(if result.is_int() { self.resize(value, result, false) } else { value })
    }

    pub fn jump(&mut self, to: Block, args: &[Value]) {
        self.end(Exit::Jump(Edge { to, args: args.into() }));
    }

    /// Goes to `then` unless the integer `condition` is zero.
    pub fn branch(&mut self, condition: Value, then: impl Into<Edge>, otherwise: impl Into<Edge>) {
        self.end(Exit::Branch(condition, [then.into(), otherwise.into()]));
    }

    /// Each range is from its first value to its last, in any order. A value is the selector's bits, so an
    /// unsigned range may wrap around when read as signed.
    pub fn switch(&mut self, selector: Value, ranges: &[(i64, i64, Block)], default: Block) {
        let ty = self.ty(selector);
        let highest = (ty.unsigned(-1) >> 1) as i64;
        let mut edges = vec![Edge::from(default)];
        let mut edge_to = pxx_base::Map::default();
        edge_to.insert(default, 0);
        let mut cases = Vec::with_capacity(ranges.len());
        for &(low, high, to) in ranges {
            let edge = *edge_to.entry(to).or_insert_with(|| {
                edges.push(to.into());
                edges.len() as u32 - 1
            });
            let (low, high) = (ty.wrap(low), ty.wrap(high));
            if low <= high {
                cases.push(Case { low, high, edge });
            } else {
                cases.extend([Case { low, high: highest, edge }, Case { low: !highest, high, edge }]);
            }
        }
        cases.sort_by_key(|case| case.low);
        self.end(Exit::Switch(selector, cases, edges));
    }

    /// Starts the body of a loop that runs `count` times. Returns its index, from 0, and what `end_loop` takes.
    pub fn start_loop(&mut self, count: Value) -> (Value, [Block; 2]) {
        let (head, inside, next, zero) = (self.block(), self.block(), self.block(), self.word(0));
        let index = self.block_param(head, self.function.pointer);
        self.jump(head, &[zero]);
        self.switch_to(head);
        let is_inside = self.compare(Cond::Lt, index, count);
        self.branch(is_inside, inside, next);
        self.switch_to(inside);
        (index, [head, next])
    }

    pub fn end_loop(&mut self, [head, next]: [Block; 2]) {
        let following = self.binary_const(Binary::Add, self.function[head].params[0], 1);
        self.jump(head, &[following]);
        self.switch_to(next);
    }

    pub fn ret(&mut self, value: Option<Value>) {
        self.end(Exit::Return(value));
    }

    pub fn unreachable(&mut self) {
        self.end(Exit::Unreachable);
    }
}
