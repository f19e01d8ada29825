//! The grammar of expressions.

use pxx_base::{Diagnostic, Span, nearest};

use super::{Binding, Parsed, Parser};
use crate::data::Image;
use crate::lexer::{Kind as TokenKind, Token};
use crate::records::Position;
use crate::tree::*;
use crate::types::{Kind, Length, Ty};
use crate::{constant, literals};

/// Of a chain such as `a + b + c`, which later steps walk by recursion.
const MAX_CHAIN: usize = 20_000;

/// Of a binary operator, from 1.
pub fn precedence(op: &str) -> Option<u8> {
    Some(match op {
        "||" => 1,
        "&&" => 2,
        "|" => 3,
        "^" => 4,
        "&" => 5,
        "==" | "!=" => 6,
        "<" | "<=" | ">" | ">=" => 7,
        "<<" | ">>" => 8,
        "+" | "-" => 9,
        "*" | "/" | "%" => 10,
        _ => return None,
    })
}

impl<'a> Parser<'a> {
    pub(super) fn expression(&mut self) -> Parsed<ExprId> {
        let (mut value, mut steps) = (self.assignment()?, Vec::new());
        while self.accept(",") {
            steps.push(self.evaluate(value));
            value = self.assignment().map(|value| self.rvalue(value))?;
        }
        Ok(self.after(steps, value))
    }

    pub(super) fn after(&mut self, steps: Vec<StmtId>, value: ExprId) -> ExprId {
        if steps.is_empty() {
            return value;
        }
        let steps = self.stmt(StmtKind::Block(steps), self.span_of(value));
        self.node(ExprKind::After(steps, value), self.ty(value), self.span_of(value))
    }

    pub(super) fn integer_constant(&mut self) -> Parsed<i64> {
        let value = self.conditional().and_then(|value| self.integer(value))?;
        self.int_of(value).map_or_else(|| self.fail(self.span_of(value), "expected a constant"), Ok)
    }

    pub(super) fn assignment(&mut self) -> Parsed<ExprId> {
        let place = self.conditional()?;
        let Token { text, span, .. } = self.peek();
        if !matches!(text, "=" | "+=" | "-=" | "*=" | "/=" | "%=" | "<<=" | ">>=" | "&=" | "|=" | "^=") {
            return Ok(place);
        }
        self.next();
        let value = self.nested(Self::assignment)?;
        if text != "=" {
            return self.update(place, &text[..text.len() - 1], value, false, span);
        }
        self.require_writable(place)?;
        let value = self.assignable(value, self.ty(place))?;
        Ok(self.node(ExprKind::Assign(place, value), self.ty(place).plain(), span))
    }

    fn conditional(&mut self) -> Parsed<ExprId> {
        let (mut condition, span) = (self.binary_chain(1)?, self.span());
        if !self.accept("?") {
            return Ok(condition);
        }
        let mut steps = Vec::new();
        if self.is(":") {
            condition = self.save(condition, &mut steps);
        }
        let then = if self.is(":") { condition } else { self.nested(Self::expression)? };
        self.expect(":")?;
        let otherwise = self.nested(Self::conditional)?;
        self.choose(condition, then, otherwise, span).map(|value| self.after(steps, value))
    }

    fn binary_chain(&mut self, least: u8) -> Parsed<ExprId> {
        let mut left = self.unary()?;
        for _ in 0..MAX_CHAIN {
            let Some(level) = precedence(self.peek().text).filter(|&level| level >= least) else { return Ok(left) };
            let (op, right) = (self.next(), self.binary_chain(level + 1)?);
            left = self.operate(op.text, left, right, op.span)?;
        }
        self.fail(self.span(), format!("this expression has more than {MAX_CHAIN} operators in a row"))
    }

    fn at_type_in_parentheses(&self) -> bool {
        self.is("(") && self.starts_type(self.peek_at(1))
    }

