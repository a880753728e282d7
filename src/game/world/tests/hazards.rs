//! Lasers, parts and decoys.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::*;
use crate::{Pilot, Skill};

const AIMED: &str = "[[barrage]]\nlaser = 4\naim = true\nwarning = 20\nlifetime = 200";
const PART: &str = "[[part]]\nfigure = 'moth'\nsize = [20, 20]\nat = [0, 40]\nscore = 100\n";

fn begun(attack: &str) -> World {
    let mut world = boss_fight(attack);
    wait_until(&mut world, |it| it.fired() > 0 || !it.enemies.is_empty());
    world
}

#[test]
fn a_laser_is_harmless_for_just_as_long_as_its_warning() {
    let mut world = begun(AIMED);
    wait(&mut world, 19);
    assert!(!is_hit(&world));
    wait(&mut world, 1);
    assert!(is_hit(&world));
}

#[test]
fn a_sweep_too_quick_to_rest_on_the_rider_still_hits() {
    let mut world = begun("[[barrage]]\nlaser = 1\ndirection = 5\ncurve = 30\nlifetime = 5");
    wait_until(&mut world, |it| is_hit(it) || it.lasers().is_empty());
    assert!(is_hit(&world));
}

#[test]
fn the_bell_stops_a_beam_at_its_rim_and_fills_from_it() {
    let mut world = begun(AIMED);
    world.tick(BELL);
    wait(&mut world, 49);
    let gap = (world.lasers()[0].tip() - world.player.position).length();
    assert_eq!((gap.round(), world.catch.count()), (20, 10));
    assert!(hitboxes(&world).any(|it| matches!(it, Hitbox::Laser(..))));
    world.tick(BELL);
    wait(&mut world, 1);
    assert!(is_hit(&world));
}

#[test]
fn both_pilots_step_out_of_a_lasers_line() {
    for skill in [Skill::Expert, Skill::Novice] {
        let attack = format!("seconds = 10\n{AIMED}\nburst_interval = 250");
        let (_, end) = Pilot::new(skill).play(setup(&attack, "one-attack"));
        assert_eq!((end.fired(), end.tally.hits), (1, 0), "{skill:?}");
    }
}

#[test]
fn a_part_and_its_laser_move_with_the_boss() {
    let route = "route = [{ by = [40, 0], frames = 10 }, { frames = 99 }]";
    let laser = "[[part.barrage]]\nlaser = 2\nwarning = 99";
    let mut world = begun(&format!("{route}\n{PART}health = 999\n{laser}"));
    wait(&mut world, 20);
    let places = [world.enemies[0].position(), world.lasers()[0].origin];
    assert_eq!(places, [Vec2::from_ints(128, 90); 2]);
}

#[test]
fn breaking_a_part_hurts_the_boss_and_cancels_its_fire_until_it_grows_back() {
    let fire =
        "[[part.barrage]]\nspeed = 0.1\ndirection = 0\nvolleys = 3\n[[part.barrage]]\nlaser = 2";
    let part = format!("{PART}health = 30\nharm = 500\ncancels = true\nevery = 100\n{fire}");
    let mut world = begun(&format!("health = 9999\n{part}"));
    wait_until(&mut world, |it| it.tally.score > 0);
    assert!(world.boss_fight.unwrap().health <= 9999 - 500);
    wait(&mut world, 2);
    assert_eq!((world.bullet_count(), world.lasers().len()), (0, 0));
    assert_eq!(world.tally.score, 300 + 3 * 20);
    wait_until(&mut world, |it| !it.enemies.is_empty());
    assert_eq!(world.boss_fight.unwrap().clock, 100);
}

#[test]
fn summons_stop_paying_as_an_attack_drags_on_and_go_when_it_ends() {
    let mut world = begun(&format!("health = 99999\n{PART}health = 4\nevery = 20"));
    wait(&mut world, 320);
    let paid = world.tally.score;
    wait_until(&mut world, |it| it.boss_fight.unwrap().phase == Phase::Fall);
    assert!(paid > 0 && world.tally.score == paid && world.enemies.is_empty());
}
