//! What a player chooses about the page rather than the game. It travels in the save.

use std::ops::RangeInclusive;

use handset::Overrides;

use crate::Bindings;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub bindings: Bindings,
    /// How far a stick can lean before it counts.
    pub dead_zone_percent: u32,
    /// The id of the one last picked.
    pub handset: Option<String>,
    /// What is changed in whichever handset that is.
    pub overrides: Overrides,
    pub has_lcd_look: bool,
    /// A frame takes as long as the handset is estimated to need.
    pub is_at_handset_speed: bool,
    /// The screen is only enlarged by whole numbers.
    pub has_exact_pixels: bool,
}

impl Preferences {
    pub const DEAD_ZONES: RangeInclusive<u32> = 5..=70;
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            bindings: Bindings::default(),
            dead_zone_percent: 25,
            handset: None,
            overrides: Overrides::default(),
            has_lcd_look: false,
            is_at_handset_speed: false,
            has_exact_pixels: false,
        }
    }
}
