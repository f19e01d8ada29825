//! Whether a call is worth inlining. Sizes are counts of instructions.

use std::fmt::{Display, Formatter};

use pxx_base::Arena;
use pxx_ir::{Abi, Cfg, Exit, Function, Inlining, Inst, Linkage, Module, Symbol, Unary, Value};

/// What a call costs beside its arguments.
const CALL: u32 = 5;
/// A landing pad keeps the caller's values in memory too.
const PAD: u32 = 20;
const PLAIN_LIMIT: u32 = 20;
const LOOP_LIMIT: u32 = 70;
const HINTED_LIMIT: u32 = 100;
const ONLY_CALL_LIMIT: u32 = 250;
const OWN_COPY_LIMIT: u32 = 30;
/// A slot whose address is passed may become registers, and a constant may fold.
const SLOT_BONUS: u32 = 12;
const CONSTANT_BONUS: u32 = 4;
/// A callee's slots stay in the caller's frame, through recursion too.
const LARGEST_FRAME: u64 = 512;
/// Before optimisation, a function has about this many times as many values as it will have instructions.
const SHRINKAGE: u32 = 5;

#[derive(Clone, Copy)]
pub enum Body {
    Own(usize),
    Imported(usize),
}

/// What the inliner knows of a symbol.
#[derive(Clone, Default)]
pub struct Profile {
    pub body: Option<Body>,
    pub size: u32,
    is_defined_here: bool,
    /// How many calls name it. Counted only for a local function that no data refers to.
    callers: Option<u32>,
    has_loop: bool,
    calls_of_itself: u32,
    obstacle: Option<&'static str>,
}

pub struct Site<'a> {
    pub caller: &'a Function,
    pub call: Value,
    pub is_in_loop: bool,
    pub is_cold: bool,
    pub budget: u32,
}

pub enum Reason {
    Fact(&'static str),
    Size { size: u32, limit: u32, basis: &'static str },
}

impl Display for Reason {
    fn fmt(&self, f: &mut Formatter) -> std::fmt::Result {
        match self {
            Reason::Fact(fact) => f.write_str(fact),
            Reason::Size { size, limit, basis } => write!(f, "its size is {size}, and the limit {basis} is {limit}"),
        }
    }
}

/// Whether a function that is not yet optimised might become small enough for other modules to inline.
pub fn may_shrink_enough(function: &Function) -> bool {
    let limit = if function.inlining == Inlining::Hinted { HINTED_LIMIT } else { LOOP_LIMIT };
    function.values.len() as u32 <= limit * SHRINKAGE
}

/// Whether a call passes what the callee takes, and takes no other result than it yields.
pub fn call_fits(caller: &Function, call: Value, callee: &Function) -> bool {
    let types = caller.operands(call)[1..].iter().map(|&arg| caller.ty(arg));
    types.eq(callee.params().iter().map(|&param| callee.ty(param)))
        && [callee.result, pxx_ir::Type::Void].contains(&caller.ty(call))
        && matches!(caller[call], Inst::Call(_, None))
}

/// How much inlining may add to a function, beyond callees that are no larger than their calls.
pub fn growth_budget(function: &Function) -> u32 {
    1500 + function.values.len() as u32
}

impl Profile {
    /// For every symbol. The module's own functions have no body until they are finished.
    pub fn table(module: &Module, imported: &[Function]) -> Arena<Symbol, Profile> {
        let mut table: Arena<Symbol, Profile> = vec![Profile::default(); module.symbols.len()].into();
        for (index, function) in imported.iter().enumerate() {
            table[function.symbol] = Profile { body: Some(Body::Imported(index)), ..Profile::of(function) };
        }
        for function in &module.functions {
            let callers = (function.linkage == Linkage::Local).then_some(0);
            table[function.symbol] = Profile { is_defined_here: true, callers, ..Profile::default() };
        }
        for function in &module.functions {
            function
                .callees()
                .for_each(|callee| table[callee].callers = table[callee].callers.map(|callers| callers + 1));
        }
        let pointed_at = module.data.iter().flat_map(|data| &data.relocations).map(|relocation| relocation.target);
        pointed_at.for_each(|symbol| table[symbol].callers = None);
        table
    }

    pub fn finish(&mut self, function: &Function, index: usize) {
        *self = Profile {
            body: Some(Body::Own(index)),
            is_defined_here: true,
            callers: self.callers,
            ..Profile::of(function)
        };
    }

    pub fn of(function: &Function) -> Profile {
        let mut cfg = Cfg::default();
        cfg.compute(function);
        let mut profile = Profile::default();
        for &block in &cfg.order {
            let data = &function[block];
            let size: u32 = data.insts.iter().map(|&value| profile.note(function, value)).sum();
            let size = size + data.exit.edges().len().saturating_sub(1) as u32;
            profile.size += if data.cold || data.exit == Exit::Unreachable { size / 2 } else { size };
            profile.has_loop |= data.successors().any(|to| cfg.position(to) <= cfg.position(block));
            profile.size += if data.is_pad { PAD } else { 0 };
        }
        let frame: u64 = function.slots.items().iter().map(|slot| u64::from(slot.size)).sum();
        let obstacles = [
            (function.inlining == Inlining::Never, "it asks not to be"),
            (function.abi != Abi::default(), "it takes or yields a C struct"),
            (function.calls_returning_twice(), "it makes a call that returns twice"),
            (frame > LARGEST_FRAME, "its frame is large"),
            (cfg.order.iter().all(|&block| !matches!(function[block].exit, Exit::Return(_))), "it never returns"),
        ];
        profile.obstacle =
            obstacles.into_iter().find(|obstacle| obstacle.0).map(|obstacle| obstacle.1).or(profile.obstacle);
        profile
    }

    /// Returns the instruction's size.
    fn note(&mut self, function: &Function, value: Value) -> u32 {
        match function[value] {
            Inst::Unary(Unary::Truncate | Unary::ZeroExtend | Unary::SignExtend, _) | Inst::Compare(..) => 0,
            Inst::Intrinsic(intrinsic, _) if intrinsic.needs_own_frame() => {
                self.obstacle = Some("it looks at its own frame");
                1
            }
            Inst::Call(..) => {
                self.calls_of_itself += u32::from(function.callee(value) == Some(function.symbol));
                CALL + function.operands(value).len() as u32
            }
            _ => 1,
        }
    }

    pub fn is_exportable(&self, function: &Function) -> bool {
        let limit = if function.inlining == Inlining::Hinted {
            HINTED_LIMIT
        } else if self.has_loop {
            PLAIN_LIMIT
        } else {
            LOOP_LIMIT
        };
        self.obstacle().is_none() && self.size <= limit
    }

    fn obstacle(&self) -> Option<&'static str> {
        self.obstacle.or((self.calls_of_itself > 0).then_some("it is recursive"))
    }

    /// Whether each of its calls of itself may become a copy, which halves the calls that it makes.
    pub fn may_hold_itself(&self, function: &Function, level: u8) -> bool {
        let has_slots = function.slots.items().iter().any(|slot| slot.size > 0);
        self.obstacle.is_none()
            && !has_slots
            && self.size * self.calls_of_itself <= OWN_COPY_LIMIT * u32::from(level - 1)
    }

    pub fn why_absent(&self) -> &'static str {
        if self.is_defined_here {
            "it is recursive, or large and not yet optimised"
        } else {
            "its unit offers no body for it"
        }
    }

