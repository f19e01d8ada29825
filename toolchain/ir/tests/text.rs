//! The text form, the encoding, the verifier and the analyses of control flow.

use pxx_base::wire;
use pxx_ir::{Cfg, Function, Loops, parse, verify};

const EVERYTHING: &str = r#"alias @other = @f
data @"a ""b" local readonly size 16 align 8 "01ff" [8: @f-1]
function @f shared inline (v0: i64, v1: f64) -> i32 fixed 1 struct 0 size 8 align 4 (0: f32, 4: s32) {
  slot s0 size 16 align 16
b0:
  v2: i64 = thread_address @t
  store f80 volatile unaligned [s0+2 +4], f80:3fff8000000000000000
  v3: f64 = mul v1, -1.5e-300
  v4: i32 = lt nanF:7fc00001, 2.0F
  switch v0, b1 [-3 to 4: b2(v4), 9 to 9: b2(-1)]
b1:
  copy s0, v2 size 16 align 1
  v5: i64 = syscall(60L, @"a ""b"+1)
  unreachable
b2(v6: i32) cold handler b3:
  v7: i32 = call v0(v3) returns_twice
  return v7
b3(v8: i64) pad:
  v9: i32 = load s8 element [v8-1]
  return v9
}
"#;

#[test]
fn text_prints_as_it_was_parsed() {
    let module = parse(EVERYTHING).unwrap();
    verify(&module).unwrap();
    assert_eq!(module.to_string(), EVERYTHING);
}

#[test]
fn a_function_survives_encoding() {
    let mut module = parse(EVERYTHING).unwrap();
    module.functions[0] = wire::decode::<Function>(&wire::encode(&module.functions[0]));
    assert_eq!(module.to_string(), EVERYTHING);
}

#[test]
fn a_syntax_error_names_its_line() {
    let error = parse("function @f global () -> void {\nb0:\n  frob 1\n}").unwrap_err();
    assert_eq!(error, "line 3: unknown instruction `frob`");
}

fn fault(body: &str) -> String {
    let module = parse(&format!("function @f global (v0: i32) -> i32 {{\n{}\n}}", body.replace('|', "\n"))).unwrap();
    verify(&module).unwrap_err().lines().next().unwrap().into()
}

#[test]
fn the_verifier_finds_mixed_types() {
    assert_eq!(fault("b0: | v1: i32 = add v0, 1L | return v1"), "the types do not fit: `v1: i32 = add v0, 1L` in");
    assert!(fault("b0: | jump b1(1L) | b1(v1: i32): | return v1").starts_with("an edge's arguments"));
}

#[test]
fn a_value_from_one_arm_is_not_defined_after_the_join() {
    let body = "b0: | branch v0, b1, b2 | b1: | v1: i32 = neg v0 | jump b2 | b2: | return v1";
    assert!(fault(body).starts_with("a value is not defined on every path"));
}

#[test]
fn a_landing_pad_cannot_use_a_value_of_a_block_that_it_guards() {
    let body = "b0: | jump b1 | b1 handler b2: | v1: i32 = neg v0 | return v1 | b2(v2: i64) pad: | return v1";
    assert!(fault(body).starts_with("a value is not defined on every path"));
}

#[test]
fn a_side_entrance_to_a_cycle_is_seen() {
    let body = "b0: | branch v0, b1, b3 | b1: | v1: i32 = neg v0 | jump b2 | b2: | branch v1, b3, b3 | b3: | jump b2";
    assert!(fault(body).starts_with("a value is not defined on every path"));
}

#[test]
fn loops_nest() {
    let body = "b0: | jump b1 | b1: | jump b2 | b2: | branch v0, b2, b3 | b3: | branch v0, b1, b4 | b4: | return";
    let module = parse(&format!("function @f global (v0: i32) -> void {{\n{}\n}}", body.replace('|', "\n"))).unwrap();
    let (mut cfg, mut loops) = (Cfg::default(), Loops::default());
    cfg.compute_with_dominators(&module.functions[0]);
    loops.compute(&cfg);
    assert_eq!(cfg.order.iter().map(|&block| loops.depth(block)).collect::<Vec<_>>(), [0, 1, 2, 1, 0]);
}
