use crate::cmp::Ordering;
use crate::rt::Primitive;

pub trait Iterator {
    type Item;
    fn next(&mut self) -> Option<Self::Item>;

    fn by_ref(&mut self) -> &mut Self {
        self
    }
    fn map<B, F: FnMut(Self::Item) -> B>(self, change: F) -> Map<Self, F> {
        Map { inner: self, change }
    }
    fn filter<F: FnMut(&Self::Item) -> bool>(self, test: F) -> Filter<Self, F> {
        Filter { inner: self, test }
    }
    fn filter_map<B, F: FnMut(Self::Item) -> Option<B>>(self, change: F) -> FilterMap<Self, F> {
        FilterMap { inner: self, change }
    }
    fn take_while<F: FnMut(&Self::Item) -> bool>(self, test: F) -> TakeWhile<Self, F> {
        TakeWhile { inner: self, test, is_open: true }
    }
    fn enumerate(self) -> Enumerate<Self> {
        Enumerate { inner: self, count: 0 }
    }
    fn zip<J: IntoIterator>(self, other: J) -> Zip<Self, J::IntoIter> {
        Zip { first: self, second: other.into_iter() }
    }
    fn chain<J: IntoIterator<Item = Self::Item>>(self, other: J) -> Chain<Self, J::IntoIter> {
        Chain { first: Some(self), second: other.into_iter() }
    }
    fn rev(self) -> Rev<Self> {
        Rev { inner: self }
    }
    fn take(self, count: usize) -> Take<Self> {
        Take { inner: self, count }
    }
    fn skip(self, count: usize) -> Skip<Self> {
        Skip { inner: self, count, later: 0 }
    }
    fn step_by(self, step: usize) -> Skip<Self> {
        Skip { inner: self, count: 0, later: step - 1 }
    }
    fn cloned(self) -> Cloned<Self> {
        Cloned { inner: self }
    }
    fn copied(self) -> Cloned<Self> {
        Cloned { inner: self }
    }
    fn peekable(self) -> Peekable<Self> {
        Peekable { inner: self, peeked: None }
    }

    fn collect<C: FromIterator<Self::Item>>(self) -> C {
        C::from_iter(self)
    }
    fn for_each<F: FnMut(Self::Item)>(self, mut visit: F) {
        self.fold((), |(), item| visit(item))
    }
    fn count(self) -> usize {
        self.fold(0, |count, _| count + 1)
    }
    fn last(self) -> Option<Self::Item> {
        self.fold(None, |_, item| Some(item))
    }
    fn sum<S: Total<Self::Item>>(self) -> S {
        self.fold(-0.0 as S, |sum, item| sum + item)
    }
    fn product<S: Total<Self::Item>>(self) -> S {
        self.fold(1 as S, |product, item| product * item)
    }
    fn max(self) -> Option<Self::Item> {
        self.max_by(|a, b| Ord::cmp(a, b))
    }
    fn min(self) -> Option<Self::Item> {
        self.min_by(|a, b| Ord::cmp(a, b))
    }
    fn find<F: FnMut(&Self::Item) -> bool>(&mut self, mut test: F) -> Option<Self::Item> {
        self.find_map(|item| Some(item).filter(|it| test(it)))
    }
    fn any<F: FnMut(Self::Item) -> bool>(&mut self, test: F) -> bool {
        self.position(test).is_some()
    }
    fn all<F: FnMut(Self::Item) -> bool>(&mut self, mut test: F) -> bool {
        !self.any(|item| !test(item))
    }
    fn position<F: FnMut(Self::Item) -> bool>(&mut self, mut test: F) -> Option<usize> {
        self.enumerate().find_map(|(index, item)| test(item).then_some(index))
    }
    fn reduce<F: FnMut(Self::Item, Self::Item) -> Self::Item>(mut self, join: F) -> Option<Self::Item> {
        let first = self.next()?;
        Some(self.fold(first, join))
    }
    fn max_by<F: FnMut(&Self::Item, &Self::Item) -> Ordering>(self, mut order: F) -> Option<Self::Item> {
        self.reduce(|a, b| if order(&a, &b) == Ordering::Greater { a } else { b })
    }
    fn min_by<F: FnMut(&Self::Item, &Self::Item) -> Ordering>(self, mut order: F) -> Option<Self::Item> {
        self.reduce(|a, b| if order(&a, &b) == Ordering::Greater { b } else { a })
    }
    fn max_by_key<K, F: FnMut(&Self::Item) -> K>(self, mut key: F) -> Option<Self::Item> {
        Some(self.map(|item| (key(&item), item)).max_by(|a, b| Ord::cmp(&a.0, &b.0))?.1)
    }
    fn min_by_key<K, F: FnMut(&Self::Item) -> K>(self, mut key: F) -> Option<Self::Item> {
        Some(self.map(|item| (key(&item), item)).min_by(|a, b| Ord::cmp(&a.0, &b.0))?.1)
    }
    fn nth(&mut self, index: usize) -> Option<Self::Item> {
        for _ in 0..index {
            self.next()?;
        }
        self.next()
    }
    fn fold<B, F: FnMut(B, Self::Item) -> B>(self, mut total: B, mut add: F) -> B {
        for item in self {
            total = add(total, item);
        }
        total
    }
    fn find_map<B, F: FnMut(Self::Item) -> Option<B>>(&mut self, mut test: F) -> Option<B> {
        loop {
            if let found @ Some(_) = test(self.next()?) {
                return found;
            }
        }
    }
}

