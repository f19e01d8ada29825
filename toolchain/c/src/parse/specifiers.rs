//! The words before a declarator: storage class, qualifiers and type, with structs, unions and enumerations.

use pxx_base::{Diagnostic, Span};
use pxx_ir::Inlining;

use super::{Binding, Parsed, Parser};
use crate::lexer::Token;
use crate::records::{Member, Record};
use crate::tree::Attributes;
use crate::types::{Kind, Length, Qualifiers, Ty};

/// No object is larger, so that offsets fit the IR.
pub const MAX_SIZE: u64 = i32::MAX as u64;

#[derive(Clone, Copy, PartialEq)]
pub enum Storage {
    Automatic,
    Typedef,
    Extern,
    Static,
}

pub struct Specifiers {
    pub ty: Ty,
    pub storage: Storage,
    pub is_inline: bool,
    pub is_thread_local: bool,
    pub attributes: Attributes,
}

/// GNU C has other spellings of some keywords.
fn usual_spelling(word: &str) -> &str {
    match word {
        "__const" | "__const__" | "__volatile" | "__volatile__" | "__restrict" | "__restrict__" | "__inline"
        | "__inline__" | "__signed" | "__signed__" | "__typeof" | "__typeof__" => word.trim_matches('_'),
        "__thread" => "_Thread_local",
        "__attribute" => "__attribute__",
        _ => word,
    }
}

fn is_specifier(word: &str) -> bool {
    matches!(
        usual_spelling(word),
        "void"
            | "char"
            | "short"
            | "int"
            | "long"
            | "float"
            | "double"
            | "signed"
            | "unsigned"
            | "_Bool"
            | "struct"
            | "union"
            | "enum"
            | "const"
            | "volatile"
            | "restrict"
            | "typedef"
            | "extern"
            | "static"
            | "auto"
            | "register"
            | "inline"
            | "_Noreturn"
            | "_Thread_local"
            | "_Alignas"
            | "typeof"
            | "__attribute__"
            | "_Complex"
            | "_Atomic"
            | "__int128"
            | "__auto_type"
    )
}

pub fn is_keyword(word: &str) -> bool {
    is_specifier(word)
        || matches!(
            word,
            "if" | "else"
                | "while"
                | "do"
                | "for"
                | "switch"
                | "case"
                | "default"
                | "break"
                | "continue"
                | "return"
                | "goto"
                | "sizeof"
                | "_Alignof"
                | "_Generic"
                | "_Static_assert"
                | "__asm"
                | "__asm__"
                | "__extension__"
        )
}

impl<'a> Parser<'a> {
    pub(super) fn starts_type(&self, token: Token) -> bool {
        token.kind == crate::lexer::Kind::Word
            && (is_specifier(token.text) || matches!(self.lookup(token.text), Some(Binding::Type(_))))
    }

    /// Returns whether there was one.
    pub(super) fn qualifier(&mut self, qualifiers: &mut Qualifiers) -> bool {
        match usual_spelling(self.peek().text) {
            "const" => qualifiers.is_const = true,
            "volatile" => qualifiers.is_volatile = true,
            "restrict" => {}
            _ => return false,
        }
        self.next();
        true
    }

