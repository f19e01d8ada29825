//! Computes each value once, however many threads ask, and finds computations that wait for themselves.

use std::hash::Hash;
use std::sync::{Condvar, Mutex};

use pxx_base::Map;

pub struct Memo<K, V> {
    slots: Mutex<Map<K, Slot<K, V>>>,
    finished: Condvar,
}

enum Slot<K, V> {
    Running { needs: Option<K> },
    Done(V),
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Memo { slots: Mutex::default(), finished: Condvar::new() }
    }
}

impl<K: Clone + Eq + Hash, V: Clone> Memo<K, V> {
    /// `asker` is the computation that makes this call. The error is the cycle from `key` to `asker`.
    pub fn get(&self, asker: Option<&K>, key: &K, compute: impl FnOnce() -> V) -> Result<V, Vec<K>> {
        let mut slots = self.slots.lock().unwrap();
        if let Some(Slot::Done(value)) = slots.get(key) {
            return Ok(value.clone());
        }
        if let Some(asker) = asker {
            let needed_by = |key: &&K| match slots.get(key) {
                Some(Slot::Running { needs }) => needs.as_ref(),
                _ => None,
            };
            // A chain ends at the asker or elsewhere: the one link that would close it is refused here.
            let chain: Vec<&K> = std::iter::successors(Some(key), needed_by).collect();
            if let Some(last) = chain.iter().position(|&link| link == asker) {
                return Err(chain[..=last].iter().map(|&link| link.clone()).collect());
            }
            if let Some(Slot::Running { needs }) = slots.get_mut(asker) {
                *needs = Some(key.clone());
            }
        }
        if slots.contains_key(key) {
            slots = self.finished.wait_while(slots, |slots| matches!(slots[key], Slot::Running { .. })).unwrap();
            let Slot::Done(value) = &slots[key] else { unreachable!("the wait ends when it is done") };
            return Ok(value.clone());
        }
        slots.insert(key.clone(), Slot::Running { needs: None });
        drop(slots);
        let value = compute();
        self.slots.lock().unwrap().insert(key.clone(), Slot::Done(value.clone()));
        self.finished.notify_all();
        Ok(value)
    }

    /// Those that are done, in no order.
    pub fn values(&self) -> Vec<V> {
        let done = |slot: &Slot<K, V>| if let Slot::Done(value) = slot { Some(value.clone()) } else { None };
        self.slots.lock().unwrap().values().filter_map(done).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn of_two_threads_that_need_each_other_exactly_one_sees_the_cycle() {
        let (memo, both_running) = (Memo::<u8, Option<Vec<u8>>>::default(), Barrier::new(2));
        let run = |own, other| {
            let compute = || {
                both_running.wait();
                memo.get(Some(&own), &other, || panic!("the other thread computes it")).err()
            };
            memo.get(None, &own, compute).unwrap()
        };
        let seen = std::thread::scope(|scope| {
            let first = scope.spawn(|| run(1, 2));
            (run(2, 1), first.join().unwrap())
        });
        assert!(seen == (Some(vec![1, 2]), None) || seen == (None, Some(vec![2, 1])), "{seen:?}");
    }
}
