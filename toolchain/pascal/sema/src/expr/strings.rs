//! Text in all its forms: characters, strings, character arrays and pointers to characters.

use pxx_base::Span;
use pxx_syntax::ast::BinaryOp;
use pxx_syntax::{SingleByte, Switch};

use super::costs::{Cost, Level};
use super::operators::comparison;
use crate::checker::Checker;
use crate::model::*;
use crate::shape::Shape;
use crate::tree::*;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Char,
    Short,
    Counted,
    Pointer,
    Array,
}

/// The form of a type that holds text, and whether its characters are wide.
type TextKind = (Form, bool);

impl Checker<'_> {
    fn text_kind(&self, ty: TypeId) -> Option<TextKind> {
        let is_wide = self.char_inside(ty).map(|inside| inside == Shape::WideChar);
        match self.shape(ty) {
            Shape::Char => Some((Form::Char, false)),
            Shape::WideChar => Some((Form::Char, true)),
            Shape::Short => Some((Form::Short, false)),
            Shape::Ansi(_) => Some((Form::Counted, false)),
            Shape::Unicode => Some((Form::Counted, true)),
            Shape::Pointer(_) => Some((Form::Pointer, is_wide?)),
            _ => Some((Form::Array, is_wide?)),
        }
    }

    pub fn is_text(&self, ty: TypeId) -> bool {
        self.text_kind(ty).is_some()
    }

    /// Whether an array's text ends at its first zero.
    pub fn is_zero_based(&self, array: TypeId) -> bool {
        self.array(array).is_none_or(|array| array.low == 0)
    }

    /// Absent where either type is no text, and between two pointers or two arrays.
    pub(super) fn text_cost(&self, value: ExprId, to: TypeId) -> Option<Cost> {
        let from = self.ty(value);
        let ((source, is_wide), (target, wants_wide)) = (self.text_kind(from)?, self.text_kind(to)?);
        let is_constant = self.constant_of(value).is_some() && source != Form::Pointer;
        let is_literal = matches!(from, TypeId::TEXT_LITERAL | TypeId::WIDE_LITERAL);
        let code_page = |ty| if let Shape::Ansi(code_page) = self.shape(ty) { code_page } else { 0 };
        // Among counted strings that are otherwise as good: plain, raw, the others; Unicode before wide.
        let distance = match code_page(to) {
            CODE_PAGE_DEFAULT => u8::from(to == TypeId::WIDESTRING),
            CODE_PAGE_RAW => 1,
            CODE_PAGE_UTF8 if source == Form::Short => return Some(Level::Second.into()),
            CODE_PAGE_UTF8 => 2,
            _ => 3,
        };
        let changes_width = if wants_wide { Level::Third } else { Level::Fourth };
        let level = match (source, target) {
            (Form::Char, Form::Char) if is_wide != wants_wide => {
                if wants_wide {
                    Level::First
                } else {
                    Level::Fourth
                }
            }
            (_, Form::Char) | (Form::Pointer, Form::Pointer) | (Form::Array, Form::Array) => return None,
            (Form::Char | Form::Counted | Form::Short, Form::Pointer)
                if is_constant && self.has(Switch::ExtendedSyntax) =>
            {
                let prefers_wide = self.has(Switch::UnicodeStrings) || is_wide && source != Form::Char;
                return Some(match (prefers_wide, wants_wide) {
                    (true, true) if is_literal => Level::First.at(5),
                    (true, false) if is_literal && !is_wide => Level::First.at(6),
                    (true, true) | (false, false) => Level::Second.at(5),
                    _ => Level::Fourth.at(5),
                });
            }
            (Form::Array, Form::Pointer) if is_wide == wants_wide && self.is_zero_based(from) => Level::First,
            (_, Form::Pointer) => return None,
            (Form::Pointer, _) if !self.has(Switch::PCharToString) => return None,
            (Form::Char, Form::Array) if !is_constant && self.array(to).is_none_or(|array| array.len != 1) => {
                Level::Fifth
            }
            (_, Form::Array) => return self.array(to).map(|_| Level::Fourth.into()),
            (Form::Counted, Form::Counted) if is_literal && !is_wide && self.has(Switch::UnicodeStrings) => {
                if wants_wide {
                    Level::Equal
                } else {
                    Level::Second
                }
            }
            (_, Form::Short) if is_wide || is_literal && self.has(Switch::UnicodeStrings) => Level::Fifth,
            _ if is_wide != wants_wide => changes_width,
            (Form::Counted, _) if is_literal => {
                if (target == Form::Short) != (is_wide || self.has(Switch::LongStrings)) {
                    Level::Equal
                } else {
                    Level::First
                }
            }
            (Form::Short, Form::Short) => return Some(Level::Equal.at(self.size(from).abs_diff(self.size(to)))),
            (Form::Counted, Form::Counted) if code_page(from) == code_page(to) || code_page(to) == CODE_PAGE_RAW => {
                Level::Equal
            }
            (Form::Counted, Form::Counted) => Level::First,
            (Form::Counted, Form::Short) => Level::Fourth,
            (Form::Short, _) => Level::Second,
            (Form::Char, _) => Level::First,
            (Form::Pointer, _) if (target == Form::Short) != self.has(Switch::LongStrings) => Level::First,
            _ => {
                if (target == Form::Short) == self.has(Switch::LongStrings) {
                    Level::Third
                } else {
                    Level::Second
                }
            }
        };
        Some(level.at(if target == Form::Short { 0 } else { 1 + distance }))
    }

    /// The code page of a constant's bytes, where the source or its type names one that is not UTF-8.
    fn constant_encoding(&self, value: ExprId) -> Option<(u16, SingleByte)> {
        let number = match self.shape_of(value) {
            Shape::Ansi(CODE_PAGE_DEFAULT | CODE_PAGE_RAW) | Shape::Char | Shape::WideChar | Shape::Unicode => {
                self.switches.code_page?
            }
            Shape::Ansi(number) => number,
            _ => return None,
        };
        Some((number, SingleByte::numbered(number)?))
    }

    /// The text of a constant in the characters of `to`. Wide text is narrowed to the code page of the type, or of
    /// the source, or else to UTF-8.
    fn constant_text_as(&self, value: ExprId, to: TypeId) -> Option<Value> {
        let ((form, is_wide), (_, wants_wide)) = (self.text_kind(self.ty(value))?, self.text_kind(to)?);
        let own = self.constant_encoding(value).map(|(_, encoding)| encoding);
        let wanted = match self.shape(to) {
            Shape::Ansi(CODE_PAGE_DEFAULT | CODE_PAGE_RAW) => None,
            Shape::Ansi(number) => Some(number),
            _ => None,
        };
        let narrow = |text: &[u16]| match wanted.map_or(own, SingleByte::numbered) {
            Some(encoding) => Some(Value::Text(encoding.encode(text).into())),
            None => (wanted.is_none_or(|number| number == CODE_PAGE_UTF8) || text.iter().all(|&unit| unit < 128))
                .then(|| Value::Text(String::from_utf16_lossy(text).as_bytes().into())),
        };
        let widen = |text: &[u8]| match str::from_utf8(text) {
            Ok(text) if self.shape_of(value) == Shape::Ansi(CODE_PAGE_UTF8) => text.encode_utf16().collect(),
            _ => own.unwrap_or(SingleByte::LATIN_1).decode(text),
        };
        let from_bytes = |text: &[u8]| match wants_wide {
            true => Some(Value::Wide(widen(text))),
            false if own.is_some() && wanted.is_some() => narrow(&widen(text)),
            false => Some(Value::Text(text.into())),
        };
        let from_units = |text: &[u16]| if wants_wide { Some(Value::Wide(text.into())) } else { narrow(text) };
        match self.constant_of(value)? {
            &Value::Int(code) if form != Form::Char => from_bytes(&[]).filter(|_| code == 0 && form == Form::Counted),
            &Value::Int(code) if is_wide => from_units(&[code as u16]),
            &Value::Int(code) => from_bytes(&[code as u8]),
            Value::Text(text) => from_bytes(text),
            Value::Wide(text) => from_units(text),
            _ => None,
        }
    }

    pub(super) fn convert_text(&mut self, value: ExprId, to: TypeId) -> ExprId {
        let (from, span) = (self.ty(value), self.span(value));
        let (Some((source, is_wide)), Some((target, wants_wide))) = (self.text_kind(from), self.text_kind(to)) else {
            return self.failed(span);
        };
        match (target, self.int_of(value)) {
            (Form::Char, Some(code))
                if is_wide != wants_wide
                    && let Some((_, encoding)) = self.constant_encoding(value) =>
            {
                let converted = if wants_wide {
                    encoding.decode(&[code as u8])[0]
                } else {
                    encoding.encode(&[code as u16])[0].into()
                };
                return self.typed_int(converted.into(), to, span);
            }
            (Form::Char, Some(code)) if code < 128 || wants_wide || code < 256 && self.switches.code_page.is_none() => {
                return self.typed_int(code, to, span);
            }
            (Form::Char, _) => {
                let converted =
                    self.call_system(if wants_wide { "PxxToWideChar" } else { "PxxToChar" }, &[value], span);
                return self.convert_ordinal(converted, to);
            }
            (Form::Array, _) => return self.convert_to_char_array(value, to, wants_wide),
            _ => {}
        }
        // A constant that becomes a plain string is in the code page of the source, where that is named.
        if let (Some(page), Shape::Ansi(CODE_PAGE_DEFAULT | CODE_PAGE_RAW)) = (self.switches.code_page, self.shape(to))
            && self.constant_of(value).is_some()
            && (self.shape(to) == Shape::Ansi(CODE_PAGE_DEFAULT) || from.is_builtin())
            && self.shape(from) != Shape::Ansi(page)
        {
            let named = self.ansi_string_in(page);
            let constant = self.convert_text(value, named);
            if self.constant_of(constant).is_some() {
                return self.reinterpret(constant, to);
            }
        }
        if let Some(mut constant) = self.constant_text_as(value, to) {
            if let (Value::Text(text), &TypeKind::ShortString { max }) = (&mut constant, &self.model[to].kind) {
                *text = text[..text.len().min(max.into())].into();
            }
            // A string that names no code page takes that of what it is given.
            let ty = match (self.shape(to), self.constant_encoding(value)) {
                (Shape::Ansi(CODE_PAGE_DEFAULT | CODE_PAGE_RAW), Some((number, _))) => {
                    let ty = self.ansi_string_in(number);
                    let constant = self.constant(constant, ty, span);
                    return self.conversion(Conversion::Reinterpret, constant, to);
                }
                (Shape::Ansi(CODE_PAGE_RAW), _) if source == Form::Counted && !is_wide => from,
                _ => to,
            };
            let constant = self.constant(constant, ty, span);
            return self.reinterpret(constant, to);
        }
        let code_page = if let Shape::Ansi(code_page) = self.shape(to) { Some(code_page) } else { None };
        match (source, target, self.kind(value)) {
            (Form::Array, Form::Pointer, _) => return self.convert_to_characters(value, to),
            (Form::Short, Form::Short, _) => return value,
            (Form::Counted, Form::Counted, kind @ ExprKind::Concat(_))
                if is_wide == wants_wide && code_page != Some(CODE_PAGE_RAW) =>
            {
                return self.node(kind.clone(), to, span);
            }
            (Form::Counted, Form::Counted, _) if is_wide == wants_wide => {
                let raw = Shape::Ansi(CODE_PAGE_RAW);
                if self.shape(from) == self.shape(to) || self.shape(from) == raw || self.shape(to) == raw {
                    return self.reinterpret(value, to);
                }
            }
            _ => {}
        }
        let mut args = vec![value];
        args.extend((source == Form::Array).then(|| self.boolean(self.is_zero_based(from), span)));
        args.extend(code_page.map(|code_page| self.typed_int(code_page.into(), TypeId::WORD, span)));
        let kind = if target == Form::Short {
            "Short"
        } else if wants_wide {
            "Unicode"
        } else {
            "Ansi"
        };
        let converted =
            self.call_system(&format!("Pxx{}To{kind}", if source == Form::Array { "Chars" } else { "" }), &args, span);
        if target == Form::Short || self.is_error(converted) { converted } else { self.reinterpret(converted, to) }
    }

    /// A short string of any size as one of exactly the type.
    pub(super) fn cut_short(&mut self, value: ExprId, to: TypeId) -> ExprId {
        let cut = self.temporary(to, self.span(value));
        let steps = vec![self.store(cut, value)];
        self.after(steps, cut)
    }

    fn convert_to_char_array(&mut self, value: ExprId, to: TypeId, is_wide: bool) -> ExprId {
        let span = self.span(value);
        let text = match self.shape_of(value) {
            Shape::Short if !is_wide => value,
            _ => self.coerce(value, if is_wide { TypeId::UNICODESTRING } else { TypeId::ANSISTRING }),
        };
        let array = self.temporary(to, span);
        let steps = vec![self.run_system("PxxToChars", &[array, text], span)];
        self.after(steps, array)
    }

    /// The address of the characters of a string or an array.
    pub fn convert_to_characters(&mut self, value: ExprId, to: TypeId) -> ExprId {
        match self.shape_of(value) {
            Shape::Array(_) | Shape::OpenArray(_) => self.node(ExprKind::AddressOf(value), to, self.span(value)),
            _ if self.constant_of(value).is_some() => self.convert_text(value, to),
            shape => {
                let wants_wide = self.char_inside(to) == Some(Shape::WideChar);
                let string = match (shape, wants_wide) {
                    (Shape::Ansi(_), true) => self.convert(value, TypeId::UNICODESTRING),
                    (Shape::Unicode, false) => self.convert(value, TypeId::ANSISTRING),
                    _ => value,
                };
                self.conversion(Conversion::ToCharPointer, string, to)
            }
        }
    }

    /// The string type in which two pieces of text are joined or compared.
    fn common_string(&self, left: ExprId, right: ExprId) -> Option<TypeId> {
        let (a, b) = (self.ty(left), self.ty(right));
        let kinds = [self.text_kind(a)?, self.text_kind(b)?];
        let any = |form| kinds.iter().any(|kind| kind.0 == form);
        let is_address = |kind: &TextKind| matches!(kind.0, Form::Pointer | Form::Array);
        let counted =
            |ty| Some(ty).filter(|&ty| matches!(self.shape(ty), Shape::Ansi(_)) && ty != TypeId::TEXT_LITERAL);
        let is_long = |ty| self.size(ty) > 255 && self.shape(ty) != Shape::Short;
        let is_long_literal = |value| matches!(self.constant_of(value), Some(Value::Text(text)) if text.len() > 255);
        Some(match (counted(a), counted(b)) {
            _ if any(Form::Pointer) && kinds.iter().all(is_address) => return None,
            _ if a == TypeId::WIDESTRING || b == TypeId::WIDESTRING => TypeId::WIDESTRING,
            _ if kinds.iter().any(|kind| kind.1) => TypeId::UNICODESTRING,
            (Some(a), Some(b)) if self.shape(a) != self.shape(b) => TypeId::ANSISTRING,
            (Some(ty), _) | (_, Some(ty)) => ty,
            _ if is_long(a) || is_long(b) || is_long_literal(left) || is_long_literal(right) => TypeId::ANSISTRING,
            _ if self.has(Switch::LongStrings) && (any(Form::Pointer) || !any(Form::Short)) => TypeId::ANSISTRING,
            _ => TypeId::SHORTSTRING,
        })
    }

    pub(super) fn text_binary(&mut self, op: BinaryOp, left: ExprId, right: ExprId, span: Span) -> Option<ExprId> {
        let mut ty = self.common_string(left, right)?;
        let compare = comparison(op);
        if op != BinaryOp::Add && compare.is_none() {
            return None;
        }
        let is_wide = self.shape(ty) == Shape::Unicode;
        let literal = if is_wide { TypeId::WIDE_LITERAL } else { TypeId::TEXT_LITERAL };
        match (self.constant_text_as(left, literal), self.constant_text_as(right, literal), compare) {
            (Some(Value::Text(a)), Some(Value::Text(b)), Some(compare)) => {
                return Some(self.boolean(compare.holds(Some(a.cmp(&b))), span));
            }
            (Some(Value::Wide(a)), Some(Value::Wide(b)), Some(compare)) => {
                return Some(self.boolean(compare.holds(Some(a.cmp(&b))), span));
            }
            (Some(a), Some(b), None) if characters(&a) + characters(&b) > LONGEST_CONSTANT => {
                return Some(self.fail(span, format!("this constant has more than {LONGEST_CONSTANT} characters")));
            }
            (Some(Value::Text(a)), Some(Value::Text(b)), None) => return Some(self.literal(&[a, b].concat(), span)),
            (Some(Value::Wide(a)), Some(Value::Wide(b)), None) => {
                return Some(self.constant(Value::Wide([a, b].concat().into()), literal, span));
            }
            _ => {}
        }
        if let Some(compare) = compare {
            return Some(self.compare_text(compare, left, right, ty, span));
        }
        // With long strings on, joining short ones loses nothing until the result is stored.
        if ty == TypeId::SHORTSTRING
            && self.has(Switch::LongStrings)
            && [left, right].iter().any(|&part| {
                self.shape_of(part) != Shape::Short
                    && self.constant_of(part).is_some_and(|value| !matches!(value, Value::Int(_)))
            })
        {
            ty = TypeId::ANSISTRING;
        }
        let mut parts = Vec::new();
        for part in [left, right] {
            match (self.kind(part), self.text_kind(self.ty(part))?) {
                (ExprKind::Concat(inner), _) if self.shape_of(part) == self.shape(ty) => parts.extend(inner),
                (ExprKind::Constant(Value::Text(_) | Value::Wide(_)), _) => parts.push(self.convert(part, ty)),
                (_, (Form::Char | Form::Short | Form::Counted, own)) if own == is_wide => parts.push(part),
                _ => parts.push(self.convert_text(part, ty)),
            }
        }
        Some(self.node(ExprKind::Concat(parts), ty, span))
    }

    fn compare_text(&mut self, op: Compare, left: ExprId, right: ExprId, ty: TypeId, span: Span) -> ExprId {
        let is_empty =
            |checker: &Self, value| matches!(checker.constant_of(value), Some(Value::Text(text)) if text.is_empty());
        for (string, other) in [(left, right), (right, left)] {
            if op.is_equality() && is_empty(self, other) && self.shape_of(string).is_string() {
                let length = self.length_of(string, span);
                return self.compare_with(op, length, 0);
            }
        }
        // Counted strings keep their code pages, which the comparison heeds.
        let mut operand = |value| match (self.shape_of(value), self.shape(ty)) {
            (Shape::Ansi(_), Shape::Ansi(_)) if self.ty(value) != TypeId::TEXT_LITERAL => value,
            _ if self.ty(value) == ty => value,
            _ => self.convert_text(value, ty),
        };
        let args = [operand(left), operand(right)];
        let result = self.call_system(if op.is_equality() { "PxxEqual" } else { "PxxCompare" }, &args, span);
        match op {
            Compare::Eq => result,
            Compare::Ne => self.not(result),
            _ => self.compare_with(op, result, 0),
        }
    }

    /// Of a string, or a dynamic or open array.
    pub fn length_of(&mut self, value: ExprId, span: Span) -> ExprId {
        match (self.constant_of(value), self.shape_of(value)) {
            (Some(Value::Text(text)), _) => self.native(text.len() as u64, span),
            (Some(Value::Wide(text)), _) => self.native(text.len() as u64, span),
            (_, Shape::Short) => self.field(value, 0, TypeId::BYTE),
            _ => self.node(ExprKind::Length(value), self.model.native_int(), span),
        }
    }

    /// Any text as a string of its own kind, or of the default one.
    pub fn as_string(&mut self, value: ExprId) -> ExprId {
        match self.text_kind(self.ty(value)) {
            Some((Form::Short | Form::Counted, _)) => self.with_long_type(value),
            Some((_, true)) => self.convert_text(value, TypeId::UNICODESTRING),
            Some(_) if self.size(self.ty(value)) > 255 || self.shape_of(value).is_pointer() => {
                self.convert_text(value, TypeId::ANSISTRING)
            }
            Some(_) => self.convert_text(value, self.default_string()),
            None if self.shape_of(value) == Shape::Variant => self.coerce(value, TypeId::UNICODESTRING),
            None => self.coerce(value, TypeId::ANSISTRING),
        }
    }

    /// Gives a literal the type of a counted string.
    pub fn with_long_type(&mut self, value: ExprId) -> ExprId {
        match self.ty(value) {
            TypeId::TEXT_LITERAL => self.convert(value, TypeId::ANSISTRING),
            TypeId::WIDE_LITERAL => self.convert(value, TypeId::UNICODESTRING),
            _ => value,
        }
    }
}

const LONGEST_CONSTANT: usize = 1 << 24;

fn characters(text: &Value) -> usize {
    match text {
        Value::Text(narrow) => narrow.len(),
        Value::Wide(wide) => wide.len(),
        _ => 0,
    }
}