pub trait DoubleEndedIterator {
    fn next_back(&mut self) -> Option<<Self as Iterator>::Item>;
}

pub trait IntoIterator {
    type Item;
    type IntoIter;
    fn into_iter(self) -> Self::IntoIter;
}

pub trait FromIterator<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self;
}

/// What numbers, or references to them, add up to.
pub trait Total<T> {}
impl<T: Primitive> Total<T> for T {}
impl<T: Primitive> Total<&T> for T {}

impl<I: Iterator> IntoIterator for I {
    type Item = <I as Iterator>::Item;
    type IntoIter = I;
    fn into_iter(self) -> I {
        self
    }
}

impl<I: Iterator> Iterator for &mut I {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        I::next(*self)
    }
}

impl<T, E, C: FromIterator<T>> FromIterator<Result<T, E>> for Result<C, E> {
    fn from_iter<I: IntoIterator<Item = Result<T, E>>>(items: I) -> Self {
        let mut all = Vec::new();
        for item in items {
            all.push(item?);
        }
        Ok(C::from_iter(all))
    }
}

pub fn from_fn<T, F: FnMut() -> Option<T>>(next: F) -> FromFn<F> {
    FromFn { next }
}

pub struct FromFn<F> {
    next: F,
}

impl<F: FnMut() -> Option<T>, T> Iterator for FromFn<F> {
    type Item = T;
    fn next(&mut self) -> Option<Self::Item> {
        (self.next)()
    }
}

pub struct Map<I, F> {
    inner: I,
    change: F,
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

pub struct Filter<I, F> {
    inner: I,
    test: F,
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

pub struct FilterMap<I, F> {
    inner: I,
    change: F,
}

impl<I: Iterator, F: FnMut(I::Item) -> Option<B>, B> Iterator for FilterMap<I, F> {
    type Item = B;
    fn next(&mut self) -> Option<Self::Item> {
        self.inner.find_map(|item| (self.change)(item))
    }
}

pub struct TakeWhile<I, F> {
    inner: I,
    test: F,
    is_open: bool,
}

impl<I: Iterator, F> Iterator for TakeWhile<I, F> {
    type Item = I::Item;
    fn next(&mut self) -> Option<Self::Item> {
        let item = self.is_open.then(|| self.inner.next())??;
        self.is_open = (self.test)(&item);
        self.is_open.then_some(item)
    }
}

pub struct Enumerate<I> {
    inner: I,
    count: usize,
}

impl<I: Iterator> Iterator for Enumerate<I> {
    type Item = (usize, I::Item);
    fn next(&mut self) -> Option<Self::Item> {
        let item = self.inner.next()?;
        self.count += 1;
        Some((self.count - 1, item))
    }
}

pub struct Zip<I, J> {
    first: I,
    second: J,
}

impl<I: Iterator, J: Iterator> Iterator for Zip<I, J> {
    type Item = (I::Item, J::Item);
    fn next(&mut self) -> Option<Self::Item> {
        Some((self.first.next()?, self.second.next()?))
    }
}

pub struct Chain<I, J> {
    first: Option<I>,
    second: J,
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

pub struct Rev<I> {
    inner: I,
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

pub struct Take<I> {
    inner: I,
    count: usize,
}

impl<I: Iterator> Iterator for Take<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<Self::Item> {
        self.count = self.count.checked_sub(1)?;
        self.inner.next()
    }
}

pub struct Skip<I> {
    inner: I,
    count: usize,
    later: usize,
}

impl<I: Iterator> Iterator for Skip<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<Self::Item> {
        self.inner.nth(crate::mem::replace(&mut self.count, self.later))
    }
}

pub struct Cloned<I> {
    inner: I,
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

pub struct Peekable<I> {
    inner: I,
    peeked: Option<Option<I::Item>>,
}

impl<I: Iterator> Iterator for Peekable<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<Self::Item> {
        self.peeked.take().unwrap_or_else(|| self.inner.next())
    }
}

impl<I: Iterator> Peekable<I> {
    pub fn peek(&mut self) -> Option<&I::Item> {
        self.peeked = Some(self.next());
        self.peeked.as_ref()?.as_ref()
    }
}
