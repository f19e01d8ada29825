//! Statements. `break`, `continue` and `case` become labels and jumps.

use pxx_base::{Map, Span};

use super::{Parsed, Parser};
use crate::lexer::{Kind, Token};
use crate::tree::*;
use crate::types::Ty;

pub struct OpenFunction<'a> {
    pub name: &'a str,
    /// Holds the address of the variadic arguments.
    pub rest: Option<LocalId>,
    pub calls_setjmp: bool,
    /// Whether the initialiser of a static variable is being read.
    pub wants_constants: bool,
    result: Ty,
    /// Each with its first mention, and whether it has been placed.
    labels: Map<&'a str, (LabelId, Span, bool)>,
    computed_labels: Vec<LabelId>,
    jumps: Jumps,
    switches: Vec<OpenSwitch>,
}

#[derive(Clone, Copy, Default)]
struct Jumps {
    on_break: Option<LabelId>,
    on_continue: Option<LabelId>,
}

struct OpenSwitch {
    ty: Ty,
    cases: Vec<(i64, i64, LabelId, Span)>,
    default: Option<LabelId>,
}

impl<'a> Parser<'a> {
    pub(super) fn function_body(
        &mut self,
        name: &'a str,
        result: Ty,
        params: Vec<(LocalId, Ty)>,
        rest: Option<LocalId>,
    ) -> Parsed<Body> {
        let (labels, computed_labels, jumps, switches) = Default::default();
        self.function = Some(OpenFunction {
            name,
            rest,
            calls_setjmp: false,
            wants_constants: false,
            result,
            labels,
            computed_labels,
            jumps,
            switches,
        });
        let (span, sizing) = (self.span(), std::mem::take(&mut self.sizing));
        let steps = self.block_items();
        let OpenFunction { labels, computed_labels, calls_setjmp, .. } = self.function.take().expect("it was opened");
        let code = self.stmt(StmtKind::Block([sizing, steps?].concat()), span);
        if let Some((name, &(_, span, _))) =
            labels.iter().filter(|(_, label)| !label.2).min_by_key(|(_, label)| label.1.start)
        {
            _ = self.fail::<()>(span, format!("there is no label `{name}`"));
        }
        Ok(Body { params, code, computed_labels, calls_setjmp, end: self.tokens[self.at - 1].span })
    }

