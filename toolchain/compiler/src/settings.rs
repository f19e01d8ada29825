//! The choices that affect what follows checking.

use std::time::Instant;

use pxx_base::Wire;

#[derive(Clone, Copy, Debug, Default, PartialEq, Wire)]
pub struct Settings {
    /// From 0 to 3.
    pub level: u8,
    pub debug_info: bool,
    pub listing: bool,
}

/// What to print while compiling. It changes no result.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Trace {
    pub inlining: bool,
    pub constant_data: bool,
    pub ir: bool,
    pub time: bool,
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

    pub fn timed<T>(self, subject: &str, phase: &str, work: impl FnOnce() -> T) -> T {
        let start = self.time.then(Instant::now);
        let result = work();
        if let Some(start) = start {
            eprintln!("time: {subject}: {phase} {:.2} ms", start.elapsed().as_secs_f64() * 1000.0);
        }
        result
    }
}
