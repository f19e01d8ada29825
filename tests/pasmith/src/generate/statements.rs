//! Statements. A maker that cannot be used here returns nothing, before it has written a line.

use super::expressions::Access;
use super::types::{BOOLEAN, INTEGER, Kind, TypeId};
use super::{Generator, Scope, Variable};

type Maker = fn(&mut Generator, usize) -> Option<()>;

/// Each feature, its weight, and whether it holds other statements.
const MAKERS: [(&str, usize, bool, Maker); 21] = [
    ("assignment", 24, false, |this, _| this.assignment()),
    ("note", 4, false, |this, _| this.note_any()),
    ("Inc", 4, false, |this, _| this.increment()),
    ("Include", 6, false, |this, _| this.inclusion()),
    ("string edit", 10, false, |this, _| this.string_edit()),
    ("SetLength", 5, false, |this, _| this.resize()),
    ("element write", 8, false, |this, _| this.element_write()),
    ("with", 3, false, |this, _| this.with()),
    ("procedure call", 6, false, |this, _| (!this.scope.is_pure).then(|| this.procedure_call())?),
    ("nested procedure", 20, false, |this, _| this.nested_call()),
    ("raise", 4, false, |this, _| this.raise()),
    ("exit", 1, false, |this, _| this.scope.may_exit.then(|| this.guarded("Exit"))),
    ("break or continue", 5, false, |this, _| this.jump()),
    ("if", 6, true, Generator::conditional),
    ("case", 4, true, Generator::case),
    ("for", 7, true, Generator::counted_loop),
    ("for in", 3, true, |this, _| this.loop_over_elements()),
    ("while", 2, true, |this, depth| this.open_loop(depth, true)),
    ("repeat", 2, true, |this, depth| this.open_loop(depth, false)),
    ("try finally", 2, true, Generator::try_finally),
    ("try except", 3, true, Generator::try_except),
];

impl Generator {
    pub(super) fn statement(&mut self, depth: usize) {
        loop {
            let mut roll = self.random.below(MAKERS.iter().map(|(_, weight, ..)| weight).sum());
            let chosen =
                MAKERS.iter().find(|(_, weight, ..)| roll.checked_sub(*weight).map(|rest| roll = rest).is_none());
            let &(feature, _, is_compound, maker) = chosen.expect("the roll is below the sum");
            if (depth > 0 || !is_compound) && self.statement_of(feature, |this| maker(this, depth.saturating_sub(1))) {
                return;
            }
        }
    }

    pub(super) fn statement_of(&mut self, feature: &'static str, make: impl FnOnce(&mut Self) -> Option<()>) -> bool {
        let group = self.number();
        let is_made = self.within(group, make).is_some();
        if is_made {
            self.count(feature);
            self.program.statements.insert(group, feature);
        }
        is_made
    }

    /// Statements in a scope that `change` has adapted.
    fn block(&mut self, depth: usize, change: impl FnOnce(&mut Scope)) {
        let outer = self.scope.clone();
        change(&mut self.scope);
        (0..self.random.between(1, 2)).for_each(|_| self.statement(depth));
        self.scope = Scope { counters: std::mem::take(&mut self.scope.counters), ..outer };
    }

    fn writable(&mut self, is_wanted: impl Fn(&Kind) -> bool, depth: usize) -> Option<(TypeId, String)> {
        let ty = self.type_where(is_wanted)?;
        Some((ty, self.place(ty, Access::Write, depth)?))
    }

    fn assignment(&mut self) -> Option<()> {
        let ty = self.favoured_type();
        let (place, depth) = (self.place(ty, Access::Write, 2)?, self.random.pick(&[0, 1, 2, 2, 3]));
        let value = self.expression(ty, depth);
        self.line(format!("{place} := {value};"));
        Some(())
    }

    fn note_any(&mut self) -> Option<()> {
        let ty = if self.random.percent(40) { BOOLEAN } else { self.favoured_type() };
        let value = self.expression(ty, 2);
        self.note(ty, &value)
    }

