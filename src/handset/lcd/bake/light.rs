//! Gives a flat shape volume, and blends levels by dithering.

use super::mask::{Grid, Mask, SIDES, grown, points};
use crate::lcd::Point;

/// The whole of a share: full cover, or one level of a ramp.
pub(super) const WHOLE: i32 = 256;

/// A part seen as a cushion: its mask, blurred by about half its thickness, serves as a height.
pub(super) struct Relief {
    heights: Grid<i32>,
    radius: i32,
}

impl Relief {
    pub fn of(mask: &Mask) -> Self {
        let mut size = 0;
        let mut rim = 1;
        for point in mask.covered() {
            size += 1;
            rim += i32::from(SIDES.iter().any(|&side| !mask.covers(point + side)));
        }
        let radius = (size * 2 / (rim * 3)).max(1);
        let mut heights = Grid::new(grown(mask.area, radius), 0);
        for point in mask.covered() {
            heights.set(point, WHOLE);
        }
        let heights = blurred(&heights, Point::new(1, 0), radius);
        let heights = blurred(&heights, Point::new(0, 1), radius);
        Self { heights, radius }
    }

    /// How many levels lighter `point` is for facing the upper left, or darker for facing away.
    pub fn light(&self, point: Point) -> i32 {
        let toward = Point::new(self.radius, self.radius);
        let height = |point| self.heights.get(point).unwrap_or(0);
        let slope = height(point + toward) - height(point - toward);
        // Only a broad surface has room for a chequered seam between two levels.
        let is_chequered = self.radius > 3 && (point.x + point.y) % 2 == 0;
        match slope + if is_chequered { 14 } else { 0 } {
            ..-205 if self.radius > 1 => -2,
            ..-80 => -1,
            -80..110 => 0,
            _ => 1,
        }
    }
}

/// The mean of each cell and `radius` more each way along `step`.
fn blurred(grid: &Grid<i32>, step: Point, radius: i32) -> Grid<i32> {
    let mut sums = grid.clone();
    let reach = |times: i32| Point::new(step.x * times, step.y * times);
    let cell = |point| grid.get(point).unwrap_or(0);
    for point in points(grid.area) {
        let sum = match sums.get(point - step) {
            Some(last) => last + cell(point + reach(radius)) - cell(point - reach(radius + 1)),
            None => (0..=radius).map(|times| cell(point + reach(times))).sum(),
        };
        sums.set(point, sum);
    }
    for sum in &mut sums.cells {
        *sum /= 2 * radius + 1;
    }
    sums
}

/// The pattern repeats after this many pixels each way.
pub(super) const DITHER_PERIOD: i32 = 2;

/// `share / WHOLE`, rounded up at some pixels and down at others. Dithering is kept to the middle
/// of each step, so that most of a blend is flat colour.
pub(super) fn dithered(share: i32, point: Point) -> i32 {
    const NUDGES: [[i32; 2]; 2] = [[80, 152], [176, 104]];
    (share + NUDGES[(point.y & 1) as usize][(point.x & 1) as usize]).div_euclid(WHOLE)
}
