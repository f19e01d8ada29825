//! Writes an HTML reference from units' outlines: an index, a page a unit, and a list of all names.
//!
//! The pages have no script, and every text from a source passes through `escape`.

use std::collections::BTreeMap;
use std::path::Path;

use pxx_compiler::{Entry, EntryKind, Outline};
use serde_json::json;

use crate::disk;
use crate::error::Result;
use crate::markup::escape;
use crate::shell::Shell;

const STYLE: &str = include_str!("style.css");
const UNITS_FOLDER: &str = "units";
/// A table of constants is cut here.
const MOST_LINES: usize = 40;

pub fn write(folder: &Path, title: &str, description: &str, units: &[Outline], shell: &Shell) -> Result<()> {
    let mut types = BTreeMap::<_, Vec<_>>::new();
    for (unit, entry) in units.iter().flat_map(|unit| unit.entries.iter().map(move |entry| (unit, entry))) {
        if entry.kind == EntryKind::Type {
            types.entry(entry.name.to_ascii_lowercase()).or_default().push(unit);
        }
    }
    let reference = Reference { title, types };
    let stale = disk::paths_in(&folder.join(UNITS_FOLDER))
        .into_iter()
        .filter(|path| path.extension().is_some_and(|it| it == "html"));
    stale.for_each(|path| _ = std::fs::remove_file(path));
    for unit in units {
        let path = folder.join(UNITS_FOLDER).join(page_name(unit));
        disk::write(&path, reference.page(&format!("unit {}", unit.name), "../", &reference.unit(unit)))?;
        shell.message(|| json!({"reason": "page", "unit": unit.name, "summary": summary(&unit.comment), "path": path.to_string_lossy()}));
    }
    let row = |unit: &Outline| {
        let (page, name, summary) = (escape(&page_name(unit)), escape(&unit.name), escape(&summary(&unit.comment)));
        format!("<tr><td><a href=\"{UNITS_FOLDER}/{page}\">{name}</a></td><td>{summary}</td></tr>\n")
    };
    let index = format!("{}<table>\n{}</table>\n", paragraphs(description), units.iter().map(row).collect::<String>());
    disk::write(&folder.join("index.html"), reference.page(title, "", &index))?;
    disk::write(&folder.join("names.html"), reference.page("All names", "", &all_names(units)))?;
    disk::write(&folder.join("style.css"), STYLE)?;
    shell.status("Generated", &format!("`{}`", folder.join("index.html").display()));
    Ok(())
}

fn page_name(unit: &Outline) -> String {
    unit.name.to_ascii_lowercase() + ".html"
}

/// The first sentence.
fn summary(comment: &str) -> String {
    let text = comment.split("\n\n").next().unwrap_or_default().replace('\n', " ");
    text.find(". ").map_or(text.clone(), |end| text[..=end].into())
}

fn paragraphs(comment: &str) -> String {
    comment.split("\n\n").filter(|text| !text.is_empty()).map(|text| format!("<p>{}</p>\n", escape(text))).collect()
}

fn anchor(name: &str) -> String {
    escape(&name.to_ascii_lowercase().replace(", ", "-"))
}

fn all_names(units: &[Outline]) -> String {
    let mut rows = BTreeMap::new();
    for (unit, entry) in units.iter().flat_map(|unit| unit.entries.iter().map(move |entry| (unit, entry))) {
        for name in entry.name.split(", ").filter(|name| !name.is_empty()) {
            let (page, anchor) = (escape(&page_name(unit)), anchor(&entry.name));
            let link = format!("<a href=\"{UNITS_FOLDER}/{page}#{anchor}\">{}</a>", escape(name));
            let row = format!(
                "<tr><td>{link}</td><td>{}</td><td>{}</td></tr>\n",
                escape(&unit.name),
                escape(&summary(&entry.comment))
            );
            rows.entry((name.to_ascii_lowercase(), page)).or_insert(row);
        }
    }
    format!("<table>\n{}</table>\n", rows.into_values().collect::<String>())
}

struct Reference<'a> {
    title: &'a str,
    /// The units that declare each type, by its lower-case name.
    types: BTreeMap<String, Vec<&'a Outline>>,
}

impl Reference<'_> {
    /// `up` leads from the page to the index.
    fn page(&self, heading: &str, up: &str, body: &str) -> String {
        let (heading, title) = (escape(heading), escape(self.title));
        format!(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n<title>{heading}</title>\n\
             <link rel=\"stylesheet\" href=\"{up}style.css\">\n</head>\n<body>\n\
             <nav><a href=\"{up}index.html\">{title}</a><a href=\"{up}names.html\">All names</a></nav>\n\
             <h1>{heading}</h1>\n{body}</body>\n</html>\n"
        )
    }

    fn unit(&self, unit: &Outline) -> String {
        paragraphs(&unit.comment) + &self.entries(unit, &unit.entries, "")
    }

    /// `owner` is what their anchors start with. Overloads share that of the first.
    fn entries(&self, unit: &Outline, entries: &[Entry], owner: &str) -> String {
        let (mut html, mut used) = (String::new(), pxx_base::Set::default());
        for entry in entries {
            if entry.kind == EntryKind::Section {
                html += &format!("<h2>{}</h2>\n", escape(&summary(&entry.comment)));
                html += &paragraphs(entry.comment.get(summary(&entry.comment).len()..).unwrap_or_default().trim());
                continue;
            }
            let anchor = format!("{owner}{}", anchor(&entry.name));
            let id = if used.insert(anchor.clone()) { format!(" id=\"{anchor}\"") } else { String::new() };
            let class = if entry.is_protected { " class=\"protected\"" } else { "" };
            let (text, members) =
                (self.declaration(unit, entry, &anchor), self.entries(unit, &entry.members, &format!("{anchor}.")));
            html +=
                &format!("<section{id}{class}><pre>{text}</pre>\n{}{members}</section>\n", paragraphs(&entry.comment));
        }
        html
    }

    /// With its name in bold, and a link for each type that has one declaration, or one in this unit.
    fn declaration(&self, unit: &Outline, entry: &Entry, own_anchor: &str) -> String {
        let cut = entry.text.match_indices('\n').nth(MOST_LINES).filter(|_| entry.kind != EntryKind::Type);
        let text = cut.map_or(entry.text.clone(), |(end, _)| format!("{}\n  ...", &entry.text[..end]));
        let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
        let (mut html, mut names) = (String::new(), entry.name.split(", ").peekable());
        for piece in
            text.as_bytes().chunk_by(|left, right| is_word(left) == is_word(right)).map(String::from_utf8_lossy)
        {
            let homes = self.types.get(&piece.to_ascii_lowercase()).map_or(&[][..], Vec::as_slice);
            let home = homes.iter().find(|home| home.name == unit.name).or(homes.first().filter(|_| homes.len() == 1));
            html += &match (names.next_if_eq(&&*piece), home) {
                (Some(_), _) => format!("<b><a href=\"#{own_anchor}\">{}</a></b>", escape(&piece)),
                (_, Some(home)) => {
                    format!("<a href=\"{}#{}\">{}</a>", escape(&page_name(home)), anchor(&piece), escape(&piece))
                }
                _ => escape(&piece),
            };
        }
        html
    }
}
