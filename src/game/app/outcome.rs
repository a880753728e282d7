//! How a run went.

use handset::lcd::StackString;

use crate::World;
use crate::text::{self, Language};
use crate::world::Status;

/// Where a run stands.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub score: u32,
    status: Status,
    /// Left out for a scene, which has only the one.
    stage: Option<u32>,
}

impl Outcome {
    pub fn of(world: &World) -> Self {
        Self {
            score: world.tally().score,
            status: world.status,
            stage: world.setup.span.is_climb().then(|| world.stage_number()),
        }
    }

    pub fn in_words(self, language: Language) -> StackString {
        let phrase = match (self.status, self.stage) {
            (Status::Won, _) => text::WON,
            (Status::Lost | Status::Fallen, None) => text::LOST,
            (Status::Lost | Status::Fallen, Some(_)) => text::LOST_IN_STAGE,
            (Status::Playing | Status::StageCleared, None) => text::UNFINISHED,
            (Status::Playing | Status::StageCleared, Some(_)) => text::UNFINISHED_IN_STAGE,
        };
        language.fill(phrase, &[&self.stage.unwrap_or(0)])
    }
}
