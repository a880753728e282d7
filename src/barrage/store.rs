//! What everything that fires draws on.

use cldc::Random;

use super::{Bullet, Pool};

/// What a pattern ran out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    Bullets,
    /// A script did too much in one step, and was stopped.
    Time,
}

/// The pool, the random numbers, and an account of both.
#[derive(Clone, Debug)]
pub(super) struct BulletStore {
    pub bullets: Pool<Bullet>,
    pub random: Random,
    pub fired: u32,
    pub shortfall: u32,
    /// A script's latest shortage, and the byte of its file at which it happened.
    pub last_shortage: Option<(Shortage, u32)>,
}

impl BulletStore {
    pub fn new(capacity: usize, seed: u64) -> Self {
        Self {
            bullets: Pool::new(capacity),
            random: Random::new(seed),
            fired: 0,
            shortfall: 0,
            last_shortage: None,
        }
    }

    pub fn count(&mut self, fired: usize, refused: usize) {
        self.fired = self.fired.wrapping_add(fired as u32);
        self.shortfall = self.shortfall.saturating_add(refused as u32);
    }
}
