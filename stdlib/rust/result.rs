#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Result<T, E> {
    Ok(T),
    Err(E),
}

impl<T, E> Result<T, E> {
    pub fn is_ok(&self) -> bool {
        matches!(self, Ok(_))
    }
    pub fn is_err(&self) -> bool {
        matches!(self, Err(_))
    }
    pub fn ok(self) -> Option<T> {
        if let Ok(value) = self { Some(value) } else { None }
    }
    pub fn err(self) -> Option<E> {
        if let Err(cause) = self { Some(cause) } else { None }
    }
    pub fn unwrap(self) -> T {
        self.expect("called `Result::unwrap()` on an `Err` value")
    }
    pub fn unwrap_err(self) -> E {
        self.err().expect("called `Result::unwrap_err()` on an `Ok` value")
    }
    pub fn unwrap_or(self, other: T) -> T {
        self.ok().unwrap_or(other)
    }
    pub fn unwrap_or_default(self) -> T {
        self.ok().unwrap_or_default()
    }
    pub fn is_ok_and<F: FnOnce(T) -> bool>(self, test: F) -> bool {
        self.ok().is_some_and(test)
    }
    pub fn map_or<U, F: FnOnce(T) -> U>(self, other: U, change: F) -> U {
        self.ok().map_or(other, change)
    }
    pub fn or_else<U, F: FnOnce(E) -> Result<T, U>>(self, other: F) -> Result<T, U> {
        self.map(Ok).unwrap_or_else(other)
    }
    pub fn map<U, F: FnOnce(T) -> U>(self, change: F) -> Result<U, E> {
        Ok(change(self?))
    }
    pub fn and_then<U, F: FnOnce(T) -> Result<U, E>>(self, next: F) -> Result<U, E> {
        next(self?)
    }

    pub fn expect(self, message: &str) -> T {
        match self {
            Ok(value) => value,
            Err(cause) => panic!("{message}: {cause:?}"),
        }
    }

    pub fn unwrap_or_else<F: FnOnce(E) -> T>(self, other: F) -> T {
        match self {
            Ok(value) => value,
            Err(cause) => other(cause),
        }
    }

    pub fn map_err<U, F: FnOnce(E) -> U>(self, change: F) -> Result<T, U> {
        match self {
            Ok(value) => Ok(value),
            Err(cause) => Err(change(cause)),
        }
    }

    pub fn as_ref(&self) -> Result<&T, &E> {
        match self {
            Ok(value) => Ok(value),
            Err(cause) => Err(cause),
        }
    }
}
