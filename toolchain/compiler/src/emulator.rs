//! The programs that run what was built for another machine.

use std::ffi::OsString;
use std::path::Path;

pub struct Emulator {
    /// The command, to be looked for on the path.
    pub program: &'static str,
    /// How to get it, as a command for a user to type.
    pub installation: &'static str,
    /// In one of them, `{}` stands for the executable.
    pub(crate) options: &'static [&'static str],
}

/// Node has WASI as a library only. As under wasmtime, the program sees the working folder, `/tmp` and the environment.
const NODE_WASI: &str = "\
    const { WASI } = require('node:wasi'), args = process.argv.slice(1);\
    const preopens = { '.': '.', '/tmp': '/tmp' };\
    const wasi = new WASI({ version: 'preview1', args, env: process.env, preopens, returnOnExit: true });\
    const program = new WebAssembly.Module(require('node:fs').readFileSync(args[0]));\
    process.exitCode = wasi.start(new WebAssembly.Instance(program, { wasi_snapshot_preview1: wasi.wasiImport }));";

impl Emulator {
    pub(crate) const WASMTIME: Emulator = Emulator {
        program: "wasmtime",
        installation: "cargo install wasmtime-cli",
        options: &["run", "--dir=.", "--dir=/tmp", "-Sinherit-env", "{}"],
    };

    pub(crate) const NODE: Emulator = Emulator {
        program: "node",
        installation: "apt install nodejs",
        // With fast calls, node 20 can crash in WASI once the memory has grown.
        options: &["--no-warnings", "--no-turbo-fast-api-calls", "--stack-size=6000", "-e", NODE_WASI, "--", "{}"],
    };

    pub(crate) const fn qemu_user(program: &'static str, options: &'static [&'static str]) -> Emulator {
        Emulator { program, installation: "apt install qemu-user", options }
    }

    pub(crate) const fn qemu_system(program: &'static str, options: &'static [&'static str]) -> Emulator {
        Emulator { program, installation: "apt install qemu-system-misc", options }
    }

    /// What follows the command. The executable's own arguments come after these.
    pub fn arguments(&self, executable: &Path) -> Vec<OsString> {
        let fill = |option: &&str| match option.split_once("{}") {
            Some((before, after)) => [before.as_ref(), executable.as_os_str(), after.as_ref()].into_iter().collect(),
            None => option.into(),
        };
        self.options.iter().map(fill).collect()
    }
}
