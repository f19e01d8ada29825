//! The types that annotations name.

use pxx_typed::{Result, error, refuse};
use ruff_python_ast::{self as ast, Expr};

use crate::Checker;
use crate::bindings::name_of;
use crate::classes::ClassId;
use crate::modules::{Def, ModuleId};
use crate::source::span;
use crate::types::{Site, Type};

/// What the type parameters stand for.
pub type Env<'a> = Vec<(&'a str, Type)>;

/// What is between the brackets.
pub fn arguments(subscript: &ast::ExprSubscript) -> &[Expr] {
    subscript.slice.as_tuple_expr().map_or(std::slice::from_ref(&subscript.slice), |tuple| &tuple.elts)
}

impl<'a> Checker<'a> {
    /// Without `Final` or `ClassVar`. Absent if that is all of it.
    pub fn unqualified(&self, module: ModuleId, written: &'a Expr) -> Option<&'a Expr> {
        let is_qualifier = |expr| matches!(self.resolve(module, expr), Some(Def::Marker("Final" | "ClassVar")));
        match written {
            Expr::Subscript(it) if is_qualifier(&it.value) => Some(&it.slice),
            _ => (!is_qualifier(written)).then_some(written),
        }
    }

    pub fn annotation(&mut self, module: ModuleId, env: &Env<'a>, written: &'a Expr) -> Result<Type> {
        let (head, given) = match written {
            Expr::NoneLiteral(_) => return Ok(Type::None),
            Expr::StringLiteral(literal) => {
                let inner = self.parse_quoted(literal)?;
                return self.annotation(module, env, inner);
            }
            Expr::BinOp(it) if it.op == ast::Operator::BitOr => {
                return self.union(module, env, &[&it.left, &it.right], written);
            }
            Expr::Subscript(it) => (&*it.value, Some(arguments(it))),
            _ => (written, None),
        };
        if let Some((_, ty)) = env.iter().rfind(|(name, _)| name_of(written) == Some(name)) {
            return Ok(ty.clone());
        }
        let name = match self.resolve(module, head) {
            Some(Def::Class(class)) => return self.class_type(module, env, class, given, written),
            Some(Def::Alias(home, meant)) if given.is_none() => {
                if self.open_aliases.contains(&span(meant)) {
                    return refuse(span(written), "a recursive type alias");
                }
                self.open_aliases.push(span(meant));
                let ty = self.annotation(home, env, meant);
                self.open_aliases.pop();
                return ty;
            }
            Some(Def::Alias(..)) => return refuse(span(written), "a generic type alias"),
            Some(Def::Marker(name)) => name,
            _ => {
                return match name_of(head) {
                    Some(name @ ("bytes" | "bytearray" | "complex" | "frozenset")) => {
                        refuse(span(head), format!("`{name}`"))
                    }
                    _ => error(span(head), "this is not a type"),
                };
            }
        };
        match (name, given.unwrap_or_default()) {
            ("List" | "Dict" | "Set" | "Tuple", _) => {
                self.class_type(module, env, self.builtin_class(&name.to_lowercase()), given, written)
            }
            ("Optional", [inner]) => Ok(Type::Optional(self.annotation(module, env, inner)?.into())),
            ("Union", members @ [_, ..]) => self.union(module, env, &Vec::from_iter(members), written),
            ("NoReturn" | "Never", []) => Ok(Type::Never),
            ("Iterator", [item]) | ("Generator", [item, ..]) => {
                Ok(Type::Iterator(self.annotation(module, env, item)?.into()))
            }
            ("Callable", [Expr::List(params), result]) => {
                self.annotations(module, env, params.elts.iter().chain([result])).map(Type::Function)
            }
            ("Iterable" | "Sequence", _) => {
                refuse(span(written), format!("`{name}` other than as the type of a parameter"))
            }
            _ => refuse(span(written), format!("the type `{name}`")),
        }
    }

    fn annotations(
        &mut self,
        module: ModuleId,
        env: &Env<'a>,
        all: impl IntoIterator<Item = &'a Expr>,
    ) -> Result<Vec<Type>> {
        all.into_iter().map(|written| self.annotation(module, env, written)).collect()
    }

    fn union(&mut self, module: ModuleId, env: &Env<'a>, members: &[&'a Expr], written: &Expr) -> Result<Type> {
        let types = self.annotations(module, env, members.iter().copied())?;
        let mut whole = types[0].clone();
        for ty in &types[1..] {
            whole = match (whole, ty.clone()) {
                (Type::None, other) | (other, Type::None) => Type::Optional(other.into()),
                (a, b) => match self.join(&self.inference.resolved(&a), &self.inference.resolved(&b)) {
                    Some(both) => both,
                    None => {
                        return refuse(
                            span(written),
                            format!("a union of `{}` and `{}`", self.show(&a), self.show(&b)),
                        );
                    }
                },
            };
        }
        Ok(whole)
    }

    fn class_type(
        &mut self,
        module: ModuleId,
        env: &Env<'a>,
        class: ClassId,
        given: Option<&'a [Expr]>,
        written: &Expr,
    ) -> Result<Type> {
        let (name, count) = (self.classes[class].name, self.classes[class].generics.len());
        let builtin = if self.classes[class].module == ModuleId::BUILTINS { name } else { "" };
        Ok(match (builtin, given) {
            ("int", None) => Type::Int,
            ("float", None) if self.modules[module].is_library => Type::Float,
            ("float", None) => self.inference.at(Site::Float(span(written))),
            ("bool", None) => Type::Bool,
            ("str", None) => Type::Str,
            ("_Address", None) => Type::Address,
            ("object", _) => return refuse(span(written), "`object` other than as the type of a parameter"),
            ("tuple", Some([item, Expr::EllipsisLiteral(_)])) => {
                Type::Object(class, vec![self.annotation(module, env, item)?])
            }
            ("tuple", Some(parts)) => Type::Tuple(self.annotations(module, env, parts)?),
            (_, given) if given.unwrap_or_default().len() == count => {
                Type::Object(class, self.annotations(module, env, given.unwrap_or_default())?)
            }
            _ if count == 0 => return error(span(written), format!("`{name}` takes no types in brackets")),
            _ => {
                let example = vec!["int"; count].join(", ");
                return error(
                    span(written),
                    format!("`{name}` needs its types in brackets, as in `{name}[{example}]`"),
                );
            }
        })
    }
}
