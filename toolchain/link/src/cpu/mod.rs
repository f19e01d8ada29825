//! One file for each CPU: its ELF numbers and its relocations.

mod aarch64;
mod arm;
mod i386;
mod riscv;
mod x86_64;
mod xtensa;

use object::elf::{Machine, RelocationType};

pub use aarch64::AARCH64;
pub use arm::ARM;
pub use i386::I386;
pub use riscv::RISCV32;
pub use x86_64::X86_64;
pub use xtensa::XTENSA;

/// What the linker must know of a CPU.
pub struct Architecture {
    pub name: object::Architecture,
    pub elf_machine: Machine,
    pub elf_flags: u32,
    pub is_64: bool,
    pub thread_pointer: ThreadPointer,
    pub base_address: u64,
    pub page_size: u64,
    /// Fills the gaps between routines, and traps if it is run.
    pub code_padding: u8,
    /// Is told whether the target lies at an odd place in its atom, as a Thumb routine does.
    pub classify: fn(RelocationType, bool) -> Use,
    /// Patches the start of `place`. The error says what is wrong with the relocation.
    pub relocate: fn(place: &mut [u8], Fixup) -> Result<(), &'static str>,
    /// Absent where there is no dynamic linking.
    pub loading: Option<Loading>,
}

impl Architecture {
    pub(crate) fn word(&self) -> u64 {
        if self.is_64 { 8 } else { 4 }
    }
}

pub struct Loading {
    pub loader: &'static str,
    /// The loader's relocations: for a word and for a slot with an import's address, for a word with an address in
    /// the output, for a copy, and for the number of the output's thread variables.
    pub word: RelocationType,
    pub slot: RelocationType,
    pub relative: RelocationType,
    pub copy: RelocationType,
    pub module: RelocationType,
    pub stub_size: u64,
    /// How far into a stub it is entered.
    pub stub_entry: u64,
    /// Appends the stub that is entered at the first address, and jumps to what the second holds.
    pub write_stub: fn(&mut Vec<u8>, u64, u64),
}

/// Where a thread pointer points, in the CPU's ABI.
#[derive(Clone, Copy)]
pub enum ThreadPointer {
    AfterVariables,
    AtVariables,
    /// At a control block of up to 64 bytes, which the variables follow.
    BeforeVariables,
}

/// What a relocation needs of its target.
#[derive(Clone, Copy)]
pub enum Use {
    /// The address, in a whole pointer.
    Word,
    /// The address, in an instruction or in less than a pointer.
    Fixed,
    /// The distance from somewhere in the output.
    Relative,
    /// The same, for a jump that cannot change to the target's instruction set.
    Veneer,
    /// A slot that holds the address.
    Slot,
    /// The offset from the thread pointer, or a slot that holds it.
    Thread,
    ThreadSlot,
}

/// A relocation whose addresses are known.
#[derive(Clone, Copy)]
pub struct Fixup {
    pub kind: RelocationType,
    /// The value of the symbol, or of its slot or stub, plus the addend. For a thread variable, an offset among the
    /// thread's variables. A REL relocation's addend is not included: it is still in the place.
    pub target: u64,
    pub place: u64,
    /// From the start of the thread's variables, and wrapped if it is negative.
    pub thread_pointer: u64,
    /// The address of the first slot.
    pub slots: u64,
    pub previous_byte: u8,
}

const UNKNOWN_RELOCATION: &str = "not implemented: this kind of relocation";
const OUTSIDE: &str = "the relocation lies outside its section";

fn store64(place: &mut [u8], value: u64) -> Result<(), &'static str> {
    *place.first_chunk_mut().ok_or(OUTSIDE)? = value.to_le_bytes();
    Ok(())
}

/// Replaces the 32 bits at the start of `place`.
fn patch(place: &mut [u8], change: impl FnOnce(u32) -> u32) -> Result<(), &'static str> {
    let word = place.first_chunk_mut().ok_or(OUTSIDE)?;
    *word = change(u32::from_le_bytes(*word)).to_le_bytes();
    Ok(())
}
