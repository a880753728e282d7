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
    pub age: i16,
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

    /// Whether a bullet on each would move alike. A mirror matters only to a turn.
    #[inline]
    fn flies_like(self, other: Self, is_turning: bool) -> bool {
        let ignored = if is_turning { 0 } else { Self::MIRRORED };
        self.0 | ignored == other.0 | ignored
    }

    fn on_next_leg(self) -> Self {
        Self(self.0 + Self::LEG)
    }

    /// As it is written, and so not mirrored.
    #[inline]
    fn motion(self, barrage: &Barrage) -> &Motion {
        let last_leg = barrage.legs.get(self.legs_begun().wrapping_sub(1));
        last_leg.map_or(&barrage.motion, |it| &it.motion)
    }
}

/// Bullets in a row that fly alike, and so need their motion looked up only once.
struct Group<'a> {
    course: Course,
    /// At this age something is due beside flying on.
    busy_at: Frames,
    /// And outside this, it may have to bounce or be spent.
    range: Rect,
    motion: &'a Motion,
    /// Outside its range, all that matters is whether it has left for good.
    is_last_leg: bool,
}

/// Moves bullets, a group at a time, until one may have more to do than fly on. Returns how many
/// are left after that one, or nothing if none had.
pub(super) fn fly_on(mut bullets: &mut [Bullet], arena: &Arena, work: &mut Work) -> Option<usize> {
    let sight = arena.field.grown(SPRITE_REACH);
    loop {
        let Some(&mut FlightPlan { course, age, .. }) = plan_of(bullets.first_mut()?) else {
            bullets = &mut bullets[1..];
            continue;
        };
        work.add_operation(Operation::StartGroup, 1);
        let Ok(age) = Frames::try_from(age) else {
            return Some(bullets.len() - wait(bullets, course, arena.field));
        };
        let barrage = &arena.catalog[course.barrage()];
        let next_leg = barrage.legs.get(course.legs_begun());
        if let Some(leg) = next_leg.filter(|it| it.at == age) {
            begin_legs(bullets, course, leg, arena, work);
            continue;
        }
        let motion = course.motion(barrage);
        let busy_at = next_leg
            .map_or(Frames::MAX, |it| it.at)
            .min(barrage.lifetime - 1);
        let is_alone = age >= busy_at || !barrage.children.is_empty();
        let group = Group {
            course,
            busy_at: if is_alone { age + 1 } else { busy_at },
            range: match next_leg {
                _ if barrage.bounces > 0 => arena.field,
                None if motion.is_straight() => sight,
                _ => BOUNDS,
            },
            motion,
            is_last_leg: next_leg.is_none() && barrage.bounces == 0,
        };
        let most = if is_alone { 1 } else { bullets.len() };
        let (count, has_strayed) = group.fly(&mut bullets[..most], arena.target, work);
        if has_strayed {
            bring_back(&mut bullets[count - 1], *motion, arena, work);
        }
        bullets = &mut bullets[count..];
        if is_alone || has_strayed {
            return Some(bullets.len());
        }
    }
}

/// For one that has left its group's range.
#[inline(never)]
fn bring_back(bullet: &mut Bullet, motion: Motion, arena: &Arena, work: &mut Work) {
    bullet.position = BOUNDS.nearest(bullet.position);
    if let Flight::Planned(plan) = &mut bullet.flight
        && plan.bounces_left > 0
    {
        plan.bounce(bullet.position, motion, arena, work);
    }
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

/// For the first bullet, and all in a row after it that are due to as well.
#[inline(never)]
fn begin_legs(bullets: &mut [Bullet], course: Course, leg: &Leg, arena: &Arena, work: &mut Work) {
    let before = *course.motion(&arena.catalog[course.barrage()]);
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
}

impl Group<'_> {
    /// Returns how many it moved, and whether the last of those has left its range. Each kind of motion
    /// has a loop of its own, with no choice left in it.
    fn fly(&self, bullets: &mut [Bullet], target: Vec2, work: &mut Work) -> (usize, bool) {
        use Operation::{MoveAccelerating, MoveCurving, MoveSteering, MoveStraight};
        let motion = self.motion;
        let curve = || motion.curve.reversed_if(self.course.is_mirrored());
        match (motion.is_straight(), motion.is_even()) {
            (true, true) => self.each(bullets, MoveStraight, work, |it, _, _| it.fly_on()),
            (true, false) => self.each(bullets, MoveAccelerating, work, |it, _, _| {
                it.accelerate(*motion)
            }),
            (false, true) if motion.turn_rate == Angle::ZERO => {
                let curve = curve();
                self.each(bullets, MoveCurving, work, |it, at, _| it.curve(at, curve))
            }
            (false, _) => {
                let motion = Motion {
                    curve: curve(),
                    ..*motion
                };
                self.each(bullets, MoveSteering, work, |it, at, work| {
                    it.steer(at, motion, target, work)
                })
            }
        }
    }

    #[inline]
    fn is_returning(&self, trajectory: &Trajectory, position: Vec2) -> bool {
        self.is_last_leg
            && BOUNDS.contains(position)
            && !trajectory.has_left(position, *self.motion, self.range)
    }

    /// Stops before a bullet that is not one of the group, or after one that has left its range.
    #[inline]
    fn each(
        &self,
        bullets: &mut [Bullet],
        operation: Operation,
        work: &mut Work,
        step: impl Fn(&mut Trajectory, Vec2, &mut Work) -> Vec2,
    ) -> (usize, bool) {
        let is_turning = matches!(operation, Operation::MoveCurving | Operation::MoveSteering);
        let mut moved = 0;
        let mut has_strayed = false;
        for bullet in bullets {
            let Flight::Planned(plan) = &mut bullet.flight else {
                break;
            };
            if !plan.course.flies_like(self.course, is_turning)
                || plan.age as Frames >= self.busy_at
            {
                break;
            }
            moved += 1;
            plan.age += 1;
            bullet.previous = bullet.position;
            bullet.position = step(&mut plan.trajectory, bullet.position, work);
            if !self.range.contains(bullet.position)
                && !self.is_returning(&plan.trajectory, bullet.position)
            {
                has_strayed = true;
                break;
            }
        }
        work.add_operation(operation, moved);
        (moved, has_strayed)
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
    #[inline]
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
                .has_left(position, *self.course.motion(barrage), sight)
    }

    #[inline]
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
