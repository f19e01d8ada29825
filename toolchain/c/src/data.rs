//! The bytes and addresses that initialisers of constants come to.

use pxx_base::Span;
use pxx_ir::Binary;

use crate::records::Position;
use crate::tree::{Definition, ExprId, ExprKind, GlobalId, Reach, Tree};
use crate::types::{Ty, Types};

/// One value of an initialiser, already of the type of its place. A string stands for as much of it as fits.
#[derive(Clone, Copy)]
pub struct Item {
    pub position: Position,
    pub ty: Ty,
    pub value: ExprId,
}

/// The rest of the object is zeros.
#[derive(Default)]
pub struct Image {
    pub bytes: Vec<u8>,
    /// At each offset, a global's address plus a number.
    pub addresses: Vec<(u64, GlobalId, i64)>,
}

impl Image {
    /// The error is the place of a value that is not constant.
    pub fn of(items: &[Item], tree: &Tree, types: &Types) -> Result<Image, Span> {
        let mut image = Image::default();
        for item in items {
            image.put(item, tree, types).ok_or(tree.exprs[item.value].span)?;
        }
        Ok(image)
    }

    fn room(&mut self, offset: u64, len: usize) -> &mut [u8] {
        let (start, end) = (offset as usize, offset as usize + len);
        if start < self.bytes.len() {
            self.addresses.retain(|&(at, ..)| !(start..end).contains(&(at as usize)));
        }
        self.bytes.resize(self.bytes.len().max(end), 0);
        &mut self.bytes[start..end]
    }

    fn put(&mut self, &Item { position, ty, value }: &Item, tree: &Tree, types: &Types) -> Option<()> {
        let (offset, size) = (position.offset, types.size(ty)? as usize);
        match (&tree.exprs[value].kind, position.bits) {
            (&ExprKind::Int(value), Some(bits)) => {
                let bytes = self.room(offset, (bits.shift + bits.width).div_ceil(8) as usize);
                for bit in 0..bits.width {
                    let (byte, place) = (&mut bytes[((bits.shift + bit) / 8) as usize], (bits.shift + bit) % 8);
                    *byte = *byte & !(1 << place) | ((value >> bit & 1) as u8) << place;
                }
            }
            (&ExprKind::Int(value), _) => self.room(offset, size).copy_from_slice(&value.to_le_bytes()[..size]),
            (&ExprKind::Float(bits), _) => self.room(offset, size).copy_from_slice(&bits.to_le_bytes()[..size]),
            (&ExprKind::Global(id), None) => {
                let global = &tree.globals[id];
                let is_fixed = global.name.is_none() && global.reach == Reach::Block
                    || global.ty.qualifiers.is_const && !global.ty.qualifiers.is_volatile;
                let (Definition::Data(copied), true) = (&global.definition, is_fixed) else { return None };
                let (bytes, len) = (self.room(offset, size), copied.bytes.len().min(size));
                bytes.fill(0);
                bytes[..len].copy_from_slice(&copied.bytes[..len]);
                self.addresses
                    .extend(copied.addresses.iter().map(|&(at, target, addend)| (offset + at, target, addend)));
            }
            _ => {
                let (target, addend) = address(value, tree, types).filter(|_| position.bits.is_none())?;
                self.room(offset, size).fill(0);
                self.addresses.push((offset, target, addend));
            }
        }
        Some(())
    }
}

/// The value as a global's address plus a number, if it is one.
fn address(value: ExprId, tree: &Tree, types: &Types) -> Option<(GlobalId, i64)> {
    if types.scalar(tree.exprs[value].ty)?.ty() != types.word() || types.size(tree.exprs[value].ty)? < 4 {
        return None;
    }
    match tree.exprs[value].kind {
        ExprKind::AddressOf(place) => address_of(place, tree, types),
        ExprKind::Convert(inner) => address(inner, tree, types),
        ExprKind::Binary(op @ (Binary::Add | Binary::Sub), base, offset)
            if let ExprKind::Int(offset) = tree.exprs[offset].kind =>
        {
            let (target, addend) = address(base, tree, types)?;
            Some((
                target,
                types.word().wrap(if op == Binary::Add {
                    addend.wrapping_add(offset)
                } else {
                    addend.wrapping_sub(offset)
                }),
            ))
        }
        _ => None,
    }
}

fn address_of(place: ExprId, tree: &Tree, types: &Types) -> Option<(GlobalId, i64)> {
    match tree.exprs[place].kind {
        ExprKind::Global(id) if !tree.globals[id].is_thread_local => Some((id, 0)),
        ExprKind::Deref(pointer) => address(pointer, tree, types),
        ExprKind::Member(base, position) => {
            address_of(base, tree, types).map(|(target, addend)| (target, addend + position.offset as i64))
        }
        _ => None,
    }
}
