//! The edges of a unit: its start, the functions that other languages call, and calls of theirs.
//!
//! Strings are copied as they cross, and an exception becomes one of the other side's.

use pxx_typed::{Constant, Expr, ExprKind, FunctionId, Input, Link, Member, Passed, Result, Routine, Ty};

use crate::Checker;
use crate::annotations::Env;
use crate::body::{Argument, Shape, Value};
use crate::instances::Subject;
use crate::modules::{Def, ModuleId};
use crate::signatures::{DeclId, Passing};
use crate::source::span;
use crate::types::Type;

fn type_of(passed: Passed) -> Option<Type> {
    match passed {
        Passed::Int { .. } => Some(Type::Int),
        Passed::Bool => Some(Type::Bool),
        Passed::Float { .. } => Some(Type::Float),
        Passed::Text => Some(Type::Str),
        Passed::Pointer => None,
    }
}

impl<'a> Checker<'a> {
    pub fn define_entries(&mut self, root: ModuleId, input: &Input) -> Result<()> {
        let start = self.tree.function("start", Ty::VOID);
        self.routine(start, Shape::plain(Default::default(), Vec::new(), Type::None), |this, _| {
            let mut steps =
                Vec::from_iter(input.is_program.then(|| this.tree.call_library("pxx_py_start", Vec::new(), Ty::VOID)));
            let modules = [ModuleId::BUILTINS, root].map(|module| this.run_module(module));
            let body = this.tree.steps(modules.into());
            let report = if input.is_program { "_report" } else { "_report_and_stop" };
            steps.push(this.catch(body, |this, raised| Ok(this.call_builtin(report, vec![raised])?.code))?);
            Ok(this.tree.steps(steps))
        });
        self.unit.exports.clear();
        if input.is_program {
            self.unit.main = Some(start);
            return Ok(());
        }
        self.unit.initialization = Some(start);
        for (name, def) in self.modules[root].names.clone() {
            if let Def::Functions(decls) = def
                && !name.starts_with('_')
                && self.decls[decls[0]].module == root
                && self.decls[decls[0]].generics.is_empty()
            {
                self.export(decls[0], format!("{}:{name}", input.key))?;
            }
        }
        Ok(())
    }

    pub fn run_module(&mut self, module: ModuleId) -> Expr {
        let (_, function) = self.instance(Subject::Module(module));
        self.tree.call(function, Vec::new(), Ty::VOID)
    }

    fn passed(&self, ty: &Type) -> Option<Passed> {
        match self.inference.shallow(ty) {
            Type::Int => Some(Passed::Int { bits: 64, is_signed: true }),
            Type::Float | Type::Number => Some(Passed::Float { bits: 64 }),
            Type::Bool => Some(Passed::Bool),
            Type::Str => Some(Passed::Text),
            _ => None,
        }
    }

    /// Does nothing for a function with a type that other languages lack.
    fn export(&mut self, decl: DeclId, link: String) -> Result<()> {
        let (signature, source) = (self.signature(decl, &Env::new())?, self.decls[decl].source);
        let params =
            signature.params.iter().map(|it| self.passed(it.ty().filter(|_| it.passing != Passing::ByKeyword)?));
        let Some(params) = params.collect::<Option<Vec<_>>>() else { return Ok(()) };
        let (instance, _) = self.instance(Subject::Function(decl, Env::new(), Vec::new()));
        let declared = signature.result.unwrap_or_else(|| self.inferred_result(instance, decl));
        let result = self.passed(&declared);
        if result.is_none() && !matches!(self.inference.shallow(&declared), Type::None | Type::Never) {
            return Ok(());
        }
        let function = self.tree.function(source.name.as_str(), Ty::VOID);
        self.tree.functions[function].link = Link::Public(link.clone());
        let own_params = params.iter().filter_map(|&passed| Some(("", type_of(passed)?))).collect();
        let shape = Shape::plain(span(&source.name), own_params, result.and_then(type_of).unwrap_or(Type::None));
        self.routine(function, shape, |this, given| {
            let mut steps = Vec::new();
            let traps = this.tree.call_library("pxx_pybridge_mask_traps", Vec::new(), Ty::I32);
            let traps = this.tree.hold(traps, &mut steps);
            let restore = this.tree.call_library("pxx_pybridge_restore_traps", vec![traps], Ty::VOID);
            steps.push(this.tree.step(ExprKind::Defer(restore)));
            let arguments =
                given.iter().map(|value| this.imported(value.clone()).map(Argument::from)).collect::<Result<_>>()?;
            let answer = this.call_decls(&[decl], Env::new(), arguments)?;
            let answer = if answer.ty == Type::Number { this.floated(answer)? } else { answer };
            let answer = this.exported(answer)?;
            let body = this.return_value(answer)?;
            steps.push(this.catch(body, |this, raised| {
                let fail = this.call_builtin("_raise_in_pascal", vec![raised])?;
                Ok(this.tree.steps(vec![restore, fail.code]))
            })?);
            Ok(this.tree.steps(steps))
        });
        self.unit.exports.push((function, Routine { name: source.name.to_string(), link, params, result }));
        Ok(())
    }

    fn imported(&mut self, value: Value) -> Result<Value> {
        if value.ty == Type::Str { self.call_builtin("_checked_text", vec![value]) } else { Ok(value) }
    }

    fn exported(&mut self, value: Value) -> Result<Value> {
        if value.ty == Type::Str { self.call_builtin("_pascal_text", vec![value]) } else { Ok(value) }
    }

