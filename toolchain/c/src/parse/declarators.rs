//! Declarators: the name that is declared, and the pointers, arrays and functions around it.

use std::rc::Rc;

use pxx_base::Span;
use pxx_ir::Binary;

use super::specifiers::MAX_SIZE;
use super::{Binding, Parsed, Parser, Scope};
use crate::lexer::Token;
use crate::tree::*;
use crate::types::{Kind, Length, Qualifiers, Signature, Ty};

enum Step<'a> {
    Pointer(Qualifiers),
    Array(Option<ExprId>),
    Function(Parameters<'a>),
}

/// What the body of a function takes over from its declarator.
#[derive(Default)]
pub struct Parameters<'a> {
    pub locals: Vec<LocalId>,
    /// The names of a definition in the old style.
    pub untyped: Vec<Token<'a>>,
    pub scope: Scope<'a>,
    pub sizing: Vec<StmtId>,
    has_prototype: bool,
    is_variadic: bool,
}

pub struct Declared<'a> {
    pub name: Option<Token<'a>>,
    pub ty: Ty,
    /// Present where it is written as a function.
    pub parameters: Option<Parameters<'a>>,
}

impl<'a> Parser<'a> {
    pub(super) fn type_name(&mut self) -> Parsed<Ty> {
        let mut specifiers = self.specifiers()?;
        match self.declarator(specifiers.ty, &mut specifiers.attributes)? {
            Declared { name: Some(name), .. } => self.fail(name.span, "expected a type, which declares no name"),
            declared => Ok(declared.ty),
        }
    }

