//! Records, objects, classes, interfaces and helpers: their ancestors, fields and other members.

use pxx_base::{Name, Span};
use pxx_syntax::Switch;
use pxx_syntax::ast::{self, DeclId, DeclKind, Hints, Ident, TypeExprId};

use super::classes::Tables;
use super::layout::Layout;
use crate::checker::Checker;
use crate::model::*;
use crate::names::Layer;
use crate::shape::Shape;

const MOST_FIELDS: u32 = 100_000;

/// A type whose members are being declared.
pub(super) struct Open {
    pub ty: TypeId,
    pub layout: Layout,
    pub tables: Tables,
    /// What a variant part would be nested in here.
    arm: (Option<u32>, Vec<(i128, i128)>),
    /// The symbols of the fields, in step with the type's list of them.
    fields: Vec<SymbolId>,
}

impl<'a> Checker<'a> {
    pub(super) fn new_struct(&mut self, name: Option<Name>, kind: ast::StructKind) -> TypeId {
        let kind = match kind {
            ast::StructKind::Record => StructKind::Record,
            ast::StructKind::Object => StructKind::Object,
            ast::StructKind::Class => StructKind::Class,
            ast::StructKind::Interface if self.has(Switch::CorbaInterfaces) => StructKind::CorbaInterface,
            ast::StructKind::Interface | ast::StructKind::DispInterface => StructKind::ComInterface,
            _ => StructKind::Helper,
        };
        let structure = Struct {
            kind,
            parent: None,
            members: self.new_scope(),
            fields: Vec::new(),
            instance_size: 0,
            instance_align: 1,
            c_align: 1,
            has_variant_part: false,
            variant_parts: Vec::new(),
            holds_managed: false,
            vmt_offset: None,
            slot_count: 0,
            slots: Vec::new(),
            interfaces: Vec::new(),
            guid: None,
            guid_text: None,
            management: Management::default(),
            invoke: None,
            extends: None,
            is_abstract: false,
            is_sealed: false,
            publishes: self.has(Switch::TypeInfo),
            published: Vec::new(),
            complete: false,
        };
        self.new_word_type(name, TypeKind::Struct(Box::new(structure)))
    }

    pub(super) fn fill_struct(&mut self, ty: TypeId, source: &'a ast::Struct, span: Span) {
        if source.kind == ast::StructKind::DispInterface {
            self.refuse(span, "`dispinterface`");
        }
        let kind = self.structure(ty).kind;
        if kind != StructKind::Record && self.frames.len() > 1 {
            self.error(span, "a class, object, interface or helper cannot be declared inside a routine");
        }
        if source.is_abstract && source.is_sealed {
            self.error(span, "a class cannot be both abstract and sealed");
        }
        let interfaces = self.inherit(ty, source, span);
        let structure = self.structure_mut(ty);
        (structure.is_abstract, structure.is_sealed) = (source.is_abstract, source.is_sealed);
        let (start, align, publishes) = (structure.instance_size, structure.instance_align, structure.publishes);
        let layout = self.new_layout(source.packing, start, align);
        let tables = Tables::new(ty, self.nested_name(ty), self.reach());
        let mut open = Open { ty, layout, tables, arm: Default::default(), fields: Vec::new() };
        if let Some(guid) = source.guid {
            self.interface_guid(ty, guid);
        }

        let first = if publishes && kind == StructKind::Class { Visibility::Published } else { Visibility::Public };
        let outer_visibility = std::mem::replace(&mut self.unfinished.visibility, first);
        let outer_prefix = std::mem::replace(&mut self.site.prefix, self.model[ty].key);
        let (switches, classes) = (self.switches, self.unfinished.classes.len());
        self.within(Layer::Type(ty), |checker| checker.members(&mut open, &source.members));
        self.report_unfinished_classes(classes);
        (self.unfinished.visibility, self.site.prefix, self.switches) = (outer_visibility, outer_prefix, switches);

        self.finish_tables(&mut open, &interfaces);
        if open.layout.end_bit / 8 > self.range(self.model.native_int()).1 as u128 {
            self.error(span, "this type is larger than the target's memory");
        }
        self.finish_layout(&open);
        if self.count_fields(ty, &mut 0).is_none() {
            self.error(span, format!("this type has more than {MOST_FIELDS} fields, with those of the records in it"));
            self.structure_mut(ty).fields.clear();
        }
        if structure_has_vmt(self.structure(ty)) {
            self.tree.classes.push(open.tables.class);
        }
    }

