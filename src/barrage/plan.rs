//! The flight that a barrage lays down for a bullet: its warning, its legs and its bounces.

use cldc::{Angle, Fixed, Frames, Task, Vec2, Work};

use super::bullet::SPRITE_REACH;
use super::trajectory::Trajectory;
use super::{Arena, Barrage, BarrageId, Leg, Look, Motion};

/// How far a bullet has come in its barrage's plan.
#[derive(Clone, Copy, Debug)]
pub(super) struct FlightPlan {
    pub trajectory: Trajectory,
    pub barrage: BarrageId,
    pub emitter: u8,
    pub is_mirrored: bool,
    /// Frames in flight, which is negative during a warning.
    age: i16,
    legs_begun: u8,
    bounces_left: u8,
}

impl FlightPlan {
    pub fn new(
        (id, barrage): (BarrageId, &Barrage),
        trajectory: Trajectory,
        emitter: u8,
        is_mirrored: bool,
    ) -> Self {
        Self {
            trajectory,
            barrage: id,
            emitter,
            is_mirrored,
            age: -(barrage.warning as i16),
            legs_begun: 0,
            bounces_left: barrage.bounces,
        }
    }

    /// Frames in flight, or `None` during the warning.
    pub fn age(&self) -> Option<Frames> {
        self.age.try_into().ok()
    }

    /// The position a frame after `position`. A new leg may change the `look`.
    #[inline(always)]
    pub fn advance(
        &mut self,
        barrage: &Barrage,
        position: Vec2,
        look: &mut Look,
        arena: &Arena,
        work: &mut Work,
    ) -> Vec2 {
        let Some(age) = self.age() else {
            self.age += 1;
            return position;
        };
        self.age += 1;
        let next_leg = barrage.legs.get(usize::from(self.legs_begun));
        if let Some(leg) = next_leg.filter(|leg| leg.at == age) {
            self.begin(leg, position, self.motion(barrage), arena.target, work);
            *look = leg.look;
        }
        let motion = self.motion(barrage);
        let position = self
            .trajectory
            .advance(position, motion, arena.target, work);
        if self.bounces_left > 0 {
            self.bounce(position, motion, arena, work);
        }
        position
    }

    pub fn is_old(&self, barrage: &Barrage) -> bool {
        self.age().is_some_and(|age| age >= barrage.lifetime)
    }

    /// Whether it is too old, or out of sight for good.
    pub fn is_spent(&self, position: Vec2, arena: &Arena) -> bool {
        let barrage = &arena.catalog[self.barrage];
        if self.is_old(barrage) {
            return true;
        }
        let sight = arena.field.grown(SPRITE_REACH);
        let may_bounce = self.bounces_left > 0 && position.y <= sight.max.y;
        !sight.contains(position)
            && !may_bounce
            && usize::from(self.legs_begun) == barrage.legs.len()
            && self
                .trajectory
                .has_left(position, self.motion(barrage), sight)
    }

    #[inline(always)]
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

    #[cold]
    fn begin(&mut self, leg: &Leg, position: Vec2, before: Motion, target: Vec2, work: &mut Work) {
        let base = if leg.aim {
            work.count(Task::Root, 1);
            (target - position).angle()
        } else {
            let direction = leg.direction.map(|it| it.mirrored_if(self.is_mirrored));
            direction.unwrap_or(self.trajectory.angle)
        };
        let angle = base + leg.turn.reversed_if(self.is_mirrored);
        let speed = leg.speed.unwrap_or(self.trajectory.speed(before));
        self.trajectory = Trajectory::new(position, angle.into(), angle, speed);
        self.legs_begun += 1;
    }

    /// Off the sides and the top. The bottom is the way out.
    fn bounce(&mut self, position: Vec2, motion: Motion, arena: &Arena, work: &mut Work) {
        let beyond = position - arena.field.nearest(position);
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
        self.trajectory = Trajectory::new(position, angle.into(), angle, speed);
        self.bounces_left -= 1;
    }
}
