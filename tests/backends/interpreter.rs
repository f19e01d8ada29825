//! Runs what the generator writes, as the judge of what the machine should do.

use pxx_base::{Id, Map};
use pxx_ir::*;

struct Interpreter<'a> {
    module: &'a Module,
    memory: Vec<u8>,
    data: Map<Symbol, usize>,
}

struct Frame<'a> {
    function: &'a Function,
    values: Vec<i64>,
    slots: Vec<usize>,
}

pub fn run(module: &Module, name: &str) -> i64 {
    Interpreter { module, memory: Vec::new(), data: Map::default() }.call(module.symbols.find(name).unwrap(), &[])
}

impl Interpreter<'_> {
    fn allocate(&mut self, bytes: &[u8]) -> usize {
        self.memory.extend(bytes);
        self.memory.len() - bytes.len()
    }

    fn get(&mut self, frame: &Frame, value: Value) -> i64 {
        match frame.function[value] {
            Inst::Const(bits) => bits,
            Inst::SlotAddress(slot, offset) => frame.slots[slot.index()] as i64 + i64::from(offset),
            Inst::Address(symbol, offset) => {
                if !self.data.contains_key(&symbol) {
                    let data = self.module.data.iter().find(|data| data.symbol == symbol);
                    let address = self.allocate(data.map_or(&[], |data| &data.bytes));
                    self.data.insert(symbol, address);
                }
                self.data[&symbol] as i64 + i64::from(offset)
            }
            _ => frame.values[value.index()],
        }
    }

    fn call(&mut self, symbol: Symbol, args: &[i64]) -> i64 {
        let function = self.module.functions.iter().find(|function| function.symbol == symbol).unwrap();
        let slots = function.slots.items().iter().map(|slot| self.allocate(&vec![0xaa; slot.size as usize])).collect();
        let mut frame = Frame { function, values: vec![0; function.values.len()], slots };
        let (mut block, mut args) = (&function[Function::ENTRY], args.to_vec());
        loop {
            block.params.iter().zip(args).for_each(|(param, arg)| frame.values[param.index()] = arg);
            for &value in &block.insts {
                let operands: Vec<i64> = function.operands(value).iter().map(|&arg| self.get(&frame, arg)).collect();
                frame.values[value.index()] = function.ty(value).wrap(self.execute(function, value, &operands));
            }
            let operand = block.exit.operand().map_or(0, |value| self.get(&frame, value));
            let edge = match &block.exit {
                Exit::Return(_) | Exit::Unreachable => return operand,
                Exit::Jump(edge) => edge,
                Exit::Branch(_, edges) => &edges[usize::from(operand == 0)],
                Exit::Switch(_, cases, edges) => {
                    &edges[cases
                        .iter()
                        .find(|case| (case.low..=case.high).contains(&operand))
                        .map_or(0, |case| case.edge as usize)]
                }
            };
            (block, args) = (&function[edge.to], edge.args.iter().map(|&arg| self.get(&frame, arg)).collect());
        }
    }

    fn execute(&mut self, function: &Function, value: Value, operands: &[i64]) -> i64 {
        let (ty, a, b) = (function.ty(value), operands[0], *operands.get(1).unwrap_or(&0));
        let (x, y) = (f64::from_bits(a as u64), f64::from_bits(b as u64));
        let bytes_at =
            |offset: i32, len: u32| (a + i64::from(offset)) as usize..(a + i64::from(offset)) as usize + len as usize;
        match function[value] {
            Inst::Unary(op, arg) => return op.evaluate(function.ty(arg), ty, a).unwrap(),
            Inst::Binary(Binary::Add, _) if ty.is_float() => return (x + y).to_bits() as i64,
            Inst::Binary(Binary::Sub, _) if ty.is_float() => return (x - y).to_bits() as i64,
            Inst::Binary(Binary::Mul, _) if ty.is_float() => return (x * y).to_bits() as i64,
            Inst::Binary(op, _) => return op.evaluate(ty, a, b).unwrap(),
            Inst::Compare(cond, [left, _]) => return cond.evaluate(function.ty(left), a, b).unwrap().into(),
            Inst::Overflows(op, [left, _]) => return op.evaluate(function.ty(left), a, b).into(),
            Inst::Select(_) => return if a != 0 { b } else { operands[2] },
            Inst::Call(..) => return self.call(function.callee(value).unwrap(), &operands[1..]),
            Inst::Load(access, _, offset) => {
                let bytes = &self.memory[bytes_at(offset, access.scalar.bytes())];
                return access.scalar.extend(bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | i64::from(byte)));
            }
            Inst::Store(access, _, offset) => {
                let len = access.scalar.bytes();
                self.memory[bytes_at(offset, len)].copy_from_slice(&b.to_le_bytes()[..len as usize]);
            }
            Inst::Copy { size, .. } => self.memory.copy_within(b as usize..b as usize + size as usize, a as usize),
            Inst::Clear { size, .. } => self.memory[bytes_at(0, size)].fill(0),
            inst => panic!("the generator does not write {inst:?}"),
        }
        0
    }
}
