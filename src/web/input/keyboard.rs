//! The computer's keyboard, by the places of its keys.

use formats::Bindings;
use game::Typing;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::InputDevices;

/// Where every key is the page's.
const FIELDS: &str =
    "input:not([type=checkbox], [type=file]), textarea, [contenteditable], dialog, dialog *";
/// Where Enter and Space are. They open a list, which then takes the arrows for itself.
const BUTTONS: &str = "button, a, summary, select, input";
const SHIFTS: [&str; 2] = ["ShiftLeft", "ShiftRight"];

impl InputDevices {
    pub fn key_down(&mut self, event: &KeyboardEvent, bindings: &Bindings) {
        let code = event.code();
        if SHIFTS.contains(&&*code) {
            self.last_shift.clone_from(&code);
        }
        if bindings.key(&code).is_some() && is_for_the_game(event) {
            event.prevent_default();
            if !event.repeat() {
                self.press(&code, bindings);
            }
            if hides_shift(event) {
                self.press(&self.last_shift.clone(), bindings);
            }
        }
        self.follow_shift(event);
    }

    pub fn key_up(&mut self, event: &KeyboardEvent) {
        // macOS reports no release for a key that came up while Command was down.
        match event.code() {
            code if code.starts_with("Meta") => self.release_all(),
            code => self.hold(&code, None),
        }
        self.follow_shift(event);
    }

    /// Windows sends one release for two Shifts, and none for one that it is hiding.
    fn follow_shift(&mut self, event: &KeyboardEvent) {
        let can_tell = match event.code() {
            code if SHIFTS.contains(&&*code) => event.type_() == "keyup",
            code => is_numpad_digit(&code) && !hides_shift(event),
        };
        if can_tell && !event.shift_key() {
            SHIFTS.iter().for_each(|shift| self.hold(shift, None));
        }
    }
}

/// What a key would do to a name. Unlike steering, this goes by the letter that is printed on it.
pub(in crate::web) fn typing(event: &KeyboardEvent) -> Option<Typing> {
    match event.key().as_bytes() {
        _ if !is_for_the_game(event) => None,
        b"Backspace" => Some(Typing::Erase),
        &[letter] if letter.is_ascii_graphic() => Some(Typing::Letter(letter.into())),
        // Another alphabet's letter is no use, but nor may it act as the control in its place.
        _ if event.code().starts_with("Key") => event.code().pop().map(Typing::Letter),
        _ => None,
    }
}

/// With Num Lock on, Windows turns Shift and a numpad digit into an arrow, and pretends that Shift
/// came up just before.
fn hides_shift(event: &KeyboardEvent) -> bool {
    is_numpad_digit(&event.code()) && event.get_modifier_state("NumLock") && event.key().len() > 1
}

fn is_numpad_digit(code: &str) -> bool {
    matches!(code.strip_prefix("Numpad").map(str::len), Some(1))
}

fn is_for_the_game(event: &KeyboardEvent) -> bool {
    let target = event.target().and_then(|it| it.dyn_into::<Element>().ok());
    let is_in = |controls| {
        target
            .as_ref()
            .is_some_and(|it| it.matches(controls) == Ok(true))
    };
    let is_for_a_button =
        matches!(&*event.code(), "Enter" | "NumpadEnter" | "Space") && is_in(BUTTONS);
    let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    !(is_in(FIELDS) || is_for_a_button || is_shortcut)
}
