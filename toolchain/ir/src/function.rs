//! A function: blocks of instructions, and slots on the stack.

use std::ops::{Index, IndexMut};
use std::slice;

use pxx_base::{Arena, Map, Wire, define_id};
use smallvec::SmallVec;

use crate::{Abi, AbiId, Inst, Linkage, List, Symbol, Type, Value, named_enum};

define_id!(Block);
define_id!(
    /// Memory in the frame, undefined on entry.
    Slot
);

pub type Values = SmallVec<[Value; 4]>;

/// An index into the module's `files`, and a line from 1. Line 0 is unknown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Wire)]
pub struct Location {
    pub file: u32,
    pub line: u32,
    /// Which of the function's inlined calls it lies in, or 0.
    pub inlined: u32,
}

#[derive(Clone, Copy, Debug, Wire)]
pub struct Node {
    pub inst: Inst,
    pub ty: Type,
    #[wire(skip)]
    pub location: Location,
}

#[derive(Clone, Copy, Debug, PartialEq, Wire)]
pub struct SlotData {
    pub size: u32,
    /// A power of two. The stack gives at most 16.
    pub align: u32,
}

#[derive(Clone, Debug, PartialEq, Wire)]
pub struct Edge {
    pub to: Block,
    pub args: Values,
}

impl From<Block> for Edge {
    fn from(to: Block) -> Edge {
        Edge { to, args: Values::new() }
    }
}

/// The selectors from `low` to `high`, as signed numbers, take the edge with the index `edge`.
#[derive(Clone, Copy, Debug, PartialEq, Wire)]
pub struct Case {
    pub low: i64,
    pub high: i64,
    pub edge: u32,
}

/// How a block ends.
#[derive(Clone, Debug, Default, PartialEq, Wire)]
pub enum Exit {
    /// Control never gets here, as after a call that does not return.
    #[default]
    Unreachable,
    Return(Option<Value>),
    Jump(Edge),
    /// Takes the first edge unless the integer is zero.
    Branch(Value, [Edge; 2]),
    /// The cases are sorted and apart. The first edge is the default.
    Switch(Value, Vec<Case>, Vec<Edge>),
}

impl Exit {
    #[inline]
    pub fn edges(&self) -> &[Edge] {
        match self {
            Exit::Unreachable | Exit::Return(_) => &[],
            Exit::Jump(edge) => slice::from_ref(edge),
            Exit::Branch(_, edges) => edges,
            Exit::Switch(_, _, edges) => edges,
        }
    }

    #[inline]
    pub fn edges_mut(&mut self) -> &mut [Edge] {
        match self {
            Exit::Unreachable | Exit::Return(_) => &mut [],
            Exit::Jump(edge) => slice::from_mut(edge),
            Exit::Branch(_, edges) => edges,
            Exit::Switch(_, _, edges) => edges,
        }
    }

    /// What it tests or returns.
    #[inline]
    pub fn operand(&self) -> Option<Value> {
        match *self {
            Exit::Return(Some(value)) | Exit::Branch(value, _) | Exit::Switch(value, ..) => Some(value),
            _ => None,
        }
    }

    /// The operand and the arguments of the edges.
    #[inline]
    pub fn for_each_value(&self, mut visit: impl FnMut(Value)) {
        self.operand().into_iter().for_each(&mut visit);
        self.edges().iter().for_each(|edge| edge.args.iter().copied().for_each(&mut visit));
    }

    #[inline]
    pub fn map_values(&mut self, mut map: impl FnMut(Value) -> Value) {
        if let Exit::Return(Some(value)) | Exit::Branch(value, _) | Exit::Switch(value, ..) = self {
            *value = map(*value);
        }
        for edge in self.edges_mut() {
            edge.args.iter_mut().for_each(|arg| *arg = map(*arg));
        }
    }
}

#[derive(Clone, Debug, Default, Wire)]
pub struct BlockData {
    pub params: Values,
    pub insts: Vec<Value>,
    pub exit: Exit,
    #[wire(skip)]
    pub exit_location: Location,
    /// The landing pad that guards this block.
    pub handler: Option<Block>,
    /// A landing pad is entered only by unwinding. Its one parameter is a pointer from the unwinder.
    pub is_pad: bool,
    /// Seldom runs.
    pub cold: bool,
}

