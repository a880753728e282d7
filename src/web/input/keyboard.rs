//! The computer's keyboard, by the places of its keys.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::Hands;
use crate::game::save::Save;

/// Where every key is the page's.
const FIELDS: &str =
    "input:not([type=checkbox], [type=file]), textarea, [contenteditable], dialog, dialog *";
/// Where Enter and Space are. They open a list, which then takes the arrows for itself.
const BUTTONS: &str = "button, a, summary, select, input";

impl Hands {
    pub fn key_down(&mut self, event: &KeyboardEvent, save: &Save) {
        let code = event.code();
        if save.bindings.key(&code).is_some() && is_for_the_game(event, &code) {
            event.prevent_default();
            if !event.repeat() {
                self.press(&code, save);
            }
        }
    }

    pub fn key_up(&mut self, event: &KeyboardEvent) {
        // macOS reports no release for a key that came up while Command was down.
        match event.code() {
            code if code.starts_with("Meta") => self.release_all(),
            code => self.hold(&code, None),
        }
    }
}

fn is_for_the_game(event: &KeyboardEvent, code: &str) -> bool {
    let target = event.target().and_then(|it| it.dyn_into::<Element>().ok());
    let is_in = |controls| {
        target
            .as_ref()
            .is_some_and(|it| it.matches(controls) == Ok(true))
    };
    let is_for_a_button = matches!(code, "Enter" | "NumpadEnter" | "Space") && is_in(BUTTONS);
    let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    !(is_in(FIELDS) || is_for_a_button || is_shortcut)
}