    pub(super) fn specifiers(&mut self) -> Parsed<Specifiers> {
        let (start, attributes) = (self.span(), Attributes::default());
        let mut all = Specifiers {
            ty: Ty::INT,
            storage: Storage::Automatic,
            is_inline: false,
            is_thread_local: false,
            attributes,
        };
        let (mut qualifiers, mut words, mut named, first) = (Qualifiers::default(), Vec::new(), None, self.at);
        loop {
            self.attributes(&mut all.attributes)?;
            if self.qualifier(&mut qualifiers) || self.accept("__extension__") {
                continue;
            }
            let token = self.peek();
            if !is_specifier(token.text) && (named.is_some() || !words.is_empty() || !self.starts_type(token)) {
                break;
            }
            self.next();
            match usual_spelling(token.text) {
                "typedef" | "extern" | "static" if all.storage != Storage::Automatic => {
                    return self.fail(token.span, "a declaration has one storage class");
                }
                "typedef" => all.storage = Storage::Typedef,
                "extern" => all.storage = Storage::Extern,
                "static" => all.storage = Storage::Static,
                "auto" | "register" => {}
                "inline" => {
                    (all.is_inline, all.attributes.inlining) =
                        (true, all.attributes.inlining.or(Some(Inlining::Hinted)))
                }
                "_Noreturn" => all.attributes.never_returns = true,
                "_Thread_local" => all.is_thread_local = true,
                "_Alignas" => {
                    let of_type = |parser: &mut Self| parser.type_name().map(|ty| parser.types.align(ty));
                    let align = if self.starts_type(self.peek_at(1)) {
                        self.parenthesised(of_type)
                    } else {
                        self.parenthesised(Self::alignment)
                    }?;
                    all.attributes.least_align = all.attributes.least_align.max(align);
                }
                word @ ("_Complex" | "_Atomic" | "__int128" | "__auto_type") => {
                    return self.refuse(token.span, &format!("`{word}`"));
                }
                "struct" | "union" | "enum" | "typeof" if named.is_some() => {
                    return self.fail(token.span, "this is a second type: is a `;` missing before it?");
                }
                "struct" | "union" | "enum" => named = Some(self.nested(|parser| parser.tagged_type(token))?),
                "typeof" if self.starts_type(self.peek_at(1)) => named = Some(self.parenthesised(Self::type_name)?),
                "typeof" => named = Some(self.parenthesised(Self::expression).map(|value| self.ty(value))?),
                word if let Some(Binding::Type(ty)) = self.lookup(word) => named = Some(ty),
                word => words.push(word),
            }
        }
        let ty = match named {
            Some(ty) if words.is_empty() => Some(ty),
            None if !words.is_empty() => basic_type(words),
            None if self.at_name()
                && self.peek_at(1).text != "("
                && (self.at == first || self.peek_at(1).kind == crate::lexer::Kind::Word) =>
            {
                return self.fail(self.span(), format!("there is no type `{}`", self.peek().text));
            }
            None if self.at == first && !self.at_name() => return self.expected("a declaration"),
            None => {
                self.warn(start, "no type is given, so this is an `int`");
                Some(Ty::INT)
            }
            Some(_) => None,
        };
        let Some(ty) = ty else { return self.fail(start, "these words do not make a type") };
        Ok(Specifiers { ty: self.types.qualified(ty, qualifiers), ..all })
    }

    fn tagged_type(&mut self, keyword: Token<'a>) -> Parsed<Ty> {
        let mut attributes = Attributes::default();
        self.attributes(&mut attributes)?;
        let tag = if self.is("{") { None } else { Some(self.name()?) };
        let is_declaration = self.is("{") || self.is(";");
        let mut scopes = self.scopes.iter().rev().take(if is_declaration { 1 } else { usize::MAX });
        let known = tag.and_then(|tag| scopes.find_map(|scope| scope.tags.get(tag.text))).copied();
        let mut ty = match known {
            Some((_, word, span)) if word != keyword.text => {
                return self.report(
                    Diagnostic::error(keyword.span, format!("this tag is that of a {word}"))
                        .secondary(span, "declared here"),
                );
            }
            Some((ty, ..)) => ty,
            None if keyword.text == "enum" => Ty::UINT,
            None => {
                let record = self.types.records.push(Record::new(tag.map(|tag| tag.text), keyword.text == "union"));
                self.types.intern(Kind::Record(record))
            }
        };
        let is_defined = self.accept("{");
        if is_defined && keyword.text == "enum" {
            ty = self.enumerators(attributes.clone())?;
        }
        if let Some(tag) = tag.filter(|_| is_defined || known.is_none()) {
            self.scope().tags.insert(tag.text, (ty, keyword.text, tag.span));
        }
        if is_defined && keyword.text != "enum" {
            self.members(ty, attributes, keyword.span)?;
        }
        Ok(ty)
    }

    /// An enumeration is the first integer type that holds its values, as in GCC.
    fn enumerators(&mut self, mut attributes: Attributes) -> Parsed<Ty> {
        let (mut next, mut least, mut greatest) = (0_i64, 0, 0);
        while !self.accept("}") {
            let name = self.name()?;
            self.attributes(&mut Attributes::default())?;
            let value = if self.accept("=") { self.integer_constant()? } else { next };
            let ty = [Ty::INT, Ty::UINT].into_iter().find(|&ty| self.types.wrap(ty, value) == value);
            self.bind(name, Binding::Constant(value, ty.unwrap_or(Ty::LLONG)))?;
            (next, least, greatest) = (value.wrapping_add(1), value.min(least), value.max(greatest));
            if !self.is("}") {
                self.expect(",")?;
            }
        }
        self.attributes(&mut attributes)?;
        let candidates = [Ty::UCHAR, Ty::SCHAR, Ty::USHORT, Ty::SHORT, Ty::UINT, Ty::INT];
        let holds = |&ty: &Ty| [least, greatest].iter().all(|&value| self.types.wrap(ty, value) == value);
        Ok(candidates.into_iter().skip(if attributes.is_packed { 0 } else { 4 }).find(holds).unwrap_or(Ty::LLONG))
    }

