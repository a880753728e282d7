//! The buttons that work the playback.

use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Event, KeyboardEvent};

use super::subject::{Playback, State};
use crate::web::clock::on_every_refresh;
use crate::web::dom::on;

/// What the Bench and the Lab hold of a run.
#[wasm_bindgen]
pub struct Workshop(pub(super) Rc<RefCell<State>>);

impl Workshop {
    pub(super) fn start(state: State, on_change: Function) -> Self {
        let state = Rc::new(RefCell::new(state));
        on(&state, "keydown", |it, event| it.playback.key_down(&event));
        on(&state, "keyup", |it, event: KeyboardEvent| {
            it.playback.devices.key_up(&event)
        });
        on(&state, "blur", |it, _: Event| it.playback.interrupt());
        on_every_refresh(&state, on_change, State::refresh);
        Self(state)
    }

    pub(super) fn playback(&self) -> Ref<'_, Playback> {
        Ref::map(self.0.borrow(), |it| &it.playback)
    }

    pub(super) fn playback_mut(&self) -> RefMut<'_, Playback> {
        RefMut::map(self.0.borrow_mut(), |it| &mut it.playback)
    }
}

#[wasm_bindgen]
impl Workshop {
    /// While another has the page, it takes no keys and no time.
    #[wasm_bindgen(js_name = setActive)]
    pub fn set_active(&self, is_active: bool) {
        self.playback_mut().is_active = is_active;
    }

    /// Plays or pauses.
    #[wasm_bindgen(js_name = setPlaying)]
    pub fn set_playing(&self, is_playing: bool) {
        self.playback_mut().set_playing(is_playing);
    }

    /// From 0.25 to 8.
    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&self, speed: f64) {
        self.playback_mut().speed = ((speed * 4.0) as u32).clamp(1, 32);
    }

    /// Whether a frame takes as long as the main handset would.
    #[wasm_bindgen(js_name = setHandsetSpeed)]
    pub fn set_handset_speed(&self, is_on: bool) {
        self.playback_mut().is_at_handset_speed = is_on;
    }

    /// Goes to `frame`, as soon as it can be reached.
    #[wasm_bindgen(js_name = windTo)]
    pub fn wind_to(&self, frame: u32) {
        self.playback_mut().wind_to(frame);
    }

    /// Plays one frame, with the keys that are held if a person is steering.
    pub fn step(&self) {
        self.playback_mut().step();
    }

    /// Begins or ends an incoming call.
    #[wasm_bindgen(js_name = setRinging)]
    pub fn set_ringing(&self, is_ringing: bool) {
        self.playback_mut().set_ringing(is_ringing);
    }

    /// Brings back what the last take-over erased, and pauses where that began.
    pub fn undo(&self) {
        self.playback_mut().undo();
    }

    /// Whether the run is recorded and costed ahead of the frame on the screen.
    #[wasm_bindgen(js_name = setWorkingAhead)]
    pub fn set_working_ahead(&self, is_on: bool) {
        self.playback_mut().set_working_ahead(is_on);
    }
}
