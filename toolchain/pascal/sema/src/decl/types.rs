//! Type expressions, other than those with members.

use pxx_base::{Name, Span};
use pxx_syntax::ast::{self, Hints, Ident, Packing, RoutineFlavour, TypeDecl, TypeExprId};
use pxx_syntax::{Mode, Switch};

use crate::checker::Checker;
use crate::expr::Operand;
use crate::model::*;
use crate::shape::{Shape, integer_type, smallest_integer};

impl Checker<'_> {
    pub(super) fn type_declaration(&mut self, decl: &TypeDecl) {
        let name = self.spelling(decl.name);
        let node = &self.site.ast[decl.ty];
        match &node.kind {
            ast::TypeKind::Forward(kind) => {
                let ty = self.new_struct(Some(name), *kind);
                let symbol = self.declare(decl.name, SymbolKind::Type(ty), &decl.hints);
                self.unfinished.classes.push(symbol);
            }
            ast::TypeKind::Struct(structure) => {
                let ty = self.announced_type(decl.name, structure.kind).unwrap_or_else(|| {
                    let ty = self.new_struct(Some(name), structure.kind);
                    self.declare(decl.name, SymbolKind::Type(ty), &decl.hints);
                    ty
                });
                self.fill_struct(ty, structure, node.span);
                self.note_file_record(ty, decl.name.name);
            }
            _ => {
                self.reject_own_type(decl.name, decl.ty);
                let ty = self.named_type(decl.ty, Some(name));
                self.declare(decl.name, SymbolKind::Type(ty), &decl.hints);
            }
        }
    }

    /// The type of an earlier `T = class;`.
    fn announced_type(&mut self, ident: Ident, kind: ast::StructKind) -> Option<TypeId> {
        let symbol = self.find_in(self.declaring().0, ident.name)?;
        let SymbolKind::Type(ty) = self.model[symbol].kind else { return None };
        let wanted = if kind == ast::StructKind::Class { Shape::Class } else { Shape::Interface };
        (self.unfinished.classes.contains(&symbol) && !self.structure(ty).complete && self.shape(ty) == wanted)
            .then_some(ty)
    }

    pub(super) fn report_unfinished_classes(&mut self, from: usize) {
        for symbol in self.unfinished.classes.split_off(from) {
            if matches!(self.model[symbol].kind, SymbolKind::Type(ty) if !self.structure(ty).complete) {
                self.error(
                    self.model[symbol].span,
                    format!("`{}` is announced, but never declared in full", self.name_of(symbol)),
                );
            }
        }
    }

    /// Files are the library's records under another name.
    fn note_file_record(&mut self, ty: TypeId, name: Name) {
        if self.site.unit == self.system {
            match self.text(name) {
                "textrec" => self.set_file_sizes(self.size(ty), self.size(TypeId::FILE)),
                "filerec" => self.set_file_sizes(self.size(TypeId::TEXT), self.size(ty)),
                _ => {}
            }
        }
    }

    pub fn set_file_sizes(&mut self, text: u64, other: u64) {
        for (ty, size) in [(TypeId::TEXT, text), (TypeId::FILE, other), (TypeId::TYPED_FILE, other)] {
            self.model.types[ty].size = size;
        }
    }

    pub fn type_of(&mut self, id: TypeExprId) -> TypeId {
        self.named_type(id, None)
    }

    /// The type of something that is stored, and so needs a size.
    pub fn sized_type(&mut self, id: TypeExprId) -> TypeId {
        let (ty, span) = (self.type_of(id), self.site.ast[id].span);
        match self.shape(ty) {
            Shape::Record | Shape::Object if !self.structure(ty).complete => {
                self.type_error(span, format!("`{}` cannot hold itself", self.describe(ty)))
            }
            Shape::Helper => self.type_error(span, "a helper has no values"),
            _ if ty == TypeId::OPENSTRING => TypeId::SHORTSTRING,
            _ => ty,
        }
    }

    pub fn type_error(&mut self, span: Span, message: impl Into<String>) -> TypeId {
        self.error(span, message);
        TypeId::ERROR
    }

    /// A type that the expression makes anew gets `name`.
    pub(super) fn named_type(&mut self, id: TypeExprId, name: Option<Name>) -> TypeId {
        let node = &self.site.ast[id];
        let outer = std::mem::replace(&mut self.switches, &self.site.ast[node.switches]);
        let ty = match &node.kind {
            ast::TypeKind::Error => TypeId::ERROR,
            ast::TypeKind::Named(expr) => self.type_named(*expr),
            ast::TypeKind::Distinct { base, code_page } => self.distinct_type(*base, *code_page, name),
            ast::TypeKind::Subrange { low, high } => self.subrange(*low, *high, name, node.span),
            ast::TypeKind::Enum(members) => self.enumeration(members, name),
            ast::TypeKind::String(None) => self.default_string(),
            ast::TypeKind::String(Some(length)) => match self.constant_integer(*length) {
                Some(max @ 1..=255) => self.new_type(name, TypeKind::ShortString { max: max as u8 }, max as u64 + 1, 1),
                Some(_) => self.type_error(node.span, "the length of a short string is from 1 to 255"),
                None => TypeId::ERROR,
            },
            ast::TypeKind::Pointer(target) => {
                let kind = TypeKind::Pointer { target: TypeId::VOID, arithmetic: self.has(Switch::PointerMath) };
                self.reference_type(kind, *target, name)
            }
            ast::TypeKind::ClassOf(target) => self.reference_type(TypeKind::ClassRef(TypeId::ERROR), *target, name),
            ast::TypeKind::Set { element, .. } => self.set_type(*element, name),
            ast::TypeKind::Array { indices, element, .. } if indices.is_empty() => {
                let element = self.type_of(*element);
                self.new_word_type(name, TypeKind::DynArray(element))
            }
            ast::TypeKind::Array { packing, indices, element } => self.array_type(indices, *element, *packing, name),
            ast::TypeKind::ArrayOfConst => self.type_error(node.span, "only a parameter can be an `array of const`"),
            ast::TypeKind::File(None) => TypeId::FILE,
            ast::TypeKind::File(Some(element)) => self.file_type(*element, name),
            ast::TypeKind::Routine { heading, flavour } => self.procedural_type(heading, *flavour, name, node.span),
            ast::TypeKind::Forward(_) => self.type_error(node.span, "only a type declaration can announce a class"),
            ast::TypeKind::Struct(structure) => {
                if name.is_none() && !matches!(structure.kind, ast::StructKind::Record | ast::StructKind::Object) {
                    self.error(node.span, "a class, interface or helper needs a type declaration of its own");
                }
                let ty = self.new_struct(name, structure.kind);
                self.fill_struct(ty, structure, node.span);
                ty
            }
        };
        self.switches = outer;
        ty
    }

    fn type_named(&mut self, expr: ast::ExprId) -> TypeId {
        let node = &self.site.ast[expr];
        // As in `Color: Color`: a field or parameter does not hide the type of its name.
        if let ast::ExprKind::Name(ident) = node.kind {
            let mut found = self.lookup(ident.name);
            while let Some(candidate) = found {
                match self.model[candidate.symbol].kind {
                    SymbolKind::Type(ty) => {
                        self.note_use(candidate.symbol, ident.span);
                        return ty;
                    }
                    _ if self.model[candidate.symbol].owner.is_some() => {
                        found = self.lookup_below(ident.name, candidate.depth)
                    }
                    _ => break,
                }
            }
        }
        match self.operand(expr) {
            Operand::Type(ty) => ty,
            Operand::Value(value) if self.is_error(value) => TypeId::ERROR,
            _ => self.type_error(node.span, "expected a type"),
        }
    }

    fn reference_type(&mut self, kind: TypeKind, target: TypeExprId, name: Option<Name>) -> TypeId {
        let ty = self.new_word_type(name, kind);
        if let ast::TypeKind::Named(expr) = self.site.ast[target].kind
            && let ast::ExprKind::Name(ident) = self.site.ast[expr].kind
        {
            // A later declaration in the section still wins over this one.
            if let Some(found) = self.lookup(ident.name)
                && let SymbolKind::Type(target) = self.model[found.symbol].kind
            {
                self.set_target(ty, target, None);
            }
            self.unfinished.references.push((ty, expr, self.site.layers.clone()));
        } else {
            let resolved = self.type_of(target);
            self.set_target(ty, resolved, Some(self.site.ast[target].span));
        }
        ty
    }

    fn set_target(&mut self, reference: TypeId, to: TypeId, checked_at: Option<Span>) {
        let is_class = matches!(self.shape(to), Shape::Class | Shape::Error);
        match (&mut self.model.types[reference].kind, checked_at) {
            (TypeKind::Pointer { target, .. }, _) => *target = to,
            (TypeKind::ClassRef(class), _) if is_class => *class = to,
            (_, Some(span)) => self.error(span, format!("`{}` is not a class", self.describe(to))),
            (_, None) => {}
        }
    }

    /// Completes the references from number `from` on. Unless it is their last chance, unknown ones stay.
    pub(super) fn resolve_references(&mut self, from: usize, last_chance: bool) {
        if self.unfinished.references.len() <= from {
            return;
        }
        for (reference, expr, layers) in self.unfinished.references.split_off(from) {
            let outer = std::mem::replace(&mut self.site.layers, layers);
            let is_known =
                matches!(self.site.ast[expr].kind, ast::ExprKind::Name(ident) if self.lookup(ident.name).is_some());
            if last_chance || is_known {
                let target = self.type_named(expr);
                self.set_target(reference, target, Some(self.site.ast[expr].span));
            }
            let layers = std::mem::replace(&mut self.site.layers, outer);
            if !last_chance && !is_known {
                self.unfinished.references.push((reference, expr, layers));
            }
        }
    }

    fn distinct_type(&mut self, base: TypeExprId, code_page: Option<ast::ExprId>, name: Option<Name>) -> TypeId {
        let original = self.type_of(base);
        let Type { mut kind, size, align, .. } = self.model[original].clone();
        match (&mut kind, code_page) {
            // These have tables, which the copy would lack.
            (TypeKind::Struct(structure), None) if structure.kind != StructKind::Record => return original,
            (TypeKind::Error | TypeKind::File(_), _) => return original,
            (TypeKind::AnsiString { code_page }, Some(number)) => {
                *code_page = self.constant_integer(number).unwrap_or(0) as u16
            }
            (_, Some(number)) => self.error(self.site.ast[number].span, "only an AnsiString has a code page"),
            _ => {}
        }
        self.new_type(name, kind, size, align)
    }

    fn subrange(&mut self, low: ast::ExprId, high: ast::ExprId, name: Option<Name>, span: Span) -> TypeId {
        let (Some((low, ty)), Some((high, other))) = (self.constant_ordinal(low), self.constant_ordinal(high)) else {
            return TypeId::ERROR;
        };
        let ty = match (self.shape(ty), self.shape(other)) {
            (Shape::Char, Shape::WideChar) => other,
            _ if self.ordinals_mix(ty, other) => ty,
            _ => {
                return self
                    .type_error(span, format!("`{}` and `{}` make no range", self.describe(ty), self.describe(other)));
            }
        };
        if low > high {
            return self.type_error(span, "the upper bound is less than the lower");
        }
        self.subrange_of(ty, low, high, name)
    }

    pub fn subrange_of(&mut self, ty: TypeId, low: i128, high: i128, name: Option<Name>) -> TypeId {
        let class = self.model.ordinal(ty).map_or(OrdinalClass::Integer, |ordinal| ordinal.class);
        let (base, size) = match class {
            OrdinalClass::Integer => {
                let size = [1, 2, 4].into_iter().find(|&size| low >= 0 && high <= storage_range(size, false).1);
                let base =
                    size.map(|size| integer_type(size, false)).or(smallest_integer(low, high)).unwrap_or(TypeId::INT64);
                (base, self.size(base))
            }
            OrdinalClass::Enum => (self.base(ty), self.enum_size(low, high)),
            _ => (self.base(ty), self.size(ty)),
        };
        let ordinal = Ordinal { class, low, high, base, members: Vec::new() };
        self.new_type(name, TypeKind::Ordinal(Box::new(ordinal)), size, size as u32)
    }

    fn enum_size(&self, low: i128, high: i128) -> u64 {
        let needed = smallest_integer(low, high).map_or(4, |ty| self.size(ty).min(4));
        needed.max(self.switches.enum_bytes.into())
    }

    fn enumeration(&mut self, members: &[(Ident, Option<ast::ExprId>)], name: Option<Name>) -> TypeId {
        if let Some(shared) = self.enumeration_around_generic(members).filter(|_| name.is_none()) {
            return shared;
        }
        let base = self.model.types.next_id();
        let mut ordinal = Ordinal { class: OrdinalClass::Enum, low: 0, high: 0, base, members: Vec::new() };
        let ty = self.new_type(name, TypeKind::Ordinal(Box::new(ordinal.clone())), 4, 4);
        let is_scoped = name.is_some() && self.has(Switch::ScopedEnums);
        let scope = if is_scoped { self.new_scope() } else { self.enum_scope() };
        self.site.layers.push(crate::names::Layer::Scope(scope));
        let mut next = 0;
        for &(ident, value) in members {
            if let Some(value) = value {
                self.in_enum_values = true;
                let given = self.constant_ordinal(value).map_or(next, |(value, _)| value);
                self.in_enum_values = false;
                if given < next && !ordinal.members.is_empty() && self.switches.mode != Mode::Delphi {
                    self.warn(self.site.ast[value].span, "the values of an enumeration should ascend");
                }
                if !(i32::MIN.into()..=u32::MAX.into()).contains(&given) {
                    self.error(self.site.ast[value].span, "the value of an enumeration's member must fit in 32 bits");
                }
                next = given;
            }
            let symbol =
                self.declare(ident, SymbolKind::Constant(Constant { value: Value::Int(next), ty }), &Hints::default());
            ordinal.members.push((self.model[symbol].name, next as i64));
            next += 1;
        }
        self.site.layers.pop();
        let values = || ordinal.members.iter().map(|&(_, value)| i128::from(value));
        (ordinal.low, ordinal.high) = (values().min().unwrap_or(0), values().max().unwrap_or(0));
        let size = self.enum_size(ordinal.low, ordinal.high);
        let made = &mut self.model.types[ty];
        (made.kind, made.size, made.align) = (TypeKind::Ordinal(Box::new(ordinal)), size, size as u32);
        ty
    }

    fn enumeration_around_generic(&mut self, members: &[(Ident, Option<ast::ExprId>)]) -> Option<TypeId> {
        let found = self.site.shared.then(|| self.lookup(members.first()?.0.name)).flatten()?;
        let SymbolKind::Constant(Constant { ty, .. }) = self.model[found.symbol].kind else { return None };
        let count = self.model.ordinal(ty)?.members.len();
        (self.model[ty].name.is_none() && !self.model[ty].shared && count == members.len()).then_some(ty)
    }

    /// The members of an enumeration in a plain record belong to the scope around the record.
    fn enum_scope(&self) -> ScopeId {
        let scope = self.site.layers.iter().rev().find_map(|layer| match *layer {
            crate::names::Layer::Scope(scope) => Some(scope),
            crate::names::Layer::Type(owner) if self.site.shared => Some(self.structure(owner).members),
            _ => None,
        });
        scope.expect("a unit has a scope")
    }

    fn set_type(&mut self, element: TypeExprId, name: Option<Name>) -> TypeId {
        let span = self.site.ast[element].span;
        let element = match self.type_of(element) {
            TypeId::ERROR => return TypeId::ERROR,
            TypeId::WIDECHAR if self.has(Switch::UnicodeStrings) => TypeId::CHAR,
            other => other,
        };
        let (low, high) = self.range(element);
        if !self.shape(element).is_ordinal() || low < 0 || high > 255 {
            return self.type_error(span, "the members of a set must be ordinals from 0 to 255");
        }
        let (first, size) = match u64::from(self.switches.set_bytes) {
            0 => (0, if high < 32 { 4 } else { 32 }),
            unit => {
                let first = low as u64 / (8 * unit) * (8 * unit);
                let size = (high as u64 + 1 - first).div_ceil(8).next_multiple_of(unit);
                (first as u32, if size == 3 { 4 } else { size })
            }
        };
        let align = size.next_power_of_two().min(self.model.pointer_bytes()) as u32;
        self.new_type(name, TypeKind::Set { element, first }, size, align)
    }

    fn array_type(
        &mut self,
        indices: &[TypeExprId],
        element: TypeExprId,
        packing: Packing,
        name: Option<Name>,
    ) -> TypeId {
        let Some((&index, inner)) = indices.split_first() else { return self.sized_type(element) };
        let span = self.site.ast[index].span;
        let index = self.type_of(index);
        let element = self.array_type(inner, element, packing, None);
        if index == TypeId::ERROR || element == TypeId::ERROR {
            return TypeId::ERROR;
        }
        if !self.shape(index).is_ordinal() {
            return self.type_error(
                span,
                format!("`{}` is no ordinal type, so it cannot index an array", self.describe(index)),
            );
        }
        if self.has_gaps(index) && self.switches.mode != Mode::Delphi {
            return self.type_error(span, "an enumeration with gaps cannot index an array");
        }
        let (low, high) = self.range(index);
        let bits = if self.is_bitpacked(packing) { self.packed_bits(element) } else { None };
        let len = high - low + 1;
        let (size, align) = match bits {
            Some(bits) => {
                let unit = super::layout::load_unit(bits).min(self.model.pointer_bytes());
                ((len as u128 * u128::from(bits)).div_ceil(8), unit as u32)
            }
            None => (len as u128 * u128::from(self.size(element)), self.model[element].align),
        };
        let limit = self.range(self.model.native_int()).1;
        if size > limit as u128 || high > limit {
            return self.type_error(span, "this array is larger than the target's memory");
        }
        let array = Array { index, element, low: low as i64, len: len as u64, bits };
        self.new_type(name, TypeKind::Array(array), size as u64, align)
    }

    /// Whether some ordinal between the first and the last member of an enumeration is no member.
    pub fn has_gaps(&self, ty: TypeId) -> bool {
        let members = self.model.ordinal(ty).map_or(&[][..], |ordinal| &ordinal.members);
        members.windows(2).any(|pair| pair[1].1 != pair[0].1 + 1)
    }

    fn file_type(&mut self, element: TypeExprId, name: Option<Name>) -> TypeId {
        let span = self.site.ast[element].span;
        let element = self.sized_type(element);
        if self.model.is_managed(element) || matches!(self.shape(element), Shape::File(_)) {
            return self.type_error(span, format!("a file cannot hold `{}`", self.describe(element)));
        }
        let Type { size, align, .. } = self.model[TypeId::FILE];
        self.new_type(name, TypeKind::File(File::Typed(element)), size, align)
    }

    fn procedural_type(
        &mut self,
        heading: &ast::Heading,
        flavour: RoutineFlavour,
        name: Option<Name>,
        span: Span,
    ) -> TypeId {
        let binding = match flavour {
            RoutineFlavour::Plain => Binding::Plain,
            RoutineFlavour::OfObject => Binding::Method,
            RoutineFlavour::Nested => Binding::Nested,
            RoutineFlavour::Reference => {
                let signature = self.heading_signature(heading);
                return self.invokable_type(signature, name, span);
            }
        };
        let signature = self.heading_signature(heading);
        self.procedure_type(signature, binding, name)
    }

    pub fn procedure_type(&mut self, signature: Signature, binding: Binding, name: Option<Name>) -> TypeId {
        let word = self.model.pointer_bytes();
        let size = if binding == Binding::Plain { word } else { 2 * word };
        self.new_type(name, TypeKind::Procedure(Box::new(signature), binding), size, word as u32)
    }
}
