mod adaptors;
mod lengths;
mod sources;

pub use self::adaptors::*;
pub use self::lengths::ExactSizeIterator;
pub use self::sources::*;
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
    fn skip_while<F: FnMut(&Self::Item) -> bool>(self, test: F) -> SkipWhile<Self, F> {
        SkipWhile { inner: self, test, is_past: false }
    }
    fn map_while<B, F: FnMut(Self::Item) -> Option<B>>(mut self, mut change: F) -> impl Iterator<Item = B> {
        from_fn(move || change(self.next()?))
    }
    fn scan<S, B, F: FnMut(&mut S, Self::Item) -> Option<B>>(
        self,
        mut state: S,
        mut step: F,
    ) -> impl Iterator<Item = B> {
        self.map_while(move |item| step(&mut state, item))
    }
    fn inspect<F: FnMut(&Self::Item)>(self, mut visit: F) -> impl Iterator<Item = Self::Item> {
        self.map(move |item| {
            visit(&item);
            item
        })
    }
    fn flatten(self) -> Flatten<Self, <Self::Item as IntoIterator>::IntoIter> {
        Flatten { outer: self, inner: None }
    }
    fn flat_map<B: IntoIterator, F: FnMut(Self::Item) -> B>(self, change: F) -> Flatten<Map<Self, F>, B::IntoIter> {
        Flatten { outer: self.map(change), inner: None }
    }
    fn cycle(self) -> Cycle<Self> {
        Cycle { rest: Clone::clone(&self), whole: self }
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
    fn sum<S: Sum<Self::Item>>(self) -> S {
        S::sum(self)
    }
    fn product<S: Product<Self::Item>>(self) -> S {
        S::product(self)
    }
    fn partition<C: FromIterator<Self::Item>, F: FnMut(&Self::Item) -> bool>(self, mut test: F) -> (C, C) {
        let (mut chosen, mut others) = (Vec::new(), Vec::new());
        self.for_each(|item| if test(&item) { chosen.push(item) } else { others.push(item) });
        (C::from_iter(chosen), C::from_iter(others))
    }
    fn unzip<A, B, C: FromIterator<A>, D: FromIterator<B>>(self) -> (C, D)
    where
        Self: Iterator<Item = (A, B)>,
    {
        let (mut firsts, mut seconds) = (Vec::new(), Vec::new());
        for (first, second) in self {
            firsts.push(first);
            seconds.push(second);
        }
        (C::from_iter(firsts), D::from_iter(seconds))
    }
    fn try_fold<B, R: Outcome<Value = B>, F: FnMut(B, Self::Item) -> R>(&mut self, mut total: B, mut add: F) -> R {
        while let Some(item) = self.next() {
            total = add(total, item)?;
        }
        R::success(total)
    }
    fn try_for_each<R: Outcome<Value = ()>, F: FnMut(Self::Item) -> R>(&mut self, mut visit: F) -> R {
        self.try_fold((), |(), item| visit(item))
    }
    fn rposition<F: FnMut(Self::Item) -> bool>(&mut self, test: F) -> Option<usize> {
        self.rev().any(test).then(|| ExactSizeIterator::len(self))
    }
    fn eq<J: IntoIterator>(mut self, other: J) -> bool {
        other.into_iter().all(|wanted| self.next().is_some_and(|own| own == wanted)) && self.next().is_none()
    }
    fn cmp<J: IntoIterator<Item = Self::Item>>(mut self, other: J) -> Ordering {
        let mut other = other.into_iter();
        loop {
            match (self.next(), other.next()) {
                (None, None) => return Ordering::Equal,
                (a, b) => match Ord::cmp(&a, &b) {
                    Ordering::Equal => {}
                    order => return order,
                },
            }
        }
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

pub trait Sum<A = Self> {
    fn sum<I: Iterator<Item = A>>(items: I) -> Self;
}
impl<T: Primitive> Sum<T> for T {
    fn sum<I: Iterator<Item = T>>(items: I) -> T {
        items.fold(-0.0 as T, |sum, item| sum + item)
    }
}
impl<T: Primitive> Sum<&T> for T {
    fn sum<I: Iterator<Item = &T>>(items: I) -> T {
        items.copied().sum()
    }
}

pub trait Product<A = Self> {
    fn product<I: Iterator<Item = A>>(items: I) -> Self;
}
impl<T: Primitive> Product<T> for T {
    fn product<I: Iterator<Item = T>>(items: I) -> T {
        items.fold(1 as T, |product, item| product * item)
    }
}
impl<T: Primitive> Product<&T> for T {
    fn product<I: Iterator<Item = &T>>(items: I) -> T {
        items.copied().product()
    }
}

/// What `?` takes.
pub trait Outcome {
    type Value;
    fn success(value: Self::Value) -> Self;
}
impl<T> Outcome for Option<T> {
    type Value = T;
    fn success(value: T) -> Self {
        Some(value)
    }
}
impl<T, E> Outcome for Result<T, E> {
    type Value = T;
    fn success(value: T) -> Self {
        Ok(value)
    }
}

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

impl<I: Iterator> DoubleEndedIterator for &mut I {
    fn next_back(&mut self) -> Option<I::Item> {
        I::next_back(*self)
    }
}

impl<T, C: FromIterator<T>> FromIterator<Option<T>> for Option<C> {
    fn from_iter<I: IntoIterator<Item = Option<T>>>(items: I) -> Self {
        items.into_iter().map(|item| item.ok_or(())).collect::<Result<C, ()>>().ok()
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
