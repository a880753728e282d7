//! The shipped game, played through the public API.

#![cfg(not(target_arch = "wasm32"))]

mod bench;
mod depth;
mod fairness;
mod flashes;
mod replays;

use kunlun::formats::built_in_campaign;
use kunlun::game::{Difficulty, Input, Pilot, Rider, SceneKind, Setup, Skill, Tally, World};

fn seeds(default: u64) -> std::ops::RangeInclusive<u64> {
    1..=std::env::var("KUNLUN_SEEDS").map_or(default, |it| it.parse().unwrap())
}

fn setup(scene: &str, difficulty: Difficulty, seed: u64) -> Setup {
    Setup::new(built_in_campaign(difficulty), scene, seed).unwrap()
}

fn scenes(kind: SceneKind) -> Vec<String> {
    let campaign = built_in_campaign(Difficulty::Normal);
    let scenes = campaign.scenes().filter(|scene| scene.kind() == kind);
    scenes.map(|scene| scene.id.to_owned()).collect()
}

fn play(setup: Setup, skill: Skill) -> World {
    let mut world = World::new(setup);
    let mut pilot = Pilot::new(skill);
    while !world.is_over() {
        world.tick(pilot.steer(&world));
    }
    world
}