impl BlockData {
    /// The targets of the exit, then the handler.
    #[inline]
    pub fn successors(&self) -> impl DoubleEndedIterator<Item = Block> {
        self.exit.edges().iter().map(|edge| edge.to).chain(self.handler)
    }
}

named_enum! {
    Inlining {
        /// As the cost model says.
        Auto = "auto",
        /// The source asks for it.
        Hinted = "inline",
        Never = "noinline",
    }
}

#[derive(Clone, Debug, Wire)]
pub struct Function {
    pub symbol: Symbol,
    pub linkage: Linkage,
    pub inlining: Inlining,
    pub result: Type,
    pub pointer: Type,
    /// The optimiser's first passes have run on it.
    pub is_simplified: bool,
    /// How this function itself is called.
    pub abi: Abi,
    #[wire(skip)]
    pub location: Location,
    #[wire(skip)]
    pub source: Option<Box<crate::debug::Routine>>,
    /// Those that no block holds are constants, or dead.
    pub values: Arena<Value, Node>,
    /// Those that cannot be reached are dead.
    pub blocks: Arena<Block, BlockData>,
    pub slots: Arena<Slot, SlotData>,
    pub call_abis: Arena<AbiId, Abi>,
    pool: Vec<Value>,
    /// Makes equal constants one value. A decoded function is only copied from, and does without.
    #[wire(skip)]
    constants: Map<(Inst, Type), Value>,
}

impl Function {
    /// Its parameters are the function's. No edge leads to it, and it has no handler.
    pub const ENTRY: Block = Block::at(0);

    pub fn new(symbol: Symbol, linkage: Linkage, pointer: Type, params: &[Type], result: Type) -> Function {
        let blocks = vec![BlockData::default()].into();
        let mut function = Function { linkage, result, blocks, ..Function::without_body(symbol, pointer) };
        function.values.reserve(64);
        for &ty in params {
            function.add_param(Function::ENTRY, ty);
        }
        function
    }

    fn without_body(symbol: Symbol, pointer: Type) -> Function {
        Function {
            symbol,
            linkage: Linkage::Local,
            inlining: Inlining::Auto,
            result: Type::Void,
            pointer,
            is_simplified: false,
            abi: Abi::default(),
            location: Location::default(),
            source: None,
            values: Arena::default(),
            blocks: Arena::default(),
            slots: Arena::default(),
            call_abis: Arena::default(),
            pool: Vec::new(),
            constants: Map::default(),
        }
    }

    /// What to leave in a function's place while it is moved out. It has not even an entry.
    pub fn hollow(&self) -> Function {
        Function::without_body(self.symbol, self.pointer)
    }

    pub fn params(&self) -> &[Value] {
        &self[Function::ENTRY].params
    }

    #[inline]
    pub fn ty(&self, value: Value) -> Type {
        self.values[value].ty
    }

    /// The bits of an integer, `f32` or `f64` constant.
    #[inline]
    pub fn as_const(&self, value: Value) -> Option<i64> {
        if let Inst::Const(bits) = self[value] { Some(bits) } else { None }
    }

    /// Makes an instruction that is in no block yet.
    #[inline]
    pub fn add_value(&mut self, inst: Inst, ty: Type, location: Location) -> Value {
        self.values.push(Node { inst, ty, location })
    }

    /// Adds an instruction at the end of a block.
    pub fn append(&mut self, block: Block, inst: Inst, ty: Type) -> Value {
        let value = self.add_value(inst, ty, self[block].exit_location);
        self[block].insts.push(value);
        value
    }

    /// The address of a new slot for one value.
    pub fn add_variable(&mut self, ty: Type) -> Value {
        let size = ty.bytes().next_power_of_two();
        let slot = self.slots.push(SlotData { size, align: size });
        self.slot_address(slot, 0)
    }

    pub fn add_param(&mut self, block: Block, ty: Type) -> Value {
        let param = self.add_value(Inst::Param, ty, Location::default());
        self[block].params.push(param);
        param
    }

    /// The one value for an instruction that [`Inst::is_constant`].
    pub fn intern(&mut self, inst: Inst, ty: Type) -> Value {
        let node = Node { inst, ty, location: Location::default() };
        *self.constants.entry((inst, ty)).or_insert_with(|| self.values.push(node))
    }

    #[inline]
    pub fn constant(&mut self, ty: Type, bits: i64) -> Value {
        self.intern(Inst::Const(ty.wrap(bits)), ty)
    }

