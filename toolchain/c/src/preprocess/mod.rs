//! The preprocessor: files, directives and conditionals. It yields all of a unit's tokens at once.

mod condition;
mod macros;
mod predefined;

use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use pxx_base::{Diagnostic, Diagnostics, Map, Set, Sources, Span};

use crate::lexer::{Kind, Texts, Token, lex_file, readable};
use crate::{File, Host, Input, Use};
use macros::Macro;

const MAX_INCLUDE_DEPTH: usize = 200;
const MAX_TOKENS: usize = 10_000_000;

struct OpenFile<'a> {
    path: Arc<str>,
    tokens: Rc<[Token<'a>]>,
    next: usize,
    /// What `#line` has set: the name, and what to add to a line's number.
    presumed: (String, i64),
    /// For each open `#if`, where it is and whether one of its parts has been taken.
    conditions: Vec<(Span, bool)>,
}

/// What a header gives to Pascal.
#[derive(Default)]
pub struct Offered<'a> {
    /// The positions of the files whose declarations count.
    pub ranges: Vec<Range<u32>>,
    /// Their macros without parameters, expanded.
    pub macros: Vec<(&'a str, Vec<Token<'a>>)>,
}

pub struct Preprocessor<'a, 'h> {
    pub sources: Sources,
    pub diagnostics: Diagnostics,
    pub uses: Vec<Use>,
    host: &'h mut dyn Host,
    texts: &'a Texts,
    char_is_signed: bool,
    files: Vec<OpenFile<'a>>,
    lexed: Map<Arc<str>, (Rc<[Token<'a>]>, bool)>,
    included_once: Set<Arc<str>>,
    macros: Map<&'a str, Rc<Macro<'a>>>,
    pushed_macros: Vec<(&'a str, Option<Rc<Macro<'a>>>)>,
    /// Tokens to read before the file's, the next one last.
    pending: Vec<Token<'a>>,
    expanding: Vec<&'a str>,
    /// How many more tokens macros may make.
    budget: usize,
    argument_depth: usize,
    counter: u32,
    /// The last is in force.
    packs: Vec<u8>,
}

impl<'a, 'h> Preprocessor<'a, 'h> {
    pub fn new(input: &Input, host: &'h mut dyn Host, texts: &'a Texts) -> Self {
        let (sources, diagnostics, uses, files, lexed, included_once) = Default::default();
        let (macros, pushed_macros, pending, expanding) = Default::default();
        let mut preprocessor = Preprocessor {
            sources,
            diagnostics,
            uses,
            host,
            texts,
            char_is_signed: input.machine.c_char_is_signed,
            files,
            lexed,
            included_once,
            macros,
            pushed_macros,
            pending,
            expanding,
            budget: MAX_TOKENS,
            argument_depth: 0,
            counter: 0,
            packs: vec![0],
        };
        preprocessor.open(input.file.clone());
        preprocessor.open(File {
            path: "<predefined>".into(),
            bytes: predefined::text(input).into_bytes().into(),
            is_standard: true,
        });
        preprocessor
    }

    pub fn run(&mut self) -> Vec<Token<'a>> {
        let mut tokens = Vec::new();
        loop {
            let token = self.next_expanded();
            match token.kind {
                Kind::Stray => self.error(
                    token.span,
                    match token.text {
                        "/*" => "this comment never ends".into(),
                        text if text.ends_with(['"', '\'']) => "this quote does not end on its line".into(),
                        text => format!("the character {text:?} means nothing in C"),
                    },
                ),
                _ if token.text == "_Pragma" => self.pragma_operator(token.span),
                _ => tokens.push(Token { pack: self.packs[self.packs.len() - 1], ..token }),
            }
            if token.kind == Kind::End {
                return tokens;
            }
        }
    }

    pub fn offered(&mut self, input: &Input) -> Offered<'a> {
        let counts = |path: &Arc<str>| {
            *path == input.file.path || self.lexed[path].1 == input.file.is_standard && &**path != "<predefined>"
        };
        let files = self.sources.files.items().iter().filter(|file| counts(&file.path));
        let ranges: Vec<_> = files.map(|file| file.base..file.base + file.bytes.len() as u32).collect();
        let mut names: Vec<_> =
            self.macros.values().filter(|found| found.params.is_none()).map(|found| found.name).collect();
        names.retain(|name| ranges.iter().any(|range| range.contains(&name.span.start)));
        names.sort_by_key(|name| name.span.start);
        let reported = self.diagnostics.list.len();
        let macros = names.into_iter().map(|name| (name.text, self.expand_all(&[name]))).collect();
        self.diagnostics.list.truncate(reported);
        Offered { ranges, macros }
    }

