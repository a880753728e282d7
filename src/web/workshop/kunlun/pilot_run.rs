//! Kunlun's pilots, as the playback's autopilot.

use cldc::{Frames, Named, Vec2};
use game::{Input, Pilot, Run, Skill, World};

use crate::web::workshop::playback::Autopilot;

/// Frames of overtime for each of the run's own, so that most of it is done as that ends.
const OVERTIME_PACE: usize = 3;

/// A pilot, and how it has got on so far.
pub(in crate::web::workshop) struct PilotRun {
    skill: Skill,
    pub world: World,
    /// Where the player has been.
    pub route: Vec<Vec2>,
    pub first_hit: Option<Frames>,
    /// The same attack, going on for longer.
    pub overtime: Option<Box<PilotRun>>,
    has_late_barrage: bool,
    pilot: Pilot,
}

impl PilotRun {
    pub fn new(skill: Skill, from: &Run) -> Self {
        Self {
            skill,
            world: from.world().clone(),
            route: Vec::new(),
            first_hit: None,
            overtime: None,
            has_late_barrage: false,
            pilot: Pilot::new(skill),
        }
    }

    /// A clause for each kind of thing that the pilot never had to face.
    pub fn omissions(&self) -> Vec<String> {
        let mut clauses = self.world.omissions().in_words();
        clauses.extend(
            self.has_late_barrage
                .then(|| "a barrage's `delay` is past the attack's end".into()),
        );
        clauses
    }

    /// One hit, in either run, is all that is wanted of it.
    fn play_overtime(&mut self) {
        let frames = if self.world.is_over() {
            usize::MAX
        } else {
            OVERTIME_PACE
        };
        let Some(overtime) = self.overtime.as_mut().filter(|_| self.first_hit.is_none()) else {
            return;
        };
        for _ in 0..frames {
            if overtime.is_finished() || overtime.first_hit.is_some() {
                break;
            }
            overtime.play();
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
        if let Some((_, attack)) = self.world.boss() {
            self.has_late_barrage |= attack.has_late_barrage(&self.world.campaign().catalog);
        }
        self.play_overtime();
        (input, self.world.hash())
    }
}
