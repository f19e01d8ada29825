//! Seeded random signatures, called from Pascal into gcc's code and from there back. Each side checks every scalar
//! that it receives, and counts those that are right.

use std::fmt::Write;

const SIGNATURES: usize = 500;

/// In C, in Pascal, and the bits of a value. The last two are floats.
const SCALARS: [(&str, &str, u32); 11] = [
    ("signed char", "ShortInt", 8),
    ("unsigned char", "Byte", 8),
    ("short", "SmallInt", 16),
    ("unsigned short", "Word", 16),
    ("int", "LongInt", 32),
    ("unsigned", "DWord", 32),
    ("long", "PtrInt", 32),
    ("long long", "Int64", 63),
    ("unsigned long long", "QWord", 63),
    ("float", "Single", 20),
    ("double", "Double", 20),
];
const FLOATS: [usize; 2] = [9, 10];
/// What C's default promotions leave alone.
const PROMOTED: [usize; 4] = [4, 6, 7, 10];

#[derive(Clone)]
struct Type {
    c: String,
    pascal: String,
    /// The path to each scalar that holds a value, in both languages alike.
    scalars: Vec<(String, usize)>,
}

/// Code that both languages spell alike but for `assign` and `equals`: a path and its value.
type Values = Vec<(String, String)>;

#[derive(Default)]
struct Writer {
    seed: u64,
    c: String,
    pascal: String,
    records: usize,
    checks: usize,
}

fn scalar(kind: usize) -> Type {
    Type { c: SCALARS[kind].0.into(), pascal: SCALARS[kind].1.into(), scalars: vec![(String::new(), kind)] }
}

impl Writer {
    fn next(&mut self) -> u64 {
        self.seed = self.seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        self.seed.rotate_left(32)
    }

    fn below(&mut self, limit: usize) -> usize {
        self.next() as u32 as usize % limit
    }

    fn any_scalar(&mut self) -> Type {
        let kind = self.below(SCALARS.len() + 4);
        scalar(if kind < SCALARS.len() { kind } else { FLOATS[kind % 2] })
    }

    fn any_type(&mut self) -> Type {
        if self.below(5) < 2 { self.record(0) } else { self.any_scalar() }
    }

    /// A struct, perhaps packed or all of one float, or a union of which the first member is in use.
    fn record(&mut self, depth: u32) -> Type {
        let (style, mut scalars, mut c, mut pascal) = (self.below(10), Vec::new(), String::new(), String::new());
        let (is_union, is_packed) = (style == 0, style == 1 && depth == 0);
        for field in 0..1 + self.below(if depth == 0 { 5 } else { 2 }) {
            let ty = match style {
                2 | 3 => scalar(FLOATS[style % 2]),
                _ if depth == 0 && self.below(6) == 0 => self.record(1),
                _ => self.any_scalar(),
            };
            let count = (self.below(6) == 0).then(|| 1 + self.below(3));
            let (bounds, array) =
                count.map(|count| (format!("[{count}]"), format!("array[0..{}] of ", count - 1))).unwrap_or_default();
            write!(c, "{} f{field}{bounds}; ", ty.c).unwrap();
            let declaration = format!("f{field}: {array}{}", ty.pascal);
            pascal += &if is_union { format!("{field}: ({declaration}); ") } else { declaration + "; " };
            for index in (0..count.unwrap_or(1)).filter(|_| field == 0 || !is_union) {
                let element = count.map(|_| format!("[{index}]")).unwrap_or_default();
                scalars.extend(ty.scalars.iter().map(|(path, kind)| (format!(".f{field}{element}{path}"), *kind)));
            }
        }
        self.records += 1;
        let name = format!("T{}", self.records);
        let (c_kind, pascal_kind) = match (is_union, is_packed) {
            (true, _) => ("union", "record case Byte of"),
            (_, true) => ("struct __attribute__((packed))", "packed record"),
            _ => ("struct", "record"),
        };
        writeln!(self.c, "typedef {c_kind} {{ {c}}} {name};").unwrap();
        writeln!(self.pascal, "type {name} = {pascal_kind} {pascal}end;").unwrap();
        Type { c: name.clone(), pascal: name, scalars }
    }

    fn values(&mut self, name: &str, ty: &Type) -> Values {
        let value = |(path, kind): &(String, usize)| {
            let (c_name, _, bits) = SCALARS[*kind];
            let raw = self.next() << (64 - bits);
            let text = match c_name {
                "float" | "double" => format!("{:.2}", (raw as i64 >> (64 - bits)) as f64 / 4.0),
                _ if c_name.starts_with("unsigned") => (raw >> (64 - bits)).to_string(),
                _ => (raw as i64 >> (64 - bits)).to_string(),
            };
            (format!("{name}{path}"), text)
        };
        ty.scalars.iter().map(value).collect()
    }

