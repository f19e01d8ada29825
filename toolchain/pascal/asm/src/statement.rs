//! Reads statements: labels, directives and instructions.

use iced_x86::Register;
use pxx_base::{Diagnostic, Map, Span};

use crate::layout::Item;
use crate::matching::{self, Encoded, Mismatch, Reference, fits};
use crate::operand::{Operand, Reader};
use crate::words::{self, Kind, Token};
use crate::{Checked, Field, Names, Source, spelling};

const LARGEST_ALIGNMENT: i64 = 4096;

#[derive(Default)]
pub struct Statements {
    pub items: Vec<(Item, Span)>,
    pub label_count: usize,
    /// Whether any instruction names a register that a call must preserve, and whether any moves the stack pointer.
    pub names_preserved: bool,
    pub moves_stack: bool,
}

/// Returns the labels, and the rest.
fn split_labels(mut tokens: &[Token]) -> (Vec<(&str, Span)>, &[Token]) {
    let mut labels = Vec::new();
    while let [Token { kind: Kind::Word(name), span }, Token { kind: Kind::Sign(b':'), .. }, rest @ ..] = tokens {
        labels.push((name.as_str(), *span));
        tokens = rest;
    }
    (labels, tokens)
}

pub fn read(source: Source, word: u64, names: &mut dyn Names) -> Result<Statements, Vec<Diagnostic>> {
    let statements = words::statements(source).map_err(|error| vec![error])?;
    let (mut labels, mut errors) = (Map::default(), Vec::new());
    for (name, span) in statements.iter().flat_map(|tokens| split_labels(tokens).0) {
        if labels.contains_key(name) {
            errors.push(Diagnostic::error(span, format!("this block already has a label `{name}`")));
        } else {
            labels.insert(name.to_owned(), labels.len());
        }
    }
    let mut read = Statements { label_count: labels.len(), ..Statements::default() };
    for tokens in &statements {
        let (own, tokens) = split_labels(tokens);
        read.items.extend(own.into_iter().map(|(name, span)| (Item::Label(labels[name]), span)));
        let mut reader = Reader { tokens, span: Span::NONE, is_intel: source.is_intel, word, labels: &labels, names };
        errors.extend(read.statement(&mut reader).err());
    }
    if errors.is_empty() { Ok(read) } else { Err(errors) }
}

impl Statements {
    fn statement(&mut self, reader: &mut Reader) -> Checked<()> {
        let name = match reader.next() {
            None => return Ok(()),
            Some(Kind::Word(name)) => name,
            Some(Kind::Sign(b'.')) => return Err(Diagnostic::not_implemented(reader.span, "this assembler directive")),
            Some(_) => return reader.error("expected an instruction"),
        };
        let (span, bytes) =
            (reader.span, |bytes: &[u8]| Item::Bytes(Encoded { bytes: bytes.into(), references: Vec::new() }));
        let item = match name.as_str() {
            "lock" | "rep" | "repe" | "repz" | "repne" | "repnz" => {
                let prefix = match name.as_str() {
                    "lock" => 0xf0,
                    "repne" | "repnz" => 0xf2,
                    _ => 0xf3,
                };
                self.items.push((bytes(&[prefix]), span));
                return self.statement(reader);
            }
            "db" | ".byte" | ".ascii" => data(reader, 1, &[])?,
            ".asciz" | ".string" => data(reader, 1, &[0])?,
            "dw" | ".word" | ".short" | ".value" => data(reader, 2, &[])?,
            "dd" | ".long" | ".int" => data(reader, 4, &[])?,
            "dq" | ".quad" => data(reader, 8, &[])?,
            "align" | ".align" | ".balign" | ".p2align" => {
                let count = reader.sum()?.as_number().unwrap_or(0);
                match if name == ".p2align" { 1 << count.clamp(0, 31) } else { count } {
                    bytes @ 1..=LARGEST_ALIGNMENT if bytes.count_ones() == 1 => Item::Align(bytes as u32),
                    _ => return reader.error(format!("an alignment is a power of two up to {LARGEST_ALIGNMENT}")),
                }
            }
            _ if name.starts_with('.') => {
                return Err(Diagnostic::not_implemented(span, &format!("the directive `{name}`")));
            }
            _ => self.instruction(&name, reader)?,
        };
        self.items.push((item, span));
        Ok(())
    }

    fn instruction(&mut self, name: &str, reader: &mut Reader) -> Checked<Item> {
        let span = reader.span;
        let mut operands = reader.list(Reader::operand)?;
        if !reader.is_intel && !name.starts_with("enter") {
            operands.reverse();
        }
        self.note_effects(name, &operands, reader.word);
        let mut message = format!("there is no instruction `{name}`");
        let as_addresses: Vec<_> =
            operands.iter().map(|&it| if let Operand::Code(sum) = it { Operand::Immediate(sum) } else { it }).collect();
        // In Intel syntax, a label that is moved or pushed stands for its address.
        let operands = if reader.is_intel && matches!(name, "mov" | "push") { as_addresses } else { operands };
        for (attempt, reading) in spelling::readings(name, &operands, reader.is_intel, reader.word).iter().enumerate() {
            match matching::encode(reading, reader.word) {
                Ok(found) => return Ok(Item::Instruction(found)),
                Err(Mismatch::UnknownSize) => {
                    message = format!("`{name}` needs to be told the size of its operand in memory")
                }
                Err(Mismatch::Operands) if attempt == 0 => message = format!("`{name}` cannot have these operands"),
                Err(Mismatch::Operands) => {}
            }
        }
        Err(Diagnostic::error(Span { start: span.start, end: reader.span.end.max(span.end) }, message))
    }

    fn note_effects(&mut self, name: &str, operands: &[Operand], word: u64) {
        use Register::*;
        let preserved: &[Register] = if word == 8 { &[RBX, RBP, R12, R13, R14, R15] } else { &[RBX, RBP, RSI, RDI] };
        for operand in operands {
            if let Operand::Register(register) = operand {
                self.names_preserved |= preserved.contains(&register.full_register());
                self.moves_stack |= register.full_register() == RSP;
            }
        }
        self.moves_stack |= name.starts_with("push") || name.starts_with("enter");
        self.names_preserved |= name == "cpuid";
    }
}

fn data(reader: &mut Reader, size: usize, terminator: &[u8]) -> Checked<Item> {
    let mut encoded = Encoded::default();
    reader.list(|reader| {
        if let ([Token { kind: Kind::Text(text), .. }, ..], 1) = (reader.tokens, size) {
            encoded.bytes.extend(text.iter().chain(terminator));
            reader.next();
            return Ok(());
        }
        let (sum, offset) = (reader.sum()?, encoded.bytes.len());
        match (sum.as_number(), sum.anchor) {
            (Some(value), _) if fits(value, size as u32 * 8) => encoded.bytes.extend(&value.to_le_bytes()[..size]),
            (_, Some(anchor)) if sum.base.is_none() && (4..=reader.word as usize).contains(&size) => {
                let field = if size == 8 { Field::Absolute64 } else { Field::Absolute32 };
                encoded.references.push(Reference { offset, field, anchor, origin: sum.origin, addend: sum.constant });
                encoded.bytes.resize(offset + size, 0);
            }
            _ => return reader.error(format!("this is no constant of {} bits", size * 8)),
        }
        Ok(())
    })?;
    Ok(Item::Bytes(encoded))
}
