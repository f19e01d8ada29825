//! Iterators that are made from another.

#[derive(Clone)]
pub struct Map<I, F> {
    pub(super) inner: I,
    pub(super) change: F,
}

impl<I: Iterator, F: FnMut(I::Item) -> B, B> Iterator for Map<I, F> {
    type Item = B;
    fn next(&mut self) -> Option<Self::Item> {
        Some((self.change)(self.inner.next()?))
    }
}
impl<I: Iterator, F: FnMut(I::Item) -> B, B> DoubleEndedIterator for Map<I, F> {
    fn next_back(&mut self) -> Option<B> {
        Some((self.change)(self.inner.next_back()?))
    }
}

#[derive(Clone)]
pub struct Filter<I, F> {
    pub(super) inner: I,
    pub(super) test: F,
}

impl<I: Iterator, F> Iterator for Filter<I, F> {
    type Item = I::Item;
    fn next(&mut self) -> Option<Self::Item> {
        self.inner.find(|item| (self.test)(item))
    }
}
impl<I: Iterator, F> DoubleEndedIterator for Filter<I, F> {
    fn next_back(&mut self) -> Option<I::Item> {
        loop {
            let item = self.inner.next_back()?;
            if (self.test)(&item) {
                return Some(item);
            }
        }
    }
}

#[derive(Clone)]
pub struct FilterMap<I, F> {
    pub(super) inner: I,
    pub(super) change: F,
}

impl<I: Iterator, F: FnMut(I::Item) -> Option<B>, B> Iterator for FilterMap<I, F> {
    type Item = B;
    fn next(&mut self) -> Option<Self::Item> {
        self.inner.find_map(|item| (self.change)(item))
    }
}

#[derive(Clone)]
pub struct TakeWhile<I, F> {
    pub(super) inner: I,
    pub(super) test: F,
    pub(super) is_open: bool,
}

impl<I: Iterator, F> Iterator for TakeWhile<I, F> {
    type Item = I::Item;
    fn next(&mut self) -> Option<Self::Item> {
        let item = self.is_open.then(|| self.inner.next())??;
        self.is_open = (self.test)(&item);
        self.is_open.then_some(item)
    }
}

#[derive(Clone)]
pub struct Enumerate<I> {
    pub(super) inner: I,
    pub(super) count: usize,
}

impl<I: Iterator> Iterator for Enumerate<I> {
    type Item = (usize, I::Item);
    fn next(&mut self) -> Option<Self::Item> {
        let item = self.inner.next()?;
        self.count += 1;
        Some((self.count - 1, item))
    }
}

#[derive(Clone)]
pub struct Zip<I, J> {
    pub(super) first: I,
    pub(super) second: J,
}

impl<I: Iterator, J: Iterator> Iterator for Zip<I, J> {
    type Item = (I::Item, J::Item);
    fn next(&mut self) -> Option<Self::Item> {
        Some((self.first.next()?, self.second.next()?))
    }
}

#[derive(Clone)]
pub struct Chain<I, J> {
    pub(super) first: Option<I>,
    pub(super) second: J,
}

impl<I: Iterator, J> Iterator for Chain<I, J> {
    type Item = I::Item;
    fn next(&mut self) -> Option<Self::Item> {
        self.first.as_mut().and_then(|first| first.next()).or_else(|| {
            self.first = None;
            self.second.next()
        })
    }
}

#[derive(Clone)]
pub struct Rev<I> {
    pub(super) inner: I,
}

impl<I: Iterator> Iterator for Rev<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<Self::Item> {
        self.inner.next_back()
    }
}
impl<I: Iterator> DoubleEndedIterator for Rev<I> {
    fn next_back(&mut self) -> Option<I::Item> {
        self.inner.next()
    }
}

#[derive(Clone)]
pub struct Take<I> {
    pub(super) inner: I,
    pub(super) count: usize,
}

impl<I: Iterator> Iterator for Take<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<Self::Item> {
        self.count = self.count.checked_sub(1)?;
        self.inner.next()
    }
}

#[derive(Clone)]
pub struct Skip<I> {
    pub(super) inner: I,
    pub(super) count: usize,
    pub(super) later: usize,
}

impl<I: Iterator> Iterator for Skip<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<Self::Item> {
        self.inner.nth(crate::mem::replace(&mut self.count, self.later))
    }
}

#[derive(Clone)]
pub struct Cloned<I> {
    pub(super) inner: I,
}

impl<I: Iterator<Item = &T>, T> Iterator for Cloned<I> {
    type Item = T;
    fn next(&mut self) -> Option<Self::Item> {
        self.inner.next().cloned()
    }
}
impl<I: Iterator<Item = &T>, T> DoubleEndedIterator for Cloned<I> {
    fn next_back(&mut self) -> Option<T> {
        self.inner.next_back().cloned()
    }
}

#[derive(Clone)]
pub struct Peekable<I> {
    pub(super) inner: I,
    pub(super) peeked: Option<Option<I::Item>>,
}

impl<I: Iterator> Iterator for Peekable<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<Self::Item> {
        self.peeked.take().unwrap_or_else(|| self.inner.next())
    }
}

impl<I: Iterator> Peekable<I> {
    pub fn next_if<F: FnOnce(&I::Item) -> bool>(&mut self, test: F) -> Option<I::Item> {
        if test(self.peek()?) { self.next() } else { None }
    }
    pub fn next_if_eq(&mut self, wanted: &I::Item) -> Option<I::Item> {
        self.next_if(|item| *item == *wanted)
    }
    pub fn peek(&mut self) -> Option<&I::Item> {
        self.peeked = Some(self.next());
        self.peeked.as_ref()?.as_ref()
    }
}

pub struct SkipWhile<I, F> {
    pub(super) inner: I,
    pub(super) test: F,
    pub(super) is_past: bool,
}

impl<I: Iterator, F> Iterator for SkipWhile<I, F> {
    type Item = I::Item;
    fn next(&mut self) -> Option<Self::Item> {
        let item = self.inner.find(|item| self.is_past || !(self.test)(item));
        self.is_past = true;
        item
    }
}

pub struct Flatten<I, J> {
    pub(super) outer: I,
    pub(super) inner: Option<J>,
}

impl<I: Iterator, J: Iterator> Iterator for Flatten<I, J> {
    type Item = J::Item;
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let found @ Some(_) = self.inner.as_mut().and_then(|inner| inner.next()) {
                return found;
            }
            self.inner = None;
            self.inner = Some(self.outer.next()?.into_iter());
        }
    }
}

pub struct Cycle<I> {
    pub(super) whole: I,
    pub(super) rest: I,
}

impl<I: Iterator> Iterator for Cycle<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<Self::Item> {
        self.rest.next().or_else(|| {
            self.rest = I::clone(&self.whole);
            self.rest.next()
        })
    }
}
