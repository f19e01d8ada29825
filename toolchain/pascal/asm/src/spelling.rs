//! The names of registers, sizes and instructions. iced spells each one way, and assemblers in several.

use std::sync::LazyLock;

use iced_x86::{Code, MemorySize, Register};
use pxx_base::Map;

use crate::operand::{Operand, Sum};

static REGISTERS: LazyLock<Map<String, Register>> = LazyLock::new(|| {
    let usable = Register::values().filter(|register| register.size() > 0);
    let mut all: Map<_, _> = usable.map(|register| (format!("{register:?}").to_lowercase(), register)).collect();
    all.extend((8..16).map(|number| (format!("r{number}b"), general_register(number, 1))));
    all.insert("st".into(), Register::ST0);
    all.retain(|name, _| !name.starts_with(['k', 't', 'z']) && !name.starts_with("bnd") && !name.starts_with("dont"));
    all
});

static FORMS: LazyLock<Map<String, Vec<Code>>> = LazyLock::new(|| {
    let is_far = |size| matches!(size, MemorySize::SegPtr16 | MemorySize::SegPtr32 | MemorySize::SegPtr64);
    let mut forms = Map::<String, Vec<Code>>::default();
    // Only the first 486s knew these encodings.
    let withdrawn = [Code::Cmpxchg486_rm8_r8, Code::Cmpxchg486_rm16_r16, Code::Cmpxchg486_rm32_r32];
    let is_offered = |code: &Code| code.op_code().is_instruction() && !withdrawn.contains(code);
    for code in Code::values().filter(|code| is_offered(code) && !is_far(code.op_code().memory_size())) {
        forms.entry(format!("{:?}", code.mnemonic()).to_lowercase()).or_default().push(code);
    }
    forms
});

pub fn register_named(name: &str) -> Option<Register> {
    REGISTERS.get(name).copied()
}

/// The others are free to be Pascal names there.
pub fn exists_on_i386(register: Register) -> bool {
    register.number() < 8 && !register.is_gpr64() && !register.is_ip()
}

pub fn general_register(number: u8, size: u64) -> Register {
    let number = u32::from(number);
    match size {
        1 if number < 4 => Register::AL + number,
        1 => Register::SPL + (number - 4),
        2 => Register::AX + number,
        4 => Register::EAX + number,
        _ => Register::RAX + number,
    }
}

pub fn size_named(name: &str) -> Option<u64> {
    Some(match name {
        "byte" => 1,
        "word" => 2,
        "dword" | "single" => 4,
        "qword" | "mmword" | "double" => 8,
        "tbyte" | "tword" | "extended" => 10,
        "dqword" | "oword" | "xmmword" => 16,
        "yword" | "ymmword" => 32,
        _ => return None,
    })
}

