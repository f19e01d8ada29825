//! Finds a task's result in the store or the shared cache, and keeps a new one in both.

use std::sync::Arc;

use pxx_base::wire;

use super::Build;
use super::reader::Reader;
use super::record::{Inputs, Product, Record, Step, Task};
use super::units::{ROOT_KEY, Unit};
use crate::digest::Digest;

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Compiled,
    Fresh,
    Remote,
}

impl Status {
    pub fn word(self) -> &'static str {
        ["compiled", "fresh", "remote"][self as usize]
    }
}

impl Build<'_> {
    /// Puts a unit in the queue. The shared cache is asked for it now, so that the answer is there in time.
    pub(super) fn discover(&self, key: Arc<str>) {
        let Some(remote) = self.queue.add(key.clone()).then_some(self.session.remote.as_ref()).flatten() else {
            return;
        };
        let (unit, store, last) = (self.units.get(&key), &self.session.store, self.last_step());
        let Ok(file) = unit.package.tree.open(&unit.path, store) else { return };
        let first_key = |step| Digest::of_value(&self.inputs(&unit, step, &file));
        // A unit that is here may lack a step that nobody needed, and every build would ask for it again.
        if !store.index.results(first_key(last)).is_empty() {
            return;
        }
        let is_used = &*key != ROOT_KEY;
        let is_inlined = is_used && last == Step::Object && self.plan.settings.level > 0;
        for step in
            [is_used.then_some(Step::Header), Some(last), is_inlined.then_some(Step::Bodies)].into_iter().flatten()
        {
            if step == last || store.index.results(first_key(step)).is_empty() {
                remote.ask_ahead(first_key(step), step == last);
            }
        }
    }

    pub(super) fn find_result(&self, unit: &Unit, task: &Task, inputs: &Inputs) -> Option<(Product, Status)> {
        let (key, session) = (Digest::of_value(inputs), self.session);
        let holding = |records: Vec<Vec<u8>>| {
            let mut decoded = records.into_iter().map(|bytes| (wire::decode::<Record>(&bytes), bytes));
            decoded.find(|(record, _)| Reader::new(self, unit, task).first_stale(&record.facts).is_none())
        };
        if let Some((record, bytes)) = holding(session.store.index.results(key)) {
            session.remote.as_ref().inspect(|remote| remote.share(key, bytes, record.blob, false));
            return Some((Product::new(task, record), Status::Fresh));
        }
        let remote = session.remote.as_ref()?;
        let (record, bytes) = holding(session.clocked(&task.unit, "shared cache", || remote.records(key)))?;
        let product = Product::new(task, record);
        // Other blobs are fetched only if something has to be compiled from them.
        if task.step == self.last_step() {
            let blob = self.fetch_blob(&product)?;
            product.bytes.get_or_init(|| Some(blob));
        }
        session.store.index.add_result(key, bytes, product.record.blob);
        Some((product, Status::Remote))
    }

    fn fetch_blob(&self, product: &Product) -> Option<Arc<[u8]>> {
        let remote = self.session.remote.as_ref()?;
        self.session.clocked(&product.task.unit, "shared cache", || remote.blob(product.record.blob))
    }

    /// A blob that is missing or damaged is made again, and comes out the same.
    pub(super) fn bytes(&self, product: &Product) -> Option<Arc<[u8]>> {
        let load = || {
            let kept = self.session.store.blobs.read(product.record.blob).map(Arc::from);
            kept.or_else(|| self.fetch_blob(product))
                .or_else(|| self.produce(&product.task, false)?.bytes.into_inner()?)
        };
        product.bytes.get_or_init(load).clone()
    }

    pub(super) fn keep_result(&self, inputs: &Inputs, record: &Record, blob: &[u8]) {
        let (key, session, bytes) = (Digest::of_value(inputs), self.session, wire::encode(record));
        if let Err(cause) = session.store.blobs.write(record.blob, blob) {
            *session.store_error.lock().unwrap() = Some(cause.to_string());
            return;
        }
        session.remote.as_ref().inspect(|remote| remote.share(key, bytes.clone(), record.blob, true));
        session.store.index.add_result(key, bytes, record.blob);
    }
}
