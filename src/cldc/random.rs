//! The phones' random numbers.

use super::Fixed;

/// The generator of `java.util.Random`: the same seed gives the same numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random {
    state: u64,
}

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const INCREMENT: u64 = 11;
const STATE_BITS: u32 = 48;

impl Random {
    /// Starts from `seed`, of which the low 48 bits count.
    pub const fn new(seed: u64) -> Self {
        Self {
            state: (seed ^ MULTIPLIER) % (1 << STATE_BITS),
        }
    }

    /// Java's `nextInt()`.
    pub fn next_int(&mut self) -> i32 {
        self.state =
            self.state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT) % (1 << STATE_BITS);
        (self.state >> (STATE_BITS - 32)) as i32
    }

    /// A number from 0 to `bound - 1`, or 0 for a bound of 0. Takes the high bits, because this
    /// generator's low ones repeat quickly.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.next_int() as u32) * u64::from(bound)) >> 32) as u32
    }

    /// A number from -1 up to 1.
    #[doc(hidden)]
    pub fn either_way(&mut self) -> Fixed {
        Fixed::from_raw(self.next_int() >> (31 - Fixed::FRACTION_BITS))
    }

    #[doc(hidden)]
    pub fn state(&self) -> u64 {
        self.state
    }
}
