//! Whether patterns cover every value of a type, by splitting the values of one column at a time.

use pxx_base::Span;
use pxx_typed::{Result, error};

use crate::Checker;
use crate::types::{Head, Ty};

const SURROGATES: (u128, u128) = (0xD800, 0xDFFF);

#[derive(Clone)]
pub enum Shape {
    Any,
    Variant(usize, Vec<Shape>),
    /// Counted from the least value of the type.
    Range(u128, u128),
    /// With the position of `..`.
    Slice(Vec<Shape>, Option<usize>),
    Or(Vec<Shape>),
    /// A value among too many to list.
    Other,
}

/// Values that each pattern of a column matches all or none of.
#[derive(Clone, Copy)]
enum Group {
    Variant(usize),
    From(u128),
    Length(usize),
    Unlisted,
}

impl Shape {
    fn alternatives(&self) -> Vec<&Shape> {
        if let Shape::Or(shapes) = self { shapes.iter().flat_map(Shape::alternatives).collect() } else { vec![self] }
    }

    /// The patterns of the parts, if it matches the group.
    fn within(&self, group: Group, count: usize) -> Option<Vec<Shape>> {
        match (self, group) {
            (Shape::Any, _) => Some(vec![Shape::Any; count]),
            (Shape::Variant(own, parts), Group::Variant(index)) => (*own == index).then(|| parts.clone()),
            (&Shape::Range(first, last), Group::From(value)) => (first..=last).contains(&value).then(Vec::new),
            (Shape::Slice(parts, None), Group::Length(length)) => (parts.len() == length).then(|| parts.clone()),
            (Shape::Slice(parts, Some(rest)), Group::Length(length)) => {
                Some([&parts[..*rest], &vec![Shape::Any; length.checked_sub(parts.len())?], &parts[*rest..]].concat())
            }
            _ => None,
        }
    }
}

impl Checker<'_> {
    pub fn require_exhaustive(&mut self, ty: &Ty, shapes: Vec<Shape>, span: Span) -> Result<()> {
        if self.body.stuck.is_some() || !self.inference.variables_in(ty).is_empty() {
            self.body.is_tentative = true;
            return Ok(());
        }
        let rows = shapes.into_iter().map(|shape| vec![shape]).collect();
        self.missing(std::slice::from_ref(ty), rows)?
            .map_or(Ok(()), |missing| error(span, format!("the patterns do not cover `{}`", missing[0])))
    }

    fn groups(&mut self, ty: &Ty, heads: &[&Shape]) -> Result<Vec<Group>> {
        let longest =
            heads.iter().map(|head| if let Shape::Slice(parts, _) = head { parts.len() } else { 0 }).max().unwrap_or(0);
        Ok(match ty.head {
            Head::Adt(adt) if self.items.adts[adt].variants.is_empty() => Vec::new(),
            _ if heads.iter().all(|head| matches!(head, Shape::Any | Shape::Other)) && !heads.is_empty() => {
                vec![Group::Unlisted]
            }
            Head::Adt(adt) if !heads.is_empty() => {
                (0..self.items.adts[adt].variants.len()).map(Group::Variant).collect()
            }
            Head::Tuple if !heads.is_empty() => vec![Group::Variant(0)],
            Head::Slice => (0..=longest + 1).map(Group::Length).collect(),
            Head::Array if let Head::Number(count) = ty.args[1].head => {
                vec![Group::Length((count as usize).min(longest + 1))]
            }
            Head::Int(..) | Head::Bool | Head::Char => {
                let (layout, is_char) = (self.layout(ty)?, ty.head == Head::Char);
                let (least, most) = self.unit.tree.types.limits(layout);
                let last = if is_char { u32::from(char::MAX).into() } else { most.wrapping_sub(least) as u128 };
                let ends = heads
                    .iter()
                    .filter_map(|head| if let Shape::Range(_, last) = head { last.checked_add(1) } else { None });
                let starts = ends.chain([0]).chain(is_char.then_some(SURROGATES.1 + 1));
                starts
                    .filter(|&start| start <= last && !(is_char && (SURROGATES.0..=SURROGATES.1).contains(&start)))
                    .map(Group::From)
                    .collect()
            }
            _ => vec![Group::Unlisted],
        })
    }

    /// Values, one for each column, that no row matches.
    fn missing(&mut self, types: &[Ty], rows: Vec<Vec<Shape>>) -> Result<Option<Vec<String>>> {
        let Some((first, others)) = types.split_first() else { return Ok(rows.is_empty().then(Vec::new)) };
        let mut ty = self.inference.resolved(first);
        while let Head::Ref(_) = ty.head {
            ty = ty.args[0].clone();
        }
        let split: Vec<_> =
            rows.iter().flat_map(|row| row[0].alternatives().into_iter().map(|head| (head, &row[1..]))).collect();
        for group in self.groups(&ty, &Vec::from_iter(split.iter().map(|row| row.0)))? {
            let parts = match group {
                Group::Variant(index) => self.fields(&ty, index)?.into_iter().map(|field| field.1).collect(),
                Group::Length(length) => vec![ty.args[0].clone(); length],
                _ => Vec::new(),
            };
            let rows = split
                .iter()
                .filter_map(|(head, rest)| Some([&head.within(group, parts.len())?, *rest].concat()))
                .collect();
            let Some(mut values) = self.missing(&[&parts, others].concat(), rows)? else { continue };
            let inner = Vec::from_iter(values.drain(..parts.len())).join(", ");
            values.insert(
                0,
                match (group, ty.head) {
                    (Group::Variant(index), Head::Adt(adt)) if parts.is_empty() => {
                        self.items.adts[adt].variants[index].name.to_string()
                    }
                    (Group::Variant(index), Head::Adt(adt)) => {
                        format!("{}({inner})", self.items.adts[adt].variants[index].name)
                    }
                    (Group::Variant(_), _) => format!("({inner})"),
                    (Group::Length(_), _) => format!("[{inner}]"),
                    (Group::From(value), Head::Bool) => (value == 1).to_string(),
                    (Group::From(value), Head::Int(..)) => {
                        let layout = self.layout(&ty)?;
                        self.unit.tree.types.limits(layout).0.wrapping_add(value as i128).to_string()
                    }
                    _ => "_".into(),
                },
            );
            return Ok(Some(values));
        }
        Ok(None)
    }
}
