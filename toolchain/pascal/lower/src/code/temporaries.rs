//! Memory for values that have no variable.
//!
//! A managed temporary is initialised on entry to the routine and is always valid, so a landing pad can release
//! it without knowing how far its statement got. How long it keeps its value follows Free Pascal wherever a program
//! can tell:
//!
//! | the value | released |
//! |---|---|
//! | a pointer into it was taken | when the same expression runs again, or the routine ends |
//! | has interfaces or management operators | when another statement needs the memory, or the routine ends |
//! | any other | at the end of the statement |

use pxx_ir::Value;
use pxx_sema::model::TypeId;

use super::Lowerer;
use crate::data::PartKind;

/// Smaller unmanaged values get memory of their own, which the optimiser can turn into registers.
const SMALLEST_REUSED: u64 = 65;

#[derive(Clone, Copy, PartialEq)]
enum Life {
    Unmanaged,
    Statement,
    Lasting,
}

#[derive(Clone, Copy)]
struct Temporary {
    address: Value,
    ty: TypeId,
    life: Life,
}

#[derive(Default)]
pub struct Temporaries {
    /// All that are managed.
    managed: Vec<Temporary>,
    in_use: Vec<Temporary>,
    idle: Vec<Temporary>,
    /// Whether a pointer into what is being evaluated may outlive the statement.
    is_escaping: bool,
}

/// The temporaries that were in use at some point.
#[derive(Clone, Copy, PartialEq)]
pub struct Mark(usize);

impl Lowerer<'_, '_> {
    pub(super) fn slot(&mut self, ty: TypeId) -> Value {
        let size = self.small(self.model[ty].size);
        self.b.slot(size, self.model[ty].align)
    }

    /// Memory that holds no counts of its own.
    pub(super) fn scratch(&mut self, ty: TypeId) -> Value {
        if self.model[ty].size < SMALLEST_REUSED {
            return self.slot(ty);
        }
        self.acquire(ty, Life::Unmanaged).address
    }

    /// Memory for a function's result, which is initialised if it is managed.
    pub(super) fn result_temporary(&mut self, ty: TypeId) -> Value {
        if self.model.is_managed(ty) { self.acquire_managed(ty).address } else { self.scratch(ty) }
    }

    /// Hands an owned counted pointer to a temporary. Returns the temporary's address.
    pub(super) fn hold(&mut self, value: Value, ty: TypeId) -> Value {
        let kind = self.counted(ty).expect("only counted pointers are owned");
        let temporary = self.acquire_managed(if kind == PartKind::String { TypeId::ANSISTRING } else { ty });
        let previous = (temporary.life == Life::Lasting).then(|| self.b.load(self.pointer, temporary.address, 0));
        self.b.store(self.pointer, temporary.address, 0, value);
        previous.into_iter().for_each(|previous| self.release(previous, kind));
        temporary.address
    }

    fn acquire_managed(&mut self, ty: TypeId) -> Temporary {
        let is_lasting = self.temporaries.is_escaping || self.unit.has_visible_release(ty);
        self.acquire(ty, if is_lasting { Life::Lasting } else { Life::Statement })
    }

    fn acquire(&mut self, ty: TypeId, life: Life) -> Temporary {
        let is_interface = |ty| self.counted(ty) == Some(PartKind::Interface);
        let fits = |idle: &Temporary| idle.life == life && (idle.ty == ty || is_interface(idle.ty) && is_interface(ty));
        let is_escaping = self.temporaries.is_escaping;
        let temporary = match self.temporaries.idle.iter().rposition(fits).filter(|_| !is_escaping) {
            Some(position) => self.temporaries.idle.remove(position),
            None => {
                let temporary = Temporary { address: self.slot(ty), ty, life };
                self.temporaries.managed.extend((life != Life::Unmanaged).then_some(temporary));
                temporary
            }
        };
        self.temporaries.in_use.extend((!is_escaping).then_some(temporary));
        temporary
    }

    /// Runs `evaluate`, whose temporaries must outlive the statement if `is_escaping`.
    pub(super) fn escaping<T>(&mut self, is_escaping: bool, evaluate: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.temporaries.is_escaping, is_escaping);
        let result = evaluate(self);
        self.temporaries.is_escaping = outer;
        result
    }

    pub(super) fn mark(&self) -> Mark {
        Mark(self.temporaries.in_use.len())
    }

    pub(super) fn must_release_since(&self, mark: Mark) -> bool {
        self.temporaries.in_use[mark.0..].iter().any(|temporary| temporary.life == Life::Statement)
    }

    /// Releases the values made since `mark` on one of several paths.
    pub(super) fn release_since(&mut self, mark: Mark) {
        for position in mark.0..self.temporaries.in_use.len() {
            let temporary = self.temporaries.in_use[position];
            if temporary.life == Life::Statement && self.b.current().is_some() {
                self.finalize(temporary.address, temporary.ty);
            }
        }
    }

    /// Releases the values made since `mark`, and lets later statements use their memory.
    #[inline]
    pub(super) fn end_temporaries(&mut self, mark: Mark) {
        if self.mark() != mark {
            self.release_since(mark);
            self.temporaries.idle.extend(self.temporaries.in_use.drain(mark.0..));
        }
    }

    /// After an exception, the statement that it interrupted may have left values behind.
    pub(super) fn release_idle_temporaries(&mut self) {
        for temporary in self.temporaries.idle.clone() {
            if temporary.life == Life::Statement {
                self.finalize(temporary.address, temporary.ty);
            }
        }
    }

    pub(super) fn release_lasting_temporaries(&mut self) {
        for temporary in self.temporaries.managed.clone() {
            if temporary.life == Life::Lasting {
                self.release_at(temporary.address, temporary.ty);
            }
        }
    }

    pub(super) fn has_managed_temporaries(&self) -> bool {
        !self.temporaries.managed.is_empty()
    }

    pub(super) fn initialize_temporaries(&mut self) {
        for temporary in self.temporaries.managed.clone() {
            self.initialize(temporary.address, temporary.ty);
        }
    }
}
