//! Plays, pauses and winds a timeline: what happens at each refresh of the monitor.

use super::handset_set::{HandsetSet, ShownHandset};
use crate::cldc::Frames;
use crate::formats::built_in_campaign;
use crate::game::bench::{Timeline, input, with_rounded_steps};
use crate::game::save::Save;
use crate::game::{Difficulty, Input, Setup, Skill};
use crate::handset::{FRAME_BUDGET, Key, Keys, Micros, Pacer};
use crate::web::clock::now;
use crate::web::input::InputDevices;
use crate::web::storage;

/// Milliseconds of each refresh that go to recording and costing ahead.
const SPARE_WHILE_PLAYING: f64 = 8.0;
const SPARE_WHILE_PAUSED: f64 = 25.0;

/// Who decides what happens next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Driver {
    Person,
    Pilot(Skill),
    Recording,
}

pub(super) struct Playback {
    pub timeline: Timeline,
    pub handset_set: HandsetSet,
    pub driver: Driver,
    /// The timeline is of the game as it ships, and not of a file.
    pub is_built_in: bool,
    /// A pilot has played all of it.
    pub is_all_pilots: bool,
    pub is_playing: bool,
    pub is_ringing: bool,
    /// It goes back to this frame when it reaches the end.
    pub loops_to: Option<Frames>,
    /// In quarters of the game's own.
    pub speed: u32,
    pub is_at_handset_speed: bool,
    /// A frame that was asked for before the pilot had recorded it.
    pub awaited: Option<Frames>,
    /// Shows the run with its bullets moved the rejected way.
    pub rounded: Option<ShownHandset>,
    pub devices: InputDevices,
    pub keys: Keys,
    pub save: Save,
    pub host_ms: f64,
    /// The screens need painting.
    pub is_stale: bool,
    pacer: Pacer,
}

impl Playback {
    pub fn new() -> Self {
        let campaign = built_in_campaign(Difficulty::Normal);
        let setup = Setup::new(campaign, "campaign", Setup::DEFAULT_SEED);
        Self {
            timeline: Timeline::new(setup.expect("every campaign is a scene")),
            handset_set: HandsetSet::default(),
            driver: Driver::Recording,
            is_built_in: false,
            is_all_pilots: false,
            is_playing: true,
            is_ringing: false,
            loops_to: None,
            speed: 4,
            is_at_handset_speed: false,
            awaited: None,
            rounded: None,
            devices: InputDevices::default(),
            keys: Keys::default(),
            save: storage::peek().unwrap_or_default(),
            host_ms: 0.0,
            is_stale: true,
            pacer: Pacer::default(),
        }
    }

    pub fn load(&mut self, timeline: Timeline, driver: Driver) {
        self.timeline = timeline;
        self.awaited = None;
        self.is_ringing = false;
        self.is_built_in = false;
        self.handset_set.rewind(self.timeline.run());
        self.hand_to(driver);
    }

    /// From this frame on. A person's first move, not this, replaces what was recorded after it.
    pub fn hand_to(&mut self, driver: Driver) {
        self.driver = driver;
        self.is_stale = true;
        if let Driver::Pilot(skill) = driver {
            self.handset_set.rewind(self.timeline.run());
            self.timeline.hand_to(skill);
        }
        self.is_all_pilots = matches!(driver, Driver::Pilot(_)) && self.timeline.frame() == 0;
    }

    pub fn wind_to(&mut self, frame: Frames) {
        let is_ahead = frame > self.timeline.replay().frames() && self.timeline.is_growing();
        self.awaited = is_ahead.then_some(frame);
        self.timeline.wind_to(frame);
        self.is_stale = true;
    }

    /// Starts again if it is at the end.
    pub fn set_playing(&mut self, is_playing: bool) {
        if is_playing && self.is_at_end() {
            self.wind_to(self.loops_to.unwrap_or(0));
        }
        self.is_playing = is_playing;
        self.is_ringing = false;
        self.is_stale = true;
    }

    /// As MIDP does for a call: the game stops, forgets its keys, and stays paused afterward.
    pub fn set_ringing(&mut self, is_ringing: bool) {
        self.devices.release_all();
        self.is_playing = false;
        self.is_ringing = is_ringing;
        self.is_stale = true;
    }

