//! What a player has chosen.

use cldc::named_enum;
use handset::Volumes;

use super::Initials;
use crate::text::LanguageId;
use crate::{Difficulty, Rider};

named_enum! {
    /// How much the picture shakes and scrolls.
    pub enum MotionOption {
        /// As the player's system asks.
        Auto = "auto",
        Full = "full",
        Reduced = "reduced",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The one last chosen.
    pub difficulty: Difficulty,
    pub rider: Rider,
    /// The ones last signed.
    pub name: Initials,
    pub has_read_help: bool,
    /// Until then, the first stage says how.
    pub has_tolled: bool,
    pub is_muted: bool,
    /// One of [`Options::VOLUMES`], as is `effects`.
    pub music: u32,
    pub effects: u32,
    pub always_shows_hitbox: bool,
    pub dims_scenery: bool,
    pub motion: MotionOption,
    pub speed_percent: u32,
    /// In practice, hits are counted and cost no lives.
    pub is_trainer: bool,
    pub retries_by_itself: bool,
    /// In place of the stage's own.
    pub practice_power: Option<u32>,
    /// With none, the browser's.
    pub language: Option<LanguageId>,
}

impl Options {
    pub const VOLUMES: [u32; 6] = [0, 1, 2, 3, 4, 5];
    pub const SPEEDS: [u32; 3] = [50, 75, 100];

    pub fn volumes(&self) -> Volumes {
        match self.is_muted {
            true => Volumes::SILENT,
            false => Volumes {
                music: self.music,
                effects: self.effects,
            },
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::Normal,
            rider: Rider::default(),
            name: Initials::default(),
            has_read_help: false,
            has_tolled: false,
            is_muted: false,
            music: 4,
            effects: 4,
            always_shows_hitbox: false,
            dims_scenery: false,
            motion: MotionOption::Auto,
            speed_percent: 100,
            is_trainer: false,
            retries_by_itself: true,
            practice_power: None,
            language: None,
        }
    }
}
