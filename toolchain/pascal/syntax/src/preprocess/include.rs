//! `{$include}`: of a file, or of a fact about the compilation such as `%LINE%`.

use pxx_base::{Diagnostic, Span};

use super::Preprocessor;
use super::directive::Directive;
use super::predefined::{FPC_VERSION, system_name};
use crate::ast::{DeclKind, Text};
use crate::lexer::Input;
use crate::token::{Tok, Token};

impl Preprocessor<'_> {
    pub(super) fn include(&mut self, directive: &mut Directive) -> Option<Token> {
        let (mut name, span) = (directive.path().replace('\\', "/"), directive.span);
        if let Some(fact) = name.strip_prefix('%') {
            return Some(self.fact(&fact.trim_end_matches('%').to_ascii_uppercase(), span));
        }
        let from = self.context.sources.files[self.input.file].path.clone();
        if let Some(extension) = name.strip_prefix('*') {
            let file_name = last_part(&from);
            name = format!("{}{extension}", file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem));
        }
        match self.host.include(&name, &from, &self.include_directories) {
            Ok(found) => {
                let file = self.context.sources.add(found.path, found.bytes);
                self.enter(Input::of_file(&self.context.sources, file), span);
            }
            Err(places) => {
                self.report(Diagnostic::error(span, format!("cannot find the include file `{name}`")).help(places));
            }
        }
        None
    }

    fn fact(&mut self, name: &str, span: Span) -> Token {
        let sources = &self.context.sources;
        let line = sources.place(span.start).map_or(0, |place| place.line);
        let number = |value: u32| Token { value: value.into(), ..Token::new(Tok::Integer, span) };
        let text = match name {
            "LINENUM" => return number(line),
            "LINE" => line.to_string(),
            "FILE" => last_part(&sources.files[self.input.file].path).into(),
            "CURRENTROUTINE" => self.current_routine(),
            "FPCVERSION" => FPC_VERSION.map(|part| part.to_string()).join("."),
            "FPCTARGET" | "FPCTARGETCPU" => self.machine.cpu.into(),
            "FPCTARGETOS" => system_name(self.machine.platform).into(),
            _ => {
                self.warn(
                    span,
                    format!("`%{name}%` is fixed, as builds depend on neither the time nor the environment"),
                );
                match name {
                    "DATEYEAR" => return number(1970),
                    "DATEMONTH" | "DATEDAY" => return number(1),
                    "TIMEHOUR" | "TIMEMINUTE" | "TIMESECOND" => return number(0),
                    "DATE" | "FPCDATE" => "1970/01/01".into(),
                    "TIME" => "00:00:00".into(),
                    _ => String::new(),
                }
            }
        };
        self.literals.push(Text::Bytes(text.into_bytes().into()));
        Token { value: self.literals.len() as u64 - 1, ..Token::new(Tok::Text, span) }
    }

    fn current_routine(&self) -> String {
        let name = self.tree.open.last().and_then(|open| match &self.tree.ast[open.routine].kind {
            DeclKind::Routine(routine) => routine.path.last(),
            _ => None,
        });
        name.map_or("$main".into(), |part| String::from_utf8_lossy(self.context.sources.bytes(part.name.span)).into())
    }
}

fn last_part(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}