    /// Absent once there are too many. Copying and comparing go field by field.
    fn count_fields(&self, ty: TypeId, count: &mut u32) -> Option<()> {
        self.structure(ty).fields.iter().try_for_each(|field| {
            *count += 1;
            (*count <= MOST_FIELDS).then_some(())?;
            match self.shape(field.ty) {
                Shape::Record | Shape::Object if field.ty != ty => self.count_fields(field.ty, count),
                _ => Some(()),
            }
        })
    }

    fn nested_name(&self, ty: TypeId) -> String {
        let outer =
            self.site.layers.iter().filter_map(|layer| if let Layer::Type(ty) = *layer { Some(ty) } else { None });
        let names = outer.chain([ty]).filter_map(|ty| self.model[ty].name);
        names.map(|name| self.text(name)).collect::<Vec<_>>().join(".")
    }

    /// Sets the parent, and takes over its size and slots. Returns the interfaces that a class lists.
    fn inherit(&mut self, ty: TypeId, source: &ast::Struct, span: Span) -> Vec<(TypeId, Span)> {
        let mut listed: Vec<_> =
            source.parents.iter().map(|&parent| (self.type_of(parent), self.site.ast[parent].span)).collect();
        listed.retain(|&(listed, _)| listed != TypeId::ERROR);
        let shape = self.shape(ty);
        let names_parent =
            listed.first().is_some_and(|&(first, _)| shape != Shape::Class || self.shape(first) != Shape::Interface);
        let parent = match self.structure(ty).kind {
            _ if names_parent => Some(listed.remove(0))
                .filter(|&(parent, span)| self.accepts_parent(ty, parent, span))
                .map(|(parent, _)| parent),
            _ => None,
        };
        let parent = parent.or_else(|| match self.structure(ty).kind {
            StructKind::Class => Some(self.system_type("TObject", span)),
            StructKind::ComInterface
                if !self.is_system_type(ty, "IUnknown") && !self.is_system_type(ty, "IInterface") =>
            {
                Some(self.system_type("IUnknown", span))
            }
            _ => None,
        });
        if let Some(parent) = parent.filter(|&parent| parent != ty && parent != TypeId::ERROR) {
            let Struct {
                kind, instance_size, instance_align, holds_managed, vmt_offset, slot_count, publishes, ..
            } = *self.structure(parent);
            let published = self.structure(parent).published.clone();
            let own = self.structure_mut(ty);
            own.published = published;
            (own.parent, own.kind, own.instance_size, own.instance_align) =
                (Some(parent), kind, instance_size, instance_align);
            (own.holds_managed, own.vmt_offset, own.slot_count) = (holds_managed, vmt_offset, slot_count);
            own.publishes |= publishes;
        } else if shape == Shape::Class {
            let word = self.model.pointer_bytes();
            let own = self.structure_mut(ty);
            (own.instance_size, own.instance_align) = (word, word as u32);
        }
        if let Some(extended) = source.extends {
            self.extend(ty, extended, source.kind);
        }
        listed.retain(|&(interface, span)| {
            let fits = shape == Shape::Class
                && self.shape(interface) == Shape::Interface
                && self.structure(interface).complete;
            if !fits {
                self.error(
                    span,
                    "after the ancestor, only a class can list more, and only interfaces declared in full",
                );
            }
            fits
        });
        listed
    }

    fn accepts_parent(&mut self, ty: TypeId, parent: TypeId, span: Span) -> bool {
        let problem = match self.model.structure(parent) {
            _ if self.shape(parent) != self.shape(ty) => "is another kind of type",
            Some(structure) if !structure.complete => "is not yet declared in full",
            Some(structure) if structure.is_sealed => "is sealed",
            _ => return true,
        };
        self.error(span, format!("`{}` {problem}, so it cannot be the ancestor", self.describe(parent)));
        false
    }

