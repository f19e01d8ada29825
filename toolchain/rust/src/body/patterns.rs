//! Patterns. Each becomes alternatives, which are conditions on a place and the variables that they then bind.

use pxx_base::Span;
use pxx_typed::{Expr, ExprKind, Label, Op, Relation, Result, error, refuse};

use super::exhaustive::Shape;
use super::paths::Meaning;
use super::places::member_name;
use super::{Value, Variable};
use crate::Checker;
use crate::items::{Def, ItemKind, text};
use crate::types::{Class, Head, Ty};

pub struct Matched {
    pub declarations: Vec<Expr>,
    /// Binds the variables, or leaves.
    pub test: Expr,
    pub shape: Shape,
    pub borrows: bool,
}

#[derive(Clone, Default)]
struct Alternative {
    conditions: Vec<Expr>,
    bindings: Vec<Variable>,
}

type Found = (Vec<Alternative>, Shape);

/// Whether variables refer to their parts, and whether mutably.
type Mode = Option<bool>;

fn both(first: Vec<Alternative>, second: &[Alternative]) -> Vec<Alternative> {
    let join = |a: &Alternative, b: &Alternative| Alternative {
        conditions: [&a.conditions[..], &b.conditions].concat(),
        bindings: [&a.bindings[..], &b.bindings].concat(),
    };
    first.iter().flat_map(|a| second.iter().map(move |b| join(a, b))).collect()
}

fn when(conditions: Vec<Expr>) -> Vec<Alternative> {
    vec![Alternative { conditions, bindings: Vec::new() }]
}

fn is_rest(pattern: &syn::Pat) -> bool {
    matches!(pattern, syn::Pat::Rest(_))
        || matches!(pattern, syn::Pat::Ident(it) if it.subpat.as_ref().is_some_and(|inner| is_rest(&inner.1)))
}

