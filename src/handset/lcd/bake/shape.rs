//! Reads the text of a shape into chains of points on the screen.

use alloc::vec::Vec;

use cldc::{Angle, Fixed, Heading, Vec2, sin};

use super::placement::{Placement, snapped};

/// A point on a contour, and the stroke's width there.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub at: Vec2,
    pub width: Fixed,
}

/// Straight steps between nodes, in screen pixels.
pub(super) enum Contour {
    Filled(Vec<Node>),
    Stroked(Vec<Node>),
}

/// A point as it was written.
#[derive(Clone, Copy)]
struct Knot {
    at: Vec2,
    width: Option<Fixed>,
    is_corner: bool,
}

const CURVE_STEPS: i32 = 6;
const OVAL_STEPS: u32 = 32;
/// An oval with a smaller radius than this is lopsided unless it is centred on a pixel.
const SMALL_RADIUS: Fixed = Fixed::from_int(8);

/// The contours that `text` describes, or nothing if it has a mistake.
pub(super) fn contours(text: &str, placement: Placement, phase: Angle) -> Option<Vec<Contour>> {
    let mut contours = Vec::new();
    for shape in text.split(';') {
        let mut words = shape.split_ascii_whitespace().peekable();
        let is_pair = words.next_if_eq(&"both").is_some();
        let is_half = words.next_if_eq(&"sym").is_some();
        let kind = words.next()?;
        let mut knots = knots(words, phase)?;
        if is_half {
            add_left_half(&mut knots);
        }
        trace(kind, &knots, placement, &mut contours)?;
        if is_pair {
            trace(kind, &knots, placement.stretched(-100, 100), &mut contours)?;
        }
    }
    Some(contours)
}

fn trace(kind: &str, knots: &[Knot], placement: Placement, out: &mut Vec<Contour>) -> Option<()> {
    let node = |at| Node {
        at,
        width: Fixed::ZERO,
    };
    match (kind, knots) {
        ("oval", [centre, radii]) => {
            let mut centre = placement.point(centre.at);
            let mut radii = radii.at;
            if radii.x.min(radii.y) * placement.zoom() < SMALL_RADIUS {
                centre = snapped(centre);
                radii = Vec2::new(
                    roundest(radii.x, placement.offset(Vec2::new(radii.x, Fixed::ZERO))),
                    roundest(radii.y, placement.offset(Vec2::new(Fixed::ZERO, radii.y))),
                );
            }
            let rim = (0..OVAL_STEPS).map(|step| {
                let heading = Heading::from(Angle::from_turns(step.into(), OVAL_STEPS));
                let offset = Vec2::new((heading * radii.x).x, (heading * radii.y).y);
                node(centre + placement.offset(offset))
            });
            out.push(Contour::Filled(rim.collect()));
            out.push(Contour::Stroked([node(centre); 2].into()));
        }
        ("box", [Knot { at: a, .. }, Knot { at: b, .. }]) => {
            let corners = [*a, Vec2::new(b.x, a.y), *b, Vec2::new(a.x, b.y), *a];
            let nodes = corners.map(|corner| node(snapped(placement.point(corner))));
            out.push(Contour::Filled(nodes.into()));
            // One stroke all round would have its corners smoothed away.
            out.extend(nodes.windows(2).map(|side| Contour::Stroked(side.into())));
        }
        ("poly", [_, _, _, ..]) => {
            let nodes = knots.iter().map(|knot| node(placement.point(knot.at)));
            out.push(Contour::Filled(nodes.collect()));
        }
        ("blob", [_, _, _, ..]) => out.push(Contour::Filled(curve(knots, true, placement))),
        ("line", [_, _, ..]) => out.push(Contour::Stroked(curve(knots, false, placement))),
        _ => return None,
    }
    Some(())
}

/// Adjusts a radius to reach a third of the way into a pixel. A little less makes a circle with
/// four pimples, and a little more makes a square.
fn roundest(radius: Fixed, on_screen: Vec2) -> Fixed {
    let pixels = on_screen.length();
    let whole = (pixels + Fixed::from_ratio(1, 6)).floor();
    if whole < 2 {
        return radius;
    }
    let goal = Fixed::from_int(whole) + Fixed::from_ratio(3, 8);
    radius * Fixed::from_ratio(goal.to_raw(), pixels.to_raw())
}

