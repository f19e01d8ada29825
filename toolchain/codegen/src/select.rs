//! Drives instruction selection.
//!
//! Walks backwards, so that every user of a value is selected before it. A target folds an operand into an
//! instruction by using the operand's own operands; a value that nobody then asks for is never selected.

use pxx_base::Arena;
use pxx_ir::{Block, Exit, Function, Inst, Location, Slot, SlotData, Type, Unary, Value};

use crate::code::{Code, Instruction};
use crate::frame::Needs;
use crate::layout::Layout;
use crate::{Halves, Operand, Place, RegSet, Role, Target};

#[derive(Clone, Copy, Default)]
struct ValueUsage {
    users: u32,
    /// Two values have the same stretch if they are in one block with no side effect between them.
    stretch: u32,
    block: Option<Block>,
    same_register: Option<Value>,
    /// The `i64` whose instruction defines this half.
    whole: Option<Value>,
    slot: Option<Slot>,
    is_needed: bool,
}

#[derive(Default)]
pub(crate) struct Usage {
    pub halves: Halves,
    pub is_movable: bool,
    values: Arena<Value, ValueUsage>,
    exit_stretches: Arena<Block, u32>,
}

pub struct Selector<'a, Op> {
    pub function: &'a mut Function,
    layout: &'a Layout,
    usage: &'a mut Usage,
    code: &'a mut Code<Op>,
    needs: Needs,
    block: Block,
    stretch: u32,
    location: Location,
    first_operand: u32,
    reserved: RegSet,
    clobbers: RegSet,
}

/// [`Target::same_register`] for a CPU whose 32-bit instructions ignore the upper half of a register, and clear it.
pub fn resized_in_place(function: &Function, value: Value) -> Option<Value> {
    match function[value] {
        Inst::Unary(Unary::Truncate, wide) => Some(wide),
        Inst::Unary(Unary::ZeroExtend, narrow) => {
            let is_computed =
                matches!(function[narrow], Inst::Binary(..) | Inst::Compare(..) | Inst::Select(_) | Inst::Load(..));
            is_computed.then_some(narrow)
        }
        _ => None,
    }
}

fn has_side_effect(inst: Inst) -> bool {
    match inst {
        Inst::Load(access, ..) => access.is_volatile(),
        Inst::Store(..) | Inst::Copy { .. } | Inst::Clear { .. } | Inst::Call(..) | Inst::Intrinsic(..) => true,
        _ => false,
    }
}

impl Usage {
    fn compute<T: Target>(&mut self, target: &T, function: &Function, order: &[Block]) {
        self.values.reset(function.values.len(), ValueUsage::default());
        self.exit_stretches.reset(function.blocks.len(), 0);
        let mut stretch = 0;
        for &block in order {
            stretch += 1;
            for &value in &function[block].insts {
                function.operands(value).iter().for_each(|&operand| self.count_user(operand));
                for half in self.halves_of(value).into_iter().flatten() {
                    self.values[half].whole = Some(value);
                }
                let same_register = target.same_register(function, value).map(|source| self.register_of(source));
                self.values[value] = ValueUsage { stretch, block: Some(block), same_register, ..self.values[value] };
                stretch += u32::from(has_side_effect(function[value]));
            }
            function[block].exit.for_each_value(|value| self.count_user(value));
            self.exit_stretches[block] = stretch;
        }
    }

    #[inline]
    fn halves_of(&self, value: Value) -> Option<[Value; 2]> {
        *self.halves.items().get(pxx_base::Id::index(value))?
    }

    #[inline]
    fn count_user(&mut self, value: Value) {
        match self.halves_of(value) {
            Some(halves) => halves.into_iter().for_each(|half| self.values[half].users += 1),
            None => self.values[value].users += 1,
        }
    }

    #[inline]
    fn register_of(&self, value: Value) -> Value {
        self.values[value].same_register.unwrap_or(value)
    }

    #[inline]
    fn demand(&mut self, value: Value) -> Value {
        let value = self.register_of(value);
        let defined_by = self.values[value].whole.unwrap_or(value);
        self.values[defined_by].is_needed = true;
        value
    }
}

pub(crate) fn run<T: Target>(
    target: &T,
    function: &mut Function,
    layout: &Layout,
    usage: &mut Usage,
    code: &mut Code<T::Op>,
) -> Needs {
    usage.compute(target, function, &layout.order);
    code.ops.clear();
    code.skeleton.instructions.clear();
    code.skeleton.operands.clear();
    code.skeleton.blocks.reset(function.blocks.len(), 0..0);
    let mut selector = Selector {
        function,
        layout,
        usage,
        code,
        needs: Needs::default(),
        block: Function::ENTRY,
        stretch: 0,
        location: Location::default(),
        first_operand: 0,
        reserved: RegSet::EMPTY,
        clobbers: RegSet::EMPTY,
    };
    for &block in layout.order.iter().rev() {
        selector.select_block(target, block);
    }
    let needs = selector.needs;
    code.ops.reverse();
    code.skeleton.instructions.reverse();
    let end = code.ops.len() as u32;
    for range in code.skeleton.blocks.items_mut() {
        *range = end - range.end..end - range.start;
    }
    // From here on, the instructions that `select_entry` made define them.
    function[Function::ENTRY].params.clear();
    needs
}

