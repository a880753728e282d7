//! The settings that left and right change: where each is, what it says, and what turning it does.
//!
//! Its value is a field of [`Options`], which `src/formats/save.rs` reads and writes.

use cldc::Named;
use handset::lcd::{StackString, stack_format};

use super::lessons::key;
use super::screen::Item;
use super::{App, Screen};
use crate::save::{MotionOption, Options, stepped};
use crate::{Difficulty, Rider};

/// The rows of the Options screen.
pub(super) const OPTIONS: &[Item] = &[
    Item::Setting(Setting::Sound),
    Item::Setting(Setting::Music),
    Item::Setting(Setting::Effects),
    Item::Setting(Setting::Hitbox),
    Item::Setting(Setting::Scenery),
    Item::Setting(Setting::Motion),
    Item::Setting(Setting::Speed),
];
/// The rows above the scenes on the Practice screen.
pub(super) const PRACTICE_SETTINGS: &[Item] = &[
    Item::Setting(Setting::Difficulty),
    Item::Setting(Setting::Rider),
    Item::Setting(Setting::Power),
    Item::Setting(Setting::Trainer),
    Item::Setting(Setting::AutoRetry),
];

/// A setting that left and right change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    Difficulty,
    Rider,
    Power,
    Trainer,
    AutoRetry,
    Sound,
    Music,
    Effects,
    Hitbox,
    Scenery,
    Motion,
    Speed,
}

impl Setting {
    /// Whether it has only two values.
    pub(super) fn is_switch(self) -> bool {
        use Setting::*;
        matches!(self, Trainer | AutoRetry | Sound | Hitbox | Scenery)
    }
}

impl App {
    /// Its label, its value and its note.
    pub(super) fn setting(&self, setting: Setting) -> (&'static str, StackString, StackString) {
        let options = &self.save.options;
        let either =
            |flag: bool, no: &str, yes: &str| StackString::from(if flag { yes } else { no });
        match setting {
            Setting::Difficulty => (
                "Level",
                options.difficulty.label().into(),
                match self.screen {
                    Screen::Practice => "Practice stays off the score table.".into(),
                    _ => "The daily run is always on normal.".into(),
                },
            ),
            Setting::Rider => (
                "Rider",
                options.rider.label().into(),
                options.rider.note().into(),
            ),
            Setting::Power => (
                "Power",
                options
                    .practice_power
                    .map_or("Auto".into(), |it| stack_format!("{it}")),
                "Auto is what the stage expects.".into(),
            ),
            Setting::Trainer => (
                "Trainer",
                either(options.is_trainer, "Off", "On"),
                "Counts hits, and takes no lives.".into(),
            ),
            Setting::AutoRetry => (
                "Auto retry",
                either(options.retries_by_itself, "Off", "On"),
                "Starts again by itself.".into(),
            ),
            Setting::Sound => (
                "Sound",
                either(options.is_muted, "On", "Mute"),
                stack_format!(
                    "{} does this at any time.",
                    &*key('#', &self.control_names.mute)
                ),
            ),
            Setting::Music => (
                "Music",
                stack_format!("{}", options.music),
                "From 0 to 5.".into(),
            ),
            Setting::Effects => (
                "Effects",
                stack_format!("{}", options.effects),
                "From 0 to 5.".into(),
            ),
            Setting::Hitbox => (
                "Hitbox",
                either(options.always_shows_hitbox, "Focus", "Always"),
                "When the dot at your heart shows.".into(),
            ),
            Setting::Scenery => (
                "Scenery",
                either(options.dims_scenery, "Full", "Dim"),
                "Dim makes bullets stand out.".into(),
            ),
            Setting::Motion => (
                "Motion",
                StackString::from(match options.motion {
                    MotionOption::Auto => "Auto",
                    MotionOption::Full => "Full",
                    MotionOption::Reduced => "Less",
                }),
                "Shake and scroll. Auto asks your system.".into(),
            ),
            Setting::Speed => (
                "Speed",
                stack_format!("{}%", options.speed_percent),
                "A slowed score is marked with ~.".into(),
            ),
        }
    }

    pub(super) fn turn(&mut self, setting: Setting, by: i32) {
        let options = &mut self.save.options;
        match setting {
            Setting::Difficulty => {
                options.difficulty = stepped(Difficulty::ALL, options.difficulty, by);
            }
            Setting::Rider => options.rider = stepped(Rider::ALL, options.rider, by),
            Setting::Power => {
                let choices = self.campaign.rules.shot.full_power() as i32 + 1;
                let power = (options.practice_power.unwrap_or(0) as i32 + by).rem_euclid(choices);
                options.practice_power = (power > 0).then_some(power as u32);
            }
            Setting::Trainer => options.is_trainer ^= true,
            Setting::AutoRetry => options.retries_by_itself ^= true,
            Setting::Sound => options.is_muted ^= true,
            Setting::Music => options.music = stepped(&Options::VOLUMES, options.music, by),
            Setting::Effects => options.effects = stepped(&Options::VOLUMES, options.effects, by),
            Setting::Hitbox => options.always_shows_hitbox ^= true,
            Setting::Scenery => options.dims_scenery ^= true,
            Setting::Motion => options.motion = stepped(MotionOption::ALL, options.motion, by),
            Setting::Speed => {
                options.speed_percent = stepped(&Options::SPEEDS, options.speed_percent, by);
            }
        }
    }
}
