//! BulletML in the game, on the proving ground. `tests/engine` has the language itself.

use barrage::{Bullet, Manager, ScriptMode, Shape, Tint};
use cldc::{Footprint, Task};
use game::Run;
use game::rounding::{paths, with_rounded_steps};
use wasm_bindgen_test::wasm_bindgen_test;

use super::*;
use crate::built_in::built_in_campaign;

const EVERY_STEP: &str = "<repeat><times>9999</times><action>
    <fire><direction type='absolute'>0</direction><bullet/></fire><wait>1</wait>
</action></repeat>";

fn file(top: &str) -> String {
    format!("<bulletml><action label='top'>{top}</action></bulletml>")
}

/// The frame before the pattern's first.
fn ready(text: &str) -> World {
    let mut world = World::new(pattern_setup(text, PatternOptions::default()).unwrap());
    wait(&mut world, 29);
    world
}

fn wait(world: &mut World, frames: Frames) -> &mut World {
    for _ in 0..frames {
        world.tick(Input::default());
    }
    world
}

#[wasm_bindgen_test(unsupported = test)]
fn five_frames_are_twelve_steps() {
    let mut world = ready(&file(EVERY_STEP));
    let fired = [1, 1, 1, 1, 1, 20].map(|frames| wait(&mut world, frames).fired());
    assert_eq!(fired, [2, 4, 7, 9, 12, 60]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_bullet_moves_evenly_at_half_scale_whatever_the_steps_in_a_frame() {
    let mut world = ready(&file("<fire><speed>2.5</speed><bullet/></fire>"));
    wait(&mut world, 1);
    for _ in 0..10 {
        let bullet = wait(&mut world, 1).bullets()[0];
        let stride = bullet.position - bullet.previous;
        assert_eq!(format!("{},{}", stride.x, stride.y), "0.000,3.000");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn its_bullets_hit_the_player_unless_the_bell_is_raised() {
    let mut world = ready(&file("<fire><speed>20</speed><bullet/></fire>"));
    let mut shielded = world.clone();
    shielded.tick(Input {
        bell: true,
        ..Input::default()
    });
    assert_eq!(wait(&mut world, 20).tally().hits, 1);
    assert_eq!(wait(&mut shielded, 20).tally().hits, 0);
}

#[wasm_bindgen_test(unsupported = test)]
fn its_work_is_metered() {
    let work = |top| wait(&mut ready(&file(top)), 10).tick(Input::default());
    let busy = work(EVERY_STEP);
    let idle = work("<wait>999</wait>");
    assert!(busy[Task::Update] >= idle[Task::Update] + 2 * 24);
    assert_eq!(busy[Task::Collision], idle[Task::Collision] + 26);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_clone_plays_on_as_the_original_does() {
    let mut world = ready(include_str!("../../examples/patterns/chrysanthemum.xml"));
    let mut clone = wait(&mut world, 31).clone();
    assert_eq!(wait(&mut world, 200).hash(), wait(&mut clone, 200).hash());
    assert!(world.bullet_count() > 50);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_full_pool_cuts_a_volley_short_and_actors_are_used_again() {
    let mut world = ready(&file(
        "<repeat><times>9999</times><action>
            <repeat><times>2100</times><action>
                <fire><bullet><action><wait>2</wait><vanish/></action></bullet></fire>
            </action></repeat>
            <wait>12</wait>
        </action></repeat>",
    ));
    let manager = &wait(&mut world, 15).manager;
    assert_eq!((manager.fired(), manager.shortfall()), (3 * 2048, 3 * 52));
    assert!(manager.bullets().is_empty());
}

#[wasm_bindgen_test(unsupported = test)]
fn a_pattern_that_ends_begins_again_with_the_boss_back_in_its_place() {
    let mut world = ready(&file(
        "<fire><bullet/></fire>
        <changeSpeed><speed>1</speed><term>0</term></changeSpeed><wait>59</wait>",
    ));
    let boss = |world: &World| world.boss_fight.unwrap().position().y.round();
    assert_eq!((boss(wait(&mut world, 25)), world.fired()), (79, 1));
    assert_eq!((boss(wait(&mut world, 25)), world.fired()), (50, 2));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_late_runaway_is_stopped_and_has_its_place() {
    let spin = "<wait>600</wait>\n<repeat><times>999999</times><action/></repeat>";
    let mut world = ready(&file(spin));
    assert_eq!(script_overrun(wait(&mut world, 245)), None);
    assert_eq!(
        script_overrun(wait(&mut world, 10)).map(|it| it.line()),
        Some(2)
    );
    assert!(world.tick(Input::default())[Task::Update] < 10);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_bullet_looks_like_what_it_does() {
    let change = |name: &str, kind: &str| {
        let part = name.to_lowercase();
        format!("<change{name}><{part} type='{kind}'>1</{part}><term>9</term></change{name}>")
    };
    let lives = [
        "<wait>9</wait>".to_owned(),
        change("Speed", "absolute"),
        change("Direction", "relative"),
        change("Direction", "aim"),
        "<wait>9</wait><fire><bullet/></fire>".to_owned(),
    ];
    let fires = lives.map(|it| format!("<fire><bullet><action>{it}</action></bullet></fire>"));
    let mut world = ready(&file(&fires.concat()));
    let looks = wait(&mut world, 1).bullets().iter().map(|it| it.look);
    assert_eq!(
        looks.map(|it| (it.shape, it.tint)).collect::<Vec<_>>(),
        [
            (Shape::Pearl, Tint::Red),
            (Shape::Rice, Tint::Blue),
            (Shape::Petal, Tint::Orange),
            (Shape::Flame, Tint::Violet),
            (Shape::Star, Tint::Pink),
        ]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn the_player_starts_where_asked_and_does_not_shoot() {
    let options = PatternOptions {
        start: Some(Vec2::from_ints(20, 100)),
        ..PatternOptions::default()
    };
    let mut world = World::new(pattern_setup("[[barrage]]", options).unwrap());
    assert_eq!(
        wait(&mut world, 9).player_position(),
        Vec2::from_ints(20, 100)
    );
    assert!(world.shots.is_empty());
}

#[wasm_bindgen_test(unsupported = test)]
fn every_attack_of_the_game_fires_on_the_proving_ground() {
    let campaign = built_in_campaign(Difficulty::Normal);
    let files = campaign.sources.iter();
    let attacks: Vec<_> = files.filter(|it| it.1.contains("[[barrage]]")).collect();
    assert!(attacks.len() > 20);
    for (path, text) in attacks {
        assert!(wait(&mut ready(text), 75).fired() > 0, "{path}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_game_without_bulletml_pays_nothing_for_it() {
    let catalog = &built_in_campaign(Difficulty::Normal).catalog;
    let manager = || Manager::new(2048, 0);
    assert_eq!(
        manager().with_scripts(catalog, ScriptMode::Game).bytes(),
        manager().bytes()
    );
    assert_eq!(size_of::<Bullet>(), 56);
}

#[wasm_bindgen_test(unsupported = test)]
fn rounded_steps_leave_14_of_360_paths() {
    let ring = "[[barrage]]\ncount = 360\nspeed = 2";
    let mut run = Run::new(pattern_setup(ring, PatternOptions::default()).unwrap());
    while run.world().bullets().first().and_then(|it| it.age()) < Some(20) {
        run.tick(Input::default());
    }
    assert_eq!(paths(run.world()), 360);
    assert_eq!(paths(with_rounded_steps(&run).world()), 14);
}
