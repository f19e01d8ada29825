//! Turns single instructions into bytes, and into Intel syntax for a listing.

use object::elf::{self, RelocationType};
use pxx_codegen::{Assembler, JumpEncoding, Label, Reference, Reg};
use pxx_ir::{Symbol, Type};

use crate::opcodes::{self, Alu, Cc, Opcode, Pair, Plain};
use crate::registers::{RAX, RBP, RCX, RDX, RSP, is_xmm};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Byte,
    Word,
    Dword,
    Qword,
    Tbyte,
    Vector,
    /// A vector of 32 bytes.
    Wide,
}

impl Size {
    #[inline]
    pub fn of_bytes(bytes: u32) -> Size {
        match bytes {
            1 => Size::Byte,
            2 => Size::Word,
            4 => Size::Dword,
            8 => Size::Qword,
            10 => Size::Tbyte,
            32 => Size::Wide,
            _ => Size::Vector,
        }
    }

    pub fn bytes(self) -> u32 {
        [1, 2, 4, 8, 10, 16, 32][self as usize]
    }

    #[inline]
    pub fn of(ty: Type) -> Size {
        Size::of_bytes(ty.bytes())
    }

    #[inline]
    pub fn pick(self, pair: &'static Pair) -> &'static Opcode {
        &pair[usize::from(self == Size::Qword)]
    }
}

/// What the linker adds to a displacement.
#[derive(Clone, Copy, Debug, Default)]
pub enum Origin {
    #[default]
    Nothing,
    Address(Reference),
    /// The address is within the thread's block, at the symbol's offset if there is one.
    Thread(Option<Symbol>),
    /// The symbol's offset from the thread's block.
    ThreadOffset(Symbol),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Address {
    pub base: Option<Reg>,
    /// With the logarithm of its scale.
    pub index: Option<(Reg, u8)>,
    pub displacement: i32,
    pub origin: Origin,
}

impl Address {
    #[inline]
    pub fn at(base: Reg, displacement: i32) -> Address {
        Address { base: Some(base), displacement, ..Address::default() }
    }

    pub fn of(reference: Reference, displacement: i32) -> Address {
        Address { origin: Origin::Address(reference), displacement, ..Address::default() }
    }

    pub fn plus(self, bytes: u32) -> Address {
        Address { displacement: self.displacement.wrapping_add_unsigned(bytes), ..self }
    }
}

/// A register or memory.
#[derive(Clone, Copy, Debug)]
pub enum Rm {
    Reg(Reg),
    Memory(Address),
}

impl From<Reg> for Rm {
    #[inline]
    fn from(reg: Reg) -> Rm {
        Rm::Reg(reg)
    }
}

impl From<Address> for Rm {
    #[inline]
    fn from(address: Address) -> Rm {
        Rm::Memory(address)
    }
}

/// A value and its number of bytes.
#[derive(Clone, Copy)]
pub struct Immediate(pub i32, pub u8);

impl Immediate {
    pub const NONE: Immediate = Immediate(0, 0);

