//! Turns single instructions into bytes, and into the GNU assembler's syntax for a listing.

use object::elf::{self, RelocationType};
use pxx_codegen::{Assembler, JumpEncoding, Label, Reference, Reg};
use pxx_ir::{Binary, Scalar, Symbol};

use crate::instructions::{self, Alu, Cc, Extension, Instruction, Plain, Special, Tail};
use crate::registers::{SP, View, ZERO, is_vector};

/// A jump's kind is its instruction, less the distance.
pub const JUMPS: JumpEncoding = JumpEncoding { size: jump_size, write: write_jump, pad: write_padding };

const ALWAYS: u32 = 0x1400_0000;
const ON_FLAGS: u32 = 0x5400_0000;
const ON_ZERO: u32 = 0x3400_0000;
const ON_NOT_ZERO: u32 = 0x3500_0000;

fn jump_size(kind: u32, distance: i64) -> u32 {
    if kind == ALWAYS || (-(1 << 20)..1 << 20).contains(&distance) { 4 } else { 8 }
}

fn write_jump(code: &mut Vec<u8>, kind: u32, size: u32, distance: i64) {
    let words = (distance >> 2) as u32;
    if size == 8 {
        write_jump(code, kind ^ if kind >> 24 == ON_FLAGS >> 24 { 1 } else { ON_ZERO ^ ON_NOT_ZERO }, 4, 8);
        return write_jump(code, ALWAYS, 4, distance - 4);
    }
    code.extend((kind | if kind == ALWAYS { words & 0x3ff_ffff } else { (words & 0x7_ffff) << 5 }).to_le_bytes());
}

fn write_padding(code: &mut Vec<u8>, bytes: u32) {
    (0..bytes / 4).for_each(|_| code.extend(instructions::NOP.1.to_le_bytes()));
}

#[derive(Clone, Copy)]
pub enum Address {
    /// Must be one that the transfer [reaches](Transfer::reaches).
    Offset(Reg, i32),
    /// The index is scaled by the size of the transfer, or not at all.
    Indexed { base: Reg, index: Reg, extension: Extension, is_scaled: bool },
    /// The base then moves on by the size of the transfer.
    Advancing(Reg),
}

/// A load or a store.
#[derive(Clone, Copy, Debug)]
pub struct Transfer {
    pub bytes: u8,
    view: View,
    is_load: bool,
    is_signed: bool,
}

impl Transfer {
    pub fn load(scalar: Scalar, into: View) -> Transfer {
        let is_signed = scalar.is_signed() && scalar.bytes() * 8 < into.bits();
        let store = Transfer::store(scalar);
        Transfer { view: if is_signed { into } else { store.view }, is_load: true, is_signed, ..store }
    }

    pub fn store(scalar: Scalar) -> Transfer {
        Transfer { bytes: scalar.bytes() as u8, view: View::of(scalar.ty()), is_load: false, is_signed: false }
    }

    /// Of all that a register holds of these bytes.
    pub fn whole(is_load: bool, reg: Reg, bytes: u8) -> Transfer {
        Transfer { bytes, view: if is_vector(reg) { View::Low(bytes) } else { View::X }, is_load, is_signed: false }
    }

    fn scales(self, offset: i32) -> bool {
        offset % i32::from(self.bytes) == 0 && (0..4096).contains(&(offset / i32::from(self.bytes)))
    }

    pub fn reaches(self, offset: i32) -> bool {
        self.scales(offset) || (-256..256).contains(&offset)
    }

    fn bits(self) -> u32 {
        let operation = match self.view {
            View::W if self.is_signed => 3,
            View::X if self.is_signed => 2,
            View::Low(16) => 2 + u32::from(self.is_load),
            _ => self.is_load.into(),
        };
        0x3800_0000
            | (self.bytes.ilog2() & 3) << 30
            | u32::from(matches!(self.view, View::Low(_))) << 26
            | operation << 22
    }

    fn name(self, is_unscaled: bool) -> String {
        let size = match self.bytes {
            _ if matches!(self.view, View::Low(_)) => "",
            1 => "b",
            2 => "h",
            _ => {
                if self.is_signed {
                    "w"
                } else {
                    ""
                }
            }
        };
        let (verb, sign) = (if self.is_load { "ld" } else { "st" }, if self.is_signed { "s" } else { "" });
        format!("{verb}{}r{sign}{size}", if is_unscaled { "u" } else { "" })
    }
}

fn field(reg: Reg, at: u32) -> u32 {
    u32::from(reg.0 & 31) << at
}

fn x(reg: Reg) -> String {
    View::X.name(reg)
}

pub struct Encoder<'a, 's>(pub &'a mut Assembler<'s>);

impl Encoder<'_, '_> {
    #[inline]
    fn word(&mut self, bits: u32, text: impl FnOnce(&Assembler) -> String) {
        self.0.bytes.extend(bits.to_le_bytes());
        if self.0.is_listing() {
            let text = text(self.0);
            self.0.list(format_args!("{text}"));
        }
    }

    pub fn plain(&mut self, plain: Plain) {
        self.word(plain.1, |_| plain.0.into());
    }

