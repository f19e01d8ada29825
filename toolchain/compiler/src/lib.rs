//! The toolchain as a project manager sees it: compile one unit for one target, and link a program.
//!
//! Every function is pure: its result depends on its arguments and on what the [`Host`] and the [`Library`]
//! answer, and on nothing else. Traces go to standard error.

mod board;
mod c;
mod cpu;
mod emulator;
mod foreign;
mod map;
mod program;
mod report;
mod settings;
mod target;
mod typed;
mod unit;

pub use board::Board;
pub use cpu::Cpu;
pub use emulator::Emulator;
pub use foreign::Wanted;
pub use map::map;
pub use program::{LinkedUnit, Linking, link};
pub use pxx_c::File as CFile;
pub use pxx_codegen::Addressing;
pub use pxx_link::{Executable, MemoryMap, Region, Sizes};
pub use pxx_link::{Foreign, Kind as OutputKind, Object, is_shared_library};
pub use pxx_opt::Library;
pub use pxx_sema::tree::LinkKind;
pub use pxx_sema::{Host as PascalHost, Input, Unavailable};
pub use pxx_syntax::{Define, Entry, EntryKind, Include, Options, Outline, Switch, Switches, is_reserved_word, words};
pub use report::{Excerpt, Report};
pub use settings::{Settings, Stopwatch, Trace};
pub use target::Target;
pub use unit::{Host, Language, Outcome, Prepared, UnitInfo, check, header, outline, prepare, templates};
