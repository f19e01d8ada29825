//! The language-neutral SSA form between front ends and machines.
//!
//! A [`Module`] holds data and [`Function`]s, and a front end fills each function through a [`Builder`].
//!
//! - Integers are 32 or 64 bits wide and have no sign; narrower ones exist only in memory. An address is an
//!   integer of the module's `pointer` type. A truth value is an `i32`: 0 or 1.
//! - Every instruction is a [`Value`], of type `Void` if it yields nothing. Blocks take parameters.
//! - Constants and link-time or frame addresses belong to no block, and may be used anywhere in their function.
//! - Any instruction of a block with a `handler` may leave for that landing pad, by a call that raises or by a
//!   hardware fault. The pad sees memory as it was then, and the values that were defined before every block
//!   that it guards.

mod abi;
mod builder;
mod cfg;
pub mod debug;
mod equality;
mod evaluate;
mod function;
mod inst;
mod intrinsic;
mod module;
mod text;
mod types;
mod verify;

pub use abi::{Abi, AbiId, Aggregate};
pub use builder::{Builder, Variable};
pub use cfg::{Cfg, Loop, LoopData, Loops};
pub use equality::{Compared, Parts, require_equal};
pub use evaluate::doubles_around;
pub use function::{Block, BlockData, Case, Edge, Exit, Function, Inlining, Location, Node, Slot, SlotData, Values};
pub use inst::{Binary, Cond, Inst, List, Overflow, Unary, Value};
pub use intrinsic::Intrinsic;
pub use module::{
    Data, FixupKind, Linkage, MAIN, MachineCode, Module, Relocation, SYMBOL_SPACE, Section, Symbol, SymbolData, Symbols,
};
pub use text::{FunctionText, parse};
pub use types::{Access, Form, Region, Scalar, Type};
pub use verify::{verify, verify_function};

/// Defines a plain enum whose variants have names in the text form.
macro_rules! named_enum {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident = $text:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, pxx_base::Wire)]
        pub enum $name {
            $($(#[$doc])* $variant,)*
        }

        impl $name {
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)*
                }
            }

            pub fn named(name: &str) -> Option<Self> {
                match name {
                    $($text => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}
use named_enum;
