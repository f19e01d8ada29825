//! `__attribute__((...))` and `asm("name")`.

use pxx_ir::Inlining;

use super::{Parsed, Parser};
use crate::lexer::Kind;
use crate::tree::Attributes;

const MEANINGFUL: [&str; 8] =
    ["packed", "aligned", "weak", "noreturn", "constructor", "destructor", "noinline", "always_inline"];
/// They inform warnings or optimisation, and a correct program means the same without them.
const ADVICE: &str = "access alloc_align alloc_size artificial assume_aligned cold const deprecated error fallthrough \
    flatten format format_arg hot leaf malloc may_alias no_instrument_function no_sanitize no_sanitize_address \
    no_sanitize_thread no_sanitize_undefined noclone nonnull nonstring nothrow optimize pure returns_nonnull sentinel \
    unused used visibility warn_unused_result warning cdecl gnu_inline";
const MAX_ALIGN: i64 = 4096;

pub fn is_known_attribute(name: &str) -> bool {
    let name = name.trim_matches('_');
    MEANINGFUL.contains(&name) || ADVICE.split_whitespace().any(|known| known == name)
}

impl Parser<'_> {
    pub(super) fn attributes(&mut self, all: &mut Attributes) -> Parsed<()> {
        while self.accept("__attribute__") || self.accept("__attribute") {
            self.expect("(")?;
            self.expect("(")?;
            while self.accept(",") || !self.is(")") && self.attribute(all).map(|()| true)? {}
            self.expect(")")?;
            self.expect(")")?;
        }
        Ok(())
    }

    fn attribute(&mut self, all: &mut Attributes) -> Parsed<()> {
        if self.peek().kind != Kind::Word {
            return self.expected("the name of an attribute");
        }
        let token = self.next();
        match token.text.trim_matches('_') {
            "packed" => all.is_packed = true,
            "aligned" if self.is("(") => all.least_align = all.least_align.max(self.parenthesised(Self::alignment)?),
            "aligned" => all.least_align = all.least_align.max(16),
            "weak" => all.is_weak = true,
            "noreturn" => all.never_returns = true,
            "constructor" | "destructor" if self.is("(") => {
                return self.refuse(token.span, "priorities of constructors and destructors");
            }
            "constructor" => all.is_constructor = true,
            "destructor" => all.is_destructor = true,
            "noinline" => all.inlining = Some(Inlining::Never),
            "always_inline" => all.inlining = Some(Inlining::Hinted),
            // It matters only on i386.
            "stdcall" if self.types.machine.c_align_of_8_bytes == 8 => {}
            name if is_known_attribute(name) => self.skip_parentheses(),
            name => return self.refuse(token.span, &format!("the attribute `{name}`")),
        }
        Ok(())
    }

    pub(super) fn skip_parentheses(&mut self) {
        let mut depth = 0;
        while (depth > 0 || self.is("(")) && self.peek().kind != Kind::End {
            depth += i32::from(self.is("(")) - i32::from(self.is(")"));
            self.next();
        }
    }

    pub(super) fn alignment(&mut self) -> Parsed<u32> {
        let span = self.span();
        match self.integer_constant()? {
            bytes @ 0..=MAX_ALIGN if bytes.count_ones() <= 1 => Ok(bytes as u32),
            _ => self.fail(span, format!("an alignment is a power of two up to {MAX_ALIGN}")),
        }
    }

    pub(super) fn at_assembler(&self) -> bool {
        matches!(self.peek().text, "asm" | "__asm" | "__asm__")
    }

    /// What may follow a declarator.
    pub(super) fn trailing_attributes(&mut self, all: &mut Attributes) -> Parsed<()> {
        if self.at_assembler() {
            self.next();
            all.link_name = Some(self.parenthesised(Self::text)?);
        }
        self.attributes(all)
    }
}
