//! Results as JUnit XML, which CI services show.

use super::case::{Case, Outcome, Verdict};
use crate::markup::escape;

pub fn report(results: &[(&Case, Outcome)]) -> String {
    let mut xml = format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {}>\n", totals(results));
    for suite in results.chunk_by(|(left, _), (right, _)| left.suite == right.suite) {
        xml += &format!("  <testsuite name=\"{}\" {}>\n", escape(&suite[0].0.suite), totals(suite));
        xml.extend(suite.iter().map(|(case, outcome)| element(case, outcome)));
        xml += "  </testsuite>\n";
    }
    xml + "</testsuites>\n"
}

fn totals(results: &[(&Case, Outcome)]) -> String {
    let count = |verdict| results.iter().filter(|(_, outcome)| outcome.verdict == verdict).count();
    let [failures, errors, skipped] = [Verdict::Failed, Verdict::Broke, Verdict::Ignored].map(count);
    let time = results.iter().map(|(_, outcome)| outcome.time).sum::<std::time::Duration>().as_secs_f64();
    format!(r#"tests="{}" failures="{failures}" errors="{errors}" skipped="{skipped}" time="{time:.3}""#, results.len())
}

fn element(case: &Case, outcome: &Outcome) -> String {
    let (class, name) = case.name.rsplit_once('.').unwrap_or((&case.suite, &case.name));
    let (class, name, time) = (escape(class), escape(name), outcome.time.as_secs_f64());
    let tag = match outcome.verdict {
        Verdict::Passed => None,
        Verdict::Ignored => Some("skipped"),
        Verdict::Failed => Some("failure"),
        Verdict::Broke => Some("error"),
    };
    let mut inside = tag.map(|tag| format!("<{tag} message=\"{}\"/>", escape(&outcome.cause))).unwrap_or_default();
    if !outcome.output.is_empty() {
        inside += &format!("<system-out>{}</system-out>", escape(&outcome.output));
    }
    format!("    <testcase classname=\"{class}\" name=\"{name}\" time=\"{time:.3}\">{inside}</testcase>\n")
}
