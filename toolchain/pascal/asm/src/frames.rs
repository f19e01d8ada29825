//! The ways into and out of assembler code, written in assembler themselves.
//!
//! A *block* among Pascal statements is called by the *runner*, which saves every preserved register and points the
//! frame pointer at a *link*: two words beside the routine's variables, which then hold the runner's frame pointer and
//! the return address. So the block addresses variables from the frame pointer, and its frame can be unwound.
//!
//! An `assembler` *routine* is called as C would call it, and expects what Free Pascal would pass. On x86-64 that is
//! the same. On i386 an *adapter* moves the arguments.

use pxx_base::{Diagnostic, Span};

use crate::layout::{self, Item};
use crate::statement::{self, Statements};
use crate::{Code, Handle, Meaning, Names, Place, Source};

/// (link, block)
pub const RUNNER: &str = "pxx_run_assembly";

/// Words of the unwind table: for a frame that the frame pointer finds, and for a bare return address.
const WITH_FRAME_POINTER: u32 = 0x41;
const BARE: u32 = 1 << 8;

type Assembled = Result<Code, Vec<Diagnostic>>;

/// In our own text, every name is this routine.
struct Callee(Handle);

impl Names for Callee {
    fn find(&mut self, _: &str, _: Span) -> Result<Meaning, Diagnostic> {
        Ok(Meaning::Routine(self.0))
    }

    fn find_member(&mut self, _: Handle, _: &str) -> Option<Meaning> {
        None
    }
}

/// `#` stands for the first letter of a register as wide as an address.
fn own_text(text: &str, word: u64, callee: Handle) -> Vec<(Item, Span)> {
    let pieces = [(text.replace('#', if word == 8 { "r" } else { "e" }).into_bytes().into(), Span::NONE)];
    let read = statement::read(Source { pieces: &pieces, is_intel: true }, word, &mut Callee(callee));
    read.unwrap_or_else(|errors| panic!("{text}: {}", errors[0].message)).items
}

fn own_routine(text: &str, word: u64, callee: Handle, frame: u32) -> Code {
    layout::finish(own_text(text, word, callee), 0, Some(frame)).expect("it has no labels")
}

fn enclose(before: &str, inside: Statements, after: &str, word: u64, frame: Option<u32>) -> Assembled {
    let items = own_text(before, word, 0).into_iter().chain(inside.items).chain(own_text(after, word, 0));
    layout::finish(items.collect(), inside.label_count, frame).map_err(|error| vec![error])
}

pub fn runner(word: u64) -> Code {
    let (saved, arguments): (&[_], _) = match word {
        8 => (&["rbx", "r12", "r13", "r14", "r15"], "push rax"),
        _ => (&["ebx", "esi", "edi"], "sub esp, 12; mov edi, [ebp + 8]; mov esi, [ebp + 12]"),
    };
    let pushes: String = saved.iter().map(|name| format!("push {name};")).collect();
    let pops: String = saved.iter().rev().map(|name| format!("pop {name};")).collect();
    let text = format!(
        "push #bp; mov #bp, #sp; {pushes} {arguments}; mov [#di], #bp; mov #bp, #di; call #si
         mov #bp, [#bp]; lea #sp, [#bp - {}]; {pops} pop #bp; ret",
        saved.len() as u64 * word
    );
    own_routine(&text, word, 0, WITH_FRAME_POINTER | ((2 << saved.len()) - 1))
}

