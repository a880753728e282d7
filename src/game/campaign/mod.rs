//! The game as data, at one difficulty. The TOML files beside this one fill it in, and
//! `docs/stages.md` describes them.

mod excerpt;
mod rider;
mod route;
mod rules;
mod scene;

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use barrage::{BarrageId, Catalog, Rect, ScriptCall};
use cldc::{Footprint, Frames, Vec2, block_of, named_enum};
use serde::{Deserialize, Serialize};

pub use rider::Rider;
pub use route::{Ease, Goal, Move, RouteFollower, Step, reflected_if};
pub use rules::{
    BellRules, BossRules, PickupRules, PlayerRules, PoolSizes, Power, Rules, ScoreRules, ShotRules,
    Stream, TollRules,
};
pub use scene::Span;
pub use scene::{Scene, SceneKind};

pub use super::art::{Figure, Scenery};

/// Where this crate's own campaign is, for the build script that reads it.
pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/campaign");
/// The text of its `rules.toml`.
pub const RULES: &str = include_str!("rules.toml");

pub const FIELD_WIDTH: i32 = 176;
pub const FIELD_HEIGHT: i32 = 204;
pub const FIELD: Rect = Rect {
    min: Vec2::ZERO,
    max: Vec2::from_ints(FIELD_WIDTH, FIELD_HEIGHT),
};

named_enum! {
    /// How hard the game is.
    #[derive(PartialOrd, Ord)]
    pub enum Difficulty {
        Easy = "easy",
        Normal = "normal",
        Hard = "hard",
        /// As dense as the game that sold the Bell for money.
        Original = "original",
    }
}

impl Difficulty {
    /// As the handset shows it.
    #[doc(hidden)]
    pub const fn label(self) -> &'static str {
        ["Easy", "Normal", "Hard", "Original"][self as usize]
    }
}

named_enum! {
    /// Something that an enemy leaves behind.
    pub enum Loot {
        Coin = "coin",
        /// Strengthens the shot.
        Peach = "peach",
    }
}

/// Rules, enemies and stages.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Campaign {
    #[doc(hidden)]
    pub difficulty: Difficulty,
    /// That its files were read under. A replay keeps the one that it was recorded under.
    #[doc(hidden)]
    pub rules_version: u16,
    #[doc(hidden)]
    pub rules: Rules,
    #[doc(hidden)]
    pub catalog: Catalog,
    #[doc(hidden)]
    pub enemy_kinds: Vec<EnemyKind>,
    #[doc(hidden)]
    pub stages: Vec<Stage>,
    /// Each file that it was read from, for a replay to carry. The core never looks inside.
    #[serde(skip)]
    #[doc(hidden)]
    pub sources: Vec<CampaignFile>,
}

impl Campaign {
    /// How many enemy bullets can be in flight: as many as any stage needs, within what the rules allow.
    #[doc(hidden)]
    pub fn bullet_pool(&self) -> u32 {
        let needs = self.stages.iter().map(|it| it.pool.unwrap_or(u32::MAX));
        needs.fold(0, u32::max).min(self.rules.pool)
    }
}

impl Footprint for Campaign {
    fn bytes(&self) -> usize {
        let routes = self
            .enemy_kinds
            .iter()
            .map(|it| block_of::<Step>(it.route.len()));
        let acts = self
            .stages
            .iter()
            .flat_map(|stage| &stage.acts)
            .map(|act| match act {
                Act::Waves(spawns) => block_of::<Spawn>(spawns.len()),
                Act::Boss(boss) => boss
                    .attacks
                    .iter()
                    .map(|it| {
                        block_of::<Step>(it.route.len()) + block_of::<Summon>(it.summons.len())
                    })
                    .sum(),
            });
        self.catalog.bytes() + routes.chain(acts).sum::<usize>()
    }
}

/// A file's path within the campaign's folder, without `.toml` but with `.xml`, and its text.
pub type CampaignFile = (Cow<'static, str>, Cow<'static, str>);

/// A kind of enemy.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EnemyKind {
    pub figure: Figure,
    /// From its centre to the edges of the rectangle that shots hit.
    pub reach: Vec2,
    pub health: u32,
    pub score: u32,
    pub route: Vec<Step>,
    pub barrages: Vec<BarrageId>,
    /// Fired once as it dies.
    pub parting: Vec<BarrageId>,
    /// As it dies, its bullets turn into points.
    pub cancels: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stage {
    pub id: String,
    pub name: String,
    pub verse: String,
    pub scenery: Scenery,
    /// The power with which a run that starts here starts.
    pub power: u32,
    /// Where the player is as such a run starts, if not where the rules say.
    pub start: Option<Vec2>,
    /// Whether the player shoots.
    pub is_armed: bool,
    /// The most bullets that it needs, if that is fewer than the rules allow.
    pub pool: Option<u32>,
    pub acts: Vec<Act>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Act {
    /// In time order. The act ends when all have come and gone.
    Waves(Vec<Spawn>),
    Boss(Boss),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Spawn {
    pub at: Frames,
    pub kind: u16,
    pub position: Vec2,
    pub is_mirrored: bool,
    pub loot: Option<Loot>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Boss {
    pub name: String,
    pub figure: Figure,
    pub reach: Vec2,
    pub attacks: Vec<Attack>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attack {
    pub id: String,
    pub name: String,
    /// `None` for an attack that can only be outlasted.
    pub health: Option<u32>,
    pub time_limit: Frames,
    pub start: Vec2,
    /// Repeats until the attack ends.
    pub route: Vec<Step>,
    pub barrages: Vec<BarrageId>,
    pub bulletml: Option<ScriptCall>,
    pub summons: Vec<Summon>,
    pub loot: Option<Loot>,
}

/// An enemy that an attack calls up, and that goes when the attack ends.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Summon {
    pub role: Role,
    /// Its time counts from the start of the attack.
    pub spawn: Spawn,
    /// It comes again this often, unless the last one is still there.
    pub every: Option<Frames>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Moves with the boss, who takes this much damage when it breaks.
    Part { harm: u32 },
    /// Goes its own way, and shooting it does the boss no harm.
    Decoy,
}

impl Attack {
    /// Whether one is due only after the time limit, and so never fires.
    pub fn has_late_barrage(&self, catalog: &Catalog) -> bool {
        let mut delays = self.barrages.iter().map(|&it| catalog[it].timing.delay);
        delays.any(|it| it >= self.time_limit)
    }
}

impl Summon {
    pub fn is_due(&self, clock: Frames) -> bool {
        let since = clock.checked_sub(self.spawn.at);
        since.is_some_and(|since| self.every.map_or(since, |it| since % it) == 0)
    }
}

impl Act {
    pub fn boss(&self) -> Option<&Boss> {
        match self {
            Self::Waves(_) => None,
            Self::Boss(boss) => Some(boss),
        }
    }

    /// How long the rider travels in it. A boss is fought on the spot.
    pub fn journey(&self) -> Frames {
        match self {
            Self::Waves(spawns) => spawns.last().map_or(0, |spawn| spawn.at),
            Self::Boss(_) => 0,
        }
    }
}
