//! The examples of one page of the documentation, played in order in one session.
//!
//! A block marked `console` is a transcript, and one marked `console,emulated` also needs an emulator. One
//! marked `file=PATH` is written to that file. Any other
//! `pascal` block that is a whole program is run, and must print the `text` block after it, or nothing.

use std::path::PathBuf;

use libtest_mimic::{Failed, Trial};

use crate::transcript::Session;

struct Block {
    marks: String,
    text: String,
}

impl Block {
    fn file(&self) -> Option<&str> {
        self.marks.split([',', ' ']).find_map(|mark| mark.strip_prefix("file="))
    }

    fn is_program(&self) -> bool {
        let is_unit = self.text.lines().any(|line| line.starts_with("unit "));
        self.marks == "pascal" && self.text.trim_end().ends_with("end.") && !is_unit
    }

    fn is_example(&self) -> bool {
        self.marks.split(',').next() == Some("console") || self.is_program()
    }
}

pub fn trial(path: PathBuf) -> Option<Trial> {
    let page = std::fs::read_to_string(&path).unwrap();
    let fenced = page.split("\n```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap_or((block, "")));
    let blocks: Vec<_> = fenced.map(|(marks, text)| Block { marks: marks.into(), text: format!("{text}\n") }).collect();
    let needs = page.lines().find_map(|line| line.strip_prefix("<!-- needs:")?.strip_suffix("-->"));
    let is_emulated = blocks.iter().any(|block| block.marks == "console,emulated");
    blocks.iter().any(Block::is_example).then(|| {
        let trial = Session::trial(&path, needs.unwrap_or_default(), move |session| play(session, &blocks));
        if is_emulated { trial.with_ignored_flag(true) } else { trial }
    })
}

fn play(session: &mut Session, blocks: &[Block]) -> Result<(), Failed> {
    for (index, block) in blocks.iter().enumerate() {
        if let Some(path) = block.file() {
            session.write(path, &block.text);
        } else if block.is_program() {
            let output = blocks.get(index + 1).filter(|next| next.marks == "text");
            session.write("example.pas", &block.text);
            session.run("pxx run example.pas", output.map_or("", |output| &output.text))?;
        } else if block.is_example() {
            session.play(&block.text)?;
        }
    }
    Ok(())
}
