//! Records, objects, classes, interfaces and helpers, with their fields, variant parts and properties.

use super::decl::Storage;
use super::{Parser, Start};
use crate::Switch;
use crate::ast::{
    DeclId, DeclKind, ExprId, Hints, Packing, Property, Struct, StructKind, TypeExprId, TypeKind, VariantArm, Variants,
    Visibility,
};
use crate::token::Tok;

fn empty_struct(kind: StructKind, packing: Packing) -> Struct {
    let (parents, members) = Default::default();
    Struct { kind, packing, is_abstract: false, is_sealed: false, parents, extends: None, guid: None, members }
}

impl Parser<'_> {
    pub(super) fn struct_type(&mut self, packing: Packing) -> TypeKind {
        let kind = match self.bump().word {
            Tok::Record => StructKind::Record,
            Tok::Object => StructKind::Object,
            Tok::Class => StructKind::Class,
            Tok::Interface => StructKind::Interface,
            _ => StructKind::DispInterface,
        };
        let is_helper = self.at(Tok::Helper) && matches!(self.peek(1).kind, Tok::For | Tok::LeftParen);
        match kind {
            StructKind::Class if self.eat(Tok::Of) => return TypeKind::ClassOf(self.type_name()),
            StructKind::Class if is_helper => return self.helper(StructKind::ClassHelper),
            StructKind::Record if is_helper => {
                self.require(Switch::AdvancedRecords, "record helpers are", "modeswitch advancedrecords");
                return self.helper(StructKind::RecordHelper);
            }
            StructKind::Record | StructKind::Object => {}
            _ if self.at(Tok::Semicolon) => return TypeKind::Forward(kind),
            _ => {}
        }
        let mut built = empty_struct(kind, packing);
        if kind != StructKind::Record {
            while matches!(self.word(), Tok::Abstract | Tok::Sealed) && !self.at_field_name() {
                *(if self.bump().word == Tok::Abstract { &mut built.is_abstract } else { &mut built.is_sealed }) = true;
            }
            built.parents = self.parents();
            if self.at(Tok::Semicolon) {
                return TypeKind::Struct(Box::new(built));
            }
        }
        if matches!(kind, StructKind::Interface | StructKind::DispInterface) && self.eat(Tok::LeftBracket) {
            built.guid = Some(self.expression());
            self.close(Tok::RightBracket);
        }
        self.struct_body(built)
    }

    /// From the word `helper` on.
    pub(super) fn helper(&mut self, kind: StructKind) -> TypeKind {
        self.bump();
        let parents = self.parents();
        self.expect(Tok::For);
        let extends = Some(self.type_name());
        self.struct_body(Struct { parents, extends, ..empty_struct(kind, Packing::Unpacked) })
    }

    fn parents(&mut self) -> Box<[TypeExprId]> {
        if !self.eat(Tok::LeftParen) {
            return Box::default();
        }
        let parents = self.separated(Tok::Comma, |parser| Some(parser.type_name()));
        self.close(Tok::RightParen);
        parents
    }

    fn struct_body(&mut self, mut built: Struct) -> TypeKind {
        built.members = self.member_list(|parser| parser.struct_members(built.kind));
        self.expect(Tok::End);
        TypeKind::Struct(Box::new(built))
    }

    /// Collects what `parse` declares.
    fn member_list(&mut self, parse: impl FnOnce(&mut Self)) -> Box<[DeclId]> {
        let outer = self.members.replace(Vec::new());
        self.nested(parse);
        std::mem::replace(&mut self.members, outer).unwrap_or_default().into()
    }

    fn struct_members(&mut self, kind: StructKind) {
        let mut storage = Storage::default();
        // A field may not directly follow a method or property, where its name could be a directive.
        let mut allows_fields = true;
        loop {
            self.skip_attributes();
            let start = self.start();
            match self.kind() {
                Tok::End | Tok::Eof | Tok::Begin | Tok::Implementation => return,
                Tok::Case if kind == StructKind::Record => return self.variants(),
                Tok::Ident if self.at_entry() => {
                    if !std::mem::replace(&mut allows_fields, true) {
                        self.forbid(start.span, "a field cannot follow a method or property; write `var` before it");
                    }
                    self.variables(storage);
                    continue;
                }
                Tok::Semicolon if kind == StructKind::Record && self.peek(1).kind == Tok::End => {
                    self.bump();
                    continue;
                }
                _ => {}
            }
            if kind == StructKind::Record && !self.is_recovering && self.at_member_keyword() {
                self.require(
                    Switch::AdvancedRecords,
                    "record members other than fields are",
                    "modeswitch advancedrecords",
                );
            }
            let is_class =
                self.at(Tok::Class) && matches!(self.peek(1).word, Tok::Var | Tok::ThreadVar | Tok::Property);
            if is_class {
                self.bump();
            }
            (storage, allows_fields) = (Storage::default(), true);
            match self.word() {
                Tok::Var | Tok::ThreadVar => {
                    storage = Storage { is_thread_local: self.bump().kind == Tok::ThreadVar, is_static: is_class };
                }
                Tok::Const => self.constants(),
                Tok::Type => self.types(),
                Tok::Property => {
                    self.bump();
                    self.property(start, is_class);
                    allows_fields = false;
                }
                _ if self.at_visibility() => self.visibility(),
                _ if self.at_routine() => {
                    self.routine();
                    allows_fields = false;
                }
                _ => {
                    self.expected("a member or `end`");
                    self.skip();
                    self.skip_until(|kind| kind == Tok::Semicolon);
                    self.eat(Tok::Semicolon);
                }
            }
        }
    }

    fn at_member_keyword(&mut self) -> bool {
        matches!(self.kind(), Tok::Var | Tok::Const | Tok::Type | Tok::Property)
            || self.at_visibility()
            || self.at_routine()
    }

    pub(super) fn at_visibility(&mut self) -> bool {
        matches!(self.word(), Tok::Private | Tok::Protected | Tok::Public | Tok::Published | Tok::Strict)
            && !self.at_field_name()
    }

    fn visibility(&mut self) {
        let (start, is_strict) = (self.start(), self.eat(Tok::Strict));
        let visibility = match (is_strict, self.word()) {
            (true, Tok::Private) => Visibility::StrictPrivate,
            (true, Tok::Protected) => Visibility::StrictProtected,
            (true, _) => return self.expected("`private` or `protected`"),
            (_, Tok::Private) => Visibility::Private,
            (_, Tok::Protected) => Visibility::Protected,
            (_, Tok::Public) => Visibility::Public,
            _ => Visibility::Published,
        };
        self.bump();
        self.declare(start, DeclKind::Visibility(visibility));
    }

    fn variants(&mut self) {
        let start = self.start();
        self.bump();
        let tag = (self.kind() == Tok::Ident && self.peek(1).kind == Tok::Colon).then(|| {
            let tag = self.any_word();
            self.bump();
            tag
        });
        let tag_type = self.type_expr();
        self.close(Tok::Of);
        let mut arms = Vec::new();
        while !matches!(self.kind(), Tok::End | Tok::RightParen) {
            let labels = self.case_labels();
            self.expect(Tok::LeftParen);
            let members = self.member_list(|parser| {
                while parser.kind() == Tok::Ident {
                    parser.variables(Storage::default());
                }
                if parser.at(Tok::Case) {
                    parser.variants();
                }
            });
            self.close(Tok::RightParen);
            arms.push(VariantArm { labels, members });
            if !self.eat(Tok::Semicolon) {
                break;
            }
        }
        self.declare(start, DeclKind::Variants(Box::new(Variants { tag, tag_type, arms: arms.into() })));
    }

    /// From the property's name on.
    pub(super) fn property(&mut self, start: Start, is_class: bool) {
        let Some(name) = self.ident() else { return self.end_declaration() };
        let params = if self.eat(Tok::LeftBracket) { self.params(Tok::RightBracket).0 } else { Box::default() };
        let mut property = Property {
            name,
            is_class,
            params,
            ty: self.eat(Tok::Colon).then(|| self.type_name()),
            index: self.eat(Tok::Index).then(|| self.expression()),
            read: self.accessor(Tok::Read),
            write: self.accessor(Tok::Write),
            stored: None,
            default_value: None,
            no_default: false,
            implements: Box::default(),
            is_default: false,
            enumerator: None,
            hints: Hints::default(),
        };
        self.property_specifiers(&mut property);
        self.more_hints(&mut property.hints);
        self.end_declaration();
        loop {
            match self.word() {
                Tok::Default if self.peek(1).kind == Tok::Semicolon => property.is_default = self.eat(Tok::Default),
                Tok::Enumerator if self.peek(1).kind == Tok::Ident => {
                    self.bump();
                    property.enumerator = self.ident();
                }
                _ if self.at_hint() && !self.at_field_name() => self.more_hints(&mut property.hints),
                _ => break,
            }
            self.end_declaration();
        }
        self.declare(start, DeclKind::Property(Box::new(property)));
    }

    fn accessor(&mut self, keyword: Tok) -> Option<ExprId> {
        self.eat(keyword).then(|| self.factor())
    }

    fn property_specifiers(&mut self, property: &mut Property) {
        loop {
            match self.word() {
                Tok::Stored => {
                    self.bump();
                    if !matches!(self.word(), Tok::Default | Tok::NoDefault | Tok::Semicolon) {
                        property.stored = Some(self.expression());
                    }
                }
                Tok::Default => {
                    self.bump();
                    property.default_value = Some(self.expression());
                }
                Tok::NoDefault => property.no_default = self.eat(Tok::NoDefault),
                Tok::Implements => {
                    self.bump();
                    property.implements = self.separated(Tok::Comma, |parser| Some(parser.type_name()));
                }
                // These belong to dispatch interfaces, which are refused as a whole.
                Tok::ReadOnly | Tok::WriteOnly => _ = self.bump(),
                Tok::DispId => _ = (self.bump(), self.expression()),
                _ => return,
            }
        }
    }
}
