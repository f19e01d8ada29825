//! What a unit offers, as text for a reference: its public declarations as they are written, and their comments.

mod comments;

use pxx_base::{Map, Sources, Span, Wire};

use crate::ast::{Ast, DeclId, DeclKind, Ident, Module, Routine, TypeKind, Visibility};
use comments::Comments;

#[derive(Clone, Debug, Default, Wire)]
pub struct Outline {
    pub name: String,
    pub comment: String,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Wire)]
pub enum EntryKind {
    /// The comment that opens an include file. It has no name.
    Section,
    Constant,
    Type,
    Variable,
    Routine,
    Property,
}

#[derive(Clone, Debug, Wire)]
pub struct Entry {
    pub kind: EntryKind,
    pub name: String,
    /// For a type with members, what comes before them.
    pub text: String,
    pub comment: String,
    pub is_protected: bool,
    pub members: Vec<Entry>,
}

impl Outline {
    pub fn of(ast: &Ast, module: &Module, sources: &Sources) -> Outline {
        let mut reader = Reader { ast, sources, comments: Map::default() };
        let parts: Vec<_> = module.name.iter().map(|part| reader.text(part.span)).collect();
        let heading = module.name.first().map_or(module.end, |name| name.span);
        let comment = reader.comments_of(heading).map(|(comments, at)| comments.of_heading(at)).unwrap_or_default();
        let (mut entries, mut files) = (Vec::new(), vec![sources.file_at(heading.start)]);
        for &decl in &module.interface.decls {
            let (span, file) = (ast[decl].span, sources.file_at(ast[decl].span.start));
            if !files.contains(&file) {
                files.push(file);
                let opening = reader.comments_of(span).and_then(|(comments, _)| comments.opening());
                entries.extend(opening.map(|comment| Entry { comment, ..Entry::new(EntryKind::Section) }));
            }
            entries.extend(reader.entry(decl));
        }
        Outline { name: parts.join("."), comment, entries }
    }
}

impl Entry {
    fn new(kind: EntryKind) -> Entry {
        let (name, text, comment, members) = Default::default();
        Entry { kind, name, text, comment, is_protected: false, members }
    }
}

struct Reader<'a> {
    ast: &'a Ast,
    sources: &'a Sources,
    /// By the file's first position.
    comments: Map<u32, Comments<'a>>,
}

impl<'a> Reader<'a> {
    /// Those of the file of `span`, and where it starts there.
    fn comments_of(&mut self, span: Span) -> Option<(&Comments<'a>, usize)> {
        let file = &self.sources.files[self.sources.file_at(span.start)?];
        let comments = self.comments.entry(file.base).or_insert_with(|| Comments::of(&file.bytes));
        Some((comments, (span.start - file.base) as usize))
    }

    fn text(&self, span: Span) -> String {
        String::from_utf8_lossy(self.sources.bytes(span)).into()
    }

    fn entry(&mut self, decl: DeclId) -> Option<Entry> {
        let (ast, mut span) = (self.ast, self.ast[decl].span);
        let (mut members, mut directives) = (&[][..], String::new());
        let (kind, names): (_, Vec<Ident>) = match &ast[decl].kind {
            DeclKind::Const { name, .. } | DeclKind::ResourceString { name, .. } => (EntryKind::Constant, vec![*name]),
            DeclKind::Var(variables) => (EntryKind::Variable, variables.names.to_vec()),
            DeclKind::Property(property) => (EntryKind::Property, vec![property.name]),
            DeclKind::Variants(variants) => (EntryKind::Variable, variants.tag.into_iter().collect()),
            DeclKind::Routine(routine) => {
                directives = self.directives(routine, span);
                (EntryKind::Routine, routine.path.last().map(|part| part.name).into_iter().collect())
            }
            DeclKind::Type(declared) => {
                match &ast[declared.ty].kind {
                    TypeKind::Forward(_) => return None,
                    TypeKind::Struct(structure) => members = &structure.members,
                    _ => {}
                }
                (EntryKind::Type, vec![declared.name])
            }
            _ => return None,
        };
        let first_member = members.first().map(|&first| ast[first].span.start).filter(|&start| start > span.start);
        span.end = first_member.unwrap_or(span.end);
        let name = names.iter().map(|name| self.text(name.span)).collect::<Vec<_>>().join(", ");
        let length = self.sources.bytes(span).len();
        let (comments, start) = self.comments_of(span)?;
        let range = if members.is_empty() { start..start + length } else { comments.heading(start..start + length) };
        let mut text = comments.declaration(range.clone());
        if members.is_empty() {
            text = format!("{};{directives}", text.trim_end_matches(';'));
        }
        let comment = comments.of_declaration(range);
        Some(Entry { name, text, comment, members: self.members(members), ..Entry::new(kind) })
    }

    /// Those after the heading's semicolon, which its span leaves out.
    fn directives(&self, routine: &Routine, heading: Span) -> String {
        let later = routine.heading.directives.iter().filter(|(_, span)| span.start >= heading.end);
        let deprecated = routine.heading.hints.deprecated.then(|| "deprecated".to_owned());
        later.map(|(_, span)| self.text(*span)).chain(deprecated).map(|text| format!(" {text};")).collect()
    }

    fn members(&mut self, decls: &[DeclId]) -> Vec<Entry> {
        let (mut visibility, mut entries) = (Visibility::Public, Vec::new());
        for &decl in decls {
            if let DeclKind::Visibility(next) = self.ast[decl].kind {
                visibility = next;
            } else if visibility > Visibility::Private {
                let is_protected = visibility < Visibility::Public;
                entries.extend(self.entry(decl).map(|entry| Entry { is_protected, ..entry }));
            }
        }
        entries
    }
}
