//! How a scripted bullet moves.

use core::ops::Index;

use cldc::{Angle, Fixed, Heading, Operation, Vec2, Work};

use super::actor::Slot;
use super::{Channel, Number};

/// A direction, a speed and the drift that `accel` gives, in the pattern's own units.
///
/// The direction is in degrees clockwise from 12 o'clock, and does not wrap: in libbulletml a
/// bullet that has wound up several turns unwinds them in its next change.
#[derive(Clone, Copy, Debug)]
pub(super) struct Course(pub [Number; 4]);

/// A change to one channel of a course, at an even rate.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tween {
    goal: Number,
    slope: i64,
    last_step: u32,
}

/// What the pool keeps of a scripted bullet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glide {
    /// World pixels a step.
    pub(super) velocity: Vec2,
    pub angle: Angle,
    /// `None` once it has nothing left to do but fly.
    pub actor: Option<Slot>,
    pub(super) is_spent: bool,
}

impl Course {
    pub fn new(direction: Number, speed: Number) -> Self {
        Self([direction, speed, Number::ZERO, Number::ZERO])
    }

    pub fn glide(&self, scale: Fixed, actor: Option<Slot>, work: &mut Work) -> Glide {
        let [direction, speed, drift_x, drift_y] = self.0;
        let mut angle = direction.to_angle() - Angle::QUARTER;
        let drift = Vec2::new(drift_x.to_fixed(), drift_y.to_fixed());
        let velocity = Heading::from(angle) * speed.to_fixed() + drift;
        if drift != Vec2::ZERO {
            work.add_operation(Operation::AimBullet, 1);
            angle = velocity.angle();
        }
        Glide {
            velocity: velocity * scale,
            angle,
            actor,
            is_spent: false,
        }
    }
}

impl Index<Channel> for Course {
    type Output = Number;

    fn index(&self, channel: Channel) -> &Number {
        &self.0[channel as usize]
    }
}

impl Tween {
    pub fn new(from: Number, goal: Number, term: i64, last_step: u32) -> Self {
        Self {
            goal,
            slope: (goal - from).to_raw() / term.max(1),
            last_step,
        }
    }

    /// Counted back from the goal, so that it is met exactly. `None` once it is over.
    pub fn at(&self, step: u32) -> Option<Number> {
        let left = i64::from(self.last_step.checked_sub(step)?);
        Some(Number::from_raw(self.goal.to_raw() - self.slope * left))
    }
}
