//! The headings of routines, and finding the heading that a body belongs to.

use pxx_base::{Diagnostic, Name, Span};
use pxx_syntax::Switch;
use pxx_syntax::ast::{self, BinaryOp, DeclId, Directive, Flag, Heading, Operator};

use super::Linkage;
use crate::checker::Checker;
use crate::model::*;
use crate::names::Layer;
use crate::shape::{Derived, Shape};

/// The name under which an operator is entered in a scope.
pub fn operator_name(operator: Operator) -> String {
    match operator {
        Operator::Unary(op) => format!("<unary {}>", op.spelling()),
        Operator::Binary(op) => format!("<{}>", op.spelling()),
        other => format!("<{other:?}>"),
    }
}

/// Whether overloads of the routine may differ in their result alone. Delphi's logical and bitwise operators do.
fn tells_by_result(source: &ast::Routine) -> bool {
    use {BinaryOp::*, Operator::*};
    matches!(source.heading.kind, ast::RoutineKind::Operator(Implicit | Explicit | Binary(And | Or | Xor)))
}

impl<'a> Checker<'a> {
    pub(super) fn routine_declaration(&mut self, id: DeclId, source: &'a ast::Routine) {
        if let Some(path) = self.generic_path(&source.path) {
            return self.generic_routine_or_body(id, source, path);
        }
        let depth = self.site.layers.len();
        if let Some(symbol) = self.routine_for(source, None) {
            self.define_routine(symbol, source, id);
        }
        self.site.layers.truncate(depth);
    }

    /// The routine that a declaration outside any type announces or completes. For a method, the layers of
    /// its types are left open. `outermost` is what the first part of the path means, if that is known.
    pub(super) fn routine_for(
        &mut self,
        source: &ast::Routine,
        outermost: Option<(usize, TypeId)>,
    ) -> Option<SymbolId> {
        let (last, owners) = source.path.split_last()?;
        let (skipped, mut owner) = outermost.map_or((0, None), |(parts, ty)| (parts, Some(ty)));
        self.site.layers.extend(owner.map(Layer::Type));
        for part in &owners[skipped..] {
            let symbol = match owner {
                Some(owner) => self.find_in(self.structure(owner).members, part.name.name),
                None => self.lookup(part.name.name).map(|found| found.symbol),
            };
            match symbol.map(|symbol| &self.model[symbol].kind) {
                Some(&SymbolKind::Type(ty)) if self.model.structure(ty).is_some() => owner = Some(ty),
                _ => {
                    let message = format!("`{}` is no type with methods", self.spelled(part.name));
                    self.error(part.name.span, message);
                    return None;
                }
            }
            self.site.layers.extend(owner.map(Layer::Type));
        }
        let signature = self.heading_signature(&source.heading);
        let name = self.routine_name(source);
        let scope = self.declaring().0;
        let earlier = self.find_in(scope, name);
        if let Some(announced) = earlier.and_then(|last| self.announcement(last, source, &signature)) {
            self.compare_headings(announced, source, &signature);
            return Some(announced);
        }
        if let Some(owner) = owner {
            let message = match earlier {
                Some(_) => format!(
                    "`{}` declares no method `{}` with this heading that still lacks a body",
                    self.describe(owner),
                    self.spelled(last.name)
                ),
                None => format!("`{}` declares no method `{}`", self.describe(owner), self.spelled(last.name)),
            };
            self.error(last.name.span, message);
            return None;
        }
        if source.is_class
            || matches!(source.heading.kind, ast::RoutineKind::Constructor | ast::RoutineKind::Destructor)
        {
            self.error(last.name.span, "only a method can be a constructor, a destructor or a class routine");
            return None;
        }
        Some(self.declare_routine(source, signature))
    }

    fn routine_name(&mut self, source: &ast::Routine) -> Name {
        match source.heading.kind {
            ast::RoutineKind::Operator(operator) => self.intern(&operator_name(operator)),
            ast::RoutineKind::Constructor if source.is_class => self.intern("<class constructor>"),
            ast::RoutineKind::Destructor if source.is_class => self.intern("<class destructor>"),
            _ => source.path[source.path.len() - 1].name.name,
        }
    }

