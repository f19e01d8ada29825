//! `while` and `for`, and the ways to go through something.

use pxx_base::Span;
use pxx_typed::{Expr, Label, Op, Relation, Result, Ty};
use ruff_python_ast::{self as ast, Stmt};

use super::Value;
use super::flow::{Binding, Flow};
use super::routines::{Piece, yielded};
use super::variables::Name;
use crate::Checker;
use crate::bindings::name_of;
use crate::source::span;
use crate::types::Type;

pub struct Loop {
    /// Where `break` and `continue` go, and what is known as they do.
    broken: (Label, Flow),
    continued: (Label, Flow),
}

/// A way through something.
pub struct Cursor {
    setup: Vec<Expr>,
    /// Leaves for `done`, or makes `item` the next one.
    advance: Vec<Expr>,
    item: Value,
    done: Label,
}

impl<'a> Checker<'a> {
    pub fn leave_loop(&mut self, is_break: bool) -> Result<Expr> {
        let routine = self.current();
        if routine.finally == Some(routine.loops.len()) {
            return self.refuse("`break` or `continue` out of a `finally` part");
        }
        let Some(mut innermost) = routine.loops.pop() else { return self.fail("this is outside a loop") };
        let (label, flow) = if is_break { &mut innermost.broken } else { &mut innermost.continued };
        let (label, here) = (*label, self.take_flow());
        *flow = self.merged(std::mem::take(flow), here);
        self.current().loops.push(innermost);
        Ok(self.tree.leave(label))
    }

    /// A `finally` part may have run on the way of each `break` and `continue` so far.
    pub fn add_to_jumps(&mut self, end: &Flow) {
        let mut loops = std::mem::take(&mut self.current().loops);
        for flow in loops.iter_mut().flat_map(|it| [&mut it.broken.1, &mut it.continued.1]).filter(|it| !it.is_dead) {
            *flow = self.merged(std::mem::take(flow), end.clone());
        }
        self.current().loops = loops;
    }

    /// `start` leaves for `done` or begins a turn, and returns the flow in which it leaves.
    fn repeat(
        &mut self,
        (place, setup, done): (Span, Vec<Expr>, Label),
        start: impl FnOnce(&mut Self) -> (Expr, Flow),
        body: impl FnOnce(&mut Self) -> Expr,
        otherwise: &'a [Stmt],
    ) -> Expr {
        let (head, [broken, continued]) = (self.enter_loop(place), [(); 2].map(|()| (self.tree.label(), Flow::dead())));
        let (start, mut end) = start(self);
        self.current().loops.push(Loop { broken, continued });
        let (body, yields) = self.piece(body);
        let Loop { broken, continued } = self.current().loops.pop().expect("it has been pushed");
        self.merge_into_flow(continued.1);
        let (again, mut after) = (self.take_flow(), broken.1);
        for (&id, &binding) in &again.bound {
            for flow in [&mut end, &mut after] {
                flow.bound.entry(id).or_insert(Binding { is_sure: false, ..binding });
            }
        }
        self.repeat_loop(place, &head, again);
        let (start, body) = (self.tree.scope(start), self.tree.labelled(continued.0, vec![body]));
        let turn = self.join_pieces(vec![(start, 0..0), (body, yields.clone())]);
        let turns = self.tree.repeat(vec![turn]);
        *self.flow() = end;
        let pieces: Vec<Piece> = vec![
            (self.tree.steps(setup), 0..0),
            (self.tree.labelled(done, vec![turns]), yields),
            self.piece(|this| this.block(otherwise)),
        ];
        self.merge_into_flow(after);
        let whole = self.join_pieces(pieces);
        self.tree.labelled(broken.0, vec![whole])
    }

    pub fn while_statement(&mut self, statement: &'a ast::StmtWhile) -> Result<Expr> {
        let done = self.tree.label();
        let start = |this: &mut Self| {
            let (holds, no) = this.branch(&statement.test);
            (this.tree.leave_unless(holds, done), no)
        };
        Ok(self.repeat(
            (span(statement), Vec::new(), done),
            start,
            |this| this.block(&statement.body),
            &statement.orelse,
        ))
    }

