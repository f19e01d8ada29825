//! What a class's tables hold: its published members, and the methods behind each interface that it lists.

use pxx_base::Span;
use pxx_syntax::ast::{self, Ident};

use super::structs::Open;
use crate::checker::Checker;
use crate::model::*;
use crate::shape::Shape;
use crate::tree::{Class, Implementation, Reach};

pub(super) struct Tables {
    pub class: Class,
    /// An object has a virtual method, a constructor or a destructor.
    pub needs_vmt: bool,
    /// An interface, its method, and the method that stands for it.
    pub resolutions: Vec<(TypeId, Ident, Ident)>,
    /// Properties, with each interface that they implement.
    delegates: Vec<(SymbolId, TypeId, Span)>,
}

impl Tables {
    pub fn new(ty: TypeId, name: String, reach: Reach) -> Self {
        let (interfaces, messages, fields, methods, properties) = Default::default();
        let class = Class { ty, name, reach, interfaces, messages, fields, methods, properties };
        Tables { class, needs_vmt: false, resolutions: Vec::new(), delegates: Vec::new() }
    }
}

/// The 16 bytes of `{xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx}`, as TGuid holds them.
pub fn parse_guid(text: &str) -> Option<[u8; 16]> {
    let groups: Vec<_> = text.strip_prefix('{')?.strip_suffix('}')?.split('-').collect();
    let is_hex = groups.iter().all(|group| group.bytes().all(|digit| digit.is_ascii_hexdigit()));
    if !is_hex || !groups.iter().map(|group| group.len()).eq([8, 4, 4, 4, 12]) {
        return None;
    }
    let mut bytes = u128::from_str_radix(&groups.concat(), 16).ok()?.to_be_bytes();
    [0..4, 4..6, 6..8].into_iter().for_each(|number| bytes[number].reverse());
    Some(bytes)
}

