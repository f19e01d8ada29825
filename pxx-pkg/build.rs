//! Embeds the standard library and the sysroots, as a table of paths and contents.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("..");
    let mut table = String::from("&[\n");
    for folder in ["stdlib", "sysroots"] {
        println!("cargo::rerun-if-changed=../{folder}");
        for entry in walkdir::WalkDir::new(root.join(folder)).sort_by_file_name() {
            let path = entry?.into_path();
            if path.extension().is_some_and(|extension| {
                ["pas", "inc", "c", "h", "rs", "npy", "zig"].iter().any(|known| extension == *known)
            }) {
                // The table's text is hashed into symbols, so it must not name the checkout's folder.
                let path = path.strip_prefix(&root)?;
                writeln!(
                    table,
                    r#"({path:?}, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/../", {path:?}))),"#
                )?;
            }
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("library.rs"), table + "]")?)
}