    pub fn judge(&self, callee: &Function, site: &Site, level: u8) -> Result<Reason, Reason> {
        let (caller, args) = (site.caller, &site.caller.operands(site.call)[1..]);
        if let Some(obstacle) = self.obstacle() {
            return Err(Reason::Fact(obstacle));
        } else if !call_fits(caller, site.call, callee) {
            return Err(Reason::Fact("the call does not match its parameters and result"));
        }
        let call = CALL + args.len() as u32;
        let bonus = |&arg: &Value| match caller[arg] {
            Inst::SlotAddress(slot, _) if caller.slots[slot].size <= 64 => SLOT_BONUS,
            Inst::Const(_) | Inst::Address(..) => CONSTANT_BONUS,
            _ => 0,
        };
        let bonus = call + args.iter().map(bonus).sum::<u32>();
        // A small caller is better left small enough to be inlined itself.
        let spoils_caller = self.size > PLAIN_LIMIT && caller.linkage != Linkage::Local && may_shrink_enough(caller);
        let eagerness = if level >= 3 { 2 } else { 1 };
        let (limit, basis) = match callee.inlining {
            _ if site.is_cold => (CALL, "on a cold path"),
            _ if site.budget < self.size => (call, "in a caller that has grown this much"),
            Inlining::Hinted => (HINTED_LIMIT * eagerness + bonus, "for a routine marked inline"),
            _ if level < 2 => (call, "at this level"),
            _ if self.callers == Some(1) && (site.is_in_loop || !self.has_loop && !spoils_caller) => {
                (ONLY_CALL_LIMIT, "for an only call")
            }
            _ if site.is_in_loop && !self.has_loop => (LOOP_LIMIT * eagerness + bonus, "in a loop"),
            _ => (PLAIN_LIMIT * eagerness + bonus, "here"),
        };
        let reason = Reason::Size { size: self.size, limit, basis };
        if self.size <= limit { Ok(reason) } else { Err(reason) }
    }
}
