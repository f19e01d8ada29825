//! Calls, and a function's own parameters and result.
//!
//! Integers, and floats that have a register to themselves, go there directly. All else is put together in a slot.

use pxx_codegen::{Reg, RegSet, Role};
use pxx_ir::{Abi, AbiId, Scalar, SlotData, Type, Value, Values};
use smallvec::SmallVec;

use crate::abi::{Passing, Plan, Route};
use crate::op::Anchor;
use crate::select::Location;
use crate::{Chooser, Cpu, Op, frame};

/// Values and the registers that carry them.
type Carried = SmallVec<[(Value, Reg); 8]>;
type Items = SmallVec<[(Value, Passing); 8]>;

/// What is left to do when values have arrived in registers.
#[derive(Default)]
struct Arrival {
    /// Registers to store.
    staged: Vec<(Value, Location)>,
    /// Bytes on the stack that complete a struct: the target, the source and the size.
    tails: Vec<(Location, Location, u32)>,
    /// Values that are then in memory.
    in_memory: Vec<(Value, Location)>,
    structs: Vec<(Value, Location, u32)>,
}

impl<C: Cpu> Chooser<'_, '_, C> {
    fn plan(&self, args: &[Value], result: Type, abi: &Abi) -> Plan {
        C::DESCRIPTION.convention.plan(args.iter().map(|&arg| self.ty(arg)), result, abi)
    }

    fn items(args: &[Value], plan: &Plan) -> Items {
        args[args.len() - plan.args.len()..].iter().copied().zip(plan.args.iter().copied()).collect()
    }

    fn new_slot(&mut self, size: u32) -> Location {
        let slot = self.0.function.slots.push(SlotData { size: size.next_multiple_of(8), align: 8 });
        Location::at(Anchor::Slot(slot), 0)
    }

    fn words(&self, value: Value) -> Values {
        if self.ty(value) == Type::I64 { self.0.halves(value)[..].into() } else { [value][..].into() }
    }

    /// A slot that stands for the float registers in use, and those, if any is not one value's own.
    fn float_image(&mut self, items: &[(Value, Passing)]) -> Option<(Location, &'static [Reg])> {
        let floats = items.iter().filter_map(|&(_, passing)| match passing.route {
            Route::Floats { first } => Some((first, passing)),
            Route::Words { .. } => None,
        });
        let size = floats.clone().map(|(first, passing)| first * 4 + passing.size).max()?;
        (floats.clone().any(|(first, passing)| first % 2 == 1 || passing.is_struct))
            .then(|| (self.new_slot(size), &C::DESCRIPTION.convention.floats[..size.div_ceil(8) as usize]))
    }

    fn put(&mut self, value: Value, passing: Passing, target: Location) {
        if passing.is_struct {
            let source = self.locate(value, 0);
            self.copy_bytes(target, source, passing.size);
        } else {
            self.store(self.ty(value).into(), target, value);
        }
    }

    fn load_registers(&mut self, regs: &[Reg], ty: Type, from: Location, carried: &mut Carried) {
        for (index, &reg) in (0..).zip(regs) {
            let part = self.0.temporary(ty);
            self.load(part, ty.into(), from.plus(index * ty.bytes()));
            carried.push((part, reg));
        }
    }

    /// Stores what goes on the stack, and adds the rest as operands.
    fn send(&mut self, items: &[(Value, Passing)]) {
        let (convention, mut carried) = (&C::DESCRIPTION.convention, Carried::new());
        let image = self.float_image(items);
        for &(mut value, passing) in items {
            if let Some(size) = passing.copied {
                let (copy, source) = (self.new_slot(size), self.locate(value, 0));
                self.copy_bytes(copy, source, size);
                value = self.0.temporary(Type::I32);
                self.address_of(value, copy);
            }
            match (passing.route, image) {
                (Route::Floats { first }, None) => carried.push((value, convention.floats[first as usize / 2])),
                (Route::Floats { first }, Some((image, _))) => self.put(value, passing, image.plus(first * 4)),
                (Route::Words { first, count, stack }, _) => {
                    let regs = &convention.words[first as usize..][..count as usize];
                    let outgoing = Location::at(Anchor::Outgoing, stack as i32);
                    if !passing.is_struct && self.ty(value).is_int() {
                        let words = self.words(value);
                        carried.extend(words.iter().copied().zip(regs.iter().copied()));
                        for (index, &word) in (0..).zip(&words[regs.len()..]) {
                            self.store(Scalar::S32, outgoing.plus(index * 4), word);
                        }
                    } else if count == 0 {
                        self.put(value, passing, outgoing);
                    } else {
                        let staged = self.new_slot(passing.size);
                        self.put(value, passing, staged);
                        self.copy_bytes(outgoing, staged.plus(count * 4), passing.size.saturating_sub(count * 4));
                        self.load_registers(regs, Type::I32, staged, &mut carried);
                    }
                }
            }
        }
        if let Some((image, regs)) = image {
            self.load_registers(regs, Type::F64, image, &mut carried);
        }
        carried.iter().for_each(|&(value, reg)| self.0.operand(value, Role::UseIn(reg)));
    }

