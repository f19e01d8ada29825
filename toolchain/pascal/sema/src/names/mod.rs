//! From a name to its symbol: scopes, the layers of them around a piece of code, members, and used units.

mod members;
mod scope;
mod units;

pub use members::{CURRENT, DEFAULT_PROPERTY, MOVE_NEXT};
pub use scope::{Found, Layer, Scope};
pub use units::{Imports, ImportsId, OWN_UNIT, Unit, UnitId};
