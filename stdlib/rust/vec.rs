use crate::cmp::Ordering;
use crate::ops::Deref;
use crate::rt;
use crate::slice::{Iter, from_raw_parts};

pub struct Vec<T> {
    block: usize,
    len: usize,
    capacity: usize,
}

pub fn from_array<T, const N: usize>(items: [T; N]) -> Vec<T> {
    let mut all = Vec::with_capacity(N);
    rt::write(all.block as *mut [T; N], items);
    all.len = N;
    all
}

pub fn from_elem<T>(value: T, count: usize) -> Vec<T> {
    let mut all = Vec::with_capacity(count);
    all.resize(count, value);
    all
}

impl<T> Vec<T> {
    pub fn new() -> Self {
        Vec { block: 0, len: 0, capacity: 0 }
    }
    pub fn len(&self) -> usize {
        self.len
    }
    pub fn as_slice(&self) -> &[T] {
        self
    }
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        self
    }
    pub fn clear(&mut self) {
        self.truncate(0)
    }
    pub fn extend_from_slice(&mut self, more: &[T]) {
        self.extend(more.iter().cloned())
    }
    pub fn append(&mut self, other: &mut Self) {
        self.extend(crate::mem::take(other))
    }

    pub fn with_capacity(capacity: usize) -> Self {
        let mut all = Vec::new();
        all.reserve(capacity);
        all
    }

    pub fn reserve(&mut self, more: usize) {
        if more > self.capacity - self.len {
            self.capacity = (self.len + more).max(2 * self.capacity).max(4);
            self.block = rt::pxx_c_resize(self.block, self.capacity * size_of::<T>());
        }
    }

    pub fn push(&mut self, value: T) {
        if self.len == self.capacity {
            self.reserve(1);
        }
        rt::write(self.at(self.len), value);
        self.len += 1;
    }

    pub fn extend<I: IntoIterator<Item = T>>(&mut self, more: I) {
        for item in more {
            self.push(item);
        }
    }

    pub fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        Some(rt::read(self.at(self.len)))
    }

    pub fn insert(&mut self, index: usize, value: T) {
        assert!(index <= self.len, "insertion index (is {index}) should be <= len (is {})", self.len);
        self.reserve(1);
        rt::pxx_c_move(self.at(index + 1) as usize, self.at(index) as usize, (self.len - index) * size_of::<T>());
        rt::write(self.at(index), value);
        self.len += 1;
    }

    pub fn remove(&mut self, index: usize) -> T {
        let value = rt::read(&self[index]);
        self.len -= 1;
        rt::pxx_c_move(self.at(index) as usize, self.at(index + 1) as usize, (self.len - index) * size_of::<T>());
        value
    }

    pub fn swap_remove(&mut self, index: usize) -> T {
        self.swap(index, self.len - 1);
        self.remove(self.len - 1)
    }

    pub fn truncate(&mut self, len: usize) {
        let old = self.len;
        self.len = old.min(len);
        for index in len..old {
            rt::drop_at(self.at(index));
        }
    }

    pub fn resize(&mut self, len: usize, value: T) {
        let old = self.len;
        if len <= old {
            return self.truncate(len);
        }
        self.reserve(len - old);
        let room = from_raw_parts(self.at(old), len - old);
        for index in 0..room.len() - 1 {
            rt::write(room.at(index), T::clone(&value));
        }
        self.len = len - 1;
        self.push(value);
    }

    pub fn split_off(&mut self, start: usize) -> Self {
        self.drain(start..).collect()
    }

    pub fn drain<R: crate::ops::Ends>(&mut self, range: R) -> IntoIter<T> {
        let (start, end) = range.ends(self.len);
        let taken: Self = self[start..end].iter().map(|item| rt::read(item)).collect();
        rt::pxx_c_move(self.at(start) as usize, self.at(end) as usize, (self.len - end) * size_of::<T>());
        self.len -= end - start;
        taken.into_iter()
    }

    pub fn retain<F: FnMut(&T) -> bool>(&mut self, keeps: F) {
        *self = crate::mem::take(self).into_iter().filter(keeps).collect()
    }

    pub fn dedup(&mut self) {
        for item in crate::mem::take(self) {
            if self.last() != Some(&item) {
                self.push(item);
            }
        }
    }
}

impl<T> Deref for Vec<T> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        from_raw_parts(self.block as *const T, self.len)
    }
}
impl<T> Drop for Vec<T> {
    fn drop(&mut self) {
        self.clear();
        rt::pxx_c_free(self.block);
    }
}
impl<T> Default for Vec<T> {
    fn default() -> Self {
        Vec::new()
    }
}
impl<T: Clone> Clone for Vec<T> {
    fn clone(&self) -> Self {
        self.to_vec()
    }
}
impl<T: PartialEq<U>, U> PartialEq<Vec<U>> for Vec<T> {
    fn eq(&self, other: &Vec<U>) -> bool {
        **self == **other
    }
}
impl<T: PartialEq<U>, U, const N: usize> PartialEq<[U; N]> for Vec<T> {
    fn eq(&self, other: &[U; N]) -> bool {
        **self == *other
    }
}
impl<T: Eq> Eq for Vec<T> {}
impl<T> From<&[T]> for Vec<T> {
    fn from(items: &[T]) -> Self {
        items.to_vec()
    }
}
impl<T, const N: usize> From<[T; N]> for Vec<T> {
    fn from(items: [T; N]) -> Self {
        from_array(items)
    }
}
impl<T: PartialOrd> PartialOrd for Vec<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        PartialOrd::partial_cmp(&**self, &**other)
    }
}
impl<T: Ord> Ord for Vec<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        Ord::cmp(&**self, &**other)
    }
}
impl<T> FromIterator<T> for Vec<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut all = Vec::new();
        all.extend(items);
        all
    }
}

/// It owns the items from `start` up to `end`, and `items` counts none.
pub struct IntoIter<T> {
    items: Vec<T>,
    start: usize,
    end: usize,
}

impl<T> Iterator for IntoIter<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let index = Some(self.start).filter(|&start| start < self.end)?;
        self.start += 1;
        Some(rt::read(self.items.at(index)))
    }
}
impl<T> DoubleEndedIterator for IntoIter<T> {
    fn next_back(&mut self) -> Option<T> {
        self.end = Some(self.end).filter(|&end| self.start < end)? - 1;
        Some(rt::read(self.items.at(self.end)))
    }
}
impl<T> ExactSizeIterator for IntoIter<T> {
    fn len(&self) -> usize {
        self.end - self.start
    }
}
impl<T> Drop for IntoIter<T> {
    fn drop(&mut self) {
        while self.next().is_some() {}
    }
}

impl<T> IntoIterator for Vec<T> {
    type IntoIter = IntoIter<T>;
    type Item = T;
    fn into_iter(mut self) -> IntoIter<T> {
        IntoIter { start: 0, end: crate::mem::take(&mut self.len), items: self }
    }
}
impl<T> IntoIterator for &Vec<T> {
    type IntoIter = Iter<&T, T>;
    type Item = &T;
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
impl<T> IntoIterator for &mut Vec<T> {
    type IntoIter = Iter<&mut T, T>;
    type Item = &mut T;
    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}
