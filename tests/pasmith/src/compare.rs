//! Builds generated programs in several ways, and compares what they print with x86_64 at -O0.
//!
//! Starting a compiler and an emulator costs more than one small program does, so a batch shares an executable: the
//! first is the program, and the others are units that it uses. Only a batch that differs is taken apart.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;
use std::path::Path;

use pxx_compiler::Target;

use crate::generate::{all_features, generate};
use crate::program::Program;
use crate::reduce::Finding;
use crate::tool::{Outcome, Workshop, run};

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Pxx {
        target: &'static str,
        level: u8,
        without: Option<&'static str>,
    },
    /// The second opinion has no division by a constant.
    Fpc {
        is_second: bool,
    },
}

pub const REFERENCE: Way = Way::Pxx { target: "x86_64", level: 0, without: None };

impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Way::Pxx { target, level, .. } => write!(f, "{target} -O{level}"),
            Way::Fpc { .. } => f.write_str("fpc"),
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum Behaviour {
    Prints(String),
    /// With the first error, which is no symptom to compare.
    Refused(String),
    /// A crash of the compiler or the program, or a complaint of the heap checker.
    Fails(String),
}

/// Programs, and whether the first is a unit too.
#[derive(Clone, Copy)]
pub struct Batch<'a>(pub &'a [Program], pub bool);

impl Batch<'_> {
    pub fn files(self) -> Vec<(String, String)> {
        let empty = Program { units: 1, ..Program::default() };
        let (main, units) = if self.1 { (&empty, self.0) } else { (&self.0[0], &self.0[1..]) };
        units.iter().flat_map(|unit| unit.files(None)).chain(main.files(Some(units))).collect()
    }

    pub fn write(self, shop: &Workshop) {
        shop.remove("batch");
        self.files().iter().for_each(|(name, text)| shop.write(format!("batch/{name}"), text));
    }
}

/// Of the batch that was written last.
pub fn behaviour(shop: &Workshop, way: Way) -> Behaviour {
    let (mut build, target) = match way {
        Way::Pxx { target, level, without } => {
            let mut build =
                shop.pxx("batch", "home", &["-j1", "-dPXX_HEAP_DEBUG", "main.pas", "main", "--target", target]);
            build.arg(format!("-O{level}")).args(without.map(|pass| format!("--without-pass={pass}")));
            (build, Target::named(target).unwrap())
        }
        Way::Fpc { is_second } => {
            let mut build = shop.command("fpc", "batch", "home");
            build.args(["-O-", "-B", "-v0e", "-l-", "main.pas"]).args(is_second.then_some("-dSECOND"));
            (build, Target::host())
        }
    };
    let built = run(&mut build);
    let said = built.output + &built.errors;
    let line_with =
        |words: &[&str]| said.lines().find(|line| words.iter().any(|word| line.contains(word))).unwrap_or_default();
    match built.status {
        Some(0) => {}
        Some(1) => return Behaviour::Refused(line_with(&["error:", "Error:", "Fatal:"]).into()),
        status => {
            let place = line_with(&["panicked at"]).rsplit(' ').next().unwrap_or_default();
            return Behaviour::Fails(format!("the compiler ended with {status:?} {place}"));
        }
    }
    let is_native = target.is_native() || target.name == "i386" && Target::host().name == "x86_64";
    let ran = match target.emulators.first().filter(|_| !is_native) {
        Some(emulator) => {
            run(shop.command(emulator.program, "batch", "home").args(emulator.arguments(Path::new("./main"))))
        }
        None => run(&mut shop.command(shop.path("batch/main"), "batch", "home")),
    };
    match ran.status {
        Some(0) if matches!(way, Way::Fpc { .. }) || ran.errors.contains(" 0 leaks") => Behaviour::Prints(ran.output),
        Some(0) => Behaviour::Fails("the program leaks".into()),
        status => Behaviour::Fails(format!("the program ended with {status:?}")),
    }
}

pub enum Verdict {
    Agrees,
    /// Why the oracle has no answer.
    Skipped(String),
    Differs(String),
}

pub fn judge(shop: &Workshop, reference: &Behaviour, way: Way) -> Verdict {
    let found = if way == REFERENCE { reference.clone() } else { behaviour(shop, way) };
    match (found, way) {
        (Behaviour::Refused(cause) | Behaviour::Fails(cause), Way::Fpc { .. }) => Verdict::Skipped(cause),
        (Behaviour::Refused(cause) | Behaviour::Fails(cause), _) => Verdict::Differs(cause),
        (found, _) if found == *reference => Verdict::Agrees,
        (found, Way::Fpc { .. }) if found != behaviour(shop, Way::Fpc { is_second: true }) => {
            Verdict::Skipped("fpc disagrees with itself".into())
        }
        _ => Verdict::Differs("the output differs".into()),
    }
}

