//! How a bullet gets from one frame's position to the next.

use cldc::{Angle, Fixed, Heading, Operation, Vec2, Work};

use super::{Motion, Rect};

/// No bullet goes further than this, so that offsets between any two points fit in a [`Fixed`].
const FAR: Fixed = Fixed::from_int(4096);
pub(super) const BOUNDS: Rect = Rect {
    min: Vec2::from_ints(-4096, -4096),
    max: Vec2::from_ints(4096, 4096),
};

/// One leg of a bullet's flight.
///
/// A straight one keeps its origin and heading, and works out each position from a growing
/// radius, so rounding never adds up. A turning one has no such line, and steps.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trajectory {
    pub origin: Vec2,
    /// As the leg began.
    heading: Heading,
    /// The heading again, for turning and for choosing a sprite.
    pub angle: Angle,
    pub first_speed: Fixed,
    clock: u32,
}

impl Motion {
    pub(super) fn is_even(self) -> bool {
        self.accel == Fixed::ZERO && self.gravity == Fixed::ZERO
    }

    pub(super) fn is_straight(self) -> bool {
        self.turn_rate == Angle::ZERO && self.curve == Angle::ZERO
    }
}

impl Trajectory {
    pub fn new(origin: Vec2, heading: Heading, angle: Angle, speed: Fixed) -> Self {
        Self {
            origin,
            heading,
            angle,
            first_speed: speed,
            clock: 0,
        }
    }

    /// The next position, for a motion that is straight and even. Like the three below, it may lie
    /// outside the [`BOUNDS`].
    #[inline]
    pub fn fly_on(&mut self) -> Vec2 {
        let time = self.tick();
        self.origin + self.heading * bounded(self.first_speed.wide() * time)
    }

    /// For one that is straight.
    #[inline]
    pub fn accelerate(&mut self, motion: Motion) -> Vec2 {
        let time = self.tick();
        let since_origin = |accel: Fixed| accel.wide() * time * time / 2;
        let radius = bounded(self.first_speed.wide() * time + since_origin(motion.accel));
        let mut position = self.origin + self.heading * radius;
        if motion.gravity != Fixed::ZERO {
            position.y += bounded(since_origin(motion.gravity));
        }
        position
    }

    /// For one that is even, and only curves. It has no use for the clock.
    #[inline]
    pub fn curve(&mut self, position: Vec2, curve: Angle) -> Vec2 {
        self.angle += curve;
        position + Heading::step(self.angle, self.first_speed)
    }

    /// For any that turns.
    pub fn steer(&mut self, position: Vec2, motion: Motion, target: Vec2, work: &mut Work) -> Vec2 {
        let time = self.tick();
        self.angle += motion.curve;
        if motion.turn_rate != Angle::ZERO && target != position {
            let goal = (target - position).angle();
            self.angle = self.angle.turned_toward(goal, motion.turn_rate);
            work.add_operation(Operation::AimBullet, 1);
        }
        // The growth of a*t*t/2 in this frame, so that both kinds cover the same distance.
        let this_frame = |accel: Fixed| accel.wide() * (2 * time - 1) / 2;
        let stride = bounded(self.first_speed.wide() + this_frame(motion.accel));
        let fall = Vec2::new(Fixed::ZERO, bounded(this_frame(motion.gravity)));
        position + Heading::step(self.angle, stride) + fall
    }

    #[inline]
    fn tick(&mut self) -> i64 {
        self.clock += 1;
        self.clock.into()
    }

    /// The speed along the heading, by now.
    pub fn speed(&self, motion: Motion) -> Fixed {
        bounded(self.first_speed.wide() + motion.accel.wide() * i64::from(self.clock))
    }

    pub fn velocity(&self, motion: Motion) -> Vec2 {
        let fall = bounded(motion.gravity.wide() * i64::from(self.clock));
        let heading = if motion.is_straight() {
            self.heading
        } else {
            self.angle.into()
        };
        heading * self.speed(motion) + Vec2::new(Fixed::ZERO, fall)
    }

    /// Whether a bullet at `position` is beyond an edge, moving away from it, with nothing pulling
    /// it back.
    pub fn has_left(&self, position: Vec2, motion: Motion, bounds: Rect) -> bool {
        if !motion.is_straight() {
            return false;
        }
        let (velocity, pull) = match motion.is_even() {
            true => (self.heading * self.first_speed, Vec2::ZERO),
            false => (
                self.velocity(motion),
                self.heading * motion.accel + Vec2::new(Fixed::ZERO, motion.gravity),
            ),
        };
        let is_lost = |axis: fn(Vec2) -> Fixed| {
            let (velocity, pull) = (axis(velocity), axis(pull));
            axis(position) < axis(bounds.min) && velocity <= Fixed::ZERO && pull <= Fixed::ZERO
                || axis(position) > axis(bounds.max)
                    && velocity >= Fixed::ZERO
                    && pull >= Fixed::ZERO
        };
        is_lost(|it| it.x) || is_lost(|it| it.y)
    }

    /// Moves the whole path.
    pub fn shift(&mut self, offset: Vec2) {
        self.origin = BOUNDS.nearest(self.origin + offset);
    }
}

#[inline]
fn bounded(raw: i64) -> Fixed {
    #[cold]
    fn clamped(raw: i64) -> i64 {
        raw.clamp(-FAR.wide(), FAR.wide())
    }
    // One test and no clamp, for all but the rarest.
    let is_near = (-FAR.wide()..=FAR.wide()).contains(&raw);
    Fixed::from_raw(if is_near { raw } else { clamped(raw) } as i32)
}
