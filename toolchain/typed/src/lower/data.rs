//! Constants as data.

use pxx_ir::{Data, Linkage, Relocation, Section, Symbol};

use super::{Named, Output, linkage};
use crate::tree::*;
use crate::types::{Kind, Ty};

impl Output<'_> {
    pub(super) fn define_global(&mut self, global: &GlobalData, symbol: Symbol) {
        let section = if global.is_writable { Section::Writable } else { Section::ReadOnly };
        self.define_data(
            Data { linkage: linkage(&global.link), section, ..self.empty(symbol, global.ty) },
            global.value,
        );
        if self.options.describes_source {
            self.describe_global(global, symbol);
        }
    }

    pub(super) fn define_static(&mut self, value: Expr, symbol: Symbol) {
        self.define_data(self.empty(symbol, self.tree.ty(value)), Some(value));
    }

    pub(super) fn define_bytes(&mut self, bytes: &[u8], symbol: Symbol) {
        self.define_data(
            Data { size: bytes.len() as u64 + 1, bytes: bytes.into(), ..self.empty(symbol, Ty::VOID) },
            None,
        );
    }

    fn empty(&self, symbol: Symbol, ty: Ty) -> Data {
        let (size, align, (bytes, relocations)) =
            (self.types.size(ty).max(1), self.types.align(ty), Default::default());
        Data { symbol, linkage: Linkage::Local, section: Section::ReadOnly, size, align, bytes, relocations }
    }

    fn define_data(&mut self, mut data: Data, value: Option<Expr>) {
        if let Some(value) = value.filter(|&value| self.size(self.tree.ty(value), self.tree.exprs[value].span) > 0) {
            self.write(&mut data, 0, value);
        }
        data.relocations.sort_by_key(|relocation| relocation.offset);
        self.module.data.push(data);
    }

    /// The symbol whose address a constant is.
    pub(super) fn target(&mut self, constant: Expr) -> Option<Symbol> {
        Some(self.symbol(match *self.tree.kind(constant) {
            ExprKind::Bytes(ref bytes) => Named::Bytes(bytes.clone()),
            ExprKind::Function(function) => Named::Function(function),
            ExprKind::Address(place) => match *self.tree.kind(place) {
                ExprKind::Global(global) => Named::Global(global),
                ExprKind::Static(value) => Named::Static(value),
                _ => return None,
            },
            _ => return None,
        }))
    }

    /// Whether a constant may be all zeros.
    pub(super) fn is_zero(&self, value: Expr) -> bool {
        match self.tree.kind(value) {
            ExprKind::Int(0) | ExprKind::Zero | ExprKind::Undefined => true,
            ExprKind::Float(number) => number.to_bits() == 0,
            &ExprKind::Repeat(element) => self.is_zero(element),
            ExprKind::Record(fields) => fields.iter().all(|field| self.is_zero(field.1)),
            _ => false,
        }
    }

    fn write(&mut self, data: &mut Data, offset: u64, value: Expr) {
        let (types, ty) = (self.types, self.tree.ty(value));
        let put = |data: &mut Data, ty: Ty, bits: i128| {
            let (start, size) = (offset as usize, types.size(ty) as usize);
            data.bytes.resize(data.bytes.len().max(start + size), 0);
            data.bytes[start..start + size].copy_from_slice(&bits.to_le_bytes()[..size]);
        };
        match (self.tree.kind(value), &types[ty].kind) {
            _ if self.is_zero(value) => {}
            (&ExprKind::Int(bits), _) => put(data, ty, bits),
            (&ExprKind::SizeOf(of), _) => put(data, ty, types.size(of).into()),
            (&ExprKind::Float(number), Kind::Float { bits: 32 }) => put(data, ty, (number as f32).to_bits().into()),
            (&ExprKind::Float(number), _) => put(data, ty, number.to_bits().into()),
            (ExprKind::Record(fields), _) => {
                fields.iter().for_each(|&(index, field)| self.write(data, offset + types.offset(ty, index), field))
            }
            (ExprKind::Array(elements), &Kind::Array(element, _)) => elements
                .iter()
                .zip(0..)
                .for_each(|(&part, index)| self.write(data, offset + index * types.size(element), part)),
            (&ExprKind::Repeat(part), &Kind::Array(element, count)) => {
                (0..count).for_each(|index| self.write(data, offset + index * types.size(element), part))
            }
            (&ExprKind::Variant(case, payload), Kind::Variants { tag, cases }) => {
                put(data, *tag, cases[case].0.into());
                self.write(data, offset + types.offset(ty, 1), payload);
            }
            (&ExprKind::Binary(_, base, distance), _) => {
                self.write(data, offset, base);
                let addend = self.tree.as_int(distance).expect("it is a constant") as _;
                data.relocations.last_mut().expect("the base is an address").addend = addend;
            }
            _ => data.relocations.push(Relocation {
                offset,
                target: self.target(value).expect("it is a constant"),
                addend: 0,
            }),
        }
    }
}
