//! The functions of `runtime.npy` that the compiler expands. That file says what each does.

use pxx_typed::{ExprKind, Op, Result, Ty};

use super::Value;
use crate::Checker;
use crate::layout::Described;
use crate::types::Type;

impl Checker<'_> {
    /// The arguments are evaluated, and may be used many times.
    pub fn intrinsic(&mut self, name: &str, arguments: Vec<Value>) -> Result<Value> {
        let (first, last) = (arguments[0].clone(), arguments[arguments.len() - 1].clone());
        let op = match name {
            "_quotient" | "_ratio" => Op::Div,
            "_remainder" => Op::Rem,
            "_shifted_left" => Op::Shl,
            "_shifted_right" => Op::Shr,
            "_wrapped_sum" => Op::Add,
            "_wrapped_product" => Op::Mul,
            _ => return self.other_intrinsic(name, first, last, &arguments),
        };
        Ok(Value { code: self.tree.binary(op, first.code, last.code), ..first })
    }

    fn other_intrinsic(&mut self, name: &str, first: Value, last: Value, all: &[Value]) -> Result<Value> {
        let primitive = |this: &mut Self, op, ty: Type| {
            let layout = this.layout(&ty);
            Value { code: this.tree.add(ExprKind::Primitive(op, first.code), layout), ty }
        };
        let int = |this: &mut Self, word| Value { code: this.tree.convert(word, Ty::I64), ty: Type::Int };
        Ok(match name {
            "_square_root" => primitive(self, "sqrt", Type::Float),
            "_magnitude" => primitive(self, "abs", Type::Float),
            "_bits" => primitive(self, "bitcast", Type::Int),
            "_from_bits" => primitive(self, "bitcast", Type::Float),
            "_leading_zeros" => primitive(self, "clz", Type::Int),
            "_count_ones" => primitive(self, "popcount", Type::Int),
            "_truncated" => primitive(self, "ftoi", Type::Int),
            "_as_float" => first,
            "_set_recursion_limit" => Value { code: self.set_recursion_limit(first.code), ty: Type::None },
            "_address" => int(self, first.code),
            "_item_size" => {
                let item = self.layout(&first.ty.parts()[0]);
                Value { code: self.tree.add(ExprKind::SizeOf(item), Ty::I64), ty: Type::Int }
            }
            "_item" => self.raw_item(&first, last.code)?,
            "_take_item" => {
                let item = self.raw_item(&first, last.code)?;
                Value { code: self.tree.add(ExprKind::Scope(item.code), self.tree.ty(item.code)), ..item }
            }
            "_put_item" => {
                let (place, value) = (self.raw_item(&first, all[1].code)?, self.own(&last));
                Value { code: self.tree.step(ExprKind::Initialise(place.code, value)), ty: Type::None }
            }
            "_blank" => {
                let layout = self.layout(&first.ty);
                Value { code: self.tree.add(ExprKind::Zero, layout), ..first }
            }
            "_matches" => Value { code: self.matches(first, last)?, ty: Type::Bool },
            "_iterator" => self.iterator(first)?,
            "_count_of_parts" => self.int(first.ty.parts().len() as i64),
            "_is_instance" => self.bool(self.is_open_instance(&first.ty)),
            "_is_fixed_tuple" => self.bool(matches!(first.ty, Type::Tuple(_))),
            "_has_no_fixed_order" => self.bool(self.is_scattered(&first.ty.parts()[0])),
            "_has_length" => self.bool(self.has_method(&first.ty, "__len__")),
            "_has_equality" => self.bool(self.has_method(&first.ty, "__eq__")),
            "_class_number" | "_last_subclass" => {
                let word = self.described(
                    first.code,
                    if name == "_class_number" { Described::Number } else { Described::LastSubclass },
                );
                int(self, word)
            }
            "_class_name" => self.class_name(&first)?,
            "_refuse_order" => {
                let message = format!("going through a `{}` in CPython's order; use `sorted()`", self.show(&first.ty));
                return self.refuse(message);
            }
            "_refuse_hash" => return self.fail(format!("`{}` is not hashable", self.show(&first.ty))),
            _ => unreachable!("there is no intrinsic {name}"),
        })
    }

    /// Whether the order of a set of these differs between runs of CPython, as their hashes do.
    fn is_scattered(&self, ty: &Type) -> bool {
        match self.inference.shallow(ty) {
            Type::Str | Type::None | Type::Hole(_) => true,
            Type::Object(class, _) if self.is_open(class) => match self.find_method(class, "__hash__") {
                Some(_) => self
                    .all_fields(class)
                    .iter()
                    .any(|it| it.annotation.and_then(crate::bindings::name_of) == Some("str")),
                None => true,
            },
            other => other.parts().iter().any(|part| self.is_scattered(part)),
        }
    }

    fn class_name(&mut self, value: &Value) -> Result<Value> {
        Ok(match &value.ty {
            Type::Object(..) => Value { code: self.described(value.code, Described::Name), ty: Type::Str },
            Type::Number => self.split_number(value.clone(), &|this, number| this.class_name(&number))?,
            Type::Tuple(_) => self.literal("tuple"),
            Type::Function(_) | Type::Iterator(_) => return self.refuse("showing a function or an iterator"),
            other => self.literal(&self.show(other)),
        })
    }
}
