//! The engine against floating-point calculations that share no code with it, natively and in a
//! browser. `cargo test --test engine -- --nocapture` prints the worst error of each comparison.
//!
//! Collision, culling and the pool are not public, and are tested in `tests/barrage`.

mod arithmetic;
mod bulletml;
mod formations;
mod formulas;
mod released;
mod runs;
mod straight;
mod tracking;

use kunlun::barrage::Trace;
use kunlun::cldc::{Fixed, Vec2};
use kunlun::formats::read_pattern;
use kunlun::game::Difficulty;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

type Point = (f64, f64);

/// Every bullet stays within `TOLERANCE` pixels of its calculated place for `FRAMES` frames.
const TOLERANCE: f64 = 0.5;
const FRAMES: u32 = 50;

const BELOW: Point = (0.0, 300.0);

fn vector((x, y): Point) -> Vec2 {
    let fixed = |part: f64| Fixed::from_raw((part * 65_536.0).round() as i32);
    Vec2::new(fixed(x), fixed(y))
}

fn point(vector: Vec2) -> Point {
    let float = |part: Fixed| f64::from(part.to_raw()) / 65_536.0;
    (float(vector.x), float(vector.y))
}

fn polar(radius: f64, degrees: f64) -> Point {
    let (sin, cos) = degrees.to_radians().sin_cos();
    (radius * cos, radius * sin)
}

fn bearing(from: Point, to: Point) -> f64 {
    (to.1 - from.1).atan2(to.0 - from.0).to_degrees()
}

fn distance(a: Point, b: Point) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

/// The bullets of one barrage in each frame, from its first volley until `FRAMES` later.
fn flight(keys: &str, target: Point) -> Vec<Vec<Point>> {
    let pattern = read_pattern(&format!("[[barrage]]\n{keys}"), Difficulty::Normal).unwrap();
    let mut trace = Trace::new(pattern, vector(target));
    let frame = |_| {
        trace.step().unwrap();
        trace.bullets().map(point).collect()
    };
    (0..=FRAMES).map(frame).collect()
}

/// How far a barrage ever strays from the bullets that are `expected` at each time.
fn stray(keys: &str, target: Point, mut expected: impl FnMut(f64) -> Vec<Point>) -> f64 {
    let mut errors = Vec::new();
    for (time, bullets) in flight(keys, target).into_iter().enumerate() {
        let expected = expected(time as f64);
        assert_eq!(bullets.len(), expected.len(), "frame {time} of:\n{keys}");
        errors.extend(bullets.iter().zip(expected).map(|(&a, b)| distance(a, b)));
    }
    worst(errors)
}

fn worst(errors: impl IntoIterator<Item = f64>) -> f64 {
    let sizes = errors.into_iter().map(f64::abs);
    sizes.max_by(f64::total_cmp).expect("something to compare")
}

#[track_caller]
fn assert_within(limit: f64, what: &str, errors: impl IntoIterator<Item = f64>) {
    let worst = worst(errors);
    println!("{what}: off by at most {worst:.6}");
    assert!(worst <= limit, "{what}: off by {worst}, over {limit}");
}
