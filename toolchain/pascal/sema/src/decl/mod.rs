//! Declarations: each list of them is walked once, in order.

mod assembly;
mod bodies;
mod classes;
mod closures;
mod data;
mod exports;
mod generics;
mod layout;
mod methods;
mod module;
mod properties;
mod restrictions;
mod routines;
mod structs;
mod types;
mod variables;

use pxx_base::{Map, Name};
use pxx_syntax::ast::{self, DeclId, DeclKind, Hints};

pub use bodies::Frame;
pub use closures::has_anonymous_routines;
pub use generics::{GenericBody, Generics, Source, Template};
pub use routines::operator_name;

use crate::checker::Checker;
use crate::model::*;
use crate::names::Layer;
use crate::tree::Reach;

/// What has been announced, and must be completed later.
pub struct Unfinished {
    /// For the member being declared.
    pub visibility: Visibility,
    /// `^T` and `class of T`, whose `T` may follow in the same section.
    references: Vec<(TypeId, ast::ExprId, Vec<Layer>)>,
    /// `T = class;`
    classes: Vec<SymbolId>,
    /// Routines with no body yet.
    routines: Map<SymbolId, Linkage>,
    /// Class constructors and destructors.
    class_routines: Vec<(RoutineKind, SymbolId)>,
    /// Only declarations matter, so bodies are not checked.
    skips_bodies: bool,
}

struct Linkage {
    reach: Reach,
    aliases: Vec<Name>,
}

impl Default for Unfinished {
    fn default() -> Self {
        Unfinished {
            visibility: Visibility::Public,
            references: Vec::new(),
            classes: Vec::new(),
            routines: Map::default(),
            class_routines: Vec::new(),
            skips_bodies: false,
        }
    }
}

impl Checker<'_> {
    pub fn declarations(&mut self, decls: &[DeclId]) {
        let ast = self.site.ast;
        let (references, classes) = (self.unfinished.references.len(), self.unfinished.classes.len());
        for &decl in decls {
            if !matches!(&ast[decl].kind, DeclKind::Type(decl) if !decl.opens_section) {
                self.resolve_references(references, true);
            }
            self.declaration(decl);
        }
        self.resolve_references(references, true);
        self.report_unfinished_classes(classes);
    }

    fn declaration(&mut self, id: DeclId) {
        let decl = &self.site.ast[id];
        self.switches = &self.site.ast[decl.switches];
        match &decl.kind {
            DeclKind::Labels(labels) => {
                for &label in labels {
                    self.declare(label, SymbolKind::Label(self.frame().routine), &Hints::default());
                }
            }
            DeclKind::Const { name, ty: Some(ty), value, hints } => {
                let ty = self.sized_type(*ty);
                self.typed_constant(*name, ty, *value, hints);
            }
            DeclKind::Const { name, ty: None, value, hints } if self.names_interface(*value) => {
                let guid = self.system_type("TGuid", decl.span);
                self.typed_constant(*name, guid, *value, hints);
            }
            DeclKind::Const { name, ty: None, value, hints } => {
                let unknown = Constant { value: Value::Int(0), ty: TypeId::ERROR };
                let constant = self.constant_expression(*value).unwrap_or(unknown);
                self.declare(*name, SymbolKind::Constant(constant), hints);
            }
            DeclKind::ResourceString { name, value, hints } => {
                let unknown = Constant { value: Value::Int(0), ty: TypeId::ERROR };
                let constant = self.constant_of_type(*value, TypeId::ANSISTRING).unwrap_or(unknown);
                self.declare(*name, SymbolKind::Constant(constant), hints);
            }
            DeclKind::Type(decl) if decl.generics.is_empty() => self.type_declaration(decl),
            DeclKind::Type(decl) => self.declare_generic_type(id, decl),
            DeclKind::Var(decl) => self.variables(decl),
            DeclKind::Routine(routine) => self.routine_declaration(id, routine),
            DeclKind::Property(property) => drop(self.property(property)),
            &DeclKind::Export { target, name, .. } => self.export(decl.span, target, name),
            DeclKind::Visibility(_) | DeclKind::Variants(_) | DeclKind::MethodResolution { .. } => {
                self.error(decl.span, "this can stand only among the members of a type");
            }
        }
    }

    fn names_interface(&mut self, value: ast::ExprId) -> bool {
        let ast::ExprKind::Name(ident) = self.site.ast[value].kind else { return false };
        self.lookup(ident.name).is_some_and(
            |found| matches!(self.model[found.symbol].kind, SymbolKind::Type(ty) if self.is_com_interface(ty)),
        )
    }

    /// How far the link names declared here reach.
    fn reach(&self) -> Reach {
        match (self.site.shared, self.in_interface) {
            (true, _) => Reach::Shared,
            (false, true) => Reach::Program,
            (false, false) => Reach::Unit,
        }
    }
}
