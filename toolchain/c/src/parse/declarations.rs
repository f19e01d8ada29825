//! Declarations of variables, functions and type names, in a file or in a block.

use pxx_base::{Diagnostic, Span};

use super::declarators::Parameters;
use super::specifiers::{Specifiers, Storage};
use super::{Binding, Parsed, Parser};
use crate::lexer::Token;
use crate::tree::*;
use crate::types::{Kind, Length, Ty};

/// What the stack can give.
const MAX_LOCAL_ALIGN: u32 = 16;

impl<'a> Parser<'a> {
    /// Returns whether there was one.
    pub(super) fn static_assertion(&mut self) -> Parsed<bool> {
        let span = self.span();
        if !self.accept("_Static_assert") {
            return Ok(false);
        }
        self.expect("(")?;
        let holds = self.integer_constant()? != 0;
        let message = if self.accept(",") { self.text()? } else { String::new() };
        self.expect(")")?;
        if holds {
            self.expect(";").map(|()| true)
        } else {
            self.fail(span, format!("this assertion fails: {message}"))
        }
    }

    /// Returns the statements that give its variables their values.
    pub(super) fn declaration(&mut self, is_in_file: bool) -> Parsed<Vec<StmtId>> {
        if self.accept(";") || self.static_assertion()? {
            return Ok(Vec::new());
        }
        if self.at_assembler() {
            return self.refuse(self.span(), "assembler in C");
        }
        let (specifiers, mut steps) = (self.specifiers()?, Vec::new());
        while !self.is(";") {
            let mut attributes = specifiers.attributes.clone();
            let declared = self.declarator(specifiers.ty, &mut attributes)?;
            let (Some(name), ty) = (declared.name, declared.ty) else { return self.expected("a name") };
            self.trailing_attributes(&mut attributes)?;
            steps.append(&mut self.sizing);
            if specifiers.storage == Storage::Typedef {
                if attributes.least_align > self.types.align(ty) {
                    return self.refuse(name.span, "a greater alignment on a `typedef`");
                }
                self.bind(name, Binding::Type(ty))?;
            } else if let Some(parameters) = declared
                .parameters
                .filter(|listed| self.is("{") || !listed.untyped.is_empty() && self.starts_type(self.peek()))
            {
                if !is_in_file {
                    return self.refuse(name.span, "nested functions");
                }
                let function = self.declare_linked(name, ty, &specifiers, &attributes)?;
                return self.define_function(function, name, parameters).map(|()| steps);
            } else if self.types.signature(ty).is_some() {
                self.declare_linked(name, ty, &specifiers, &attributes)?;
            } else if is_in_file || specifiers.storage != Storage::Automatic {
                self.static_variable(name, ty, &specifiers, &attributes)?;
            } else {
                steps.extend(self.automatic_variable(name, ty, &attributes)?);
            }
            if !self.accept(",") {
                break;
            }
        }
        self.expect(";").map(|()| steps)
    }

    /// Declares something that every declaration of its name in the unit means.
    fn declare_linked(
        &mut self,
        name: Token<'a>,
        ty: Ty,
        specifiers: &Specifiers,
        attributes: &Attributes,
    ) -> Parsed<GlobalId> {
        let reach = match specifiers.storage {
            Storage::Static => Reach::Unit,
            Storage::Automatic if specifiers.is_inline => Reach::Inline,
            _ => Reach::Program,
        };
        let id = match self.linked.get(name.text) {
            Some(&known) => known,
            None => self.new_global(Some(name.text), ty, reach, Definition::Absent, name.span),
        };
        self.linked.insert(name.text, id);
        let global = &mut self.tree.globals[id];
        if !self.types.are_compatible(global.ty, ty) || reach == Reach::Unit && global.reach != reach {
            let (before, span) = (format!("declared here as `{}`", self.types.describe(global.ty)), global.span);
            return self.report(
                Diagnostic::error(name.span, format!("`{}` does not match its earlier declaration", name.text))
                    .secondary(span, before),
            );
        }
        let says_less = match self.types.kind(ty) {
            Kind::Function(signature) => signature.params.is_none(),
            kind => matches!(kind, Kind::Array(_, Length::Unknown)),
        };
        if !says_less {
            global.ty = ty;
        }
        if global.reach == Reach::Inline {
            global.reach = reach;
        }
        global.attributes.merge(attributes);
        global.is_thread_local |= specifiers.is_thread_local;
        self.bind(name, Binding::Global(id)).map(|()| id)
    }

    fn require_undefined(&mut self, id: GlobalId, name: Token) -> Parsed<()> {
        let global = &mut self.tree.globals[id];
        let before = std::mem::replace(&mut global.span, name.span);
        match global.definition {
            Definition::Absent | Definition::Tentative => Ok(()),
            _ => self.report(
                Diagnostic::error(name.span, format!("`{}` is already defined", name.text))
                    .secondary(before, "defined here"),
            ),
        }
    }

