//! A pilot with something like a beginner's limits, for measuring the difficulty curve.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::board::Board;
use super::chart::Chart;
use super::{Route, chartable, goal};
use crate::cldc::{Fixed, Random, Vec2};
use crate::game::{Input, World};

/// 240 ms.
const LAG: usize = 6;
const HORIZON: usize = 12;
const SIGHT: Fixed = Fixed::from_int(64);
/// Frames between changes of mind.
const RESOLVE: u32 = 3;
/// It misjudges each part of a velocity by up to this share of the speed.
const MISJUDGEMENT: Fixed = Fixed::from_ratio(1, 4);

/// Something dangerous, which the novice expects to fly straight on.
#[derive(Clone, Copy, Debug)]
struct Sighting {
    position: Vec2,
    velocity: Vec2,
    radius: Fixed,
}

#[derive(Clone, Debug)]
pub(super) struct Novice {
    /// What it saw in the last few frames and its goal then, oldest first.
    memory: VecDeque<(Vec<Sighting>, Vec2)>,
    route: Route,
    random: Random,
}

impl Novice {
    pub fn new() -> Self {
        Self {
            memory: VecDeque::new(),
            route: Route::new(),
            random: Random::new(0),
        }
    }

    pub fn steer(&mut self, world: &World) -> Input {
        let sightings = self.look(world);
        self.memory.push_back((sightings, goal(world)));
        if self.memory.len() > LAG + 1 {
            self.memory.pop_front();
        }
        if world.frame().is_multiple_of(RESOLVE) {
            self.route = self.chart(world).route();
        }
        self.route.pop_front().unwrap_or_default()
    }

    fn look(&mut self, world: &World) -> Vec<Sighting> {
        let bullets = world.bullets().iter().map(|bullet| Sighting {
            position: bullet.position,
            velocity: bullet.position - bullet.previous,
            radius: bullet.look.shape.radius(),
        });
        let enemies = world.enemies.iter().map(|enemy| Sighting {
            position: enemy.position(),
            velocity: enemy.stride,
            radius: enemy.reach.x * 3 / 4,
        });
        let boss = world.duel.map(|duel| Sighting {
            position: duel.position(),
            velocity: Vec2::ZERO,
            radius: duel.reach.x * 3 / 4,
        });
        let misjudge = |mut it: Sighting| {
            let error = Vec2::new(self.random.either_way(), self.random.either_way());
            it.velocity = chartable(it.velocity);
            it.velocity += error * (MISJUDGEMENT * it.velocity.x.abs().max(it.velocity.y.abs()));
            it
        };
        let is_near = |it: &Sighting| (it.position - world.player.position).is_within(SIGHT);
        let all = bullets.chain(enemies).chain(boss);
        all.filter(is_near).map(misjudge).collect()
    }

    fn chart(&self, world: &World) -> Chart {
        let hit_radius = world.campaign().rules.player.hit_radius;
        let ((sightings, goal), lag) = (&self.memory[0], self.memory.len() - 1);
        let mut chart = Chart::from(world.player.position);
        for frame in 1..=HORIZON {
            let mut danger = Board::EMPTY;
            for it in sightings {
                let at = it.position + it.velocity * (lag + frame) as i32;
                chart.grid.add_disc(&mut danger, at, it.radius + hit_radius);
            }
            chart.push(danger, *goal);
        }
        chart
    }
}
