//! Seeded random functions that end, never fault, and keep more values live than there are registers.

use pxx_base::Machine;
use pxx_ir::*;

const MEMORY_BYTES: u32 = 64;
const INTS: [Type; 2] = [Type::I32, Type::I64];
const TYPES: [Type; 5] = [Type::I32, Type::I32, Type::I64, Type::I64, Type::F64];
const SCALARS: [Scalar; 7] = [Scalar::U8, Scalar::S8, Scalar::U16, Scalar::S16, Scalar::U32, Scalar::S32, Scalar::I64];

struct Dice(u64);

impl Dice {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    fn below(&mut self, limit: usize) -> usize {
        (self.next() % limit as u64) as usize
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    fn int(&mut self) -> i64 {
        let power = 1i64 << self.below(64);
        let (small, any) = (self.below(20) as i64 - 5, self.next() as i64 >> self.below(64));
        self.pick(&[small, small, small, any, power, power.wrapping_sub(1), 0xff, 0xffff_ffff, i32::MIN.into()])
    }
}

type Callee = (Symbol, Vec<Type>);

struct Writer<'a> {
    dice: &'a mut Dice,
    b: Builder,
    callees: &'a [Callee],
    /// The current value of each variable.
    variables: Vec<Value>,
    /// Addresses of `MEMORY_BYTES` each. The first is the function's first parameter.
    memories: Vec<Value>,
    /// Addresses that are only ever used as they are, with what they hold.
    cells: Vec<(Value, Scalar)>,
}

/// For each seed, `mainSEED` takes nothing and yields an `i64`.
pub fn generate(machine: &Machine, seeds: std::ops::Range<u64>) -> Module {
    let mut module = Module::new("random", machine);
    let pointer = module.pointer;
    for seed in seeds {
        let mut dice = Dice(seed);
        let globals = ["shared", "private"].map(|name| {
            let symbol = module.symbols.intern(&format!("{name}{seed}"));
            let bytes = (0..MEMORY_BYTES).map(|_| dice.next() as u8).collect();
            let (linkage, section, size) = (Linkage::Local, Section::Writable, MEMORY_BYTES.into());
            module.data.push(Data { symbol, linkage, section, size, align: 8, bytes, relocations: Vec::new() });
            symbol
        });
        let mut callees = Vec::new();
        for number in 0..3 {
            let params: Vec<Type> =
                [pointer].into_iter().chain((0..dice.below(14)).map(|_| dice.pick(&TYPES))).collect();
            let symbol = module.symbols.intern(&format!("f{seed}_{number}"));
            let b = Builder::new(Function::new(symbol, Linkage::Local, pointer, &params, Type::I64));
            let (variables, memories, cells) = (Vec::new(), Vec::new(), Vec::new());
            module.functions.push(
                Writer { dice: &mut dice, b, callees: &callees, variables, memories, cells }.body(globals, number),
            );
            callees.push((symbol, params));
        }
        let symbol = module.symbols.intern(&format!("main{seed}"));
        let mut b = Builder::new(Function::new(symbol, Linkage::Global, pointer, &[], Type::I64));
        let mut args = vec![b.address(globals[0], 0)];
        for &ty in &callees[2].1[1..] {
            let slot = b.variable(ty);
            let value = if ty.is_int() { b.int(ty, dice.int()) } else { b.zero(ty) };
            b.set(slot, value);
            args.push(b.load(Access::from(ty).within(Region::Volatile), slot.address, 0));
        }
        let result = b.call(callees[2].0, &args, Type::I64);
        b.ret(Some(result));
        module.functions.push(b.finish());
    }
    module
}

