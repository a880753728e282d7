//! Runs barrages and BulletML, and lends them bullets from one pool.

use alloc::boxed::Box;

use cldc::{Footprint, Frames, Operation, Random, Vec2, Work};

use super::bullet::Flight;
use super::bulletml::Runner;
use super::definition::VolleyIndex;
use super::plan::{FlightPlan, fly_on};
use super::pool::Removal;
use super::store::BulletStore;
use super::volley::{Shooter, Volley};
use super::{
    Anchor, BarrageId, Bullet, Catalog, Laser, Pool, Rect, ScriptCall, ScriptMode, Shortage,
};

/// Barrages that can run, or have bullets in flight, at once.
const EMITTERS: usize = 256;
const LASERS: usize = 32;
const RUNS_SCRIPTS: bool = cfg!(feature = "scripts");

/// Whoever a barrage belongs to. The manager only ever asks where they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owner(pub u32);

/// How an owner stands in this frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    At(Vec2),
    /// Its barrages keep time but skip their volleys.
    HoldingFire,
    Gone,
}

/// What bullets fly through and toward.
pub struct Arena<'a> {
    pub catalog: &'a Catalog,
    pub field: Rect,
    pub target: Vec2,
}

/// A running barrage. It outlives its owner until its last bullet is spent.
#[derive(Clone, Copy, Debug)]
struct Emitter {
    barrage: BarrageId,
    owner: Option<Owner>,
    age: Frames,
    /// It has fired its last volley.
    is_done: bool,
    is_mirrored: bool,
    first_target: Vec2,
    bullets: u32,
}

impl Emitter {
    fn is_free(&self) -> bool {
        self.owner.is_none() && self.bullets == 0
    }
}

/// Every enemy bullet, and the barrages that fire them.
#[derive(Clone, Debug)]
pub struct Manager {
    store: BulletStore,
    emitters: Pool<Emitter>,
    lasers: Pool<Laser>,
    runner: Option<Box<Runner>>,
}

impl Footprint for Manager {
    fn bytes(&self) -> usize {
        let scripts = self.runner.as_deref().map_or(0, Runner::bytes);
        self.bullets().bytes() + self.emitters.bytes() + self.lasers.bytes() + scripts
    }
}

impl Manager {
    pub fn new(capacity: usize, seed: u64) -> Self {
        Self {
            store: BulletStore::new(capacity, seed),
            emitters: Pool::new(EMITTERS),
            lasers: Pool::new(LASERS),
            runner: None,
        }
    }

    /// Makes room to run the catalog's scripts. With none, it takes no memory.
    pub fn with_scripts(self, catalog: &Catalog, mode: ScriptMode) -> Self {
        let new = || Runner::new(catalog, self.bullets().room(), mode);
        let runner = RUNS_SCRIPTS.then(new).flatten().map(Box::new);
        Self { runner, ..self }
    }

    #[inline]
    pub fn bullets(&self) -> &Pool<Bullet> {
        &self.store.bullets
    }

    pub fn bullets_mut(&mut self) -> &mut [Bullet] {
        &mut self.store.bullets
    }

    pub fn lasers(&self) -> &[Laser] {
        &self.lasers
    }

    pub fn lasers_mut(&mut self) -> &mut [Laser] {
        &mut self.lasers
    }

    /// Bullets and lasers fired so far.
    pub fn fired(&self) -> u32 {
        self.store.fired
    }

    /// Bullets that were asked for when the pool had none left.
    pub fn shortfall(&self) -> u32 {
        self.store.shortfall
    }

    /// A script's latest shortage, and the byte of its file at which it happened.
    pub fn last_shortage(&self) -> Option<(Shortage, u32)> {
        self.store.last_shortage
    }

    pub fn random(&self) -> &Random {
        &self.store.random
    }

    /// Barrages that have an owner, or a bullet in flight.
    pub fn barrages_in_use(&self) -> usize {
        self.emitters.iter().filter(|it| !it.is_free()).count()
    }

    /// For tests: every bullet and actor that is on loan is accounted for by one in flight.
    pub fn assert_balanced(&self, catalog: &Catalog) {
        let mut lent = [0; EMITTERS];
        let mut actors = 0;
        for bullet in self.bullets().iter() {
            match bullet.flight {
                Flight::Planned(plan) => lent[usize::from(plan.emitter)] += 1,
                Flight::Scripted(glide) => actors += usize::from(glide.actor.is_some()),
            }
        }
        assert!(
            self.emitters
                .iter()
                .zip(lent)
                .all(|(it, lent)| it.bullets == lent)
        );
        if let Some(runner) = &self.runner {
            assert_eq!(runner.actors(), actors + catalog.scripts()[0].tops.len());
        }
    }

