//! The flight that a barrage lays down for a bullet: its warning, its legs and its bounces.

use cldc::{Angle, Fixed, Frames, Operation, Vec2, Work};

use super::bullet::{Flight, SPRITE_REACH};
use super::trajectory::{BOUNDS, Trajectory};
use super::{Arena, Barrage, BarrageId, Bullet, Leg, Motion, Rect};

/// How far a bullet has come in its barrage's plan.
#[derive(Clone, Copy, Debug)]
pub(super) struct FlightPlan {
    pub trajectory: Trajectory,
    course: Course,
    pub emitter: u8,
    /// Frames in flight, which is negative during a warning.
    age: i16,
    bounces_left: u8,
}

/// A barrage, how many of its legs have begun, and whether it is mirrored: all that decides a
/// bullet's [`Motion`]. They share a word, so that one comparison tells whether two bullets fly alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Course(u32);

impl Course {
    const MIRRORED: u32 = 1 << 16;
    const LEG: u32 = 1 << 17;

    fn barrage(self) -> BarrageId {
        BarrageId(self.0 as u16)
    }

    fn is_mirrored(self) -> bool {
        self.0 & Self::MIRRORED != 0
    }

    fn legs_begun(self) -> usize {
        (self.0 / Self::LEG) as usize
    }

    fn on_next_leg(self) -> Self {
        Self(self.0 + Self::LEG)
    }

    #[inline(always)]
    fn motion(self, barrage: &Barrage) -> Motion {
        let last_leg = barrage.legs.get(self.legs_begun().wrapping_sub(1));
        let motion = *last_leg.map_or(&barrage.motion, |it| &it.motion);
        Motion {
            curve: motion.curve.reversed_if(self.is_mirrored()),
            ..motion
        }
    }
}

/// Bullets in a row that fly alike, and so need their motion looked up only once.
struct Group {
    course: Course,
    /// At this age something is due beside flying on.
    busy_at: u16,
    /// And outside this, it may have to bounce or be spent.
    range: Rect,
}

/// Moves the first of `bullets`, and as many after it as only fly on in the same way. Returns how many
/// that was. Only the last of them can have anything more to do.
pub(super) fn fly_group(bullets: &mut [Bullet], arena: &Arena, work: &mut Work) -> usize {
    let Some(&mut FlightPlan { course, age, .. }) = plan_of(&mut bullets[0]) else {
        return 1;
    };
    work.add_operation(Operation::StartGroup, 1);
    let Ok(age) = u16::try_from(age) else {
        return wait(bullets, course, arena.field);
    };
    let barrage = &arena.catalog[course.barrage()];
    let course = match barrage.legs.get(course.legs_begun()) {
        Some(leg) if leg.at == age.into() => begin_legs(bullets, course, leg, arena, work),
        _ => course,
    };
    let motion = course.motion(barrage);
    let next_leg = barrage.legs.get(course.legs_begun());
    let busy_at = next_leg
        .map_or(Frames::MAX, |it| it.at)
        .min(barrage.lifetime - 1);
    let is_alone = Frames::from(age) >= busy_at || !barrage.children.is_empty();
    let group = Group {
        course,
        busy_at: if is_alone { age + 1 } else { busy_at as u16 },
        range: match next_leg {
            _ if barrage.bounces > 0 => arena.field,
            None if motion.is_straight() => arena.field.grown(SPRITE_REACH),
            _ => BOUNDS,
        },
    };
    let members = if is_alone {
        &mut bullets[..1]
    } else {
        &mut *bullets
    };
    let moved = group.fly(members, motion, arena.target, work);

    let last = &mut bullets[moved - 1];
    if !group.range.contains(last.position)
        && let Flight::Planned(plan) = &mut last.flight
    {
        last.position = BOUNDS.nearest(last.position);
        if plan.bounces_left > 0 {
            plan.bounce(last.position, motion, arena, work);
        }
    }
    moved
}

fn plan_of(bullet: &mut Bullet) -> Option<&mut FlightPlan> {
    match &mut bullet.flight {
        Flight::Planned(plan) => Some(plan),
        Flight::Scripted(_) => None,
    }
}

/// Counts down the first one's warning, and those of any like it that have no more to do than that.
fn wait(bullets: &mut [Bullet], course: Course, field: Rect) -> usize {
    let mut waited = 0;
    for bullet in bullets {
        bullet.previous = bullet.position;
        let is_on_field = field.contains(bullet.position);
        let Some(plan) = plan_of(bullet).filter(|it| it.course == course && it.age < 0) else {
            break;
        };
        plan.age += 1;
        waited += 1;
        if plan.age == 0 || !is_on_field {
            break;
        }
    }
    waited
}

