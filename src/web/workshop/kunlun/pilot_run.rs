//! Kunlun's pilots, as the playback's autopilot.

use cldc::{Frames, Named, Vec2};
use game::{Input, Pilot, Run, Skill, World};

use crate::web::workshop::playback::Autopilot;

/// A pilot, and how it has got on so far.
pub(in crate::web::workshop) struct PilotRun {
    skill: Skill,
    pub world: World,
    /// Where the player has been.
    pub route: Vec<Vec2>,
    pub first_hit: Option<Frames>,
    pilot: Pilot,
}

impl PilotRun {
    pub fn new(skill: Skill, from: &Run) -> Self {
        Self {
            skill,
            world: from.world().clone(),
            route: Vec::new(),
            first_hit: None,
            pilot: Pilot::new(skill),
        }
    }
}

impl Autopilot<Run> for PilotRun {
    fn name(&self) -> &'static str {
        self.skill.name()
    }

    fn is_finished(&self) -> bool {
        self.world.is_over()
    }

    fn play(&mut self) -> (Input, u32) {
        let input = self.pilot.steer(&self.world);
        let hits = self.world.tally().hits;
        self.world.tick(input);
        self.route.push(self.world.player_position());
        if self.world.tally().hits > hits {
            self.first_hit.get_or_insert(self.world.frame());
        }
        (input, self.world.hash())
    }
}