    /// Among `last` and its overloads, the one without a body that this heading repeats.
    pub(super) fn announcement(
        &self,
        last: SymbolId,
        source: &ast::Routine,
        signature: &Signature,
    ) -> Option<SymbolId> {
        let waiting = || self.overloads(last).filter(|symbol| self.unfinished.routines.contains_key(symbol));
        let tells_by_result = tells_by_result(source);
        let matching = |same: &dyn Fn(TypeId, TypeId) -> bool| {
            waiting().find(|&symbol| {
                let announced = &self.model.routine(symbol).signature;
                announced.params.len() == signature.params.len()
                    && announced.params.iter().zip(&signature.params).all(|(a, b)| a.mode == b.mode && same(a.ty, b.ty))
                    && (!tells_by_result || announced.result.zip(signature.result).is_some_and(|(a, b)| same(a, b)))
            })
        };
        let may_omit = !source.heading.has_params && !self.has(Switch::RepeatForward);
        // A second heading without a body, for another type of the same shape, is a new overload.
        let is_overload = source.body.is_none()
            && source.heading.has(Flag::Overload)
            && !source.heading.has(Flag::Forward)
            && !source.heading.directives.iter().any(|(directive, _)| matches!(directive, Directive::External(_)));
        matching(&|a, b| a == b).or_else(|| matching(&|a, b| !is_overload && self.same_type(a, b))).or_else(|| {
            waiting().last().filter(|&only| {
                may_omit && !(source.heading.has(Flag::Overload) && self.model.routine(only).flags.overload)
            })
        })
    }

    fn compare_headings(&mut self, announced: SymbolId, source: &ast::Routine, signature: &Signature) {
        let routine = self.model.routine(announced);
        let heading = &source.heading;
        let omits_result =
            heading.kind == ast::RoutineKind::Function && heading.result.is_none() && !self.has(Switch::RepeatForward);
        let names_convention =
            heading.directives.iter().any(|(directive, _)| matches!(directive, Directive::Convention(_)));
        let is_class = self.model[announced].owner.is_some()
            && !matches!(routine.receiver, Receiver::Address(_))
            && !matches!(routine.receiver, Receiver::Value(ty) if !matches!(self.shape(ty), Shape::ClassRef(_)));
        let renames = routine
            .signature
            .params
            .iter()
            .zip(&signature.params)
            .any(|(a, b)| !self.text(a.name).eq_ignore_ascii_case(self.text(b.name)));
        let changes_default = routine
            .signature
            .params
            .iter()
            .zip(&signature.params)
            .any(|(a, b)| b.default.is_some() && a.default != b.default);
        let difference = if routine.kind != routine_kind(source)
            || source.is_class && !is_class
            || !source.is_class && is_class && routine.receiver != Receiver::None
        {
            "the kind of routine"
        } else if !omits_result && !self.same_result(&routine.signature, signature) {
            "the result type"
        } else if names_convention && routine.signature.convention != signature.convention {
            "the calling convention"
        } else if renames {
            "the name of a parameter"
        } else if changes_default {
            "a default value"
        } else if heading.has(Flag::Forward) {
            "having no body either"
        } else {
            let flags = &mut self.routine_mut(announced).flags;
            flags.inline |= heading.has(Flag::Inline);
            flags.no_inline |= heading.has(Flag::NoInline);
            return;
        };
        let error = Diagnostic::error(
            source.path[source.path.len() - 1].name.span,
            format!("this heading disagrees with the earlier one in {difference}"),
        );
        self.report(error.secondary(self.model[announced].span, "declared here"));
    }

    pub fn routine_mut(&mut self, symbol: SymbolId) -> &mut Routine {
        match &mut self.model.symbols[symbol].kind {
            SymbolKind::Routine(routine) => routine,
            _ => panic!("not a routine"),
        }
    }

    /// Makes a routine, and enters it in the scope being declared.
    pub(super) fn declare_routine(&mut self, source: &ast::Routine, signature: Signature) -> SymbolId {
        let ident = source.path[source.path.len() - 1].name;
        let last = match source.heading.kind {
            ast::RoutineKind::Operator(operator) => {
                self.check_operator(operator, &signature, ident.span);
                "$operator".to_owned()
            }
            _ => self.spelled(ident),
        };
        let link = self.unique_name(&last);
        let symbol = self.new_routine(source, signature, link);
        let name = self.routine_name(source);
        self.enter_overload(self.declaring().0, name, symbol);
        self.check_overload(symbol, source);
        symbol
    }

