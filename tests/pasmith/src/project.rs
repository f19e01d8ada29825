//! A small project as data, and random edits to it of each kind that a stale result could survive.

use std::collections::BTreeMap;

use crate::random::Random;
use crate::tool::Workshop;

#[derive(Clone, Default)]
struct Unit {
    name: String,
    folder: &'static str,
    /// Each is a number in one part of its text.
    constant: usize,
    fields: usize,
    default_argument: usize,
    body: usize,
    inline_body: usize,
    generic_body: usize,
    included: usize,
    blank_lines: usize,
    /// Whether its include file is beside it too, which hides the one in the package's include folder.
    has_near_include: bool,
    /// Whether its implementation uses the last unit, which makes a cycle.
    uses_last: bool,
    is_broken: bool,
}

#[derive(Clone)]
pub struct Project {
    /// Each uses the one before it.
    units: Vec<Unit>,
    is_defined: bool,
    /// What a unit of the project's own named StrUtils gives, while there is one.
    shadow: Option<usize>,
    names: usize,
    written: BTreeMap<String, String>,
}

type Edit = fn(&mut Project, usize, usize);

const EDITS: [(&str, Edit); 17] = [
    ("body", |project, at, number| project.units[at].body = number),
    ("constant", |project, at, number| project.units[at].constant = number),
    ("record layout", |project, at, number| project.units[at].fields = number % 3),
    ("default argument", |project, at, number| project.units[at].default_argument = number),
    ("inline body", |project, at, number| project.units[at].inline_body = number),
    ("generic body", |project, at, number| project.units[at].generic_body = number),
    ("include", |project, at, number| project.units[at].included = number),
    ("hiding include", |project, at, _| project.units[at].has_near_include ^= true),
    ("moved lines", |project, at, number| project.units[at].blank_lines = number % 3),
    ("cycle", |project, at, _| project.units[at].uses_last ^= true),
    ("error", |project, at, _| project.units[at].is_broken = true),
    ("define", |project, _, _| project.is_defined ^= true),
    ("shadowing unit", |project, _, number| project.shadow = (!number.is_multiple_of(3)).then_some(number)),
    ("rename", |project, at, _| project.units[at].name = project.new_name()),
    ("move", |project, at, number| project.units[at].folder = ["", "deep/", "other/"][number % 3]),
    ("new unit", |project, at, _| project.insert(at)),
    ("deletion", |project, at, _| _ = (project.units.len() > 2).then(|| project.units.remove(at))),
];

impl Project {
    pub fn new(units: usize) -> Project {
        let mut project =
            Project { units: Vec::new(), is_defined: false, shadow: None, names: 0, written: BTreeMap::new() };
        (0..units).for_each(|at| project.insert(at));
        project
    }

    /// Names come round again, so that old results meet new files.
    fn new_name(&mut self) -> String {
        loop {
            self.names += 1;
            let name = format!("part{}", self.names % (self.units.len() + 4));
            if self.units.iter().all(|unit| unit.name != name) {
                return name;
            }
        }
    }

    fn insert(&mut self, at: usize) {
        let name = self.new_name();
        self.units.insert(at, Unit { name, ..Unit::default() });
    }

