//! Displays, comprehensions, items and slices.

use pxx_typed::{Expr, ExprKind, Kind, Op, Relation, Result, Ty};
use ruff_python_ast as ast;

use super::loops::Cursor;
use super::{Shape, Value, Variable};
use crate::Checker;
use crate::bindings::Bindings;
use crate::source::span;
use crate::types::Type;

impl<'a> Checker<'a> {
    /// A hole for the items of what the current node makes.
    pub fn items_here(&mut self, number: usize) -> Type {
        self.inference.for_items_at(self.site(number))
    }

    /// Evaluates what may be starred. A starred tuple gives its parts, and anything else that is starred gives `None`.
    pub fn spread(
        &mut self,
        expr: &'a ast::Expr,
        steps: &mut Vec<Expr>,
    ) -> Result<std::result::Result<Vec<Value>, Value>> {
        let ast::Expr::Starred(starred) = expr else { return Ok(Ok(vec![self.expression(expr)?])) };
        let whole = self.expression(&starred.value)?;
        if !matches!(whole.ty, Type::Tuple(_)) {
            return Ok(Err(whole));
        }
        let (mut own_steps, whole) = (Vec::new(), self.owned(whole));
        let held = self.peek(whole, &mut own_steps);
        let mut parts = self.parts(&held)?;
        match parts.first_mut() {
            Some(first) => *first = self.after(own_steps, first.clone()),
            None => steps.extend(own_steps),
        }
        Ok(Ok(parts))
    }

    pub fn tuple_display(&mut self, parts: &'a [ast::Expr]) -> Result<Value> {
        let (mut steps, mut values) = (Vec::new(), Vec::new());
        for part in parts {
            let Ok(more) = self.spread(part, &mut steps)? else {
                return self.refuse("`*` in a tuple, of anything but a tuple");
            };
            values.extend(more);
        }
        let tuple = self.tuple(values);
        Ok(self.after(steps, tuple))
    }

    pub fn list_of(&mut self, values: Vec<Value>, item: &Type) -> Result<Value> {
        if let Some(odd) = values.iter().find(|value| !self.accepts(item, &value.ty)) {
            if self.inference.is_too_deep(&odd.ty) {
                return self.fail("the type of this list is nested too deeply");
            }
            return self.refuse(format!("a list of both `{}` and `{}`", self.show(item), self.show(&odd.ty)));
        }
        let list = self.allocate(self.builtin_class("list"), vec![item.clone()])?;
        if values.is_empty() {
            return Ok(list);
        }
        let (count, layout) = (self.int(values.len() as i64), self.layout(item));
        let array = self.tree.types.add("items", Kind::Array(layout, values.len() as u64));
        let items = values
            .into_iter()
            .map(|value| self.convert(value, item).map(|value| self.own(&value)))
            .collect::<Result<_>>()?;
        let (items, local) = (self.tree.add(ExprKind::Array(items), array), self.tree.variable(None, array, false));
        let mut steps = vec![self.tree.bind(local, items)];
        let list = self.peek(list, &mut steps);
        steps.push(self.call_special(list.clone(), "_start_with", vec![count])?.code);
        let address = self.attribute(list.clone(), "_items")?;
        let (place, items) = (self.tree.deref(address.code, array), self.tree.local(local));
        steps.push(self.tree.step(ExprKind::Initialise(place, items)));
        let list = self.release(list);
        Ok(self.after(steps, list))
    }

    pub fn list_display(&mut self, items: &'a [ast::Expr]) -> Result<Value> {
        if items.iter().any(ast::Expr::is_starred_expr) {
            return self.collect("list", |this, list| {
                this.all(items, |this, item| this.add_item(list, item, ["append", "extend"]))
            });
        }
        let (values, item) =
            (items.iter().map(|item| self.expression(item)).collect::<Result<_>>()?, self.items_here(0));
        self.list_of(values, &item)
    }