    /// As wide as an instruction of this size takes it.
    pub fn full(value: i32, size: Size) -> Immediate {
        match size {
            Size::Byte => Immediate((value as i8).into(), 1),
            Size::Word => Immediate((value as i16).into(), 2),
            _ => Immediate(value, 4),
        }
    }
}

const ALWAYS: u32 = 16;

pub const JUMPS: JumpEncoding = JumpEncoding { size: jump_size, write: write_jump, pad: write_padding };

fn jump_size(kind: u32, distance: i64) -> u32 {
    match kind {
        _ if i8::try_from(distance - 2).is_ok() => 2,
        ALWAYS => 5,
        _ => 6,
    }
}

fn write_jump(code: &mut Vec<u8>, kind: u32, size: u32, distance: i64) {
    let [a, b, c, d] = ((distance - i64::from(size)) as i32).to_le_bytes();
    match (kind, size) {
        (ALWAYS, 2) => code.extend([0xeb, a]),
        (ALWAYS, _) => code.extend([0xe9, a, b, c, d]),
        (_, 2) => code.extend([0x70 + kind as u8, a]),
        _ => code.extend([0x0f, 0x80 + kind as u8, a, b, c, d]),
    }
}

fn write_padding(code: &mut Vec<u8>, mut bytes: u32) {
    const NOPS: [&[u8]; 9] = [
        &[0x90],
        &[0x66, 0x90],
        &[0x0f, 0x1f, 0],
        &[0x0f, 0x1f, 0x40, 0],
        &[0x0f, 0x1f, 0x44, 0, 0],
        &[0x66, 0x0f, 0x1f, 0x44, 0, 0],
        &[0x0f, 0x1f, 0x80, 0, 0, 0, 0],
        &[0x0f, 0x1f, 0x84, 0, 0, 0, 0, 0],
        &[0x66, 0x0f, 0x1f, 0x84, 0, 0, 0, 0, 0],
    ];
    while bytes > 0 {
        let nop = NOPS[NOPS.len().min(bytes as usize) - 1];
        code.extend(nop);
        bytes -= nop.len() as u32;
    }
}

pub fn register_name(reg: Reg, size: Size) -> String {
    let stem = ["ax", "cx", "dx", "bx", "sp", "bp", "si", "di"].get(usize::from(reg.0));
    match (stem, size) {
        (_, Size::Wide) => format!("ymm{}", reg.0 - 16),
        _ if is_xmm(reg) => format!("xmm{}", reg.0 - 16),
        (Some(stem), Size::Byte) => format!("{}l", stem.trim_end_matches('x')),
        (Some(stem), Size::Word) => stem.to_string(),
        (Some(stem), Size::Dword) => format!("e{stem}"),
        (Some(stem), _) => format!("r{stem}"),
        (None, _) => format!("r{}{}", reg.0, ["b", "w", "d"].get(size as usize).unwrap_or(&"")),
    }
}

/// With the size of an address.
pub struct Encoder<'a, 's>(pub &'a mut Assembler<'s>, pub Size);

impl Encoder<'_, '_> {
    #[inline]
    pub fn word(&self) -> Size {
        self.1
    }

    /// On i386, only four registers have a low byte that an instruction can name.
    #[inline]
    pub fn lacks_low_byte(&self, rm: Rm) -> bool {
        self.1 == Size::Dword && matches!(rm, Rm::Reg(Reg(4..8)))
    }

    /// Exchanges `reg` with one that has a low byte for as long as `write` takes. A fault in between loses nothing,
    /// as the stand-in is never a preserved register.
    pub fn with_low_byte(&mut self, reg: Reg, mut rm: Rm, write: impl FnOnce(&mut Self, Rm, Reg)) {
        if !self.lacks_low_byte(reg.into()) {
            return write(self, rm, reg);
        }
        let mut stand_in = RAX;
        if let Rm::Memory(Address { base, index, .. }) = &mut rm {
            let is_free = |&free: &Reg| *base != Some(free) && index.is_none_or(|index| index.0 != free);
            stand_in = [RAX, RCX, RDX].into_iter().find(is_free).expect("an address has two registers");
            let parts = base.iter_mut().chain(index.iter_mut().map(|index| &mut index.0));
            parts.filter(|part| **part == reg).for_each(|part| *part = stand_in);
        }
        self.store(&opcodes::XCHG, Size::Dword, stand_in, reg);
        write(self, rm, stand_in);
        self.store(&opcodes::XCHG, Size::Dword, stand_in, reg);
    }

    /// `op reg, rm`
    #[inline]
    pub fn load(&mut self, opcode: &Opcode, size: Size, reg: Reg, rm: impl Into<Rm>) {
        self.load_sized(opcode, size, reg, rm.into(), size);
    }

