//! What one unit compiles to. Only the executable that wrote an object reads it, so it has no version.

use pxx_base::{Wire, wire};
use pxx_ir::{Linkage, Type};
use wasm_encoder::{MemArg, MemArgTarget, ValType};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Wire)]
pub struct Signature {
    pub params: Vec<Type>,
    pub result: Option<Type>,
}

pub fn value_type(ty: Type) -> ValType {
    match ty {
        Type::I32 => ValType::I32,
        Type::I64 => ValType::I64,
        Type::F32 => ValType::F32,
        Type::F64 => ValType::F64,
        _ => panic!("wasm32 has no {ty:?}"),
    }
}

/// The operand of a load or store. It promises no alignment.
pub fn at_offset(offset: u64) -> MemArg {
    MemArg { offset, align: 0, target: MemArgTarget::Memory(0), ordering: None }
}

/// Instructions that the linker inserts. A symbol is an index into the object's `names`.
#[derive(Clone, Debug, Wire)]
pub enum Link {
    /// Pushes the symbol's address plus an addend. A routine's address is its place in the table.
    Address(u32, i32),
    Call(u32, Signature),
    /// The callee's address is on top of the arguments.
    CallIndirect(Signature),
}

#[derive(Debug, Wire)]
pub struct Routine {
    pub symbol: u32,
    pub linkage: Linkage,
    pub signature: Signature,
    /// Those after the parameters.
    pub locals: Vec<Type>,
    pub code: Vec<u8>,
    /// By their offsets in `code`.
    pub links: Vec<(u32, Link)>,
}

#[derive(Debug, Wire)]
pub struct Datum {
    pub symbol: u32,
    pub linkage: Linkage,
    pub size: u64,
    pub align: u32,
    /// The rest is zeros.
    pub bytes: Vec<u8>,
    pub addresses: Vec<Address>,
}

/// The four bytes at `offset` hold the symbol's address plus the addend.
#[derive(Clone, Copy, Debug, Wire)]
pub struct Address {
    pub offset: u32,
    pub symbol: u32,
    pub addend: i32,
}

#[derive(Debug, Default, Wire)]
pub struct Object {
    pub names: Vec<String>,
    pub routines: Vec<Routine>,
    pub data: Vec<Datum>,
    /// A further, global symbol, and the one that it stands for.
    pub aliases: Vec<(u32, u32)>,
}

impl Object {
    pub fn encode(&self) -> Vec<u8> {
        wire::encode(self)
    }

    pub(super) fn decode(bytes: &[u8]) -> Object {
        wire::decode(bytes)
    }
}
