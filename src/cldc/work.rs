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
        /// One WebAssembly instruction that a cartridge executed.
        Instruction = "instruction",
    }
}

impl Task {
    /// What one is taken to cost a phone's VM. Drawing was native code, and is priced apart.
    #[doc(hidden)]
    pub const fn instructions(self) -> u64 {
        match self {
            Self::Instruction => 1,
            Self::Update => 63,
            Self::Collision => 21,
            Self::Root => 105,
            Self::DrawCall | Self::PixelFilled | Self::PixelBlitted | Self::PixelFlushed => 0,
        }
    }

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
            Self::Instruction => "instructions",
        }
    }
}

/// How often each [`Task`] was done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Work([u32; Task::ALL.len()]);

impl Work {
    /// The instructions of its logic, counted or assumed.
    #[doc(hidden)]
    pub fn instructions(self) -> u64 {
        let each = Task::ALL
            .iter()
            .map(|&it| u64::from(self[it]) * it.instructions());
        each.sum()
    }

    /// The kinds that a report lists. Logic is counted either in instructions or by what it does.
    #[doc(hidden)]
    pub fn tasks(self) -> impl Iterator<Item = Task> {
        let is_counted = self[Task::Instruction] > 0;
        let is_listed = move |it: &Task| match it.instructions() {
            0 => true,
            _ => (*it == Task::Instruction) == is_counted,
        };
        Task::ALL.iter().copied().filter(is_listed)
    }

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
