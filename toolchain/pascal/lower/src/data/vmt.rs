//! The tables of classes and objects: virtual methods, interfaces, messages, and what a class publishes.

use pxx_ir::{Linkage, Symbol};
use pxx_sema::model::{Struct, StructKind, SymbolId, TypeId};
use pxx_sema::tree::{Class, Implementation, Message};

use super::table::Table;
use crate::code;
use crate::runtime::{Runtime, vmt};
use crate::unit::{Unit, linkage};

/// Values of `TInterfaceEntryType`.
const STANDARD_ENTRY: u8 = 0;
const DELEGATED_ENTRY: u8 = 2;

impl<'a> Unit<'a> {
    pub fn vmt(&mut self, ty: TypeId) -> Symbol {
        self.of_type(ty, "vmt")
    }

    pub(super) fn structure(&self, ty: TypeId) -> &'a Struct {
        self.model.structure(ty).expect("the type has members")
    }

    pub fn define_class(&mut self, class: &Class) {
        let (structure, symbol, mut table) = (self.structure(class.ty), self.vmt(class.ty), self.table());
        let is_class = structure.kind == StructKind::Class;
        let parent = structure.parent.filter(|&parent| is_class || self.structure(parent).vmt_offset.is_some());
        let parent = parent.map(|parent| self.vmt(parent));
        table.word(structure.instance_size);
        table.word(-i128::from(structure.instance_size));
        if is_class {
            table.pointer(parent.map(|_| (symbol, (vmt::PARENT * self.word()).into())));
            table.symbol(self.short_string(&class.name));
            table.symbol(self.number_messages(class));
            table.symbol(self.published_methods(class));
            table.symbol(self.published_fields(class));
            table.pointer(self.define_class_info(class));
            table.symbol(self.instance_layout(class.ty));
            table.symbol(parent);
            table.symbol(self.interface_table(class));
            table.symbol(self.text_messages(class));
        } else {
            table.symbol(parent);
            table.symbol(self.layout(class.ty));
        }
        let mut slots = vec![None; structure.slot_count as usize];
        for ancestor in self.model.ancestry(class.ty) {
            for &(slot, link) in &self.structure(ancestor).slots {
                slots[slot as usize].get_or_insert(link);
            }
        }
        for link in slots {
            table.symbol(match link.flatten() {
                Some(link) => self.named(link),
                None => self.runtime(Runtime::AbstractError),
            });
        }
        table.word(0);
        self.define_table(symbol, linkage(class.reach), table);
    }

    /// Defines a table of `class` that has `count` entries, or nothing for none.
    fn side_table(
        &mut self,
        class: &Class,
        what: &str,
        count: usize,
        fill: impl FnOnce(&mut Self, &mut Table),
    ) -> Option<Symbol> {
        (count > 0).then(|| {
            let (symbol, mut table) = (self.of_type(class.ty, what), self.table());
            fill(self, &mut table);
            self.define_table(symbol, linkage(class.reach), table)
        })
    }

    fn number_messages(&mut self, class: &Class) -> Option<Symbol> {
        let messages = || {
            class.messages.iter().filter_map(|(message, method)| match message {
                Message::Number(number) => Some((*number, *method)),
                Message::Text(_) => None,
            })
        };
        self.side_table(class, "messages", messages().count(), |unit, table| {
            table.word(messages().count() as u64);
            for (number, method) in messages() {
                table.word(number);
                table.symbol(unit.link(method));
            }
        })
    }

    fn text_messages(&mut self, class: &Class) -> Option<Symbol> {
        let messages = || {
            class.messages.iter().filter_map(|(message, method)| match message {
                Message::Text(text) => Some((*text, *method)),
                Message::Number(_) => None,
            })
        };
        self.side_table(class, "text_messages", messages().count(), |unit, table| {
            table.word(messages().count() as u64);
            for (text, method) in messages() {
                table.symbol(unit.short_string(unit.model.text(text)));
                table.symbol(unit.link(method));
            }
        })
    }

    fn published_methods(&mut self, class: &Class) -> Option<Symbol> {
        self.side_table(class, "methods", class.methods.len(), |unit, table| {
            table.int(4, class.methods.len() as u64);
            for &method in &class.methods {
                table.symbol(unit.short_string(unit.model.text(unit.model[method].name)));
                table.symbol(match unit.model.routine(method).flags.is_abstract {
                    true => unit.runtime(Runtime::AbstractError),
                    false => unit.link(method),
                });
            }
        })
    }

    fn published_fields(&mut self, class: &Class) -> Option<Symbol> {
        let count = class.fields.len();
        let classes = self.side_table(class, "field_classes", count, |unit, table| {
            table.int(2, count as u64);
            class.fields.iter().for_each(|field| table.pointer(unit.class_cell(field.ty)));
        });
        self.side_table(class, "published_fields", count, |unit, table| {
            table.int(2, count as u64);
            table.symbol(classes);
            for (field, class_number) in class.fields.iter().zip(1..) {
                table.word(field.offset);
                table.int(2, class_number);
                table.short_string(unit.model.text(field.name));
            }
        })
    }

    fn interface_table(&mut self, class: &Class) -> Option<Symbol> {
        let listed = &self.structure(class.ty).interfaces;
        self.side_table(class, "interfaces", listed.len(), |unit, table| {
            table.word(listed.len() as u64);
            for (position, (&(interface, offset), implementation)) in listed.iter().zip(&class.interfaces).enumerate() {
                let structure = unit.structure(interface);
                let guid = structure.guid.filter(|_| structure.kind == StructKind::ComInterface);
                table.symbol(guid.map(|guid| unit.literal(guid.into(), 4)));
                match *implementation {
                    Implementation::Methods(ref methods) => {
                        let offset = offset.expect("an interface that is not delegated has a place");
                        table.symbol(unit.method_table(class, position, offset, methods));
                        table.word(offset);
                    }
                    Implementation::Delegated(property) => {
                        let getter = unit.delegate(class.ty, position);
                        code::define_delegate(unit, getter, linkage(class.reach), interface, property);
                        table.word(0);
                        table.symbol(getter);
                    }
                }
                table.symbol(unit.interface_text(interface));
                let is_delegated = matches!(implementation, Implementation::Delegated(_));
                table.int(1, if is_delegated { DELEGATED_ENTRY } else { STANDARD_ENTRY });
                table.align();
            }
        })
    }

    /// The ShortString that identifies an interface.
    pub fn interface_text(&mut self, interface: TypeId) -> Symbol {
        self.short_string(self.structure(interface).guid_text.map_or("", |text| self.model.text(text)))
    }

    /// The routine that yields a delegated interface, by its position among those that `class` lists.
    pub fn delegate(&mut self, class: TypeId, position: usize) -> Symbol {
        self.of_type(class, &format!("delegate{position}"))
    }

    fn method_table(&mut self, class: &Class, position: usize, offset: u64, methods: &[SymbolId]) -> Symbol {
        let mut table = self.table();
        for (slot, &method) in methods.iter().enumerate() {
            let thunk = self.of_type(class.ty, &format!("interface{position}_{slot}"));
            code::define_thunk(self, thunk, offset, method);
            table.symbol(thunk);
        }
        let symbol = self.of_type(class.ty, &format!("interface{position}"));
        self.define_table(symbol, Linkage::Shared, table)
    }
}
