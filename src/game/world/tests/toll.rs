#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::*;

/// An attack that cannot be shot down soon, and closes a ring of `count` on the player after a second.
fn closing(count: u32) -> World {
    let ring = format!("anchor = 'target'\nradius = -50\ncount = {count}\nspeed = 1.5");
    let mut world = boss_fight(&format!("health = 99999\n[[barrage]]\n{ring}"));
    wait_until(&mut world, |it| it.bullet_count() > 0);
    world
}

fn holding(count: u32) -> World {
    let mut world = closing(count);
    world.tick(BELL);
    wait(&mut world, 25);
    world
}

fn finish(mut world: World) -> Tally {
    world.boss_fight.as_mut().unwrap().health = 0;
    world.tick(STILL);
    world.tally
}

#[test]
fn a_toll_pays_by_the_square_turns_the_catch_into_swords_and_leaves_no_safety() {
    let points = [10, 20, 40].map(|count| {
        let mut world = holding(count);
        assert_eq!((world.catch.count(), world.bullet_count()), (count, 0));
        world.tick(BELL);
        let swords = world.shots.iter().filter(|it| it.is_sword);
        assert_eq!(swords.count() as u32, count);
        assert_eq!((world.player.bell, world.player.safe), (0, 0));
        world.tally.score
    });
    assert_eq!(points, [3000, 12_000, 48_000]);
}

#[test]
fn every_sword_finds_the_boss() {
    let mut rung = holding(30);
    let mut left_alone = rung.clone();
    rung.tick(BELL);
    wait(&mut rung, 45);
    wait(&mut left_alone, 46);
    let health = |world: &World| world.boss_fight.unwrap().health;
    assert_eq!(health(&left_alone) - health(&rung), 30 * 2);
}

#[test]
fn each_caught_bullet_has_a_place_of_its_own() {
    let mut places: Vec<_> = holding(71).catch.places().collect();
    places.sort();
    places.dedup();
    assert_eq!(places.len(), 71);
}

#[test]
fn at_72_it_cracks_pays_nothing_and_spills_outward() {
    assert!(holding(54).is_bell_strained() && !holding(53).is_bell_strained());
    let mut world = holding(72);
    assert_eq!((world.player.bell, world.bullet_count()), (0, 72));
    wait(&mut world, 100);
    assert_eq!(
        (world.tally.score, world.tally.hits, world.bullet_count()),
        (0, 0, 0)
    );
}

#[test]
fn left_alone_it_expires_safely_and_pays_nothing() {
    let mut world = holding(40);
    wait_until(&mut world, |it| it.player.bell == 0);
    assert!(world.player.safe > 0);
    assert_eq!((world.tally.score, world.catch.count()), (0, 0));
    assert_eq!(finish(world).flawless, 0);
}

#[test]
fn a_mashed_key_keeps_the_shield() {
    let mut world = closing(2);
    (0..60).for_each(|_| _ = world.tick(BELL));
    assert_eq!((world.catch.count(), world.tally.tolls), (2, 0));

    let mut world = closing(40);
    wait(&mut world, 20);
    (0..8).for_each(|_| _ = world.tick(BELL));
    assert_eq!((world.catch.count(), world.tally.tolls), (40, 0));
}

#[test]
fn only_a_great_toll_that_undid_no_hit_keeps_an_attack_flawless() {
    let flawless_after = |mut world: World| {
        world.tick(BELL);
        assert_eq!(world.tally.tolls, 1);
        finish(world).flawless
    };
    assert_eq!([23, 24].map(holding).map(flawless_after), [0, 1]);

    let mut rescued = closing(40);
    wait_until(&mut rescued, is_hit);
    rescued.tick(BELL);
    wait(&mut rescued, 10);
    assert_eq!(flawless_after(rescued), 0);
}

#[test]
fn an_attack_that_ends_under_the_bell_rings_it() {
    let tally = finish(holding(30));
    assert_eq!((tally.tolls, tally.grade()), (1, Grade::S));
}

#[test]
fn a_bullet_that_has_only_just_been_fired_is_stopped_and_not_counted() {
    let mut world =
        boss_fight("[[barrage]]\nanchor = 'target'\nradius = -25\ncount = 30\ndelay = 5");
    wait(&mut world, 30);
    world.tick(BELL);
    wait(&mut world, 20);
    assert_eq!(
        (world.fired(), world.bullet_count(), world.catch.count()),
        (30, 0, 0)
    );
}

#[test]
fn a_bell_raised_once_an_attack_has_dragged_on_pays_a_quarter() {
    let points = [280, 310].map(|delay| {
        let ring = "anchor = 'target'\nradius = -50\ncount = 20\nspeed = 1.5";
        let mut world = boss_fight(&format!(
            "health = 99999\n[[barrage]]\n{ring}\ndelay = {delay}"
        ));
        wait_until(&mut world, |it| it.bullet_count() > 0);
        world.tick(BELL);
        wait(&mut world, 25);
        world.tick(BELL);
        world.tally.score
    });
    assert_eq!(points, [12_000, 3000]);
}
