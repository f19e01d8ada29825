//! GNU C's `__builtin_` functions, and the library's functions that are an instruction or two.

use pxx_base::Span;
use pxx_ir::{Binary, Overflow, Unary};

use super::{Binding, Parsed, Parser};
use crate::constant;
use crate::lexer::Token;
use crate::tree::*;
use crate::types::Ty;

/// Each variadic argument starts at a multiple of this.
pub const VARIADIC_STEP: u64 = 8;
const MOST_COPIED_IN_PLACE: i64 = 64;
const NAMES: &str = "va_start va_arg va_end va_copy offsetof types_compatible_p choose_expr expect constant_p unreachable \
    alloca setjmp prefetch assume_aligned inf inff huge_val huge_valf nan nanf bswap16 bswap32 bswap64 clz clzl clzll \
    ctz ctzl ctzll popcount popcountl popcountll add_overflow sub_overflow mul_overflow";

pub fn is_builtin(name: &str) -> bool {
    name.strip_prefix("__builtin_").is_some_and(|name| NAMES.split_whitespace().any(|known| known == name))
}

impl<'a> Parser<'a> {
    pub(super) fn builtin(&mut self, token: Token<'a>) -> Parsed<ExprId> {
        let (name, span) = (token.text.trim_start_matches("__builtin_"), token.span);
        if !is_builtin(token.text) && name != "__sync_synchronize" {
            return match self.lookup(name) {
                Some(Binding::Global(global)) => Ok(self.global(global, span)),
                _ => self.refuse(span, &format!("`{}`", token.text)),
            };
        }
        match name {
            "va_arg" => self.parenthesised(Self::next_argument),
            "offsetof" => self.parenthesised(Self::offset_of),
            "types_compatible_p" => self.parenthesised(|parser| {
                let (a, (), b) = (parser.type_name()?, parser.expect(",")?, parser.type_name()?);
                Ok(parser.int(parser.types.are_compatible(a.plain(), b.plain()).into(), Ty::INT, span))
            }),
            _ => {
                self.expect("(")?;
                let args = self.arguments()?;
                self.builtin_on_values(name, &args, span)
            }
        }
    }

    fn builtin_on_values(&mut self, name: &str, args: &[ExprId], span: Span) -> Parsed<ExprId> {
        let address = self.types.pointer_to(Ty::VOID);
        let (builtin, args, ty) = match (name, args) {
            ("va_start", &[list, ..]) => {
                let Some(rest) = self.function()?.rest else { return self.fail(span, "this function has no `...`") };
                let rest = self.local(rest, span);
                return self.builtin_on_values("va_copy", &[list, rest], span);
            }
            ("va_copy", &[list, source]) => {
                self.require_writable(list)?;
                let source = self.assignable(source, self.ty(list))?;
                return Ok(self.node(ExprKind::Assign(list, source), self.ty(list), span));
            }
            ("va_end" | "prefetch", &[value, ..]) => return self.cast(value, Ty::VOID),
            ("expect", &[value, _]) if self.ty(value) == Ty::INT => return Ok(value),
            ("expect", &[value, _]) => return self.cast(value, Ty::LONG),
            ("assume_aligned", &[value, ..]) => return self.cast(value, address),
            ("constant_p", &[value]) => {
                return Ok(self.int(
                    matches!(self.kind(value), ExprKind::Int(_) | ExprKind::Float(_)).into(),
                    Ty::INT,
                    span,
                ));
            }
            ("choose_expr", &[condition, then, otherwise]) if let Some(known) = self.int_of(condition) => {
                return Ok(if known != 0 { then } else { otherwise });
            }
            ("inf" | "inff" | "huge_val" | "huge_valf", []) | ("nan" | "nanf", [_]) => {
                let ty = if matches!(name, "inff" | "huge_valf" | "nanf") { Ty::FLOAT } else { Ty::DOUBLE };
                let bits = constant::parse_float(if name.starts_with("nan") { "NaN" } else { "inf" }, self.format(ty));
                return Ok(self.node(ExprKind::Float(bits.expect("these are numbers")), ty, span));
            }
            ("add_overflow" | "sub_overflow" | "mul_overflow", &[left, right, result]) => {
                return self.checked(&name[..3], [left, right], result, span);
            }
            (_, &[value]) if ["bswap", "clz", "ctz", "popcount"].iter().any(|start| name.starts_with(start)) => {
                return self.count_bits(name, value, span);
            }
            ("unreachable", []) => (Builtin::Unreachable, Vec::new(), Ty::VOID),
            ("__sync_synchronize", []) => (Builtin::Fence, Vec::new(), Ty::VOID),
            ("alloca", &[size]) => (Builtin::Allocate, vec![self.assignable(size, self.types.size_t())?], address),
            ("setjmp", &[buffer]) => {
                self.function()?.calls_setjmp = true;
                (Builtin::SetJump, vec![self.cast(buffer, address)?], Ty::INT)
            }
            _ => return self.fail(span, format!("these are not the arguments of `__builtin_{name}`")),
        };
        Ok(self.node(ExprKind::Builtin(builtin, args.into()), ty, span))
    }

