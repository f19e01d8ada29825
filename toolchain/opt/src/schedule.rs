//! Runs passes over a module's functions in parallel. What a function sees of the others never depends on timing.

use pxx_base::Arena;
use pxx_ir::{Function, Inst, Module, Symbol};
use rayon::prelude::*;

use crate::Optimiser;
use crate::context::{Context, Tables};
use crate::facts::Facts;
use crate::inline::{Callees, Profile};
use crate::passes::{self, Pass, Stage};

/// Fewer functions than this are not worth handing to another thread.
const BATCH: usize = 8;

/// The symbols whose addresses a function has among its constants, dead ones included.
pub fn mentioned_symbols(function: &Function) -> impl Iterator<Item = Symbol> {
    function.values.items().iter().filter_map(|node| match node.inst {
        Inst::Address(symbol, _) | Inst::ThreadAddress(symbol) => Some(symbol),
        _ => None,
    })
}

/// The indices of the functions in groups, each after all that it calls. A cycle is cut where the search closes it.
fn group_by_height(module: &Module) -> Vec<Vec<usize>> {
    let mut index_of: Arena<Symbol, Option<usize>> = vec![None; module.symbols.len()].into();
    (0..).zip(&module.functions).for_each(|(index, function)| index_of[function.symbol] = Some(index));
    let callees = |index: usize| mentioned_symbols(&module.functions[index]).filter_map(|symbol| index_of[symbol]);
    let mut heights: Vec<Option<usize>> = vec![None; module.functions.len()];
    let mut is_entered = vec![false; module.functions.len()];
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for root in 0..module.functions.len() {
        let mut path = Vec::from_iter((!std::mem::replace(&mut is_entered[root], true)).then(|| (root, callees(root))));
        while let Some((index, rest)) = path.last_mut() {
            if let Some(callee) = rest.find(|&callee| !is_entered[callee]) {
                is_entered[callee] = true;
                path.push((callee, callees(callee)));
                continue;
            }
            let height = callees(*index).filter_map(|callee| heights[callee]).max().map_or(0, |below| below + 1);
            heights[*index] = Some(height);
            groups.resize(groups.len().max(height + 1), Vec::new());
            groups[height].push(*index);
            path.pop();
        }
    }
    groups
}

impl Optimiser<'_> {
    /// Runs a stage on the chosen functions, callees first, so that each can inline those already done.
    pub(crate) fn run_upwards(
        &mut self,
        module: &mut Module,
        imported: &[Function],
        stage: &Stage,
        chosen: fn(&Function) -> bool,
    ) {
        let (facts, groups) = (Facts::of_data(module), group_by_height(module));
        let mut profiles = Profile::table(module, imported);
        for mut group in groups {
            group.retain(|&index| chosen(&module.functions[index]));
            let take = |&index: &usize| {
                let hollow = module.functions[index].hollow();
                std::mem::replace(&mut module.functions[index], hollow)
            };
            let mut functions: Vec<Function> = group.iter().map(take).collect();
            let callees = Callees { own: &module.functions, imported, profiles: &profiles };
            self.run_on(module, &facts, &callees, &mut functions, |cx, function| {
                let lists = if function.is_simplified { stage.prepared } else { stage.fresh };
                lists.iter().for_each(|list| passes::run(cx, function, list));
                function.is_simplified = true;
            });
            for (index, function) in group.into_iter().zip(functions) {
                profiles[function.symbol].finish(&function, index);
                module.functions[index] = function;
            }
        }
    }

    pub(crate) fn run_everywhere(&mut self, module: &mut Module, facts: &Facts, list: &[Pass]) {
        let mut functions = std::mem::take(&mut module.functions);
        let callees = Callees { own: &[], imported: &[], profiles: &Arena::default() };
        self.run_on(module, facts, &callees, &mut functions, |cx, function| passes::run(cx, function, list));
        module.functions = functions;
    }

    fn run_on(
        &mut self,
        module: &Module,
        facts: &Facts,
        callees: &Callees,
        functions: &mut [Function],
        work: impl Fn(&mut Context, &mut Function) + Sync,
    ) {
        let (options, without, symbols, data) = (self.options, self.without, &module.symbols, &module.data[..]);
        let trace: String = (functions.par_iter_mut().with_min_len(BATCH))
            .map_init(Tables::default, |tables, function| {
                tables.forget_flow();
                let mut cx = Context { options, without, symbols, data, facts, callees, tables, trace: String::new() };
                work(&mut cx, function);
                cx.trace
            })
            .collect();
        if !trace.is_empty() {
            eprint!("{trace}");
            self.trace += &trace;
        }
    }
}