    /// `op reg, rm`, where the two differ in size.
    pub fn load_sized(&mut self, opcode: &Opcode, size: Size, reg: Reg, rm: Rm, rm_size: Size) {
        self.modrm(opcode, size, Some(reg), (rm, rm_size), Immediate::NONE);
        let rm_size = (opcode.code != opcodes::LEA.code).then_some(rm_size);
        self.list(opcode.name, |this| format!("{}, {}", register_name(reg, size), this.text(rm, rm_size)));
    }

    /// `op reg, rm, immediate`
    pub fn load_with(&mut self, opcode: &Opcode, size: Size, reg: Reg, rm: Rm, immediate: Immediate) {
        self.modrm(opcode, size, Some(reg), (rm, size), immediate);
        self.list(opcode.name, |this| {
            format!("{}, {}, {}", register_name(reg, size), this.text(rm, Some(size)), immediate.0)
        });
    }

    /// `op rm, reg`
    pub fn store(&mut self, opcode: &Opcode, size: Size, rm: impl Into<Rm>, reg: Reg) {
        let rm = rm.into();
        if size == Size::Byte && self.lacks_low_byte(reg.into()) {
            return self.with_low_byte(reg, rm, |this, rm, reg| this.store(opcode, size, rm, reg));
        }
        self.modrm(opcode, size, Some(reg), (rm, size), Immediate::NONE);
        self.list(opcode.name, |this| format!("{}, {}", this.text(rm, Some(size)), register_name(reg, size)));
    }

    /// `op rm`
    pub fn unary(&mut self, opcode: &Opcode, size: Size, rm: impl Into<Rm>) {
        let rm = rm.into();
        self.modrm(opcode, size, None, (rm, size), Immediate::NONE);
        let count = if opcode.code == 0xd3 { ", cl" } else { "" };
        self.list(opcode.name, |this| this.text(rm, Some(size)) + count);
    }

    /// `op rm, immediate`
    pub fn immediate(&mut self, opcode: &Opcode, size: Size, rm: impl Into<Rm>, immediate: Immediate) {
        let rm = rm.into();
        self.modrm(opcode, size, None, (rm, size), immediate);
        self.list(opcode.name, |this| format!("{}, {}", this.text(rm, Some(size)), immediate.0));
    }

    pub fn alu_immediate(&mut self, alu: Alu, size: Size, rm: impl Into<Rm>, value: i32) {
        let full = Immediate::full(value, size);
        let is_small = size != Size::Byte && i8::try_from(full.0).is_ok();
        self.immediate(&alu.with_immediate(is_small), size, rm, if is_small { Immediate(full.0, 1) } else { full });
    }

    pub fn plain(&mut self, plain: &Plain) {
        self.0.bytes.extend_from_slice(plain.1);
        self.0.list(format_args!("{}", plain.0));
    }

    /// An instruction with its register in the last byte of its code.
    fn register_in_code(&mut self, code: &[u8], is_wide: bool, reg: Reg) {
        let rex = u8::from(is_wide) << 3 | reg.0 >> 3;
        self.0.bytes.extend((rex != 0).then_some(0x40 | rex));
        self.0.bytes.extend_from_slice(code);
        *self.0.bytes.last_mut().expect("a code has bytes") += reg.0 & 7;
    }

    pub fn push(&mut self, reg: Reg) {
        self.register_in_code(&[0x50], false, reg);
        self.list("push", |this| register_name(reg, this.1));
    }

    pub fn pop(&mut self, reg: Reg) {
        self.register_in_code(&[0x58], false, reg);
        self.list("pop", |this| register_name(reg, this.1));
    }

    pub fn swap_bytes(&mut self, size: Size, reg: Reg) {
        self.register_in_code(&[0x0f, 0xc8], size == Size::Qword, reg);
        self.list("bswap", |_| register_name(reg, size));
    }

