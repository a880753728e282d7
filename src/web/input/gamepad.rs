//! Gamepads, which tell nothing until they are asked. All that are plugged in act as one.

use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

use super::Hands;
use crate::cldc::Vec2;
use crate::formats::decimal::fixed;
use crate::game::save::Save;
use crate::handset::Key;
use crate::web::dom::window;

/// An axis presses its key from here on, so that a stick near one arrow does not brush the next.
const PRESSED: f64 = 0.5;
/// Where a pad has no standard layout, this axis may be a hat, with eight stops from -1 to 1.
const HAT_AXIS: usize = 9;
const HAT_STOPS: [&str; 4] = ["HatUp", "HatRight", "HatDown", "HatLeft"];

/// The pads as they were last seen.
#[derive(Default)]
pub(super) struct Pads {
    count: usize,
    down: Vec<String>,
}

/// What has happened to the pads since they were last asked.
#[derive(Default)]
pub(in crate::web) struct News {
    pub lean: Vec2,
    /// A control that went down.
    pub pressed: Option<String>,
    pub is_one_unplugged: bool,
}

impl Hands {
    /// Presses the pads' keys, if the game `is_listening`.
    pub(in crate::web) fn read_pads(&mut self, save: &Save, is_listening: bool) -> News {
        let (pads, dead_zone) = (pads(), f64::from(save.options.dead_zone_percent) / 100.0);
        let mut news = News {
            is_one_unplugged: pads.len() < self.pads.count,
            ..News::default()
        };
        let (mut down, mut lean) = (Vec::new(), [0.0; 2]);
        for (control, reach) in pads.iter().flat_map(controls) {
            match save.bindings.key(&control) {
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

        let before = std::mem::take(&mut self.pads).down;
        for control in before.iter().filter(|it| !down.contains(it)) {
            self.hold(control, None);
        }
        for control in down.iter().filter(|it| !before.contains(it)) {
            news.pressed = Some(control.clone());
            if is_listening {
                self.press(control, save);
            }
        }
        self.pads = Pads {
            count: pads.len(),
            down,
        };
        news.lean = beyond(dead_zone, lean);
        news
    }
}

/// The call is missing outside a secure context, and throws where a frame's policy forbids it.
fn pads() -> Vec<Gamepad> {
    let slots = window().navigator().get_gamepads().unwrap_or_default();
    let pads = slots.iter().filter(|slot| slot.is_object());
    let pads = pads.map(Gamepad::unchecked_from_js);
    pads.filter(Gamepad::connected).collect()
}

/// Each control that is off its rest, with how far, up to 1.
fn controls(pad: &Gamepad) -> Vec<(String, f64)> {
    let mut controls = Vec::new();
    for (index, button) in pad.buttons().iter().enumerate() {
        if GamepadButton::unchecked_from_js(button).pressed() {
            controls.push((format!("Button{index}"), 1.0));
        }
    }
    let has_hat = pad.mapping() != GamepadMappingType::Standard;
    for (index, axis) in pad.axes().iter().enumerate() {
        let value = axis.as_f64().unwrap_or_default();
        if has_hat && index == HAT_AXIS {
            controls.extend(hat(value).map(|it| (it.into(), 1.0)));
        } else {
            let sign = if value < 0.0 { '-' } else { '+' };
            controls.push((format!("Axis{index}{sign}"), value.abs()));
        }
    }
    controls
}

/// At rest a hat reads above 1, or 0 until it is first used. Neither is a stop.
fn hat(value: f64) -> impl Iterator<Item = &'static str> {
    let eighths = (value + 1.0) * 3.5;
    let is_near = move |stop: usize| (eighths - (stop % 8) as f64).abs() < 0.25;
    let stops = HAT_STOPS.into_iter().enumerate();
    stops.filter_map(move |(side, name)| (7..=9).any(|it| is_near(2 * side + it)).then_some(name))
}

/// The dead zone is round, and speed grows from nothing at its edge.
fn beyond(dead_zone: f64, [x, y]: [f64; 2]) -> Vec2 {
    let length = (x * x + y * y).sqrt();
    // A worn stick may never quite reach 1.
    let share = ((length - dead_zone) / (0.9 - dead_zone)).clamp(0.0, 1.0);
    Vec2::new(fixed(x / length * share), fixed(y / length * share))
}
