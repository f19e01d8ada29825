//! Type parameters and type arguments.
//!
//! In Delphi's syntax only a symbol table can tell `a < b` from `G<T>` for certain. Inside an expression, `<` opens
//! type arguments if what follows has their form, and is followed by a token that cannot begin an operand.

use pxx_base::Diagnostic;

use super::{Parser, Start};
use crate::ast::{Constraint, ExprId, ExprKind, GenericParam};
use crate::token::Tok;

impl Parser<'_> {
    /// `<T, U: class; V>`, if it comes next. `is_marked` tells whether the keyword `generic` came before.
    pub(super) fn generic_params(&mut self, is_marked: bool) -> Box<[GenericParam]> {
        if !self.at(Tok::Less) {
            if is_marked {
                self.missing(Tok::Less);
            }
            return Box::default();
        }
        if !is_marked && !self.switches().is_delphi() {
            let error = Diagnostic::error(self.token().span, "type parameters need the keyword `generic` in this mode");
            self.source.report(error);
        }
        self.bump();
        let mut params = Vec::new();
        loop {
            let names = self.idents();
            let constraints =
                if self.eat(Tok::Colon) { self.separated(Tok::Comma, Self::constraint) } else { Box::default() };
            params.extend(names.iter().map(|&name| GenericParam { name, constraints: constraints.clone() }));
            if !self.eat(Tok::Semicolon) {
                break;
            }
        }
        self.close_angle();
        params.into()
    }

    fn constraint(&mut self) -> Option<Constraint> {
        let constraint = match self.word() {
            Tok::Class => Constraint::Class,
            Tok::Record => Constraint::Record,
            Tok::Constructor => Constraint::Constructor,
            _ => return Some(Constraint::Type(self.type_name())),
        };
        self.bump();
        Some(constraint)
    }

    /// Consumes a `>`, which may be the first half of `>>` or `>=`.
    fn close_angle(&mut self) {
        let rest = match self.kind() {
            Tok::GreaterGreater => Tok::Greater,
            Tok::GreaterEqual => Tok::Equal,
            _ => {
                self.expect(Tok::Greater);
                return;
            }
        };
        let mut token = self.bump();
        token.span.start += 1;
        (token.kind, token.word) = (rest, rest);
        (self.token, self.previous.end) = (token, token.span.start);
    }

    pub(super) fn at_specialize(&mut self) -> bool {
        self.at(Tok::Specialize) && !self.switches().is_delphi() && self.peek(1).kind == Tok::Ident
    }

    /// The rest of `specialize A.G<T>`, once `generic`, its first name, has been read.
    pub(super) fn marked_specialization(&mut self, start: Start, mut generic: ExprId) -> ExprId {
        while self.eat(Tok::Dot) {
            generic = self.member(start, generic);
        }
        self.specialization(start, generic)
    }

    pub(super) fn specialization(&mut self, start: Start, generic: ExprId) -> ExprId {
        if !self.expect(Tok::Less) {
            return self.expr_node(start, ExprKind::Error);
        }
        let arguments = self.separated(Tok::Comma, |parser| Some(parser.nested(Self::type_name)));
        self.close_angle();
        self.expr_node(start, ExprKind::Specialize { generic, arguments })
    }

    /// Whether the `<` at hand, inside an expression, opens type arguments.
    pub(super) fn at_type_arguments(&mut self) -> bool {
        if !self.switches().is_delphi() {
            return false;
        }
        let (mut open, mut distance, mut wants_name) = (1, 0, true);
        while open > 0 {
            distance += 1;
            match (wants_name, self.peek(distance).kind) {
                (true, Tok::Ident | Tok::String | Tok::File) => wants_name = false,
                (false, Tok::Comma | Tok::Dot) => wants_name = true,
                (false, Tok::Less) => (open, wants_name) = (open + 1, true),
                (false, Tok::Greater) => open -= 1,
                (false, Tok::GreaterGreater) if open >= 2 => open -= 2,
                _ => return false,
            }
        }
        use Tok::*;
        !matches!(self.peek(distance + 1).kind, Ident | Integer | Real | Text | Nil | Not | Minus | AtSign | Inherited)
    }
}
