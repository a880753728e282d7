//! The workshop for Kunlun's own runs: scenes, replays, packs and the Lab's drafts.

mod findings;
mod lab;
mod loading;
mod packs;
mod pilot_run;
mod proof;
mod readings;

use std::rc::Rc;

pub(super) use game::controls::keys_for;
use game::{Campaign, Difficulty, Run, Setup, rounding};
use handset::{Key, Micros};
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::controls::Workshop;
use super::shown_display::ShownDisplay;
use crate::built_in::{self, built_in_campaign};
use crate::web::canvas::HtmlCanvas;
use crate::web::dom::report_panics;
use crate::web::{objects, profiles};
pub(in crate::web) use packs::open_pack;
use pilot_run::PilotRun;

pub(super) type Subject = Run;
pub(super) type Playback = super::playback::Playback<Run, PilotRun>;

pub(super) struct State {
    pub playback: Playback,
    /// Whose scenes are on offer, if not the game's own.
    other_stages: Option<Rc<Campaign>>,
    /// Those are the game's or a pack's, and not ones that only a replay has.
    is_campaign_linkable: bool,
    /// The run was begun from one of those scenes, and not read from a file.
    is_from_scene: bool,
    /// The playback's revision, if a pilot has played all of that.
    pilots_revision: Option<u32>,
    /// Shows the run with its bullets moved the rejected way.
    rounded: Option<ShownDisplay<Run>>,
}

impl State {
    pub fn refresh(&mut self, time: Micros) -> bool {
        self.playback.refresh(time, |run| {
            if let Some(shown) = &mut self.rounded {
                shown.show(&rounding::with_rounded_steps(run));
            }
        })
    }
}

/// Every phone, the built-in ones first. The site's build lists them for the pages.
#[wasm_bindgen(unchecked_return_type = "Profile[]")]
pub fn catalogue() -> Vec<JsValue> {
    let phones = [
        built_in::built_in_profiles_with_text(),
        built_in::catalogue(),
    ]
    .concat();
    phones
        .into_iter()
        .map(|it| objects::handset(&it.into()))
        .collect()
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
        let run = Run::new(setup.expect("every campaign is a scene"));
        let state = State {
            playback: Playback::new(run, Some(Key::RightSoft)),
            other_stages: None,
            is_campaign_linkable: true,
            is_from_scene: false,
            pilots_revision: None,
            rounded: None,
        };
        Self::start(state, on_change)
    }

    /// Adds every built-in and stored handset, and tells `notify` of any that cannot be read.
    #[wasm_bindgen(js_name = loadHandsets, unchecked_return_type = "Profile[]")]
    pub fn load_handsets(
        &self,
        #[wasm_bindgen(unchecked_param_type = "(notice: string) => void")] notify: Function,
    ) -> Vec<JsValue> {
        let mut notices = Vec::new();
        let handsets = profiles::all(&mut notices);
        for notice in notices {
            _ = notify.call1(&JsValue::NULL, &notice.in_words(Default::default()).into());
        }
        handsets.into_iter().map(|it| self.add(it)).collect()
    }

    /// Shows the main handset again on `canvas`, with every bullet's step rounded to whole pixels.
    #[wasm_bindgen(js_name = attachRounded)]
    pub fn attach_rounded(&self, canvas: Option<HtmlCanvasElement>) {
        let state = &mut *self.0.borrow_mut();
        let place = canvas
            .map(HtmlCanvas::new)
            .zip(state.playback.handsets.main());
        state.rounded = place.map(|(canvas, main)| ShownDisplay::new(&main.profile, canvas, false));
        state.playback.is_stale = true;
    }
}