    fn count_bits(&mut self, name: &str, value: ExprId, span: Span) -> Parsed<ExprId> {
        let ty = match name {
            _ if name.ends_with("ll") || name.ends_with("64") => Ty::ULLONG,
            _ if name.ends_with('l') => Ty::ULONG,
            _ => Ty::UINT,
        };
        let op = match &name[..3] {
            "bsw" => Unary::SwapBytes,
            "clz" => Unary::LeadingZeros,
            "ctz" => Unary::TrailingZeros,
            _ => Unary::CountOnes,
        };
        let value = self.assignable(value, ty)?;
        let result = self.node(ExprKind::Unary(op, value), ty, span);
        Ok(match name {
            "bswap16" => {
                let half = self.int(16, Ty::INT, span);
                let swapped = self.binary(Binary::Shr, result, half);
                self.convert(swapped, Ty::USHORT)
            }
            _ => self.convert(result, if op == Unary::SwapBytes { ty } else { Ty::INT }),
        })
    }

    fn checked(&mut self, name: &str, operands: [ExprId; 2], result: ExprId, span: Span) -> Parsed<ExprId> {
        let ty = self.types.target(self.ty(result)).unwrap_or(Ty::VOID).plain();
        let is_signed = self.types.is_signed(ty);
        let fits = |&value: &ExprId| match (self.int_of(value), self.ty(value)) {
            (Some(known), _) if known >= 0 => self.types.wrap(ty, known) == known,
            (_, own) if self.types.is_signed(own) == is_signed => {
                self.types.is_integer(own) && self.types.size(own) <= self.types.size(ty)
            }
            (_, own) => self.types.is_integer(own) && is_signed && self.types.size(own) < self.types.size(ty),
        };
        if !self.types.is_integer(ty) || ty.order() < Ty::INT.order() || !operands.iter().all(fits) {
            return self.refuse(span, "a check for overflow whose result is narrower than `int` or than an operand");
        }
        let (op, signed, unsigned) = match name {
            "add" => (Binary::Add, Overflow::Add, Overflow::UAdd),
            "sub" => (Binary::Sub, Overflow::Sub, Overflow::USub),
            _ => (Binary::Mul, Overflow::Mul, Overflow::UMul),
        };
        let [left, right] = operands.map(|value| self.convert(value, ty));
        Ok(self.node(
            ExprKind::Builtin(
                Builtin::Overflows(op, if is_signed { signed } else { unsigned }),
                [left, right, result].into(),
            ),
            Ty::BOOL,
            span,
        ))
    }

    /// A list of arguments is the address of the next.
    fn next_argument(&mut self) -> Parsed<ExprId> {
        let (span, list, (), ty) = (self.span(), self.assignment()?, self.expect(",")?, self.type_name()?);
        if self.ty(list).plain() != self.types.pointer_to(Ty::CHAR) {
            return self.wrong_type("a `va_list`", list);
        }
        if self.promoted_argument(ty) != ty.plain() {
            return self.fail(
                span,
                format!(
                    "`{}` is passed as `{}`",
                    self.types.describe(ty),
                    self.types.describe(self.promoted_argument(ty))
                ),
            );
        }
        let step = self.fixed_size(ty, span)?.next_multiple_of(VARIADIC_STEP);
        let (step, pointer) = (self.int(step as i64, Ty::INT, span), self.types.pointer_to(ty));
        let address = self.update(list, "+", step, true, span)?;
        let address = self.convert(address, pointer);
        self.prefix("*", address, span)
    }

    fn offset_of(&mut self) -> Parsed<ExprId> {
        let (span, ty, ()) = (self.span(), self.type_name()?, self.expect(",")?);
        let pointer = self.types.pointer_to(ty);
        let origin = self.int(0, pointer, span);
        let mut place = self.prefix("*", origin, span).and_then(|whole| self.member(whole))?;
        while !self.is(")") {
            place = if self.accept("[") {
                let (index, ()) = (self.expression()?, self.expect("]")?);
                self.operate("+", place, index, span).and_then(|address| self.prefix("*", address, span))?
            } else {
                self.expect(".").and_then(|()| self.member(place))?
            };
        }
        self.prefix("&", place, span).map(|address| self.convert(address, self.types.size_t()))
    }

    /// The arguments have been converted.
    pub(super) fn known_function(&self, callee: ExprId, args: &[ExprId]) -> Option<ExprKind> {
        let ExprKind::Global(id) = *self.kind(callee) else { return None };
        let Global { name, reach: Reach::Program, definition: Definition::Absent, ty, .. } = self.tree.globals[id]
        else {
            return None;
        };
        let result = self.types.signature(ty)?.result;
        let small = |size: ExprId| {
            self.int_of(size).filter(|size| (1..=MOST_COPIED_IN_PLACE).contains(size)).map(|size| size as u32)
        };
        let is_address =
            |value: ExprId| self.types.target(self.ty(value)).is_some() && self.types.target(result).is_some();
        Some(match (name?, args) {
            ("fabs" | "fabsf" | "fabsl", &[value])
                if self.types.is_float(result) && self.ty(value).plain() == result =>
            {
                ExprKind::Unary(Unary::Abs, value)
            }
            ("sqrt" | "sqrtf" | "sqrtl", &[value])
                if self.types.is_float(result) && self.ty(value).plain() == result =>
            {
                ExprKind::Unary(Unary::Sqrt, value)
            }
            ("memcpy", &[target, source, size]) if is_address(target) && is_address(source) => {
                ExprKind::Builtin(Builtin::Copy(small(size)?), [target, source].into())
            }
            ("memset", &[target, byte, size]) if is_address(target) && self.int_of(byte) == Some(0) => {
                ExprKind::Builtin(Builtin::Clear(small(size)?), [target].into())
            }
            _ => return None,
        })
    }
}
