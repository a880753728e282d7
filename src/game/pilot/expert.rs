//! The pilot that proves the game fair.
//!
//! Aimed fire depends on the route, and the route on the fire. So it maps the future that one
//! route would bring about, plans another on that map, and flies the new one in a forecast to
//! see whether it holds.

use barrage::Bullet;
use cldc::{Fixed, Task};

use super::danger_map::DangerMap;
use super::places::{Lattice, PITCH, PlaceSet};
use super::{Route, Stance, clamped_move};
use crate::{Input, World};

const HORIZON: usize = 48;
/// Frames for which a route that holds is followed.
const FRAMES_PER_ROUTE: usize = 8;
const ATTEMPTS: usize = 4;
/// The updates in forecasts that each frame pays for, and how many can be owed. Without a limit, a
/// full pool with no way through it would be played hundreds of times over in every frame.
const WORK_PER_FRAME: u32 = 20_000;
const MAX_SAVED_WORK: u32 = 100 * WORK_PER_FRAME;

#[derive(Clone, Debug, Default)]
pub(super) struct Expert {
    route: Route,
    trust: usize,
    debt: u32,
}

impl Expert {
    pub fn steer(&mut self, world: &World, stance: Stance) -> Input {
        if self.trust == 0 && self.debt <= MAX_SAVED_WORK {
            self.plan(world, stance);
        }
        self.trust = self.trust.saturating_sub(1);
        self.debt = self.debt.saturating_sub(WORK_PER_FRAME);
        self.route.pop_front().unwrap_or_default()
    }

    /// Something else has moved the rider.
    pub fn forget_route(&mut self) {
        self.route.clear();
        self.trust = 0;
    }

    /// Whether there is a way on from `world` that lasts for as far as it looks.
    pub fn finds_a_way(world: &World) -> bool {
        Self::default().plan(world, Stance::Safe) == HORIZON
    }

    /// Returns the frames for which the new route holds.
    fn plan(&mut self, world: &World, stance: Stance) -> usize {
        let (mut danger_map, mut longest) = map_danger(world, &self.route, stance, &mut self.debt);
        for attempt in 0..ATTEMPTS {
            let route = with_focus(danger_map.route(), world);
            let lasts = fly(world, &route, &mut self.debt, |_| {});
            if lasts >= longest {
                self.route = route.clone();
                longest = lasts;
            }
            if longest == HORIZON {
                break;
            }
            // Avoiding the fire of both routes usually settles it; if not, start afresh.
            let (next, _) = map_danger(world, &route, stance, &mut self.debt);
            match attempt % 2 {
                0 => danger_map.add(&next),
                _ => danger_map = next,
            }
        }
        self.trust = (longest / 4).clamp(1, FRAMES_PER_ROUTE);
        longest
    }
}

/// Flies `route` in a forecast, and returns the frames that pass before the first hit.
fn fly(world: &World, route: &Route, debt: &mut u32, mut look: impl FnMut(&World)) -> usize {
    let mut forecast = world.forecast();
    let mut lasts = 0;
    for frame in 0..HORIZON {
        let work = forecast.tick(route.get(frame).copied().unwrap_or_default());
        *debt = debt.saturating_add(work[Task::Update]);
        lasts += usize::from(forecast.tally().hits == world.tally().hits);
        look(&forecast);
    }
    lasts
}

fn map_danger(world: &World, route: &Route, stance: Stance, debt: &mut u32) -> (DangerMap, usize) {
    let mut danger_map = DangerMap::from(world.player.position);
    let lasts = fly(world, route, debt, |it| {
        danger_map.push(danger(it, danger_map.lattice), stance.goal(it))
    });
    (danger_map, lasts)
}

fn danger(world: &World, lattice: Lattice) -> PlaceSet {
    let mut places = PlaceSet::EMPTY;
    let hit_radius = world.campaign().rules.player.hit_radius;
    for bullet in world.bullets().iter().filter(|it| it.age().is_some()) {
        add_sweep(
            &mut places,
            lattice,
            bullet,
            hit_radius + world.campaign().rules.radius_of(bullet),
        );
    }
    for laser in world.lasers().iter().filter(|it| it.is_live()) {
        lattice.add_beam(
            &mut places,
            laser.origin,
            laser.tip(),
            laser.radius + hit_radius,
        );
    }
    for body in world.bodies() {
        lattice.add_rect(&mut places, body);
    }
    places
}

/// Covers a bullet's last move with discs about two pixels apart.
fn add_sweep(places: &mut PlaceSet, lattice: Lattice, bullet: &Bullet, reach: Fixed) {
    let path = clamped_move(bullet.position - bullet.previous);
    let (across, down) = (path.x.abs(), path.y.abs());
    let at_least_length = across.max(down) + across.min(down) / 2;
    let discs = (at_least_length.floor() / 2 + 1).min(8);
    let radius = reach + at_least_length / (2 * discs);
    for disc in 0..discs {
        lattice.add_disc(
            places,
            bullet.previous + path * (2 * disc + 1) / (2 * discs),
            radius,
        );
    }
}

/// Holds focus through a boss's attack wherever the moves are slow enough for it, as a person
/// would, since that puts every shot on the boss.
fn with_focus(mut route: Route, world: &World) -> Route {
    let is_slow = |it: &Input| i32::from(it.dx.abs() + it.dy.abs()) <= PITCH * Input::PIXEL;
    for frame in 0..route.len() {
        let is_calm = route.range(frame..).take(4).all(is_slow);
        route[frame].focus = is_calm && world.boss_fight.is_some();
    }
    route
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Difficulty, Setup, fixture};

    fn against(attack: &str) -> World {
        let campaign = fixture::campaign(attack, Difficulty::Normal);
        let mut world = World::new(Setup::new(campaign, "one-attack", 1).unwrap().as_trainer());
        (0..60).for_each(|_| _ = world.tick(Input::default()));
        world
    }

    #[test]
    fn a_full_pool_with_no_way_through_is_not_planned_for_in_every_frame() {
        let mut world = against("[[barrage]]\ncount = 2048\nspeed = 6\nturn_rate = 90");
        let mut expert = Expert::default();
        let mut spent = 0;
        for _ in 0..20 {
            let owed = expert.debt;
            world.tick(expert.steer(&world, Stance::Safe));
            spent += expert.debt + WORK_PER_FRAME - owed;
        }
        assert!(
            (MAX_SAVED_WORK..2 * MAX_SAVED_WORK).contains(&spent),
            "{spent}"
        );
    }

    #[test]
    fn a_bullet_that_leaps_thousands_of_pixels_is_charted_without_overflow() {
        let world = against("[[barrage]]\naccel = 256\ncurve = 180\nvolleys = 99");
        let lattice = Lattice::through(world.player.position);
        let mut moves = world.bullets().iter().map(|it| it.position - it.previous);
        assert!(moves.any(|it| it.length() > Fixed::from_int(4000)));
        assert!(!danger(&world, lattice).is_empty());
    }
}