pub fn block(source: Source, word: u64, names: &mut dyn Names) -> Assembled {
    let (before, after) = (format!("pop [#bp + {word}]"), format!("push [#bp + {word}]; ret"));
    enclose(&before, statement::read(source, word, names)?, &after, word, Some(WITH_FRAME_POINTER))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Convention {
    Register,
    Pascal,
    C,
}

/// Each with its size.
#[derive(Clone, Copy, PartialEq)]
pub enum Parameter {
    Integer(u64),
    Float(u64),
    Record(u64),
}

/// What an `assembler` routine needs of its frame, known once its text is read.
pub struct Ending {
    pub local_bytes: u64,
    /// A variable that is to be returned, and its offset from the frame pointer.
    pub result: Option<(Parameter, i64)>,
}

pub struct Plan {
    word: u64,
    has_frame: bool,
    /// Absent for a record on x86-64 and for all that follows it, which its fields would decide.
    pub places: Vec<Option<Place>>,
    /// What takes each argument from C's place to Free Pascal's.
    moves: Option<String>,
}

impl Plan {
    pub fn new(word: u64, convention: Convention, parameters: &[Parameter], has_frame: bool) -> Plan {
        let mut plan = Plan { word, has_frame, places: vec![None; parameters.len()], moves: None };
        if word == 8 {
            plan.place_for_x86_64(parameters)
        } else {
            plan.place_for_i386(convention, parameters)
        }
        plan
    }

    pub fn uses_stack(&self) -> bool {
        self.places.iter().any(|place| !matches!(place, Some(Place::Register(_) | Place::Vector(_))))
    }

    fn on_stack(&self, offset: u64) -> Option<Place> {
        Some(Place::Stack {
            offset: (offset + self.word * (1 + u64::from(self.has_frame))) as i64,
            has_frame: self.has_frame,
        })
    }

    fn place_for_x86_64(&mut self, parameters: &[Parameter]) {
        let (mut integers, mut vectors, mut stack) = ([7, 6, 2, 1, 8, 9].into_iter(), 0..8, 0u64);
        for (position, &parameter) in parameters.iter().enumerate() {
            let (register, size) = match parameter {
                Parameter::Record(_) => return,
                Parameter::Integer(_) => (integers.next().map(Place::Register), 8),
                Parameter::Float(..=8) => (vectors.next().map(Place::Vector), 8),
                Parameter::Float(_) => (None, 16),
            };
            self.places[position] = register.or_else(|| {
                stack = stack.next_multiple_of(size) + size;
                self.on_stack(stack - size)
            });
        }
    }

    fn place_for_i386(&mut self, convention: Convention, parameters: &[Parameter]) {
        let mut registers =
            [(0, "eax"), (2, "edx"), (1, "ecx")].into_iter().filter(|_| convention == Convention::Register);
        let (mut loads, mut pushed, mut offset) = (String::new(), Vec::new(), 0);
        for (position, &parameter) in parameters.iter().enumerate() {
            let (Parameter::Integer(size) | Parameter::Float(size) | Parameter::Record(size)) = parameter;
            self.places[position] = self.on_stack(offset);
            match matches!(parameter, Parameter::Integer(..=4)).then(|| registers.next()).flatten() {
                Some((number, name)) => {
                    self.places[position] = Some(Place::Register(number));
                    loads += &format!("mov {name}, [ebp + {}];", 8 + offset);
                }
                None => pushed.push((position, offset, size.next_multiple_of(4))),
            }
            offset += size.next_multiple_of(4);
        }
        if convention == Convention::C {
            return;
        }
        // They are pushed from left to right, and the stack is aligned to 16 bytes at the call.
        let mut left: u64 = pushed.iter().map(|&(.., size)| size).sum();
        let mut moves = format!("sub esp, {};", (8 + left).wrapping_neg() % 16);
        for (position, offset, size) in pushed {
            moves.extend((0..size / 4).rev().map(|part| format!("push [ebp + {}];", 8 + offset + 4 * part)));
            left -= size;
            self.places[position] = self.on_stack(left);
        }
        self.moves = Some(moves + &loads);
    }

    /// It lets the routine pop its arguments or not.
    pub fn adapter(&self, routine: Handle) -> Option<Code> {
        let text = format!("push ebp; mov ebp, esp; {} call routine; leave; ret", self.moves.as_ref()?);
        Some(own_routine(&text, self.word, routine, WITH_FRAME_POINTER))
    }

    pub fn routine<N: Names>(&self, source: Source, names: &mut N, ending: impl FnOnce(&N) -> Ending) -> Assembled {
        let inside = statement::read(source, self.word, names)?;
        let Ending { local_bytes, result } = ending(names);
        if !self.has_frame && local_bytes == 0 {
            let frame = (!inside.names_preserved && !inside.moves_stack).then_some(BARE);
            return enclose("", inside, "ret", self.word, frame);
        }
        let room = (local_bytes + 2 * self.word).next_multiple_of(16) - 2 * self.word;
        let load = result.map_or(String::new(), |(result, at)| match (result, self.word) {
            (Parameter::Float(4), 8) => format!("movss xmm0, [rbp + {at}]"),
            (Parameter::Float(8), 8) => format!("movsd xmm0, [rbp + {at}]"),
            (Parameter::Float(size), _) => {
                format!("fld {} ptr [#bp + {at}]", ["dword", "qword", "tbyte"][size.div_ceil(4) as usize - 1])
            }
            (Parameter::Integer(8), 4) => format!("mov eax, [ebp + {at}]; mov edx, [ebp + {at} + 4]"),
            _ => format!("mov #ax, [#bp + {at}]"),
        });
        let frame = (!inside.names_preserved).then_some(WITH_FRAME_POINTER);
        enclose(
            &format!("push #bp; mov #bp, #sp; sub #sp, {room}"),
            inside,
            &format!("{load}; leave; ret"),
            self.word,
            frame,
        )
    }
}
