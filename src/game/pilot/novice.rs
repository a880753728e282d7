//! A pilot with something like a beginner's limits, for measuring the difficulty curve.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use cldc::{Fixed, Random, Vec2};

use super::danger_map::DangerMap;
use super::places::PlaceSet;
use super::{Route, clamped_move, goal};
use crate::{Input, World};

/// 240 ms.
const LAG: usize = 6;
const HORIZON: usize = 12;
const SIGHT_RADIUS: Fixed = Fixed::from_int(64);
/// Frames between changes of mind.
const REPLAN_INTERVAL: u32 = 3;
/// It misjudges each part of a velocity by up to this share of the speed.
const VELOCITY_ERROR: Fixed = Fixed::from_ratio(1, 4);

/// Something dangerous, which the novice expects to fly straight on.
#[derive(Clone, Copy, Debug)]
struct Threat {
    position: Vec2,
    velocity: Vec2,
    radius: Fixed,
}

#[derive(Clone, Debug)]
pub(super) struct Novice {
    /// What it saw in the last few frames and its goal then, oldest first.
    memory: VecDeque<(Vec<Threat>, Vec2)>,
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
        if world.frame().is_multiple_of(REPLAN_INTERVAL) {
            self.route = self.danger_map(world).route();
        }
        self.route.pop_front().unwrap_or_default()
    }

    fn look(&mut self, world: &World) -> Vec<Threat> {
        let bullets = world.bullets().iter().map(|bullet| Threat {
            position: bullet.position,
            velocity: bullet.position - bullet.previous,
            radius: world.campaign().rules.radius_of(bullet),
        });
        let enemies = world.enemies.iter().map(|enemy| Threat {
            position: enemy.position(),
            velocity: enemy.last_move,
            radius: enemy.reach.x * 3 / 4,
        });
        let boss = world.boss_fight.map(|boss_fight| Threat {
            position: boss_fight.position(),
            velocity: Vec2::ZERO,
            radius: boss_fight.reach.x * 3 / 4,
        });
        let misjudge = |mut it: Threat| {
            let error = Vec2::new(self.random.either_way(), self.random.either_way());
            it.velocity = clamped_move(it.velocity);
            it.velocity += error * (VELOCITY_ERROR * it.velocity.x.abs().max(it.velocity.y.abs()));
            it
        };
        let is_near = |it: &Threat| (it.position - world.player.position).is_within(SIGHT_RADIUS);
        let all = bullets.chain(enemies).chain(boss);
        all.filter(is_near).map(misjudge).collect()
    }

    fn danger_map(&self, world: &World) -> DangerMap {
        let hit_radius = world.campaign().rules.player.hit_radius;
        let (sightings, goal) = &self.memory[0];
        let lag = self.memory.len() - 1;
        let mut danger_map = DangerMap::from(world.player.position);
        for frame in 1..=HORIZON {
            let mut danger = PlaceSet::EMPTY;
            for it in sightings {
                let at = it.position + it.velocity * (lag + frame) as i32;
                danger_map
                    .lattice
                    .add_disc(&mut danger, at, it.radius + hit_radius);
            }
            danger_map.push(danger, *goal);
        }
        danger_map
    }
}
