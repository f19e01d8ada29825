//! The text form of a module, for traces and tests. It prints and parses back, line numbers aside.
//!
//! ```text
//! data @table local readonly size 16 align 8 "0102" [8: @table+1]
//! function @first global inline (v0: i64) -> i32 {
//!   slot s0 size 8 align 8
//! b0:
//!   v1: i32 = load u8 element [v0+1]
//!   branch v1, b1(v1), b1(7)
//! b1(v2: i32):
//!   return v2
//! }
//! ```
//!
//! Constants are written in place: `7` is an `i32`, `7L` an `i64`, `1.5` an `f64`, `1.5F` an `f32`,
//! `nan:HEX` and `nanF:HEX` give a NaN's bits, and `f80:HEX` those of an `f80`.

mod parse;
mod print;

pub use parse::parse;
pub use print::FunctionText;

/// Whether a character can be part of a word without quotes.
fn is_word_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || "_.$".contains(c)
}
