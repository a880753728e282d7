//! The shipped game, played through the public API.

#![cfg(not(target_arch = "wasm32"))]

mod bench;
mod fairness;
mod replays;

use kunlun::formats::built_in_campaign;
use kunlun::game::{Difficulty, Pilot, SceneKind, Setup, Skill, World};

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
