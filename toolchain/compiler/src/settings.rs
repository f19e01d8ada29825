//! The choices that affect what follows checking.

use std::time::Instant;

use pxx_base::Wire;

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire)]
pub struct Settings {
    /// From 0 to 3.
    pub level: u8,
    /// Without one, the target's baseline.
    pub cpu: Option<crate::Cpu>,
    pub debug_info: bool,
    /// Of the debug information it gets only the call frames, so a debugger steps over it.
    pub hides_source: bool,
    pub addressing: crate::Addressing,
    pub listing: bool,
    /// For finding the pass that is at fault.
    pub without: Option<Pass>,
}

/// One of the optimiser's passes.
#[derive(Clone, Copy, Debug, PartialEq, Wire)]
pub struct Pass(u8);

impl Pass {
    pub fn names() -> Vec<&'static str> {
        pxx_opt::pass_names()
    }

    pub fn named(name: &str) -> Result<Pass, String> {
        let index = Pass::names().iter().position(|known| *known == name);
        index.map(|index| Pass(index as u8)).ok_or_else(|| format!("the passes are: {}", Pass::names().join(", ")))
    }

    pub fn name(self) -> &'static str {
        Pass::names()[usize::from(self.0)]
    }
}

impl Settings {
    pub(crate) fn describes_source(self) -> bool {
        self.debug_info && !self.hides_source
    }
}

/// Runs a phase of a unit, given their names, and keeps its time.
pub type Stopwatch = fn(&str, &str, &mut dyn FnMut());

/// What to print while compiling. It changes no result.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trace {
    pub inlining: bool,
    pub constant_data: bool,
    pub ir: bool,
    pub time: bool,
    pub stopwatch: Option<Stopwatch>,
}

impl Trace {
    /// Reads comma-separated topics.
    pub fn parse(topics: &str) -> Result<Trace, String> {
        let mut trace = Trace::default();
        for topic in topics.split(',').map(str::trim).filter(|topic| !topic.is_empty()) {
            *match topic {
                "a.inline" => &mut trace.inlining,
                "a.constdata" => &mut trace.constant_data,
                "ir" => &mut trace.ir,
                "time" => &mut trace.time,
                _ => return Err(format!("unknown topic `{topic}`; the topics are: a.inline, a.constdata, ir, time")),
            } = true;
        }
        Ok(trace)
    }

    pub fn prints(self) -> bool {
        self.inlining || self.constant_data || self.ir || self.time
    }

    pub fn timed<T>(self, subject: &str, phase: &str, work: impl FnOnce() -> T) -> T {
        let start = self.time.then(Instant::now);
        let result = match self.stopwatch {
            None => work(),
            Some(stopwatch) => {
                let (mut work, mut result) = (Some(work), None);
                stopwatch(subject, phase, &mut || result = work.take().map(|work| work()));
                result.expect("a stopwatch runs its phase once")
            }
        };
        if let Some(start) = start {
            eprintln!("time: {subject}: {phase} {:.2} ms", start.elapsed().as_secs_f64() * 1000.0);
        }
        result
    }
}
