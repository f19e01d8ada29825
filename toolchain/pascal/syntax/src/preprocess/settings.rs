//! The directives that change [`Switches`].

use pxx_base::Diagnostic;

use super::Preprocessor;
use super::directive::Directive;
use crate::ast::Convention;
use crate::{CODE_PAGE_UTF8, RecordAlignment, SingleByte, Switch, Switches, Warning};

pub fn letter_switch(letter: &str) -> Option<Switch> {
    Some(match letter {
        "b" => Switch::CompleteBooleans,
        "c" => Switch::Assertions,
        "h" => Switch::LongStrings,
        "i" => Switch::IoChecks,
        "j" => Switch::WritableConstants,
        "m" => Switch::TypeInfo,
        "p" => Switch::OpenStrings,
        "q" => Switch::OverflowChecks,
        "r" => Switch::RangeChecks,
        "s" => Switch::StackChecks,
        "t" => Switch::TypedAddress,
        "v" => Switch::VarStringChecks,
        "x" => Switch::ExtendedSyntax,
        _ => return None,
    })
}

fn named_switch(name: &str) -> Option<Switch> {
    Some(match name {
        "assertions" => Switch::Assertions,
        "bitpacking" => Switch::BitPacking,
        "booleval" => Switch::CompleteBooleans,
        "coperators" => Switch::COperators,
        "extendedsyntax" => Switch::ExtendedSyntax,
        "goto" => Switch::Goto,
        "hints" => Switch::Hints,
        "inline" => Switch::Inline,
        "iochecks" => Switch::IoChecks,
        "longstrings" => Switch::LongStrings,
        "macro" => Switch::Macros,
        "notes" => Switch::Notes,
        "objectchecks" => Switch::ObjectChecks,
        "openstrings" => Switch::OpenStrings,
        "overflowchecks" | "ov" => Switch::OverflowChecks,
        "pointermath" => Switch::PointerMath,
        "rangechecks" => Switch::RangeChecks,
        "scopedenums" => Switch::ScopedEnums,
        "stackchecking" => Switch::StackChecks,
        "typedaddress" => Switch::TypedAddress,
        "typeinfo" => Switch::TypeInfo,
        "varpropsetter" => Switch::VarPropSetter,
        "varstringchecks" => Switch::VarStringChecks,
        "warnings" => Switch::Warnings,
        "writeableconst" => Switch::WritableConstants,
        "zerobasedstrings" => Switch::ZeroBasedStrings,
        _ => return None,
    })
}

fn mode_switch(name: &str) -> Option<Switch> {
    Some(match name {
        "advancedrecords" => Switch::AdvancedRecords,
        "ansistrings" => Switch::LongStrings,
        "arrayoperators" => Switch::ArrayOperators,
        "arraytodynarray" => Switch::ArrayToDynArray,
        "autoderef" => Switch::AutoDeref,
        "class" => Switch::Class,
        "classicprocvars" => Switch::ClassicProcVars,
        "cvar" => Switch::CVar,
        "defaultinline" => Switch::DefaultInline,
        "defaultparameters" => Switch::DefaultParameters,
        "duplicatelocals" => Switch::DuplicateLocals,
        "exceptions" => Switch::Exceptions,
        "finalfields" => Switch::FinalFields,
        "hintdirective" => Switch::HintDirective,
        "initfinal" => Switch::InitFinal,
        "isoio" => Switch::IsoIo,
        "isomod" => Switch::IsoMod,
        "isoprogramparas" => Switch::IsoProgramParameters,
        "isounaryminus" => Switch::IsoUnaryMinus,
        "macprocvars" => Switch::MacProcVars,
        "multihelpers" => Switch::MultiHelpers,
        "nestedcomments" => Switch::NestedComments,
        "nestedprocvars" => Switch::NestedProcVars,
        "nonlocalgoto" => Switch::NonLocalGoto,
        "objpas" => Switch::ObjPas,
        "out" => Switch::Out,
        "pchartostring" => Switch::PCharToString,
        "pointertoprocvar" => Switch::PointerToProcVar,
        "prefixedattributes" => Switch::PrefixedAttributes,
        "properties" => Switch::Properties,
        "repeatforward" => Switch::RepeatForward,
        "result" => Switch::Result,
        "systemcodepage" => Switch::SystemCodePage,
        "typehelpers" => Switch::TypeHelpers,
        "unicodestrings" => Switch::UnicodeStrings,
        _ => return None,
    })
}