/// For the first bullet, and all in a row after it that are due to as well. Returns their new course.
#[inline(never)]
fn begin_legs(
    bullets: &mut [Bullet],
    course: Course,
    leg: &Leg,
    arena: &Arena,
    work: &mut Work,
) -> Course {
    let before = course.motion(&arena.catalog[course.barrage()]);
    for bullet in bullets {
        let position = bullet.position;
        let Some(plan) =
            plan_of(bullet).filter(|it| it.course == course && it.age() == Some(leg.at))
        else {
            break;
        };
        plan.begin(leg, position, before, arena.target, work);
        bullet.look = leg.look;
    }
    course.on_next_leg()
}

impl Group {
    /// Each kind of motion has a loop of its own, with no choice left in it.
    fn fly(&self, bullets: &mut [Bullet], motion: Motion, target: Vec2, work: &mut Work) -> usize {
        let (operation, moved) = match (motion.is_straight(), motion.is_even()) {
            (true, true) => (
                Operation::MoveStraight,
                self.each(bullets, |it, _| it.fly_on()),
            ),
            (true, false) => (
                Operation::MoveAccelerating,
                self.each(bullets, |it, _| it.accelerate(motion)),
            ),
            (false, true) if motion.turn_rate == Angle::ZERO => (
                Operation::MoveCurving,
                self.each(bullets, |it, at| it.curve(at, motion.curve)),
            ),
            (false, _) => (
                Operation::MoveSteering,
                self.each(bullets, |it, at| it.steer(at, motion, target, work)),
            ),
        };
        work.add_operation(operation, moved);
        moved
    }

    /// Stops before a bullet that is not one of the group, or after one that has left its range.
    #[inline(always)]
    fn each(
        &self,
        bullets: &mut [Bullet],
        mut step: impl FnMut(&mut Trajectory, Vec2) -> Vec2,
    ) -> usize {
        let mut rest = bullets.iter_mut();
        let mut is_last_moved = true;
        for bullet in &mut rest {
            let Bullet {
                position,
                previous,
                flight: Flight::Planned(plan),
                ..
            } = bullet
            else {
                is_last_moved = false;
                break;
            };
            if plan.course != self.course || plan.age as u16 >= self.busy_at {
                is_last_moved = false;
                break;
            }
            plan.age += 1;
            *previous = *position;
            *position = step(&mut plan.trajectory, *position);
            if !self.range.contains(*position) {
                break;
            }
        }
        let unmoved = rest.len() + usize::from(!is_last_moved);
        bullets.len() - unmoved
    }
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
            course: Course(u32::from(id.0) + u32::from(is_mirrored) * Course::MIRRORED),
            emitter,
            age: -(barrage.warning as i16),
            bounces_left: barrage.bounces,
        }
    }

    pub fn barrage(&self) -> BarrageId {
        self.course.barrage()
    }

    pub fn is_mirrored(&self) -> bool {
        self.course.is_mirrored()
    }

    /// Frames in flight, or `None` during the warning.
    #[inline]
    pub fn age(&self) -> Option<Frames> {
        self.age.try_into().ok()
    }

    fn is_old(&self, barrage: &Barrage) -> bool {
        self.age().is_some_and(|age| age >= barrage.lifetime)
    }

    /// Whether it is too old, or out of sight for good.
    #[inline(always)]
    pub fn is_spent(&self, position: Vec2, barrage: &Barrage, arena: &Arena) -> bool {
        let is_on_last_leg = self.course.legs_begun() == barrage.legs.len();
        let sight = arena.field.grown(SPRITE_REACH);
        self.is_old(barrage)
            || is_on_last_leg
                && !sight.contains(position)
                && self.has_left(position, barrage, sight)
    }

    fn has_left(&self, position: Vec2, barrage: &Barrage, sight: Rect) -> bool {
        let may_bounce = self.bounces_left > 0 && position.y <= sight.max.y;
        !may_bounce
            && self
                .trajectory
                .has_left(position, self.course.motion(barrage), sight)
    }

    #[inline(always)]
    fn begin(&mut self, leg: &Leg, position: Vec2, before: Motion, target: Vec2, work: &mut Work) {
        let base = if leg.aim {
            work.add_operation(Operation::AimBullet, 1);
            (target - position).angle()
        } else {
            let direction = leg.direction.map(|it| it.mirrored_if(self.is_mirrored()));
            direction.unwrap_or(self.trajectory.angle)
        };
        let angle = base + leg.turn.reversed_if(self.is_mirrored());
        let speed = leg.speed.unwrap_or_else(|| self.trajectory.speed(before));
        self.trajectory = Trajectory::new(position, angle.into(), angle, speed);
        self.course = self.course.on_next_leg();
        work.add_operation(Operation::BeginLeg, 1);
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
        work.add_operation(Operation::AimBullet, 2);
        // One that was flying backward still is, so that its acceleration keeps its effect.
        let (angle, speed) = match self.trajectory.speed(motion) < Fixed::ZERO {
            true => (velocity.angle() + Angle::HALF, -velocity.length()),
            false => (velocity.angle(), velocity.length()),
        };
        self.trajectory = Trajectory::new(position, angle.into(), angle, speed);
        self.bounces_left -= 1;
    }
}
