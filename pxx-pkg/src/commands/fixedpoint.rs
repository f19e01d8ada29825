//! `pxx fixedpoint`: pxx builds the first stage of a compiler, and each stage builds the next.

use std::path::{Path, PathBuf};

use super::building::{choose, with_jobs};
use crate::cli::{Fixedpoint, PascalOptions};
use crate::digest::{Digest, to_hex};
use crate::disk;
use crate::error::{Error, IoContext, Result};
use crate::manifest::edit::Editor;
use crate::manifest::fixedpoint::{FOLDER, FixedpointKeys, OUTPUT};
use crate::manifest::{self, Role};
use crate::project::Job;
use crate::runner::{Runner, absolute};
use crate::shell::Shell;

const MOST_ROUNDS: usize = 4;
const BYTES_SHOWN: usize = 16;

/// What is left to do once the first stage is built.
struct Bootstrap {
    keys: FixedpointKeys,
    root: PathBuf,
    /// Holds the later stages.
    folder: PathBuf,
    runner: Runner,
    first: PathBuf,
}

struct Stage {
    path: PathBuf,
    bytes: Vec<u8>,
}

pub fn reach(options: &Fixedpoint, pascal: &PascalOptions, shell: &Shell) -> Result<()> {
    let bootstrap = with_jobs(&options.options, pascal, shell, |jobs| build_first_stage(jobs, options.check))?;
    let digest = bootstrap.converge(shell)?;
    if options.record {
        let path = bootstrap.root.join(manifest::FILE_NAME);
        let mut editor = Editor::new(&std::fs::read_to_string(&path).doing("read", &path)?);
        editor.set_text(&["fixedpoint"], "sha256", &digest.to_string());
        disk::write(&path, editor.text())?;
    }
    match bootstrap.keys.sha256.filter(|&recorded| options.check && recorded != digest) {
        Some(recorded) => Err(Error::from(format!("the fixedpoint is {digest}, but the manifest records {recorded}"))
            .help("if the compiler was meant to change, run `pxx fixedpoint --record`")),
        None => Ok(()),
    }
}

fn build_first_stage(jobs: &[Job], needs_record: bool) -> Result<Bootstrap> {
    let &[job] = jobs else { return Err(Error::usage("a fixedpoint is of one package, for one target")) };
    let node = job.node();
    let keys = node.manifest.fixedpoint.clone().ok_or_else(|| {
        Error::from(format!("`{}` does not say how it compiles itself", node.name))
            .help("add a table `[fixedpoint]` with its `arguments`")
    })?;
    if needs_record && keys.sha256.is_none() {
        return Err(Error::from("no fixedpoint is recorded".to_owned()).help("run `pxx fixedpoint --record`"));
    }
    let [(_, program)] = &choose(jobs, Role::Bin, keys.bin.as_slice())?[..] else {
        return Err(format!("`{}` has not just one program: set `bin` under `[fixedpoint]`", node.name).into());
    };
    let (runner, first) = (job.runner()?, absolute(&job.link(program)?)?);
    let (root, folder) = (absolute(&node.root.join("."))?, absolute(&job.project.target_folder.join("fixedpoint"))?);
    Ok(Bootstrap { keys, root, folder, runner, first })
}

impl Bootstrap {
    fn converge(&self, shell: &Shell) -> Result<Digest> {
        disk::remove_folder(&self.folder)?;
        let announce =
            |number: usize, stage: &Stage| shell.print_line(&format!("stage {number}: {}", Digest::of(&stage.bytes)));
        let mut stages =
            vec![Stage { bytes: std::fs::read(&self.first).doing("read", &self.first)?, path: self.first.clone() }];
        announce(1, &stages[0]);
        for round in 1..=MOST_ROUNDS {
            let next = self.run_stage(round, &stages[round - 1].path)?;
            announce(round + 1, &next);
            if next.bytes == stages[round - 1].bytes {
                shell.print_line(&format!("converged after {round} round(s)"));
                return Ok(Digest::of(&next.bytes));
            }
            stages.push(next);
        }
        Err(divergence(&stages[MOST_ROUNDS - 1], &stages[MOST_ROUNDS]))
    }

    /// Every stage is given the same paths, relative where they can be, so that none differs by where it was made.
    fn run_stage(&self, number: usize, executable: &Path) -> Result<Stage> {
        let work = self.folder.join("work");
        disk::remove_folder(&work)?;
        std::fs::create_dir_all(&work).doing("create", &work)?;
        let shown = work.strip_prefix(&self.root).unwrap_or(&work).to_string_lossy();
        let expand = |text: &String| text.replace(OUTPUT, &format!("{FOLDER}/stage")).replace(FOLDER, &shown);
        let mut command = if number == 1 { &self.runner } else { &Runner::Native }.command(executable);
        command.args(self.keys.arguments.iter().map(expand)).current_dir(&self.root).stdout(std::io::stderr());
        let status = command.status().doing("run", Path::new(command.get_program()))?;
        if !status.success() {
            return Err(format!("stage {number} failed to build the next: {status}").into());
        }
        let (made, path) =
            (self.root.join(expand(&self.keys.output)), self.folder.join(format!("stage{}", number + 1)));
        let bytes = std::fs::read(&made).doing("read the next stage from", &made)?;
        disk::replace_file(&path, &bytes, 0o777).doing("write", &path)?;
        Ok(Stage { path, bytes })
    }
}

fn divergence(earlier: &Stage, later: &Stage) -> Error {
    let offset = earlier.bytes.iter().zip(&later.bytes).take_while(|(a, b)| a == b).count();
    let message = format!("no fixedpoint in {MOST_ROUNDS} rounds: the last two stages first differ at byte {offset}");
    [earlier, later].into_iter().fold(Error::from(message), |error, Stage { path, bytes }| {
        let there = to_hex(&bytes[offset..bytes.len().min(offset + BYTES_SHOWN)]);
        let there = if there.is_empty() { "ends there".into() } else { format!("from there {there}") };
        error.help(format!("`{}` has {} bytes, and {there}", disk::from_here(path).display(), bytes.len()))
    })
}
