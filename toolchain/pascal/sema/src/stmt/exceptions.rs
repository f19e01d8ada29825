//! `raise` and `try`.

use pxx_base::Span;
use pxx_syntax::ast;

use crate::checker::Checker;
use crate::model::*;
use crate::shape::Shape;
use crate::tree::*;

impl Checker<'_> {
    pub(super) fn raise(
        &mut self,
        exception: Option<ast::ExprId>,
        address: Option<ast::ExprId>,
        frame: Option<ast::ExprId>,
        span: Span,
    ) -> StmtKind {
        self.frame_mut().flow.raises = true;
        let Some(exception) = exception else {
            if !self.frame().flow.in_handler {
                self.error(span, "`raise` alone can stand only directly in an `except` part");
            }
            return StmtKind::Reraise;
        };
        let mut exception = self.value(exception);
        if self.shape_of(exception) != Shape::Class {
            exception = self.expected("a class instance to raise", exception);
        }
        let mut pointer = |source: Option<_>| source.map(|source| self.value_as(source, TypeId::POINTER));
        StmtKind::Raise { exception, address: pointer(address), frame: pointer(frame) }
    }

    fn try_part(&mut self, source: ast::StmtId, is_handler: bool) -> StmtId {
        let outer = std::mem::replace(&mut self.frame_mut().flow.in_handler, is_handler);
        let part = self.in_region(|checker| checker.statement(source));
        self.frame_mut().flow.in_handler = outer;
        part
    }

    pub(super) fn try_finally(&mut self, body: ast::StmtId, cleanup: ast::StmtId) -> StmtKind {
        StmtKind::TryFinally { body: self.try_part(body, false), cleanup: self.try_part(cleanup, false) }
    }

    pub(super) fn try_except(
        &mut self,
        body: ast::StmtId,
        handlers: &[ast::Handler],
        otherwise: Option<ast::StmtId>,
    ) -> StmtKind {
        let body = self.try_part(body, false);
        let handlers = handlers.iter().map(|handler| self.handler(handler)).collect();
        StmtKind::TryExcept { body, handlers, otherwise: otherwise.map(|otherwise| self.try_part(otherwise, true)) }
    }

    fn handler(&mut self, source: &ast::Handler) -> Handler {
        let (class, depth) = (self.type_of(source.class), self.site.layers.len());
        if !matches!(self.shape(class), Shape::Class | Shape::Error) {
            self.error(self.site.ast[source.class].span, format!("expected a class, found `{}`", self.describe(class)));
        }
        let variable = source.name.map(|name| self.inline_variable(name, class, false));
        let body = self.try_part(source.body, true);
        self.site.layers.truncate(depth);
        Handler { class, variable, body }
    }
}