    /// The person has gone elsewhere.
    pub fn interrupt(&mut self) {
        self.devices.release_all();
        self.is_playing &= self.driver != Driver::Person;
        self.is_stale = true;
    }

    /// Plays one frame.
    pub fn step(&mut self, keys: Keys) {
        let is_recorded = self.timeline.frame() < self.timeline.replay().frames();
        if self.driver == Driver::Person && !(is_recorded && input(keys) == Input::default()) {
            self.handset_set.rewind(self.timeline.run());
            self.timeline.steer(input(keys));
        } else {
            if !is_recorded {
                self.timeline.grow();
            }
            self.timeline.wind_to(self.timeline.frame() + 1);
        }
        self.is_stale = true;
    }

    /// Says whether the page has anything new to show.
    pub fn refresh(&mut self, time: Micros) -> bool {
        self.devices.read_pads(&self.save, true);
        let started = now();
        let before = self.keys;
        let period = FRAME_BUDGET * 4 / Micros::from(self.speed.min(4));
        let is_due = self.pacer.is_due(time, period);
        if is_due {
            self.keys = self.devices.poll();
            self.handle_keys();
            self.play();
        }
        let is_new = std::mem::take(&mut self.is_stale);
        if is_new {
            self.paint();
            self.host_ms = now() - started;
        }
        if is_due && self.is_playing && self.is_at_handset_speed {
            let cost = self.handset_set.main().map_or(0, |handset| handset.cost());
            self.pacer
                .delay(cost.saturating_sub(FRAME_BUDGET) * period / FRAME_BUDGET);
        }
        self.work_ahead() | is_new | (self.keys != before)
    }

    fn is_at_end(&self) -> bool {
        let is_last = self.timeline.frame() == self.timeline.replay().frames();
        self.timeline.run().world().is_over() || (is_last && self.driver == Driver::Recording)
    }

    /// The game's own keys work the playback whenever they are not steering.
    fn handle_keys(&mut self) {
        let keys = self.keys;
        let pressed = |these: &[Key]| these.iter().any(|&key| keys.was_pressed(key));
        let is_steering = self.driver == Driver::Person && self.is_playing;
        if self.is_ringing {
            if pressed(&[Key::LeftSoft, Key::RightSoft, Key::Fire]) {
                self.set_ringing(false);
            }
        } else if pressed(&[Key::RightSoft]) || (!is_steering && pressed(&[Key::Num5, Key::Fire])) {
            self.set_playing(!self.is_playing);
            // Or the same press would raise the Bell.
            self.keys = Keys::default();
        }
    }

    fn play(&mut self) {
        if !self.is_playing || self.awaited.is_some() {
            return;
        }
        for _ in 0..self.speed.div_ceil(4) {
            self.step(self.keys);
        }
        match self.loops_to {
            _ if !self.is_at_end() => {}
            Some(frame) if self.driver == Driver::Person => {
                self.wind_to(frame);
                self.handset_set.rewind(self.timeline.run());
                self.timeline.cut();
            }
            Some(frame) => self.wind_to(frame),
            None => self.is_playing = false,
        }
    }

    pub fn paint(&mut self) {
        self.handset_set.paint(&self.timeline, self.is_ringing);
        if let Some(screen) = &mut self.rounded {
            screen.show(&with_rounded_steps(self.timeline.run()));
        }
    }

    /// Says whether there was any to do.
    fn work_ahead(&mut self) -> bool {
        let is_moving = self.is_playing && self.awaited.is_none();
        let deadline = now()
            + if is_moving {
                SPARE_WHILE_PLAYING
            } else {
                SPARE_WHILE_PAUSED
            };
        let mut has_worked = false;
        // The main handset's profiler keeps up with the pilot; the others wait for it to finish.
        while now() < deadline && (self.timeline.grow() | self.handset_set.catch_up(&self.timeline))
        {
            has_worked = true;
        }
        if let Some(frame) = self.awaited {
            self.wind_to(frame);
        }
        has_worked
    }
}
