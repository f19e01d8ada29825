//! Programs, units and libraries.

use super::Parser;
use crate::Extent;
use crate::ast::{ExprKind, Ident, Module, ModuleKind, StmtId, Text, UsedUnit};
use crate::token::Tok;

impl Parser<'_> {
    pub(super) fn module(&mut self, extent: Extent) {
        match self.kind() {
            Tok::Unit => self.unit(extent),
            Tok::Library => self.program(ModuleKind::Library),
            _ => self.program(ModuleKind::Program),
        }
    }

    pub(super) fn built(&mut self) -> &mut Module {
        &mut self.source.tree.module
    }

    fn module_heading(&mut self, kind: ModuleKind) {
        self.bump();
        self.built().kind = kind;
        self.built().name = self.dotted_name();
        if kind == ModuleKind::Program && self.eat(Tok::LeftParen) {
            self.built().parameters = self.idents();
            self.close(Tok::RightParen);
        }
        self.built().hints = self.hints();
        self.end_declaration();
    }

    fn dotted_name(&mut self) -> Box<[Ident]> {
        let mut parts = Vec::from_iter(self.ident());
        while self.eat(Tok::Dot) {
            parts.extend(self.member_name());
        }
        parts.into()
    }

    fn program(&mut self, kind: ModuleKind) {
        if matches!(self.kind(), Tok::Program | Tok::Library) {
            self.module_heading(kind);
        }
        self.end_heading();
        self.built().implementation.uses = self.uses_clause();
        self.declarations();
        if kind == ModuleKind::Program && self.kind() != Tok::Initialization {
            let start = self.start();
            self.expect(Tok::Begin);
            self.built().initialization = Some(self.statements(start));
            self.final_end();
        } else {
            let start = self.start();
            self.start_and_stop_code();
            if self.built().initialization.is_none() {
                self.built().initialization = Some(self.stmt_node(start, crate::ast::StmtKind::Block([].into())));
            }
        }
    }

    fn unit(&mut self, extent: Extent) {
        self.module_heading(ModuleKind::Unit);
        self.expect(Tok::Interface);
        self.source.tree.has_names = true;
        self.end_heading();
        self.in_interface = true;
        self.built().interface.uses = self.uses_clause();
        self.declarations();
        self.in_interface = false;
        // A MacPas unit may be all interface.
        if self.switches().mode != crate::Mode::MacPas || self.kind() != Tok::End {
            self.expect(Tok::Implementation);
        }
        if extent == Extent::Whole {
            self.built().implementation.uses = self.uses_clause();
            self.declarations();
            self.start_and_stop_code();
        }
    }

    /// The directives before the next token are the last that hold for the whole file.
    fn end_heading(&mut self) {
        self.token();
        self.source.end_heading();
        self.source.tree.has_names = true;
    }

    fn uses_clause(&mut self) -> Vec<UsedUnit> {
        if self.kind() != Tok::Uses {
            return Vec::new();
        }
        self.bump();
        let units = self.separated(Tok::Comma, Self::used_unit);
        self.end_declaration();
        units.into()
    }

    fn used_unit(&mut self) -> Option<UsedUnit> {
        let name = self.dotted_name();
        let span = name.first()?.span.to(self.previous);
        let path = self.eat(Tok::In).then(|| self.factor()).and_then(|path| match &self.ast()[path].kind {
            ExprKind::String(Text::Bytes(bytes)) => Some(String::from_utf8_lossy(bytes).into()),
            ExprKind::String(Text::Wide(units)) => Some(String::from_utf16_lossy(units).into()),
            _ => {
                self.forbid(self.previous, "expected the unit's path, in quotes");
                None
            }
        });
        Some(UsedUnit { name, path, span })
    }

    fn start_and_stop_code(&mut self) {
        if matches!(self.kind(), Tok::Begin | Tok::Initialization) {
            self.built().initialization = Some(self.section_code());
        }
        if self.kind() == Tok::Finalization {
            self.built().finalization = Some(self.section_code());
        }
        self.final_end();
    }

    fn section_code(&mut self) -> StmtId {
        let start = self.start();
        self.bump();
        self.statements(start)
    }

    /// Whatever follows the dot is never read.
    fn final_end(&mut self) {
        self.built().end = self.token().span;
        if self.expect(Tok::End) && !matches!(self.kind(), Tok::Dot | Tok::DotDot | Tok::Ellipsis) {
            self.missing(Tok::Dot);
        }
    }
}
