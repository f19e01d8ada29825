//! The layout of structs and unions, as GCC has it on the System V targets.

use crate::types::{Ty, Types};

pub struct Record<'a> {
    pub tag: Option<&'a str>,
    pub is_union: bool,
    /// Without the bit-fields that have no name.
    pub fields: Vec<Field<'a>>,
    /// Absent until it is complete.
    pub size: Option<u64>,
    pub align: u32,
    /// Whether each field lies just where its type alone puts it.
    pub is_natural: bool,
}

#[derive(Clone, Copy)]
pub struct Field<'a> {
    /// Absent for a struct or union whose members count as those of the one around it.
    pub name: Option<&'a str>,
    pub ty: Ty,
    pub position: Position,
}

#[derive(Clone, Copy, Default)]
pub struct Position {
    pub offset: u64,
    pub bits: Option<Bits>,
    /// Its address may not suit its type. A bit-field is then reached byte by byte, and otherwise as its whole type.
    pub is_unaligned: bool,
}

#[derive(Clone, Copy)]
pub struct Bits {
    pub shift: u32,
    pub width: u32,
}

impl Position {
    /// Of a part, given its position in this.
    pub fn then(self, inner: Position) -> Position {
        Position {
            offset: self.offset + inner.offset,
            bits: inner.bits,
            is_unaligned: self.is_unaligned || inner.is_unaligned,
        }
    }
}

/// A field as it is declared.
pub struct Member<'a> {
    pub name: Option<&'a str>,
    pub ty: Ty,
    pub width: Option<u32>,
    pub is_packed: bool,
    pub least_align: u32,
}

impl<'a> Record<'a> {
    pub fn new(tag: Option<&'a str>, is_union: bool) -> Self {
        Record { tag, is_union, fields: Vec::new(), size: None, align: 1, is_natural: true }
    }

    /// `pack` is that of `#pragma pack`, or 0.
    pub fn laid_out(mut self, types: &Types, members: &[Member<'a>], pack: u32, least_align: u32) -> Self {
        let mut end = 0_u128;
        for member in members {
            let (size, natural) = (u128::from(types.size(member.ty).unwrap_or(0)), types.align(member.ty));
            let wanted = if member.is_packed { 1 } else { natural }.max(member.least_align);
            let align = if pack == 0 { wanted } else { wanted.min(pack) };
            let (mut start, unit) = (if self.is_union { 0 } else { end }, 8 * u128::from(natural));
            let is_loose = member.is_packed || pack != 0;
            match member.width {
                None => start = start.next_multiple_of(8 * u128::from(align)),
                Some(width) if width == 0 || !is_loose && start % unit + u128::from(width) > 8 * size => {
                    start = start.next_multiple_of(unit)
                }
                Some(_) => {}
            }
            end = end.max(start + member.width.map_or(8 * size, u128::from));
            self.is_natural &= member.width.is_none() && member.name.is_some() && align == natural;
            if member.name.is_none() && member.width.is_some() {
                continue;
            }
            self.align = self.align.max(align);
            let is_unaligned = align < natural || member.width.is_some() && (is_loose || u128::from(natural) < size);
            let shift = if is_unaligned { start % 8 } else { start % unit };
            let bits = member.width.map(|width| Bits { shift: shift as u32, width });
            let offset = ((start - if bits.is_some() { shift } else { 0 }) / 8) as u64;
            self.fields.push(Field {
                name: member.name,
                ty: member.ty,
                position: Position { offset, bits, is_unaligned },
            });
        }
        self.is_natural &= least_align <= self.align;
        self.align = self.align.max(least_align);
        self.size = Some(end.div_ceil(8).next_multiple_of(self.align.into()).min(u64::MAX.into()) as u64);
        self
    }

    /// The indices of the fields that lead to a member, through any that have no name.
    pub fn path_to(&self, types: &Types, name: &str) -> Option<Vec<usize>> {
        self.fields.iter().enumerate().find_map(|(index, field)| match field.name {
            Some(own) => (own == name).then(|| vec![index]),
            None => Some([vec![index], types.record(field.ty)?.path_to(types, name)?].concat()),
        })
    }
}
