//! Writes one function: its frame, its locals, and the instructions of its blocks.

mod arithmetic;
mod calls;
mod control;
mod memory;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use pxx_base::{Arena, Id, Map};
use pxx_ir::{Block, Cfg, Function, Inst, Intrinsic, Slot, SlotData, Symbol, Type, Value};
use pxx_link::wasm::{Link, Routine, STACK_POINTER, Signature};
use wasm_encoder::{Ieee32, Ieee64, InstructionSink};

use crate::values::{self, Usage};

const STACK_ALIGN: u32 = 16;

struct Writer<'a> {
    function: &'a Function,
    usage: Arena<Value, Usage>,
    bytes: Vec<u8>,
    links: Vec<(u32, Link)>,
    /// With the parameters.
    local_types: Vec<Type>,
    locals: Arena<Value, Option<u32>>,
    spare_locals: Map<Type, Vec<u32>>,
    frame: Frame,
    labels: control::Labels,
    /// Each call that returns twice, and the block that follows it.
    resumptions: Vec<(Value, Block)>,
    land: Symbol,
    block: Block,
}

#[derive(Default)]
struct Frame {
    /// Zero if the function leaves the stack pointer alone.
    size: u32,
    slots: Arena<Slot, u32>,
    /// The locals for the lowest address of the slots, and for that of what was allocated below them.
    base: u32,
    bottom: u32,
}

pub fn compile(mut function: Function, land: Symbol) -> Routine {
    let (resumptions, struct_copies) =
        (calls::split_after_returning_twice(&mut function), slots_for_structs(&mut function));
    let mut cfg = Cfg::default();
    cfg.compute(&function);
    let resumptions = resumptions.into_iter().filter(|&(_, block)| cfg.is_reachable(block)).collect();
    let params: Vec<Type> = function.params().iter().map(|&param| function.ty(param)).collect();
    let mut writer = Writer {
        function: &function,
        usage: values::analyse(&function, &cfg.order),
        bytes: Vec::new(),
        links: Vec::new(),
        local_types: params.clone(),
        locals: vec![None; function.values.len()].into(),
        spare_locals: Map::default(),
        frame: Frame::default(),
        labels: control::Labels::default(),
        resumptions,
        land,
        block: Function::ENTRY,
    };
    (0..).zip(function.params()).for_each(|(local, &param)| writer.locals[param] = Some(local));
    writer.prologue(&cfg.order);
    for (param, copy, size) in struct_copies {
        writer.copy(copy, param, size);
        writer.push(copy);
        writer.set(param);
    }
    writer.body();
    let signature = Signature { params, result: Some(function.result).filter(|&ty| ty != Type::Void) };
    let (symbol, locals) = (function.symbol.index() as u32, writer.local_types.split_off(signature.params.len()));
    Routine { symbol, linkage: function.linkage, signature, locals, code: writer.bytes, links: writer.links }
}

/// A struct comes as the caller's address. Returns each such parameter, the address for its copy, and its size.
fn slots_for_structs(function: &mut Function) -> Vec<(Value, Value, u32)> {
    let structs = std::mem::take(&mut function.abi.aggregates);
    let copy = |(position, aggregate): (u32, pxx_ir::Aggregate)| {
        let slot = function.slots.push(SlotData { size: aggregate.size, align: aggregate.align });
        (function.params()[position as usize], function.slot_address(slot, 0), aggregate.size)
    };
    structs.into_iter().map(copy).collect()
}

