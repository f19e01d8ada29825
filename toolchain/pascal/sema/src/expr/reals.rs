//! Floating-point arithmetic, and Currency and Comp, which are integers that act as reals.
//!
//! Folding uses software arithmetic in the result's format, so it gives the bits that the target would.

use pxx_base::Span;
use pxx_syntax::Switch;
use pxx_syntax::ast::BinaryOp;
use rustc_apfloat::ieee::{Double, Single, X87DoubleExtended as Wide};
use rustc_apfloat::{Float as SoftFloat, Round, Status};

use super::operators::comparison;
use crate::checker::Checker;
use crate::model::*;
use crate::shape::Shape;
use crate::tree::*;

const CURRENCY_SCALE: i128 = 10_000;

fn float_type(format: Float) -> TypeId {
    match format {
        Float::Single => TypeId::SINGLE,
        Float::Double => TypeId::DOUBLE,
        Float::Extended => TypeId::EXTENDED,
    }
}

fn fold<F: SoftFloat>(op: Binary, left: u128, right: u128) -> u128 {
    let (left, right) = (F::from_bits(left), F::from_bits(right));
    let result = match op {
        Binary::Add => left + right,
        Binary::Sub => left - right,
        Binary::Mul => left * right,
        _ => left / right,
    };
    // x86 makes its default NaN negative, and programs print that sign.
    let is_new_nan = result.value.is_nan() && !left.is_nan() && !right.is_nan();
    if is_new_nan { -F::NAN } else { result.value }.to_bits()
}

/// Where rounding it to a shorter format would give the wrong neighbour, it says on which side the digits lie.
fn read_literal(digits: &str) -> Option<Real> {
    let value = Real::new(digits.parse().ok()?);
    let (single, double) = (digits.parse::<f32>().ok()?.to_bits(), digits.parse::<f64>().ok()?.to_bits());
    let pairs = [(single.into(), value.bits(Float::Single)), (double.into(), value.bits(Float::Double))];
    let mistake = pairs.into_iter().find(|(right, found): &(u128, u128)| right != found);
    Some(mistake.map_or(value, |(right, found)| value.inexact(right > found)))
}

