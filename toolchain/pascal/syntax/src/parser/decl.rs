//! The sections of a declaration part: labels, constants, types, variables and exports.
//!
//! A declaration joins its list as soon as its `;` is read, and is amended with what follows that.

use super::{Parser, is_landmark};
use crate::Switch;
use crate::ast::{DeclId, DeclKind, ExprKind, External, Hints, Ident, TypeDecl, VarDecl};
use crate::token::Tok;

/// The kind of section that variables are declared in.
#[derive(Clone, Copy, Default)]
pub(super) struct Storage {
    pub is_thread_local: bool,
    pub is_static: bool,
}

impl Parser<'_> {
    /// Stops at the code or section that follows them.
    pub(super) fn declarations(&mut self) {
        loop {
            self.skip_attributes();
            match self.kind() {
                Tok::Label => self.labels(),
                Tok::Const => self.constants(),
                Tok::ResourceString => self.resource_strings(),
                Tok::Type => self.types(),
                Tok::Var | Tok::ThreadVar => {
                    let is_thread_local = self.bump().kind == Tok::ThreadVar;
                    self.section(|parser| parser.variables(Storage { is_thread_local, is_static: false }));
                }
                Tok::Property => {
                    let start = self.start();
                    self.bump();
                    self.section(|parser| parser.property(start, false));
                }
                Tok::Exports => self.exports(),
                Tok::Begin | Tok::Asm | Tok::End | Tok::Eof => return,
                Tok::Implementation | Tok::Initialization | Tok::Finalization => return,
                _ if self.at_routine() => self.routine(),
                _ => {
                    self.expected("a declaration or `begin`");
                    self.skip();
                    self.skip_until(is_landmark);
                }
            }
        }
    }

    /// Parses the entries of a section, of which there must be one at least, unless it is inside a type.
    fn section(&mut self, mut entry: impl FnMut(&mut Self)) {
        self.skip_attributes();
        if !self.at_entry() && self.members.is_none() {
            self.expected("an identifier");
        }
        while self.at_entry() {
            entry(self);
            self.skip_attributes();
        }
    }

    pub(super) fn at_entry(&mut self) -> bool {
        self.kind() == Tok::Ident && !self.at_routine() && !(self.members.is_some() && self.at_visibility())
    }

    /// Delphi's attributes only feed extended RTTI, which no program can ask for.
    pub(super) fn skip_attributes(&mut self) {
        while self.at(Tok::LeftBracket) && self.has(Switch::PrefixedAttributes) {
            self.factor();
        }
    }

    fn labels(&mut self) {
        let start = self.start();
        self.require(Switch::Goto, "labels are", "goto on");
        self.bump();
        let labels = self.separated(Tok::Comma, Self::label);
        self.declare(start, DeclKind::Labels(labels));
        self.end_declaration();
    }

    pub(super) fn label(&mut self) -> Option<Ident> {
        if self.kind() != Tok::Integer {
            return self.ident();
        }
        let token = self.bump();
        Some(Ident { name: self.source.context.names.intern(&token.value.to_string()), span: token.span })
    }

    pub(super) fn constants(&mut self) {
        self.bump();
        self.section(|parser| {
            let constant = parser.constant();
            parser.add_to_list(constant);
            parser.end_declaration();
            if let DeclKind::Const { ty: Some(ty), .. } = parser.ast()[constant].kind {
                parser.trailing_type_directives(ty, false);
            }
        });
    }

    /// One constant, from its name up to its `;`.
    pub(super) fn constant(&mut self) -> DeclId {
        let (start, name) = (self.start(), self.any_word());
        let ty = self.eat(Tok::Colon).then(|| self.type_expr());
        if let Some(ty) = ty
            && self.eat(Tok::Semicolon)
            && !self.trailing_type_directives(ty, true)
        {
            self.forbid(self.previous, "expected `=` and the constant's value");
        }
        let value = match self.expect(Tok::Equal) || self.at(Tok::Assign) && self.skip().kind == Tok::Assign {
            true if ty.is_some() => self.initial_value(),
            true => self.expression(),
            false => self.expr_node(start, ExprKind::Error),
        };
        let hints = self.hints();
        self.decl_node(start, DeclKind::Const { name, ty, value, hints })
    }

    fn resource_strings(&mut self) {
        self.bump();
        self.section(|parser| {
            let (start, name) = (parser.start(), parser.any_word());
            parser.expect(Tok::Equal);
            let (value, hints) = (parser.expression(), parser.hints());
            parser.declare(start, DeclKind::ResourceString { name, value, hints });
            parser.end_declaration();
        });
    }

    pub(super) fn types(&mut self) {
        self.bump();
        let mut opens_section = true;
        self.section(|parser| parser.type_declaration(std::mem::take(&mut opens_section)));
    }

    fn type_declaration(&mut self, opens_section: bool) {
        let start = self.start();
        let is_marked = self.at(Tok::Generic) && self.peek(1).kind == Tok::Ident && self.eat(Tok::Generic);
        let name = self.any_word();
        let generics = self.generic_params(is_marked);
        self.expect(Tok::Equal);
        let (ty, hints) = (self.declared_type(), self.hints());
        self.declare(start, DeclKind::Type(Box::new(TypeDecl { name, generics, ty, hints, opens_section })));
        self.end_declaration();
        self.trailing_type_directives(ty, false);
    }

    /// `a, b: T` with all that may follow it: variables, or the fields of a record or class.
    pub(super) fn variables(&mut self, storage: Storage) {
        let (start, names) = (self.start(), self.idents());
        if !self.expect(Tok::Colon) && matches!(self.kind(), Tok::Equal | Tok::Assign) {
            self.skip();
        }
        let (ty, hints) = (self.type_expr(), self.hints());
        let mut variable = VarDecl {
            names,
            ty,
            value: None,
            absolute: None,
            is_thread_local: storage.is_thread_local,
            is_static: storage.is_static,
            is_c_named: false,
            external: None,
            public: None,
            section: None,
            hints,
        };
        let is_field = self.members.is_some();
        if !is_field {
            variable.absolute = self.eat(Tok::Absolute).then(|| self.expression());
            variable.value = self.eat(Tok::Equal).then(|| self.initial_value());
            self.more_hints(&mut variable.hints);
            while self.linkage(&mut variable) {}
        }
        let decl = self.declare(start, DeclKind::Var(Box::new(variable)));
        if is_field && matches!(self.kind(), Tok::End | Tok::RightParen) {
            return;
        }
        self.end_declaration();
        if self.trailing_type_directives(ty, !is_field) && self.eat(Tok::Equal) {
            self.variable(decl).value = Some(self.initial_value());
            self.end_declaration();
        }
        self.trailing_variable_directives(decl, is_field);
    }

    fn variable(&mut self, decl: DeclId) -> &mut VarDecl {
        match &mut self.ast().decls[decl].kind {
            DeclKind::Var(variable) => variable,
            _ => unreachable!("it was declared as a variable"),
        }
    }

    fn trailing_variable_directives(&mut self, decl: DeclId, is_field: bool) {
        loop {
            let is_directive = match self.word() {
                Tok::Static => is_field,
                Tok::CVar | Tok::External | Tok::WeakExternal | Tok::Public | Tok::Export | Tok::Section => !is_field,
                _ => false,
            };
            if !is_directive || self.at_field_name() {
                return;
            }
            let mut variable = self.variable(decl).clone();
            variable.is_static |= self.eat(Tok::Static);
            self.linkage(&mut variable);
            *self.variable(decl) = variable;
            self.end_declaration();
        }
    }

    /// Whether the current word is the name of a variable or field being declared.
    pub(super) fn at_field_name(&mut self) -> bool {
        matches!(self.peek(1).kind, Tok::Colon | Tok::Comma)
    }

    fn linkage(&mut self, variable: &mut VarDecl) -> bool {
        match self.word() {
            Tok::CVar => variable.is_c_named = self.eat(Tok::CVar),
            Tok::External | Tok::WeakExternal if !self.at_field_name() => variable.external = Some(self.external()),
            Tok::Public | Tok::Export if !self.at_field_name() => {
                self.bump();
                variable.public = Some(self.eat(Tok::Name).then(|| self.expression()));
            }
            Tok::Section if !self.at_field_name() => {
                self.bump();
                variable.section = Some(self.expression());
            }
            _ => return false,
        }
        true
    }

    pub(super) fn external(&mut self) -> External {
        let is_weak = self.bump().word == Tok::WeakExternal;
        let has_library = matches!(self.kind(), Tok::Text | Tok::Ident) && !self.at(Tok::Name);
        External {
            is_weak,
            library: has_library.then(|| self.expression()),
            name: self.eat(Tok::Name).then(|| self.expression()),
            index: self.eat(Tok::Index).then(|| self.expression()),
        }
    }

    fn exports(&mut self) {
        self.bump();
        self.separated(Tok::Comma, |parser| {
            let (start, target) = (parser.start(), parser.qualified_name());
            let index = parser.eat(Tok::Index).then(|| parser.expression());
            let name = parser.eat(Tok::Name).then(|| parser.expression());
            parser.eat(Tok::Resident);
            Some(parser.declare(start, DeclKind::Export { target, name, index }))
        });
        self.end_declaration();
    }

    pub(super) fn hints(&mut self) -> Hints {
        let mut hints = Hints::default();
        self.more_hints(&mut hints);
        hints
    }

    pub(super) fn at_hint(&mut self) -> bool {
        matches!(self.word(), Tok::Deprecated | Tok::Platform | Tok::Library | Tok::Experimental | Tok::Unimplemented)
    }

    pub(super) fn more_hints(&mut self, hints: &mut Hints) {
        while self.at_hint() {
            match self.bump().word {
                Tok::Platform => hints.platform = true,
                Tok::Library => hints.library = true,
                Tok::Experimental => hints.experimental = true,
                Tok::Unimplemented => hints.unimplemented = true,
                _ => {
                    hints.deprecated = true;
                    hints.message = (self.kind() == Tok::Text).then(|| self.factor());
                }
            }
        }
    }
}
