//! A run, with whoever is steering it.

use crate::cldc::Work;
use crate::game::campaign::Span;
use crate::game::world::Status;
use crate::game::{Desync, Input, Pilot, Replay, Run, Setup, Skill, Tally, World};

/// Frames of a replay that pass in one while Right is held.
const FAST_FORWARD: usize = 4;

enum Driver {
    Person,
    Pilot(Skill, Pilot),
    Replay,
}

pub(super) struct Outing {
    pub run: Run,
    /// Being written, or being played back.
    pub replay: Replay,
    /// The counts as the stage began.
    pub before_stage: Tally,
    /// Some of it was played at less than full speed.
    pub is_slowed: bool,
    pub desync: Option<Desync>,
    driver: Driver,
}

impl Outing {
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
        self.world().setup.span == Span::Campaign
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

    /// Plays a frame. `keys` is what the person is doing, whether or not they steer.
    pub fn advance(&mut self, keys: Input) -> Work {
        if self.world().status == Status::StageCleared {
            self.before_stage = self.world().tally();
        }
        let input = match &mut self.driver {
            Driver::Person => keys,
            Driver::Pilot(_, pilot) => pilot.steer(self.run.world()),
            Driver::Replay => {
                let frames = if keys.dx > 0 { FAST_FORWARD } else { 1 };
                return (0..frames)
                    .fold(Work::default(), |last, _| self.play_back().unwrap_or(last));
            }
        };
        let work = self.run.tick(input);
        self.replay.record(input, self.run.world());
        work
    }

    fn play_back(&mut self) -> Option<Work> {
        let input = self.replay.input_for(self.world());
        let work = self.run.tick(input.filter(|_| self.desync.is_none())?);
        self.desync = self.replay.compare(self.run.world()).err();
        Some(work)
    }
}
