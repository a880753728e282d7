//! Playing for the toll: when to raise the Bell, where to carry it, and when to ring it.

use cldc::{Angle, Fixed, Frames, Heading, Vec2};

use super::expert::Expert;
use crate::campaign::TollRules;
use crate::world::{BossFight, Player};
use crate::{Input, World};

/// Frames between two trials of a Bell.
const TRIAL_INTERVAL: Frames = 6;
/// The Bell is rung with no fewer frames left than this.
const LAST_MOMENT: Frames = 2;
/// From this many frames left, it makes for open ground.
const RETREAT: Frames = 10;
/// This few short of a crack, it stops looking for more.
const NEARLY_FULL: u32 = 4;
/// What the novice takes for a crowd: this many bullets, this near.
const CROWD: usize = 18;
const CROWD_RADIUS: Fixed = Fixed::from_int(64);

/// When the Bell goes up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Timing {
    Planned,
    AtOnce,
    /// By eye, and with no look at what the toll will leave it in.
    InACrowd,
}

#[derive(Clone, Debug)]
pub(super) struct Greed {
    timing: Timing,
    /// What the last trial would have caught.
    last_trial: u32,
}

impl Greed {
    pub fn new(timing: Timing) -> Self {
        Self {
            timing,
            last_trial: 0,
        }
    }

    /// `None` leaves the steering to whoever is dodging.
    pub fn steer(&mut self, world: &World) -> Option<Input> {
        let toll = world.campaign().rules.toll.as_ref()?;
        if world.player.bell > 0 {
            let input = hunt(world, toll);
            let bell = self.wants_toll(world, input, toll);
            return Some(Input { bell, ..input });
        }
        let is_wanted = world.can_afford_bell() && self.wants_bell(world, toll);
        is_wanted.then(|| ringing(Input::default()))
    }

    fn wants_bell(&mut self, world: &World, toll: &TollRules) -> bool {
        let player = world.player;
        match self.timing {
            Timing::AtOnce => true,
            Timing::InACrowd => {
                let offsets = world
                    .bullets()
                    .iter()
                    .map(|it| it.position - player.position);
                offsets.filter(|it| it.is_within(CROWD_RADIUS)).count() >= CROWD
            }
            Timing::Planned if player.grace.is_some() => true,
            Timing::Planned if !world.is_paying(&world.campaign().rules) => false,
            Timing::Planned if world.frame().is_multiple_of(TRIAL_INTERVAL) => {
                let catch = trial(world, toll);
                let has_peaked = catch <= core::mem::replace(&mut self.last_trial, catch);
                has_peaked && catch >= wanted_catch(world, toll)
            }
            Timing::Planned => false,
        }
    }

    fn wants_toll(&self, world: &World, input: Input, toll: &TollRules) -> bool {
        if self.timing == Timing::InACrowd {
            return world.catch.count() >= toll.warning || world.player.bell <= RETREAT;
        }
        let after = |input| {
            let mut world = world.clone();
            world.tick(input);
            world
        };
        let is_late = world.player.bell <= RETREAT / 2;
        let would_end = world.player.bell <= LAST_MOMENT || after(input).player.bell == 0;
        let is_safe = || {
            let rung = after(ringing(input));
            rung.player.is_flying() && Expert::finds_a_way(&rung)
        };
        // A crack is no safer than a toll, but a Bell that runs out is.
        let would_crack = would_end && world.player.bell > LAST_MOMENT;
        world.can_toll() && (would_crack || (is_late && is_safe()))
    }
}

fn ringing(input: Input) -> Input {
    Input {
        bell: true,
        ..input
    }
}

/// The fuller the purse, the less there is to wait for, since a coin that does not fit is lost. So
/// is one that is left at the end.
fn wanted_catch(world: &World, toll: &TollRules) -> u32 {
    let rules = &world.campaign().rules;
    let most = toll.crack.saturating_sub(NEARLY_FULL);
    let room = rules.bell.purse.saturating_sub(world.player.coins).min(3);
    let has_coins_to_spare = |it: &BossFight| {
        let attacks_left = (it.last_attack - it.attack) as u32;
        let is_last_boss = world.is_in_last_act() && world.is_in_last_stage();
        is_last_boss && world.player.coins > attacks_left * rules.bell.price
    };
    match world.boss_fight.filter(has_coins_to_spare) {
        Some(it) if it.health > 0 && 3 * it.clock > 2 * rules.score.graze_window => toll.great,
        Some(_) => most * 3 / 4,
        None => (toll.great * (4 - room) + most * (3 + room)) / 7,
    }
}

/// The catch that a Bell raised now would come to.
fn trial(world: &World, toll: &TollRules) -> u32 {
    let mut world = world.clone();
    let mut catch = 0;
    world.tick(ringing(Input::default()));
    while world.player.bell > 0 && !world.is_over() {
        catch = world.catch.count();
        world.tick(hunt(&world, toll));
    }
    catch
}

/// Toward the thick of the bullets, and away from them once the Bell is nearly full or over.
fn hunt(world: &World, toll: &TollRules) -> Input {
    let player = world.player;
    let is_leaving = player.bell <= RETREAT || world.catch.count() + NEARLY_FULL >= toll.crack;
    let appeal = |step: &Vec2| {
        let place = Player::RANGE.nearest(player.position + *step * 4);
        let pull = |point: Vec2| {
            let offset = point - place;
            (1 << 20) / (400 + (offset.dot(offset) >> (2 * Fixed::FRACTION_BITS)))
        };
        let bullets = world
            .bullets()
            .iter()
            .filter(|it| is_leaving || toll.counts(it));
        let bullets: i64 = bullets.map(|it| pull(it.position)).sum();
        let beams = world
            .lasers()
            .iter()
            .filter(|it| it.touches(place, Fixed::from_int(16)));
        let beams = beams.count() as i64 * 8 * pull(place);
        let bodies: i64 = world.targets().map(|it| 4 * pull(it.position)).sum();
        match is_leaving {
            true => -(bullets + beams + 4 * bodies),
            false => bullets + beams - bodies,
        }
    };
    let speed = world.campaign().rules.player.speed;
    let steps = (0..8).map(|it| Heading::from(Angle::from_turns(it, 8)) * speed);
    let best = steps.chain([Vec2::ZERO]).max_by_key(appeal);
    Input::default().moving(best.unwrap_or_default())
}
