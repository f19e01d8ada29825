//! What a program or library offers to its host, and what it is linked with.

use pxx_base::{Name, Platform, Span, link_names};
use pxx_syntax::ast;

use crate::checker::Checker;
use crate::expr::Operand;
use crate::model::{Receiver, SymbolId, TypeId};
use crate::tree::{Address, Data, Link, LinkKind, Reach};

impl Checker<'_> {
    /// Whether the output is a module, which imports and exports routines by name.
    pub(super) fn has_host(&self) -> bool {
        self.model.machine.platform == Platform::Wasi
    }

    pub(super) fn export(&mut self, span: Span, target: ast::ExprId, name: Option<ast::ExprId>) {
        let routine = match self.operand(target) {
            Operand::Routines(group) if group.candidates.len() == 1 => group.candidates[0],
            Operand::Routines(_) => return self.error(span, "an overloaded routine cannot be exported"),
            Operand::Value(value) if self.is_error(value) => return,
            _ => return self.refuse(span, "exporting anything but a routine"),
        };
        let declared = self.model.routine(routine);
        if declared.receiver != Receiver::None || declared.parent.is_some() || declared.intrinsic.is_some() {
            return self.error(span, "only a plain routine can be exported");
        }
        let name = name
            .and_then(|name| self.constant_text(name))
            .unwrap_or_else(|| self.text(self.model[routine].name).into());
        let link = self.intern(&link_names::export(&name));
        let is_taken = self.tree.globals.iter().any(|global| self.model[global.variable].name == link);
        if is_taken || self.has_host() && ["memory", "_start", link_names::LIBRARY_START].contains(&name.as_str()) {
            return self.error(span, format!("`{name}` is already exported"));
        }
        self.export_as(&name, routine);
    }

    pub(super) fn export_library_start(&mut self, span: Span) {
        if let Some(start) = self.has_host().then(|| self.system_symbol("PxxStartLibrary", span)).flatten() {
            self.export_as(link_names::LIBRARY_START, start);
        }
    }

    pub(super) fn link_with(&mut self, link: Link) {
        match link.kind {
            LinkKind::Folder => self.tree.links.push(link),
            _ if self.has_host() => self.refuse(link.span, "linking a WebAssembly module with other files"),
            _ => self.tree.links.push(link),
        }
    }

    pub(super) fn note_external_variable(&mut self, external: &ast::External, link: Name, span: Span) {
        self.tree.spelled_names.push((link, span));
        if let Some(name) = external.library.and_then(|name| self.constant_text(name)) {
            self.link_with(Link { name: name.into(), kind: LinkKind::Library, span });
        }
    }

    fn export_as(&mut self, name: &str, routine: SymbolId) {
        let bytes = vec![0; self.model.pointer_bytes() as usize];
        let (link, address) =
            (self.intern(&link_names::export(name)), Data { bytes, addresses: vec![(0, Address::Routine(routine))] });
        self.hidden_global(link, TypeId::POINTER, Some(address), Reach::Program);
    }
}
