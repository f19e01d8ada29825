//! The way into a routine, and the two ways out of it: by returning, and by an exception.
//!
//! What must be released is known only once the statements are lowered, as they make temporaries. So the entry
//! block is finished last, and only a routine that owns something gets a landing pad.

use pxx_base::{Id, Set};
use pxx_ir::{Binary, Block, Function, Inlining, Type, Value, Variable};
use pxx_sema::model::{Convention, Param, ParamMode, Receiver, Routine, SymbolId, TypeId, TypeKind};
use pxx_sema::tree::{Body, StmtId};

use super::Lowerer;
use super::place::Place;
use super::variables::Home;
use crate::borrowing::last_assignments;
use crate::data::PartKind;
use crate::passing::{Passing, Prototype, is_safecall, passing};
use crate::runtime::Runtime;
use crate::unit::{Unit, linkage};

pub struct Exit<'a> {
    pub body: &'a Body,
    pub block: Block,
    /// Zero once a constructor has reached `Fail`.
    succeeded: Option<Variable>,
    /// The assignments after which nothing runs but the release of `counted`, the variables that own a count.
    last_assignments: Set<StmtId>,
    counted: Vec<Value>,
}

impl Exit<'_> {
    /// Whether a statement may take the count of the variable at this address.
    pub fn can_hand_over(&self, statement: StmtId, address: Value) -> bool {
        self.last_assignments.contains(&statement) && self.counted.contains(&address)
    }
}

/// What a routine releases as it ends.
#[derive(Clone, Copy)]
enum Owned {
    Variable(Value, TypeId),
    /// The copy of an open array passed by value, and the type of its elements.
    Elements(Value, TypeId),
}

pub fn define_routine<'a>(unit: &mut Unit<'a>, body: &'a Body) {
    let (routine, mut symbol) = (unit.model.routine(body.routine), unit.link(body.routine));
    let (linkage, pointer) = (linkage(body.reach), unit.module.pointer);
    unit.add_aliases(&body.aliases, symbol);
    if is_safecall(routine) {
        let outward = Prototype::outward(unit.model, routine);
        let wrapper = Function::new(symbol, linkage, pointer, &outward.params, outward.result);
        symbol = unit.module.symbols.intern(&format!("{}$body", unit.model.text(routine.link)));
        super::safecall::define_wrapper(unit, wrapper, routine, symbol);
    }
    let prototype = Prototype::of_routine(unit.model, routine);
    let mut function = Function::new(symbol, linkage, pointer, &prototype.params, prototype.result);
    function.location = unit.location(body.start).unwrap_or_default();
    // Only the start-up code calls these, and exporting them would expose the unit's variables.
    let link = Some(unit.model.text(routine.link));
    let is_section =
        [&unit.outline.initialization, &unit.outline.finalization].iter().any(|own| own.as_deref() == link);
    function.inlining = match routine.flags {
        flags if flags.no_inline || flags.no_return || is_section => Inlining::Never,
        flags if flags.inline => Inlining::Hinted,
        _ => Inlining::Auto,
    };
    function.abi = prototype.abi.clone();
    let mut lowerer = Lowerer::new(unit, function);
    lowerer.span = body.start;
    lowerer.routine(body, routine, &prototype);
    lowerer.finish();
}