/// By Delphi's names and by Free Pascal's message numbers.
fn warning(name: &str) -> Option<Warning> {
    Some(match name {
        "symbol_deprecated" | "unit_deprecated" | "5043" | "5066" | "5074" | "5075" => Warning::Deprecated,
        "symbol_platform" | "unit_platform" | "5044" | "5076" => Warning::Platform,
        "symbol_library" | "unit_library" | "5065" | "5077" => Warning::Library,
        "symbol_experimental" | "unit_experimental" | "5063" | "5079" => Warning::Experimental,
        "symbol_unimplemented" | "unit_unimplemented" | "5055" | "5078" => Warning::Unimplemented,
        "constructing_abstract" | "4046" => Warning::ConstructingAbstract,
        "no_retval" | "5033" => Warning::NoResult,
        "hidden_virtual" | "3057" => Warning::HiddenVirtual,
        "implicit_string_cast" | "implicit_string_cast_loss" | "4104" | "4105" => Warning::ImplicitStringCast,
        "use_before_def" | "5036" | "5037" | "5089" => Warning::Uninitialized,
        "6018" => Warning::Unreachable,
        "5025" | "5027" => Warning::Unused,
        _ => return None,
    })
}

fn code_page(name: &str) -> Option<u16> {
    match name.to_ascii_lowercase().as_str() {
        "utf8" | "utf-8" => Some(CODE_PAGE_UTF8),
        name => match name.trim_start_matches("cp").split_once("8859-") {
            Some((_, part)) => part.parse::<u8>().ok().map(|part| 28_590 + u16::from(part)),
            None => name.trim_start_matches("cp").parse().ok(),
        },
    }
}

fn record_alignment(word: &str) -> Option<RecordAlignment> {
    match word {
        "default" | "normal" | "on" | "reset" => Some(RecordAlignment::Natural),
        "c" | "power" => Some(RecordAlignment::C),
        "off" => Some(RecordAlignment::AtMost(1)),
        "mac68k" => Some(RecordAlignment::AtMost(2)),
        _ => one_of(word, &[1, 2, 4, 8, 16, 32]).map(RecordAlignment::AtMost),
    }
}

fn one_of(word: &str, allowed: &[u8]) -> Option<u8> {
    word.parse().ok().filter(|value| allowed.contains(value))
}

/// Runs a list such as `R+,Q-,A4`. Returns false if the directive is none.
fn letters(switches: &mut Switches, directive: &mut Directive) -> bool {
    let (mut name, mut is_list) = (directive.name.clone(), false);
    while name.is_char_boundary(1) {
        let (letter, digits) = name.split_at(1);
        let has_sign = digits.is_empty() && matches!(directive.rest.peek(0), b'+' | b'-');
        let sign = has_sign.then(|| directive.state()).flatten();
        match (letter, digits, sign) {
            ("a", "", Some(on)) => switches.record_alignment = RecordAlignment::AtMost(if on { 4 } else { 1 }),
            ("z", "", Some(on)) => switches.enum_bytes = if on { 4 } else { 1 },
            (_, "", Some(on)) => letter_switch(letter).into_iter().for_each(|switch| switches.set(switch, on)),
            _ => match (letter, one_of(digits, &[1, 2, 4, 8, 16])) {
                ("a", Some(bytes)) => switches.record_alignment = RecordAlignment::AtMost(bytes),
                ("z", Some(bytes @ ..=4)) => switches.enum_bytes = bytes,
                _ => break,
            },
        }
        is_list = true;
        name = if directive.eat(",") { directive.word() } else { String::new() };
    }
    is_list
}

