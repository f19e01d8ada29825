//! Makes programs that have one defined result.
//!
//! - An expression has no effect but `Note`, which adds to a sum, so the order of evaluation cannot matter while the
//!   number of evaluations does. A function changes only its own variables, and lets no exception out.
//! - A procedure may change anything, and is called only as a statement. It has no `const` parameter, whose meaning
//!   under aliasing is open, and its `var` arguments lie in variables, never on the heap.
//! - Every variable is set before the first statement, every intermediate is cast, divisors are positive, indices and
//!   shifts are in range, and floats are kept small.
//! - A routine calls only earlier ones, within a budget of steps.

mod expressions;
mod library;
mod routines;
mod statements;
mod types;

use crate::program::{Group, Line, Program, Section};
use crate::random::Random;
use routines::Routine;
use types::{Kind, Type, TypeId};

/// Beside these, each kind of type is a feature as a parameter and as a result.
const FEATURES: [&str; 33] = [
    "aliased var parameters",
    "assignment",
    "break or continue",
    "case",
    "division by a constant",
    "exit",
    "for",
    "for in",
    "function call",
    "generic method",
    "if",
    "Inc",
    "Include",
    "index with an effect",
    "inline routine",
    "nested procedure",
    "note",
    "procedure call",
    "raise",
    "record comparison",
    "repeat",
    "result over its argument",
    "selector with an effect",
    "several units",
    "SetLength",
    "string edit",
    "try except",
    "try finally",
    "virtual call",
    "interface call",
    "while",
    "with",
    "element write",
];

pub fn all_features() -> Vec<String> {
    let roles = |kind| ["parameter", "result"].map(|role| format!("{kind} {role}"));
    FEATURES.map(String::from).into_iter().chain(types::kind_names().flat_map(roles)).collect()
}

#[derive(Clone)]
struct Variable {
    name: String,
    ty: TypeId,
    is_writable: bool,
}

#[derive(Clone, Default)]
struct Scope {
    variables: Vec<Variable>,
    /// In a function, or in a procedure nested in one.
    is_pure: bool,
    may_exit: bool,
    may_raise: bool,
    in_loop: bool,
    /// How often the statement at hand may run in one call.
    repeats: usize,
    /// The loop counters that are still unused. Each serves one loop, after which it is undefined.
    counters: Vec<String>,
    nested: Option<(String, usize)>,
}

struct Generator {
    random: Random,
    program: Program,
    unit: usize,
    section: Section,
    groups: Vec<Group>,
    numbers: u32,
    types: Vec<Type>,
    routines: Vec<Routine>,
    scope: Scope,
    /// Of the routine at hand, so far.
    steps: usize,
}

pub fn generate(seed: u64) -> Program {
    let mut random = Random::new(seed);
    let program = Program { seed, units: random.pick(&[1, 1, 2, 3]), ..Program::default() };
    let mut generator = Generator {
        random,
        program,
        unit: 0,
        section: Section::Implementation,
        groups: Vec::new(),
        numbers: 0,
        types: Vec::new(),
        routines: Vec::new(),
        scope: Scope::default(),
        steps: 0,
    };
    generator.whole_program();
    generator.program
}

impl Generator {
    fn whole_program(&mut self) {
        self.basics();
        self.choose_types();
        for ty in 0..self.types.len() {
            self.global(ty);
        }
        for _ in 0..self.random.between(1, 3) {
            let ty = self.favoured_type();
            self.global(ty);
        }
        let (globals, count) = (self.scope.variables.clone(), self.random.between(3, 5));
        for index in 0..count {
            self.unit = self.unit.max(index * self.program.units / count);
            self.routine(&globals);
        }
        self.unit = self.program.units - 1;
        if self.unit > 0 {
            self.count("several units");
        }
        self.main_block(globals);
    }

    fn global(&mut self, ty: TypeId) {
        let (name, type_name, value) = (self.name("G"), self.types[ty].name.clone(), self.constant(ty));
        self.group(|this| {
            this.declare(format!("var {name}: {type_name};"));
            this.in_main(format!("{name} := {value};"));
        });
        self.scope.variables.push(Variable { name, ty, is_writable: true });
    }

    fn main_block(&mut self, globals: Vec<Variable>) {
        let counters = self.counters(true);
        self.scope = Scope { variables: globals.clone(), repeats: 1, counters, ..Scope::default() };
        (self.section, self.steps) = (Section::Main, 0);
        for index in 0..self.routines.len() {
            self.statement_of("procedure call", |this| this.use_routine(index));
            self.steps = 0;
            self.statement(2);
        }
        for Variable { name, ty, .. } in globals {
            let hash = self.hash(ty, &name);
            self.group(|this| this.line(format!("Write({hash}, ' ');")));
        }
        self.group(|this| this.line("Write(Sum);".into()));
        self.line("WriteLn;".into());
        if self.types.iter().any(|ty| matches!(ty.kind, Kind::Class { .. })) {
            self.group(|this| this.line("FreeKept;".into()));
        }
    }

    fn count(&mut self, feature: &str) {
        *self.program.features.entry(feature.into()).or_default() += 1;
    }

    fn number(&mut self) -> u32 {
        self.numbers += 1;
        self.numbers
    }

    fn name(&mut self, prefix: &str) -> String {
        format!("{prefix}{}", self.number())
    }

    fn within<T>(&mut self, group: Group, write: impl FnOnce(&mut Self) -> T) -> T {
        self.groups.push(group);
        let result = write(self);
        self.groups.pop();
        result
    }

    fn group<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> T {
        let group = self.number();
        self.within(group, write)
    }

    fn put(&mut self, unit: usize, section: Section, text: String) {
        self.program.lines.push(Line { unit, section, groups: self.groups.clone(), text });
    }

    fn line(&mut self, text: String) {
        self.put(self.unit, self.section, text);
    }

    fn in_main(&mut self, text: String) {
        self.put(self.program.units - 1, Section::Main, text);
    }

    fn is_in_unit(&self) -> bool {
        self.unit + 1 < self.program.units
    }

    fn declare(&mut self, text: String) {
        self.put(self.unit, if self.is_in_unit() { Section::Interface } else { Section::Implementation }, text);
    }

    fn heading(&mut self, heading: &str) {
        if self.is_in_unit() {
            self.declare(heading.into());
        }
    }

    /// A routine on one line.
    fn helper(&mut self, heading: &str, body: &str) {
        self.group(|this| {
            this.heading(heading);
            this.line(format!("{heading} {body}"));
        });
    }
}
