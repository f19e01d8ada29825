//! Exit, Break, Continue, Fail and Assert.

use pxx_base::Span;
use pxx_syntax::{Switch, ast};

use crate::checker::Checker;
use crate::model::*;
use crate::tree::*;

impl Checker<'_> {
    fn jump(&mut self, mut steps: Vec<StmtId>, kind: StmtKind, span: Span) -> ExprId {
        steps.push(self.stmt(kind, span));
        self.effect(steps, span)
    }

    pub(super) fn exit(&mut self, value: Option<ast::ExprId>, span: Span) -> ExprId {
        let mut steps = Vec::new();
        if let Some(value) = value {
            let Some(result) = self.frame().result else {
                return self.fail(span, "only a function can exit with a value");
            };
            self.frame_mut().mentions_result = true;
            let (result, value) = (self.variable(result, span), self.given(value));
            steps.push(self.assign(result, value));
        }
        self.jump(steps, StmtKind::Exit, span)
    }

    pub(super) fn loop_jump(&mut self, kind: StmtKind, name: &str, span: Span) -> ExprId {
        if self.frame().flow.loops == 0 {
            return self.fail(span, format!("`{name}` can stand only inside a loop"));
        }
        self.jump(Vec::new(), kind, span)
    }

    pub(super) fn fail_construction(&mut self, span: Span) -> ExprId {
        if self.model.routine(self.frame().routine).kind != RoutineKind::Constructor {
            return self.fail(span, "`Fail` can stand only in a constructor");
        }
        self.jump(Vec::new(), StmtKind::Fail, span)
    }

    pub(super) fn assertion(&mut self, args: &[ast::ExprId], span: Span) -> ExprId {
        let holds = self.condition(args[0]);
        let message = match args.get(1) {
            Some(&message) => self.value_as(message, TypeId::SHORTSTRING),
            None => self.literal(b"", span),
        };
        if !self.has(Switch::Assertions) {
            return self.effect(Vec::new(), span);
        }
        let place = self.sources.place(span.start);
        let path = place.map(|place| self.sources.files[place.file].path.clone()).unwrap_or_default();
        let file = self.literal(path.rsplit('/').next().unwrap_or_default().as_bytes(), span);
        let line = self.int(place.map_or(0, |place| place.line.into()), span);
        let (fails, report) = (self.not(holds), self.run_system("PxxAssert", &[message, file, line], span));
        let steps = vec![self.when(fails, report)];
        self.effect(steps, span)
    }
}
