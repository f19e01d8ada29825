//! Expressions. Only `constant` gives one that a compiler can fold, so no operator meets two constants, where Free
//! Pascal would refuse an overflow.

use super::Generator;
use super::types::{BOOLEAN, INTEGER, INTEGERS, Kind, TypeId};
use crate::program::marked;

const COMPARISONS: [&str; 6] = ["=", "<>", "<", "<=", ">", ">="];

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Read,
    Write,
    /// As a `var` argument.
    Address,
}

impl Generator {
    pub(super) fn constant(&mut self, ty: TypeId) -> String {
        let (name, small) = (self.types[ty].name.clone(), self.random.below(200) as i128);
        match self.types[ty].kind {
            Kind::Integer { bits, is_signed } => {
                let power = 1i128 << self.random.below(bits as usize);
                let any = self.random.bits().into();
                let value = self.random.pick(&[small % 4, small, -small, power, power - 1, -power, any]);
                let wrapped = if is_signed { value << (128 - bits) >> (128 - bits) } else { value & ((1 << bits) - 1) };
                format!("{name}({wrapped})")
            }
            Kind::Boolean => self.random.pick(&["False", "True"]).into(),
            Kind::Float => format!("{name}({}.{})", small % 20 - 5, self.random.pick(&["0", "5", "125", "1"])),
            _ => self.make(ty, &small.to_string()),
        }
    }

    /// A LongInt whose evaluation is counted.
    pub(super) fn noted(&mut self, depth: usize) -> String {
        format!("Note({}, {})", self.number(), self.expression(INTEGER, depth))
    }

    /// From 0 to one less than `count`.
    pub(super) fn below(&mut self, count: &str, depth: usize) -> String {
        let value = if self.random.percent(35) {
            self.count("index with an effect");
            self.noted(depth)
        } else {
            self.expression(INTEGER, depth)
        };
        format!("Word({value}) mod {count}")
    }

    fn reaches(&self, from: TypeId, to: TypeId, access: Access) -> bool {
        let through_heap = match self.types[from].kind {
            Kind::Class { value } if access == Access::Read || access == Access::Write && !self.scope.is_pure => {
                Some(value)
            }
            _ => None,
        };
        from == to || self.parts(from).into_iter().chain(through_heap).any(|part| self.reaches(part, to, access))
    }

    /// A variable, or a part of one. Every type has a global, so there is always one to read.
    pub(super) fn place(&mut self, ty: TypeId, access: Access, depth: usize) -> Option<String> {
        let variables = self.scope.variables.iter().filter(|variable| variable.is_writable || access == Access::Read);
        let roots: Vec<_> = variables.filter(|variable| self.reaches(variable.ty, ty, access)).collect();
        // The routine's own variables come last, and are the more interesting.
        let index = (!roots.is_empty()).then(|| self.random.below(roots.len()).max(self.random.below(roots.len())))?;
        let (mut text, mut at) = (roots[index].name.clone(), roots[index].ty);
        while at != ty {
            let (step, next) = match self.types[at].kind.clone() {
                Kind::Record(mut fields) => {
                    fields.retain(|(_, part)| self.reaches(*part, ty, access));
                    let (field, part) = self.random.pick(&fields);
                    (format!(".{field}"), part)
                }
                Kind::Array { low, length, element } if depth > 0 && self.random.percent(70) => {
                    (format!("[{} + {low}]", self.below(&length.to_string(), depth - 1)), element)
                }
                Kind::Array { low, length, element } => {
                    (format!("[{}]", low + self.random.below(length) as i32), element)
                }
                Kind::Generic(value) | Kind::Class { value } => (".Value".into(), value),
                _ => unreachable!("it has no parts"),
            };
            (text, at) = (text + &step, next);
        }
        Some(text)
    }

    fn leaf(&mut self, ty: TypeId, depth: usize) -> String {
        self.place(ty, Access::Read, depth).expect("every type has a global")
    }

    /// An expression or a constant.
    pub(super) fn operand(&mut self, ty: TypeId, depth: usize) -> String {
        if self.random.percent(30) { self.constant(ty) } else { self.expression(ty, depth) }
    }