    pub(super) fn function(&mut self) -> Parsed<&mut OpenFunction<'a>> {
        if self.function.is_none() {
            return self.fail(self.span(), "this can stand only in a function");
        }
        Ok(self.function.as_mut().expect("there is one"))
    }

    /// From `{` to `}`, in the present scope.
    pub(super) fn block_items(&mut self) -> Parsed<Vec<StmtId>> {
        self.function()?;
        self.expect("{")?;
        let mut steps = Vec::new();
        while !self.is("}") && self.peek().kind != Kind::End {
            steps.extend(self.recovering(Self::block_item));
        }
        self.expect("}").map(|()| steps)
    }

    fn at_declaration(&self) -> bool {
        let first = self.peek_at(usize::from(self.is("__extension__")));
        let names_unknown_type = self.at_name() && !self.at_assembler() && self.peek_at(1).kind == Kind::Word;
        (self.starts_type(first) || first.text == "_Static_assert" || names_unknown_type) && self.peek_at(1).text != ":"
    }

    fn block_item(&mut self) -> Parsed<StmtId> {
        let span = self.span();
        // An attribute alone, such as `fallthrough`, is an empty statement.
        let start = self.at;
        self.attributes(&mut Attributes::default())?;
        self.at = if self.is(";") { self.at } else { start };
        if !self.at_declaration() {
            return self.statement();
        }
        let steps = self.declaration(false)?;
        Ok(self.stmt(StmtKind::Block(steps), span))
    }

    fn new_label(&mut self) -> LabelId {
        self.label_count += 1;
        LabelId::at(self.label_count)
    }

    fn named_label(&mut self, name: Token<'a>) -> Parsed<&mut (LabelId, Span, bool)> {
        let fresh = self.new_label();
        Ok(self.function()?.labels.entry(name.text).or_insert((fresh, name.span, false)))
    }

    /// `&&name`
    pub(super) fn label_address(&mut self) -> Parsed<ExprId> {
        let name = self.name()?;
        let label = self.named_label(name)?.0;
        let labels = &mut self.function()?.computed_labels;
        let index = labels.iter().position(|&known| known == label).unwrap_or(labels.len());
        labels.extend((index == labels.len()).then_some(label));
        let pointer = self.types.pointer_to(Ty::VOID);
        Ok(self.int(index as i64 + 1, pointer, name.span))
    }

    fn statement(&mut self) -> Parsed<StmtId> {
        let (span, mut steps) = (self.span(), Vec::new());
        while let Some(label) = self.label()? {
            steps.push(self.stmt(StmtKind::Label(label), span));
        }
        if steps.is_empty() {
            let kind = self.nested(Self::unlabelled)?;
            return Ok(self.stmt(kind, span));
        }
        if !self.is("}") {
            steps.push(self.block_item()?);
        }
        Ok(self.stmt(StmtKind::Block(steps), span))
    }

    fn label(&mut self) -> Parsed<Option<LabelId>> {
        let token = self.peek();
        if !(self.is("case") || self.is("default") || self.peek_at(1).text == ":" && self.at_name()) {
            return Ok(None);
        }
        self.next();
        let mut label = self.new_label();
        if !matches!(token.text, "case" | "default") {
            let entry = self.named_label(token)?;
            label = entry.0;
            if std::mem::replace(&mut entry.2, true) {
                return self.fail(token.span, format!("there is already a label `{}`", token.text));
            }
            return self.expect(":").map(|()| Some(label));
        }
        let first = if token.text == "case" { Some(self.integer_constant()?) } else { None };
        let last = if self.accept("...") { Some(self.integer_constant()?) } else { first };
        let Some(switch) = self.function.as_mut().and_then(|function| function.switches.last_mut()) else {
            return self.fail(token.span, format!("`{}` can stand only in a `switch`", token.text));
        };
        match first.zip(last) {
            Some((first, last)) => switch.cases.push((
                self.types.wrap(switch.ty, first),
                self.types.wrap(switch.ty, last),
                label,
                token.span,
            )),
            None if switch.default.replace(label).is_some() => {
                return self.fail(token.span, "this `switch` already has a `default`");
            }
            None => {}
        }
        self.expect(":").map(|()| Some(label))
    }

    fn condition(&mut self) -> Parsed<ExprId> {
        self.expression().and_then(|value| self.truth(value))
    }

    fn unlabelled(&mut self) -> Parsed<StmtKind> {
        let token = self.peek();
        let kind = match token.text {
            "{" => return self.scoped(Self::block_items).map(StmtKind::Block),
            "if" => return self.scoped(Self::if_statement),
            "switch" => return self.scoped(Self::switch),
            "while" | "do" | "for" => return self.scoped(Self::loop_statement),
            "goto" | "break" | "continue" | "return" => self.jump()?,
            ";" => StmtKind::Block(Vec::new()),
            _ if self.at_assembler() => self.barrier()?,
            _ => StmtKind::Expr(self.expression()?),
        };
        self.expect(";").map(|()| kind)
    }

    /// Of inline assembler, only the empty `asm("" ::: "memory")` is known.
    fn barrier(&mut self) -> Parsed<StmtKind> {
        let span = self.next().span;
        while self.qualifier(&mut Default::default()) {}
        self.expect("(")?;
        let is_empty = self.text()?.trim().is_empty();
        while self.accept(":") || self.accept("\"memory\"") {}
        if !is_empty || !self.accept(")") {
            return self.refuse(span, "assembler in C");
        }
        Ok(StmtKind::Expr(self.node(ExprKind::Builtin(Builtin::Fence, [].into()), Ty::VOID, span)))
    }

    fn if_statement(&mut self) -> Parsed<StmtKind> {
        self.next();
        let (condition, then) = (self.parenthesised(Self::condition)?, self.statement()?);
        if !self.accept("else") {
            return Ok(StmtKind::If(condition, then, None));
        }
        // A chain of `else if` is no nesting to its writer, and generated ones are long.
        let (span, is_chained) = (self.span(), self.is("if") && self.scopes.len() < 10 * super::MAX_DEPTH);
        let otherwise = if is_chained {
            self.scoped(Self::if_statement).map(|kind| self.stmt(kind, span))
        } else {
            self.statement()
        };
        Ok(StmtKind::If(condition, then, Some(otherwise?)))
    }

    fn jump(&mut self) -> Parsed<StmtKind> {
        let token = self.next();
        let &mut OpenFunction { jumps, result, .. } = self.function()?;
        Ok(match token.text {
            "goto" if self.accept("*") => {
                let pointer = self.types.pointer_to(Ty::VOID);
                StmtKind::ComputedGoto(self.expression().and_then(|target| self.cast(target, pointer))?)
            }
            "goto" => StmtKind::Goto(self.name().and_then(|name| Ok(self.named_label(name)?.0))?),
            "return" if self.is(";") => StmtKind::Return(None),
            "return" => {
                let value = self.expression()?;
                if result == Ty::VOID && self.ty(value).plain() != Ty::VOID {
                    self.warn(token.span, "this function returns no value");
                }
                StmtKind::Return(Some(if result == Ty::VOID {
                    self.cast(value, result)?
                } else {
                    self.assignable(value, result)?
                }))
            }
            word => match if word == "break" { jumps.on_break } else { jumps.on_continue } {
                Some(label) => StmtKind::Goto(label),
                None => return self.fail(token.span, format!("there is nothing here to `{word}`")),
            },
        })
    }

    fn statement_with(&mut self, on_break: LabelId, on_continue: Option<LabelId>) -> Parsed<StmtId> {
        let outer = self.function()?.jumps;
        self.function()?.jumps = Jumps { on_break: Some(on_break), on_continue: on_continue.or(outer.on_continue) };
        let body = self.statement();
        self.function()?.jumps = outer;
        body
    }

    fn loop_statement(&mut self) -> Parsed<StmtKind> {
        let (keyword, [done, again]) = (self.next(), [(); 2].map(|()| self.new_label()));
        let (mut steps, mut condition, mut step) = (Vec::new(), None, None);
        if keyword.text == "while" {
            condition = Some(self.parenthesised(Self::condition)?);
        } else if keyword.text == "for" {
            self.expect("(")?;
            steps = if self.at_declaration() {
                self.declaration(false)?
            } else {
                self.optional(";", Self::expression)?.map(|first| self.evaluate(first)).into_iter().collect()
            };
            condition = self.optional(";", Self::condition)?;
            step = self.optional(")", Self::expression)?.map(|step| self.evaluate(step));
        }
        let mut round = vec![self.statement_with(done, Some(again))?, self.stmt(StmtKind::Label(again), keyword.span)];
        round.extend(step);
        if keyword.text == "do" {
            self.expect("while")?;
            condition = Some(self.parenthesised(Self::condition)?);
            self.expect(";")?;
        }
        let body = self.stmt(StmtKind::Block(round), keyword.span);
        steps.push(self.stmt(StmtKind::Loop { condition, body, tests_first: keyword.text != "do" }, keyword.span));
        steps.push(self.stmt(StmtKind::Label(done), keyword.span));
        Ok(StmtKind::Block(steps))
    }

    fn optional(&mut self, end: &str, read: fn(&mut Self) -> Parsed<ExprId>) -> Parsed<Option<ExprId>> {
        let value = if self.is(end) { None } else { Some(read(self)?) };
        self.expect(end).map(|()| value)
    }

    fn switch(&mut self) -> Parsed<StmtKind> {
        let (span, done) = (self.next().span, self.new_label());
        let selector = self.parenthesised(Self::expression).and_then(|selector| self.integer(selector))?;
        let ty = self.ty(selector);
        self.function()?.switches.push(OpenSwitch { ty, cases: Vec::new(), default: None });
        let body = self.statement_with(done, None);
        let (OpenSwitch { mut cases, default, .. }, body) =
            (self.function()?.switches.pop().expect("it was pushed"), body?);
        let is_signed = self.types.is_signed(ty);
        let order = |value: i64| if is_signed { i128::from(value) } else { (value as u64).into() };
        cases.retain(|case| order(case.0) <= order(case.1));
        cases.sort_by_key(|case| order(case.0));
        if let Some(pair) = cases.windows(2).find(|pair| order(pair[1].0) <= order(pair[0].1)) {
            return self.fail(pair[1].3, "this `switch` already has this case");
        }
        let cases = cases.into_iter().map(|(first, last, label, _)| (first, last, label)).collect();
        let dispatch = self.stmt(StmtKind::Switch(selector, cases, default.unwrap_or(done)), span);
        Ok(StmtKind::Block(vec![dispatch, body, self.stmt(StmtKind::Label(done), span)]))
    }
}
