mod hazards;
mod scoring;
mod toll;

use alloc::vec::Vec;

use cldc::Fixed;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::*;
use crate::Difficulty;
use crate::campaign::Rules;
use crate::fixture::{HARMLESS, SNIPER, campaign};

const STILL: Input = Input {
    dx: 0,
    dy: 0,
    focus: false,
    bell: false,
};
const BELL: Input = Input {
    bell: true,
    ..STILL
};

fn setup(attack: &str, scene: &str) -> Setup {
    Setup::new(campaign(attack, Difficulty::Normal), scene, 1).unwrap()
}

/// On rules that `change` has been at.
fn boss_fight_with(attack: &str, change: impl FnOnce(&mut Rules)) -> World {
    let mut campaign = Campaign::clone(&campaign(attack, Difficulty::Normal));
    change(&mut campaign.rules);
    World::new(Setup::new(campaign.into(), "one-attack", 1).unwrap())
}

fn boss_fight(attack: &str) -> World {
    World::new(setup(attack, "one-attack"))
}

fn wait(world: &mut World, frames: Frames) {
    (0..frames).for_each(|_| _ = world.tick(STILL));
}

#[track_caller]
fn wait_until(world: &mut World, is_time: impl Fn(&World) -> bool) {
    for _ in 0..5000 {
        if is_time(world) {
            return;
        }
        world.tick(STILL);
    }
    panic!("it never happened");
}

fn is_hit(world: &World) -> bool {
    world.player.grace.is_some()
}

#[test]
fn a_diagonal_is_no_faster_and_focus_is_under_half_speed() {
    let last_move = |dx, dy, focus| {
        let mut world = boss_fight(HARMLESS);
        world.tick(Input {
            dx,
            dy,
            focus,
            bell: false,
        });
        world.player.last_move.length()
    };
    let straight = last_move(127, 0, false);
    assert!((straight - last_move(127, -127, false)).abs() < Fixed::from_ratio(1, 100));
    assert!(last_move(127, 0, true) * 2 < straight);
}

#[test]
fn a_death_costs_one_life_clears_the_bullets_and_leaves_time_to_recover() {
    let mut world = boss_fight(SNIPER);
    wait_until(&mut world, |it| it.tally.hits == 1);
    assert_eq!((world.player.lives, world.bullet_count()), (2, 0));
    wait(&mut world, 59);
    assert!(!is_hit(&world) && world.tally.hits == 1);
}

#[test]
fn the_bell_saves_the_life_up_to_five_frames_after_a_hit() {
    for (delay, hits) in [(1, 0), (5, 0), (6, 1)] {
        let mut world = boss_fight(SNIPER);
        wait_until(&mut world, is_hit);
        wait(&mut world, delay - 1);
        world.tick(BELL);
        wait(&mut world, 10);
        assert_eq!(world.tally.hits, hits, "{delay} frames after");
    }
}

#[test]
fn with_no_toll_in_the_rules_the_bell_costs_two_coins_and_holds_every_bullet_outside_its_rim() {
    let mut world = boss_fight_with(
        "[[barrage]]\naim = true\ncount = 9\nspread = 2\nspeed = 9\nvolleys = 999",
        |it| it.toll = None,
    );
    wait(&mut world, 35);
    world.tick(BELL);
    assert_eq!(world.player.coins, 0);
    let rim = world.campaign().rules.bell.radius;
    let mut pressing = 0;
    while world.player.bell > 1 {
        world.tick(Input { dy: -8, ..STILL });
        let distances = world
            .bullets()
            .iter()
            .map(|it| it.position - world.player.position);
        assert!(distances.clone().all(|it| !it.is_within(rim)));
        pressing += distances
            .filter(|it| it.is_within(rim + Fixed::from_int(3)))
            .count();
    }
    assert!(pressing > 100 && world.tally.hits == 0);

    wait(&mut world, 1);
    world.tick(BELL);
    assert!(world.events.contains(&Event::BellRefused) && world.player.bell == 0);
}

#[test]
fn a_bullet_is_grazed_once_and_stalling_earns_nothing() {
    let near_miss = "[[barrage]]\nanchor = 'target'\nfrom = [6, -20]\nburst_interval = 50";
    let mut world = boss_fight(&format!("health = 999999\n{near_miss}"));
    wait(&mut world, 30 + 300);
    assert_eq!((world.tally.grazes, world.tally.score), (6, 600));
    wait(&mut world, 300);
    assert_eq!((world.tally.grazes, world.tally.score), (12, 600));
}

#[test]
fn only_an_attack_with_no_slip_pays_its_bonus() {
    let mut scores = Vec::new();
    for (first_input, flawless) in [(STILL, 1), (BELL, 0)] {
        let mut world = boss_fight(HARMLESS);
        wait(&mut world, 31);
        world.tick(first_input);
        wait_until(&mut world, World::is_over);
        assert!(world.is_cleared());
        assert_eq!(world.tally.flawless, flawless);
        scores.push(world.tally.score);
    }
    assert_eq!(scores[0] - scores[1], 3000);
}

#[test]
fn an_attack_that_times_out_ends_without_its_bonus() {
    let mut world = boss_fight("health = 999999\nseconds = 2\n[[barrage]]\ndirection = 270");
    wait_until(&mut world, World::is_cleared);
    assert_eq!(world.tally.score, 0);
}

#[test]
fn a_peach_changes_the_shot() {
    let mut world = World::new(setup(HARMLESS, "one"));
    let volley = |world: &mut World| {
        world.shots.clear();
        wait_until(world, |it| !it.shots.is_empty());
        world.shots.len()
    };
    assert_eq!(volley(&mut world), 2);
    wait_until(&mut world, |it| it.player.power == 2);
    assert_eq!(volley(&mut world), 3);
}

#[test]
fn score_earns_an_extra_life_once() {
    let mut world = boss_fight(HARMLESS);
    let rules = world.campaign().rules.clone();
    world.score(rules.score.extra_lives[0], &rules);
    world.score(1, &rules);
    assert_eq!(world.player.lives, rules.player.lives + 1);
}

#[test]
fn the_trainer_counts_hits_and_takes_no_lives() {
    let mut world = World::new(setup(SNIPER, "one-attack").as_trainer());
    wait_until(&mut world, World::is_over);
    assert!(world.is_cleared() && world.tally.hits > 10);
    assert_eq!(world.player.lives, 3);
}

#[test]
fn a_continue_restores_the_lives_and_restarts_the_score_until_none_is_left() {
    let mut world = World::new(setup(&format!("seconds = 600\n{SNIPER}"), "campaign"));
    wait_until(&mut world, |it| it.status == Status::Fallen);
    assert!(world.tally.score > 0);
    world.tick(STILL);
    assert_eq!((world.player.lives, world.tally.score), (3, 0));
    wait_until(&mut world, World::is_over);
    assert_eq!((world.status, world.tally.continues), (Status::Lost, 3));
}

#[test]
fn the_campaign_goes_through_each_stage_to_a_win() {
    let mut world = World::new(setup(HARMLESS, "campaign"));
    wait_until(&mut world, |it| it.status == Status::StageCleared);
    assert_eq!(world.stage_number(), 1);
    wait_until(&mut world, World::is_cleared);
    assert_eq!(world.stage_number(), 2);
}