    pub fn for_statement(&mut self, statement: &'a ast::StmtFor) -> Result<Expr> {
        if self.in_library()
            && statement.iter.is_name_expr()
            && let tuple @ Value { ty: Type::Tuple(_), .. } = self.expression(&statement.iter)?
        {
            let mut steps = Vec::new();
            for part in self.parts(&tuple)? {
                self.current().names.push((name_of(&statement.target).expect("it is a name"), Name::Value(part)));
                steps.push(self.block(&statement.body));
            }
            return Ok(self.tree.steps(steps));
        }
        let cursor = self.cursor(&statement.iter, false);
        Ok(self.go_through(
            span(statement),
            cursor,
            |this, item| this.assign(&statement.target, item),
            |this| this.block(&statement.body),
            &statement.orelse,
        ))
    }

    pub fn yield_all(&mut self, source: &'a ast::Expr) -> Result<Expr> {
        let (mut cursor, mut setup) = (self.cursor(source, false)?, Vec::new());
        let item = self.loop_state(cursor.item.clone(), &mut setup);
        cursor.advance.extend(setup);
        let pass_on = |this: &mut Self| {
            let code = this.yield_value(item);
            this.note(code).unwrap_or_else(|| this.tree.nothing())
        };
        Ok(self.go_through(span(source), Ok(cursor), |this, _| Ok(this.tree.nothing()), pass_on, &[]))
    }

    /// The body is checked even if the rest is wrong, as it may show what is in the container.
    pub fn go_through(
        &mut self,
        place: Span,
        cursor: Result<Cursor>,
        take: impl FnOnce(&mut Self, Value) -> Result<Expr>,
        body: impl FnOnce(&mut Self) -> Expr,
        otherwise: &'a [Stmt],
    ) -> Expr {
        let cursor = self.note(cursor);
        let (setup, done) =
            cursor.as_ref().map_or_else(|| (Vec::new(), self.tree.label()), |it| (it.setup.clone(), it.done));
        let start = |this: &mut Self| {
            let (end, mut steps) = (this.flow().clone(), Vec::new());
            if let Some(Cursor { advance, item, .. }) = cursor {
                let taken = take(this, item);
                steps.extend(advance.into_iter().chain(this.note(taken)));
            }
            (this.tree.steps(steps), end)
        };
        self.repeat((place, setup, done), start, body, otherwise)
    }

    /// With `ignores_order`, what it is for gives the same result in any order.
    pub fn cursor(&mut self, source: &'a ast::Expr, ignores_order: bool) -> Result<Cursor> {
        let call = source.as_call_expr().filter(|call| {
            call.arguments.keywords.is_empty() && !call.arguments.args.iter().any(ast::Expr::is_starred_expr)
        });
        self.at(span(source), |this| match call.map(|call| (&*call.func, &call.arguments.args[..])) {
            Some((callee, bounds @ ([_] | [_, _]))) if this.names_builtin(callee, "range") => {
                this.range_cursor(bounds, 1)
            }
            Some((callee, [bounds @ .., step]))
                if bounds.len() == 2 && this.names_builtin(callee, "range") && is_minus_one(step) =>
            {
                this.range_cursor(bounds, -1)
            }
            Some((callee, [inner])) if this.names_builtin(callee, "enumerate") => {
                let (mut cursor, start) = (this.cursor(inner, false)?, this.int(-1));
                let count = this.loop_state(start, &mut cursor.setup);
                cursor.advance.push(this.tree.increment(count.code, 1));
                Ok(Cursor { item: this.tuple(vec![count, cursor.item]), ..cursor })
            }
            _ => {
                let value = if ignores_order { this.unordered(source)? } else { this.expression(source)? };
                this.cursor_over(value)
            }
        })
    }

