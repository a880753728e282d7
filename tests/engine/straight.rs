//! Radial motion, acceleration and the aimed shot.

use std::collections::BTreeSet;

use kunlun::cldc::{Angle, cos, sin};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::*;

/// The errors of a bullet at `v*t + a*t*t/2`, in directions all round the clock.
fn along_a_line(speed: f64, accel: f64) -> impl Iterator<Item = f64> {
    (0..100).map(move |index| {
        let direction = f64::from(index) * 3.7;
        let keys = format!("direction = {direction}\nspeed = {speed}\naccel = {accel}");
        stray(&keys, BELOW, |t| {
            vec![polar(speed * t + accel * t * t / 2.0, direction)]
        })
    })
}

fn aimed_at(target: Point) -> f64 {
    stray("aim = true\nspeed = 7", target, |t| {
        vec![polar(7.0 * t, bearing((0.0, 0.0), target))]
    })
}

#[wasm_bindgen_test(unsupported = test)]
fn a_straight_bullet_keeps_to_its_line() {
    let speeds = [0.1, 1.0, 2.37, 7.9].into_iter();
    let errors = speeds.flat_map(|speed| along_a_line(speed, 0.0));
    assert_within(TOLERANCE, "straight", errors);
}

#[wasm_bindgen_test(unsupported = test)]
fn an_accelerating_bullet_gains_half_a_t_squared() {
    let errors = along_a_line(0.0, 0.3).chain(along_a_line(2.0, 0.05));
    assert_within(TOLERANCE, "accelerating", errors);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_decelerating_bullet_comes_back_through_its_origin() {
    assert_within(TOLERANCE, "returning", along_a_line(4.0, -0.2));
    let frames = flight("direction = 0\nspeed = 4\naccel = -0.2", BELOW);
    let places = [20, 40, 50].map(|time| frames[time][0].0.round());
    assert_eq!(places, [40.0, 0.0, -50.0]);
}

#[wasm_bindgen_test(unsupported = test)]
fn gravity_bends_a_line_into_a_parabola() {
    let error = stray("direction = -60\nspeed = 5\ngravity = 0.2", BELOW, |t| {
        let (x, y) = polar(5.0 * t, -60.0);
        vec![(x, y + 0.1 * t * t)]
    });
    assert_within(TOLERANCE, "gravity", [error]);
}

#[wasm_bindgen_test(unsupported = test)]
fn an_aimed_shot_flies_at_its_target() {
    let targets = (0..72).map(|index| polar(250.0, f64::from(index) * 5.1));
    assert_within(TOLERANCE, "aimed", targets.map(aimed_at));
}

#[wasm_bindgen_test(unsupported = test)]
fn an_aimed_shot_is_as_true_at_point_blank() {
    let scales = [1.0, 0.125, 1.0 / 65_536.0].into_iter();
    let offsets = [(1.0, 1.0), (-1.0, 2.0), (3.0, -1.0), (-1.0, 0.0)];
    let targets = scales.flat_map(|scale| offsets.map(|(x, y)| (x * scale, y * scale)));
    assert_within(TOLERANCE, "aimed, close", targets.map(aimed_at));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_target_on_the_muzzle_is_shot_at_straight_down() {
    let error = stray("aim = true\nspeed = 3", (0.0, 0.0), |t| {
        vec![(0.0, 3.0 * t)]
    });
    assert_eq!(error, 0.0);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_ring_of_360_keeps_360_paths_where_whole_pixel_steps_keep_14() {
    let stepped = (0..360).map(Angle::from_degrees).map(|angle| {
        let step = |(x, y), _| (x + ((2 * cos(angle)) >> 14), y + ((2 * sin(angle)) >> 14));
        let (x, y) = (0..FRAMES).fold((0, 0), step);
        (f64::from(x), f64::from(y))
    });
    let stepped: Vec<Point> = stepped.collect();
    let radial = flight("count = 360\ndirection = 0\nspeed = 2", BELOW);
    let radial = radial.last().unwrap();

    let pixels = |ends: &[Point]| {
        let pixels = ends
            .iter()
            .map(|(x, y)| (x.floor() as i32, y.floor() as i32));
        pixels.collect::<BTreeSet<_>>().len()
    };
    assert_eq!((pixels(radial), pixels(&stepped)), (360, 14));

    let strayed = |ends: &[Point]| {
        let ideal = (0..360).map(|degrees| polar(100.0, degrees.into()));
        worst(ends.iter().zip(ideal).map(|(&a, b)| distance(a, b)))
    };
    assert_within(TOLERANCE, "ring of 360", [strayed(radial)]);
    assert!(strayed(&stepped) > 60.0, "{}", strayed(&stepped));
}
