//! A run that can be wound to any frame, and steered another way from there.

use alloc::vec;
use alloc::vec::Vec;

use crate::cldc::{Frames, Vec2, Work};
use crate::game::{Input, Pilot, Replay, Run, Setup, Skill, World};

/// Winding never replays more than ten seconds, unless a run is so long that this many snapshots
/// would not cover it.
const LEAST_SPACING: Frames = 250;
const MOST_SNAPSHOTS: Frames = 200;

pub(crate) struct Timeline {
    replay: Replay,
    now: Moment,
    /// One for every `spacing` frames, as far as the timeline has been wound.
    snapshots: Vec<Moment>,
    spacing: Frames,
    autopilot: Option<Autopilot>,
}

#[derive(Clone)]
struct Moment {
    run: Run,
    /// The work of the tick that led here.
    logic: Work,
}

/// A pilot that records ahead of whoever is watching.
pub(crate) struct Autopilot {
    pub world: World,
    /// Where the player has been.
    pub route: Vec<Vec2>,
    pub first_hit: Option<Frames>,
    pilot: Pilot,
}

impl Timeline {
    /// With nothing recorded yet.
    pub fn new(setup: Setup) -> Self {
        Self::of(Replay::of(&World::new(setup)))
    }

    pub fn of(replay: Replay) -> Self {
        let now = Moment {
            run: Run::new(replay.setup().clone()),
            logic: Work::default(),
        };
        Self {
            spacing: LEAST_SPACING.max(replay.frames() / MOST_SNAPSHOTS),
            snapshots: vec![now.clone()],
            replay,
            now,
            autopilot: None,
        }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn run(&self) -> &Run {
        &self.now.run
    }

    pub fn frame(&self) -> Frames {
        self.run().world().frame()
    }

    /// The work of this frame's tick.
    pub fn logic(&self) -> Work {
        self.now.logic
    }

    pub fn autopilot(&self) -> Option<&Autopilot> {
        self.autopilot.as_ref()
    }

    /// Whether a pilot has more to record.
    pub fn is_growing(&self) -> bool {
        self.autopilot().is_some_and(|it| !it.world.is_over())
    }

    /// Goes to `frame`, or to the last one recorded.
    pub fn wind_to(&mut self, frame: Frames) {
        let frame = frame.min(self.replay.frames());
        let nearest = ((frame / self.spacing) as usize).min(self.snapshots.len() - 1);
        if !(nearest as Frames * self.spacing..=frame).contains(&self.frame()) {
            self.now = self.snapshots[nearest].clone();
        }
        for frame in self.frame()..frame {
            self.tick(self.replay.recorded[frame as usize].input);
        }
    }

    /// Plays `input` as the next frame, in place of all that came after this one.
    pub fn steer(&mut self, input: Input) {
        if !self.run().world().is_over() {
            self.cut();
            self.tick(input);
            self.replay.record(input, self.now.run.world());
        }
    }

    /// Lets a pilot play the rest from this frame, as [`grow`](Self::grow) is called.
    pub fn hand_to(&mut self, skill: Skill) {
        self.cut();
        self.autopilot = Some(Autopilot {
            world: self.run().world().clone(),
            route: Vec::new(),
            first_hit: None,
            pilot: Pilot::new(skill),
        });
    }

    /// Records one more of the pilot's frames, and says whether there was one.
    pub fn grow(&mut self) -> bool {
        let Some(autopilot) = self.autopilot.as_mut().filter(|it| !it.world.is_over()) else {
            return false;
        };
        let input = autopilot.pilot.steer(&autopilot.world);
        let hits = autopilot.world.tally().hits;
        autopilot.world.tick(input);
        autopilot.route.push(autopilot.world.player_position());
        if autopilot.world.tally().hits > hits {
            autopilot.first_hit.get_or_insert(autopilot.world.frame());
        }
        self.replay.record(input, &autopilot.world);
        true
    }

    /// Forgets all that came after this frame.
    pub fn cut(&mut self) {
        self.autopilot = None;
        self.snapshots
            .truncate((self.frame() / self.spacing) as usize + 1);
        self.replay.cut_at(self.now.run.world());
    }

    fn tick(&mut self, input: Input) {
        self.now.logic = self.now.run.tick(input);
        if self.frame() == self.snapshots.len() as Frames * self.spacing {
            self.snapshots.push(self.now.clone());
        }
    }
}
