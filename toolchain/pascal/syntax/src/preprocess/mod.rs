//! The token stream that the parser sees: includes and macros expanded, conditionals decided, switches attached.
//!
//! Directives run only when the parser asks for the token after them, so `{$if declared(X)}` sees every
//! declaration that ends before it.

mod condition;
mod conditional;
mod directive;
mod include;
mod predefined;
mod settings;

use pxx_base::{Diagnostic, FileId, Machine, Map, Name, Span};

use crate::ast::{Ast, Module, SwitchesId, Text};
use crate::lexer::{Input, Lexer, Words};
use crate::token::{Tok, Token};
use crate::{CODE_PAGE_UTF8, Context, Define, Host, OpenRoutine, Options, SoFar, Switch, Switches, Value};

/// How deep includes and macros may nest before they count as endless.
const MOST_INPUTS: usize = 64;
/// How much text they may give in all. Each use counts as a short line more, so that empty ones end too.
const MOST_ENTERED: usize = 32 << 20;
const COST_OF_ENTERING: usize = 128;

/// What the parser has built so far.
#[derive(Default)]
pub struct Tree {
    pub ast: Ast,
    pub module: Module,
    pub open: Vec<OpenRoutine>,
    /// As in Free Pascal, `declared` finds nothing before `interface`, or before the first word after a program's heading.
    pub has_names: bool,
}

impl Tree {
    fn so_far(&self) -> SoFar<'_> {
        SoFar { ast: &self.ast, module: &self.module, open: &self.open }
    }
}

/// What a conditional symbol stands for.
#[derive(Clone)]
enum Symbol {
    Defined,
    Macro(Input),
    /// From the command line. Becomes a `Macro` when first used, as only then does it need a source file.
    Option(Box<str>),
    /// Predefined, or from `{$setc}`.
    Variable(Value),
}

pub struct Preprocessor<'a> {
    pub context: &'a mut Context,
    pub tree: Tree,
    host: &'a mut dyn Host,
    machine: Machine,
    input: Input,
    /// The inputs that wait for an include or macro to end, outermost first.
    suspended: Vec<Input>,
    entered: usize,
    words: Words,
    literals: Vec<Text>,
    symbols: Map<Name, Symbol>,
    conditionals: Vec<conditional::Open>,
    switches: Switches,
    switches_id: SwitchesId,
    known_switches: Map<Switches, SwitchesId>,
    pushed_switches: Vec<Switches>,
    include_directories: Vec<String>,
    /// Whether directives that hold for the whole file may still come.
    in_heading: bool,
    has_mode: bool,
    /// From `{$asmmode}`.
    is_intel: Option<bool>,
}

impl<'a> Preprocessor<'a> {
    pub fn new(context: &'a mut Context, file: FileId, options: &Options, host: &'a mut dyn Host) -> Self {
        let mut this = Self {
            input: Input::of_file(&context.sources, file),
            words: Words::new(&mut context.names),
            context,
            tree: Tree::default(),
            host,
            machine: options.machine,
            suspended: Vec::new(),
            entered: 0,
            literals: Vec::new(),
            symbols: Map::default(),
            conditionals: Vec::new(),
            switches: options.switches,
            switches_id: SwitchesId::at(0),
            known_switches: Map::default(),
            pushed_switches: Vec::new(),
            include_directories: Vec::new(),
            in_heading: true,
            has_mode: false,
            is_intel: None,
        };
        if this.input.has_bom {
            this.switches.code_page = Some(CODE_PAGE_UTF8);
        }
        this.switches_changed();
        this.predefine();
        for define in &options.defines {
            match define {
                Define::Set { name, value: None } => this.define(name, Symbol::Defined),
                Define::Set { name, value: Some(value) } => this.define(name, Symbol::Option(value.as_str().into())),
                Define::Unset(name) => this.undefine(name),
            }
        }
        this
    }

    /// As `next`, but writes the token in place.
    #[inline(always)]
    pub fn read(&mut self, into: &mut Token) {
        let switches = self.switches_id;
        if !self.switches.has(Switch::Macros)
            && let Some(token) = self.lexer().next_if_common()
        {
            *into = Token { switches, ..token };
        } else {
            *into = self.next();
        }
    }

