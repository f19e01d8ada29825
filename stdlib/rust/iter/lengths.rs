//! Iterators that know how many items are left, and those that need to know it to go backwards.

use super::adaptors::*;
use crate::ops::{Range, RangeInclusive};

pub trait ExactSizeIterator {
    fn len(&self) -> usize;
}

impl<T> ExactSizeIterator for Range<T> {
    fn len(&self) -> usize {
        if self.is_empty() { 0 } else { self.end.distance(self.start) as usize }
    }
}
impl<T> ExactSizeIterator for RangeInclusive<T> {
    fn len(&self) -> usize {
        if self.is_empty() { 0 } else { self.end().distance(*self.start()) as usize + 1 }
    }
}
impl<I: ExactSizeIterator, F> ExactSizeIterator for Map<I, F> {
    fn len(&self) -> usize {
        self.inner.len()
    }
}
impl<I: ExactSizeIterator> ExactSizeIterator for Cloned<I> {
    fn len(&self) -> usize {
        self.inner.len()
    }
}
impl<I: ExactSizeIterator> ExactSizeIterator for Rev<I> {
    fn len(&self) -> usize {
        self.inner.len()
    }
}
impl<I: ExactSizeIterator> ExactSizeIterator for Enumerate<I> {
    fn len(&self) -> usize {
        self.inner.len()
    }
}
impl<I: ExactSizeIterator, J: ExactSizeIterator> ExactSizeIterator for Zip<I, J> {
    fn len(&self) -> usize {
        self.first.len().min(self.second.len())
    }
}
impl<I: ExactSizeIterator> ExactSizeIterator for Take<I> {
    fn len(&self) -> usize {
        self.inner.len().min(self.count)
    }
}
impl<I: ExactSizeIterator> ExactSizeIterator for Skip<I> {
    fn len(&self) -> usize {
        self.inner.len().saturating_sub(self.count).div_ceil(self.later + 1)
    }
}

fn shorten<I>(items: &mut I, len: usize) {
    while items.len() > len {
        items.next_back();
    }
}

impl<I: Iterator> DoubleEndedIterator for Enumerate<I> {
    fn next_back(&mut self) -> Option<(usize, I::Item)> {
        let item = self.inner.next_back()?;
        Some((self.count + self.inner.len(), item))
    }
}
impl<I: Iterator, J: Iterator> DoubleEndedIterator for Zip<I, J> {
    fn next_back(&mut self) -> Option<(I::Item, J::Item)> {
        shorten(&mut self.first, self.second.len());
        shorten(&mut self.second, self.first.len());
        Some((self.first.next_back()?, self.second.next_back()?))
    }
}
impl<I: Iterator> DoubleEndedIterator for Take<I> {
    fn next_back(&mut self) -> Option<I::Item> {
        let left = self.count.checked_sub(1)?;
        shorten(&mut self.inner, self.count);
        self.count = left;
        self.inner.next_back()
    }
}
impl<I: Iterator> DoubleEndedIterator for Skip<I> {
    fn next_back(&mut self) -> Option<I::Item> {
        let last = self.count + self.len().checked_sub(1)? * (self.later + 1);
        shorten(&mut self.inner, last + 1);
        self.inner.next_back()
    }
}
