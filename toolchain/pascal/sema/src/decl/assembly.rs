//! `asm` blocks and `assembler` routines. Each becomes a routine of machine code, which the Pascal around it calls.

use pxx_asm::{Code, Ending, Handle, Meaning, Names, Parameter, Place, Plan, Source, Target};
use pxx_base::{Diagnostic, Id, Map, Span};
use pxx_syntax::ast::{self, Flag};

use crate::checker::Checker;
use crate::model::*;
use crate::tree::*;

/// Free Pascal passes a larger `const` record by address on x86-64, and on i386 any record but under C's conventions.
const LARGEST_IN_REGISTERS: u64 = 16;

struct Scope<'c, 'a> {
    checker: &'c mut Checker<'a>,
    /// In an `assembler` routine, where each variable is. Its locals get their places as they are named.
    places: Option<Map<SymbolId, Option<Place>>>,
    local_bytes: u64,
    may_have_locals: bool,
}

impl Checker<'_> {
    fn has_assembler(&mut self, span: Span) -> bool {
        let has_it = matches!(self.model.machine.cpu, "x86_64" | "i386");
        if !has_it {
            self.refuse(span, &format!("assembler for {}", self.model.machine.cpu));
        }
        self.frame_mut().mentions_result = true;
        has_it
    }

    fn code_symbol(&mut self, routine: Routine) -> SymbolId {
        let link = self.unique_name("$asm");
        let flags = RoutineFlags { external: true, ..RoutineFlags::default() };
        let routine = Routine { link, parent: None, slot: None, home: None, flags, ..routine };
        self.new_symbol(link, SymbolKind::Routine(Box::new(routine)), Span::NONE)
    }

    fn add_code(&mut self, routine: SymbolId, code: Result<Code, Vec<Diagnostic>>, around: Option<SymbolId>) {
        let reach = if self.site.shared { Reach::Shared } else { Reach::Program };
        match code {
            Ok(code) => self.tree.assembly.push(Assembly { routine, reach, code, around }),
            Err(errors) => errors.into_iter().for_each(|error| self.report(error)),
        }
    }

    pub fn assembler_block(&mut self, text: &ast::Assembler, span: Span) -> StmtKind {
        if !self.has_assembler(span) {
            return StmtKind::Block(Vec::new());
        }
        let (word, link) = (self.model.pointer_bytes(), self.intern(pxx_asm::RUNNER));
        if self.tree.assembly.iter().all(|known| self.model.routine(known.routine).link != link) {
            let routine = self.hidden_routine(pxx_asm::RUNNER, link);
            self.tree.assembly.push(Assembly {
                routine,
                reach: Reach::Shared,
                code: pxx_asm::runner(word),
                around: None,
            });
        }
        let mut scope = Scope { checker: self, places: None, local_bytes: 0, may_have_locals: true };
        let code = pxx_asm::block(Source { pieces: &text.pieces, is_intel: text.is_intel }, word, &mut scope);
        let routine = self.code_symbol(Routine::plain(Signature::default(), link));
        self.add_code(routine, code, Some(self.frame().routine));
        StmtKind::Assembly(routine)
    }

    /// The statement of a routine's body. One that is all assembler passes its parameters on to the machine code.
    pub(super) fn body_statement(&mut self, source: &ast::Routine, block: ast::StmtId) -> StmtId {
        let node = &self.site.ast[block];
        let ast::StmtKind::Asm(text) = &node.kind else { return self.statement(block) };
        let (span, word, frame) = (node.span, self.model.pointer_bytes(), self.frame());
        let (mut routine, has_locals) = (self.model.routine(frame.routine).clone(), !frame.locals.is_empty());
        if !self.has_assembler(span) {
            return self.block(Vec::new(), span);
        }
        let (variables, parameters): (Vec<_>, Vec<_>) = match self.machine_parameters(&mut routine) {
            Ok(all) => all.into_iter().unzip(),
            Err(what) => {
                self.refuse(span, &format!("an assembler routine with {what}"));
                return self.block(Vec::new(), span);
            }
        };
        let convention = match std::mem::replace(&mut routine.signature.convention, Convention::Cdecl) {
            Convention::Register => pxx_asm::Convention::Register,
            Convention::Pascal => pxx_asm::Convention::Pascal,
            _ => pxx_asm::Convention::C,
        };
        let may_have_locals = !source.heading.has(Flag::NoStackFrame);
        // Delphi gives such a routine no frame, and its code may leave by a jump.
        let is_bare = word == 4
            && self.switches.is_delphi()
            && !has_locals
            && !Plan::new(word, convention, &parameters, true).uses_stack();
        let plan = Plan::new(word, convention, &parameters, may_have_locals && !is_bare);
        let places = variables.into_iter().zip(&plan.places).filter_map(|(variable, &place)| Some((variable?, place)));
        let mut scope = Scope { checker: self, places: Some(places.collect()), local_bytes: 0, may_have_locals };
        let code = plan.routine(Source { pieces: &text.pieces, is_intel: text.is_intel }, &mut scope, Scope::ending);
        let mut entry = self.code_symbol(routine.clone());
        self.add_code(entry, code, None);
        if let Some(adapter) = plan.adapter(entry.index() as Handle) {
            entry = self.code_symbol(routine);
            self.add_code(entry, Ok(adapter), None);
        }
        let receiver = self.frame().receiver.map(|receiver| self.variable(receiver, span));
        self.forward_to(Callee::Direct(entry), receiver, span)
    }

    /// How a value of one register, or of the x87's, travels.
    fn as_scalar(&self, ty: TypeId) -> Option<Parameter> {
        let size = self.model[ty].size;
        match &self.model[ty].kind {
            TypeKind::Float(_) => Some(Parameter::Float(size)),
            TypeKind::Struct(it) if matches!(it.kind, StructKind::Record | StructKind::Object) => None,
            TypeKind::Set { .. } if !size.is_power_of_two() || size > self.model.pointer_bytes() => None,
            TypeKind::Ordinal(_)
            | TypeKind::Set { .. }
            | TypeKind::Struct(_)
            | TypeKind::Pointer { .. }
            | TypeKind::DynArray(_) => Some(Parameter::Integer(size)),
            TypeKind::AnsiString { .. }
            | TypeKind::UnicodeString
            | TypeKind::ClassRef(_)
            | TypeKind::Procedure(_, Binding::Plain) => Some(Parameter::Integer(size)),
            _ => None,
        }
    }

    /// What Free Pascal would pass for a parameter, or else what pxx cannot pass in that way.
    fn as_parameters(&self, param: &Param, convention: Convention) -> Result<Vec<Parameter>, &'static str> {
        let (ty, word) = (&self.model[param.ty], self.model.pointer_bytes());
        let is_c = !matches!(convention, Convention::Register | Convention::Pascal);
        let is_copied = match word {
            8 => param.mode == ParamMode::Value || ty.size <= LARGEST_IN_REGISTERS,
            _ => is_c && param.mode == ParamMode::Value || ty.size <= word,
        };
        Ok(vec![match (&ty.kind, param.mode) {
            (TypeKind::OpenArray(_) | TypeKind::OpenString, _) => return Ok(vec![Parameter::Integer(word); 2]),
            (TypeKind::Void, _) | (_, ParamMode::Var | ParamMode::Out | ParamMode::ConstRef) => {
                Parameter::Integer(word)
            }
            _ if let Some(scalar) = self.as_scalar(param.ty) => scalar,
            (TypeKind::Struct(it), _) if is_copied && it.kind == StructKind::Record && !it.holds_managed => {
                Parameter::Record(ty.size)
            }
            (TypeKind::Struct(_), _) if !is_copied => Parameter::Integer(word),
            (TypeKind::Array(_) | TypeKind::ShortString { .. }, _) if ty.size > word => Parameter::Integer(word),
            (TypeKind::Set { .. }, _) if ty.size > 8 => Parameter::Integer(word),
            _ => return Err("a parameter of this type by value"),
        }])
    }

    /// Each with its variable. Changes the signature so that C's convention passes what Free Pascal's would.
    fn machine_parameters(&self, routine: &mut Routine) -> Result<Vec<(Option<SymbolId>, Parameter)>, &'static str> {
        let (frame, word, convention) = (self.frame(), self.model.pointer_bytes(), routine.signature.convention);
        let mut all = Vec::from_iter(frame.receiver.map(|receiver| (Some(receiver), Parameter::Integer(word))));
        match routine.signature.result.map(|ty| (ty, &self.model[ty])) {
            _ if routine.kind != RoutineKind::Plain || convention == Convention::Safecall => {
                return Err("this kind of heading");
            }
            Some((ty, _)) if self.model.is_managed(ty) => return Err("a managed result"),
            Some((ty, _)) if self.as_scalar(ty).is_some() => {}
            Some((_, Type { kind: TypeKind::Struct(it), size: ..=LARGEST_IN_REGISTERS, .. }))
                if word == 8 && it.kind == StructKind::Record => {}
            Some((_, ty)) if word == 8 && all.is_empty() && ty.size > LARGEST_IN_REGISTERS => {
                all.push((frame.result, Parameter::Integer(word)))
            }
            Some(_) => return Err("a result of this type"),
            None => {}
        }
        for (param, &variable) in routine.signature.params.iter_mut().zip(&frame.params) {
            let words = self.as_parameters(param, convention)?;
            if self.as_scalar(param.ty).is_none() && matches!(words[..], [Parameter::Integer(_)]) {
                param.mode = ParamMode::ConstRef;
            }
            all.extend([Some(variable), None].into_iter().zip(words));
        }
        Ok(all)
    }
}