    pub(super) fn new_routine(&mut self, source: &ast::Routine, signature: Signature, link: Name) -> SymbolId {
        let (ident, heading, owner) = (source.path[source.path.len() - 1].name, &source.heading, self.declaring().1);
        if heading.kind == ast::RoutineKind::Function && heading.result.is_none() {
            self.error(ident.span, "a function needs a result type");
        }
        let mut routine = Routine { kind: routine_kind(source), ..Routine::plain(signature, link) };
        routine.home = Some(self.units[self.site.unit].key).filter(|_| !self.site.shared);
        match owner {
            Some(owner) => routine.receiver = self.receiver_of(owner, source),
            None => routine.parent = Some(self.frame().routine).filter(|_| self.frames.len() > 1),
        }
        routine.flags = RoutineFlags {
            inline: heading.has(Flag::Inline),
            no_inline: heading.has(Flag::NoInline),
            no_return: heading.has(Flag::NoReturn),
            external: false,
            overload: heading.has(Flag::Overload) || matches!(heading.kind, ast::RoutineKind::Operator(_)),
            is_abstract: heading.has(Flag::Abstract),
            is_final: heading.has(Flag::Final),
            io_check: heading.has(Flag::IoCheck),
            is_message: false,
        };
        let is_foreign = self.apply_foreign(&mut routine, source);
        let needs_body = !is_foreign
            && !routine.flags.is_abstract
            && owner.is_none_or(|owner| self.shape(owner) != Shape::Interface);
        let symbol = self.declared_symbol(ident, SymbolKind::Routine(Box::new(routine)), &heading.hints);
        if needs_body {
            let aliases = if source.body.is_none() { self.aliases(source) } else { Vec::new() };
            self.unfinished.routines.insert(symbol, Linkage { reach: self.reach(), aliases });
        }
        symbol
    }

    /// Applies `external` or `intrinsic`, and says whether the heading has one.
    pub(super) fn apply_foreign(&mut self, routine: &mut Routine, source: &ast::Routine) -> bool {
        for &(directive, span) in &source.heading.directives {
            match directive {
                Directive::External(external) => {
                    let spelled = self.spelled(source.path[source.path.len() - 1].name);
                    (routine.link, routine.parent, routine.flags.external) =
                        (self.external_name(&external, &spelled), None, true);
                    routine.home = None;
                    routine.library =
                        external.library.and_then(|name| self.constant_text(name)).map(|name| self.intern(&name));
                    let pops = matches!(
                        routine.signature.convention,
                        Convention::Stdcall | Convention::Safecall | Convention::Pascal
                    );
                    if pops && routine.library.is_some() && self.model.machine.cpu == "i386" {
                        self.refuse(span, "a library's routine that pops its own arguments");
                    }
                    if let Some(library) = routine.library.filter(|_| self.has_host()) {
                        routine.link =
                            self.intern(&pxx_base::link_names::import(self.text(library), self.text(routine.link)));
                    }
                }
                Directive::Intrinsic(name) => {
                    routine.intrinsic = self.constant_text(name).map(|name| self.intern(&name))
                }
                // It changes nothing where a program cannot handle interrupts.
                Directive::Flag(Flag::Interrupt) if self.model.machine.platform == pxx_base::Platform::Bare => {
                    self.refuse(span, "`interrupt`")
                }
                _ => {}
            }
        }
        routine.flags.external || routine.intrinsic.is_some()
    }

    pub(super) fn aliases(&mut self, source: &ast::Routine) -> Vec<Name> {
        let mut aliases = Vec::new();
        for &(directive, _) in &source.heading.directives {
            let alias = match directive {
                Directive::Public(Some(name)) | Directive::Alias(name) => self.constant_text(name),
                _ => None,
            };
            aliases.extend(alias.map(|alias| self.intern(&alias)));
        }
        aliases
    }