    pub(super) fn expression(&mut self, ty: TypeId, depth: usize) -> String {
        self.steps += self.scope.repeats;
        if depth == 0 || self.random.percent(20) {
            return self.leaf(ty, depth);
        }
        let special = match self.random.below(10) {
            0 | 1 => self.function_call(ty, depth - 1),
            2 => self.through_container(ty, depth - 1),
            _ => None,
        };
        let text = special.unwrap_or_else(|| self.operation(ty, depth - 1));
        marked(&self.leaf(ty, 0), &text)
    }

    fn through_container(&mut self, ty: TypeId, depth: usize) -> Option<String> {
        use Kind::*;
        let outer = self.type_where(|kind| {
            matches!(*kind, Generic(value) | Dynamic(value) | Class { value } | Interface { value } if value == ty)
        })?;
        let whole = self.expression(outer, depth);
        let (feature, text) = match self.types[outer].kind {
            Generic(_) => (
                "generic method",
                format!("{whole}.Choose({}, {})", self.expression(BOOLEAN, depth), self.operand(ty, depth)),
            ),
            Class { .. } => ("virtual call", format!("{whole}.Get({})", self.operand(INTEGER, depth))),
            Interface { .. } => ("interface call", format!("{whole}.Get")),
            _ => ("function call", format!("At{outer}({whole}, {})", self.operand(INTEGER, depth))),
        };
        self.count(feature);
        Some(text)
    }

    fn operation(&mut self, ty: TypeId, depth: usize) -> String {
        let (name, roll) = (self.types[ty].name.clone(), self.random.below(4));
        match self.types[ty].kind.clone() {
            Kind::Integer { bits, is_signed } => {
                format!("{name}({})", self.integer_operation(ty, bits, is_signed, depth))
            }
            Kind::Boolean => format!("({})", self.condition(depth)),
            Kind::Float if roll > 0 => format!("Tame{ty}({})", self.float_operation(ty, depth, 2)),
            Kind::Float
                if let Some(other) = self.type_where(|kind| *kind == Kind::Float)
                    && self.random.percent(70) =>
            {
                format!("Narrow{ty}(Widen{other}({}) / Double(3.0))", self.expression(other, depth))
            }
            Kind::Text { .. } if roll > 0 => {
                let (left, right) = (self.expression(ty, depth), self.expression(ty, depth));
                let text = self.random.pick(&[format!("{left} + {right}"), format!("'ab' + {left} + 'c'"), left]);
                format!("Copy({text}, 1 + {}, {})", self.below("3", 0), self.random.pick(&[1, 5, 12]))
            }
            Kind::Set(_) if roll > 0 => {
                let (left, right) = (self.expression(ty, depth), self.operand(ty, depth));
                format!("({left} {} {right})", self.random.pick(&["+", "*", "-", "><"]))
            }
            Kind::Record(_) if roll > 0 => {
                format!("Tweak{ty}({}, {})", self.expression(ty, depth), self.operand(INTEGER, depth))
            }
            Kind::Dynamic(_) if roll > 1 => {
                format!("Copy({}, 0, 1 + {})", self.expression(ty, depth), self.below("5", 0))
            }
            Kind::Interface { .. } if roll > 1 => format!("{}.Inner", self.expression(ty, depth)),
            Kind::Variant { is_text } if roll > 0 => {
                // Made values are small, so neither a number nor a text grows without end.
                let [left, right] =
                    [(); 2].map(|()| format!("Make{ty}(LongInt(Hash{ty}({})))", self.expression(ty, depth)));
                format!("({left} {} {right})", if is_text { "+" } else { self.random.pick(&["+", "-", "*", "xor"]) })
            }
            _ => {
                let seed = self.expression(INTEGER, depth);
                self.make(ty, &seed)
            }
        }
    }