    /// Returns its kind. Numbers are few, so a file often returns to an earlier text, and keeps its size.
    pub fn edit(&mut self, random: &mut Random) -> &'static str {
        self.units.iter_mut().for_each(|unit| unit.is_broken = false);
        let ((kind, edit), at) = (random.pick(&EDITS), random.below(self.units.len()));
        edit(self, at, random.below(5));
        if self.units.len() > 12 {
            self.units.remove(0);
        }
        kind
    }

    fn unit_text(&self, index: usize) -> String {
        let Unit { name, constant, default_argument, body, inline_body, generic_body, .. } = &self.units[index];
        let (unit, last) = (&self.units[index], &self.units[self.units.len() - 1].name);
        let before = index.checked_sub(1).map(|before| &self.units[before].name);
        let uses = before.map(|before| format!("uses {before};")).unwrap_or_default();
        let inherited = before.map_or("0".into(), |it| format!("{it}.K + SizeOf({it}.TRow)"));
        let calls = before.map_or("0".into(), |it| format!("{it}.Quick(X) + {it}.Slow + {it}.TMaker<Word>.Make(3)"));
        let (back, reach) = match unit.uses_last && last != name {
            true => (format!("uses {last};"), format!("{last}.Quick(1)")),
            false => (String::new(), "0".into()),
        };
        let (fields, blank) = ("Spare, Other".split(", ").take(unit.fields), "\n".repeat(unit.blank_lines));
        let fields: String = fields.map(|field| format!("{field}: Int64; ")).collect();
        let error = if unit.is_broken { "Undeclared;" } else { "" };
        format!(
            "unit {name};{blank}
            interface {uses}
            const K = {constant} + {inherited} {{$ifdef WIDE}} + 100 {{$endif}};
            type
              TRow = record {fields}Value: Byte end;
              TMaker<T> = record class function Make(X: T): Integer; static; end;
            function Quick(X: Integer): Integer; inline;
            function Slow(X: Integer = {default_argument}): Integer;
            implementation {back}
            class function TMaker<T>.Make(X: T): Integer;
            begin Result := X * {generic_body} + SizeOf(T) end;
            function Quick(X: Integer): Integer;
            begin Result := X + {inline_body} + K end;
            function Slow(X: Integer): Integer;
            begin {error} Result := (X + {body} + {{$I {name}.inc}} + {calls} + {reach}) mod 9973 end;
            end.\n"
        )
    }

    fn files(&self) -> BTreeMap<String, String> {
        let defines = if self.is_defined { "'WIDE'" } else { "" };
        let manifest = format!(
            "[package]\nname = 'app'\nversion = '1.0.0'\nmode = 'delphi'\nincludes = ['inc']\ndefines = [{defines}]\n"
        );
        let last = &self.units[self.units.len() - 1].name;
        let main =
            format!("uses StrUtils, {last};\nbegin WriteLn(Slow, ' ', Quick(2), ' ', ReverseString('ab')) end.\n");
        let mut files = BTreeMap::from([("pxx.toml".into(), manifest), ("src/main.pas".into(), main)]);
        for (index, unit) in self.units.iter().enumerate() {
            let Unit { name, folder, included, .. } = unit;
            files.insert(format!("src/{folder}{name}.pas"), self.unit_text(index));
            files.insert(format!("inc/{name}.inc"), included.to_string());
            files.extend(unit.has_near_include.then(|| (format!("src/{folder}{name}.inc"), format!("{included}0"))));
        }
        let shadow = |number| {
            let routine = "function ReverseString(const S: string): Integer;";
            format!("unit StrUtils; interface {routine} implementation {routine} begin Result := {number} end; end.")
        };
        files.extend(self.shadow.map(|number| ("src/strutils.pas".into(), shadow(number))));
        files
    }

    /// Touches only the files that have changed since the last time.
    pub fn save(&mut self, shop: &Workshop, folder: &str) {
        let files = self.files();
        for gone in self.written.keys().filter(|name| !files.contains_key(*name)) {
            std::fs::remove_file(shop.path(folder).join(gone)).unwrap();
        }
        for (name, text) in files.iter().filter(|(name, text)| self.written.get(*name) != Some(text)) {
            shop.write(format!("{folder}/{name}"), text);
        }
        self.written = files;
    }

    pub fn save_anew(&self, shop: &Workshop, folder: &str) {
        shop.remove(folder);
        Project { written: BTreeMap::new(), ..self.clone() }.save(shop, folder);
    }
}

/// What a build says, and the executable that it makes.
#[derive(PartialEq)]
pub struct Built {
    pub ending: crate::tool::Ending,
    pub executable: Option<Vec<u8>>,
}

pub fn build_command(shop: &Workshop, folder: &str, home: &str, profile: &str) -> std::process::Command {
    shop.pxx(folder, home, &["build", "--quiet", "--profile", profile])
}

pub fn built(shop: &Workshop, folder: &str, profile: &str, ending: crate::tool::Ending) -> Built {
    let executable = std::fs::read(shop.path(format!("{folder}/target/{profile}/app"))).ok();
    Built { executable: executable.filter(|_| ending.status == Some(0)), ending }
}

pub fn build(shop: &Workshop, folder: &str, home: &str, profile: &str) -> Built {
    built(shop, folder, profile, crate::tool::run(&mut build_command(shop, folder, home, profile)))
}

/// Makes the home folder `library`, which holds the standard library's results and nothing of a project's.
pub fn compile_library(shop: &Workshop) {
    shop.write("warm/pxx.toml", "[package]\nname = 'app'\nversion = '1.0.0'\n");
    shop.write("warm/src/main.pas", "uses StrUtils; begin end.");
    ["debug", "release"].iter().for_each(|profile| _ = build(shop, "warm", "library", profile));
}

/// In a new folder, with a store that has never seen the project.
pub fn build_clean(shop: &Workshop, project: &Project, profile: &str, has_library: bool) -> Built {
    project.save_anew(shop, "clean");
    shop.copy(if has_library { "library" } else { "nothing" }, "clean-home");
    build(shop, "clean", "clean-home", profile)
}
