//! Gamepads, which tell nothing until they are asked. All that are plugged in act as one.

use cldc::Vec2;
use formats::Preferences;
use formats::decimal::fixed;
use handset::Key;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use super::InputDevices;
use super::axes::{Axes, dead_zone};
use crate::web::dom::window;

/// An axis presses its key from here on, so that a stick near one arrow does not brush the next.
const PRESSED: f64 = 0.5;

/// The pads as they were last seen.
#[derive(Default)]
pub(super) struct Pads {
    /// For each pad.
    axes: Vec<Axes>,
    down: Vec<String>,
}

/// What has happened to the pads since they were last asked.
#[derive(Default)]
pub(in crate::web) struct PadChanges {
    pub lean: Vec2,
    /// The controls that went down.
    pub pressed: Vec<String>,
    pub is_one_unplugged: bool,
}

impl InputDevices {
    /// Presses the pads' keys, if the game `is_listening`.
    pub(in crate::web) fn read_pads(
        &mut self,
        preferences: &Preferences,
        is_listening: bool,
    ) -> PadChanges {
        let pads = pads();
        let dead_zone = dead_zone(preferences);
        let mut changes = PadChanges {
            is_one_unplugged: pads.len() < self.pads.axes.len(),
            ..PadChanges::default()
        };
        if pads.len() != self.pads.axes.len() {
            self.pads.axes = vec![Axes::default(); pads.len()];
        }
        let steers_by_keys = self
            .held
            .iter()
            .any(|(control, key)| key.is_direction() && !control.starts_with("Axis"));
        let mut pushed = Vec::new();
        for (pad, axes) in pads.iter().zip(&mut self.pads.axes) {
            pushed.extend(buttons(pad));
            pushed.extend(axes.read(pad, preferences, steers_by_keys));
        }

        let mut down = Vec::new();
        let mut lean = [0.0; 2];
        for (control, reach) in pushed {
            match preferences.bindings.key(&control) {
                _ if !control.starts_with("Axis") => {}
                Some(Key::Left) => lean[0] -= reach,
                Some(Key::Right) => lean[0] += reach,
                Some(Key::Up) => lean[1] -= reach,
                Some(Key::Down) => lean[1] += reach,
                _ => {}
            }
            if reach > PRESSED.max(dead_zone) {
                down.push(control);
            }
        }

        let before = std::mem::take(&mut self.pads.down);
        for control in before.iter().filter(|it| !down.contains(it)) {
            self.hold(control, None);
        }
        for control in down.iter().filter(|it| !before.contains(it)) {
            changes.pressed.push(control.clone());
            if is_listening {
                self.press(control, &preferences.bindings);
            }
        }
        self.pads.down = down;
        if is_listening {
            changes.lean = beyond(dead_zone, lean);
        }
        changes
    }
}

/// The call is missing outside a secure context, and throws where a frame's policy forbids it.
fn pads() -> Vec<Gamepad> {
    let slots = window().navigator().get_gamepads().unwrap_or_default();
    let pads = slots.iter().filter(|slot| slot.is_object());
    let pads = pads.map(Gamepad::unchecked_from_js);
    pads.filter(Gamepad::connected).collect()
}

/// Each button that is down, all the way.
fn buttons(pad: &Gamepad) -> impl Iterator<Item = (String, f64)> {
    let buttons = pad
        .buttons()
        .into_iter()
        .map(GamepadButton::unchecked_from_js);
    let down = buttons.enumerate().filter(|(_, button)| button.pressed());
    down.map(|(index, _)| (format!("Button{index}"), 1.0))
}

/// The dead zone is round, and speed grows from nothing at its edge.
fn beyond(dead_zone: f64, [x, y]: [f64; 2]) -> Vec2 {
    let length = (x * x + y * y).sqrt();
    // A worn stick may never quite reach 1.
    let share = ((length - dead_zone) / (0.9 - dead_zone)).clamp(0.0, 1.0);
    Vec2::new(fixed(x / length * share), fixed(y / length * share))
}
