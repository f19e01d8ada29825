//! A set of work that grows while several threads drain it.

use std::collections::VecDeque;
use std::hash::Hash;
use std::sync::{Condvar, Mutex};
use std::thread;

use pxx_base::Set;

use super::stack_size;

pub struct Queue<T> {
    state: Mutex<State<T>>,
    changed: Condvar,
}

struct State<T> {
    seen: Set<T>,
    waiting: VecDeque<T>,
    done: usize,
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        let state = State { seen: Set::default(), waiting: VecDeque::new(), done: 0 };
        Queue { state: Mutex::new(state), changed: Condvar::new() }
    }
}

impl<T: Clone + Eq + Hash + Send> Queue<T> {
    /// Returns false, and does nothing, for an item that was added before.
    pub fn add(&self, item: T) -> bool {
        let mut state = self.state.lock().unwrap();
        let is_new = state.seen.insert(item.clone());
        if is_new {
            state.waiting.push_back(item);
            self.changed.notify_one();
        }
        is_new
    }

    /// Moves an item to the front, if it has not been started.
    pub fn hurry(&self, item: T) {
        let mut state = self.state.lock().unwrap();
        if let Some(position) = state.waiting.iter().position(|waiting| *waiting == item) {
            state.waiting.remove(position);
            state.waiting.push_front(item);
        }
    }

    /// How many items are done, and how many are known.
    pub fn counts(&self) -> (usize, usize) {
        let state = self.state.lock().unwrap();
        (state.done, state.seen.len())
    }

    /// The calling thread is one of `threads`. Returns when no item is waiting or running.
    pub fn drain(&self, threads: usize, work: impl Fn(T) + Sync) {
        thread::scope(|scope| {
            for _ in 1..threads {
                let builder = thread::Builder::new().stack_size(stack_size());
                builder.spawn_scoped(scope, || self.serve(&work)).expect("there is room for a thread");
            }
            self.serve(&work);
        });
    }

    fn serve(&self, work: &impl Fn(T)) {
        let is_idle = |state: &mut State<T>| state.waiting.is_empty() && state.done < state.seen.len();
        loop {
            let next = self.changed.wait_while(self.state.lock().unwrap(), is_idle).unwrap().waiting.pop_front();
            let Some(item) = next else { return self.changed.notify_all() };
            work(item);
            self.state.lock().unwrap().done += 1;
        }
    }
}