    pub fn zero(&mut self, ty: Type) -> Value {
        self.intern(if ty == Type::F80 { Inst::Const80(0, 0) } else { Inst::Const(0) }, ty)
    }

    pub fn slot_address(&mut self, slot: Slot, offset: i32) -> Value {
        self.intern(Inst::SlotAddress(slot, offset), self.pointer)
    }

    pub fn add_list(&mut self, values: impl IntoIterator<Item = Value>) -> List {
        let start = self.pool.len() as u32;
        self.pool.extend(values);
        List { start, len: self.pool.len() as u32 - start }
    }

    #[inline]
    pub fn list(&self, list: List) -> &[Value] {
        &self.pool[list.start as usize..][..list.len as usize]
    }

    #[inline]
    pub fn operands(&self, value: Value) -> &[Value] {
        match &self.values[value].inst {
            Inst::Unary(_, arg) | Inst::Splat(_, arg) | Inst::Load(_, arg, _) | Inst::Clear { address: arg, .. } => {
                slice::from_ref(arg)
            }
            Inst::Binary(_, args)
            | Inst::Lanes(_, _, args)
            | Inst::CompareLanes(_, _, args)
            | Inst::Compare(_, args)
            | Inst::Overflows(_, args)
            | Inst::Store(_, args, _)
            | Inst::Copy { args, .. } => args,
            Inst::Select(args) => args,
            Inst::Call(list, _) | Inst::Intrinsic(_, list) => self.list(*list),
            _ => &[],
        }
    }

    #[inline]
    pub fn operands_mut(&mut self, value: Value) -> &mut [Value] {
        match &mut self.values[value].inst {
            Inst::Unary(_, arg) | Inst::Splat(_, arg) | Inst::Load(_, arg, _) | Inst::Clear { address: arg, .. } => {
                slice::from_mut(arg)
            }
            Inst::Binary(_, args)
            | Inst::Lanes(_, _, args)
            | Inst::CompareLanes(_, _, args)
            | Inst::Compare(_, args)
            | Inst::Overflows(_, args)
            | Inst::Store(_, args, _)
            | Inst::Copy { args, .. } => args,
            Inst::Select(args) => args,
            Inst::Call(list, _) | Inst::Intrinsic(_, list) => {
                &mut self.pool[list.start as usize..][..list.len as usize]
            }
            _ => &mut [],
        }
    }

    /// The symbol that a direct call names.
    pub fn callee(&self, call: Value) -> Option<Symbol> {
        let Inst::Call(list, _) = self[call] else { return None };
        if let Inst::Address(symbol, 0) = self[self.list(list)[0]] { Some(symbol) } else { None }
    }

    /// The symbol of each direct call, in dead blocks too.
    pub fn callees(&self) -> impl Iterator<Item = Symbol> {
        self.blocks.items().iter().flat_map(|block| &block.insts).filter_map(|&value| self.callee(value))
    }

    pub fn calls_returning_twice(&self) -> bool {
        self.call_abis.items().iter().any(|abi| abi.returns_twice)
    }

    /// Puts a new block, which only jumps, on an edge.
    pub fn split_edge(&mut self, from: Block, index: usize) -> Block {
        let between = self.blocks.next_id();
        let edge = std::mem::replace(&mut self[from].exit.edges_mut()[index], between.into());
        let BlockData { handler, exit_location, cold, .. } = self[from];
        let cold = cold || self[edge.to].cold;
        self.blocks.push(BlockData { exit: Exit::Jump(edge), handler, exit_location, cold, ..BlockData::default() })
    }
}

impl Index<Value> for Function {
    type Output = Inst;

    #[inline(always)]
    fn index(&self, value: Value) -> &Inst {
        &self.values[value].inst
    }
}

impl IndexMut<Value> for Function {
    #[inline(always)]
    fn index_mut(&mut self, value: Value) -> &mut Inst {
        &mut self.values[value].inst
    }
}

impl Index<Block> for Function {
    type Output = BlockData;

    #[inline(always)]
    fn index(&self, block: Block) -> &BlockData {
        &self.blocks[block]
    }
}

impl IndexMut<Block> for Function {
    #[inline(always)]
    fn index_mut(&mut self, block: Block) -> &mut BlockData {
        &mut self.blocks[block]
    }
}
