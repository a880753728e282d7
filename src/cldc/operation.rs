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
    MovePlayer = Player, Update, 1451;
    /// All that a paint does once.
    Paint = Game, Instruction, 1747;
    /// For the player, or a pickup that is pulled in.
    LimitSpeed = Player, Root, 130;
    MovePickup = Player, Update, 339;
    /// A frame under the Bell.
    HoldBell = Player, Instruction, 1182;
    CatchBullet = Player, Root, 2055;
    DrawPlayer = Player, Instruction, 201;
    DrawPickup = Player, Instruction, 221;
    MoveEnemy = Enemies, Update, 545;
    MoveBoss = Enemies, Update, 681;
    SpawnEnemy = Enemies, Update, 183;
    AimEnemy = Enemies, Root, 280;
    DrawEnemy = Enemies, Instruction, 265;
    DrawBoss = Enemies, Instruction, 319;
    MoveShot = Shots, Update, 69;
    /// Moved down the pool, over a spent one.
    KeepShot = Shots, Instruction, 26;
    FireShot = Shots, Update, 160;
    AimShot = Shots, Root, 259;
    /// By a seeking shot, for the nearest.
    ScanTarget = Shots, Collision, 64;
    /// For a shot that is near the targets.
    StrikeTest = Shots, Instruction, 144;
    /// Against one target.
    TestShot = Shots, Collision, 43;
    DrawShot = Shots, Instruction, 90;
    /// Of bullets in a row that fly alike.
    StartGroup = Bullets, Instruction, 293;
    MoveStraight = Bullets, Update, 74;
    MoveAccelerating = Bullets, Update, 110;
    MoveCurving = Bullets, Update, 90;
    MoveSteering = Bullets, Update, 168;
    BeginLeg = Bullets, Instruction, 116;
    AimBullet = Bullets, Root, 133;
    /// An emitter's frame.
    RunBarrage = Bullets, Instruction, 159;
    TimeChild = Bullets, Instruction, 284;
    FireVolley = Bullets, Instruction, 638;
    FireBullet = Bullets, Update, 311;
    /// Moved down the pool, over a spent one.
    KeepBullet = Bullets, Instruction, 24;
    /// By the Bell, or by whatever clears bullets.
    ScanBullet = Bullets, Collision, 100;
    /// Against the player, roughly.
    TestBullet = Bullets, Collision, 47;
    /// And then exactly.
    TestNearBullet = Bullets, Collision, 115;
    DrawBullet = Bullets, Instruction, 130;
    /// On top of that.
    DrawYoungBullet = Bullets, Instruction, 33;
    MoveLaser = Bullets, Update, 192;
    TestLaser = Bullets, Collision, 319;
    DrawLaser = Bullets, Instruction, 366;
    /// One step of a BulletML bullet.
    MoveScripted = Bullets, Update, 293;
    /// One of BulletML's ops.
    RunScript = Bullets, Instruction, 172;
    MoveEffect = Effects, Update, 78;
    /// To an event.
    React = Effects, Instruction, 188;
    StartEffect = Effects, Update, 144;
    DrawEffect = Effects, Instruction, 161;
    DrawScenery = Scenery, Instruction, 160;
    Weather = Scenery, Instruction, 280;
    DrawHud = Hud, Instruction, 24;
    LayOutBanner = Hud, Instruction, 5690;
    WordMessage = Hud, Instruction, 3161;
    PlaceGauge = Hud, Instruction, 2026;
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
