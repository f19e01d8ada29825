//! Types, and how those that the source leaves out are inferred.
//!
//! What is not annotated has a *hole* for its type: a variable, a field, the items of a display, a lambda's parameter.
//! A hole takes the first type that flows into it, and widens for later ones: `None` and `int` give `int | None`.
//! Holes only ever widen, so checking the unit again until none changes comes to an end.
//!
//! CPython lets an `int` stay an `int` where `float` is written. So each such annotation is a hole too, which starts as
//! `Float`, and becomes `Number` if an `int` can get there.

use pxx_base::{Arena, Map, Span, define_id};

use crate::Checker;
use crate::classes::ClassId;
use crate::instances::InstanceId;

define_id!(Hole);

/// How deeply types may lie in one another.
const DEEPEST: usize = 12;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Type {
    Hole(Hole),
    Never,
    None,
    Bool,
    Int,
    Float,
    /// An `int` or a `float`, as the run shows.
    Number,
    Str,
    /// Only the library has these.
    Address,
    Tuple(Vec<Type>),
    Optional(Box<Type>),
    Object(ClassId, Vec<Type>),
    /// The parameters, then the result.
    Function(Vec<Type>),
    Iterator(Box<Type>),
}

impl Type {
    pub fn optional(self) -> Type {
        if matches!(self, Type::None | Type::Optional(_)) { self } else { Type::Optional(self.into()) }
    }

    pub fn is_numeric(&self) -> bool {
        matches!(self, Type::Bool | Type::Int | Type::Float | Type::Number)
    }

    pub fn parts(&self) -> &[Type] {
        match self {
            Type::Tuple(parts) | Type::Object(_, parts) | Type::Function(parts) => parts,
            Type::Optional(part) | Type::Iterator(part) => std::slice::from_ref(part),
            _ => &[],
        }
    }

    fn map(&self, mut change: impl FnMut(&Type) -> Type) -> Type {
        match self {
            Type::Tuple(parts) => Type::Tuple(parts.iter().map(change).collect()),
            Type::Object(class, parts) => Type::Object(*class, parts.iter().map(change).collect()),
            Type::Function(parts) => Type::Function(parts.iter().map(change).collect()),
            Type::Optional(part) => Type::Optional(change(part).into()),
            Type::Iterator(part) => Type::Iterator(change(part).into()),
            _ => self.clone(),
        }
    }

    /// Whether the two differ in their parts at most.
    fn is_shaped_like(&self, other: &Type) -> bool {
        self.map(|_| Type::None) == other.map(|_| Type::None)
    }

    pub fn has_holes(&self) -> bool {
        matches!(self, Type::Hole(_)) || self.parts().iter().any(Type::has_holes)
    }
}

/// What a hole belongs to, which is the same in every pass.
#[derive(PartialEq, Eq, Hash)]
pub enum Site {
    /// The number tells apart the holes of one node.
    Node(InstanceId, Span, usize),
    Field(Span, Vec<Type>),
    Float(Span),
}

#[derive(Clone, Default)]
struct Filling {
    ty: Option<Type>,
    is_float_annotation: bool,
}

#[derive(Default)]
pub struct Inference {
    holes: Arena<Hole, Filling>,
    sites: Map<Site, Hole>,
    /// Each change, with what was there before.
    trail: Vec<(Hole, Filling)>,
    /// The holes for the items of containers, which may be empty for good.
    for_items: Vec<Hole>,
    /// How much has been learnt that is not a type.
    pub facts: usize,
}

impl Inference {
    /// Grows with whatever makes earlier code out of date.
    pub fn progress(&self) -> usize {
        self.trail.len() + self.facts
    }

    pub fn changes(&self) -> usize {
        self.trail.len()
    }

    /// Keeps all but the first so many changes, even if an attempt around them fails.
    pub fn commit(&mut self, changes: usize) {
        self.facts += self.trail.split_off(changes).len();
    }

    /// Whether a hole that had a type after so many changes has a wider one now.
    pub fn has_widened_since(&self, changes: usize) -> bool {
        let differs = |hole, old: &Type| self.resolved(old) != self.resolved(&Type::Hole(hole));
        self.trail[changes..].iter().any(|(hole, old)| old.ty.as_ref().is_some_and(|old| differs(*hole, old)))
    }

    pub fn fresh(&mut self) -> Type {
        Type::Hole(self.holes.push(Filling::default()))
    }

