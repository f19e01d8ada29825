use crate::cmp::Ordering;
use crate::ops::{Ends, Index};
use crate::rt;

pub fn from_raw_parts<T>(first: *const T, len: usize) -> &mut [T] {
    rt::transmute((first, len))
}

impl<T> [T] {
    pub fn len(&self) -> usize {
        rt::transmute::<&[T], (usize, usize)>(self).1
    }
    pub fn as_ptr(&self) -> *const T {
        self as *const [T] as *const T
    }
    fn at(&self, index: usize) -> *mut T {
        rt::wrapping_add(self.as_ptr() as usize, rt::wrapping_mul(index, size_of::<T>())) as *mut T
    }
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
    pub fn get(&self, index: usize) -> Option<&T> {
        if index < self.len() { Some(&*self.at(index)) } else { None }
    }
    pub fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        rt::transmute(self.get(index))
    }
    pub fn first(&self) -> Option<&T> {
        self.get(0)
    }
    pub fn last(&self) -> Option<&T> {
        self.get(self.len().wrapping_sub(1))
    }
    pub fn last_mut(&mut self) -> Option<&mut T> {
        rt::transmute(self.last())
    }
    pub fn iter(&self) -> Iter<&T, T> {
        Iter { items: self, start: 0, end: self.len() }
    }
    pub fn iter_mut(&mut self) -> Iter<&mut T, T> {
        Iter { items: self, start: 0, end: self.len() }
    }
    pub fn contains(&self, wanted: &T) -> bool {
        self.iter().any(|item| *item == *wanted)
    }
    pub fn starts_with(&self, start: &[T]) -> bool {
        start.len() <= self.len() && self[..start.len()] == *start
    }
    pub fn split_at(&self, middle: usize) -> (&[T], &[T]) {
        (&self[..middle], &self[middle..])
    }
    pub fn split_at_mut(&mut self, middle: usize) -> (&mut [T], &mut [T]) {
        rt::transmute(self.split_at(middle))
    }
    pub fn to_vec(&self) -> Vec<T> {
        self.iter().cloned().collect()
    }
    pub fn swap(&mut self, a: usize, b: usize) {
        crate::mem::swap(&mut self[a], &mut self[b])
    }
    pub fn reverse(&mut self) {
        (0..self.len() / 2).for_each(|index| self.swap(index, self.len() - 1 - index))
    }
    pub fn fill(&mut self, value: T) {
        self.iter_mut().for_each(|item| *item = T::clone(&value))
    }
    pub fn sort(&mut self) {
        self.sort_by(|a, b| Ord::cmp(a, b))
    }
    pub fn sort_unstable(&mut self) {
        self.sort()
    }
    pub fn sort_by_key<K, F: FnMut(&T) -> K>(&mut self, mut key: F) {
        self.sort_by(|a, b| Ord::cmp(&key(a), &key(b)))
    }
    pub fn windows(&self, size: usize) -> impl Iterator<Item = &[T]> {
        (size..self.len() + 1).map(move |end| &self[end - size..end])
    }

    pub fn chunks(&self, size: usize) -> impl Iterator<Item = &[T]> {
        (0..self.len()).step_by(size).map(move |start| &self[start..self.len().min(start + size)])
    }

    pub fn copy_from_slice(&mut self, source: &[T]) {
        assert_eq!(self.len(), source.len());
        rt::pxx_c_move(self.as_ptr() as usize, source.as_ptr() as usize, self.len() * size_of::<T>());
    }

    pub fn sort_by<F: FnMut(&T, &T) -> Ordering>(&mut self, mut order: F) {
        let spare = Vec::<T>::with_capacity(self.len() / 2);
        self.merge_sort(from_raw_parts(spare.as_ptr(), self.len() / 2), &mut order);
    }

    /// The first half moves aside, and is merged back with the second.
    fn merge_sort<F>(&mut self, spare: &mut [T], order: &mut F) {
        let (middle, mut right) = (self.len() / 2, self.len() / 2);
        if middle == 0 {
            return;
        }
        self[..middle].merge_sort(spare, order);
        self[middle..].merge_sort(spare, order);
        spare[..middle].copy_from_slice(&self[..middle]);
        for left in 0..middle {
            while right < self.len() && order(&self[right], &spare[left]) == Ordering::Less {
                rt::write(self.at(left + right - middle), rt::read(self.at(right)));
                right += 1;
            }
            rt::write(self.at(left + right - middle), rt::read(spare.at(left)));
        }
    }

    pub fn join(&self, separator: &str) -> String {
        let mut text = String::new();
        for (index, part) in self.iter().enumerate() {
            text.push_str(if index == 0 { "" } else { separator });
            text.push_str(part);
        }
        text
    }
}

impl<T, R: Ends> Index<R> for [T] {
    type Output = [T];
    fn index(&self, range: R) -> &[T] {
        let (start, end) = range.ends(self.len());
        assert!(
            start <= end && end <= self.len(),
            "the range {start}..{end} is not in a slice of length {}",
            self.len()
        );
        from_raw_parts(self.at(start), end - start)
    }
}

/// Yields an `R`, which is a reference of either kind.
#[derive(Clone)]
pub struct Iter<R, T> {
    items: &[T],
    start: usize,
    end: usize,
}

impl<R, T> Iterator for Iter<R, T> {
    type Item = R;
    fn next(&mut self) -> Option<R> {
        if self.start >= self.end {
            return None;
        }
        self.start += 1;
        Some(rt::transmute(self.items.at(self.start - 1)))
    }
}
impl<R, T> DoubleEndedIterator for Iter<R, T> {
    fn next_back(&mut self) -> Option<R> {
        (self.start < self.end).then(|| {
            self.end -= 1;
            rt::transmute(self.items.at(self.end))
        })
    }
}

impl<T: PartialEq<U>, U> PartialEq<[U]> for [T] {
    fn eq(&self, other: &[U]) -> bool {
        self.len() == other.len() && (0..self.len()).all(|index| self[index] == other[index])
    }
}
impl<T: PartialEq<U>, U, const N: usize> PartialEq<[U; N]> for [T] {
    fn eq(&self, other: &[U; N]) -> bool {
        *self == other[..]
    }
}
impl<T: PartialEq, const N: usize> PartialEq for [T; N] {
    #[allow(by_parts)]
    fn eq(&self, other: &Self) -> bool {
        rt::parts_are_equal(self, other)
    }
}
impl<T: Eq, const N: usize> Eq for [T; N] {}
impl<T: Ord> Ord for [T] {
    fn cmp(&self, other: &[T]) -> Ordering {
        let mut orders = self.iter().zip(other).map(|(a, b)| Ord::cmp(a, b));
        orders.find(|order| *order != Ordering::Equal).unwrap_or(self.len().cmp(&other.len()))
    }
}

impl<T> IntoIterator for &[T] {
    type IntoIter = Iter<&T, T>;
    type Item = &T;
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
impl<T> IntoIterator for &mut [T] {
    type IntoIter = Iter<&mut T, T>;
    type Item = &mut T;
    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}
impl<T, const N: usize> IntoIterator for &[T; N] {
    type IntoIter = Iter<&T, T>;
    type Item = &T;
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
impl<T, const N: usize> IntoIterator for &mut [T; N] {
    type IntoIter = Iter<&mut T, T>;
    type Item = &mut T;
    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}
impl<T, const N: usize> IntoIterator for [T; N] {
    type IntoIter = crate::vec::IntoIter<T>;
    type Item = T;
    fn into_iter(self) -> Self::IntoIter {
        crate::vec::from_array(self).into_iter()
    }
}
