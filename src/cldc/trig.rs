//! Sine, cosine and arctangent from tables.
//!
//! The compiler fills both tables from integer series, so they are the same on every build host.

use super::Angle;

/// What [`sin`] and [`cos`] return for 1.
pub const Q14: i32 = 1 << 14;

const INTERVAL_BITS: u32 = 8;
const INTERVALS: usize = 1 << INTERVAL_BITS;

/// The cosine and the sine over a quarter turn, with one bit more than Q14 so that the table's rounding
/// and the interpolation's together stay within one unit.
static WAVES: [[Slope; 2]; INTERVALS + 1] = series::waves();

/// A wave over one interval.
#[derive(Clone, Copy)]
struct Slope {
    /// With the half that rounds it already added.
    start: u16,
    rise: i16,
}

/// The first octant, for slopes from 0 to 1, in raw [`Angle`] units.
static ARCTANGENTS: [u32; INTERVALS + 2] = series::arctangents();

/// The sine, scaled by 2^14.
pub fn sin(angle: Angle) -> i32 {
    cos_and_sin(angle).1
}

/// Both at once, for little more than the price of one.
#[inline(always)]
pub(crate) fn cos_and_sin(angle: Angle) -> (i32, i32) {
    let from_level = ((angle.to_raw() << 1) as i32).unsigned_abs() >> 1;
    let [cos, sin] = &WAVES[(from_level >> BLEND_BITS) as usize];
    let blend = (from_level % (1 << BLEND_BITS)) as i32;
    let signed = |slope: &Slope, angle: Angle| {
        let size = (i32::from(slope.start) + ((i32::from(slope.rise) * blend) >> BLEND_BITS)) >> 1;
        if angle < Angle::HALF { size } else { -size }
    };
    (signed(cos, angle + Angle::QUARTER), signed(sin, angle))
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
    use super::{INTERVALS, Slope};

    const ONE: i128 = 1 << 60;
    const STEPS: i128 = INTERVALS as i128;
    const EIGHTH_TURN: i128 = arctangent(ONE);

    pub const fn waves() -> [[Slope; 2]; INTERVALS + 1] {
        let mut table = [[Slope { start: 0, rise: 0 }; 2]; INTERVALS + 1];
        let mut index = 0;
        while index <= INTERVALS {
            let next = if index < INTERVALS { index + 1 } else { index };
            table[index] = [
                slope(INTERVALS - index, INTERVALS - next),
                slope(index, next),
            ];
            index += 1;
        }
        table
    }

    /// Between the sines of two places in the quarter.
    const fn slope(from: usize, to: usize) -> Slope {
        const fn at(index: usize) -> i128 {
            let radians = 2 * EIGHTH_TURN * index as i128 / STEPS;
            ((sine(radians) << 15) + ONE / 2) / ONE
        }
        Slope {
            start: (at(from) + 1) as u16,
            rise: (at(to) - at(from)) as i16,
        }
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