impl Preprocessor<'_> {
    /// Runs `directive` if it changes the switches.
    pub(super) fn setting(&mut self, directive: &mut Directive) -> bool {
        if letters(&mut self.switches, directive) {
            return true;
        }
        let switches = &mut self.switches;
        let accepted = match directive.name.as_str() {
            "push" => {
                self.pushed_switches.push(*switches);
                Some(())
            }
            "pop" => {
                match self.pushed_switches.pop() {
                    Some(pushed) => *switches = pushed,
                    None => self.error(directive.span, "`$pop` without `$push`"),
                }
                Some(())
            }
            "mode" | "modeswitch" | "codepage" if !self.in_heading => {
                let message = format!("`${}` holds for the whole file, and is ignored here", directive.name);
                let help = "move it before the first `uses` clause or declaration";
                self.report(Diagnostic::warning(directive.span, message).help(help));
                Some(())
            }
            "mode" => self.mode(directive),
            "modeswitch" => self.mode_switch(directive),
            "codepage" => code_page(&directive.path()).map(|page| {
                self.switches.code_page = Some(page);
                if page != CODE_PAGE_UTF8 && SingleByte::numbered(page).is_none() {
                    let error = Diagnostic::not_implemented(directive.span, &format!("source in code page {page}"));
                    self.report(error.help("save the file as UTF-8, and say `{$codepage utf8}`"));
                }
            }),
            "excessprecision" => directive.state().map(|on| switches.least_real_bits = if on { 64 } else { 32 }),
            "codealign" => {
                // The other kinds place code or limit alignment, which only speed can tell.
                while let (kind, true, bytes) = (directive.word(), directive.eat("="), directive.word()) {
                    let bytes = one_of(&bytes, &[2, 4, 8, 16, 32, 64, 128]).unwrap_or(1);
                    match kind.as_str() {
                        "recordmin" => switches.least_field_alignment = bytes.min(16),
                        "varmin" => switches.least_variable_alignment = bytes,
                        "constmin" => switches.least_constant_alignment = bytes,
                        "localmin" => switches.least_local_alignment = bytes.min(16),
                        _ => {}
                    }
                    directive.eat(",");
                }
                Some(())
            }
            "align" | "packrecords" => {
                record_alignment(&directive.word()).map(|value| switches.record_alignment = value)
            }
            "packenum" | "minenumsize" | "z" => match directive.word().as_str() {
                "default" | "normal" => Some(4),
                bytes => one_of(bytes, &[1, 2, 4]),
            }
            .map(|bytes| switches.enum_bytes = bytes),
            "packset" => match directive.word().as_str() {
                "default" | "normal" | "fixed" => Some(0),
                bytes => one_of(bytes, &[0, 1, 2, 4, 8]),
            }
            .map(|bytes| switches.set_bytes = bytes),
            "minfpconstprec" => match directive.word().as_str() {
                "default" => Some(32),
                bits => one_of(bits, &[32, 64]),
            }
            .map(|bits| switches.least_real_bits = bits),
            "calling" => Convention::named(&directive.word()).map(|convention| switches.convention = convention),
            "interfaces" => match directive.word().as_str() {
                "com" | "default" => Some(false),
                "corba" => Some(true),
                _ => None,
            }
            .map(|is_corba| switches.set(Switch::CorbaInterfaces, is_corba)),
            "warn" => {
                let warning = warning(&directive.word());
                let is_error = directive.text().eq_ignore_ascii_case("error");
                let is_on = directive.state() != Some(false);
                warning.into_iter().for_each(|warning| switches.set_warning(warning, is_on, is_error));
                Some(())
            }
            name => {
                let Some(switch) = named_switch(name) else { return false };
                let default = directive.text().eq_ignore_ascii_case("default").then(|| Switches::default().has(switch));
                default.or_else(|| directive.state()).map(|on| switches.set(switch, on))
            }
        };
        if accepted.is_none() {
            self.error(directive.span, format!("`${}` does not take this value", directive.name));
        }
        true
    }

    fn mode(&mut self, directive: &mut Directive) -> Option<()> {
        if std::mem::replace(&mut self.has_mode, true) {
            self.error(directive.span, "a file can have only one `$mode`");
        }
        self.switches.set_mode(&directive.word()).then(|| self.define_mode_symbols())
    }

    fn mode_switch(&mut self, directive: &mut Directive) -> Option<()> {
        let name = directive.word();
        let on = directive.state().unwrap_or(true);
        match (mode_switch(&name), name.as_str()) {
            (Some(switch), _) => self.switches.set(switch, on),
            // What these allow is always there.
            (None, "anonymousfunctions" | "functionreferences") => {}
            (None, "objectivec1" | "objectivec2" | "cblocks") => {
                self.report(Diagnostic::not_implemented(directive.span, "Objective-C interoperation"));
            }
            (None, _) => self.warn(directive.span, format!("unknown mode switch `{name}`")),
        }
        self.define_mode_symbols();
        Some(())
    }
}