    pub fn at(&mut self, site: Site) -> Type {
        let is_float_annotation = matches!(site, Site::Float(_));
        let filling = Filling { ty: is_float_annotation.then_some(Type::Float), is_float_annotation };
        Type::Hole(*self.sites.entry(site).or_insert_with(|| self.holes.push(filling)))
    }

    pub fn for_items_at(&mut self, site: Site) -> Type {
        let (count, ty) = (self.holes.len(), self.at(site));
        if let Type::Hole(hole) = ty
            && self.holes.len() > count
        {
            self.for_items.push(hole);
        }
        ty
    }

    /// Gives a type to the containers that nothing is ever put in.
    pub fn fill_unused(&mut self) {
        for hole in self.for_items.clone() {
            if let Type::Hole(empty) = self.shallow(&Type::Hole(hole)) {
                self.fill(empty, Type::None);
            }
        }
    }

    /// The last of the holes that stand for one another.
    fn root(&self, ty: &Type) -> Option<Hole> {
        let &Type::Hole(hole) = ty else { return None };
        self.holes[hole].ty.as_ref().and_then(|next| self.root(next)).or(Some(hole))
    }

    /// A hole only if it is empty.
    pub fn shallow(&self, ty: &Type) -> Type {
        match (self.root(ty), ty) {
            (Some(hole), _) => self.holes[hole].ty.as_ref().map_or(Type::Hole(hole), |ty| self.shallow(ty)),
            (_, Type::Optional(inner)) => match self.shallow(inner) {
                same @ (Type::None | Type::Optional(_)) => same,
                _ => ty.clone(),
            },
            _ => ty.clone(),
        }
    }

    pub fn resolved(&self, ty: &Type) -> Type {
        self.shallow(ty).map(|part| self.resolved(part))
    }

    pub fn is_too_deep(&self, ty: &Type) -> bool {
        !self.is_finite(ty, None, DEEPEST)
    }

    fn is_finite(&self, ty: &Type, without: Option<Hole>, depth: usize) -> bool {
        (without.is_none() || self.root(ty) != without)
            && self.shallow(ty).parts().iter().all(|part| depth > 0 && self.is_finite(part, without, depth - 1))
    }

    fn fill(&mut self, hole: Hole, ty: Type) -> bool {
        let old = self.holes[hole].clone();
        if old.ty.as_ref() == Some(&ty) {
            return true;
        }
        let is_allowed = !old.is_float_annotation || matches!(self.shallow(&ty), Type::Float | Type::Number);
        if !is_allowed || !self.is_finite(&ty, Some(hole), DEEPEST) {
            return false;
        }
        self.trail.push((hole, old));
        self.holes[hole].ty = Some(ty);
        true
    }

    /// The library's `list[float]` may be `list[int | float]` in a later pass, so what holds one leaves room for that.
    fn loosened(&mut self, ty: &Type, is_item: bool) -> Type {
        match ty {
            Type::Float | Type::Int if is_item => {
                Type::Hole(self.holes.push(Filling { ty: Some(ty.clone()), is_float_annotation: false }))
            }
            _ => ty.map(|part| self.loosened(part, is_item || matches!(ty, Type::Object(..) | Type::Iterator(_)))),
        }
    }
}