    pub fn next(&mut self) -> Token {
        loop {
            let mut token = self.lexer().next();
            match token.kind {
                Tok::Directive => match self.directive(token.span) {
                    Some(inserted) => token = inserted,
                    None => continue,
                },
                Tok::Eof if self.resume() => continue,
                kind if self.switches.has(Switch::Macros) && kind.is_word() => match self.expand(token) {
                    Some(replacement) => token = replacement,
                    None => continue,
                },
                _ => {}
            }
            token.switches = self.switches_id;
            return token;
        }
    }

    /// The text of an `asm` block, and its `end`.
    pub fn assembler(&mut self) -> (crate::ast::Assembler, Token) {
        let (mut pieces, is_intel) = (Vec::new(), self.is_intel.unwrap_or(self.switches.is_delphi()));
        loop {
            let token = self.lexer().next_in_assembler(&mut pieces);
            match token.kind {
                Tok::Directive => _ = self.directive(token.span),
                Tok::Eof if self.resume() => {}
                _ => {
                    return (crate::ast::Assembler { pieces, is_intel }, Token { switches: self.switches_id, ..token });
                }
            }
        }
    }

    /// Reads the `^` that was the last token again, as the start of a string.
    pub fn control_string(&mut self) -> Token {
        Token { switches: self.switches_id, ..self.lexer().control_string() }
    }

    /// The value of a `Text` token. It can be taken once.
    pub fn take_literal(&mut self, token: Token) -> Text {
        std::mem::replace(&mut self.literals[token.value as usize], Text::Bytes(Box::default()))
    }

    /// From here on the mode is fixed.
    pub fn end_heading(&mut self) {
        self.in_heading = false;
    }

    #[inline]
    fn lexer(&mut self) -> Lexer<'_> {
        let Self { input, switches, context, words, literals, .. } = self;
        Lexer { input, switches, context, words, literals }
    }

    fn enter(&mut self, input: Input, span: Span) {
        self.entered += input.rest().len() + COST_OF_ENTERING;
        if self.suspended.len() < MOST_INPUTS && self.entered <= MOST_ENTERED {
            return self.suspended.push(std::mem::replace(&mut self.input, input));
        }
        match self.entered <= MOST_ENTERED {
            true => self.error(span, "includes or macros nest without end"),
            false => self.error(span, format!("includes and macros give more than {} MB of text", MOST_ENTERED >> 20)),
        }
        // Going on inside them could take exponential time.
        self.suspended.truncate(1);
        self.resume();
    }

    fn resume(&mut self) -> bool {
        self.suspended.pop().map(|outer| self.input = outer).is_some()
    }

    /// Returns the token that `word` stands for, or nothing if the text of a macro comes next.
    fn expand(&mut self, word: Token) -> Option<Token> {
        if let Some(text) = self.macro_text(word.name) {
            self.enter(text, word.span);
            return None;
        }
        match self.symbols.get(&word.name) {
            Some(&Symbol::Variable(Value::Integer(value))) if self.switches.mode != crate::Mode::MacPas => {
                Some(Token { value: value as u64, ..Token::new(Tok::Integer, word.span) })
            }
            _ => Some(word),
        }
    }

    fn macro_text(&mut self, name: Name) -> Option<Input> {
        let symbol = self.symbols.get_mut(&name)?;
        if let Symbol::Option(text) = symbol {
            let path = format!("-d{}", self.context.names.text(name));
            let file = self.context.sources.add(path.into(), text.as_bytes().into());
            *symbol = Symbol::Macro(Input::of_file(&self.context.sources, file));
        }
        if let Symbol::Macro(text) = symbol { Some(text.clone()) } else { None }
    }

    fn define(&mut self, name: &str, symbol: Symbol) {
        self.symbols.insert(self.context.names.fold(name), symbol);
    }

    fn undefine(&mut self, name: &str) {
        self.symbols.remove(&self.context.names.fold(name));
    }

    fn switches_changed(&mut self) {
        let (switches, tree) = (self.switches, &mut self.tree);
        self.switches_id = *self.known_switches.entry(switches).or_insert_with(|| tree.ast.switches.push(switches));
        if self.in_heading {
            tree.module.switches = switches;
        }
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.context.diagnostics.report(diagnostic);
    }

    fn error(&mut self, span: Span, message: impl Into<String>) {
        self.report(Diagnostic::error(span, message));
    }

    fn warn(&mut self, span: Span, message: impl Into<String>) {
        if self.switches.has(Switch::Warnings) {
            self.report(Diagnostic::warning(span, message));
        }
    }
}
