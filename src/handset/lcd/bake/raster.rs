//! Finds the pixels that contours cover.

use alloc::vec::Vec;

use cldc::{Fixed, Vec2};

use super::mask::{Mask, around, grown, points};
use super::shape::{Contour, Node};
use crate::lcd::{Area, Point};

/// Corners are rounded to this fraction of a pixel, which hides the rounding of the steps before
/// and so keeps mirror images exact.
const GRAIN: i32 = 32;

/// Below this width a stroke is drawn as a clean one-pixel line.
const HAIRLINE: Fixed = Fixed::from_ratio(7, 5);

/// The pixels of `limit` that any of `contours` covers.
pub(super) fn rasterize(contours: &[Contour], limit: Area) -> Mask {
    let nodes = || {
        contours
            .iter()
            .flat_map(|(Contour::Filled(nodes) | Contour::Stroked(nodes))| nodes)
    };
    let reach = nodes().map(|node| node.width.round() / 2 + 1).max();
    let area = around(nodes().map(|node| pixel(node.at)))
        .and_then(|area| grown(area, reach?).overlap(limit));
    let Some(area) = area else {
        return Mask::default();
    };
    let mut mask = Mask::new(area, false);
    for contour in contours {
        match contour {
            Contour::Filled(nodes) => fill(&mut mask, nodes),
            Contour::Stroked(nodes) => stroke(&mut mask, nodes),
        }
    }
    mask
}

fn pixel(point: Vec2) -> Point {
    let grains = grains(point);
    let whole = |part: i32| (part + part.signum() * GRAIN / 2) / GRAIN;
    Point::new(whole(grains.x), whole(grains.y))
}

fn grains(point: Vec2) -> Point {
    let grain = Fixed::ONE.to_raw() / GRAIN;
    let count = |part: Fixed| (part.to_raw() + part.to_raw().signum() * grain / 2) / grain;
    Point::new(count(point.x), count(point.y))
}

/// Covers each pixel whose middle is inside the polygon.
fn fill(mask: &mut Mask, nodes: &[Node]) {
    let corners: Vec<Point> = nodes.iter().map(|node| grains(node.at)).collect();
    let mut crossings = Vec::new();
    for y in mask.area.y..mask.area.bottom() {
        let level = y * GRAIN;
        crossings.clear();
        for (a, b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            if (a.y <= level) != (b.y <= level) {
                let x = (a.x * (b.y - level) + b.x * (level - a.y)) / (b.y - a.y);
                crossings.insert(crossings.partition_point(|&other| other < x), x);
            }
        }
        for span in crossings.chunks_exact(2) {
            for x in -(-span[0]).div_euclid(GRAIN)..=span[1].div_euclid(GRAIN) {
                mask.set(Point::new(x, y), true);
            }
        }
    }
}

fn stroke(mask: &mut Mask, nodes: &[Node]) {
    let mut spine: Vec<Point> = Vec::new();
    for pair in nodes.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        let span = to.at - from.at;
        let steps = (span.x.abs().max(span.y.abs()) * 2).floor() + 1;
        for step in 0..=steps {
            let along = Fixed::from_ratio(step, steps);
            let at = from.at + span * along;
            let width = from.width + (to.width - from.width) * along;
            if width >= HAIRLINE {
                stamp(mask, at, width / 2);
            }
            extend(&mut spine, pixel(at));
        }
    }
    for point in spine {
        mask.set(point, true);
    }
}

/// Adds a pixel to a one-pixel line, dropping the elbows that would make it look jagged.
fn extend(spine: &mut Vec<Point>, next: Point) {
    match spine[..] {
        [.., last] if last == next => return,
        [.., before, _] if (next.x - before.x).abs() == 1 && (next.y - before.y).abs() == 1 => {
            spine.pop();
        }
        _ => {}
    }
    spine.push(next);
}

fn stamp(mask: &mut Mask, centre: Vec2, radius: Fixed) {
    let Point { x, y } = pixel(centre);
    for point in points(grown(Area::new(x, y, 1, 1), radius.round())) {
        if (Vec2::from_ints(point.x, point.y) - centre).is_within(radius) {
            mask.set(point, true);
        }
    }
}
