//! What Kunlun counts as it runs, and the instructions that each takes.
//!
//! The figures are fitted to counts of executed instructions, as `docs/handsets.md` describes.
//! `make prices` fits them again. Each `Draw` stands for the code around one call to draw.

use crate::{CostOwner, Task};

macro_rules! operations {
    ($($(#[$doc:meta])* $name:ident = $owner:ident, $task:ident, $instructions:literal;)+) => {
        /// A piece of work that takes about the same each time.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Operation {
            $($(#[$doc])* $name,)+
        }

        impl Operation {
            pub const ALL: &[Self] = &[$(Self::$name),+];
            const TABLE: &[(CostOwner, Task, u32)] =
                &[$((CostOwner::$owner, Task::$task, $instructions)),+];
        }
    };
}

operations! {
    /// With all else that a tick does once.
    MovePlayer = Player, Update, 1670;
    /// All that a paint does once.
    Paint = Game, Instruction, 3515;
    /// For the player, or a pickup that is pulled in.
    LimitSpeed = Player, Root, 267;
    MovePickup = Player, Update, 321;
    /// A frame under the Bell.
    HoldBell = Player, Instruction, 861;
    CatchBullet = Player, Root, 2038;
    DrawPlayer = Player, Instruction, 277;
    DrawPickup = Player, Instruction, 180;
    MoveEnemy = Enemies, Update, 580;
    MoveBoss = Enemies, Update, 567;
    SpawnEnemy = Enemies, Update, 178;
    AimEnemy = Enemies, Root, 288;
    DrawEnemy = Enemies, Instruction, 246;
    DrawBoss = Enemies, Instruction, 229;
    MoveShot = Shots, Update, 83;
    /// Moved down the pool, over a spent one.
    KeepShot = Shots, Instruction, 28;
    FireShot = Shots, Update, 207;
    AimShot = Shots, Root, 295;
    /// By a seeking shot, for the nearest.
    ScanTarget = Shots, Collision, 70;
    /// For a shot that is near the targets.
    StrikeTest = Shots, Instruction, 143;
    /// Against one target.
    TestShot = Shots, Collision, 58;
    DrawShot = Shots, Instruction, 100;
    /// Of bullets in a row that fly alike.
    StartGroup = Bullets, Instruction, 493;
    MoveStraight = Bullets, Update, 121;
    MoveAccelerating = Bullets, Update, 158;
    MoveCurving = Bullets, Update, 171;
    MoveSteering = Bullets, Update, 253;
    BeginLeg = Bullets, Instruction, 203;
    AimBullet = Bullets, Root, 122;
    /// An emitter's frame.
    RunBarrage = Bullets, Instruction, 184;
    TimeChild = Bullets, Instruction, 122;
    FireVolley = Bullets, Instruction, 608;
    FireBullet = Bullets, Update, 469;
    /// Moved down the pool, over a spent one.
    KeepBullet = Bullets, Instruction, 19;
    /// By the Bell, or by whatever clears bullets.
    ScanBullet = Bullets, Collision, 68;
    /// Against the player, roughly.
    TestBullet = Bullets, Collision, 26;
    /// And then exactly.
    TestNearBullet = Bullets, Collision, 119;
    DrawBullet = Bullets, Instruction, 167;
    /// On top of that.
    DrawYoungBullet = Bullets, Instruction, 148;
    MoveLaser = Bullets, Update, 189;
    TestLaser = Bullets, Collision, 433;
    DrawLaser = Bullets, Instruction, 286;
    /// One step of a BulletML bullet.
    MoveScripted = Bullets, Update, 346;
    /// One of BulletML's ops.
    RunScript = Bullets, Instruction, 164;
    MoveEffect = Effects, Update, 101;
    /// To an event.
    React = Effects, Instruction, 129;
    StartEffect = Effects, Update, 147;
    DrawEffect = Effects, Instruction, 199;
    DrawScenery = Scenery, Instruction, 323;
    Weather = Scenery, Instruction, 1756;
    DrawHud = Hud, Instruction, 48;
    DrawMessage = Hud, Instruction, 110;
    LayOutBanner = Hud, Instruction, 0;
    WordMessage = Hud, Instruction, 1458;
    PlaceGauge = Hud, Instruction, 1629;
}

impl Operation {
    #[inline]
    pub const fn owner(self) -> CostOwner {
        Self::TABLE[self as usize].0
    }

    #[inline]
    pub const fn task(self) -> Task {
        Self::TABLE[self as usize].1
    }

    #[inline]
    pub const fn instructions(self) -> u32 {
        Self::TABLE[self as usize].2
    }

    /// How many of its task one is.
    #[inline]
    pub(crate) const fn units(self) -> u32 {
        match self.task() {
            Task::Instruction => self.instructions(),
            _ => 1,
        }
    }
}
