//! Links the units and writes the executable, unless the one that is there was made from the same objects.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use pxx_base::{Set, wire};
use pxx_compiler::{Foreign, LinkKind, LinkedUnit, Object, OutputKind, Report, Sizes, Wanted};
use rayon::prelude::*;
use serde_json::json;

use super::foreign::{Finder, ForeignFile};
use super::record::{Product, Step, Task};
use super::units::ROOT_KEY;
use super::{Build, Goal, Plan, Start};
use crate::digest::Digest;
use crate::disk::{self, replace_file};
use crate::error::{Error, IoContext, Result};
use crate::package::folder_of;
use crate::store::Stamp;

impl Plan {
    /// Chooses how code is addressed. A `library` is a shared one, unless an object is asked for.
    pub fn for_its_output(mut self) -> Result<Plan> {
        if matches!(&self.start, Start::File(path) if self.packages[0].tree.is_library(path))
            && self.linking.kind.is_executable()
        {
            self.linking.kind = OutputKind::SharedLibrary;
        }
        let addressing = self.target.addressing(self.linking.kind);
        self.settings.addressing =
            if matches!(self.goal, Goal::Check) { addressing.unwrap_or_default() } else { addressing? };
        Ok(self)
    }
}

/// As the system names such a file, after a path with no extension.
pub fn conventional_path(stem: &Path, kind: OutputKind, target: &pxx_compiler::Target) -> std::path::PathBuf {
    let (prefix, suffix) = match (kind, target.executable_suffix()) {
        (OutputKind::SharedLibrary, "") => ("lib", ".so"),
        (OutputKind::Relocatable, _) => ("", ".o"),
        (_, suffix) => ("", suffix),
    };
    let name = [prefix.as_ref(), stem.file_name().unwrap_or_default(), suffix.as_ref()];
    stem.with_file_name(name.into_iter().collect::<std::ffi::OsString>())
}

