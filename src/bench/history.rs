//! A figure over a run, kept only at the frames where it changed.

use alloc::vec::Vec;

use cldc::Frames;

#[derive(Clone, Debug)]
pub struct History<T>(Vec<(Frames, T)>);

impl<T> History<T> {
    /// Each frame at which it changed, and to what.
    pub fn changes(&self) -> &[(Frames, T)] {
        &self.0
    }

    pub(crate) fn last(&self) -> Option<&(Frames, T)> {
        self.0.last()
    }

    pub(crate) fn push(&mut self, frame: Frames, value: T) {
        self.0.push((frame, value));
    }

    /// Forgets all that came after `frame`.
    pub(crate) fn cut_at(&mut self, frame: Frames) {
        self.0.retain(|&(since, _)| since <= frame);
    }
}

impl History<u32> {
    /// For a history of the most so far.
    pub(crate) fn raise_to(&mut self, frame: Frames, value: u32) {
        if value > self.most() {
            self.push(frame, value);
        }
    }

    pub(crate) fn most(&self) -> u32 {
        self.last().map_or(0, |it| it.1)
    }
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}
