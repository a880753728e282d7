//! A run, with whoever is steering it.

use cldc::Work;

use crate::world::Status;
use crate::{Desync, Input, Pilot, Replay, Run, Setup, Skill, Tally, World};

/// Frames of a replay that pass in one while Right or a finger is held.
const FAST_FORWARD: usize = 4;

#[derive(Clone)]
enum Driver {
    Person,
    Pilot(Skill, Pilot),
    Replay,
}

#[derive(Clone)]
pub(super) struct Session {
    pub run: Run,
    /// Being written, or being played back.
    pub replay: Replay,
    /// The counts as the stage began.
    pub before_stage: Tally,
    /// Some of it was played at less than full speed.
    pub is_slowed: bool,
    pub desync: Option<Desync>,
    /// Of its last frame.
    pub work: Work,
    driver: Driver,
}

impl Session {
    /// Steered by a pilot of this `skill`, or else by the keys.
    pub fn new(setup: Setup, skill: Option<Skill>) -> Self {
        let run = Run::new(setup);
        let driver = skill.map_or(Driver::Person, |it| Driver::Pilot(it, Pilot::new(it)));
        Self::with(Replay::of(run.world()), run, driver)
    }

    pub fn watching(replay: Replay) -> Self {
        let run = Run::new(replay.setup().clone());
        Self::with(replay, run, Driver::Replay)
    }

    fn with(replay: Replay, run: Run, driver: Driver) -> Self {
        Self {
            run,
            replay,
            before_stage: Tally::default(),
            is_slowed: false,
            desync: None,
            work: Work::default(),
            driver,
        }
    }

    pub fn world(&self) -> &World {
        self.run.world()
    }

    pub fn skill(&self) -> Option<Skill> {
        match self.driver {
            Driver::Pilot(skill, _) => Some(skill),
            _ => None,
        }
    }

    pub fn is_persons(&self) -> bool {
        matches!(self.driver, Driver::Person)
    }

    pub fn is_campaign(&self) -> bool {
        self.world().setup.is_campaign()
    }

    pub fn is_finished(&self) -> bool {
        match self.driver {
            Driver::Replay => {
                self.desync.is_some() || self.replay.input_for(self.world()).is_none()
            }
            _ => self.world().is_over(),
        }
    }

    pub fn caption(&self) -> Option<&'static str> {
        match self.driver {
            Driver::Person => None,
            Driver::Pilot(..) => Some("Autopilot"),
            Driver::Replay => Some("Replay  → faster"),
        }
    }

    /// Plays a frame, in which a person would do `keys`. A replay that `is_hurried` plays several.
    pub fn advance(&mut self, keys: Input, is_hurried: bool) {
        if self.world().status == Status::StageCleared {
            self.before_stage = self.world().tally();
        }
        let input = match &mut self.driver {
            Driver::Person => keys,
            Driver::Pilot(_, pilot) => pilot.steer(self.run.world()),
            Driver::Replay => {
                let frames = if is_hurried { FAST_FORWARD } else { 1 };
                return (0..frames).for_each(|_| self.play_back());
            }
        };
        self.work = self.run.tick(input);
        self.replay.record(input, self.run.world());
    }

    fn play_back(&mut self) {
        let input = self.replay.input_for(self.world());
        if let Some(input) = input.filter(|_| self.desync.is_none()) {
            self.work = self.run.tick(input);
            self.desync = self.replay.compare(self.run.world()).err();
        }
    }
}
