//! Makes the nodes of the tree. Nothing here checks types, as a front end may build a function more than once before
//! it knows them all.

use pxx_ir::Inlining;

use crate::tree::*;
use crate::types::{Kind, Ty};

/// The units that have the routines whose link names start so. The C library has all others.
const LIBRARY_UNITS: [(&str, &str); 6] = [
    ("pxx_c_", "cruntime"),
    ("pxx_values_", "pxxvalues"),
    ("pxx_py_", "pxxpython"),
    ("pxx_pybridge_", "pxxpythonbridge"),
    ("pxx_", "system"),
    ("", "libc.c"),
];

impl Tree {
    pub fn add(&mut self, kind: ExprKind, ty: Ty) -> Expr {
        self.exprs.push(Node { kind, ty, span: self.span })
    }

    pub fn step(&mut self, kind: ExprKind) -> Expr {
        self.add(kind, Ty::VOID)
    }

    pub fn nothing(&mut self) -> Expr {
        self.step(ExprKind::Undefined)
    }

    pub fn label(&mut self) -> Label {
        self.labels.push(())
    }

    pub fn function(&mut self, name: impl Into<String>, result: Ty) -> FunctionId {
        let (name, link, span) = (name.into(), Link::Private, self.span);
        self.functions.push(Function {
            name,
            link,
            span,
            params: Vec::new(),
            result,
            body: None,
            inlining: Inlining::Auto,
        })
    }

    /// A function whose body is made from its parameters, which it does not own.
    pub fn helper(
        &mut self,
        name: &str,
        params: &[Ty],
        result: Ty,
        body: impl FnOnce(&mut Tree, &[Expr]) -> Expr,
    ) -> FunctionId {
        let params: Vec<_> = params.iter().map(|&ty| self.variable(None, ty, false)).collect();
        let places: Vec<_> = params.iter().map(|&param| self.local(param)).collect();
        let (function, body) = (self.function(name, result), body(self, &places));
        (self.functions[function].params, self.functions[function].body) = (params, Some(body));
        function
    }

    /// A routine of the standard library, by its link name.
    pub fn library(&mut self, link: &str) -> FunctionId {
        if let Some(&known) = self.externals.get(link) {
            return known;
        }
        let unit = LIBRARY_UNITS.iter().find(|(prefix, _)| link.starts_with(prefix)).expect("the last has all").1;
        let function = self.function(link, Ty::VOID);
        self.functions[function].link = Link::Library(link.into(), unit);
        self.externals.insert(link.into(), function);
        function
    }

    pub fn variable(&mut self, name: Option<&str>, ty: Ty, owns: bool) -> Local {
        self.locals.push(LocalData { name: name.map(Into::into), ty, owns, vacant: Vec::new() })
    }

    pub fn local(&mut self, local: Local) -> Expr {
        self.add(ExprKind::Local(local), self.locals[local].ty)
    }

    pub fn bind(&mut self, local: Local, value: Expr) -> Expr {
        self.add(ExprKind::Let(local, value), self.locals[local].ty)
    }

    pub fn declare(&mut self, local: Local) -> Expr {
        self.locals[local].vacant.push(Vec::new());
        self.step(ExprKind::Declare(local))
    }

    /// Evaluates a value among the steps, and returns the place that then has it.
    pub fn hold(&mut self, value: Expr, steps: &mut Vec<Expr>) -> Expr {
        let local = self.variable(None, self.ty(value), !self.is_place(value));
        steps.push(self.bind(local, value));
        self.local(local)
    }

    /// As `hold`, for a number that is only read.
    pub fn once(&mut self, value: Expr, steps: &mut Vec<Expr>) -> Expr {
        if self.is_constant(value) { value } else { self.hold(value, steps) }
    }

    /// A value that is no place is put in one, until the end of the nearest scope.
    pub fn place(&mut self, value: Expr) -> Expr {
        if self.is_place(value) {
            return value;
        }
        let local = self.variable(None, self.ty(value), true);
        self.bind(local, value)
    }

    /// Does among the steps what finding a place takes, and returns the place in a form that can be used many times.
    pub fn pin(&mut self, place: Expr, steps: &mut Vec<Expr>) -> Expr {
        let kind = match self.kind(place).clone() {
            ExprKind::Local(_) | ExprKind::Global(_) | ExprKind::Static(_) => return place,
            ExprKind::Part(whole, index) => ExprKind::Part(self.pin(whole, steps), index),
            ExprKind::Tag(whole) => ExprKind::Tag(self.pin(whole, steps)),
            ExprKind::Deref(owner) if self.path(place).is_some() => ExprKind::Deref(self.pin(owner, steps)),
            ExprKind::Deref(address) => {
                let address = self.borrowed(address, Ty::WORD);
                ExprKind::Deref(self.hold(address, steps))
            }
            ExprKind::Heap { address, is_element } => ExprKind::Heap { address: self.hold(address, steps), is_element },
            ExprKind::Let(local, _) => {
                steps.push(place);
                ExprKind::Local(local)
            }
            ExprKind::Sequence(first, last) => {
                steps.extend(first);
                return self.pin(last, steps);
            }
            _ => return self.hold(place, steps),
        };
        self.add(kind, self.ty(place))
    }

