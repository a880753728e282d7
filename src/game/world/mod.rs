//! The rules of play.
//!
//! A [`World`] is a plain value. One [`Input`] a frame is the only way into it, and events are
//! the only way out, apart from looking. It knows nothing of screens, keys or handsets.

mod bell;
mod boss;
mod director;
mod enemies;
mod event;
mod hash;
mod hitboxes;
mod input;
mod pickups;
mod player;
mod shots;
mod tally;
#[cfg(test)]
mod tests;

use alloc::rc::Rc;

use barrage::{Arena, Bullet, Manager, Owner, Pool, Presence, ScriptMode};
use cldc::{Frames, Vec2, Work, footprint};

pub use super::campaign::{FIELD, FIELD_HEIGHT, FIELD_WIDTH};
pub use boss::{BossFight, Phase};
pub use enemies::Enemy;
pub use event::Event;
pub use hitboxes::{Hitbox, hitboxes};
pub use input::Input;
pub use pickups::Pickup;
pub use player::Player;
pub use shots::Shot;
pub use tally::Tally;

use super::campaign::{Campaign, Difficulty, Scene, Span};
use director::Director;

/// Raised only if the same data and inputs must play out differently. A new rule arrives as a key
/// whose default is the old behaviour, so that should never be. If it is, [`World::new`] is the one
/// place to read [`Setup::rules_version`], and turn it into a value that the rules use.
pub const RULES_VERSION: u16 = 1;

/// What to play.
#[derive(Clone, Debug)]
pub struct Setup {
    #[doc(hidden)]
    pub campaign: Rc<Campaign>,
    #[doc(hidden)]
    pub span: Span,
    #[doc(hidden)]
    pub seed: u64,
    #[doc(hidden)]
    pub is_trainer: bool,
    /// A replay keeps the one that it was recorded under.
    #[doc(hidden)]
    pub rules_version: u16,
}

impl Setup {
    /// The seed where none is asked for.
    #[doc(hidden)]
    pub const DEFAULT_SEED: u64 = 1;

    /// `None` if the campaign has no such scene.
    pub fn new(campaign: Rc<Campaign>, scene: &str, seed: u64) -> Option<Self> {
        Some(Self {
            span: campaign.scene(scene)?.span,
            campaign,
            seed,
            is_trainer: false,
            rules_version: RULES_VERSION,
        })
    }

    /// The same, with hits counted instead of costing lives.
    pub fn as_trainer(self) -> Self {
        Self {
            is_trainer: true,
            ..self
        }
    }

    /// The scene to be played.
    pub fn scene(&self) -> Scene<'_> {
        self.campaign.scene_at(self.span)
    }

    /// The campaign's difficulty.
    pub fn difficulty(&self) -> Difficulty {
        self.campaign.difficulty
    }

    #[doc(hidden)]
    pub fn is_campaign(&self) -> bool {
        self.span == Span::Campaign
    }
}

/// How a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    /// The next tick begins the next stage.
    StageCleared,
    /// Out of lives. The next tick spends a continue.
    Fallen,
    Lost,
    Won,
}

/// Everything that decides what happens next.
#[derive(Clone, Debug)]
pub struct World {
    #[doc(hidden)]
    pub setup: Setup,
    #[doc(hidden)]
    pub status: Status,
    #[doc(hidden)]
    pub player: Player,
    #[doc(hidden)]
    pub shots: Pool<Shot>,
    #[doc(hidden)]
    pub enemies: Pool<Enemy>,
    #[doc(hidden)]
    pub boss_fight: Option<BossFight>,
    #[doc(hidden)]
    pub pickups: Pool<Pickup>,
    #[doc(hidden)]
    pub manager: Manager,
    /// What happened in the last tick.
    pub(crate) events: Pool<Event>,
    tally: Tally,
    frame: Frames,
    director: Director,
    owners: u32,
    /// In a forecast, a hit is reported and changes nothing.
    is_forecast: bool,
    work: Work,
}

footprint!(World: shots, enemies, pickups, manager, events);

