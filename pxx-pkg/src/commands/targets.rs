//! `pxx targets`.

use pxx_compiler::Target;
use serde_json::json;

use crate::runner::Runner;
use crate::shell::Shell;

pub fn list(shell: &Shell) {
    let width = Target::all().map(|target| target.description.len()).max().unwrap_or(0);
    for target @ Target { name, description, .. } in Target::all() {
        let runner = Runner::find(target).ok().map(|runner| runner.to_string());
        shell.message(|| json!({"reason": "target", "name": name, "description": description, "runner": runner}));
        if !shell.is_json {
            let how = runner
                .map_or_else(|| format!("to run: {}", target.emulators[0].installation), |it| format!("runs on {it}"));
            shell.print_line(&format!("{name:13} {description:width$}  {how}"));
        }
    }
}
