//! Calls, and a function's own parameters and result.

use pxx_codegen::{Reg, Role};
use pxx_ir::{Abi, Inst, Scalar, SlotData, Type, Value, Values};
use smallvec::{SmallVec, smallvec};

use super::Chooser;
use super::addresses::Place;
use crate::abi::{Parts, Passing, Plan};
use crate::encode::Size;
use crate::op::{Anchor, Memory, Op};
use crate::opcodes;
use crate::registers::{R11, RAX, RDX, is_xmm, registers, xmm};

/// Values and the registers that carry them.
type Carried = SmallVec<[(Value, Reg); 8]>;

/// The unwind table cannot give a larger frame's size, so it needs a frame pointer.
const LARGEST_PLAIN_FRAME: u64 = 1 << 26;

fn part_type(reg: Reg) -> Type {
    if is_xmm(reg) { Type::F64 } else { Type::I64 }
}

impl Chooser<'_, '_> {
    fn plan(&self, args: &[Value], abi: &Abi) -> Plan {
        let types = args.iter().map(|&arg| self.ty(arg));
        if self.is_i386() { Plan::on_stack(types, abi) } else { Plan::new(types, abi) }
    }

    fn returns_on_x87(&self, ty: Type) -> bool {
        ty == Type::F80 || ty.is_float() && self.is_i386()
    }

    fn in_result_registers(&self, result: Value) -> Carried {
        match self.is_pair(result) {
            true => self.0.halves(result).into_iter().zip([RAX, RDX]).collect(),
            false => smallvec![(result, if self.ty(result).is_float() { xmm(0) } else { RAX })],
        }
    }

    /// On i386, the callee pops the address for a struct result.
    fn pops_result_address(&self, abi: &Abi) -> bool {
        self.is_i386() && abi.result.is_some()
    }

    fn carry(&mut self, carried: &Carried, role: fn(Reg) -> Role) {
        carried.iter().for_each(|&(value, reg)| self.0.operand(value, role(reg)));
    }

    fn fresh_parts(&mut self, parts: &Parts) -> Carried {
        parts.iter().map(|&reg| (self.0.temporary(part_type(reg)), reg)).collect()
    }

    fn store_parts(&mut self, parts: &Carried, target: Anchor) {
        (0..).zip(parts).for_each(|(part, &(value, _))| self.store_to(Size::Qword, Place::at(target, part * 8), value));
    }

    /// Goes through the scratch slot, so as not to read beyond the struct.
    fn load_parts(&mut self, parts: &Parts, address: Value, size: u32) -> Carried {
        let scratch = self.scratch(0);
        self.copy(scratch, self.place(address, 0), size);
        let carried = self.fresh_parts(parts);
        for (part, &(value, reg)) in (0..).zip(&carried) {
            self.load_from(value, Scalar::from(part_type(reg)), Place::at(scratch.anchor, part * 8));
        }
        carried
    }

    pub(super) fn call(&mut self, result: Value) {
        let Inst::Call(list, abi) = self.def(result) else { return };
        let abi = abi.map(|abi| self.0.function.call_abis[abi].clone()).unwrap_or_default();
        let operands: SmallVec<[Value; 8]> = self.0.function.list(list).into();
        let (args, callee) = (&operands[1..], self.0.function.callee(result));
        let plan = self.plan(args, &abi);
        let (mut inputs, mut outputs) = (Carried::new(), Carried::new());
        for (&arg, passing) in args.iter().zip(&plan.args) {
            match *passing {
                Passing::Reg(reg) => inputs.push((arg, reg)),
                Passing::Stack(offset) if self.ty(arg) == Type::F80 => {
                    self.push_float80(arg);
                    self.pop_float80(Memory::at(Anchor::Outgoing, offset));
                }
                Passing::Stack(offset) => self.store_to(self.size(arg), Place::at(Anchor::Outgoing, offset), arg),
                Passing::StructInRegs(ref parts, size) => inputs.extend(self.load_parts(parts, arg, size)),
                Passing::StructOnStack { offset, size } => {
                    self.copy(Place::at(Anchor::Outgoing, offset), self.place(arg, 0), size)
                }
                Passing::ResultInRegs(ref parts, _) => outputs = self.fresh_parts(parts),
                Passing::ResultOnX87 => {}
            }
        }
        if abi.fixed_args.is_some() && !self.is_i386() {
            inputs.push((self.0.function.constant(Type::I32, plan.floats.into()), RAX));
        }
        if callee.is_none() {
            inputs.push((operands[0], if self.is_i386() { RAX } else { R11 }));
        }
        let ty = self.ty(result);
        if ty != Type::Void && !self.returns_on_x87(ty) && self.0.is_used(result) {
            outputs = self.in_result_registers(result);
        }
        self.carry(&inputs, Role::UseIn);
        self.carry(&outputs, Role::DefIn);
        let registers = registers(self.word());
        self.0.clobber(registers.allocatable - registers.preserved);
        self.0.emit_call(Op::Call(callee, self.pops_result_address(&abi)), plan.stack_bytes);
        match plan.args.first() {
            Some(&Passing::ResultInRegs(_, size)) => {
                let scratch = self.scratch(0);
                self.store_parts(&outputs, scratch.anchor);
                self.copy(self.place(args[0], 0), scratch, size);
            }
            Some(Passing::ResultOnX87) => self.on_memory(&opcodes::FSTP80, Size::Tbyte, self.place(args[0], 0)),
            _ if self.returns_on_x87(ty) => self.pop_float(result),
            _ => {}
        }
    }

