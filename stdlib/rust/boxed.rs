use crate::cmp::Ordering;
use crate::rt;

/// The compiler knows this type.
pub struct Box<T>(*mut T);

impl<T> Box<T> {
    pub fn new(value: T) -> Box<T> {
        let block = rt::pxx_c_allocate(size_of::<T>()) as *mut T;
        rt::write(block, value);
        rt::transmute(block)
    }
    pub fn as_ref(&self) -> &T {
        &**self
    }
    pub fn as_mut(&mut self) -> &mut T {
        &mut **self
    }
}

impl<T: Clone> Clone for Box<T> {
    fn clone(&self) -> Self {
        Box::new(T::clone(&**self))
    }
}
impl<T: Default> Default for Box<T> {
    fn default() -> Self {
        Box::new(T::default())
    }
}
impl<T: PartialEq> PartialEq for Box<T> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}
impl<T: Eq> Eq for Box<T> {}
impl<T: PartialOrd> PartialOrd for Box<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        PartialOrd::partial_cmp(&**self, &**other)
    }
}
impl<T: Ord> Ord for Box<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        Ord::cmp(&**self, &**other)
    }
}