impl Checker<'_> {
    fn format(&self, ty: TypeId) -> Float {
        match self.shape(ty) {
            Shape::Float(format) => format,
            _ => self.format(TypeId::EXTENDED),
        }
    }

    /// The bits of a significand, for the routines that read a number of this type.
    pub fn precision(&mut self, ty: TypeId, span: Span) -> ExprId {
        let bits = [24, 53, 64][self.format(ty) as usize];
        self.native(bits, span)
    }

    pub fn real_of(&self, value: ExprId) -> Option<Wide> {
        match self.constant_of(value) {
            Some(Value::Real(real)) => Some(real.get()),
            _ => None,
        }
    }

    pub fn real(&mut self, value: Wide, ty: TypeId, span: Span) -> ExprId {
        self.constant(Value::Real(Real::new(value).rounded(self.format(ty))), ty, span)
    }

    /// Has the smallest type that holds it exactly, or else the widest. On every target it keeps 64 bits until it is
    /// converted, so a Currency is exact and a Double is the same everywhere.
    pub fn real_literal(&mut self, digits: &str, span: Span) -> ExprId {
        let Some(value) = read_literal(digits) else { return self.fail(span, "this is not a number") };
        let least = if self.switches.least_real_bits > 32 { Float::Double } else { Float::Single };
        let exact = [Float::Single, Float::Double]
            .into_iter()
            .find(|&format| format >= least && value.rounded(format).get() == value.get());
        self.constant(Value::Real(value), exact.map_or(TypeId::EXTENDED, float_type), span)
    }

    /// From any number to any real type.
    pub fn convert_real(&mut self, value: ExprId, to: TypeId) -> ExprId {
        let (from, span) = (self.ty(value), self.span(value));
        match (self.shape(from), self.shape(to)) {
            _ if from == to => value,
            (Shape::Integer, Shape::Float(_)) => match self.int_of(value) {
                Some(constant) => self.real(Wide::from_i128(constant).value, to, span),
                None => self.conversion(Conversion::IntToFloat, value, to),
            },
            (Shape::Float(a), Shape::Float(b)) => match self.constant_of(value) {
                Some(&Value::Real(constant)) => self.constant(Value::Real(constant.rounded(b)), to, span),
                _ => {
                    self.conversion(if a == b { Conversion::Reinterpret } else { Conversion::FloatToFloat }, value, to)
                }
            },
            (a, b) if a == b => self.reinterpret(value, to),
            (Shape::Integer, target) => {
                let whole = self.resize(value, TypeId::INT64);
                let units = if target == Shape::Currency {
                    self.binary_with(Binary::Mul, whole, CURRENCY_SCALE)
                } else {
                    whole
                };
                self.reinterpret(units, to)
            }
            (Shape::Float(_), target) if let Some(constant) = self.real_of(value) => {
                let scale = Wide::from_i128(if target == Shape::Currency { CURRENCY_SCALE } else { 1 }).value;
                let units = self.constant(Value::Real(Real::new((constant * scale).value)), TypeId::EXTENDED, span);
                self.units_as(units, to)
            }
            (Shape::Float(_), target) => {
                let wide = self.convert_real(value, TypeId::EXTENDED);
                let units = if target == Shape::Currency { self.scaled(Binary::Mul, wide) } else { wide };
                self.units_as(units, to)
            }
            (source, _) => {
                let units = self.units_of(value);
                let wide = if source == Shape::Currency { self.scaled(Binary::Div, units) } else { units };
                self.convert_real(wide, to)
            }
        }
    }

    /// The integer inside a Currency or Comp, as an Extended.
    fn units_of(&mut self, value: ExprId) -> ExprId {
        let units = self.reinterpret(value, TypeId::INT64);
        self.convert_real(units, TypeId::EXTENDED)
    }

    fn units_as(&mut self, units: ExprId, to: TypeId) -> ExprId {
        let rounded = self.real_unary(Unary::Round, units, self.span(units));
        self.reinterpret(rounded, to)
    }

    fn scaled(&mut self, op: Binary, wide: ExprId) -> ExprId {
        let scale = self.real(Wide::from_i128(CURRENCY_SCALE).value, TypeId::EXTENDED, self.span(wide));
        self.float_binary(op, wide, scale, self.span(wide))
    }

    /// On operands of one float type.
    pub fn float_binary(&mut self, op: Binary, left: ExprId, right: ExprId, span: Span) -> ExprId {
        let (ty, format) = (self.ty(left), self.format(self.ty(left)));
        let (Some(&Value::Real(a)), Some(&Value::Real(b))) = (self.constant_of(left), self.constant_of(right)) else {
            return self.node(ExprKind::Binary { op, left, right, overflow_check: false }, ty, span);
        };
        let fold = match format {
            Float::Single => fold::<Single>,
            Float::Double => fold::<Double>,
            Float::Extended => fold::<Wide>,
        };
        self.constant(Value::Real(Real::from_bits(fold(op, a.bits(format), b.bits(format)), format)), ty, span)
    }

    pub(super) fn real_binary(&mut self, op: BinaryOp, left: ExprId, right: ExprId, span: Span) -> Option<ExprId> {
        let arithmetic = match op {
            BinaryOp::Add => Ok(Binary::Add),
            BinaryOp::Subtract => Ok(Binary::Sub),
            BinaryOp::Multiply => Ok(Binary::Mul),
            BinaryOp::Divide => Ok(Binary::Div),
            _ => Err(comparison(op)?),
        };
        let shapes = [self.shape_of(left), self.shape_of(right)];
        if shapes.contains(&Shape::Currency) {
            return Some(self.currency_binary(arithmetic, left, right, span));
        }
        let format = |shape| match shape {
            Shape::Integer => None,
            Shape::Float(format) => Some(format),
            _ => Some(Float::Extended),
        };
        let ty = format(shapes[0]).max(format(shapes[1])).map_or(TypeId::DOUBLE, float_type);
        let op = match arithmetic {
            Ok(op) => op,
            Err(compare) => {
                let (left, right) = (self.convert_real(left, ty), self.convert_real(right, ty));
                return Some(self.compare(compare, left, right));
            }
        };
        let (left, right) = (self.real_operand(left, ty), self.real_operand(right, ty));
        if op == Binary::Div
            && let Some(quotient) = self.quotient_of_logarithms(left, right, span)
        {
            return Some(quotient);
        }
        let is_checked = self.has(Switch::RangeChecks) || self.has(Switch::OverflowChecks);
        if op == Binary::Div
            && is_checked
            && self.real_of(left).is_some()
            && self.real_of(right).is_some_and(|divisor| divisor.is_zero())
        {
            return Some(self.fail(span, "division by zero"));
        }
        Some(self.float_binary(op, left, right, span))
    }

    fn currency_binary(&mut self, op: Result<Binary, Compare>, left: ExprId, right: ExprId, span: Span) -> ExprId {
        let (a, b) = (self.shape_of(left), self.shape_of(right));
        let mut integer = |value| {
            let is_factor = op == Ok(Binary::Mul) && self.shape_of(value) == Shape::Integer;
            let value =
                if is_factor { self.resize(value, TypeId::INT64) } else { self.convert_real(value, TypeId::CURRENCY) };
            self.reinterpret(value, TypeId::INT64)
        };
        match op {
            Err(compare) => {
                let (left, right) = (integer(left), integer(right));
                self.compare(compare, left, right)
            }
            Ok(op)
                if matches!(op, Binary::Add | Binary::Sub)
                    || op == Binary::Mul && (a == Shape::Integer || b == Shape::Integer) =>
            {
                let (left, right) = (integer(left), integer(right));
                let units = self.binary(op, left, right);
                self.reinterpret(units, TypeId::CURRENCY)
            }
            Ok(op) => {
                let mut wide = |value, shape| {
                    if shape == Shape::Currency {
                        self.units_of(value)
                    } else {
                        self.convert_real(value, TypeId::EXTENDED)
                    }
                };
                let (left, right) = (wide(left, a), wide(right, b));
                let mut units = self.float_binary(op, left, right, span);
                // Each Currency operand brought one factor of the scale, and the result needs exactly one.
                let sign = if op == Binary::Mul { 1 } else { -1 };
                let factors = i32::from(a == Shape::Currency) + sign * i32::from(b == Shape::Currency);
                for _ in 0..factors.abs_diff(1) {
                    units = self.scaled(if factors > 1 { Binary::Div } else { Binary::Mul }, units);
                }
                self.units_as(units, TypeId::CURRENCY)
            }
        }
    }

    pub fn real_unary(&mut self, op: Unary, operand: ExprId, span: Span) -> ExprId {
        let ty = self.ty(operand);
        if !matches!(self.shape(ty), Shape::Float(_)) {
            if !matches!(op, Unary::Negate | Unary::Abs) {
                let wide = self.convert_real(operand, TypeId::EXTENDED);
                return self.real_unary(op, wide, span);
            }
            let units = self.reinterpret(operand, TypeId::INT64);
            let units = match self.int_of(units) {
                Some(value) => self.wrapped(if op == Unary::Abs { value.abs() } else { -value }, TypeId::INT64, span),
                None => self.node(ExprKind::Unary(op, units), TypeId::INT64, span),
            };
            return self.reinterpret(units, ty);
        }
        match (op, self.real_of(operand)) {
            (Unary::Negate, _) if let Some(&Value::Real(value)) = self.constant_of(operand) => {
                self.constant(Value::Real(value.negated()), ty, span)
            }
            (Unary::Abs, Some(value)) => self.real(value.abs(), ty, span),
            (Unary::Trunc | Unary::Round, Some(value)) => {
                let rounding = if op == Unary::Trunc { Round::TowardZero } else { Round::NearestTiesToEven };
                let whole = value.to_i128_r(64, rounding, &mut false);
                match whole.status.contains(Status::INVALID_OP) {
                    true => self.fail(span, "this constant does not fit in an Int64"),
                    false => self.typed_int(whole.value, TypeId::INT64, span),
                }
            }
            (Unary::Sqrt, Some(value)) if !value.is_negative() => self.real(square_root(value), TypeId::EXTENDED, span),
            (Unary::Sqrt, Some(value)) if value.is_zero() => operand,
            (Unary::Sqrt, Some(_)) if !self.has(Switch::RangeChecks) && !self.has(Switch::OverflowChecks) => {
                self.constant(Value::Real(Real::new(-Wide::NAN)), ty, span)
            }
            (Unary::Trunc | Unary::Round, None) => self.node(ExprKind::Unary(op, operand), TypeId::INT64, span),
            _ => self.node(ExprKind::Unary(op, operand), ty, span),
        }
    }
}

/// Correctly rounded, from the integer root of the significand.
fn square_root(value: Wide) -> Wide {
    if !value.is_finite_non_zero() {
        return value;
    }
    // An even power of two that makes the number an integer of 127 or 128 bits, whose root has 64.
    let shift = (127 - value.ilogb()) & !1;
    let square = value.scalbn(shift).to_u128(128).value;
    let root = square.isqrt();
    Wide::from_u128(root + u128::from(square - root * root > root)).value.scalbn(-shift / 2)
}
