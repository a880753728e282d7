//! Adding handsets, and showing them.

use handset::Overrides;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::controls::Workshop;
use crate::web::canvas::HtmlCanvas;
use crate::web::fault::fault;
use crate::web::objects;
use crate::web::profiles::ProfileEntry;

/// What the Bench changes in every handset.
#[derive(Deserialize, Tsify)]
pub struct Levers {
    /// Empty, to leave it as each profile has it.
    detail: String,
    /// Likewise with 0.
    paint_every: u8,
    is_turned: bool,
}

impl From<Levers> for Overrides {
    fn from(levers: Levers) -> Self {
        Self::chosen(&levers.detail, levers.paint_every, levers.is_turned)
    }
}

#[wasm_bindgen]
impl Workshop {
    /// Adds or replaces a handset, which is then not on show. Throws a fault, and
    /// changes nothing, if `text` is faulty.
    #[wasm_bindgen(js_name = putHandset, unchecked_return_type = "Profile")]
    pub fn put_handset(
        &self,
        id: &str,
        text: String,
        levers: Option<Ts<Levers>>,
    ) -> Result<JsValue, JsValue> {
        let levers = levers
            .map(|it| it.to_rust())
            .transpose()
            .map_err(JsError::from)?;
        let entry = ProfileEntry::read(id.into(), text, self.playback().handsets.all_but(id));
        let mut entry = entry.map_err(fault)?;
        entry.profile = entry
            .profile
            .with(levers.map(Overrides::from).unwrap_or_default());
        Ok(self.add(entry))
    }

    /// Stops showing and costing a handset.
    #[wasm_bindgen(js_name = removeHandset)]
    pub fn remove_handset(&self, id: &str) {
        self.playback_mut().handsets.remove(id);
    }

    /// Chooses the handset that is costed first and paces the run.
    #[wasm_bindgen(js_name = makeMain)]
    pub fn make_main(&self, id: &str) {
        let playback = &mut *self.playback_mut();
        playback.handsets.make_main(id);
        playback.is_stale = true;
    }

    /// Shows a handset on `canvas`, or stops showing it.
    pub fn attach(
        &self,
        id: &str,
        canvas: Option<HtmlCanvasElement>,
        shows_overdraw: Option<bool>,
    ) {
        let playback = &mut *self.playback_mut();
        playback.handsets.attach(
            id,
            canvas.map(HtmlCanvas::new),
            shows_overdraw == Some(true),
        );
        playback.paint();
        playback.is_stale = true;
    }
}

impl Workshop {
    pub(super) fn add(&self, handset: ProfileEntry) -> JsValue {
        let object = objects::handset(&handset);
        self.playback_mut()
            .handsets
            .put(&handset.id, handset.profile);
        object
    }
}
