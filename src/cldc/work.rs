//! Work counted where it is done, for a handset's profile to put a price on.

use core::ops::{Add, Index};

use crate::{Named, named_enum};

named_enum! {
    /// A kind of work that takes a phone time.
    #[non_exhaustive]
    pub enum Task {
        /// One bullet, shot, enemy or spark created or moved by a frame.
        Update = "update",
        /// One test of two shapes against each other.
        Collision = "collision",
        /// One square root or arctangent.
        Root = "root",
        /// One call that draws, whatever its size.
        DrawCall = "draw_call",
        /// One pixel set to a flat colour.
        PixelFilled = "pixel_filled",
        /// One pixel of an image's rectangle, whether it shows or is masked.
        PixelBlitted = "pixel_blitted",
        /// One pixel sent to the panel.
        PixelFlushed = "pixel_flushed",
    }
}

impl Task {
    /// As a report shows it.
    #[doc(hidden)]
    pub const fn label(self) -> &'static str {
        match self {
            Self::Update => "updates",
            Self::Collision => "collision tests",
            Self::Root => "roots",
            Self::DrawCall => "draw calls",
            Self::PixelFilled => "pixels filled",
            Self::PixelBlitted => "pixels blitted",
            Self::PixelFlushed => "pixels flushed",
        }
    }
}

/// How often each [`Task`] was done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Work([u32; Task::ALL.len()]);

impl Work {
    #[doc(hidden)]
    pub fn count(&mut self, task: Task, times: usize) {
        self.0[task as usize] += times as u32;
    }
}

impl Index<Task> for Work {
    type Output = u32;

    fn index(&self, task: Task) -> &u32 {
        &self.0[task as usize]
    }
}

impl Add for Work {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(core::array::from_fn(|task| self.0[task] + other.0[task]))
    }
}
