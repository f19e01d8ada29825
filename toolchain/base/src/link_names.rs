//! Link names that tell a linker more than which definition is meant.

/// No source text has it in a name.
pub const SEPARATOR: char = '\0';

const EXPORT: &str = "$export.";

/// A run-time library defines some names twice, with these endings: for a program that is alone in its process, and
/// for one that shares it with the C library. The linker takes one of each pair for the plain name.
pub const ALONE: &str = "$alone";
pub const HOSTED: &str = "$hosted";
/// With this ending, a name means the routine of the system's C library, whatever else has that name.
pub const OF_HOST: &str = "$host";

/// The export by which a host starts a WebAssembly library.
pub const LIBRARY_START: &str = "_initialize";

/// A routine that the host of a WebAssembly module supplies.
pub fn import(library: &str, name: &str) -> String {
    format!("{library}{SEPARATOR}{name}")
}

/// The library and the name.
pub fn imported(link_name: &str) -> Option<(&str, &str)> {
    link_name.split_once(SEPARATOR)
}

/// A constant that holds the address of the routine to export under this name.
pub fn export(name: &str) -> String {
    format!("{EXPORT}{name}")
}

pub fn exported(link_name: &str) -> Option<&str> {
    link_name.strip_prefix(EXPORT)
}

/// Whether a shared library might define it. Any other name is made by a front end, or is the run-time library's.
pub fn may_be_imported(link_name: &str) -> bool {
    !link_name.contains(['.', '$']) && !link_name.starts_with("pxx_")
}

/// A sysroot declares a routine `external name 'lacking FEATURE'` where it cannot implement one. Nothing defines
/// that, so only a program that can reach the routine is refused.
pub fn lacking(link_name: &str) -> Option<&str> {
    link_name.strip_prefix("lacking ")
}
