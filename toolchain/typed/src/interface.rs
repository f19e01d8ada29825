//! What the languages see of one another: routines and constants of the types that they all have.

use std::fmt::Write;

#[derive(Clone, Copy, PartialEq)]
pub enum Passed {
    Int {
        bits: u32,
        is_signed: bool,
    },
    Bool,
    Float {
        bits: u32,
    },
    Pointer,
    /// An AnsiString. The callee borrows an argument, and the caller owns a result.
    Text,
}

#[derive(Clone)]
pub struct Routine {
    pub name: String,
    pub link: String,
    pub params: Vec<Passed>,
    pub result: Option<Passed>,
}

#[derive(Clone)]
pub enum Constant {
    Int(i64),
    Bool(bool),
    Float(f64),
    Text(Vec<u8>),
}

#[derive(Clone)]
pub enum Member {
    Routine(Routine),
    Constant(Constant),
    /// Why other languages cannot use it.
    Other(String),
}

impl Passed {
    fn in_pascal(self) -> String {
        match self {
            Passed::Int { bits, is_signed: true } => format!("System.Int{bits}"),
            Passed::Int { bits, is_signed: false } => format!("System.UInt{bits}"),
            Passed::Bool => "System.Boolean".into(),
            Passed::Float { bits: 32 } => "System.Single".into(),
            Passed::Float { .. } => "System.Double".into(),
            Passed::Pointer => "System.Pointer".into(),
            Passed::Text => "System.AnsiString".into(),
        }
    }
}

/// The source of a Pascal unit that declares the routines. Pascal ignores letter case, so a name that is taken gets `_`.
pub fn as_pascal<'a>(unit: &str, routines: impl Iterator<Item = &'a Routine>) -> String {
    let mut taken = vec![unit.trim_start_matches('&').to_ascii_lowercase(), "system".into()];
    let mut text = format!("unit {unit};\n{{$mode objfpc}}\ninterface\n");
    for Routine { name, link, params, result } in routines.filter(|routine| routine.name.is_ascii()) {
        let mut name = name.clone();
        while taken.contains(&name.to_ascii_lowercase()) {
            name.push('_');
        }
        taken.push(name.to_ascii_lowercase());
        let params: Vec<_> =
            params.iter().zip(1..).map(|(ty, n)| format!("const Argument{n}: {}", ty.in_pascal())).collect();
        let (word, result) =
            result.map_or(("procedure", String::new()), |ty| ("function", format!(": {}", ty.in_pascal())));
        let link = link.replace('\'', "''");
        _ = writeln!(text, "{word} &{name}({}){result}; cdecl; external name '{link}';", params.join("; "));
    }
    text + "implementation\nend.\n"
}
