//! The processors that each target can be compiled for.

use pxx_base::Wire;
use pxx_ir::{Module, Type};
use pxx_opt::Vectors;

use crate::Target;

/// A processor that has more than its target's baseline.
#[derive(Clone, Copy, Debug, PartialEq, Wire)]
pub enum Cpu {
    X86Level2,
    X86Level3,
}

impl Cpu {
    /// Each with its name and its target's.
    const ALL: [(Cpu, &str, &str); 2] =
        [(Cpu::X86Level2, "x86-64-v2", "x86_64"), (Cpu::X86Level3, "x86-64-v3", "x86_64")];

    pub fn named(name: &str, target: &Target) -> Result<Cpu, String> {
        let of_target = || Cpu::ALL.into_iter().filter(|row| row.2 == target.name);
        of_target().find(|row| row.1 == name).map(|row| row.0).ok_or_else(|| {
            match of_target().map(|row| row.1).collect::<Vec<_>>().join(", ") {
                names if names.is_empty() => format!("not implemented: `--cpu` for the target `{}`", target.name),
                names => format!("unknown CPU `{name}`; those of `{}` are: {names}", target.name),
            }
        })
    }
}

pub(crate) fn vectors(target: &Target, cpu: Option<Cpu>) -> Vectors {
    let (ty, multiplies_words) = match (cpu, target.machine.cpu) {
        (Some(Cpu::X86Level3), _) => (Type::V256, true),
        (Some(Cpu::X86Level2), _) | (None, "aarch64") => (Type::V128, true),
        (None, "x86_64" | "i386") => (Type::V128, false),
        (None, _) => return Vectors::default(),
    };
    Vectors { ty: Some(ty), multiplies_words }
}

pub(crate) fn generate(
    target: &Target,
    cpu: Option<Cpu>,
    module: Module,
    options: &pxx_codegen::Options,
) -> pxx_codegen::Output {
    match cpu {
        Some(Cpu::X86Level2 | Cpu::X86Level3) => pxx_codegen::compile(&pxx_x86::X86_64_V2, module, options),
        None => (target.back_end.compile)(module, options),
    }
}
