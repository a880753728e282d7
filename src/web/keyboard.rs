//! From the computer's keyboard to the handset's keys.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use crate::handset::Key::{self, *};
use crate::handset::Keypad;

/// By physical key. A numpad is a phone's keypad upside down, so its rows are swapped.
const BINDINGS: [(Key, &[&str]); 19] = [
    (Up, &["ArrowUp", "KeyW"]),
    (Down, &["ArrowDown", "KeyS"]),
    (Left, &["ArrowLeft", "KeyA"]),
    (Right, &["ArrowRight", "KeyD"]),
    (Fire, &["Enter", "NumpadEnter", "KeyZ"]),
    (LeftSoft, &["KeyQ"]),
    (RightSoft, &["KeyE", "Escape", "KeyP"]),
    (Num0, &["Digit0", "Numpad0", "ShiftLeft", "ShiftRight"]),
    (Num1, &["Digit1", "Numpad7"]),
    (Num2, &["Digit2", "Numpad8"]),
    (Num3, &["Digit3", "Numpad9"]),
    (Num4, &["Digit4", "Numpad4"]),
    (Num5, &["Digit5", "Numpad5", "KeyX", "Space"]),
    (Num6, &["Digit6", "Numpad6"]),
    (Num7, &["Digit7", "Numpad1"]),
    (Num8, &["Digit8", "Numpad2"]),
    (Num9, &["Digit9", "Numpad3"]),
    (Star, &["NumpadMultiply"]),
    (Pound, &["NumpadDivide", "KeyM"]),
];

/// The physical keys that are down. Two may stand for one key of the handset.
#[derive(Default)]
pub(super) struct Keyboard {
    held: Vec<(String, Key)>,
}

impl Keyboard {
    pub fn press(&mut self, event: &KeyboardEvent, keypad: &mut Keypad) {
        let code = event.code();
        let binding = BINDINGS.iter().find(|(_, codes)| codes.contains(&&*code));
        let Some(&(key, _)) = binding.filter(|_| is_for_the_game(event)) else {
            return;
        };
        event.prevent_default();
        // After an interruption, a key still held counts as up until it is pressed again.
        if !event.repeat() {
            self.held.push((code, key));
            keypad.set(key, true);
        }
    }

    pub fn release(&mut self, event: &KeyboardEvent, keypad: &mut Keypad) {
        let code = event.code();
        let Some(&(_, key)) = self.held.iter().find(|(held, _)| *held == code) else {
            return;
        };
        self.held.retain(|(held, _)| *held != code);
        keypad.set(key, self.held.iter().any(|&(_, held)| held == key));
    }
}

/// Not a shortcut of the browser's, nor a key that the focused control has a use for.
fn is_for_the_game(event: &KeyboardEvent) -> bool {
    let controls = match &*event.code() {
        "Enter" | "NumpadEnter" | "Space" => {
            "input, select, textarea, dialog *, button, a, summary"
        }
        _ => "input, select, textarea, dialog *",
    };
    let target = event.target().and_then(|it| it.dyn_into::<Element>().ok());
    let is_in_control = target.is_some_and(|it| it.matches(controls) == Ok(true));
    !(is_in_control || event.ctrl_key() || event.meta_key() || event.alt_key())
}
