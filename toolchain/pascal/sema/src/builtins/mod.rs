//! The routines that no Pascal heading can describe. They are declared in unit System, so they can be
//! qualified and hidden like any other name, and each call is expanded where it stands.

mod control;
mod elementary;
mod io;
mod library;
mod logarithms;
mod memory;
mod numbers;
mod queries;
pub mod real_functions;
mod sequences;
mod text;

use std::ops::RangeInclusive;

use pxx_base::Span;
use pxx_syntax::ast;

use crate::checker::Checker;
use crate::expr::Role;
use crate::model::*;
use crate::names::OWN_UNIT;
use crate::tree::{ExprId, ExprKind, StmtKind};

const MANY: usize = usize::MAX;

macro_rules! builtins {
    ($($name:ident $counts:expr,)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Builtin { $($name,)* }

        impl Builtin {
            /// With the counts of arguments that each takes.
            pub const ALL: &[(&str, Builtin, RangeInclusive<usize>)] = &[$((stringify!($name), Builtin::$name, $counts),)*];
        }
    };
}

builtins! {
    Abs 1..=1, Addr 1..=1, Aligned 1..=1, Assert 1..=2, Assigned 1..=1, BitSizeOf 1..=1, Break 0..=0, Chr 1..=1,
    Concat 1..=MANY, Continue 0..=0, Copy 1..=3, Dec 1..=2, Default 1..=1, Delete 3..=3, Dispose 1..=MANY,
    Exclude 2..=2, Exit 0..=1, Fail 0..=0, Finalize 1..=2, GetTypeKind 1..=1, High 1..=1, Inc 1..=2, Include 2..=2,
    Initialize 1..=2, Insert 3..=3, IsManagedType 1..=1, Length 1..=1, Low 1..=1, New 1..=MANY, Odd 1..=1, Ofs 1..=1,
    Ord 1..=1, Pack 3..=3, Pi 0..=0, Pred 1..=1, Read 0..=MANY, ReadLn 0..=MANY, ReadStr 2..=MANY, Round 1..=1,
    Seg 1..=1, SetLength 2..=MANY, SizeOf 1..=1, Slice 2..=2, Sqr 1..=1, Sqrt 1..=1, Str 2..=2, Succ 1..=1,
    Trunc 1..=1, TypeInfo 1..=1, TypeOf 1..=1, Unaligned 1..=1, Unpack 3..=3, Val 2..=3, Write 0..=MANY,
    WriteLn 0..=MANY, WriteStr 2..=MANY,
}

impl Builtin {
    /// Those that are routines of System in Free Pascal, so that a program can overload them.
    const OF_NUMBERS: [Builtin; 7] = [Self::Abs, Self::Sqr, Self::Sqrt, Self::Trunc, Self::Round, Self::Odd, Self::Chr];
}

impl Checker<'_> {
    /// Gives unit System the types, constants and routines that it cannot declare.
    pub fn declare_builtins(&mut self) {
        let types = self.model.types.iter().filter_map(|(id, ty)| Some((ty.name?, SymbolKind::Type(id))));
        let mut symbols: Vec<_> = types.filter(|&(name, _)| self.text(name).starts_with(char::is_alphabetic)).collect();
        for (name, value) in [("False", 0), ("True", 1)] {
            symbols.push((
                self.intern(name),
                SymbolKind::Constant(Constant { value: Value::Int(value), ty: TypeId::BOOLEAN }),
            ));
        }
        for (index, (name, ..)) in (0..).zip(Builtin::ALL) {
            symbols.push((self.intern(name), SymbolKind::Builtin(index)));
        }
        for (name, kind) in symbols {
            let (symbol, folded) = (self.new_symbol(name, kind, Span::NONE), self.folded(name));
            self.enter(self.units[OWN_UNIT].scope, folded, symbol);
        }
    }

    pub fn call_builtin(&mut self, builtin: Builtin, args: &[ast::ExprId], span: Span) -> ExprId {
        use Builtin::*;
        let (name, _, counts) = &Builtin::ALL[builtin as usize];
        if !counts.contains(&args.len()) {
            let wanted = match (*counts.start(), *counts.end()) {
                (least, MANY) => format!("at least {least}"),
                (least, most) if least == most => least.to_string(),
                (least, most) => format!("{least} to {most}"),
            };
            return self.fail(span, format!("`{name}` takes {wanted} argument(s), and is given {}", args.len()));
        }
        match builtin {
            Abs | Sqr | Sqrt | Trunc | Round | Odd | Chr => {
                let value = self.value(args[0]);
                self.number_function(builtin, value, span)
            }
            Pi => self.real_literal("3.14159265358979323846264338327950288", span),
            Ord => self.ord(args[0]),
            Succ | Pred => self.neighbour(args[0], builtin == Succ, span),
            Inc | Dec => self.step(args, builtin == Inc, span),
            Include | Exclude => self.set_member_statement(args, builtin == Include, span),

            SizeOf | BitSizeOf => self.size_of(args[0], builtin == BitSizeOf, span),
            Low | High => self.bound(args[0], builtin == High, span),
            Default => self.default_value(args[0], span),
            TypeInfo | GetTypeKind | IsManagedType => self.type_query(builtin, args[0], span),
            TypeOf => self.vmt_of(args[0], span),
            Assigned => self.assigned(args[0]),

            Length => self.length(args[0], span),
            SetLength => self.set_length(args, span),
            Copy => self.copy(args, span),
            Insert => self.insert(args, span),
            Delete => self.delete(args, span),
            Concat => self.concat(args, span),
            Slice => self.leading_slice(args, span),
            Pack => self.repack(args[0], args[1], args[2], true, span),
            Unpack => self.repack(args[1], args[2], args[0], false, span),

            Addr | Ofs | Seg => self.address_function(builtin, args[0], span),
            Aligned => self.uncalled(args[0], Role::Value),
            Unaligned => {
                let value = self.uncalled(args[0], Role::Value);
                if !matches!(
                    self.kind(value),
                    ExprKind::Deref(_) | ExprKind::Index { .. } | ExprKind::Field { bits: None, .. }
                ) {
                    return value;
                }
                // Nothing is known of the alignment of what starts at a byte.
                let first_byte = self.reinterpret(value, TypeId::BYTE);
                self.field(first_byte, 0, self.ty(value))
            }
            New => self.allocate(args, span),
            Dispose => self.dispose(args, span),
            Initialize | Finalize => self.manage(args, builtin == Initialize, span),

            Write | WriteLn | Read | ReadLn => self.transfer(builtin, args, span),
            WriteStr | ReadStr => self.transfer_string(builtin == WriteStr, args, span),
            Str => self.format_into(args[0], args[1], span),
            Val => self.parse_into(args, span),

            Exit => self.exit(args.first().copied(), span),
            Break => self.loop_jump(StmtKind::Break, name, span),
            Continue => self.loop_jump(StmtKind::Continue, name, span),
            Fail => self.fail_construction(span),
            Assert => self.assertion(args, span),
        }
    }

    /// An argument that the routine changes. It is an error value if it cannot be changed.
    fn variable_argument(&mut self, source: ast::ExprId) -> ExprId {
        let place = self.uncalled(source, Role::Value);
        if self.require_writable(place) { place } else { self.failed(self.span(place)) }
    }

    fn native_argument(&mut self, source: ast::ExprId) -> ExprId {
        self.value_as(source, self.model.native_int())
    }
}
