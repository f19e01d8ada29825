//! Parses the text form, a line at a time. A `;` starts a comment. Each instruction gets the line that it is on.

use std::str::FromStr;

use pxx_base::{Machine, Map};

use super::is_word_char;
use crate::{
    Abi, Access, Aggregate, Binary, Block, BlockData, Case, Cond, Data, Edge, Exit, Form, Function, Inlining, Inst,
    Intrinsic, Linkage, Location, Module, Node, Overflow, Region, Relocation, Scalar, Section, Slot, SlotData, Symbol,
    Symbols, Type, Unary, Value,
};

type Parsed<T> = Result<T, String>;

/// The error names the line.
pub fn parse(text: &str) -> Result<Module, String> {
    let mut module = Module::new("text", &Machine::X86_64);
    module.files.push("text.ir".into());
    let mut open = None;
    for (number, rest) in (1..).zip(text.lines()) {
        let mut line =
            Line { rest, symbols: &mut module.symbols, location: Location { line: number, ..Location::default() } };
        let mut parse_line = || {
            match &mut open {
                _ if line.at_end() => {}
                Some(_) if line.eat("}") => module.functions.extend(open.take().map(|body: Body| body.function)),
                Some(body) => body.line(&mut line)?,
                None => match line.word() {
                    "pointer" => module.pointer = line.named(Type::named)?,
                    "alias" => module.aliases.push((line.symbol()?, line.expect("=")?.symbol()?)),
                    "data" => module.data.push(line.data()?),
                    "function" => open = Some(Body::start(&mut line, module.pointer)?),
                    word => return Err(format!("expected a definition, found `{word}`")),
                },
            }
            if line.at_end() { Ok(()) } else { Err(format!("unexpected `{}`", line.rest)) }
        };
        parse_line().map_err(|error| format!("line {number}: {error}"))?;
    }
    if open.is_some() { Err("the last function has no `}`".into()) } else { Ok(module) }
}

struct Line<'a, 's> {
    rest: &'a str,
    symbols: &'s mut Symbols,
    location: Location,
}

