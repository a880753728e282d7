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
    MovePlayer = Player, Update, 1446;
    /// All that a paint does once.
    Paint = Game, Instruction, 1772;
    /// For the player, or a pickup that is pulled in.
    LimitSpeed = Player, Root, 136;
    MovePickup = Player, Update, 339;
    /// A frame under the Bell.
    HoldBell = Player, Instruction, 1134;
    CatchBullet = Player, Root, 2045;
    DrawPlayer = Player, Instruction, 201;
    DrawPickup = Player, Instruction, 215;
    MoveEnemy = Enemies, Update, 546;
    MoveBoss = Enemies, Update, 685;
    SpawnEnemy = Enemies, Update, 184;
    AimEnemy = Enemies, Root, 278;
    DrawEnemy = Enemies, Instruction, 264;
    DrawBoss = Enemies, Instruction, 329;
    MoveShot = Shots, Update, 69;
    /// Moved down the pool, over a spent one.
    KeepShot = Shots, Instruction, 26;
    FireShot = Shots, Update, 157;
    AimShot = Shots, Root, 259;
    /// By a seeking shot, for the nearest.
    ScanTarget = Shots, Collision, 64;
    /// For a shot that is near the targets.
    StrikeTest = Shots, Instruction, 144;
    /// Against one target.
    TestShot = Shots, Collision, 43;
    DrawShot = Shots, Instruction, 93;
    /// Of bullets in a row that fly alike.
    StartGroup = Bullets, Instruction, 293;
    MoveStraight = Bullets, Update, 73;
    MoveAccelerating = Bullets, Update, 109;
    MoveCurving = Bullets, Update, 89;
    MoveSteering = Bullets, Update, 167;
    BeginLeg = Bullets, Instruction, 116;
    AimBullet = Bullets, Root, 133;
    /// An emitter's frame.
    RunBarrage = Bullets, Instruction, 157;
    TimeChild = Bullets, Instruction, 284;
    FireVolley = Bullets, Instruction, 633;
    FireBullet = Bullets, Update, 310;
    /// Moved down the pool, over a spent one.
    KeepBullet = Bullets, Instruction, 24;
    /// By the Bell, or by whatever clears bullets.
    ScanBullet = Bullets, Collision, 101;
    /// Against the player, roughly.
    TestBullet = Bullets, Collision, 47;
    /// And then exactly.
    TestNearBullet = Bullets, Collision, 115;
    DrawBullet = Bullets, Instruction, 129;
    /// On top of that.
    DrawYoungBullet = Bullets, Instruction, 33;
    MoveLaser = Bullets, Update, 193;
    TestLaser = Bullets, Collision, 319;
    DrawLaser = Bullets, Instruction, 365;
    /// One step of a BulletML bullet.
    MoveScripted = Bullets, Update, 292;
    /// One of BulletML's ops.
    RunScript = Bullets, Instruction, 172;
    MoveEffect = Effects, Update, 78;
    /// To an event.
    React = Effects, Instruction, 199;
    StartEffect = Effects, Update, 139;
    DrawEffect = Effects, Instruction, 161;
    DrawScenery = Scenery, Instruction, 151;
    Weather = Scenery, Instruction, 277;
    DrawHud = Hud, Instruction, 24;
    LayOutBanner = Hud, Instruction, 5551;
    WordMessage = Hud, Instruction, 3131;
    PlaceGauge = Hud, Instruction, 2055;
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
