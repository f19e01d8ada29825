//! The comparison of two aggregates, for every language: part by part, so that padding never counts.

use crate::{Block, Builder, Cond, Value};

pub enum Parts<Pair> {
    /// It has no parts that matter, and this says whether the two are equal.
    Whole(Value),
    Fields(Vec<Pair>),
    Elements(u64),
    /// The two tags, and each value of a tag with its payloads.
    Cases([Value; 2], Vec<(i64, Pair)>),
}

pub trait Compared {
    /// Two places of one type.
    type Pair: Copy;

    fn builder(&mut self) -> &mut Builder;

    fn parts(&mut self, pair: Self::Pair) -> Parts<Self::Pair>;

    /// `position` counts from 0.
    fn element(&mut self, arrays: Self::Pair, position: Value) -> Self::Pair;
}

/// Goes on if the two values are equal.
pub fn require_equal<C: Compared>(front: &mut C, pair: C::Pair, unequal: Block) {
    let require = |b: &mut Builder, is_equal| {
        let next = b.block();
        b.branch(is_equal, next, unequal);
        b.switch_to(next);
    };
    match front.parts(pair) {
        Parts::Whole(is_equal) => require(front.builder(), is_equal),
        Parts::Fields(fields) => fields.into_iter().for_each(|field| require_equal(front, field, unequal)),
        Parts::Elements(count) => {
            let count = front.builder().word(count as i64);
            let (position, end) = front.builder().start_loop(count);
            let elements = front.element(pair, position);
            require_equal(front, elements, unequal);
            front.builder().end_loop(end);
        }
        Parts::Cases([left, right], cases) => {
            let b = front.builder();
            let is_same_case = b.compare(Cond::Eq, left, right);
            require(b, is_same_case);
            let (ranges, done): (Vec<_>, _) =
                (cases.iter().map(|&(tag, _)| (tag, tag, b.block())).collect(), b.block());
            b.switch(left, &ranges, done);
            for ((_, payloads), (.., block)) in cases.into_iter().zip(ranges) {
                front.builder().switch_to(block);
                require_equal(front, payloads, unequal);
                front.builder().jump(done, &[]);
            }
            front.builder().switch_to(done);
        }
    }
}