impl<'a> Lowerer<'a, '_> {
    fn routine(&mut self, body: &'a Body, routine: &Routine, prototype: &Prototype) {
        let mut owned = Vec::new();
        self.receive(body, routine, prototype, &mut owned);
        let params = owned.len();
        for &local in &body.locals {
            let (address, ty) = (self.allocate(local), self.model.variable(local).ty);
            if self.model.is_managed(ty) {
                self.initialize(address, ty);
                owned.push(Owned::Variable(address, ty));
            }
        }
        owned.rotate_left(params);
        self.describe_routine(body);
        let succeeded = (prototype.result != Type::Void && routine.signature.result.is_none()).then(|| {
            let (flag, yes) = (self.b.variable(Type::I32), self.b.int(Type::I32, 1));
            self.b.set(flag, yes);
            flag
        });

        let prologue = self.b.current().expect("the prologue goes on");
        let (block, first) = (self.b.block(), self.b.block());
        let address_if_counted = |owned: &Owned| match *owned {
            Owned::Variable(address, ty) => self.counted(ty).map(|_| address),
            Owned::Elements(..) => None,
        };
        let counted: Vec<Value> = owned.iter().filter_map(address_if_counted).collect();
        let may_hand_over = self.unit.options.optimise && !counted.is_empty();
        let last_assignments = if may_hand_over { last_assignments(self.tree, body.code) } else { Set::default() };
        self.exit = Some(Exit { body, block, succeeded, last_assignments, counted });
        self.b.switch_to(first);
        self.statement(body.code);
        self.b.continue_at(block);
        let guarded = first.index()..self.b.function.blocks.len();

        self.locate(body.end);
        self.release_lasting_temporaries();
        owned.iter().for_each(|&item| self.release_owned(item));
        let result = self.result(body, succeeded);
        self.b.ret(result);

        let counted_result = body.result.filter(|&result| self.counted(self.model.variable(result).ty).is_some());
        owned.extend(
            counted_result.map(|result| Owned::Variable(self.home(result).address, self.model.variable(result).ty)),
        );
        if !owned.is_empty() || self.has_managed_temporaries() {
            self.release_on_exception(guarded, &owned);
        }

        self.b.location = self.b.function.location;
        self.b.switch_to(prologue);
        self.initialize_temporaries();
        self.b.jump(first, &[]);
    }

    fn receive(&mut self, body: &'a Body, routine: &Routine, prototype: &Prototype, owned: &mut Vec<Owned>) {
        let arguments = pxx_ir::Values::from(self.b.function.params());
        self.open_frame(body.routine, routine.parent.and(arguments.last().copied()));
        let mut arguments = arguments.into_iter();
        let mut next = || arguments.next().expect("the prototype has every parameter");
        match (body.result, prototype.has_result_address.then(&mut next)) {
            (Some(result), Some(address)) => self.bind(result, Home { address, high: None }),
            (Some(result), None) => {
                let address = self.allocate(result);
                self.initialize(address, self.model.variable(result).ty);
            }
            (None, _) => {}
        }
        match (body.receiver, (routine.receiver != Receiver::None).then(&mut next)) {
            (Some(receiver), Some(value)) if matches!(routine.receiver, Receiver::Value(_)) => {
                let address = self.allocate(receiver);
                self.b.store(self.pointer, address, 0, value);
            }
            (Some(receiver), Some(address)) => self.bind(receiver, Home { address, high: None }),
            _ => {}
        }
        let convention = routine.signature.convention;
        for (&variable, param) in body.params.iter().zip(&routine.signature.params) {
            let (passing, argument) = (passing(self.model, convention, param), next());
            owned.extend(match passing {
                Passing::Open => self.receive_open(variable, param, argument, next(), convention),
                _ => self.receive_one(body, variable, param, passing, argument),
            });
        }
    }

    fn receive_one(
        &mut self,
        body: &'a Body,
        variable: SymbolId,
        param: &Param,
        passing: Passing,
        argument: Value,
    ) -> Option<Owned> {
        if matches!(passing, Passing::Address | Passing::Struct) {
            self.bind(variable, Home { address: argument, high: None });
            if param.mode == ParamMode::Out {
                self.initialize(argument, param.ty);
            }
            return None;
        }
        let address = self.allocate(variable);
        match (passing, self.kind(param.ty)) {
            (Passing::Scalar(scalar), _) => self.b.store(scalar, address, 0, argument),
            (_, &TypeKind::ShortString { max }) => {
                let max = self.b.word(max.into());
                self.run(Runtime::AssignShort, &[address, max, argument]);
            }
            _ => self.copy(Place::at(address), Place::unaligned(argument), param.ty),
        }
        (param.mode == ParamMode::Value && self.model.is_managed(param.ty) && !self.unit.can_borrow(body, variable))
            .then(|| {
                self.retain_at(address, param.ty);
                Owned::Variable(address, param.ty)
            })
    }

    fn receive_open(
        &mut self,
        variable: SymbolId,
        param: &Param,
        mut address: Value,
        high: Value,
        convention: Convention,
    ) -> Option<Owned> {
        let mut copy = None;
        match (self.kind(param.ty), param.mode) {
            (&TypeKind::OpenArray(element), ParamMode::Value) if convention != Convention::Cdecl => {
                let (nil, count) = (self.b.word(0), self.b.binary_const(Binary::Add, high, 1));
                address = self.extend_array(nil, address, count, element);
                copy = Some(Owned::Elements(address, element));
            }
            (&TypeKind::OpenArray(element), ParamMode::Out) if self.model.is_managed(element) => {
                let count = self.b.binary_const(Binary::Add, high, 1);
                self.for_all(Runtime::InitializeAll, address, element, count);
            }
            _ => {}
        }
        self.bind(variable, Home { address, high: Some(high) });
        copy
    }

    fn release_owned(&mut self, owned: Owned) {
        match owned {
            Owned::Variable(address, ty) => self.release_at(address, ty),
            Owned::Elements(array, element) => self.release(array, PartKind::Array(element)),
        }
    }

    fn result(&mut self, body: &Body, succeeded: Option<Variable>) -> Option<Value> {
        let Some(succeeded) = succeeded else {
            let result = body.result.filter(|_| self.b.function.result != Type::Void)?;
            let address = self.home(result).address;
            return Some(self.b.load(self.scalar(self.model.variable(result).ty), address, 0));
        };
        let succeeded = self.b.get(succeeded);
        let (Receiver::Value(_), Some(receiver)) = (self.model.routine(body.routine).receiver, body.receiver) else {
            return Some(succeeded);
        };
        let address = self.home(receiver).address;
        let (instance, nil) = (self.b.load(self.pointer, address, 0), self.b.word(0));
        Some(self.b.select(succeeded, instance, nil))
    }

    /// Puts those of the `guarded` blocks that no `try` covers under a pad that releases everything.
    fn release_on_exception(&mut self, guarded: std::ops::Range<usize>, owned: &[Owned]) {
        let (pad, exception) = self.b.landing_pad();
        for block in &mut self.b.function.blocks.items_mut()[guarded] {
            block.handler.get_or_insert(pad);
        }
        self.b.switch_to(pad);
        self.release_idle_temporaries();
        self.release_lasting_temporaries();
        owned.iter().for_each(|&item| self.release_owned(item));
        self.leave_by(Runtime::Resume, &[exception]);
    }

    /// `Exit`, or with `fails` a constructor's `Fail`.
    pub(super) fn leave_routine(&mut self, fails: bool) {
        let &Exit { block, succeeded, .. } = self.exit.as_ref().expect("only routines have statements");
        if let Some(flag) = succeeded.filter(|_| fails) {
            let no = self.b.int(Type::I32, 0);
            self.b.set(flag, no);
        }
        self.jump_out(0, block);
    }
}