impl Scope<'_, '_> {
    fn ending(&self) -> Ending {
        let result = self.checker.frame().result.and_then(|result| match self.places.as_ref()?.get(&result)? {
            Some(Place::Stack { offset, .. }) => {
                Some((self.checker.as_scalar(self.checker.model.variable(result).ty)?, *offset))
            }
            _ => None,
        });
        Ending { local_bytes: self.local_bytes, result }
    }

    fn value(&self, place: Place, ty: TypeId) -> Meaning {
        let model = &self.checker.model;
        let (size, target) = match model[ty].kind {
            TypeKind::Array(array) if !matches!(place, Place::Offset(0)) => (model[array.element].size, ty),
            TypeKind::Pointer { target, .. } => (model[ty].size, target),
            _ => (model[ty].size, ty),
        };
        // Fields follow a pointer only where that is in a register, or is a type.
        let is_reached = matches!(place, Place::Register(_) | Place::Offset(0)) || self.checker.as_scalar(ty).is_none();
        Meaning::Value {
            place,
            size,
            members: (is_reached && model.structure(target).is_some()).then_some(target.index() as Handle),
        }
    }

    /// Whether the frame holds the variable's address.
    fn is_indirect(&self, variable: SymbolId) -> bool {
        let (checker, frame) = (&*self.checker, self.checker.frame());
        let (routine, ty) = (checker.model.routine(frame.routine), checker.model.variable(variable).ty);
        let is_aggregate =
            checker.as_scalar(ty).is_none() && !matches!(checker.model[ty].kind, TypeKind::Currency | TypeKind::Comp);
        match frame.params.iter().position(|&param| param == variable).map(|at| &routine.signature.params[at]) {
            Some(param) if is_aggregate && self.places.is_some() => !matches!(
                checker.as_parameters(param, routine.signature.convention).as_deref(),
                Ok([Parameter::Record(_)])
            ),
            Some(param) => is_aggregate || !matches!(param.mode, ParamMode::Value | ParamMode::Const),
            None if frame.receiver == Some(variable) => matches!(routine.receiver, Receiver::Address(_)),
            None => frame.result == Some(variable) && is_aggregate,
        }
    }

