//! Functions and procedures, and the calls of them.

use super::expressions::Access;
use super::types::{INTEGER, TypeId};
use super::{Generator, Scope, Variable};

/// A call is made only while the caller stays within this many evaluations.
const MOST_STEPS: usize = 5000;

#[derive(Clone)]
pub struct Routine {
    name: String,
    /// Each type, and whether it is `var`.
    parameters: Vec<(TypeId, bool)>,
    result: Option<TypeId>,
    steps: usize,
}

impl Generator {
    pub(super) fn counters(&mut self, is_global: bool) -> Vec<String> {
        let names: Vec<_> = (0..if is_global { 4 } else { 2 }).map(|_| self.name("I")).collect();
        for name in &names {
            self.group(|this| this.line(format!("var {name}: LongInt;")));
        }
        names
    }

    pub(super) fn routine(&mut self, globals: &[Variable]) {
        let (is_function, main_type) = (self.random.percent(55), self.favoured_type());
        let name = self.name(if is_function { "F" } else { "P" });
        let variables = globals.iter().map(|global| Variable { is_writable: !is_function, ..global.clone() }).collect();
        self.scope = Scope {
            variables,
            is_pure: is_function,
            may_exit: true,
            may_raise: !is_function,
            repeats: 1,
            ..Scope::default()
        };
        let (mut parameters, mut declared) = (Vec::new(), Vec::new());
        for _ in 0..self.random.pick(&[1, 2, 2, 3, 3, 4, 9]) {
            let ty = if self.random.percent(55) { main_type } else { self.any_type() };
            let mode = if self.random.percent(40) {
                ""
            } else if is_function {
                "const "
            } else {
                "var "
            };
            let name = self.name("A");
            self.count(&format!("{} parameter", self.types[ty].feature));
            declared.push(format!("{mode}{name}: {}", self.types[ty].name));
            parameters.push((ty, mode == "var "));
            self.scope.variables.push(Variable { name, ty, is_writable: mode != "const " });
        }
        let mut heading = match is_function {
            true => format!("function {name}({}): {};", declared.join("; "), self.types[main_type].name),
            false => format!("procedure {name}({});", declared.join("; ")),
        };
        let is_inline = self.random.percent(25);
        if is_inline {
            self.count("inline routine");
            heading += " inline;";
        }
        let result = is_function.then_some(main_type);
        self.steps = 0;
        self.group(|this| {
            this.heading(&heading);
            this.line(heading);
            this.body(result, is_inline);
        });
        self.routines.push(Routine { name, parameters, result, steps: self.steps });
    }

    fn body(&mut self, result: Option<TypeId>, is_small: bool) {
        let mut locals = Vec::new();
        for _ in 0..self.random.below(3) {
            let (ty, name, group) = (self.favoured_type(), self.name("L"), self.number());
            self.within(group, |this| this.line(format!("var {name}: {};", this.types[ty].name)));
            locals.push((group, self.operand(ty, 1), name.clone()));
            self.scope.variables.push(Variable { name, ty, is_writable: true });
        }
        if !is_small && self.random.percent(20) {
            self.nested_procedure();
        }
        self.scope.counters = if is_small { Vec::new() } else { self.counters(false) };
        self.line("begin".into());
        for (group, value, name) in locals {
            self.within(group, |this| this.line(format!("{name} := {value};")));
        }
        if let Some(ty) = result {
            self.count(&format!("{} result", self.types[ty].feature));
            let value = self.operand(ty, 2);
            self.line(format!("Result := {value};"));
            self.scope.variables.push(Variable { name: "Result".into(), ty, is_writable: true });
        }
        for _ in 0..if is_small { self.random.below(2) } else { self.random.between(1, 3) } {
            self.statement(2);
        }
        // What a routine leaves in its own variables would otherwise go unseen.
        let own = self.scope.variables.iter().filter(|variable| variable.name.starts_with(['A', 'L']));
        for Variable { name, ty, .. } in own.cloned().collect::<Vec<_>>() {
            if !is_small && self.random.percent(50) {
                self.statement_of("note", |this| this.note(ty, &name));
            }
        }
        self.line("end;".into());
    }

    fn nested_procedure(&mut self) {
        let (name, before) = (self.name("N"), self.steps);
        self.group(|this| {
            this.line(format!("procedure {name}; begin"));
            (0..2).for_each(|_| this.statement(1));
            this.line("end;".into());
        });
        self.scope.nested = Some((name, self.steps - before));
    }

    pub(super) fn afford(&mut self, steps: usize) -> bool {
        let total = self.steps + steps * self.scope.repeats;
        if total <= MOST_STEPS {
            self.steps = total;
        }
        total <= MOST_STEPS
    }

    fn choose_routine(&mut self, result: Option<TypeId>) -> Option<Routine> {
        let fitting: Vec<_> = self.routines.iter().filter(|routine| routine.result == result).cloned().collect();
        self.random.pick_any(&fitting).filter(|routine| self.afford(routine.steps))
    }

    /// `same` is the argument for the parameters of its type.
    fn call(&mut self, routine: &Routine, same: Option<(TypeId, &str)>, depth: usize) -> Option<String> {
        let mut arguments: Vec<String> = Vec::new();
        for (index, &(ty, is_var)) in routine.parameters.iter().enumerate() {
            let twin = routine.parameters[..index].iter().position(|&earlier| earlier == (ty, true));
            let argument = match (twin, same) {
                (Some(twin), _) if is_var && self.random.percent(60) => {
                    self.count("aliased var parameters");
                    arguments[twin].clone()
                }
                _ if is_var => self.place(ty, Access::Address, depth)?,
                (_, Some((its_type, place))) if its_type == ty => {
                    self.count("result over its argument");
                    place.into()
                }
                _ => self.operand(ty, depth),
            };
            arguments.push(argument);
        }
        Some(format!("{}({})", routine.name, arguments.join(", ")))
    }

    pub(super) fn function_call(&mut self, ty: TypeId, depth: usize) -> Option<String> {
        let routine = self.choose_routine(Some(ty))?;
        self.count("function call");
        self.call(&routine, None, depth)
    }

    pub(super) fn procedure_call(&mut self) -> Option<()> {
        let routine = self.choose_routine(None)?;
        self.call_statement(&routine)
    }

    fn call_statement(&mut self, routine: &Routine) -> Option<()> {
        let call = self.call(routine, None, 1)?;
        let handler = format!("except on E: EStop do Note({}, E.Code) end", self.number());
        self.line(if self.scope.may_raise { format!("{call};") } else { format!("try {call} {handler};") });
        Some(())
    }

    /// The main block uses each routine, so that none is dead.
    pub(super) fn use_routine(&mut self, index: usize) -> Option<()> {
        let routine = self.routines[index].clone();
        let Some(ty) = routine.result else { return self.call_statement(&routine) };
        let place = self.place(ty, Access::Write, 0)?;
        let same = self.random.percent(60).then_some((ty, place.as_str()));
        let call = self.call(&routine, same, 1)?;
        self.line(format!("{place} := {call};"));
        self.note(ty, &place)
    }

    pub(super) fn note(&mut self, ty: TypeId, value: &str) -> Option<()> {
        let (site, hash) = (self.number(), self.hash(ty, value));
        self.line(format!("Note({site}, {});", self.make(INTEGER, &hash)));
        Some(())
    }
}
