//! The settings that left and right change: where each is, what it says, and what turning it does.
//!
//! Its value is a field of [`Options`], which `src/formats/save.rs` reads and writes.

use cldc::Named;
use handset::lcd::{StackString, stack_format};

use super::lessons::key;
use super::screen::Item;
use super::{App, Screen};
use crate::save::{MotionOption, Options, stepped};
use crate::text::*;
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
    Item::Setting(Setting::Language),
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
    Language,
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
        let said = |phrase| StackString::from(self.say(phrase));
        let either = |flag: bool, no, yes| said(if flag { yes } else { no });
        let named = |name| StackString::from(self.language.name(name));
        let number = |number: u32| stack_format!("{number}");
        let (label, value, note) = match setting {
            Setting::Difficulty => {
                let note = match self.screen {
                    Screen::Practice => PRACTICE_NOTE,
                    _ => DAILY_LEVEL_NOTE,
                };
                (LEVEL, named(options.difficulty.label()), note)
            }
            Setting::Rider => (RIDER, named(options.rider.label()), options.rider.weapon()),
            Setting::Power => (
                POWER,
                options.practice_power.map_or(said(AUTO), number),
                POWER_NOTE,
            ),
            Setting::Trainer => (TRAINER, either(options.is_trainer, OFF, ON), TRAINER_NOTE),
            Setting::AutoRetry => (
                AUTO_RETRY,
                either(options.retries_by_itself, OFF, ON),
                AUTO_RETRY_NOTE,
            ),
            Setting::Sound => (SOUND, either(options.is_muted, ON, MUTE), SOUND_NOTE),
            Setting::Music => (MUSIC, number(options.music), VOLUME_NOTE),
            Setting::Effects => (EFFECTS, number(options.effects), VOLUME_NOTE),
            Setting::Hitbox => (
                HITBOX,
                either(options.always_shows_hitbox, IN_FOCUS, ALWAYS),
                HITBOX_NOTE,
            ),
            Setting::Scenery => (
                SCENERY,
                either(options.dims_scenery, FULL, DIM),
                SCENERY_NOTE,
            ),
            Setting::Motion => (
                MOTION,
                said([AUTO, FULL, LESS][options.motion as usize]),
                MOTION_NOTE,
            ),
            Setting::Speed => (
                SPEED,
                stack_format!("{}%", options.speed_percent),
                SPEED_NOTE,
            ),
            Setting::Language => {
                let name = options
                    .language
                    .map_or(AUTO, |it| [IN_ENGLISH, IN_CHINESE][it as usize]);
                (LANGUAGE, said(name), LANGUAGE_NOTE)
            }
        };
        let mute_key = key('#', &self.control_names.mute);
        (self.say(label), value, self.fill(note, &[&mute_key]))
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
            Setting::Language => {
                let choices = [None, Some(LanguageId::English), Some(LanguageId::Chinese)];
                options.language = stepped(&choices, options.language, by);
            }
            Setting::Speed => {
                options.speed_percent = stepped(&Options::SPEEDS, options.speed_percent, by);
            }
        }
    }
}