fn knots<'a>(words: impl Iterator<Item = &'a str>, mut phase: Angle) -> Option<Vec<Knot>> {
    let mut knots = Vec::new();
    for word in words {
        let (word, corner) = split(word, '!');
        let (word, width) = split(word, ':');
        let (word, sway) = split(word, '~');
        let mut at = pair(word)?;
        if let Some(sway) = sway {
            at += pair(sway)? * Fixed::from_raw(sin(phase) * 4);
            phase = phase - Angle::QUARTER;
        }
        let width = match width {
            Some(width) => Some(number(width)?),
            None => None,
        };
        knots.push(Knot {
            at,
            width,
            is_corner: corner.is_some(),
        });
    }
    Some(knots)
}

fn split(word: &str, sign: char) -> (&str, Option<&str>) {
    word.split_once(sign)
        .map_or((word, None), |(before, after)| (before, Some(after)))
}

/// `x,y`, or one number for both.
fn pair(word: &str) -> Option<Vec2> {
    let (x, y) = split(word, ',');
    Some(Vec2::new(number(x)?, number(y.unwrap_or(x))?))
}

fn number(word: &str) -> Option<Fixed> {
    let (whole, decimals) = split(word, '.');
    let decimals = decimals.unwrap_or("0");
    let size = Fixed::from_int(whole.parse::<i32>().ok()?.abs())
        + Fixed::from_ratio(decimals.parse().ok()?, 10_i32.pow(decimals.len() as u32));
    Some(if whole.starts_with('-') { -size } else { size })
}

fn add_left_half(knots: &mut Vec<Knot>) {
    for index in (0..knots.len()).rev() {
        let mut knot = knots[index];
        if knot.at.x != Fixed::ZERO {
            knot.at.x = -knot.at.x;
            knots.push(knot);
        }
    }
}

/// A Catmull-Rom spline, which passes through its knots and so is easy to draw by numbers.
fn curve(knots: &[Knot], is_closed: bool, placement: Placement) -> Vec<Node> {
    let count = knots.len() as i32;
    let knot = |index: i32| {
        let index = if is_closed {
            index.rem_euclid(count)
        } else {
            index.clamp(0, count - 1)
        };
        knots[index as usize]
    };
    // A corner or an end has no tangent of its own, and follows the chord of the span.
    let handle = |index: i32, chord: Vec2| {
        if knot(index).is_corner {
            chord / 3
        } else {
            (knot(index + 1).at - knot(index - 1).at) / 6
        }
    };
    let zoom = placement.zoom();
    let mut nodes = Vec::new();
    for span in 0..count - i32::from(!is_closed) {
        let (from, to) = (knot(span).at, knot(span + 1).at);
        let leaving = from + handle(span, to - from);
        let arriving = to - handle(span + 1, to - from);
        let widths = [span, (span + 1) % count].map(|index| width_at(knots, index as usize));
        for step in i32::from(span > 0)..=CURVE_STEPS {
            let t = step;
            let u = CURVE_STEPS - step;
            let weights = [u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t];
            // One rounding, toward zero, so that a mirror image comes out exact.
            let blend = |parts: [Fixed; 4]| {
                let terms = parts.iter().zip(weights);
                let sum: i64 = terms
                    .map(|(it, weight)| it.wide() * i64::from(weight))
                    .sum();
                Fixed::from_raw((sum / i64::from(CURVE_STEPS.pow(3))) as i32)
            };
            let hull = [from, leaving, arriving, to];
            let at = Vec2::new(blend(hull.map(|it| it.x)), blend(hull.map(|it| it.y)));
            nodes.push(Node {
                at: placement.point(at),
                width: (widths[0] * u + widths[1] * t) / CURVE_STEPS * zoom,
            });
        }
    }
    nodes
}

/// The width given at a knot, or else a blend of the nearest given on each side.
fn width_at(knots: &[Knot], index: usize) -> Fixed {
    let given = |other: usize| Some((knots[other].width?, other.abs_diff(index) as i32));
    let before = (0..=index).rev().find_map(given);
    let after = (index + 1..knots.len()).find_map(given);
    match (before, after) {
        (Some((a, from_a)), Some((b, from_b))) => (a * from_b + b * from_a) / (from_a + from_b),
        (Some((width, _)), None) | (None, Some((width, _))) => width,
        (None, None) => Fixed::ZERO,
    }
}
