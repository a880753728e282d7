//! A cartridge on the Play page. That page's own module has the keys, the pads and the player's
//! choices, and works this through its `play::slot`.

use cartridge::Game;
use cldc::{Named, Task};
use formats::decimal::milliseconds;
use formats::read_profile;
use handset::{Emulator, Key, Keypad, Micros, Midlet, Overrides, Profile};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, console};

use super::Cartridge;
use super::records::StoredRecords;
use crate::web::audio::Speaker;
use crate::web::canvas::HtmlCanvas;
use crate::web::clock;
use crate::web::objects::object;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface CartridgeStats {
  frame: number; host_ms: number; handset_ms: number; instructions: number;
  failure: string | null; failure_message: string | null; is_saving: boolean;
}
"#;

/// A cartridge running on one handset.
#[wasm_bindgen]
pub struct Player {
    emulator: Emulator<Game>,
    keypad: Keypad,
    records: StoredRecords,
    speaker: Speaker,
    canvas: HtmlCanvas,
    host_ms: f64,
}

#[wasm_bindgen]
impl Player {
    /// Its records are those kept under `name`. A `profile` is given as its text.
    #[wasm_bindgen(constructor)]
    pub fn new(
        cartridge: &Cartridge,
        name: &str,
        seed: u32,
        profile: &str,
        paint_every: u8,
        is_turned: bool,
        canvas: HtmlCanvasElement,
    ) -> Self {
        let mut player = Self {
            emulator: Emulator::new(
                cartridge.game(seed),
                &listed(profile, paint_every, is_turned),
            ),
            keypad: Keypad::default(),
            records: StoredRecords::of(name),
            speaker: Speaker::default(),
            canvas: HtmlCanvas::new(canvas),
            host_ms: 0.0,
        };
        player.fetch();
        player.canvas.show(player.emulator.display.panel());
        player
    }

    /// Starts again, on this handset.
    pub fn restart(&mut self, profile: &str, paint_every: u8, is_turned: bool) {
        self.emulator
            .set_profile(&listed(profile, paint_every, is_turned));
        self.fetch();
        self.canvas.show(self.emulator.display.panel());
    }

    /// At each refresh of the monitor, with the names of the keys that are `down`. Plays a frame if
    /// one is due, and says whether it did.
    pub fn refresh(
        &mut self,
        now: Micros,
        down: &str,
        is_at_handset_speed: bool,
        is_muted: bool,
    ) -> bool {
        for &key in Key::ALL {
            let is_down = down.split(' ').any(|it| it == key.name());
            self.keypad.set(key, is_down);
        }
        let started = clock::now();
        let was_running = self.emulator.midlet.failure().is_none();
        self.emulator.is_at_handset_speed = is_at_handset_speed;
        if !self.emulator.refresh(now, || self.keypad.poll()) {
            return false;
        }
        self.canvas.show(self.emulator.display.panel());
        self.host_ms = clock::now() - started;

        let game = &mut self.emulator.midlet;
        if !is_muted {
            self.speaker.follow(game);
        }
        if let Some(records) = game.records_mut() {
            self.records.keep(records);
        }
        for line in game.new_log().filter(|_| was_running) {
            console::log_1(&line.into());
        }
        true
    }

    /// The player has gone elsewhere.
    pub fn interrupt(&mut self) {
        self.keypad = Keypad::default();
        self.emulator.midlet.pause();
    }

    /// For every gesture, since only one can start the sound.
    pub fn wake(&mut self) {
        self.speaker.wake();
    }

    /// Takes in the records that other tabs have stored.
    pub fn fetch(&mut self) {
        if let Some(records) = self.emulator.midlet.records_mut() {
            self.records.fetch(records);
        }
    }

    /// How things stand after the last frame.
    #[wasm_bindgen(unchecked_return_type = "CartridgeStats")]
    pub fn stats(&self) -> JsValue {
        let game = &self.emulator.midlet;
        let failure = game.failure();
        let text = |text: Option<&str>| text.map_or(JsValue::NULL, JsValue::from);
        object! {
            frame: game.frame(),
            host_ms: self.host_ms,
            handset_ms: milliseconds(self.emulator.cost()),
            instructions: self.emulator.logic()[Task::Instruction],
            failure: text(failure.map(|it| it.kind.name())),
            failure_message: text(failure.map(|it| &*it.message)),
            is_saving: !self.records.is_failing,
        }
    }
}

fn listed(profile: &str, paint_every: u8, is_turned: bool) -> Profile {
    let profile = read_profile(profile).expect("the page lists only profiles that it has read");
    profile.with(Overrides::chosen("", paint_every, is_turned))
}
