//! One bullet's life.

use super::collision::passes_within;
use super::trajectory::Trajectory;
use super::{Arena, Barrage, BarrageId, Leg, Look, Motion};
use crate::cldc::{Angle, Fixed, Frames, Heading, Task, Vec2, Work};

/// How far past the field's edge the largest sprite still shows.
const SPRITE_REACH: Fixed = Fixed::from_int(8);

/// An enemy bullet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bullet {
    pub position: Vec2,
    /// Where it was a frame ago.
    pub previous: Vec2,
    pub look: Look,
    pub is_grazed: bool,
    pub(super) trajectory: Trajectory,
    pub(super) barrage: BarrageId,
    pub(super) emitter: u8,
    pub(super) is_mirrored: bool,
    /// Frames in flight, which is negative during a warning.
    age: i16,
    legs_begun: u8,
    bounces_left: u8,
}

impl Bullet {
    pub(super) fn new(
        (id, barrage): (BarrageId, &Barrage),
        trajectory: Trajectory,
        emitter: u8,
        is_mirrored: bool,
    ) -> Self {
        Self {
            position: trajectory.origin,
            previous: trajectory.origin,
            look: barrage.look,
            is_grazed: false,
            trajectory,
            barrage: id,
            emitter,
            is_mirrored,
            age: -(barrage.warning as i16),
            legs_begun: 0,
            bounces_left: barrage.bounces,
        }
    }

    pub fn angle(&self) -> Angle {
        self.trajectory.angle
    }

    /// Frames in flight, or `None` while it is only a harmless warning.
    pub fn age(&self) -> Option<Frames> {
        self.age.try_into().ok()
    }

    /// Whether its hitbox came within `radius` of `center` at any time in the last frame.
    pub fn touches(&self, center: Vec2, radius: Fixed) -> bool {
        let reach = radius + self.look.shape.radius();
        self.age >= 0 && passes_within(self.previous, self.position, center, reach)
    }

    /// Moves it out to the rim of a circle, if it is inside, and its path with it.
    pub fn keep_outside(&mut self, center: Vec2, radius: Fixed, work: &mut Work) {
        work.count(Task::Collision, 1);
        if !(self.position - center).is_within(radius) {
            return;
        }
        work.count(Task::Root, 1);
        let on_rim = center + Heading::toward(self.position - center) * radius;
        self.trajectory.shift(on_rim - self.position);
        self.position = on_rim;
    }

    pub(super) fn advance(&mut self, barrage: &Barrage, arena: &Arena, work: &mut Work) {
        self.previous = self.position;
        let Some(age) = self.age() else {
            self.age += 1;
            return;
        };
        self.age += 1;
        let next_leg = barrage.legs.get(usize::from(self.legs_begun));
        if let Some(leg) = next_leg.filter(|leg| leg.at == age) {
            self.begin(leg, self.motion(barrage), arena.target, work);
        }
        let motion = self.motion(barrage);
        self.position = self
            .trajectory
            .advance(self.position, motion, arena.target, work);
        if self.bounces_left > 0 {
            self.bounce(motion, arena, work);
        }
    }

    /// Whether it is too old, or out of sight for good.
    pub(super) fn is_spent(&self, barrage: &Barrage, arena: &Arena) -> bool {
        if self.age().is_some_and(|age| age >= barrage.lifetime) {
            return true;
        }
        let sight = arena.field.grown(SPRITE_REACH);
        let may_bounce = self.bounces_left > 0 && self.position.y <= sight.max.y;
        !sight.contains(self.position)
            && !may_bounce
            && usize::from(self.legs_begun) == barrage.legs.len()
            && self
                .trajectory
                .has_left(self.position, self.motion(barrage), sight)
    }

    fn motion(&self, barrage: &Barrage) -> Motion {
        let motion = match usize::from(self.legs_begun) {
            0 => barrage.motion,
            begun => barrage.legs[begun - 1].motion,
        };
        Motion {
            curve: motion.curve.reversed_if(self.is_mirrored),
            ..motion
        }
    }

    fn begin(&mut self, leg: &Leg, before: Motion, target: Vec2, work: &mut Work) {
        let base = if leg.aim {
            work.count(Task::Root, 1);
            (target - self.position).angle()
        } else {
            let direction = leg.direction.map(|it| it.mirrored_if(self.is_mirrored));
            direction.unwrap_or(self.angle())
        };
        let angle = base + leg.turn.reversed_if(self.is_mirrored);
        let speed = leg.speed.unwrap_or(self.trajectory.speed(before));
        self.trajectory = Trajectory::new(self.position, angle.into(), angle, speed);
        self.look = leg.look;
        self.legs_begun += 1;
    }

    /// Off the sides and the top. The bottom is the way out.
    fn bounce(&mut self, motion: Motion, arena: &Arena, work: &mut Work) {
        let beyond = self.position - arena.field.nearest(self.position);
        let mut velocity = self.trajectory.velocity(motion);
        if beyond.x.wide() * velocity.x.wide() > 0 {
            velocity.x = -velocity.x;
        } else if beyond.y < Fixed::ZERO && velocity.y < Fixed::ZERO {
            velocity.y = -velocity.y;
        } else {
            return;
        }
        work.count(Task::Root, 2);
        // One that was flying backward still is, so that its acceleration keeps its effect.
        let (angle, speed) = match self.trajectory.speed(motion) < Fixed::ZERO {
            true => (velocity.angle() + Angle::HALF, -velocity.length()),
            false => (velocity.angle(), velocity.length()),
        };
        self.trajectory = Trajectory::new(self.position, angle.into(), angle, speed);
        self.bounces_left -= 1;
    }
}
