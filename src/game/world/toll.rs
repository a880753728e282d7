//! The toll: bullets stick to the Bell, and ringing it pays for them by the square of their number.

use barrage::{Owner, Pool};
use cldc::{Angle, Fixed, Heading, Operation, Vec2, footprint};

use super::{Event, Shot, World};
use crate::campaign::{Rules, TollRules};

/// The catch fills one ring around the Bell after another, so that it can be counted at a glance.
const RING_PLACES: u32 = 24;
const RING_GAP: Fixed = Fixed::from_int(4);

/// What the Bell holds.
#[derive(Clone, Debug)]
pub struct Catch {
    /// Where each bullet sits in its ring.
    places: Pool<u8>,
    /// The Bell was raised to undo a hit, which no toll makes up for.
    pub(super) is_rescue: bool,
    /// The Bell was raised in an attack that had dragged on, so the toll pays less.
    pub(super) is_late: bool,
    /// Whoever fires the spill, in the frame after a crack.
    pub(super) spill: Option<Owner>,
}

footprint!(Catch: places);

impl Catch {
    pub(super) fn new(rules: &Rules) -> Self {
        Self {
            places: Pool::new(rules.toll.as_ref().map_or(0, |it| it.crack as usize)),
            is_rescue: false,
            is_late: false,
            spill: None,
        }
    }

    pub fn count(&self) -> u32 {
        self.places.len() as u32
    }

    /// Each bullet's direction from the rider, and its distance beyond the rim.
    pub fn places(&self) -> impl Iterator<Item = (Angle, Fixed)> {
        (0..).zip(self.places.iter()).map(|(index, &place)| {
            let ring = index / RING_PLACES;
            // Every other ring sits in the gaps of the last.
            let half_steps = 2 * u32::from(place) + ring % 2;
            let angle = Angle::from_turns(half_steps.into(), 2 * RING_PLACES);
            (angle, RING_GAP * ring as i32)
        })
    }

    pub(super) fn clear(&mut self) {
        self.places.clear();
    }

    /// In the free place that is nearest to where it came `from`.
    fn add(&mut self, from: Vec2) {
        let ring = &self.places[(self.count() / RING_PLACES * RING_PLACES) as usize..];
        let first = from.angle().sector(RING_PLACES);
        let either_way = (0..RING_PLACES).flat_map(|it| [first + it, first + RING_PLACES - it]);
        let mut places = either_way.map(|it| (it % RING_PLACES) as u8);
        let place = places.find(|it| !ring.contains(it));
        self.places.offer(place.unwrap_or(0));
    }
}

impl World {
    /// Whether pressing the Bell's key again would ring it. A key that is being mashed must not.
    pub(crate) fn can_toll(&self) -> bool {
        if self.player.bell == 0 {
            return false;
        }
        let rules = &self.campaign().rules;
        let age = rules.bell.frames - self.player.bell;
        let is_ready = |toll: &TollRules| age >= toll.delay && self.catch.count() >= toll.least;
        rules.toll.as_ref().is_some_and(is_ready)
    }

    /// Whether the catch is near to cracking the Bell.
    pub(crate) fn is_bell_strained(&self) -> bool {
        let toll = self.campaign().rules.toll.as_ref();
        toll.is_some_and(|it| self.catch.count() >= it.warning)
    }

    /// Takes whatever touches the rim. The `beams` that it is stopping add to the catch too.
    pub(super) fn catch_bullets(&mut self, beams: u32, toll: &TollRules, rules: &Rules) {
        let center = self.player.position;
        let before = self.catch.count();
        self.work
            .add_operation(Operation::ScanBullet, self.bullet_count());
        self.manager.remove(|bullet| {
            let is_stopped = bullet.touches(center, rules.bell.radius + rules.radius_of(bullet));
            if is_stopped && toll.counts(bullet) {
                self.catch.add(bullet.position - center);
            }
            is_stopped
        });
        if self.frame.is_multiple_of(toll.laser_interval) {
            (0..beams).for_each(|_| self.catch.add(Vec2::from_ints(0, -1)));
        }
        let count = self.catch.count();
        self.work
            .add_operation(Operation::CatchBullet, (count - before) as usize);
        if count == toll.crack {
            self.crack(toll);
        } else if count > before {
            let is_strained = count >= toll.warning;
            self.events.offer(Event::Caught { count, is_strained });
        }
    }

    /// The catch flies back as swords. No safety follows.
    pub(super) fn toll(&mut self, rules: &Rules) {
        let Some(toll) = rules.toll.as_ref().filter(|_| self.can_toll()) else {
            return;
        };
        for (angle, beyond) in self.catch.places() {
            let place = Heading::from(angle) * (rules.bell.radius + beyond);
            let sword = Shot::new(&toll.sword, self.player.position + place, angle);
            self.shots.offer(sword.into_sword());
        }
        let catch = self.catch.count();
        self.work.add_operation(Operation::FireShot, catch as usize);
        let is_great = catch >= toll.great;
        let is_late = self.catch.is_late;
        let mut points = (catch * catch).saturating_mul(toll.points);
        if is_late {
            points = points.saturating_mul(toll.late_percent) / 100;
        }
        let points = self.score(points, rules);
        self.tally.tolls += 1;
        self.tally.great_tolls += u32::from(is_great && !self.catch.is_rescue);
        self.player.bell = 0;
        self.catch.clear();
        self.events.offer(Event::Tolled {
            catch,
            points,
            is_great,
            is_late,
        });
    }

    fn crack(&mut self, toll: &TollRules) {
        let owner = self.new_owner();
        for &barrage in &toll.spill {
            self.manager.start(barrage, owner, false);
        }
        self.catch.spill = Some(owner);
        self.catch.clear();
        self.player.bell = 0;
        self.events.offer(Event::BellCracked);
    }
}
