//! Answers what a running step asks of other files and units, and records each answer's hash.
//!
//! The same answers, given again to a record's questions, tell whether that record still holds.

use std::sync::Arc;

use pxx_base::{Set, wire};
use pxx_compiler::{CFile, Host, Include, Library, PascalHost, Unavailable};

use super::Build;
use super::c_files::Header;
use super::record::{Fact, Product, Question, Step, Task};
use super::units::{Unit, unavailable};
use crate::digest::Digest;
use crate::package::File;

pub struct Reader<'a> {
    build: &'a Build<'a>,
    unit: &'a Unit<'a>,
    task: &'a Task,
    pub facts: Vec<Fact>,
    asked: Set<Question>,
    /// Units that are found join the queue only when their `uses` clause is complete, as a later
    /// `Name in 'path'` of the clause may say where they are to find a unit.
    found: Vec<Arc<str>>,
    /// Whether another unit's errors kept something from this step, whose own errors then only follow from those.
    pub is_blocked: bool,
}

impl<'a> Reader<'a> {
    pub fn new(build: &'a Build<'a>, unit: &'a Unit<'a>, task: &'a Task) -> Self {
        Reader { build, unit, task, facts: Vec::new(), asked: Set::default(), found: Vec::new(), is_blocked: false }
    }

    /// The first of `facts` that no longer holds.
    pub fn first_stale<'f>(&mut self, facts: &'f [Fact]) -> Option<&'f Fact> {
        facts.iter().find(|(question, answer)| self.answer_again(question, *answer) != *answer)
    }

    fn answer_again(&mut self, question: &Question, before: Digest) -> Digest {
        let blob = |product: Result<Arc<Product>, _>| product.ok().map(|product| product.record.blob);
        let answer = match question {
            Question::Include { name, from, directories } => {
                self.open_include(name, from, directories).ok().map(|file| include_answer(&file))
            }
            Question::Unit { name, path } => self.locate(name, path.as_deref()).ok().map(|key| Digest::of_value(&key)),
            Question::CHeader { name, from } => {
                self.open_c_header(name, from.as_deref()).ok().map(|(header, file)| c_header_answer(&header, &file))
            }
            Question::SourceDate => Some(Digest::of_value(&self.build.session.source_date)),
            Question::Header { unit } => blob(self.product(unit, Step::Header)),
            Question::Templates { unit } => blob(self.product(unit, Step::Templates)),
            Question::Body { unit, name, among } => match self.product(unit, Step::Bodies) {
                Ok(product) if product.record.blob == *among => Some(before),
                Ok(product) => self.body_among(&product, name).map(|body| Digest::of(&body)),
                Err(_) => None,
            },
        };
        answer.unwrap_or_default()
    }

    fn record(&mut self, question: Question, answer: Option<Digest>) {
        if self.asked.insert(question.clone()) {
            self.facts.push((question, answer.unwrap_or_default()));
        }
    }

    fn open_include(&self, name: &str, from: &str, directories: &[String]) -> Result<Arc<File>, String> {
        let package = self.unit.package;
        package.tree.open(&package.find_include(name, from, &self.unit.path, directories)?, &self.build.session.store)
    }

    fn open_c_header(&self, name: &str, from: Option<&str>) -> Result<(Header<'a>, Arc<File>), String> {
        let header = self.build.units.find_c_header(self.unit, name, from)?;
        header.package.tree.open(&header.path, &self.build.session.store).map(|file| (header, file))
    }

    fn locate(&mut self, name: &str, path: Option<&str>) -> Result<Arc<str>, Unavailable> {
        let key = self.build.units.find(self.unit, name, path)?;
        self.found.push(key.clone());
        Ok(key)
    }

    fn product(&mut self, unit: &Arc<str>, step: Step) -> Result<Arc<Product>, Unavailable> {
        self.found.drain(..).for_each(|key| self.build.discover(key));
        let task = Task { unit: unit.clone(), step };
        match self.build.try_demand(Some(self.task), &task) {
            Ok(product) => product.ok_or_else(|| self.blocked_by(unit)),
            Err(cycle) => Err(circular(&cycle)),
        }
    }

    fn blocked_by(&mut self, unit: &str) -> Unavailable {
        self.is_blocked = true;
        unavailable(format!("unit `{unit}` has errors"))
    }

    fn read(&mut self, key: &str, step: Step, question: fn(Arc<str>) -> Question) -> Result<Arc<[u8]>, Unavailable> {
        let unit = key.into();
        let product = self.product(&unit, step);
        self.record(question(unit), product.as_ref().ok().map(|product| product.record.blob));
        self.build.bytes(&*product?).ok_or_else(|| self.blocked_by(key))
    }

    fn body_among(&self, product: &Product, name: &str) -> Option<Arc<[u8]>> {
        let bytes = self.build.bytes(product)?;
        let bodies = product.bodies.get_or_init(|| wire::decode(&bytes));
        bodies.binary_search_by(|(known, _)| (**known).cmp(name)).ok().map(|index| bodies[index].1.clone())
    }
}

