//! Sine, cosine and arctangent from tables.
//!
//! The compiler fills both tables from integer series, so they are the same on every build host.

use super::Angle;

/// What [`sin`] and [`cos`] return for 1.
pub const Q14: i32 = 1 << 14;

const INTERVAL_BITS: u32 = 8;
const INTERVALS: usize = 1 << INTERVAL_BITS;

/// The sine over a turn and a quarter, so that a cosine is just further along.
static SINES: [Segment; 5 * INTERVALS] = series::sines();

/// The sine over one interval, as a straight line that begins at `whole` and `fraction`.
#[derive(Clone, Copy)]
struct Segment {
    whole: i16,
    /// In halves: the table has one bit more than Q14, so that its rounding and the interpolation's
    /// together stay within one unit.
    rise: i16,
    /// With all that rounds it already added.
    fraction: i32,
}

const FRACTION_BITS: u32 = BLEND_BITS + 1;

/// The first octant, for slopes from 0 to 1, in raw [`Angle`] units.
static ARCTANGENTS: [u32; INTERVALS + 2] = series::arctangents();

/// The sine, scaled by 2^14.
pub fn sin(angle: Angle) -> i32 {
    cos_and_sin(angle).1
}

/// Both at once, for little more than the price of one.
#[inline]
pub(crate) fn cos_and_sin(angle: Angle) -> (i32, i32) {
    let index = (angle.to_raw() >> BLEND_BITS) as usize;
    let blend = (angle.to_raw() % (1 << BLEND_BITS)) as i32;
    let read = |it: &Segment| {
        i32::from(it.whole) + ((it.fraction + i32::from(it.rise) * blend) >> FRACTION_BITS)
    };
    (read(&SINES[index + INTERVALS]), read(&SINES[index]))
}

/// The cosine, scaled by 2^14.
pub fn cos(angle: Angle) -> i32 {
    cos_and_sin(angle).0
}

/// The direction of the offset `x`, `y`, with y growing downward. No offset gives 3 o'clock.
pub fn atan2(y: i32, x: i32) -> Angle {
    let (across, down) = (u64::from(x.unsigned_abs()), u64::from(y.unsigned_abs()));
    let Some(slope) = (across.min(down) << POSITION_BITS).checked_div(across.max(down)) else {
        return Angle::ZERO;
    };
    let in_octant = Angle::from_raw((interpolate(&ARCTANGENTS, slope as u32) >> BLEND_BITS) as u32);
    let in_quarter = if down > across {
        Angle::QUARTER - in_octant
    } else {
        in_octant
    };
    let in_half = if x < 0 {
        in_quarter.mirrored()
    } else {
        in_quarter
    };
    if y < 0 { -in_half } else { in_half }
}

/// A position in a table runs from 0 to 2^30, like an angle in its quarter.
const POSITION_BITS: u32 = 30;
const BLEND_BITS: u32 = POSITION_BITS - INTERVAL_BITS;

/// Reads between two entries, giving `BLEND_BITS` more fraction bits than they have. A table's
/// spare last entry lets the very end be read like any other position.
fn interpolate(table: &[u32; INTERVALS + 2], position: u32) -> u64 {
    let index = (position >> BLEND_BITS) as usize;
    let blend = u64::from(position % (1 << BLEND_BITS));
    u64::from(table[index]) * ((1 << BLEND_BITS) - blend) + u64::from(table[index + 1]) * blend
}

mod series {
    use super::{BLEND_BITS, FRACTION_BITS, INTERVALS, Segment};

    const ONE: i128 = 1 << 60;
    const STEPS: i128 = INTERVALS as i128;
    const EIGHTH_TURN: i128 = arctangent(ONE);

    pub const fn sines() -> [Segment; 5 * INTERVALS] {
        let mut table = [segment(0); _];
        let mut index = 0;
        while index < table.len() {
            table[index] = segment(index);
            index += 1;
        }
        table
    }

    /// Its size is rounded to the nearest, whatever its sign.
    const fn segment(index: usize) -> Segment {
        let mut start = (size_at(index) + 1) << BLEND_BITS;
        let mut rise = size_at(index + 1) - size_at(index);
        if index / (2 * INTERVALS) == 1 {
            start = (1 << FRACTION_BITS) - 1 - start;
            rise = -rise;
        }
        Segment {
            whole: (start >> FRACTION_BITS) as i16,
            rise: rise as i16,
            fraction: start.rem_euclid(1 << FRACTION_BITS) as i32,
        }
    }

    /// The sine without its sign, in Q15.
    const fn size_at(index: usize) -> i128 {
        let from_level = INTERVALS - (index % (2 * INTERVALS)).abs_diff(INTERVALS);
        let radians = 2 * EIGHTH_TURN * from_level as i128 / STEPS;
        ((sine(radians) << 15) + ONE / 2) / ONE
    }

    pub const fn arctangents() -> [u32; INTERVALS + 2] {
        let mut table = [0; INTERVALS + 2];
        let mut index = 0;
        while index <= INTERVALS {
            let radians = arctangent(ONE * index as i128 / STEPS);
            table[index] = (((radians << 29) + EIGHTH_TURN / 2) / EIGHTH_TURN) as u32;
            index += 1;
        }
        table
    }

    /// Taylor's series.
    const fn sine(x: i128) -> i128 {
        let mut sum = 0;
        let mut term = x;
        let mut power = 1;
        while term != 0 {
            sum += term;
            term = -term * x / ONE * x / ONE / ((power + 1) * (power + 2));
            power += 2;
        }
        sum
    }

    /// Euler's series, which unlike Taylor's still converges quickly at 1.
    const fn arctangent(x: i128) -> i128 {
        let square = x * x / ONE;
        let mut sum = 0;
        let mut term = x * ONE / (ONE + square);
        let mut even = 2;
        while term != 0 {
            sum += term;
            term = term * square / (ONE + square) * even / (even + 1);
            even += 2;
        }
        sum
    }
}
