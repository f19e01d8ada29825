//! `pxx watch`: runs another command of pxx, and again after each change.
//!
//! Folders are watched, never files, because many editors save by renaming a new file over the old one.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use notify::{Event, RecursiveMode, Watcher};

use crate::cli::{self, Cli, Command, ProjectOptions};
use crate::disk;
use crate::error::{Error, IoContext, Result};
use crate::package::stem_with;
use crate::resolve::Resolver;
use crate::resolve::fetch::Fetcher;
use crate::resolve::lock::Lock;
use crate::shell::Shell;
use crate::store::Store;
use crate::workspace::assemble::source_folders;
use crate::workspace::{self, Workspace};

/// Other files may be what the program itself writes.
const EXTENSIONS: [&str; 15] =
    ["pas", "pp", "inc", "lpr", "dpr", "lpk", "c", "h", "rs", "npy", "py", "zig", "toml", "expected", "input"];
/// A save is often several events, and a checkout many.
const QUIET_TIME: Duration = Duration::from_millis(50);

pub fn watch(words: &[OsString], shell: &Shell) -> Result<()> {
    let has_command = words.first().is_some_and(|first| !first.as_encoded_bytes().starts_with(b"-"));
    let words: Vec<OsString> =
        (!has_command).then(|| "build".into()).into_iter().chain(words.iter().cloned()).collect();
    let cli = cli::parse(["pxx".into()].into_iter().chain(words.clone()).collect());
    let (options, source) = subject(&cli)?;
    let start = match (source, &options.location.manifest_path) {
        (Some(path), _) | (None, Some(path)) => path.clone(),
        (None, None) => workspace::nearest_manifest()?,
    };
    let pxx = std::env::current_exe().doing("find", "pxx".as_ref())?;
    let failed = |cause| Error::from(format!("cannot watch for changes: {cause}"));
    let (sender, events) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(sender).map_err(failed)?;
    loop {
        let mut roots = BTreeSet::from([disk::real(disk::parent(&start))?]);
        // Whatever is wrong with the project is for the command to say.
        roots.extend(source.is_none().then(|| local_roots(&start).ok()).flatten().into_iter().flatten());
        let folders = roots.iter().flat_map(|root| source_folders(root, "", &[]).into_iter().map(|it| root.join(it)));
        let folders: BTreeSet<_> = folders.collect();
        for folder in &folders {
            watcher
                .watch(folder, RecursiveMode::NonRecursive)
                .or_else(|cause| if folder.exists() { Err(failed(cause)) } else { Ok(()) })?;
        }
        let child = std::process::Command::new(&pxx).args(&words).spawn().doing("run", &pxx)?;
        wait_for_change(child, matches!(cli.command, Some(Command::Run(_))), &events, &folders, shell)
            .doing("run", &pxx)?;
    }
}

/// The command's options, and its one file if it has one.
fn subject(cli: &Cli) -> Result<(&ProjectOptions, Option<&PathBuf>)> {
    Ok(match &cli.command {
        Some(Command::Build { options, .. }) => (options, None),
        Some(Command::Check { options, source, .. }) => (options, source.as_ref()),
        Some(Command::Run(run)) => (&run.options, run.source.as_ref()),
        Some(Command::Test(test)) => (&test.options, None),
        Some(Command::Doc(doc)) => (&doc.options, None),
        _ => return Err(Error::usage("`pxx watch` takes `build`, `check`, `run`, `test` or `doc`")),
    })
}

/// The folders of the workspace and of its dependencies by path, with the source folders that lie outside those.
fn local_roots(manifest: &Path) -> Result<Vec<PathBuf>> {
    let (silent, store) = (Shell::silent(), Store::open()?);
    let workspace = Workspace::find(Some(manifest), &silent)?;
    let (fetcher, lock) =
        (Fetcher::new(&workspace, &store, &silent, true), Lock::read(&workspace.root)?.unwrap_or_default());
    let mut roots = vec![workspace.root.clone()];
    for node in Resolver::new(&fetcher, &lock, false).local_packages() {
        let layout = &node.manifest.layout;
        roots.extend(layout.sources.iter().chain(&layout.includes).map(|it| node.root.join(it.trim_end_matches("**"))));
        roots.push(node.root);
    }
    Ok(roots.iter().filter_map(|root| disk::real(root).ok()).collect())
}

/// A program that is still running is then stopped. Any other command is left to end.
fn wait_for_change(
    mut child: Child,
    is_program: bool,
    events: &Receiver<notify::Result<Event>>,
    folders: &BTreeSet<PathBuf>,
    shell: &Shell,
) -> std::io::Result<()> {
    let matters = |path: &PathBuf| {
        let name = disk::file_name(path);
        let is_new_folder = || path.is_dir() && name != workspace::TARGET_FOLDER && !folders.contains(path);
        let is_lost_folder = || folders.contains(path) && !path.exists();
        !name.starts_with('.') && (stem_with(&name, &EXTENSIONS).is_some() || is_new_folder() || is_lost_folder())
    };
    let (mut has_changed, mut has_ended) = (false, false);
    loop {
        match events.recv_timeout(if has_ended && !has_changed { Duration::MAX } else { QUIET_TIME }) {
            Ok(Ok(event)) => {
                has_changed |= event.need_rescan() || !event.kind.is_access() && event.paths.iter().any(matters)
            }
            Ok(Err(_)) => has_changed = true,
            Err(RecvTimeoutError::Timeout) if has_changed => break,
            Err(_) => {}
        }
        if !has_ended && let Some(status) = child.try_wait()? {
            has_ended = true;
            shell.status("Watching", &format!("for changes ({status})"));
        }
    }
    if is_program {
        child.kill()?;
    }
    child.wait().map(drop)
}
