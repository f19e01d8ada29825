//! What a name means: alone, after a dot, after `inherited`, or with type arguments.

use pxx_base::{Diagnostic, Name, Span};
use pxx_syntax::Switch;
use pxx_syntax::ast::{self, Ident};
use smallvec::SmallVec;

use super::{Given, Group, Operand, PropertyUse, Role, Subject};
use crate::builtins::Builtin;
use crate::checker::Checker;
use crate::model::*;
use crate::names::{Found, Layer};
use crate::shape::Shape;
use crate::tree::{Data, ExprId, ExprKind, Message};

type Symbols = SmallVec<[SymbolId; 4]>;

impl Checker<'_> {
    fn no_operand(&mut self, span: Span) -> Operand {
        Operand::Value(self.failed(span))
    }

    pub(super) fn specialize(&mut self, generic: ast::ExprId, arguments: &[ast::TypeExprId]) -> Operand {
        let arguments: Vec<_> = arguments.iter().map(|&argument| self.type_of(argument)).collect();
        let node = &self.site.ast[generic];
        match node.kind {
            ast::ExprKind::Name(ident) => self.name(ident, &arguments, Role::Routine),
            ast::ExprKind::Member { base, name } => self.member(base, name, &arguments, Role::Value),
            ast::ExprKind::Inherited(name) => self.inherited(name, &arguments, node.span),
            _ => Operand::Value(self.fail(node.span, "expected the name of a generic")),
        }
    }

    /// `types` are the type arguments after the name.
    pub(super) fn name(&mut self, ident: Ident, types: &[TypeId], role: Role) -> Operand {
        let name = self.with_arity(ident.name, types.len());
        let mut found = self.lookup(name);
        while let Some(Found { symbol, depth, .. }) = found
            && let Some(frame) = self.frames.iter().rposition(|frame| frame.result == Some(symbol))
        {
            let means_routine = role == Role::Routine || role == Role::Value && self.has(Switch::ClassicProcVars);
            if self.frames[frame].result_alias != Some(name) || !means_routine {
                self.frames[frame].mentions_result = true;
                break;
            }
            found = self.lookup_below(name, depth);
        }
        let Some(found) = found else {
            return match self.unit_named(&[ident]) {
                Some(unit) => Operand::Unit(self.units[unit].scope),
                None => {
                    self.report_unknown(ident, types.len());
                    self.no_operand(ident.span)
                }
            };
        };
        let subject = match found.layer {
            Some(Layer::With(subject)) => Subject::Value(subject),
            Some(Layer::Type(owner) | Layer::WithType(owner)) => Subject::Type(owner),
            Some(Layer::Method { receiver, .. }) => Subject::Implicit(self.variable(receiver, ident.span)),
            Some(Layer::Scope(_)) | None => Subject::None,
        };
        self.symbol_operand(found.symbol, subject, types, ident.span, |checker| checker.routines_named(name, found))
    }

    /// Adds the overloads of one scope, and says whether those of the next count too.
    fn gather(&self, last: SymbolId, through: Option<TypeId>, into: &mut Symbols) -> bool {
        let mut goes_on = false;
        let first = into.len();
        for symbol in self.overloads(last) {
            match &self.model[symbol].kind {
                SymbolKind::Routine(routine) => goes_on |= routine.flags.overload,
                SymbolKind::GenericRoutine(_) => goes_on = true,
                _ => return true,
            }
            if through.is_none_or(|through| self.is_visible(symbol, through)) {
                into.push(symbol);
            }
        }
        // Where two fit equally well, the one declared first is taken.
        into[first..].reverse();
        goes_on
    }

    pub fn routines_named(&mut self, name: Name, first: Found) -> Symbols {
        match first.layer {
            Some(Layer::Type(ty) | Layer::WithType(ty) | Layer::Method { owner: ty, .. }) => {
                return self.methods_named(ty, name);
            }
            Some(Layer::With(subject)) => return self.methods_named(self.ty(subject), name),
            _ => {}
        }
        let (mut symbols, mut next) = (Symbols::new(), Some(first));
        while let Some(found) = next
            && (self.model[found.symbol].owner.is_some() || self.gather(found.symbol, None, &mut symbols))
        {
            next = self.lookup_below(name, found.depth);
        }
        symbols
    }

    pub fn methods_named(&mut self, ty: TypeId, name: Name) -> Symbols {
        let scopes = self.member_scopes(ty);
        self.methods_in(&scopes, name, ty)
    }

    fn methods_in(&mut self, scopes: &[ScopeId], name: Name, through: TypeId) -> Symbols {
        let mut symbols = Symbols::new();
        for &scope in scopes {
            if self.visible_in(scope, name, through).is_some_and(|last| !self.gather(last, Some(through), &mut symbols))
            {
                break;
            }
        }
        symbols
    }

    fn symbol_operand(
        &mut self,
        symbol: SymbolId,
        subject: Subject,
        types: &[TypeId],
        span: Span,
        overloads: impl FnOnce(&mut Self) -> Symbols,
    ) -> Operand {
        if !matches!(self.model[symbol].kind, SymbolKind::Routine(_)) {
            self.note_use(symbol, span);
        }
        Operand::Value(match self.model[symbol].kind {
            SymbolKind::Variable(_) => self.variable(symbol, span),
            SymbolKind::Constant(Constant { ref value, ty }) => {
                let ty = if self.in_enum_values && self.shape(ty) == Shape::Enum { TypeId::LONGINT } else { ty };
                self.constant(value.clone(), ty, span)
            }
            SymbolKind::Field(field) => self.field_of(subject, field, span),
            SymbolKind::Overlay { ty, base, offset } => self.overlay_place(ty, base, offset, span),
            SymbolKind::Label(_) => self.fail(span, "a label is not a value"),
            SymbolKind::Type(ty) => return Operand::Type(ty),
            SymbolKind::GenericType(template) => return Operand::Type(self.specialise_type(template, types, span)),
            SymbolKind::Routine(_) => return Operand::Routines(Group { candidates: overloads(self), subject, span }),
            SymbolKind::GenericRoutine(_) => {
                let generics = overloads(self).into_iter();
                let candidates: Symbols =
                    generics.filter_map(|generic| self.specialise_routine(generic, types, span)).collect();
                return if candidates.is_empty() {
                    self.no_operand(span)
                } else {
                    Operand::Routines(Group { candidates, subject, span })
                };
            }
            SymbolKind::Property(_) => {
                return Operand::Property(PropertyUse { symbol, subject, args: Vec::new(), span });
            }
            SymbolKind::Builtin(index) => return Operand::Builtin(Builtin::ALL[usize::from(index)].1),
            SymbolKind::Unit(scope) => return Operand::Unit(scope),
        })
    }

    fn overlay_place(&mut self, ty: TypeId, base: Option<SymbolId>, offset: u64, span: Span) -> ExprId {
        let Some(base) = base else {
            let address = self.typed_int(offset.into(), TypeId::POINTER, span);
            return self.deref(address, ty);
        };
        if let Some(frame) = self.frames.iter_mut().find(|frame| frame.result == Some(base)) {
            frame.mentions_result = true;
        }
        let base = self.variable(base, span);
        if offset == 0
            && self.size(ty) == self.size(self.ty(base))
            && !matches!(self.shape_of(base), Shape::OpenArray(_))
        {
            return self.reinterpret(base, ty);
        }
        let address = self.address_of(base);
        let whole = self.deref(address, TypeId::VOID);
        self.field(whole, offset, ty)
    }

    /// The instance that a member is reached through. After a type's name that is Self, if Self is of that type.
    pub(super) fn instance(&mut self, subject: Subject, span: Span) -> Option<ExprId> {
        match subject {
            Subject::Value(value) | Subject::Implicit(value) | Subject::Inherited(value) => {
                Some(value).filter(|&value| !matches!(self.shape_of(value), Shape::ClassRef(_)))
            }
            Subject::Type(ty) if self.shape(ty) == Shape::Object => {
                let receiver = self.frames.iter().rev().find_map(|frame| frame.receiver)?;
                self.descent(self.model.variable(receiver).ty, ty).map(|_| self.variable(receiver, span))
            }
            Subject::Type(_) | Subject::None => None,
        }
    }

    pub(super) fn field_of(&mut self, subject: Subject, field: Field, span: Span) -> ExprId {
        let base = match self.instance(subject, span) {
            Some(instance) if self.shape_of(instance) == Shape::Class => self.deref(instance, TypeId::VOID),
            Some(record) => record,
            None if self.is_unevaluated => {
                let nowhere = self.typed_int(0, TypeId::POINTER, span);
                self.deref(nowhere, TypeId::VOID)
            }
            None => {
                return self
                    .fail(span, format!("`{}` belongs to an instance, and there is none here", self.text(field.name)));
            }
        };
        let span = if self.span(base).end + 2 >= span.start { self.span(base).to(span) } else { span };
        self.node(ExprKind::Field { base, offset: field.offset, bits: field.bits }, field.ty, span)
    }

    /// The scope of the unit that `base` names, unless something nearer has its name.
    fn qualifying_unit(&mut self, base: ast::ExprId) -> Option<ScopeId> {
        let (mut path, mut next) = (SmallVec::<[Ident; 4]>::new(), base);
        while let ast::ExprKind::Member { base, name } = self.site.ast[next].kind {
            path.push(name);
            next = base;
        }
        let ast::ExprKind::Name(root) = self.site.ast[next].kind else { return None };
        if !self.starts_unit_name(root.name) {
            return None;
        }
        path.push(root);
        path.reverse();
        let unit = self.unit_named(&path)?;
        let hides = |checker: &Self, found: Found| {
            let has_members = matches!(
                checker.model[found.symbol].kind,
                SymbolKind::Variable(_) | SymbolKind::Field(_) | SymbolKind::Property(_) | SymbolKind::Type(_)
            );
            found.layer.is_some() && has_members && path.len() == 1
        };
        (!self.lookup(root.name).is_some_and(|found| hides(self, found))).then_some(self.units[unit].scope)
    }

    pub(super) fn member(&mut self, base: ast::ExprId, ident: Ident, types: &[TypeId], role: Role) -> Operand {
        let name = self.with_arity(ident.name, types.len());
        let span = self.site.ast[base].span;
        let base = match self.qualifying_unit(base) {
            Some(scope) => Operand::Unit(scope),
            None => self.operand_as(base, if role == Role::Target { role } else { Role::Value }),
        };
        let (subject, ty) = match base {
            Operand::Unit(scope) => return self.unit_member(scope, ident, name, types),
            Operand::Type(ty)
                if self.shape(ty) == Shape::Helper
                    && !self.is_inside(ty)
                    && self
                        .find_member(ty, name)
                        .is_some_and(|member| matches!(self.model[member].kind, SymbolKind::Routine(_))) =>
            {
                return Operand::Value(
                    self.fail(span, "a helper's methods are called through the type that it extends"),
                );
            }
            Operand::Type(ty) => match self.enum_member(ty, ident) {
                Some(member) => return Operand::Value(member),
                None => (Subject::Type(ty), ty),
            },
            other => {
                let value = self.operand_value(other, span);
                let value = self.member_subject(value, name);
                (Subject::Value(value), self.ty(value))
            }
        };
        self.member_named(subject, ty, ident, types)
    }

    pub fn member_named(&mut self, subject: Subject, ty: TypeId, ident: Ident, types: &[TypeId]) -> Operand {
        let name = self.with_arity(ident.name, types.len());
        match self.find_member(ty, name) {
            Some(symbol) => {
                self.symbol_operand(symbol, subject, types, ident.span, |checker| checker.methods_named(ty, name))
            }
            None if let Some(symbol) = self.protected_in_specialisation(ty, name) => {
                self.symbol_operand(symbol, subject, types, ident.span, |checker| checker.overloads(symbol).collect())
            }
            None if subject == Subject::Type(ty)
                && matches!(self.shape(ty), Shape::DynArray(_))
                && self.text(name) == "create" =>
            {
                Operand::ArrayConstructor(ty)
            }
            None if let (Subject::Value(variant), Shape::Variant) = (subject, self.shape(ty)) => {
                self.variant_member(variant, ident)
            }
            None => {
                self.report_no_member(ty, ident);
                self.no_operand(ident.span)
            }
        }
    }

    /// A member that a directive marks, or that the language knows by name, of a value.
    pub fn use_member(&mut self, symbol: SymbolId, value: ExprId) -> Operand {
        self.symbol_operand(symbol, Subject::Value(value), &[], self.span(value), |_| Symbols::from_slice(&[symbol]))
    }

    fn unit_member(&mut self, scope: ScopeId, ident: Ident, name: Name, types: &[TypeId]) -> Operand {
        let Some(symbol) = self.find_in(scope, name) else {
            let spelled = self.spelled(ident);
            let error = self.suggest(
                Diagnostic::error(ident.span, format!("the unit does not declare `{spelled}`")),
                &spelled,
                &[scope],
            );
            self.report(error);
            return self.no_operand(ident.span);
        };
        self.symbol_operand(symbol, Subject::None, types, ident.span, |checker| {
            let mut symbols = Symbols::new();
            checker.gather(symbol, None, &mut symbols);
            symbols
        })
    }

    fn enum_member(&mut self, ty: TypeId, ident: Ident) -> Option<ExprId> {
        let members = &self.model.ordinal(self.base(ty))?.members;
        let &(_, value) =
            members.iter().find(|(name, _)| self.text(*name).eq_ignore_ascii_case(self.text(ident.name)))?;
        Some(self.typed_int(value.into(), ty, ident.span))
    }

    /// What is before a dot, once a literal has its type, and a function or pointer is gone through.
    fn member_subject(&mut self, value: ExprId, name: Name) -> ExprId {
        let value = self.called_if_bare(value);
        let value = self.with_plain_type(value);
        match self.shape_of(value) {
            Shape::Pointer(target)
                if self.has(Switch::AutoDeref)
                    && self.model.structure(target).is_some()
                    && self.find_member(self.ty(value), name).is_none() =>
            {
                self.deref(value, target)
            }
            _ => value,
        }
    }

    pub(super) fn inherited(&mut self, ident: Option<Ident>, types: &[TypeId], span: Span) -> Operand {
        let Some(method) = self.frames.iter().position(|frame| self.model[frame.routine].owner.is_some()) else {
            return Operand::Value(self.fail(span, "`inherited` can stand only in a method"));
        };
        let routine = self.frames[method].routine;
        let owner = self.model[routine].owner.expect("it is a method");
        let Struct { parent, extends, .. } = *self.structure(owner);
        if self.shape(owner) == Shape::Record
            || parent.is_none()
                && extends.is_some_and(|ty| self.shape(ty) == Shape::Record && self.switches.is_delphi())
        {
            return Operand::Value(self.fail(span, "a record inherits nothing"));
        }
        let scopes = match (extends, parent) {
            (Some(extended), _) => {
                // The extended type's own members come before those of the parent helpers.
                let mut scopes: SmallVec<_> = self.member_scopes(owner)[1..].into();
                let own = self.model.structure(extended).map(|structure| structure.members);
                if let Some(position) = scopes.iter().position(|&scope| Some(scope) == own) {
                    scopes[..=position].rotate_right(1);
                }
                scopes
            }
            (None, Some(parent)) => self.member_scopes(parent),
            (None, None) => SmallVec::new(),
        };
        let subject = match self.frames[method].receiver {
            Some(receiver) => Subject::Inherited(self.variable(receiver, span)),
            None => Subject::Type(parent.unwrap_or(owner)),
        };
        let Some(ident) = ident else { return Operand::Value(self.call_inherited(method, &scopes, subject, span)) };
        let name = self.with_arity(ident.name, types.len());
        match scopes.iter().find_map(|&scope| self.visible_in(scope, name, owner)) {
            Some(symbol) => self
                .symbol_operand(symbol, subject, types, ident.span, |checker| checker.methods_in(&scopes, name, owner)),
            None => {
                let message = format!("no ancestor has a member `{}`", self.spelled(ident));
                Operand::Value(self.fail(ident.span, message))
            }
        }
    }

    /// `inherited` alone passes the method's own parameters on, and does nothing if no ancestor has the method.
    fn call_inherited(&mut self, method: usize, scopes: &[ScopeId], subject: Subject, span: Span) -> ExprId {
        let routine = self.frames[method].routine;
        let owner = self.model[routine].owner.expect("it is a method");
        let name = self.folded(self.model[routine].name);
        let mut candidates = self.methods_in(scopes, name, owner);
        candidates.retain(|symbol| matches!(self.model[*symbol].kind, SymbolKind::Routine(_)));
        let params = self.frames[method].params.clone();
        let takes_as_many = |symbol: &SymbolId| self.model.routine(*symbol).signature.params.len() == params.len();
        if candidates.iter().any(takes_as_many) {
            candidates.retain(|symbol| takes_as_many(symbol));
        }
        let args: Vec<_> = params.into_iter().map(|param| Given::Value(self.variable(param, span))).collect();
        if let (Some(message), Subject::Inherited(instance), [Given::Value(argument)]) =
            (self.message_of(routine), subject, &args[..])
        {
            let parent = self.class_reference(self.structure(owner).parent.unwrap_or(owner), span);
            let identity = match message {
                Message::Number(number) => self.typed_int(number.into(), TypeId::LONGWORD, span),
                Message::Text(text) => {
                    let text = self.text(text).to_owned();
                    self.constant(Value::Text(text.as_bytes().into()), TypeId::SHORTSTRING, span)
                }
            };
            return self.call_system("PxxDispatch", &[instance, parent, identity, *argument], span);
        }
        match self.best_overload(&candidates, &args) {
            Ok(chosen) if self.model.routine(chosen).flags.is_abstract => self.effect(Vec::new(), span),
            Err(None) if candidates.is_empty() || self.switches.is_delphi() => self.effect(Vec::new(), span),
            _ => self.call_group(&Group { candidates, subject, span }, args, span),
        }
    }

    fn message_of(&self, method: SymbolId) -> Option<Message> {
        let classes = self.tree.classes.iter().filter(|_| self.model.routine(method).flags.is_message);
        classes
            .flat_map(|class| &class.messages)
            .find(|(_, handler)| *handler == method)
            .map(|(message, _)| message.clone())
    }

    /// A class's name is a reference to it, and an interface's is its GUID.
    pub(super) fn type_value(&mut self, ty: TypeId, span: Span) -> ExprId {
        match self.shape(ty) {
            Shape::Error => self.failed(span),
            Shape::Class => self.class_reference(ty, span),
            Shape::Interface if self.is_com_interface(ty) => {
                if self.structure(ty).guid.is_none() {
                    self.warn(span, format!("`{}` has no GUID", self.describe(ty)));
                }
                let constant = self.guids.get(&ty).copied().unwrap_or_else(|| {
                    let (guid, bytes) =
                        (self.system_type("TGuid", span), self.structure(ty).guid.unwrap_or_default().to_vec());
                    self.hidden_constant(guid, Data { bytes, addresses: Vec::new() })
                });
                self.guids.insert(ty, constant);
                self.variable(constant, span)
            }
            Shape::Interface => {
                let text = self.structure(ty).guid_text.map_or("", |text| self.text(text)).to_owned();
                self.literal(text.as_bytes(), span)
            }
            _ => self.fail(span, format!("`{}` is a type, and a value is needed here", self.describe(ty))),
        }
    }
}
