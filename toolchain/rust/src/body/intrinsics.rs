//! The functions of `std::rt` that have no body.

use pxx_base::Span;
use pxx_typed::{Expr, ExprKind, Op, Result, Ty as Layout};

use super::Value;
use crate::Checker;
use crate::signatures::Env;
use crate::types::Ty;

impl Checker<'_> {
    pub fn intrinsic(&mut self, name: &str, env: &Env, args: &[Expr], result: Ty, span: Span) -> Result<Value> {
        let subject = self.inference.resolved(&env.bindings[0].1);
        let (own, layout) =
            (if subject.head.is_unsized() { Layout::SLICE } else { self.layout(&subject)? }, self.layout(&result)?);
        if name == "parts_are_equal" {
            self.prepare_comparison(&subject, span)?;
        }
        let tree = &mut self.unit.tree;
        let mut target = |index: usize| tree.deref(args[index], own);
        let op = || {
            [("add", Op::Add), ("sub", Op::Sub), ("mul", Op::Mul)]
                .into_iter()
                .find(|it| name.contains(it.0))
                .map_or(Op::Shl, |it| it.1)
        };
        let kind = match name {
            "read" => ExprKind::Scope(target(0)),
            "write" => ExprKind::Initialise(target(0), args[1]),
            "drop_at" => ExprKind::Drop(target(0)),
            "parts_are_equal" => ExprKind::Equal(target(0), target(1)),
            "tag" if let pxx_typed::Kind::Variants { .. } = tree.types[own].kind => {
                let whole = tree.deref(args[0], own);
                ExprKind::Convert(tree.tag(whole))
            }
            "tag" => ExprKind::Zero,
            "size_of" => ExprKind::SizeOf(own),
            "bits" => ExprKind::Int(tree.types.as_int(own).map_or(0, |(bits, _)| bits.into())),
            "least" => ExprKind::Int(tree.types.limits(own).0),
            "greatest" => ExprKind::Int(tree.types.limits(own).1),
            "transmute" if own == layout && !tree.is_place(args[0]) => ExprKind::Scope(args[0]),
            "transmute" => {
                let local = tree.variable(None, own, false);
                let place = tree.bind(local, args[0]);
                ExprKind::Scope(tree.borrowed(place, layout))
            }
            "wrapping_add" | "wrapping_sub" | "wrapping_mul" => ExprKind::Binary(op(), args[0], args[1]),
            "add_overflows" | "sub_overflows" | "mul_overflows" => ExprKind::Overflows(op(), args[0], args[1]),
            _ => ExprKind::Primitive(
                ["abs", "sqrt", "clz", "ctz", "popcount"]
                    .into_iter()
                    .find(|&it| it == name)
                    .expect("the library has no others"),
                args[0],
            ),
        };
        self.typed(result, kind)
    }
}