impl Checker<'_> {
    /// Takes back what was inferred if there is no answer.
    pub fn attempt<T>(&mut self, work: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let (start, answer) = (self.inference.trail.len(), work(self));
        if answer.is_none() {
            for (hole, old) in self.inference.trail.split_off(start).into_iter().rev() {
                self.inference.holes[hole] = old;
            }
        }
        answer
    }

    fn holds(&mut self, work: impl FnOnce(&mut Self) -> bool) -> bool {
        self.attempt(|this| work(this).then_some(())).is_some()
    }

    /// Whether a value of one type can go where the other is wanted, once holes have been widened for it.
    pub fn accepts(&mut self, to: &Type, from: &Type) -> bool {
        let from = self.inference.shallow(from);
        if matches!(from, Type::Hole(_)) {
            return true;
        }
        if let Some(hole) = self.inference.root(to) {
            return match self.inference.holes[hole].ty.clone() {
                Some(old) => {
                    self.accepts(&old, &from)
                        || self.holds(|this| this.join(&old, &from).is_some_and(|ty| this.inference.fill(hole, ty)))
                }
                None => {
                    let ty = self.inference.loosened(&from, false);
                    self.inference.fill(hole, ty)
                }
            };
        }
        self.holds(|this| match (to, &from) {
            (_, Type::Never) | (Type::Optional(_), Type::None) | (Type::Number, Type::Int | Type::Float) => true,
            (Type::Optional(to), Type::Optional(from)) => this.accepts(to, from),
            (Type::Optional(to), _) => this.accepts(to, &from),
            (Type::Tuple(to), Type::Tuple(from)) => {
                to.len() == from.len() && to.iter().zip(from).all(|(to, from)| this.accepts(to, from))
            }
            (Type::Object(class, item), Type::Tuple(from)) if *class == this.builtin_class("tuple") => {
                from.iter().all(|from| this.accepts(&item[0], from))
            }
            (&Type::Object(base, _), &Type::Object(class, _)) if base != class => this.derives(class, base),
            _ => this.unify(to, &from),
        })
    }

    /// Makes two types the same, as the items of two names for one list must be.
    pub fn unify(&mut self, left: &Type, right: &Type) -> bool {
        let content = |this: &Self, hole: Hole| this.inference.holes[hole].ty.clone();
        match (self.inference.root(left), self.inference.root(right)) {
            (Some(a), Some(b)) if a == b => true,
            (Some(a), Some(b)) => {
                let goes_first = content(self, a).is_none() || self.inference.holes[b].is_float_annotation;
                let (gone, kept) = if goes_first { (a, b) } else { (b, a) };
                content(self, gone).is_none_or(|ty| self.accepts(&Type::Hole(kept), &ty))
                    && self.inference.fill(gone, Type::Hole(kept))
            }
            (Some(hole), None) => match content(self, hole) {
                Some(old) if self.holds(|this| this.unify(&old, right)) => true,
                Some(old) => self.accepts(right, &old) && self.inference.fill(hole, right.clone()),
                None => {
                    let ty = self.inference.loosened(right, false);
                    self.inference.fill(hole, ty)
                }
            },
            (None, Some(_)) => self.unify(right, left),
            (None, None) => {
                let (left, right) = (self.inference.shallow(left), self.inference.shallow(right));
                left.is_shaped_like(&right) && left.parts().iter().zip(right.parts()).all(|(a, b)| self.unify(a, b))
            }
        }
    }

    /// The narrowest type that has the values of both.
    pub fn join(&mut self, left: &Type, right: &Type) -> Option<Type> {
        let (left, right) = (self.inference.shallow(left), self.inference.shallow(right));
        match (&left, &right) {
            (Type::Never | Type::Hole(_), other) | (other, Type::Never | Type::Hole(_)) => Some(other.clone()),
            (Type::None, other) | (other, Type::None) => Some(other.clone().optional()),
            (Type::Optional(inner), other) | (other, Type::Optional(inner)) => {
                self.join(inner, other).map(Type::optional)
            }
            (Type::Int, Type::Float) | (Type::Float, Type::Int) => Some(Type::Number),
            (Type::Tuple(a), Type::Tuple(b)) if a.len() == b.len() => self
                .attempt(|this| a.iter().zip(b).map(|(a, b)| this.join(a, b)).collect::<Option<_>>().map(Type::Tuple)),
            (&Type::Object(a, _), &Type::Object(b, _)) if a != b => {
                self.common_base(a, b).map(|base| Type::Object(base, Vec::new()))
            }
            _ if self.accepts(&left, &right) => Some(left),
            _ => self.accepts(&right, &left).then_some(right),
        }
    }

    pub fn show_all(&self, types: &[Type]) -> String {
        types.iter().map(|ty| self.show(ty)).collect::<Vec<_>>().join(", ")
    }

    pub fn show(&self, ty: &Type) -> String {
        match self.inference.shallow(ty) {
            Type::Hole(_) => "?".into(),
            Type::Never => "NoReturn".into(),
            Type::None => "None".into(),
            Type::Bool => "bool".into(),
            Type::Int => "int".into(),
            Type::Float => "float".into(),
            Type::Number => "int | float".into(),
            Type::Str => "str".into(),
            Type::Address => "_Address".into(),
            Type::Tuple(parts) => format!("tuple[{}]", self.show_all(&parts)),
            Type::Optional(inner) => format!("{} | None", self.show(&inner)),
            Type::Object(class, parts) => match self.classes[class].name {
                name if parts.is_empty() => name.into(),
                "tuple" => format!("tuple[{}, ...]", self.show_all(&parts)),
                name => format!("{name}[{}]", self.show_all(&parts)),
            },
            Type::Function(parts) => {
                let (params, result) = parts.split_at(parts.len() - 1);
                format!("Callable[[{}], {}]", self.show_all(params), self.show_all(result))
            }
            Type::Iterator(item) => format!("Iterator[{}]", self.show(&item)),
        }
    }
}
