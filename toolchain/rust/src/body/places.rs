//! Places, moves, references and coercions.

use pxx_base::Span;
use pxx_typed::{Expr, ExprKind, Relation, Result, Ty as Layout, error};

use super::Value;
use crate::Checker;
use crate::items::text;
use crate::types::{Head, Ty, USIZE};

impl<'a> Checker<'a> {
    /// Takes a value from where it is.
    pub fn consume(&mut self, value: &Value, span: Span) -> Result<Expr> {
        if self.moves_a_capture(value, span)? {
            return Ok(value.code);
        }
        let (layout, tree) = (self.layout(&value.ty)?, &mut self.unit.tree);
        if !tree.is_place(value.code) || !tree.types.needs_drop(layout) {
            return Ok(value.code);
        }
        tree.take(value.code).map_or_else(
            || error(span, format!("cannot move this `{}` out of a borrowed place", self.show(&value.ty))),
            Ok,
        )
    }

    pub fn check(&mut self, source: &'a syn::Expr, ty: &Ty) -> Result<Expr> {
        let value = self.expr(source, Some(ty))?;
        self.coerce(value, ty, self.place_of(source))
    }

    pub fn coerce(&mut self, value: Value, to: &Ty, span: Span) -> Result<Expr> {
        let (from, to) = (self.inference.outer(&value.ty), self.inference.outer(to));
        match (from.head, to.head) {
            (Head::Never, _) => {
                let layout = self.layout(&to)?;
                return Ok(self.unit.tree.never(value.code, layout));
            }
            (Head::Ref(own), Head::Ref(wanted) | Head::Pointer(wanted))
            | (Head::Pointer(own), Head::Pointer(wanted))
                if own || !wanted =>
            {
                let mut place = self.built_in_target(&value)?;
                while let Some(reached) = place {
                    if self.inference.unify(&reached.ty, &to.args[0]) {
                        return Ok(self.borrow(reached, wanted).code);
                    }
                    place = self.step_in(&reached, span)?;
                }
            }
            _ if self.inference.unify(&from, &to) => return self.consume(&value, span),
            _ => {}
        }
        self.mismatch(span, &to, &from)
    }

    pub fn note_change(&mut self, place: &Value) {
        for &position in &place.indexed {
            self.body.is_tentative |= self.body.mutated.insert(position);
        }
    }

    /// A constant is read where the linker put it.
    fn for_reading(&mut self, code: Expr) -> Expr {
        let tree = &mut self.unit.tree;
        if tree.is_constant(code) && !tree.types.needs_drop(tree.ty(code)) {
            tree.add(ExprKind::Static(code), tree.ty(code))
        } else {
            code
        }
    }

    pub fn borrow(&mut self, place: Value, is_mutable: bool) -> Value {
        let code = if is_mutable { place.code } else { self.for_reading(place.code) };
        let code =
            if self.inference.outer(&place.ty).head.is_unsized() { place.code } else { self.unit.tree.address(code) };
        if is_mutable {
            self.note_change(&place);
        }
        Value::new(Head::Ref(is_mutable).of([place.ty]), code)
    }

    pub fn built_in_target(&mut self, value: &Value) -> Result<Option<Value>> {
        let ty = self.inference.outer(&value.ty);
        let (Head::Ref(_) | Head::Pointer(_) | Head::Box) = ty.head else { return Ok(None) };
        let target = self.inference.outer(&ty.args[0]);
        let code = if target.head.is_unsized() {
            value.code
        } else {
            let pointer = if ty.head == Head::Box { self.unit.tree.place(value.code) } else { value.code };
            let layout = self.layout(&target)?;
            self.unit.tree.deref(pointer, layout)
        };
        let capture = value.capture.filter(|_| ty.head == Head::Box);
        Ok(Some(Value { ty: target, code, indexed: value.indexed.clone(), capture }))
    }

    /// The library's `deref` also serves for `deref_mut`.
    pub fn dereference(&mut self, value: &Value, span: Span) -> Result<Option<Value>> {
        let is_adt = matches!(self.inference.outer(&value.ty).head, Head::Adt(_));
        if !is_adt || !self.may_implement(&value.ty, self.standard_trait("ops::Deref"), &[], span)? {
            return self.built_in_target(value);
        }
        let has_own = self.may_implement(&value.ty, self.standard_trait("ops::DerefMut"), &[], span)?;
        let is_changed = has_own && self.body.mutated.contains(&span.start);
        let reference = self.borrow(value.clone(), is_changed);
        let method = if is_changed { "ops::DerefMut.deref_mut" } else { "ops::Deref.deref" };
        let target = self.call_standard(method, vec![reference], span)?;
        let indexed = value.indexed.iter().copied().chain(has_own.then_some(span.start)).collect();
        self.built_in_target(&Value { indexed, ..target })
    }

    /// One step of the search for a field, a method or a coercion.
    pub fn step_in(&mut self, value: &Value, span: Span) -> Result<Option<Value>> {
        let ty = self.inference.outer(&value.ty);
        match ty.head {
            Head::Pointer(_) => Ok(None),
            Head::Array => {
                let count = if let Head::Number(count) = self.inference.outer(&ty.args[1]).head { count } else { 0 };
                let (array, _) = (self.for_reading(value.code), self.layout(&ty)?);
                let (address, count) = (self.unit.tree.address(array), self.unit.tree.word(count as u64));
                Ok(Some(Value {
                    ty: Head::Slice.of([ty.args[0].clone()]),
                    code: self.unit.tree.slice(address, count),
                    ..value.clone()
                }))
            }
            _ => self.dereference(value, span),
        }
    }

