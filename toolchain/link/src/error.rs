//! Why a link fails.

use std::fmt;

use pxx_base::link_names;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Error {
    Malformed { object: String, cause: String },
    Undefined { symbol: String, object: String, wanted_by: String },
    Duplicate { symbol: String, objects: [String; 2] },
    Relocation { symbol: String, object: String, cause: &'static str },
    NoEntry { symbol: String },
    TooLarge { symbol: String },
    Memory { cause: String },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Malformed { object, cause } => write!(f, "cannot link `{object}`: {cause}"),
            Error::Undefined { symbol, object, wanted_by } if let Some(feature) = link_names::lacking(symbol) => {
                write!(f, "this target has no {feature}, which `{wanted_by}` in `{object}` needs")
            }
            Error::TooLarge { symbol } => write!(f, "with `{symbol}`, the program's variables exceed 2 GB"),
            Error::Undefined { symbol, object, wanted_by } => {
                write!(f, "undefined symbol `{symbol}`, used by `{wanted_by}` in `{object}`")
            }
            Error::Duplicate { symbol, objects: [first, second] } => match link_names::exported(symbol) {
                Some(name) => write!(f, "`{name}` is exported by both `{first}` and `{second}`"),
                None => write!(f, "symbol `{symbol}` is defined in both `{first}` and `{second}`"),
            },
            Error::Relocation { symbol, object, cause } => {
                write!(f, "cannot refer to `{symbol}` from `{object}`: {cause}")
            }
            Error::Memory { cause } => f.write_str(cause),
            Error::NoEntry { symbol } => write!(f, "the entry point `{symbol}` is not defined"),
        }
    }
}
