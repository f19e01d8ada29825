//! Defining and expanding macros.
//!
//! An expansion is put back before the rest of the input, with a mark at its end. Until that mark is read, the
//! macro's name does not expand. Tokens of a macro's body take the place of its use, for messages and `__LINE__`.

use std::rc::Rc;

use pxx_base::{Diagnostic, Span};

use super::{MAX_TOKENS, Preprocessor, predefined};
use crate::lexer::{Kind, Token, lex};

const MAX_ARGUMENT_DEPTH: usize = 500;
const COMPUTED: [&str; 8] = [
    "__FILE__",
    "__LINE__",
    "__COUNTER__",
    "__DATE__",
    "__TIME__",
    "__has_include",
    "__has_builtin",
    "__has_attribute",
];

pub struct Macro<'a> {
    pub name: Token<'a>,
    pub params: Option<Vec<&'a str>>,
    is_variadic: bool,
    body: Vec<Token<'a>>,
}

/// With one space wherever there was any.
pub fn spell(tokens: &[Token]) -> String {
    let parts = tokens
        .iter()
        .enumerate()
        .flat_map(|(index, token)| [if index > 0 && token.follows_space { " " } else { "" }, token.text]);
    parts.collect()
}

fn quote(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

impl<'a> Preprocessor<'a, '_> {
    pub(super) fn is_defined(&self, name: &str) -> bool {
        self.macros.contains_key(name) || COMPUTED.contains(&name)
    }

    pub(super) fn macro_name(&mut self, span: Span, tokens: &[Token<'a>]) -> Option<Token<'a>> {
        let name = tokens.first().filter(|name| name.kind == Kind::Word).copied();
        if name.is_none() {
            self.error(span, "expected the name of a macro");
        }
        name
    }

    pub(super) fn define(&mut self, span: Span, tokens: &[Token<'a>]) {
        let Some(name) = self.macro_name(span, tokens) else { return };
        let mut defined = Macro { name, params: None, is_variadic: false, body: tokens[1..].into() };
        if defined.body.first().is_some_and(|open| open.text == "(" && !open.follows_space) {
            let Some(close) = defined.body.iter().position(|token| token.text == ")") else {
                return self.error(name.span, "the parameters of this macro have no `)`");
            };
            let list: Vec<_> = defined.body.drain(..=close).collect();
            let mut params = Vec::new();
            for param in list[1..close].split(|token| token.text == ",").filter(|_| close > 1) {
                match param {
                    _ if defined.is_variadic => return self.error(name.span, "`...` must be the last parameter"),
                    [dots] if dots.text == "..." => params.push("__VA_ARGS__"),
                    [word] | [word, Token { text: "...", .. }] if word.kind == Kind::Word => params.push(word.text),
                    _ => return self.error(name.span, "expected the name of a parameter"),
                }
                defined.is_variadic = param[param.len() - 1].text == "...";
            }
            defined.params = Some(params);
        }
        if [defined.body.first(), defined.body.last()].into_iter().flatten().any(|edge| edge.text == "##") {
            return self.error(name.span, "`##` needs a token on each side");
        }
        let differs =
            |old: &Macro| old.body.iter().map(|token| token.text).ne(defined.body.iter().map(|token| token.text));
        if let Some(old) = self.macros.get(name.text).filter(|old| differs(old)) {
            let warning = Diagnostic::warning(name.span, format!("`{}` is defined again, differently", name.text));
            self.diagnostics.report(warning.secondary(old.name.span, "it was defined here"));
        }
        self.macros.insert(name.text, Rc::new(defined));
    }

    pub(super) fn made_tokens(&mut self, text: String, span: Span) -> Vec<Token<'a>> {
        let tokens = lex(self.texts.alloc(text)).into_iter().filter(|token| token.kind != Kind::End);
        tokens.map(|token| Token { span, starts_line: false, ..token }).collect()
    }

    pub(super) fn next_unexpanded(&mut self) -> Token<'a> {
        loop {
            match self.pending.pop() {
                None => return self.next_in_files(),
                Some(token) if token.kind == Kind::EndOfMacro => _ = self.expanding.pop(),
                // Whoever put it there takes it away.
                Some(token) if token.kind == Kind::End => {
                    self.pending.push(token);
                    return token;
                }
                Some(token) => {
                    let is_inert = token.is_inert || token.kind == Kind::Word && self.expanding.contains(&token.text);
                    return Token { is_inert, ..token };
                }
            }
        }
    }

    pub(super) fn next_expanded(&mut self) -> Token<'a> {
        loop {
            let token = self.next_unexpanded();
            if token.kind != Kind::Word || token.is_inert || self.budget == 0 {
                return token;
            }
            let Some(found) = self.macros.get(token.text).cloned() else { return self.computed(token) };
            let Some(arguments) = self.arguments(&found, token.span) else { return token };
            let mut made = self.substitute(&found, &found.body, &arguments, token.span);
            self.budget = self.budget.saturating_sub(made.len() + 1);
            if self.budget == 0 {
                self.error(token.span, format!("macros make more than {MAX_TOKENS} tokens"));
            }
            match made.first_mut() {
                Some(first) => first.follows_space = token.follows_space,
                None => continue,
            }
            self.expanding.push(token.text);
            self.pending.push(Token::new(Kind::EndOfMacro, "", token.span));
            self.pending.extend(made.into_iter().rev());
        }
    }

    /// Runs `read` on these tokens alone.
    pub(super) fn within<T>(&mut self, tokens: &[Token<'a>], read: impl FnOnce(&mut Self) -> T) -> T {
        let (pending, expanding) = (self.pending.len(), self.expanding.len());
        self.pending.push(Token::new(Kind::End, "", tokens.last().map_or(Span::NONE, |last| last.span)));
        self.pending.extend(tokens.iter().rev());
        let result = read(self);
        self.pending.truncate(pending);
        self.expanding.truncate(expanding);
        result
    }

    pub(super) fn expand_all(&mut self, tokens: &[Token<'a>]) -> Vec<Token<'a>> {
        if self.argument_depth == MAX_ARGUMENT_DEPTH {
            self.error(
                tokens.first().map_or(Span::NONE, |first| first.span),
                format!("macros are nested more than {MAX_ARGUMENT_DEPTH} deep"),
            );
            self.budget = 0;
        }
        self.argument_depth += 1;
        let expanded = self.within(tokens, |this| {
            std::iter::repeat_with(|| this.next_expanded()).take_while(|token| token.kind != Kind::End).collect()
        });
        self.argument_depth -= 1;
        expanded
    }

    fn computed(&mut self, token: Token<'a>) -> Token<'a> {
        let text = match token.text {
            "__FILE__" => quote(&self.file().presumed.0.bytes().map(char::from).collect::<String>()),
            "__LINE__" => {
                let line = self.sources.place(token.span.start).map_or(0, |place| place.line);
                (i64::from(line) + self.file().presumed.1).to_string()
            }
            "__COUNTER__" => {
                self.counter += 1;
                (self.counter - 1).to_string()
            }
            "__DATE__" => quote(&predefined::date(self.host.source_date().unwrap_or(0))),
            "__TIME__" => quote(&predefined::time(self.host.source_date().unwrap_or(0))),
            _ => return token,
        };
        Token { follows_space: token.follows_space, ..self.made_tokens(text, token.span)[0] }
    }

    /// Absent where the name is no use of the macro.
    fn arguments(&mut self, used: &Macro, span: Span) -> Option<Vec<Vec<Token<'a>>>> {
        let Some(params) = &used.params else { return Some(Vec::new()) };
        let open = self.next_unexpanded();
        if open.text != "(" {
            self.pending.extend(Some(open).filter(|open| open.kind != Kind::End));
            return None;
        }
        let (mut arguments, mut depth) = (vec![Vec::new()], 0);
        loop {
            let (token, count) = (self.next_unexpanded(), arguments.len());
            depth += i32::from(token.text == "(") - i32::from(token.text == ")");
            match token.text {
                _ if token.kind == Kind::End => {
                    self.error(span, format!("the arguments of `{}` have no `)`", used.name.text));
                    return None;
                }
                _ if depth < 0 => break,
                "," if depth == 0 && !(used.is_variadic && count == params.len()) => arguments.push(Vec::new()),
                _ => arguments[count - 1].push(token),
            }
        }
        if used.is_variadic && arguments.len() + 1 == params.len() {
            arguments.push(Vec::new());
        }
        if arguments.len() != params.len() && !(params.is_empty() && arguments.len() == 1 && arguments[0].is_empty()) {
            self.error(
                span,
                format!("`{}` takes {} argument(s), and is given {}", used.name.text, params.len(), arguments.len()),
            );
            return None;
        }
        Some(arguments)
    }

    fn substitute(
        &mut self,
        used: &Macro<'a>,
        body: &[Token<'a>],
        arguments: &[Vec<Token<'a>>],
        span: Span,
    ) -> Vec<Token<'a>> {
        let params = used.params.as_deref().unwrap_or_default();
        let position = |token: &Token| params.iter().position(|&param| param == token.text);
        let (mut made, mut expanded) = (Vec::<Token>::new(), vec![None; params.len()]);
        // Whether the left operand of a `##` has any token.
        let (mut has_left, mut at) = (false, 0);
        while at < body.len() {
            let is_pasted = body[at].text == "##" && at + 1 < body.len();
            at += usize::from(is_pasted);
            let (token, next) = (body[at], body.get(at + 1));
            let mut piece = match position(&token) {
                _ if token.text == "#"
                    && let Some(index) = next.and_then(position) =>
                {
                    at += 1;
                    vec![self.stringify(&arguments[index], span)]
                }
                _ if token.text == "__VA_OPT__"
                    && used.is_variadic
                    && let Some(len) = parenthesised(&body[at + 1..]) =>
                {
                    let inside = if arguments[params.len() - 1].is_empty() { &[] } else { &body[at + 2..at + len] };
                    at += len;
                    self.substitute(used, inside, arguments, span)
                }
                Some(index) if is_pasted || next.is_some_and(|next| next.text == "##") => arguments[index].clone(),
                Some(index) => expanded[index].get_or_insert_with(|| self.expand_all(&arguments[index])).clone(),
                None => vec![Token { span, ..token }],
            };
            at += 1;
            let is_rest = used.is_variadic && position(&token) == Some(params.len() - 1);
            let left = if is_pasted && has_left { made.pop() } else { None };
            match (left, piece.first_mut()) {
                // GNU C drops the comma of `, ## __VA_ARGS__` where there are none.
                (Some(comma), first) if comma.text == "," && is_rest => made.extend(first.map(|_| comma)),
                (Some(left), Some(right)) => *right = self.paste(left, *right, span),
                (Some(left), None) => piece.push(left),
                (None, Some(first)) => first.follows_space = token.follows_space,
                (None, None) => {}
            }
            has_left = !piece.is_empty();
            made.extend(piece);
        }
        made
    }

    fn stringify(&mut self, tokens: &[Token<'a>], span: Span) -> Token<'a> {
        let mut text = String::from("\"");
        for (index, token) in tokens.iter().enumerate() {
            text.extend((index > 0 && token.follows_space).then_some(' '));
            match token.kind {
                Kind::String | Kind::Char => text += &token.text.replace('\\', "\\\\").replace('"', "\\\""),
                _ => text += token.text,
            }
        }
        Token::new(Kind::String, self.texts.alloc(text + "\""), span)
    }

    fn paste(&mut self, left: Token<'a>, right: Token<'a>, span: Span) -> Token<'a> {
        match self.made_tokens(format!("{}{}", left.text, right.text), span)[..] {
            [joined] => Token { follows_space: left.follows_space, ..joined },
            _ => {
                self.error(span, format!("`{}` and `{}` do not join into one token", left.text, right.text));
                left
            }
        }
    }
}

/// How many tokens there are from a leading `(` to its `)`.
fn parenthesised(tokens: &[Token]) -> Option<usize> {
    let mut depth = 0;
    let close = tokens.iter().position(|token| {
        depth += i32::from(token.text == "(") - i32::from(token.text == ")");
        depth <= 0
    });
    close.filter(|&close| close > 0).map(|close| close + 1)
}
