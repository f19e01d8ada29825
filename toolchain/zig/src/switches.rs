//! `switch`. Each item is a range of numbers, or one constant of a type that has no order.

use num_bigint::BigInt;
use pxx_typed::Relation;

use crate::constants::Const;
use crate::control::Target;
use crate::expressions::Hint;
use crate::frames::JoinId;
use crate::syntax::{Class, Kind, Name, Node, Prong};
use crate::types::Type;
use crate::values::Value;
use crate::{Checker, Flow};

/// The first and the last value.
type Span = (Const, Const);

/// The most values of an integer type that an `inline` prong may stand for.
const MOST_INLINED: usize = 1 << 16;

fn contains((first, last): &Span, value: &Const) -> bool {
    match (first.as_int(), last.as_int(), value.as_int()) {
        (Some(first), Some(last), Some(value)) => first <= value && value <= last,
        _ => first == value,
    }
}

impl Checker<'_> {
    pub fn switch(&mut self, label: &Option<Name>, node: &Node, prongs: &[Prong], hint: &Hint) -> Flow<Value> {
        let subject = self.subject(node, prongs.iter().flat_map(|prong| &prong.branch.captures))?;
        if label.is_none() {
            return self.joined(hint, |this, end| this.dispatch(&subject, prongs, end));
        }
        if prongs.iter().flat_map(|prong| &prong.branch.captures).any(|capture| capture.is_pointer) {
            return self.refuse("a capture by pointer in a labelled `switch`");
        }
        let variable = match self.frame.is_comptime {
            true => self.comptime_variable(subject.ty, self.require_known(&subject)?),
            false => self.variable("subject", &subject)?,
        };
        let round = |this: &mut Self, end, next| {
            let target =
                Target { label: label.clone(), is_loop: false, end, next: Some(next), subject: Some(variable.clone()) };
            let subject = this.load(variable.clone())?;
            let value = this.targeted(target, |this| this.dispatch(&subject, prongs, end))?;
            this.leave(end, value)
        };
        self.joined(hint, |this, end| {
            this.repeat(false, |this| this.joined(&Hint::NONE, |this, next| round(this, end, next)).map(drop))
        })
    }

    fn dispatch(&mut self, subject: &Value, prongs: &[Prong], end: JoinId) -> Flow<Value> {
        let key = match self.declared_class(subject.ty) {
            Some(Class::Union) => self.active_tag(subject)?,
            None | Some(Class::Enum) if self.is_switchable(subject.ty) => self.load(subject.clone())?,
            _ => return self.expected("a value that `switch` can take", subject.ty),
        };
        self.require_defined(&key)?;
        let (arms, hint) = (self.arms(key.ty, prongs)?, self.hint_at(end));
        if let Some(known) = key.known() {
            let found =
                arms.iter().find(|(_, spans)| spans.is_empty() || spans.iter().any(|span| contains(span, known)));
            let Some((prong, _)) = found else { return self.fail("switch on corrupt value") };
            return self.prong(prong, subject, &key, &[(known.clone(), known.clone())], &hint);
        }
        for (prong, spans) in &arms {
            let truth = if spans.is_empty() { Value::bool(true) } else { self.is_among(&key, spans)? };
            let key = if prong.is_inline { Value::new(key.ty, spans[0].0.clone()) } else { key.clone() };
            self.when(&truth, |this| {
                this.prong(prong, subject, &key, spans, &hint).and_then(|value| this.leave(end, value))
            })?;
        }
        self.fail("switch on corrupt value")
    }

    fn is_switchable(&self, ty: Type) -> bool {
        let is_simple = [Type::BOOL, Type::TYPE, Type::ENUM_LITERAL].contains(&ty);
        is_simple || self.types.is_integer(ty) || self.types.is_errors(ty) || self.class(ty) == Some(Class::Enum)
    }

    pub fn is_among(&mut self, key: &Value, spans: &[Span]) -> Flow<Value> {
        if spans.is_empty() {
            return Ok(Value::bool(false));
        }
        if let [(first, last)] = spans {
            let (first, last) = (self.constant(key.ty, first)?, self.constant(key.ty, last)?);
            let (key, tree) = (self.expr(key)?, &mut self.tree);
            if tree.as_int(first) == tree.as_int(last) {
                return Ok(Value::runtime(Type::BOOL, tree.compare(Relation::Eq, key, first)));
            }
            let (above, below) = (tree.compare(Relation::Ge, key, first), tree.compare(Relation::Le, key, last));
            return Ok(Value::runtime(Type::BOOL, tree.and(above, below)));
        }
        let (left, right) = spans.split_at(spans.len() / 2);
        let (left, right) = (self.is_among(key, left)?, self.is_among(key, right)?);
        let (left, right) = (self.expr(&left)?, self.expr(&right)?);
        Ok(Value::runtime(Type::BOOL, self.tree.or(left, right)))
    }

    fn prong(&mut self, prong: &Prong, subject: &Value, key: &Value, spans: &[Span], hint: &Hint) -> Flow<Value> {
        let is_union = self.class(subject.ty) == Some(Class::Union);
        let first = match spans {
            _ if prong.branch.captures.is_empty() => Value::VOID,
            [_, ..] if is_union && (prong.is_inline || !prong.items.is_empty()) => {
                self.captured_payload(subject, key.ty, spans)?
            }
            [_, ..] if self.types.is_errors(key.ty) => {
                key.retyped(self.types.error_set(spans.iter().filter_map(|span| span.0.as_count())))
            }
            _ if prong.is_inline => key.clone(),
            _ => subject.clone(),
        };
        let given = if is_union { vec![first, key.clone()] } else { vec![first] };
        self.branch(&prong.branch, given, hint)
    }

    fn captured_payload(&mut self, subject: &Value, tag: Type, spans: &[Span]) -> Flow<Value> {
        let (names, fields) = (self.fields(tag)?, self.fields(subject.ty)?);
        let case = |span: &Span| names.iter().position(|name| name.fixed.as_ref() == Some(&span.0));
        let cases: Vec<_> = spans.iter().filter_map(case).collect();
        if cases.iter().any(|&case| fields[case].ty != fields[cases[0]].ty) {
            return self.refuse("one capture for payloads of different types");
        }
        self.part(subject, cases[0])
    }

    /// Each prong with its items, and one for each value of an `inline` prong. One without items takes all others.
    fn arms<'p>(&mut self, ty: Type, prongs: &'p [Prong]) -> Flow<Vec<(&'p Prong, Vec<Span>)>> {
        let (mut arms, mut taken, mut rest) = (Vec::new(), Vec::<Span>::new(), None);
        for prong in prongs {
            let start = taken.len();
            for item in prong.items.iter().filter(|item| !item.is_blank()) {
                let span = self.at(item.span, |this| this.item(ty, item, &taken))?;
                taken.push(span);
            }
            match prong.items.iter().all(|item| item.is_blank()) {
                true if rest.is_some() => return self.refuse("a `switch` with both `_` and `else`"),
                true => rest = Some(prong),
                false if prong.items.iter().any(|item| item.is_blank()) => {
                    return self.refuse("`_` beside other items");
                }
                false => arms.push((prong, taken[start..].to_vec())),
            }
        }
        let takes_all = rest.is_some_and(|prong| prong.items.is_empty() && !prong.is_inline);
        let is_error_set = self.types.is_errors(ty);
        let missing = if takes_all && is_error_set && rest.is_some_and(|it| it.branch.captures.is_empty()) {
            None
        } else {
            self.missing(ty, &taken)?
        };
        match (rest, missing) {
            (Some(prong), Some(missing)) if prong.is_inline || takes_all && is_error_set => {
                arms.extend((!missing.is_empty()).then_some((prong, missing)));
            }
            (Some(prong), None) if prong.is_inline => {
                return self.expected("a type with few values for `inline else`", ty);
            }
            (_, Some(missing)) if !takes_all && !missing.is_empty() => {
                let name = match missing[0].0.as_count() {
                    Some(code) if is_error_set => format!("error.{}", self.types.errors[code - 1]),
                    _ => self.show_constant(ty, &missing[0].0),
                };
                return self.error(format!("this `switch` does not handle `{name}`"));
            }
            (Some(prong), _) => arms.push((prong, Vec::new())),
            (None, Some(_)) if !self.is_open(ty) => {}
            (None, _) => return self.error(format!("a `switch` on `{}` needs `else`", self.show(ty))),
        }
        self.expand_inline(arms)
    }

    fn expand_inline<'p>(&self, arms: Vec<(&'p Prong, Vec<Span>)>) -> Flow<Vec<(&'p Prong, Vec<Span>)>> {
        let mut all = Vec::new();
        for (prong, spans) in arms {
            if !prong.is_inline {
                all.push((prong, spans));
                continue;
            }
            for (mut value, last) in spans {
                while let Some(number) = value.as_int().filter(|_| value != last).cloned() {
                    if all.len() > MOST_INLINED {
                        return self.error("this `inline` prong has too many values");
                    }
                    all.push((prong, vec![(value.clone(), value)]));
                    value = Const::Int(number + 1);
                }
                all.push((prong, vec![(value, last)]));
            }
        }
        Ok(all)
    }

    fn item(&mut self, ty: Type, node: &Node, taken: &[Span]) -> Flow<Span> {
        let ty = if self.types.is_errors(ty) { Type::ANYERROR } else { ty };
        let span = match &node.kind {
            Kind::Range(first, Some(last)) if self.types.is_integer(ty) => {
                (self.known(first, ty)?, self.known(last, ty)?)
            }
            _ => self.known(node, ty).map(|value| (value.clone(), value))?,
        };
        if span.0.as_int() > span.1.as_int() {
            return self.error("this range starts after its end");
        }
        if taken.iter().any(|other| contains(other, &span.0) || contains(&span, &other.0)) {
            return self.error("this value is already handled");
        }
        Ok(span)
    }

    /// The values that no item has. Absent where they cannot be listed.
    fn missing(&mut self, ty: Type, taken: &[Span]) -> Flow<Option<Vec<Span>>> {
        if let Some((mut next, most)) = self.types.range(ty) {
            let mut ranges: Vec<_> = taken.iter().filter_map(|span| span.0.as_int().zip(span.1.as_int())).collect();
            let (beyond, mut gaps): (BigInt, _) = (most + 1, Vec::new());
            ranges.sort();
            for (first, last) in ranges.into_iter().chain([(&beyond, &beyond)]) {
                gaps.extend((next < *first).then(|| (Const::Int(next), Const::Int(first - 1))));
                next = last + 1;
            }
            return Ok(Some(gaps));
        }
        let all: Vec<_> = if ty == Type::BOOL {
            vec![Const::int(0), Const::int(1)]
        } else if self.class(ty).is_some() {
            self.fields(ty)?.iter().filter_map(|field| field.fixed.clone()).collect()
        } else if self.types.is_errors(ty)
            && let Some(codes) = self.error_codes(ty)?
        {
            codes.into_iter().map(Const::int).collect()
        } else {
            return Ok(None);
        };
        Ok(Some(
            all.into_iter()
                .filter(|value| taken.iter().all(|span| span.0 != *value))
                .map(|it| (it.clone(), it))
                .collect(),
        ))
    }
}