    fn increment(&mut self) -> Option<()> {
        let (ty, place) = self.writable(|kind| matches!(kind, Kind::Integer { .. }), 2)?;
        let (verb, amount) = (self.random.pick(&["Inc", "Dec"]), self.expression(ty, 1));
        self.line(format!("{verb}({place}, {amount});"));
        Some(())
    }

    fn inclusion(&mut self) -> Option<()> {
        let (ty, place) = self.writable(|kind| matches!(kind, Kind::Set(_)), 1)?;
        let Kind::Set(size) = self.types[ty].kind else { return None };
        let (verb, member) = (self.random.pick(&["Include", "Exclude"]), self.below(&size.to_string(), 1));
        self.line(format!("{verb}({place}, Byte({member}));"));
        Some(())
    }

    fn string_edit(&mut self) -> Option<()> {
        let (ty, place) = self.writable(|kind| matches!(kind, Kind::Text { .. }), 0)?;
        let (other, index) = (self.expression(ty, 1), self.below("4", 1));
        let fits = format!("if Length({place}) + Length({other}) <= 12 then");
        let text = self.random.pick(&[
            format!("{fits} {place} := {place} + {other};"),
            format!("{fits} {place} := {other} + {place} + 'z';"),
            format!("{fits} Insert(Copy({other}, 1, 12), {place}, 1 + {index});"),
            format!("Delete({place}, 1 + {index}, 2);"),
            format!("if Length({place}) >= 4 then {place}[1 + {index}] := 'q';"),
        ]);
        self.line(text);
        Some(())
    }

    fn resize(&mut self) -> Option<()> {
        let (_, place) = self.writable(|kind| matches!(kind, Kind::Dynamic(_)), 0)?;
        let length = self.below("20", 1);
        self.line(format!("SetLength({place}, 1 + {length});"));
        Some(())
    }

    fn element_write(&mut self) -> Option<()> {
        let (ty, place) = self.writable(|kind| matches!(kind, Kind::Dynamic(_)), 0)?;
        let Kind::Dynamic(element) = self.types[ty].kind else { return None };
        // A function must not write to elements that its caller shares.
        let own = if self.scope.is_pure { format!("{place} := Copy({place}); ") } else { String::new() };
        let (index, value) = (self.below(&format!("Length({place})"), 1), self.operand(element, 2));
        let whole = self.expression(element, 1);
        let each = self.scope.counters.pop().filter(|_| self.is_scalar(element) && self.afford(200));
        self.line(match each {
            Some(at) => format!(
                "{own}for {at} := 0 to High({place}) do {place}[{at}] := {};",
                self.blend(element, &format!("{place}[{at}]"), &whole)
            ),
            None => format!("{own}{place}[{index}] := {value};"),
        });
        Some(())
    }

    fn blend(&self, ty: TypeId, left: &str, right: &str) -> String {
        match self.types[ty].kind {
            Kind::Boolean => format!("{left} xor {right}"),
            Kind::Float => format!("{left} * {0}(0.25) + {right} * {0}(0.5)", self.types[ty].name),
            _ => format!("{}({left} + {right})", self.types[ty].name),
        }
    }

    fn with(&mut self) -> Option<()> {
        let (ty, place) = self.writable(|kind| matches!(kind, Kind::Record(_)), 2)?;
        let Kind::Record(fields) = self.types[ty].kind.clone() else { return None };
        let [(first, part), (second, other)] = [(); 2].map(|()| self.random.pick(&fields));
        let (value, hash) = (self.operand(part, 1), self.hash(other, &second));
        self.line(format!("with {place} do begin {first} := {value}; Note(0, LongInt({hash})) end;"));
        Some(())
    }

    fn nested_call(&mut self) -> Option<()> {
        let (name, steps) = self.scope.nested.clone()?;
        self.afford(steps).then(|| self.line(format!("{name};")))
    }

    fn guarded(&mut self, statement: &str) {
        let condition = self.expression(BOOLEAN, 2);
        self.line(format!("if {condition} then {statement};"));
    }

    fn raise(&mut self) -> Option<()> {
        let code = self.scope.may_raise.then(|| self.operand(INTEGER, 1))?;
        self.guarded(&format!("raise Stop({code})"));
        Some(())
    }

