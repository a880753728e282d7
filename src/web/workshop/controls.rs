//! The buttons that work the playback.

use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;

use game::{Difficulty, Run, Setup, rounding};
use handset::Micros;
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Event, KeyboardEvent};

use super::handset_set::ShownDisplay;
use super::pilot_run::PilotRun;
use super::playback::Playback;
use crate::built_in::built_in_campaign;
use crate::web::clock::on_every_refresh;
use crate::web::dom::{on, report_panics};

/// What the Bench and the Lab hold of a run.
#[wasm_bindgen]
pub struct Workshop(pub(super) Rc<RefCell<State>>);

pub(super) struct State {
    pub playback: Playback<Run, PilotRun>,
    /// The run is of the game as it ships, and not of a file.
    pub is_built_in: bool,
    /// A pilot has played all of it.
    pub is_all_pilots: bool,
    /// Shows the run with its bullets moved the rejected way.
    pub rounded: Option<ShownDisplay<Run>>,
}

impl State {
    fn refresh(&mut self, time: Micros) -> bool {
        self.playback.refresh(time, |run| {
            if let Some(shown) = &mut self.rounded {
                shown.show(&rounding::with_rounded_steps(run), false);
            }
        })
    }
}

impl Workshop {
    pub(super) fn playback(&self) -> Ref<'_, Playback<Run, PilotRun>> {
        Ref::map(self.0.borrow(), |it| &it.playback)
    }

    pub(super) fn playback_mut(&self) -> RefMut<'_, Playback<Run, PilotRun>> {
        RefMut::map(self.0.borrow_mut(), |it| &mut it.playback)
    }
}

#[wasm_bindgen]
impl Workshop {
    /// With no handset yet, and nothing worth playing.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "() => void")] on_change: Function,
        #[wasm_bindgen(unchecked_param_type = "(message: string) => void")] on_panic: Function,
    ) -> Self {
        report_panics(on_panic);
        let campaign = built_in_campaign(Difficulty::Normal);
        let setup = Setup::new(campaign, "campaign", Setup::DEFAULT_SEED);
        let state = Rc::new(RefCell::new(State {
            playback: Playback::new(Run::new(setup.expect("every campaign is a scene"))),
            is_built_in: false,
            is_all_pilots: false,
            rounded: None,
        }));
        on(&state, "keydown", |State { playback, .. }, event| {
            let bindings = &playback.preferences.bindings;
            playback.devices.key_down(&event, bindings);
        });
        on(&state, "keyup", |it, event: KeyboardEvent| {
            it.playback.devices.key_up(&event)
        });
        on(&state, "blur", |it, _: Event| it.playback.interrupt());
        on_every_refresh(&state, on_change, State::refresh);
        Self(state)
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

    /// Goes to `frame`, as soon as it has been recorded.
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
}
