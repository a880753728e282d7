//! A run, with whoever is steering it.

use cldc::{Frames, Work};
use handset::Keys;

use super::run_log::RunLog;
use super::viewer::Viewer;
use crate::text::{self, Phrase};
use crate::{Desync, Input, Pilot, Replay, Run, Setup, Skill, World};

#[derive(Clone)]
enum Driver {
    Person,
    Pilot(Skill, Pilot),
    Replay(Viewer),
}

#[derive(Clone)]
pub(super) struct Session {
    pub run: Run,
    /// Being written, or being played back.
    pub replay: Replay,
    /// A replay keeps none.
    pub log: RunLog,
    /// Some of it was played at less than full speed.
    pub is_slowed: bool,
    pub is_retry: bool,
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
        let viewer = Viewer::of(&replay);
        Self::with(replay, run, Driver::Replay(viewer))
    }

    fn with(replay: Replay, run: Run, driver: Driver) -> Self {
        Self {
            run,
            replay,
            log: RunLog::new(),
            is_slowed: false,
            is_retry: false,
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

    pub fn viewer(&self) -> Option<&Viewer> {
        match &self.driver {
            Driver::Replay(viewer) => Some(viewer),
            _ => None,
        }
    }

    pub fn is_persons(&self) -> bool {
        matches!(self.driver, Driver::Person)
    }

    pub fn is_campaign(&self) -> bool {
        self.world().setup.is_campaign()
    }

    pub fn is_climb(&self) -> bool {
        self.world().setup.span.is_climb()
    }

    pub fn is_finished(&self) -> bool {
        match self.driver {
            Driver::Replay(_) => {
                self.desync.is_some() || self.replay.input_for(self.world()).is_none()
            }
            _ => self.world().is_over(),
        }
    }

    pub fn caption(&self) -> Option<Phrase> {
        match &self.driver {
            Driver::Person => None,
            Driver::Pilot(..) => Some(text::AUTOPILOT),
            Driver::Replay(viewer) => Some(viewer.caption()),
        }
    }

    /// Plays a frame, in which a person would do `input`.
    pub fn advance(&mut self, input: Input) {
        let input = match &mut self.driver {
            Driver::Pilot(_, pilot) => pilot.steer(self.run.world()),
            _ => input,
        };
        self.work = self.run.tick(input);
        self.replay.record(input, self.run.world());
        self.log.follow(self.run.world());
    }

    /// Moves a replay as its viewer's `keys` say, and says whether this is one.
    pub fn view(&mut self, keys: Keys, is_touched: bool) -> bool {
        let Driver::Replay(viewer) = &mut self.driver else {
            return false;
        };
        let frame = viewer.next_frame(&self.replay, self.run.world.frame(), keys, is_touched);
        self.wind_to(frame);
        true
    }

    /// For a replay. It stops early at its end, or where it goes out of sync.
    pub fn wind_to(&mut self, frame: Frames) {
        let checkpoint = self
            .viewer()
            .and_then(|it| it.checkpoint(self.world().frame(), frame));
        if let Some(run) = checkpoint.cloned() {
            self.run = run;
            self.desync = None;
        }
        while self.world().frame() < frame
            && self.desync.is_none()
            && let Some(input) = self.replay.input_for(self.world())
        {
            self.work = self.run.tick(input);
            self.desync = self.replay.compare(self.run.world()).err();
        }
    }
}
