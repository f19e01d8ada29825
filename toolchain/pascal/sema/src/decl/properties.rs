//! Property declarations, and what their accessors must look like.

use pxx_base::Span;
use pxx_syntax::Switch;
use pxx_syntax::ast::{self, ExprKind};

use crate::checker::Checker;
use crate::model::*;
use crate::names::{CURRENT, DEFAULT_PROPERTY};
use crate::shape::Shape;

impl Checker<'_> {
    pub(super) fn property(&mut self, source: &ast::Property) -> SymbolId {
        let owner = self.declaring().1;
        let mut property = match source.ty {
            Some(ty) => Property {
                params: self.parameters(&source.params),
                ty: self.type_of(ty),
                index: None,
                read: None,
                write: None,
                stored: Stored::Constant(true),
                default: None,
                is_static: source.is_class || owner.is_none(),
            },
            None => self.inherited_property(owner, source),
        };
        // Only an ordinal, a set or a Single can be given a default; the others are taken to default to nothing.
        let shape = self.shape(property.ty);
        if source.ty.is_some() && !shape.is_ordinal() && !matches!(shape, Shape::Set(_) | Shape::Float(Float::Single)) {
            property.default = Some(0);
        }
        if let Some(index) = source.index {
            property.index = self.constant_ordinal(index).map(|(value, ty)| Constant { value: Value::Int(value), ty });
        }
        if let (Some(Constant { value: Value::Int(value), .. }), Some(index)) = (&property.index, source.index)
            && i32::try_from(*value).is_err()
            && u32::try_from(*value).is_err()
        {
            self.error(self.site.ast[index].span, "the index of a property must fit in 32 bits");
        }
        if let Some(read) = source.read {
            property.read = self.accessor(read, &property, property.ty, false);
        }
        if let Some(write) = source.write {
            property.write = self.accessor(write, &property, property.ty, true);
        }
        if let Some(stored) = source.stored {
            property.stored = self.stored(stored, &property);
        }
        if source.no_default {
            property.default = None;
        } else if let Some(value) = source.default_value {
            property.default = self.property_default(value, &property);
        }
        if property.read.is_none()
            && property.write.is_none()
            && source.read.or(source.write).is_none()
            && property.ty != TypeId::ERROR
        {
            self.error(source.name.span, "a property needs `read` or `write`");
        }
        if source.is_default && property.params.is_empty() {
            self.error(source.name.span, "only a property with parameters can be the default");
        }
        let symbol = self.declare(source.name, SymbolKind::Property(Box::new(property)), &source.hints);
        for (mark, is_marked) in [(DEFAULT_PROPERTY, source.is_default), (CURRENT, source.enumerator.is_some())] {
            if let Some(owner) = owner.filter(|_| is_marked) {
                self.mark_member(owner, mark, symbol);
            }
        }
        symbol
    }

    fn inherited_property(&mut self, owner: Option<TypeId>, source: &ast::Property) -> Property {
        let parent = owner.and_then(|owner| self.structure(owner).parent);
        let inherited = parent.and_then(|parent| self.find_inherited(parent, source.name.name));
        if let Some(SymbolKind::Property(property)) = inherited.map(|symbol| &self.model[symbol].kind) {
            return (**property).clone();
        }
        let ty = self.type_error(source.name.span, "this property has no type, and no ancestor has one of its name");
        let (params, stored) = (Vec::new(), Stored::Constant(true));
        Property { ty, params, index: None, read: None, write: None, stored, default: None, is_static: false }
    }

    fn stored(&mut self, source: ast::ExprId, property: &Property) -> Stored {
        let named = self.accessor_root(source).map(|symbol| &self.model[symbol].kind);
        if matches!(named, Some(SymbolKind::Field(_) | SymbolKind::Routine(_) | SymbolKind::Variable(_))) {
            let unindexed = Property { params: Vec::new(), ..property.clone() };
            return self
                .accessor(source, &unindexed, TypeId::BOOLEAN, false)
                .map_or(Stored::Constant(true), Stored::Computed);
        }
        Stored::Constant(
            self.constant_of_type(source, TypeId::BOOLEAN).is_none_or(|constant| constant.value != Value::Int(0)),
        )
    }

    fn property_default(&mut self, source: ast::ExprId, property: &Property) -> Option<i64> {
        let shape = self.shape(property.ty);
        let fits = shape.is_ordinal()
            || shape.is_reference()
            || matches!(shape, Shape::Set(_) | Shape::Float(Float::Single)) && self.size(property.ty) <= 4;
        if !fits || !property.params.is_empty() {
            self.error(self.site.ast[source].span, "a property of this type cannot have a default value");
            return None;
        }
        match (self.constant_of_type(source, property.ty)?.value, &self.model[property.ty].kind) {
            (Value::Int(value), _) => Some(value as i64),
            (Value::Real(value), _) => Some(value.bits(Float::Single) as i64),
            (Value::Set(members), &TypeKind::Set { first, .. }) => {
                Some(members.stored(first, 4).enumerate().map(|(index, byte)| i64::from(byte) << (8 * index)).sum())
            }
            _ => None,
        }
    }

    fn accessor_root(&mut self, source: ast::ExprId) -> Option<SymbolId> {
        match self.site.ast[source].kind {
            ExprKind::Name(ident) => self.lookup(ident.name).map(|found| found.symbol),
            ExprKind::Member { base, .. } | ExprKind::Index { base, .. } => self.accessor_root(base),
            _ => None,
        }
    }

    fn accessor(&mut self, source: ast::ExprId, property: &Property, ty: TypeId, writes: bool) -> Option<Accessor> {
        let span = self.site.ast[source].span;
        if let ExprKind::Name(ident) = self.site.ast[source].kind
            && let Some(found) = self.lookup(ident.name)
            && matches!(self.model[found.symbol].kind, SymbolKind::Routine(_))
        {
            let mut candidates = self.routines_named(ident.name, found);
            candidates.sort_by_key(|&routine| self.model.routine(routine).signature.params.len());
            let chosen = candidates.into_iter().find(|&routine| self.is_accessor(routine, property, ty, writes));
            if chosen.is_none() && ty != TypeId::ERROR {
                let message = format!("the heading of `{}` does not fit this property", self.spelled(ident));
                self.error(span, message);
            }
            return chosen.map(Accessor::Routine);
        }
        let (variable, field) = self.accessor_path(source)?;
        let is_alike = self.same_type(field.ty, ty) || !writes && self.descent(field.ty, ty).is_some();
        let problem = match variable {
            _ if !is_alike => {
                format!("this is of type `{}`, and the property of `{}`", self.describe(field.ty), self.describe(ty))
            }
            _ if !property.params.is_empty() => "a property with parameters needs methods".to_owned(),
            None if property.is_static => "a class property cannot use the field of an instance".to_owned(),
            None => return Some(Accessor::Field(field)),
            Some(variable) => return Some(Accessor::Variable(variable, field.offset)),
        };
        self.error(span, problem);
        None
    }

    fn is_accessor(&self, symbol: SymbolId, property: &Property, ty: TypeId, writes: bool) -> bool {
        let Routine { signature, receiver, .. } = self.model.routine(symbol);
        let count = property.params.len();
        let given = count + usize::from(property.index.is_some()) + usize::from(writes);
        if signature.varargs || !signature.takes(given) {
            return false;
        }
        let by_reference = |param: &Param| matches!(param.mode, ParamMode::Var | ParamMode::Out);
        let takes = |(a, b): (&Param, &Param)| self.same_type(a.ty, b.ty) && by_reference(a) == by_reference(b);
        let takes_index =
            property.index.as_ref().is_none_or(|index| self.ordinals_mix(index.ty, signature.params[count].ty));
        let has_value = match (signature.result, signature.params[..given].last()) {
            (None, Some(value)) if writes => {
                self.same_type(value.ty, ty) && (!by_reference(value) || self.has(Switch::VarPropSetter))
            }
            (Some(result), _) if !writes => self.same_type(result, ty) || self.descent(result, ty).is_some(),
            _ => false,
        };
        let has_receiver = !property.is_static || *receiver == Receiver::None;
        has_value && takes_index && has_receiver && signature.params.iter().zip(&property.params).all(takes)
    }

    /// `F`, `F.X` or `F[1]`: the global variable that it starts at, if any, and the part that it means.
    fn accessor_path(&mut self, source: ast::ExprId) -> Option<(Option<SymbolId>, Field)> {
        let node = &self.site.ast[source];
        match &node.kind {
            ExprKind::Name(ident) => {
                let Some(found) = self.lookup(ident.name) else {
                    self.report_unknown(*ident, 0);
                    return None;
                };
                match self.model[found.symbol].kind {
                    SymbolKind::Field(_)
                        if self.declaring().1.is_some_and(|owner| self.shape(owner) == Shape::Helper) =>
                    {
                        self.no_accessor(node.span)
                    }
                    SymbolKind::Field(field) => Some((None, field)),
                    SymbolKind::Variable(Variable { ty, .. }) => {
                        Some((Some(found.symbol), Field { name: ident.name, ty, offset: 0, bits: None }))
                    }
                    _ => self.no_accessor(node.span),
                }
            }
            ExprKind::Member { base, name } => {
                let (variable, outer) = self.accessor_path(*base)?;
                let member = self
                    .find_member(outer.ty, name.name)
                    .filter(|_| matches!(self.shape(outer.ty), Shape::Record | Shape::Object));
                match member.map(|symbol| &self.model[symbol].kind) {
                    Some(SymbolKind::Field(field)) => {
                        Some((variable, Field { offset: outer.offset + field.offset, ..*field }))
                    }
                    _ => self.no_accessor(name.span),
                }
            }
            ExprKind::Index { base, indices } => {
                let (variable, mut field) = self.accessor_path(*base)?;
                for &index in indices {
                    let (index, _) = self.constant_ordinal(index)?;
                    let Some(array @ Array { bits: None, .. }) = self.array(field.ty) else {
                        return self.no_accessor(node.span);
                    };
                    let Some(position) =
                        u64::try_from(index - i128::from(array.low)).ok().filter(|&position| position < array.len)
                    else {
                        return self.no_accessor(node.span);
                    };
                    (field.ty, field.offset) = (array.element, field.offset + position * self.size(array.element));
                }
                Some((variable, field))
            }
            _ => self.no_accessor(node.span),
        }
    }

    fn no_accessor<T>(&mut self, span: Span) -> Option<T> {
        self.error(span, "expected a field, a part of one, or a method");
        None
    }
}
