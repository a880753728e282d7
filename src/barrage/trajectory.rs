//! How a bullet gets from one frame's position to the next.

use cldc::{Angle, Fixed, Heading, Task, Vec2, Work};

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
    pub heading: Heading,
    /// The heading again, for turning and for choosing a sprite.
    pub angle: Angle,
    pub first_speed: Fixed,
    clock: u16,
}

impl Motion {
    fn is_steady(self) -> bool {
        self.is_straight() && self.accel == Fixed::ZERO && self.gravity == Fixed::ZERO
    }

    fn is_straight(self) -> bool {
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

    /// The position a frame after `position`.
    #[inline(always)]
    pub fn advance(
        &mut self,
        position: Vec2,
        motion: Motion,
        target: Vec2,
        work: &mut Work,
    ) -> Vec2 {
        self.clock += 1;
        let time = i64::from(self.clock);
        let speed = self.first_speed.wide();
        if motion.is_steady() {
            return BOUNDS.nearest(self.origin + self.heading * bounded(speed * time));
        }
        self.steer_and_accelerate(position, motion, target, work)
    }

    /// Kept out of the loop over all bullets, most of which only fly on.
    #[inline(never)]
    fn steer_and_accelerate(
        &mut self,
        position: Vec2,
        motion: Motion,
        target: Vec2,
        work: &mut Work,
    ) -> Vec2 {
        let time = i64::from(self.clock);
        let speed = self.first_speed.wide();
        if motion.is_straight() {
            let since_origin = |accel: Fixed| accel.wide() * time * time / 2;
            let radius = bounded(speed * time + since_origin(motion.accel));
            let fall = Vec2::new(Fixed::ZERO, bounded(since_origin(motion.gravity)));
            return BOUNDS.nearest(self.origin + self.heading * radius + fall);
        }

        self.angle += motion.curve;
        if motion.turn_rate != Angle::ZERO && target != position {
            let goal = (target - position).angle();
            self.angle = self.angle.turned_toward(goal, motion.turn_rate);
            work.count(Task::Root, 1);
        }
        self.heading = self.angle.into();
        // The growth of a*t*t/2 in this frame, so that both kinds cover the same distance.
        let this_frame = |accel: Fixed| accel.wide() * (2 * time - 1) / 2;
        let stride = bounded(speed + this_frame(motion.accel));
        let fall = Vec2::new(Fixed::ZERO, bounded(this_frame(motion.gravity)));
        BOUNDS.nearest(position + self.heading * stride + fall)
    }

    /// The speed along the heading, by now.
    pub fn speed(&self, motion: Motion) -> Fixed {
        bounded(self.first_speed.wide() + motion.accel.wide() * i64::from(self.clock))
    }

    pub fn velocity(&self, motion: Motion) -> Vec2 {
        let fall = bounded(motion.gravity.wide() * i64::from(self.clock));
        self.heading * self.speed(motion) + Vec2::new(Fixed::ZERO, fall)
    }

    /// Whether a bullet at `position` is beyond an edge, moving away from it, with nothing pulling
    /// it back.
    pub fn has_left(&self, position: Vec2, motion: Motion, bounds: Rect) -> bool {
        let beyond = position - bounds.nearest(position);
        if beyond == Vec2::ZERO || !motion.is_straight() {
            return false;
        }
        let velocity = self.velocity(motion);
        let pull = self.heading * motion.accel + Vec2::new(Fixed::ZERO, motion.gravity);
        let is_lost = |beyond: Fixed, velocity: Fixed, pull: Fixed| {
            let outward = |part: Fixed| part.wide() * beyond.wide().signum();
            beyond != Fixed::ZERO && outward(velocity) >= 0 && outward(pull) >= 0
        };
        is_lost(beyond.x, velocity.x, pull.x) || is_lost(beyond.y, velocity.y, pull.y)
    }

    /// Moves the whole path.
    pub fn shift(&mut self, offset: Vec2) {
        self.origin = BOUNDS.nearest(self.origin + offset);
    }
}

fn bounded(raw: i64) -> Fixed {
    Fixed::from_raw(raw.clamp(-FAR.wide(), FAR.wide()) as i32)
}