    fn jump(&mut self) -> Option<()> {
        let word = self.random.pick(&["Break", "Continue"]);
        self.scope.in_loop.then(|| self.guarded(word))
    }

    fn conditional(&mut self, depth: usize) -> Option<()> {
        let condition = self.expression(BOOLEAN, 2);
        self.line(format!("if {condition} then begin"));
        self.block(depth, |_| {});
        if self.random.percent(50) {
            self.line("end else begin".into());
            self.block(depth, |_| {});
        }
        self.line("end;".into());
        Some(())
    }

    fn case(&mut self, depth: usize) -> Option<()> {
        self.count("selector with an effect");
        let (selector, stride) = (self.noted(1), self.random.pick(&[1, 1, 3, 1000]));
        self.line(format!("case Byte({selector}) mod 10 * {stride} of"));
        let mut next = self.random.below(2);
        for _ in 0..self.random.between(1, 5) {
            let (first, last) = (next, next + self.random.pick(&[0, 0, 0, 2]));
            next = last + self.random.between(1, 2);
            self.group(|this| {
                this.line(format!("{}..{}: begin", first * stride, last * stride));
                this.statement(0);
                this.line("end;".into());
            });
        }
        self.line("else".into());
        self.statement(depth);
        self.line("end;".into());
        Some(())
    }

    fn loop_body(&mut self, depth: usize, counter: String, rounds: usize) {
        self.block(depth, |scope| {
            scope.variables.push(Variable { name: counter, ty: INTEGER, is_writable: false });
            (scope.in_loop, scope.repeats) = (true, scope.repeats * rounds);
        });
    }

    fn counted_loop(&mut self, depth: usize) -> Option<()> {
        let (counter, rounds) = (self.scope.counters.pop()?, self.random.pick(&[3, 4, 8, 20]));
        let last = if self.random.percent(50) { (rounds - 1).to_string() } else { self.below(&rounds.to_string(), 1) };
        let first = self.random.pick(&[0, 0, 1, -2]);
        let range =
            if self.random.percent(70) { format!("{first} to {last}") } else { format!("{last} downto {first}") };
        self.line(format!("for {counter} := {range} do begin"));
        self.loop_body(depth, counter, rounds);
        self.line("end;".into());
        Some(())
    }

    fn loop_over_elements(&mut self) -> Option<()> {
        let ty = self.type_where(|kind| {
            matches!(kind, Kind::Set(_) | Kind::Dynamic(INTEGER) | Kind::Array { element: INTEGER, .. })
        })?;
        let (counter, values) = (self.scope.counters.pop()?, self.place(ty, Access::Read, 1)?);
        self.line(format!("for {counter} in {values} do Note(1, {counter});"));
        Some(())
    }

    fn open_loop(&mut self, depth: usize, tests_first: bool) -> Option<()> {
        let (counter, condition) = (self.scope.counters.pop()?, self.expression(BOOLEAN, 1));
        let start =
            if tests_first { format!("while ({counter} < 5) and {condition} do begin") } else { "repeat".into() };
        self.line(format!("{counter} := 0; {start} Inc({counter});"));
        self.loop_body(depth, counter.clone(), 5);
        self.line(if tests_first { "end;".into() } else { format!("until ({counter} >= 5) or {condition};") });
        Some(())
    }

    fn try_finally(&mut self, depth: usize) -> Option<()> {
        self.line("try".into());
        self.block(depth, |_| {});
        self.line("finally".into());
        // No jump may leave it, and an exception from it would leak the one in flight under Free Pascal.
        self.block(depth, |scope| {
            (scope.in_loop, scope.may_exit, scope.may_raise, scope.nested) = (false, false, false, None)
        });
        self.line("end;".into());
        Some(())
    }

    fn try_except(&mut self, depth: usize) -> Option<()> {
        self.line("try".into());
        self.block(depth, |scope| scope.may_raise = true);
        let site = self.number();
        self.line(format!("except on E: EStop do begin Note({site}, E.Code);"));
        self.statement(0);
        self.line("end end;".into());
        Some(())
    }
}
