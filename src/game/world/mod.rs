//! The rules of play.
//!
//! A [`World`] is a plain value. One [`Input`] a frame is the only way into it, and events are
//! the only way out, apart from looking. It knows nothing of screens, keys or handsets.

mod bell;
mod boss;
mod cast;
mod director;
mod enemies;
mod event;
mod hash;
mod hitboxes;
mod input;
mod omissions;
mod pickups;
mod player;
mod setup;
mod shots;
mod summons;
mod tally;
#[cfg(test)]
mod tests;
mod toll;

use alloc::rc::Rc;

use barrage::{Arena, Bullet, Laser, Manager, Owner, Pool, Presence, ScriptMode};
use cldc::{CostOwner, Fixed, Footprint, Frames, Operation, Vec2, Work};
use handset::{Memory, MemoryKind};

pub use super::campaign::{FIELD, FIELD_HEIGHT, FIELD_WIDTH};
pub use boss::{BossFight, Phase};
pub(crate) use cast::Cast;
pub use enemies::Enemy;
pub use event::Event;
pub use hitboxes::{Hitbox, hitboxes};
pub use input::Input;
pub use omissions::Omissions;
pub use pickups::Pickup;
pub use player::Player;
pub use setup::{RULES_VERSION, Setup};
pub use shots::{Shot, Target};
pub use tally::{Grade, Tally};
pub use toll::Catch;

use super::campaign::Campaign;
use director::Director;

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
    pub(crate) catch: Catch,
    /// What happened in the last tick.
    pub(crate) events: Pool<Event>,
    pub(crate) tally: Tally,
    pub(crate) cast: Cast,
    frame: Frames,
    director: Director,
    owners: u32,
    unspawned: u32,
    /// In a forecast, a hit is reported and changes nothing.
    is_forecast: bool,
    /// The largest of the bullets' radii.
    widest_bullet: Fixed,
    pub(crate) work: Work,
}

impl World {
    /// The moment before the first frame.
    pub fn new(setup: Setup) -> Self {
        let campaign = Rc::clone(&setup.campaign);
        let pools = &campaign.rules.pools;
        let director = Director::new(&setup);
        Self {
            status: Status::Playing,
            player: Player::new(&setup, director.stage),
            shots: Pool::new(pools.shots as usize),
            enemies: Pool::new(pools.enemies as usize),
            boss_fight: None,
            pickups: Pool::new(pools.pickups as usize),
            manager: Manager::new(campaign.bullet_pool() as usize, setup.seed)
                .with_scripts(&campaign.catalog, ScriptMode::Game),
            catch: Catch::new(&campaign.rules),
            events: Pool::new(Event::MOST_IN_A_FRAME),
            tally: Tally::default(),
            cast: Cast::of(&setup, director.stage),
            frame: 0,
            director,
            owners: 0,
            unspawned: 0,
            is_forecast: false,
            widest_bullet: campaign
                .rules
                .bullet_radii
                .into_iter()
                .fold(Fixed::ZERO, Fixed::max),
            work: Work::default(),
            setup,
        }
    }

    /// Plays one frame, and returns the work that it took. Does nothing once the run is over.
    pub fn tick(&mut self, input: Input) -> Work {
        self.advance(input);
        core::mem::take(&mut self.work)
    }

    /// The same, but its work is left to be added to and taken.
    pub(crate) fn advance(&mut self, input: Input) {
        self.events.clear();
        if self.is_over() {
            return;
        }
        let campaign = &*Rc::clone(&self.setup.campaign);
        self.frame += 1;
        self.direct(campaign);
        self.move_player(input, &campaign.rules);
        self.move_enemies(campaign);
        self.move_boss(campaign);
        self.carry_parts();
        self.move_bullets(campaign);
        self.move_shots(campaign);
        self.move_pickups(&campaign.rules);
        self.work_bell(input, &campaign.rules);
        self.test_player(campaign);
    }

    /// Its pools, and the data that it plays from.
    pub(crate) fn add_memory(&self, memory: &mut Memory) {
        for (owner, bytes) in [
            (CostOwner::Bullets, self.manager.bytes()),
            (CostOwner::Shots, self.shots.bytes()),
            (CostOwner::Enemies, self.enemies.bytes()),
            (CostOwner::Effects, self.events.bytes()),
            (CostOwner::Player, self.pickups.bytes() + self.catch.bytes()),
        ] {
            memory.add(owner, MemoryKind::Pools, bytes);
        }
        let campaign = self.campaign();
        let barrages = campaign.catalog.bytes();
        memory.add(CostOwner::Bullets, MemoryKind::Stages, barrages);
        memory.add(
            CostOwner::Enemies,
            MemoryKind::Stages,
            campaign.bytes() - barrages,
        );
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
    pub fn lasers(&self) -> &[Laser] {
        self.manager.lasers()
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

    /// For an event of which there may be many in a frame.
    fn offer_minor(events: &mut Pool<Event>, event: Event) {
        if events.room() > Event::RESERVED {
            events.offer(event);
        }
    }

    fn new_owner(&mut self) -> Owner {
        self.owners += 1;
        Owner(self.owners)
    }

    fn move_bullets(&mut self, campaign: &Campaign) {
        let target = self.player.position;
        let spill = self.catch.spill.take();
        let presence = |owner| {
            if spill == Some(owner) {
                return Presence::At(target);
            }
            let boss = self
                .boss_fight
                .as_ref()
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
        if self.manager.lasers().iter().any(|it| it.warning == 1) {
            self.events.offer(Event::LaserLit);
        }
        let fired = self.manager.fired();
        self.manager.tick(&arena, presence, &mut self.work);
        self.follow_script();
        if self.manager.fired() != fired {
            self.events
                .offer(Event::EnemyFired(self.manager.fired() - fired));
        }
        // Only now, so that the dead have had their parting shot.
        self.enemies.retain(|enemy| enemy.is_alive());
    }

    /// Removes every bullet that `is_cleared`, given whose it is, and returns how many there were.
    fn clear_bullets(&mut self, is_cleared: impl Fn(&Bullet, Option<Owner>) -> bool) -> u32 {
        let spacing = self.bullet_count().div_ceil(Event::CLEARED_SHOWN) as u32;
        let mut count = 0;
        self.work
            .add_operation(Operation::ScanBullet, self.bullet_count());
        self.manager.remove_by_owner(|bullet, owner| {
            if !is_cleared(bullet, owner) {
                return false;
            }
            if count % spacing == 0 {
                Self::offer_minor(&mut self.events, Event::BulletCleared(bullet.position));
            }
            count += 1;
            true
        });
        count
    }

    /// With nothing to show for them.
    fn empty_the_field(&mut self) {
        self.manager.remove(|_| true);
        self.manager.remove_lasers();
    }
}
