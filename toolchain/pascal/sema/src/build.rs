//! Makes nodes of the typed tree from parts that are already checked, folding what is constant.

use pxx_base::{Name, Span};

use crate::checker::Checker;
use crate::model::*;
use crate::shape::{Derived, Shape, smallest_integer, wrap};
use crate::tree::*;

impl Checker<'_> {
    #[inline]
    pub fn node(&mut self, kind: ExprKind, ty: TypeId, span: Span) -> ExprId {
        self.tree.exprs.push(Expr { kind, ty, span })
    }

    #[inline]
    pub fn ty(&self, expr: ExprId) -> TypeId {
        self.tree.exprs[expr].ty
    }

    #[inline]
    pub fn span(&self, expr: ExprId) -> Span {
        self.tree.exprs[expr].span
    }

    #[inline]
    pub fn kind(&self, expr: ExprId) -> &ExprKind {
        &self.tree.exprs[expr].kind
    }

    pub fn shape_of(&self, expr: ExprId) -> Shape {
        self.shape(self.ty(expr))
    }

    pub fn is_error(&self, expr: ExprId) -> bool {
        self.ty(expr) == TypeId::ERROR
    }

    /// Stands for an expression whose error has been reported.
    pub fn failed(&mut self, span: Span) -> ExprId {
        self.node(ExprKind::Zero, TypeId::ERROR, span)
    }

    pub fn fail(&mut self, span: Span, message: impl Into<String>) -> ExprId {
        self.error(span, message);
        self.failed(span)
    }

    /// Reports that `expr` is not what its place calls for.
    pub fn expected(&mut self, wanted: &str, expr: ExprId) -> ExprId {
        if self.is_error(expr) {
            return expr;
        }
        let found = match self.ty(expr) {
            TypeId::VOID => "no typed value".to_owned(),
            ty => format!("`{}`", self.describe(ty)),
        };
        self.fail(self.span(expr), format!("expected {wanted}, found {found}"))
    }

    pub fn constant_of(&self, expr: ExprId) -> Option<&Value> {
        match self.kind(expr) {
            ExprKind::Constant(value) => Some(value),
            _ => None,
        }
    }

    pub fn int_of(&self, expr: ExprId) -> Option<i128> {
        match self.kind(expr) {
            ExprKind::Constant(Value::Int(value)) => Some(*value),
            _ => None,
        }
    }

    pub fn constant(&mut self, value: Value, ty: TypeId, span: Span) -> ExprId {
        self.node(ExprKind::Constant(value), ty, span)
    }

    pub fn typed_int(&mut self, value: i128, ty: TypeId, span: Span) -> ExprId {
        self.constant(Value::Int(value), ty, span)
    }

    /// An integer constant of the smallest type that holds it.
    pub fn int(&mut self, value: i128, span: Span) -> ExprId {
        match smallest_integer(value, value) {
            Some(ty) => self.typed_int(value, ty, span),
            None => self.fail(span, "this constant does not fit in 64 bits"),
        }
    }

    pub fn native(&mut self, value: impl Into<i128>, span: Span) -> ExprId {
        self.typed_int(value.into(), self.model.native_int(), span)
    }

    pub fn boolean(&mut self, value: bool, span: Span) -> ExprId {
        self.typed_int(value.into(), TypeId::BOOLEAN, span)
    }

    pub fn literal(&mut self, text: &[u8], span: Span) -> ExprId {
        self.constant(Value::Text(text.into()), TypeId::TEXT_LITERAL, span)
    }

    pub fn address(&mut self, address: Address, ty: TypeId, span: Span) -> ExprId {
        self.node(ExprKind::Address(Box::new(address)), ty, span)
    }

    pub fn class_reference(&mut self, class: TypeId, span: Span) -> ExprId {
        let ty = self.derived(Derived::ClassRef, class);
        self.address(Address::Vmt(class), ty, span)
    }

    pub fn conversion(&mut self, conversion: Conversion, expr: ExprId, ty: TypeId) -> ExprId {
        self.node(ExprKind::Convert(conversion, expr), ty, self.span(expr))
    }

    /// The same bytes as another type.
    pub fn reinterpret(&mut self, expr: ExprId, ty: TypeId) -> ExprId {
        let shape = self.shape(ty);
        match self.int_of(expr) {
            _ if self.ty(expr) == ty => expr,
            Some(value)
                if shape.is_ordinal() || shape.is_reference() || matches!(shape, Shape::Currency | Shape::Comp) =>
            {
                self.wrapped(value, ty, self.span(expr))
            }
            _ => self.conversion(Conversion::Reinterpret, expr, ty),
        }
    }

    pub fn wrapped(&mut self, value: i128, ty: TypeId, span: Span) -> ExprId {
        self.typed_int(wrap(value, self.size(ty), self.model.is_signed(ty)), ty, span)
    }

    /// Between ordinals and pointers, with no check.
    pub fn resize(&mut self, expr: ExprId, ty: TypeId) -> ExprId {
        match self.int_of(expr) {
            _ if self.ty(expr) == ty => expr,
            Some(value) => self.wrapped(value, ty, self.span(expr)),
            None => self.conversion(Conversion::Resize, expr, ty),
        }
    }

    pub fn as_native(&mut self, expr: ExprId) -> ExprId {
        self.resize(expr, self.model.native_int())
    }

    pub fn field(&mut self, base: ExprId, offset: u64, ty: TypeId) -> ExprId {
        self.node(ExprKind::Field { base, offset, bits: None }, ty, self.span(base))
    }

    pub fn deref(&mut self, pointer: ExprId, ty: TypeId) -> ExprId {
        self.node(ExprKind::Deref(pointer), ty, self.span(pointer))
    }

    pub fn address_of(&mut self, place: ExprId) -> ExprId {
        self.node(ExprKind::AddressOf(place), TypeId::POINTER, self.span(place))
    }

    /// With no range check.
    pub fn element(&mut self, base: ExprId, index: ExprId, ty: TypeId) -> ExprId {
        let index = self.as_native(index);
        self.node(ExprKind::Index { base, index, range_check: false }, ty, self.span(base))
    }

    /// On operands of one integer or float type, with no overflow check.
    pub fn binary(&mut self, op: Binary, left: ExprId, right: ExprId) -> ExprId {
        let (ty, span) = (self.ty(left), self.span(left).to(self.span(right)));
        match (op, self.int_of(left), self.int_of(right)) {
            (Binary::Add, Some(left), Some(right)) => self.wrapped(left + right, ty, span),
            (Binary::Sub, Some(left), Some(right)) => self.wrapped(left - right, ty, span),
            (Binary::Mul, Some(left), Some(right)) => self.wrapped(left.wrapping_mul(right), ty, span),
            (Binary::Add | Binary::Sub, _, Some(0)) | (Binary::Mul | Binary::Div, _, Some(1)) => left,
            _ => self.node(ExprKind::Binary { op, left, right, overflow_check: false }, ty, span),
        }
    }

    pub fn binary_with(&mut self, op: Binary, left: ExprId, right: impl Into<i128>) -> ExprId {
        let right = self.wrapped(right.into(), self.ty(left), self.span(left));
        self.binary(op, left, right)
    }

    /// On operands of one type.
    pub fn compare(&mut self, op: Compare, left: ExprId, right: ExprId) -> ExprId {
        let span = self.span(left).to(self.span(right));
        match (self.constant_of(left), self.constant_of(right)) {
            (Some(Value::Int(left)), Some(Value::Int(right))) => self.boolean(op.holds(Some(left.cmp(right))), span),
            (Some(Value::Real(left)), Some(Value::Real(right))) => {
                self.boolean(op.holds(left.get().partial_cmp(&right.get())), span)
            }
            _ => self.node(ExprKind::Compare(op, left, right), TypeId::BOOLEAN, span),
        }
    }

    pub fn compare_with(&mut self, op: Compare, left: ExprId, right: i128) -> ExprId {
        let right = self.typed_int(right, self.ty(left), self.span(left));
        self.compare(op, left, right)
    }

    pub fn not(&mut self, condition: ExprId) -> ExprId {
        match self.int_of(condition) {
            Some(value) => self.boolean(value == 0, self.span(condition)),
            None => self.node(ExprKind::Unary(Unary::Not, condition), TypeId::BOOLEAN, self.span(condition)),
        }
    }

    pub fn and_also(&mut self, left: ExprId, right: ExprId) -> ExprId {
        match self.int_of(left) {
            Some(0) => left,
            Some(_) => right,
            None => self.node(ExprKind::AndAlso(left, right), TypeId::BOOLEAN, self.span(left).to(self.span(right))),
        }
    }

    pub fn or_else(&mut self, left: ExprId, right: ExprId) -> ExprId {
        match self.int_of(left) {
            Some(0) => right,
            Some(_) => left,
            None => self.node(ExprKind::OrElse(left, right), TypeId::BOOLEAN, self.span(left).to(self.span(right))),
        }
    }

    pub fn after(&mut self, steps: Vec<StmtId>, value: ExprId) -> ExprId {
        if steps.is_empty() {
            return value;
        }
        self.node(ExprKind::After(steps, value), self.ty(value), self.span(value))
    }

    /// Statements in the place of a procedure's call.
    pub fn effect(&mut self, steps: Vec<StmtId>, span: Span) -> ExprId {
        let nothing = self.node(ExprKind::Zero, TypeId::VOID, span);
        self.node(ExprKind::After(steps, nothing), TypeId::VOID, span)
    }

    #[inline]
    pub fn stmt(&mut self, kind: StmtKind, span: Span) -> StmtId {
        self.tree.stmts.push(Stmt { kind, span })
    }

    pub fn block(&mut self, steps: Vec<StmtId>, span: Span) -> StmtId {
        match steps[..] {
            [only] => only,
            _ => self.stmt(StmtKind::Block(steps), span),
        }
    }

    pub fn evaluate(&mut self, expr: ExprId) -> StmtId {
        let span = self.span(expr);
        match self.kind(expr) {
            ExprKind::After(steps, last) if matches!(self.kind(*last), ExprKind::Zero) => {
                self.block(steps.clone(), span)
            }
            _ => self.stmt(StmtKind::Expr(expr), span),
        }
    }

    /// `value` has the place's type already.
    pub fn store(&mut self, place: ExprId, value: ExprId) -> StmtId {
        self.stmt(StmtKind::Assign { place, value }, self.span(place))
    }

    pub fn when(&mut self, condition: ExprId, then: StmtId) -> StmtId {
        self.stmt(StmtKind::If { condition, then, otherwise: None }, self.span(condition))
    }

    pub fn new_symbol(&mut self, name: Name, kind: SymbolKind, span: Span) -> SymbolId {
        let visibility = Visibility::Public;
        self.model.symbols.push(Symbol { name, kind, span, owner: None, visibility, overloads: None, hint: None })
    }

    /// A variable in the frame of the innermost routine.
    pub fn frame_variable(&mut self, name: Name, ty: TypeId, span: Span) -> SymbolId {
        let storage = Storage::Frame { owner: self.frame().routine };
        self.new_symbol(
            name,
            SymbolKind::Variable(Variable { ty, storage, read_only: false, captured: false, least_align: 1 }),
            span,
        )
    }

    pub fn local(&mut self, name: Name, ty: TypeId, span: Span) -> SymbolId {
        let local = self.frame_variable(name, ty, span);
        self.frame_mut().locals.push(local);
        local
    }

    pub fn temporary(&mut self, ty: TypeId, span: Span) -> ExprId {
        let name = self.intern("$temporary");
        let local = self.local(name, ty, span);
        self.node(ExprKind::Variable(local), ty, span)
    }

    /// Evaluates `value` in `steps`, and gives an expression that keeps that value.
    pub fn save(&mut self, value: ExprId, steps: &mut Vec<StmtId>) -> ExprId {
        if matches!(self.kind(value), ExprKind::Constant(_) | ExprKind::Address(_)) {
            return value;
        }
        let temporary = self.temporary(self.ty(value), self.span(value));
        steps.push(self.store(temporary, value));
        temporary
    }

    #[inline]
    pub fn variable(&mut self, symbol: SymbolId, span: Span) -> ExprId {
        let captured = self.site.has_anonymous_routines.then(|| self.captured_variable(symbol, span));
        captured.flatten().unwrap_or_else(|| self.stored_variable(symbol, span))
    }

    /// The variable's own storage, whether or not an anonymous routine captures it.
    pub fn stored_variable(&mut self, symbol: SymbolId, span: Span) -> ExprId {
        let routine = self.frame().routine;
        let SymbolKind::Variable(variable) = &mut self.model.symbols[symbol].kind else { panic!("not a variable") };
        variable.captured |= matches!(variable.storage, Storage::Frame { owner } if owner != routine);
        let ty = variable.ty;
        self.node(ExprKind::Variable(symbol), ty, span)
    }

    /// A procedure that the source does not declare.
    pub fn hidden_routine(&mut self, name: &str, link: Name) -> SymbolId {
        let name = self.intern(name);
        self.new_symbol(name, SymbolKind::Routine(Box::new(Routine::plain(Signature::default(), link))), Span::NONE)
    }
}

impl Routine {
    pub(crate) fn plain(signature: Signature, link: Name) -> Routine {
        let (kind, receiver, flags) = (RoutineKind::Plain, Receiver::None, RoutineFlags::default());
        Routine {
            signature,
            link,
            kind,
            receiver,
            parent: None,
            slot: None,
            intrinsic: None,
            home: None,
            library: None,
            flags,
        }
    }
}

impl Compare {
    /// `order` is absent where an operand is a NaN.
    pub(crate) fn holds(self, order: Option<std::cmp::Ordering>) -> bool {
        order.map_or(self == Compare::Ne, |order| match self {
            Compare::Eq => order.is_eq(),
            Compare::Ne => order.is_ne(),
            Compare::Lt => order.is_lt(),
            Compare::Le => order.is_le(),
            Compare::Gt => order.is_gt(),
            Compare::Ge => order.is_ge(),
        })
    }

    pub(crate) fn is_equality(self) -> bool {
        matches!(self, Compare::Eq | Compare::Ne)
    }
}
