//! The directives of routines and procedural types.
//!
//! None of their words is reserved, so after a `;` the token that follows the word decides whether it is a
//! directive or the name in the next declaration.

use pxx_base::Span;

use super::Parser;
use crate::ast::{Convention, DeclId, Directive, Flag, Heading, TypeExprId, TypeKind};
use crate::token::{Tok, Token};

fn flag(word: Tok) -> Option<Flag> {
    Some(match word {
        Tok::Abstract => Flag::Abstract,
        Tok::Assembler => Flag::Assembler,
        Tok::Dynamic => Flag::Dynamic,
        Tok::Far => Flag::Far,
        Tok::Final => Flag::Final,
        Tok::Forward => Flag::Forward,
        Tok::Inline => Flag::Inline,
        Tok::Interrupt => Flag::Interrupt,
        Tok::IoCheck => Flag::IoCheck,
        Tok::Local => Flag::Local,
        Tok::Near => Flag::Near,
        Tok::NoInline => Flag::NoInline,
        Tok::NoReturn => Flag::NoReturn,
        Tok::NoStackFrame => Flag::NoStackFrame,
        Tok::Overload => Flag::Overload,
        Tok::Override => Flag::Override,
        Tok::Reintroduce => Flag::Reintroduce,
        Tok::Static => Flag::Static,
        Tok::VarArgs => Flag::VarArgs,
        Tok::Virtual => Flag::Virtual,
        _ => return None,
    })
}

fn append(heading: &mut Heading, directive: Directive, span: Span) {
    heading.directives = heading.directives.iter().copied().chain([(directive, span)]).collect();
}

impl Parser<'_> {
    fn convention(&self, token: Token) -> Option<Convention> {
        let is_candidate = token.kind == Tok::Ident && token.word != Tok::Default;
        is_candidate.then(|| Convention::named(self.source.context.names.text(token.name)))?
    }

    fn is_directive(&self, token: Token) -> bool {
        use Tok::*;
        match token.word {
            Public => self.members.is_none(),
            Message | DispId | External | WeakExternal | Export | Alias | Section | Intrinsic | Enumerator => true,
            word => flag(word).is_some() || self.convention(token).is_some(),
        }
    }

    fn at_directive(&mut self) -> bool {
        let token = *self.token();
        self.is_directive(token)
    }

    fn directive(&mut self, heading: &mut Heading) {
        let token = *self.token();
        let directive = if matches!(token.word, Tok::External | Tok::WeakExternal) {
            Some(Directive::External(self.external()))
        } else {
            match self.bump().word {
                Tok::Message => Some(Directive::Message(self.expression())),
                Tok::DispId => Some(Directive::DispId(self.expression())),
                Tok::Section => Some(Directive::Section(self.expression())),
                Tok::Intrinsic => Some(Directive::Intrinsic(self.expression())),
                Tok::Enumerator => self.ident().map(Directive::Enumerator),
                Tok::Public | Tok::Export => Some(Directive::Public(self.eat(Tok::Name).then(|| self.expression()))),
                Tok::Alias => self.expect(Tok::Colon).then(|| Directive::Alias(self.expression())),
                word => flag(word).map(Directive::Flag).or(self.convention(token).map(Directive::Convention)),
            }
        };
        if let Some(directive) = directive {
            append(heading, directive, token.span.to(self.previous));
        }
    }

    pub(super) fn directives_before_semicolon(&mut self, heading: &mut Heading) {
        loop {
            if self.at_directive() {
                self.directive(heading);
            } else if self.at_hint() {
                self.more_hints(&mut heading.hints);
            } else {
                return;
            }
        }
    }

    pub(super) fn trailing_routine_directives(&mut self, decl: DeclId) {
        loop {
            let is_bracketed = self.at(Tok::LeftBracket) && {
                let first = self.peek(1);
                self.is_directive(first)
            };
            let is_plain = (self.at_directive() || self.at_hint())
                && (!self.at_field_name() || self.at(Tok::Alias) && self.peek(2).kind == Tok::Text);
            if !is_bracketed && !is_plain {
                return;
            }
            let mut heading = self.built_routine(decl).heading.clone();
            self.eat(Tok::LeftBracket);
            self.directives_before_semicolon(&mut heading);
            while is_bracketed && self.eat(Tok::Comma) {
                self.directives_before_semicolon(&mut heading);
            }
            self.built_routine(decl).heading = heading;
            if is_bracketed {
                self.close(Tok::RightBracket);
            }
            // Delphi does without the last semicolon.
            if self.kind() == Tok::Ident && !self.at_visibility() && !self.at_directive() {
                self.end_declaration();
            } else {
                self.eat(Tok::Semicolon);
            }
        }
    }

    /// Reads the directives that follow the `;` of a declaration whose type ends in a procedural type, and tells
    /// whether there were any. With `may_have_value` they may end at a `=`.
    pub(super) fn trailing_type_directives(&mut self, mut ty: TypeExprId, may_have_value: bool) -> bool {
        while let TypeKind::Array { element: inner, .. } | TypeKind::Distinct { base: inner, .. } = self.ast()[ty].kind
        {
            ty = inner;
        }
        // Pointers have one size on every target.
        if matches!(self.ast()[ty].kind, TypeKind::Pointer(_))
            && matches!(self.word(), Tok::Far | Tok::Near)
            && self.peek(1).kind == Tok::Semicolon
        {
            self.bump();
            self.bump();
        }
        let mut found = false;
        while matches!(self.ast()[ty].kind, TypeKind::Routine { .. }) && self.at_type_directive(may_have_value) {
            let mut kind = self.ast()[ty].kind.clone();
            if let TypeKind::Routine { heading, .. } = &mut kind {
                self.directives_before_semicolon(heading);
            }
            self.ast().types[ty].kind = kind;
            found = true;
            if !matches!(self.kind(), Tok::Equal | Tok::End | Tok::RightParen) {
                self.end_declaration();
            }
        }
        found
    }

    fn at_type_directive(&mut self, may_have_value: bool) -> bool {
        let token = *self.token();
        let fits = matches!(token.word, Tok::Far | Tok::Near | Tok::VarArgs | Tok::NoReturn | Tok::IoCheck)
            || self.convention(token).is_some()
            || self.at_hint();
        fits && !self.at_field_name() && (may_have_value || !matches!(self.peek(1).kind, Tok::Equal | Tok::Less))
    }
}
