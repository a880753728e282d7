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
    MovePlayer = Player, Update, 1704;
    /// All that a paint does once.
    Paint = Game, Instruction, 3395;
    /// For the player, or a pickup that is pulled in.
    LimitSpeed = Player, Root, 186;
    MovePickup = Player, Update, 297;
    /// A frame under the Bell.
    HoldBell = Player, Instruction, 1334;
    CatchBullet = Player, Root, 2085;
    DrawPlayer = Player, Instruction, 237;
    DrawPickup = Player, Instruction, 186;
    MoveEnemy = Enemies, Update, 563;
    MoveBoss = Enemies, Update, 684;
    SpawnEnemy = Enemies, Update, 191;
    AimEnemy = Enemies, Root, 302;
    DrawEnemy = Enemies, Instruction, 274;
    DrawBoss = Enemies, Instruction, 287;
    MoveShot = Shots, Update, 66;
    /// Moved down the pool, over a spent one.
    KeepShot = Shots, Instruction, 28;
    FireShot = Shots, Update, 177;
    AimShot = Shots, Root, 260;
    /// By a seeking shot, for the nearest.
    ScanTarget = Shots, Collision, 65;
    /// For a shot that is near the targets.
    StrikeTest = Shots, Instruction, 156;
    /// Against one target.
    TestShot = Shots, Collision, 39;
    DrawShot = Shots, Instruction, 100;
    /// Of bullets in a row that fly alike.
    StartGroup = Bullets, Instruction, 295;
    MoveStraight = Bullets, Update, 74;
    MoveAccelerating = Bullets, Update, 110;
    MoveCurving = Bullets, Update, 95;
    MoveSteering = Bullets, Update, 172;
    BeginLeg = Bullets, Instruction, 125;
    AimBullet = Bullets, Root, 119;
    /// An emitter's frame.
    RunBarrage = Bullets, Instruction, 170;
    TimeChild = Bullets, Instruction, 323;
    FireVolley = Bullets, Instruction, 657;
    FireBullet = Bullets, Update, 342;
    /// Moved down the pool, over a spent one.
    KeepBullet = Bullets, Instruction, 26;
    /// By the Bell, or by whatever clears bullets.
    ScanBullet = Bullets, Collision, 94;
    /// Against the player, roughly.
    TestBullet = Bullets, Collision, 49;
    /// And then exactly.
    TestNearBullet = Bullets, Collision, 112;
    DrawBullet = Bullets, Instruction, 138;
    /// On top of that.
    DrawYoungBullet = Bullets, Instruction, 84;
    MoveLaser = Bullets, Update, 199;
    TestLaser = Bullets, Collision, 331;
    DrawLaser = Bullets, Instruction, 359;
    /// One step of a BulletML bullet.
    MoveScripted = Bullets, Update, 294;
    /// One of BulletML's ops.
    RunScript = Bullets, Instruction, 169;
    MoveEffect = Effects, Update, 100;
    /// To an event.
    React = Effects, Instruction, 113;
    StartEffect = Effects, Update, 126;
    DrawEffect = Effects, Instruction, 197;
    DrawScenery = Scenery, Instruction, 308;
    Weather = Scenery, Instruction, 1890;
    DrawHud = Hud, Instruction, 48;
    DrawMessage = Hud, Instruction, 106;
    LayOutBanner = Hud, Instruction, 85;
    WordMessage = Hud, Instruction, 1511;
    PlaceGauge = Hud, Instruction, 1221;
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
