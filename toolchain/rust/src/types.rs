//! Types, and the unification that infers them.

use std::rc::Rc;

use crate::Checker;
use crate::items::AdtId;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Head {
    /// Without bits it has the size of an address.
    Int(Option<u32>, bool),
    Float(u32),
    Bool,
    Char,
    Str,
    Never,
    Tuple,
    /// Its element, then its length.
    Array,
    /// A length, or the value of a `const` parameter.
    Number(i128),
    Slice,
    /// With whether it is mutable.
    Ref(bool),
    Pointer(bool),
    Box,
    Adt(AdtId),
    /// Its parameters, then its result.
    Function,
    Closure(usize),
    /// Only a hint: a closure that has this function type.
    Callable,
    Variable(usize),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Ty {
    pub head: Head,
    pub args: Rc<[Ty]>,
}

pub const USIZE: Head = Head::Int(None, false);

impl Head {
    pub fn of(self, args: impl Into<Rc<[Ty]>>) -> Ty {
        Ty { head: self, args: args.into() }
    }

    pub fn ty(self) -> Ty {
        self.of([])
    }

    pub fn primitive(name: &str) -> Option<Head> {
        Some(match name {
            "bool" => Head::Bool,
            "char" => Head::Char,
            "str" => Head::Str,
            "f32" => Head::Float(32),
            "f64" => Head::Float(64),
            _ => match name.strip_prefix(['i', 'u'])? {
                bits @ ("8" | "16" | "32" | "64" | "128" | "size") => {
                    Head::Int(bits.parse().ok(), name.starts_with('i'))
                }
                _ => return None,
            },
        })
    }

    pub fn is_unsized(self) -> bool {
        matches!(self, Head::Str | Head::Slice)
    }
}

/// What a variable may become.
#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    Any,
    Int,
    Float,
}

#[derive(Default)]
pub struct Inference {
    variables: Vec<(Class, Option<Ty>)>,
    /// The variables that have been bound, in order.
    trail: Vec<usize>,
}

impl Inference {
    pub fn fresh(&mut self, class: Class) -> Ty {
        self.variables.push((class, None));
        Head::Variable(self.variables.len() - 1).ty()
    }

    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn undo(&mut self, mark: usize) {
        self.trail.drain(mark..).for_each(|variable| self.variables[variable].1 = None);
    }

    /// With its head as far as that is known.
    pub fn outer(&self, ty: &Ty) -> Ty {
        match ty.head {
            Head::Variable(variable) if let Some(bound) = &self.variables[variable].1 => self.outer(bound),
            _ => ty.clone(),
        }
    }

    pub fn resolved(&self, ty: &Ty) -> Ty {
        let ty = self.outer(ty);
        if ty.args.is_empty() { ty } else { ty.head.of(Rc::from_iter(ty.args.iter().map(|arg| self.resolved(arg)))) }
    }

    /// Of a number, or of a variable that is not bound.
    pub fn class(&self, ty: &Ty) -> Option<Class> {
        match self.outer(ty).head {
            Head::Int(..) => Some(Class::Int),
            Head::Float(_) => Some(Class::Float),
            Head::Variable(variable) => Some(self.variables[variable].0),
            _ => None,
        }
    }

    pub fn is_unknown(&self, ty: &Ty) -> bool {
        self.class(ty) == Some(Class::Any)
    }

    pub fn variables_in(&self, ty: &Ty) -> Vec<Ty> {
        let ty = self.outer(ty);
        if matches!(ty.head, Head::Variable(_)) {
            vec![ty]
        } else {
            ty.args.iter().flat_map(|arg| self.variables_in(arg)).collect()
        }
    }

    /// Changes nothing if it fails.
    pub fn unify(&mut self, a: &Ty, b: &Ty) -> bool {
        let (a, b, mark) = (self.outer(a), self.outer(b), self.mark());
        let succeeds = a == b
            || self.bind(&a, &b)
            || self.bind(&b, &a)
            || a.head == b.head
                && a.args.len() == b.args.len()
                && a.args.iter().zip(&*b.args).all(|(a, b)| self.unify(a, b));
        if !succeeds {
            self.undo(mark);
        }
        succeeds
    }

    fn bind(&mut self, variable: &Ty, ty: &Ty) -> bool {
        let Head::Variable(index) = variable.head else { return false };
        let fits = ty.head != Head::Callable
            && (self.is_unknown(variable) || self.class(variable) == self.class(ty))
            && !self.variables_in(ty).contains(variable);
        if fits {
            self.variables[index].1 = Some(ty.clone());
            self.trail.push(index);
        }
        fits
    }
}

impl Checker<'_> {
    pub fn show(&self, ty: &Ty) -> String {
        let ty = self.inference.outer(ty);
        let args: Vec<_> = ty.args.iter().map(|arg| self.show(arg)).collect();
        match ty.head {
            Head::Int(bits, is_signed) => {
                format!("{}{}", if is_signed { 'i' } else { 'u' }, bits.map_or("size".into(), |bits| bits.to_string()))
            }
            Head::Float(bits) => format!("f{bits}"),
            Head::Bool => "bool".into(),
            Head::Char => "char".into(),
            Head::Str => "str".into(),
            Head::Never => "!".into(),
            Head::Tuple => format!("({})", args.join(", ")),
            Head::Array | Head::Slice => format!("[{}]", args.join("; ")),
            Head::Number(value) => value.to_string(),
            Head::Ref(is_mutable) => format!("&{}{}", if is_mutable { "mut " } else { "" }, args[0]),
            Head::Pointer(is_mutable) => format!("*{} {}", if is_mutable { "mut" } else { "const" }, args[0]),
            Head::Box => format!("Box<{}>", args[0]),
            Head::Adt(adt) if args.is_empty() => self.items.adts[adt].name.clone(),
            Head::Adt(adt) => format!("{}<{}>", self.items.adts[adt].name, args.join(", ")),
            Head::Function => format!("fn({}) -> {}", args[..args.len() - 1].join(", "), args[args.len() - 1]),
            Head::Closure(_) | Head::Callable => "{closure}".into(),
            Head::Variable(_) => {
                ["_", "{integer}", "{float}"][self.inference.class(&ty).map_or(0, |class| class as usize)].into()
            }
        }
    }
}
