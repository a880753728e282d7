//! Memory, counted the same on every host, for comparing with a handset's heap.

use alloc::sync::Arc;
use alloc::vec::Vec;

/// What a block of the heap costs besides its contents: a handle and a header, on 32 bits.
const BLOCK_BYTES: usize = 32;

/// A value that holds memory.
pub trait Footprint {
    fn bytes(&self) -> usize;
}

/// Implements [`Footprint`] as the sum of the fields listed.
#[macro_export]
macro_rules! footprint {
    ($type:ty: $($field:tt),+) => {
        impl $crate::Footprint for $type {
            fn bytes(&self) -> usize {
                0 $(+ $crate::Footprint::bytes(&self.$field))+
            }
        }
    };
}

/// One block of plain values, which must have no `usize` or pointer in them.
pub fn block_of<T>(count: usize) -> usize {
    BLOCK_BYTES + count * size_of::<T>()
}

impl<T: Footprint> Footprint for Vec<T> {
    fn bytes(&self) -> usize {
        self.iter().map(T::bytes).sum()
    }
}

impl<T: Footprint, const COUNT: usize> Footprint for [T; COUNT] {
    fn bytes(&self) -> usize {
        self.iter().map(T::bytes).sum()
    }
}

impl<T: Footprint> Footprint for Option<T> {
    fn bytes(&self) -> usize {
        self.as_ref().map_or(0, T::bytes)
    }
}

/// Whoever shares it must count it only once.
impl<T: Footprint> Footprint for Arc<T> {
    fn bytes(&self) -> usize {
        BLOCK_BYTES + T::bytes(self)
    }
}
