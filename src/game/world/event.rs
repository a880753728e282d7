//! What the world tells the feedback. Nothing in the world ever reads an event.

use cldc::Vec2;

use crate::campaign::Loot;

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    StageBegan,
    ShotFired,
    /// So many bullets.
    EnemyFired(u32),
    /// A shot hit something here.
    Struck(Vec2),
    Killed {
        at: Vec2,
        is_large: bool,
        /// What it paid, if it was quick enough to pay more.
        quick_points: Option<u32>,
    },
    Grazed {
        at: Vec2,
        is_paid: bool,
    },
    Collected(Loot),
    CoinMinted,
    PoweredUp,
    ExtraLife,
    /// The player was touched, and the Bell's grace has begun.
    Hit,
    Died,
    BellRaised,
    BellRefused,
    BellFell,
    /// The catch has grown to `count`.
    Caught {
        count: u32,
        is_strained: bool,
    },
    Tolled {
        catch: u32,
        points: u32,
        is_great: bool,
        is_late: bool,
    },
    BellCracked,
    /// A laser's warning is over.
    LaserLit,
    /// A part or a decoy has come, or has gone with its attack.
    Summoned(Vec2),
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
    /// Strikes, grazes and cleared bullets leave room for this many that matter more.
    pub const RESERVED: usize = 16;
    /// Of bullets cleared together, about this many are reported.
    pub const CLEARED_SHOWN: usize = 32;
}
