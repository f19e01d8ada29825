//! Assignments and `del`.

use pxx_typed::{Expr, Result, Ty};
use ruff_python_ast as ast;

use super::flow::{ITEM, Known, path_of};
use super::variables::Name;
use super::{Value, VariableId};
use crate::Checker;
use crate::modules::Def;
use crate::source::span;
use crate::types::Type;

impl<'a> Checker<'a> {
    pub fn assignment(&mut self, targets: &'a [ast::Expr], source: &'a ast::Expr) -> Result<Expr> {
        let (mut value, mut steps) = (self.expression(source)?, Vec::new());
        if targets.len() > 1 {
            let owned = self.owned(value);
            value = self.peek(owned, &mut steps);
        }
        steps.push(self.all(targets, |this, target| this.assign(target, value.clone()))?);
        Ok(self.tree.steps(steps))
    }

    pub fn annotated_assignment(&mut self, statement: &'a ast::StmtAnnAssign) -> Result<Expr> {
        let written = self.unqualified(self.body.module, &statement.annotation);
        let ty = written.map(|written| self.written_type(written)).transpose()?;
        let variable = self.variable_of(&statement.target).zip(ty).map(|(id, ty)| (id, self.annotate(id, ty)));
        let Some(source) = &statement.value else { return Ok(self.tree.nothing()) };
        let value = self.expression(source)?;
        match variable {
            Some((id, version)) => self.at(span(&**source), |this| this.write_variable(id, Some(version), value)),
            None => self.assign(&statement.target, value),
        }
    }

    fn variable_of(&self, target: &'a ast::Expr) -> Option<VariableId> {
        match (self.meaning(target), target) {
            (Some(Name::Defined(Def::Variable(id))), _) => Some(id),
            (_, ast::Expr::Attribute(it)) => {
                self.classes[self.named_class(&it.value)?].attributes.get(it.attr.as_str()).copied()
            }
            _ => None,
        }
    }

    /// The value is evaluated before the target.
    pub fn assign(&mut self, target: &'a ast::Expr, value: Value) -> Result<Expr> {
        self.at(span(target), |this| {
            if let Some(id) = this.variable_of(target) {
                if let ast::Expr::Attribute(it) = target {
                    this.inference.facts += usize::from(!std::mem::replace(&mut this.variables[id].is_shared, true));
                    this.named_class(&it.value).map_or(Ok(()), |class| this.require_one_class(&it.value, class))?;
                }
                return this.write_variable(id, None, value);
            }
            let (mut steps, is_present) = (Vec::new(), !matches!(value.ty, Type::None | Type::Optional(_)));
            let store = match target {
                ast::Expr::Tuple(ast::ExprTuple { elts, .. }) | ast::Expr::List(ast::ExprList { elts, .. }) => {
                    return this.unpack(elts, value);
                }
                ast::Expr::Attribute(it) if this.named_class(&it.value).is_some() => {
                    return this.refuse("assigning to an attribute that the body of this class does not set");
                }
                ast::Expr::Attribute(it) => {
                    let object = this.owner_of(it)?;
                    let field = this.type_of_field(&object.ty, &it.attr)?;
                    let value = field.map_or(value.clone(), |ty| this.unnarrowed_for(value, &ty));
                    let value = this.evaluate_first(value, &mut steps);
                    this.flow().forget(&format!(".{}", it.attr));
                    this.set_attribute(object, it.attr.as_str(), value)?
                }
                ast::Expr::Subscript(it) => {
                    let (value, whole) = (this.evaluate_first(value, &mut steps), this.expression(&it.value)?);
                    this.flow().forget(ITEM);
                    match &*it.slice {
                        ast::Expr::Slice(slice) => this.call_with_slice(whole, "_set_slice", slice, Some(value))?.code,
                        index => {
                            let index = this.expression(index)?;
                            let whole = this.guarded(whole);
                            this.set_item(whole, index, value)?
                        }
                    }
                }
                _ => return this.fail("this cannot be assigned to"),
            };
            let path = path_of(target).filter(|_| is_present && target.is_attribute_expr());
            this.flow().known.extend(path.map(|path| (path, Known::Present)));
            this.note_state();
            steps.push(store);
            Ok(this.tree.steps(steps))
        })
    }

    /// The result is used once, and owns the value.
    fn evaluate_first(&mut self, value: Value, steps: &mut Vec<Expr>) -> Value {
        let owned = self.owned(value);
        let held = self.peek(owned, steps);
        if self.tree.types.needs_drop(self.tree.ty(held.code)) { self.release(held) } else { held }
    }