impl Writer<'_> {
    #[inline]
    fn code(&mut self) -> InstructionSink<'_> {
        InstructionSink::new(&mut self.bytes)
    }

    fn link(&mut self, link: Link) {
        self.links.push((self.bytes.len() as u32, link));
    }

    fn new_local(&mut self, ty: Type) -> u32 {
        self.local_types.push(ty);
        self.local_types.len() as u32 - 1
    }

    fn local(&mut self, value: Value) -> u32 {
        let ty = self.function.ty(value);
        let local = self.locals[value].unwrap_or_else(|| {
            let is_brief = !self.usage[value].escapes && self.function[value] != Inst::Param;
            self.spare_locals.get_mut(&ty).filter(|_| is_brief).and_then(Vec::pop).unwrap_or_else(|| self.new_local(ty))
        });
        *self.locals[value].insert(local)
    }

    /// Takes the value from the operand stack.
    fn set(&mut self, value: Value) {
        let local = self.local(value);
        self.code().local_set(local);
    }

    #[inline]
    fn push(&mut self, value: Value) {
        if self.usage[value].is_deferred || self.function[value].is_constant() {
            return self.compute(value);
        }
        let local = self.local(value);
        self.code().local_get(local);
    }

    fn push_all(&mut self, values: &[Value]) {
        values.iter().for_each(|&value| self.push(value));
    }

    fn constant(&mut self, ty: Type, bits: i64) {
        match ty {
            Type::I32 => self.code().i32_const(bits as i32),
            Type::I64 => self.code().i64_const(bits),
            Type::F32 => self.code().f32_const(Ieee32::new(bits as u32)),
            _ => self.code().f64_const(Ieee64::new(bits as u64)),
        };
    }

    /// The address of a frame also tells it from every other, for pads and long jumps.
    fn prologue(&mut self, blocks: &[Block]) {
        let function = self.function;
        let mut used: u32 = 0;
        for slot in function.slots.items() {
            let offset = used.next_multiple_of(slot.align.clamp(1, STACK_ALIGN));
            self.frame.slots.push(offset);
            used = offset.saturating_add(slot.size);
        }
        let allocates = function
            .values
            .items()
            .iter()
            .any(|node| matches!(node.inst, Inst::Intrinsic(Intrinsic::StackAllocate, _)));
        let has_pad = blocks.iter().any(|&block| function[block].is_pad);
        if used == 0 && !allocates && !has_pad && self.resumptions.is_empty() && !self.uses_empty_slot() {
            return;
        }
        let (size, base) = (used.max(1).next_multiple_of(STACK_ALIGN), self.new_local(Type::I32));
        (self.frame.size, self.frame.base, self.frame.bottom) = (size, base, base);
        self.code().global_get(STACK_POINTER).i32_const(size as i32).i32_sub().local_tee(base);
        if allocates {
            let bottom = self.new_local(Type::I32);
            self.frame.bottom = bottom;
            self.code().local_tee(bottom);
        }
        self.code().global_set(STACK_POINTER);
    }

    fn uses_empty_slot(&self) -> bool {
        self.function
            .values
            .iter()
            .any(|(value, node)| matches!(node.inst, Inst::SlotAddress(..)) && self.usage[value].users > 0)
    }

    fn epilogue(&mut self) {
        let Frame { size, base, .. } = self.frame;
        if size > 0 {
            self.code().local_get(base).i32_const(size as i32).i32_add().global_set(STACK_POINTER);
        }
    }

    /// Returns the values whose locals are free once the exit is written.
    fn instructions(&mut self, block: Block) -> Vec<Value> {
        let (function, mut live) = (self.function, BinaryHeap::new());
        for (position, &value) in function[block].insts.iter().enumerate() {
            let usage = self.usage[value];
            if usage.is_deferred || usage.users == 0 && !values::has_effect(function[value]) {
                continue;
            }
            self.compute(value);
            while let Some(&Reverse((last_read, dead))) = live.peek()
                && last_read <= position
            {
                live.pop();
                self.release(Value::at(dead));
            }
            if usage.users > 0 {
                self.set(value);
                live.extend((!usage.escapes).then_some(Reverse((usage.last_read, value.index()))));
            } else if function.ty(value) != Type::Void {
                self.code().drop();
            }
            if let Inst::Call(..) = function[value] {
                self.leave_if_raised();
            }
        }
        live.into_iter().map(|Reverse((_, value))| Value::at(value)).collect()
    }

    fn release(&mut self, value: Value) {
        self.spare_locals.entry(self.function.ty(value)).or_default().extend(self.locals[value]);
    }

    /// Leaves the result, if there is one, on the operand stack.
    fn compute(&mut self, value: Value) {
        let ty = self.function.ty(value);
        match self.function[value] {
            Inst::Const(bits) => self.constant(ty, bits),
            Inst::Address(symbol, offset) => self.link(Link::Address(symbol.index() as u32, offset)),
            Inst::ThreadAddress(symbol) => self.link(Link::Address(symbol.index() as u32, 0)),
            Inst::SlotAddress(..) => {
                let offset = self.address(value, 0).offset;
                self.add_constant(offset as i32);
            }
            Inst::Unary(op, arg) => self.unary(op, arg, ty),
            Inst::Binary(op, args) => self.binary(op, args),
            Inst::Compare(cond, args) => self.compare(cond, args),
            Inst::Select([condition, then, otherwise]) => {
                self.push_all(&[then, otherwise, condition]);
                self.code().select();
            }
            Inst::Load(access, address, offset) => self.load(access.scalar, ty, address, offset),
            Inst::Store(access, [address, stored], offset) => {
                let place = self.address(address, offset);
                self.push(stored);
                self.store(access.scalar, self.function.ty(stored), place);
            }
            Inst::Copy { args: [target, source], size, .. } => self.copy(target, source, size),
            Inst::Clear { address, size, .. } => self.clear(address, size),
            Inst::Call(..) => self.call(value),
            Inst::Intrinsic(intrinsic, _) => self.intrinsic(value, intrinsic),
            inst => panic!("{inst:?} was not legalised"),
        }
    }
}
