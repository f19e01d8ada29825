//! Iterators that are made from a function or a value.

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

pub fn once<T>(value: T) -> crate::option::IntoIter<T> {
    Some(value).into_iter()
}

pub fn empty<T>() -> crate::option::IntoIter<T> {
    None.into_iter()
}

pub fn repeat<T>(value: T) -> Repeat<T> {
    Repeat(value)
}

#[derive(Clone)]
pub struct Repeat<T>(T);

impl<T> Iterator for Repeat<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        Some(T::clone(&self.0))
    }
}

pub fn repeat_with<T, F: FnMut() -> T>(mut make: F) -> impl Iterator<Item = T> {
    from_fn(move || Some(make()))
}

pub fn successors<T, F: FnMut(&T) -> Option<T>>(mut next: Option<T>, mut after: F) -> impl Iterator<Item = T> {
    from_fn(move || {
        let item = next.take()?;
        next = after(&item);
        Some(item)
    })
}

pub fn zip<I: IntoIterator, J: IntoIterator>(first: I, second: J) -> super::Zip<I::IntoIter, J::IntoIter> {
    first.into_iter().zip(second)
}
