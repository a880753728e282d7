//! A pattern run on its own, to see where its bullets go.

use core::fmt;

use cldc::{Fixed, Vec2, Work};

use super::bulletml::Script;
use super::{
    Arena, Manager, Number, Owner, Pattern, Presence, Rect, ScriptCall, ScriptMode, Shortage,
};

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

/// A pattern wanted more bullets at once than the pool holds, or too much work in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overrun {
    step: u32,
    shortage: Shortage,
    /// The byte of a BulletML file at which it happened.
    #[doc(hidden)]
    pub offset: Option<u32>,
}

impl Trace {
    /// Ready for its first step. The target is kept within 4,096 px of 0,0. BulletML gets a
    /// `$rank` of 0.5, and the same series for `$rand` every time.
    pub fn new(pattern: Pattern, target: Vec2) -> Self {
        Self::with_variables(pattern, target, ScriptCall::DEFAULT_RANK, None)
    }

    /// The same with another `$rank`, and perhaps one value for every `$rand`.
    pub fn with_variables(
        pattern: Pattern,
        target: Vec2,
        rank: Number,
        rand: Option<Number>,
    ) -> Self {
        let catalog = &pattern.catalog;
        let mut manager =
            Manager::new(CAPACITY, 0).with_scripts(catalog, ScriptMode::Trace { rand });
        for &barrage in &pattern.barrages {
            manager.start(barrage, Owner(0), false);
        }
        if let Some(script) = pattern.script {
            let scale = Fixed::ONE;
            manager.start_script(
                ScriptCall {
                    script,
                    rank,
                    scale,
                },
                Owner(0),
                catalog,
            );
        }
        Self {
            pattern,
            target: Rect::around(Vec2::ZERO, Vec2::from_ints(4096, 4096)).nearest(target),
            manager,
            steps: 0,
        }
    }

    /// Moves the bullets, and then fires. A step is a frame for barrages, and 1/60 s for BulletML.
    pub fn step(&mut self) -> Result<(), Overrun> {
        let arena = Arena {
            catalog: &self.pattern.catalog,
            field: FIELD,
            target: self.target,
        };
        let manager = &mut self.manager;
        manager.tick(&arena, |_| Presence::At(Vec2::ZERO), &mut Work::default());
        if self.pattern.script.is_none() {
            manager.remove(|bullet| !FIELD.contains(bullet.position));
        }
        self.steps = self.steps.saturating_add(1);
        let (shortage, offset) = match (manager.last_shortage(), manager.shortfall()) {
            (Some((shortage, offset)), _) => (shortage, Some(offset)),
            (None, 1..) => (Shortage::Bullets, None),
            (None, 0) => return Ok(()),
        };
        Err(Overrun {
            step: self.steps,
            shortage,
            offset,
        })
    }

    /// Where each live bullet is, oldest first.
    pub fn bullets(&self) -> impl Iterator<Item = Vec2> {
        self.manager.bullets().iter().map(|bullet| bullet.position)
    }
}

impl fmt::Display for Overrun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "step {} needs more than the ", self.step)?;
        match self.shortage {
            Shortage::Bullets => write!(f, "{CAPACITY} live bullets that the pool holds"),
            Shortage::Time => write!(
                f,
                "limit of {} operations; is a <wait> missing?",
                Script::MAX_OPS_A_STEP
            ),
        }
    }
}

impl core::error::Error for Overrun {}