    /// `regs` are the result, then the sources.
    #[inline]
    pub fn compute(&mut self, instruction: Instruction, regs: &[Reg]) {
        self.place_registers(instruction, regs, &[0, 5, 16, 10]);
    }

    /// An instruction whose only result is the flags.
    pub fn test(&mut self, instruction: Instruction, sources: &[Reg]) {
        match *sources {
            [left, _] if is_vector(left) => self.place_registers(instruction, sources, &[5, 16]),
            [left, right] => self.compute(instruction, &[ZERO, left, right]),
            _ => self.compute(instruction, &[ZERO, sources[0]]),
        }
    }

    fn place_registers(&mut self, Instruction { name, bits, views, tail }: Instruction, regs: &[Reg], fields: &[u32]) {
        self.word(regs.iter().zip(fields).fold(bits, |bits, (&reg, &at)| bits | field(reg, at)), |_| {
            let mut parts: Vec<_> =
                regs.iter().enumerate().map(|(index, &reg)| views[index.min(2)].name(reg)).collect();
            parts.extend(match tail {
                Tail::Nothing => None,
                Tail::Immediate(value @ ..0x1000) => Some(format!("#{value}")),
                Tail::Immediate(value) => Some(format!("#{value:#x}")),
                Tail::Modifier(name, count) => Some(format!("{name} #{count}")),
                Tail::Condition(cc) => Some(cc.name().into()),
            });
            format!("{name} {}", parts.join(", "))
        });
    }

    pub fn copy(&mut self, to: Reg, from: Reg) {
        match to {
            _ if to == from => {}
            _ if is_vector(to) => self.compute(instructions::lanes(Binary::Or, Scalar::U8), &[to, from, from]),
            _ if to == SP || from == SP => {
                self.word(0x9100_0000 | field(to, 0) | field(from, 5), |_| format!("mov {}, {}", x(to), x(from)))
            }
            _ => self.word(0xaa00_03e0 | field(to, 0) | field(from, 16), |_| format!("mov {}, {}", x(to), x(from))),
        }
    }

    pub fn constant(&mut self, to: Reg, value: u64) {
        let view = if value >> 32 == 0 { View::W } else { View::X };
        let pieces = (0..view.bits()).step_by(16).map(|at| (at, (value >> at) as u16));
        let differing = |fill: u16| pieces.clone().filter(move |piece| piece.1 != fill);
        let fill = if differing(0xffff).count() < differing(0).count() { 0xffff } else { 0 };
        if let Some(pattern) = Alu::ORR.immediate(view, value as i64).filter(|_| differing(fill).count() > 1) {
            return self.compute(pattern, &[to, ZERO]);
        }
        let mut put = |name: &str, bits: u32, (at, piece): (u32, u16)| {
            let bits = bits | view.size_field() | (at / 16) << 21 | u32::from(piece) << 5 | field(to, 0);
            self.word(bits, |_| format!("{name} {}, #{piece:#x}, lsl #{at}", view.name(to)));
        };
        let mut rest = differing(fill);
        let (at, first) = rest.next().unwrap_or((0, fill));
        if fill == 0 {
            put("movz", 0x5280_0000, (at, first))
        } else {
            put("movn", 0x1280_0000, (at, !first))
        }
        rest.for_each(|piece| put("movk", 0x7280_0000, piece));
    }

    /// A long offset is built in `spare`, which may be `to` but not `from`.
    pub fn add(&mut self, to: Reg, from: Reg, offset: i64, spare: Reg) {
        let adding = |bytes| Alu::ADD.immediate(View::X, bytes);
        let low = offset % 0x1000;
        match (adding(offset), adding(offset - low), adding(low)) {
            _ if offset == 0 => self.copy(to, from),
            (Some(whole), ..) => self.compute(whole, &[to, from]),
            (_, Some(high), Some(low)) => {
                self.compute(high, &[to, from]);
                self.compute(low, &[to, to]);
            }
            _ => {
                self.constant(spare, offset as u64);
                self.compute(Alu::ADD.extended(Extension::None, 0), &[to, from, spare]);
            }
        }
    }

    pub fn transfer(&mut self, transfer: Transfer, reg: Reg, address: Address) {
        let (bytes, scale) = (transfer.bytes, transfer.bytes.ilog2());
        let (base, mode, is_unscaled) = match address {
            Address::Offset(base, offset) if transfer.scales(offset) => {
                (base, 1 << 24 | (offset as u32) >> scale << 10, false)
            }
            Address::Offset(base, offset) => (base, (offset as u32 & 0x1ff) << 12, true),
            Address::Advancing(base) => (base, u32::from(bytes) << 12 | 0x400, false),
            Address::Indexed { base, index, extension, is_scaled } => {
                (base, 0x20_0800 | field(index, 16) | (extension as u32) << 13 | u32::from(is_scaled) << 12, false)
            }
        };
        self.word(transfer.bits() | mode | field(base, 5) | field(reg, 0), |_| {
            let rest = match address {
                Address::Offset(_, offset) => format!(", #{offset}]"),
                Address::Advancing(_) => format!("], #{bytes}"),
                Address::Indexed { index, extension, is_scaled, .. } => match (extension, is_scaled) {
                    (Extension::None, false) => format!(", {}]", x(index)),
                    (Extension::None, true) => format!(", {}, lsl #{scale}]", x(index)),
                    (_, false) => format!(", {}, {}]", View::W.name(index), extension.name()),
                    (_, true) => format!(", {}, {} #{scale}]", View::W.name(index), extension.name()),
                },
            };
            format!("{} {}, [{}{rest}", transfer.name(is_unscaled), transfer.view.name(reg), x(base))
        });
    }