    fn extend(&mut self, helper: TypeId, extended: TypeExprId, kind: ast::StructKind) {
        let span = self.site.ast[extended].span;
        let extended = self.type_of(extended);
        let fits = match (kind, self.shape(extended)) {
            (_, Shape::Error) | (ast::StructKind::ClassHelper, Shape::Class) => true,
            (ast::StructKind::ClassHelper, _)
            | (_, Shape::Helper | Shape::Procedure(_) | Shape::File(_) | Shape::Object) => false,
            (ast::StructKind::RecordHelper, shape) => {
                shape == Shape::Record || self.switches.is_delphi() && !matches!(shape, Shape::Class | Shape::Interface)
            }
            _ => true,
        };
        if !fits
            || self
                .model
                .structure(extended)
                .is_some_and(|structure| structure.kind == StructKind::Record && !structure.complete)
        {
            self.error(span, format!("this kind of helper cannot extend `{}`", self.describe(extended)));
        }
        if kind == ast::StructKind::RecordHelper && self.switches.is_delphi() && self.structure(helper).parent.is_some()
        {
            self.error(span, "in Delphi's mode a record helper has no ancestor");
        }
        let inherited = self.structure(helper).parent.and_then(|parent| self.structure(parent).extends);
        if inherited.is_some_and(|inherited| inherited != extended && self.descent(extended, inherited).is_none()) {
            self.error(span, "a helper extends the same type as its ancestor, or a descendant of it");
        }
        self.structure_mut(helper).extends = Some(extended);
        self.sees_helpers = true;
        // A public helper inside a type is in force wherever the type is.
        let is_public = self.declaring().1.is_some() && self.unfinished.visibility >= Visibility::Public;
        let (name, scope) = (
            self.helper_name(extended),
            if is_public { self.units[crate::names::OWN_UNIT].scope } else { self.declaring().0 },
        );
        let symbol = self.new_symbol(name, SymbolKind::Type(helper), span);
        self.model.symbols[symbol].overloads = self.scopes[scope].symbols.insert(name, symbol);
    }

    fn members(&mut self, open: &mut Open, members: &'a [DeclId]) {
        let (ast, references) = (self.site.ast, self.unfinished.references.len());
        for (index, &id) in members.iter().enumerate() {
            let decl = &ast[id];
            if matches!(&decl.kind, DeclKind::Type(alias) if matches!(ast[alias.ty].kind, ast::TypeKind::Named(_))) {
                self.finish_record_early(open, &members[index..]);
            }
            self.switches = &ast[decl.switches];
            self.check_member_is_allowed(open.ty, decl);
            match &decl.kind {
                DeclKind::Visibility(visibility) => self.unfinished.visibility = visibility_of(*visibility),
                DeclKind::Var(fields) if !fields.is_static => self.fields(open, fields),
                DeclKind::Variants(variants) => self.variant_part(open, variants),
                DeclKind::Routine(routine) => self.method(open, id, routine),
                DeclKind::Property(source) => {
                    let property = self.property(source);
                    self.note_property(open, property, source);
                }
                DeclKind::MethodResolution { interface, method, implementation } => {
                    let interface = self.type_of(*interface);
                    open.tables.resolutions.push((interface, *method, *implementation));
                }
                _ => self.declaration(id),
            }
        }
        self.resolve_references(references, false);
    }

    /// A record may name a specialisation that holds the record, once nothing more can change its layout.
    fn finish_record_early(&mut self, open: &Open, rest: &[DeclId]) {
        use ast::Operator::{AddRef, Copy, Finalize, Initialize};
        let changes_layout = |&id: &DeclId| match &self.site.ast[id].kind {
            DeclKind::Var(fields) => !fields.is_static,
            DeclKind::Routine(routine) => {
                matches!(routine.heading.kind, ast::RoutineKind::Operator(AddRef | Copy | Finalize | Initialize))
            }
            other => matches!(other, DeclKind::Variants(_)),
        };
        if self.shape(open.ty) == Shape::Record && !open.fields.is_empty() && !rest.iter().any(changes_layout) {
            self.finish_layout(open);
        }
    }

    fn finish_layout(&mut self, open: &Open) {
        let (size, align) = (open.layout.size(), open.layout.align);
        let structure = self.structure_mut(open.ty);
        (structure.instance_size, structure.instance_align, structure.complete) = (size, align, true);
        structure.c_align = open.layout.c_align();
        if matches!(structure.kind, StructKind::Record | StructKind::Object) {
            (self.model.types[open.ty].size, self.model.types[open.ty].align) = (size, align);
        }
    }

    fn fields(&mut self, open: &mut Open, fields: &ast::VarDecl) {
        let (ty, span) = (self.sized_type(fields.ty), self.site.ast[fields.ty].span);
        if matches!(self.shape(open.ty), Shape::Interface | Shape::Helper) {
            return self.error(fields.names[0].span, "an interface or helper has no fields");
        }
        let is_published = self.unfinished.visibility == Visibility::Published && self.shape(open.ty) == Shape::Class;
        if is_published && !matches!(self.shape(ty), Shape::Class | Shape::Interface | Shape::Error) {
            self.error(span, "a published field must be a class instance or an interface");
        }
        for &name in &fields.names {
            let field = self.add_field(open, name, ty, &fields.hints);
            if is_published {
                open.tables.class.fields.push(field);
            }
        }
    }

