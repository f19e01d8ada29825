//! Dense tables indexed by typed 32-bit ids.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use crate::wire::{Reader, Wire, Writer};

pub trait Id: Copy {
    fn new(index: usize) -> Self;
    fn index(self) -> usize;
}

/// Defines an id for an [`Arena`]. `Option<Id>` takes four bytes.
///
/// With a `space`, the id is translated by the [`Renumber`](crate::wire::Renumber) of a reader or writer.
#[macro_export]
macro_rules! define_id {
    ($(#[$meta:meta])* $name:ident $(, space = $space:expr)?) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(::std::num::NonZeroU32);

        impl $name {
            #[inline(always)]
            pub const fn at(index: usize) -> Self {
                Self(::std::num::NonZeroU32::MIN.saturating_add(index as u32))
            }
        }

        impl $crate::Id for $name {
            #[inline(always)]
            fn new(index: usize) -> Self {
                Self::at(index)
            }

            #[inline(always)]
            fn index(self) -> usize {
                self.0.get() as usize - 1
            }
        }

        impl ::std::fmt::Debug for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter) -> ::std::fmt::Result {
                write!(f, "{}{}", stringify!($name), $crate::Id::index(*self))
            }
        }

        impl $crate::Wire for $name {
            fn put(&self, writer: &mut $crate::wire::Writer) {
                let index = self.0.get() - 1;
                $(let index = writer.renumber($space, index);)?
                writer.number(index.into());
            }

            fn get(reader: &mut $crate::wire::Reader) -> Self {
                let index = reader.number() as u32;
                $(let index = reader.renumber($space, index);)?
                Self::at(index as usize)
            }
        }
    };
}

#[derive(Clone, Debug, PartialEq)]
pub struct Arena<I, T> {
    items: Vec<T>,
    id: PhantomData<fn(I)>,
}

impl<I, T> Default for Arena<I, T> {
    fn default() -> Self {
        Vec::new().into()
    }
}

impl<I, T> From<Vec<T>> for Arena<I, T> {
    fn from(items: Vec<T>) -> Self {
        Self { items, id: PhantomData }
    }
}

impl<I: Id, T> Arena<I, T> {
    #[inline]
    pub fn push(&mut self, item: T) -> I {
        let id = self.next_id();
        self.items.push(item);
        id
    }

    /// The id that the next `push` returns.
    #[inline]
    pub fn next_id(&self) -> I {
        I::new(self.items.len())
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub fn clear(&mut self) {
        self.items.clear();
    }

    pub fn reserve(&mut self, more: usize) {
        self.items.reserve(more);
    }

    /// Makes this a side table of `len` entries, keeping the allocation.
    pub fn reset(&mut self, len: usize, fill: T)
    where
        T: Clone,
    {
        self.items.clear();
        self.items.resize(len, fill);
    }

    /// Grows a side table until it has an entry for `id`.
    #[inline]
    pub fn extend_to(&mut self, id: I, fill: T)
    where
        T: Clone,
    {
        if self.items.len() <= id.index() {
            self.items.resize(id.index() + 1, fill);
        }
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = I> + ExactSizeIterator + use<I, T> {
        (0..self.items.len()).map(I::new)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (I, &T)> {
        self.ids().zip(&self.items)
    }

    pub fn items(&self) -> &[T] {
        &self.items
    }

    pub fn items_mut(&mut self) -> &mut [T] {
        &mut self.items
    }

    pub fn into_items(self) -> Vec<T> {
        self.items
    }
}

impl<I: Id, T> Index<I> for Arena<I, T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: I) -> &T {
        &self.items[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for Arena<I, T> {
    #[inline(always)]
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.items[id.index()]
    }
}

impl<I, T: Wire> Wire for Arena<I, T> {
    fn put(&self, writer: &mut Writer) {
        self.items.put(writer);
    }

    fn get(reader: &mut Reader) -> Self {
        <Vec<T> as Wire>::get(reader).into()
    }
}
