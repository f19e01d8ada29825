//! `@dataclass`: the methods that it stands for are written out as source, and declared with the class's own.

use std::fmt::Write;

use pxx_base::{SourceFile, Span};
use pxx_typed::{File, Result, refuse};
use ruff_python_ast::{self as ast, Expr, Stmt};

use crate::Checker;
use crate::bindings::name_of;
use crate::classes::ClassId;
use crate::source::span;

/// How the path of the generated source starts.
const GENERATED: &str = "<dataclass";

/// A parameter of the generated `__init__`, as source.
#[derive(Clone)]
pub struct Entry {
    name: String,
    annotation: String,
    default: Option<String>,
    /// What is called for a default.
    factory: Option<String>,
}

impl<'a> Checker<'a> {
    pub fn decorate(&mut self, id: ClassId, decorator: &'a Expr) -> Result<()> {
        let (module, call) = (self.classes[id].module, decorator.as_call_expr());
        if !self.is_marker(module, call.map_or(decorator, |call| &call.func), "dataclass") {
            return refuse(span(decorator), "a decorator of a class other than `dataclass`");
        }
        let mut is_ordered = false;
        for keyword in call.iter().flat_map(|call| &call.arguments.keywords) {
            match (keyword.arg.as_deref(), keyword.value.as_boolean_literal_expr().map(|it| it.value)) {
                (Some("frozen"), Some(truth)) => self.classes[id].is_frozen = truth,
                (Some("order"), Some(truth)) => is_ordered = truth,
                (Some("slots"), Some(_)) | (Some("eq" | "repr" | "init"), Some(true)) => {}
                _ => return refuse(span(keyword), "this option of `dataclass`"),
            }
        }
        let entries = self.entries(id)?;
        let text = self.generated_methods(id, &entries, is_ordered);
        self.dataclasses.insert(id, entries);
        let path = format!("{GENERATED} {}>", self.classes[id].name).into();
        let methods = self.parse_file(&File { path, bytes: text.as_bytes().into() })?;
        let is_new = |it: &&Stmt| {
            it.as_function_def_stmt().is_some_and(|it| !self.classes[id].methods.contains_key(it.name.as_str()))
        };
        let new: Vec<_> = methods.iter().filter(is_new).collect();
        new.into_iter().try_for_each(|method| self.declare_members(id, std::slice::from_ref(method)))
    }

    fn file_of(&self, place: Span) -> &SourceFile {
        self.unit.sources.files.items().iter().rfind(|file| file.base <= place.start).expect("it is in a file")
    }

    pub fn is_generated(&self, place: Span) -> bool {
        self.file_of(place).path.starts_with(GENERATED)
    }

    fn written(&self, expr: &Expr) -> String {
        let (place, file) = (span(expr), self.file_of(span(expr)));
        let bytes = &file.bytes[(place.start - file.base) as usize..(place.end - file.base) as usize];
        format!("({})", String::from_utf8_lossy(bytes))
    }

    fn entries(&mut self, id: ClassId) -> Result<Vec<Entry>> {
        let (module, source) = (self.classes[id].module, self.classes[id].source);
        let mut entries = self.lineage(id).find_map(|base| self.dataclasses.get(&base).cloned()).unwrap_or_default();
        for declaration in source.body.iter().filter_map(Stmt::as_ann_assign_stmt) {
            let head = declaration.annotation.as_subscript_expr().map_or(&declaration.annotation, |it| &it.value);
            if self.is_marker(module, head, "ClassVar") {
                continue;
            }
            let name = name_of(&declaration.target).expect("other targets are refused");
            let mut entry = Entry {
                name: name.into(),
                annotation: self.written(&declaration.annotation),
                default: None,
                factory: None,
            };
            match declaration.value.as_deref() {
                Some(Expr::Call(call)) if self.is_marker(module, &call.func, "field") => {
                    self.classes[id].attributes.remove(name);
                    for keyword @ ast::Keyword { arg, value, .. } in &call.arguments.keywords {
                        match arg.as_deref() {
                            Some("default") => entry.default = Some(self.written(value)),
                            Some("default_factory") => entry.factory = Some(self.written(value)),
                            _ => return refuse(span(keyword), "this option of `field`"),
                        }
                    }
                }
                Some(value) if crate::signatures::is_literal(value) => entry.default = Some(self.written(value)),
                Some(_) => entry.default = Some(format!("{}.{name}", source.name)),
                None => {}
            }
            match entries.iter_mut().find(|known| known.name == name) {
                Some(known) => *known = entry,
                None => entries.push(entry),
            }
        }
        Ok(entries)
    }

    fn generated_methods(&self, id: ClassId, entries: &[Entry], is_ordered: bool) -> String {
        let (class, mut params, mut body) = (self.classes[id].name, String::new(), String::new());
        for Entry { name, annotation, default, factory } in entries {
            _ = match (default, factory) {
                (_, Some(_)) => write!(params, ", {name}: {annotation} | None = None"),
                (Some(default), _) => write!(params, ", {name}: {annotation} = {default}"),
                _ => write!(params, ", {name}: {annotation}"),
            };
            let made =
                factory.as_ref().map(|factory| format!("{factory}() if {name} is None else ")).unwrap_or_default();
            _ = writeln!(body, "    self.{name} = {made}{name}");
        }
        let last = if self.find_method(id, "__post_init__").is_some() { "self.__post_init__()" } else { "pass" };
        let list = |item: &dyn Fn(&str) -> String| entries.iter().map(|entry| item(&entry.name)).collect::<Vec<_>>();
        let [own, others] = ["self", "other"].map(|side| list(&|name| format!("{side}.{name},")).concat());
        let shown = list(&|name| format!("{name}={{self.{name}!r}}")).join(", ");
        let mut text = format!(
            "def __init__(self{params}) -> None:\n{body}    {last}\n\
             def __repr__(self) -> str:\n    return f'{{self.__class__.__name__}}({shown})'\n"
        );
        let relations = [("eq", "=="), ("lt", "<"), ("le", "<="), ("gt", ">"), ("ge", ">=")];
        for (method, sign) in &relations[..if is_ordered { 5 } else { 1 }] {
            _ = writeln!(
                text,
                "def __{method}__(self, other: object) -> bool:\n    \
                 if isinstance(other, {class}) and other.__class__ is self.__class__:\n        \
                 return ({own}) {sign} ({others})\n    return NotImplemented"
            );
        }
        if self.classes[id].is_frozen {
            _ = writeln!(text, "def __hash__(self) -> int:\n    return hash(({own}))");
        }
        text
    }
}