#[derive(clap::Args, Clone)]
pub struct Options {
    /// The levels to compare on x86_64
    #[arg(long, value_delimiter = ',', num_args = 0.., default_value = "1,2,3")]
    pub levels: Vec<u8>,
    /// Other targets to compare, each batch at the next level in turn
    #[arg(long, value_delimiter = ',')]
    pub targets: Vec<String>,
    /// Compare with Free Pascal too
    #[arg(long)]
    pub fpc: bool,
    /// The programs in one executable
    #[arg(long, default_value_t = 10)]
    pub batch: usize,
    /// How many divergences to reduce. The run ends with the last of them
    #[arg(long, default_value_t = 3)]
    pub reduce: usize,
    /// Print how often each feature was generated
    #[arg(long)]
    pub features: bool,
}

impl Options {
    fn ways(&self, turn: usize) -> Outcome<Vec<Way>> {
        let mut ways = vec![REFERENCE];
        ways.extend(self.levels.iter().map(|&level| Way::Pxx { target: "x86_64", level, without: None }));
        for (index, name) in self.targets.iter().enumerate() {
            ways.push(Way::Pxx { target: Target::named(name)?.name, level: ((turn + index) % 4) as u8, without: None });
        }
        ways.extend(self.fpc.then_some(Way::Fpc { is_second: false }));
        Ok(ways)
    }
}

#[derive(Default)]
struct Tally {
    programs: usize,
    features: BTreeMap<String, u64>,
    skipped: Vec<String>,
    findings: Vec<Finding>,
}

/// Returns a summary, which is an error if any program diverges.
pub fn compare(pxx: &Path, seeds: Range<u64>, options: &Options) -> Outcome<String> {
    let (shop, mut tally) = (Workshop::new(pxx), Tally::default());
    for (turn, seeds) in Vec::from_iter(seeds).chunks(options.batch).enumerate() {
        let programs: Vec<_> = seeds.iter().map(|&seed| generate(seed)).collect();
        for (feature, count) in programs.iter().flat_map(|program| &program.features) {
            *tally.features.entry(feature.clone()).or_default() += count;
        }
        tally.programs += programs.len();
        Batch(&programs, false).write(&shop);
        let reference = behaviour(&shop, REFERENCE);
        let mut suspects = options.ways(turn)?;
        suspects.retain(|&way| !matches!(judge(&shop, &reference, way), Verdict::Agrees));
        if !suspects.is_empty() {
            take_apart(&shop, &programs, &suspects, options.reduce, &mut tally);
        }
        if tally.findings.len() >= options.reduce.max(1) {
            break;
        }
    }
    let text = summary(&tally, options.features);
    if tally.findings.is_empty() { Ok(text) } else { Err(text) }
}

fn take_apart(shop: &Workshop, programs: &[Program], suspects: &[Way], most_reduced: usize, tally: &mut Tally) {
    let before = tally.findings.len() + tally.skipped.len();
    for (index, program) in programs.iter().enumerate() {
        Batch(&programs[index..=index], index > 0).write(shop);
        let reference = behaviour(shop, REFERENCE);
        for &way in suspects {
            match judge(shop, &reference, way) {
                Verdict::Agrees => {}
                Verdict::Skipped(cause) => tally.skipped.push(format!("seed {} under {way}: {cause}", program.seed)),
                Verdict::Differs(symptom) => {
                    let finding = Finding::new(program.clone(), index > 0, way, symptom);
                    tally.findings.push(if tally.findings.len() < most_reduced {
                        finding.reduced(shop)
                    } else {
                        finding
                    });
                    break;
                }
            }
        }
    }
    if tally.findings.len() + tally.skipped.len() == before {
        let symptom = format!("its batch of {} differs, though no program of it does alone", programs.len());
        tally.findings.push(Finding::new(programs[0].clone(), false, suspects[0], symptom));
    }
}

fn summary(tally: &Tally, shows_features: bool) -> String {
    let mut clusters = BTreeMap::<_, Vec<&Finding>>::new();
    tally.findings.iter().for_each(|finding| clusters.entry(finding.cause()).or_default().push(finding));
    let mut text = String::new();
    for (cause, findings) in &clusters {
        let seeds: Vec<_> = findings.iter().map(|finding| finding.program.seed).collect();
        let shortest = findings.iter().min_by_key(|finding| finding.program.lines.len()).expect("a cluster has one");
        text += &format!("== {cause}: seeds {seeds:?}\n{}", shortest.listing());
    }
    for feature in all_features().into_iter().filter(|_| shows_features) {
        text += &format!("{:9} {feature}\n", tally.features.get(&feature).unwrap_or(&0));
    }
    text.extend(tally.skipped.iter().map(|reason| format!("skipped {reason}\n")));
    let (programs, diverged, skipped) = (tally.programs, tally.findings.len(), tally.skipped.len());
    text + &format!("{programs} programs: {diverged} diverged, with {} causes; {skipped} skipped", clusters.len())
}