impl Writer<'_> {
    fn body(mut self, globals: [Symbol; 2], depth: usize) -> Function {
        let (local, record) = (self.b.slot(MEMORY_BYTES, 8), self.b.slot(16, 8));
        self.b.copy(local, self.b.param(0), MEMORY_BYTES, 8);
        self.b.clear(record, 16, 8);
        self.memories = vec![self.b.param(0), local, self.b.address(globals[0], 0)];
        for offset in [0, 8] {
            self.cells.push((self.b.offset(record, offset), self.dice.pick(&SCALARS)));
            self.cells.push((self.b.address(globals[1], offset as i32), self.dice.pick(&SCALARS)));
        }
        self.variables = self.b.function.params()[1..].to_vec();
        for _ in 0..self.dice.pick(&[2, 6, 12, 40]) {
            let ty = self.dice.pick(&TYPES);
            let value = self.expression(ty, 1);
            self.variables.push(value);
        }
        self.statements(depth + 1);
        for (address, scalar) in
            self.cells.clone().into_iter().chain([(local, Scalar::I64), (self.memories[0], Scalar::I64)])
        {
            let value = self.b.load(scalar, address, 0);
            self.variables.push(value);
        }
        let mut sum = self.b.int(Type::I64, 0);
        for value in self.variables.clone() {
            let bits = if self.b.ty(value).is_int() {
                self.b.resize(value, Type::I64, false)
            } else {
                self.b.convert(Unary::Bitcast, value, Type::I64)
            };
            let scaled = self.b.binary_const(Binary::Mul, sum, 31);
            sum = self.b.binary(Binary::Add, scaled, bits);
        }
        self.b.ret(Some(sum));
        self.b.finish()
    }

    fn place(&mut self) -> (Value, i32, Scalar) {
        if self.dice.below(2) == 0 {
            let (address, scalar) = self.dice.pick(&self.cells);
            return (address, 0, if self.dice.below(30) == 0 { self.dice.pick(&SCALARS) } else { scalar });
        }
        let mut address = self.dice.pick(&self.memories);
        if self.dice.below(2) == 0 {
            let index = self.expression(self.b.function.pointer, 0);
            let index = self.b.binary_const(Binary::And, index, 3);
            let bytes = self.b.binary_const(Binary::Mul, index, self.dice.pick(&[1, 4, 8, 12]));
            address = self.b.binary(Binary::Add, address, bytes);
        }
        (address, self.dice.pick(&[0, 0, 1, 4, 8, 16]), self.dice.pick(&SCALARS))
    }

    fn condition(&mut self, depth: usize) -> Value {
        use Cond::*;
        let ty = self.dice.pick(&TYPES);
        let (left, right) = (self.expression(ty, depth), self.expression(ty, 0));
        let checks = [Overflow::Add, Overflow::Sub, Overflow::Mul, Overflow::UAdd, Overflow::USub, Overflow::UMul];
        match self.dice.below(8) {
            0 if ty.is_int() => self.b.overflows(self.dice.pick(&checks), left, right),
            1 if ty.is_int() => self.b.compare_const(self.dice.pick(&[Eq, Ne]), left, 0),
            2 | 3 if ty.is_int() => self.b.compare(self.dice.pick(&[ULt, ULe, UGt, UGe]), left, right),
            _ => self.b.compare(self.dice.pick(&[Eq, Ne, Lt, Le, Gt, Ge]), left, right),
        }
    }

    /// Floats stay small whole numbers, so that every result is exact.
    fn float(&mut self, depth: usize) -> Value {
        let int = self.expression(Type::I32, depth - 1);
        let int = self.b.narrow(int, Scalar::U8);
        let odd = self.b.binary_const(Binary::Or, int, 1);
        let left = self.b.convert(self.dice.pick(&[Unary::SignedToFloat, Unary::UnsignedToFloat]), odd, Type::F64);
        let right = self.expression(Type::F64, depth - 1);
        let mixed = self.b.binary(self.dice.pick(&[Binary::Add, Binary::Sub, Binary::Mul]), left, right);
        let whole = self.b.convert(Unary::FloatToInt, mixed, Type::I64);
        let bounded = self.b.binary_const(Binary::And, whole, 0xffff);
        self.b.convert(Unary::SignedToFloat, bounded, Type::F64)
    }

    fn expression(&mut self, ty: Type, depth: usize) -> Value {
        use Binary::*;
        if depth == 0 || self.dice.below(8) == 0 {
            let typed: Vec<Value> = self.variables.iter().copied().filter(|&value| self.b.ty(value) == ty).collect();
            return match ty {
                _ if !typed.is_empty() && self.dice.below(4) > 0 => self.dice.pick(&typed),
                Type::F64 => self.b.float(ty, (self.dice.below(9) as f64).to_bits().into()),
                _ => self.b.int(ty, self.dice.int()),
            };
        }
        if ty == Type::F64 {
            return self.float(depth);
        }
        let left = self.expression(ty, depth - 1);
        match self.dice.below(16) {
            0 | 1 => {
                let (address, offset, scalar) = self.place();
                let loaded = self.b.load(scalar, address, offset);
                let loaded = self.b.resize(loaded, ty, self.dice.below(2) == 0);
                self.b.binary(self.dice.pick(&[Add, Sub, Xor, And]), left, loaded)
            }
            2..=4 => {
                let other = self.expression(if ty == Type::I32 { Type::I64 } else { Type::I32 }, depth);
                self.b.resize(other, ty, self.dice.below(3) > 0)
            }
            5 => {
                use Unary::*;
                self.b.unary(
                    self.dice.pick(&[Neg, Not, Extend8, Extend16, LeadingZeros, TrailingZeros, CountOnes, SwapBytes]),
                    left,
                )
            }
            6 => {
                let (condition, other) = (self.condition(depth - 1), self.expression(ty, 0));
                if self.dice.below(3) == 0 {
                    self.b.resize(condition, ty, false)
                } else {
                    self.b.select(condition, left, other)
                }
            }
            7 | 8 => {
                let divisor = self.expression(ty, 0);
                let divisor = if self.b.function.as_const(divisor).is_some_and(|bits| bits != 0 && bits != -1) {
                    divisor
                } else {
                    let even = self.b.binary_const(And, divisor, -2);
                    self.b.binary_const(Or, even, 2)
                };
                self.b.binary(self.dice.pick(&[Div, Rem, UDiv, URem]), left, divisor)
            }
            _ => {
                let op = self.dice.pick(&[
                    Add, Add, Add, Sub, Sub, Mul, Mul, MulHigh, UMulHigh, And, And, Or, Xor, Shl, Shl, Shr, Sar, Rol,
                    Ror,
                ]);
                let right = self.expression(ty, depth - 1);
                self.b.binary(op, left, right)
            }
        }
    }

    /// A block with a parameter for some of the variables, and which those are.
    fn join(&mut self, always: &[usize]) -> (Block, Vec<usize>) {
        let block = self.b.block();
        for &variable in always {
            self.b.block_param(block, self.b.ty(self.variables[variable]));
        }
        (block, always.to_vec())
    }

    fn edge(&self, (to, variables): &(Block, Vec<usize>)) -> Edge {
        Edge { to: *to, args: variables.iter().map(|&variable| self.variables[variable]).collect() }
    }

    fn jump(&mut self, join: &(Block, Vec<usize>)) {
        let edge = self.edge(join);
        self.b.jump(edge.to, &edge.args);
    }

    fn enter(&mut self, (block, variables): &(Block, Vec<usize>), before: &[Value]) {
        self.b.switch_to(*block);
        self.variables = before.to_vec();
        for (&variable, &param) in variables.iter().zip(&self.b.function[*block].params) {
            self.variables[variable] = param;
        }
    }

    fn statements(&mut self, depth: usize) {
        for _ in 0..1 + self.dice.below(6) {
            let target = self.dice.below(self.variables.len());
            let ty = self.b.ty(self.variables[target]);
            match self.dice.below(14) {
                0..=3 if depth > 0 => self.compound(depth),
                4 if !self.callees.is_empty() => {
                    let (callee, params) = self.dice.pick(self.callees);
                    let mut args = vec![self.dice.pick(&self.memories)];
                    args.extend(params[1..].iter().map(|&ty| self.expression(ty, 0)).collect::<Vec<_>>());
                    let result = self.b.call(callee, &args, Type::I64);
                    if ty.is_int() {
                        self.variables[target] = self.b.resize(result, ty, false);
                    }
                }
                5..=7 => {
                    let (address, offset, scalar) = self.place();
                    let ty = if scalar == Scalar::I64 { Type::I64 } else { self.dice.pick(&INTS) };
                    let mut value = self.expression(ty, 1);
                    if self.dice.below(2) == 0 {
                        let old = self.b.load(scalar, address, offset);
                        let old = self.b.resize(old, ty, true);
                        value = self.b.binary(self.dice.pick(&[Binary::Add, Binary::Sub, Binary::Or]), old, value);
                    }
                    self.b.store(scalar, address, offset, value);
                }
                8 if self.dice.below(2) == 0 => {
                    let ends = [self.cells[0].0, self.dice.pick(&self.memories)];
                    let from = self.dice.below(2);
                    self.b.copy(ends[1 - from], ends[from], self.dice.pick(&[16, 16, 8, 7]), 1);
                }
                10 => self.sweep_array(target),
                9 => self.variables[target] = self.expression(ty, 0),
                _ => self.variables[target] = self.expression(ty, 3),
            }
        }
    }

    /// A `for` loop that maps arrays, which may overlap, and sums into a variable.
    fn sweep_array(&mut self, target: usize) {
        let (scalar, downward) = (self.dice.pick(&SCALARS), self.dice.below(5) == 0);
        let (ty, count) = (scalar.ty(), i64::from(48 / scalar.bytes()));
        let mut top = self.b.int(Type::I32, self.dice.below(count as usize) as i64);
        if self.dice.below(2) == 0 {
            let any = self.expression(Type::I32, 1);
            top = self.b.binary_const(Binary::Rem, any, count);
        }
        let (zero, invariant) = (self.b.zero(Type::I32), self.expression(ty, 0));
        let (first, last, cond) = if downward { (top, zero, Cond::Gt) } else { (zero, top, Cond::Lt) };
        let sums = self.b.ty(self.variables[target]) == ty && self.dice.below(2) == 0;
        let (before, [body, step, end]) = (self.variables[target], [(); 3].map(|()| self.b.block()));
        let (counter, mut sum) = (self.b.block_param(body, Type::I32), self.b.block_param(body, self.b.ty(before)));
        self.variables[target] = self.b.block_param(end, self.b.ty(before));
        let skips = self.b.compare(cond.swapped(), first, last);
        self.b.branch(
            skips,
            Edge { to: end, args: vec![before].into() },
            Edge { to: body, args: vec![first, before].into() },
        );
        self.b.switch_to(body);
        let index = self.b.resize(counter, self.b.function.pointer, true);
        let bytes = self.b.binary_const(Binary::Mul, index, scalar.bytes().into());
        let [a, b, c] = [(); 3].map(|()| {
            (self.b.binary(Binary::Add, self.dice.pick(&self.memories), bytes), self.dice.pick(&[0, 0, 8, 16]))
        });
        let [left, right] = [a, b].map(|(address, offset)| self.b.load(scalar, address, offset));
        let mixed = self.b.binary(self.dice.pick(&[Binary::Add, Binary::Sub, Binary::And]), left, right);
        let value =
            self.b.binary(self.dice.pick(&[Binary::Xor, Binary::Or, Binary::Shl, Binary::Shr]), mixed, invariant);
        self.b.store(scalar, c.0, c.1, value);
        if sums {
            sum = self.b.binary(Binary::Add, sum, value);
        }
        let goes_on = self.b.compare(cond, counter, last);
        self.b.branch(goes_on, step, Edge { to: end, args: vec![sum].into() });
        self.b.switch_to(step);
        let next = self.b.binary_const(Binary::Add, counter, if downward { -1 } else { 1 });
        self.b.jump(body, &[next, sum]);
        self.b.switch_to(end);
    }

    fn compound(&mut self, depth: usize) {
        let changing: Vec<usize> = (0..self.variables.len()).filter(|_| self.dice.below(2) == 0).collect();
        let (before, end) = (self.variables.clone(), self.join(&changing));
        let arms: Vec<Block> = match self.dice.below(5) {
            0 | 1 => return self.repeat(depth, &end),
            2 => {
                let (ty, stride) = (self.dice.pick(&INTS), self.dice.pick(&[1, 2, 40]));
                let selector = self.expression(ty, 1);
                let selector = self.b.binary_const(Binary::Rem, selector, 7 * stride);
                let arms: Vec<Block> = (0..2 + self.dice.below(3)).map(|_| self.b.block()).collect();
                let ranges: Vec<_> = (-2..self.dice.below(8) as i64)
                    .map(|case| (case * stride, case * stride + stride / 3, self.dice.pick(&arms)))
                    .collect();
                self.b.switch(selector, &ranges, arms[0]);
                arms
            }
            3 => {
                let (condition, arm) =
                    (self.condition(1), if self.dice.below(3) == 0 { self.b.cold_block() } else { self.b.block() });
                self.b.branch(condition, arm, self.edge(&end));
                vec![arm]
            }
            _ => {
                let (condition, arms) = (self.condition(1), vec![self.b.block(), self.b.block()]);
                self.b.branch(condition, arms[0], arms[1]);
                arms
            }
        };
        for arm in arms {
            self.enter(&(arm, Vec::new()), &before);
            self.statements(depth - 1);
            self.jump(&end);
        }
        self.enter(&end, &before);
    }

    /// A counted loop with an early exit, and sometimes with a second entrance.
    fn repeat(&mut self, depth: usize, end: &(Block, Vec<usize>)) {
        let before = self.variables.clone();
        let (head, middle, body) = (self.join(&end.1), self.join(&end.1), self.b.block());
        let (counter, first) = (self.b.variable(Type::I32), self.dice.pick(&[0, -2, i32::MAX as i64 - 5]));
        let start = self.b.int(Type::I32, first);
        self.b.set(counter, start);
        let span = self.expression(Type::I32, 0);
        let span = self.b.binary_const(Binary::And, span, 3);
        let limit = self.b.binary(Binary::Add, span, start);
        if self.dice.below(5) == 0 {
            let condition = self.condition(0);
            self.b.branch(condition, self.edge(&head), self.edge(&middle));
        } else {
            self.jump(&head);
        }
        self.enter(&head, &before);
        let count = self.b.get(counter);
        let goes_on = self.b.compare(self.dice.pick(&[Cond::Lt, Cond::Le]), count, limit);
        self.b.branch(goes_on, body, self.edge(end));
        self.b.switch_to(body);
        self.variables.push(count);
        self.statements(depth - 1);
        let condition = self.condition(1);
        let other = self.dice.pick(&[&middle, end]);
        self.b.branch(condition, self.edge(&middle), self.edge(other));
        self.enter(&middle, &before);
        self.statements(0);
        let count = self.b.get(counter);
        let next = self.b.binary_const(Binary::Add, count, 1);
        self.b.set(counter, next);
        self.jump(&head);
        self.enter(end, &before);
    }
}
