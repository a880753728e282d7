//! From a handset's panel to a `<canvas>`.

use handset::lcd::Panel;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

pub(super) struct HtmlCanvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl HtmlCanvas {
    pub fn new(element: HtmlCanvasElement) -> Self {
        let context = element.get_context("2d").ok().flatten();
        Self {
            context: context
                .expect("the browser draws on a canvas")
                .unchecked_into(),
            element,
        }
    }

    /// Takes the panel's size too. The image is a view of wasm memory, so nothing is copied twice.
    pub fn show(&self, panel: &Panel) {
        let (width, height) = (panel.width().into(), panel.height().into());
        if (self.element.width(), self.element.height()) != (width, height) {
            self.element.set_width(width);
            self.element.set_height(height);
        }
        ImageData::new_with_u8_clamped_array(Clamped(panel.rgba()), width)
            .and_then(|image| self.context.put_image_data(&image, 0.0, 0.0))
            .expect("the frame could not be shown");
    }
}