impl Build<'_> {
    pub(super) fn write_output(&self) -> Result<Option<Sizes>> {
        let (Goal::Program(path) | Goal::Anything(path)) = &self.plan.goal else { return Ok(None) };
        let (mut units, mut seen) = (Vec::new(), Set::default());
        for unit in self.units.listed_c_files().into_iter().chain([ROOT_KEY.into()]) {
            self.add_in_initialisation_order(unit, &mut seen, &mut units);
        }
        let is_program = units.last().is_some_and(|root| root.record.info.is_program);
        if let Goal::Program(_) = self.plan.goal {
            if !is_program {
                let root = self.plan.packages[0].tree.shown(&self.units.root.path);
                return Err(Report::error(format!("`{}` is a unit, not a program", root.display())).into());
            }
            let folder = path.parent().unwrap_or(path);
            fs::create_dir_all(folder).doing("create", folder)?;
        }
        if self.plan.settings.listing {
            let listing: String = units.iter().map(|unit| unit.record.listing.as_str()).collect();
            let path = path.with_added_extension("s");
            replace_file(&path, listing.as_bytes(), disk::PLAIN).doing("write", &path)?;
        }
        let (kind, is_library) = (self.plan.linking.kind, units.last().is_some_and(|root| root.record.info.is_library));
        if !is_program && kind.is_executable() {
            return Ok(None);
        }
        if is_library && kind.is_executable() && self.plan.target.executable_suffix().is_empty() {
            return Err(Report::error("this is a library, which its first word did not show")
                .help("pass `--shared`")
                .into());
        }
        if is_program && !is_library && kind == OutputKind::SharedLibrary {
            return Err(Report::error("a program cannot be a shared library")
                .help("start it with `library NAME;`")
                .into());
        }
        let sizes @ Sizes { code, data, bss } = self.link_unless_fresh(path, &units)?;
        let path = path.to_string_lossy();
        self.session
            .shell
            .message(|| json!({"reason": "executable", "path": path, "code": code, "data": data, "bss": bss}));
        Ok(Some(sizes))
    }

    fn add_in_initialisation_order(&self, unit: Arc<str>, seen: &mut Set<Arc<str>>, order: &mut Vec<Arc<Product>>) {
        if !seen.insert(unit.clone()) {
            return;
        }
        let product = self.demand(None, &Task { unit, step: Step::Object }).expect("there were no errors");
        for used in &product.record.info.uses {
            self.add_in_initialisation_order(used.as_str().into(), seen, order);
        }
        order.push(product);
    }

    fn link_unless_fresh(&self, path: &Path, units: &[Arc<Product>]) -> Result<Sizes> {
        let objects = units.iter().map(|unit| (unit.record.blob, unit.record.info.clone()));
        let foreign = self.find_foreign_files(units)?;
        let files: Vec<_> = foreign
            .iter()
            .map(|file| Digest::of_parts(&[file.name.as_bytes(), &file.bytes, &[file.is_optional.into()]]))
            .collect();
        let inputs = Digest::of_value(&((objects.collect::<Vec<_>>(), files), format!("{:?}", self.plan.linking)));
        let map = self.plan.linking.writes_map.then(|| path.with_added_extension("map"));
        let absolute = std::path::absolute(path).doing("write", path)?;
        let key = Digest::of_parts(&[b"output", &self.session.compiler.0, absolute.as_os_str().as_encoded_bytes()]);
        let state = || Stamp::of(path).ok().map(|stamp| (inputs, stamp.digest()));
        if let Some(state) = state()
            && let Some((written, sizes)) = self.session.store.index.note(key).map(|note| wire::decode(&note))
            && state == written
            && map.is_none()
        {
            return Ok(sizes);
        }
        let executable =
            self.session.trace.timed(&self.plan.packages[0].name, "link", || self.link(units, &foreign, path))?;
        if let Some(map) = map {
            replace_file(&map, pxx_compiler::map(&executable.contents).as_bytes(), disk::PLAIN).doing("write", &map)?;
        }
        let wants_text = path.extension().is_some_and(|extension| extension == "wat");
        let text = wants_text.then(|| self.plan.target.as_text(&executable.bytes)).flatten();
        let is_plain = text.is_some() || self.plan.linking.kind == OutputKind::Relocatable;
        let (bytes, mode) = (
            text.as_ref().map_or(&executable.bytes[..], String::as_bytes),
            if is_plain { disk::PLAIN } else { disk::EXECUTABLE },
        );
        replace_file(path, bytes, mode).doing("write", path)?;
        if let Some(state) = state() {
            self.session.store.index.set_note(key, wire::encode(&(state, executable.sizes)));
        }
        Ok(executable.sizes)
    }

    /// A relocatable leaves libraries to the linker that takes it.
    fn find_foreign_files(&self, units: &[Arc<Product>]) -> Result<Vec<ForeignFile>> {
        let is_module = !self.plan.target.executable_suffix().is_empty();
        let all = units.iter().filter(|_| !is_module).flat_map(|unit| {
            unit.record.info.foreign.files.iter().map(|wanted| (self.units.get(&unit.task.unit), wanted))
        });
        let (named, mut files): (Vec<_>, Vec<_>) = all.partition(|(_, wanted)| wanted.kind == LinkKind::Folder);
        files.retain(|(_, wanted)| wanted.kind == LinkKind::File || self.plan.linking.kind != OutputKind::Relocatable);
        if files.is_empty() {
            return Ok(Vec::new());
        }
        let mut folders: Vec<_> = named
            .iter()
            .map(|(unit, folder)| unit.package.tree.shown(folder_of(&unit.path)).join(&folder.name))
            .collect();
        folders.extend_from_slice(&self.plan.packages[0].link_folders);
        let mut finder = Finder::new(self.plan.target);
        for (unit, wanted) in &files {
            let [beside, root] =
                [folder_of(&unit.path), ""].map(|folder| unit.is_own.then(|| unit.package.tree.shown(folder)));
            let folders: Vec<_> = beside.into_iter().chain(folders.iter().cloned()).chain(root).collect();
            self.keep_reports(unit, finder.add(wanted, &folders).err().map(|report| *report));
        }
        if finder.has_shared_library() {
            let c = Wanted { name: "c".into(), kind: LinkKind::Library, place: None };
            self.keep_reports(&self.units.root, finder.add(&c, &folders).err().map(|report| *report));
        }
        let errors = std::mem::take(&mut *self.reports.lock().unwrap());
        if errors.is_empty() { Ok(finder.found) } else { Err(Error::Input(errors)) }
    }

    fn link(&self, units: &[Arc<Product>], foreign: &[ForeignFile], path: &Path) -> Result<pxx_compiler::Executable> {
        self.session.start_pool();
        // A damaged blob is left for `bytes` to make again, as that may wait for tasks, which the pool must not.
        units.par_iter().filter(|unit| unit.bytes.get().is_none()).for_each(|unit| {
            if let Some(bytes) = self.session.store.blobs.read(unit.record.blob) {
                unit.bytes.get_or_init(|| Some(bytes.into()));
            }
        });
        let Some(objects) = units.iter().map(|unit| self.bytes(unit)).collect::<Option<Vec<_>>>() else {
            return Err(Error::Input(std::mem::take(&mut self.reports.lock().unwrap())));
        };
        let linked = units.iter().zip(&objects);
        let linked = linked.map(|(unit, object)| LinkedUnit {
            key: &unit.task.unit,
            info: &unit.record.info,
            object,
            is_standard: !self.units.get(&unit.task.unit).is_own,
        });
        let foreign = foreign
            .iter()
            .map(|it| Foreign { file: Object { name: &it.name, bytes: &it.bytes }, is_optional: it.is_optional });
        let (foreign, name) = (foreign.collect::<Vec<_>>(), path.file_name().unwrap_or_default().to_string_lossy());
        pxx_compiler::link(self.plan.target, &self.plan.linking, &linked.collect::<Vec<_>>(), &foreign, &name).map_err(
            |reports| {
                self.keep_reports(&self.units.root, reports);
                Error::Input(std::mem::take(&mut self.reports.lock().unwrap()))
            },
        )
    }
}
