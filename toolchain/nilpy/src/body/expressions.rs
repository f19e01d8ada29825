//! Names, literals and f-strings, and the way to all other expressions.

use pxx_base::Diagnostic;
use pxx_typed::{ExprKind, Kind, Result, Ty};
use ruff_python_ast::{self as ast, Expr};

use super::Value;
use super::calls::Callee;
use super::variables::Name;
use crate::Checker;
use crate::modules::{Def, ModuleId};
use crate::source::span;
use crate::types::Type;

/// CPython has these, and NilPy does not.
const MISSING_BUILTINS: [&str; 30] = [
    "ascii",
    "breakpoint",
    "bytearray",
    "bytes",
    "callable",
    "compile",
    "complex",
    "delattr",
    "dir",
    "eval",
    "exec",
    "frozenset",
    "getattr",
    "globals",
    "hasattr",
    "help",
    "id",
    "issubclass",
    "locals",
    "memoryview",
    "property",
    "setattr",
    "slice",
    "vars",
    "super",
    "isinstance",
    "__doc__",
    "__file__",
    "Ellipsis",
    "ExceptionGroup",
];

impl<'a> Checker<'a> {
    pub fn expression(&mut self, expr: &'a Expr) -> Result<Value> {
        self.at(span(expr), |this| match expr {
            Expr::NoneLiteral(_) => Ok(this.none()),
            Expr::BooleanLiteral(it) => Ok(this.bool(it.value)),
            Expr::NumberLiteral(it) => this.number(&it.value, 1),
            Expr::StringLiteral(it) => Ok(this.literal(it.value.to_str())),
            Expr::FString(it) => this.f_string(it),
            Expr::Name(_) | Expr::Attribute(_) if let Some(meaning) = this.meaning(expr) => this.named(meaning, expr),
            Expr::Name(name) => this.undefined(name.id.as_str()),
            Expr::Attribute(it) => this.attribute_expression(it).and_then(|value| this.narrowed(value, expr, false)),
            Expr::Subscript(it) => this.subscript(it).and_then(|value| this.narrowed(value, expr, false)),
            Expr::Compare(it) if !it.comparators[0].is_none_literal_expr() || !is_identity_or_equality(&it.ops) => {
                this.comparison(it)
            }
            _ if this.is_test(expr) => Ok(this.test_value(expr)),
            Expr::Call(call) => this.call(call),
            Expr::BoolOp(it) => this.short_circuit(&it.values, it.op.is_and()),
            Expr::If(it) => this.conditional(it),
            Expr::UnaryOp(it) => match (it.op, &*it.operand) {
                (ast::UnaryOp::USub, Expr::NumberLiteral(number)) => this.number(&number.value, -1),
                (op, operand) => this.expression(operand).and_then(|value| this.unary(op, value)),
            },
            Expr::BinOp(it) => {
                let (left, right) = (this.expression(&it.left)?, this.expression(&it.right)?);
                let left = this.guarded(left);
                this.binary(it.op, left, right)
            }
            Expr::Named(it) => {
                let (value, mut steps) = (this.expression(&it.value)?, Vec::new());
                let value = this.owned(value);
                let held = this.peek(value, &mut steps);
                steps.push(this.assign(&it.target, held.clone())?);
                this.note_effect();
                Ok(this.after(steps, held))
            }
            Expr::Lambda(it) => this.lambda(it),
            Expr::Tuple(it) => this.tuple_display(&it.elts),
            Expr::List(it) => this.list_display(&it.elts),
            Expr::Set(it) => this.set_display(&it.elts),
            Expr::Dict(it) => this.dict_display(&it.items),
            Expr::ListComp(_) | Expr::SetComp(_) | Expr::DictComp(_) | Expr::Generator(_) => {
                this.comprehension(expr, false)
            }
            Expr::Yield(_) | Expr::YieldFrom(_) => this.refuse("the value of `yield`"),
            Expr::EllipsisLiteral(_) => this.refuse("`...` as a value"),
            Expr::Slice(_) => this.refuse("a slice among several indices"),
            _ => this.refuse("this expression here"),
        })
    }

    pub fn optional_expression(&mut self, expr: Option<&'a Expr>) -> Result<Value> {
        match expr {
            Some(expr) => self.expression(expr),
            None => Ok(self.none()),
        }
    }

    fn number(&mut self, number: &ast::Number, sign: i8) -> Result<Value> {
        match number {
            ast::Number::Float(value) => Ok(self.float(value * f64::from(sign))),
            _ => match number.as_int().and_then(|it| i64::try_from(i128::from(it.as_u64()?) * i128::from(sign)).ok()) {
                Some(value) => Ok(self.int(value)),
                None => self.refuse("an `int` of more than 64 bits"),
            },
        }
    }

