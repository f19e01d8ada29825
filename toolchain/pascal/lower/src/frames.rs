//! Where nested routines find the variables of the routines around them.
//!
//! A routine that has nested ones keeps a *frame*: the address of its own parent's frame, then each captured
//! variable. All other variables stay apart, where the optimiser can put them in registers.
//! So does a routine with `asm` blocks, with two words for their link before the variables.

use pxx_base::Map;
use pxx_sema::model::{Model, Receiver, SymbolId};
use pxx_sema::tree::{Body, Tree};

use crate::passing::{Passing, passing, scalar};

/// What a frame holds for a variable.
#[derive(Clone, Copy, PartialEq)]
pub enum Held {
    Itself,
    Address,
    /// The two words of an open array or string.
    Open,
}

#[derive(Clone, Copy)]
pub struct Frame {
    pub size: u64,
    pub align: u32,
}

#[derive(Default)]
pub struct Frames {
    /// By routine.
    pub frames: Map<SymbolId, Frame>,
    /// By variable, with its offset.
    pub captured: Map<SymbolId, (Held, u64)>,
    /// The same by routine, in order.
    pub held_by: Map<SymbolId, Vec<(SymbolId, Held, u64)>>,
}

impl Frames {
    pub fn new(model: &Model, tree: &Tree) -> Self {
        let (mut this, word) = (Self::default(), model.pointer_bytes());
        for body in &tree.bodies {
            if let Some(parent) = model.routine(body.routine).parent {
                this.frames.insert(parent, Frame { size: word, align: word as u32 });
            }
        }
        let with_blocks = tree.assembly.iter().filter_map(|assembly| assembly.around);
        this.frames.extend(with_blocks.map(|routine| (routine, Frame { size: 3 * word, align: word as u32 })));
        for body in &tree.bodies {
            let Some(frame) = this.frames.get_mut(&body.routine) else { continue };
            for (variable, held) in variables(model, body).filter(|&(variable, _)| model.variable(variable).captured) {
                let ty = &model[model.variable(variable).ty];
                let (size, align) = match held {
                    Held::Itself => (ty.size, model.variable_align(variable)),
                    Held::Address => (word, word as u32),
                    Held::Open => (2 * word, word as u32),
                };
                let offset = frame.size.next_multiple_of(align.into());
                *frame = Frame { size: offset + size, align: frame.align.max(align) };
                this.captured.insert(variable, (held, offset));
                this.held_by.entry(body.routine).or_default().push((variable, held, offset));
            }
        }
        this
    }
}

fn variables<'a>(model: &'a Model, body: &'a Body) -> impl Iterator<Item = (SymbolId, Held)> + 'a {
    let routine = model.routine(body.routine);
    let held = |is_itself| if is_itself { Held::Itself } else { Held::Address };
    let receiver = body.receiver.map(|variable| (variable, held(matches!(routine.receiver, Receiver::Value(_)))));
    let result = body.result.map(|variable| (variable, held(scalar(model, model.variable(variable).ty).is_some())));
    let params = body.params.iter().zip(&routine.signature.params).map(|(&variable, param)| {
        match passing(model, routine.signature.convention, param) {
            Passing::Scalar(_) | Passing::Copied => (variable, Held::Itself),
            Passing::Address | Passing::Struct => (variable, Held::Address),
            Passing::Open => (variable, Held::Open),
        }
    });
    receiver.into_iter().chain(result).chain(params).chain(body.locals.iter().map(|&local| (local, Held::Itself)))
}
