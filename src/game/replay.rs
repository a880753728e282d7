//! A run, recorded: what was played, and each frame's input.

use alloc::vec::Vec;
use core::fmt;

use super::{Input, Setup, World};
use crate::cldc::Frames;

/// Raised whenever the same data and inputs would play out differently. A new rule arrives as new
/// data whose default is the old behaviour, so this should never need to change.
pub(crate) const RULES_VERSION: u16 = 1;

/// Half an hour, which is more than a campaign takes with every attack timed out.
const RESERVED_FRAMES: usize = 45_000;

/// One frame of a recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RecordedFrame {
    pub input: Input,
    /// A byte of the hash after the frame. One for every frame costs less than a whole hash for
    /// every fourth, and names the very frame of a desync.
    pub check: u8,
}

/// A recording, with the data that it was played on.
#[derive(Clone, Debug)]
pub struct Replay {
    pub(crate) setup: Setup,
    pub(crate) recorded: Vec<RecordedFrame>,
    /// The whole hash after the last frame.
    pub(crate) last_hash: u32,
}

/// Playing a replay gave another state than the one recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Desync {
    /// The first frame that differs.
    pub frame: Frames,
}

impl Replay {
    /// An empty recording of a world that has yet to tick.
    pub fn of(world: &World) -> Self {
        Self {
            setup: world.setup.clone(),
            recorded: Vec::with_capacity(RESERVED_FRAMES),
            last_hash: world.hash(),
        }
    }

    /// What was played.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// How many frames were.
    pub fn frames(&self) -> Frames {
        self.recorded.len() as Frames
    }

    /// Adds a frame: its input, and the world after it.
    pub fn record(&mut self, input: Input, world: &World) {
        self.last_hash = world.hash();
        let check = check(self.last_hash);
        self.recorded.push(RecordedFrame { input, check });
    }

    /// Forgets the frames after the one that `world` is at.
    pub(crate) fn cut_at(&mut self, world: &World) {
        self.recorded.truncate(world.frame() as usize);
        self.last_hash = world.hash();
    }

    /// Each frame's input, in order.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.recorded.iter().map(|take| take.input)
    }

    /// The input for `world`'s next frame; `None` at the end.
    pub(crate) fn input_for(&self, world: &World) -> Option<Input> {
        let take = self.recorded.get(world.frame() as usize);
        take.filter(|_| !world.is_over()).map(|take| take.input)
    }

    /// Compares `world` with the recording of the frame that it has just played.
    pub(crate) fn compare(&self, world: &World) -> Result<(), Desync> {
        let frame = world.frame();
        let hash = world.hash();
        let is_in_step = match self.recorded.get((frame as usize).wrapping_sub(1)) {
            _ if frame == self.frames() => hash == self.last_hash,
            Some(take) => check(hash) == take.check && !world.is_over(),
            None => frame == 0,
        };
        is_in_step.then_some(()).ok_or(Desync { frame })
    }

    /// Plays it all, checking every frame, and returns the world at its end.
    pub fn verify(&self) -> Result<World, Desync> {
        let mut world = World::new(self.setup.clone());
        self.compare(&world)?;
        while let Some(input) = self.input_for(&world) {
            world.tick(input);
            self.compare(&world)?;
        }
        Ok(world)
    }
}

fn check(hash: u32) -> u8 {
    hash.to_le_bytes()
        .into_iter()
        .fold(0, |sum, byte| sum ^ byte)
}

impl fmt::Display for Desync {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the replay goes out of sync at frame {}", self.frame)
    }
}

impl core::error::Error for Desync {}
