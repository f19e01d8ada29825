//! Prints the text form. Only reachable blocks are shown, and blocks and values are numbered in order.

use std::fmt::{Display, Formatter, Result, from_fn};

use pxx_base::{Arena, Id};

use super::is_word_char;
use crate::{
    Abi, Access, Aggregate, Block, Cfg, Data, Edge, Exit, Form, Function, Inlining, Inst, Module, Region, Symbol,
    Symbols, Type, Value,
};

impl Display for Module {
    fn fmt(&self, f: &mut Formatter) -> Result {
        if self.pointer != Type::I64 {
            writeln!(f, "pointer {}", self.pointer.name())?;
        }
        for &(alias, target) in &self.aliases {
            writeln!(f, "alias {} = {}", symbol(&self.symbols, alias, 0), symbol(&self.symbols, target, 0))?;
        }
        self.data.iter().try_for_each(|data| print_data(f, &self.symbols, data))?;
        self.functions.iter().try_for_each(|function| FunctionText::new(function, &self.symbols).fmt(f))
    }
}

fn print_data(f: &mut Formatter, symbols: &Symbols, data: &Data) -> Result {
    let name = symbol(symbols, data.symbol, 0);
    write!(f, "data {name} {} {} size {} align {}", data.linkage.name(), data.section.name(), data.size, data.align)?;
    if !data.bytes.is_empty() {
        write!(f, " \"")?;
        data.bytes.iter().try_for_each(|byte| write!(f, "{byte:02x}"))?;
        write!(f, "\"")?;
    }
    for relocation in &data.relocations {
        write!(f, " [{}: {}]", relocation.offset, symbol(symbols, relocation.target, relocation.addend))?;
    }
    writeln!(f)
}

fn symbol(symbols: &Symbols, symbol: Symbol, addend: i64) -> impl Display {
    let name = symbols.name(symbol);
    let quote = if name.chars().all(is_word_char) { "" } else { "\"" };
    from_fn(move |f| write!(f, "@{quote}{}{quote}{}", name.replace('"', "\"\""), offset(addend)))
}

fn offset(offset: i64) -> impl Display {
    from_fn(move |f| if offset == 0 { Ok(()) } else { write!(f, "{offset:+}") })
}

fn joined<T: Display>(items: impl Iterator<Item = T>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

fn access(access: Access) -> impl Display {
    from_fn(move |f| {
        f.write_str(access.scalar.name())?;
        if access.region != Region::Any {
            write!(f, " {}", access.region.name())?;
        }
        if access.form != Form::Plain {
            write!(f, " {}", access.form.name())?;
        }
        Ok(())
    })
}

impl Display for Aggregate {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let fields = joined(self.fields.iter().map(|(at, scalar)| format!("{at}: {}", scalar.name())));
        write!(f, "size {} align {} ({fields})", self.size, self.align)
    }
}

impl Display for Abi {
    fn fmt(&self, f: &mut Formatter) -> Result {
        self.fixed_args.iter().try_for_each(|count| write!(f, " fixed {count}"))?;
        f.write_str(if self.returns_twice { " returns_twice" } else { "" })?;
        self.aggregates.iter().try_for_each(|(position, aggregate)| write!(f, " struct {position} {aggregate}"))?;
        self.result.iter().try_for_each(|aggregate| write!(f, " struct_result {aggregate}"))
    }
}

pub struct FunctionText<'a> {
    function: &'a Function,
    symbols: &'a Symbols,
    cfg: Cfg,
    numbers: Arena<Value, Option<usize>>,
}

impl<'a> FunctionText<'a> {
    pub fn new(function: &'a Function, symbols: &'a Symbols) -> Self {
        let mut cfg = Cfg::default();
        cfg.compute(function);
        let mut numbers = Arena::from(vec![None; function.values.len()]);
        let defined = cfg.order.iter().flat_map(|&block| function[block].params.iter().chain(&function[block].insts));
        for (number, &value) in defined.filter(|&&value| function.ty(value) != Type::Void).enumerate() {
            numbers[value] = Some(number);
        }
        FunctionText { function, symbols, cfg, numbers }
    }

    pub fn block(&self, block: Block) -> String {
        format!("b{}", self.cfg.position(block))
    }

    pub fn value(&self, value: Value) -> String {
        match (self.function[value], self.function.ty(value)) {
            (Inst::Const(bits), Type::I64) => format!("{bits}L"),
            (Inst::Const(bits), Type::F64) => match f64::from_bits(bits as u64) {
                float if float.is_nan() => format!("nan:{bits:x}"),
                float => format!("{float:?}"),
            },
            (Inst::Const(bits), Type::F32) => match f32::from_bits(bits as u32) {
                float if float.is_nan() => format!("nanF:{:x}", bits as u32),
                float => format!("{float:?}F"),
            },
            (Inst::Const(bits), _) => bits.to_string(),
            (Inst::Const80(high, low), _) => format!("f80:{high:04x}{low:016x}"),
            (Inst::Address(target, addend), _) => symbol(self.symbols, target, addend.into()).to_string(),
            (Inst::SlotAddress(slot, addend), _) => format!("s{}{}", slot.index(), offset(addend.into())),
            _ => self.numbers[value].map_or(format!("undefined{}", value.index()), |number| format!("v{number}")),
        }
    }

