#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::*;
use crate::Rider;
use crate::campaign::Span;

#[test]
fn thirty_grazes_mint_a_coin_until_an_attack_drags_on() {
    let near_miss = "[[barrage]]\nanchor = 'target'\nfrom = [6, -20]\nburst_interval = 4";
    let mut world = boss_fight(&format!("health = 999999\n{near_miss}"));
    wait_until(&mut world, |it| it.tally.grazes == 29);
    assert_eq!(world.player.coins, 2);
    wait_until(&mut world, |it| it.tally.grazes == 30);
    assert_eq!(world.player.coins, 3);
    wait_until(&mut world, |it| it.tally.grazes == 150);
    assert_eq!(world.player.coins, 4);
}

#[test]
fn a_kill_pays_triple_only_if_it_is_quick() {
    let scores = [20, 1].map(|quick_frames| {
        let mut campaign = Campaign::clone(&campaign(HARMLESS, Difficulty::Normal));
        campaign.rules.score.quick_frames = quick_frames;
        campaign.enemy_kinds[0].health = 16;
        let mut world = World::new(Setup::new(campaign.into(), "one", 1).unwrap());
        wait_until(&mut world, |it| it.tally.score > 0);
        world.tally.score
    });
    assert_eq!(scores, [300, 100]);
}

#[test]
fn a_difficulty_scales_every_point() {
    let scores = [Difficulty::Normal, Difficulty::Original].map(|difficulty| {
        let mut world = World::new(Setup::new(campaign(HARMLESS, difficulty), "one", 1).unwrap());
        wait_until(&mut world, World::is_over);
        world.tally.score
    });
    assert_eq!(2 * scores[0], scores[1]);
}

/// The damage done under focus to the boss, and to a decoy that hangs in the line of fire.
fn damage(rider: Rider) -> [u32; 2] {
    let attack = "health = 9999\n[[decoy]]\nfigure = 'moth'\nsize = [30, 10]\nat = [88, 110]\n\
        health = 9999\nscore = 0\nroute = [{ frames = 999 }]";
    let mut world = World::new(setup(attack, "one-attack").with_rider(rider));
    wait_until(&mut world, |it| !it.enemies.is_empty());
    world.shots.clear();
    world.boss_fight.as_mut().unwrap().health = 9999;
    world.enemies[0].health = 9999;
    (0..50).for_each(|_| {
        _ = world.tick(Input {
            focus: true,
            ..STILL
        })
    });
    [world.boss_fight.unwrap().health, world.enemies[0].health].map(|it| 9999 - it)
}

#[test]
fn only_leis_lances_go_through_and_each_hurts_a_target_once() {
    assert!(matches!(damage(Rider::Yun), [0, 1..=9999]));
    let [boss, decoy] = damage(Rider::Lei);
    assert!(boss > 0 && boss.abs_diff(decoy) <= 5, "{boss} {decoy}");
}

#[test]
fn only_meis_charms_seek_and_not_under_focus() {
    let hurts_from_afar = |rider, focus| {
        let attack = "health = 9999\nstart = [24, 120]\n[[barrage]]\ndirection = 270";
        let mut world = World::new(setup(attack, "one-attack").with_rider(rider));
        (0..80).for_each(|_| _ = world.tick(Input { focus, ..STILL }));
        world.boss_fight.unwrap().health < 9999
    };
    let found = [Rider::Yun, Rider::Mei, Rider::Lei].map(|it| hurts_from_afar(it, false));
    assert_eq!(found, [false, true, false]);
    assert!(!hurts_from_afar(Rider::Mei, true));
}

#[test]
fn a_boss_rush_and_a_daily_run_have_each_stages_boss_and_no_waves() {
    for (scene, span) in [("boss-rush", Span::BossRush), ("daily", Span::Daily)] {
        let mut world = World::new(setup(HARMLESS, scene));
        wait_until(&mut world, |it| it.is_cleared() || !it.enemies.is_empty());
        assert!(world.is_cleared() && world.setup.span == span);
        assert_eq!((world.tally.attacks, world.continues_left()), (2, 0));
    }
}