impl World {
    /// The moment before the first frame.
    pub fn new(setup: Setup) -> Self {
        let campaign = Rc::clone(&setup.campaign);
        let pools = &campaign.rules.pools;
        let director = Director::new(setup.span);
        Self {
            status: Status::Playing,
            player: Player::new(&campaign.rules, &campaign.stages[director.stage]),
            shots: Pool::new(pools.shots as usize),
            enemies: Pool::new(pools.enemies as usize),
            boss_fight: None,
            pickups: Pool::new(pools.pickups as usize),
            manager: Manager::new(campaign.rules.pool as usize, setup.seed)
                .with_scripts(&campaign.catalog, ScriptMode::Game),
            events: Pool::new(Event::MOST_IN_A_FRAME),
            tally: Tally::default(),
            frame: 0,
            director,
            owners: 0,
            is_forecast: false,
            work: Work::default(),
            setup,
        }
    }

    /// Plays one frame, and returns the work that it took. Does nothing once the run is over.
    pub fn tick(&mut self, input: Input) -> Work {
        self.events.clear();
        if self.is_over() {
            return Work::default();
        }
        let campaign = &*Rc::clone(&self.setup.campaign);
        self.frame += 1;
        self.direct(campaign);
        self.move_player(input, &campaign.rules);
        self.move_enemies(campaign);
        self.move_boss(campaign);
        self.move_bullets(campaign);
        self.move_shots(campaign);
        self.move_pickups(&campaign.rules);
        self.work_bell(input, &campaign.rules);
        self.test_player(campaign);
        core::mem::take(&mut self.work)
    }

    /// Frames played.
    pub fn frame(&self) -> Frames {
        self.frame
    }

    /// Whether the run has been won or lost.
    pub fn is_over(&self) -> bool {
        matches!(self.status, Status::Lost | Status::Won)
    }

    /// Whether the scene was played to its end.
    pub fn is_cleared(&self) -> bool {
        self.status == Status::Won
    }

    /// The score and the counts behind it.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The centre of the player's hitbox.
    pub fn player_position(&self) -> Vec2 {
        self.player.position
    }

    /// Enemy bullets in flight.
    pub fn bullet_count(&self) -> usize {
        self.bullets().len()
    }

    /// Enemy bullets fired so far.
    pub fn fired(&self) -> u32 {
        self.manager.fired()
    }

    #[doc(hidden)]
    pub fn bullets(&self) -> &[Bullet] {
        self.manager.bullets()
    }

    #[doc(hidden)]
    pub fn campaign(&self) -> &Campaign {
        &self.setup.campaign
    }

    /// A copy in which to try a route, hits and all.
    pub(crate) fn forecast(&self) -> Self {
        Self {
            is_forecast: true,
            ..self.clone()
        }
    }

    fn new_owner(&mut self) -> Owner {
        self.owners += 1;
        Owner(self.owners)
    }

    fn move_bullets(&mut self, campaign: &Campaign) {
        let target = self.player.position;
        let presence = |owner| {
            let boss = self
                .boss_fight
                .filter(|boss_fight| boss_fight.owner() == Some(owner));
            let enemy = || self.enemies.iter().find(|enemy| enemy.owner == owner);
            boss.map(|boss_fight| Presence::At(boss_fight.place_on_route()))
                .or_else(|| enemy().map(|enemy| enemy.presence(target, &campaign.rules)))
                .unwrap_or(Presence::Gone)
        };
        let arena = Arena {
            catalog: &campaign.catalog,
            field: FIELD,
            target,
        };
        let fired = self.manager.fired();
        self.manager.tick(&arena, presence, &mut self.work);
        self.follow_script();
        if self.manager.fired() != fired {
            self.events.offer(Event::EnemyFired);
        }
        // Only now, so that the dead have had their parting shot.
        self.enemies.retain(|enemy| enemy.is_alive());
    }

    /// Removes every bullet that `is_cleared`, and returns how many there were.
    fn clear_bullets(&mut self, is_cleared: impl Fn(&Bullet) -> bool) -> u32 {
        let count = self.bullets().iter().filter(|it| is_cleared(it)).count();
        let last_move = count.div_ceil(Event::CLEARED_SHOWN);
        let mut seen = 0;
        self.manager.remove(|bullet| {
            if !is_cleared(bullet) {
                return false;
            }
            if seen % last_move == 0 {
                self.events.offer(Event::BulletCleared(bullet.position));
            }
            seen += 1;
            true
        });
        count as u32
    }
}