impl<Op> Selector<'_, Op> {
    fn select_block<T: Target<Op = Op>>(&mut self, target: &T, block: Block) {
        let start = self.code.ops.len() as u32;
        (self.block, self.stretch) = (block, self.usage.exit_stretches[block]);
        self.location = self.function[block].exit_location;
        for edge in self.function[block].exit.edges_mut() {
            edge.args.iter_mut().for_each(|arg| *arg = self.usage.demand(*arg));
        }
        match self.function[block].exit {
            Exit::Jump(_) => self.push(None, false),
            _ => self.backwards(|selector| target.select_exit(selector, block)),
        }
        for index in (0..self.function[block].insts.len()).rev() {
            let value = self.function[block].insts[index];
            let (usage, node) = (self.usage.values[value], self.function.values[value]);
            // What is unused and still here was left for the fault that it may cause.
            let may_fault =
                || matches!(node.inst, Inst::Load(..)) || matches!(node.inst, Inst::Binary(op, _) if op.divides());
            if usage.is_needed || has_side_effect(node.inst) || usage.users == 0 && may_fault() {
                (self.stretch, self.location) = (usage.stretch, node.location);
                self.backwards(|selector| target.select(selector, value));
            }
        }
        if block == Function::ENTRY {
            self.location = self.function.location;
            self.backwards(|selector| target.select_entry(selector));
        }
        self.code.skeleton.blocks[block] = start..self.code.ops.len() as u32;
    }

    /// Lets a target write instructions in their own order, although the whole is written from its end.
    #[inline]
    fn backwards(&mut self, write: impl FnOnce(&mut Self)) {
        let start = self.code.ops.len();
        write(self);
        self.code.ops[start..].reverse();
        self.code.skeleton.instructions[start..].reverse();
    }

    #[inline]
    fn push(&mut self, op: Option<Op>, is_call: bool) {
        let end = self.code.skeleton.operands.len() as u32;
        let clobbers = std::mem::take(&mut self.clobbers);
        self.code.ops.push(op);
        self.code.skeleton.instructions.push(Instruction {
            operands: std::mem::replace(&mut self.first_operand, end)..end,
            clobbers,
            reserved: std::mem::take(&mut self.reserved) | clobbers,
            is_call,
            location: self.location,
        });
    }

    /// Adds an operand to the next instruction.
    #[inline]
    pub fn operand(&mut self, value: Value, role: Role) {
        let is_known = pxx_base::Id::index(value) < self.usage.values.len();
        let value = if role.is_use() && is_known { self.usage.demand(value) } else { value };
        if let Role::UseIn(reg) | Role::DefIn(reg) = role {
            self.reserved = self.reserved.with(reg);
        }
        self.code.skeleton.operands.push(Operand { value, role, place: Place::Constant(value), next_use: 0 });
    }

    /// Says that the next instruction destroys these registers.
    pub fn clobber(&mut self, regs: RegSet) {
        self.clobbers |= regs;
    }

    #[inline]
    pub fn emit(&mut self, op: Op) {
        self.push(Some(op), false);
    }

    /// Emits a call that passes `stack_bytes` of arguments at the bottom of the frame.
    pub fn emit_call(&mut self, op: Op, stack_bytes: u32) {
        self.needs.makes_calls = true;
        self.needs.outgoing_bytes = self.needs.outgoing_bytes.max(stack_bytes);
        self.push(Some(op), true);
    }

    /// Whether the code must run at any address.
    pub fn is_movable(&self) -> bool {
        self.usage.is_movable
    }

    pub fn need_frame_pointer(&mut self) {
        self.needs.frame_pointer = true;
    }

    pub fn need_growing_frame(&mut self) {
        (self.needs.frame_pointer, self.needs.grows) = (true, true);
    }

    /// A value for the target's own use, to be defined once.
    pub fn temporary(&mut self, ty: Type) -> Value {
        self.function.add_value(Inst::Param, ty, self.location)
    }

    fn usage_of(&self, value: Value) -> ValueUsage {
        self.usage.values.items().get(pxx_base::Id::index(value)).copied().unwrap_or_default()
    }

    /// The slot of a value that the target keeps in memory for all its life. Like an operand, it has the value selected.
    pub fn slot_of(&mut self, value: Value) -> Slot {
        let size = self.function.ty(value).bytes().next_power_of_two();
        let usage = &mut self.usage.values[value];
        usage.is_needed = true;
        *usage.slot.get_or_insert_with(|| self.function.slots.push(SlotData { size, align: size }))
    }

    /// A slot of 16 bytes that holds nothing from one IR instruction to the next.
    pub fn scratch_slot(&mut self) -> Slot {
        *self.needs.scratch.get_or_insert_with(|| self.function.slots.push(SlotData { size: 16, align: 16 }))
    }

    pub fn is_used(&self, value: Value) -> bool {
        let has_user = |value| self.usage_of(value).users > 0;
        self.usage.halves_of(value).map_or_else(|| has_user(value), |halves| halves.into_iter().any(has_user))
    }

    /// What to use or define in place of an `i64`, on a target that lacks them: its low and its high half.
    pub fn halves(&self, value: Value) -> [Value; 2] {
        self.usage.halves_of(value).expect("the value is a pair")
    }

    pub fn has_one_user(&self, value: Value) -> bool {
        self.usage_of(value).users == 1
    }

    /// Whether the instruction being selected may do the work of `value`, even if that reads memory or can fault.
    #[inline]
    pub fn can_absorb(&self, value: Value) -> bool {
        self.has_one_user(value) && self.can_repeat(value)
    }

    /// Whether doing the work of `value` again here would give the same.
    #[inline]
    pub fn can_repeat(&self, value: Value) -> bool {
        self.usage_of(value).stretch == self.stretch && !has_side_effect(self.function[value])
    }

    /// Whether computing `value` again here would keep the work in the loop where it is.
    #[inline]
    pub fn is_near(&self, value: Value) -> bool {
        let loops = &self.layout.loops;
        self.usage_of(value).block.is_some_and(|block| block == self.block || loops.of(block) == loops.of(self.block))
    }
}
