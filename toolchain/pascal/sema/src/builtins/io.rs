//! Write, Read and their kin: one call of unit System for each argument.

use pxx_base::Span;
use pxx_syntax::ast;

use super::Builtin;
use crate::checker::Checker;
use crate::expr::Given;
use crate::model::*;
use crate::shape::Shape;
use crate::tree::*;

impl Checker<'_> {
    /// The file that the first argument is, if it is one.
    fn file_argument(&mut self, args: &[ast::ExprId]) -> Option<ExprId> {
        let &first = args.first()?;
        let mut root = first;
        while let ast::ExprKind::Paren(inner) = self.site.ast[root].kind {
            root = inner;
        }
        use ast::ExprKind::*;
        if !matches!(self.site.ast[root].kind, Name(_) | Member { .. } | Index { .. } | Deref(_) | Call { .. }) {
            return None;
        }
        // If it is no file, it is checked again as a value.
        let (reported, value) = (self.diagnostics.list.len(), self.value(first));
        let is_file = matches!(self.shape_of(value), Shape::File(_));
        if !is_file {
            self.withdraw_reports(reported, first);
        }
        self.property_reads.remove(&value);
        is_file.then_some(value)
    }

    pub(super) fn transfer(&mut self, builtin: Builtin, args: &[ast::ExprId], span: Span) -> ExprId {
        let (writes, ends_line) = (
            matches!(builtin, Builtin::Write | Builtin::WriteLn),
            matches!(builtin, Builtin::WriteLn | Builtin::ReadLn),
        );
        let mut steps = Vec::new();
        let (file, args) = match self.file_argument(args) {
            Some(file) => (self.pin(file, &mut steps), &args[1..]),
            None => match self.system_symbol(if writes { "Output" } else { "Input" }, span) {
                Some(standard) => (self.variable(standard, span), args),
                None => return self.failed(span),
            },
        };
        match self.shape_of(file) {
            Shape::File(File::Text) => {
                self.transfer_text(file, writes, args, &mut steps);
                let last =
                    format!("Pxx{}{}", if writes { "Write" } else { "Read" }, if ends_line { "Ln" } else { "End" });
                steps.push(self.run_system(&last, &[file], span));
            }
            Shape::File(File::Typed(element)) if !ends_line && element != TypeId::VOID => {
                for &source in args {
                    self.transfer_record(file, element, writes, source, &mut steps);
                }
            }
            _ => return self.expected(if ends_line { "a text file" } else { "a text or typed file" }, file),
        }
        let transfer = self.effect(steps, span);
        self.io_checked(transfer)
    }

    fn transfer_record(
        &mut self,
        file: ExprId,
        element: TypeId,
        writes: bool,
        source: ast::ExprId,
        steps: &mut Vec<StmtId>,
    ) {
        let span = self.site.ast[source].span;
        let given = if writes { self.given(source) } else { Given::Value(self.variable_argument(source)) };
        let routine = if writes { "PxxWriteRecord" } else { "PxxReadRecord" };
        match given {
            Given::Value(place)
                if self.same_type(self.ty(place), element)
                    && self.is_place(place)
                    && !self.is_bitpacked_part(place) =>
            {
                steps.push(self.run_system(routine, &[file, place], span));
            }
            given => {
                let record = self.temporary(element, span);
                let transfer = self.run_system(routine, &[file, record], span);
                match given {
                    Given::Value(place) if !writes => {
                        steps.extend([transfer, self.assign(place, Given::Value(record))])
                    }
                    value => steps.extend([self.assign(record, value), transfer]),
                }
            }
        }
    }

    fn transfer_text(&mut self, file: ExprId, writes: bool, args: &[ast::ExprId], steps: &mut Vec<StmtId>) {
        for &source in args {
            let span = self.site.ast[source].span;
            steps.push(if writes {
                let (suffix, mut args) = self.formatted(source);
                args.insert(0, file);
                self.run_system(&format!("PxxWrite{suffix}"), &args, span)
            } else {
                let target = self.variable_argument(source);
                self.require_address(target);
                self.read_text(file, target, span)
            });
        }
    }

    fn read_text(&mut self, file: ExprId, target: ExprId, span: Span) -> StmtId {
        let ty = self.ty(target);
        let (routine, extra) = match (self.shape(ty), self.char_inside(ty)) {
            (Shape::Integer, _) if self.has(pxx_syntax::Switch::IsoIo) => ("PxxReadIsoInteger", None),
            (Shape::Float(_), _) if self.has(pxx_syntax::Switch::IsoIo) => {
                ("PxxReadIsoReal", Some(self.precision(ty, span)))
            }
            (Shape::Integer, _) => (if self.model.is_signed(ty) { "PxxReadSigned" } else { "PxxReadUnsigned" }, None),
            (Shape::Float(_) | Shape::Comp, _) => ("PxxReadReal", Some(self.precision(ty, span))),
            (Shape::Currency, _) => ("PxxReadCurrency", None),
            (Shape::Char, _) => ("PxxReadChar", None),
            (Shape::WideChar, _) => ("PxxReadWideChar", None),
            (Shape::Enum, _) => ("PxxReadEnum", Some(self.enum_names(ty, span))),
            (Shape::Pointer(_), Some(Shape::Char)) => return self.run_system("PxxReadPChar", &[file, target], span),
            (_, Some(Shape::Char)) => {
                let zero_based = self.boolean(self.is_zero_based(ty), span);
                return self.run_system("PxxReadChars", &[file, target, zero_based], span);
            }
            (shape, _) if shape.is_string() => {
                let args: Vec<_> = [file, target].into_iter().chain(self.code_page_of(target)).collect();
                return self.run_system("PxxRead", &args, span);
            }
            _ => {
                let error = self.expected("a variable that can be read from text", target);
                return self.evaluate(error);
            }
        };
        let args: Vec<_> = std::iter::once(file).chain(extra).collect();
        let value = self.call_system(routine, &args, span);
        self.store_read(target, value)
    }

    /// WriteStr and ReadStr go through a hidden file over a hidden string.
    pub(super) fn transfer_string(&mut self, writes: bool, args: &[ast::ExprId], span: Span) -> ExprId {
        let file = self.temporary(TypeId::TEXT, span);
        let string = if writes { self.variable_argument(args[0]) } else { self.value(args[0]) };
        if !self.is_text(self.ty(string)) {
            return self.expected("a string", string);
        }
        // UTF-16 goes by way of UTF-8, which loses nothing.
        let is_wide = self.shape_of(string) == Shape::Unicode;
        let buffer = if is_wide { self.ansi_string_in(CODE_PAGE_UTF8) } else { TypeId::ANSISTRING };
        let buffer = self.temporary(buffer, span);
        let initial = if writes { self.literal(b"", span) } else { string };
        let open = if writes { "PxxOpenStringWriter" } else { "PxxOpenStringReader" };
        let mut steps = vec![self.assign(buffer, Given::Value(initial)), self.run_system(open, &[file, buffer], span)];
        if is_wide {
            let page = self.typed_int(CODE_PAGE_UTF8.into(), TypeId::WORD, span);
            steps.push(self.run_system("SetTextCodePage", &[file, page], span));
        }
        self.transfer_text(file, writes, &args[1..], &mut steps);
        steps.push(self.run_system(if writes { "PxxWriteEnd" } else { "PxxReadEnd" }, &[file], span));
        if writes {
            let written = if is_wide { self.call_system("UTF8Decode", &[buffer], span) } else { buffer };
            steps.push(self.assign(string, Given::Value(written)));
        }
        let transfer = self.effect(steps, span);
        self.io_checked(transfer)
    }
}
