//! The numbers that hold in every stage. `rules.toml` says what each means.

use alloc::vec::Vec;

use barrage::{Bullet, Shape};
use cldc::{Angle, Fixed, Frames, Named, Vec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rules {
    pub pool: u32,
    pub point_blank: Fixed,
    pub pools: PoolSizes,
    /// In the order of [`Shape`].
    pub bullet_radii: [Fixed; Shape::ALL.len()],
    pub boss: BossRules,
    pub player: PlayerRules,
    pub shot: ShotRules,
    pub bell: BellRules,
    pub pickup: PickupRules,
    pub score: ScoreRules,
}

impl Rules {
    /// Of its hitbox.
    pub(crate) fn radius_of(&self, bullet: &Bullet) -> Fixed {
        self.bullet_radii[bullet.look.shape as usize]
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PoolSizes {
    pub shots: u32,
    pub enemies: u32,
    pub pickups: u32,
}

/// How long each phase of a fight lasts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BossRules {
    pub warning: Frames,
    pub entrance: Frames,
    pub announcement: Frames,
    pub fall: Frames,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PlayerRules {
    pub start: Vec2,
    pub speed: Fixed,
    pub focus_speed: Fixed,
    pub hit_radius: Fixed,
    pub graze_radius: Fixed,
    pub lives: u32,
    pub continues: u32,
    pub safe_frames: Frames,
    pub trainer_safe_frames: Frames,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ShotRules {
    pub interval: Frames,
    pub speed: Fixed,
    pub radius: Fixed,
    pub focus_divisor: i32,
    /// The streams at each power, from 1.
    pub powers: Vec<Vec<Stream>>,
}

/// One line of the rider's fire.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stream {
    pub x: Fixed,
    /// From straight up. Focus closes it.
    pub lean: Angle,
    pub damage: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BellRules {
    pub price: u32,
    pub purse: u32,
    pub frames: Frames,
    pub radius: Fixed,
    pub grace: Frames,
    pub safe_frames: Frames,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PickupRules {
    pub fall_speed: Fixed,
    pub radius: Fixed,
    pub pull_radius: Fixed,
    pub pull_speed: Fixed,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ScoreRules {
    pub graze: u32,
    pub graze_window: Frames,
    pub pickup: u32,
    pub cleared_bullet: u32,
    pub attack: u32,
    pub stage: u32,
    pub spare_life: u32,
    pub extra_lives: Vec<u32>,
}