    fn named(&mut self, meaning: Name<'a>, expr: &'a Expr) -> Result<Value> {
        match meaning {
            Name::Defined(Def::Variable(id)) => {
                let value = self.read_variable(id)?;
                self.narrowed(value, expr, self.is_exact(id))
            }
            Name::Value(value) => Ok(value),
            Name::Defined(Def::Member(unit, name)) => self.foreign_constant(unit, name),
            Name::Defined(Def::Functions(decls)) => self.function_value(Callee::Functions(decls, Vec::new())),
            Name::Nested(decl, function, level) => self.function_value(Callee::Nested(decl, function, level)),
            Name::Defined(Def::Class(class)) => self.function_value(Callee::Class(class, None)),
            Name::Defined(Def::Marker("TYPE_CHECKING")) => Ok(self.bool(false)),
            Name::Defined(Def::Marker(name)) => self.refuse(format!("`{name}` as a value")),
            Name::Defined(_) => self.refuse("a module or a type as a value"),
        }
    }

    fn undefined(&mut self, name: &str) -> Result<Value> {
        match name {
            "__name__" => return Ok(self.literal(&self.modules[self.body.module].name.clone())),
            "NotImplemented" if self.body.method.is_some() => return Ok(self.none()),
            _ if MISSING_BUILTINS.contains(&name) => return self.refuse(format!("`{name}`")),
            _ => {}
        }
        let locals = self.body.routines.iter().flat_map(|routine| &routine.names).map(|it| it.0);
        let globals =
            [self.body.module, ModuleId::BUILTINS].into_iter().flat_map(|id| self.modules[id].names.keys().copied());
        let mut error = Diagnostic::error(self.tree.span, format!("the name `{name}` is not defined"));
        error.help.extend(pxx_base::nearest(name, locals.chain(globals)).map(|other| format!("there is `{other}`")));
        Err(error.into())
    }

    fn f_string(&mut self, string: &'a ast::ExprFString) -> Result<Value> {
        let mut pieces = Vec::new();
        for part in &string.value {
            match part {
                ast::FStringPart::Literal(literal) => pieces.push(self.literal(&literal.value)),
                ast::FStringPart::FString(inner) => self.interpolate(&inner.elements, &mut pieces)?,
            }
        }
        Ok(self.concatenate(pieces))
    }

    fn interpolate(&mut self, elements: &'a ast::InterpolatedStringElements, pieces: &mut Vec<Value>) -> Result<()> {
        for element in elements {
            match element {
                ast::InterpolatedStringElement::Literal(literal) => pieces.push(self.literal(&literal.value)),
                ast::InterpolatedStringElement::Interpolation(field) => {
                    pieces.extend(field.debug_text.as_ref().map(|debug| self.literal(debug.as_str())));
                    let text = self.at(span(field), |this| this.field_text(field))?;
                    pieces.push(text);
                }
            }
        }
        Ok(())
    }

    fn field_text(&mut self, field: &'a ast::InterpolatedElement) -> Result<Value> {
        let value = self.expression(&field.expression)?;
        let value = self.unnarrowed(value);
        let value = match field.conversion {
            ast::ConversionFlag::None if field.debug_text.is_none() || field.format_spec.is_some() => value,
            ast::ConversionFlag::Str => self.call_builtin("_text", vec![value])?,
            ast::ConversionFlag::Ascii => return self.refuse("the conversion `!a`"),
            _ => self.call_builtin("repr", vec![value])?,
        };
        let mut spec = Vec::new();
        match &field.format_spec {
            None if value.ty == Type::Str => return Ok(value),
            None if value.ty.is_numeric() => return self.call_builtin("_text", vec![value]),
            None => {}
            Some(written) => self.interpolate(&written.elements, &mut spec)?,
        }
        let (spec, value) = (self.concatenate(spec), self.guarded(value));
        self.call_builtin("format", vec![value, spec])
    }

    fn concatenate(&mut self, mut pieces: Vec<Value>) -> Value {
        if pieces.len() < 2 {
            return pieces.pop().unwrap_or_else(|| self.literal(""));
        }
        let mut steps = Vec::new();
        let words = pieces.into_iter().map(|piece| {
            let piece = self.guarded(piece);
            self.peek(piece, &mut steps).code
        });
        let words = Vec::from_iter(words);
        let (count, array) = (
            self.tree.word(words.len() as u64),
            self.tree.types.add("parts", Kind::Array(Ty::WORD, words.len() as u64)),
        );
        let array = self.tree.add(ExprKind::Array(words), array);
        let address = self.tree.address(array);
        let code = self.tree.call_library("pxx_py_concatenate", vec![address, count], self.layouts.text);
        self.after(steps, Value { code, ty: Type::Str })
    }
}

fn is_identity_or_equality(ops: &[ast::CmpOp]) -> bool {
    matches!(ops, [ast::CmpOp::Is | ast::CmpOp::IsNot | ast::CmpOp::Eq | ast::CmpOp::NotEq])
}
