//! Checks what every pass and back end relies on: types, edges, and that a definition dominates its uses.

use pxx_base::{Arena, Set};

use crate::{
    Binary, Block, Cfg, Edge, Exit, Function, FunctionText, Inst, Module, Scalar, Section, Symbols, Type, Unary, Value,
};

/// The error names the first fault, and shows the function that has it.
pub fn verify(module: &Module) -> Result<(), String> {
    let mut defined = Set::default();
    let functions = module.functions.iter().map(|function| function.symbol);
    let aliases = module.aliases.iter().map(|&(alias, _)| alias);
    for symbol in functions.chain(module.data.iter().map(|data| data.symbol)).chain(aliases) {
        if !defined.insert(symbol) {
            return Err(format!("`{}` is defined twice", module.symbols.name(symbol)));
        }
    }
    for data in &module.data {
        let ends = data.relocations.iter().map(|relocation| relocation.offset + u64::from(module.pointer.bytes()));
        let filled = ends.fold(data.bytes.len() as u64, u64::max);
        let fault = match data.section {
            _ if filled > data.size => "is filled beyond its size",
            _ if !data.align.is_power_of_two() => "has an alignment that is no power of two",
            Section::Thread if filled > 0 => "is thread data with contents",
            _ => continue,
        };
        return Err(format!("`{}` {fault}", module.symbols.name(data.symbol)));
    }
    module.functions.iter().try_for_each(|function| verify_function(function, &module.symbols))
}

pub fn verify_function(function: &Function, symbols: &Symbols) -> Result<(), String> {
    let mut cfg = Cfg::default();
    cfg.compute_with_dominators(function);
    let mut verifier = Verifier { function, cfg: &cfg, homes: vec![None; function.values.len()].into() };
    let report = |fault, place: &dyn Fn(&FunctionText) -> String| {
        let text = FunctionText::new(function, symbols);
        format!("{fault}: `{}` in\n{text}", place(&text))
    };
    for &block in &cfg.order {
        let data = &function[block];
        verifier.check_block(block).map_err(|fault| report(fault, &|text| text.block(block)))?;
        for &value in &data.insts {
            verifier.check_inst(block, value).map_err(|fault| report(fault, &|text| text.inst(value)))?;
        }
        verifier.check_exit(block).map_err(|fault| report(fault, &|text| text.exit(&data.exit)))?;
    }
    Ok(())
}

type Checked = Result<(), &'static str>;

fn require(holds: bool, fault: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(fault) }
}

struct Verifier<'a> {
    function: &'a Function,
    cfg: &'a Cfg,
    /// The block of each value defined so far.
    homes: Arena<Value, Option<Block>>,
}