    /// Also returns the statements that compute its size.
    fn type_in_parentheses(&mut self) -> Parsed<(Ty, Vec<StmtId>)> {
        let sized = self.sizing.len();
        let ty = self.parenthesised(Self::type_name)?;
        Ok((ty, self.sizing.split_off(sized)))
    }

    fn unary(&mut self) -> Parsed<ExprId> {
        let Token { text, span, .. } = self.peek();
        if self.at_type_in_parentheses() {
            let (ty, steps) = self.nested(Self::type_in_parentheses)?;
            let value = match self.is("{") {
                true => {
                    self.nested(|parser| parser.compound_literal(ty, span)).and_then(|value| self.postfix(value))?
                }
                false => self.nested(Self::unary).and_then(|value| self.cast(value, ty))?,
            };
            return Ok(self.after(steps, value));
        }
        if !matches!(
            text,
            "++" | "--"
                | "&"
                | "*"
                | "+"
                | "-"
                | "~"
                | "!"
                | "&&"
                | "sizeof"
                | "_Alignof"
                | "__alignof__"
                | "__alignof"
                | "__extension__"
        ) {
            return self.primary().and_then(|value| self.postfix(value));
        }
        self.next();
        match text {
            "&&" => self.label_address(),
            "sizeof" | "_Alignof" | "__alignof__" | "__alignof" => {
                self.nested(|parser| parser.measure(text == "sizeof", span))
            }
            _ => self.nested(Self::unary).and_then(|operand| self.prefix(text, operand, span)),
        }
    }

    fn measure(&mut self, wants_size: bool, span: Span) -> Parsed<ExprId> {
        let (ty, steps) = match self.at_type_in_parentheses() {
            true => self.type_in_parentheses()?,
            false => (self.unary().map(|operand| self.ty(operand))?, Vec::new()),
        };
        let ty = if self.is("{") {
            self.compound_literal(ty, span).and_then(|value| self.postfix(value)).map(|value| self.ty(value))?
        } else {
            ty
        };
        if !wants_size {
            return Ok(self.int(self.types.align(ty).into(), self.types.size_t(), span));
        }
        let size = self.size_of(ty, span)?;
        Ok(if self.int_of(size).is_some() { size } else { self.after(steps, size) })
    }

    fn postfix(&mut self, mut value: ExprId) -> Parsed<ExprId> {
        for _ in 0..MAX_CHAIN {
            let Token { text, span, .. } = self.peek();
            if !matches!(text, "[" | "(" | "." | "->" | "++" | "--") {
                return Ok(value);
            }
            self.next();
            value = match text {
                "[" => {
                    let index = self.nested(Self::expression)?;
                    self.expect("]")?;
                    self.operate("+", value, index, span).and_then(|address| self.prefix("*", address, span))?
                }
                "(" => self.nested(Self::arguments).and_then(|args| self.call(value, args))?,
                "." => self.member(value)?,
                "->" => self.prefix("*", value, span).and_then(|whole| self.member(whole))?,
                _ => {
                    let one = self.int(1, Ty::INT, span);
                    self.update(value, &text[1..], one, true, span)?
                }
            };
        }
        self.fail(self.span(), format!("this expression has more than {MAX_CHAIN} operators in a row"))
    }

    /// After the `(`.
    pub(super) fn arguments(&mut self) -> Parsed<Vec<ExprId>> {
        let mut args = Vec::new();
        while !self.accept(")") {
            if !args.is_empty() {
                self.expect(",")?;
            }
            args.push(self.assignment()?);
        }
        Ok(args)
    }

    /// Reads the name of a member of `ty`.
    pub(super) fn member_path(&mut self, ty: Ty) -> Parsed<Vec<usize>> {
        let (name, record) = (self.name()?, self.types.record(ty));
        if let Some(path) = record.and_then(|record| record.path_to(&self.types, name.text)) {
            return Ok(path);
        }
        let error =
            Diagnostic::error(name.span, format!("`{}` has no member `{}`", self.types.describe(ty), name.text));
        let near = nearest(name.text, record.iter().flat_map(|record| &record.fields).filter_map(|field| field.name));
        self.report(near.into_iter().fold(error, |error, near| error.help(format!("did you mean `{near}`?"))))
    }