    /// The bytes of a value as another type, which owns nothing of it.
    pub fn borrowed(&mut self, value: Expr, ty: Ty) -> Expr {
        if self.ty(value) == ty {
            return value;
        }
        let address = self.address(value);
        self.deref(address, ty)
    }

    /// Absent unless the place is in a local that owns its value.
    pub fn take(&mut self, place: Expr) -> Option<Expr> {
        let (local, steps) = self.path(place).filter(|&(local, _)| self.locals[local].owns)?;
        self.locals[local].vacant.push(steps);
        Some(self.add(ExprKind::Move(place), self.ty(place)))
    }

    pub fn int(&mut self, ty: Ty, value: i128) -> Expr {
        self.add(ExprKind::Int(self.types.wrap(ty, value)), ty)
    }

    pub fn word(&mut self, value: u64) -> Expr {
        self.int(Ty::WORD, value.into())
    }

    pub fn bool(&mut self, value: bool) -> Expr {
        self.int(Ty::BOOL, value.into())
    }

    pub fn float(&mut self, ty: Ty, value: f64) -> Expr {
        self.add(ExprKind::Float(if ty == Ty::F32 { f64::from(value as f32) } else { value }), ty)
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> Expr {
        self.add(ExprKind::Bytes(bytes.into()), Ty::WORD)
    }

    pub fn slice(&mut self, address: Expr, count: Expr) -> Expr {
        self.record(Ty::SLICE, vec![address, count])
    }

    pub fn text(&mut self, bytes: &[u8]) -> Expr {
        let (address, count) = (self.bytes(bytes), self.word(bytes.len() as u64));
        self.slice(address, count)
    }

    /// The address and the count of a slice, which is evaluated among the steps.
    pub fn split(&mut self, slice: Expr, steps: &mut Vec<Expr>) -> (Expr, Expr) {
        let slice = self.once(slice, steps);
        (self.part(slice, 0, Ty::WORD), self.part(slice, 1, Ty::WORD))
    }

    pub fn record(&mut self, ty: Ty, fields: Vec<Expr>) -> Expr {
        self.add(ExprKind::Record(fields.into_iter().enumerate().collect()), ty)
    }

    pub fn part(&mut self, whole: Expr, index: usize, ty: Ty) -> Expr {
        let whole = self.place(whole);
        self.add(ExprKind::Part(whole, index), ty)
    }

    pub fn tag(&mut self, whole: Expr) -> Expr {
        let ty = if let Kind::Variants { tag, .. } = self.types[self.ty(whole)].kind { tag } else { Ty::VOID };
        let whole = self.place(whole);
        self.add(ExprKind::Tag(whole), ty)
    }

    pub fn is_case(&mut self, whole: Expr, case: usize) -> Expr {
        let value = if let Kind::Variants { cases, .. } = &self.types[self.ty(whole)].kind { cases[case].0 } else { 0 };
        let tag = self.tag(whole);
        self.compare_with(Relation::Eq, tag, value.into())
    }

    pub fn address(&mut self, value: Expr) -> Expr {
        if let &ExprKind::Deref(address) = self.kind(value)
            && self.ty(address) == Ty::WORD
        {
            return address;
        }
        let place = self.place(value);
        self.add(ExprKind::Address(place), Ty::WORD)
    }

    pub fn deref(&mut self, address: Expr, ty: Ty) -> Expr {
        self.add(ExprKind::Deref(address), ty)
    }

    /// The address of an element, given that of the first.
    pub fn advance(&mut self, address: Expr, element: Ty, count: Expr) -> Expr {
        let size = self.add(ExprKind::SizeOf(element), Ty::WORD);
        let offset = self.binary(Op::Mul, count, size);
        self.binary(Op::Add, address, offset)
    }

    pub fn assign(&mut self, place: Expr, value: Expr) -> Expr {
        self.step(ExprKind::Assign(place, value))
    }

    pub fn call(&mut self, function: FunctionId, args: Vec<Expr>, result: Ty) -> Expr {
        let callee = self.add(ExprKind::Function(function), Ty::WORD);
        self.add(ExprKind::Call(callee, args), result)
    }

    pub fn call_library(&mut self, link: &str, args: Vec<Expr>, result: Ty) -> Expr {
        let function = self.library(link);
        self.call(function, args, result)
    }

    pub fn sequence(&mut self, steps: Vec<Expr>, last: Expr) -> Expr {
        if steps.is_empty() { last } else { self.add(ExprKind::Sequence(steps, last), self.ty(last)) }
    }

    pub fn steps(&mut self, steps: Vec<Expr>) -> Expr {
        let nothing = self.nothing();
        self.sequence(steps, nothing)
    }

    pub fn scope(&mut self, body: Expr) -> Expr {
        if self.is_constant(body) { body } else { self.add(ExprKind::Scope(body), self.ty(body)) }
    }

    /// Stands for a value of any type, after a step that never ends.
    pub fn never(&mut self, step: Expr, ty: Ty) -> Expr {
        let end = self.add(ExprKind::Unreachable, ty);
        self.sequence(vec![step], end)
    }

    pub fn choose(&mut self, condition: Expr, then: Expr, otherwise: Expr) -> Expr {
        match self.as_int(condition) {
            Some(truth) => {
                let chosen = if truth != 0 { then } else { otherwise };
                self.scope(chosen)
            }
            None => self.add(ExprKind::If(condition, then, otherwise), self.ty(then)),
        }
    }

    pub fn when(&mut self, condition: Expr, then: Expr) -> Expr {
        let (then, nothing) = (self.steps(vec![then]), self.nothing());
        self.choose(condition, then, nothing)
    }

    pub fn not(&mut self, truth: Expr) -> Expr {
        let (no, yes) = (self.bool(false), self.bool(true));
        self.choose(truth, no, yes)
    }

    pub fn and(&mut self, left: Expr, right: Expr) -> Expr {
        let no = self.bool(false);
        self.choose(left, right, no)
    }

    pub fn or(&mut self, left: Expr, right: Expr) -> Expr {
        let yes = self.bool(true);
        self.choose(left, yes, right)
    }

    pub fn leave(&mut self, label: Label) -> Expr {
        let nothing = self.nothing();
        self.step(ExprKind::Break(label, nothing))
    }

    pub fn leave_unless(&mut self, condition: Expr, label: Label) -> Expr {
        let (nothing, leave) = (self.nothing(), self.leave(label));
        self.choose(condition, nothing, leave)
    }

    pub fn labelled(&mut self, label: Label, steps: Vec<Expr>) -> Expr {
        let body = self.steps(steps);
        self.step(ExprKind::Labelled(label, body))
    }

    pub fn repeat(&mut self, steps: Vec<Expr>) -> Expr {
        let body = self.steps(steps);
        self.step(ExprKind::Loop(body))
    }

    pub fn increment(&mut self, place: Expr, by: i128) -> Expr {
        let by = self.int(self.ty(place), by);
        let sum = self.binary(Op::Add, place, by);
        self.assign(place, sum)
    }

    pub fn compare_with(&mut self, relation: Relation, left: Expr, right: i128) -> Expr {
        let right = self.int(self.ty(left), right);
        self.compare(relation, left, right)
    }

    pub fn equal(&mut self, left: Expr, right: Expr) -> Expr {
        let (left, right) = (self.place(left), self.place(right));
        self.add(ExprKind::Equal(left, right), Ty::BOOL)
    }

    /// A quotient or remainder of integers, with what happens for a divisor of zero, and for the least one by -1.
    pub fn divide(&mut self, op: Op, (left, right): (Expr, Expr), by_zero: Expr, overflow: Expr) -> Expr {
        let (mut steps, ty) = (Vec::new(), self.ty(left));
        let (left, right) = (self.once(left, &mut steps), self.once(right, &mut steps));
        let is_zero = self.compare_with(Relation::Eq, right, 0);
        self.check(is_zero, by_zero, &mut steps);
        if self.types.is_signed(ty) {
            let is_least = self.compare_with(Relation::Eq, left, self.types.limits(ty).0);
            let is_negation = self.compare_with(Relation::Eq, right, -1);
            let overflows = self.and(is_negation, is_least);
            self.check(overflows, overflow, &mut steps);
        }
        let result = self.binary(op, left, right);
        self.sequence(steps, result)
    }

    /// Adds a step that fails, and never returns, if the condition holds.
    pub fn check(&mut self, is_wrong: Expr, failure: Expr, steps: &mut Vec<Expr>) {
        if self.as_int(is_wrong) != Some(0) {
            let failure = self.never(failure, Ty::VOID);
            steps.push(self.when(is_wrong, failure));
        }
    }

    /// Whether an integer, which is evaluated more than once, is no value of another type.
    pub fn exceeds(&mut self, value: Expr, to: Ty) -> Expr {
        let (own, other) = (self.types.limits(self.ty(value)), self.types.limits(to));
        let below = if own.0 < other.0 { self.compare_with(Relation::Lt, value, other.0) } else { self.bool(false) };
        let above = if own.1 as u128 > other.1 as u128 {
            self.compare_with(Relation::Gt, value, other.1)
        } else {
            self.bool(false)
        };
        self.or(below, above)
    }
}