impl Verifier<'_> {
    fn define(&mut self, block: Block, value: Value) -> Checked {
        require(self.homes[value].replace(block).is_none(), "a value is defined twice")
    }

    fn check_use(&self, block: Block, value: Value) -> Checked {
        let dominates = self.homes[value].is_some_and(|home| self.cfg.dominates(home, block));
        require(dominates || self.function[value].is_constant(), "a value is not defined on every path to its use")?;
        require(self.function.ty(value) != Type::Void, "a void value is used")
    }

    fn check_block(&mut self, block: Block) -> Checked {
        let function = self.function;
        let data = &function[block];
        require(data.handler.is_none_or(|pad| function[pad].is_pad), "a handler is not a landing pad")?;
        require(block != Function::ENTRY || data.handler.is_none(), "the entry has a handler")?;
        let takes_pointer = matches!(data.params[..], [param] if function.ty(param) == function.pointer);
        require(!data.is_pad || takes_pointer, "a landing pad does not take one pointer")?;
        data.params.iter().try_for_each(|&param| {
            require(function[param] == Inst::Param, "a parameter is an instruction")?;
            self.define(block, param)
        })
    }

    fn check_inst(&mut self, block: Block, value: Value) -> Checked {
        let function = self.function;
        function.operands(value).iter().try_for_each(|&arg| self.check_use(block, arg))?;
        self.define(block, value)?;
        let (ty, of) = (function.ty(value), |arg| function.ty(arg));
        let is_address = |arg| of(arg) == function.pointer;
        let holds = |ty: Type, scalar: Scalar| ty == scalar.ty() || (ty, scalar.ty()) == (Type::I64, Type::I32);
        let well_typed = match function[value] {
            Inst::ThreadAddress(_) => ty == function.pointer,
            Inst::Unary(op, arg) => unary_fits(op, of(arg), ty),
            Inst::Binary(op, [left, right]) => {
                let takes_floats = matches!(op, Binary::Add | Binary::Sub | Binary::Mul | Binary::Div);
                of(left) == ty && of(right) == if op.shifts() { Type::I32 } else { ty } && (ty.is_int() || takes_floats)
            }
            Inst::Compare(cond, [left, right]) => {
                ty == Type::I32 && of(left) == of(right) && (of(left).is_int() || !cond.is_unsigned())
            }
            Inst::Overflows(_, [left, right]) => ty == Type::I32 && of(left) == of(right) && of(left).is_int(),
            Inst::Select([test, then, otherwise]) => {
                of(test) == Type::I32 && of(then) == ty && of(otherwise) == ty && ty.is_int()
            }
            Inst::Splat(lane, arg) => ty.is_vector() && holds(of(arg), lane),
            Inst::Lanes(op, _, [left, right]) => {
                ty.is_vector() && of(left) == ty && of(right) == if op.shifts() { Type::I32 } else { ty }
            }
            Inst::CompareLanes(_, _, args) => ty.is_vector() && args.map(of) == [ty; 2],
            Inst::Load(access, address, _) => is_address(address) && holds(ty, access.scalar),
            Inst::Store(access, [address, stored], _) => is_address(address) && holds(of(stored), access.scalar),
            Inst::Copy { args, .. } => args.into_iter().all(is_address),
            Inst::Clear { address, .. } => is_address(address),
            Inst::Call(list, _) => is_address(function.list(list)[0]),
            Inst::Intrinsic(..) => true,
            _ => return Err("a constant or parameter is among the instructions"),
        };
        require(well_typed, "the types do not fit")
    }

    fn check_edge(&self, edge: &Edge) -> Checked {
        let function = self.function;
        require(
            edge.to != Function::ENTRY && !function[edge.to].is_pad,
            "an edge leads to the entry or a landing pad",
        )?;
        let type_of = |&value: &Value| function.ty(value);
        let fits = edge.args.iter().map(type_of).eq(function[edge.to].params.iter().map(type_of));
        require(fits, "an edge's arguments do not fit the parameters")
    }

    fn check_exit(&self, block: Block) -> Checked {
        let function = self.function;
        let exit = &function[block].exit;
        let args = exit.edges().iter().flat_map(|edge| edge.args.iter().copied());
        args.chain(exit.operand()).try_for_each(|value| self.check_use(block, value))?;
        exit.edges().iter().try_for_each(|edge| self.check_edge(edge))?;
        let ty = exit.operand().map_or(Type::Void, |value| function.ty(value));
        match exit {
            Exit::Return(_) => require(ty == function.result, "the result has the wrong type"),
            Exit::Branch(..) => require(ty.is_int(), "the condition is not an integer"),
            Exit::Switch(_, cases, _) => {
                require(ty.is_int(), "the selector is not an integer")?;
                require(cases.is_sorted_by(|a, b| a.high < b.low), "the cases overlap")
            }
            Exit::Jump(_) | Exit::Unreachable => Ok(()),
        }
    }
}

fn unary_fits(op: Unary, from: Type, to: Type) -> bool {
    use Unary::*;
    match op {
        Neg => from == to,
        Abs | Sqrt => from == to && to.is_float(),
        Not | Extend8 | Extend16 | LeadingZeros | TrailingZeros | CountOnes | SwapBytes => from == to && to.is_int(),
        SignExtend | ZeroExtend => (from, to) == (Type::I32, Type::I64),
        Truncate => (from, to) == (Type::I64, Type::I32),
        SignedToFloat | UnsignedToFloat => from.is_int() && to.is_float(),
        FloatToInt | RoundToInt => from.is_float() && to.is_int(),
        FloatToFloat => from.is_float() && to.is_float() && from != to,
        Bitcast => from.bytes() == to.bytes() && from != to,
    }
}
