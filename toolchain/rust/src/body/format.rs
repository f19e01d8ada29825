//! Format strings, as calls of `std::fmt`.

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote_spanned};
use syn::spanned::Spanned;

pub fn group(value: &syn::Expr) -> TokenStream {
    quote_spanned!(value.span()=> (#value))
}

struct Arguments {
    /// Each with its name, and with whether it is used.
    all: Vec<(Option<String>, TokenStream, bool)>,
    next: usize,
    span: Span,
}

impl Arguments {
    /// The variable that refers to the argument with this name or number, or to the next.
    fn take(&mut self, name: &str) -> syn::Result<syn::Ident> {
        let index = match name.parse() {
            Ok(index) => index,
            Err(_) if name.is_empty() => (self.next, self.next += 1).0,
            Err(_) if let Some(index) = self.all.iter().position(|it| it.0.as_deref() == Some(name)) => index,
            Err(_) => {
                let mut captured: syn::Ident = syn::parse::Parser::parse_str(syn::ext::IdentExt::parse_any, name)
                    .map_err(|_| syn::Error::new(self.span, format!("`{name}` is not a name")))?;
                captured.set_span(self.span);
                self.all.push((Some(name.into()), quote_spanned!(self.span=> #captured), true));
                self.all.len() - 1
            }
        };
        self.all
            .get_mut(index)
            .ok_or_else(|| syn::Error::new(self.span, "this format string needs more arguments"))?
            .2 = true;
        Ok(format_ident!("__{index}", span = self.span))
    }

    /// A width or a precision at the start of a specification.
    fn count(&mut self, spec: &mut &str) -> syn::Result<TokenStream> {
        let (word, digits) = (
            spec.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(spec.len()),
            spec.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(spec.len()),
        );
        let (named, used) = match spec[word..].chars().next() {
            Some('$') => (Some(self.take(&spec[..word])?), word + 1),
            Some('*') if word == 0 => (Some(self.take("")?), 1),
            _ => (None, digits),
        };
        let given = spec[..digits].parse::<usize>().ok().map(|count| quote_spanned!(self.span=> #count));
        *spec = &spec[used..];
        let count = named.map(|named| quote_spanned!(self.span=> *#named)).or(given);
        Ok(count.unwrap_or(quote_spanned!(self.span=> usize::MAX)))
    }

    fn placeholder(&mut self, inside: &str) -> syn::Result<TokenStream> {
        let (name, mut spec) = inside.trim_end().split_once(':').unwrap_or((inside.trim(), ""));
        let (fill, align) = match Vec::from_iter(spec.chars().take(2))[..] {
            [fill, align @ ('<' | '^' | '>')] => (spec = &spec[fill.len_utf8() + 1..], (fill, align)).1,
            [align @ ('<' | '^' | '>'), ..] => (spec = &spec[1..], (' ', align)).1,
            _ => (' ', ' '),
        };
        let [has_sign, is_alternate, has_zeros] = ['+', '#', '0'].map(|flag| {
            spec.strip_prefix(flag).filter(|rest| !rest.starts_with('$')).map(|rest| spec = rest).is_some()
        });
        let (width, span) = (self.count(&mut spec)?, self.span);
        let precision = if let Some(rest) = spec.strip_prefix('.') {
            (spec = rest, self.count(&mut spec)?).1
        } else {
            self.count(&mut "")?
        };
        let known = [
            ("", "display"),
            ("?", "debug"),
            ("x", "lower_hex"),
            ("X", "upper_hex"),
            ("b", "binary"),
            ("o", "octal"),
            ("e", "lower_exp"),
        ];
        let Some((_, method)) = known.iter().find(|known| known.0 == spec) else {
            return Err(syn::Error::new(span, format!("not implemented: the format `{{:{spec}}}`")));
        };
        let (method, value) = (format_ident!("{method}", span = span), self.take(name)?);
        Ok(
            quote_spanned!(span=> __sink.#method(#value, std::fmt::Spec(#fill, #align, #has_sign, #is_alternate, #has_zeros, #width, #precision));),
        )
    }
}

/// An expression that writes to a new `Sink` for a stream, or for a string with stream 0, and yields that.
pub fn formatting(args: &[syn::Expr], stream: u8, end: &str, span: Span) -> syn::Result<TokenStream> {
    let (template, span) = match args.first() {
        Some(syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(it), .. })) => (it.value() + end, it.span()),
        Some(other) => return Err(syn::Error::new(other.span(), "the format must be a string literal")),
        None => (end.into(), span),
    };
    let all = args.iter().skip(1).map(|arg| match arg {
        syn::Expr::Assign(it) if let syn::Expr::Path(name) = &*it.left => {
            (name.path.get_ident().map(ToString::to_string), group(&it.right), false)
        }
        _ => (None, group(arg), false),
    });
    let (mut arguments, mut steps, mut text, mut rest) =
        (Arguments { all: all.collect(), next: 0, span }, Vec::new(), String::new(), template.as_str());
    loop {
        let at = rest.find(['{', '}']).unwrap_or(rest.len());
        (text, rest) = (text + &rest[..at], &rest[at..]);
        if rest.starts_with("{{") || rest.starts_with("}}") {
            (text, rest) = (text + &rest[..1], &rest[2..]);
            continue;
        }
        steps.extend(
            Some(std::mem::take(&mut text))
                .filter(|text| !text.is_empty())
                .map(|text| quote_spanned!(span=> __sink.put(#text);)),
        );
        if rest.is_empty() {
            break;
        }
        let parts = rest.strip_prefix('{').and_then(|rest| rest.split_once('}'));
        let (inside, after) =
            parts.ok_or_else(|| syn::Error::new(span, "a brace of this format string has no partner"))?;
        steps.push(arguments.placeholder(inside)?);
        rest = after;
    }
    if let Some((_, unused, _)) = arguments.all.iter().find(|it| !it.2) {
        return Err(syn::Error::new(unused.span(), "the format string does not use this argument"));
    }
    let (names, values) = (
        (0..arguments.all.len()).map(|index| format_ident!("__{index}", span = span)),
        arguments.all.iter().map(|it| &it.1),
    );
    Ok(
        quote_spanned!(span=> (match (#(&#values,)*) { (#(#names,)*) => { let mut __sink = std::fmt::Sink::new(#stream); #(#steps)* __sink } })),
    )
}
