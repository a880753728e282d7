//! Rings, fans and spirals, and a barrage with all its attributes at once.

use wasm_bindgen_test::wasm_bindgen_test;

use crate::*;

/// The number and the age of each volley that has been fired by `time`.
fn volleys(count: u32, interval: f64, time: f64) -> impl Iterator<Item = (f64, f64)> {
    let numbers = (0..count).map(f64::from);
    let volleys = numbers.map(move |number| (number, time - number * interval));
    volleys.filter(|&(_, age)| age >= 0.0)
}

fn ring(count: u32, start: f64, radius: f64) -> impl Iterator<Item = Point> {
    let step = 360.0 / f64::from(count);
    (0..count).map(move |place| polar(radius, start + step * f64::from(place)))
}

fn fan(count: u32, middle: f64, spread: f64, radius: f64) -> impl Iterator<Item = Point> {
    let first = middle - spread * f64::from(count - 1) / 2.0;
    (0..count).map(move |place| polar(radius, first + spread * f64::from(place)))
}

#[wasm_bindgen_test(unsupported = test)]
fn a_ring_is_evenly_spaced_from_its_direction() {
    let errors = [1, 2, 7, 18, 72, 361].map(|count| {
        let keys = format!("count = {count}\ndirection = 12.5\nspeed = 6");
        stray(&keys, BELOW, |t| ring(count, 12.5, 6.0 * t).collect())
    });
    assert_within(TOLERANCE, "ring", errors);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_fan_is_centred_on_its_direction() {
    let errors = [(5, 15.0), (4, 7.5), (2, 200.0), (31, 0.3)].map(|(count, spread)| {
        let keys = format!("count = {count}\nspread = {spread}\nspeed = 6");
        stray(&keys, BELOW, |t| {
            fan(count, 90.0, spread, 6.0 * t).collect()
        })
    });
    assert_within(TOLERANCE, "fan", errors);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_spiral_adds_its_offset_after_each_volley() {
    let errors = [7.0, -13.3, 137.508].map(|offset| {
        let keys = format!("volleys = 40\ndirection_offset = {offset}\nspeed = 6");
        stray(&keys, BELOW, |t| {
            let bullet = |(number, age)| polar(6.0 * age, 90.0 + offset * number);
            volleys(40, 1.0, t).map(bullet).collect()
        })
    });
    assert_within(TOLERANCE, "spiral", errors);
}

#[wasm_bindgen_test(unsupported = test)]
fn eight_rings_in_a_row_make_576_bullets_or_144_when_eased() {
    for (count, total) in [(72, 576), (18, 144)] {
        let keys = format!("count = {count}\nvolleys = 8\ninterval = 6\nspeed = 2");
        let error = stray(&keys, BELOW, |t| {
            let ring = |(_, age)| ring(count, 90.0, 2.0 * age);
            volleys(8, 6.0, t).flat_map(ring).collect()
        });
        assert_within(TOLERANCE, "eight rings", [error]);
        assert_eq!(flight(&keys, BELOW).last().unwrap().len(), total);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn aim_direction_offset_interval_speed_and_acceleration_combine() {
    let keys = "
        count = 5
        spread = 15
        aim = true
        direction = -20
        volleys = 4
        interval = 10
        direction_offset = 7
        speed = 2
        accel = 0.05";
    let target = (-130.0, 75.5);
    let error = stray(keys, target, |t| {
        let fan = |(number, age): (f64, f64)| {
            let middle = bearing((0.0, 0.0), target) - 20.0 + 7.0 * number;
            fan(5, middle, 15.0, 2.0 * age + 0.025 * age * age)
        };
        volleys(4, 10.0, t).flat_map(fan).collect()
    });
    assert_within(TOLERANCE, "every attribute", [error]);
}
