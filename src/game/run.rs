//! A world together with its feedback.

use cldc::Work;

use super::feedback::Feedback;
use super::{Input, Setup, World};

/// All that a picture of the game depends on. A clone is a snapshot.
#[derive(Clone, Debug)]
pub struct Run {
    #[doc(hidden)]
    pub world: World,
    pub(crate) feedback: Feedback,
}

impl Run {
    /// The moment before the first frame.
    pub fn new(setup: Setup) -> Self {
        Self {
            world: World::new(setup),
            feedback: Feedback::new(),
        }
    }

    /// Plays one frame, and returns the work that it took. Never allocates.
    pub fn tick(&mut self, input: Input) -> Work {
        self.world.advance(input);
        for (operation, times) in self.feedback.tick(&self.world) {
            self.world.work.add_operation(operation, times);
        }
        core::mem::take(&mut self.world.work)
    }

    /// The state of play.
    pub fn world(&self) -> &World {
        &self.world
    }
}