    fn frame_variable(&mut self, variable: SymbolId, span: Span) -> Result<Meaning, Diagnostic> {
        let refusal = |what: &str| Err(Diagnostic::not_implemented(span, &format!("assembler that names {what}")));
        let (Variable { ty, storage, .. }, is_indirect) =
            (*self.checker.model.variable(variable), self.is_indirect(variable));
        let Type { size, align, ref kind, .. } = self.checker.model[ty];
        let is_open = matches!(kind, TypeKind::Void | TypeKind::OpenArray(_) | TypeKind::OpenString);
        let (frame, word) = (self.checker.frame(), self.checker.model.pointer_bytes());
        let params = frame.params.iter().zip(&self.checker.model.routine(frame.routine).signature.params);
        let is_by_value = params
            .into_iter()
            .any(|(&it, param)| it == variable && matches!(param.mode, ParamMode::Value | ParamMode::Const));
        if storage != (Storage::Frame { owner: frame.routine })
            || self.checker.captured_variable(variable, span).is_some()
        {
            return refusal("a variable that another routine owns or captures");
        }
        self.checker.stored_variable(variable, span);
        let place = match &mut self.places {
            None if is_indirect && is_by_value && !is_open => {
                return refusal("a structured value parameter in a block");
            }
            None => {
                if let SymbolKind::Variable(variable) = &mut self.checker.model.symbols[variable].kind {
                    variable.captured = true;
                }
                Place::Memory(Target::Variable(variable.index() as Handle), 0)
            }
            Some(places) => match places.get(&variable) {
                Some(&Some(place)) => place,
                Some(None) => return refusal("a record by value, or a parameter after one; name its register"),
                None if is_indirect => return refusal("a record that is returned in registers"),
                None if !self.may_have_locals => {
                    return Err(Diagnostic::error(span, "a `nostackframe` routine has no room for this"));
                }
                None => {
                    self.local_bytes = (self.local_bytes + size).next_multiple_of(word.max(align.into()));
                    let place = Place::Stack { offset: -(self.local_bytes as i64), has_frame: true };
                    places.insert(variable, Some(place));
                    place
                }
            },
        };
        Ok(match self.value(place, ty) {
            Meaning::Value { members, .. } if is_indirect => {
                let is_direct = self.checker.as_scalar(ty).is_none() && matches!(place, Place::Register(_));
                Meaning::Value { place, size: word, members: members.filter(|_| is_direct) }
            }
            value => value,
        })
    }