    pub fn push(&mut self, [low, high]: [Reg; 2]) {
        self.word(0xa9bf_03e0 | field(low, 0) | field(high, 10), |_| {
            format!("stp {}, {}, [sp, #-16]!", x(low), x(high))
        });
    }

    pub fn pop(&mut self, [low, high]: [Reg; 2]) {
        self.word(0xa8c1_03e0 | field(low, 0) | field(high, 10), |_| format!("ldp {}, {}, [sp], #16", x(low), x(high)));
    }

    pub fn load_exclusive(&mut self, view: View, to: Reg, address: Reg) {
        let bits = 0x885f_fc00 | view.size_field() >> 1 | field(address, 5) | field(to, 0);
        self.word(bits, |_| format!("ldaxr {}, [{}]", view.name(to), x(address)));
    }

    pub fn store_exclusive(&mut self, view: View, failed: Reg, value: Reg, address: Reg) {
        let bits = 0x8800_fc00 | view.size_field() >> 1 | field(failed, 16) | field(address, 5) | field(value, 0);
        self.word(bits, |_| format!("stlxr {}, {}, [{}]", View::W.name(failed), view.name(value), x(address)));
    }

    pub fn read_special(&mut self, to: Reg, special: Special) {
        self.word(0xd530_0000 | special.1 | field(to, 0), |_| format!("mrs {}, {}", x(to), special.0));
    }

    pub fn write_special(&mut self, special: Special, from: Reg) {
        self.word(0xd510_0000 | special.1 | field(from, 0), |_| format!("msr {}, {}", special.0, x(from)));
    }

    /// Adds the part of a symbol's value that the relocation picks, and that a listing calls `part`.
    fn add_linked(&mut self, reg: Reg, (kind, part): (RelocationType, &str), target: Reference, offset: i32) {
        let is_high = kind == elf::R_AARCH64_TLSLE_ADD_TPREL_HI12;
        self.0.fixup(kind, target, offset.into());
        self.word(0x9100_0000 | u32::from(is_high) << 22 | field(reg, 0) | field(reg, 5), |assembler| {
            let shift = if is_high { ", lsl #12" } else { "" };
            format!("add {0}, {0}, :{part}:{1}{offset:+}{shift}", x(reg), assembler.name(target))
        });
    }

    pub fn address(&mut self, to: Reg, target: Reference, offset: i32) {
        self.0.fixup(elf::R_AARCH64_ADR_PREL_PG_HI21, target, offset.into());
        self.word(0x9000_0000 | field(to, 0), |assembler| {
            format!("adrp {}, {}{offset:+}", x(to), assembler.name(target))
        });
        self.add_linked(to, (elf::R_AARCH64_ADD_ABS_LO12_NC, "lo12"), target, offset);
    }

    pub fn thread_address(&mut self, to: Reg, symbol: Symbol) {
        self.read_special(to, instructions::THREAD_POINTER);
        self.add_linked(to, (elf::R_AARCH64_TLSLE_ADD_TPREL_HI12, "tprel_hi12"), Reference::Symbol(symbol), 0);
        self.add_linked(to, (elf::R_AARCH64_TLSLE_ADD_TPREL_LO12_NC, "tprel_lo12_nc"), Reference::Symbol(symbol), 0);
    }

    pub fn call(&mut self, callee: Symbol) {
        self.0.fixup(elf::R_AARCH64_CALL26, Reference::Symbol(callee), 0);
        self.word(0x9400_0000, |assembler| format!("bl {}", assembler.name(Reference::Symbol(callee))));
    }

    pub fn through(&mut self, (name, bits): (&str, u32), reg: Reg) {
        self.word(bits | field(reg, 5), |_| format!("{name} {}", x(reg)));
    }

    pub fn jump(&mut self, to: Label) {
        self.0.jump("b", ALWAYS, to);
    }

    pub fn jump_if(&mut self, cc: Cc, to: Label) {
        let name = if self.0.is_listing() { format!("b.{}", cc.name()) } else { String::new() };
        self.0.jump(&name, ON_FLAGS | u32::from(cc.0), to);
    }

    /// Jumps if the register's being zero is `when`.
    pub fn jump_on_zero(&mut self, view: View, reg: Reg, when: bool, to: Label) {
        let (name, bits) = if when { ("cbz", ON_ZERO) } else { ("cbnz", ON_NOT_ZERO) };
        let name = if self.0.is_listing() { format!("{name} {},", view.name(reg)) } else { String::new() };
        self.0.jump(&name, bits | view.size_field() | field(reg, 0), to);
    }
}
