//! Each test is a source, and the outline of its main block followed by its diagnostics.

use std::fmt::Write;

use expect_test::{Expect, expect};
use pxx_base::Machine;
use pxx_syntax::ast::{Ast, DeclKind, ExprId, ExprKind, Ident, StmtId, StmtKind, Text};
use pxx_syntax::{Context, Extent, Host, Include, Options, SoFar, Switch, Switches, Value, parse};

/// Has two include files, and knows the constants declared so far, each of which is 7.
struct Files;

impl Host for Files {
    fn include(&mut self, name: &str, _: &str, _: &[String]) -> Result<Include, String> {
        let text = match name {
            "call.inc" => "\u{feff}included;",
            "self.inc" => "{$i self.inc}{$i self.inc}",
            _ => return Err("looked nowhere".into()),
        };
        Ok(Include { path: name.into(), bytes: text.as_bytes().into() })
    }

    fn declared(&mut self, _: &mut Context, so_far: SoFar, path: &[Ident], _: usize) -> bool {
        let mut decls = so_far.module.implementation.decls.iter();
        decls.any(|&decl| matches!(so_far.ast[decl].kind, DeclKind::Const { name, .. } if name.name == path[0].name))
    }

    fn evaluate(&mut self, context: &mut Context, so_far: SoFar, operand: ExprId) -> Result<Value, String> {
        match so_far.ast[operand].kind {
            ExprKind::Name(name) if self.declared(context, so_far, &[name], 0) => Ok(Value::Integer(7)),
            _ => Err("no such constant".into()),
        }
    }
}

struct Outline<'a>(&'a Context, &'a Ast);

impl Outline<'_> {
    fn all(&self, exprs: &[ExprId]) -> String {
        exprs.iter().map(|&expr| self.expr(expr)).collect::<Vec<_>>().join(", ")
    }

    fn expr(&self, id: ExprId) -> String {
        let Outline(context, ast) = self;
        match &ast[id].kind {
            ExprKind::Error => "<error>".into(),
            ExprKind::Name(name) => context.names.text(name.name).into(),
            ExprKind::Integer { value, .. } => value.to_string(),
            ExprKind::Real(digits) => format!("real:{digits}"),
            ExprKind::String(Text::Bytes(bytes)) => format!("'{}'", bytes.escape_ascii()),
            ExprKind::String(Text::Wide(units)) => format!("wide:{units:x?}"),
            ExprKind::Member { base, name } => format!("{}.{}", self.expr(*base), context.names.text(name.name)),
            ExprKind::Specialize { generic, arguments } => format!("{}`{}", self.expr(*generic), arguments.len()),
            ExprKind::Call { callee, arguments } => format!("{}({})", self.expr(*callee), self.all(arguments)),
            ExprKind::Index { base, indices } => format!("{}[{}]", self.expr(*base), self.all(indices)),
            ExprKind::Deref(pointer) => format!("{}^", self.expr(*pointer)),
            ExprKind::Range { low, high } => format!("{}..{}", self.expr(*low), self.expr(*high)),
            ExprKind::Unary { op, operand } => format!("({} {})", op.spelling(), self.expr(*operand)),
            ExprKind::Binary { op, left, right } => {
                let checked = if ast[ast[id].switches].has(Switch::OverflowChecks) { "!" } else { "" };
                format!("({} {}{checked} {})", self.expr(*left), op.spelling(), self.expr(*right))
            }
            _ => format!("«{}»", context.sources.bytes(ast[id].span).escape_ascii()),
        }
    }

    fn stmt(&self, id: StmtId) -> String {
        match &self.1[id].kind {
            StmtKind::Block(list) => list.iter().map(|&stmt| self.stmt(stmt)).collect::<Vec<_>>().join("; "),
            StmtKind::Expr(expr) => self.expr(*expr),
            StmtKind::Assign { target, value, .. } => format!("{} := {}", self.expr(*target), self.expr(*value)),
            other => format!("{other:?}").chars().take_while(char::is_ascii_alphabetic).collect(),
        }
    }
}

fn outline(source: &[u8]) -> String {
    let mut context = Context::default();
    let file = context.sources.add("main.pas".into(), source.into());
    let options = Options { machine: Machine::X86_64, switches: Switches::default(), defines: Vec::new() };
    let parsed = parse(&mut context, file, &options, Extent::Whole, &mut Files);
    let mut text = parsed.module.initialization.map_or(String::new(), |main| Outline(&context, &parsed.ast).stmt(main));
    for diagnostic in &context.diagnostics.list {
        let place = context.sources.place(diagnostic.span.start).unwrap();
        write!(text, "\n{}:{} {}", place.line, place.column, diagnostic.message).unwrap();
    }
    text
}

fn check(source: impl AsRef<[u8]>, expected: Expect) {
    expected.assert_eq(&outline(source.as_ref()));
}

