//! Reads one commit of a git repository, through the `git` command and a scratch repository.
//!
//! Files are read as objects and never checked out, so no hook or filter runs, and no setting changes their bytes.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};

use super::files::{Files, Unpacker};
use crate::disk;
use crate::error::{Checked, IoContext, Result};
use crate::manifest::Reference;

/// Set when pxx is run by a hook, where they would point at the user's repository.
const REPOSITORY_VARIABLES: [&str; 4] = ["GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR"];
const LINK_MODE: &str = "120000";

pub struct Commit {
    pub hash: String,
    pub files: Files,
    pub submodules: Vec<String>,
}

/// `url` and `reference` have been checked.
pub fn fetch(url: &str, reference: &Reference, limit: u64) -> Result<Commit> {
    let scratch = disk::scratch_folder()?;
    let repository = Repository(scratch.path());
    let failed = |cause| format!("cannot fetch `{url}`: {cause}");
    repository.run(&["init", "--quiet", "--bare", "--template="]).map_err(failed)?;
    let hash = repository.fetch(url, reference).map_err(failed)?;
    let listing = repository.run(&["ls-tree", "-r", "-z", &hash]).map_err(failed)?;
    let (mut blobs, mut submodules, mut requests) = (Vec::new(), Vec::new(), String::new());
    for (facts, path) in listing.split('\0').filter_map(|row| row.split_once('\t')) {
        match facts.split(' ').collect::<Vec<_>>()[..] {
            [mode, "blob", object] => {
                blobs.push((path, mode == LINK_MODE));
                requests.extend([object, "\n"]);
            }
            _ => submodules.push(path.into()),
        }
    }
    let list = scratch.path().join("requests");
    let requests = fs::write(&list, requests).and_then(|()| fs::File::open(&list)).doing("write", &list)?;
    let mut command = repository.command(&["cat-file", "--batch"]);
    let mut reader = command.stdin(requests).stdout(Stdio::piped()).spawn().doing("run", "git".as_ref())?;
    let files = read_blobs(BufReader::new(reader.stdout.take().expect("it was piped")), &blobs, limit);
    reader.wait().doing("run", "git".as_ref())?;
    Ok(Commit { hash, files: files.map_err(|cause| format!("cannot use `{url}`: {cause}"))?, submodules })
}

fn read_blobs(mut stream: impl BufRead, blobs: &[(&str, bool)], limit: u64) -> Checked<Files> {
    let mut unpacker = Unpacker::new(limit);
    for &(path, is_link) in blobs {
        let mut heading = String::new();
        let size = stream.read_line(&mut heading).ok().and_then(|_| heading.trim().rsplit(' ').next()?.parse().ok());
        let mut contents = stream.by_ref().take(size.ok_or_else(|| format!("git cannot read `{path}`"))?);
        if is_link {
            let mut target = Vec::new();
            contents.read_to_end(&mut target).map_err(|cause| cause.to_string())?;
            unpacker.link(path.as_bytes(), &target, true)?;
        } else {
            unpacker.file(path.as_bytes(), contents)?;
        }
        stream.read_exact(&mut [0]).map_err(|_| format!("git broke off in `{path}`"))?;
    }
    unpacker.finish()
}

struct Repository<'a>(&'a Path);

impl Repository<'_> {
    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new("git");
        REPOSITORY_VARIABLES.iter().for_each(|name| _ = command.env_remove(name));
        command.env("GIT_DIR", self.0).env("GIT_ALLOW_PROTOCOL", "https:http:ssh:git:file");
        command.args(["-c", "core.hooksPath=/dev/null", "-c", "maintenance.auto=false"]).args(arguments);
        command
    }

    fn run(&self, arguments: &[&str]) -> Checked<String> {
        let output = self.command(arguments).output().map_err(|cause| format!("cannot run `git`: {cause}"))?;
        if output.status.success() {
            return Ok(String::from_utf8_lossy(&output.stdout).into());
        }
        let errors = String::from_utf8_lossy(&output.stderr);
        Err(errors.lines().next().unwrap_or("git failed").trim_start_matches("fatal: ").trim().into())
    }

    /// Returns the commit's hash.
    fn fetch(&self, url: &str, reference: &Reference) -> Checked<String> {
        let wanted = match reference {
            Reference::Head => "HEAD".into(),
            Reference::Branch(name) => format!("refs/heads/{name}"),
            Reference::Tag(name) => format!("refs/tags/{name}"),
            Reference::Revision(hash) => hash.clone(),
        };
        let fetch =
            |options: &[&str], what: &str| self.run(&[&["fetch", "--quiet"], options, &["--", url, what]].concat());
        // A static server cannot send one commit alone, and none finds a commit by the start of its hash.
        let is_shallow = fetch(&["--depth=1", "--no-tags"], &wanted).is_ok();
        let name = match reference {
            Reference::Revision(hash) if is_shallow => hash,
            Reference::Revision(hash) => fetch(&["--tags"], "+refs/heads/*:refs/remotes/origin/*").map(|_| hash)?,
            _ if is_shallow => "FETCH_HEAD",
            _ => fetch(&["--no-tags"], &wanted).map(|_| "FETCH_HEAD")?,
        };
        let hash = self.run(&["rev-parse", "--verify", "--quiet", &format!("{name}^{{commit}}")]);
        Ok(hash.map_err(|_| format!("it has no commit `{wanted}`"))?.trim().into())
    }
}
