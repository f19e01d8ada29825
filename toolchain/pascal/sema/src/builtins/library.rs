//! Ordinary routines of unit System that the compiler knows more about: it folds some for constant arguments,
//! and tells Reset and Rewrite the record size of a typed file.

use pxx_base::Span;
use rustc_apfloat::{Float as _, Round};

use crate::checker::Checker;
use crate::expr::{Given, Group};
use crate::model::*;
use crate::shape::Shape;
use crate::tree::{Binary, ExprId};

impl Checker<'_> {
    pub fn library_special_case(&mut self, group: &Group, args: &[Given], span: Span) -> Option<ExprId> {
        if let Some(call) =
            self.call_elementary(group, args, span).or_else(|| self.overloaded_number_function(group, args, span))
        {
            return Some(call);
        }
        let (&Given::Value(first), &routine) = (args.first()?, group.candidates.last()?) else { return None };
        let has_code_page = matches!(self.shape_of(first), Shape::Ansi(1..=0xFFFE));
        let is_typed_file = matches!(self.shape_of(first), Shape::File(File::Typed(_)));
        if self.constant_of(first).is_none() && !is_typed_file && !has_code_page {
            return None;
        }
        if let Some(folded) = self.fold_bits(group, args, span) {
            return Some(folded);
        }
        let link = self.text(self.model.routine(routine).link);
        let name = link.strip_prefix(self.text(self.units[self.system].key))?.strip_prefix('.')?;
        let name = name.split('$').next()?.to_ascii_lowercase();
        match (name.as_str(), self.shape_of(first), &args[1..]) {
            ("setstring", Shape::Ansi(code_page), &[Given::Value(buffer), Given::Value(count)]) if has_code_page => {
                let code_page = self.typed_int(code_page.into(), TypeId::WORD, span);
                Some(self.call_system("PxxSetString", &[first, buffer, count, code_page], span))
            }
            _ if has_code_page && self.constant_of(first).is_none() => None,
            ("reset" | "rewrite", Shape::File(File::Typed(element)), []) if element != TypeId::VOID => {
                let size = self.native(self.size(element), span);
                let call = self.call_system(
                    if name == "reset" { "PxxResetTyped" } else { "PxxRewriteTyped" },
                    &[first, size],
                    span,
                );
                Some(self.io_checked(call))
            }
            ("reset" | "rewrite", Shape::File(File::Typed(_)), &[Given::Value(path)])
                if self.has(pxx_syntax::Switch::IsoIo) && self.is_text(self.ty(path)) =>
            {
                let mut steps = Vec::new();
                let file = self.pin(first, &mut steps);
                steps.push(self.run_system("Assign", &[file, path], span));
                let open = self.library_special_case(group, &[Given::Value(file)], span)?;
                steps.push(self.evaluate(open));
                Some(self.effect(steps, span))
            }
            ("ptr", Shape::Integer, &[Given::Value(offset)]) => {
                Some(self.wrapped((self.int_of(first)? << 4) + self.int_of(offset)?, TypeId::POINTER, span))
            }
            ("lo" | "hi" | "swap", Shape::Integer, []) => self.fold_halves(&name, first, span),
            ("upcase", Shape::Char, []) => {
                Some(self.typed_int((self.int_of(first)? as u8).to_ascii_uppercase().into(), TypeId::CHAR, span))
            }
            ("int" | "frac", shape, []) if shape.is_number() => self.fold_real(&name, first, span),
            _ => None,
        }
    }

    /// The rotations, arithmetic shifts and bit counts of System, on constants.
    fn fold_bits(&mut self, group: &Group, args: &[Given], span: Span) -> Option<ExprId> {
        let constant = |given: &Given| if let &Given::Value(value) = given { self.int_of(value) } else { None };
        let numbers = args.iter().map(constant).collect::<Option<Vec<_>>>()?;
        let name = self.text(self.model[*group.candidates.first()?].name).get(..3)?.to_ascii_lowercase();
        if !["rol", "ror", "sar", "bsf", "bsr", "pop"].contains(&name.as_str()) {
            return None;
        }
        let routine = self.best_overload(&group.candidates, args).ok()?;
        let Routine { home, signature, .. } = self.model.routine(routine);
        let (ty, result) = (signature.params[0].ty, signature.result?);
        if *home != Some(self.units[self.system].key) {
            return None;
        }
        let width = 8 * self.size(ty) as u32;
        let (bits, distance) = (numbers[0] & ((1 << width) - 1), numbers.get(1).map_or(1, |&it| it as u32) % width);
        let value = match name.as_str() {
            "rol" => bits << distance | bits >> (width - distance),
            "ror" => bits >> distance | bits << (width - distance),
            "sar" => bits << (128 - width) >> (128 - width + distance),
            "pop" => bits.count_ones().into(),
            _ if bits == 0 => 255,
            "bsf" => bits.trailing_zeros().into(),
            _ => bits.ilog2().into(),
        };
        Some(self.wrapped(value, result, span))
    }

    fn fold_halves(&mut self, name: &str, argument: ExprId, span: Span) -> Option<ExprId> {
        let (value, ty) = (self.int_of(argument)?, self.ty(argument));
        // A literal below 256 has the halves of a 16-bit integer, and only a Byte has nibbles.
        let size =
            if ty == TypeId::BYTE && name != "swap" && !self.calls_bare_values() { 1 } else { self.size(ty).max(2) };
        let half = 4 * size as u32;
        let (low, high) = (value & ((1 << half) - 1), value >> half & ((1 << half) - 1));
        Some(match name {
            "lo" => self.int(low, span),
            "hi" => self.int(high, span),
            _ => self.wrapped(low << half | high, crate::shape::integer_type(size, self.model.is_signed(ty)), span),
        })
    }

    fn fold_real(&mut self, name: &str, argument: ExprId, span: Span) -> Option<ExprId> {
        let wide = self.convert_real(argument, TypeId::EXTENDED);
        let value = self.real_of(wide)?;
        let whole = self.real(value.round_to_integral(Round::TowardZero).value, TypeId::EXTENDED, span);
        Some(if name == "int" { whole } else { self.float_binary(Binary::Sub, wide, whole, span) })
    }
}
