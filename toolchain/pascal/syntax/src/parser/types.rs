//! Type expressions, but for those that have members.

use pxx_base::Diagnostic;

use super::expr::Level;
use super::{Parser, Start};
use crate::Switch;
use crate::ast::{ExprId, ExprKind, Packing, RoutineFlavour, StructKind, TypeExprId, TypeKind};
use crate::token::Tok;

impl Parser<'_> {
    /// What follows the `=` of a type declaration.
    pub(super) fn declared_type(&mut self) -> TypeExprId {
        let start = self.start();
        if !self.eat(Tok::Type) {
            return self.type_expr();
        }
        if self.at(Tok::Helper) && matches!(self.peek(1).kind, Tok::For | Tok::LeftParen) {
            if !self.switches().is_delphi() {
                self.require(Switch::TypeHelpers, "type helpers are", "modeswitch typehelpers");
            }
            let helper = self.helper(StructKind::TypeHelper);
            return self.type_node(start, helper);
        }
        let base = if self.kind() == Tok::Ident { self.type_name() } else { self.type_expr() };
        let code_page = self.eat(Tok::LeftParen).then(|| {
            let code_page = self.expression();
            self.close(Tok::RightParen);
            code_page
        });
        self.type_node(start, TypeKind::Distinct { base, code_page })
    }

    pub(super) fn type_expr(&mut self) -> TypeExprId {
        let start = self.start();
        let kind = self.nested(|parser| parser.type_kind(start));
        self.type_node(start, kind)
    }

    fn type_kind(&mut self, start: Start) -> TypeKind {
        let packing = match self.kind() {
            Tok::Packed => Packing::Packed,
            Tok::Bitpacked => Packing::Bitpacked,
            _ => Packing::Unpacked,
        };
        if packing != Packing::Unpacked {
            self.bump();
            if !matches!(self.kind(), Tok::Array | Tok::Record | Tok::Set | Tok::File | Tok::Class | Tok::Object) {
                self.expected("`array`, `record` or another type that can be packed");
            }
        }
        match self.kind() {
            Tok::Array => self.array_type(packing),
            Tok::Set => {
                self.bump();
                self.expect(Tok::Of);
                TypeKind::Set { packing, element: self.type_expr() }
            }
            Tok::File => {
                self.bump();
                TypeKind::File(self.eat(Tok::Of).then(|| self.type_expr()))
            }
            Tok::String => self.string_type(),
            Tok::Caret => {
                self.bump();
                TypeKind::Pointer(if self.at(Tok::Caret) { self.type_expr() } else { self.type_name() })
            }
            Tok::Procedure | Tok::Function => self.routine_type(RoutineFlavour::Plain),
            Tok::Record | Tok::Object | Tok::Class | Tok::Interface | Tok::DispInterface => self.struct_type(packing),
            Tok::LeftParen if self.at_enumeration() => self.enumeration(),
            Tok::Ident => self.type_beginning_with_name(start),
            Tok::Integer | Tok::Real | Tok::Text | Tok::Minus | Tok::Plus | Tok::Not | Tok::LeftParen => {
                let low = self.operators(Level::Adding);
                self.subrange(low)
            }
            _ => {
                self.expected("a type");
                TypeKind::Error
            }
        }
    }

    fn type_beginning_with_name(&mut self, start: Start) -> TypeKind {
        match self.word() {
            Tok::Reference if self.peek(1).kind == Tok::To => {
                self.bump();
                self.bump();
                return self.routine_type(RoutineFlavour::Reference);
            }
            Tok::Class if !matches!(self.peek(1).kind, Tok::Semicolon) => {
                self.require(Switch::Class, "classes are", "mode objfpc");
                return self.struct_type(Packing::Unpacked);
            }
            Tok::ObjCClass | Tok::ObjCProtocol | Tok::ObjCCategory => {
                self.syntax_error(Diagnostic::not_implemented(start.span, "Objective-C interoperation"));
            }
            _ => {}
        }
        let name = self.qualified_name();
        let low = if self.at(Tok::LeftParen) { self.suffixes(start, name) } else { name };
        let low = self.operators_after(start.span, low, Level::Adding);
        if low == name && !self.at(Tok::DotDot) { TypeKind::Named(name) } else { self.subrange(low) }
    }

    fn subrange(&mut self, low: ExprId) -> TypeKind {
        if !self.expect(Tok::DotDot) {
            return TypeKind::Error;
        }
        TypeKind::Subrange { low, high: self.operators(Level::Adding) }
    }

    /// A type where only its name may stand: a parameter's, a result's, an ancestor or a type argument.
    pub(super) fn type_name(&mut self) -> TypeExprId {
        let start = self.start();
        let kind = match self.kind() {
            Tok::String => self.string_type(),
            Tok::File => {
                self.bump();
                TypeKind::File(None)
            }
            Tok::Ident => TypeKind::Named(self.qualified_name()),
            kind => {
                let error = self.unexpected("the name of a type");
                if !matches!(kind, Tok::Array | Tok::Set | Tok::Record | Tok::Caret | Tok::Integer | Tok::Packed) {
                    self.syntax_error(error);
                } else {
                    self.syntax_error(error.help("declare the type in a `type` section, and use its name here"));
                    self.type_expr();
                }
                TypeKind::Error
            }
        };
        self.type_node(start, kind)
    }

    /// `A.B`, where any part may be specialised.
    pub(super) fn qualified_name(&mut self) -> ExprId {
        let start = self.start();
        let mut name = self.name(start);
        loop {
            name = match self.kind() {
                Tok::Dot => {
                    self.bump();
                    self.member(start, name)
                }
                Tok::Less => {
                    if !self.switches().is_delphi() {
                        self.forbid(start.span.to(self.previous), "write `specialize` before a generic in this mode");
                    }
                    self.specialization(start, name)
                }
                _ => return name,
            };
            if matches!(self.ast()[name].kind, ExprKind::Error) {
                return name;
            }
        }
    }

    fn string_type(&mut self) -> TypeKind {
        self.bump();
        TypeKind::String(self.eat(Tok::LeftBracket).then(|| {
            let length = self.expression();
            self.close(Tok::RightBracket);
            length
        }))
    }

    fn array_type(&mut self, packing: Packing) -> TypeKind {
        self.bump();
        let mut indices = Box::default();
        if self.eat(Tok::LeftBracket) {
            indices = self.separated(Tok::Comma, |parser| Some(parser.type_expr()));
            self.close(Tok::RightBracket);
        }
        self.expect(Tok::Of);
        TypeKind::Array { packing, indices, element: self.type_expr() }
    }

    fn at_enumeration(&mut self) -> bool {
        self.peek(1).kind == Tok::Ident
            && matches!(self.peek(2).kind, Tok::Comma | Tok::RightParen | Tok::Equal | Tok::Assign | Tok::Ident)
    }

    fn enumeration(&mut self) -> TypeKind {
        self.bump();
        let members = self.separated(Tok::Comma, |parser| {
            let name = parser.ident()?;
            Some((name, (parser.eat(Tok::Equal) || parser.eat(Tok::Assign)).then(|| parser.expression())))
        });
        self.close(Tok::RightParen);
        TypeKind::Enum(members)
    }
}
