//! A pilot with something like a beginner's limits, for measuring the difficulty curve.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use barrage::Laser;
use cldc::{Fixed, Frames, Hash, Random, Vec2};

use super::danger_map::DangerMap;
use super::places::PlaceSet;
use super::{Route, Stance, clamped_move};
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

/// What it saw in one frame.
#[derive(Clone, Debug)]
struct Sighting {
    threats: Vec<Threat>,
    /// A warning line is seen from any distance.
    lasers: Vec<Laser>,
    goal: Vec2,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Novice {
    /// Of the last few frames, oldest first.
    memory: VecDeque<Sighting>,
    route: Route,
}

impl Novice {
    pub fn steer(&mut self, world: &World, stance: Stance) -> Input {
        self.memory.push_back(Sighting {
            threats: look(world),
            lasers: world.lasers().to_vec(),
            goal: stance.goal(world),
        });
        if self.memory.len() > LAG + 1 {
            self.memory.pop_front();
        }
        if world.frame().is_multiple_of(REPLAN_INTERVAL) {
            self.route = self.danger_map(world).route();
        }
        self.route.pop_front().unwrap_or_default()
    }

    fn danger_map(&self, world: &World) -> DangerMap {
        let hit_radius = world.campaign().rules.player.hit_radius;
        let Sighting {
            threats,
            lasers,
            goal,
        } = &self.memory[0];
        let lag = self.memory.len() - 1;
        let mut danger_map = DangerMap::from(world.player.position);
        for frame in 1..=HORIZON {
            let mut danger = PlaceSet::EMPTY;
            for it in threats {
                let at = it.position + it.velocity * (lag + frame) as i32;
                danger_map
                    .lattice
                    .add_disc(&mut danger, at, it.radius + hit_radius);
            }
            for it in lasers
                .iter()
                .filter_map(|&it| foreseen(it, (lag + frame) as Frames))
            {
                let lattice = danger_map.lattice;
                lattice.add_beam(&mut danger, it.origin, it.tip(), it.radius + hit_radius);
            }
            danger_map.push(danger, *goal);
        }
        danger_map
    }
}

/// Where `laser` would hurt in so many `frames`, if it would. It takes a warning to be nearly over.
fn foreseen(mut laser: Laser, frames: Frames) -> Option<Laser> {
    let swept = frames.saturating_sub(laser.warning);
    laser.angle += laser.sweep * swept as i32;
    (laser.warning <= frames + HORIZON as Frames && swept <= laser.frames_left).then_some(laser)
}

fn look(world: &World) -> Vec<Threat> {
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
    // Its errors follow the seed, even where the bullets do not.
    let seed = Hash::START.bytes(&world.setup.seed.to_le_bytes());
    let mut random = Random::new(seed.word(world.frame()).finish().into());
    let misjudge = |mut it: Threat| {
        let error = Vec2::new(random.either_way(), random.either_way());
        it.velocity = clamped_move(it.velocity);
        it.velocity += error * (VELOCITY_ERROR * it.velocity.x.abs().max(it.velocity.y.abs()));
        it
    };
    let is_near = |it: &Threat| (it.position - world.player.position).is_within(SIGHT_RADIUS);
    let all = bullets.chain(enemies).chain(boss);
    all.filter(is_near).map(misjudge).collect()
}
