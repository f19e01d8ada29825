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
            "DATEYEAR" => return number(self.moment(name, span)[0]),
            "DATEMONTH" => return number(self.moment(name, span)[1]),
            "DATEDAY" => return number(self.moment(name, span)[2]),
            "TIMEHOUR" => return number(self.moment(name, span)[3]),
            "TIMEMINUTE" => return number(self.moment(name, span)[4]),
            "TIMESECOND" => return number(self.moment(name, span)[5]),
            "DATE" | "FPCDATE" => {
                let [year, month, day, ..] = self.moment(name, span);
                format!("{year}/{month:02}/{day:02}")
            }
            "TIME" => {
                let [.., hour, minute, second] = self.moment(name, span);
                format!("{hour:02}:{minute:02}:{second:02}")
            }
            _ => {
                self.warn(span, format!("`%{name}%` is empty, as builds do not depend on the environment"));
                String::new()
            }
        };
        self.literals.push(Text::Bytes(text.into_bytes().into()));
        Token { value: self.literals.len() as u64 - 1, ..Token::new(Tok::Text, span) }
    }

    fn moment(&mut self, name: &str, span: Span) -> [u32; 6] {
        let seconds = self.host.source_date();
        if seconds.is_none() {
            self.warn(span, format!("`%{name}%` is that of the start of 1970, as SOURCE_DATE_EPOCH is not set"));
        }
        calendar_fields(seconds.unwrap_or(0))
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

/// The year, month, day, hour, minute and second in UTC.
fn calendar_fields(seconds: u32) -> [u32; 6] {
    let (mut year, mut month, mut days) = (1970, 1, seconds / 86_400);
    loop {
        let length = match month {
            2 => 28 + u32::from(year % 4 == 0 && year != 2100),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if days < length {
            return [year, month, days + 1, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60];
        }
        (year, month, days) = (year + month / 12, month % 12 + 1, days - length);
    }
}
