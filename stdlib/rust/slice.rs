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
    pub fn get<I: SliceIndex<T>>(&self, index: I) -> Option<&I::Output> {
        index.look_up_in(self)
    }
    pub fn get_mut<I: SliceIndex<T>>(&mut self, index: I) -> Option<&mut I::Output> {
        rt::transmute(self.get(index))
    }
    pub fn first(&self) -> Option<&T> {
        self.get(0)
    }
    pub fn last(&self) -> Option<&T> {
        self.get(self.len().wrapping_sub(1))
    }
    pub fn first_mut(&mut self) -> Option<&mut T> {
        rt::transmute(self.first())
    }
    pub fn split_first(&self) -> Option<(&T, &[T])> {
        Some((self.first()?, &self[1..]))
    }
    pub fn split_last(&self) -> Option<(&T, &[T])> {
        Some((self.last()?, &self[..self.len() - 1]))
    }
    pub fn ends_with(&self, end: &[T]) -> bool {
        end.len() <= self.len() && self[self.len() - end.len()..] == *end
    }
    pub fn rotate_left(&mut self, count: usize) {
        self[..count].reverse();
        self[count..].reverse();
        self.reverse();
    }
    pub fn rotate_right(&mut self, count: usize) {
        self.rotate_left(self.len() - count)
    }
    pub fn to_owned(&self) -> Vec<T> {
        self.to_vec()
    }
    pub fn is_sorted(&self) -> bool {
        self.windows(2).all(|pair| pair[0] <= pair[1])
    }
    pub fn sort_unstable_by<F: FnMut(&T, &T) -> Ordering>(&mut self, order: F) {
        self.sort_by(order)
    }
    pub fn sort_unstable_by_key<K, F: FnMut(&T) -> K>(&mut self, key: F) {
        self.sort_by_key(key)
    }
    pub fn binary_search(&self, wanted: &T) -> Result<usize, usize> {
        self.binary_search_by(|item| Ord::cmp(item, wanted))
    }
    pub fn binary_search_by<F: FnMut(&T) -> Ordering>(&self, mut order: F) -> Result<usize, usize> {
        let after = self.partition_point(|item| order(item) != Ordering::Greater);
        if after > 0 && order(&self[after - 1]) == Ordering::Equal { Ok(after - 1) } else { Err(after) }
    }
    pub fn partition_point<F: FnMut(&T) -> bool>(&self, mut is_before: F) -> usize {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low + (high - low) / 2;
            if is_before(&self[middle]) { low = middle + 1 } else { high = middle }
        }
        low
    }
    pub fn concat(&self) -> T::Whole
    where
        T: Piece,
    {
        let mut whole = T::Whole::default();
        self.iter().for_each(|piece| piece.add_to(&mut whole));
        whole
    }
    pub fn chunks_exact(&self, size: usize) -> impl Iterator<Item = &[T]> {
        self[..self.len() / size * size].chunks(size)
    }
    pub fn chunks_mut(&mut self, size: usize) -> impl Iterator<Item = &mut [T]> {
        self.chunks(size).map(|chunk| from_raw_parts(chunk.as_ptr(), chunk.len()))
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

pub trait SliceIndex<T> {
    type Output;
    fn look_up_in(self, items: &[T]) -> Option<&Self::Output>;
}
impl<T> SliceIndex<T> for usize {
    type Output = T;
    fn look_up_in(self, items: &[T]) -> Option<&T> {
        if self < items.len() { Some(&*items.at(self)) } else { None }
    }
}
impl<T, R: Ends> SliceIndex<T> for R {
    type Output = [T];
    fn look_up_in(self, items: &[T]) -> Option<&[T]> {
        let (start, end) = self.ends(items.len());
        (start <= end && end <= items.len()).then(|| &items[start..end])
    }
}

/// What `concat` joins.
pub trait Piece {
    type Whole;
    fn add_to(&self, whole: &mut Self::Whole);
}
impl Piece for String {
    type Whole = String;
    fn add_to(&self, whole: &mut String) {
        whole.push_str(self)
    }
}
impl Piece for &str {
    type Whole = String;
    fn add_to(&self, whole: &mut String) {
        whole.push_str(self)
    }
}
impl<T> Piece for Vec<T> {
    type Whole = Vec<T>;
    fn add_to(&self, whole: &mut Vec<T>) {
        whole.extend_from_slice(self)
    }
}
impl<T> Piece for &[T] {
    type Whole = Vec<T>;
    fn add_to(&self, whole: &mut Vec<T>) {
        whole.extend_from_slice(self)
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
impl<R, T> ExactSizeIterator for Iter<R, T> {
    fn len(&self) -> usize {
        self.end - self.start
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
impl<T: PartialOrd> PartialOrd for [T] {
    fn partial_cmp(&self, other: &[T]) -> Option<Ordering> {
        let mut orders = self.iter().zip(other).map(|(a, b)| PartialOrd::partial_cmp(a, b));
        orders.find(|order| *order != Some(Ordering::Equal)).unwrap_or(Some(self.len().cmp(&other.len())))
    }
}
impl<T: PartialOrd, const N: usize> PartialOrd for [T; N] {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        PartialOrd::partial_cmp(&self[..], &other[..])
    }
}
impl<T: Ord, const N: usize> Ord for [T; N] {
    fn cmp(&self, other: &Self) -> Ordering {
        Ord::cmp(&self[..], &other[..])
    }
}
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
