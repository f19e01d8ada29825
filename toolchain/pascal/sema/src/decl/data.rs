//! The value of a typed constant or an initialised variable, as bytes and addresses. It never becomes code.

use pxx_base::Span;
use pxx_syntax::ast::{self, Ident};

use super::classes::parse_guid;
use crate::checker::Checker;
use crate::model::*;
use crate::shape::Shape;
use crate::tree::*;

/// Where a part of the value goes.
#[derive(Clone, Copy)]
struct Slot {
    ty: TypeId,
    offset: u64,
    bits: Option<Bits>,
}

impl Data {
    fn put(&mut self, offset: u64, bytes: impl IntoIterator<Item = u8>) {
        self.bytes[offset as usize..].iter_mut().zip(bytes).for_each(|(target, byte)| *target = byte);
    }
}

impl Checker<'_> {
    pub fn initial_data(&mut self, source: ast::ExprId, ty: TypeId) -> Data {
        let mut data = Data::default();
        /// The object and the executable each hold all its bytes.
        const LARGEST: u64 = 128 << 20;
        if self.size(ty) > LARGEST {
            self.error(self.site.ast[source].span, "this is too large to have an initial value");
        } else if ty != TypeId::ERROR {
            data.bytes.resize(self.size(ty) as usize, 0);
            self.wanting_constant(|checker| {
                checker.write_source(&mut data, Slot { ty, offset: 0, bits: None }, source)
            });
        }
        data
    }

    /// The bytes of an expression that is known when the program is linked.
    pub fn data_of(&mut self, value: ExprId) -> Data {
        let ty = self.ty(value);
        let mut data = Data { bytes: vec![0; self.size(ty) as usize], addresses: Vec::new() };
        self.write_value(&mut data, Slot { ty, offset: 0, bits: None }, value);
        data
    }

    fn write_source(&mut self, data: &mut Data, slot: Slot, source: ast::ExprId) {
        let node = &self.site.ast[source];
        let items = match &node.kind {
            ast::ExprKind::List(items) => Some(&items[..]),
            ast::ExprKind::Paren(item) => Some(std::slice::from_ref(item)),
            ast::ExprKind::Brackets(items) if matches!(self.shape(slot.ty), Shape::DynArray(_)) => Some(&items[..]),
            _ => None,
        };
        match (self.shape(slot.ty), &node.kind, items) {
            (Shape::Error, ..) => {}
            (Shape::Array(_), _, Some(items)) if items.len() != 1 || !self.takes_text(slot.ty) => {
                self.write_array(data, slot, items, node.span)
            }
            (Shape::DynArray(element), _, Some(items)) => self.write_dynamic_array(data, slot, element, items),
            (Shape::Record | Shape::Object, ast::ExprKind::Fields(fields), _) => self.write_fields(data, slot, fields),
            (Shape::Record | Shape::Object, _, Some([])) => self.write_fields(data, slot, &[]),
            (Shape::Array(_), ..) if self.char_inside(slot.ty).is_some() => self.write_characters(data, slot, source),
            (Shape::Record, ..) if self.is_system_type(slot.ty, "TGuid") => self.write_guid(data, slot, source),
            // Turbo Pascal's stream records keep `Ofs(TypeOf(T)^)` where Free Pascal has a pointer.
            (Shape::Pointer(_), &ast::ExprKind::Call { callee, .. }, _) if self.names_ofs(callee) => {
                let value = self.value(source);
                self.write_value(data, slot, value);
            }
            _ => {
                let value = self.value_as(source, slot.ty);
                self.write_value(data, slot, value);
            }
        }
    }

    fn names_ofs(&mut self, callee: ast::ExprId) -> bool {
        matches!(self.site.ast[callee].kind, ast::ExprKind::Name(ident) if self.text(ident.name) == "ofs")
    }

    /// Whether `('ab')` is text in parentheses, and not a list of one element.
    fn takes_text(&self, array: TypeId) -> bool {
        self.char_inside(array).is_some() && self.array(array).is_some_and(|array| array.len > 1)
    }

    fn write_array(&mut self, data: &mut Data, slot: Slot, items: &[ast::ExprId], span: Span) {
        let array = self.array(slot.ty).expect("the caller saw an array");
        if items.len() as u64 != array.len {
            let end = items
                .get(array.len as usize)
                .map_or(Span { start: span.end - 1, ..span }, |&extra| self.site.ast[extra].span);
            return self.error(end, format!("the array has {} elements, and {} are given", array.len, items.len()));
        }
        for (index, &item) in (0..).zip(items) {
            let (offset, bits) = match array.bits {
                Some(width) => {
                    (index * u64::from(width) / 8, Some(Bits { shift: (index * u64::from(width) % 8) as u8, width }))
                }
                None => (index * self.size(array.element), None),
            };
            self.write_source(data, Slot { ty: array.element, offset: slot.offset + offset, bits }, item);
        }
    }

    fn write_dynamic_array(&mut self, data: &mut Data, slot: Slot, element: TypeId, items: &[ast::ExprId]) {
        let (len, size) = (items.len() as u64, self.size(element));
        let mut elements = Data { bytes: vec![0; (len * size) as usize], addresses: Vec::new() };
        for (index, &item) in (0..).zip(items) {
            self.write_source(&mut elements, Slot { ty: element, offset: index * size, bits: None }, item);
        }
        if len > 0 {
            data.addresses.push((slot.offset, Address::DynArray { ty: slot.ty, len, elements: Box::new(elements) }));
        }
    }

    fn write_fields(&mut self, data: &mut Data, slot: Slot, fields: &[(Ident, ast::ExprId)]) {
        if let Some(offset) = self.structure(slot.ty).vmt_offset {
            data.addresses.push((slot.offset + offset, Address::Vmt(slot.ty)));
        }
        let mut end = 0;
        for &(ident, value) in fields {
            let Some(&SymbolKind::Field(field)) =
                self.find_inherited(slot.ty, ident.name).map(|symbol| &self.model[symbol].kind)
            else {
                self.report_no_member(slot.ty, ident);
                continue;
            };
            let start = field.offset * 8 + field.bits.map_or(0, |bits| bits.shift.into());
            if start < end {
                self.error(ident.span, "fields must be given in the order of their declaration, and not overlap");
            }
            let record = self.structure(slot.ty);
            let is_skipped = |other: &&Field| {
                (end..start).contains(&(other.offset * 8)) && other.bits.is_none() && self.size(other.ty) > 0
            };
            if let Some(skipped) =
                record.fields.iter().find(is_skipped).filter(|_| {
                    record.kind == StructKind::Record && !record.has_variant_part && !self.switches.is_delphi()
                })
            {
                self.error(
                    ident.span,
                    format!("`{}` comes before this field, and has no value", self.text(skipped.name)),
                );
            }
            end = start + field.bits.map_or(self.size(field.ty) * 8, |bits| bits.width.into());
            self.write_source(data, Slot { ty: field.ty, offset: slot.offset + field.offset, bits: field.bits }, value);
        }
    }

    fn write_characters(&mut self, data: &mut Data, slot: Slot, source: ast::ExprId) {
        let is_wide = self.char_inside(slot.ty) == Some(Shape::WideChar);
        let bytes: Vec<u8> =
            match self.constant_of_type(source, if is_wide { TypeId::UNICODESTRING } else { TypeId::ANSISTRING }) {
                Some(Constant { value: Value::Text(text), .. }) => text.to_vec(),
                Some(Constant { value: Value::Wide(text), .. }) => {
                    text.iter().flat_map(|unit| unit.to_le_bytes()).collect()
                }
                _ => return,
            };
        if bytes.len() as u64 > self.size(slot.ty) {
            return self.error(self.site.ast[source].span, "this text is longer than the array");
        }
        data.put(slot.offset, bytes);
    }

    fn write_guid(&mut self, data: &mut Data, slot: Slot, source: ast::ExprId) {
        let span = self.site.ast[source].span;
        let guid = match self.operand(source) {
            crate::expr::Operand::Type(ty) => {
                self.is_com_interface(ty).then(|| self.structure(ty).guid.unwrap_or_default())
            }
            _ => self.constant_text(source).and_then(|text| parse_guid(&text)),
        };
        match guid {
            Some(guid) => data.put(slot.offset, guid),
            None => {
                self.error(span, "expected an interface, or text of the form '{xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx}'")
            }
        }
    }

    fn write_value(&mut self, data: &mut Data, slot: Slot, value: ExprId) {
        let size = self.size(slot.ty);
        match self.kind(value).clone() {
            ExprKind::Zero => {}
            ExprKind::Constant(constant) => self.write_constant(data, slot, constant),
            ExprKind::Address(address) => data.addresses.push((slot.offset, *address)),
            ExprKind::Bind { callee: Callee::Direct(routine), receiver } => {
                data.addresses.push((slot.offset, Address::Routine(routine)));
                if let Some(receiver) = receiver {
                    self.write_value(
                        data,
                        Slot { ty: TypeId::POINTER, offset: slot.offset + size / 2, bits: None },
                        receiver,
                    );
                }
            }
            ExprKind::Convert(Conversion::Reinterpret | Conversion::Resize, inner)
                if self.size(self.ty(inner)) == size =>
            {
                self.write_value(data, Slot { ty: self.ty(inner), ..slot }, inner);
            }
            ExprKind::AddressOf(place) if let &ExprKind::Deref(pointer) = self.kind(place) => {
                self.write_value(data, slot, pointer)
            }
            _ => match self.fixed_address(value) {
                Some((None, address)) => self.write_constant(data, slot, Value::Int(address.into())),
                Some((Some(variable), offset))
                    if matches!(self.model.variable(variable).storage, Storage::Global { .. }) =>
                {
                    data.addresses.push((slot.offset, Address::Variable(variable, offset)));
                }
                _ => self.error(
                    self.span(value),
                    "this is not known before the program runs, so it cannot be an initial value",
                ),
            },
        }
    }

    fn write_constant(&mut self, data: &mut Data, slot: Slot, value: Value) {
        let size = self.size(slot.ty);
        match (value, &self.model[slot.ty].kind, slot.bits) {
            (Value::Int(value), _, Some(Bits { shift, width })) => {
                let placed = (value as u128 & ((1 << width) - 1)) << shift;
                let bytes = data.bytes[slot.offset as usize..].iter_mut();
                bytes.zip(placed.to_le_bytes()).for_each(|(target, byte)| *target |= byte);
            }
            (Value::Int(value), ..) => data.put(slot.offset, value.to_le_bytes().into_iter().take(size as usize)),
            (Value::Real(value), &TypeKind::Float(format), _) => {
                data.put(slot.offset, value.bits(format).to_le_bytes().into_iter().take(size as usize));
            }
            (Value::Set(members), &TypeKind::Set { first, .. }, _) => {
                data.put(slot.offset, members.stored(first, size))
            }
            (Value::Text(text), &TypeKind::ShortString { max }, _) => {
                let text = &text[..text.len().min(max.into())];
                data.put(slot.offset, std::iter::once(text.len() as u8).chain(text.iter().copied()));
            }
            (value, kind, _) => {
                let is_empty = matches!(&value, Value::Text(text) if text.is_empty())
                    || matches!(&value, Value::Wide(text) if text.is_empty());
                if !is_empty {
                    data.addresses.push((slot.offset, Address::String(value, slot.ty)));
                } else if matches!(kind, TypeKind::Pointer { .. }) {
                    let zero = self.hidden_constant(TypeId::WORD, Data { bytes: vec![0; 2], addresses: Vec::new() });
                    data.addresses.push((slot.offset, Address::Variable(zero, 0)));
                }
            }
        }
    }
}
