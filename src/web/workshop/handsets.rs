//! Putting handsets in the rack, and on show.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::controls::Workshop;
use super::rack::Screen;
use crate::formats::read_profile;
use crate::web::canvas::Canvas;
use crate::web::objects;
use crate::web::shelf::{self, Shelved};

#[wasm_bindgen]
impl Workshop {
    /// Racks every handset on the shelf, and tells `notify` of any that cannot be read.
    #[wasm_bindgen(js_name = rackAll, unchecked_return_type = "Profile[]")]
    pub fn rack_all(
        &self,
        #[wasm_bindgen(unchecked_param_type = "(notice: string) => void")] notify: Function,
    ) -> Vec<JsValue> {
        let mut notices = Vec::new();
        let handsets = shelf::handsets(&mut notices);
        for notice in notices {
            _ = notify.call1(&JsValue::NULL, &notice.into());
        }
        handsets.into_iter().map(|it| self.rack(it)).collect()
    }

    /// Adds or replaces a handset, which is then not on show. Throws `line:column: cause`, and
    /// changes nothing, if `text` is faulty.
    #[wasm_bindgen(js_name = putHandset, unchecked_return_type = "Profile")]
    pub fn put_handset(&self, id: String, text: String) -> Result<JsValue, JsError> {
        let profile = read_profile(&text)?;
        Ok(self.rack(Shelved { id, text, profile }))
    }

    /// Takes a handset out of the rack.
    #[wasm_bindgen(js_name = removeHandset)]
    pub fn remove_handset(&self, id: &str) {
        self.0.borrow_mut().rack.remove(id);
    }

    /// Chooses the handset that is costed first, paces the run and makes the GIF.
    #[wasm_bindgen(js_name = makeMain)]
    pub fn make_main(&self, id: &str) {
        let deck = &mut *self.0.borrow_mut();
        deck.rack.make_main(id);
        deck.is_stale = true;
    }

    /// Shows a handset on `canvas`, or stops showing it.
    pub fn attach(&self, id: &str, canvas: Option<HtmlCanvasElement>) {
        let deck = &mut *self.0.borrow_mut();
        deck.rack.attach(id, canvas.map(Canvas::new));
        deck.paint();
        deck.is_stale = true;
    }

    /// Shows the main handset again on `canvas`, with every bullet's step rounded to whole pixels.
    #[wasm_bindgen(js_name = attachRounded)]
    pub fn attach_rounded(&self, canvas: Option<HtmlCanvasElement>) {
        let deck = &mut *self.0.borrow_mut();
        let screen = canvas.zip(deck.rack.main());
        deck.rounded = screen.map(|(canvas, slot)| Screen::new(&slot.profile, Canvas::new(canvas)));
        deck.is_stale = true;
    }
}

impl Workshop {
    fn rack(&self, handset: Shelved) -> JsValue {
        let object = objects::handset(&handset);
        self.0.borrow_mut().rack.put(&handset.id, handset.profile);
        object
    }
}
