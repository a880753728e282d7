//! Plays, pauses and winds any Midlet's timeline: what happens at each refresh of the monitor.

use bench::Timeline;
use cldc::Frames;
use formats::Preferences;
use handset::{FRAME_BUDGET, Key, Keys, Micros, Midlet, Pacer, Recording};
use web_sys::KeyboardEvent;

use super::handset_set::HandsetSet;
use crate::web::clock::now;
use crate::web::input::InputDevices;
use crate::web::store;

/// Milliseconds of each refresh that go to recording and costing ahead.
const SPARE_WHILE_PLAYING: f64 = 8.0;
const SPARE_WHILE_PAUSED: f64 = 25.0;
/// Milliseconds that a jump may take at once. The rest of it is left for later refreshes.
const LONGEST_JUMP: f64 = 100.0;
const MOST_UNDOS: usize = 20;

/// Plays on a copy of the Midlet, ahead of whoever is watching.
pub(super) trait Autopilot<M: Midlet> {
    fn name(&self) -> &'static str;

    fn is_finished(&self) -> bool;

    /// Plays a frame, and returns its input and the hash after it.
    fn play(&mut self) -> (M::Input, u32);
}

/// Who decides what happens next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Driver {
    Person,
    Autopilot,
    Recording,
}

/// A run as it was before a take-over at `frame`.
struct Erased<M: Midlet, A> {
    frame: Frames,
    recording: Recording<M::Input>,
    autopilot: Option<A>,
}

pub(super) struct Playback<M: Midlet, A> {
    pub timeline: Timeline<M>,
    pub handsets: HandsetSet<M>,
    pub driver: Driver,
    /// It goes on recording for a person too, until their first move.
    pub autopilot: Option<A>,
    /// Otherwise it takes no keys and no time.
    pub is_active: bool,
    pub is_playing: bool,
    pub is_ringing: bool,
    /// It goes back to this frame when it reaches the end.
    pub loops_to: Option<Frames>,
    /// In quarters of the Midlet's own.
    pub speed: u32,
    pub is_at_handset_speed: bool,
    pub devices: InputDevices,
    pub keys: Keys,
    pub preferences: Preferences,
    pub host_ms: f64,
    /// The screens need painting.
    pub is_stale: bool,
    /// Otherwise nothing is recorded or costed before it is needed.
    pub is_working_ahead: bool,
    /// It changes whenever the run does, other than by an autopilot's recording more of it.
    pub revision: u32,
    /// The latest last.
    erased: Vec<Erased<M, A>>,
    /// A frame that was asked for, and has yet to be recorded or reached.
    awaited: Option<Frames>,
    /// Some screen has yet to reach this frame.
    is_behind: bool,
    /// The next frame to be played is the first since the phone rang.
    has_rung: bool,
    /// Pauses even while a person steers, so the Midlet never gets it.
    pause_key: Option<Key>,
    pacer: Pacer,
}

impl<M: Midlet, A: Autopilot<M>> Playback<M, A> {
    pub fn new(start: M, pause_key: Option<Key>) -> Self {
        Self {
            timeline: Timeline::new(start),
            handsets: HandsetSet::default(),
            driver: Driver::Recording,
            autopilot: None,
            is_active: true,
            is_playing: true,
            is_ringing: false,
            loops_to: None,
            speed: 4,
            is_at_handset_speed: false,
            devices: InputDevices::default(),
            keys: Keys::default(),
            preferences: store::peek().unwrap_or_default(),
            host_ms: 0.0,
            is_stale: true,
            is_working_ahead: true,
            revision: 0,
            erased: Vec::new(),
            awaited: None,
            is_behind: false,
            has_rung: false,
            pause_key,
            pacer: Pacer::default(),
        }
    }