    /// Sets a barrage going, with its clock at 0 in the next tick.
    pub fn start(&mut self, barrage: BarrageId, owner: Owner, is_mirrored: bool) {
        let emitter = Emitter {
            barrage,
            owner: Some(owner),
            age: 0,
            is_done: false,
            is_mirrored,
            first_target: Vec2::ZERO,
            bullets: 0,
        };
        match self.emitters.iter().position(Emitter::is_free) {
            Some(slot) => self.emitters[slot] = emitter,
            None if self.emitters.room() > 0 => self.emitters.offer(emitter),
            None => self.store.count(0, 1),
        }
    }

    /// Sets a script going in the next tick, in place of the last one and its bullets.
    pub fn start_script(&mut self, script_call: ScriptCall, owner: Owner, catalog: &Catalog) {
        self.remove(|bullet| matches!(bullet.flight, Flight::Scripted(_)));
        if RUNS_SCRIPTS && let Some(runner) = &mut self.runner {
            runner.start(script_call, owner, catalog);
        }
    }

    /// How far the `top` actions of an owner's script have flown from it.
    pub fn script_offset(&self, owner: Owner) -> Option<Vec2> {
        self.runner.as_ref()?.offset_from(owner)
    }

    /// Moves every bullet, returns the spent ones to the pool, and then fires what is due.
    pub fn tick(&mut self, arena: &Arena, presence: impl Fn(Owner) -> Presence, work: &mut Work) {
        if !self.lasers.is_empty() {
            work.add_operation(Operation::MoveLaser, self.lasers.len());
            self.lasers.retain(|laser| laser.advance(&presence));
        }
        self.move_planned(arena, work);
        if RUNS_SCRIPTS && let Some(runner) = &mut self.runner {
            runner.tick(&mut self.store, arena, &presence, work);
        }
        while self.emitters.last().is_some_and(Emitter::is_free) {
            self.emitters.pop();
        }
        // One owner's barrages are mostly side by side, and it need only be found once.
        let mut last = None;
        for slot in 0..self.emitters.len() {
            let emitter = &mut self.emitters[slot];
            let Some(owner) = emitter.owner else { continue };
            let known = last.filter(|&(it, _)| it == owner);
            let (_, presence) = *last.insert(known.unwrap_or_else(|| (owner, presence(owner))));
            match presence {
                Presence::Gone => emitter.owner = None,
                _ if emitter.is_done => {}
                _ => self.run_emitter(slot, presence, arena, work),
            }
        }
    }

    /// The spent ones hold their places until all have moved, so a child has no more room for them.
    fn move_planned(&mut self, arena: &Arena, work: &mut Work) {
        let flying = self.bullets().len();
        let mut removal = Removal::default();
        let mut next = 0;
        while next < self.bullets().len() {
            let is_newborn = next >= flying;
            if is_newborn {
                next += 1;
            } else if let Some(left) = fly_on(&mut self.store.bullets[next..flying], arena, work) {
                next = flying - left;
            } else {
                next = flying;
                continue;
            }
            let last = &self.store.bullets[next - 1];
            let Flight::Planned(plan) = &last.flight else {
                continue;
            };
            let barrage = &arena.catalog[plan.barrage()];
            let spent = plan
                .is_spent(last.position, barrage, arena)
                .then_some(plan.emitter);
            if !is_newborn && !barrage.children.is_empty() {
                self.fire_children(*plan, last.position, arena, work);
            }
            if let Some(emitter) = spent {
                self.emitters[usize::from(emitter)].bullets -= 1;
                removal.remove(&mut self.store.bullets, next - 1);
            }
        }
        work.add_operation(
            Operation::KeepBullet,
            removal.finish(&mut self.store.bullets),
        );
    }

    /// Returns to the pool each bullet that `is_done`.
    pub fn remove(&mut self, mut is_done: impl FnMut(&Bullet) -> bool) {
        self.remove_by_owner(|bullet, _| is_done(bullet));
    }

    /// Puts out every laser.
    pub fn remove_lasers(&mut self) {
        self.lasers.clear();
    }

