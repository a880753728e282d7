//! The numbers that hold in every stage. `rules.toml` says what each means.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::cldc::{Angle, Fixed, Frames, Vec2};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Rules {
    pub pool: u32,
    pub point_blank: Fixed,
    pub player: PlayerRules,
    pub shot: ShotRules,
    pub bell: BellRules,
    pub pickup: PickupRules,
    pub score: ScoreRules,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PlayerRules {
    pub start: Vec2,
    pub speed: Fixed,
    pub focus_speed: Fixed,
    pub hit_radius: Fixed,
    pub graze_radius: Fixed,
    pub lives: u32,
    pub continues: u32,
    pub safe_frames: Frames,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct ShotRules {
    pub interval: Frames,
    pub speed: Fixed,
    /// The streams at each power, from 1.
    pub powers: Vec<Vec<Stream>>,
}

/// One line of the rider's fire.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Stream {
    pub x: Fixed,
    /// From straight up. Focus closes it.
    pub lean: Angle,
    pub damage: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct BellRules {
    pub price: u32,
    pub purse: u32,
    pub frames: Frames,
    pub radius: Fixed,
    pub grace: Frames,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PickupRules {
    pub fall_speed: Fixed,
    pub pull_radius: Fixed,
    pub pull_speed: Fixed,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct ScoreRules {
    pub graze: u32,
    pub graze_window: Frames,
    pub pickup: u32,
    pub cleared_bullet: u32,
    pub attack: u32,
    pub stage: u32,
    pub spare_life: u32,
    pub extra_lives: Vec<u32>,
}
