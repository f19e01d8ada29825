//! The headings of methods: their receivers, virtual slots and other roles.

use pxx_base::Span;
use pxx_syntax::Warning;
use pxx_syntax::ast::{self, DeclId, Directive, Flag, Ident, Operator};

use super::structs::Open;
use crate::checker::Checker;
use crate::model::*;
use crate::names::MOVE_NEXT;
use crate::shape::{Derived, Shape};
use crate::tree::Message;

impl<'a> Checker<'a> {
    pub(super) fn method(&mut self, open: &mut Open, id: DeclId, source: &'a ast::Routine) {
        let [part] = &source.path[..] else {
            return self.error(self.site.ast[id].span, "a method's name has one part here");
        };
        let (ty, ident, heading) = (open.ty, part.name, &source.heading);
        if self.model[ty].name.is_none() || self.frames.len() > 1 {
            return self.error(ident.span, "only a named type outside any routine can have methods");
        }
        if !part.generics.is_empty() {
            if [Flag::Virtual, Flag::Override, Flag::Dynamic].into_iter().any(|flag| heading.has(flag))
                || self.shape(ty) == Shape::Interface
            {
                self.error(ident.span, "a generic method cannot be virtual, or belong to an interface");
            }
            return self.declare_generic_routine(id, source);
        }
        let signature = self.heading_signature(heading);
        let symbol = self.declare_routine(source, signature);
        let routine = self.model.routine(symbol).clone();
        match heading.kind {
            ast::RoutineKind::Constructor | ast::RoutineKind::Destructor => {
                self.check_lifecycle_method(open, symbol, source)
            }
            ast::RoutineKind::Operator(operator) => self.note_management(ty, operator, &routine, ident.span),
            _ => {}
        }
        self.assign_slot(open, symbol, ident, heading);
        if self.unfinished.visibility == Visibility::Published
            && routine.receiver != Receiver::None
            && !routine.flags.is_abstract
        {
            open.tables.class.methods.push(symbol);
        }
        for &(directive, span) in &heading.directives {
            match directive {
                Directive::Message(value) => self.note_message(open, symbol, value, span),
                Directive::Enumerator(_) => self.mark_member(ty, MOVE_NEXT, symbol),
                _ => {}
            }
        }
    }

    pub(super) fn mark_member(&mut self, owner: TypeId, mark: &str, symbol: SymbolId) {
        let (name, members) = (self.intern(mark), self.structure(owner).members);
        if self.scopes[members].symbols.insert(name, symbol).is_some() {
            self.error(
                self.model[symbol].span,
                format!("another member of `{}` is already marked so", self.describe(owner)),
            );
        }
    }

    pub(super) fn receiver_of(&mut self, owner: TypeId, source: &ast::Routine) -> Receiver {
        let span = source.path[source.path.len() - 1].name.span;
        let subject = self.structure(owner).extends.unwrap_or(owner);
        let is_special = !matches!(source.heading.kind, ast::RoutineKind::Procedure | ast::RoutineKind::Function);
        let is_static = source.heading.has(Flag::Static) || source.is_class && is_special;
        match self.shape(subject) {
            Shape::Class if is_static => Receiver::None,
            Shape::Class if source.is_class => Receiver::Value(self.derived(Derived::ClassRef, subject)),
            Shape::Object if is_static || source.is_class => Receiver::None,
            _ if source.is_class => {
                if !is_static || self.shape(owner) == Shape::Interface {
                    self.error(span, "a class method of this type must be `static`, and an interface has none");
                }
                Receiver::None
            }
            Shape::Class | Shape::Interface => Receiver::Value(subject),
            _ => Receiver::Address(subject),
        }
    }

    fn check_lifecycle_method(&mut self, open: &mut Open, symbol: SymbolId, source: &ast::Routine) {
        let is_constructor = source.heading.kind == ast::RoutineKind::Constructor;
        let params = &self.model.routine(symbol).signature.params;
        let problem = match self.shape(open.ty) {
            Shape::Interface => Some("an interface has no constructor or destructor"),
            _ if source.is_class => {
                (!params.is_empty()).then_some("a class constructor or destructor has no parameters")
            }
            Shape::Record | Shape::Helper if !is_constructor => Some("a record or helper has no destructor"),
            _ => None,
        };
        if let Some(problem) = problem {
            self.error(self.model[symbol].span, problem);
        }
        if source.is_class {
            let kind = if is_constructor { RoutineKind::Constructor } else { RoutineKind::Destructor };
            self.unfinished.class_routines.push((kind, symbol));
        } else {
            open.tables.needs_vmt = true;
        }
    }

    fn note_management(&mut self, ty: TypeId, operator: Operator, routine: &Routine, span: Span) {
        if self.shape(ty) != Shape::Record {
            return self.error(span, "only a record has class operators");
        }
        let params = &routine.signature.params;
        if !params.iter().map(|param| param.ty).chain(routine.signature.result).any(|other| other == ty) {
            self.error(span, "a class operator must take or yield its own record");
        }
        let fits = routine.signature.result.is_none()
            && params.iter().all(|param| param.ty == ty && param.mode != ParamMode::Value);
        let structure = self.structure_mut(ty);
        let role = match operator {
            Operator::Initialize => &mut structure.management.initialize,
            Operator::Finalize => &mut structure.management.finalize,
            Operator::AddRef => &mut structure.management.add_ref,
            Operator::Copy => &mut structure.management.copy,
            _ => return,
        };
        (*role, structure.holds_managed) = (Some(routine.link), true);
        if !fits {
            self.error(span, "a management operator takes its record by reference, and yields nothing");
        }
    }