    pub fn set_display(&mut self, items: &'a [ast::Expr]) -> Result<Value> {
        self.collect("set", |this, set| this.all(items, |this, item| this.add_item(set, item, ["add", "update"])))
    }

    pub fn dict_display(&mut self, items: &'a [ast::DictItem]) -> Result<Value> {
        self.collect("dict", |this, dict| {
            this.all(items, |this, item| match &item.key {
                Some(key) => this.put(dict, "__setitem__", &[key, &item.value]),
                None => this.put(dict, "update", &[&item.value]),
            })
        })
    }

    fn add_item(&mut self, container: &Value, item: &'a ast::Expr, [one, many]: [&str; 2]) -> Result<Expr> {
        match item {
            ast::Expr::Starred(it) => self.put(container, many, &[&it.value]),
            _ => self.put(container, one, &[item]),
        }
    }

    fn put(&mut self, container: &Value, method: &str, operands: &[&'a ast::Expr]) -> Result<Expr> {
        let values = operands.iter().map(|operand| self.expression(operand)).collect::<Result<_>>()?;
        let call =
            self.at(span(operands[operands.len() - 1]), |this| this.call_special(container.clone(), method, values))?;
        Ok(self.tree.scope(call.code))
    }

    /// A new container, once the steps have filled it.
    fn collect(&mut self, class: &str, fill: impl FnOnce(&mut Self, &Value) -> Result<Expr>) -> Result<Value> {
        let (container, mut steps) = (self.construct(self.builtin_class(class), None, Vec::new())?, Vec::new());
        let container = self.peek(container, &mut steps);
        steps.push(fill(self, &container)?);
        let container = self.release(container);
        Ok(self.after(steps, container))
    }

    /// What is gone through by something whose result does not depend on the order, which a set may then hide.
    pub fn unordered(&mut self, source: &'a ast::Expr) -> Result<Value> {
        if matches!(source, ast::Expr::ListComp(_) | ast::Expr::Generator(_)) {
            return self.at(span(source), |this| this.comprehension(source, true));
        }
        if let ast::Expr::Call(call) = source
            && let ([inner], []) = (&*call.arguments.args, &*call.arguments.keywords)
            && self.names_builtin(&call.func, "list")
        {
            return self.unordered(inner);
        }
        let value = self.expression(source)?;
        if self.is_instance_of(&value.ty, "set") { self.call_special(value, "_members", Vec::new()) } else { Ok(value) }
    }

    pub fn comprehension(&mut self, expr: &'a ast::Expr, ignores_order: bool) -> Result<Value> {
        let (class, method, clauses, operands) = match expr {
            ast::Expr::ListComp(it) => ("list", "append", &it.generators, vec![&*it.elt]),
            ast::Expr::SetComp(it) => ("set", "add", &it.generators, vec![&*it.elt]),
            ast::Expr::DictComp(ast::ExprDictComp { key: Some(key), value, generators, .. }) => {
                ("dict", "__setitem__", generators, vec![&**key, value])
            }
            ast::Expr::Generator(it) => return self.generator_expression(it, ignores_order),
            _ => return self.refuse("`**` in a comprehension"),
        };
        let ignores_order = ignores_order || class == "set";
        self.collect(class, |this, container| {
            let cursor = this.cursor(&clauses[0].iter, ignores_order);
            Ok(this.clauses(clauses, cursor, ignores_order, &|this| this.put(container, method, &operands)))
        })
    }

    fn generator_expression(&mut self, expr: &'a ast::ExprGenerator, ignores_order: bool) -> Result<Value> {
        let (first, mut steps) = (&expr.generators[0].iter, Vec::new());
        let source = if ignores_order { self.unordered(first)? } else { self.expression(first)? };
        let (source, result) = (self.keep(source, &mut steps), Type::Iterator(self.items_here(0).into()));
        let shape = Shape::plain(span(expr), vec![(".source", source.ty.clone())], result.clone());
        let (shape, function) = (
            Shape { is_generator: true, flow: self.inherited_flow(true), ..shape },
            self.tree.function("generator", Ty::VOID),
        );
        let captures = self.routine(function, shape, |this, _| {
            let Some(super::variables::Name::Defined(crate::modules::Def::Variable(id))) = this.find_name(".source")
            else {
                unreachable!("it is the parameter")
            };
            let cursor =
                this.read_variable(id).and_then(|source| this.at(span(first), |this| this.cursor_over(source)));
            let each = |this: &mut Self| this.expression(&expr.elt).and_then(|item| this.yield_value(item));
            Ok(this.clauses(&expr.generators, cursor, ignores_order, &each))
        });
        let frame = if captures { self.frame_at(self.body.routines.len() - 1) } else { self.tree.word(0) };
        let code = self.tree.call(function, vec![frame, source.code], self.layouts.closure);
        Ok(self.after(steps, Value { code, ty: result }))
    }

    fn clauses(
        &mut self,
        clauses: &'a [ast::Comprehension],
        cursor: Result<Cursor>,
        ignores_order: bool,
        each: &dyn Fn(&mut Self) -> Result<Expr>,
    ) -> Expr {
        let (clause, count, before) = (&clauses[0], self.current().names.len(), self.flow().clone());
        let names = Bindings::of_expression(&clause.target).assigned;
        for &name in names.keys() {
            self.declare_local(span(clause), name, Variable::new(name));
            self.flow().forget(name);
        }
        let body = |this: &mut Self| {
            let (mut passes, mut skipped) = (this.tree.bool(true), super::flow::Flow::dead());
            for test in &clause.ifs {
                let (code, no) = this.branch(test);
                (passes, skipped) = (this.tree.and(passes, code), this.merged(skipped, no));
            }
            let (inner, yields) = this.piece(|this| match clauses.get(1) {
                _ if this.flow().is_dead => this.tree.nothing(),
                Some(next) => {
                    let cursor = this.cursor(&next.iter, ignores_order);
                    this.clauses(&clauses[1..], cursor, ignores_order, each)
                }
                None => {
                    let code = each(this);
                    this.note(code).unwrap_or_else(|| this.tree.nothing())
                }
            });
            this.merge_into_flow(skipped);
            let passes = this.resumed_test(passes, &yields);
            this.tree.when(passes, inner)
        };
        let code = self.go_through(span(clause), cursor, |this, item| this.assign(&clause.target, item), body, &[]);
        self.current().names.truncate(count);
        names.keys().for_each(|name| self.flow().forget(name));
        let hidden =
            before.known.into_iter().filter(|(path, _)| path.iter().any(|part| names.contains_key(part.as_str())));
        self.flow().known.extend(hidden);
        code
    }

    pub fn subscript(&mut self, expr: &'a ast::ExprSubscript) -> Result<Value> {
        let whole = self.expression(&expr.value)?;
        let whole = self.unwrap(whole, "_raise_type_error", "'NoneType' object is not subscriptable")?;
        match &*expr.slice {
            ast::Expr::Slice(slice) => self.call_with_slice(whole, "_slice", slice, None),
            index => {
                let index = self.expression(index)?;
                let whole = self.guarded(whole);
                self.item(whole, index)
            }
        }
    }

    pub fn call_with_slice(
        &mut self,
        whole: Value,
        method: &str,
        slice: &'a ast::ExprSlice,
        last: Option<Value>,
    ) -> Result<Value> {
        let bounds = [&slice.lower, &slice.upper, &slice.step].map(|bound| self.optional_expression(bound.as_deref()));
        let bounds = bounds.into_iter().collect::<Result<Vec<_>>>()?;
        if !self.has_method(&whole.ty, method) {
            return self.refuse(format!("this use of a slice of `{}`", self.show(&whole.ty)));
        }
        if let Type::Tuple(types) = &whole.ty
            && bounds[2].ty == Type::None
        {
            let count = types.len() as i128;
            let position = |bound: &Value, open| match bound.ty {
                Type::None => Some(open),
                _ => {
                    self.tree.as_int(bound.code).map(|at| if at < 0 { at + count } else { at }.clamp(0, count) as usize)
                }
            };
            if let Some((start, stop)) = position(&bounds[0], 0).zip(position(&bounds[1], types.len())) {
                let mut steps = Vec::new();
                let held = self.peek(whole, &mut steps);
                let parts = self.parts(&held)?.drain(start..stop.max(start)).collect();
                let tuple = self.tuple(parts);
                return Ok(self.after(steps, tuple));
            }
        }
        self.call_special(whole, method, bounds.into_iter().chain(last).collect())
    }

    /// The place of an item of a list, which is used many times.
    pub fn raw_item(&mut self, list: &Value, index: Expr) -> Result<Value> {
        let (item, items) = (&list.ty.parts()[0], self.attribute(list.clone(), "_items")?);
        let (layout, index) = (self.layout(item), self.tree.convert(index, Ty::WORD));
        let address = self.tree.advance(items.code, layout, index);
        let code = self.tree.add(ExprKind::Heap { address, is_element: true }, layout);
        self.typed(code, item, "the items of this list")
    }

    fn list_place(&mut self, list: Value, index: Value, message: &str) -> Result<Value> {
        let (mut steps, unsigned, index) = (Vec::new(), self.tree.types.int(64, false), self.promoted(index));
        if index.ty != Type::Int {
            return self.mismatch(&Type::Int, &index.ty);
        }
        let (list, at) = (self.peek(list, &mut steps), self.tree.hold(index.code, &mut steps));
        let count = self.attribute(list.clone(), "_count")?.code;
        let (position, limit) = (self.tree.convert(at, unsigned), self.tree.convert(count, unsigned));
        let (is_outside, from_end) =
            (self.tree.compare(Relation::Ge, position, limit), self.tree.binary(Op::Add, at, count));
        // An index that is too large stays so, or wraps to a negative one.
        let (mut again, failure) =
            (vec![self.tree.assign(at, from_end)], self.raise_builtin("_raise_index_error", message)?);
        self.tree.check(is_outside, failure, &mut again);
        let again = self.tree.steps(again);
        steps.push(self.tree.when(is_outside, again));
        let item = self.raw_item(&list, at)?;
        Ok(self.after(steps, item))
    }

    pub fn item(&mut self, whole: Value, index: Value) -> Result<Value> {
        match (&whole.ty, self.tree.as_int(index.code)) {
            (ty, _) if self.is_instance_of(ty, "list") => self.list_place(whole, index, "list index out of range"),
            (Type::Tuple(types), Some(at)) => {
                let at = usize::try_from(if at < 0 { at + types.len() as i128 } else { at })
                    .ok()
                    .filter(|&at| at < types.len());
                let Some(at) = at else { return self.fail(format!("this tuple has {} parts", types.len())) };
                self.part(&whole, at, &types[at])
            }
            _ => self.call_special(whole, "__getitem__", vec![index]),
        }
    }

    /// The value has been evaluated.
    pub fn set_item(&mut self, whole: Value, index: Value, value: Value) -> Result<Expr> {
        let whole = self.unwrap(whole, "_raise_type_error", "'NoneType' object does not support item assignment")?;
        if !self.is_instance_of(&whole.ty, "list") {
            let call = self.call_special(whole, "__setitem__", vec![index, value])?;
            return Ok(self.discard(&call));
        }
        let value = self.coerce(value, &whole.ty.parts()[0])?;
        let (new, place) = (self.own(&value), self.list_place(whole, index, "list assignment index out of range")?);
        let mut steps = Vec::new();
        let place = self.tree.pin(place.code, &mut steps);
        steps.push(self.tree.assign(place, new));
        Ok(self.tree.steps(steps))
    }
}
