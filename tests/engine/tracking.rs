//! Bullets that turn toward the target.

use wasm_bindgen_test::wasm_bindgen_test;

use crate::*;

#[derive(Clone, Copy)]
struct Tracker {
    direction: f64,
    speed: f64,
    accel: f64,
    turn_rate: f64,
}

const DEFAULT: Tracker = Tracker {
    direction: 0.0,
    speed: 3.0,
    accel: 0.0,
    turn_rate: 4.0,
};

impl Tracker {
    fn keys(self) -> String {
        format!(
            "direction = {}\nspeed = {}\naccel = {}\nturn_rate = {}",
            self.direction, self.speed, self.accel, self.turn_rate
        )
    }

    /// How far the engine's bullet strays from one that turns and then flies, in floats.
    fn error(self, target: Point) -> f64 {
        let flown = |t: f64| self.speed * t + self.accel * t * t / 2.0;
        let mut place = (0.0, 0.0);
        let mut direction = self.direction;
        stray(&self.keys(), target, |t| {
            if t > 0.0 {
                let arc = 180.0 - (180.0 + direction - bearing(place, target)).rem_euclid(360.0);
                direction += arc.clamp(-self.turn_rate, self.turn_rate);
                let (dx, dy) = polar(flown(t) - flown(t - 1.0), direction);
                place = (place.0 + dx, place.1 + dy);
            }
            vec![place]
        })
    }

    fn first_bearing(self, target: Point) -> f64 {
        bearing((0.0, 0.0), flight(&self.keys(), target)[1][0]).round()
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_tracking_bullet_turns_no_faster_than_its_rate() {
    let mut errors = Vec::new();
    for (turn_rate, accel) in [
        (0.5, 0.0),
        (4.0, 0.0),
        (4.0, 0.07),
        (30.0, -0.04),
        (360.0, 0.0),
    ] {
        for index in 0..36 {
            let tracker = Tracker {
                direction: f64::from(index) * 10.0,
                accel,
                turn_rate,
                ..DEFAULT
            };
            errors.push(tracker.error((30.0, 280.0)));
        }
    }
    assert_within(TOLERANCE, "tracking", errors);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_shorter_arc_is_taken_across_0_and_360() {
    for (direction, goal, first) in [(350.0, 20.0, -6.0), (10.0, 340.0, 6.0)] {
        let tracker = Tracker {
            direction,
            ..DEFAULT
        };
        let target = polar(300.0, goal);
        assert_eq!(tracker.first_bearing(target), first);
        assert_within(TOLERANCE, "tracking, wrapped", [tracker.error(target)]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_turn_stops_at_the_angle_that_is_left() {
    assert_eq!(DEFAULT.first_bearing(polar(300.0, 1.0)), 1.0);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_target_dead_astern_is_turned_toward_clockwise() {
    for (direction, target, first) in [
        (0.0, (-200.0, 0.0), 4.0),
        (90.0, (0.0, -200.0), 94.0),
        (180.0, (200.0, 0.0), -176.0),
        (270.0, (0.0, 200.0), -86.0),
    ] {
        let tracker = Tracker {
            direction,
            ..DEFAULT
        };
        assert_eq!(tracker.first_bearing(target), first);
        assert_within(TOLERANCE, "tracking, astern", [tracker.error(target)]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_tracking_bullet_on_its_target_flies_on() {
    let tracker = Tracker {
        direction: 50.0,
        ..DEFAULT
    };
    assert_eq!(tracker.first_bearing((0.0, 0.0)), 50.0);
}