    /// The fields of a tuple, a struct or a variant, as places.
    pub fn parts(&mut self, whole: &Value, variant: usize) -> Result<Vec<(String, Value)>> {
        let (ty, layout) = (self.inference.outer(&whole.ty), self.layout(&whole.ty)?);
        let mut record = whole.code;
        if matches!(ty.head, Head::Adt(adt) if self.items.adts[adt].is_enum) {
            let payload = self.unit.tree.types.parts(layout).get(variant).copied().unwrap_or(Layout::VOID);
            record = self.unit.tree.part(record, variant, payload);
        }
        let parts = self.fields(&ty, variant)?.into_iter().enumerate().map(|(index, (name, ty))| {
            let layout = self.layout(&ty)?;
            Ok((name, Value { ty, code: self.unit.tree.part(record, index, layout), ..whole.clone() }))
        });
        parts.collect()
    }

    pub fn field(&mut self, source: &'a syn::ExprField) -> Result<Value> {
        let (base, name, span) =
            (self.expr(&source.base, None)?, member_name(&source.member), self.around(&source.member));
        let mut place = Some(base.clone());
        while let Some(whole) = place {
            let head = self.inference.outer(&whole.ty).head;
            if self.inference.is_unknown(&whole.ty) {
                return Ok(self.postponed(span));
            } else if (head == Head::Tuple
                || matches!(head, Head::Adt(adt) if !self.items.adts[adt].is_enum && self.shows_fields(adt)))
                && let Some((_, part)) = self.parts(&whole, 0)?.into_iter().find(|part| part.0 == name)
            {
                return Ok(part);
            }
            place = self.dereference(&whole, span)?;
        }
        error(span, format!("`{}` has no field `{name}`", self.show(&base.ty)))
    }

    fn shows_fields(&self, adt: crate::items::AdtId) -> bool {
        let (scopes, adt) = (&self.items.scopes, &self.items.adts[adt]);
        let is_public = adt.variants[0].fields.iter().all(|field| matches!(field.vis, syn::Visibility::Public(_)));
        is_public || !scopes[adt.scope].is_library || scopes[self.body.env.scope].is_library
    }

    pub fn index(&mut self, source: &'a syn::ExprIndex) -> Result<Value> {
        let span = self.at(source.bracket_token.span.join());
        let (base, index) = (self.expr(&source.expr, None)?, self.expr(&source.index, None)?);
        let mut place = Some(base.clone());
        while let Some(whole) = place {
            let ty = self.inference.outer(&whole.ty);
            if self.inference.is_unknown(&ty) || self.inference.is_unknown(&index.ty) {
                return Ok(self.postponed(span));
            } else if ty.head == Head::Slice && self.inference.class(&index.ty).is_some() {
                let position = self.coerce(index, &USIZE.ty(), span)?;
                return self.element(&whole, position, span);
            } else if self.may_implement(
                &ty,
                self.standard_trait("ops::Index"),
                std::slice::from_ref(&index.ty),
                span,
            )? {
                let is_changed = self.body.mutated.contains(&span.start) && !ty.head.is_unsized();
                let (indexed, reference) =
                    ([&whole.indexed[..], &[span.start]].concat(), self.borrow(whole, is_changed));
                let method = if is_changed { "ops::IndexMut.index_mut" } else { "ops::Index.index" };
                let result = self.call_standard(method, vec![reference, index], span)?;
                return Ok(self.built_in_target(&Value { indexed, ..result })?.unwrap_or_else(|| self.postponed(span)));
            }
            place = self.step_in(&whole, span)?;
        }
        error(span, format!("`{}` cannot be indexed by `{}`", self.show(&base.ty), self.show(&index.ty)))
    }

    fn element(&mut self, slice: &Value, position: Expr, span: Span) -> Result<Value> {
        let (ty, mut steps) = (self.inference.outer(&slice.ty).args[0].clone(), Vec::new());
        let (layout, tree) = (self.layout(&ty)?, &mut self.unit.tree);
        let (first, count) = match tree.kind(slice.code).clone() {
            ExprKind::Record(parts) => (tree.once(parts[0].1, &mut steps), tree.once(parts[1].1, &mut steps)),
            _ => tree.split(slice.code, &mut steps),
        };
        let position = tree.once(position, &mut steps);
        let (is_outside, address) =
            (tree.compare(Relation::Ge, position, count), tree.advance(first, layout, position));
        let failure = self.call_standard(
            "rt::out_of_bounds",
            [position, count].map(|code| Value::new(USIZE.ty(), code)).into(),
            span,
        )?;
        let tree = &mut self.unit.tree;
        tree.check(is_outside, failure.code, &mut steps);
        let address = tree.sequence(steps, address);
        Ok(Value { ty, code: tree.deref(address, layout), indexed: slice.indexed.clone(), capture: None })
    }
}

pub fn member_name(member: &syn::Member) -> String {
    match member {
        syn::Member::Named(name) => text(name),
        syn::Member::Unnamed(index) => index.index.to_string(),
    }
}
