//! Variables and typed constants.

use pxx_base::{Name, Span};
use pxx_syntax::Switch;
use pxx_syntax::ast::{self, Hints, Ident, VarDecl};

use crate::checker::Checker;
use crate::model::*;
use crate::tree::*;

impl Checker<'_> {
    pub(super) fn variables(&mut self, decl: &VarDecl) {
        let is_member = self.declaring().1.is_some();
        let ty = if is_member { self.type_of(decl.ty) } else { self.sized_type(decl.ty) };
        let is_special = decl.value.is_some() || decl.absolute.is_some() || decl.external.is_some();
        if is_special && decl.names.len() > 1 {
            self.error(decl.names[1].span, "only one variable can be declared in this way");
        }
        if decl.is_thread_local && decl.value.is_some() {
            self.error(decl.names[0].span, "a thread variable cannot have an initial value");
        }
        for &ident in &decl.names {
            self.reject_own_type(ident, decl.ty);
            if let Some(target) = decl.absolute {
                self.overlay(ident, ty, target, &decl.hints);
            } else if self.frames.len() == 1 || is_member || decl.external.is_some() {
                self.global_variable(ident, ty, decl);
            } else if decl.is_thread_local || decl.public.is_some() || decl.is_c_named {
                self.error(ident.span, "a routine's variable cannot be `threadvar`, `public` or `cvar`");
            } else {
                self.local_variable(ident, ty, decl);
            }
        }
    }

    fn global_variable(&mut self, ident: Ident, ty: TypeId, decl: &VarDecl) {
        let spelled = self.spelled(ident);
        let link = match decl.external {
            Some(external) => self.external_name(&external, &spelled),
            None => self.unique_name(&spelled),
        };
        let storage = if decl.is_thread_local { Storage::Thread { link } } else { Storage::Global { link } };
        let kind = SymbolKind::Variable(Variable {
            ty,
            storage,
            read_only: false,
            captured: false,
            least_align: self.switches.least_variable_alignment,
        });
        let variable = self.declare(ident, kind, &decl.hints);
        if let Some(external) = &decl.external {
            return self.note_external_variable(external, link, ident.span);
        }
        let alias = match decl.public {
            Some(Some(name)) => self.constant_text(name),
            Some(None) => Some(spelled),
            None => decl.is_c_named.then_some(spelled),
        };
        let aliases: Vec<_> = alias.map(|alias| self.intern(&alias)).into_iter().collect();
        self.tree.spelled_names.extend(aliases.iter().map(|&alias| (alias, ident.span)));
        let initial = decl.value.map(|value| self.initial_data(value, ty));
        self.tree.globals.push(Global { variable, reach: self.reach(), aliases, initial, constant: false });
    }

    pub(super) fn external_name(&mut self, external: &ast::External, spelled: &str) -> Name {
        let name = external.name.and_then(|name| self.constant_text(name));
        self.intern(name.as_deref().unwrap_or(spelled))
    }

    fn local_variable(&mut self, ident: Ident, ty: TypeId, decl: &VarDecl) {
        let storage = Storage::Frame { owner: self.frame().routine };
        let kind = SymbolKind::Variable(Variable {
            ty,
            storage,
            read_only: false,
            captured: false,
            least_align: self.switches.least_local_alignment,
        });
        let local = self.declare(ident, kind, &decl.hints);
        if let Some(owner) = self.model[self.frame().routine].owner {
            self.reject_clash(owner, ident);
        }
        self.frame_mut().locals.push(local);
        self.frame_mut().declared.extend(decl.value.is_none().then_some(local));
        self.offer_for_capture(local, ident.name);
        if let Some(value) = decl.value {
            let shape = self.shape(ty);
            let initial = match shape.is_ordinal() || shape.is_real() || shape.is_string() {
                true => self.constant_of_type(value, ty).map(Err),
                false => {
                    let data = self.initial_data(value, ty);
                    Some(Ok(self.hidden_constant(ty, data)))
                }
            };
            self.frame_mut().initial_values.extend(initial.map(|initial| (local, initial)));
        }
    }

    pub(super) fn typed_constant(&mut self, ident: Ident, ty: TypeId, value: ast::ExprId, hints: &Hints) {
        let spelled = self.spelled(ident);
        let (storage, read_only) =
            (Storage::Global { link: self.unique_name(&spelled) }, !self.has(Switch::WritableConstants));
        let variable = self.declare(
            ident,
            SymbolKind::Variable(Variable {
                ty,
                storage,
                read_only,
                captured: false,
                least_align: self.switches.least_constant_alignment,
            }),
            hints,
        );
        let initial = Some(self.initial_data(value, ty));
        self.tree.globals.push(Global {
            variable,
            reach: self.reach(),
            aliases: Vec::new(),
            initial,
            constant: read_only,
        });
    }

    pub fn hidden_global(&mut self, link: Name, ty: TypeId, initial: Option<Data>, reach: Reach) -> SymbolId {
        let (storage, constant) = (Storage::Global { link }, initial.is_some());
        let kind = SymbolKind::Variable(Variable { ty, storage, read_only: constant, captured: false, least_align: 1 });
        let variable = self.new_symbol(link, kind, Span::NONE);
        self.tree.globals.push(Global { variable, reach, aliases: Vec::new(), initial, constant });
        variable
    }

    /// Private to the unit even in a specialisation, as its name depends on what else the unit holds.
    pub fn hidden_constant(&mut self, ty: TypeId, data: Data) -> SymbolId {
        let link =
            format!("{}.$constant{}", self.text(self.units[crate::names::OWN_UNIT].key), self.tree.globals.len());
        let link = self.intern(&link);
        self.hidden_global(link, ty, Some(data), Reach::Unit)
    }

    fn overlay(&mut self, ident: Ident, ty: TypeId, target: ast::ExprId, hints: &Hints) {
        let target = self.value(target);
        let kind = match (self.int_of(target), self.fixed_place(target)) {
            (Some(address), _) => SymbolKind::Overlay { ty, base: None, offset: address as u64 },
            (_, Some((base, offset))) => SymbolKind::Overlay { ty, base, offset: offset as u64 },
            _ if self.is_error(target) => SymbolKind::Overlay { ty, base: None, offset: 0 },
            _ => {
                return self
                    .error(self.span(target), "`absolute` needs a variable, a fixed part of one, or an address");
            }
        };
        self.declare(ident, kind, hints);
    }

    /// The variable that a place is part of, with the offset. For a constant address there is no variable.
    pub fn fixed_place(&self, place: ExprId) -> Option<(Option<SymbolId>, i64)> {
        let (base, offset) = match *self.kind(place) {
            ExprKind::Variable(symbol) => return Some((Some(symbol), 0)),
            ExprKind::Deref(pointer) => return self.fixed_address(pointer),
            ExprKind::Convert(Conversion::Reinterpret, base) => (base, 0),
            ExprKind::Field { base, offset, bits: None } => (base, offset as i64),
            ExprKind::Index { base, index, .. } => match self.model[self.ty(base)].kind {
                TypeKind::Array(Array { low, element, bits: None, .. }) => {
                    (base, (self.int_of(index)? as i64).wrapping_sub(low).wrapping_mul(self.size(element) as i64))
                }
                TypeKind::ShortString { .. } => (base, self.int_of(index)? as i64),
                _ => return None,
            },
            _ => return None,
        };
        self.fixed_place(base).map(|(variable, start)| (variable, start.wrapping_add(offset)))
    }

    /// The same, for the place that a pointer points at.
    pub fn fixed_address(&self, pointer: ExprId) -> Option<(Option<SymbolId>, i64)> {
        let (base, offset) = match *self.kind(pointer) {
            ExprKind::Constant(Value::Int(address)) => return Some((None, address as i64)),
            ExprKind::AddressOf(place) => return self.fixed_place(place),
            ExprKind::Convert(Conversion::Reinterpret | Conversion::Resize, base)
                if self.size(self.ty(base)) == self.size(self.ty(pointer)) =>
            {
                (base, 0)
            }
            ExprKind::Offset { pointer, bytes } => (pointer, self.int_of(bytes)? as i64),
            ExprKind::Binary { op: Binary::Add, left, right, .. } => (left, self.int_of(right)? as i64),
            _ => return None,
        };
        self.fixed_address(base).map(|(variable, start)| (variable, start.wrapping_add(offset)))
    }
}
