//! Finds the name that a mistyped one was probably meant to be.

/// The closest candidate within a third of the word's length in edits, ignoring ASCII case.
/// Ties go to the first in alphabetical order, so the order of `candidates` does not matter.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let limit = (word.len() / 3).max(1);
    let folded = word.to_ascii_lowercase();
    let plausible = candidates.into_iter().filter(|candidate| candidate.len().abs_diff(word.len()) <= limit);
    let scored = plausible.map(|candidate| (strsim::osa_distance(&folded, &candidate.to_ascii_lowercase()), candidate));
    scored.filter(|&(edits, _)| edits <= limit && edits < word.len()).min().map(|(_, candidate)| candidate)
}