    /// Only C can receive variadic arguments.
    fn signature(&mut self, number: usize) {
        let mut types: Vec<Type> = (0..self.below(14)).map(|_| self.any_type()).collect();
        let (fixed, result) = (types.len(), self.any_type());
        if fixed > 0 && self.below(5) == 0 {
            for _ in 0..1 + self.below(10) {
                let kind = self.below(PROMOTED.len() + 1);
                types.push(PROMOTED.get(kind).map_or_else(|| self.record(0), |&kind| scalar(kind)));
            }
        }
        let given: Values =
            types.iter().enumerate().flat_map(|(index, ty)| self.values(&format!("a{index}"), ty)).collect();
        let returned = self.values("r", &result);
        let is_variadic = types.len() > fixed;
        self.checks += (given.len() + returned.len()) * if is_variadic { 1 } else { 2 };

        let set = |values: &Values, assign: &str| {
            values.iter().map(|(path, value)| format!("{path} {assign} {value}; ")).collect::<String>()
        };
        let check = |values: &Values, equals: &str| {
            values.iter().map(|(path, value)| format!("Check({number}, {path} {equals} {value}); ")).collect::<String>()
        };
        let in_c: Vec<_> = types.iter().enumerate().map(|(index, ty)| format!("{} a{index}", ty.c)).collect();
        let in_pascal: Vec<_> =
            types.iter().enumerate().map(|(index, ty)| format!("a{index}: {}", ty.pascal)).collect();
        let names = (0..types.len()).map(|index| format!("a{index}")).collect::<Vec<_>>().join(", ");
        let (c_result, c_params) = (&result.c, in_c[..fixed].join(", "));
        let (dots, varargs, rest) = match is_variadic {
            true => {
                let take = |(declared, ty): (&String, &Type)| format!("{declared} = va_arg(rest, {}); ", ty.c);
                let taken: String = in_c.iter().zip(&types).skip(fixed).map(take).collect();
                (", ...", "varargs;", format!("va_list rest; va_start(rest, a{}); {taken}", fixed - 1))
            }
            false => Default::default(),
        };
        let (c_checks, c_sets) = (check(&given, "=="), set(&returned, "="));
        writeln!(
            self.c,
            "{c_result} c{number}({c_params}{dots}) {{ {rest}{c_result} r; {c_checks}{c_sets}return r; }}"
        )
        .unwrap();
        let heading = format!("({}): {}; cdecl;", in_pascal[..fixed].join("; "), result.pascal);
        writeln!(self.pascal, "function c{number}{heading} {varargs} external;").unwrap();
        let mut back = String::new();
        if !is_variadic {
            let (locals, sets, checks) = (in_c.join("; "), set(&given, "="), check(&returned, "=="));
            writeln!(self.c, "void back{number}({c_result} (*f)({c_params})) {{ {locals}; {sets}{c_result} r = f({names}); {checks}}}").unwrap();
            let (checks, sets) = (check(&given, "="), set(&returned, ":="));
            writeln!(
                self.pascal,
                "function p{number}{heading} var r: {}; begin {checks}{sets}Result := r end;",
                result.pascal
            )
            .unwrap();
            writeln!(self.pascal, "procedure back{number}(f: CodePointer); cdecl; external;").unwrap();
            back = format!("back{number}(@p{number})");
        }
        let locals: String = in_pascal.iter().map(|declared| format!("{declared}; ")).collect();
        let (sets, checks) = (set(&given, ":="), check(&returned, "="));
        let body = format!("begin {sets}r := c{number}({names}); {checks}{back} end;");
        writeln!(self.pascal, "procedure Try{number}; var {locals}r: {}; {body}", result.pascal).unwrap();
    }
}

/// A session for `native`.
pub fn script() -> String {
    let mut writer = Writer { seed: 2026, ..Writer::default() };
    (0..SIGNATURES).for_each(|number| writer.signature(number));
    let Writer { c, pascal, checks, .. } = writer;
    let calls: String = (0..SIGNATURES).map(|number| format!("Try{number}; ")).collect();
    format!(
        "# targets: x86_64 i386 aarch64 arm32
-- other.c --
#include <stdarg.h>
void Check(int, _Bool);
{c}
-- main.pas --
{{$packrecords c}}{{$L other.o}}{{$linklib c}}
var Agreed: Integer;
procedure Check(Signature: LongInt; Holds: Boolean); cdecl; public name 'Check'; noinline;
begin if Holds then Inc(Agreed) else WriteLn('signature ', Signature) end;
{pascal}
begin {calls}WriteLn(Agreed) end.
$ $CC -c -O1 -w -Wno-psabi -Wno-packed-bitfield-compat other.c
$ $PXX -O0 main.pas >/dev/null && $RUN ./main
{checks}
$ $PXX -O2 main.pas >/dev/null && $RUN ./main
{checks}
"
    )
}
