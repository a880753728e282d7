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
    #[inline]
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

/// Takes items out of a pool as it is walked from its start. Those between are moved down a stretch at a
/// time, as `System.arraycopy` would, and the pool keeps its length until the end.
#[derive(Default)]
pub struct Removal {
    /// Items up to here are where they will stay.
    settled: usize,
    /// And those from here have yet to be moved.
    waiting: usize,
    moved: usize,
}

impl Removal {
    pub fn remove<T: Copy>(&mut self, pool: &mut Pool<T>, index: usize) {
        self.move_down(pool, index);
        self.waiting = index + 1;
    }

    /// Returns how many items had to be moved.
    #[inline]
    pub fn finish<T: Copy>(mut self, pool: &mut Pool<T>) -> usize {
        if self.waiting > 0 {
            self.move_down(pool, pool.len());
            pool.items.truncate(self.settled);
        }
        self.moved
    }

    fn move_down<T: Copy>(&mut self, pool: &mut Pool<T>, end: usize) {
        let count = end - self.waiting;
        if self.settled < self.waiting {
            pool.copy_within(self.waiting..end, self.settled);
            self.moved += count;
        }
        self.settled += count;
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
