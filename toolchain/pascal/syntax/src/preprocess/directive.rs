//! Splits a directive into its name and argument, and runs it.

use pxx_base::{Diagnostic, Severity, Span};

use super::{Preprocessor, Symbol};
use crate::Switch;
use crate::ast::{Link, LinkKind};
use crate::lexer::{Input, is_word_byte};
use crate::token::Token;

/// Directives that mean nothing on pxx's targets, or that only steer Free Pascal's code generator and linker.
const IGNORED: &str = "\
    appid appname apptype asmcpu checklowaddrloads checkpointer codeseg copyright debuginfo \
    definitioninfo description endregion extension externalsym fputype frameworkpath hppemit \
    hugecode hugepointerarithmeticnormalization ieeeerrors imagebase implicitbuild implicitexceptions importeddata \
    legacyifend libexport libprefix libsuffix linkframework localsymbols maxfpuregisters maxstacksize \
    memory methodinfo minstacksize mmx nodefine noinclude optimization output_format pascalmainname pic \
    pointerchecks profile referenceinfo region rtti safedivide safefpuexceptions saturation screenname setpeflags \
    setpeoptflags setpeosversion setpesubsysversion setpeuserversion smartlink stackframes static stringchecks \
    syscall targetswitch threadname unitpath version wait weaklinkrtti weakpackageunit";

/// The text of one directive, as it is read.
pub struct Directive {
    /// In lower case.
    pub name: String,
    pub rest: Input,
    pub span: Span,
}

impl Directive {
    pub fn new(mut rest: Input) -> Self {
        let span = rest.rest_span();
        let name = String::from_utf8_lossy(rest.skip_while(is_word_byte)).to_ascii_lowercase();
        Self { name, rest, span }
    }

    pub fn skip_spaces(&mut self) {
        self.rest.skip_while(|byte| byte.is_ascii_whitespace());
    }

    /// The next word, in lower case.
    pub fn word(&mut self) -> String {
        self.skip_spaces();
        String::from_utf8_lossy(self.rest.skip_while(is_word_byte)).to_ascii_lowercase()
    }

    pub fn eat(&mut self, text: &str) -> bool {
        self.skip_spaces();
        let found = self.rest.rest().starts_with(text.as_bytes());
        self.rest.skip(if found { text.len() } else { 0 });
        found
    }

    /// `+`, `-`, `on` or `off`.
    pub fn state(&mut self) -> Option<bool> {
        if self.eat("+") {
            return Some(true);
        }
        if self.eat("-") {
            return Some(false);
        }
        match self.word().as_str() {
            "on" => Some(true),
            "off" => Some(false),
            _ => None,
        }
    }

    /// All that is left, without its quotes if it has any.
    pub fn text(&mut self) -> String {
        let text = String::from_utf8_lossy(self.rest.rest().trim_ascii());
        let quoted = ['\'', '"'].into_iter().find_map(|quote| text.strip_prefix(quote)?.rsplit_once(quote));
        quoted.map_or(&*text, |(inside, _)| inside).to_owned()
    }

    /// A quoted path, or one that ends at a space.
    pub fn path(&mut self) -> String {
        self.skip_spaces();
        if !matches!(self.rest.peek(0), b'\'' | b'"') {
            return String::from_utf8_lossy(self.rest.skip_while(|byte| !byte.is_ascii_whitespace())).into_owned();
        }
        self.text()
    }
}

impl Preprocessor<'_> {
    /// Runs the directive whose text is at `span`. Some stand for a token.
    pub(super) fn directive(&mut self, span: Span) -> Option<Token> {
        let mut directive = Directive::new(self.input.part(span));
        if self.conditional(&mut directive) {
            return None;
        }
        if self.setting(&mut directive) {
            self.switches_changed();
            return None;
        }
        match directive.name.as_str() {
            "i" | "include" => return self.include(&mut directive),
            "includepath" => {
                self.include_directories.extend(directive.text().split(';').map(|part| part.trim().into()))
            }
            "define" | "definec" => self.define_symbol(&mut directive),
            "setc" => self.set_variable(&mut directive),
            "undef" | "undefc" => self.undefine(&directive.word()),
            "l" | "link" | "linklib" => {
                let text = directive.text();
                let (name, mode) = text.split_once(',').unwrap_or((&text, ""));
                let kind = match directive.name.as_str() {
                    "linklib" if mode.trim().eq_ignore_ascii_case("static") => LinkKind::StaticLibrary,
                    "linklib" => LinkKind::Library,
                    _ => LinkKind::File,
                };
                self.tree.module.links.push(Link { name: name.trim().into(), kind, span });
            }
            "librarypath" | "objectpath" => {
                let link = |name: &str| Link { name: name.trim().into(), kind: LinkKind::Folder, span };
                self.tree.module.links.extend(directive.text().split(';').map(link));
            }
            "asmmode" => self.is_intel = Some(directive.word() == "intel"),
            "r" | "resource" => self.warn(span, "resource files are not linked into the program"),
            "message" => {
                let whole = directive.rest.clone();
                let level = directive.word();
                if !self.message(&level, &mut directive) {
                    directive.rest = whole;
                    self.message("info", &mut directive);
                }
            }
            // Single letters with an argument are Turbo Pascal's stack sizes, overlays and descriptions.
            name if name.len() <= 1 || IGNORED.split(' ').any(|ignored| ignored == name) => {}
            _ => {
                let name = directive.name.clone();
                if !self.message(&name, &mut directive) {
                    self.warn(span, format!("unknown directive `${name}`"));
                }
            }
        }
        None
    }

    /// Returns false if `level` names no kind of message.
    fn message(&mut self, level: &str, directive: &mut Directive) -> bool {
        let (severity, is_shown) = match level {
            "error" | "errorc" | "fatal" | "stop" => (Severity::Error, true),
            "warning" | "warn" => (Severity::Warning, self.switches.has(Switch::Warnings)),
            "note" => (Severity::Note, self.switches.has(Switch::Notes)),
            "hint" => (Severity::Note, self.switches.has(Switch::Hints)),
            "info" => (Severity::Note, true),
            _ => return false,
        };
        if is_shown {
            self.report(Diagnostic::new(severity, directive.span, directive.text()));
        }
        true
    }

    fn define_symbol(&mut self, directive: &mut Directive) {
        let name = directive.word();
        if name.is_empty() {
            return self.error(directive.span, "expected the name of a symbol to define");
        }
        let has_text = directive.name == "definec" || self.switches.has(Switch::Macros) && directive.eat(":=");
        self.define(&name, if has_text { Symbol::Macro(directive.rest.clone()) } else { Symbol::Defined });
    }

    fn set_variable(&mut self, directive: &mut Directive) {
        let name = directive.word();
        if !directive.eat(":=") && !directive.eat("=") {
            return self.error(directive.span, "expected `{$setc NAME := value}`");
        }
        if let Some(value) = self.evaluate(directive) {
            self.define(&name, Symbol::Variable(value));
        }
    }
}