    pub(super) fn member(&mut self, whole: ExprId) -> Parsed<ExprId> {
        let (span, mut ty, mut position) = (self.span(), self.ty(whole), Position::default());
        for index in self.member_path(ty)? {
            let field = self.types.record(ty).expect("it has members").fields[index];
            (ty, position) = (self.types.qualified(field.ty, ty.qualifiers), position.then(field.position));
        }
        Ok(self.node(ExprKind::Member(whole, position), ty, span))
    }

    fn primary(&mut self) -> Parsed<ExprId> {
        let Token { kind, text, span, .. } = self.peek();
        match (kind, text) {
            (TokenKind::String, _) => self.string(),
            (TokenKind::Number | TokenKind::Char, _) => {
                let token = self.next();
                self.literal(token).or_else(|message| self.fail(span, message))
            }
            (_, "(") if self.peek_at(1).text == "{" => {
                self.nested(|parser| parser.parenthesised(Self::statement_expression))
            }
            (_, "(") => self.nested(|parser| parser.parenthesised(Self::expression)),
            (_, "_Generic") => {
                self.next();
                self.nested(|parser| parser.parenthesised(Self::generic_selection))
            }
            _ if self.at_name() && !self.starts_type(self.peek()) => {
                let name = self.next();
                self.named(name)
            }
            _ => self.expected("an expression"),
        }
    }

    pub(super) fn named(&mut self, name: Token<'a>) -> Parsed<ExprId> {
        let Token { text, span, .. } = name;
        match self.lookup(text) {
            Some(Binding::Local(local)) => Ok(self.local(local, span)),
            Some(Binding::Global(global)) => Ok(self.global(global, span)),
            Some(Binding::Constant(value, ty)) => Ok(self.int(value, ty, span)),
            _ if matches!(text, "__func__" | "__FUNCTION__" | "__PRETTY_FUNCTION__") => {
                let elements = self.function()?.name.chars().map(u32::from).collect();
                Ok(self.string_of(elements, Ty::CHAR, span))
            }
            _ if text.starts_with("__builtin_") || text.starts_with("__sync_") || text.starts_with("__atomic_") => {
                self.nested(|parser| parser.builtin(name))
            }
            _ => {
                let error = Diagnostic::error(span, format!("`{text}` is not declared"));
                let mut names: Vec<_> = self.scopes.iter().flat_map(|scope| scope.names.keys().copied()).collect();
                names.sort_unstable();
                let help = nearest(text, names).map(|near| format!("did you mean `{near}`?"));
                self.report(help.into_iter().fold(error, Diagnostic::help))
            }
        }
    }

    fn literal(&mut self, Token { kind, text, span, .. }: Token) -> Result<ExprId, String> {
        if kind == TokenKind::Char {
            let ty = if literals::prefix(text).is_empty() { Ty::INT } else { element_type(literals::prefix(text)) };
            return Ok(self.int(literals::character(text, self.types.machine.c_char_is_signed)?, ty, span));
        }
        if literals::is_float(text) {
            let (digits, ty) = match text.as_bytes()[text.len() - 1] | 32 {
                b'f' => (&text[..text.len() - 1], Ty::FLOAT),
                b'l' => (&text[..text.len() - 1], Ty::LDOUBLE),
                _ => (text, Ty::DOUBLE),
            };
            let bits =
                constant::parse_float(digits, self.format(ty)).ok_or_else(|| format!("`{text}` is not a number"))?;
            return Ok(self.node(ExprKind::Float(bits), ty, span));
        }
        let number = literals::integer(text)?;
        let suits = |&ty: &Ty| {
            let is_signed = self.types.is_signed(ty);
            let is_allowed = if is_signed { !number.is_unsigned } else { number.is_unsigned || !number.is_decimal };
            is_allowed && u128::from(number.value) >> (8 * self.format(ty).bytes() - u32::from(is_signed)) == 0
        };
        let ty = [Ty::INT, Ty::UINT, Ty::LONG, Ty::ULONG, Ty::LLONG].into_iter().skip(2 * number.longs).find(suits);
        Ok(self.int(number.value as i64, ty.unwrap_or(Ty::ULLONG), span))
    }

