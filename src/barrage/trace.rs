//! A pattern run on its own, to see where its bullets go.

use core::fmt;

use super::{Arena, Manager, Owner, Pattern, Presence, Rect};
use crate::cldc::{Vec2, Work};

const CAPACITY: usize = 8192;
const FIELD: Rect = Rect {
    min: Vec2::from_ints(-400, -400),
    max: Vec2::from_ints(400, 400),
};

/// Fires a pattern from 0,0 at a target that stands still. A bullet is dropped once it is more
/// than 400 px from 0,0 on either axis.
#[derive(Clone, Debug)]
pub struct Trace {
    pattern: Pattern,
    target: Vec2,
    manager: Manager,
    steps: u32,
}

/// A pattern wanted more bullets at once than the pool holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PoolExhausted {
    step: u32,
}

impl Trace {
    /// Ready for its first step. The target is kept within 4,096 px of 0,0.
    pub fn new(pattern: Pattern, target: Vec2) -> Self {
        let mut manager = Manager::new(CAPACITY, 0);
        for &barrage in &pattern.barrages {
            manager.start(barrage, Owner(0), false);
        }
        Self {
            pattern,
            target: Rect::around(Vec2::ZERO, Vec2::from_ints(4096, 4096)).nearest(target),
            manager,
            steps: 0,
        }
    }

    /// Moves the bullets, and then fires.
    pub fn step(&mut self) -> Result<(), PoolExhausted> {
        let arena = Arena {
            catalog: &self.pattern.catalog,
            field: FIELD,
            target: self.target,
        };
        let manager = &mut self.manager;
        manager.tick(&arena, |_| Presence::At(Vec2::ZERO), &mut Work::default());
        manager.remove(|bullet| !FIELD.contains(bullet.position));
        self.steps += 1;
        match manager.shortfall() {
            0 => Ok(()),
            _ => Err(PoolExhausted { step: self.steps }),
        }
    }

    /// Where each live bullet is, oldest first.
    pub fn bullets(&self) -> impl Iterator<Item = Vec2> {
        self.manager.bullets().iter().map(|bullet| bullet.position)
    }
}

impl fmt::Display for PoolExhausted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let step = self.step;
        write!(
            f,
            "step {step} needs more than the {CAPACITY} live bullets that the pool holds"
        )
    }
}

impl core::error::Error for PoolExhausted {}
