//! Initialisers. Braces, designators and the braces that may be left out all come to a flat list of items.

use pxx_base::Span;

use super::specifiers::MAX_SIZE;
use super::{Parsed, Parser};
use crate::data::{Image, Item};
use crate::records::Position;
use crate::tree::*;
use crate::types::{Kind, Length, Qualifiers, Ty};

/// A local with more constant values than this is copied from an image.
const MOST_STORED_SINGLY: usize = 8;
const MAX_ITEMS: u64 = 1 << 24;

/// An aggregate that is being filled, and its next part.
#[derive(Clone, Copy)]
struct Level {
    ty: Ty,
    position: Position,
    index: u64,
}

impl Parser<'_> {
    /// Also returns the type, with the length that the initialiser gives an array.
    fn initialiser(&mut self, ty: Ty) -> Parsed<(Ty, Vec<Item>)> {
        let (span, mut items) = (self.span(), Vec::new());
        let is_open = matches!(self.types.kind(ty), Kind::Array(_, Length::Unknown));
        if !is_open {
            self.fixed_size(ty, span)?;
        }
        let count = match self.is("{") {
            true => self.braced(ty, Position::default(), &mut items)?,
            false => self.assignment().and_then(|value| self.add_item(ty, Position::default(), value, &mut items))?,
        };
        match *self.types.kind(ty) {
            Kind::Array(element, _) if is_open => {
                let count = self.int(count as i64, Ty::LLONG, span);
                Ok((self.array_of(element, Some(count), span)?, items))
            }
            _ => Ok((ty, items)),
        }
    }

    pub(super) fn constant_initialiser(&mut self, ty: Ty) -> Parsed<(Ty, Image)> {
        // A compound literal in it is static too, even in a function.
        let outer = self.function.as_mut().map(|function| std::mem::replace(&mut function.wants_constants, true));
        let read = self.initialiser(ty);
        self.function.iter_mut().zip(outer).for_each(|(function, outer)| function.wants_constants = outer);
        let (ty, items) = read?;
        match Image::of(&items, &self.tree, &self.types) {
            Ok(image) => Ok((ty, image)),
            Err(span) => self.fail(span, "a static variable needs a constant value"),
        }
    }

    pub(super) fn initialise_local(&mut self, local: LocalId) -> Parsed<StmtId> {
        let Local { ty, span, .. } = self.tree.locals[local];
        let (ty, mut items) = self.initialiser(ty)?;
        self.tree.locals[local].ty = ty;
        let (whole, size) = (self.local(local, span), self.fixed_size(ty, span)?);
        if items.iter().any(|item| {
            item.position.bits.is_none() && item.position.offset + self.types.size(item.ty).unwrap_or(0) > size
        }) {
            return self.fail(span, "only a static variable can give values to a flexible array member");
        }
        let is_literal = |item: &Item| !matches!(*self.kind(item.value), ExprKind::Global(id) if self.tree.globals[id].name.is_some());
        if items.len() > MOST_STORED_SINGLY
            && items.iter().all(is_literal)
            && let Ok(image) = Image::of(&items, &self.tree, &self.types)
        {
            let constant = self.types.qualified(ty, Qualifiers { is_const: true, is_volatile: false });
            let global = self.new_global(None, constant, Reach::Block, Definition::Data(image), span);
            items = vec![Item { position: Position::default(), ty, value: self.global(global, span) }];
        }
        let is_whole = matches!(items[..], [Item { ty: own, position, .. }] if position.bits.is_none() && self.types.size(own) == Some(size));
        let mut steps = Vec::from_iter((!is_whole).then(|| self.stmt(StmtKind::Clear(local), span)));
        for Item { position, ty, value } in items {
            let place = self.node(ExprKind::Member(whole, position), ty, self.span_of(value));
            steps.push(self.store(place, value));
        }
        Ok(self.stmt(StmtKind::Block(steps), span))
    }

    pub(super) fn compound_literal(&mut self, ty: Ty, span: Span) -> Parsed<ExprId> {
        if self.function.as_ref().is_none_or(|function| function.wants_constants) {
            let (ty, image) = self.constant_initialiser(ty)?;
            let global = self.new_global(None, ty, Reach::Block, Definition::Data(image), span);
            return Ok(self.global(global, span));
        }
        let local = self.new_local(None, ty, span);
        let (filling, place) = (self.initialise_local(local)?, self.local(local, span));
        Ok(self.node(ExprKind::After(filling, place), self.ty(place), span))
    }

    /// The count of a string's elements, if it can initialise an array of this type.
    fn string_for(&self, ty: Ty, value: ExprId) -> Option<u64> {
        let (&Kind::Array(element, _), &ExprKind::Global(id)) = (self.types.kind(ty), self.kind(value)) else {
            return None;
        };
        let Kind::Array(own, Length::Fixed(count)) = *self.types.kind(self.ty(value)) else { return None };
        let fits = self.types.is_integer(element) && self.types.size(element) == self.types.size(own);
        (fits && self.tree.globals[id].name.is_none()).then_some(count)
    }

    /// Returns the count of elements, for a string.
    fn add_item(&mut self, ty: Ty, position: Position, value: ExprId, items: &mut Vec<Item>) -> Parsed<u64> {
        let (Some(count), &Kind::Array(element, length)) = (self.string_for(ty, value), self.types.kind(ty)) else {
            items.push(Item { position, ty, value: self.assignable(value, ty)? });
            return Ok(0);
        };
        let kept = if let Length::Fixed(room) = length { room.min(count) } else { count };
        if kept + 1 < count {
            self.warn(self.span_of(value), "this string is longer than its array");
        }
        items.push(Item { position, ty: self.types.intern(Kind::Array(element, Length::Fixed(kept))), value });
        Ok(count)
    }

    /// The next part, unless the aggregate is full. A scalar in braces is its own only part.
    fn part(&self, Level { ty, position, index }: Level) -> Option<(Ty, Position)> {
        match *self.types.kind(ty) {
            Kind::Array(_, Length::Fixed(count)) if index >= count => None,
            Kind::Array(element, _) => {
                let offset = index.checked_mul(self.types.size(element)?).filter(|&offset| offset <= MAX_SIZE)?;
                Some((element, position.then(Position { offset, ..Position::default() })))
            }
            Kind::Record(id) => {
                self.types.records[id].fields.get(index as usize).map(|field| (field.ty, position.then(field.position)))
            }
            _ => (index == 0).then_some((ty, position)),
        }
    }

    fn advance(&self, level: &mut Level) {
        let is_union = self.types.record(level.ty).is_some_and(|record| record.is_union);
        level.index = if is_union { u32::MAX.into() } else { level.index + 1 };
    }

    fn descend(&mut self, levels: &mut Vec<Level>) -> Parsed<()> {
        let Some((ty, position)) = self.part(levels[levels.len() - 1]) else {
            return self.fail(self.span(), "this is past the end of what is initialised");
        };
        levels.push(Level { ty, position, index: 0 });
        Ok(())
    }

    /// Returns the count of an array's elements.
    fn braced(&mut self, ty: Ty, position: Position, items: &mut Vec<Item>) -> Parsed<u64> {
        self.expect("{")?;
        let (mut levels, mut count, first) = (vec![Level { ty, position, index: 0 }], 0, items.len());
        while !self.accept("}") {
            let is_designated = self.is(".") || self.is("[");
            let repeats = if is_designated { self.designators(&mut levels)? } else { 0 };
            while !is_designated && levels.len() > 1 && self.part(levels[levels.len() - 1]).is_none() {
                levels.pop();
                self.advance(levels.last_mut().expect("the first stays"));
            }
            let Some((part, place)) = self.part(levels[levels.len() - 1]) else {
                return self.fail(self.span(), "there are more values here than places for them");
            };
            let size = self.types.size(part).unwrap_or(0);
            if is_designated && self.is("{") && self.types.is_aggregate(part) {
                let later = items.split_off(first);
                items.extend(
                    later
                        .into_iter()
                        .filter(|item| !(place.offset..place.offset + size).contains(&item.position.offset)),
                );
            }
            let before = items.len();
            if self.is("{") {
                self.nested(|parser| parser.braced(part, place, items))?;
            } else {
                let value = self.assignment()?;
                if count == 0 && !is_designated && self.string_for(ty, value).is_some() {
                    count = self.add_item(ty, position, value, items)?;
                    self.accept(",");
                    return self.expect("}").map(|()| count);
                }
                self.place_value(value, &mut levels, items)?;
            }
            self.repeat(items, before, repeats, size)?;
            let last = levels.last_mut().expect("the first stays");
            last.index += repeats;
            self.advance(last);
            count = count.max(levels[0].index + u64::from(levels.len() > 1));
            if !self.is("}") {
                self.expect(",")?;
            }
        }
        Ok(count)
    }

    /// Goes into the next part until one takes the value whole.
    fn place_value(&mut self, value: ExprId, levels: &mut Vec<Level>, items: &mut Vec<Item>) -> Parsed<()> {
        loop {
            let Some((ty, position)) = self.part(levels[levels.len() - 1]) else {
                // A struct with no members takes the place of one value, as in GCC.
                return Ok(());
            };
            if !self.types.is_aggregate(ty)
                || self.string_for(ty, value).is_some()
                || self.types.record(ty).is_some() && ty.plain() == self.ty(value).plain()
            {
                return self.add_item(ty, position, value, items).map(drop);
            }
            self.descend(levels)?;
        }
    }

    fn is_pure(&self, value: ExprId) -> bool {
        match *self.kind(value) {
            ExprKind::Int(_) | ExprKind::Float(_) | ExprKind::Local(_) | ExprKind::Global(_) => true,
            ExprKind::AddressOf(inner)
            | ExprKind::Convert(inner)
            | ExprKind::Member(inner, _)
            | ExprKind::Deref(inner)
            | ExprKind::Unary(_, inner) => self.is_pure(inner),
            ExprKind::Binary(_, left, right) => self.is_pure(left) && self.is_pure(right),
            _ => false,
        }
    }

    /// For `[FIRST ... LAST]`: copies the items from `first` on into the elements after theirs.
    fn repeat(&mut self, items: &mut Vec<Item>, first: usize, repeats: u64, stride: u64) -> Parsed<()> {
        if repeats == 0 {
            return Ok(());
        }
        let pattern = items[first..].to_vec();
        if let Some(item) = pattern.iter().find(|item| !self.is_pure(item.value)) {
            return self.refuse(self.span_of(item.value), "a value with side effects for a range of elements");
        }
        if repeats.saturating_mul(pattern.len() as u64) > MAX_ITEMS {
            return self.fail(self.span(), format!("this range has more than {MAX_ITEMS} values"));
        }
        let moved = |item: &Item, by: u64| Item {
            position: Position { offset: item.position.offset + by * stride, ..item.position },
            ..*item
        };
        items.extend((1..=repeats).flat_map(|by| pattern.iter().map(move |item| moved(item, by))));
        Ok(())
    }

    /// Returns how many more elements a range has than its first.
    fn designators(&mut self, levels: &mut Vec<Level>) -> Parsed<u64> {
        levels.truncate(1);
        loop {
            let (opening, ty, mut repeats) = (self.next(), levels[levels.len() - 1].ty, 0);
            let path = match self.types.kind(ty) {
                Kind::Array(..) if opening.text == "[" => {
                    let first = self.integer_constant()? as u64;
                    let last = if self.accept("...") { self.integer_constant()? as u64 } else { first };
                    if last < first || self.part(Level { index: last, ..levels[levels.len() - 1] }).is_none() {
                        return self.fail(opening.span, "this index is outside the array");
                    }
                    repeats = last - first;
                    self.expect("]").map(|()| vec![first as usize])?
                }
                Kind::Record(_) if opening.text == "." => self.member_path(ty)?,
                _ => return self.fail(opening.span, format!("`{}` has no such part", self.types.describe(ty))),
            };
            for (step, index) in path.into_iter().enumerate() {
                if step > 0 {
                    self.descend(levels)?;
                }
                levels.last_mut().expect("the first stays").index = index as u64;
            }
            if !self.is(".") && !self.is("[") {
                return self.expect("=").map(|()| repeats);
            }
            if repeats > 0 {
                return self.refuse(opening.span, "a designator after a range");
            }
            self.descend(levels)?;
        }
    }
}
