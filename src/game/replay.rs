//! A run, recorded: what was played, and each frame's input.

use core::fmt;

use cldc::Frames;
use handset::Recording;

use super::{Input, Setup, World};

/// Half an hour, which is more than a campaign takes with every attack timed out.
const RESERVED_FRAMES: usize = 45_000;

/// A recording, with the data that it was played on.
#[derive(Clone, Debug)]
pub struct Replay {
    #[doc(hidden)]
    pub setup: Setup,
    #[doc(hidden)]
    pub recording: Recording<Input>,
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
        let mut recording = Recording::new(world.hash());
        recording.frames.reserve_exact(RESERVED_FRAMES);
        Self {
            setup: world.setup.clone(),
            recording,
        }
    }

    /// What was played.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// How many frames were.
    pub fn frames(&self) -> Frames {
        self.recording.length()
    }

    /// Adds a frame: its input, and the world after it.
    pub fn record(&mut self, input: Input, world: &World) {
        self.recording.record(input, world.hash());
    }

    /// Each frame's input, in order.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.recording.inputs()
    }

    /// The input for `world`'s next frame; `None` at the end.
    #[doc(hidden)]
    pub fn input_for(&self, world: &World) -> Option<Input> {
        let input = self.recording.input_after(world.frame());
        input.filter(|_| !world.is_over())
    }

    /// Compares `world` with the recording of the frame that it has just played.
    #[doc(hidden)]
    pub fn compare(&self, world: &World) -> Result<(), Desync> {
        let frame = world.frame();
        let ends_early = world.is_over() && frame < self.frames();
        let is_in_sync = self.recording.agrees_at(frame, world.hash()) && !ends_early;
        is_in_sync.then_some(()).ok_or(Desync { frame })
    }

    /// Its inputs, played on another setup for as long as both last: the new replay, and the world at its end.
    #[doc(hidden)]
    pub fn retraced(&self, setup: Setup) -> (Self, World) {
        let mut world = World::new(setup);
        let mut replay = Self::of(&world);
        while let Some(input) = self.input_for(&world) {
            world.tick(input);
            replay.record(input, &world);
        }
        (replay, world)
    }

    /// Plays it all, checking every frame, and returns the world at its end.
    pub fn verify(&self) -> Result<World, Desync> {
        self.verify_with(|_| {})
    }

    /// The same, with `on_frame` told of each.
    #[doc(hidden)]
    pub fn verify_with(&self, mut on_frame: impl FnMut(Frames)) -> Result<World, Desync> {
        let mut world = World::new(self.setup.clone());
        self.compare(&world)?;
        while let Some(input) = self.input_for(&world) {
            world.tick(input);
            self.compare(&world)?;
            on_frame(world.frame());
        }
        Ok(world)
    }
}

impl fmt::Display for Desync {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the replay goes out of sync at frame {}", self.frame)
    }
}

impl core::error::Error for Desync {}
