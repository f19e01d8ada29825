//! `{$if}`, `{$ifdef}` and their kin: which text is compiled.

use pxx_base::Span;

use super::Preprocessor;
use super::directive::Directive;
use super::settings::letter_switch;
use crate::token::Tok;

/// A conditional whose `{$endif}` has not come yet.
pub struct Open {
    span: Span,
    /// Whether one of its branches has been chosen.
    is_decided: bool,
    has_else: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    If,
    ElseIf,
    Else,
    End,
}

fn part(directive: &Directive) -> Option<Part> {
    match directive.name.as_str() {
        "if" | "ifdef" | "ifndef" | "ifopt" | "ifc" => Some(Part::If),
        "elseif" | "elifc" => Some(Part::ElseIf),
        "else" | "elsec" => Some(Part::Else),
        "endif" | "ifend" | "endc" => Some(Part::End),
        _ => None,
    }
}

impl Preprocessor<'_> {
    /// Runs `directive` if it belongs to a conditional, and skips the text that it rules out.
    pub(super) fn conditional(&mut self, directive: &mut Directive) -> bool {
        let Some(part) = part(directive) else { return false };
        if !self.text_follows(part, directive) {
            self.skip_branches();
        }
        true
    }

    /// Whether the text after `directive` is compiled.
    fn text_follows(&mut self, part: Part, directive: &mut Directive) -> bool {
        if part == Part::If {
            self.conditionals.push(Open { span: directive.span, is_decided: false, has_else: false });
        }
        let Some(mut open) = self.conditionals.pop() else {
            self.error(directive.span, format!("`${}` without `$if`", directive.name));
            return true;
        };
        if part == Part::End {
            return true;
        }
        if open.has_else {
            self.error(directive.span, format!("`${}` after `$else`", directive.name));
        }
        let is_chosen = !open.is_decided && (part == Part::Else || self.holds(directive));
        open.is_decided |= is_chosen;
        open.has_else |= part == Part::Else;
        self.conditionals.push(open);
        is_chosen
    }

    fn holds(&mut self, directive: &mut Directive) -> bool {
        match directive.name.as_str() {
            "ifdef" | "ifndef" => {
                let name = directive.word();
                if name.is_empty() {
                    self.error(directive.span, "expected the name of a symbol");
                }
                self.symbols.contains_key(&self.context.names.fold(&name)) == (directive.name == "ifdef")
            }
            "ifopt" => match (directive.word(), directive.state()) {
                (letter, Some(state)) => {
                    letter_switch(&letter).is_some_and(|switch| self.switches.has(switch)) == state
                }
                _ => {
                    self.error(directive.span, "expected a switch and its state, as in `{$ifopt R+}`");
                    false
                }
            },
            _ => self.condition(directive),
        }
    }

    /// Skips to the next branch of the innermost conditional that is chosen, or to its end.
    fn skip_branches(&mut self) {
        let mut depth = 0;
        loop {
            let token = self.lexer().next_directive();
            if token.kind == Tok::Eof {
                if self.resume() {
                    continue;
                }
                let span = self.conditionals.pop().map_or(token.span, |open| open.span);
                return self.error(span, "this conditional has no `$endif`");
            }
            let mut directive = Directive::new(self.input.part(token.span));
            match part(&directive) {
                Some(Part::If) => depth += 1,
                Some(Part::End) if depth > 0 => depth -= 1,
                Some(part) if depth == 0 && self.text_follows(part, &mut directive) => return,
                _ => {}
            }
        }
    }
}