impl Checker<'_> {
    pub(super) fn interface_guid(&mut self, ty: TypeId, source: ast::ExprId) {
        let Some(text) = self.constant_text(source) else { return };
        let guid = parse_guid(&text);
        if guid.is_none() && self.is_com_interface(ty) {
            self.error(self.site.ast[source].span, "a GUID has the form '{xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx}'");
        }
        let text = self.intern(&text);
        let structure = self.structure_mut(ty);
        (structure.guid, structure.guid_text) = (guid, Some(text));
    }

    pub(super) fn note_property(&mut self, open: &mut Open, symbol: SymbolId, source: &ast::Property) {
        if self.unfinished.visibility == Visibility::Published {
            let SymbolKind::Property(property) = &self.model[symbol].kind else { return };
            if property.is_static
                || !property.params.is_empty()
                || matches!(self.shape(property.ty), Shape::Array(_) | Shape::Record | Shape::File(_))
            {
                self.warn(source.name.span, "this kind of property cannot be published");
            } else {
                open.tables.class.properties.push(symbol);
                let (name, known) = (self.model[symbol].name, &self.structure(open.ty).published);
                if !known.iter().any(|&other| self.text(other).eq_ignore_ascii_case(self.text(name))) {
                    self.structure_mut(open.ty).published.push(name);
                }
            }
        }
        for &listed in &source.implements {
            open.tables.delegates.push((symbol, self.type_of(listed), self.site.ast[listed].span));
        }
    }

    /// Adds the hidden fields: an object's VMT, and a table pointer for each interface.
    pub(super) fn finish_tables(&mut self, open: &mut Open, interfaces: &[(TypeId, Span)]) {
        let ty = open.ty;
        if open.tables.needs_vmt && self.shape(ty) == Shape::Object && self.structure(ty).vmt_offset.is_none() {
            self.structure_mut(ty).vmt_offset = Some(self.place_field(&mut open.layout, TypeId::POINTER).0);
        }
        let mut delegated = Vec::new();
        for &(property, interface, span) in &open.tables.delegates {
            self.check_delegate(property, interface, interfaces, span);
            if delegated.iter().any(|&(earlier, _)| earlier == interface) {
                self.error(span, "this interface is already delegated to a property");
            }
            delegated.push((interface, property));
        }
        for &(interface, method, _) in &open.tables.resolutions {
            if !interfaces.iter().any(|&(listed, _)| listed == interface) && interface != TypeId::ERROR {
                self.error(method.span, format!("the class does not list `{}`", self.describe(interface)));
            } else if delegated.iter().any(|&(listed, _)| listed == interface) {
                self.error(method.span, "an interface that is delegated has no method resolutions");
            }
        }
        for (index, &(interface, span)) in interfaces.iter().enumerate() {
            if interfaces[..index].iter().any(|&(earlier, _)| earlier == interface) {
                self.error(span, format!("`{}` is listed twice", self.describe(interface)));
            }
            let (implementation, offset) = match delegated.iter().find(|(listed, _)| *listed == interface) {
                Some(&(_, property)) => (Implementation::Delegated(property), None),
                None => {
                    let methods = self.implementing_methods(open, interface, span);
                    (Implementation::Methods(methods), Some(self.place_field(&mut open.layout, TypeId::POINTER).0))
                }
            };
            open.tables.class.interfaces.push(implementation);
            self.structure_mut(ty).interfaces.push((interface, offset));
        }
    }

    fn check_delegate(&mut self, symbol: SymbolId, interface: TypeId, listed: &[(TypeId, Span)], span: Span) {
        let SymbolKind::Property(property) = &self.model[symbol].kind else { return };
        let problem = if !listed.iter().any(|&(listed, _)| listed == interface) {
            "the class does not list this interface"
        } else if property.read.is_none() || !property.params.is_empty() || property.index.is_some() {
            "a property that implements an interface must be readable, and have no index"
        } else if self.shape(property.ty) != Shape::Class && self.descent(property.ty, interface).is_none() {
            "the property's type is neither a class nor this interface"
        } else {
            return;
        };
        self.error(span, problem);
    }

    fn implementing_methods(&mut self, open: &Open, interface: TypeId, span: Span) -> Vec<SymbolId> {
        let scopes: Vec<_> = self.model.ancestry(interface).map(|ty| self.structure(ty).members).collect();
        let mut wanted: Vec<_> = scopes.into_iter().flat_map(|scope| self.symbols_of(scope)).collect();
        wanted.retain(|&symbol| matches!(self.model[symbol].kind, SymbolKind::Routine(_)));
        wanted.sort_by_key(|&method| self.model.routine(method).slot);
        wanted.dedup();
        let mut methods = Vec::new();
        for method in wanted {
            let own_name = self.folded(self.model[method].name);
            let resolution =
                open.tables.resolutions.iter().find(|(listed, from, _)| *listed == interface && from.name == own_name);
            let name = resolution.map_or(own_name, |(_, _, to)| to.name);
            let signature = self.model.routine(method).signature.clone();
            let fits = |checker: &Self, routine: &Routine| {
                matches!(routine.receiver, Receiver::Value(ty) if checker.shape(ty) == Shape::Class)
                    && checker.same_signature(&routine.signature, &signature)
            };
            match self.find_method(open.ty, name, fits) {
                Some(found) => methods.push(found),
                None => {
                    let heading = format!("{}{}", self.name_of(method), self.model.describe_signature(&signature));
                    self.error(
                        span,
                        format!("no method of the class implements `{heading}` of `{}`", self.describe(interface)),
                    );
                }
            }
        }
        methods
    }

    /// The nearest method of a type or its ancestors that has the name, and fits.
    pub fn find_method(
        &mut self,
        ty: TypeId,
        name: pxx_base::Name,
        fits: impl Fn(&Self, &Routine) -> bool,
    ) -> Option<SymbolId> {
        let scopes: Vec<_> = self.model.ancestry(ty).map(|ty| self.structure(ty).members).collect();
        scopes.into_iter().find_map(|scope| {
            let last = self.find_in(scope, name)?;
            self.overloads(last)
                .find(|&symbol| matches!(&self.model[symbol].kind, SymbolKind::Routine(routine) if fits(self, routine)))
        })
    }

    /// Whether a class or one of its ancestors lists exactly this interface.
    pub fn lists_interface(&self, class: TypeId, interface: TypeId) -> bool {
        self.model
            .ancestry(class)
            .any(|class| self.structure(class).interfaces.iter().any(|&(listed, _)| listed == interface))
    }
}
