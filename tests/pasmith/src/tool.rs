//! Runs pxx and other commands in a scratch folder, under a time limit.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// Far beyond what any command here needs, on a busy machine too.
const TIME_LIMIT: Duration = Duration::from_secs(60);

pub type Outcome<T> = Result<T, String>;

pub struct Workshop {
    pub pxx: PathBuf,
    scratch: TempDir,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    /// As a shell gives it. Absent after the time limit.
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl Workshop {
    pub fn new(pxx: &Path) -> Workshop {
        Workshop { pxx: std::path::absolute(pxx).unwrap(), scratch: tempfile::tempdir().unwrap() }
    }

    pub fn path(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.scratch.path().join(relative)
    }

    pub fn write(&self, relative: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, bytes)).unwrap();
    }

    pub fn remove(&self, relative: &str) {
        fs::remove_dir_all(self.path(relative)).ok();
    }

    /// Sorted.
    pub fn files_in(&self, folder: &str) -> Vec<PathBuf> {
        let entries = walkdir::WalkDir::new(self.path(folder)).sort_by_file_name().into_iter().flatten();
        entries.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path).collect()
    }

    pub fn copy(&self, from: &str, to: &str) {
        self.remove(to);
        for path in self.files_in(from) {
            self.write(Path::new(to).join(path.strip_prefix(self.path(from)).unwrap()), fs::read(&path).unwrap());
        }
    }

    pub fn command(&self, program: impl AsRef<OsStr>, folder: &str, home: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path(folder)).env("PXX_HOME", self.path(home)).env("PXX_CACHE_LIMIT", "300M");
        command.env_remove("PXX_REMOTE_CACHE").env_remove("PXXDBG").stdin(Stdio::null());
        command
    }

    pub fn pxx(&self, folder: &str, home: &str, arguments: &[&str]) -> Command {
        let mut command = self.command(&self.pxx, folder, home);
        command.args(arguments);
        command
    }
}

/// A command under way. Its output goes to files, so it never waits for a reader.
pub struct Running {
    pub child: Child,
    streams: [fs::File; 2],
}

pub fn start(command: &mut Command) -> Running {
    let streams = [(); 2].map(|()| tempfile::tempfile().unwrap());
    command.stdout(streams[0].try_clone().unwrap()).stderr(streams[1].try_clone().unwrap());
    let child = command.spawn().unwrap_or_else(|cause| panic!("cannot run {:?}: {cause}", command.get_program()));
    Running { child, streams }
}

impl Running {
    pub fn finish(mut self) -> Ending {
        let started = Instant::now();
        let status = loop {
            match self.child.try_wait().unwrap() {
                Some(status) => break status.code().or(status.signal().map(|signal| 128 + signal)),
                None if started.elapsed() > TIME_LIMIT => {
                    break self.child.kill().and(self.child.wait()).ok().and(None);
                }
                None => std::thread::sleep(started.elapsed() / 8 + Duration::from_micros(500)),
            }
        };
        let [output, errors] = self.streams.map(|mut stream| {
            let mut bytes = Vec::new();
            std::io::Seek::rewind(&mut stream)
                .and_then(|()| std::io::Read::read_to_end(&mut stream, &mut bytes))
                .unwrap();
            String::from_utf8_lossy(&bytes).into()
        });
        Ending { status, output, errors }
    }
}

pub fn run(command: &mut Command) -> Ending {
    start(command).finish()
}