    fn range_cursor(&mut self, bounds: &'a [ast::Expr], step: i128) -> Result<Cursor> {
        let (mut setup, mut states, done) = (Vec::new(), Vec::new(), self.tree.label());
        if bounds.len() == 1 {
            let zero = self.int(0);
            states.push(self.loop_state(zero, &mut setup));
        }
        for bound in bounds {
            let value = self.expression(bound)?;
            let value = self.promoted(value);
            let value = self.at(span(bound), |this| this.coerce(value, &Type::Int))?;
            states.push(self.loop_state(value, &mut setup));
        }
        let goes_on =
            self.tree.compare(if step > 0 { Relation::Lt } else { Relation::Gt }, states[0].code, states[1].code);
        let mut advance = vec![self.tree.leave_unless(goes_on, done)];
        let item = Value { code: self.tree.hold(states[0].code, &mut advance), ty: Type::Int };
        advance.push(self.tree.increment(states[0].code, step));
        Ok(Cursor { setup, advance, item, done })
    }

    pub fn cursor_over(&mut self, value: Value) -> Result<Cursor> {
        let (mut setup, mut advance, done) = (Vec::new(), Vec::new(), self.tree.label());
        let value = self.unwrap(value, "_raise_type_error", "'NoneType' object is not iterable")?;
        if self.is_instance_of(&value.ty, "list") {
            let zero = self.int(0);
            let (list, index) = (self.loop_state(value, &mut setup), self.loop_state(zero, &mut setup));
            let count = self.attribute(list.clone(), "_count")?;
            let (goes_on, one) = (self.tree.compare(Relation::Lt, index.code, count.code), self.tree.int(Ty::I64, 1));
            advance.extend([self.tree.leave_unless(goes_on, done), self.tree.increment(index.code, 1)]);
            let at = self.tree.binary(Op::Sub, index.code, one);
            return Ok(Cursor { setup, advance, item: self.raw_item(&list, at)?, done });
        }
        let iterator = self.iterator(value)?;
        let (item, iterator) = (iterator.ty.parts()[0].clone(), self.loop_state(iterator, &mut setup));
        let next = self.call_closure(&iterator, &[], &yielded(&item))?;
        let next = self.peek(next, &mut advance);
        let (is_over, leave, whole) = (self.is_none(&next), self.tree.leave(done), self.payload(&next)?);
        advance.push(self.tree.when(is_over, leave));
        Ok(Cursor { setup, advance, item: self.part(&whole, 0, &item)?, done })
    }

    pub fn iterator(&mut self, value: Value) -> Result<Value> {
        if matches!(value.ty, Type::Iterator(_)) {
            return Ok(value);
        } else if !self.has_method(&value.ty, "__iter__") && !matches!(value.ty, Type::Optional(_)) {
            return self.fail(format!("`{}` is not iterable", self.show(&value.ty)));
        }
        if let Type::Tuple(parts) = &value.ty
            && parts.iter().try_fold(Type::Never, |all, part| self.join(&all, part)).is_none()
        {
            return self
                .refuse(format!("going through a `{}`, whose parts have no type in common", self.show(&value.ty)));
        }
        let iterator = self.call_special(value, "__iter__", Vec::new())?;
        if matches!(iterator.ty, Type::Iterator(_)) {
            Ok(iterator)
        } else {
            self.call_builtin("_drained", vec![iterator])
        }
    }

    /// The type of what going through a value of this type gives.
    pub fn item_type(&mut self, ty: &Type) -> Result<Type> {
        let (layout, ty) = (self.layout(ty), ty.clone());
        let example = Value { code: self.tree.add(pxx_typed::ExprKind::Undefined, layout), ty };
        Ok(self.iterator(example)?.ty.parts()[0].clone())
    }
}

fn is_minus_one(expr: &ast::Expr) -> bool {
    let negated = expr.as_unary_op_expr().filter(|it| it.op == ast::UnaryOp::USub);
    negated.and_then(|it| it.operand.as_number_literal_expr()?.value.as_int()?.as_u8()) == Some(1)
}
