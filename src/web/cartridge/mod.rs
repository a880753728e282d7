//! Cartridges in the browser. These have a wasm module of their own, with the interpreter in it.

mod player;
mod records;

use std::rc::Rc;

use cartridge::Game;
use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::dom::report_panics;

/// A file that is sound.
#[wasm_bindgen]
pub struct Cartridge(Rc<cartridge::Cartridge>);

#[wasm_bindgen]
impl Cartridge {
    /// Throws the reason if `file` is not one.
    #[wasm_bindgen(constructor)]
    pub fn new(
        file: &[u8],
        #[wasm_bindgen(unchecked_param_type = "(message: string) => void")] on_panic: Function,
    ) -> Result<Self, JsError> {
        report_panics(on_panic);
        let cartridge = cartridge::Cartridge::read(file);
        let cartridge = cartridge.map_err(|error| JsError::new(&error.to_string()))?;
        Ok(Self(Rc::new(cartridge)))
    }
}

impl Cartridge {
    pub(super) fn game(&self, seed: u32) -> Game {
        Game::new(Rc::clone(&self.0), seed)
    }
}
