//! From keyboards and gamepads to the handset's keys.

mod axes;
mod gamepad;
mod keyboard;

use formats::Bindings;
use handset::{Key, Keypad, Keys};

pub(super) use keyboard::typing;

/// The keyboard and the pads. Several controls may hold one key.
#[derive(Default)]
pub(super) struct InputDevices {
    keypad: Keypad,
    held: Vec<(String, Key)>,
    pads: gamepad::Pads,
    last_shift: String,
}

impl InputDevices {
    /// `control` now holds `key`, or nothing.
    fn hold(&mut self, control: &str, key: Option<Key>) {
        let place = self.held.iter().position(|(held, _)| held == control);
        let released = place.map(|place| self.held.swap_remove(place).1);
        self.held.extend(key.map(|key| (control.into(), key)));
        for key in released.into_iter().chain(key) {
            self.keypad.set(key, self.held.iter().any(|it| it.1 == key));
        }
    }

    /// Lets go of everything. As on a phone, a key still held counts as up until it is pressed again.
    pub fn release_all(&mut self) {
        self.held.clear();
        self.keypad = Keypad::default();
    }

    /// The keys for the next frame.
    pub fn poll(&mut self) -> Keys {
        self.keypad.poll()
    }

    fn press(&mut self, control: &str, bindings: &Bindings) {
        self.hold(control, bindings.key(control));
    }
}
