//! Where the C convention puts arguments and results.

use pxx_codegen::Reg;
use pxx_ir::{Abi, Aggregate, Type};
use smallvec::SmallVec;

const MOST_FLOAT_MEMBERS: u32 = 4;

/// How the conventions differ. A result travels as a first argument of its type would.
pub struct Convention {
    pub words: &'static [Reg],
    /// Each holds a double or two singles. They take floats, and structs of up to four floats of one size.
    pub floats: &'static [Reg],
    /// Whether a named argument that is aligned to 8 bytes starts at an even register, as a variadic one does.
    pub even_pairs: bool,
    /// Whether an argument may start in registers and end on the stack.
    pub splits: bool,
    /// A larger struct is passed as the address of a copy.
    pub largest_argument: u32,
    pub largest_result: u32,
}

#[derive(Clone, Copy)]
pub enum Route {
    /// In `count` integer registers from `first`, and the rest at an offset among the stack arguments.
    Words { first: u32, count: u32, stack: u32 },
    /// In the float registers, from this one of their halves.
    Floats { first: u32 },
}

#[derive(Clone, Copy)]
pub struct Passing {
    pub route: Route,
    pub size: u32,
    /// The value is the address of a struct, and what travels is its contents.
    pub is_struct: bool,
    /// The value is the address of a struct of this size, of which the caller must make a copy.
    pub copied: Option<u32>,
}

pub struct Plan {
    /// The first is left out if it is the address for a struct that comes back in registers.
    pub args: SmallVec<[Passing; 8]>,
    pub result: Option<Passing>,
    pub stack_bytes: u32,
}

#[derive(Clone, Copy)]
struct Shape {
    size: u32,
    align: u32,
    is_struct: bool,
    /// The size of each float, if it could travel in float registers.
    member: Option<u32>,
}

impl Shape {
    fn of_scalar(ty: Type) -> Shape {
        Shape { size: ty.bytes(), align: ty.bytes(), is_struct: false, member: ty.is_float().then(|| ty.bytes()) }
    }

    fn of_struct(&Aggregate { size, align, ref fields }: &Aggregate) -> Shape {
        let member = fields.first().map(|field| field.1).filter(|&first| {
            first.ty().is_float()
                && fields.iter().all(|field| field.1 == first)
                && size <= MOST_FLOAT_MEMBERS * first.bytes()
                && (0..size).step_by(first.bytes() as usize).all(|offset| fields.contains(&(offset, first)))
        });
        Shape { size, align, is_struct: true, member: member.map(|member| member.bytes()) }
    }
}

/// What is still free.
struct Supply<'a> {
    convention: &'a Convention,
    next_word: u32,
    float_halves: u32,
    has_floats: bool,
    stack_bytes: u32,
}

impl<'a> Supply<'a> {
    fn new(convention: &'a Convention, abi: &Abi) -> Self {
        let float_halves = (1 << (2 * convention.floats.len())) - 1;
        let has_floats = float_halves != 0 && abi.fixed_args.is_none();
        Supply { convention, next_word: 0, float_halves, has_floats, stack_bytes: 0 }
    }

    fn take(&mut self, shape: Shape, is_variadic: bool) -> Passing {
        let route = match shape.member {
            Some(member) if self.has_floats => self.take_floats(shape, member),
            _ => self.take_words(shape, is_variadic),
        };
        Passing { route, size: shape.size, is_struct: shape.is_struct, copied: None }
    }

    /// A single may fill the gap that a double has left, until any float has gone to the stack.
    fn take_floats(&mut self, shape: Shape, member: u32) -> Route {
        let wanted = (1 << (shape.size / 4)) - 1;
        let starts = 0..2 * self.convention.floats.len() as u32;
        match starts.step_by(member as usize / 4).find(|first| self.float_halves >> first & wanted == wanted) {
            Some(first) => {
                self.float_halves &= !(wanted << first);
                Route::Floats { first }
            }
            None => {
                self.float_halves = 0;
                Route::Words { first: 0, count: 0, stack: self.take_stack(shape.size, shape.align) }
            }
        }
    }

    fn take_words(&mut self, shape: Shape, is_variadic: bool) -> Route {
        let (all, wanted) = (self.convention.words.len() as u32, shape.size.div_ceil(4));
        let is_even = shape.align >= 8 && (self.convention.even_pairs || is_variadic);
        let first = self.next_word.next_multiple_of(if is_even { 2 } else { 1 });
        self.next_word = all.min(first + wanted);
        let is_cut_off = first + wanted > all && (!self.convention.splits || self.stack_bytes > 0);
        let count = if is_cut_off { 0 } else { self.next_word - first };
        let stack = if count < wanted { self.take_stack((wanted - count) * 4, shape.align) } else { 0 };
        Route::Words { first, count, stack }
    }

    fn take_stack(&mut self, size: u32, align: u32) -> u32 {
        let offset = self.stack_bytes.next_multiple_of(align.clamp(4, 8));
        self.stack_bytes = offset + size;
        offset
    }
}

impl Convention {
    pub(crate) fn plan(&self, args: impl Iterator<Item = Type>, result: Type, abi: &Abi) -> Plan {
        let mut supply = Supply::new(self, abi);
        let result = match abi.result.as_ref().map(Shape::of_struct) {
            Some(shape) => {
                (shape.size <= self.largest_result || shape.member.is_some() && supply.has_floats).then_some(shape)
            }
            None => (result != Type::Void).then(|| Shape::of_scalar(result)),
        };
        let skipped = usize::from(result.is_some_and(|shape| shape.is_struct));
        let args = args.enumerate().skip(skipped).map(|(position, ty)| {
            let is_variadic = abi.fixed_args.is_some_and(|fixed| position >= fixed as usize);
            match abi.aggregate(position) {
                Some(aggregate) if aggregate.size <= self.largest_argument => {
                    supply.take(Shape::of_struct(aggregate), is_variadic)
                }
                large => {
                    Passing { copied: large.map(|large| large.size), ..supply.take(Shape::of_scalar(ty), is_variadic) }
                }
            }
        });
        let args = args.collect();
        let result = result.map(|shape| Supply::new(self, abi).take(shape, false));
        Plan { args, result, stack_bytes: supply.stack_bytes }
    }
}