    /// As [`remove`](Self::remove), told whose barrage fired each, if they are still there.
    pub fn remove_by_owner(&mut self, mut is_done: impl FnMut(&Bullet, Option<Owner>) -> bool) {
        self.store.bullets.retain(|bullet| {
            let owner = match bullet.flight {
                Flight::Planned(plan) => self.emitters[usize::from(plan.emitter)].owner,
                Flight::Scripted(_) => None,
            };
            if !is_done(bullet, owner) {
                return true;
            }
            match bullet.flight {
                Flight::Planned(plan) => self.emitters[usize::from(plan.emitter)].bullets -= 1,
                Flight::Scripted(glide) => self.runner.iter_mut().for_each(|it| it.release(glide)),
            }
            false
        });
    }

    fn run_emitter(&mut self, slot: usize, presence: Presence, arena: &Arena, work: &mut Work) {
        work.add_operation(Operation::RunBarrage, 1);
        let emitter = &mut self.emitters[slot];
        let timing = arena.catalog[emitter.barrage].timing;
        let volley_index = timing.volley_at(emitter.age);
        emitter.age += 1;
        emitter.is_done = volley_index
            .is_some_and(|it| it.burst + 1 == timing.bursts && it.volley + 1 == timing.volleys);
        if volley_index.is_some_and(|volley_index| volley_index.volley == 0) {
            emitter.first_target = arena.target;
        }
        if let (Presence::At(position), Some(volley_index)) = (presence, volley_index) {
            let source = Shooter {
                position,
                facing: None,
                is_mirrored: emitter.is_mirrored,
                first_target: emitter.first_target,
            };
            let barrage = emitter.barrage;
            self.fire(barrage, volley_index, &source, slot as u8, arena, work);
        }
    }

    fn fire_children(
        &mut self,
        parent: FlightPlan,
        position: Vec2,
        arena: &Arena,
        work: &mut Work,
    ) {
        let Some(age) = parent.age().filter(|_| arena.field.contains(position)) else {
            return;
        };
        for &child in &arena.catalog[parent.barrage()].children {
            work.add_operation(Operation::TimeChild, 1);
            if let Some(volley_index) = arena.catalog[child].timing.volley_at(age) {
                let source = Shooter {
                    position,
                    facing: Some(parent.trajectory.angle),
                    is_mirrored: parent.is_mirrored(),
                    first_target: arena.target,
                };
                self.fire(child, volley_index, &source, parent.emitter, arena, work);
            }
        }
    }

    /// Fires as much of a volley as the pool has bullets for.
    fn fire(
        &mut self,
        id: BarrageId,
        volley_index: VolleyIndex,
        source: &Shooter,
        slot: u8,
        arena: &Arena,
        work: &mut Work,
    ) {
        let barrage = &arena.catalog[id];
        let wanted = Volley::size(barrage);
        for is_mirrored in Volley::sides(barrage, source, volley_index) {
            // Every bullet of a full pool may have children, and aiming them all would be slow.
            let room = match barrage.beam {
                Some(_) => self.lasers.room(),
                None => self.store.bullets.room(),
            };
            if room == 0 {
                self.store.count(0, wanted);
                continue;
            }
            let random = &mut self.store.random;
            let volley = Volley::new(
                barrage,
                source,
                (volley_index, is_mirrored),
                arena,
                random,
                work,
            );
            let granted = wanted.min(room);
            let emitter = &mut self.emitters[usize::from(slot)];
            for index in 0..granted as u32 {
                let trajectory = volley.trajectory(index, random);
                if let Some(beam) = barrage.beam {
                    let is_carried =
                        barrage.muzzle.anchor == Anchor::Owner && source.facing.is_none();
                    let carrier = is_carried.then_some(source.position);
                    let laser = Laser::new(
                        (barrage, beam),
                        trajectory,
                        is_mirrored,
                        emitter.owner,
                        carrier,
                    );
                    self.lasers.offer(laser);
                    continue;
                }
                let plan = FlightPlan::new((id, barrage), trajectory, slot, volley.is_mirrored);
                let bullet = Bullet::new(trajectory.origin, barrage.look, Flight::Planned(plan));
                self.store.bullets.offer(bullet);
                emitter.bullets += 1;
            }
            work.add_operation(Operation::FireVolley, 1);
            work.add_operation(Operation::FireBullet, granted);
            self.store.count(granted, wanted - granted);
        }
    }
}
