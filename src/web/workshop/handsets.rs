//! Adding handsets, and showing them.

use formats::read_profile;
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::controls::Workshop;
use super::handset_set::ShownDisplay;
use crate::web::canvas::HtmlCanvas;
use crate::web::fault::fault;
use crate::web::objects;
use crate::web::profiles::{self, ProfileEntry};

#[wasm_bindgen]
impl Workshop {
    /// Adds every built-in and stored handset, and tells `notify` of any that cannot be read.
    #[wasm_bindgen(js_name = loadHandsets, unchecked_return_type = "Profile[]")]
    pub fn load_handsets(
        &self,
        #[wasm_bindgen(unchecked_param_type = "(notice: string) => void")] notify: Function,
    ) -> Vec<JsValue> {
        let mut notices = Vec::new();
        let handsets = profiles::all(&mut notices);
        for notice in notices {
            _ = notify.call1(&JsValue::NULL, &notice.into());
        }
        handsets.into_iter().map(|it| self.add(it)).collect()
    }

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

    /// Shows the main handset again on `canvas`, with every bullet's step rounded to whole pixels.
    #[wasm_bindgen(js_name = attachRounded)]
    pub fn attach_rounded(&self, canvas: Option<HtmlCanvasElement>) {
        let state = &mut *self.0.borrow_mut();
        let place = canvas
            .map(HtmlCanvas::new)
            .zip(state.playback.handsets.main());
        state.rounded = place.map(|(canvas, main)| ShownDisplay::new(&main.profile, canvas));
        state.playback.is_stale = true;
    }
}

impl Workshop {
    fn add(&self, handset: ProfileEntry) -> JsValue {
        let object = objects::handset(&handset);
        self.playback_mut()
            .handsets
            .put(&handset.id, handset.profile);
        object
    }
}
