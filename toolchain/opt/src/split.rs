//! Splits a slot that is accessed only at constant offsets into one slot for each field, ready for promotion.
//!
//! A field is a run of bytes that no load or store crosses the edge of. Slots that are copied to one another
//! agree on their fields, and a copy becomes a load and a store for each. An access to part of a field, or to a
//! field as another type, becomes shifts, masks and bit casts.

use pxx_base::Arena;
use pxx_ir::{Access, Binary, Block, Builder, Form, Function, Inst, Scalar, Slot, Type, Unary, Value};
use smallvec::SmallVec;

use crate::context::{Context, with_builder};

const LARGEST_SPLIT: u32 = 128;
const MOST_FIELDS: usize = 16;
/// How many times what is known of fields is passed along copies.
const ROUNDS: usize = 4;

/// Each mask has a bit for each byte of the slot.
#[derive(Clone, Copy, Default, PartialEq)]
struct Shape {
    /// Where an access starts or ends.
    edges: u128,
    /// In an access, after its first byte.
    inside: u128,
    floats: u128,
    signed: u128,
    /// It is copied, cleared, or accessed in more than one way.
    has_parts: bool,
    is_stuck: bool,
}

#[derive(Clone, Copy)]
struct Field {
    offset: u32,
    scalar: Scalar,
    address: Value,
}

type Fields = SmallVec<[Field; 4]>;

fn bits(start: u32, len: u32) -> u128 {
    u128::MAX.unbounded_shr(128 - len).unbounded_shl(start)
}

impl Shape {
    fn add_range(&mut self, start: u32, len: u32) {
        self.edges |= 1 << start | 1u128.unbounded_shl(start + len);
    }

    fn add_access(&mut self, start: u32, scalar: Scalar, is_load: bool) {
        let before = *self;
        self.add_range(start, scalar.bytes());
        self.inside |= bits(start + 1, scalar.bytes() - 1);
        self.floats |= u128::from(scalar.ty().is_float()) << start;
        self.signed |= u128::from(is_load && scalar.is_signed()) << start;
        let differs = (before.edges, before.floats & 1) != (self.edges, u128::from(scalar.ty().is_float()));
        self.has_parts |= start != 0 || before.edges != 0 && differs;
        self.is_stuck |= scalar == Scalar::F80;
    }

    fn learn(&mut self, start: u32, other: Shape, other_start: u32, len: u32) {
        let moved = |mask: u128| (mask >> other_start & bits(0, len)) << start;
        self.edges |= moved(other.edges & !other.inside);
        self.floats |= moved(other.floats);
        self.signed |= moved(other.signed);
    }

    /// The offset and scalar of each field, unless an access would cross from one to the next.
    fn fields(&self, size: u32) -> Option<SmallVec<[(u32, Scalar); 8]>> {
        let (mut fields, mut offset) = (SmallVec::new(), 0);
        while offset < size {
            let room = ((self.edges & !self.inside) >> offset >> 1).trailing_zeros().min(size - offset - 1) + 1;
            let ends_well = |bytes: &u32| *bytes <= room && self.inside.unbounded_shr(offset + bytes) & 1 == 0;
            let bytes = [8, 4, 2, 1].into_iter().find(ends_well).filter(|_| fields.len() < MOST_FIELDS)?;
            let scalar = match (bytes, self.floats >> offset & 1 != 0) {
                (8, true) => Scalar::F64,
                (4, true) => Scalar::F32,
                _ => Scalar::int(bytes, self.signed >> offset & 1 != 0),
            };
            fields.push((offset, scalar));
            offset += bytes;
        }
        Some(fields)
    }
}

/// The slot and offset of `len` bytes, if they lie in a slot.
fn within_slot(function: &Function, address: Value, offset: i32, len: u32) -> Option<(Slot, u32)> {
    let Inst::SlotAddress(slot, start) = function[address] else { return None };
    let start = u32::try_from(start.checked_add(offset)?).ok()?;
    let size = function.slots[slot].size;
    (len > 0 && size <= LARGEST_SPLIT && start.checked_add(len)? <= size).then_some((slot, start))
}