    fn unpack(&mut self, targets: &'a [ast::Expr], value: Value) -> Result<Expr> {
        let (mut steps, star) = (Vec::new(), targets.iter().position(ast::Expr::is_starred_expr));
        let value = self.unwrap(value, "_raise_type_error", "cannot unpack non-iterable NoneType object")?;
        let (value, count) = (self.owned(value), targets.len() as i64);
        let parts = match &value.ty {
            Type::Tuple(types)
                if types.len() + usize::from(star.is_some()) < targets.len()
                    || star.is_none() && types.len() > targets.len() =>
            {
                return self.fail(format!("a tuple of {} cannot be unpacked into {count}", types.len()));
            }
            Type::Tuple(_) => {
                let held = self.peek(value, &mut steps);
                let mut parts = self.parts(&held)?;
                if let Some(at) = star {
                    let (rest, item) =
                        (parts.drain(at..at + parts.len() + 1 - targets.len()).collect(), self.items_here(0));
                    parts.insert(at, self.list_of(rest, &item)?);
                }
                parts
            }
            _ => {
                let arguments = vec![value, self.int(count), self.bool(star.is_some())];
                let list = self.call_builtin("_unpacked", arguments)?;
                let (list, mut parts) = (self.peek(list, &mut steps), Vec::new());
                for at in 0..targets.len() {
                    let index =
                        self.int(if star.is_some_and(|star| at > star) { at as i64 - count } else { at as i64 });
                    parts.push(if star == Some(at) {
                        let after = self.int(count - 1 - at as i64);
                        self.call_builtin("_unpacked_rest", vec![list.clone(), index, after])?
                    } else {
                        self.item(list.clone(), index)?
                    });
                }
                parts
            }
        };
        for (target, part) in targets.iter().zip(parts) {
            steps.push(self.assign(target.as_starred_expr().map_or(target, |it| &it.value), part)?);
        }
        Ok(self.tree.steps(steps))
    }

    pub fn augmented_assignment(&mut self, statement: &'a ast::StmtAugAssign) -> Result<Expr> {
        let (target, op, mut steps) = (&*statement.target, statement.op, Vec::new());
        if let Some(id) = self.variable_of(target) {
            let (old, right) = (self.expression(target)?, self.expression(&statement.value)?);
            if op == ast::Operator::Add
                && self.is_exact(id)
                && !self.variables[id].is_named
                && self.appends(&old, &right)
            {
                return Ok(self.append(&old, &right));
            }
            let old = self.guarded(old);
            let new = self.update(op, old, right)?;
            return self.assign(target, new);
        }
        let (whole, index) = match target {
            ast::Expr::Attribute(it) => (self.owner_of(it)?, None),
            ast::Expr::Subscript(it) if !it.slice.is_slice_expr() => {
                (self.expression(&it.value)?, Some(self.expression(&it.slice)?))
            }
            _ => return self.refuse("an augmented assignment to this"),
        };
        let (effect, right) = (self.body.last_effect, self.expression(&statement.value)?);
        let name = target.as_attribute_expr().map_or("", |it| it.attr.as_str());
        let is_plain = match &whole.ty {
            &Type::Object(class, _) if index.is_none() => {
                self.find_field(class, name).is_some_and(|field| !field.is_checked)
            }
            ty => self.is_instance_of(ty, "list") && index.as_ref().is_some_and(|index| index.ty == Type::Int),
        };
        // Nothing can release the container while only numbers and strings are worked on.
        let is_quiet = is_plain && effect == self.body.last_effect && (right.ty.is_numeric() || right.ty == Type::Str);
        let whole = if index.is_some() { self.guarded(whole) } else { whole };
        let mut read = |this: &mut Self, keeps: bool| -> Result<_> {
            steps.clear();
            let whole = if keeps { this.keep(whole.clone(), &mut steps) } else { this.peek(whole.clone(), &mut steps) };
            let index = index.clone().map(|index| this.keep(index, &mut steps));
            let old = match index.clone() {
                Some(index) => this.item(whole.clone(), index)?,
                None => this.attribute(whole.clone(), name)?,
            };
            Ok((whole, index, this.narrowed(old, target, false)?))
        };
        let (mut whole, mut index, mut old) = read(self, !is_quiet)?;
        if is_quiet && op == ast::Operator::Add && self.appends(&old, &right) {
            steps.push(self.append(&old, &right));
            return Ok(self.tree.steps(steps));
        } else if is_quiet && !old.ty.is_numeric() {
            (whole, index, old) = read(self, true)?;
        }
        let old = self.owned(old);
        let new = self.update(op, old, right)?;
        let new = self.evaluate_first(new, &mut steps);
        steps.push(match index {
            Some(index) => self.set_item(whole, index, new)?,
            None => self.set_attribute(whole, name, new)?,
        });
        Ok(self.tree.steps(steps))
    }

    fn appends(&self, text: &Value, more: &Value) -> bool {
        text.ty == Type::Str && more.ty == Type::Str && self.tree.is_place(text.code)
    }

    /// In place, so that building a string takes linear time.
    fn append(&mut self, text: &Value, more: &Value) -> Expr {
        let arguments = vec![self.tree.address(text.code), self.lend(more)];
        self.tree.call_library("pxx_py_append", arguments, Ty::VOID)
    }

    pub fn delete(&mut self, target: &'a ast::Expr) -> Result<Expr> {
        let ast::Expr::Subscript(it) = target else { return self.refuse("`del` of a variable or an attribute") };
        let whole = self.expression(&it.value)?;
        self.flow().forget(ITEM);
        let result = match &*it.slice {
            ast::Expr::Slice(slice) => self.call_with_slice(whole, "_delete_slice", slice, None)?,
            index => {
                let index = self.expression(index)?;
                let whole = self.guarded(whole);
                self.call_special(whole, "__delitem__", vec![index])?
            }
        };
        Ok(self.discard(&result))
    }
}