    pub fn load(&mut self, timeline: Timeline<M>) {
        self.timeline = timeline;
        self.driver = Driver::Recording;
        self.autopilot = None;
        self.is_working_ahead = true;
        self.revision += 1;
        self.erased.clear();
        self.awaited = None;
        self.has_rung = false;
        self.is_ringing = false;
        self.is_stale = true;
        self.handsets.rewind(&self.timeline);
    }

    /// Lets `autopilot` record the rest from this frame. With none it is a person's, whose first
    /// move, and not this, replaces what was recorded.
    pub fn hand_to(&mut self, autopilot: Option<A>) {
        self.driver = Driver::Person;
        self.is_stale = true;
        if autopilot.is_some() {
            self.cut();
            self.driver = Driver::Autopilot;
            self.autopilot = autopilot;
        }
    }

    /// Whether an autopilot has more to record.
    pub fn is_growing(&self) -> bool {
        self.autopilot.as_ref().is_some_and(|it| !it.is_finished())
    }

    pub fn wind_to(&mut self, frame: Frames) {
        let is_ahead = frame > self.timeline.length() && self.is_growing();
        self.has_rung &= frame == self.timeline.frame();
        let deadline = now() + LONGEST_JUMP;
        let is_there = self.timeline.wind_toward(frame, || now() < deadline);
        self.awaited = (is_ahead || !is_there).then_some(frame);
        self.is_stale = true;
    }

    /// Whether some screen is on its way to another frame.
    pub fn is_winding(&self) -> bool {
        self.awaited.is_some() || self.is_behind
    }

    /// Stopping gives up on a frame that it has yet to reach.
    pub fn set_working_ahead(&mut self, is_on: bool) {
        self.is_working_ahead = is_on;
        self.awaited.take_if(|_| !is_on);
        self.is_stale = true;
    }

    pub fn can_undo(&self) -> bool {
        !self.erased.is_empty()
    }

    pub fn undo(&mut self) {
        let Some(erased) = self.erased.pop() else {
            return;
        };
        self.set_playing(false);
        self.awaited = None;
        self.timeline.wind_to(erased.frame);
        self.begin_revision();
        self.timeline.restore(erased.recording);
        self.autopilot = erased.autopilot;
        self.driver = self
            .autopilot
            .as_ref()
            .map_or(Driver::Recording, |_| Driver::Autopilot);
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
        self.set_playing(false);
        self.is_ringing = is_ringing;
        self.has_rung |= is_ringing;
    }

    pub fn key_down(&mut self, event: &KeyboardEvent) {
        if self.is_active {
            self.devices.key_down(event, &self.preferences.bindings);
        }
    }

    /// The person has gone elsewhere.
    pub fn interrupt(&mut self) {
        self.devices.release_all();
        self.is_playing &= self.driver != Driver::Person;
        self.is_stale = true;
    }

    /// Plays one frame, with the keys that are held if a person is steering.
    pub fn step(&mut self) {
        let has_rung = std::mem::take(&mut self.has_rung);
        let told = |input| {
            if has_rung {
                M::after_call(input)
            } else {
                input
            }
        };
        let input = M::input(self.keys);
        if self.timeline.frame() == self.timeline.length() {
            self.grow();
        }
        let recorded = self.timeline.recording().input_after(self.timeline.frame());
        // Shift is the 0 key, and is also half of a shortcut.
        let is_steered = input != M::Input::default() && self.keys.down().any(|it| it != Key::Num0);
        let is_idle = recorded.is_some() && !is_steered;
        match recorded {
            _ if self.driver == Driver::Person && !is_idle => {
                self.cut();
                self.timeline.steer(told(input));
            }
            Some(input) if told(input) != input => {
                self.begin_revision();
                self.timeline.amend(told(input));
            }
            _ => self.timeline.wind_to(self.timeline.frame() + 1),
        }
        self.awaited = None;
        self.is_stale = true;
    }

