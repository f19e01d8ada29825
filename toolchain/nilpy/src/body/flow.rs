//! What is known at a point of a function: which variables have values, and what tests have shown of them.

use pxx_base::{Map, Span};
use pxx_typed::{Expr, Op, Relation, Result};
use ruff_python_ast as ast;

use super::{Value, VariableId};
use crate::Checker;
use crate::classes::ClassId;
use crate::instances::InstanceId;
use crate::layout::Described;
use crate::types::Type;

/// A variable, then attributes and indices. Each attribute starts with its dot, and each index follows `ITEM`.
pub type Path = Vec<String>;

pub const ITEM: &str = "[]";

#[derive(Clone, Copy, PartialEq)]
pub enum Known {
    None,
    /// It was copied from an attribute that a test had found present, and a call may have changed that before.
    Promised,
    /// The cases below are not `None` either.
    Present,
    Int,
    Float,
    Class(ClassId),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Binding {
    /// Absent where it depends on the way here.
    pub version: Option<usize>,
    pub is_sure: bool,
}

#[derive(Clone, Default)]
pub struct Flow {
    pub is_dead: bool,
    pub bound: Map<VariableId, Binding>,
    pub known: Map<Path, Known>,
}

/// What holds as a loop is entered, and has turned out not to hold after its body.
#[derive(PartialEq, Eq, Hash)]
pub enum Unsettled {
    Version(InstanceId, Span, VariableId),
    Path(InstanceId, Span, Path),
}

impl Flow {
    pub fn dead() -> Flow {
        Flow { is_dead: true, ..Flow::default() }
    }

    /// For a store to a variable, an attribute or an item.
    pub fn forget(&mut self, name: &str) {
        self.known.retain(|path, _| !path.iter().any(|part| part == name));
    }
}

pub fn path_of(expr: &ast::Expr) -> Option<Path> {
    match expr {
        ast::Expr::Name(name) => Some(vec![name.id.to_string()]),
        ast::Expr::Named(it) => path_of(&it.target),
        ast::Expr::Attribute(it) => Some([path_of(&it.value)?, vec![format!(".{}", it.attr)]].concat()),
        ast::Expr::Subscript(it) => {
            let index = match &*it.slice {
                ast::Expr::NumberLiteral(number) => vec![number.value.as_int()?.to_string()],
                ast::Expr::StringLiteral(text) => vec![format!("'{}", text.value)],
                other => path_of(other)?,
            };
            Some([path_of(&it.value)?, vec![ITEM.into()], index, vec!["]".into()]].concat())
        }
        _ => None,
    }
}

impl Known {
    pub fn of(ty: &Type) -> Option<Known> {
        Some(match *ty {
            Type::Optional(_) => return None,
            Type::None => Known::None,
            Type::Int => Known::Int,
            Type::Float => Known::Float,
            Type::Object(class, _) => Known::Class(class),
            _ => Known::Present,
        })
    }
}

impl Checker<'_> {
    pub fn flow(&mut self) -> &mut Flow {
        &mut self.current().flow
    }

    /// Leaves the flow dead.
    pub fn take_flow(&mut self) -> Flow {
        std::mem::replace(self.flow(), Flow::dead())
    }

    pub fn merge_into_flow(&mut self, other: Flow) {
        let own = self.take_flow();
        *self.flow() = self.merged(own, other);
    }

    fn either_known(&self, a: Known, b: Known) -> Option<Known> {
        match (a, b) {
            _ if a == b => Some(a),
            (Known::None, _) | (_, Known::None) => None,
            (Known::Promised, _) | (_, Known::Promised) => Some(Known::Promised),
            (Known::Class(a), Known::Class(b)) => Some(self.common_base(a, b).map_or(Known::Present, Known::Class)),
            _ => Some(Known::Present),
        }
    }

    pub fn merged(&self, mut a: Flow, b: Flow) -> Flow {
        if a.is_dead || b.is_dead {
            return if a.is_dead { b } else { a };
        }
        a.known.retain(|path, own| {
            b.known.get(path).and_then(|&other| self.either_known(*own, other)).map(|both| *own = both).is_some()
        });
        a.bound.iter_mut().for_each(|(id, own)| own.is_sure &= b.bound.get(id).is_some_and(|other| other.is_sure));
        for (id, other) in b.bound {
            let own = a.bound.entry(id).or_insert(Binding { is_sure: false, ..other });
            own.version = own.version.filter(|_| own.version == other.version);
        }
        a
    }

    /// Tells the handlers around this point that an exception may come from it.
    pub fn note_state(&mut self) {
        for index in 0..self.current().attempts.len() {
            let (seen, now) = (std::mem::take(&mut self.current().attempts[index]), self.flow().clone());
            self.current().attempts[index] = self.merged(seen, now);
        }
    }

