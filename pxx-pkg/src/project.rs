//! A resolved workspace with the choices of one command: what makes the plans of its builds.

use std::path::PathBuf;

use pxx_compiler::{Linking, OutputKind, Target};

use crate::build::{Built, Goal, Plan, Session, Start, conventional_path};
use crate::cli::{LinkOptions, Network, PascalOptions};
use crate::error::{Error, Result};
use crate::manifest::{Profile, Program, Role};
use crate::package::{Language, Package};
use crate::resolve::fetch::Fetcher;
use crate::resolve::{self, Graph, Node};
use crate::runner::Runner;
use crate::workspace::assemble::{self, Request};
use crate::workspace::{Features, Workspace, programs};

#[derive(Clone, Copy)]
pub struct Destination {
    pub target: &'static Target,
    /// A target that was asked for has a folder of its own.
    is_named: bool,
}

impl Destination {
    pub fn host() -> Destination {
        Destination { target: Target::host(), is_named: false }
    }

    /// The host, if there are no names.
    pub fn all(names: &[String]) -> Result<Vec<Destination>> {
        let mut all = Vec::<Destination>::new();
        for name in names {
            let target = Target::named(name).map_err(Error::usage)?;
            if all.iter().all(|known| known.target.name != target.name) {
                all.push(Destination { target, is_named: true });
            }
        }
        Ok(if all.is_empty() { vec![Destination::host()] } else { all })
    }
}

pub struct Project<'a> {
    pub session: &'a Session<'a>,
    pub workspace: &'a Workspace,
    pub graph: Graph,
    pub profile: Profile,
    pub features: Features,
    pub pascal: PascalOptions,
    pub link: LinkOptions,
    pub target_folder: PathBuf,
}

/// One member, built for one target.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub project: &'a Project<'a>,
    member: usize,
    pub destination: Destination,
}

impl<'a> Project<'a> {
    pub fn resolve(session: &'a Session, workspace: &'a Workspace, network: Network, profile: &str) -> Result<Self> {
        let profile = Profile::named(profile, &workspace.manifest.profiles)?;
        let fetcher = Fetcher::new(workspace, &session.store, session.shell, network.is_offline());
        let graph = session.clocked("", "dependencies", || resolve::resolve(&fetcher, network.is_locked()))?;
        let (features, pascal, link) = Default::default();
        Ok(Project {
            session,
            workspace,
            graph,
            profile,
            features,
            pascal,
            link,
            target_folder: workspace.target_folder(),
        })
    }

    /// Each member for each destination.
    pub fn jobs(&self, members: &[usize], destinations: &[Destination]) -> Result<Vec<Job<'_>>> {
        self.features.check(&members.iter().map(|&member| &self.graph.nodes[member]).collect::<Vec<_>>())?;
        let for_each_member =
            |&destination| members.iter().map(move |&member| Job { project: self, member, destination });
        Ok(destinations.iter().flat_map(for_each_member).collect())
    }

    pub fn say_finished(&self) {
        let shell = self.session.shell;
        shell.status(
            "Finished",
            &format!("{} profile in {:.2}s", self.profile.name, shell.started.elapsed().as_secs_f64()),
        );
    }
}

impl<'a> Job<'a> {
    pub fn node(self) -> &'a Node {
        &self.project.graph.nodes[self.member]
    }

    pub fn programs(self, role: Role) -> Vec<Program> {
        programs::find(self.node(), role)
    }

    /// Where a program's executable goes.
    pub fn output(self, program: &Program) -> PathBuf {
        let (Destination { target, is_named }, project) = (self.destination, self.project);
        let mut path = project.target_folder.clone();
        path.extend(is_named.then_some(target.name).into_iter().chain([project.profile.name.as_str()]));
        path.extend((program.role != Role::Bin).then(|| programs::folder(program.role)));
        // Members often have tests of the same name.
        path.extend((program.role == Role::Test).then_some(&self.node().name));
        let is_library = self.node().tree.is_library(&program.path);
        let kind = if is_library { OutputKind::SharedLibrary } else { OutputKind::Executable };
        conventional_path(&path.join(&program.name), kind, target)
    }

    fn packages(self, role: Role, program: Option<&str>) -> Result<Vec<Package>> {
        let Project { graph, profile, features, pascal, .. } = self.project;
        let (member, target, language) = (self.member, self.destination.target, &pascal.language);
        let mut packages =
            assemble::packages(graph, &Request { member, target, profile, features, language, role, program })?;
        pascal.add_folders(&mut packages[0]);
        Ok(packages)
    }

    fn build(self, packages: Vec<Package>, start: Start, goal: Goal) -> Result<Built> {
        let library_language = Language::for_library(&packages[0].language);
        let (target, settings) = (self.destination.target, self.project.profile.settings);
        let linking = self.linking()?;
        self.project
            .session
            .build(&Plan { packages, library_language, start, goal, target, settings, linking }.for_its_output()?)
    }

    /// The member's keys win over the workspace's.
    fn linking(self) -> Result<Linking> {
        let (target, manifests) = (self.destination.target, [&self.project.workspace.manifest, &self.node().manifest]);
        let keys = manifests.into_iter().flat_map(|manifest| manifest.keys_for(target));
        self.project.link.linking(target, &keys.map(|keys| &keys.board).collect::<Vec<_>>())
    }

    /// Returns the executable.
    pub fn link(self, program: &Program) -> Result<PathBuf> {
        let output = self.output(program);
        self.build_program(program, Goal::Program(output.clone())).map(|()| output)
    }

    pub fn build_program(self, program: &Program, goal: Goal) -> Result<()> {
        self.build(self.packages(program.role, Some(&program.path))?, Start::File(program.path.clone()), goal).map(drop)
    }

    /// Builds the units that the manifest lists, or else all.
    pub fn build_library(self, goal: Goal) -> Result<Built> {
        let (packages, node) = (self.packages(Role::Bin, None)?, self.node());
        let all = || packages[0].true_units().map(|(name, _)| name.to_owned()).collect();
        let names: Vec<String> = node.manifest.library_units.clone().unwrap_or_else(all);
        if names.is_empty() && self.programs(Role::Bin).is_empty() {
            let error = Error::from(format!("`{}` has no program and no unit", node.name));
            return Err(error.help(format!(
                "{}, and for `src/main.pas`",
                packages[0].looked_in(&packages[0].unit_folders.concat())
            )));
        }
        self.build(packages, Start::Units(names), goal)
    }

    /// The member's runner wins over the workspace's.
    pub fn runner(self) -> Result<Runner> {
        let (target, node, workspace) = (self.destination.target, self.node(), self.project.workspace);
        let configured = [(&node.manifest, &node.root), (&workspace.manifest, &workspace.root)].into_iter().find_map(
            |(manifest, root)| Some((manifest.keys_for(target).rev().find_map(|keys| keys.runner.as_ref())?, root)),
        );
        match configured {
            Some((words, root)) => Runner::configured(words, root),
            None => Runner::for_board(target, self.linking()?.board),
        }
    }
}