    fn assign_slot(&mut self, open: &mut Open, symbol: SymbolId, ident: Ident, heading: &ast::Heading) {
        let (ty, shape) = (open.ty, self.shape(open.ty));
        let routine = self.model.routine(symbol).clone();
        // A method named like an inherited virtual overload is an overload too.
        if let Some(parent) = self.structure(ty).parent
            && self.find_method(parent, ident.name, |_, other| other.slot.is_some() && other.flags.overload).is_some()
        {
            self.routine_mut(symbol).flags.overload = true;
        }
        let (is_new, overrides) =
            (heading.has(Flag::Virtual) || heading.has(Flag::Dynamic), heading.has(Flag::Override));
        let problem = match shape {
            _ if !is_new && !overrides => (routine.flags.is_abstract || routine.flags.is_final)
                .then_some("only a virtual method can be abstract or final"),
            _ if is_new && overrides => Some("a method is either `virtual` or `override`"),
            Shape::Helper if self.switches.is_delphi() => return,
            Shape::Record | Shape::Helper | Shape::Interface => Some("this kind of type has no virtual methods"),
            _ if routine.receiver == Receiver::None => Some("a static method cannot be virtual"),
            Shape::Object if overrides || routine.kind == RoutineKind::Constructor => {
                Some("an object has no `override`, and no virtual constructor")
            }
            _ if routine.flags.is_abstract && self.structure(ty).is_sealed => {
                Some("a sealed class has no abstract methods")
            }
            _ => None,
        };
        if let Some(problem) = problem {
            return self.error(ident.span, problem);
        }
        let inherited = self.structure(ty).parent.and_then(|parent| {
            self.find_method(parent, ident.name, |checker, other| {
                other.slot.is_some() && checker.same_params(&other.signature.params, &routine.signature.params)
            })
        });
        let slot = match inherited {
            Some(inherited) if overrides || is_new && shape == Shape::Object => self.overridden_slot(symbol, inherited),
            None if overrides => {
                return self.error(
                    ident.span,
                    format!("no ancestor has a virtual `{}` with these parameters", self.name_of(symbol)),
                );
            }
            _ => {
                if inherited.is_some() && shape == Shape::Class && !heading.has(Flag::Reintroduce) {
                    let message = format!("`{}` hides an inherited virtual method", self.name_of(symbol));
                    self.warn_about(Warning::HiddenVirtual, ident.span, message);
                }
                if !is_new && shape != Shape::Interface {
                    return;
                }
                self.structure_mut(ty).slot_count += 1;
                self.structure(ty).slot_count - 1
            }
        };
        open.tables.needs_vmt = true;
        self.routine_mut(symbol).slot = Some(slot);
        let code = Some(routine.link).filter(|_| !routine.flags.is_abstract && shape != Shape::Interface);
        self.structure_mut(ty).slots.push((slot, code));
    }

    fn overridden_slot(&mut self, symbol: SymbolId, inherited: SymbolId) -> u32 {
        let (new, old) = (self.model.routine(symbol), self.model.routine(inherited).clone());
        let is_class_method =
            |routine: &Routine| matches!(routine.receiver, Receiver::Value(ty) if self.shape(ty) != Shape::Class);
        let is_narrower = match (new.signature.result, old.signature.result) {
            (Some(new), Some(old)) => {
                matches!(self.shape(new), Shape::Class | Shape::Interface) && self.descent(new, old).is_some()
            }
            _ => false,
        };
        if old.flags.is_final {
            self.error(self.model[symbol].span, "the inherited method is final");
        } else if new.kind != old.kind
            || is_class_method(new) != is_class_method(&old)
            || !is_narrower && !self.same_result(&new.signature, &old.signature)
        {
            self.error(self.model[symbol].span, "this heading differs from that of the method that it overrides");
        }
        let new = self.routine_mut(symbol);
        new.signature.convention = old.signature.convention;
        old.slot.expect("only virtual methods were searched")
    }

    fn note_message(&mut self, open: &mut Open, symbol: SymbolId, value: ast::ExprId, span: Span) {
        let Some(constant) = self.constant_expression(value) else { return };
        let params = &self.model.routine(symbol).signature.params;
        if !matches!(self.shape(open.ty), Shape::Class | Shape::Helper)
            || !matches!(params[..], [Param { mode: ParamMode::Var, .. }])
        {
            return self.error(span, "a message handler is a method of a class with one `var` parameter");
        }
        let message = match constant.value {
            Value::Int(number) if self.shape(constant.ty) != Shape::Char => Message::Number(number as u32),
            _ => {
                let text = self.constant_text(value).unwrap_or_default();
                Message::Text(self.intern(&text))
            }
        };
        self.routine_mut(symbol).flags.is_message = true;
        open.tables.class.messages.push((message, symbol));
    }
}
