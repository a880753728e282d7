//! Adding handsets, and showing them.

use formats::read_profile;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::controls::Workshop;
use crate::web::canvas::HtmlCanvas;
use crate::web::fault::fault;
use crate::web::objects;
use crate::web::profiles::ProfileEntry;

#[wasm_bindgen]
impl Workshop {
    /// Adds or replaces a handset, which is then not on show. Throws a fault, and
    /// changes nothing, if `text` is faulty.
    #[wasm_bindgen(js_name = putHandset, unchecked_return_type = "Profile")]
    pub fn put_handset(&self, id: String, text: String) -> Result<JsValue, JsValue> {
        let profile = read_profile(&text).map_err(fault)?;
        Ok(self.add(ProfileEntry { id, text, profile }))
    }

    /// Stops showing and costing a handset.
    #[wasm_bindgen(js_name = removeHandset)]
    pub fn remove_handset(&self, id: &str) {
        self.playback_mut().handsets.remove(id);
    }

    /// Chooses the handset that is costed first, paces the run and makes the GIF.
    #[wasm_bindgen(js_name = makeMain)]
    pub fn make_main(&self, id: &str) {
        let playback = &mut *self.playback_mut();
        playback.handsets.make_main(id);
        playback.is_stale = true;
    }

    /// Shows a handset on `canvas`, or stops showing it.
    pub fn attach(&self, id: &str, canvas: Option<HtmlCanvasElement>) {
        let playback = &mut *self.playback_mut();
        playback.handsets.attach(id, canvas.map(HtmlCanvas::new));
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