    /// Only where pxx passes its arguments as Free Pascal would.
    fn routine(&self, symbol: SymbolId, span: Span) -> Result<Meaning, Diagnostic> {
        let (checker, routine) = (&*self.checker, self.checker.model.routine(symbol));
        let Signature { params, result, convention, .. } = &routine.signature;
        let is_scalar = |ty| checker.as_scalar(ty).is_some();
        let is_plain = |param: &Param| {
            is_scalar(param.ty)
                || !matches!(param.mode, ParamMode::Value | ParamMode::Const)
                || param.ty == TypeId::VOID
        };
        let takes_alike = match checker.model.pointer_bytes() {
            8 => params.iter().all(is_plain),
            _ => params.is_empty() && routine.receiver == Receiver::None,
        };
        let is_alike = *convention == Convention::Cdecl
            || takes_alike && result.is_none_or(|ty| is_scalar(ty) && !checker.model.is_managed(ty));
        match routine {
            _ if checker.model[symbol].overloads.is_some() => {
                Err(Diagnostic::error(span, "assembler cannot choose among overloads"))
            }
            Routine { parent: None, intrinsic: None, .. } if is_alike => Ok(Meaning::Routine(symbol.index() as Handle)),
            _ => Err(Diagnostic::not_implemented(span, "assembler that calls such a routine")
                .help("declare the routine `cdecl`")),
        }
    }

    fn meaning(&mut self, symbol: SymbolId, span: Span) -> Result<Meaning, Diagnostic> {
        match self.checker.model[symbol].kind {
            SymbolKind::Constant(Constant { value: Value::Int(value), .. }) => Ok(Meaning::Constant(value as i64)),
            SymbolKind::Type(ty) => Ok(self.value(Place::Offset(0), ty)),
            SymbolKind::Field(Field { ty, offset, bits: None, .. }) => Ok(self.value(Place::Offset(offset as i64), ty)),
            SymbolKind::Routine(_) => self.routine(symbol, span),
            SymbolKind::Variable(Variable { ty, storage: Storage::Global { .. }, .. }) => {
                Ok(self.value(Place::Memory(Target::Symbol(symbol.index() as Handle), 0), ty))
            }
            SymbolKind::Variable(Variable { storage: Storage::Frame { .. }, .. }) => self.frame_variable(symbol, span),
            _ => Err(Diagnostic::not_implemented(span, &format!("`{}` in assembler", self.checker.name_of(symbol)))),
        }
    }
}

impl Names for Scope<'_, '_> {
    fn find(&mut self, name: &str, span: Span) -> Result<Meaning, Diagnostic> {
        let interned = self.checker.intern(name);
        let result = self.checker.frame().result.filter(|_| name == "result");
        let symbol = self.checker.lookup(interned).map(|found| found.symbol).or(result);
        self.meaning(symbol.ok_or_else(|| Diagnostic::error(span, format!("`{name}` is not declared")))?, span)
    }

    fn find_member(&mut self, of: Handle, name: &str) -> Option<Meaning> {
        let name = self.checker.intern(name);
        let member = self.checker.find_member(TypeId::at(of as usize), name)?;
        self.meaning(member, Span::NONE).ok()
    }
}