impl<'a> Line<'a, '_> {
    fn at_end(&mut self) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.is_empty() || self.rest.starts_with(';')
    }

    fn eat(&mut self, text: &str) -> bool {
        self.rest.trim_start().strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, text: &str) -> Parsed<&mut Self> {
        if self.eat(text) { Ok(self) } else { Err(format!("expected `{text}` at `{}`", self.rest)) }
    }

    fn take_while(&mut self, keep: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest.trim_start();
        let (taken, rest) = rest.split_at(rest.find(|c| !keep(c)).unwrap_or(rest.len()));
        self.rest = rest;
        taken
    }

    fn word(&mut self) -> &'a str {
        self.take_while(is_word_char)
    }

    fn optional<T>(&mut self, find: impl Fn(&str) -> Option<T>) -> Option<T> {
        let before = self.rest;
        let found = find(self.word());
        if found.is_none() {
            self.rest = before;
        }
        found
    }

    fn named<T>(&mut self, find: impl Fn(&str) -> Option<T>) -> Parsed<T> {
        self.optional(find).ok_or_else(|| format!("unknown name at `{}`", self.rest))
    }

    fn number<T: FromStr>(&mut self) -> Parsed<T> {
        let digits = self.take_while(|c| c.is_ascii_digit() || "+-".contains(c));
        digits.parse().map_err(|_| format!("expected a number at `{digits}{}`", self.rest))
    }

    /// A signed number that follows with no space, or zero.
    fn offset(&mut self) -> Parsed<i32> {
        if self.rest.starts_with(['+', '-']) { self.number() } else { Ok(0) }
    }

    fn size_and_align<T: FromStr>(&mut self) -> Parsed<(T, u32)> {
        Ok((self.expect("size")?.number()?, self.expect("align")?.number()?))
    }

    /// What follows an opening quote. Two quotes stand for one.
    fn quoted(&mut self) -> Parsed<String> {
        let (text, rest) = self.rest.split_once('"').ok_or("a quote is not closed")?;
        self.rest = rest.strip_prefix('"').unwrap_or(rest);
        Ok(if rest.starts_with('"') { format!("{text}\"{}", self.quoted()?) } else { text.into() })
    }

    fn symbol(&mut self) -> Parsed<Symbol> {
        let name = if self.expect("@")?.eat("\"") { self.quoted()? } else { self.word().into() };
        Ok(self.symbols.intern(&name))
    }

    fn list<T>(&mut self, close: &str, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() {
                self.expect(",")?;
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn data(&mut self) -> Parsed<Data> {
        let (symbol, linkage, section) = (self.symbol()?, self.named(Linkage::named)?, self.named(Section::named)?);
        let (size, align) = self.size_and_align()?;
        let hex = if self.eat("\"") { self.quoted()? } else { String::new() };
        let byte = |at| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok();
        let bytes = (0..hex.len()).step_by(2).map(byte).collect::<Option<_>>().ok_or("expected pairs of hex digits")?;
        let mut relocations = Vec::new();
        while self.eat("[") {
            let (offset, target) = (self.number()?, self.expect(":")?.symbol()?);
            relocations.push(Relocation { offset, target, addend: self.offset()?.into() });
            self.expect("]")?;
        }
        Ok(Data { symbol, linkage, section, size, align, bytes, relocations })
    }

    fn aggregate(&mut self) -> Parsed<Aggregate> {
        let (size, align) = self.size_and_align()?;
        let fields =
            self.expect("(")?.list(")", |line| Ok((line.number()?, line.expect(":")?.named(Scalar::named)?)))?;
        Ok(Aggregate { size, align, fields })
    }

    fn abi(&mut self) -> Parsed<Abi> {
        let fixed_args = self.eat("fixed").then(|| self.number()).transpose()?;
        let returns_twice = self.eat("returns_twice");
        let mut aggregates = Vec::new();
        while self.eat("struct ") {
            aggregates.push((self.number()?, self.aggregate()?));
        }
        let result = self.eat("struct_result").then(|| self.aggregate()).transpose()?;
        Ok(Abi { fixed_args, returns_twice, aggregates, result })
    }

    fn access(&mut self) -> Parsed<Access> {
        let scalar = self.named(Scalar::named)?;
        Ok(Access {
            scalar,
            region: self.optional(Region::named).unwrap_or(Region::Any),
            form: self.optional(Form::named).unwrap_or(Form::Plain),
        })
    }

    fn literal(&mut self) -> Option<(Inst, Type)> {
        let text = self.take_while(|c| is_word_char(c) || "-:".contains(c));
        let constant = |ty: Type, bits: i64| Some((Inst::Const(ty.wrap(bits)), ty));
        if let Some((kind, hex)) = text.split_once(':') {
            let bits = u128::from_str_radix(hex, 16).ok()?;
            return match kind {
                "nan" => constant(Type::F64, bits as i64),
                "nanF" => constant(Type::F32, bits as i64),
                "f80" => Some((Inst::Const80((bits >> 64) as u16, bits as u64), Type::F80)),
                _ => None,
            };
        }
        match (text.strip_suffix('L'), text.strip_suffix('F'), text.parse()) {
            (Some(digits), ..) => constant(Type::I64, digits.parse().ok()?),
            (_, Some(digits), _) => constant(Type::F32, digits.parse::<f32>().ok()?.to_bits().into()),
            (.., Ok(int)) => constant(Type::I32, int),
            _ => constant(Type::F64, text.parse::<f64>().ok()?.to_bits() as i64),
        }
    }
}

/// A function being parsed. Values and blocks are made when they are first named.
struct Body {
    function: Function,
    values: Map<String, Value>,
    blocks: Map<String, Block>,
    current: Block,
}

fn numbered(prefix: char) -> impl Fn(&str) -> Option<usize> {
    move |word| word.strip_prefix(prefix)?.parse().ok()
}

impl Body {
    fn start(line: &mut Line, pointer: Type) -> Parsed<Body> {
        let mut function = Function::new(line.symbol()?, line.named(Linkage::named)?, pointer, &[], Type::Void);
        function.inlining = line.optional(Inlining::named).unwrap_or(Inlining::Auto);
        function.location = line.location;
        let mut body = Body { function, values: Map::default(), blocks: Map::default(), current: Function::ENTRY };
        body.params(line.expect("(")?)?;
        body.function.result = line.expect("->")?.named(Type::named)?;
        body.function.abi = line.abi()?;
        line.expect("{")?;
        Ok(body)
    }

    fn named_value(&mut self, name: &str) -> Value {
        let fresh = || self.function.add_value(Inst::Param, Type::Void, Location::default());
        *self.values.entry(name.into()).or_insert_with(fresh)
    }

    fn block(&mut self, name: &str) -> Block {
        let is_first = self.blocks.is_empty();
        let fresh = || if is_first { Function::ENTRY } else { self.function.blocks.push(BlockData::default()) };
        *self.blocks.entry(name.into()).or_insert_with(fresh)
    }

    fn params(&mut self, line: &mut Line) -> Parsed<()> {
        let params = line.list(")", |line| {
            let param = self.named_value(line.word());
            self.function.values[param].ty = line.expect(":")?.named(Type::named)?;
            Ok(param)
        })?;
        self.function[self.current].params = params.into();
        Ok(())
    }

    fn value(&mut self, line: &mut Line) -> Parsed<Value> {
        let pointer = self.function.pointer;
        let (inst, ty) = if let Some(slot) = line.optional(numbered('s')) {
            (Inst::SlotAddress(Slot::at(slot), line.offset()?), pointer)
        } else if line.rest.trim_start().starts_with('@') {
            (Inst::Address(line.symbol()?, line.offset()?), pointer)
        } else if line.rest.trim_start().starts_with('v') {
            return Ok(self.named_value(line.word()));
        } else {
            line.literal().ok_or("expected a value")?
        };
        Ok(self.function.intern(inst, ty))
    }

    fn operands<const N: usize>(&mut self, line: &mut Line) -> Parsed<[Value; N]> {
        let mut values = [self.value(line)?; N];
        for value in &mut values[1..] {
            *value = self.value(line.expect(",")?)?;
        }
        Ok(values)
    }

    fn args(&mut self, line: &mut Line) -> Parsed<Vec<Value>> {
        if line.eat("(") { line.list(")", |line| self.value(line)) } else { Ok(Vec::new()) }
    }

    fn edge(&mut self, line: &mut Line) -> Parsed<Edge> {
        Ok(Edge { to: self.block(line.word()), args: self.args(line)?.into() })
    }

    fn place(&mut self, line: &mut Line) -> Parsed<(Value, i32)> {
        let address = self.value(line.expect("[")?)?;
        line.at_end();
        let offset = line.offset()?;
        line.expect("]")?;
        Ok((address, offset))
    }

    fn line(&mut self, line: &mut Line) -> Parsed<()> {
        let word = line.word();
        if word == "slot" {
            let slot = line.named(numbered('s'))?;
            while self.function.slots.len() <= slot {
                self.function.slots.push(SlotData { size: 0, align: 1 });
            }
            let (size, align) = line.size_and_align()?;
            self.function.slots[Slot::at(slot)] = SlotData { size, align };
        } else if let Some(exit) = self.exit(word, line)? {
            self.function[self.current].exit = exit;
            self.function[self.current].exit_location = line.location;
        } else if word.starts_with('b') {
            self.label(word, line)?;
        } else {
            let (value, ty, op) = if line.eat(":") {
                (self.named_value(word), line.named(Type::named)?, line.expect("=")?.word())
            } else {
                (self.function.add_value(Inst::Param, Type::Void, line.location), Type::Void, word)
            };
            self.function.values[value] = Node { inst: self.inst(op, line)?, ty, location: line.location };
            self.function[self.current].insts.push(value);
        }
        Ok(())
    }

    fn label(&mut self, name: &str, line: &mut Line) -> Parsed<()> {
        self.current = self.block(name);
        if line.eat("(") {
            self.params(line)?;
        }
        let is_pad = line.eat("pad");
        let cold = line.eat("cold") || is_pad;
        let handler = line.eat("handler").then(|| self.block(line.word()));
        let data = &mut self.function[self.current];
        (data.is_pad, data.cold, data.handler) = (is_pad, cold, handler);
        line.expect(":").map(drop)
    }

    fn exit(&mut self, word: &str, line: &mut Line) -> Parsed<Option<Exit>> {
        Ok(Some(match word {
            "unreachable" => Exit::Unreachable,
            "return" => Exit::Return((!line.at_end()).then(|| self.value(line)).transpose()?),
            "jump" => Exit::Jump(self.edge(line)?),
            "branch" => Exit::Branch(self.value(line)?, [self.edge(line.expect(",")?)?, self.edge(line.expect(",")?)?]),
            "switch" => {
                let selector = self.value(line)?;
                let mut edges = vec![self.edge(line.expect(",")?)?];
                let cases = line.expect("[")?.list("]", |line| {
                    let (low, high) = (line.number()?, line.expect("to")?.number()?);
                    edges.push(self.edge(line.expect(":")?)?);
                    Ok(Case { low, high, edge: edges.len() as u32 - 1 })
                })?;
                Exit::Switch(selector, cases, edges)
            }
            _ => return Ok(None),
        }))
    }

    fn inst(&mut self, op: &str, line: &mut Line) -> Parsed<Inst> {
        Ok(match op {
            "thread_address" => Inst::ThreadAddress(line.symbol()?),
            "select" => Inst::Select(self.operands(line)?),
            "splat" => Inst::Splat(line.named(Scalar::named)?, self.value(line)?),
            "lanes" => Inst::Lanes(line.named(Binary::named)?, line.named(Scalar::named)?, self.operands(line)?),
            "compare_lanes" => {
                Inst::CompareLanes(line.named(Cond::named)?, line.named(Scalar::named)?, self.operands(line)?)
            }
            "load" => {
                let (access, (address, offset)) = (line.access()?, self.place(line)?);
                Inst::Load(access, address, offset)
            }
            "store" => {
                let (access, (address, offset)) = (line.access()?, self.place(line)?);
                Inst::Store(access, [address, self.value(line.expect(",")?)?], offset)
            }
            "copy" => {
                let (args, (size, align)) = (self.operands(line)?, line.size_and_align()?);
                Inst::Copy { args, size, align: align as u8 }
            }
            "clear" => {
                let (address, (size, align)) = (self.value(line)?, line.size_and_align()?);
                Inst::Clear { address, size, align: align as u8 }
            }
            "call" => {
                let (callee, args, abi) = (self.value(line)?, self.args(line)?, line.abi()?);
                let abi = (abi != Abi::default()).then(|| self.function.call_abis.push(abi));
                Inst::Call(self.function.add_list([callee].into_iter().chain(args)), abi)
            }
            _ if let Some(op) = Unary::named(op) => Inst::Unary(op, self.value(line)?),
            _ if let Some(op) = Binary::named(op) => Inst::Binary(op, self.operands(line)?),
            _ if let Some(op) = Cond::named(op) => Inst::Compare(op, self.operands(line)?),
            _ if let Some(op) = Overflow::named(op) => Inst::Overflows(op, self.operands(line)?),
            _ if let Some(intrinsic) = Intrinsic::named(op) => {
                let args = self.args(line)?;
                Inst::Intrinsic(intrinsic, self.function.add_list(args))
            }
            _ => return Err(format!("unknown instruction `{op}`")),
        })
    }
}
