//! Does harm to the store or to a build, and then asks for the right executable with no repair.

use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::project::{Built, Project, build, build_clean, build_command, built, compile_library};
use crate::random::Random;
use crate::tool::{Outcome, Workshop, run, start};

/// Permissions do not bind root, who becomes this user for a read-only home.
const NOBODY: u32 = 65534;

struct Round<'a> {
    shop: &'a Workshop,
    project: &'a Project,
    profile: &'static str,
    random: &'a mut Random,
    /// That of the clean build.
    duration: Duration,
}

/// Returns the builds that it made, which must be right too.
type Fault = fn(&mut Round) -> Vec<Built>;

const FAULTS: [(&str, Fault); 7] = [
    ("kill", kill),
    ("eight builds at once", |round| round.at_once(8, false)),
    ("gc during builds", |round| round.at_once(2, true)),
    ("full disk", full_disk),
    ("read-only home", read_only_home),
    ("damaged blobs", |round| round.damage("blobs")),
    ("damaged index", |round| round.damage("index.sqlite")),
];

fn kill(round: &mut Round) -> Vec<Built> {
    let mut running = start(&mut build_command(round.shop, "app", "home", round.profile));
    std::thread::sleep(round.duration * round.random.below(100) as u32 / 100);
    running.child.kill().unwrap();
    running.finish();
    Vec::new()
}

/// Every write past a size fails, as it would with no room left.
fn full_disk(round: &mut Round) -> Vec<Built> {
    let script = format!("trap '' XFSZ; ulimit -f {}; exec \"$@\"", 1 << round.random.below(12));
    let mut shell = round.shop.command("sh", "app", "home");
    let ending =
        run(shell.args(["-c", &script, "sh"]).arg(&round.shop.pxx).args(["build", "-q", "--profile", round.profile]));
    Vec::from_iter((ending.status != Some(1)).then(|| built(round.shop, "app", round.profile, ending)))
}

fn read_only_home(round: &mut Round) -> Vec<Built> {
    let shop = round.shop;
    let set_modes = |folder: &str, mode| {
        let entries = walkdir::WalkDir::new(shop.path(folder)).into_iter().flatten();
        entries.for_each(|entry| fs::set_permissions(entry.path(), fs::Permissions::from_mode(mode)).unwrap());
    };
    round.project.save_anew(shop, "guest");
    fs::set_permissions(shop.path(""), fs::Permissions::from_mode(0o755)).unwrap();
    if !shop.path("pxx").exists() {
        fs::copy(&shop.pxx, shop.path("pxx")).unwrap();
    }
    set_modes("guest", 0o777);
    set_modes("home", 0o555);
    let mut command = shop.command(shop.path("pxx"), "guest", round.random.pick(&["home", "home", "home/new"]));
    if fs::metadata(shop.path("")).unwrap().uid() == 0 {
        command.uid(NOBODY);
    }
    let ending = run(command.args(["build", "-q", "--profile", round.profile]));
    set_modes("home", 0o755);
    vec![built(shop, "guest", round.profile, ending)]
}

impl Round<'_> {
    fn at_once(&mut self, count: usize, collects: bool) -> Vec<Built> {
        let folders: Vec<_> = (0..count).map(|index| format!("copy{index}")).collect();
        folders.iter().for_each(|folder| self.project.save_anew(self.shop, folder));
        let mut builds: Vec<_> =
            folders.iter().map(|it| start(&mut build_command(self.shop, it, "home", self.profile))).collect();
        while collects && builds.iter_mut().any(|running| running.child.try_wait().unwrap().is_none()) {
            let size = self.random.pick(&["0", "100K", "2M"]);
            run(&mut self.shop.pxx("", "home", &["cache", "gc", "--max-size", size]));
            std::thread::sleep(self.duration / 2);
        }
        builds
            .into_iter()
            .zip(&folders)
            .map(|(running, it)| built(self.shop, it, self.profile, running.finish()))
            .collect()
    }

    fn damage(&mut self, part: &str) -> Vec<Built> {
        let first = build(self.shop, "app", "home", self.profile);
        let mut files = self.shop.files_in("home");
        files.retain(|path| path.iter().any(|step| step == part));
        // The newest are those that the next build wants.
        files.sort_by_key(|path: &PathBuf| std::cmp::Reverse(fs::metadata(path).unwrap().modified().unwrap()));
        for path in files.iter().take(8) {
            match self.random.below(4) {
                0 => fs::remove_file(path).unwrap(),
                _ => fs::write(path, crate::mutate::damaged(fs::read(path).unwrap(), self.random)).unwrap(),
            }
        }
        self.shop.remove("app/target");
        vec![first]
    }
}

/// Each round has the next fault whose name contains `only`.
pub fn harm(pxx: &Path, rounds: Range<u64>, only: &str) -> Outcome<String> {
    let (shop, mut random, mut project) = (Workshop::new(pxx), Random::new(rounds.start), Project::new(8));
    let faults: Vec<_> = FAULTS.iter().filter(|(name, _)| name.contains(only)).collect();
    let mut counts = BTreeMap::<_, u32>::new();
    compile_library(&shop);
    for (round, (name, fault)) in rounds.zip(faults.iter().cycle()) {
        while project.edit(&mut random) == "error" {}
        project.save(&shop, "app");
        let (profile, started) = (random.pick(&["debug", "release"]), Instant::now());
        let clean = build_clean(&shop, &project, profile, true);
        let duration = started.elapsed();
        if !shop.path("home").exists() || random.percent(60) {
            shop.copy("library", "home");
        }
        let mut builds = fault(&mut Round { shop: &shop, project: &project, profile, random: &mut random, duration });
        builds.push(build(&shop, "app", "home", profile));
        if let Some(wrong) = builds.iter().find(|it| it.executable.is_none() || it.executable != clean.executable) {
            return Err(format!("round {round}, {name}, {profile}: a build is not the clean one: {:?}", wrong.ending));
        }
        let last = &builds[builds.len() - 1].ending;
        if !last.errors.is_empty() {
            return Err(format!("round {round}, {name}, {profile}: the next build complains: {}", last.errors));
        }
        *counts.entry(name).or_default() += 1;
    }
    Ok(format!("every build was right: {counts:?}"))
}