    /// The elements of adjacent strings, and their type.
    fn joined_strings(&mut self) -> Parsed<(Vec<u32>, Ty)> {
        let parts: Vec<_> =
            self.tokens[self.at..].iter().take_while(|token| token.kind == TokenKind::String).copied().collect();
        let Some(prefix) =
            parts.iter().map(|part| literals::prefix(part.text)).max_by_key(|prefix| literals::width(prefix))
        else {
            return self.expected("a string");
        };
        let mut elements = Vec::new();
        for part in parts {
            elements.extend(
                literals::elements(part.text, literals::width(prefix))
                    .or_else(|message| self.fail(part.span, message))?,
            );
            self.next();
        }
        Ok((elements, element_type(prefix)))
    }

    pub(super) fn text(&mut self) -> Parsed<String> {
        Ok(String::from_utf8_lossy(&self.joined_strings()?.0.iter().map(|&byte| byte as u8).collect::<Vec<_>>()).into())
    }

    fn string(&mut self) -> Parsed<ExprId> {
        let (span, (elements, element)) = (self.span(), self.joined_strings()?);
        Ok(self.string_of(elements, element, span))
    }

    fn string_of(&mut self, mut elements: Vec<u32>, element: Ty, span: Span) -> ExprId {
        elements.push(0);
        let (ty, width) = (
            self.types.intern(Kind::Array(element, Length::Fixed(elements.len() as u64))),
            self.format(element).bytes(),
        );
        let key = (
            Vec::from_iter(elements.iter().flat_map(|element| element.to_le_bytes().into_iter().take(width as usize))),
            element,
        );
        let global = self.strings.get(&key).copied().unwrap_or_else(|| {
            let image = Image { bytes: key.0.clone(), addresses: Vec::new() };
            let stored = self.types.qualified(ty, crate::types::Qualifiers { is_const: true, is_volatile: false });
            self.new_global(None, stored, Reach::Block, Definition::Data(image), span)
        });
        self.strings.insert(key, global);
        self.node(ExprKind::Global(global), ty, span)
    }

    fn statement_expression(&mut self) -> Parsed<ExprId> {
        let (span, mut steps) = (self.span(), self.scoped(Self::block_items)?);
        let value = match steps.last().map(|&last| &self.tree.stmts[last].kind) {
            Some(&StmtKind::Expr(value)) => steps.pop().map(|_| self.rvalue(value)),
            _ => None,
        };
        let value = value.unwrap_or_else(|| self.int(0, Ty::VOID, span));
        Ok(self.after(steps, value))
    }

    fn generic_selection(&mut self) -> Parsed<ExprId> {
        let (span, selector) = (self.span(), self.assignment().map(|selector| self.rvalue(selector))?);
        let (mut chosen, mut default) = (None, None);
        while self.accept(",") {
            let ty = if self.accept("default") { None } else { Some(self.type_name()?) };
            self.expect(":")?;
            let value = Some(self.assignment()?);
            match ty {
                None => default = value,
                Some(ty) if self.types.are_compatible(ty, self.ty(selector).plain()) => chosen = chosen.or(value),
                Some(_) => {}
            }
        }
        chosen.or(default).map_or_else(
            || self.fail(span, format!("`_Generic` has no choice for `{}`", self.types.describe(self.ty(selector)))),
            Ok,
        )
    }
}

fn element_type(prefix: &str) -> Ty {
    match prefix {
        "L" => Ty::INT,
        "U" => Ty::UINT,
        "u" => Ty::USHORT,
        _ => Ty::CHAR,
    }
}
