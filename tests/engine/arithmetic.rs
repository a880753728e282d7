//! Trigonometry, the root and the random numbers.

use std::f64::consts::TAU;

use kunlun::cldc::{Angle, Fixed, Heading, Random, atan2, cos, sin, sqrt, sqrt_long};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{assert_within, bearing, distance, point, polar, vector};

fn samples(count: usize) -> impl Iterator<Item = i32> {
    let mut random = Random::new(14);
    (0..count).map(move |_| random.next_int())
}

/// In units of 2^-14.
fn trig_errors((angle, turns): (Angle, f64)) -> [f64; 2] {
    let (sine, cosine) = (turns * TAU).sin_cos();
    [
        f64::from(sin(angle)) - sine * 16_384.0,
        f64::from(cos(angle)) - cosine * 16_384.0,
    ]
}

#[wasm_bindgen_test(unsupported = test)]
fn trig_is_within_one_unit_at_whole_degrees() {
    let angles = (-720..=720).map(|it| (Angle::from_degrees(it), f64::from(it) / 360.0));
    assert_within(1.0, "whole degrees", angles.flat_map(trig_errors));
}

#[wasm_bindgen_test(unsupported = test)]
fn trig_is_within_one_unit_at_fractional_degrees() {
    let rings = [7, 11, 97, 3600].into_iter();
    let in_rings = rings.flat_map(|count| (0..count).map(move |place| (place, count)));
    let in_rings = in_rings.map(|(place, count)| {
        let turns = f64::from(place) / f64::from(count);
        (Angle::from_turns(place.into(), count), turns)
    });
    let anywhere =
        samples(200_000).map(|raw| (Angle::from_raw(raw as u32), f64::from(raw) / 32_f64.exp2()));
    let errors = in_rings.chain(anywhere).flat_map(trig_errors);
    assert_within(1.0, "fractional degrees", errors);
}

#[wasm_bindgen_test(unsupported = test)]
fn trig_is_exact_on_the_axes() {
    let axes = [0, 90, 180, 270].map(Angle::from_degrees);
    assert_eq!(axes.map(cos), [16_384, 0, -16_384, 0]);
    assert_eq!(axes.map(sin), [0, 16_384, 0, -16_384]);
}

#[wasm_bindgen_test(unsupported = test)]
fn atan2_is_within_a_thousandth_of_a_degree_at_every_scale() {
    let parts = || (-40..=40).chain([i32::MIN, i32::MAX]);
    let grid = parts().flat_map(|x| parts().map(move |y| (x, y)));
    let pairs = samples(100_000).zip(samples(100_001).skip(1));
    let scaled = pairs
        .zip(0..)
        .map(|((x, y), n)| (x >> (n % 24), y >> (n % 23)));
    let errors = grid.chain(scaled).map(|(x, y)| {
        let degrees = f64::from(atan2(y, x).to_raw()) / 32_f64.exp2() * 360.0;
        let error = degrees - bearing((0.0, 0.0), (x.into(), y.into()));
        (error + 180.0).rem_euclid(360.0) - 180.0
    });
    assert_within(0.001, "atan2, in degrees", errors);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_root_is_the_exact_floor_over_all_of_i32() {
    let beside_squares = (0..=46_340).flat_map(|root| root * root - 1..=root * root + 1);
    let values = beside_squares.chain(0..10_000).chain(samples(200_000));
    for value in values.chain([i32::MIN, i32::MAX]) {
        let expected = f64::from(value.max(0)).sqrt().floor() as i32;
        assert_eq!(sqrt(value), expected, "the root of {value}");
    }
}

/// A double has too few bits for these, so the standard library's integer root is the judge.
#[wasm_bindgen_test(unsupported = test)]
fn the_long_root_is_the_exact_floor_beside_large_squares() {
    let squares = samples(20_000).map(|root| i64::from(root).pow(2));
    for value in squares.flat_map(|it| it - 1..=it + 1).chain([i64::MAX]) {
        assert_eq!(sqrt_long(value), value.isqrt(), "the root of {value}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_radius_too_long_for_an_int_product_does_not_overflow() {
    let errors = (0..360).map(|degrees| {
        let offset = Heading::from(Angle::from_degrees(degrees)) * Fixed::from_int(30_000);
        distance(point(offset), polar(30_000.0, degrees.into()))
    });
    assert_within(30_000.0 / 16_384.0, "radius 30,000", errors);
}

/// A whole-pixel distance makes the shot at 1,1 too fast by 41%.
#[wasm_bindgen_test(unsupported = test)]
fn an_aimed_shot_has_the_same_speed_at_any_range() {
    let ranges = [0.000_1, 0.01, 0.24, 0.26, 1.0, 2_f64.sqrt(), 2.9, 4000.0];
    let targets = (0..360).flat_map(|degrees| ranges.map(|range| polar(range, degrees.into())));
    let errors = targets.map(|target| {
        let step = Heading::toward(vector(target)) * Fixed::from_int(100);
        distance(point(step), (0.0, 0.0)) - 100.0
    });
    assert_within(0.02, "aimed speed, in percent", errors);
}

#[wasm_bindgen_test(unsupported = test)]
fn random_gives_the_numbers_that_java_does() {
    let first_three = |seed| {
        let mut random = Random::new(seed);
        [(); 3].map(|()| random.next_int())
    };
    assert_eq!(first_three(0), [-1155484576, -723955400, 1033096058]);
    assert_eq!(first_three(42), [-1170105035, 234785527, -1360544799]);
}
