//! Headers and templates: what one compilation tells another.
//!
//! A header is tables of entries that can each be decoded alone, so using a unit costs only what is named of it.
//! An entry is a name, a unit's key, a type, a symbol, a scope or a generic. Where the thing belongs to another
//! unit, the entry gives that unit and its number there: every thing has one home, and so one id in a compilation.
//! Specialisations have many homes, and are merged by their keys.
//!
//! A unit may meet its own declarations in a header, through a cycle in its implementation's `uses`. It numbers
//! its interface just as its header did, and so knows them.

mod export;
mod import;
mod snippet;
mod table;
mod templates;

use pxx_base::wire::{NAME_SPACE, Space};
use pxx_base::{Map, Wire};

pub use import::Stored;

use crate::model::{SCOPE_SPACE, SYMBOL_SPACE, TEMPLATE_SPACE, TYPE_SPACE};
use crate::names::UnitId;

/// For each id that came from a header, the unit that declares it and its number there.
pub type Origins = Map<(Space, u32), (UnitId, u32)>;

const UNIT_SPACE: Space = TEMPLATE_SPACE + 1;
const SPACES: [Space; 6] = [NAME_SPACE, UNIT_SPACE, TYPE_SPACE, SYMBOL_SPACE, SCOPE_SPACE, TEMPLATE_SPACE];

fn table_of(space: Space) -> usize {
    SPACES.iter().position(|&known| known == space).expect("headers hold no other ids")
}

/// What an entry for a type, symbol, scope or generic starts with.
#[derive(Wire)]
enum Home {
    Here,
    /// With the number of its key among the names.
    Anywhere(u32),
    There {
        unit: u32,
        number: u32,
    },
}

/// What is read of every header. The unit's scope is the first of its scopes.
#[derive(Wire)]
struct Preface {
    name: String,
    /// The keys of the units in the interface's `uses`, the implicit ones first.
    uses: Vec<String>,
    has_helpers: bool,
    /// The sizes of a text file and of any other.
    file_sizes: [u64; 2],
}
