//! The workshop for a cartridge. The playback's own timeline is on no handset, and only holds keys.

use bench::Timeline;
use cartridge::Game;
use formats::{KeyRecording, read_key_recording, write_key_recording};
use handset::{Key, KeyState, Micros};
use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::controls::Workshop;
use super::job::Job;
use super::playback::{Autopilot, Driver};
use crate::web::cartridge::Cartridge;
use crate::web::fault::fault;

pub(super) type Subject = Game;
pub(super) type Playback = super::playback::Playback<Game, NoPilot>;

pub(super) struct State {
    pub playback: Playback,
}

/// Nothing here knows how to play someone else's game.
pub(super) enum NoPilot {}

impl Autopilot<Game> for NoPilot {
    fn name(&self) -> &'static str {
        match *self {}
    }

    fn is_finished(&self) -> bool {
        match *self {}
    }

    fn play(&mut self) -> (KeyState, u32) {
        match *self {}
    }
}

impl State {
    pub fn refresh(&mut self, time: Micros) -> bool {
        let playback = &mut self.playback;
        // The fastest speed plays eight frames at once.
        if playback.timeline.frame() + 8 > KeyRecording::MAX_FRAMES {
            playback.driver = Driver::Recording;
        }
        playback.refresh(time, |_| {})
    }

    fn load(&mut self, cartridge: &Cartridge, keys: KeyRecording) {
        self.playback.handsets.reset();
        let timeline = Timeline::playing(cartridge.game(keys.seed), keys.inputs);
        self.playback.load(timeline);
    }
}

pub(super) fn keys_for(input: KeyState) -> impl Iterator<Item = Key> {
    input.held.down()
}

#[wasm_bindgen]
impl Job {
    /// On the keys of a `recording`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        cartridge: &Cartridge,
        recording: &str,
        #[wasm_bindgen(unchecked_param_type = "(share: number, step: string) => void")] on_progress: Function,
    ) -> Result<Self, JsError> {
        let keys = read_key_recording(recording)?;
        Ok(Self::of(
            Timeline::playing(cartridge.game(keys.seed), keys.inputs),
            on_progress,
        ))
    }
}

#[wasm_bindgen]
impl Workshop {
    /// With no handset yet, and nothing recorded.
    #[wasm_bindgen(constructor)]
    pub fn new(
        cartridge: &Cartridge,
        #[wasm_bindgen(unchecked_param_type = "() => void")] on_change: Function,
    ) -> Self {
        let playback = Playback::new(cartridge.game(1), None);
        Self::start(State { playback }, on_change)
    }

    /// Starts the run that `kunlun sweep` would make, for a person to take over.
    #[wasm_bindgen(js_name = loadCartridge)]
    pub fn load_cartridge(&self, cartridge: &Cartridge, seed: u32) {
        let state = &mut *self.0.borrow_mut();
        state.load(cartridge, KeyRecording::idle(seed));
        state.playback.hand_to(None);
    }

    /// Plays a recording into `cartridge`. Throws a fault, and changes nothing, if it is faulty.
    #[wasm_bindgen(js_name = loadRecording)]
    pub fn load_recording(&self, cartridge: &Cartridge, text: &str) -> Result<(), JsValue> {
        let keys = read_key_recording(text).map_err(fault)?;
        self.0.borrow_mut().load(cartridge, keys);
        Ok(())
    }

    /// To the `person`, or else to what has been recorded.
    #[wasm_bindgen(js_name = handTo)]
    pub fn hand_to(&self, driver: &str) {
        let playback = &mut *self.playback_mut();
        playback.hand_to(None);
        if driver != "person" {
            playback.driver = Driver::Recording;
        }
    }

    /// What its `seed()` returns.
    pub fn seed(&self) -> u32 {
        self.playback().timeline.start().seed()
    }

    /// The keys so far, as a file.
    pub fn recording(&self) -> String {
        write_key_recording(&KeyRecording {
            seed: self.seed(),
            inputs: self.playback().timeline.recording().inputs().collect(),
        })
    }

    /// Its latest lines up to this frame, on a handset that is on show.
    pub fn log(&self, id: &str) -> Vec<String> {
        let playback = self.playback();
        let shown = playback.handsets.get(id).and_then(|it| it.shown.as_ref());
        let run = shown.and_then(|it| it.own_run.as_ref());
        let lines = run.into_iter().flat_map(|it| it.midlet().log());
        lines
            .map(|(frame, line)| format!("{frame}: {line}"))
            .collect()
    }
}
