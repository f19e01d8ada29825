//! What a unit has to do with code that is not Pascal's: the files that it names, and the link names that it spells.

use pxx_base::{Map, Name, Sources, Span, Wire};
use pxx_sema::model::SymbolKind;
use pxx_sema::tree::{Call, Callee, Checked, ExprKind};

use crate::{Excerpt, LinkKind};

#[derive(Clone, Debug, Wire)]
pub struct Wanted {
    pub name: String,
    pub kind: LinkKind,
    pub place: Option<Excerpt>,
}

#[derive(Clone, Debug, Default, Wire)]
pub struct Foreign {
    pub files: Vec<Wanted>,
    /// The names that it gives by `public` or `alias`.
    pub public: Vec<String>,
    /// Where each of those is given, and where each external name is first used or else declared.
    pub places: Vec<(String, Excerpt)>,
}

impl Foreign {
    /// As in Free Pascal, the library of an external routine is wanted only where the routine is used.
    pub(crate) fn of(Checked { model, tree, .. }: &Checked, sources: &Sources, module: &pxx_ir::Module) -> Foreign {
        let excerpt = |span: Span| Excerpt::new(span, String::new(), sources);
        let links = tree.links.iter().map(|link| Wanted {
            name: link.name.to_string(),
            kind: link.kind,
            place: excerpt(link.span),
        });
        let (mut files, mut calls) = (links.collect::<Vec<_>>(), Map::<Name, Span>::default());
        for expr in tree.exprs.items() {
            if let ExprKind::Call(call) = &expr.kind
                && let Call { callee: Callee::Direct(routine), .. } = **call
                && model.routine(routine).flags.external
            {
                calls.entry(model.routine(routine).link).or_insert(expr.span);
            }
        }
        let mut places = tree.spelled_names.clone();
        for symbol in model.symbols.items() {
            let SymbolKind::Routine(routine) = &symbol.kind else { continue };
            if !routine.flags.external || module.symbols.find(model.text(routine.link)).is_none() {
                continue;
            }
            let span = calls.get(&routine.link).copied().unwrap_or(symbol.span);
            places.push((routine.link, span));
            let library = routine.library.map(|name| model.text(name)).filter(|name| !name.is_empty());
            if let Some(name) = library.filter(|name| files.iter().all(|file| file.name != *name)) {
                files.push(Wanted {
                    name: name.into(),
                    kind: LinkKind::Library,
                    place: excerpt(symbol.span).or_else(|| excerpt(span)),
                });
            }
        }
        places.extend(tree.bodies.iter().flat_map(|body| body.aliases.iter().map(|&alias| (alias, body.start))));
        let aliases =
            tree.bodies.iter().map(|body| &body.aliases).chain(tree.globals.iter().map(|global| &global.aliases));
        let places = places.into_iter().filter(|&(name, _)| pxx_base::link_names::may_be_imported(model.text(name)));
        Foreign {
            files,
            public: aliases.flatten().map(|&alias| model.text(alias).into()).collect(),
            places: places.filter_map(|(name, span)| Some((model.text(name).into(), excerpt(span)?))).collect(),
        }
    }

    pub(crate) fn place_of(&self, link_name: &str) -> Option<Excerpt> {
        self.places.iter().find(|(name, _)| name == link_name).map(|(_, place)| place.clone())
    }
}