    fn add_field(&mut self, open: &mut Open, ident: Ident, ty: TypeId, hints: &Hints) -> Field {
        self.reject_hiding(open.ty, ident);
        let (offset, bits) = self.place_field(&mut open.layout, ty);
        let field = Field { name: self.spelling(ident), ty, offset, bits };
        open.fields.push(self.declare(ident, SymbolKind::Field(field), hints));
        let is_managed = self.model.is_managed(ty);
        let structure = self.structure_mut(open.ty);
        structure.fields.push(field);
        structure.holds_managed |= is_managed;
        field
    }

    /// Outside Delphi's mode, a field may not take the name of an inherited field that is in sight.
    fn reject_hiding(&mut self, owner: TypeId, ident: Ident) {
        if let Some(parent) =
            self.structure(owner).parent.filter(|_| !self.switches.is_delphi() || self.shape(owner) == Shape::Object)
            && let Some(inherited) = self.find_inherited(parent, ident.name)
            && matches!(self.model[inherited].kind, SymbolKind::Field(_))
            && self.is_visible(inherited, owner)
        {
            let message = format!("`{}` is already declared in `{}`", self.spelled(ident), self.describe(parent));
            self.error(ident.span, message);
        }
    }

    /// Every arm starts at one offset, which suits the strictest field of any of them.
    fn variant_part(&mut self, open: &mut Open, variants: &'a ast::Variants) {
        let (tag, span) = (self.sized_type(variants.tag_type), self.site.ast[variants.tag_type].span);
        if !self.shape(tag).is_ordinal() && tag != TypeId::ERROR {
            self.error(span, "the tag of a variant part must be of an ordinal type");
        }
        let ((outer, labels), tag_field) = (open.arm.clone(), variants.tag.map(|_| open.fields.len() as u32));
        let parts = &mut self.structure_mut(open.ty).variant_parts;
        let number = parts.len() as u32;
        parts.push(VariantPart { tag: tag_field, outer, labels });
        if let Some(name) = variants.tag {
            self.add_field(open, name, tag, &Hints::default());
        }
        open.layout.align_to(1);
        let (before, first) = (open.layout, open.fields.len());
        let mut arms = if before.is_bitpacked() { before } else { before.restarted() };
        let start = arms;
        for arm in &variants.arms {
            let labels = arm.labels.iter().filter_map(|&label| self.constant_range(label));
            open.arm = (Some(number), labels.collect());
            open.layout = start;
            self.members(open, &arm.members);
            (arms.end_bit, arms.align) = (arms.end_bit.max(open.layout.end_bit), arms.align.max(open.layout.align));
        }
        open.layout = arms;
        let mut offset = 0;
        if !before.is_bitpacked() {
            open.layout = before;
            offset = open.layout.align_to(arms.align);
            open.layout.end_bit += u128::from(arms.size()) * 8;
        }
        self.structure_mut(open.ty).has_variant_part |=
            variants.arms.iter().filter(|arm| !arm.members.is_empty()).count() > 1;
        for (index, &symbol) in open.fields.iter().enumerate().skip(first) {
            let field = &mut self.structure_mut(open.ty).fields[index];
            field.offset += offset;
            let field = *field;
            self.model.symbols[symbol].kind = SymbolKind::Field(field);
            if self.model.is_managed(field.ty) {
                self.error(
                    self.model[symbol].span,
                    format!("a variant part cannot hold the managed type `{}`", self.describe(field.ty)),
                );
            }
        }
    }
}

fn structure_has_vmt(structure: &Struct) -> bool {
    structure.kind == StructKind::Class || structure.vmt_offset.is_some()
}

fn visibility_of(written: ast::Visibility) -> Visibility {
    match written {
        ast::Visibility::StrictPrivate => Visibility::StrictPrivate,
        ast::Visibility::Private => Visibility::Private,
        ast::Visibility::StrictProtected => Visibility::StrictProtected,
        ast::Visibility::Protected => Visibility::Protected,
        ast::Visibility::Public => Visibility::Public,
        ast::Visibility::Published => Visibility::Published,
    }
}