/// Each pair is another name, and iced's.
fn translate<'a>(name: &'a str, pairs: &'static str) -> Option<&'a str> {
    pairs.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

const CONDITIONS: &str = "c=b nae=b nb=ae nc=ae z=e nz=ne na=be nbe=a pe=p po=np nge=l nl=ge ng=le nle=g";
const SYNONYMS: &str = "sal=shl loopz=loope loopnz=loopne retn=ret fwait=wait xlat=xlatb movabs=mov \
    cbtw=cbw cwtl=cwde cltq=cdqe cwtd=cwd cltd=cdq cqto=cqo movsl=movsd stosl=stosd lodsl=lodsd scasl=scasd \
    cmpsl=cmpsd pushfl=pushfd popfl=popfd pushal=pushad popal=popad";
const PREDICATES: [&str; 8] = ["eq", "lt", "le", "unord", "neq", "nlt", "nle", "ord"];

/// One thing that a written instruction may mean.
pub struct Reading {
    pub forms: &'static [Code],
    pub operands: Vec<Operand>,
    /// From an AT&T suffix.
    pub size: Option<u64>,
}

/// In the order in which to try them. The operands are in Intel's order.
pub fn readings(name: &str, operands: &[Operand], is_intel: bool, word: u64) -> Vec<Reading> {
    let mut spellings = vec![(name.to_owned(), None)];
    if !is_intel {
        spellings.extend(without_suffix(name));
    }
    let mut readings = Vec::new();
    for (name, size) in spellings {
        let name = if is_intel { name } else { unswapped(name, operands) };
        for (name, operands) in completions(&canonical(&name, word), operands) {
            readings.extend(FORMS.get(&name).map(|forms| Reading { forms, operands, size }));
        }
    }
    readings
}

fn canonical(name: &str, word: u64) -> String {
    let with_condition = |stem| Some(format!("{stem}{}", translate(name.strip_prefix(stem)?, CONDITIONS)?));
    match name {
        "pushf" | "popf" | "pusha" | "popa" => format!("{name}{}", if word == 8 { 'q' } else { 'd' }),
        _ => ["j", "set", "cmov"]
            .into_iter()
            .find_map(with_condition)
            .unwrap_or(translate(name, SYNONYMS).unwrap_or(name).into()),
    }
}

fn without_suffix(name: &str) -> Option<(String, Option<u64>)> {
    let suffixes: &[(&str, u64)] = match name.as_bytes() {
        [b'f', b'i', ..] => &[("ll", 8), ("q", 8), ("l", 4), ("s", 2), ("w", 2)],
        [b'f', ..] => &[("s", 4), ("l", 8), ("t", 10), ("w", 2)],
        _ => &[("b", 1), ("w", 2), ("l", 4), ("q", 8), ("x", 16), ("y", 32)],
    };
    let split = |name: &str| {
        suffixes.iter().find_map(|&(suffix, size)| Some((name.strip_suffix(suffix)?.to_owned(), Some(size))))
    };
    let (stem, size) = split(name)?;
    // As in `movzbl`, where the first of two suffixes is the source's.
    match split(&stem).filter(|(stem, _)| matches!(stem.as_str(), "movz" | "movs")) {
        Some((stem, source_size)) => Some((stem + "x", source_size)),
        None => Some((stem, size)),
    }
}

/// AT&T syntax exchanges the x87's subtractions and divisions with their reversed forms, unless they write `st(0)`.
fn unswapped(name: String, operands: &[Operand]) -> String {
    let Some((stem, rest)) = name.split_at_checked(4).filter(|(stem, _)| matches!(*stem, "fsub" | "fdiv")) else {
        return name;
    };
    let writes_other = matches!(operands, [Operand::Register(target), _] if *target != Register::ST0);
    match rest {
        "" | "r" if !writes_other => name,
        "" | "p" => format!("{stem}r{rest}"),
        "r" | "rp" => format!("{stem}{}", &rest[1..]),
        _ => name,
    }
}

/// The instruction as written, and then with what assemblers let one leave out.
fn completions(name: &str, operands: &[Operand]) -> Vec<(String, Vec<Operand>)> {
    let (register, number) = (Operand::Register, |value| Operand::Immediate(Sum::number(value)));
    let [top, second] = [Register::ST0, Register::ST1].map(register);
    let mut all = vec![(name.to_owned(), operands.to_vec())];
    let mut add = |name: &str, operands: &[Operand]| all.push((name.into(), operands.into()));
    match (name, operands) {
        ("shl" | "shr" | "sar" | "rol" | "ror" | "rcl" | "rcr", &[value]) => add(name, &[value, number(1)]),
        ("shld" | "shrd", &[left, right]) => add(name, &[left, right, register(Register::CL)]),
        ("imul", &[target, factor]) => add(name, &[target, target, factor]),
        ("test" | "xchg", &[left, right]) => add(name, &[right, left]),
        ("movd", _) => add("movq", operands),
        ("movsx", _) => add("movsxd", operands),
        ("blendvps" | "blendvpd" | "pblendvb" | "sha256rnds2", &[left, right, Operand::Register(Register::XMM0)]) => {
            add(name, &[left, right])
        }
        (_, []) if name.starts_with('f') => {
            [name.into(), format!("{name}p")].iter().for_each(|name| add(name, &[second, top]));
            add(name, &[top, second]);
        }
        (_, &[other]) if name.starts_with('f') => [[top, other], [other, top]].iter().for_each(|both| add(name, both)),
        _ => {
            let (stem, rest) = name.split_at(name.find("cmp").map_or(0, |at| at + 3));
            let (predicate, format) = rest.split_at(rest.len().saturating_sub(2));
            if let Some(code) = PREDICATES.iter().position(|known| *known == predicate) {
                add(&format!("{stem}{format}"), &[operands, &[number(code as i64)]].concat());
            }
        }
    }
    all
}
