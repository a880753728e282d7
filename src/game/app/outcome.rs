//! How a run went.

use core::fmt;

use crate::World;
use crate::world::Status;

/// Where a run stands, which prints as "Won" or "Lost in stage 2".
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
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.status {
            Status::Won => return f.write_str("Won"),
            Status::Lost | Status::Fallen => "Lost",
            Status::Playing | Status::StageCleared => "Unfinished",
        })?;
        self.stage.map_or(Ok(()), |it| write!(f, " in stage {it}"))
    }
}