fn find_shapes(function: &Function, order: &[Block]) -> Arena<Slot, Shape> {
    let mut shapes: Arena<Slot, Shape> = vec![Shape::default(); function.slots.len()].into();
    let mut copies = Vec::new();
    let stick = |shapes: &mut Arena<Slot, Shape>, value: Value| {
        if let Inst::SlotAddress(slot, _) = function[value] {
            shapes[slot].is_stuck = true;
        }
    };
    for &block in order {
        for &value in &function[block].insts {
            let (inst, operands) = (function[value], function.operands(value));
            match inst {
                Inst::Load(access, address, offset) | Inst::Store(access, [address, _], offset)
                    if !access.is_volatile() =>
                {
                    match within_slot(function, address, offset, access.scalar.bytes()) {
                        Some((slot, start)) => shapes[slot].add_access(start, access.scalar, operands.len() == 1),
                        None => stick(&mut shapes, address),
                    }
                    operands[1..].iter().for_each(|&stored| stick(&mut shapes, stored));
                }
                Inst::Copy { size, .. } | Inst::Clear { size, .. } => {
                    let ends: SmallVec<[_; 2]> =
                        operands.iter().map(|&end| within_slot(function, end, 0, size)).collect();
                    for (&address, &end) in operands.iter().zip(&ends) {
                        let Some((slot, start)) = end else {
                            stick(&mut shapes, address);
                            continue;
                        };
                        shapes[slot].add_range(start, size);
                        shapes[slot].has_parts = true;
                    }
                    if let [Some(target), Some(source)] = ends[..] {
                        copies.push((target, source, size));
                    }
                }
                _ => operands.iter().for_each(|&operand| stick(&mut shapes, operand)),
            }
        }
        function[block].exit.for_each_value(|value| stick(&mut shapes, value));
    }
    for _ in 0..ROUNDS {
        for &(a, b, len) in copies.iter().chain(copies.iter().rev()) {
            for (to, from) in [(a, b), (b, a)] {
                let known = shapes[from.0];
                shapes[to.0].learn(to.1, known, from.1, len);
            }
        }
    }
    shapes
}

pub fn run(cx: &mut Context, function: &mut Function) -> bool {
    if !function.slots.items().iter().any(|slot| (1..=LARGEST_SPLIT).contains(&slot.size))
        || function.calls_returning_twice()
    {
        return false;
    }
    cx.tables.cfg.compute(function);
    let (order, replacements) = (&cx.tables.cfg.order, &mut cx.tables.replacements);
    let shapes = find_shapes(function, order);
    if !shapes.items().iter().any(|shape| shape.has_parts && !shape.is_stuck) {
        return false;
    }
    with_builder(function, |builder| {
        let mut splitter = Splitter { fields: vec![Fields::new(); shapes.len()].into(), builder };
        for (slot, shape) in shapes.iter().filter(|(_, shape)| shape.has_parts && !shape.is_stuck) {
            for (offset, scalar) in shape.fields(splitter.builder.function.slots[slot].size).unwrap_or_default() {
                let address = splitter.builder.slot(scalar.bytes(), scalar.bytes());
                splitter.fields[slot].push(Field { offset, scalar, address });
            }
        }
        for &block in order {
            splitter.builder.reopen(block);
            for value in std::mem::take(&mut splitter.builder.function[block].insts) {
                match splitter.rewrite(value) {
                    Rewritten::Kept => splitter.builder.function[block].insts.push(value),
                    Rewritten::Loaded(new) => replacements.set(value, new),
                    Rewritten::Done => {}
                }
            }
        }
    });
    replacements.apply(function, order);
    true
}

enum Rewritten {
    Kept,
    Loaded(Value),
    Done,
}

struct Splitter<'a> {
    builder: &'a mut Builder,
    /// Empty for a slot that stays whole.
    fields: Arena<Slot, Fields>,
}

