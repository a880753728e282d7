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
        let mut work = self.world.tick(input);
        self.feedback.tick(&self.world, &mut work);
        work
    }

    /// The state of play.
    pub fn world(&self) -> &World {
        &self.world
    }
}