impl<'a> Checker<'a> {
    fn names_constant(&self, name: &syn::Ident) -> Option<Def<'a>> {
        self.find(self.body.env.scope, name, false).filter(|def| match *def {
            Def::Variant(adt, index) => self.items.adts[adt].variants[index].fields.is_empty(),
            Def::Item(id) => matches!(self.items.all[id].kind, ItemKind::Const(..)),
            _ => false,
        })
    }

    pub fn plain_name(&self, pattern: &syn::Pat) -> Option<String> {
        let syn::Pat::Ident(it) = pattern else { return None };
        (it.by_ref.is_none() && it.subpat.is_none() && self.names_constant(&it.ident).is_none())
            .then(|| text(&it.ident))
    }

    pub fn bind_always(&mut self, pattern: &'a syn::Pat, place: &Value, steps: &mut Vec<Expr>) -> Result<()> {
        let failed = self.unit.tree.label();
        let Matched { declarations, test, shape, .. } = self.match_pattern(pattern, place, None, failed)?;
        steps.extend(declarations.into_iter().chain([self.unit.tree.labelled(failed, vec![test])]));
        self.require_exhaustive(&place.ty, vec![shape], self.around(pattern))
    }

    /// Brings the variables into scope. A guard sees them in their places, before anything is moved.
    pub fn match_pattern(
        &mut self,
        pattern: &'a syn::Pat,
        place: &Value,
        guard: Option<&'a syn::Expr>,
        failed: Label,
    ) -> Result<Matched> {
        let ((alternatives, shape), span, outside) =
            (self.pattern(pattern, place, None)?, self.around(pattern), self.body.variables.len());
        let first = alternatives[0].bindings.clone();
        let locals = first.iter().map(|it| self.add_variable(&it.name, &it.value.ty)).collect::<Result<Vec<_>>>()?;
        let (done, mut tries) = (self.unit.tree.label(), Vec::new());
        for Alternative { conditions, bindings } in alternatives {
            let next = self.unit.tree.label();
            let mut steps: Vec<_> =
                conditions.into_iter().map(|condition| self.unit.tree.leave_unless(condition, next)).collect();
            if let Some(guard) = guard {
                self.body.variables.extend(bindings.iter().cloned());
                self.condition(guard, next, &mut steps)?;
                if self.body.variables.drain(outside + locals.len()..).count() > bindings.len() {
                    return refuse(self.around(guard), "`let` in a guard");
                }
            }
            for (wanted, &local) in first.iter().zip(&locals) {
                let Some(own) = bindings.iter().find(|own| own.name == wanted.name) else {
                    return error(span, format!("`{}` is not bound in every alternative", wanted.name));
                };
                let (value, place) =
                    (self.coerce(own.value.clone(), &wanted.value.ty, span)?, self.unit.tree.local(local));
                steps.push(self.unit.tree.step(ExprKind::Initialise(place, value)));
            }
            steps.push(self.unit.tree.leave(done));
            tries.push(self.unit.tree.labelled(next, steps));
        }
        let tree = &mut self.unit.tree;
        tries.push(tree.leave(failed));
        let (declarations, borrows) = (
            locals.into_iter().map(|local| tree.declare(local)).collect(),
            first.iter().any(|it| !tree.is_place(it.value.code)),
        );
        Ok(Matched { declarations, test: tree.labelled(done, tries), shape, borrows })
    }

    fn expect(&mut self, place: &Value, ty: &Ty, span: Span) -> Result<()> {
        if self.inference.unify(&place.ty, ty) { Ok(()) } else { self.mismatch(span, &place.ty, ty) }
    }

    fn pattern(&mut self, source: &'a syn::Pat, place: &Value, mode: Mode) -> Result<Found> {
        let span = self.around(source);
        match source {
            syn::Pat::Wild(_) | syn::Pat::Rest(_) => Ok((when(Vec::new()), Shape::Any)),
            syn::Pat::Paren(it) => self.pattern(&it.pat, place, mode),
            syn::Pat::Ident(it) if self.names_constant(&it.ident).is_none() => {
                let (inner, shape) = it
                    .subpat
                    .as_ref()
                    .map_or(Ok((when(Vec::new()), Shape::Any)), |inner| self.pattern(&inner.1, place, mode))?;
                let mode = it.by_ref.map(|_| it.mutability.is_some()).or(mode);
                let value = mode.map_or(place.clone(), |is_mutable| self.borrow(place.clone(), is_mutable));
                Ok((
                    both(
                        vec![Alternative {
                            conditions: Vec::new(),
                            bindings: vec![Variable { name: text(&it.ident), value }],
                        }],
                        &inner,
                    ),
                    shape,
                ))
            }
            syn::Pat::Or(it) => {
                let (all, shapes): (Vec<_>, _) = it
                    .cases
                    .iter()
                    .map(|case| self.pattern(case, place, mode))
                    .collect::<Result<Vec<_>>>()?
                    .into_iter()
                    .unzip();
                let (mut all, tree) = (all.concat(), &mut self.unit.tree);
                if all.iter().all(|it| it.bindings.is_empty()) {
                    let yes = tree.bool(true);
                    let each: Vec<_> =
                        all.iter().map(|it| it.conditions.iter().fold(yes, |a, &b| tree.and(a, b))).collect();
                    all = when(each.into_iter().reduce(|a, b| tree.or(a, b)).into_iter().collect());
                }
                Ok((all, Shape::Or(shapes)))
            }
            syn::Pat::Reference(it) => {
                let ty = Head::Ref(it.mutability.is_some()).of([self.inference.fresh(Class::Any)]);
                self.expect(place, &ty, span)?;
                let target = self.built_in_target(place)?.expect("it is a reference");
                self.pattern(&it.pat, &target, None)
            }
            _ => {
                let (mut place, mut mode) = (place.clone(), mode);
                while let Head::Ref(is_mutable) = self.inference.outer(&place.ty).head {
                    (place, mode) = (
                        self.built_in_target(&place)?.expect("it is a reference"),
                        Some(is_mutable && mode != Some(false)),
                    );
                }
                // It may turn out to be a reference, so the pattern says nothing of it yet.
                if self.inference.is_unknown(&place.ty) {
                    place = self.postponed(span);
                }
                self.refutable(source, &place, mode, span)
            }
        }
    }

    fn refutable(&mut self, source: &'a syn::Pat, place: &Value, mode: Mode, span: Span) -> Result<Found> {
        let (meaning, parts) = match source {
            syn::Pat::Lit(it) => (Meaning::Value(self.literal(&it.lit, false, Some(&place.ty))?), Vec::new()),
            syn::Pat::Path(it) => (self.meaning(it.qself.as_ref(), &it.path)?, Vec::new()),
            syn::Pat::TupleStruct(it) => (self.meaning(it.qself.as_ref(), &it.path)?, it.elems.iter().collect()),
            syn::Pat::Ident(it) => match self.names_constant(&it.ident) {
                Some(Def::Variant(adt, index)) => (
                    Meaning::Variant(Head::Adt(adt).of(self.fresh_for(self.items.adts[adt].generics)), index),
                    Vec::new(),
                ),
                Some(Def::Item(id)) => {
                    (Meaning::Item(id, crate::signatures::Env::new(self.items.all[id].scope)), Vec::new())
                }
                _ => unreachable!("it names a constant"),
            },
            syn::Pat::Tuple(it) if it.elems.iter().any(is_rest) => {
                (Meaning::Variant(self.inference.outer(&place.ty), 0), it.elems.iter().collect())
            }
            syn::Pat::Tuple(it) => {
                let ty = Head::Tuple.of(Vec::from_iter(it.elems.iter().map(|_| self.inference.fresh(Class::Any))));
                (Meaning::Variant(ty, 0), it.elems.iter().collect())
            }
            syn::Pat::Struct(it) => {
                let (ty, index) = self.shape(&it.path)?;
                let (names, given) = (self.fields(&ty, index)?, |name: &str| {
                    it.fields.iter().find(|field| member_name(&field.member) == name)
                });
                if let Some(extra) =
                    it.fields.iter().find(|field| names.iter().all(|own| own.0 != member_name(&field.member)))
                {
                    return error(
                        self.around(extra),
                        format!("`{}` has no field `{}`", self.show(&ty), member_name(&extra.member)),
                    );
                }
                return self.variant(
                    place,
                    &ty,
                    index,
                    names.iter().map(|own| given(&own.0).map(|field| &*field.pat)).collect(),
                    mode,
                    span,
                );
            }
            syn::Pat::Range(it) => return self.range_pattern(it, place),
            syn::Pat::Slice(it) => return self.slice_pattern(it, place, mode, span),
            _ => return refuse(span, "this kind of pattern"),
        };
        let Meaning::Variant(ty, index) = meaning else {
            return self.value_of(meaning, span).and_then(|value| self.equals(place, value, span));
        };
        let (count, mut patterns) = (self.fields(&ty, index)?.len(), Vec::from_iter(parts.into_iter().map(Some)));
        if let Some(rest) = patterns.iter().position(|part| part.is_some_and(is_rest)) {
            patterns.splice(rest..=rest, vec![None; (count + 1).saturating_sub(patterns.len())]);
        }
        if patterns.len() != count && !self.inference.is_unknown(&ty) {
            return error(span, format!("this pattern has {} fields, where there are {count}", patterns.len()));
        }
        self.variant(place, &ty, index, patterns, mode, span)
    }

    fn variant(
        &mut self,
        place: &Value,
        ty: &Ty,
        index: usize,
        patterns: Vec<Option<&'a syn::Pat>>,
        mode: Mode,
        span: Span,
    ) -> Result<Found> {
        self.expect(place, ty, span)?;
        let is_enum = matches!(ty.head, Head::Adt(adt) if self.items.adts[adt].is_enum);
        let (mut all, mut shapes) =
            (when(Vec::from_iter(is_enum.then(|| self.unit.tree.is_case(place.code, index)))), Vec::new());
        for (pattern, (_, part)) in patterns.into_iter().zip(self.parts(place, index)?) {
            let (inner, shape) =
                pattern.map_or(Ok((when(Vec::new()), Shape::Any)), |pattern| self.pattern(pattern, &part, mode))?;
            all = both(all, &inner);
            shapes.push(shape);
        }
        Ok((all, Shape::Variant(index, shapes)))
    }

    fn equals(&mut self, place: &Value, value: Value, span: Span) -> Result<Found> {
        if self.is_primitive(&value.ty) {
            self.expect(place, &value.ty, span)?;
            let shape = self.rank(value.code).map_or(Shape::Other, |rank| Shape::Range(rank, rank));
            return Ok((when(vec![self.unit.tree.compare(Relation::Eq, place.code, value.code)]), shape));
        }
        let value = self.built_in_target(&value)?.unwrap_or(value);
        let args = vec![self.borrow(place.clone(), false), self.borrow(value, false)];
        Ok((when(vec![self.call_standard("cmp::PartialEq.eq", args, span)?.code]), Shape::Other))
    }

    /// A constant's distance from the least value of its type.
    fn rank(&self, code: Expr) -> Option<u128> {
        let tree = &self.unit.tree;
        Some(tree.as_int(code)?.wrapping_sub(tree.types.limits(tree.ty(code)).0) as u128)
    }

    fn range_pattern(&mut self, source: &'a syn::PatRange, place: &Value) -> Result<Found> {
        let [start, end] =
            [&source.start, &source.end].map(|end| end.as_ref().map(|end| self.check(end, &place.ty)).transpose());
        let (start, end, is_closed) = (start?, end?, matches!(source.limits, syn::RangeLimits::Closed(_)));
        let last = end.map_or(Some(u128::MAX), |end| self.rank(end)?.checked_sub((!is_closed).into()));
        let shape = start
            .map_or(Some(0), |start| self.rank(start))
            .zip(last)
            .map_or(Shape::Other, |(first, last)| Shape::Range(first, last));
        let ends = [start.zip(Some(Relation::Ge)), end.zip(Some(if is_closed { Relation::Le } else { Relation::Lt }))];
        Ok((
            when(
                ends.into_iter()
                    .flatten()
                    .map(|(end, relation)| self.unit.tree.compare(relation, place.code, end))
                    .collect(),
            ),
            shape,
        ))
    }

    fn slice_pattern(&mut self, source: &'a syn::PatSlice, place: &Value, mode: Mode, span: Span) -> Result<Found> {
        let (mut ty, mut slice) = (self.inference.outer(&place.ty), place.code);
        match ty.head {
            Head::Array => slice = self.step_in(place, span)?.expect("it has a slice").code,
            Head::Slice => {}
            _ if self.inference.is_unknown(&ty) => ty = Head::Slice.of([self.inference.fresh(Class::Any)]),
            _ => return error(span, format!("`{}` is not an array or a slice", self.show(&ty))),
        }
        let (element, rest, word) = (ty.args[0].clone(), source.elems.iter().position(is_rest), pxx_typed::Ty::WORD);
        let (layout, least, tree) =
            (self.layout(&element)?, source.elems.len() - usize::from(rest.is_some()), &mut self.unit.tree);
        let moves = ty.head == Head::Array && mode.is_none() && tree.types.needs_drop(layout);
        let (first, count) = (tree.part(slice, 0, word), tree.part(slice, 1, word));
        let mut all = when(vec![tree.compare_with(
            if rest.is_some() { Relation::Ge } else { Relation::Eq },
            count,
            least as i128,
        )]);
        let mut shapes = Vec::new();
        for (index, pattern) in source.elems.iter().enumerate() {
            let tree = &mut self.unit.tree;
            let [ahead, behind, others] =
                [index, source.elems.len() - index, least].map(|number| tree.word(number as u64));
            let position =
                if rest.is_some_and(|rest| index > rest) { tree.binary(Op::Sub, count, behind) } else { ahead };
            let (address, left) = (tree.advance(first, layout, position), tree.binary(Op::Sub, count, others));
            let part = match rest == Some(index) {
                true if mode.is_none() && !matches!(pattern, syn::Pat::Rest(_)) => {
                    return refuse(span, "a part of an array bound by value");
                }
                false if moves && matches!(pattern, syn::Pat::Ident(it) if it.by_ref.is_none()) => {
                    return refuse(span, "a pattern that moves out of an array");
                }
                true => Value::new(Head::Slice.of([element.clone()]), tree.slice(address, left)),
                false => Value::new(element.clone(), tree.deref(address, layout)),
            };
            let (inner, shape) = self.pattern(pattern, &part, mode)?;
            all = both(all, &inner);
            shapes.extend((rest != Some(index)).then_some(shape));
        }
        Ok((all, Shape::Slice(shapes, rest)))
    }
}
