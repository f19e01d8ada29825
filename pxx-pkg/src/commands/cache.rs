//! `pxx cache`.

use indicatif::BinaryBytes;
use serde_json::json;

use crate::cli::Cache;
use crate::digest::Digest;
use crate::error::{Error, Result, warning};
use crate::shell::Shell;
use crate::source::files::Files;
use crate::store::{self, Store, Tally};
use crate::{disk, source, toolchain};

pub fn manage(command: &Cache, shell: &Shell) -> Result<()> {
    let store = Store::open()?;
    match command {
        Cache::Stats => show_sizes(&store, shell),
        Cache::Verify => verify(&store, shell),
        Cache::Gc { max_size, sources } => {
            let Tally { files, bytes } = store.collect_garbage(max_size.map_or_else(store::size_limit, Ok)?)?;
            shell.status("Removed", &format!("{files} results, {}", BinaryBytes(bytes)));
            if *sources && disk::remove_folder(&source::folder()?)? {
                shell.status("Removed", "the fetched dependencies");
            }
            Ok(())
        }
    }
}

fn show_sizes(store: &Store, shell: &Shell) -> Result<()> {
    let ([results, index], limit) = (store.tallies(), store::size_limit()?);
    let (sources, toolchains) = (Tally::of(&source::folder()?), Tally::of(&toolchain::copies_folder()?));
    if !shell.is_json {
        shell.print_line(&format!("`{}`, with a limit of {} for results", disk::home()?.display(), BinaryBytes(limit)));
    }
    for (part, Tally { files, bytes }) in
        [("results", results), ("index", index), ("sources", sources), ("toolchains", toolchains)]
    {
        match shell.is_json {
            true => shell.message(|| json!({"reason": "cache", "part": part, "files": files, "bytes": bytes})),
            false => shell.print_line(&format!("{part:10} {files:8} files {:>12}", BinaryBytes(bytes).to_string())),
        }
    }
    Ok(())
}

fn verify(store: &Store, shell: &Shell) -> Result<()> {
    let ((results, mut damaged), mut sources) = (store.verify()?, 0);
    for folder in disk::paths_in(&source::folder()?) {
        let Ok(content) = Digest::parse(&disk::file_name(&folder)) else { continue };
        if Files::read(&folder, |_| true).is_ok_and(|files| files.content() == content) {
            sources += 1;
        } else {
            disk::remove_folder(&folder)?;
            damaged.push(folder);
        }
    }
    damaged.iter().for_each(|path| shell.report(&warning(format!("`{}` was damaged, and is removed", path.display()))));
    shell.status("Verified", &format!("{results} results and {sources} fetched dependencies"));
    match damaged.len() {
        0 => Ok(()),
        count => {
            Err(Error::from(format!("damaged entries: {count}")).help("the next build makes or fetches them again"))
        }
    }
}
