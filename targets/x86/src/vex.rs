//! The VEX encoding, in which an SSE instruction takes a third operand and works on 32 bytes.

use pxx_codegen::Reg;

use crate::encode::{Encoder, Immediate, Rm, Size, register_name};
use crate::opcodes::Opcode;

/// The operands of one instruction, in the order of a listing.
#[derive(Clone, Copy)]
pub enum Form {
    /// `op reg, rm`, with the size of each.
    Load(Reg, Size, Rm, Size),
    /// `op rm, reg`
    Store(Rm, Reg),
    /// `op reg, reg, rm`
    Combine(Reg, Reg, Rm),
    /// `op reg, reg, count`
    Shift(Reg, Reg, u8),
}

impl Encoder<'_, '_> {
    pub fn vex(&mut self, opcode: &Opcode, form: Form) {
        let (field, extra, rm, count) = match form {
            Form::Load(reg, _, rm, _) | Form::Store(rm, reg) => (reg.0, 0, rm, None),
            Form::Combine(reg, left, rm) => (reg.0, left.0, rm, None),
            Form::Shift(reg, value, count) => (opcode.digit, reg.0, value.into(), Some(count)),
        };
        let high = |reg: Option<Reg>| reg.map_or(0, |reg| reg.0 >> 3 & 1);
        let (index, base) = match rm {
            Rm::Reg(reg) => (0, high(Some(reg))),
            Rm::Memory(address) => (high(address.index.map(|index| index.0)), high(address.base)),
        };
        let is_long = !matches!(form, Form::Load(_, Size::Vector, ..));
        let is_qword = opcode.is_sized && matches!(form, Form::Load(.., Size::Qword));
        let last = (!extra & 15) << 3 | u8::from(is_long) << 2 | u8::from(opcode.prefix.is_some());
        let (inverted, map) =
            (!((field >> 3 & 1) << 2 | index << 1 | base) << 5, if opcode.has_second_escape() { 2 } else { 1 });
        if (index, base, map, is_qword) == (0, 0, 1, false) {
            self.0.bytes.extend([0xc5, inverted & 0x80 | last]);
        } else {
            self.0.bytes.extend([0xc4, inverted | map, u8::from(is_qword) << 7 | last]);
        }
        self.0.bytes.push(opcode.code as u8);
        self.operands(field, rm, count.map_or(Immediate::NONE, |count| Immediate(count.into(), 1)));
        if self.0.is_listing() {
            let operands = self.vex_text(form);
            self.0.list(format_args!("v{} {operands}", opcode.name));
        }
    }

    fn vex_text(&self, form: Form) -> String {
        let wide = |rm: Rm| self.text(rm, Some(Size::Wide));
        match form {
            Form::Load(reg, size, rm, rm_size) => {
                format!("{}, {}", register_name(reg, size), self.text(rm, Some(rm_size)))
            }
            Form::Store(rm, reg) => format!("{}, {}", wide(rm), wide(reg.into())),
            Form::Combine(reg, left, rm) => [reg.into(), left.into(), rm].map(wide).join(", "),
            Form::Shift(reg, value, count) => format!("{}, {}, {count}", wide(reg.into()), wide(value.into())),
        }
    }
}
