//! Tasks, and what the store keeps of their results.

use std::sync::{Arc, OnceLock};

use pxx_base::Wire;
use pxx_compiler::{Report, UnitInfo};

use crate::digest::Digest;

/// No step needs the same step of its own unit, and only headers need each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Wire)]
pub enum Step {
    Header,
    Templates,
    Check,
    Bodies,
    Object,
    Outline,
}

impl Step {
    /// What `--timings` calls the time that the compiler does not name more exactly.
    pub fn phase(self) -> &'static str {
        match self {
            Step::Header | Step::Templates | Step::Outline => "interface",
            Step::Check => "check",
            Step::Bodies | Step::Object => "free memory",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Task {
    pub unit: Arc<str>,
    pub step: Step,
}

/// What is known before a step runs. Its hash is the first key.
#[derive(Clone, Copy, Default, Wire)]
pub struct Inputs {
    /// The compiler, the step, and the unit's key and path.
    pub identity: Digest,
    pub source: Digest,
    /// Those that this step depends on.
    pub options: Digest,
}

/// Something that a step asked while it ran.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Wire)]
pub enum Question {
    Include {
        name: String,
        from: String,
        directories: Vec<String>,
    },
    Unit {
        name: String,
        path: Option<String>,
    },
    CHeader {
        name: String,
        from: Option<String>,
    },
    SourceDate,
    Header {
        unit: Arc<str>,
    },
    Templates {
        unit: Arc<str>,
    },
    /// While all the unit's bodies are still `among`, this one need not be looked at.
    Body {
        unit: Arc<str>,
        name: String,
        among: Digest,
    },
}

/// A question and the hash of its answer, which is the default where there was none.
pub type Fact = (Question, Digest);

#[derive(Default, Wire)]
pub struct Record {
    /// In the order of asking, so each question is one that the earlier answers lead to.
    pub facts: Vec<Fact>,
    pub blob: Digest,
    /// The rest is filled by a unit's last step only.
    pub info: UnitInfo,
    pub warnings: Vec<Report>,
    pub listing: String,
}

pub type Bodies = Vec<(Arc<str>, Arc<[u8]>)>;

/// A result in this build. Its blob is read only if something is compiled or linked from it.
pub struct Product {
    pub task: Task,
    pub record: Record,
    pub bytes: OnceLock<Option<Arc<[u8]>>>,
    pub bodies: OnceLock<Bodies>,
}

impl Product {
    pub fn new(task: &Task, record: Record) -> Product {
        Product { task: task.clone(), record, bytes: OnceLock::new(), bodies: OnceLock::new() }
    }
}