    /// Leaves the flags alone.
    pub fn constant(&mut self, reg: Reg, value: i64) {
        if let Ok(value) = u32::try_from(value) {
            self.register_in_code(&[0xb8], false, reg);
            self.0.bytes.extend(value.to_le_bytes());
            self.list("mov", |_| format!("{}, {value}", register_name(reg, Size::Dword)));
        } else if let Ok(value) = i32::try_from(value) {
            self.immediate(&opcodes::MOV_IMMEDIATE, Size::Qword, reg, Immediate(value, 4));
        } else {
            self.register_in_code(&[0xb8], true, reg);
            self.0.bytes.extend(value.to_le_bytes());
            self.list("movabs", |_| format!("{}, {value}", register_name(reg, Size::Qword)));
        }
    }

    pub fn zero(&mut self, reg: Reg) {
        if is_xmm(reg) {
            self.load(&opcodes::XORPS, Size::Vector, reg, reg);
        } else {
            self.store(&Alu::XOR.to_rm(), Size::Dword, reg, reg);
        }
    }

    pub fn call(&mut self, callee: Symbol) {
        self.0.bytes.push(0xe8);
        self.linked(elf::R_X86_64_PLT32, Reference::Symbol(callee), -4);
        self.list("call", |this| this.0.name(Reference::Symbol(callee)));
    }

    pub fn jump(&mut self, to: Label) {
        self.0.jump("jmp", ALWAYS, to);
    }

    pub fn jump_if(&mut self, cc: Cc, to: Label) {
        self.0.jump(cc.jump_name(), cc.0.into(), to);
    }

    /// `kind` is that of x86-64. On i386 the addend goes in the instruction.
    fn linked(&mut self, kind: RelocationType, reference: Reference, addend: i64) {
        let (kind, addend, stored) = match kind {
            _ if self.1 == Size::Qword => (kind, addend, 0),
            elf::R_X86_64_32S => (elf::R_386_32, 0, addend),
            elf::R_X86_64_TPOFF32 => (elf::R_386_TLS_LE, 0, addend),
            _ => (elf::R_386_PC32, 0, addend),
        };
        self.0.fixup(kind, reference, addend);
        self.0.bytes.extend((stored as i32).to_le_bytes());
    }

    fn modrm(
        &mut self,
        opcode: &Opcode,
        size: Size,
        reg: Option<Reg>,
        (rm, rm_size): (Rm, Size),
        immediate: Immediate,
    ) {
        let field = reg.map_or(opcode.digit, |reg| reg.0 & 15);
        let high = |reg: Option<Reg>| reg.map_or(0, |reg| reg.0 >> 3 & 1);
        // Without a REX prefix, these four would mean ah, ch, dh and bh.
        let needs_rex = |reg: Reg, size: Size| size == Size::Byte && (4..8).contains(&reg.0);
        let bytes = &mut self.0.bytes;
        let mut rex = u8::from(opcode.is_sized && size == Size::Qword) << 3 | field >> 3 << 2;
        let mut is_forced = reg.is_some_and(|reg| needs_rex(reg, size));
        match rm {
            Rm::Reg(reg) => (rex, is_forced) = (rex | high(Some(reg)), is_forced || needs_rex(reg, rm_size)),
            Rm::Memory(address) => {
                rex |= high(address.index.map(|index| index.0)) << 1 | high(address.base);
                if let Origin::Thread(_) = address.origin {
                    bytes.push(if self.1 == Size::Qword { 0x64 } else { 0x65 });
                }
            }
        }
        if opcode.is_sized && size == Size::Word {
            bytes.push(0x66);
        }
        if let Some(prefix) = opcode.prefix {
            bytes.push(prefix);
        }
        if rex != 0 || is_forced {
            debug_assert!(self.1 == Size::Qword, "i386 cannot encode this `{}`", opcode.name);
            bytes.push(0x40 | rex);
        }
        if opcode.code > 0xff {
            bytes.push(0x0f);
        }
        bytes.extend(opcode.has_second_escape().then_some(0x38));
        bytes.push(opcode.code as u8 - u8::from(opcode.is_sized && size == Size::Byte));
        self.operands(field, rm, immediate);
    }