    fn stage(&mut self, regs: &[Reg], ty: Type, at: Location, arrival: &mut Arrival) {
        for (index, &reg) in (0..).zip(regs) {
            arrival.staged.push((self.temporary(ty, Role::DefIn(reg)), at.plus(index * ty.bytes())));
        }
    }

    /// Adds the operands that the next instruction defines.
    fn expect(&mut self, items: &[(Value, Passing)]) -> Arrival {
        let (convention, mut arrival) = (&C::DESCRIPTION.convention, Arrival::default());
        let image = self.float_image(items);
        if let Some((image, regs)) = image {
            self.stage(regs, Type::F64, image, &mut arrival);
        }
        for &(value, passing) in items {
            let home = match (passing.route, image) {
                (Route::Floats { first }, None) => {
                    self.0.operand(value, Role::DefIn(convention.floats[first as usize / 2]));
                    continue;
                }
                (Route::Floats { first }, Some((image, _))) => image.plus(first * 4),
                (Route::Words { first, count, stack }, _) => {
                    let regs = &convention.words[first as usize..][..count as usize];
                    let incoming = Location::at(Anchor::Incoming, stack as i32);
                    if !passing.is_struct && self.ty(value).is_int() {
                        let words = self.words(value);
                        words.iter().zip(regs).for_each(|(&word, &reg)| self.0.operand(word, Role::DefIn(reg)));
                        let rest = (0..).zip(&words[regs.len()..]);
                        arrival.in_memory.extend(rest.map(|(index, &word)| (word, incoming.plus(index * 4))));
                        continue;
                    } else if count == 0 {
                        incoming
                    } else {
                        let staged = self.new_slot(passing.size);
                        self.stage(regs, Type::I32, staged, &mut arrival);
                        arrival.tails.push((staged.plus(count * 4), incoming, passing.size.saturating_sub(count * 4)));
                        staged
                    }
                }
            };
            match passing.is_struct {
                true => arrival.structs.push((value, home, passing.size)),
                false => arrival.in_memory.push((value, home)),
            }
        }
        arrival
    }

    /// Returns the structs, with where they are and their sizes.
    fn receive(&mut self, arrival: Arrival) -> Vec<(Value, Location, u32)> {
        arrival.staged.into_iter().for_each(|(part, target)| self.store(self.ty(part).into(), target, part));
        arrival.tails.into_iter().for_each(|(target, source, size)| self.copy_bytes(target, source, size));
        for (value, source) in arrival.in_memory {
            if self.0.is_used(value) {
                self.load(value, self.ty(value).into(), source);
            }
        }
        arrival.structs
    }

    pub(crate) fn call(&mut self, result: Value, abi: Option<AbiId>) {
        let abi = abi.map(|abi| self.0.function.call_abis[abi].clone()).unwrap_or_default();
        let operands: SmallVec<[Value; 8]> = self.0.function.operands(result).into();
        let (args, callee) = (&operands[1..], self.0.function.callee(result));
        let plan = self.plan(args, self.ty(result), &abi);
        self.send(&Self::items(args, &plan));
        if callee.is_none() {
            self.0.operand(operands[0], Role::UseIn(C::DESCRIPTION.link));
        }
        let returned = plan.result.map(|passing| (if passing.is_struct { args[0] } else { result }, passing));
        let arrival = self.expect(returned.as_slice());
        self.0.clobber(RegSet(C::DESCRIPTION.registers.allocatable.0 & !C::DESCRIPTION.registers.preserved.0));
        self.0.emit_call(Op::Call(callee), plan.stack_bytes);
        for (address, source, size) in self.receive(arrival) {
            let target = self.locate(address, 0);
            self.copy_bytes(target, source, size);
        }
        if plan.stack_bytes > frame::LARGEST_PLAIN_PART {
            self.0.need_frame_pointer();
        }
    }

    pub(crate) fn entry(&mut self) {
        let params: Values = self.0.function.params().into();
        let plan = self.plan(&params, self.0.function.result, &self.0.function.abi);
        let arrival = self.expect(&Self::items(&params, &plan));
        self.0.emit(Op::Nothing);
        self.receive(arrival).into_iter().for_each(|(param, home, _)| self.address_of(param, home));
        if let Some(passing) = plan.result.filter(|passing| passing.is_struct) {
            let home = self.new_slot(passing.size);
            self.address_of(params[0], home);
        }
        let slot_bytes: u64 = self.0.function.slots.items().iter().map(|slot| u64::from(slot.size) + 16).sum();
        let most_spill_bytes = self.0.function.values.len() as u64 * 8;
        if slot_bytes + most_spill_bytes > frame::LARGEST_PLAIN_PART.into() {
            self.0.need_frame_pointer();
        }
    }

    pub(crate) fn leave(&mut self, result: Option<Value>) {
        let function = &*self.0.function;
        let passing = self.plan(&[], function.result, &function.abi).result;
        let result = result.or_else(|| function.abi.result.as_ref().map(|_| function.params()[0]));
        self.send(result.zip(passing).as_slice());
        self.0.emit(Op::Return);
    }
}
