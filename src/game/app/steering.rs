//! Steering finer than keys can give: a stick's lean, and a finger's drag.

use barrage::Rect;
use cldc::{Fixed, Vec2};

use crate::world::Player;
use crate::{Input, World};

/// No drag asks for more than a crossing of the largest screen.
const LONGEST_DRAG: Vec2 = Vec2::from_ints(1000, 1000);

/// What the host has seen of sticks and fingers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Steering {
    /// Up to 1 each way. It takes the place of the arrows, which a stick also presses.
    pub lean: Vec2,
    /// How far the finger has got ahead of the rider, who goes on after it has lifted.
    pull: Vec2,
}

impl Steering {
    /// A finger has moved `by` the screen's pixels, each of which is `scale` of the field's.
    pub(super) fn drag(&mut self, by: Vec2, scale: Fixed) {
        let limit = Rect::around(Vec2::ZERO, LONGEST_DRAG);
        self.pull = limit.nearest(self.pull + limit.nearest(by) * scale);
    }

    /// Forgets a drag that was not meant for the rider.
    pub(super) fn cancel_drag(&mut self) {
        self.pull = Vec2::ZERO;
    }

    /// `keys`, with the move of a stick or a finger if either has one.
    pub(super) fn apply(&mut self, keys: Input, world: &World) -> Input {
        let rules = &world.campaign().rules.player;
        let limit = if keys.focus {
            rules.focus_speed
        } else {
            rules.speed
        };
        if self.lean != Vec2::ZERO {
            self.cancel_drag();
            return keys.moving(self.lean.limited_to(Fixed::ONE) * limit);
        }
        if keys.wish() != Vec2::ZERO {
            self.cancel_drag();
            return keys;
        }
        // A pull past the edge would have to be undone before the rider could turn back.
        let rider = world.player_position();
        let pull = Player::RANGE.nearest(rider + self.pull) - rider;
        let input = keys.moving(pull.limited_to(limit));
        self.pull = pull - input.wish();
        input
    }
}