#[test]
fn operators_bind_by_level_and_to_the_left() {
    check(
        "begin a := -b ** 2 * c - d - e < not f and g end.",
        expect!["a := (((((- (b ** 2)) * c) - d) - e) < ((not f) and g))"],
    );
}

#[test]
fn a_dot_after_digits_may_start_a_fraction_a_range_or_a_member() {
    check(
        "begin f(1.5e-3, 1., a[1..2], a(.1.), 1.ToString, $FF, &17, %101, 18446744073709551616) end.",
        expect!["f(real:1.5e-3, real:1, a[1..2], a[1], 1.tostring, 255, 15, 5, real:18446744073709551616)"],
    );
}

#[test]
fn string_pieces_join_and_widen() {
    check(
        "begin f('it''s'#10^M, ^i'x', #$0041, #$1F600, p^) end.",
        expect![[r#"f('it\'s\n\r', '\tx', wide:[41], wide:[d83d, de00], p^)"#]],
    );
}

#[test]
fn only_a_bom_or_a_code_page_decodes_strings() {
    check(b"begin {\xE9}\r\n f('\xC3\xA9') end.\x1A", expect![[r#"f('\xc3\xa9')"#]]);
    check(b"\xEF\xBB\xBFbegin f('\xC3\xA9') end.", expect!["f(wide:[e9])"]);
    check(
        b"{$codepage utf8} begin f('\xE9') end.",
        expect![[r#"
        f('')
        1:26 this string is not valid UTF-8, which the file's BOM or code page promises"#]],
    );
}

#[test]
fn delphi_generics_are_told_from_comparisons() {
    check(
        "{$mode delphi} begin f(a < b, c > d); x := G<A, H<B>>.Create; y := M<T>(1) end.",
        expect!["f((a < b), (c > d)); x := g`2.create; y := m`1(1)"],
    );
}

#[test]
fn conditions_see_the_declaration_just_before_them() {
    let source = "const A = 7; {$if declared(A) and (A > 6)} const B = 7; {$endif}
        begin {$if declared(C) and (C > 0)} c {$elseif not declared(B)} nb {$else} b {$ifend} end.";
    check(source, expect!["b"]);
}

#[test]
fn skipped_text_may_hold_anything_but_directives() {
    check(
        "begin {$ifdef no} ' {$endif}\n // {$endif}\n {$ifdef pxx} ? {$endif} {$else} yes {$endif} end.",
        expect!["yes"],
    );
}

#[test]
fn macros_and_includes_are_expanded() {
    check(
        "{$macro on}{$define two := 1 + 1} begin {$i call.inc} f(two * 3, fpc_version, {$i %line%}) end.",
        expect!["included; f((1 + (1 * 3)), 3, '1')"],
    );
}

#[test]
fn endless_includes_and_macros_stop() {
    check(
        "{$macro on}{$define m := m m} begin {$i self.inc} m end.",
        expect![[r#"

        1:3 includes or macros nest without end
        1:26 includes or macros nest without end"#]],
    );
}

#[test]
fn switches_are_pushed_and_popped() {
    check("begin a := a + {$push}{$R-,Q+} b + {$pop} c + d end.", expect!["a := (((a + b) +! c) + d)"]);
}

#[test]
fn assembler_is_skipped_unread() {
    check("begin asm jmp @end; @end: mov \"end\", 1 end; after end.", expect!["Asm; after"]);
}

#[test]
fn every_error_of_a_file_is_reported_once() {
    let source = "var a: Integer\n b: ;\nbegin\n a := 1 + ;\n b := 2\n c := (3;\n if a then b; else c;\n d = 4\nend.";
    check(
        source,
        expect![[r#"
        a := (1 + <error>); b := 2; c := «(3»; If; c; Error
        2:2 expected `;`, found `b`
        2:5 expected a type, found `;`
        4:11 expected an expression, found `;`
        6:2 expected `;`, found `c`
        6:9 expected `)`, found `;`
        7:15 `else` without `if`
        8:2 a comparison is not a statement"#]],
    );
}

#[test]
fn no_cut_or_omission_makes_the_parser_spin() {
    let source = "{$mode delphi} unit u; interface uses a.b; type T<X: class> = class(A) private f: array[0..1] of
        record case b: (c, d) of c: (e: ^T) end; property P[i: Byte]: X read f; default; class operator Add(a: T): T;
        end; implementation procedure T<X>.M(const a: array of const); cdecl; label 1; const c: R = (a: (1, 2));
        begin 1: case a of 1..2: try for var i in s do with a, b do raise e at p except on e: E do end else
        repeat f(procedure begin end) until x end end; initialization finalization end.";
    assert_eq!(outline(source.as_bytes()), "");
    for cut in 0..source.len() {
        assert_ne!(outline(&source.as_bytes()[..cut]), "");
        outline([&source[..cut], &source[cut + 1..]].concat().as_bytes());
    }
}