    /// Returns the flow at the head of the loop. It hopes that the body spoils nothing that it has not spoilt before.
    pub fn enter_loop(&mut self, place: Span) -> Flow {
        let (instance, mut flow) = (self.body.instance, self.take_flow());
        let unsettled = &self.variables.unsettled;
        flow.known.retain(|path, known| {
            let later = unsettled.get(&Unsettled::Path(instance, place, path.clone())).copied().unwrap_or(Some(*known));
            later.and_then(|later| self.either_known(*known, later)).map(|both| *known = both).is_some()
        });
        for (&id, binding) in &mut flow.bound {
            binding.version =
                binding.version.filter(|_| !unsettled.contains_key(&Unsettled::Version(instance, place, id)));
        }
        *self.flow() = flow.clone();
        flow
    }

    pub fn repeat_loop(&mut self, place: Span, head: &Flow, again: Flow) {
        let (instance, both) = (self.body.instance, self.merged(head.clone(), again));
        let paths = head.known.iter().filter(|&(path, known)| both.known.get(path) != Some(known));
        let paths =
            paths.map(|(path, _)| (Unsettled::Path(instance, place, path.clone()), both.known.get(path).copied()));
        let versions = head.bound.iter().filter(|&(id, binding)| both.bound[id].version != binding.version);
        for (what, known) in paths.chain(versions.map(|(&id, _)| (Unsettled::Version(instance, place, id), None))) {
            self.variables.unsettled.insert(what, known);
            self.inference.facts += 1;
        }
    }

    /// Whether an object's class is this one or a subclass.
    pub fn has_class(&mut self, object: Expr, class: ClassId) -> Expr {
        let ((first, last), number) = (self.classes[class].numbers, self.described(object, Described::Number));
        let first_number = self.tree.word(first);
        let offset = self.tree.binary(Op::Sub, number, first_number);
        self.tree.compare_with(Relation::Le, offset, (last - first).into())
    }

    /// Whether a value, which is used many times, is as is said. Absent if that adds nothing to its type.
    fn meets(&mut self, value: &Value, known: Known) -> Result<Option<Expr>> {
        Ok(match (&value.ty, known) {
            (Type::Optional(_), _) => {
                let (is_none, inner) = (self.is_none(value), self.payload(value)?);
                let (is_present, rest) = (self.tree.not(is_none), self.meets(&inner, known)?);
                Some(rest.map_or(is_present, |rest| self.tree.and(is_present, rest)))
            }
            (Type::Number, Known::Int | Known::Float) => {
                Some(self.tree.is_case(value.code, usize::from(known == Known::Float)))
            }
            (&Type::Object(own, _), Known::Class(class)) if !self.derives(own, class) => {
                Some(self.has_class(value.code, class))
            }
            _ => None,
        })
    }

    fn assumed(&mut self, value: Value, known: Known) -> Result<Value> {
        match (&value.ty, known) {
            (Type::Optional(_), Known::None) => Ok(self.none()),
            (Type::Optional(_), _) => self.payload(&value).and_then(|inner| self.assumed(inner, known)),
            (Type::Number, Known::Int) => self.part(&value, 0, &Type::Int),
            (Type::Number, Known::Float) => self.part(&value, 1, &Type::Float),
            (&Type::Object(own, _), Known::Class(class)) if own != class && self.derives(class, own) => {
                Ok(Value { ty: Type::Object(class, Vec::new()), ..value })
            }
            _ => Ok(value),
        }
    }

    /// Applies what is known of the expression. If other code can change it, the run makes sure that it has not.
    pub fn narrowed(&mut self, value: Value, expr: &ast::Expr, is_exact: bool) -> Result<Value> {
        let flow = self.flow();
        let path = if flow.known.is_empty() { None } else { path_of(expr) };
        let Some(&known) = path.and_then(|path| flow.known.get(&path)) else { return Ok(value) };
        if is_exact && known != Known::Promised {
            return self.assumed(value, known);
        } else if known == Known::None {
            return Ok(value);
        }
        let mut steps = Vec::new();
        let held = self.peek(value.clone(), &mut steps);
        let Some(is_unchanged) = self.meets(&held, known)? else { return Ok(value) };
        let failure = self.raise_builtin("_raise_type_error", "this value has changed since it was tested")?;
        let has_changed = self.tree.not(is_unchanged);
        self.tree.check(has_changed, failure, &mut steps);
        let narrow = self.assumed(held, known)?;
        let narrow = self.after(steps, narrow);
        self.body.wider.insert(narrow.code, value);
        Ok(narrow)
    }
}
