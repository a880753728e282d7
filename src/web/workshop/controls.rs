//! The buttons that work the playback.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Event, KeyboardEvent};

use super::playback::Playback;
use crate::web::clock::on_every_refresh;
use crate::web::dom::{on, report_panics};

/// What the Bench and the Lab hold of a run.
#[wasm_bindgen]
pub struct Workshop(pub(super) Rc<RefCell<Playback>>);

#[wasm_bindgen]
impl Workshop {
    /// With no handset yet, and nothing worth playing.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "() => void")] on_change: Function,
        #[wasm_bindgen(unchecked_param_type = "(message: string) => void")] on_panic: Function,
    ) -> Self {
        report_panics(on_panic);
        let playback = Rc::new(RefCell::new(Playback::new()));
        on(&playback, "keydown", |it, event: KeyboardEvent| {
            it.devices.key_down(&event, &it.save)
        });
        on(&playback, "keyup", |it, event: KeyboardEvent| {
            it.devices.key_up(&event)
        });
        on(&playback, "blur", |it, _: Event| it.interrupt());
        on_every_refresh(&playback, on_change, Playback::refresh);
        Self(playback)
    }

    /// Plays or pauses.
    #[wasm_bindgen(js_name = setPlaying)]
    pub fn set_playing(&self, is_playing: bool) {
        self.0.borrow_mut().set_playing(is_playing);
    }

    /// From 0.25 to 8.
    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&self, speed: f64) {
        self.0.borrow_mut().speed = ((speed * 4.0) as u32).clamp(1, 32);
    }

    /// Whether a frame takes as long as the main handset would.
    #[wasm_bindgen(js_name = setHandsetSpeed)]
    pub fn set_handset_speed(&self, is_on: bool) {
        self.0.borrow_mut().is_at_handset_speed = is_on;
    }

    /// Goes to `frame`, as soon as it has been recorded.
    #[wasm_bindgen(js_name = windTo)]
    pub fn wind_to(&self, frame: u32) {
        self.0.borrow_mut().wind_to(frame);
    }

    /// Plays one frame, with the keys that are held if a person is steering.
    pub fn step(&self) {
        let playback = &mut *self.0.borrow_mut();
        playback.step(playback.keys);
    }

    /// Begins or ends an incoming call.
    #[wasm_bindgen(js_name = setRinging)]
    pub fn set_ringing(&self, is_ringing: bool) {
        self.0.borrow_mut().set_ringing(is_ringing);
    }
}
