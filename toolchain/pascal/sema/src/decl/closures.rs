//! Anonymous routines, and the `reference to` types that hold them.
//!
//! A reference type is a COM interface with one method, Invoke. A routine that contains anonymous routines
//! makes an *environment* on entry: an instance of a hidden class whose methods they are, and whose fields are
//! the variables that they may capture. Those are known by name before the routine is checked, so every use of
//! such a variable, inside or outside, is a use of the field. Each environment keeps the enclosing one alive.

use pxx_base::{Name, Set, Span};
use pxx_syntax::ast::{self, Ast, DeclId, DeclKind, Ident, Packing};

use super::classes::Tables;
use super::layout::Layout;
use super::{Frame, Linkage};
use crate::checker::Checker;
use crate::expr::{Given, Subject};
use crate::model::*;
use crate::shape::Shape;
use crate::tree::*;

/// A descendant of TInterfacedObject that is still getting its fields and methods.
struct HiddenClass {
    class: Class,
    layout: Layout,
}

pub struct Environment {
    hidden: HiddenClass,
    /// The local that points at the instance.
    instance: SymbolId,
    /// The names that occur in the routine's anonymous routines.
    names: Set<Name>,
    fields: Vec<(SymbolId, Field)>,
    /// Holds the enclosing routine's environment.
    outer: Field,
}

fn anonymous_routines(ast: &Ast) -> Vec<DeclId> {
    let routine = |expr: &ast::Expr| if let ast::ExprKind::Routine(decl) = expr.kind { Some(decl) } else { None };
    ast.exprs.items().iter().filter_map(routine).collect()
}

/// Whether any part of the file can have an environment.
pub fn has_anonymous_routines(ast: &Ast) -> bool {
    ast.decls.items().iter().any(|decl| matches!(&decl.kind, DeclKind::Routine(routine) if routine.path.is_empty()))
}

