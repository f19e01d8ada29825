//! Calls, and a function's own parameters and result.

use pxx_codegen::{Reg, Role};
use pxx_ir::{Abi, Inst, Scalar, Slot, SlotData, Type, Value, Values};
use smallvec::SmallVec;

use super::Chooser;
use super::memory::Place;
use crate::abi::{Parts, Passing, Plan, part_of, register};
use crate::op::{Anchor, Op};
use crate::registers::{CALL_CLOBBERS, CALLEE};

/// Values and the registers that carry them.
type Carried = SmallVec<[(Value, Reg); 8]>;

/// The unwind table cannot give a much larger frame's size, so it needs a frame pointer.
const LARGEST_PLAIN_FRAME: u64 = 1 << 22;

impl Chooser<'_, '_> {
    fn plan(&self, args: &[Value], abi: &Abi) -> Plan {
        Plan::new(args.iter().map(|&arg| self.ty(arg)), abi)
    }

    fn carry(&mut self, carried: &Carried, role: fn(Reg) -> Role) {
        carried.iter().for_each(|&(value, reg)| self.0.operand(value, role(reg)));
    }

    fn fresh_parts(&mut self, parts: Parts) -> Carried {
        parts.registers().map(|reg| (self.0.temporary(parts.scalar.ty()), reg)).collect()
    }

    fn new_slot(&mut self, size: u32) -> Slot {
        if u64::from(size) > LARGEST_PLAIN_FRAME / 64 {
            self.0.need_frame_pointer();
        }
        self.0.function.slots.push(SlotData { size: size.next_multiple_of(8), align: 16 })
    }

    /// A copy of a struct, with room to the end of its last word.
    fn copy_to_slot(&mut self, address: Value, size: u32) -> Value {
        let (slot, source) = (self.new_slot(size), self.place(address, 0));
        self.copy(Place::at(Anchor::Slot(slot), 0), source, size);
        self.0.function.slot_address(slot, 0)
    }

    fn load_parts(&mut self, parts: Parts, address: Value) -> Carried {
        let Parts { scalar, size, .. } = parts;
        let address = if size.is_multiple_of(scalar.bytes()) { address } else { self.copy_to_slot(address, size) };
        let (carried, source) = (self.fresh_parts(parts), self.place(address, 0));
        (0..).zip(&carried).for_each(|(index, part)| self.load(part.0, scalar, source.moved(index * scalar.bytes())));
        carried
    }

    fn store_parts(&mut self, Parts { scalar, size, .. }: Parts, carried: &Carried) -> Place {
        let target = Place::at(Anchor::Slot(self.new_slot(size)), 0);
        (0..).zip(carried).for_each(|(index, part)| self.store(scalar, target.moved(index * scalar.bytes()), part.0));
        target
    }

    pub(super) fn call(&mut self, result: Value) {
        let Inst::Call(list, abi) = self.def(result) else { return };
        let abi = abi.map(|abi| self.0.function.call_abis[abi].clone()).unwrap_or_default();
        let mut operands: SmallVec<[Value; 8]> = self.0.function.list(list).into();
        for (position, aggregate) in abi.aggregates.iter().filter(|(_, aggregate)| part_of(aggregate).is_none()) {
            let arg = &mut operands[1 + *position as usize];
            *arg = self.copy_to_slot(*arg, aggregate.size);
        }
        let (args, callee) = (&operands[1..], self.0.function.callee(result));
        let plan = self.plan(args, &abi);
        let (mut inputs, mut outputs) = (Carried::new(), Carried::new());
        for (&arg, &passing) in args.iter().zip(&plan.args) {
            match passing {
                Passing::Reg(reg) => inputs.push((arg, reg)),
                Passing::Stack(offset) => self.store(self.ty(arg).into(), Place::at(Anchor::Outgoing, offset), arg),
                Passing::StructInRegs(parts) => inputs.extend(self.load_parts(parts, arg)),
                Passing::StructOnStack { offset, size } => {
                    let source = self.place(arg, 0);
                    self.copy(Place::at(Anchor::Outgoing, offset), source, size);
                }
                Passing::ResultInRegs(parts) => outputs = self.fresh_parts(parts),
            }
        }
        if callee.is_none() {
            inputs.push((operands[0], CALLEE));
        }
        if self.ty(result) != Type::Void && self.0.is_used(result) {
            outputs.push((result, register(0, self.ty(result).is_float())));
        }
        self.carry(&inputs, Role::UseIn);
        self.carry(&outputs, Role::DefIn);
        self.0.clobber(CALL_CLOBBERS);
        self.0.emit_call(Op::Call(callee), plan.stack_bytes);
        if let Some(&Passing::ResultInRegs(parts)) = plan.args.first() {
            let (received, target) = (self.store_parts(parts, &outputs), self.place(args[0], 0));
            self.copy(target, received, parts.size);
        }
    }

    pub fn entry(&mut self) {
        if self.0.function.slots.items().iter().map(|slot| u64::from(slot.size)).sum::<u64>() > LARGEST_PLAIN_FRAME {
            self.0.need_frame_pointer();
        }
        let params: Values = self.0.function.params().into();
        let plan = self.plan(&params, &self.0.function.abi);
        let mut structs = Vec::new();
        for (&param, &passing) in params.iter().zip(&plan.args) {
            match passing {
                Passing::Reg(reg) => self.0.operand(param, Role::DefIn(reg)),
                Passing::StructInRegs(parts) => {
                    let carried = self.fresh_parts(parts);
                    self.carry(&carried, Role::DefIn);
                    structs.push((param, parts, carried));
                }
                Passing::ResultInRegs(parts) => structs.push((param, parts, Carried::new())),
                Passing::Stack(_) | Passing::StructOnStack { .. } => {}
            }
        }
        self.0.emit(Op::Nothing);
        for (param, parts, carried) in structs {
            let place = self.store_parts(parts, &carried);
            self.address_of(param, place);
        }
        for (&param, &passing) in params.iter().zip(&plan.args) {
            match passing {
                _ if !self.0.is_used(param) => {}
                Passing::Stack(offset) => {
                    self.load(param, Scalar::from(self.ty(param)), Place::at(Anchor::Incoming, offset))
                }
                Passing::StructOnStack { offset, .. } => self.address_of(param, Place::at(Anchor::Incoming, offset)),
                _ => {}
            }
        }
    }

    pub(super) fn leave(&mut self, result: Option<Value>) {
        let mut outputs: Carried =
            result.iter().map(|&result| (result, register(0, self.ty(result).is_float()))).collect();
        if self.0.function.abi.result.is_some() {
            let address = self.0.function.params()[0];
            if let Passing::ResultInRegs(parts) = self.plan(&[address], &self.0.function.abi).args[0] {
                outputs = self.load_parts(parts, address);
            }
        }
        self.carry(&outputs, Role::UseIn);
        self.0.emit(Op::Return);
    }
}
