//! The source of derived impls, and of the same impls for tuples.

use quote::ToTokens;

use crate::items::{Adt, text};

const LONGEST_TUPLE: usize = 8;
const TRAITS: [(&str, &str); 8] = [
    ("Clone", "clone"),
    ("Copy", "marker"),
    ("Debug", "fmt"),
    ("Default", "default"),
    ("PartialEq", "cmp"),
    ("Eq", "cmp"),
    ("PartialOrd", "cmp"),
    ("Ord", "cmp"),
];

struct Case {
    /// Empty for a tuple.
    name: String,
    path: String,
    /// Their names or numbers.
    fields: Vec<String>,
}

impl Case {
    /// A pattern or an expression, with a text for each field's position.
    fn with(&self, each: impl Fn(usize) -> String) -> String {
        let label = |field: &String| if self.name.is_empty() { String::new() } else { format!("{field}: ") };
        let fields: String =
            self.fields.iter().enumerate().map(|(index, field)| label(field) + &each(index) + ",").collect();
        if self.name.is_empty() { format!("({fields})") } else { format!("{} {{ {fields} }}", self.path) }
    }

    fn pattern(&self, prefix: &str) -> String {
        self.with(|index| format!("__{prefix}{index}"))
    }

    fn debug(&self) -> String {
        let is_named = self.fields.first().is_some_and(|first| first.parse::<usize>().is_err());
        let label =
            |field: &str| if is_named { format!("{:?}, ", field.trim_start_matches("r#")) } else { String::new() };
        let fields: String = self
            .fields
            .iter()
            .enumerate()
            .map(|(index, field)| format!(".field({}__a{index})", label(field)))
            .collect();
        let name = if self.name.is_empty() && self.fields.is_empty() { "()" } else { &self.name };
        format!("f.debug_{}({name:?}){fields}.finish()", if is_named { "struct" } else { "tuple" })
    }
}

fn members(name: &str, cases: &[Case], default: usize) -> String {
    let arms = |body: &dyn Fn(&Case) -> String| {
        cases.iter().map(|case| format!("{} => {},", case.pattern("a"), body(case))).collect::<String>()
    };
    let order = |method: &str, result: &str, wrap: &str| {
        let equal = format!("{wrap}(std::cmp::Ordering::Equal)");
        let arm = |case: &Case| {
            let step = |index| {
                format!(
                    "match std::cmp::{name}::{method}(__a{index}, __b{index}) {{ {equal} => {{}} order => return order }}"
                )
            };
            format!(
                "({}, {}) => {{ {} {equal} }}",
                case.pattern("a"),
                case.pattern("b"),
                String::from_iter((0..case.fields.len()).map(step))
            )
        };
        let by_tags = format!("_ => {wrap}(std::rt::tag(self).cmp(&std::rt::tag(other)))");
        format!(
            "fn {method}(&self, other: &Self) -> {result} {{ match (self, other) {{ {} {by_tags} }} }}",
            String::from_iter(cases.iter().map(arm))
        )
    };
    match name {
        "Clone" => {
            let arms = arms(&|case| case.with(|index| format!("std::clone::Clone::clone(__a{index})")));
            format!("fn clone(&self) -> Self {{ match self {{ {arms} }} }}")
        }
        "Debug" => format!(
            "fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {{ match self {{ {} }} }}",
            arms(&Case::debug)
        ),
        "Default" => {
            let value = cases
                .get(default)
                .map_or("loop {}".into(), |case| case.with(|_| "std::default::Default::default()".into()));
            format!("fn default() -> Self {{ {value} }}")
        }
        "PartialEq" => {
            "#[allow(by_parts)] fn eq(&self, other: &Self) -> bool { std::rt::parts_are_equal(self, other) }".into()
        }
        "PartialOrd" => order("partial_cmp", "std::option::Option<std::cmp::Ordering>", "std::option::Option::Some"),
        "Ord" => order("cmp", "std::cmp::Ordering", ""),
        _ => String::new(),
    }
}

/// Absent for a trait that cannot be derived. `default` is the variant that is marked so.
pub fn for_adt(adt: &Adt, name: &str, default: Option<usize>) -> Option<String> {
    let path = format!("std::{}::{name}", TRAITS.iter().find(|known| known.0 == name)?.1);
    let cases = adt.variants.iter().map(|variant| Case {
        name: text(variant.name),
        path: if adt.is_enum { format!("Self::{}", variant.name) } else { "Self".into() },
        fields: variant.fields.members().map(|member| member.to_token_stream().to_string()).collect(),
    });
    let (params, args, _) = adt.generics.split_for_impl();
    let bounds: String = adt.generics.type_params().map(|param| format!("{}: {path},", param.ident)).collect();
    let (params, args, members) =
        (params.to_token_stream(), args.to_token_stream(), members(name, &Vec::from_iter(cases), default.unwrap_or(0)));
    Some(format!("impl {params} {path} for {} {args} where {bounds} {{ {members} }}", adt.name))
}

pub fn for_tuples() -> String {
    let impls = (0..=LONGEST_TUPLE).flat_map(|count| {
        TRAITS.map(|(name, module)| {
            let case = Case {
                name: String::new(),
                path: String::new(),
                fields: (0..count).map(|index| index.to_string()).collect(),
            };
            let params: String = (0..count).map(|index| format!("T{index}: std::{module}::{name},")).collect();
            let ty = case.with(|index| format!("T{index}"));
            format!("impl<{params}> std::{module}::{name} for {ty} {{ {} }}\n", members(name, &[case], 0))
        })
    });
    impls.collect()
}