    fn integer_operation(&mut self, ty: TypeId, bits: u32, is_signed: bool, depth: usize) -> String {
        let name = self.types[ty].name.clone();
        let unsigned = INTEGERS[2 * (bits / 8).ilog2() as usize + 1];
        match self.random.below(16) {
            0..=6 => {
                let mut operands = [self.expression(ty, depth), self.operand(ty, depth)];
                operands.rotate_left(self.random.below(2));
                operands.join(self.random.pick(&[" + ", " + ", " - ", " * ", " and ", " or ", " xor "]))
            }
            7 | 8 => {
                let (left, operator) = (self.expression(ty, depth), self.random.pick(&["div", "mod"]));
                if self.random.percent(40) {
                    return format!(
                        "{left} {operator} {name}({name}({} and High({name})) or 1)",
                        self.expression(ty, depth)
                    );
                }
                self.count("division by a constant");
                let size = (self.random.bits() >> self.random.between(65 - bits as usize, 63)).max(2);
                let (size, sign) =
                    (self.random.pick(&[size, size, 1 << size.ilog2()]), self.random.percent(25) && is_signed);
                // Free Pascal divides wrongly by some constants, so its second opinion has none.
                format!(
                    "{left} {operator} {name}({{$ifdef SECOND}}Opaque{{$endif}}({}{size}))",
                    if sign { "-" } else { "" }
                )
            }
            9 | 10 => {
                let fixed = self.random.below(bits as usize).to_string();
                let distance = if self.random.percent(60) { fixed } else { self.below(&bits.to_string(), depth) };
                let (value, operator) = (self.expression(ty, depth), self.random.pick(&["shl", "shr", "sar", "rol"]));
                match operator {
                    "sar" if is_signed => format!("Sar{name}({value}, Byte({distance}))"),
                    "rol" => format!("Rol{unsigned}({unsigned}({value}), Byte({distance}))"),
                    "shl" => format!("{value} shl Byte({distance})"),
                    _ => format!("{unsigned}({value}) shr Byte({distance})"),
                }
            }
            11 => format!("not {}", self.expression(ty, depth)),
            12 => self.noted(depth),
            13 => {
                let other = self.integer_type();
                self.expression(other, depth)
            }
            _ => self.integer_from_any(depth),
        }
    }

    fn integer_from_any(&mut self, depth: usize) -> String {
        let other = self.favoured_type();
        let value = self.expression(other, depth);
        match self.types[other].kind {
            Kind::Float if self.random.percent(70) => format!("{}({value})", self.random.pick(&["Trunc", "Round"])),
            Kind::Text { .. } | Kind::Dynamic(_) if self.random.percent(50) => format!("Length({value})"),
            _ => self.hash(other, &value),
        }
    }

    /// Leaves are below 2^20, so two levels cannot overflow a Single.
    fn float_operation(&mut self, ty: TypeId, depth: usize, levels: usize) -> String {
        if levels == 0 || levels == 1 && self.random.percent(50) {
            return self.expression(ty, depth);
        }
        let name = self.types[ty].name.clone();
        let left = self.float_operation(ty, depth, levels - 1);
        let right =
            if self.random.percent(30) { self.constant(ty) } else { self.float_operation(ty, depth, levels - 1) };
        match self.random.below(8) {
            0 => format!("({left} / {name}(Abs({right}) + {name}(1.0)))"),
            1 => format!("{name}(Sqrt(Abs({left})))"),
            2 => format!("(-{left})"),
            _ => format!("({left} {} {right})", self.random.pick(&["+", "-", "*"])),
        }
    }

    fn condition(&mut self, depth: usize) -> String {
        let ty = if self.random.percent(50) { self.favoured_type() } else { self.integer_type() };
        let (comparison, equality) = (self.random.pick(&COMPARISONS), self.random.pick(&COMPARISONS[..2]));
        match self.types[ty].kind {
            Kind::Record(_) if self.is_comparable_record(ty) => {
                self.count("record comparison");
                let value = self.leaf(ty, 0);
                format!("{value} {equality} Tweak{ty}({value}, {})", self.operand(INTEGER, depth))
            }
            Kind::Set(size) if self.random.percent(50) => {
                format!("Byte({}) in {}", self.below(&size.to_string(), depth), self.expression(ty, depth))
            }
            Kind::Set(_) => {
                let (left, right) = (self.expression(ty, depth), self.expression(ty, depth));
                format!("{left} {} {right}", self.random.pick(&["=", "<>", "<=", ">="]))
            }
            // A comparison that a constant decides loses its other operand's effects under Free Pascal.
            Kind::Integer { .. } | Kind::Float if self.random.percent(30) => {
                format!("{} {comparison} {}", self.leaf(ty, 0), self.constant(ty))
            }
            Kind::Integer { .. } | Kind::Float | Kind::Text { .. } | Kind::Variant { .. }
                if self.random.percent(80) =>
            {
                format!("{} {comparison} {}", self.expression(ty, depth), self.expression(ty, depth))
            }
            _ => {
                let (left, right) = (self.expression(BOOLEAN, depth), self.expression(BOOLEAN, depth));
                format!("{}{left} {} {right}", self.random.pick(&["", "not "]), self.random.pick(&["and", "or", "xor"]))
            }
        }
    }
}