    pub(super) fn declarator(&mut self, mut ty: Ty, attributes: &mut Attributes) -> Parsed<Declared<'a>> {
        let span = self.span();
        let (name, steps) = self.steps(attributes)?;
        let mut parameters = None;
        for step in steps {
            parameters = None;
            ty = match step {
                Step::Pointer(qualifiers) => {
                    let pointer = self.types.pointer_to(ty);
                    self.types.qualified(pointer, qualifiers)
                }
                Step::Array(count) => self.array_of(ty, count, span)?,
                Step::Function(_) if matches!(self.types.kind(ty), Kind::Array(..) | Kind::Function(_)) => {
                    return self.fail(span, "a function cannot return an array or a function");
                }
                Step::Function(listed) => {
                    let Parameters { locals, has_prototype, is_variadic, .. } = parameters.insert(listed);
                    let params =
                        has_prototype.then(|| locals.iter().map(|&local| self.tree.locals[local].ty.plain()).collect());
                    self.types.intern(Kind::Function(Rc::new(Signature {
                        result: ty.plain(),
                        params,
                        is_variadic: *is_variadic,
                    })))
                }
            };
        }
        Ok(Declared { name, ty, parameters })
    }

    /// In the order in which they apply to the type before them.
    fn steps(&mut self, attributes: &mut Attributes) -> Parsed<(Option<Token<'a>>, Vec<Step<'a>>)> {
        let mut steps = Vec::new();
        self.attributes(attributes)?;
        while self.accept("*") {
            let mut qualifiers = Qualifiers::default();
            while self.attributes(attributes).map(|()| self.qualifier(&mut qualifiers))? {}
            steps.push(Step::Pointer(qualifiers));
        }
        let next = self.peek_at(1);
        let (name, inner) =
            match self.is("(") && (next.text == "__attribute__" || !self.starts_type(next) && next.text != ")") {
                true => self.nested(|parser| parser.parenthesised(|parser| parser.steps(attributes)))?,
                false => ((self.at_name() && !self.at_assembler()).then(|| self.next()), Vec::new()),
            };
        let pointers = steps.len();
        loop {
            let step = match self.peek().text {
                "(" => Step::Function(self.nested(|parser| parser.parenthesised(Self::parameters))?),
                "[" => Step::Array(self.array_count()?),
                _ => break,
            };
            steps.insert(pointers, step);
        }
        steps.extend(inner);
        if steps.len() > super::MAX_DEPTH {
            return self.fail(self.span(), "this declarator is nested too deeply");
        }
        Ok((name, steps))
    }

    fn array_count(&mut self) -> Parsed<Option<ExprId>> {
        self.expect("[")?;
        while self.accept("static") || self.qualifier(&mut Qualifiers::default()) {}
        let count = match (self.peek().text, self.peek_at(1).text) {
            ("]", _) => None,
            ("*", "]") => Some(self.next().span).map(|span| self.int(1, Ty::INT, span)),
            _ => Some(self.assignment().and_then(|count| self.integer(count))?),
        };
        self.expect("]").map(|()| count)
    }

    pub(super) fn array_of(&mut self, element: Ty, count: Option<ExprId>, span: Span) -> Parsed<Ty> {
        if matches!(self.types.kind(element), Kind::Void | Kind::Function(_)) {
            return self.fail(span, format!("there are no arrays of `{}`", self.types.describe(element)));
        }
        let stride = self.size_of(element, span)?;
        let length = match (count, count.and_then(|count| self.int_of(count)).zip(self.int_of(stride))) {
            (None, _) => Length::Unknown,
            (_, Some((count, stride))) if (count as u64).saturating_mul(stride.max(1) as u64) > MAX_SIZE => {
                return self.fail(span, "the size of this array is negative, or more than 2 GB");
            }
            (_, Some((count, _))) => Length::Fixed(count as u64),
            _ if self.scopes.len() == 1 => {
                return self.fail(span, "outside a function, the length of an array must be constant");
            }
            (Some(count), None) => {
                let (size, count) =
                    (self.new_local(None, self.types.size_t(), span), self.convert(count, self.types.size_t()));
                let (place, bytes) = (self.local(size, span), self.binary(Binary::Mul, count, stride));
                let step = self.store(place, bytes);
                self.sizing.push(step);
                Length::Variable(size)
            }
        };
        Ok(self.types.intern(Kind::Array(element, length)))
    }

    fn parameters(&mut self) -> Parsed<Parameters<'a>> {
        let (mut listed, sized) = (Parameters::default(), self.sizing.len());
        listed.has_prototype =
            !self.is(")") && (self.starts_type(self.peek()) || !matches!(self.peek_at(1).text, "," | ")"));
        self.scopes.push(Scope::default());
        while !self.is(")") && !listed.is_variadic {
            if !listed.has_prototype {
                listed.untyped.push(self.name()?);
            } else if self.accept("...") {
                listed.is_variadic = true;
            } else {
                let (span, mut specifiers) = (self.span(), self.specifiers()?);
                let declared = self.declarator(specifiers.ty, &mut specifiers.attributes)?;
                self.attributes(&mut specifiers.attributes)?;
                if declared.ty != Ty::VOID || declared.name.is_some() || !listed.locals.is_empty() || !self.is(")") {
                    listed.locals.push(self.parameter(declared, span)?);
                }
            }
            if !self.accept(",") {
                break;
            }
        }
        Ok(Parameters {
            scope: self.scopes.pop().expect("it was pushed"),
            sizing: self.sizing.split_off(sized),
            ..listed
        })
    }

    pub(super) fn parameter(&mut self, Declared { name, ty, .. }: Declared<'a>, span: Span) -> Parsed<LocalId> {
        let ty = match *self.types.kind(ty) {
            Kind::Void => return self.fail(span, "a parameter cannot be `void`"),
            Kind::Array(element, _) => self.types.pointer_to(element),
            Kind::Function(_) => self.types.pointer_to(ty),
            _ => ty,
        };
        let local = self.new_local(name.map(|name| name.text), ty, name.map_or(span, |name| name.span));
        name.map_or(Ok(()), |name| self.bind(name, Binding::Local(local))).map(|()| local)
    }
}
