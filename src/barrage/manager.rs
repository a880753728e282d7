//! Runs barrages, and lends them bullets from one pool.

use super::definition::Beat;
use super::volley::{Source, Volley};
use super::{BarrageId, Bullet, Catalog, Pool, Rect};
use crate::cldc::{Frames, Random, Task, Vec2, Work};

/// Barrages that can run, or have bullets in flight, at once.
const EMITTERS: usize = 256;

/// Whoever a barrage belongs to. The manager only ever asks where they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Owner(pub u32);

/// How an owner stands in this frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    At(Vec2),
    /// Its barrages keep time but skip their volleys.
    HoldingFire,
    Gone,
}

/// What bullets fly through and toward.
pub(crate) struct Arena<'a> {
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
pub(crate) struct Manager {
    bullets: Pool<Bullet>,
    emitters: Pool<Emitter>,
    random: Random,
    fired: u32,
    shortfall: u32,
}

impl Manager {
    pub fn new(capacity: usize, seed: u64) -> Self {
        Self {
            bullets: Pool::new(capacity),
            emitters: Pool::new(EMITTERS),
            random: Random::new(seed),
            fired: 0,
            shortfall: 0,
        }
    }

    pub fn bullets(&self) -> &Pool<Bullet> {
        &self.bullets
    }

    pub fn bullets_mut(&mut self) -> &mut [Bullet] {
        &mut self.bullets
    }

    /// Bullets fired so far.
    pub fn fired(&self) -> u32 {
        self.fired
    }

    /// Bullets that were asked for when the pool had none left.
    pub fn shortfall(&self) -> u32 {
        self.shortfall
    }

    pub fn random(&self) -> &Random {
        &self.random
    }

    /// Barrages that have an owner, or a bullet in flight.
    #[cfg(test)]
    pub fn barrages_in_use(&self) -> usize {
        self.emitters.iter().filter(|it| !it.is_free()).count()
    }

    /// Sets a barrage going, with its clock at 0 in the next tick.
    pub fn start(&mut self, barrage: BarrageId, owner: Owner, is_mirrored: bool) {
        let emitter = Emitter {
            barrage,
            owner: Some(owner),
            age: 0,
            is_mirrored,
            first_target: Vec2::ZERO,
            bullets: 0,
        };
        match self.emitters.iter().position(Emitter::is_free) {
            Some(slot) => self.emitters[slot] = emitter,
            None if self.emitters.room() > 0 => self.emitters.offer(emitter),
            None => self.shortfall = self.shortfall.saturating_add(1),
        }
    }

    /// Moves every bullet, returns the spent ones to the pool, and then fires what is due.
    pub fn tick(&mut self, arena: &Arena, presence: impl Fn(Owner) -> Presence, work: &mut Work) {
        work.count(Task::Update, self.bullets.len());
        for index in 0..self.bullets.len() {
            let bullet = &mut self.bullets[index];
            let barrage = &arena.catalog[bullet.barrage];
            bullet.advance(barrage, arena, work);
            for &child in &barrage.children {
                self.fire_child(self.bullets[index], child, arena, work);
            }
        }
        self.remove(|bullet| bullet.is_spent(&arena.catalog[bullet.barrage], arena));
        for slot in 0..self.emitters.len() {
            if let Some(owner) = self.emitters[slot].owner {
                self.run_emitter(slot, presence(owner), arena, work);
            }
        }
    }

    /// Returns to the pool each bullet that `is_done`.
    pub fn remove(&mut self, mut is_done: impl FnMut(&Bullet) -> bool) {
        self.bullets.retain(|bullet| {
            let is_done = is_done(bullet);
            if is_done {
                self.emitters[usize::from(bullet.emitter)].bullets -= 1;
            }
            !is_done
        });
    }

    fn run_emitter(&mut self, slot: usize, presence: Presence, arena: &Arena, work: &mut Work) {
        let emitter = &mut self.emitters[slot];
        let beat = arena.catalog[emitter.barrage].timing.beat_at(emitter.age);
        emitter.age += 1;
        if beat.is_some_and(|beat| beat.volley == 0) {
            emitter.first_target = arena.target;
        }
        match (presence, beat) {
            (Presence::Gone, _) => emitter.owner = None,
            (Presence::At(position), Some(beat)) => {
                let source = Source {
                    position,
                    facing: None,
                    is_mirrored: emitter.is_mirrored,
                    first_target: emitter.first_target,
                };
                let barrage = emitter.barrage;
                self.fire(barrage, beat, &source, slot as u8, arena, work);
            }
            _ => {}
        }
    }

    fn fire_child(&mut self, parent: Bullet, child: BarrageId, arena: &Arena, work: &mut Work) {
        let timing = arena.catalog[child].timing;
        let beat = parent.age().and_then(|age| timing.beat_at(age));
        if let Some(beat) = beat.filter(|_| arena.field.contains(parent.position)) {
            let source = Source {
                position: parent.position,
                facing: Some(parent.angle()),
                is_mirrored: parent.is_mirrored,
                first_target: arena.target,
            };
            self.fire(child, beat, &source, parent.emitter, arena, work);
        }
    }

    /// Fires as much of a volley as the pool has bullets for.
    fn fire(
        &mut self,
        id: BarrageId,
        beat: Beat,
        source: &Source,
        slot: u8,
        arena: &Arena,
        work: &mut Work,
    ) {
        let barrage = &arena.catalog[id];
        for is_mirrored in Volley::sides(barrage, source, beat) {
            let random = &mut self.random;
            let volley = Volley::new(barrage, source, (beat, is_mirrored), arena, random, work);
            let granted = volley.size().min(self.bullets.room());
            for index in 0..granted as u32 {
                let trajectory = volley.trajectory(index, random);
                let bullet = Bullet::new((id, barrage), trajectory, slot, volley.is_mirrored);
                self.bullets.offer(bullet);
            }
            work.count(Task::Update, granted);
            self.emitters[usize::from(slot)].bullets += granted as u32;
            self.fired = self.fired.wrapping_add(granted as u32);
            let refused = (volley.size() - granted) as u32;
            self.shortfall = self.shortfall.saturating_add(refused);
        }
    }
}
