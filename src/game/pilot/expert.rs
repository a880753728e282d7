//! The pilot that proves the game fair.
//!
//! Aimed fire depends on the route, and the route on the fire. So it charts the future that one
//! route would bring about, plans another on that chart, and flies the new one in a forecast to
//! see whether it holds.

use super::board::{Board, Grid, PITCH};
use super::chart::Chart;
use super::{Route, chartable, goal};
use crate::barrage::Bullet;
use crate::cldc::{Fixed, Task};
use crate::game::{Input, World};

const HORIZON: usize = 48;
/// Frames for which a route that holds is followed.
const TRUST: usize = 8;
const ATTEMPTS: usize = 4;
/// The updates in forecasts that each frame pays for, and how many can be owed. Without a limit, a
/// full pool with no way through it would be played hundreds of times over in every frame.
const ALLOWANCE: u32 = 20_000;
const CREDIT: u32 = 100 * ALLOWANCE;

#[derive(Clone, Debug, Default)]
pub(super) struct Expert {
    route: Route,
    trust: usize,
    debt: u32,
}

impl Expert {
    pub fn steer(&mut self, world: &World) -> Input {
        if self.trust == 0 && self.debt <= CREDIT {
            self.plan(world);
        }
        self.trust = self.trust.saturating_sub(1);
        self.debt = self.debt.saturating_sub(ALLOWANCE);
        self.route.pop_front().unwrap_or_default()
    }

    fn plan(&mut self, world: &World) {
        let (mut chart, mut longest) = survey(world, &self.route, &mut self.debt);
        for attempt in 0..ATTEMPTS {
            let route = with_focus(chart.route(), world);
            let lasts = fly(world, &route, &mut self.debt, |_| {});
            if lasts >= longest {
                (self.route, longest) = (route.clone(), lasts);
            }
            if longest == HORIZON {
                break;
            }
            // Avoiding the fire of both routes usually settles it; if not, start afresh.
            let (next, _) = survey(world, &route, &mut self.debt);
            match attempt % 2 {
                0 => chart.add(&next),
                _ => chart = next,
            }
        }
        self.trust = (longest / 4).clamp(1, TRUST);
    }
}

/// Flies `route` in a forecast, and returns the frames that pass before the first hit.
fn fly(world: &World, route: &Route, debt: &mut u32, mut look: impl FnMut(&World)) -> usize {
    let (mut forecast, mut lasts) = (world.forecast(), 0);
    for frame in 0..HORIZON {
        let work = forecast.tick(route.get(frame).copied().unwrap_or_default());
        *debt = debt.saturating_add(work[Task::Update]);
        lasts += usize::from(forecast.tally().hits == world.tally().hits);
        look(&forecast);
    }
    lasts
}

fn survey(world: &World, route: &Route, debt: &mut u32) -> (Chart, usize) {
    let mut chart = Chart::from(world.player.position);
    let lasts = fly(world, route, debt, |it| {
        chart.push(danger(it, chart.grid), goal(it))
    });
    (chart, lasts)
}

fn danger(world: &World, grid: Grid) -> Board {
    let mut board = Board::EMPTY;
    let hit_radius = world.campaign().rules.player.hit_radius;
    for bullet in world.bullets().iter().filter(|it| it.age().is_some()) {
        add_sweep(&mut board, grid, bullet, hit_radius);
    }
    for body in world.bodies() {
        grid.add_rect(&mut board, body);
    }
    board
}

/// Covers a bullet's last move with discs about two pixels apart.
fn add_sweep(board: &mut Board, grid: Grid, bullet: &Bullet, hit_radius: Fixed) {
    let path = chartable(bullet.position - bullet.previous);
    let (across, down) = (path.x.abs(), path.y.abs());
    let at_least_length = across.max(down) + across.min(down) / 2;
    let discs = (at_least_length.floor() / 2 + 1).min(8);
    let radius = hit_radius + bullet.look.shape.radius() + at_least_length / (2 * discs);
    for disc in 0..discs {
        grid.add_disc(
            board,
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
        route[frame].focus = is_calm && world.duel.is_some();
    }
    route
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Difficulty, Setup, fixture};

    fn against(attack: &str) -> World {
        let campaign = fixture::campaign(attack, Difficulty::Normal);
        let mut world = World::new(Setup::new(campaign, "one-attack", 1).unwrap().as_trainer());
        (0..60).for_each(|_| _ = world.tick(Input::default()));
        world
    }

    #[test]
    fn a_full_pool_with_no_way_through_is_not_planned_for_in_every_frame() {
        let mut world = against("[[barrage]]\ncount = 2048\nspeed = 6\nturn_rate = 90");
        let (mut expert, mut spent) = (Expert::default(), 0);
        for _ in 0..20 {
            let owed = expert.debt;
            world.tick(expert.steer(&world));
            spent += expert.debt + ALLOWANCE - owed;
        }
        assert!((CREDIT..2 * CREDIT).contains(&spent), "{spent}");
    }

    #[test]
    fn a_bullet_that_leaps_thousands_of_pixels_is_charted_without_overflow() {
        let world = against("[[barrage]]\naccel = 256\ncurve = 180\nvolleys = 99");
        let grid = Grid::through(world.player.position);
        let mut moves = world.bullets().iter().map(|it| it.position - it.previous);
        assert!(moves.any(|it| it.length() > Fixed::from_int(4000)));
        assert!(!danger(&world, grid).is_empty());
    }
}