    fn members(&mut self, unit: &'a str, name: &'a str) -> Result<Vec<Member>> {
        if !self.members.contains_key(&(unit, name)) {
            let found = self.host.members(unit, name, self.tree.span)?;
            self.members.insert((unit, name), found);
        }
        match &self.members[&(unit, name)][..] {
            [] => self.fail(format!("the unit `{unit}` has no `{name}`")),
            all @ [Member::Other(reason), ..] if all.iter().all(|it| matches!(it, Member::Other(_))) => {
                self.refuse(format!("using `{unit}.{name}`, as {reason}"))
            }
            all => Ok(all.into()),
        }
    }

    pub fn foreign_constant(&mut self, unit: &'a str, name: &'a str) -> Result<Value> {
        match &self.members(unit, name)?[0] {
            &Member::Constant(Constant::Int(value)) => Ok(self.int(value)),
            &Member::Constant(Constant::Bool(value)) => Ok(self.bool(value)),
            &Member::Constant(Constant::Float(value)) => Ok(self.float(value)),
            Member::Constant(Constant::Text(bytes)) => match std::str::from_utf8(bytes) {
                Ok(text) => Ok(self.literal(text)),
                Err(_) => self.fail(format!("`{unit}.{name}` is not UTF-8")),
            },
            _ => self.refuse(format!("the routine `{unit}.{name}` as a value")),
        }
    }

    /// Of the overloads that fit, the one that loses least.
    pub fn call_foreign(&mut self, unit: &'a str, name: &'a str, arguments: Vec<Argument<'a>>) -> Result<Value> {
        if arguments.iter().any(|argument| argument.keyword.is_some()) {
            return self.refuse("a keyword argument for a routine of another language");
        }
        let loss = |(&passed, argument): (&Passed, &Argument)| match (passed, &argument.value.ty) {
            (Passed::Int { bits, is_signed }, Type::Int) => Some(64 - bits + u32::from(!is_signed)),
            (Passed::Float { bits }, Type::Float | Type::Number) => Some(64 - bits),
            (Passed::Float { bits }, Type::Int) => Some(200 - bits),
            (Passed::Bool, Type::Bool) | (Passed::Text, Type::Str) => Some(0),
            _ => None,
        };
        let fitting = self.members(unit, name)?.into_iter().filter_map(|member| match member {
            Member::Routine(it) if it.params.len() == arguments.len() && it.result != Some(Passed::Pointer) => {
                Some((it.params.iter().zip(&arguments).map(loss).sum::<Option<u32>>()?, it))
            }
            _ => None,
        });
        let Some((_, routine)) = fitting.min_by_key(|it| it.0) else {
            let types = Vec::from_iter(arguments.iter().map(|it| it.value.ty.clone()));
            return self.fail(format!("`{unit}.{name}` cannot be called with ({})", self.show_all(&types)));
        };
        let (mut steps, mut passed) = (Vec::new(), Vec::new());
        for (argument, &wanted) in arguments.into_iter().zip(&routine.params) {
            let value = if type_of(wanted) == Some(Type::Float) {
                self.floated(argument.value)?
            } else {
                self.exported(argument.value)?
            };
            let (value, layout) = (self.keep(value, &mut steps), self.foreign_layout(wanted));
            passed.push(if value.ty == Type::Str { value.code } else { self.fitted(value.code, layout, &mut steps)? });
        }
        let function = self.tree.function(name, Ty::VOID);
        self.tree.functions[function].link = Link::External(routine.link);
        self.call_guarded(function, passed, routine.result, steps)
    }

    fn call_guarded(
        &mut self,
        function: FunctionId,
        passed: Vec<Expr>,
        result: Option<Passed>,
        mut steps: Vec<Expr>,
    ) -> Result<Value> {
        let (layout, ty) =
            (result.map_or(Ty::VOID, |it| self.foreign_layout(it)), result.and_then(type_of).unwrap_or(Type::None));
        self.note_effect();
        let (call, record) = (self.tree.call(function, passed, layout), self.tree.variable(None, Ty::WORD, false));
        let raised = Value { code: self.tree.local(record), ty: Type::Address };
        let failure = self.call_builtin("_raise_from_pascal", vec![raised])?;
        let failure = self.tree.never(failure.code, layout);
        let answer = self.tree.add(ExprKind::Try(call, record, failure), layout);
        let (answer, own) = (self.tree.hold(answer, &mut steps), self.layout(&ty));
        let code = self.fitted(answer, own, &mut steps)?;
        let value = self.imported(Value { code, ty })?;
        Ok(self.after(steps, value))
    }

    fn foreign_layout(&mut self, passed: Passed) -> Ty {
        match passed {
            Passed::Int { bits, is_signed } => self.tree.types.int(bits, is_signed),
            Passed::Float { bits } => [Ty::F64, Ty::F32][usize::from(bits == 32)],
            Passed::Bool => Ty::BOOL,
            Passed::Text | Passed::Pointer => self.layouts.text,
        }
    }

    /// An integer that the other type cannot hold raises.
    fn fitted(&mut self, value: Expr, to: Ty, steps: &mut Vec<Expr>) -> Result<Expr> {
        if self.tree.ty(value) != to && self.tree.types.as_int(to).is_some() {
            let (exceeds, failure) = (self.tree.exceeds(value, to), self.call_builtin("_overflow", Vec::new())?);
            self.tree.check(exceeds, failure.code, steps);
        }
        Ok(self.tree.convert(value, to))
    }
}
