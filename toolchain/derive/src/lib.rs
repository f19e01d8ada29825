//! `#[derive(Wire)]`: encodes fields in order, after the variant's number for an enum.
//!
//! A field marked `#[wire(skip)]` is left out, and decodes as its default.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Data, DeriveInput, Fields, parse_macro_input, parse_quote};

#[proc_macro_derive(Wire, attributes(wire))]
pub fn derive_wire(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let mut input = parse_macro_input!(input as DeriveInput);
    let (put, get) = match &input.data {
        Data::Struct(data) => {
            let Shape { pattern, put, get } = shape(&data.fields);
            (quote! { let Self #pattern = self; #put }, quote! { Self #get })
        }
        Data::Enum(data) => {
            let (mut put_arms, mut get_arms) = (Vec::new(), Vec::new());
            for (tag, variant) in (0u64..).zip(&data.variants) {
                let name = &variant.ident;
                let Shape { pattern, put, get } = shape(&variant.fields);
                put_arms.push(quote! { Self::#name #pattern => { writer.number(#tag); #put } });
                get_arms.push(quote! { #tag => Self::#name #get, });
            }
            let unknown = quote! { tag => panic!("no variant {tag} in {}", ::std::any::type_name::<Self>()) };
            (quote! { match self { #(#put_arms)* } }, quote! { match reader.number() { #(#get_arms)* #unknown } })
        }
        Data::Union(_) => return quote! { compile_error!("a union cannot derive Wire"); }.into(),
    };
    for parameter in input.generics.type_params_mut() {
        parameter.bounds.push(parse_quote!(::pxx_base::Wire));
    }
    let name = &input.ident;
    let (generics, arguments, bounds) = input.generics.split_for_impl();
    quote! {
        #[automatically_derived]
        impl #generics ::pxx_base::Wire for #name #arguments #bounds {
            fn put(&self, writer: &mut ::pxx_base::wire::Writer) { #put }
            fn get(reader: &mut ::pxx_base::wire::Reader) -> Self { #get }
        }
    }
    .into()
}

/// The code that binds, writes and reads the fields of one struct or variant.
struct Shape {
    pattern: TokenStream,
    put: TokenStream,
    get: TokenStream,
}

fn shape(fields: &Fields) -> Shape {
    let (mut bindings, mut puts, mut gets) = (Vec::new(), Vec::new(), Vec::new());
    for (index, (member, field)) in fields.members().zip(fields).enumerate() {
        if field.attrs.iter().any(|attribute| attribute.path().is_ident("wire")) {
            gets.push(quote! { #member: ::std::default::Default::default() });
            continue;
        }
        let local = format_ident!("field{index}");
        bindings.push(quote! { #member: #local });
        puts.push(quote! { ::pxx_base::Wire::put(#local, writer); });
        gets.push(quote! { #member: ::pxx_base::Wire::get(reader) });
    }
    Shape { pattern: quote! { { #(#bindings,)* .. } }, put: quote! { #(#puts)* }, get: quote! { { #(#gets),* } } }
}