    fn check_overload(&mut self, symbol: SymbolId, source: &ast::Routine) {
        let Some(earlier) = self.model[symbol].overloads else { return };
        let new = self.model.routine(symbol);
        let tells_by_result = tells_by_result(source);
        let same = |a: TypeId, b: TypeId| {
            a == b || self.model[a].name.is_none() && self.model[b].name.is_none() && self.same_type(a, b)
        };
        let by_reference = |param: &Param| matches!(param.mode, ParamMode::Var | ParamMode::Out);
        let clash = self.overloads(earlier).find(|&other| {
            let SymbolKind::Routine(old) = &self.model[other].kind else { return false };
            let (old, new) = (&old.signature, &new.signature);
            old.params.len() == new.params.len()
                && old
                    .params
                    .iter()
                    .zip(&new.params)
                    .all(|(a, b)| same(a.ty, b.ty) && a.ty != TypeId::ERROR && by_reference(a) == by_reference(b))
                && (!tells_by_result || old.result == new.result)
        });
        let is_marked = |symbol: SymbolId| matches!(&self.model[symbol].kind, SymbolKind::Routine(routine) if routine.flags.overload);
        let (other, message) = match clash {
            // Type arguments may make two overloads alike, and that is no fault of the generic.
            Some(other) if !self.site.shared => (other, "is already declared with these parameters"),
            None if self.switches.is_delphi()
                && !is_marked(symbol)
                && !source.heading.has(Flag::Override)
                && !is_marked(earlier) =>
            {
                (earlier, "is already declared, and is not marked `overload`")
            }
            _ => return,
        };
        let error = Diagnostic::error(self.model[symbol].span, format!("`{}` {message}", self.name_of(symbol)));
        self.report(error.secondary(self.model[other].span, "first declared here"));
    }

    fn check_operator(&mut self, operator: Operator, signature: &Signature, span: Span) {
        let types: Vec<_> = signature.params.iter().map(|param| param.ty).collect();
        let is_comparison = |op| {
            matches!(
                op,
                BinaryOp::Equal
                    | BinaryOp::NotEqual
                    | BinaryOp::Less
                    | BinaryOp::LessEqual
                    | BinaryOp::Greater
                    | BinaryOp::GreaterEqual
            )
        };
        let problem = match (operator, &types[..]) {
            _ if types.contains(&TypeId::ERROR) || self.site.shared => return,
            (Operator::Binary(op), &[left, right]) if self.is_builtin_operation(op, left, right) => {
                "this operator is built in for these types, and cannot be overloaded"
            }
            (Operator::Binary(op), [_, _]) if is_comparison(op) && signature.result.is_none() => {
                "a comparison needs a result"
            }
            (Operator::Unary(op), &[operand]) if self.is_builtin_unary(op, operand) => {
                "this operator is built in for this type, and cannot be overloaded"
            }
            (Operator::Implicit | Operator::Explicit, &[from]) if signature.result == Some(from) => {
                "a conversion needs two different types"
            }
            (Operator::Implicit | Operator::Explicit, &[from])
                if signature.result.is_some_and(|to| self.is_builtin_conversion(from, to, operator)) =>
            {
                "this conversion is built in, and cannot be overloaded"
            }
            (Operator::Binary(_) | Operator::Copy, [_, _]) => return,
            (Operator::Binary(_) | Operator::Copy, _) => "this operator takes two parameters",
            (_, [_]) => return,
            _ => "this operator takes one parameter",
        };
        self.error(span, problem);
    }

    pub(super) fn heading_signature(&mut self, heading: &Heading) -> Signature {
        let mut params = self.parameters(&heading.params);
        let result = heading.result.map(|result| {
            let ty = self.type_of(result);
            match self.shape(ty) {
                Shape::File(_) | Shape::Helper => {
                    self.type_error(self.site.ast[result].span, "a function cannot yield a file or a helper")
                }
                _ if ty == TypeId::OPENSTRING => TypeId::SHORTSTRING,
                _ => ty,
            }
        });
        let written = heading.directives.iter().rev().find_map(|(directive, _)| match directive {
            Directive::Convention(convention) => Some(*convention),
            _ => None,
        });
        let convention = match written.unwrap_or(self.switches.convention) {
            ast::Convention::Register | ast::Convention::OldFpcCall | ast::Convention::SoftFloat => {
                Convention::Register
            }
            ast::Convention::StdCall => Convention::Stdcall,
            ast::Convention::Pascal => Convention::Pascal,
            ast::Convention::SafeCall => Convention::Safecall,
            _ => Convention::Cdecl,
        };
        // C's way to write `varargs`.
        let ends_in_consts = heading
            .params
            .last()
            .and_then(|last| last.ty)
            .is_some_and(|ty| matches!(self.site.ast[ty].kind, ast::TypeKind::ArrayOfConst));
        let is_external = heading.directives.iter().any(|(directive, _)| matches!(directive, Directive::External(_)));
        let spreads = ends_in_consts && convention == Convention::Cdecl && is_external;
        if spreads {
            params.pop();
        }
        Signature { params, result, convention, varargs: spreads || heading.has(Flag::VarArgs) }
    }

