//! Which of a browser's keys and pad controls stand for which of the handset's keys.

use handset::Key::{self, *};

/// Keyboard keys go by their place and not their letter. A numpad is a phone's keypad upside down,
/// so its rows are swapped. Pads with no standard layout send their D-pad as axes 6 and 7, or as a
/// hat.
const DEFAULT: [(Key, &str); 19] = [
    (Up, "ArrowUp KeyW Button12 Axis1- Axis7- HatUp"),
    (Down, "ArrowDown KeyS Button13 Axis1+ Axis7+ HatDown"),
    (Left, "ArrowLeft KeyA Button14 Axis0- Axis6- HatLeft"),
    (Right, "ArrowRight KeyD Button15 Axis0+ Axis6+ HatRight"),
    (Fire, "Enter NumpadEnter KeyZ Button0"),
    (LeftSoft, "KeyQ Button3"),
    (RightSoft, "Escape KeyP KeyE Button9 Button1"),
    (Num0, "ShiftLeft ShiftRight Digit0 Numpad0 Button4 Button5"),
    (Num1, "Digit1 Numpad7"),
    (Num2, "Digit2 Numpad8"),
    (Num3, "Digit3 Numpad9"),
    (Num4, "Digit4 Numpad4"),
    (Num5, "KeyX Space Digit5 Numpad5 Button2"),
    (Num6, "Digit6 Numpad6"),
    (Num7, "Digit7 Numpad1"),
    (Num8, "Digit8 Numpad2"),
    (Num9, "Digit9 Numpad3"),
    (Star, "NumpadMultiply"),
    (Pound, "KeyM NumpadDivide"),
];

/// A key can have many controls, and a control has at most one key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Vec<(String, Key)>);

impl Bindings {
    pub const LONGEST_NAME: usize = 40;

    /// Whether `name` could be a control's.
    pub fn is_control(name: &str) -> bool {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"+-".contains(&byte);
        (1..=Self::LONGEST_NAME).contains(&name.len()) && name.bytes().all(is_plain)
    }

    pub fn key(&self, control: &str) -> Option<Key> {
        let binding = self.0.iter().find(|(known, _)| known == control);
        binding.map(|&(_, key)| key)
    }

    /// The key that `control` has until the player changes it.
    pub fn default_key(control: &str) -> Option<Key> {
        let has_it = |(_, controls): &&(Key, &str)| controls.split(' ').any(|it| it == control);
        DEFAULT.iter().find(has_it).map(|&(key, _)| key)
    }

    pub fn controls(&self, key: Key) -> impl Iterator<Item = &str> {
        let bindings = self.0.iter().filter(move |(_, known)| *known == key);
        bindings.map(|(control, _)| control.as_str())
    }

    /// Makes `control` the first of `key`'s, or no key's, taking it from the key that had it.
    pub fn bind(&mut self, control: &str, key: Option<Key>) {
        self.0.retain(|(known, _)| known != control);
        if let Some(key) = key.filter(|_| Self::is_control(control)) {
            let place = self.0.partition_point(|it| (it.1 as u8) < key as u8);
            self.0.insert(place, (control.into(), key));
        }
    }

    /// Takes every control from `key`.
    pub fn clear(&mut self, key: Key) {
        self.0.retain(|&(_, known)| known != key);
    }
}

impl Default for Bindings {
    fn default() -> Self {
        let each = |&(key, controls): &(Key, &'static str)| {
            controls.split(' ').map(move |it| (it.into(), key))
        };
        Self(DEFAULT.iter().flat_map(each).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_control_that_is_bound_again_leaves_its_old_key() {
        let mut bindings = Bindings::default();
        bindings.bind("KeyQ", Some(Left));
        assert_eq!(bindings.key("KeyQ"), Some(Left));
        assert!(bindings.controls(LeftSoft).eq(["Button3"]));
    }
}
