//! What the world tells the feedback. Nothing in the world ever reads an event.

use cldc::Vec2;

use crate::campaign::Loot;

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    StageBegan,
    ShotFired,
    EnemyFired,
    /// A shot hit something here.
    Struck(Vec2),
    Killed {
        at: Vec2,
        is_large: bool,
    },
    Grazed {
        at: Vec2,
        is_paid: bool,
    },
    Collected(Loot),
    PoweredUp,
    ExtraLife,
    /// The player was touched, and the Bell's grace has begun.
    Hit,
    Died,
    BellRaised,
    BellRefused,
    BellFell,
    BulletCleared(Vec2),
    BossWarned,
    AttackAnnounced,
    AttackEnded {
        /// Which of the boss's.
        attack: u32,
        bonus: Option<u32>,
    },
    BossFalling(Vec2),
    BossFell(Vec2),
}

impl Event {
    /// Any more go unseen and unheard, and change nothing.
    pub const MOST_IN_A_FRAME: usize = 96;
    /// Of bullets cleared together, about this many are reported.
    pub const CLEARED_SHOWN: usize = 32;
}
