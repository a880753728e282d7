use std::collections::BTreeSet;

use midlet::{Angle, Q14};
use wasm_bindgen_test::wasm_bindgen_test;

use super::*;
use crate::bullet::{Bullet, Sprite, aim, direction};

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// After pressing a key, and then so many frames with another held.
fn played(pressed: &[Key], held: &[Key], frames: u32) -> Rings {
    let mut game = Rings::start();
    game.update(Keys::pressing(pressed));
    (0..frames).for_each(|_| game.update(Keys::pressing(held)));
    game
}

#[wasm_bindgen_test(unsupported = test)]
fn radial_motion_keeps_the_paths_that_rounded_steps_merge() {
    let paths = |rounds_steps| {
        let ends = (0..360).map(|degrees| {
            let heading = direction(Angle::from_degrees(degrees));
            let mut bullet = Bullet::straight((0, 0), heading, 2, Sprite::Pink);
            (0..50).for_each(|_| bullet.fly((0, 0), rounds_steps));
            bullet.at
        });
        ends.collect::<BTreeSet<_>>().len()
    };
    assert_eq!([paths(false), paths(true)], [360, 14]);
}

#[wasm_bindgen_test(unsupported = test)]
fn an_aimed_shot_has_its_speed_at_any_range() {
    for target in [(0, 0), (1, 1), (-2, 1), (300, -400)] {
        let (cos, sin) = aim((0, 0), target);
        let length = sqrt(cos * cos + sin * sin);
        assert!((length - Q14).abs() < Q14 / 200, "{target:?}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_eight_rings_are_all_in_flight_at_once() {
    let count = |keys| played(keys, &[], 35).pool.bullets().len();
    assert_eq!([count(&[]), count(&[Key::Num9])], [144, 576]);
}

#[wasm_bindgen_test(unsupported = test)]
fn without_culling_the_pool_runs_dry() {
    let count = |keys| played(keys, &[Key::Left], 195).pool.bullets().len();
    assert!(count(&[Key::Num9]) < 30);
    assert!(count(&[Key::Num9, Key::Num7]) > pool::CAPACITY - 10);
}

#[wasm_bindgen_test(unsupported = test)]
fn roots_find_the_same_hits_as_squares_and_the_bell_stops_them_all() {
    let hits = played(&[], &[], 500).hits;
    assert!(hits > 5);
    assert_eq!(played(&[Key::Num3], &[], 500).hits, hits);
    assert_eq!(played(&[], &[Key::Fire], 500).hits, 0);
}
