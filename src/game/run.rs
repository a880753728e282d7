//! A world together with its show.

use super::show::Show;
use super::{Input, Setup, World};
use crate::cldc::Work;

/// All that a picture of the game depends on. A clone is a snapshot.
#[derive(Clone, Debug)]
pub struct Run {
    pub(crate) world: World,
    pub(crate) show: Show,
}

impl Run {
    /// The moment before the first frame.
    pub fn new(setup: Setup) -> Self {
        Self {
            world: World::new(setup),
            show: Show::new(),
        }
    }

    /// Plays one frame, and returns the work that it took. Never allocates.
    pub fn tick(&mut self, input: Input) -> Work {
        self.world.tick(input) + self.show.tick(&self.world)
    }

    /// The state of play.
    pub fn world(&self) -> &World {
        &self.world
    }
}