    /// Says whether the page has anything new to show. `on_paint` follows any painting.
    pub fn refresh(&mut self, time: Micros, on_paint: impl FnOnce(&M)) -> bool {
        if !self.is_active {
            return false;
        }
        self.devices.read_pads(&self.preferences, true);
        let started = now();
        let keys_before = self.keys;
        let period = FRAME_BUDGET * 4 / Micros::from(self.speed.min(4));
        let is_due = self.pacer.is_due(time, period);
        if is_due {
            self.keys = self.devices.poll();
            self.handle_keys();
            self.play();
        }
        let is_new = std::mem::take(&mut self.is_stale) || self.is_behind;
        if is_new {
            self.paint();
            on_paint(self.timeline.midlet());
            self.host_ms = now() - started;
        }
        if is_due && self.is_playing && self.is_at_handset_speed {
            let cost = self.handsets.main().map_or(0, |handset| handset.cost());
            self.pacer
                .delay(cost.saturating_sub(FRAME_BUDGET) * period / FRAME_BUDGET);
        }
        self.work_ahead() | is_new | (self.keys != keys_before)
    }

    pub fn paint(&mut self) {
        let deadline = now() + SPARE_WHILE_PAUSED;
        let has_time = || now() < deadline;
        self.is_behind = !self
            .handsets
            .paint(&self.timeline, self.is_ringing, has_time);
    }

    fn is_at_end(&self) -> bool {
        let is_last = self.timeline.frame() == self.timeline.length();
        self.timeline.midlet().is_over() || (is_last && self.driver == Driver::Recording)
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
        } else if pressed(self.pause_key.as_slice())
            || (!is_steering && pressed(&[Key::Num5, Key::Fire, Key::RightSoft]))
        {
            self.set_playing(!self.is_playing);
            // Or the game would take the same press.
            self.keys = Keys::default();
        }
    }

    fn play(&mut self) {
        if !self.is_playing || self.is_winding() {
            return;
        }
        for _ in 0..self.speed.div_ceil(4) {
            self.step();
        }
        match self.loops_to {
            _ if !self.is_at_end() => {}
            Some(frame) if self.driver == Driver::Person => {
                self.timeline.wind_to(frame);
                self.cut();
            }
            Some(frame) => self.wind_to(frame),
            None => self.is_playing = false,
        }
    }

    /// Sets aside all that came after this frame.
    fn cut(&mut self) {
        let frame = self.timeline.frame();
        let autopilot = self.autopilot.take();
        if frame < self.timeline.length() {
            let recording = self.timeline.recording().clone();
            self.erased.push(Erased {
                frame,
                recording,
                autopilot,
            });
            self.erased
                .drain(..self.erased.len().saturating_sub(MOST_UNDOS));
        }
        self.begin_revision();
        self.timeline.cut();
    }

    /// The frames after this one are to be played differently.
    fn begin_revision(&mut self) {
        self.revision += 1;
        self.handsets.rewind(&self.timeline);
    }

    /// Records one more of the autopilot's frames, and says whether there was one.
    fn grow(&mut self) -> bool {
        let autopilot = self.autopilot.as_mut().filter(|it| !it.is_finished());
        let played = autopilot.map(A::play);
        played
            .inspect(|&(input, hash)| self.timeline.append(input, hash))
            .is_some()
    }

    /// Says whether there was any to do.
    fn work_ahead(&mut self) -> bool {
        let spare = match self.is_playing && self.awaited.is_none() {
            true => SPARE_WHILE_PLAYING,
            false => SPARE_WHILE_PAUSED,
        };
        let deadline = now() + spare;
        let mut has_worked = false;
        // The main handset's profiler keeps up with the autopilot; the others wait for it to finish.
        let is_wanted = self.is_working_ahead || self.awaited.is_some();
        while is_wanted
            && now() < deadline
            && (self.grow() | self.handsets.catch_up(&self.timeline))
        {
            has_worked = true;
        }
        if let Some(frame) = self.awaited {
            self.wind_to(frame);
        }
        has_worked
    }
}
