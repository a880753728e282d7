//! Steering finer than keys can give: a stick's lean, and a finger's drag.

use crate::barrage::Rect;
use crate::cldc::{Fixed, Vec2};
use crate::game::{Input, World};

/// No drag asks for more than a crossing of the field.
const LONGEST_PULL: Vec2 = Vec2::from_ints(200, 200);

/// What the host has seen of sticks and fingers.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Steering {
    /// Up to 1 each way. It takes the place of the arrows, which a stick also presses.
    pub lean: Vec2,
    pub is_touched: bool,
    /// How far the finger has got ahead of the rider.
    pull: Vec2,
}

impl Steering {
    /// The finger has moved this far across the field.
    pub fn drag(&mut self, by: Vec2) {
        self.pull = Rect::around(Vec2::ZERO, LONGEST_PULL).nearest(self.pull + by);
    }

    /// Forgets a drag that was not meant for the rider.
    pub(super) fn slacken(&mut self) {
        self.pull = Vec2::ZERO;
    }

    /// `keys`, with the move of a stick or a finger if either has one.
    pub(super) fn refine(&mut self, keys: Input, world: &World) -> Input {
        let rules = &world.campaign().rules.player;
        let limit = if keys.focus {
            rules.focus_speed
        } else {
            rules.speed
        };
        if self.lean != Vec2::ZERO {
            return keys.moving(self.lean.limited_to(Fixed::ONE) * limit);
        }
        if keys.wish() != Vec2::ZERO {
            self.slacken();
            return keys;
        }
        let input = keys.moving(self.pull.limited_to(limit));
        self.pull = self.pull - input.wish();
        if !self.is_touched {
            self.slacken();
        }
        input
    }
}
