use barrage::passes_within;
use cldc::Random;
use wasm_bindgen_test::wasm_bindgen_test;

use super::*;

fn float(number: Fixed) -> f64 {
    f64::from(number.to_raw()) / 65_536.0
}

fn length(offset: Vec2) -> f64 {
    float(offset.x).hypot(float(offset.y))
}

fn anywhere_within(reach: i32, random: &mut Random) -> Vec2 {
    Vec2::new(random.either_way(), random.either_way()) * reach
}

/// By the height of the triangle, where the engine projects onto the path.
fn distance_from_path(from: Vec2, to: Vec2, point: Vec2) -> f64 {
    let a = length(point - from);
    let b = length(point - to);
    let base = length(to - from);
    if (a * a - b * b).abs() >= base * base {
        return a.min(b);
    }
    let path = to - from;
    let offset = point - from;
    (float(path.x) * float(offset.y) - float(path.y) * float(offset.x)).abs() / base
}

#[wasm_bindgen_test(unsupported = test)]
fn rectangles_overlap_when_their_centres_are_close_on_both_axes() {
    let random = &mut Random::new(1);
    let wide = Vec2::from_ints(12, 3);
    let tall = Vec2::from_ints(2, 7);
    for _ in 0..10_000 {
        let (a, b) = (anywhere_within(20, random), anywhere_within(20, random));
        let expected = float(a.x - b.x).abs() <= 14.0 && float(a.y - b.y).abs() <= 10.0;
        let overlaps = Rect::around(a, wide).overlaps(Rect::around(b, tall));
        assert_eq!(overlaps, expected, "{a:?} and {b:?}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn an_edge_counts_as_inside() {
    let corner = FIELD.max;
    let hair = Vec2::new(Fixed::from_raw(1), Fixed::ZERO);
    assert!(FIELD.contains(corner) && !FIELD.contains(corner + hair));
    assert!(FIELD.overlaps(Rect::spanning(corner, corner * 2)));
    assert!(!FIELD.overlaps(Rect::spanning(corner + hair, corner * 2)));

    let on_rim = Vec2::from_ints(6, 8);
    let radius = Fixed::from_int(10);
    assert!(on_rim.is_within(radius) && !(on_rim + hair).is_within(radius));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_move_hits_when_any_point_of_it_is_within_the_radius() {
    let random = &mut Random::new(2);
    let mut hits = 0;
    for stride in [0, 1, 8, 40, 256].repeat(4000) {
        let from = anywhere_within(15, random);
        let center = anywhere_within(15, random);
        let to = from + anywhere_within(stride, random);
        let distance = distance_from_path(from, to, center);
        let is_hit = passes_within(from, to, center, Fixed::from_int(10));
        let is_right = is_hit == (distance <= 10.0) || (distance - 10.0).abs() < 0.001;
        assert!(is_right, "{from:?} to {to:?} is {distance} from {center:?}");
        hits += u32::from(is_hit);
    }
    assert!((4000..16_000).contains(&hits), "{hits} hits");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_fast_bullet_cannot_step_over_a_small_target() {
    let bullet = Range::fired("speed = 40").wait(1).bullets()[0];
    assert!(bullet.touches(Vec2::from_ints(3, 20), Fixed::from_int(3)));
    assert!(!bullet.touches(Vec2::from_ints(4, 20), Fixed::from_int(3)));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_shield_holds_straight_and_tracking_bullets_on_its_rim() {
    for keys in ["speed = 5", "speed = 5\nturn_rate = 6"] {
        let mut range = Range::new(&format!("count = 9\nspread = 3\nvolleys = 20\n{keys}"));
        let center = range.target;
        let mut nearest = f64::MAX;
        for _ in 0..60 {
            for bullet in range.wait(1).manager.bullets_mut() {
                bullet.keep_outside(center, Fixed::from_int(20), &mut Work::default());
                nearest = nearest.min(length(bullet.position - center));
            }
        }
        assert!((nearest - 20.0).abs() < 0.01, "{nearest} with {keys}");
    }
}