    fn static_variable(
        &mut self,
        name: Token<'a>,
        ty: Ty,
        specifiers: &Specifiers,
        attributes: &Attributes,
    ) -> Parsed<()> {
        let id = if self.scopes.len() > 1 && specifiers.storage == Storage::Static {
            let id = self.new_global(Some(name.text), ty, Reach::Block, Definition::Absent, name.span);
            let global = &mut self.tree.globals[id];
            (global.attributes, global.is_thread_local) = (attributes.clone(), specifiers.is_thread_local);
            self.bind(name, Binding::Global(id)).map(|()| id)?
        } else {
            self.declare_linked(name, ty, specifiers, attributes)?
        };
        if self.accept("=") {
            self.require_undefined(id, name)?;
            let (ty, image) = self.constant_initialiser(self.tree.globals[id].ty)?;
            if specifiers.is_thread_local && (image.bytes.iter().any(|&byte| byte != 0) || !image.addresses.is_empty())
            {
                return self.refuse(name.span, "a thread-local variable that does not start as zero");
            }
            (self.tree.globals[id].ty, self.tree.globals[id].definition) = (ty, Definition::Data(image));
        } else if specifiers.storage != Storage::Extern
            && matches!(self.tree.globals[id].definition, Definition::Absent)
        {
            self.tree.globals[id].definition = Definition::Tentative;
        }
        Ok(())
    }

    pub(super) fn complete_tentative_definitions(&mut self) {
        for id in (0..self.tree.globals.len()).map(GlobalId::at) {
            let Global { ty, span, definition: Definition::Tentative, .. } = self.tree.globals[id] else { continue };
            match *self.types.kind(ty) {
                Kind::Array(element, Length::Unknown) => {
                    self.tree.globals[id].ty = self.types.intern(Kind::Array(element, Length::Fixed(1)))
                }
                _ => _ = self.fixed_size(ty, span),
            }
        }
    }

    pub(super) fn fixed_size(&mut self, ty: Ty, span: Span) -> Parsed<u64> {
        self.types
            .size(ty)
            .map_or_else(|| self.fail(span, format!("the size of `{}` is not known here", self.types.describe(ty))), Ok)
    }

    fn automatic_variable(&mut self, name: Token<'a>, ty: Ty, attributes: &Attributes) -> Parsed<Option<StmtId>> {
        if attributes.least_align.max(self.types.align(ty)) > MAX_LOCAL_ALIGN {
            return self.refuse(name.span, "a local variable aligned to more than 16 bytes");
        }
        let local = self.new_local(Some(name.text), ty, name.span);
        self.tree.locals[local].least_align = attributes.least_align;
        self.bind(name, Binding::Local(local))?;
        if let Kind::Array(_, Length::Variable(size)) = *self.types.kind(ty) {
            let size = self.local(size, name.span);
            return Ok(Some(self.stmt(StmtKind::Reserve(local, size), name.span)));
        }
        if self.accept("=") {
            self.initialise_local(local).map(Some)
        } else {
            self.fixed_size(ty, name.span).map(|_| None)
        }
    }

    fn define_function(&mut self, id: GlobalId, name: Token<'a>, listed: Parameters<'a>) -> Parsed<()> {
        self.require_undefined(id, name)?;
        let signature = self.types.signature(self.tree.globals[id].ty).expect("it is a function");
        self.scopes.push(listed.scope);
        let locals = if listed.untyped.is_empty() { listed.locals } else { self.old_parameters(&listed.untyped)? };
        if signature.params.as_ref().is_some_and(|params| params.len() != locals.len()) {
            return self.fail(name.span, format!("`{}` has other parameters than its prototype", name.text));
        }
        let mut params = Vec::new();
        for (index, &local) in locals.iter().enumerate() {
            let Local { ty, span, .. } = self.tree.locals[local];
            self.fixed_size(ty, span)?;
            params.push((
                local,
                signature.params.as_ref().map_or_else(|| self.promoted_argument(ty), |params| params[index]),
            ));
        }
        if signature.result != Ty::VOID {
            self.fixed_size(signature.result, name.span)?;
        }
        let list = self.types.pointer_to(Ty::CHAR);
        let rest = signature.is_variadic.then(|| self.new_local(None, list, name.span));
        params.extend(rest.map(|rest| (rest, list)));
        self.sizing.extend(listed.sizing);
        let body = self.function_body(name.text, signature.result, params, rest);
        self.scopes.truncate(1);
        self.tree.globals[id].definition = Definition::Code(Box::new(body?));
        Ok(())
    }

    /// The declarations between the `)` and the `{`. A parameter that has none is an `int`.
    fn old_parameters(&mut self, names: &[Token<'a>]) -> Parsed<Vec<LocalId>> {
        while !self.is("{") {
            let mut specifiers = self.specifiers()?;
            loop {
                let (span, declared) = (self.span(), self.declarator(specifiers.ty, &mut specifiers.attributes)?);
                self.parameter(declared, span)?;
                if !self.accept(",") {
                    break;
                }
            }
            self.expect(";")?;
        }
        let local = |&name: &Token<'a>| match self.scope().names.get(name.text) {
            Some(&(Binding::Local(local), _)) => Ok(local),
            _ => self
                .parameter(super::declarators::Declared { name: Some(name), ty: Ty::INT, parameters: None }, name.span),
        };
        names.iter().map(local).collect()
    }
}
