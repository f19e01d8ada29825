//! Feeds pxx damaged sources, manifests, lock files, headers and objects. It may refuse them, but not crash or hang.

use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::random::Random;
use crate::tool::{Ending, Outcome, Workshop, run};

const LARGEST_SOURCE: u64 = 2500;
const MAIN_FILES: [&str; 5] = ["main.pas", "main.c", "main.rs", "main.py", "main.zig"];
const ODD_WORDS: &str = "begin end ; ( ) [ ] ^ @ . .. , : = := < > nil 0 -1 $7FFFFFFFFFFFFFFF 1E9999 #0 '' record class \
    object interface array of set file string packed case type var const out procedure function operator property \
    inherited Self Result generic specialize helper for absolute forward external virtual override static inline \
    default {$mode\u{a0}delphi} {$R+} {$endif} {$else} {$I\u{a0}main.pas} SizeOf High Length TObject Variant Pointer Text";
const MANIFEST: &str = "format = 1
[package]
name = \"app\"
version = \"1.2.3\"
mode = \"delphi\"
defines = [\"A\", \"B:=1\"]
flags = [\"-Cr\"]
sources = [\"src/**\"]
[[bin]]
name = \"other\"
path = \"src/main.pas\"
[features]
default = [\"more\"]
more = [\"dep:lib\", \"lib?/default\"]
[dependencies]
lib = { path = \"lib\", optional = true, version = \"0\", max-size = \"1M\" }
[target.linux]
defines = [\"C\"]
runner = \"env\"
[profile.dev]
opt-level = 0
[profile.fast]
inherits = \"release\"
[workspace]
members = []
[release]
targets = [\"wasm32\"]
";

/// Cut short, or with some bytes changed.
pub fn damaged(mut bytes: Vec<u8>, random: &mut Random) -> Vec<u8> {
    if random.percent(30) {
        bytes.truncate(random.below(bytes.len() + 1));
        return bytes;
    }
    for _ in 0..random.pick(&[1, 1, 3, 40]).min(bytes.len()) {
        let at = random.below(bytes.len());
        bytes[at] ^= random.between(1, 255) as u8;
    }
    bytes
}

/// Most changes put a word in the place of a word, so that many results still parse and reach the later stages.
fn mutated(text: &[u8], random: &mut Random) -> Vec<u8> {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let mut tokens: Vec<Vec<u8>> =
        text.chunk_by(|left, right| is_word(left) && is_word(right)).map(Vec::from).collect();
    let solid: Vec<_> = (0..tokens.len()).filter(|&at| !tokens[at][0].is_ascii_whitespace()).collect();
    let words: Vec<_> = solid.iter().copied().filter(|&at| is_word(&tokens[at][0])).collect();
    let odd: Vec<_> = ODD_WORDS.split(' ').map(|word| word.replace('\u{a0}', " ").into_bytes()).collect();
    for _ in 0..random.pick(&[1, 1, 1, 2, 4]) {
        let (at, word) = (random.pick(&solid), random.pick(&words));
        let span = at..tokens.len().min(at + random.between(1, 24));
        match random.below(12) {
            0..=4 => tokens[word] = tokens[random.pick(&words)].clone(),
            5 | 6 => tokens[word] = random.pick(&odd),
            7 => tokens[at].extend([&b" "[..], &random.pick(&odd), b" "].concat()),
            8 => tokens[at].clear(),
            9 => tokens[span].iter_mut().for_each(Vec::clear),
            10 => tokens[word] = [tokens[span].concat(), tokens[word].clone()].concat(),
            _ => return damaged(text.into(), random),
        }
    }
    tokens.concat()
}

struct Mutator {
    shop: Workshop,
    /// Each with the name that tells pxx its language.
    sources: Vec<(&'static str, Vec<u8>)>,
    lock: Vec<u8>,
    blobs: Vec<PathBuf>,
    executable: Vec<u8>,
}

impl Mutator {
    fn new(pxx: &Path, corpus: &Path) -> Outcome<Mutator> {
        let shop = Workshop::new(pxx);
        let files = shop.files_in(std::path::absolute(corpus).unwrap().to_str().unwrap());
        let small = files.iter().filter(|path| path.metadata().unwrap().len() <= LARGEST_SOURCE);
        let sources = Vec::from_iter(small.filter_map(|path| {
            let name = MAIN_FILES.into_iter().find(|name| Path::new(name).extension() == path.extension())?;
            Some((name, fs::read(path).unwrap()))
        }));
        if sources.is_empty() {
            return Err(format!("there is no small program in `{}`", corpus.display()));
        }
        shop.write("app/pxx.toml", MANIFEST);
        shop.write("app/src/main.pas", "uses Lib; begin WriteLn(Twice(2)) end.");
        let routine = "function Twice(X: Byte): Byte;";
        shop.write(
            "app/lib/lib.pas",
            format!("unit Lib; interface {routine} implementation {routine} begin Twice := 2 * X end; end."),
        );
        shop.copy("app", "stored");
        run(&mut shop.pxx("app", "home", &["build", "-q"]));
        shop.copy("home", "blob-home");
        let before = shop.files_in("blob-home");
        shop.write(
            "stored/lib/lib.pas",
            fs::read_to_string(shop.path("app/lib/lib.pas")).unwrap().replace("Byte", "Word"),
        );
        run(&mut shop.pxx("stored", "blob-home", &["build", "-q"]));
        let mut blobs = shop.files_in("blob-home");
        blobs.retain(|path| !before.contains(path) && path.iter().any(|step| step == "blobs"));
        let read =
            |path| fs::read(shop.path(path)).map_err(|cause| format!("the first build made no `{path}`: {cause}"));
        let (lock, executable) = (read("app/pxx.lock")?, read("stored/target/debug/other")?);
        Ok(Mutator { sources, shop, lock, blobs, executable })
    }

    /// Returns the kind of input, its bytes, and how pxx ended.
    fn attempt(&self, random: &mut Random) -> (&'static str, Vec<u8>, Ending) {
        let shop = &self.shop;
        match random.below(100) {
            0..80 => {
                let (name, original) = random.pick(&self.sources);
                let text = mutated(&original, random);
                shop.write(format!("one/{name}"), &text);
                (name, text, run(&mut shop.pxx("one", "home", &["-j1", name, random.pick(&["-O0", "-O2"])])))
            }
            roll @ 80..96 => {
                let (kind, original) =
                    if roll < 92 { ("pxx.toml", MANIFEST.as_bytes()) } else { ("pxx.lock", &self.lock[..]) };
                // An absolute path would send pxx out of the scratch folder.
                let is_inside = |text: &Vec<u8>| !text.windows(2).any(|pair| pair == b"\"/");
                let text = std::iter::repeat_with(|| mutated(original, random)).find(is_inside).expect("it is endless");
                shop.write("app/pxx.toml", MANIFEST);
                shop.write("app/pxx.lock", &self.lock);
                shop.write(format!("app/{kind}"), &text);
                (kind, text, run(&mut shop.pxx("app", "home", &["check", "-j1", "--offline"])))
            }
            _ => {
                let path = random.pick(&self.blobs);
                let original = fs::read(&path).unwrap();
                let is_object = original.starts_with(b"\x7fELF");
                fs::write(&path, damaged(original.clone(), random)).unwrap();
                // A header is read only for a unit that must be compiled.
                shop.write(
                    "stored/src/main.pas",
                    format!("uses Lib; begin WriteLn(Twice(2)) end. {{ {} }}", random.bits()),
                );
                shop.remove("stored/target");
                let mut ending = run(&mut shop.pxx("stored", "blob-home", &["build", "-q", "-j1"]));
                if fs::read(shop.path("stored/target/debug/other")).ok().as_ref() != Some(&self.executable) {
                    (ending.status, ending.errors) = (None, ending.errors + "the executable is wrong");
                }
                fs::write(&path, original).unwrap();
                (if is_object { "object" } else { "header" }, Vec::new(), ending)
            }
        }
    }
}

/// Failures at one place in pxx are shown as one, with the shortest input.
pub fn mutate(pxx: &Path, seeds: Range<u64>, corpus: &Path) -> Outcome<String> {
    let mutator = Mutator::new(pxx, corpus)?;
    let (mut counts, mut failures) =
        (BTreeMap::<_, [u32; 2]>::new(), BTreeMap::<String, Vec<(usize, u64, Vec<u8>)>>::new());
    for seed in seeds {
        let (kind, input, ending) = mutator.attempt(&mut Random::new(seed));
        match ending.status {
            Some(status @ (0 | 1)) => counts.entry(kind).or_default()[status as usize] += 1,
            status => {
                let mut lines = ending.errors.lines().skip_while(|line| !line.contains("panicked at"));
                let place = lines.next().and_then(|line| line.rsplit(' ').next()).unwrap_or_default();
                failures.entry(format!("{kind}: status {status:?} {place}")).or_default().push((
                    input.len(),
                    seed,
                    input,
                ));
            }
        }
    }
    let mut text = String::new();
    for (cause, inputs) in &failures {
        let (_, seed, input) = inputs.iter().min().expect("a cause has an input");
        text +=
            &format!("== {cause} {} times, as with seed {seed}\n{}\n", inputs.len(), String::from_utf8_lossy(input));
    }
    text += &format!("{} failed; [accepted, refused]: {counts:?}", failures.values().map(Vec::len).sum::<usize>());
    if failures.is_empty() { Ok(text) } else { Err(text) }
}
