//! Which of a pad's axes are being pushed, and which merely rest off centre, as a throttle does.

use formats::{Bindings, Preferences};
use web_sys::{Gamepad, GamepadMappingType};

/// The left stick's axes come first.
const STICK_AXES: usize = 2;
/// Between these a D-pad that is sent as axes never stops.
const PART_WAY: std::ops::Range<f64> = 0.1..0.9;
/// Where a pad has no standard layout, this axis may be a hat, with eight stops from -1 to 1.
const HAT_AXIS: usize = 9;
const HAT_STOPS: [&str; 4] = ["HatUp", "HatRight", "HatDown", "HatLeft"];

/// What has been learnt of one pad's axes.
#[derive(Clone, Default)]
pub(super) struct Axes(Vec<Axis>);

#[derive(Clone)]
struct Axis {
    /// It counts for nothing until it has been back to the centre.
    is_parked: bool,
    /// It has stopped part of the way, so it is no D-pad.
    is_lever: bool,
}

impl Axes {
    /// Each control that is being pushed, with how far, up to 1. Whoever `steers_by_keys` or
    /// buttons has no hand on any.
    pub fn read(
        &mut self,
        pad: &Gamepad,
        preferences: &Preferences,
        steers_by_keys: bool,
    ) -> Vec<(String, f64)> {
        let mut pushed = Vec::new();
        for (index, value) in pad.axes().iter().enumerate() {
            let value = value.as_f64().unwrap_or_default();
            if index == self.0.len() {
                // A browser shows a pad only once it is used, so its stick may be leaning already.
                self.0.push(Axis {
                    is_parked: index >= STICK_AXES,
                    is_lever: false,
                });
            }
            if index == HAT_AXIS && pad.mapping() != GamepadMappingType::Standard {
                pushed.extend(hat(value).map(|it| (it.into(), 1.0)));
                continue;
            }
            let axis = &mut self.0[index];
            let reach = value.abs();
            axis.is_lever |= index >= STICK_AXES && PART_WAY.contains(&reach);
            axis.is_parked = (axis.is_parked || steers_by_keys) && reach > dead_zone(preferences);
            let control = format!("Axis{index}{}", if value < 0.0 { '-' } else { '+' });
            let is_mistaken = axis.is_lever && is_taken_for_d_pad(&control, preferences);
            if !axis.is_parked && !is_mistaken {
                pushed.push((control, reach));
            }
        }
        pushed
    }
}

pub(super) fn dead_zone(preferences: &Preferences) -> f64 {
    f64::from(preferences.dead_zone_percent) / 100.0
}

/// Whether only the default bindings, and not the player, gave it its key.
fn is_taken_for_d_pad(control: &str, preferences: &Preferences) -> bool {
    Bindings::default_key(control).is_some_and(|key| preferences.bindings.key(control) == Some(key))
}

/// At rest a hat reads above 1, or 0 until it is first used. Neither is a stop.
fn hat(value: f64) -> impl Iterator<Item = &'static str> {
    let eighths = (value + 1.0) * 3.5;
    let is_near = move |stop: usize| (eighths - (stop % 8) as f64).abs() < 0.25;
    let stops = HAT_STOPS.into_iter().enumerate();
    stops.filter_map(move |(side, name)| (7..=9).any(|it| is_near(2 * side + it)).then_some(name))
}
