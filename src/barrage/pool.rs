//! Storage that is allocated once.

use alloc::vec::Vec;
use core::ops::{Deref, DerefMut};

use cldc::{Footprint, block_of};

/// A list with a fixed capacity, which keeps its items in the order they were added.
#[derive(Debug)]
pub struct Pool<T> {
    items: Vec<T>,
    capacity: usize,
}

impl<T> Footprint for Pool<T> {
    fn bytes(&self) -> usize {
        block_of::<T>(self.capacity)
    }
}

impl<T> Pool<T> {
    pub fn new(capacity: usize) -> Self {
        Self {
            items: Vec::with_capacity(capacity),
            capacity,
        }
    }

    /// How many more items fit.
    pub fn room(&self) -> usize {
        self.capacity - self.items.len()
    }

    /// Keeps `item` if there is room for it.
    pub fn offer(&mut self, item: T) {
        if self.room() > 0 {
            self.items.push(item);
        }
    }

    pub fn pop(&mut self) -> Option<T> {
        self.items.pop()
    }

    pub fn retain(&mut self, keep: impl FnMut(&mut T) -> bool) {
        self.items.retain_mut(keep);
    }

    pub fn clear(&mut self) {
        self.items.clear();
    }
}

/// A cloned `Vec` has no spare room, and would allocate in the clone's next tick.
impl<T: Clone> Clone for Pool<T> {
    fn clone(&self) -> Self {
        let mut pool = Self::new(self.capacity);
        pool.items.extend_from_slice(self);
        pool
    }
}

impl<T> Deref for Pool<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for Pool<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}
