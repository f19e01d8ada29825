use crate::ops::Deref;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Option<T> {
    None,
    Some(T),
}

impl<T> Default for Option<T> {
    fn default() -> Self {
        None
    }
}

impl<T> Option<T> {
    pub fn is_some(&self) -> bool {
        matches!(self, Some(_))
    }
    pub fn is_none(&self) -> bool {
        matches!(self, None)
    }
    pub fn is_some_and<F: FnOnce(T) -> bool>(self, test: F) -> bool {
        self.map_or(false, test)
    }
    pub fn unwrap(self) -> T {
        self.expect("called `Option::unwrap()` on a `None` value")
    }
    pub fn expect(self, message: &str) -> T {
        if let Some(value) = self { value } else { crate::rt::panic("", message) }
    }
    pub fn unwrap_or(self, other: T) -> T {
        if let Some(value) = self { value } else { other }
    }
    pub fn unwrap_or_else<F: FnOnce() -> T>(self, other: F) -> T {
        if let Some(value) = self { value } else { other() }
    }
    pub fn unwrap_or_default(self) -> T {
        self.unwrap_or_else(T::default)
    }
    pub fn map<U, F: FnOnce(T) -> U>(self, change: F) -> Option<U> {
        Some(change(self?))
    }
    pub fn map_or<U, F: FnOnce(T) -> U>(self, other: U, change: F) -> U {
        self.map(change).unwrap_or(other)
    }
    pub fn map_or_else<U, D: FnOnce() -> U, F: FnOnce(T) -> U>(self, other: D, change: F) -> U {
        self.map(change).unwrap_or_else(other)
    }
    pub fn is_none_or<F: FnOnce(T) -> bool>(self, test: F) -> bool {
        self.map_or(true, test)
    }
    pub fn and<U>(self, other: Option<U>) -> Option<U> {
        self.and_then(|_| other)
    }
    pub fn xor(self, other: Self) -> Self {
        if self.is_some() == other.is_some() { None } else { self.or(other) }
    }
    pub fn zip<U>(self, other: Option<U>) -> Option<(T, U)> {
        Some((self?, other?))
    }
    pub fn iter(&self) -> IntoIter<&T> {
        self.as_ref().into_iter()
    }
    pub fn insert(&mut self, value: T) -> &mut T {
        *self = Some(value);
        self.as_mut().unwrap()
    }
    pub fn get_or_insert(&mut self, value: T) -> &mut T {
        self.get_or_insert_with(|| value)
    }
    pub fn get_or_insert_with<F: FnOnce() -> T>(&mut self, make: F) -> &mut T {
        if let Some(value) = self { value } else { self.insert(make()) }
    }
    pub fn and_then<U, F: FnOnce(T) -> Option<U>>(self, next: F) -> Option<U> {
        next(self?)
    }
    pub fn filter<F: FnOnce(&T) -> bool>(self, test: F) -> Self {
        if self.as_ref().is_some_and(test) { self } else { None }
    }
    pub fn or(self, other: Self) -> Self {
        if self.is_some() { self } else { other }
    }
    pub fn or_else<F: FnOnce() -> Self>(self, other: F) -> Self {
        if self.is_some() { self } else { other() }
    }
    pub fn ok_or<E>(self, cause: E) -> Result<T, E> {
        if let Some(value) = self { Ok(value) } else { Err(cause) }
    }
    pub fn ok_or_else<E, F: FnOnce() -> E>(self, cause: F) -> Result<T, E> {
        if let Some(value) = self { Ok(value) } else { Err(cause()) }
    }
    pub fn as_ref(&self) -> Option<&T> {
        if let Some(value) = self { Some(value) } else { None }
    }
    pub fn as_mut(&mut self) -> Option<&mut T> {
        if let Some(value) = self { Some(value) } else { None }
    }
    pub fn take(&mut self) -> Self {
        crate::mem::replace(self, None)
    }
    pub fn replace(&mut self, value: T) -> Self {
        crate::mem::replace(self, Some(value))
    }
}

impl<T> Option<&T> {
    pub fn copied(self) -> Option<T> {
        Some(*self?)
    }
    pub fn cloned(self) -> Option<T> {
        Some(T::clone(self?))
    }
}

impl<T> Option<Box<T>> {
    pub fn as_deref(&self) -> Option<&T> {
        Some(&**self.as_ref()?)
    }
    pub fn as_deref_mut(&mut self) -> Option<&mut T> {
        Some(&mut **self.as_mut()?)
    }
}

impl<T: Deref> Option<T> {
    pub fn as_deref(&self) -> Option<&T::Target> {
        Some(&**self.as_ref()?)
    }
}

impl<T> Option<Option<T>> {
    pub fn flatten(self) -> Option<T> {
        self?
    }
}

impl<T, E> Option<Result<T, E>> {
    pub fn transpose(self) -> Result<Option<T>, E> {
        self.map_or(Ok(None), |result| result.map(Some))
    }
}

#[derive(Clone)]
pub struct IntoIter<T>(Option<T>);

impl<T> Iterator for IntoIter<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        self.0.take()
    }
}
impl<T> IntoIterator for Option<T> {
    type IntoIter = IntoIter<T>;
    type Item = T;
    fn into_iter(self) -> IntoIter<T> {
        IntoIter(self)
    }
}
impl<T> IntoIterator for &Option<T> {
    type IntoIter = IntoIter<&T>;
    type Item = &T;
    fn into_iter(self) -> IntoIter<&T> {
        self.iter()
    }
}

impl bool {
    pub fn then<T, F: FnOnce() -> T>(self, value: F) -> Option<T> {
        if self { Some(value()) } else { None }
    }
    pub fn then_some<T>(self, value: T) -> Option<T> {
        if self { Some(value) } else { None }
    }
}
