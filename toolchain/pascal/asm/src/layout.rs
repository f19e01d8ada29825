//! Gives labels their places. Every jump starts short and only grows, so the search ends.

use pxx_base::{Diagnostic, Span};

use crate::matching::{Encoded, Match, Reference};
use crate::operand::Anchor;
use crate::{Checked, Code, Field, Fixup, Target};

const NOP: u8 = 0x90;
const LEAST_ALIGNMENT: u32 = 16;

pub enum Item {
    Label(usize),
    Align(u32),
    Bytes(Encoded),
    Instruction(Match),
}

impl Item {
    fn size(&self, at: usize) -> usize {
        match self {
            Item::Label(_) => 0,
            Item::Align(bytes) => at.wrapping_neg() % *bytes as usize,
            Item::Instruction(Match { short: Some((start, _)), .. }) => start.len() + 1,
            Item::Bytes(encoded) | Item::Instruction(Match { long: Some(encoded), .. }) => encoded.bytes.len(),
            Item::Instruction(_) => unreachable!("an instruction has a form"),
        }
    }
}

/// The places of the labels, once every short jump reaches.
fn settle(items: &mut [(Item, Span)], label_count: usize) -> Checked<Vec<usize>> {
    loop {
        let (mut labels, mut ends, mut at) = (vec![0; label_count], Vec::new(), 0);
        for (item, _) in items.iter() {
            if let Item::Label(label) = item {
                labels[*label] = at;
            }
            at += item.size(at);
            ends.push(at);
        }
        let mut is_settled = true;
        for ((item, span), end) in items.iter_mut().zip(ends) {
            let Item::Instruction(jump) = item else { continue };
            if jump.short.take_if(|(_, label)| i8::try_from(labels[*label] as i64 - end as i64).is_err()).is_some() {
                is_settled = false;
                if jump.long.is_none() {
                    return Err(Diagnostic::error(*span, "the label is too far away for this instruction"));
                }
            }
        }
        if is_settled {
            return Ok(labels);
        }
    }
}

pub fn finish(mut items: Vec<(Item, Span)>, label_count: usize, frame: Option<u32>) -> Checked<Code> {
    let labels = settle(&mut items, label_count)?;
    let mut code = Code { align: LEAST_ALIGNMENT, frame, ..Code::default() };
    for (item, span) in items {
        let at = code.bytes.len();
        if span != Span::NONE && item.size(at) > 0 {
            code.statements.push((at as u32, span));
        }
        match item {
            Item::Align(bytes) => {
                code.align = code.align.max(bytes);
                code.bytes.resize(at + item.size(at), NOP);
            }
            Item::Instruction(Match { short: Some((start, label)), .. }) => {
                code.bytes.extend(start);
                code.bytes.push(labels[label].wrapping_sub(code.bytes.len() + 1) as u8);
            }
            Item::Bytes(encoded) | Item::Instruction(Match { long: Some(encoded), .. }) => {
                code.bytes.extend(encoded.bytes);
                for reference in encoded.references {
                    let reference = Reference { offset: at + reference.offset, ..reference };
                    refer(&mut code, reference, &labels)
                        .ok_or(Diagnostic::error(span, "only a label can be subtracted from a label"))?;
                }
            }
            Item::Label(_) | Item::Instruction(_) => {}
        }
    }
    Ok(code)
}

fn refer(
    code: &mut Code,
    Reference { offset, field, anchor, origin, addend }: Reference,
    labels: &[usize],
) -> Option<()> {
    let origin = origin.map(|label| labels[label]).or((field == Field::Relative).then_some(offset));
    let (target, addend) = match (anchor, origin) {
        (Anchor::Label(label), Some(origin)) => {
            let (distance, size) =
                (labels[label] as i64 + addend - origin as i64, if field == Field::Absolute64 { 8 } else { 4 });
            code.bytes[offset..][..size].copy_from_slice(&distance.to_le_bytes()[..size]);
            return Some(());
        }
        (Anchor::Label(label), None) => (Target::Own, labels[label] as i64 + addend),
        (Anchor::Target(_), Some(_)) if field != Field::Relative => return None,
        (Anchor::Target(target), _) => (target, addend),
    };
    code.fixups.push(Fixup { offset: offset as u32, field, target, addend });
    Some(())
}
