//! The entries of types, each written when it is first needed.

use gimli::write::{AttributeValue, Expression, UnitEntryId};
use pxx_ir::debug::{Shape, TypeId};

use super::source::Describer;

impl Describer<'_> {
    pub fn set_type(&mut self, entry: UnitEntryId, ty: TypeId) {
        let target = self.types[ty].unwrap_or_else(|| self.add_type(ty));
        self.set(entry, gimli::DW_AT_type, AttributeValue::UnitRef(target));
    }

    fn add_type(&mut self, id: TypeId) -> UnitEntryId {
        let ty = &self.module.description.types[id];
        let tag = match ty.shape {
            Shape::Signed | Shape::Unsigned | Shape::Boolean | Shape::Character | Shape::Float => {
                gimli::DW_TAG_base_type
            }
            Shape::Enumeration(_) => gimli::DW_TAG_enumeration_type,
            Shape::Pointer(_) => gimli::DW_TAG_pointer_type,
            Shape::Code => gimli::DW_TAG_subroutine_type,
            Shape::Record(_) => gimli::DW_TAG_structure_type,
            Shape::Array { .. } | Shape::CountedArray(_) | Shape::BoundedArray(..) => gimli::DW_TAG_array_type,
            Shape::Set { .. } => gimli::DW_TAG_set_type,
        };
        let name = ty.name.as_deref().or((tag == gimli::DW_TAG_base_type).then_some("subrange"));
        let entry = self.add(self.root, tag, name);
        self.types[id] = Some(entry);
        if tag != gimli::DW_TAG_array_type && tag != gimli::DW_TAG_subroutine_type {
            self.set(entry, gimli::DW_AT_byte_size, AttributeValue::Udata(ty.size));
        }
        let mut encode = |encoding| self.set(entry, gimli::DW_AT_encoding, AttributeValue::Encoding(encoding));
        match ty.shape {
            Shape::Signed => encode(gimli::DW_ATE_signed),
            Shape::Unsigned => encode(gimli::DW_ATE_unsigned),
            Shape::Boolean => encode(gimli::DW_ATE_boolean),
            Shape::Character if ty.size == 1 => encode(gimli::DW_ATE_unsigned_char),
            Shape::Character => encode(gimli::DW_ATE_UTF),
            Shape::Float => encode(gimli::DW_ATE_float),
            ref shape => self.add_parts(entry, shape),
        }
        entry
    }

    fn add_parts(&mut self, entry: UnitEntryId, shape: &Shape) {
        match *shape {
            Shape::Enumeration(ref members) => {
                for (name, value) in members {
                    let member = self.add(entry, gimli::DW_TAG_enumerator, Some(name));
                    self.set(member, gimli::DW_AT_const_value, AttributeValue::Sdata(*value));
                }
            }
            Shape::Pointer(Some(target)) => self.set_type(entry, target),
            Shape::Record(ref members) => {
                for member in members {
                    let field = self.add(entry, gimli::DW_TAG_member, Some(&member.name));
                    self.set_type(field, member.ty);
                    let Some((first, width)) = member.bits else {
                        self.set(field, gimli::DW_AT_data_member_location, AttributeValue::Udata(member.offset));
                        continue;
                    };
                    self.set(
                        field,
                        gimli::DW_AT_data_bit_offset,
                        AttributeValue::Udata(member.offset * 8 + u64::from(first)),
                    );
                    self.set(field, gimli::DW_AT_bit_size, AttributeValue::Udata(width.into()));
                }
            }
            Shape::Array { element, low, high } => self.add_elements(entry, element, low, AttributeValue::Sdata(high)),
            Shape::CountedArray(element) => {
                self.set(entry, gimli::DW_AT_data_location, AttributeValue::Exprloc(pointer_in_object()));
                self.add_elements(entry, element, 0, AttributeValue::Exprloc(self.highest_index()));
            }
            Shape::BoundedArray(element, ref high) => {
                let mut high = self.address(high);
                high.op_deref();
                self.add_elements(entry, element, 0, AttributeValue::Exprloc(high));
            }
            Shape::Set { element, low, high } => {
                let members = self.add_range(self.root, low, AttributeValue::Sdata(high));
                self.set_type(members, element);
                self.set(entry, gimli::DW_AT_type, AttributeValue::UnitRef(members));
            }
            _ => {}
        }
    }

    fn add_range(&mut self, parent: UnitEntryId, low: i64, high: AttributeValue) -> UnitEntryId {
        let range = self.add(parent, gimli::DW_TAG_subrange_type, None);
        self.set(range, gimli::DW_AT_lower_bound, AttributeValue::Sdata(low));
        self.set(range, gimli::DW_AT_upper_bound, high);
        range
    }

    fn add_elements(&mut self, array: UnitEntryId, element: TypeId, low: i64, high: AttributeValue) {
        self.set_type(array, element);
        self.add_range(array, low, high);
    }

    /// The word before the elements, or -1 where there are none.
    fn highest_index(&self) -> Expression {
        let mut high = pointer_in_object();
        high.op(gimli::DW_OP_dup);
        let if_present = high.op_bra();
        high.op(gimli::DW_OP_not);
        let to_end = high.op_skip();
        high.set_target(if_present, high.next_index());
        high.op_constu(self.module.pointer.bytes().into());
        high.op(gimli::DW_OP_minus);
        high.op_deref();
        high.set_target(to_end, high.next_index());
        high
    }
}

fn pointer_in_object() -> Expression {
    let mut pointer = Expression::new();
    pointer.op(gimli::DW_OP_push_object_address);
    pointer.op_deref();
    pointer
}
