//! Chooses among overloads: the one with the fewest of the worst conversions wins, and then the closest types.

use pxx_base::{Diagnostic, Span};

use super::costs::{Cost, Level};
use super::{Given, Group};
use crate::checker::Checker;
use crate::model::*;
use crate::shape::Shape;

/// Less is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// How many arguments need each level of conversion, the worst first.
    counts: [u8; Level::Operator as usize],
    distance: u128,
    defaults: usize,
}

impl Checker<'_> {
    fn argument_cost(&mut self, given: &Given, ty: TypeId, mode: ParamMode) -> Option<Cost> {
        match (given, mode) {
            (&Given::Value(value), ParamMode::Var | ParamMode::Out) => {
                self.variable_cost(value, ty).filter(|_| self.is_place(value))
            }
            (_, ParamMode::Var | ParamMode::Out) => None,
            _ if ty == TypeId::VOID => Some(Level::Sixth.into()),
            _ => self.given_cost(given, ty),
        }
    }

    fn score(&mut self, routine: SymbolId, args: &[Given]) -> Option<Score> {
        let signature = &self.model.routine(routine).signature;
        if !signature.takes(args.len()) {
            return None;
        }
        let mut score = Score { defaults: signature.params.len().saturating_sub(args.len()), ..Score::default() };
        for (index, given) in args.iter().enumerate().take(signature.params.len()) {
            let Param { ty, mode, .. } = self.model.routine(routine).signature.params[index];
            let cost = self.argument_cost(given, ty, mode)?;
            if cost.level != Level::Exact {
                score.counts[Level::Operator as usize - cost.level as usize] += 1;
            }
            score.distance += cost.distance;
        }
        Some(score)
    }

    /// The error holds two that fit equally well, or nothing if none fits.
    pub fn best_overload(
        &mut self,
        candidates: &[SymbolId],
        args: &[Given],
    ) -> Result<SymbolId, Option<[SymbolId; 2]>> {
        let (mut best, mut rival): (Option<(Score, SymbolId)>, _) = (None, None);
        for &candidate in candidates {
            let Some(mut score) = self.score(candidate, args) else { continue };
            // A method is not passed over for an inherited one just because it has default parameters.
            if let Some((least, _)) =
                best.filter(|&(_, nearer)| self.model[nearer].owner != self.model[candidate].owner)
            {
                score.defaults = score.defaults.max(least.defaults);
            }
            match best {
                Some((least, _)) if score > least => {}
                Some((least, nearer)) if score == least => {
                    let params = |routine| &self.model.routine(routine).signature.params[..];
                    let hides = params(nearer).iter().zip(params(candidate)).all(|(a, b)| self.same_type(a.ty, b.ty));
                    let is_inherited = self.model[nearer].owner != self.model[candidate].owner;
                    rival = rival.or((!hides && !is_inherited).then_some(candidate));
                }
                _ => (best, rival) = (Some((score, candidate)), None),
            }
        }
        match (best, rival) {
            (Some((_, best)), None) => Ok(best),
            (best, rival) => Err(best.zip(rival).map(|((_, best), rival)| [best, rival])),
        }
    }

    /// Reports why, if there is none. A lone candidate is always chosen, as converting its arguments says more.
    pub(super) fn choose_overload(&mut self, group: &Group, args: &[Given], span: Span) -> Option<SymbolId> {
        if let [only] = group.candidates[..] {
            return Some(only);
        }
        if group.candidates.is_empty()
            || args.iter().any(|given| matches!(given, Given::Value(value) if self.shape_of(*value) == Shape::Error))
        {
            return None;
        }
        let mut by_count =
            group.candidates.iter().filter(|&&routine| self.model.routine(routine).signature.takes(args.len()));
        if let (Some(&only), None) = (by_count.next(), by_count.next()) {
            return Some(only);
        }
        let (problem, shown) = match self.best_overload(&group.candidates, args) {
            Ok(best) => return Some(best),
            Err(Some(rivals)) => ("more than one overload", rivals.to_vec()),
            Err(None) => ("no overload", group.candidates.to_vec()),
        };
        let (name, types) =
            (self.name_of(shown[0]), args.iter().map(|given| self.describe_given(given)).collect::<Vec<_>>());
        let mut error = Diagnostic::error(span, format!("{problem} of `{name}` takes ({})", types.join(", ")));
        for &routine in shown.iter().take(8) {
            error = error.help(format!(
                "there is `{name}{}`",
                self.model.describe_signature(&self.model.routine(routine).signature)
            ));
        }
        self.report(error);
        None
    }
}
