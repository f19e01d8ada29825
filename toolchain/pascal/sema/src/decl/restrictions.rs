//! Declarations that could be compiled, but that the language forbids in the place where they stand.

use pxx_syntax::Switch;
use pxx_syntax::ast::{self, DeclKind, Directive, Flag, Ident};

use crate::checker::Checker;
use crate::model::*;
use crate::shape::Shape;

impl Checker<'_> {
    pub(super) fn check_member_is_allowed(&mut self, owner: TypeId, decl: &ast::Decl) {
        let shape = self.shape(owner);
        let is_plain = shape == Shape::Record && (self.model[owner].name.is_none() || self.frames.len() > 1);
        let problem = match &decl.kind {
            DeclKind::Visibility(_) if shape == Shape::Interface => "all the members of an interface are public",
            DeclKind::Visibility(
                ast::Visibility::Protected | ast::Visibility::StrictProtected | ast::Visibility::Published,
            ) if shape == Shape::Record => "the members of a record are private or public",
            DeclKind::Var(fields) if fields.is_thread_local && !fields.is_static => "this must be `class threadvar`",
            DeclKind::Var(fields) if !fields.is_static => return,
            DeclKind::Var(_) | DeclKind::Type(_) | DeclKind::Const { .. } | DeclKind::Property(_) if is_plain => {
                "a record that has no name, or is inside a routine, can hold only fields"
            }
            DeclKind::Type(nested) if !nested.generics.is_empty() && self.site.shared && !self.switches.is_delphi() => {
                "a generic cannot be declared inside another"
            }
            DeclKind::Property(property)
                if property.is_class
                    && (property.stored.is_some() || self.unfinished.visibility == Visibility::Published) =>
            {
                "a class property is not streamed, so it cannot be published or `stored`"
            }
            DeclKind::Routine(method) => match self.method_problem(owner, method) {
                Some(problem) => problem,
                None => return method.heading.params.iter().for_each(|param| self.reject_clash(owner, param.name)),
            },
            _ => return,
        };
        self.error(decl.span, problem);
    }

    fn method_problem(&self, owner: TypeId, method: &ast::Routine) -> Option<&'static str> {
        let (heading, shape) = (&method.heading, self.shape(owner));
        let is_lifecycle = matches!(heading.kind, ast::RoutineKind::Constructor | ast::RoutineKind::Destructor);
        let is_c = heading
            .directives
            .iter()
            .any(|(directive, _)| matches!(directive, Directive::Convention(ast::Convention::Cdecl)));
        let makes_value = self
            .structure(owner)
            .extends
            .map_or(shape == Shape::Record, |extended| self.shape(extended) != Shape::Class);
        Some(match shape {
            Shape::Helper
                if heading.has(Flag::Override) && self.structure(owner).parent.is_none()
                    || heading.has(Flag::Abstract) =>
            {
                "a helper's method cannot be abstract, or override one of the type that it extends"
            }
            Shape::Helper if is_lifecycle && method.is_class => "a helper has no class constructor or destructor",
            _ if is_lifecycle && is_c => "a constructor or destructor cannot be `cdecl`",
            _ if heading.kind == ast::RoutineKind::Constructor
                && makes_value
                && !method.is_class
                && heading.params.iter().all(|param| param.default.is_some()) =>
            {
                "the constructor of a value needs a parameter"
            }
            Shape::Class | Shape::Record if heading.has(Flag::Static) && !method.is_class => {
                "only a class method can be `static`"
            }
            _ => return None,
        })
    }

    /// Outside Delphi's mode, a method's parameter or variable may not take the name of a field or property in sight.
    pub(super) fn reject_clash(&mut self, owner: TypeId, ident: Ident) {
        let is_strict = !self.has(Switch::DuplicateLocals) && matches!(self.shape(owner), Shape::Class | Shape::Object);
        if let Some(member) = is_strict.then(|| self.find_inherited(owner, ident.name)).flatten()
            && matches!(self.model[member].kind, SymbolKind::Field(_) | SymbolKind::Property(_))
            && self.is_visible(member, owner)
        {
            let message = format!("`{}` is already a member of `{}`", self.spelled(ident), self.describe(owner));
            self.error(ident.span, message);
        }
    }

    /// A name is in force from where it is declared, so in `Word: Word` the second is not the type.
    pub(super) fn reject_own_type(&mut self, name: Ident, ty: ast::TypeExprId) {
        if let ast::TypeKind::Named(expr) = self.site.ast[ty].kind
            && matches!(self.site.ast[expr].kind, ast::ExprKind::Name(used) if used.name == name.name)
            && !self.switches.is_delphi()
            && self.declaring().1.is_none()
        {
            self.error(self.site.ast[ty].span, "this names what is being declared, not a type");
        }
    }

    pub(super) fn check_body_is_allowed(&mut self, source: &ast::Routine, body: &ast::Body) {
        let (heading, block) = (&source.heading, &self.site.ast[body.block]);
        let is_c = heading
            .directives
            .iter()
            .any(|(directive, _)| matches!(directive, Directive::Convention(ast::Convention::Cdecl)));
        let consts = heading
            .params
            .iter()
            .filter_map(|param| param.ty)
            .find(|&ty| matches!(self.site.ast[ty].kind, ast::TypeKind::ArrayOfConst));
        if (heading.has(Flag::Assembler) || heading.has(Flag::NoStackFrame))
            && !matches!(block.kind, ast::StmtKind::Asm(_))
        {
            self.error(block.span, "an `assembler` or `nostackframe` routine has an `asm` block for its body");
        }
        if let Some(consts) = consts.filter(|_| is_c) {
            self.error(
                self.site.ast[consts].span,
                "with `cdecl`, an `array of const` means C's `...`, which only an external routine has",
            );
        }
        if source.path.len() > 1 && self.frames.len() > 1 {
            self.error(source.path[0].name.span, "a method's body cannot stand inside a routine");
        }
    }
}