impl Splitter<'_> {
    /// The field that holds a byte, and the byte's offset in it.
    fn field_at(&self, address: Value, offset: i32) -> Option<(Field, u32)> {
        let (slot, start) = within_slot(&self.builder.function, address, offset, 1)?;
        let field = *self.fields[slot].iter().rfind(|field| field.offset <= start)?;
        Some((field, start - field.offset))
    }

    fn rewrite(&mut self, value: Value) -> Rewritten {
        let node = self.builder.function.values[value];
        self.builder.location = node.location;
        let is_split = |address| self.field_at(address, 0).is_some();
        match node.inst {
            Inst::Load(access, address, offset) if self.field_at(address, offset).is_some() => {
                let loaded = self.load(access, address, offset);
                return Rewritten::Loaded(self.builder.resize(loaded, node.ty, access.scalar.is_signed()));
            }
            Inst::Store(access, [address, stored], offset) if self.field_at(address, offset).is_some() => {
                self.store(access, address, offset, stored);
            }
            Inst::Copy { args, size, align } if args.into_iter().any(is_split) => {
                let pieces = self.pieces(&args, size, align);
                let loaded: Vec<Value> =
                    pieces.iter().map(|&(offset, access)| self.load(access, args[1], offset)).collect();
                pieces
                    .iter()
                    .zip(loaded)
                    .for_each(|(&(offset, access), value)| self.store(access, args[0], offset, value));
            }
            Inst::Clear { address, size, align } if is_split(address) => {
                for (offset, access) in self.pieces(&[address], size, align) {
                    let zero = self.builder.zero(access.scalar.ty());
                    self.store(access, address, offset, zero);
                }
            }
            _ => return Rewritten::Kept,
        }
        Rewritten::Done
    }

    /// Cuts a run of bytes so that no piece crosses the edge of a field at any of the addresses.
    fn pieces(&self, addresses: &[Value], size: u32, align: u8) -> Vec<(i32, Access)> {
        let (mut pieces, mut offset) = (Vec::new(), 0);
        while offset < size {
            let fields = || addresses.iter().filter_map(|&address| self.field_at(address, offset as i32));
            let room = fields().map(|(field, within)| field.scalar.bytes() - within).fold(size - offset, u32::min);
            let bytes = 1 << room.ilog2();
            let whole = fields().map(|(field, _)| field.scalar).find(|scalar| scalar.bytes() == bytes);
            let form = if u32::from(align) < bytes || offset % bytes != 0 { Form::Unaligned } else { Form::Plain };
            pieces.push((offset as i32, Access { form, ..whole.unwrap_or(Scalar::int(bytes, false)).into() }));
            offset += bytes;
        }
        pieces
    }

    /// An integer as a float of its size, or the reverse, or else as it is.
    fn recast(&mut self, value: Value, as_float: bool) -> Value {
        let to = match (self.builder.ty(value), as_float) {
            (Type::F32, false) => Type::I32,
            (Type::F64, false) => Type::I64,
            (Type::I32, true) => Type::F32,
            (Type::I64, true) => Type::F64,
            _ => return value,
        };
        self.builder.convert(Unary::Bitcast, value, to)
    }

    fn load(&mut self, access: Access, address: Value, offset: i32) -> Value {
        let Some((field, within)) = self.field_at(address, offset) else {
            return self.builder.load(access, address, offset);
        };
        let whole = self.builder.load(field.scalar, field.address, 0);
        if field.scalar == access.scalar {
            return whole;
        }
        let whole = self.recast(whole, false);
        let shifted = self.builder.binary_const(Binary::Shr, whole, i64::from(within) * 8);
        let part = self.builder.narrow(shifted, Scalar::int(access.scalar.bytes(), access.scalar.is_signed()));
        self.recast(part, access.scalar.ty().is_float())
    }

    fn store(&mut self, access: Access, address: Value, offset: i32, mut value: Value) {
        let Some((field, within)) = self.field_at(address, offset) else {
            return self.builder.store(access, address, offset, value);
        };
        if access.scalar.bytes() < field.scalar.bytes() {
            let old = self.builder.load(field.scalar, field.address, 0);
            let (old, new) = (self.recast(old, false), self.recast(value, false));
            let mask = (bits(within * 8, access.scalar.bytes() * 8)) as i64;
            let new = self.builder.resize(new, self.builder.ty(old), false);
            let new = self.builder.binary_const(Binary::Shl, new, i64::from(within) * 8);
            let [kept, new] =
                [(old, !mask), (new, mask)].map(|(part, mask)| self.builder.binary_const(Binary::And, part, mask));
            value = self.builder.binary(Binary::Or, kept, new);
        } else if field.scalar == Scalar::F32 && self.builder.ty(value) == Type::I64 {
            value = self.builder.resize(value, Type::I32, false);
        }
        let value = self.recast(value, field.scalar.ty().is_float());
        self.builder.store(field.scalar, field.address, 0, value);
    }
}
