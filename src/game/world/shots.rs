//! The rider's fire, and the swords of a toll.

use barrage::{Owner, Pool, Rect, Removal};
use cldc::{Angle, Fixed, Frames, Heading, Operation, Vec2};

use super::{Event, FIELD, World};
use crate::campaign::{Campaign, Role, Rules, Stream};

const MUZZLE_HEIGHT: Fixed = Fixed::from_int(8);
/// A seeking shot flies straight at first, and at last, so that it never circles for good.
const SEEKING: core::ops::Range<Frames> = 2..40;

#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub position: Vec2,
    pub angle: Angle,
    /// None is left once it has been stopped.
    pub damage: u32,
    pub is_sword: bool,
    pub age: Frames,
    speed: Fixed,
    velocity: Vec2,
    turn_rate: Angle,
    pierces: u8,
    /// Whoever it has gone through.
    struck: [Option<Owner>; Stream::MAX_PIERCES as usize],
}

/// Something that shots can hit.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub position: Vec2,
    /// From its centre to its edges.
    pub reach: Vec2,
    pub is_decoy: bool,
}

impl Target {
    pub fn area(&self) -> Rect {
        Rect::around(self.position, self.reach)
    }
}

impl Shot {
    pub(super) fn new(stream: &Stream, position: Vec2, angle: Angle) -> Self {
        Self {
            position,
            angle,
            damage: stream.damage,
            is_sword: false,
            age: 0,
            speed: stream.speed,
            velocity: Heading::from(angle) * stream.speed,
            turn_rate: stream.turn_rate,
            pierces: stream.pierces,
            struck: Default::default(),
        }
    }

    pub(super) fn into_sword(self) -> Self {
        Self {
            is_sword: true,
            ..self
        }
    }

    pub(super) fn has_struck(&self, owner: Owner) -> bool {
        self.struck.contains(&Some(owner))
    }

    /// A sword may swing out past the edge on its way round.
    #[inline]
    fn is_in_play(&self) -> bool {
        self.damage > 0
            && (FIELD.contains(self.position) || self.is_sword && self.age < SEEKING.end)
    }

    fn is_seeking(&self) -> bool {
        self.turn_rate != Angle::ZERO && SEEKING.contains(&self.age)
    }

    fn turn_toward(&mut self, point: Vec2) {
        let goal = (point - self.position).angle();
        self.angle = self.angle.turned_toward(goal, self.turn_rate);
        self.velocity = Heading::from(self.angle) * self.speed;
    }

    fn go_through(&mut self, owner: Owner) {
        match self.pierces.checked_sub(1) {
            Some(left) => {
                self.pierces = left;
                self.struck[usize::from(left)] = Some(owner);
            }
            None => self.damage = 0,
        }
    }
}

impl World {
    #[doc(hidden)]
    pub fn targets(&self) -> impl Iterator<Item = Target> {
        let enemies = self.enemies.iter().filter(|enemy| enemy.is_alive());
        let boss = self
            .boss_fight
            .as_ref()
            .filter(|boss_fight| boss_fight.is_solid());
        let enemies = enemies.map(|enemy| Target {
            position: enemy.position(),
            reach: enemy.reach,
            is_decoy: enemy.role == Some(Role::Decoy),
        });
        enemies.chain(boss.map(|boss_fight| Target {
            position: boss_fight.position(),
            reach: boss_fight.reach,
            is_decoy: false,
        }))
    }

    pub(super) fn move_shots(&mut self, campaign: &Campaign) {
        let rules = &campaign.rules;
        self.work
            .add_operation(Operation::MoveShot, self.shots.len());
        // Most shots are nowhere near any target, and one test says so.
        let targets = self.targets().map(|it| it.area()).reduce(Rect::joined);
        let near_targets = targets.map_or(Rect::NOWHERE, |it| it.grown(rules.shot.radius));
        // Out of the world, so that each can be changed in place while it changes the world.
        let mut shots = core::mem::replace(&mut self.shots, Pool::new(0));
        let mut removal = Removal::default();
        for index in 0..shots.len() {
            let shot = &mut shots[index];
            if shot.is_seeking() {
                self.seek(shot);
            }
            let from = shot.position;
            shot.position += shot.velocity;
            shot.age += 1;
            if !near_targets.is_beside(&from, &shot.position) {
                self.strike(shot, from, campaign);
            }
            if !shot.is_in_play() {
                removal.remove(&mut shots, index);
            }
        }
        self.work
            .add_operation(Operation::KeepShot, removal.finish(&mut shots));
        self.shots = shots;
        let can_fire = self.player.is_flying() && self.stage().is_armed;
        if can_fire && self.frame.is_multiple_of(rules.shot.interval) {
            self.fire(rules);
        }
    }

    #[inline(never)]
    fn seek(&mut self, shot: &mut Shot) {
        self.work
            .add_operation(Operation::ScanTarget, self.enemies.len() + 1);
        if let Some(point) = self.nearest_target(shot.position) {
            self.work.add_operation(Operation::AimShot, 1);
            shot.turn_toward(point);
        }
    }

    /// Whatever `shot` has passed through on its way `from` a point.
    #[inline(never)]
    fn strike(&mut self, shot: &mut Shot, from: Vec2, campaign: &Campaign) {
        self.work.add_operation(Operation::StrikeTest, 1);
        let swept = Rect::spanning(from, shot.position).grown(campaign.rules.shot.radius);
        let struck = self
            .strike_enemy(shot, swept, campaign)
            .or_else(|| self.strike_boss(shot, swept));
        if let Some((owner, target)) = struck {
            shot.go_through(owner);
            Self::offer_minor(
                &mut self.events,
                Event::Struck(target.nearest(shot.position)),
            );
        }
    }

    /// A decoy draws seeking shots as well as anything does.
    fn nearest_target(&self, from: Vec2) -> Option<Vec2> {
        let places = self.targets().map(|it| it.position);
        let in_sight = places.filter(|&it| FIELD.contains(it));
        in_sight.min_by_key(|&it| (it - from).dot(it - from))
    }

    fn fire(&mut self, rules: &Rules) {
        let player = self.player;
        let power = &rules.shot.weapons[self.setup.rider as usize][player.power as usize - 1];
        let streams = match player.is_focused {
            true => &power.focused,
            false => &power.streams,
        };
        self.work.add_operation(Operation::FireShot, streams.len());
        for stream in streams {
            let muzzle = player.position + Vec2::new(stream.x, -MUZZLE_HEIGHT);
            let angle = stream.lean - Angle::QUARTER;
            self.shots.offer(Shot::new(stream, muzzle, angle));
        }
        self.events.offer(Event::ShotFired);
    }
}