impl Host for Reader<'_> {
    fn source_file(&mut self, name: &str, from: Option<&str>) -> Result<CFile, String> {
        let found = self.open_c_header(name, from);
        let answer = found.as_ref().ok().map(|(header, file)| c_header_answer(header, file));
        self.record(Question::CHeader { name: name.into(), from: from.map(String::from) }, answer);
        let (Header { package, name, is_standard, .. }, file) = found?;
        Ok(CFile { path: name.into(), bytes: package.tree.read(&file)?, is_standard })
    }

    fn library_folder(&self) -> String {
        self.build.units.library_folder()
    }

    fn is_program(&self) -> bool {
        self.unit.key == self.build.units.root.key
    }

    fn is_standard(&self) -> bool {
        !self.unit.is_own
    }
}

impl PascalHost for Reader<'_> {
    fn include(&mut self, name: &str, from: &str, directories: &[String]) -> Result<Include, String> {
        let (tree, file) = (&self.unit.package.tree, self.open_include(name, from, directories));
        if !tree.is_embedded() {
            let question = Question::Include { name: name.into(), from: from.into(), directories: directories.into() };
            self.record(question, file.as_deref().ok().map(include_answer));
        }
        let file = file?;
        Ok(Include { path: file.path.clone(), bytes: tree.read(&file)? })
    }

    fn source_date(&mut self) -> Option<u32> {
        let seconds = self.build.session.source_date;
        self.record(Question::SourceDate, Some(Digest::of_value(&seconds)));
        seconds
    }

    fn find_unit(&mut self, name: &str, path: Option<&str>) -> Result<String, Unavailable> {
        let key = self.locate(name, path);
        let question = Question::Unit { name: name.into(), path: path.map(String::from) };
        self.record(question, key.as_ref().ok().map(Digest::of_value));
        key.map(|key| key.to_string())
    }

    fn standard_unit(&mut self, name: &str) -> String {
        self.build.discover(name.into());
        name.into()
    }

    fn header(&mut self, key: &str) -> Result<Arc<[u8]>, Unavailable> {
        self.read(key, Step::Header, |unit| Question::Header { unit })
    }

    fn templates(&mut self, key: &str) -> Result<Arc<[u8]>, Unavailable> {
        self.read(key, Step::Templates, |unit| Question::Templates { unit })
    }
}

impl Library for Reader<'_> {
    fn body(&mut self, home: &str, name: &str) -> Option<Arc<[u8]>> {
        let unit = home.into();
        let product = self.product(&unit, Step::Bodies).ok()?;
        let body = self.body_among(&product, name);
        let question = Question::Body { unit, name: name.into(), among: product.record.blob };
        self.record(question, body.as_deref().map(Digest::of));
        body
    }
}

fn include_answer(file: &File) -> Digest {
    Digest::of_parts(&[file.path.as_bytes(), &file.digest.0])
}

fn c_header_answer(header: &Header, file: &File) -> Digest {
    Digest::of_parts(&[header.name.as_bytes(), &file.digest.0])
}

fn circular(cycle: &[Task]) -> Unavailable {
    let mut names: Vec<&str> = cycle.iter().map(|task| &*task.unit).collect();
    let least = (0..names.len()).min_by_key(|&index| names[index]).unwrap_or(0);
    names.rotate_left(least);
    names.push(names[0]);
    Unavailable {
        message: format!("the interfaces of these units use each other: {}", names.join(" -> ")),
        help: vec!["move one of those units to the `uses` clause of an implementation section".into()],
    }
}
