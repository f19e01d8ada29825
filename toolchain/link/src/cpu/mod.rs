//! One file for each CPU: its ELF numbers and its relocations.

mod aarch64;
mod arm;
mod i386;
mod riscv;
mod x86_64;
mod xtensa;

pub use aarch64::AARCH64;
pub use arm::ARM;
pub use i386::I386;
pub use riscv::RISCV32;
pub use x86_64::X86_64;
pub use xtensa::XTENSA;

const UNKNOWN_RELOCATION: &str = "not implemented: this kind of relocation";

/// Replaces the 32 bits at the start of `place`.
fn patch(place: &mut [u8], change: impl FnOnce(u32) -> u32) -> Result<(), &'static str> {
    let word = place.first_chunk_mut().ok_or("the relocation lies outside its section")?;
    *word = change(u32::from_le_bytes(*word)).to_le_bytes();
    Ok(())
}
