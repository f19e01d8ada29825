//! Rust's types as the typed tree has them.

use pxx_base::Span;
use pxx_typed::{Kind, Passed, Result, Ty as Layout, error, refuse};

use crate::Checker;
use crate::items::*;
use crate::signatures::Env;
use crate::traits::Answer;
use crate::types::{Head, Ty};

impl Checker<'_> {
    /// A type that is not yet inferred has none, and the function will be checked again.
    pub fn layout(&mut self, ty: &Ty) -> Result<Layout> {
        if !self.inference.variables_in(ty).is_empty() {
            self.body.is_tentative = true;
            return Ok(Layout::VOID);
        }
        let (ty, span) = (self.inference.resolved(ty), self.unit.tree.span);
        if let Some(&known) = self.layouts.get(&ty) {
            return Ok(known);
        }
        let (name, types) = (self.show(&ty), &mut self.unit.tree.types);
        Ok(match ty.head {
            Head::Int(bits, is_signed) => types.int(bits.unwrap_or(types.word_bits()), is_signed),
            Head::Float(32) => Layout::F32,
            Head::Float(_) => Layout::F64,
            Head::Bool => Layout::BOOL,
            Head::Char => types.int(32, false),
            Head::Never => Layout::VOID,
            Head::Tuple if ty.args.is_empty() => Layout::VOID,
            Head::Ref(_) | Head::Pointer(_) if ty.args[0].head.is_unsized() => Layout::SLICE,
            Head::Ref(_) | Head::Pointer(_) | Head::Function => Layout::WORD,
            Head::Closure(index) => self.instances.closures[index].layout,
            Head::Str | Head::Slice | Head::Number(_) => {
                return refuse(span, format!("`{name}` other than behind a reference"));
            }
            _ => {
                let layout = types.declare(name);
                self.layouts.insert(ty.clone(), layout);
                self.unit.tree.types[layout].kind = self.nested(span, |this| this.kind(&ty, layout, span))?;
                if self.contains(layout, layout, &mut Vec::new()) {
                    self.unit.tree.types[layout].kind = Kind::Record(Vec::new());
                    let span = if let Head::Adt(adt) = ty.head { self.items.adts[adt].span } else { span };
                    return error(span, format!("`{}` contains itself, so it has no size", self.show(&ty)));
                }
                layout
            }
        })
    }

    fn contains(&self, whole: Layout, wanted: Layout, seen: &mut Vec<Layout>) -> bool {
        let is_new = !seen.contains(&whole);
        seen.push(whole);
        is_new
            && self
                .unit
                .tree
                .types
                .parts(whole)
                .into_iter()
                .any(|part| part == wanted || self.contains(part, wanted, seen))
    }

    fn record(&mut self, ty: &Ty, variant: usize) -> Result<Kind> {
        let fields = self.fields(ty, variant)?.into_iter().map(|(name, ty)| Ok((name, self.layout(&ty)?)));
        Ok(Kind::Record(fields.collect::<Result<_>>()?))
    }

    fn kind(&mut self, ty: &Ty, layout: Layout, span: Span) -> Result<Kind> {
        let adt = match (ty.head, ty.args.last().map(|last| last.head)) {
            (Head::Array, Some(Head::Number(count))) => {
                return Ok(Kind::Array(self.layout(&ty.args[0])?, count as u64));
            }
            (Head::Box, _) => return Ok(Kind::Owner(self.layout(&ty.args[0])?)),
            (Head::Adt(adt), _) => adt,
            _ => return self.record(ty, 0),
        };
        self.unit.tree.types[layout].hooks.drop = self.method_for(ty, "ops::Drop", &[], "drop", span)?;
        let Adt { scope, attributes, is_enum, span, ref variants, .. } = self.items.adts[adt];
        let (variants, repr) = (variants.clone(), attribute(attributes, "repr"));
        let tag = match repr.as_deref() {
            None | Some("C" | "transparent") if !is_enum => return self.record(ty, 0),
            None => None,
            Some("C") => Some(Layout::I32),
            Some(name) if let Some(head @ Head::Int(None | Some(..=64), _)) = Head::primitive(name) => {
                Some(self.layout(&head.ty())?)
            }
            Some(other) => return refuse(span, format!("`repr({other})`")),
        };
        let mut cases: Vec<(i64, Layout)> = Vec::new();
        for (index, variant) in variants.iter().enumerate() {
            let (env, wide) = (Env::new(scope), Head::Int(Some(64), true).ty());
            let given = variant.discriminant.map(|value| self.evaluate(&env, value, &wide)).transpose()?;
            let value = given.map_or(cases.last().map_or(0, |last| last.0.wrapping_add(1)), |value| value as i64);
            if cases.iter().any(|case| case.0 == value) {
                return error(self.span(scope, variant.name.span()), format!("another variant has the value {value}"));
            }
            let payload = self.record(ty, index)?;
            cases.push((value, self.unit.tree.types.add(text(variant.name), payload)));
        }
        let (types, is_signed) = (&mut self.unit.tree.types, cases.iter().any(|case| case.0 < 0));
        let tags = [8, 16, 32, 64].map(|bits| types.int(bits, is_signed));
        let least =
            tags.into_iter().find(|&tag| cases.iter().all(|case| types.wrap(tag, case.0.into()) == case.0.into()));
        Ok(Kind::Variants { tag: tag.or(least).unwrap_or(Layout::I64), cases })
    }

    /// Absent if the type does not implement the trait.
    fn method_for(
        &mut self,
        ty: &Ty,
        owner: &str,
        args: &[Ty],
        name: &str,
        span: Span,
    ) -> Result<Option<pxx_typed::FunctionId>> {
        let Answer::Yes(Some(env @ Env { owner: Owner::Impl(id), .. })) =
            self.select(ty, self.standard_trait(owner), args, span)?
        else {
            return Ok(None);
        };
        let item = self.items.impls[id].items.get(name).copied();
        let is_written =
            |&item: &ItemId| attribute(self.items.all[item].attributes, "allow").is_none_or(|text| text != "by_parts");
        item.filter(is_written).map_or(Ok(None), |item| self.instance(item, &env, span))
    }

    /// Has the shared comparison call `eq` for the parts that define their own.
    pub fn prepare_comparison(&mut self, ty: &Ty, span: Span) -> Result<()> {
        let parts = match ty.head {
            Head::Adt(adt) => (0..self.items.adts[adt].variants.len())
                .map(|variant| self.fields(ty, variant))
                .collect::<Result<Vec<_>>>()?
                .concat(),
            _ => self.fields(ty, 0)?,
        };
        for (_, part) in parts {
            let part = self.inference.resolved(&part);
            if self.is_primitive(&part) || matches!(part.head, Head::Number(_)) {
                continue;
            }
            let answer =
                self.select(&part, self.standard_trait("cmp::PartialEq"), std::slice::from_ref(&part), span)?;
            self.require(answer, span)?;
            match self.method_for(&part, "cmp::PartialEq", std::slice::from_ref(&part), "eq", span)? {
                Some(function) => self.instances.compared.push((ty.clone(), part, function)),
                None => self.prepare_comparison(&part, span)?,
            }
        }
        Ok(())
    }

    /// References share one layout, so a part with its own `eq` gets a layout of its own inside its whole.
    pub fn set_comparisons(&mut self) -> Result<()> {
        for (whole, part, function) in std::mem::take(&mut self.instances.compared) {
            let (outer, inner) = (self.layout(&whole)?, self.layout(&part)?);
            let types = &mut self.unit.tree.types;
            let marked = types.add(types[inner].name.clone(), types[inner].kind.clone());
            types[marked].hooks = pxx_typed::Hooks { equal: Some(function), ..types[inner].hooks };
            let records = if let Kind::Variants { .. } = types[outer].kind { types.parts(outer) } else { vec![outer] };
            for (variant, record) in records.into_iter().enumerate() {
                let own = self.fields(&whole, variant)?;
                for (index, _) in own.iter().enumerate().filter(|(_, field)| self.inference.resolved(&field.1) == part)
                {
                    match &mut self.unit.tree.types[record].kind {
                        Kind::Record(fields) => fields[index].1 = marked,
                        Kind::Array(element, _) => *element = marked,
                        _ => {}
                    }
                }
            }
        }
        Ok(())
    }

    /// How a value goes to or from another language. `()` does not.
    pub fn passed(&mut self, ty: &Ty, span: Span) -> Result<Option<Passed>> {
        let (layout, ty) = (self.layout(ty)?, self.inference.outer(ty));
        Ok(Some(match (ty.head, self.unit.tree.types.as_int(layout)) {
            _ if layout == Layout::VOID => return Ok(None),
            (Head::Bool, _) => Passed::Bool,
            (Head::Float(bits), _) => Passed::Float { bits },
            (Head::Int(..) | Head::Char, Some((bits @ ..=64, is_signed))) => Passed::Int { bits, is_signed },
            _ if layout == Layout::WORD => Passed::Pointer,
            _ => return refuse(span, format!("`{}` by value in an `extern` function", self.show(&ty))),
        }))
    }
}
