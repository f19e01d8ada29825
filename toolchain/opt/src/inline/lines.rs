//! The source lines of inlined code. Only a function that is described to a debugger keeps them.

use pxx_base::Wire;
use pxx_ir::debug::{Inlined, Routine};
use pxx_ir::{Function, Location};

/// What a body for other modules has beside its code.
#[derive(Wire)]
pub struct Lines {
    files: Vec<String>,
    name: std::sync::Arc<str>,
    inlined: Vec<Inlined>,
    /// Of each value, then of each block's exit.
    locations: Vec<Location>,
}

impl Lines {
    /// `copy` is what is exported of `function`.
    pub fn of(function: &Function, copy: &Function, all_files: &[String]) -> Option<Lines> {
        let Routine { name, inlined, .. } = function.source.as_deref()?;
        let values = copy.values.items().iter().map(|node| node.location);
        let locations = values.chain(copy.blocks.items().iter().map(|block| block.exit_location)).collect();
        let mut lines = Lines { files: Vec::new(), name: name.clone(), inlined: inlined.clone(), locations };
        lines.files = lines.renumber_files(all_files, Vec::new());
        Some(lines)
    }

    pub fn apply(mut self, function: &mut Function, all_files: &mut Vec<String>) {
        let files = std::mem::take(&mut self.files);
        *all_files = self.renumber_files(&files, std::mem::take(all_files));
        let (values, exits) = self.locations.split_at(function.values.len());
        function.values.items_mut().iter_mut().zip(values).for_each(|(node, &location)| node.location = location);
        function.blocks.items_mut().iter_mut().zip(exits).for_each(|(block, &location)| block.exit_location = location);
        function.source = Some(Box::new(Routine { name: self.name, inlined: self.inlined, ..Routine::default() }));
    }

    /// Returns `to`, with the files that it lacked.
    fn renumber_files(&mut self, from: &[String], mut to: Vec<String>) -> Vec<String> {
        let calls = self.inlined.iter_mut().map(|inlined| &mut inlined.call);
        for location in self.locations.iter_mut().chain(calls).filter(|location| location.line != 0) {
            let file = &from[location.file as usize];
            location.file = to.iter().position(|known| known == file).unwrap_or_else(|| {
                to.push(file.clone());
                to.len() - 1
            }) as u32;
        }
        to
    }
}

/// Runs `copy`, which puts `callee` into `function` with the location that it is given, if any.
pub fn around_copy<T>(
    function: &mut Function,
    callee: &Function,
    call: Location,
    copy: impl FnOnce(&mut Function, Option<Location>) -> T,
) -> T {
    let (Some(source), Some(inner)) = (&mut function.source, &callee.source) else { return copy(function, Some(call)) };
    let (shift, values, blocks) = (source.inline(inner, call), function.values.len(), function.blocks.len());
    let result = copy(function, None);
    function.values.items_mut()[values..].iter_mut().for_each(|node| node.location = node.location.within(shift));
    function.blocks.items_mut()[blocks..]
        .iter_mut()
        .for_each(|data| data.exit_location = data.exit_location.within(shift));
    result
}
