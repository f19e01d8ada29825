//! Answers what `{$if}` asks about declarations, while the file is still being parsed.
//!
//! Each question checks the declarations so far with a checker of its own, whose diagnostics are dropped:
//! the real check reports them. Bodies are skipped, and headers are decoded lazily, so that is cheap.

use pxx_base::Diagnostics;
use pxx_syntax::ast::{self, Ident};
use pxx_syntax::{Context, Include, SoFar};

use crate::api::{Host, Input};
use crate::checker::Checker;
use crate::model::{Float, Value};
use crate::shape::Shape;

pub struct Conditions<'a> {
    pub input: &'a Input,
    pub host: &'a mut dyn Host,
}

impl Conditions<'_> {
    fn ask<T>(&mut self, context: &mut Context, so_far: SoFar, question: impl FnOnce(&mut Checker) -> T) -> T {
        let (names, sources) = (std::mem::take(&mut context.names), std::mem::take(&mut context.sources));
        let lent = Context { names, sources, diagnostics: Diagnostics::default() };
        let imported = typed_arena::Arena::new();
        let mut checker = Checker::new(self.input, self.host, lent, so_far.ast, &so_far.module.switches, &imported);
        checker.declarations_so_far(so_far);
        checker.diagnostics.list.clear();
        let answer = question(&mut checker);
        (context.names, context.sources) = (checker.model.names, checker.sources);
        answer
    }
}

impl pxx_syntax::Host for Conditions<'_> {
    fn include(&mut self, name: &str, from: &str, directories: &[String]) -> Result<Include, String> {
        self.host.include(name, from, directories)
    }

    fn source_date(&mut self) -> Option<u32> {
        self.host.source_date()
    }

    fn declared(&mut self, context: &mut Context, so_far: SoFar, path: &[Ident], arity: usize) -> bool {
        self.ask(context, so_far, |checker| checker.is_declared(path, arity))
    }

    fn evaluate(
        &mut self,
        context: &mut Context,
        so_far: SoFar,
        operand: ast::ExprId,
    ) -> Result<pxx_syntax::Value, String> {
        self.ask(context, so_far, |checker| match checker.constant_expression(operand) {
            Some(constant) => Ok(directive_value(checker.shape(constant.ty), &constant.value, checker)),
            None => Err(checker.diagnostics.list.pop().map_or("this is no constant".into(), |error| error.message)),
        })
    }
}

fn directive_value(shape: Shape, value: &Value, checker: &Checker) -> pxx_syntax::Value {
    use pxx_syntax::Value as Answer;
    match (value, shape) {
        (Value::Int(value), Shape::Boolean | Shape::CBoolean) => Answer::Boolean(*value != 0),
        (Value::Int(value), Shape::Char) => Answer::String(vec![*value as u8]),
        (Value::Int(value), _) => Answer::Integer(*value),
        (Value::Real(value), _) => Answer::Real(f64::from_bits(value.bits(Float::Double) as u64)),
        (Value::Text(text), _) => Answer::String(text.to_vec()),
        (Value::Wide(text), _) => Answer::String(String::from_utf16_lossy(text).into_bytes()),
        (Value::Set(members), _) => {
            let element = if let Shape::Set(element) = shape { checker.shape(element) } else { Shape::Integer };
            Answer::Set(
                members.iter().map(|member| directive_value(element, &Value::Int(member.into()), checker)).collect(),
            )
        }
    }
}