    fn values(&self, values: &[Value]) -> String {
        joined(values.iter().map(|&value| self.value(value)))
    }

    fn params(&self, block: Block) -> String {
        let typed = |&param: &Value| format!("{}: {}", self.value(param), self.function.ty(param).name());
        joined(self.function[block].params.iter().map(typed))
    }

    fn edge(&self, edge: &Edge) -> String {
        let block = self.block(edge.to);
        if edge.args.is_empty() { block } else { format!("{block}({})", self.values(&edge.args)) }
    }

    fn place(&self, address: Value, at: i32) -> String {
        // The spaces keep the offset apart from that of a constant address.
        let gap = if at != 0 && self.function[address].is_constant() { " " } else { "" };
        format!("[{}{gap}{}]", self.value(address), offset(at.into()))
    }

    pub fn inst(&self, value: Value) -> String {
        let args = self.function.operands(value);
        let plain = |name: &str| format!("{name} {}", self.values(args));
        let text = match self.function[value] {
            Inst::ThreadAddress(target) => format!("thread_address {}", symbol(self.symbols, target, 0)),
            Inst::Unary(op, _) => plain(op.name()),
            Inst::Binary(op, _) => plain(op.name()),
            Inst::Compare(op, _) => plain(op.name()),
            Inst::Overflows(op, _) => plain(op.name()),
            Inst::Select(_) => plain("select"),
            Inst::Splat(lane, _) => plain(&format!("splat {}", lane.name())),
            Inst::Lanes(op, lane, _) => plain(&format!("lanes {} {}", op.name(), lane.name())),
            Inst::CompareLanes(cond, lane, _) => plain(&format!("compare_lanes {} {}", cond.name(), lane.name())),
            Inst::Load(how, address, at) => format!("load {} {}", access(how), self.place(address, at)),
            Inst::Store(how, [address, stored], at) => {
                format!("store {} {}, {}", access(how), self.place(address, at), self.value(stored))
            }
            Inst::Copy { size, align, .. } => format!("{} size {size} align {align}", plain("copy")),
            Inst::Clear { size, align, .. } => format!("{} size {size} align {align}", plain("clear")),
            Inst::Call(_, abi) => {
                let abi = abi.map(|abi| self.function.call_abis[abi].to_string()).unwrap_or_default();
                format!("call {}({}){abi}", self.value(args[0]), self.values(&args[1..]))
            }
            Inst::Intrinsic(intrinsic, _) => format!("{}({})", intrinsic.name(), self.values(args)),
            inst => format!("misplaced {inst:?}"),
        };
        match self.function.ty(value) {
            Type::Void => text,
            ty => format!("{}: {} = {text}", self.value(value), ty.name()),
        }
    }

    pub fn exit(&self, exit: &Exit) -> String {
        match exit {
            Exit::Unreachable => "unreachable".into(),
            Exit::Return(None) => "return".into(),
            Exit::Return(Some(value)) => format!("return {}", self.value(*value)),
            Exit::Jump(edge) => format!("jump {}", self.edge(edge)),
            Exit::Branch(value, [then, otherwise]) => {
                format!("branch {}, {}, {}", self.value(*value), self.edge(then), self.edge(otherwise))
            }
            Exit::Switch(value, cases, edges) => {
                let cases = (cases.iter())
                    .map(|case| format!("{} to {}: {}", case.low, case.high, self.edge(&edges[case.edge as usize])));
                format!("switch {}, {} [{}]", self.value(*value), self.edge(&edges[0]), joined(cases))
            }
        }
    }

    fn print_label(&self, f: &mut Formatter, block: Block) -> Result {
        let data = &self.function[block];
        f.write_str(&self.block(block))?;
        if block != Function::ENTRY && !data.params.is_empty() {
            write!(f, "({})", self.params(block))?;
        }
        f.write_str(if data.is_pad { " pad" } else { "" })?;
        f.write_str(if data.cold && !data.is_pad { " cold" } else { "" })?;
        data.handler.iter().try_for_each(|&pad| write!(f, " handler {}", self.block(pad)))?;
        writeln!(f, ":")
    }
}

impl Display for FunctionText<'_> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let function = self.function;
        write!(f, "function {} {}", symbol(self.symbols, function.symbol, 0), function.linkage.name())?;
        if function.inlining != Inlining::Auto {
            write!(f, " {}", function.inlining.name())?;
        }
        writeln!(f, " ({}) -> {}{} {{", self.params(Function::ENTRY), function.result.name(), function.abi)?;
        for (slot, data) in function.slots.iter().filter(|(_, data)| data.size > 0) {
            writeln!(f, "  slot s{} size {} align {}", slot.index(), data.size, data.align)?;
        }
        for &block in &self.cfg.order {
            self.print_label(f, block)?;
            function[block].insts.iter().try_for_each(|&value| writeln!(f, "  {}", self.inst(value)))?;
            writeln!(f, "  {}", self.exit(&function[block].exit))?;
        }
        writeln!(f, "}}")
    }
}
