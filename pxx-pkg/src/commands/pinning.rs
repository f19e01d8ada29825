//! `pxx pin` and `pxx toolchain`.

use std::fs;
use std::path::Path;

use crate::cli::{Location, Toolchain};
use crate::digest::Digest;
use crate::error::{Error, IoContext, Result, warning};
use crate::shell::Shell;
use crate::toolchain::{self, PIN_FILE, Pin, VERSION};
use crate::workspace::Workspace;
use crate::{disk, manifest};

pub fn pin(url: Option<&str>, removes: bool, location: &Location, shell: &Shell) -> Result<()> {
    let path = Workspace::find(location.manifest_path.as_deref(), shell)?.root.join(PIN_FILE);
    if removes {
        fs::remove_file(&path).doing("remove", &path)?;
        shell.status("Removed", &format!("`{}`", path.display()));
        return Ok(());
    }
    let url = url.map(manifest::check_url).transpose()?;
    let mut pin =
        if path.exists() { Pin::read(&path)? } else { Pin { version: VERSION.into(), hosts: Default::default() } };
    let executable = std::env::current_exe().and_then(fs::read).doing("read", "pxx".as_ref())?;
    let (version, sha256) = toolchain::keep(&executable)?;
    let old_url = pin.hosts.remove(&toolchain::host()).and_then(|(old, url)| url.filter(|_| old == sha256));
    if pin.version != version {
        for host in std::mem::take(&mut pin.hosts).keys() {
            shell.report(&warning(format!(
                "the hash for {host} was that of pxx {}; run `pxx pin` there too",
                pin.version
            )));
        }
    }
    pin.hosts.insert(toolchain::host(), (sha256, url.or(old_url)));
    Pin { version, ..pin }.write(&path)?;
    shell.status("Pinned", &format!("pxx {VERSION} ({}) for {}", sha256.short(), toolchain::host()));
    Ok(())
}

pub fn manage(command: &Toolchain, shell: &Shell) -> Result<()> {
    let pin = || disk::find_upwards(Path::new(""), PIN_FILE).map(|path| Pin::read(&path)).transpose();
    match command {
        Toolchain::Install { source: Some(place), sha256 } => install(place, *sha256, shell),
        Toolchain::Install { source: None, .. } => match pin()?.as_ref().map(Pin::for_this_host).transpose()? {
            Some((sha256, Some(url))) => install(&manifest::check_url(url)?, Some(*sha256), shell),
            _ => Err(Error::usage("no pin here has a URL").help("name the file or URL to install")),
        },
        Toolchain::List => {
            let pinned = pin()?.and_then(|pin| Some(pin.hosts.get(&toolchain::host())?.0));
            for (version, sha256) in toolchain::copies()? {
                let mark = if pinned == Some(sha256) { " (pinned here)" } else { "" };
                shell.print_line(&format!("{version} {sha256}{mark}"));
            }
            Ok(())
        }
        Toolchain::Remove { name } => remove(name, shell),
    }
}

fn install(place: &str, sha256: Option<Digest>, shell: &Shell) -> Result<()> {
    let (version, sha256) = toolchain::keep(&toolchain::download(place, sha256)?)?;
    shell.status("Installed", &format!("pxx {version} ({})", sha256.short()));
    Ok(())
}

fn remove(name: &str, shell: &Shell) -> Result<()> {
    let mut copies = toolchain::copies()?;
    copies.retain(|(version, sha256)| version == name || !name.is_empty() && sha256.to_string().starts_with(name));
    let [(version, sha256)] = &copies[..] else {
        let error = Error::from(format!("{} installed copies of pxx match `{name}`", copies.len()));
        return Err(error.help("`pxx toolchain list` shows their versions and hashes"));
    };
    disk::remove_folder(&toolchain::copies_folder()?.join(sha256.to_string()))?;
    shell.status("Removed", &format!("pxx {version} ({})", sha256.short()));
    Ok(())
}
