//! Routines: their names, parameters and bodies.

use pxx_base::{Diagnostic, Span};

use super::{Parser, Start};
use crate::ast::{
    BinaryOp, Body, DeclId, DeclKind, Directive, ExprId, ExprKind, Flag, Heading, Hints, Ident, Operator, Packing,
    Param, ParamMode, PathPart, Routine, RoutineFlavour, RoutineKind, TypeExprId, TypeKind, UnaryOp,
};
use crate::token::Tok;
use crate::{Mode, OpenRoutine, Switch};

fn operator_word(word: &str) -> Option<Operator> {
    use BinaryOp::*;
    Some(Operator::Binary(match word {
        "implicit" => return Some(Operator::Implicit),
        "explicit" => return Some(Operator::Explicit),
        "enumerator" => return Some(Operator::Enumerator),
        "inc" => return Some(Operator::Inc),
        "dec" => return Some(Operator::Dec),
        "initialize" => return Some(Operator::Initialize),
        "finalize" => return Some(Operator::Finalize),
        "addref" => return Some(Operator::AddRef),
        "copy" => return Some(Operator::Copy),
        "negative" => return Some(Operator::Unary(UnaryOp::Minus)),
        "positive" => return Some(Operator::Unary(UnaryOp::Plus)),
        "logicalnot" => return Some(Operator::Unary(UnaryOp::Not)),
        "add" => Add,
        "subtract" => Subtract,
        "multiply" => Multiply,
        "divide" => Divide,
        "intdivide" => Div,
        "modulus" => Mod,
        "leftshift" => Shl,
        "rightshift" => Shr,
        "logicaland" | "bitwiseand" => And,
        "logicalor" | "bitwiseor" => Or,
        "logicalxor" | "bitwisexor" => Xor,
        "equal" => Equal,
        "notequal" => NotEqual,
        "lessthan" => Less,
        "lessthanorequal" => LessEqual,
        "greaterthan" => Greater,
        "greaterthanorequal" => GreaterEqual,
        _ => return None,
    }))
}

fn is_routine_keyword(kind: Tok) -> bool {
    matches!(kind, Tok::Procedure | Tok::Function | Tok::Constructor | Tok::Destructor | Tok::Operator)
}