impl Checker<'_> {
    pub fn invokable_type(&mut self, signature: Signature, name: Option<Name>, span: Span) -> TypeId {
        let (ty, unknown) = (self.new_struct(name, ast::StructKind::DispInterface), self.system_type("IUnknown", span));
        let slot = self.model.structure(unknown).map_or(0, |unknown| unknown.slot_count);
        let (spelled, folded) = (self.intern("Invoke"), self.intern("invoke"));
        let routine = Routine {
            receiver: Receiver::Value(ty),
            slot: Some(slot),
            ..Routine::plain(signature, self.model[ty].key)
        };
        let invoke = self.new_symbol(spelled, SymbolKind::Routine(Box::new(routine)), span);
        self.model.symbols[invoke].owner = Some(ty);
        self.enter(self.structure(ty).members, folded, invoke);
        let interface = self.structure_mut(ty);
        (interface.parent, interface.invoke, interface.complete) = (Some(unknown), Some(invoke), true);
        (interface.slot_count, interface.slots) = (slot + 1, vec![(slot, None)]);
        ty
    }

    fn hidden_class(&mut self, span: Span) -> HiddenClass {
        let (name, parent) = (self.intern("$Closure"), self.system_type("TInterfacedObject", span));
        let ty = self.new_struct(Some(name), ast::StructKind::Class);
        let Struct { instance_size, instance_align, slot_count, .. } = *self.structure(parent);
        let class = self.structure_mut(ty);
        (class.parent, class.slot_count, class.publishes, class.complete) = (Some(parent), slot_count, false, true);
        let layout = self.new_layout(Packing::Unpacked, instance_size, instance_align);
        HiddenClass { class: Tables::new(ty, self.text(name).into(), self.reach()).class, layout }
    }

    fn hidden_field(&mut self, hidden: &mut HiddenClass, name: Name, ty: TypeId) -> Field {
        let field = Field { name, ty, offset: self.place_field(&mut hidden.layout, ty).0, bits: None };
        let is_managed = self.model.is_managed(ty);
        let class = self.structure_mut(hidden.class.ty);
        class.fields.push(field);
        class.holds_managed |= is_managed;
        field
    }

    /// Makes a method, and an interface of its own through which the class offers it.
    fn hidden_method(&mut self, hidden: &mut HiddenClass, signature: Signature, span: Span) -> (SymbolId, TypeId) {
        let (class, interface) = (hidden.class.ty, self.invokable_type(signature.clone(), None, span));
        let (name, link) = (self.intern("$Invoke"), self.unique_name("$Invoke"));
        let routine = Routine { receiver: Receiver::Value(class), ..Routine::plain(signature, link) };
        let method = self.new_symbol(name, SymbolKind::Routine(Box::new(routine)), span);
        let mut methods = Vec::new();
        for name in ["queryinterface", "_addref", "_release"] {
            let name = self.intern(name);
            methods.extend(self.find_inherited(class, name));
        }
        methods.push(method);
        hidden.class.interfaces.push(Implementation::Methods(methods));
        let offset = self.place_field(&mut hidden.layout, TypeId::POINTER).0;
        self.structure_mut(class).interfaces.push((interface, Some(offset)));
        (method, interface)
    }

    fn finish_hidden_class(&mut self, hidden: HiddenClass) {
        let class = self.structure_mut(hidden.class.ty);
        (class.instance_size, class.instance_align) = (hidden.layout.size(), hidden.layout.align);
        self.tree.classes.push(hidden.class);
    }

    /// Creates an instance in `place`, and keeps it alive until the routine ends.
    fn create_hidden(&mut self, place: ExprId) -> Vec<StmtId> {
        let (class, span) = (self.ty(place), self.span(place));
        let (name, unknown) = (self.intern("create"), self.system_type("IUnknown", span));
        let constructor = self.member_named(Subject::Type(class), class, Ident { name, span }, &[]);
        let (instance, keeper) = (self.operand_value(constructor, span), self.temporary(unknown, span));
        vec![self.store(place, instance), self.assign(keeper, Given::Value(place))]
    }

    fn instance_field(&mut self, instance: ExprId, field: Field) -> ExprId {
        let whole = self.deref(instance, TypeId::VOID);
        self.field(whole, field.offset, field.ty)
    }

    /// Gives the innermost frame an environment, if `routine`, or else the file, has anonymous routines in it.
    pub(super) fn open_environment(&mut self, routine: Option<DeclId>, span: Span) {
        if !self.site.has_anonymous_routines {
            return;
        }
        let own = routine.map(|routine| self.site.ast.extract(&[routine]).0);
        let ast = own.as_ref().unwrap_or(self.site.ast);
        let (inner, _) = ast.extract(&anonymous_routines(ast));
        if inner.decls.is_empty() {
            return;
        }
        let name = |expr: &ast::Expr| if let ast::ExprKind::Name(ident) = expr.kind { Some(ident.name) } else { None };
        let mut names: Set<_> = inner.exprs.items().iter().filter_map(name).collect();
        names.insert(self.intern("self"));
        let (mut hidden, name) = (self.hidden_class(span), self.intern("$environment"));
        let (outer, instance) =
            (self.hidden_field(&mut hidden, name, TypeId::POINTER), self.local(name, hidden.class.ty, span));
        self.frame_mut().environment = Some(Environment { hidden, instance, names, fields: Vec::new(), outer });
    }

    /// Moves a new variable of the innermost routine into its environment, if it may be captured.
    pub fn offer_for_capture(&mut self, variable: SymbolId, name: Name) {
        let Some(mut environment) = self.frame_mut().environment.take() else { return };
        let ty = self.model.variable(variable).ty;
        if environment.names.contains(&name) && !matches!(self.shape(ty), Shape::Void | Shape::OpenArray(_)) {
            let field = self.hidden_field(&mut environment.hidden, name, ty);
            environment.fields.push((variable, field));
        }
        self.frame_mut().environment = Some(environment);
    }

    /// The environment of an open frame, as the innermost routine reaches it.
    fn environment_of(&mut self, frame: usize, span: Span) -> ExprId {
        let environment = |checker: &Self, frame: usize| {
            let environment = checker.frames[frame].environment.as_ref().expect("it encloses an anonymous routine");
            (environment.instance, environment.outer, environment.hidden.class.ty)
        };
        let (instance, _, class) = environment(self, frame);
        let Some(closure) = self.frames.iter().rposition(|frame| frame.is_anonymous).filter(|&closure| closure > frame)
        else {
            return self.stored_variable(instance, span);
        };
        let receiver = self.frames[closure].receiver.expect("an anonymous routine is a method");
        let innermost = self.stored_variable(receiver, span);
        let found = (frame + 1..closure)
            .rev()
            .fold(innermost, |inner, between| self.instance_field(inner, environment(self, between).1));
        self.reinterpret(found, class)
    }

    /// Where a variable is, if not in its frame.
    pub fn captured_variable(&mut self, variable: SymbolId, span: Span) -> Option<ExprId> {
        let Storage::Frame { owner } = self.model.variable(variable).storage else { return None };
        let frame = self.frames.iter().rposition(|frame| frame.routine == owner)?;
        let fields = self.frames[frame].environment.as_ref().map_or(&[][..], |environment| &environment.fields);
        if let Some(&(_, field)) = fields.iter().find(|(captured, _)| *captured == variable) {
            let environment = self.environment_of(frame, span);
            return Some(self.instance_field(environment, field));
        }
        self.is_across_closure(owner)
            .then(|| self.fail(span, format!("an anonymous routine cannot capture `{}`", self.name_of(variable))))
    }

    /// Whether an anonymous routine, which may outlive the routine's frame, lies between it and the code.
    pub fn is_across_closure(&self, routine: SymbolId) -> bool {
        self.frames.iter().rev().take_while(|frame| frame.routine != routine).any(|frame| frame.is_anonymous)
    }

    /// What a routine with an environment does first.
    pub(super) fn enter_environment(&mut self, span: Span) -> Vec<StmtId> {
        let Some(mut environment) = self.frame_mut().environment.take() else { return Vec::new() };
        let instance = self.stored_variable(environment.instance, span);
        let mut steps = self.create_hidden(instance);
        if self.frames.len() > 2 {
            let (outer, unknown) =
                (self.environment_of(self.frames.len() - 2, span), self.system_type("IUnknown", span));
            for field in
                [environment.outer, self.hidden_field(&mut environment.hidden, environment.outer.name, unknown)]
            {
                let place = self.instance_field(instance, field);
                steps.push(self.assign(place, Given::Value(outer)));
            }
        }
        for &(variable, field) in &environment.fields {
            if self.frame().params.contains(&variable) || self.frame().receiver == Some(variable) {
                let (place, value) = (self.instance_field(instance, field), self.stored_variable(variable, span));
                steps.push(self.store(place, value));
            }
        }
        self.frame_mut().environment = Some(environment);
        steps
    }

    pub(super) fn close_environment(&mut self) {
        if let Some(environment) = self.frame_mut().environment.take() {
            self.finish_hidden_class(environment.hidden);
        }
    }

    pub fn anonymous_routine(&mut self, decl: DeclId, span: Span) -> ExprId {
        let DeclKind::Routine(source) = &self.site.ast[decl].kind else { unreachable!("the parser made a routine") };
        let Some(mut environment) = self.frame_mut().environment.take() else {
            return self.fail(span, "an anonymous routine can stand only in a statement");
        };
        let signature = self.heading_signature(&source.heading);
        let (method, interface) = self.hidden_method(&mut environment.hidden, signature, span);
        let instance = self.stored_variable(environment.instance, span);
        self.frame_mut().environment = Some(environment);
        self.unfinished.routines.insert(method, Linkage { reach: self.reach(), aliases: Vec::new() });
        self.define_routine(method, source, decl);
        self.conversion(Conversion::ToInterface, instance, interface)
    }

    /// A reference that calls a procedural value, as it is now.
    pub fn reference_to(&mut self, value: ExprId, to: TypeId) -> ExprId {
        let (span, signature) = (self.span(value), self.signature(self.ty(value)).expect("it is procedural").clone());
        let (mut hidden, name) = (self.hidden_class(span), self.intern("$target"));
        let (class, field) = (hidden.class.ty, self.hidden_field(&mut hidden, name, self.ty(value)));
        let (method, interface) = self.hidden_method(&mut hidden, signature.clone(), span);
        self.finish_hidden_class(hidden);

        self.frames.push(Frame::new(method));
        let receiver = self.frame_variable(name, class, span);
        let params = signature.params.iter().map(|param| self.frame_variable(param.name, param.ty, span)).collect();
        let result = signature.result.map(|ty| self.frame_variable(name, ty, span));
        let frame = self.frame_mut();
        (frame.receiver, frame.params, frame.result) = (Some(receiver), params, result);
        self.finish_body(self.reach(), Vec::new(), span, span, |checker| {
            let receiver = checker.variable(receiver, span);
            let target = checker.instance_field(receiver, field);
            checker.forward_to(Callee::Value(target), None, span)
        });

        let instance = self.temporary(class, span);
        let (mut steps, place) = (self.create_hidden(instance), self.instance_field(instance, field));
        steps.push(self.store(place, value));
        let reference = self.conversion(Conversion::ToInterface, instance, interface);
        let reference = self.reinterpret(reference, to);
        self.after(steps, reference)
    }
}
