//! Links the units and writes the executable, unless the one that is there was made from the same objects.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use pxx_base::{Set, wire};
use pxx_compiler::{LinkedUnit, Report, Sizes};
use rayon::prelude::*;
use serde_json::json;

use super::record::{Product, Step, Task};
use super::units::ROOT_KEY;
use super::{Build, Goal};
use crate::digest::Digest;
use crate::disk::{self, replace_file};
use crate::error::{Error, IoContext, Result};
use crate::store::Stamp;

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
        if !is_program {
            return Ok(None);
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
        let inputs = Digest::of_value(&(objects.collect::<Vec<_>>(), format!("{:?}", self.plan.linking)));
        let absolute = std::path::absolute(path).doing("write", path)?;
        let key = Digest::of_parts(&[b"output", &self.session.compiler.0, absolute.as_os_str().as_encoded_bytes()]);
        let state = || Stamp::of(path).ok().map(|stamp| (inputs, stamp.digest()));
        if let Some(state) = state()
            && let Some((written, sizes)) = self.session.store.index.note(key).map(|note| wire::decode(&note))
            && state == written
        {
            return Ok(sizes);
        }
        let executable = self.session.trace.timed(&self.plan.packages[0].name, "link", || self.link(units))?;
        let wants_text = path.extension().is_some_and(|extension| extension == "wat");
        let text = wants_text.then(|| self.plan.target.as_text(&executable.bytes)).flatten();
        let (bytes, mode) =
            text.as_ref().map_or((&executable.bytes[..], disk::EXECUTABLE), |text| (text.as_bytes(), disk::PLAIN));
        replace_file(path, bytes, mode).doing("write", path)?;
        if let Some(state) = state() {
            self.session.store.index.set_note(key, wire::encode(&(state, executable.sizes)));
        }
        Ok(executable.sizes)
    }

    fn link(&self, units: &[Arc<Product>]) -> Result<pxx_compiler::Executable> {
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
        let linked = linked.map(|(unit, object)| LinkedUnit { key: &unit.task.unit, info: &unit.record.info, object });
        pxx_compiler::link(self.plan.target, &self.plan.linking, &linked.collect::<Vec<_>>()).map_err(Error::Input)
    }
}