    fn members(&mut self, ty: Ty, mut attributes: Attributes, span: Span) -> Parsed<()> {
        let mut members = Vec::new();
        while !self.is("}") {
            if !self.accept(";") && !self.static_assertion()? {
                self.member_declaration(&mut members)?;
            }
        }
        let pack = self.next().pack.into();
        self.attributes(&mut attributes)?;
        members.iter_mut().for_each(|member| member.is_packed |= attributes.is_packed);
        let Kind::Record(id) = *self.types.kind(ty) else { unreachable!("the tag is a struct's or a union's") };
        let Record { tag, is_union, size, .. } = self.types.records[id];
        let record = Record::new(tag, is_union).laid_out(&self.types, &members, pack, attributes.least_align);
        if size.is_some() {
            return self.fail(span, format!("`{}` is already defined", self.types.describe(ty)));
        }
        if record.size > Some(MAX_SIZE) {
            return self.fail(span, "this type is larger than 2 GB");
        }
        if record.fields.iter().filter_map(|field| field.position.bits).any(|bits| bits.shift + bits.width > 64) {
            return self.refuse(span, "a packed bit-field that lies in nine bytes");
        }
        self.types.records[id] = record;
        Ok(())
    }

    fn member_declaration(&mut self, members: &mut Vec<Member<'a>>) -> Parsed<()> {
        let specifiers = self.specifiers()?;
        loop {
            let (span, mut attributes) = (self.span(), specifiers.attributes.clone());
            let declared = self.declarator(specifiers.ty, &mut attributes)?;
            let width = if self.accept(":") { Some(self.integer_constant()?) } else { None };
            self.attributes(&mut attributes)?;
            let (name, ty) = (declared.name.map(|name| name.text), declared.ty);
            let most = self.types.size(ty).filter(|_| self.types.is_integer(ty)).map_or(-1, |size| 8 * size as i64);
            let is_flexible =
                matches!(self.types.kind(ty), Kind::Array(_, Length::Unknown)) && self.peek_at(1).text == "}";
            if width.is_some_and(|width| !(i64::from(name.is_some())..=most).contains(&width)) {
                return self
                    .fail(span, "a bit-field is an integer, with at least one bit and no more than its type has");
            }
            if self.types.size(ty).is_none() && !is_flexible {
                return self.fail(
                    span,
                    format!("a member cannot be of the type `{}`, which has no fixed size", self.types.describe(ty)),
                );
            }
            if name.is_some() && members.iter().any(|member| member.name == name) {
                return self.fail(span, "there is already a member of this name");
            }
            if name.is_some() || width.is_some() || self.types.record(ty).is_some_and(|record| record.tag.is_none()) {
                let Attributes { is_packed, least_align, .. } = attributes;
                members.push(Member { name, ty, width: width.map(|width| width as u32), is_packed, least_align });
            }
            if !self.accept(",") {
                return self.expect(";");
            }
        }
    }
}

fn basic_type(mut words: Vec<&str>) -> Option<Ty> {
    words.sort_unstable();
    if words.len() > 1
        && words.iter().all(|word| matches!(*word, "int" | "long" | "short" | "signed" | "unsigned"))
        && words[0] == "int"
    {
        words.remove(0);
    }
    Some(match words[..] {
        ["void"] => Ty::VOID,
        ["_Bool"] => Ty::BOOL,
        ["char"] => Ty::CHAR,
        ["char", "signed"] => Ty::SCHAR,
        ["char", "unsigned"] => Ty::UCHAR,
        ["short"] | ["short", "signed"] => Ty::SHORT,
        ["short", "unsigned"] => Ty::USHORT,
        ["int"] | ["signed"] => Ty::INT,
        ["unsigned"] => Ty::UINT,
        ["long"] | ["long", "signed"] => Ty::LONG,
        ["long", "unsigned"] => Ty::ULONG,
        ["long", "long"] | ["long", "long", "signed"] => Ty::LLONG,
        ["long", "long", "unsigned"] => Ty::ULLONG,
        ["float"] => Ty::FLOAT,
        ["double"] => Ty::DOUBLE,
        ["double", "long"] => Ty::LDOUBLE,
        _ => return None,
    })
}