    pub fn entry(&mut self) {
        let slot_bytes: u64 = self.0.function.slots.items().iter().map(|slot| u64::from(slot.size)).sum();
        if slot_bytes > LARGEST_PLAIN_FRAME {
            self.0.need_frame_pointer();
        }
        let params: Values = self.0.function.params().into();
        let plan = self.plan(&params, &self.0.function.abi);
        let mut structs = Vec::new();
        let returned = params.first().copied().filter(|_| self.0.function.abi.result.is_some());
        for (&param, passing) in params.iter().zip(&plan.args) {
            match passing {
                Passing::Reg(reg) => self.0.operand(param, Role::DefIn(*reg)),
                Passing::StructInRegs(parts, _) => {
                    let carried = self.fresh_parts(parts);
                    self.carry(&carried, Role::DefIn);
                    structs.push((param, carried));
                }
                Passing::ResultInRegs(..) | Passing::ResultOnX87 => structs.push((param, Carried::new())),
                Passing::Stack(_) | Passing::StructOnStack { .. } => {}
            }
        }
        self.0.emit(Op::Nothing);
        for (param, carried) in structs {
            let slot = Anchor::Slot(self.0.function.slots.push(SlotData { size: 16, align: 16 }));
            self.store_parts(&carried, slot);
            self.lea(param, Place::at(slot, 0));
        }
        for (&param, passing) in params.iter().zip(&plan.args) {
            match *passing {
                _ if !self.0.is_used(param) && Some(param) != returned => {}
                Passing::Stack(offset) if self.ty(param) == Type::F80 => {
                    self.on_memory(&opcodes::FLD80, Size::Tbyte, Place::at(Anchor::Incoming, offset));
                    self.pop_result(param);
                }
                Passing::Stack(offset) => {
                    self.load_from(param, self.ty(param).into(), Place::at(Anchor::Incoming, offset))
                }
                Passing::StructOnStack { offset, .. } => self.lea(param, Place::at(Anchor::Incoming, offset)),
                _ => {}
            }
        }
    }

    pub(super) fn leave(&mut self, result: Option<Value>) {
        let mut outputs = Carried::new();
        match result {
            Some(result) if self.returns_on_x87(self.ty(result)) => self.push_number(result),
            Some(result) => outputs = self.in_result_registers(result),
            None if self.0.function.abi.result.is_some() => {
                let address = self.0.function.params()[0];
                match self.plan(&[address], &self.0.function.abi).args[0] {
                    Passing::ResultInRegs(ref parts, size) => outputs = self.load_parts(parts, address, size),
                    Passing::ResultOnX87 => self.on_memory(&opcodes::FLD80, Size::Tbyte, self.place(address, 0)),
                    _ => outputs.push((address, RAX)),
                }
            }
            None => {}
        }
        self.carry(&outputs, Role::UseIn);
        let pops = self.pops_result_address(&self.0.function.abi);
        self.0.emit(Op::Return(if pops { &opcodes::RET_4 } else { &opcodes::RET }));
    }
}