    pub(super) fn parameters(&mut self, sources: &[ast::Param]) -> Vec<Param> {
        let mut params: Vec<Param> = Vec::with_capacity(sources.len());
        for (index, source) in sources.iter().enumerate() {
            let mode = match source.mode {
                ast::ParamMode::Value => ParamMode::Value,
                ast::ParamMode::Const => ParamMode::Const,
                ast::ParamMode::ConstRef => ParamMode::ConstRef,
                ast::ParamMode::Var => ParamMode::Var,
                ast::ParamMode::Out => ParamMode::Out,
            };
            let ty = match (source.ty, params.last()) {
                (Some(_), Some(previous)) if sources[index - 1].ty == source.ty => previous.ty,
                (Some(ty), _) => self.parameter_type(ty, mode),
                (None, _) => TypeId::VOID,
            };
            let by_reference = matches!(mode, ParamMode::Var | ParamMode::Out);
            let problem = match self.shape(ty) {
                _ if sources[..index].iter().any(|earlier| earlier.name.name == source.name.name) => {
                    Some("an earlier parameter has this name")
                }
                Shape::Void if mode == ParamMode::Value => Some("a value parameter needs a type"),
                Shape::File(_) if matches!(mode, ParamMode::Value | ParamMode::Const) => {
                    Some("a file must be a `var` parameter")
                }
                Shape::Helper => Some("a helper has no values"),
                _ if source.default.is_some() && by_reference => {
                    Some("a `var` or `out` parameter has no default value")
                }
                Shape::OpenArray(_) => None,
                _ if source.default.is_none() && index > 0 && sources[index - 1].default.is_some() => {
                    Some("this needs a default value, as the parameter before it has one")
                }
                _ => None,
            };
            if let Some(problem) = problem {
                self.error(source.name.span, problem);
            }
            let default = source.default.and_then(|value| self.constant_of_type(value, ty));
            params.push(Param { name: self.spelling(source.name), ty, mode, default });
        }
        params
    }

    fn parameter_type(&mut self, source: ast::TypeExprId, mode: ParamMode) -> TypeId {
        let node = &self.site.ast[source];
        let by_reference = matches!(mode, ParamMode::Var | ParamMode::Out);
        let element = match &node.kind {
            ast::TypeKind::Array { indices, element, .. } if indices.is_empty() => self.type_of(*element),
            ast::TypeKind::ArrayOfConst => self.system_type("TVarRec", node.span),
            _ => {
                return match self.type_of(source) {
                    TypeId::SHORTSTRING if by_reference && self.has(Switch::OpenStrings) => TypeId::OPENSTRING,
                    TypeId::OPENSTRING if !by_reference => TypeId::SHORTSTRING,
                    ty => ty,
                };
            }
        };
        self.derived(Derived::OpenArray, element)
    }

    /// Reports the routines still without a body that `is_due` picks.
    pub(super) fn report_missing_bodies(&mut self, is_due: impl Fn(&Routine) -> bool) {
        let mut missing: Vec<_> =
            self.unfinished.routines.keys().copied().filter(|&symbol| is_due(self.model.routine(symbol))).collect();
        missing.sort_unstable();
        // After another error the body may well be there, under a heading that did not match.
        let is_news = !self.unfinished.skips_bodies && !self.diagnostics.has_errors();
        for symbol in missing {
            self.unfinished.routines.remove(&symbol);
            if is_news && !self.generics.is_unused(symbol) {
                self.error(self.model[symbol].span, format!("`{}` is declared, but has no body", self.name_of(symbol)));
            }
        }
    }
}

fn routine_kind(source: &ast::Routine) -> RoutineKind {
    match source.heading.kind {
        ast::RoutineKind::Constructor if !source.is_class => RoutineKind::Constructor,
        ast::RoutineKind::Destructor if !source.is_class => RoutineKind::Destructor,
        _ => RoutineKind::Plain,
    }
}
