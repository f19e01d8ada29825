//! The standard macros, each as the expression that it stands for.

use proc_macro2::TokenStream;
use pxx_typed::{Result, error, refuse};
use quote::{ToTokens, quote_spanned};
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;

use super::format::{formatting, group};
use crate::Checker;
use crate::items::text;

impl<'a> Checker<'a> {
    pub fn expand(&mut self, source: &'a syn::Macro) -> Result<&'a syn::Expr> {
        if let Some(&known) = self.expansions.get(&std::ptr::from_ref(source)) {
            return Ok(known);
        }
        let (name, span) =
            (text(&source.path.segments[source.path.segments.len() - 1].ident), self.around(&source.path));
        let place = self
            .unit
            .sources
            .place(span.start)
            .map(|at| format!(" at {}:{}:{}", self.unit.sources.files[at.file].path, at.line, at.column));
        let place = place.filter(|_| !self.items.scopes[self.body.env.scope].is_library).unwrap_or_default();
        let Some(tokens) = expansion(&name, source, &place).transpose() else {
            return refuse(span, format!("the macro `{name}!`"));
        };
        let expanded = tokens.and_then(syn::parse2).or_else(|cause| {
            error(
                Some(cause.span()).filter(|at| !at.byte_range().is_empty()).map_or(span, |at| self.at(at)),
                cause.to_string(),
            )
        })?;
        let expanded = &*self.syntax.expansions.alloc(expanded);
        self.expansions.insert(source, expanded);
        Ok(expanded)
    }
}

/// Absent for a macro that is not known. `place` is for the message of a panic.
fn expansion(name: &str, source: &syn::Macro, place: &str) -> syn::Result<Option<TokenStream>> {
    let (span, tokens) = (source.path.span(), &source.tokens);
    let list = |least: usize| {
        let args = Vec::from_iter(source.parse_body_with(Punctuated::<syn::Expr, syn::Token![,]>::parse_terminated)?);
        if args.len() < least {
            Err(syn::Error::new(span, format!("`{name}!` needs more arguments")))
        } else {
            Ok(args)
        }
    };
    let end = if name.ends_with("ln") { "\n" } else { "" };
    let formatted = |args: &[syn::Expr], stream: u8, end| formatting(args, stream, end, span);
    let panic = |start: &str, args: &[syn::Expr], values: TokenStream| {
        let (text, gap) = (formatted(args, 0, "")?, if start.is_empty() || args.is_empty() { "" } else { ": " });
        syn::Result::Ok(
            quote_spanned!(span=> std::rt::panic(#place, &(#start.to_string() + #gap + &#text.into_text() #values))),
        )
    };
    Ok(Some(match name.strip_prefix("debug_").unwrap_or(name) {
        "print" | "println" => formatted(&list(0)?, 1, end).map(|sink| quote_spanned!(span=> { #sink; }))?,
        "eprint" | "eprintln" => formatted(&list(0)?, 2, end).map(|sink| quote_spanned!(span=> { #sink; }))?,
        "format" => formatted(&list(1)?, 0, "").map(|sink| quote_spanned!(span=> #sink.into_text()))?,
        "write" | "writeln" => {
            let args = list(1)?;
            let (target, sink) = (group(&args[0]), formatted(&args[1..], 0, end)?);
            quote_spanned!(span=> #target.write_formatted(#sink))
        }
        "panic" if tokens.is_empty() => panic("explicit panic", &[], TokenStream::new())?,
        "panic" => panic("", &list(1)?, TokenStream::new())?,
        "unreachable" => panic("internal error: entered unreachable code", &list(0)?, TokenStream::new())?,
        "todo" => panic("not yet implemented", &list(0)?, TokenStream::new())?,
        "unimplemented" => panic("not implemented", &list(0)?, TokenStream::new())?,
        "assert" => {
            let args = list(1)?;
            let start = if args.len() == 1 {
                format!("assertion failed: {}", args[0].span().source_text().unwrap_or_default())
            } else {
                String::new()
            };
            let (condition, failure) = (group(&args[0]), panic(&start, &args[1..], TokenStream::new())?);
            quote_spanned!(span=> if !#condition { #failure })
        }
        kind @ ("assert_eq" | "assert_ne") => {
            let (args, sign) =
                (list(2)?, if kind == "assert_eq" { quote_spanned!(span=> ==) } else { quote_spanned!(span=> !=) });
            let values = quote_spanned!(span=> + &std::rt::operands(__left, __right));
            let (left, right, failure) = (
                group(&args[0]),
                group(&args[1]),
                panic(&format!("assertion `left {sign} right` failed"), &args[2..], values)?,
            );
            quote_spanned!(span=> match (&#left, &#right) { (__left, __right) => if !(*__left #sign *__right) { #failure } })
        }
        "matches" => {
            let parts = |input: ParseStream| {
                let (value, _) = (input.parse::<syn::Expr>()?, input.parse::<syn::Token![,]>()?);
                let (pattern, word) =
                    (syn::Pat::parse_multi_with_leading_vert(input)?, input.parse::<Option<syn::Token![if]>>()?);
                let guard = word.map(|_| input.parse::<syn::Expr>()).transpose()?;
                input
                    .parse::<Option<syn::Token![,]>>()
                    .map(|_| quote_spanned!(span=> match (#value) { #pattern #word #guard => true, _ => false }))
            };
            parts.parse2(tokens.clone())?
        }
        "vec" => match syn::parse2(quote_spanned!(span=> [#tokens]))? {
            syn::Expr::Repeat(syn::ExprRepeat { expr, len, .. }) => {
                quote_spanned!(span=> std::vec::from_elem(#expr, #len))
            }
            array => {
                let array = array.into_token_stream();
                quote_spanned!(span=> std::vec::from_array(#array))
            }
        },
        _ => return Ok(None),
    }))
}
