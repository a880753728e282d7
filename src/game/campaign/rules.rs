//! The numbers that hold in every stage. `rules.toml` says what each means.

use alloc::vec::Vec;

use barrage::{BarrageId, Bullet, Shape};
use cldc::{Angle, Fixed, Frames, Named, Vec2};
use serde::{Deserialize, Serialize};

use super::Rider;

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
    /// Without these, the Bell is only a shield.
    pub toll: Option<TollRules>,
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
    pub radius: Fixed,
    /// For each rider, from power 1. All have as many.
    pub weapons: [Vec<Power>; Rider::ALL.len()],
}

impl ShotRules {
    pub fn full_power(&self) -> u32 {
        self.weapons[0].len() as u32
    }
}

/// A weapon at one power.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Power {
    pub streams: Vec<Stream>,
    pub focused: Vec<Stream>,
}

/// One line of the rider's fire.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stream {
    pub x: Fixed,
    /// From straight up.
    pub lean: Angle,
    pub speed: Fixed,
    pub damage: u32,
    /// Toward the nearest target, in each frame.
    pub turn_rate: Angle,
    /// How many targets it goes through, before the one that stops it.
    pub pierces: u8,
}

impl Stream {
    pub const MAX_PIERCES: u8 = 3;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BellRules {
    pub price: u32,
    pub purse: u32,
    pub frames: Frames,
    pub radius: Fixed,
    pub grace: Frames,
    pub safe_frames: Frames,
    pub grazes_per_coin: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TollRules {
    pub delay: Frames,
    pub fresh: Frames,
    pub least: u32,
    pub great: u32,
    pub warning: u32,
    pub crack: u32,
    pub points: u32,
    pub late_percent: u32,
    pub laser_interval: Frames,
    pub sword: Stream,
    pub spill: Vec<BarrageId>,
}

impl TollRules {
    /// Whether it has flown far enough to add to a catch. BulletML's keep no count, and always do.
    pub(crate) fn counts(&self, bullet: &Bullet) -> bool {
        bullet.launch().is_none() || bullet.age() >= Some(self.fresh)
    }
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
    pub percent: u32,
    pub quick_kill: u32,
    pub quick_frames: Frames,
    pub spare_second: u32,
    pub graze: u32,
    pub graze_window: Frames,
    pub pickup: u32,
    pub cleared_bullet: u32,
    pub attack: u32,
    pub stage: u32,
    pub spare_life: u32,
    pub extra_lives: Vec<u32>,
}

impl ScoreRules {
    /// What `points` come to at this difficulty.
    pub fn scaled(&self, points: u32) -> u32 {
        let scaled = u64::from(points) * u64::from(self.percent) / 100;
        scaled.try_into().unwrap_or(u32::MAX)
    }
}