    fn error(&mut self, span: Span, message: impl Into<String>) {
        self.diagnostics.report(Diagnostic::error(span, message));
    }

    fn file(&mut self) -> &mut OpenFile<'a> {
        self.files.last_mut().expect("the first file stays open")
    }

    fn open(&mut self, File { path, bytes, is_standard }: File) {
        let (tokens, _) = self.lexed.entry(path.clone()).or_insert_with(|| {
            let file = self.sources.add(path.clone(), bytes.clone());
            (lex_file(&bytes, self.sources.files[file].base, self.texts).into(), is_standard)
        });
        let presumed = (path.to_string(), 0);
        self.files.push(OpenFile { path, tokens: tokens.clone(), next: 0, presumed, conditions: Vec::new() });
    }

    fn next_in_files(&mut self) -> Token<'a> {
        loop {
            let file = self.file();
            let token = file.tokens[file.next];
            if token.kind == Kind::End {
                if let Some((span, _)) = std::mem::take(&mut file.conditions).pop() {
                    self.error(span, "this has no `#endif`");
                }
                if self.files.len() == 1 {
                    return token;
                }
                self.files.pop();
            } else if token.starts_line && token.text == "#" {
                let line = self.take_line();
                self.directive(&line[1..]);
            } else {
                file.next += 1;
                return token;
            }
        }
    }

    fn take_line(&mut self) -> Vec<Token<'a>> {
        let file = self.file();
        let rest = &file.tokens[file.next..];
        let len = 1 + rest[1..].iter().take_while(|token| !token.starts_line).count();
        file.next += len;
        rest[..len].to_vec()
    }

    fn directive(&mut self, line: &[Token<'a>]) {
        let Some((&name, rest)) = line.split_first() else { return };
        let said = || readable(&macros::spell(rest));
        match name.text {
            "define" => self.define(name.span, rest),
            "undef" => _ = self.macro_name(name.span, rest).map(|name| self.macros.remove(name.text)),
            "include" => self.include(name.span, rest),
            "if" | "ifdef" | "ifndef" => {
                self.file().conditions.push((name.span, false));
                self.choose_part(line);
            }
            "elif" | "else" | "endif" if self.file().conditions.is_empty() => {
                self.error(name.span, format!("`#{}` has no `#if`", name.text))
            }
            "elif" | "else" | "endif" => self.choose_part(line),
            "line" => self.set_line(name.span, rest),
            _ if name.kind == Kind::Number => self.set_line(name.span, line),
            "pragma" => self.pragma(rest),
            "error" => self.error(name.span, said()),
            "warning" => self.diagnostics.report(Diagnostic::warning(name.span, said())),
            "ident" => {}
            "include_next" | "import" | "embed" => {
                self.diagnostics.report(Diagnostic::not_implemented(name.span, &format!("`#{}`", name.text)))
            }
            other => self.error(name.span, format!("there is no directive `#{other}`")),
        }
    }

    /// Goes on to the part of the innermost conditional that is to be read, or past its end.
    fn choose_part(&mut self, first: &[Token<'a>]) {
        let mut line = first.to_vec();
        loop {
            let (name, rest) = (line[0], &line[1..]);
            let (span, was_taken) = self.file().conditions.pop().expect("a conditional is open");
            let is_taken = match name.text {
                "endif" => return,
                _ if was_taken => false,
                "else" => true,
                "if" | "elif" => self.condition(name.span, rest),
                other => {
                    self.macro_name(name.span, rest).is_some_and(|name| self.is_defined(name.text))
                        == (other == "ifdef")
                }
            };
            self.file().conditions.push((span, was_taken || is_taken));
            if is_taken || !self.skip_part() {
                return;
            }
            line = self.take_line().split_off(1);
        }
    }

    /// Returns whether it came to the next part, and not to the end of the file.
    fn skip_part(&mut self) -> bool {
        let (file, mut depth) = (self.file(), 0);
        while let [token, next, ..] = &file.tokens[file.next..] {
            if token.starts_line && token.text == "#" && !next.starts_line {
                match next.text {
                    "if" | "ifdef" | "ifndef" => depth += 1,
                    "elif" | "else" | "endif" if depth == 0 => return true,
                    "endif" => depth -= 1,
                    _ => {}
                }
            }
            file.next += 1;
        }
        false
    }

    /// The error is where it was looked for, or is absent if the tokens name no file.
    fn find_header(&mut self, tokens: &[Token<'a>]) -> Option<(String, Result<File, String>)> {
        let is_literal = tokens.first().is_some_and(|first| first.kind != Kind::Word);
        let written = readable(&macros::spell(&if is_literal { tokens.to_vec() } else { self.expand_all(tokens) }));
        let from = self.file().path.clone();
        let (name, from) = match written.split_at_checked(1)? {
            ("<", rest) => (rest.split_once('>')?.0, None),
            ("\"", rest) => (rest.split_once('"')?.0, Some(&*from)),
            _ => return None,
        };
        Some((name.into(), self.host.include(name, from)))
    }

    fn include(&mut self, span: Span, tokens: &[Token<'a>]) {
        match self.find_header(tokens) {
            None => self.error(span, "expected `\"FILE\"` or `<FILE>`"),
            Some((name, Err(places))) => self
                .diagnostics
                .report(Diagnostic::error(tokens[0].span, format!("cannot find the header `{name}`")).help(places)),
            _ if self.files.len() > MAX_INCLUDE_DEPTH => {
                self.error(span, format!("includes are nested more than {MAX_INCLUDE_DEPTH} deep"));
                self.files.iter_mut().for_each(|file| file.next = file.tokens.len() - 1);
            }
            Some((_, Ok(file))) if self.included_once.contains(&file.path) => {}
            Some((_, Ok(file))) => self.open(file),
        }
    }

    fn set_line(&mut self, span: Span, tokens: &[Token<'a>]) {
        let tokens = self.expand_all(tokens);
        let Some(Ok(number)) = tokens.first().map(|number| number.text.parse::<u32>()) else {
            return self.error(span, "expected the number of a line");
        };
        let actual = self.sources.place(span.start).map_or(0, |place| place.line);
        self.file().presumed.1 = i64::from(number) - i64::from(actual) - 1;
        if let Some(name) = tokens.get(1) {
            self.file().presumed.0 = readable(name.text.trim_matches('"'));
        }
    }

    fn pragma_operator(&mut self, span: Span) {
        let [open, text, close] = [(); 3].map(|()| self.next_expanded());
        if (open.text, text.kind, close.text) != ("(", Kind::String, ")") {
            return self.error(span, "expected a string in parentheses after `_Pragma`");
        }
        let quoted = &text.text[crate::literals::prefix(text.text).len() + 1..text.text.len() - 1];
        let tokens = self.made_tokens(quoted.replace("\\\"", "\"").replace("\\\\", "\\"), span);
        self.pragma(&tokens);
    }

    /// Those that are not named here change no meaning, so C has them ignored.
    fn pragma(&mut self, tokens: &[Token<'a>]) {
        match tokens.iter().map(|token| token.text).collect::<Vec<_>>()[..] {
            ["once"] => {
                let path = self.file().path.clone();
                self.included_once.insert(path);
            }
            ["pack", "(", .., ")"] => self.pack(tokens[0].span, &tokens[2..tokens.len() - 1]),
            ["push_macro", "(", name, ")"] => {
                let name = name.trim_matches('"');
                self.pushed_macros.push((name, self.macros.get(name).cloned()));
            }
            ["pop_macro", "(", name, ")"] => {
                let Some(last) = self.pushed_macros.iter().rposition(|(known, _)| *known == name.trim_matches('"'))
                else {
                    return;
                };
                let (name, before) = self.pushed_macros.remove(last);
                self.macros.remove(name);
                self.macros.extend(before.map(|before| (name, before)));
            }
            ["pxx", "uses", _, ..] => {
                let (name, is_file) = (readable(&macros::spell(&tokens[2..])), tokens[2].kind == Kind::String);
                self.uses.push(Use { name: name.trim_matches('"').into(), is_file, span: tokens[2].span });
            }
            [name @ ("weak" | "redefine_extname" | "scalar_storage_order"), ..] => {
                self.diagnostics.report(Diagnostic::not_implemented(tokens[0].span, &format!("`#pragma {name}`")))
            }
            _ => {}
        }
    }

    fn pack(&mut self, span: Span, arguments: &[Token<'a>]) {
        let arguments = self.expand_all(arguments);
        let last = self.packs.len() - 1;
        if arguments.is_empty() {
            self.packs[last] = 0;
        }
        for argument in arguments {
            let last = self.packs.len() - 1;
            match (argument.text, argument.text.parse::<u8>()) {
                (",", _) => {}
                ("push", _) => self.packs.push(self.packs[last]),
                ("pop", _) => self.packs.truncate(last.max(1)),
                (_, Ok(bytes @ (1 | 2 | 4 | 8 | 16))) => self.packs[last] = bytes,
                _ => self.error(span, "`#pragma pack` takes `push`, `pop`, or a power of two up to 16"),
            }
        }
    }
}