impl Parser<'_> {
    pub(super) fn at_routine(&mut self) -> bool {
        match self.word() {
            Tok::Generic => matches!(self.peek(1).word, Tok::Procedure | Tok::Function | Tok::Class),
            Tok::Class => is_routine_keyword(self.peek(1).word),
            _ => is_routine_keyword(self.kind()),
        }
    }

    /// A routine or method, with its body where one belongs.
    pub(super) fn routine(&mut self) {
        let (start, is_generic, is_class) = (self.start(), self.eat(Tok::Generic), self.eat(Tok::Class));
        let (path, kind) = match self.bump().word {
            _ if self.members.is_some() && self.at_specialize() => return self.specialized_method_resolution(start),
            Tok::Operator => self.operator_path(),
            Tok::Function => (self.routine_path(is_generic), RoutineKind::Function),
            Tok::Constructor => (self.routine_path(is_generic), RoutineKind::Constructor),
            Tok::Destructor => (self.routine_path(is_generic), RoutineKind::Destructor),
            _ => (self.routine_path(is_generic), RoutineKind::Procedure),
        };
        if self.members.is_some() && path.len() > 1 && self.eat(Tok::Equal) {
            return self.method_resolution(start, &path);
        }
        let is_named = !path.is_empty();
        let mut heading = self.heading(kind);
        self.directives_before_semicolon(&mut heading);
        let routine = Routine { path: path.into(), is_class, heading, body: None };
        let decl = self.decl_node(start, DeclKind::Routine(Box::new(routine)));
        let is_heading_only = self.in_interface || self.members.is_some();
        if !is_heading_only {
            self.source.tree.open.push(OpenRoutine { routine: decl, decls: Vec::new() });
        } else if is_named {
            self.add_to_list(decl);
        }
        self.end_declaration();
        self.trailing_routine_directives(decl);
        if is_heading_only {
            return;
        }
        let has_body = !self.built_routine(decl).heading.directives.iter().any(|(directive, _)| {
            matches!(directive, Directive::Flag(Flag::Forward) | Directive::External(_) | Directive::Intrinsic(_))
        });
        if has_body {
            self.body(start, decl);
        } else {
            self.source.tree.open.pop();
        }
        if is_named {
            self.add_to_list(decl);
        }
        if has_body {
            self.end_declaration();
        }
    }

    pub(super) fn built_routine(&mut self, decl: DeclId) -> &mut Routine {
        match &mut self.ast().decls[decl].kind {
            DeclKind::Routine(routine) => routine,
            _ => unreachable!("it was declared as a routine"),
        }
    }

    /// Parses the body of the innermost open routine, and closes it.
    fn body(&mut self, start: Start, decl: DeclId) {
        self.nested(Self::declarations);
        let block = if self.at(Tok::Asm) { self.assembler_block() } else { self.block() };
        let decls = self.source.tree.open.pop().map(|open| open.decls).unwrap_or_default().into();
        self.built_routine(decl).body = Some(Body { decls, block });
        self.ast().decls[decl].span = start.span.to(self.previous);
    }

    pub(super) fn anonymous_routine(&mut self) -> ExprKind {
        let start = self.start();
        let mut heading = self.unnamed_heading();
        self.directives_before_semicolon(&mut heading);
        let routine = Routine { path: Box::default(), is_class: false, heading, body: None };
        let decl = self.decl_node(start, DeclKind::Routine(Box::new(routine)));
        let outer = (self.members.take(), std::mem::take(&mut self.in_interface));
        self.source.tree.open.push(OpenRoutine { routine: decl, decls: Vec::new() });
        self.body(start, decl);
        (self.members, self.in_interface) = outer;
        ExprKind::Routine(decl)
    }

    /// Empty after an error.
    fn routine_path(&mut self, is_generic: bool) -> Vec<PathPart> {
        let mut path = Vec::with_capacity(1);
        loop {
            let Some(name) = (if path.is_empty() { self.ident() } else { self.member_name() }) else {
                self.skip_until(|kind| matches!(kind, Tok::LeftParen | Tok::Colon | Tok::Semicolon));
                return Vec::new();
            };
            let generics = if self.at(Tok::Dot) { Box::default() } else { self.generic_params(is_generic) };
            path.push(PathPart { name, generics });
            if !self.eat(Tok::Dot) {
                return path;
            }
        }
    }

    fn operator_path(&mut self) -> (Vec<PathPart>, RoutineKind) {
        let mut path = Vec::new();
        while self.kind() == Tok::Ident && matches!(self.peek(1).kind, Tok::Dot | Tok::Less) {
            path.push(PathPart { name: self.any_word(), generics: self.generic_params(false) });
            self.expect(Tok::Dot);
        }
        let token = *self.token();
        let operator = match token.kind {
            Tok::Assign => Some(Operator::Implicit),
            Tok::Not => Some(Operator::Unary(UnaryOp::Not)),
            Tok::Ident => operator_word(self.source.context.names.text(token.name)),
            Tok::Is | Tok::As => None,
            _ => self.binary_operator().map(|(op, _)| Operator::Binary(op)),
        };
        let Some(operator) = operator else {
            self.expected("an operator that can be overloaded");
            self.skip_until(|kind| matches!(kind, Tok::LeftParen | Tok::Semicolon));
            return (Vec::new(), RoutineKind::Function);
        };
        self.bump();
        let context = &mut *self.source.context;
        let name = context.names.fold(&String::from_utf8_lossy(context.sources.bytes(token.span)));
        path.push(PathPart { name: Ident { name, span: token.span }, generics: Box::default() });
        (path, RoutineKind::Operator(operator))
    }

    /// The rest of `procedure IFoo.Method = Implementation;`.
    fn method_resolution(&mut self, start: Start, path: &[PathPart]) {
        let [first, middle @ .., method] = path else { return };
        let mut interface = self.expr_node(start, ExprKind::Name(first.name));
        interface = self.specialized_by_names(start, interface, first);
        for part in middle {
            interface = self.expr_node(start, ExprKind::Member { base: interface, name: part.name });
            interface = self.specialized_by_names(start, interface, part);
        }
        self.resolve_method(start, interface, method.name);
    }

    /// The rest of `procedure specialize IFoo<T>.Method = Implementation;`.
    fn specialized_method_resolution(&mut self, start: Start) {
        let interface = self.name(start);
        self.expect(Tok::Dot);
        let Some(method) = self.member_name() else { return self.end_declaration() };
        self.expect(Tok::Equal);
        self.resolve_method(start, interface, method);
    }

    fn resolve_method(&mut self, start: Start, interface: ExprId, method: Ident) {
        let interface = self.type_node(start, TypeKind::Named(interface));
        if let Some(implementation) = self.ident() {
            self.declare(start, DeclKind::MethodResolution { interface, method, implementation });
        }
        self.end_declaration();
    }

    /// Reads what was parsed as the type parameters of `part` as type arguments instead.
    fn specialized_by_names(&mut self, start: Start, generic: ExprId, part: &PathPart) -> ExprId {
        if part.generics.is_empty() {
            return generic;
        }
        let arguments = part.generics.iter().map(|param| {
            let name = self.expr_node(Start { span: param.name.span, ..start }, ExprKind::Name(param.name));
            self.type_node(start, TypeKind::Named(name))
        });
        let arguments = arguments.collect();
        self.expr_node(start, ExprKind::Specialize { generic, arguments })
    }

    fn unnamed_heading(&mut self) -> Heading {
        let kind = self.unnamed_kind();
        self.heading_with_result(kind)
    }

    fn unnamed_kind(&mut self) -> RoutineKind {
        if self.eat(Tok::Function) {
            return RoutineKind::Function;
        }
        self.expect(Tok::Procedure);
        RoutineKind::Procedure
    }

    fn heading_with_result(&mut self, kind: RoutineKind) -> Heading {
        let mut heading = self.heading(kind);
        if kind == RoutineKind::Function && heading.result.is_none() {
            heading.result = Some(self.missing_result());
        }
        heading
    }

    fn missing_result(&mut self) -> TypeExprId {
        let start = self.start();
        self.expected("`:` and the type of the result");
        self.type_node(start, TypeKind::Error)
    }

    /// The parameters and the result.
    fn heading(&mut self, mut kind: RoutineKind) -> Heading {
        let has_params = self.eat(Tok::LeftParen);
        let (params, ellipsis) = if has_params { self.params(Tok::RightParen) } else { Default::default() };
        let (mut result, mut result_name) = (None, None);
        match kind {
            RoutineKind::Operator(operator) => {
                result_name = (self.kind() == Tok::Ident && self.peek(1).kind == Tok::Colon).then(|| self.any_word());
                result = self.eat(Tok::Colon).then(|| self.type_name());
                kind = RoutineKind::Operator(match (operator, params.len()) {
                    (Operator::Binary(BinaryOp::Add), 1) => Operator::Unary(UnaryOp::Plus),
                    (Operator::Binary(BinaryOp::Subtract), 1) => Operator::Unary(UnaryOp::Minus),
                    _ => operator,
                });
            }
            RoutineKind::Function if self.eat(Tok::Colon) => result = Some(self.type_name()),
            RoutineKind::Function if self.in_interface || self.members.is_some() || self.has(Switch::RepeatForward) => {
                result = Some(self.missing_result());
            }
            _ if self.at(Tok::Colon) => {
                let error = Diagnostic::error(self.bump().span, "only a function has a result");
                self.source.report(error);
                self.type_name();
            }
            _ => {}
        }
        let directives = ellipsis.map(|span| (Directive::Flag(Flag::VarArgs), span)).into_iter().collect();
        Heading { kind, params, has_params, result, result_name, directives, hints: Hints::default() }
    }

    pub(super) fn routine_type(&mut self, mut flavour: RoutineFlavour) -> TypeKind {
        let mut heading = self.unnamed_heading();
        self.directives_before_semicolon(&mut heading);
        if flavour == RoutineFlavour::Plain && self.eat(Tok::Of) {
            self.expect(Tok::Object);
            flavour = RoutineFlavour::OfObject;
        } else if flavour == RoutineFlavour::Plain && self.eat(Tok::Is) {
            self.require(Switch::NestedProcVars, "nested procedural types are", "modeswitch nestedprocvars");
            self.expect(Tok::Nested);
            flavour = RoutineFlavour::Nested;
        }
        self.directives_before_semicolon(&mut heading);
        TypeKind::Routine { heading: Box::new(heading), flavour }
    }

    /// Reads up to and including `closer`. Also returns the place of a final `...`.
    pub(super) fn params(&mut self, closer: Tok) -> (Box<[Param]>, Option<Span>) {
        let (mut params, mut ellipsis) = (Vec::new(), None);
        while !self.at(closer) || !params.is_empty() {
            if self.at(Tok::Ellipsis) && self.switches().mode == Mode::MacPas {
                ellipsis = Some(self.bump().span);
                break;
            }
            self.param_group(&mut params);
            if !self.at(closer) && !self.at(Tok::Semicolon) {
                self.expected(&format!("`;` or {}", closer.describe()));
                self.skip_until(|kind| kind == closer || kind == Tok::Semicolon);
            }
            if !self.eat(Tok::Semicolon) {
                break;
            }
        }
        self.expect(closer);
        (params.into(), ellipsis)
    }

    fn param_group(&mut self, params: &mut Vec<Param>) {
        if matches!(self.kind(), Tok::Procedure | Tok::Function) {
            return params.extend(self.nested(Self::routine_param));
        }
        let mode = self.param_mode();
        let names = self.idents();
        let ty = self.eat(Tok::Colon).then(|| self.param_type());
        if ty.is_none() && mode == ParamMode::Value {
            self.missing(Tok::Colon);
        }
        let default = self.at(Tok::Equal).then(|| {
            self.require(Switch::DefaultParameters, "default parameters are", "modeswitch defaultparameters");
            if names.len() > 1 {
                let span = self.token().span;
                self.forbid(span, "a default value can belong to only one parameter");
            }
            self.bump();
            self.expression()
        });
        params.extend(names.iter().map(|&name| Param { name, mode, ty, default }));
    }

    fn param_mode(&mut self) -> ParamMode {
        let is_by_reference = self.reference_attribute();
        let mode = match self.word() {
            Tok::Var => ParamMode::Var,
            Tok::Const => ParamMode::Const,
            Tok::ConstRef if self.peek(1).kind == Tok::Ident => ParamMode::ConstRef,
            Tok::Out if self.has(Switch::Out) && self.peek(1).kind == Tok::Ident => ParamMode::Out,
            _ => return ParamMode::Value,
        };
        self.bump();
        if (self.reference_attribute() || is_by_reference) && mode == ParamMode::Const {
            ParamMode::ConstRef
        } else {
            mode
        }
    }

    /// Skips attributes, and tells whether `[ref]` was the first.
    fn reference_attribute(&mut self) -> bool {
        let found = self.at(Tok::LeftBracket) && self.peek(1).name == self.source.context.names.intern("ref");
        self.skip_attributes();
        found
    }

    fn param_type(&mut self) -> TypeExprId {
        if self.at(Tok::Univ) && self.switches().mode == Mode::MacPas {
            let span = self.bump().span;
            self.source.report(Diagnostic::not_implemented(span, "`univ` parameters"));
        }
        let start = self.start();
        let packing = if self.eat(Tok::Packed) { Packing::Packed } else { Packing::Unpacked };
        if !self.at(Tok::Array) || self.peek(1).kind != Tok::Of {
            return self.type_name();
        }
        self.bump();
        self.bump();
        let kind = match self.eat(Tok::Const) {
            true => TypeKind::ArrayOfConst,
            false => TypeKind::Array { packing, indices: Box::default(), element: self.type_name() },
        };
        self.type_node(start, kind)
    }

    /// ISO Pascal's `function f(x: Real): Real` among parameters.
    fn routine_param(&mut self) -> Option<Param> {
        self.require(Switch::NestedProcVars, "routine headings as parameters are", "modeswitch nestedprocvars");
        let (start, kind, name) = (self.start(), self.unnamed_kind(), self.ident()?);
        let heading = Box::new(self.heading_with_result(kind));
        let ty = self.type_node(start, TypeKind::Routine { heading, flavour: RoutineFlavour::Nested });
        Some(Param { name, mode: ParamMode::Value, ty: Some(ty), default: None })
    }
}