    /// All that follows the opcode.
    #[inline]
    pub fn operands(&mut self, field: u8, rm: Rm, immediate: Immediate) {
        match rm {
            Rm::Reg(reg) => self.0.bytes.push(0xc0 | (field & 7) << 3 | reg.0 & 7),
            Rm::Memory(address) => self.memory((field & 7) << 3, address, immediate.1),
        }
        if immediate.1 > 0 {
            self.0.bytes.extend_from_slice(&immediate.0.to_le_bytes()[..immediate.1.into()]);
        }
    }

    fn memory(&mut self, field: u8, address: Address, bytes_after: u8) {
        let Address { base, index, displacement, origin } = address;
        if let (None, None, Origin::Address(reference), Size::Qword) = (base, index, origin, self.1) {
            self.0.bytes.push(field | 5);
            return self.linked(elf::R_X86_64_PC32, reference, i64::from(displacement) - 4 - i64::from(bytes_after));
        }
        let linked = match origin {
            Origin::Address(reference) => Some((elf::R_X86_64_32S, reference)),
            Origin::Thread(Some(symbol)) | Origin::ThreadOffset(symbol) => {
                Some((elf::R_X86_64_TPOFF32, Reference::Symbol(symbol)))
            }
            _ => None,
        };
        let low = base.unwrap_or(RBP).0 & 7;
        let (mode, displacement_bytes) = match displacement {
            _ if base.is_none() => (0, 4),
            0 if linked.is_none() && low != RBP.0 => (0, 0),
            -128..=127 if linked.is_none() => (0x40, 1),
            _ => (0x80, 4),
        };
        if index.is_none() && (base.is_some() || self.1 == Size::Dword) && low != RSP.0 {
            self.0.bytes.push(mode | field | low);
        } else {
            let (index, scale) = index.unwrap_or((RSP, 0));
            self.0.bytes.extend([mode | field | 4, scale << 6 | (index.0 & 7) << 3 | low]);
        }
        match (linked, displacement_bytes) {
            (Some((kind, reference)), _) => self.linked(kind, reference, displacement.into()),
            (None, 0) => {}
            (None, 1) => self.0.bytes.push(displacement as u8),
            (None, _) => self.0.bytes.extend(displacement.to_le_bytes()),
        }
    }

    #[inline]
    fn list(&mut self, name: &str, operands: impl FnOnce(&Self) -> String) {
        if self.0.is_listing() {
            let operands = operands(self);
            self.0.list(format_args!("{name} {operands}"));
        }
    }

    pub fn text(&self, rm: Rm, size: Option<Size>) -> String {
        let address = match rm {
            Rm::Reg(reg) => return register_name(reg, size.unwrap_or(self.1)),
            Rm::Memory(address) => address,
        };
        let is_long = self.1 == Size::Qword;
        let mut terms: Vec<String> = address.base.iter().map(|&base| register_name(base, self.1)).collect();
        terms.extend(address.index.map(|(index, scale)| format!("{}*{}", register_name(index, self.1), 1 << scale)));
        match address.origin {
            Origin::Address(reference) if terms.is_empty() && is_long => {
                terms.extend(["rip".into(), self.0.name(reference)])
            }
            Origin::Address(reference) => terms.push(self.0.name(reference)),
            Origin::Thread(Some(symbol)) | Origin::ThreadOffset(symbol) => {
                terms.push(self.0.name(Reference::Symbol(symbol)) + if is_long { "@tpoff" } else { "@ntpoff" })
            }
            _ => {}
        }
        if address.displacement != 0 || terms.is_empty() {
            terms.push(address.displacement.to_string());
        }
        let sizes =
            ["byte ptr ", "word ptr ", "dword ptr ", "qword ptr ", "tbyte ptr ", "xmmword ptr ", "ymmword ptr "];
        let segment = if let Origin::Thread(_) = address.origin { if is_long { "fs:" } else { "gs:" } } else { "" };
        format!("{}{segment}[{}]", size.map_or("", |size| sizes[size as usize]), terms.join("+").replace("+-", "-"))
    }
}
