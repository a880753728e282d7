use cldc::Random;
use wasm_bindgen_test::wasm_bindgen_test;

use super::*;

#[wasm_bindgen_test(unsupported = test)]
fn a_bullet_is_freed_as_soon_as_its_sprite_has_left() {
    for direction in [0, 90, 180, 270] {
        let mut range = Range::fired(&format!("direction = {direction}"));
        assert_eq!(range.wait(108).bullets().len(), 1);
        assert_eq!(range.wait(1).bullets().len(), 0);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_bullet_that_can_return_is_kept_while_out_of_sight() {
    for keys in [
        "speed = 10\naccel = -0.25",
        "speed = 10\ndirection = 270\ngravity = 0.25",
        "speed = 10\ndirection = 270\nturn_rate = 5",
        "speed = 10\ncurve = 5",
        "speed = 10\nthen = [{ at = 20, turn = 180 }]",
        "from = [-300, 0]\ndirection = 0\nspeed = 5",
    ] {
        let mut range = Range::fired(keys);
        let out_of_sight = range.wait(20).bullets()[0].position;
        assert!(!FIELD.grown(Fixed::from_int(8)).contains(out_of_sight));
        let mut is_back = || FIELD.contains(range.wait(1).bullets()[0].position);
        assert!((0..60).any(|_| is_back()), "{keys}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn no_bullet_is_freed_that_would_have_come_back() {
    let mut random = Random::new(3);
    let mut freed = 0;
    let mut up_to = |size: f64| f64::from(random.next_int()) / f64::from(i32::MAX) * size;
    for _ in 0..500 {
        let direction = up_to(180.0);
        let speed = up_to(12.0);
        let accel = up_to(0.2);
        let gravity = up_to(0.2);
        let keys = format!(
            "direction = {direction}\nspeed = {speed}\naccel = {accel}\ngravity = {gravity}"
        );
        let mut range = Range::fired(&keys);
        let Some(end) = (1..300).find(|_| range.wait(1).bullets().is_empty()) else {
            continue;
        };
        freed += 1;
        let (sin, cos) = direction.to_radians().sin_cos();
        for t in (end..1500).map(f64::from) {
            let radius = speed * t + accel * t * t / 2.0;
            let (x, y) = (radius * cos, radius * sin + gravity * t * t / 2.0);
            assert!(x.abs().max(y.abs()) > 107.5, "frame {t} of:\n{keys}");
        }
    }
    assert!(freed > 450, "{freed} were freed");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_bullet_that_never_leaves_ends_with_its_lifetime() {
    let mut range = Range::fired("turn_rate = 20\nlifetime = 200");
    assert_eq!(range.wait(199).bullets().len(), 1);
    assert_eq!(range.wait(1).bullets().len(), 0);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_largest_values_overflow_nothing() {
    for turn in ["", "curve = 180", "turn_rate = 360", "bounces = 100"] {
        let mut range = Range::fired(&format!(
            "count = 7\nspeed = 256\naccel = -256\ngravity = 256\nradius = 512\n\
             from = [512, -512]\nrow = [512, 512]\nspread = 359\nlifetime = 30000\n{turn}"
        ));
        assert_eq!(range.wait(30_000).bullets().len(), 0);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_warning_stands_still_and_harms_nobody() {
    let mut range = Range::fired("warning = 10\nspeed = 2");
    let is_harmful = |range: &Range| range.bullets()[0].touches(Vec2::ZERO, Fixed::ONE);
    assert!(!is_harmful(range.wait(9)));
    assert!(is_harmful(range.wait(1)));
    assert_eq!(range.places(), [(0, 0)]);
    assert_eq!(range.wait(5).places(), [(0, 10)]);
}

#[wasm_bindgen_test(unsupported = test)]
fn each_leg_starts_where_the_last_one_ended() {
    let mut range = Range::fired(
        "direction = 0
        speed = 2
        then = [
            { at = 10, turn = 90, color = 'blue' },
            { at = 20, direction = 180, speed = 4 },
            { at = 25, aim = true },
        ]",
    );
    for (frames, place) in [(10, (20, 0)), (10, (20, 20)), (5, (0, 20)), (5, (0, 40))] {
        assert_eq!(range.wait(frames).places(), [place]);
    }
    assert_eq!(range.bullets()[0].look.tint, Tint::Blue);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_leg_keeps_the_speed_reached_and_drops_the_acceleration() {
    let mut range = Range::fired("speed = 0\naccel = 0.4\nthen = [{ at = 10 }]");
    assert_eq!(range.wait(10).places(), [(0, 20)]);
    assert_eq!(range.wait(10).places(), [(0, 60)]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_curve_closes_into_a_circle() {
    let mut range = Range::fired("speed = 3\ncurve = 6");
    assert_eq!(range.wait(15).directions(), [180]);
    assert_eq!(range.wait(45).places(), [(0, 0)]);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_sides_and_the_top_reflect_and_the_bottom_lets_out() {
    let mut range = Range::fired("count = 4\ndirection = 10\nspeed = 4\nbounces = 1");
    assert_eq!(range.wait(30).directions(), [170, 350, 80]);
    assert_eq!(range.wait(60).directions(), [0; 0]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_bullet_that_bounces_while_flying_backward_goes_on_gaining_speed() {
    let mut range = Range::fired("direction = 0\nspeed = 0\naccel = -0.5\nbounces = 1");
    assert_eq!(range.wait(21).places(), [(-110, 0)]);
    assert_eq!(range.wait(10).places(), [(20, 0)]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_fast_bullet_bounces_out_of_a_corner() {
    let mut range = Range::fired("direction = 315\nspeed = 40\nbounces = 2");
    assert_eq!(range.wait(6).directions(), [135]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_child_bursts_from_its_dying_parent_and_counts_from_its_heading() {
    let mut range = Range::fired("direction = 0\nlifetime = 30\nchild = [{ count = 3 }]");
    assert_eq!(range.wait(29).places(), [(29, 0)]);
    assert_eq!(range.wait(1).places(), [(30, 0); 3]);
    assert_eq!(range.directions(), [0, 120, 240]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_child_keeps_its_parents_time_and_is_fired_only_inside_the_field() {
    let trail = "child = [{ delay = 4, volleys = 9, interval = 4, speed = 0 }]";
    let mut range = Range::fired(&format!("speed = 9\n{trail}"));
    assert_eq!(range.wait(40).places(), [(0, 36), (0, 72)]);
}
