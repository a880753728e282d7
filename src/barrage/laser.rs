//! Beams: a harmless line first, and then all of it hurts at once.

use cldc::{Angle, Fixed, Frames, Heading, Operation, Vec2, Work};

use super::trajectory::{BOUNDS, Trajectory};
use super::{Barrage, Beam, Look, Owner, Presence, passes_within};

/// What a barrage with a [`Beam`] fires in place of a bullet.
#[derive(Clone, Copy, Debug)]
pub struct Laser {
    pub origin: Vec2,
    pub angle: Angle,
    /// How far it turns in each frame, once its warning is over.
    pub sweep: Angle,
    /// Half its width.
    pub radius: Fixed,
    /// In this frame: less than its full length where something blocks it.
    pub length: Fixed,
    pub look: Look,
    /// Frames until it hurts.
    pub warning: Frames,
    /// Frames for which it then will.
    pub frames_left: Frames,
    full_length: Fixed,
    /// It goes out when they are gone.
    owner: Option<Owner>,
    /// Where its owner was in the last frame, if it moves with them.
    carried_from: Option<Vec2>,
}

impl Laser {
    pub(super) fn new(
        (barrage, beam): (&Barrage, Beam),
        trajectory: Trajectory,
        is_mirrored: bool,
        owner: Option<Owner>,
        carried_from: Option<Vec2>,
    ) -> Self {
        Self {
            origin: trajectory.origin,
            angle: trajectory.angle,
            sweep: barrage.motion.curve.reversed_if(is_mirrored),
            radius: beam.width / 2,
            length: beam.length,
            look: barrage.look,
            warning: barrage.warning,
            frames_left: barrage.lifetime,
            full_length: beam.length,
            owner,
            carried_from,
        }
    }

    pub fn is_live(&self) -> bool {
        self.warning == 0
    }

    pub fn tip(&self) -> Vec2 {
        self.origin + Heading::from(self.angle) * self.length
    }

    /// Whether its edge is within `reach` of `center`.
    pub fn touches(&self, center: Vec2, reach: Fixed) -> bool {
        self.is_live() && passes_within(self.origin, self.tip(), center, self.radius + reach)
    }

    /// Whether it and someone who has moved `from` one point `to` another have passed through each
    /// other, as a quick sweep and a quick dash would between two frames.
    pub fn was_crossed(&self, from: Vec2, to: Vec2) -> bool {
        let side = |point: Vec2, angle: Angle| {
            (point - self.origin).dot(Heading::from(angle + Angle::QUARTER) * Fixed::ONE) > 0
        };
        self.is_live()
            && side(from, self.angle - self.sweep) != side(to, self.angle)
            && (Fixed::ZERO..=self.length).contains(&self.along(to))
    }

    /// Ends it at the rim of a circle for this frame, and says whether that was in its way.
    pub fn stop_at(&mut self, center: Vec2, radius: Fixed, work: &mut Work) -> bool {
        work.add_operation(Operation::TestLaser, 1);
        let is_blocked = self.touches(center, radius);
        if is_blocked {
            work.add_operation(Operation::AimBullet, 2);
            let along = self.along(center);
            let aside = center - self.origin - Heading::from(self.angle) * along;
            let depth = (radius.wide() * radius.wide() - aside.dot(aside)).max(0);
            let entry = along - Fixed::from_raw(cldc::sqrt_long(depth) as i32);
            self.length = entry.clamp(Fixed::ZERO, self.length);
        }
        is_blocked
    }

    /// Says whether it is still there.
    pub(super) fn advance(&mut self, presence: impl Fn(Owner) -> Presence) -> bool {
        match (self.owner.map(presence), &mut self.carried_from) {
            (Some(Presence::Gone), _) => return false,
            (Some(Presence::At(now)), Some(before)) => {
                self.origin = BOUNDS.nearest(self.origin + now - core::mem::replace(before, now));
            }
            _ => {}
        }
        self.length = self.full_length;
        if self.is_live() {
            self.angle += self.sweep;
            self.frames_left -= 1;
        }
        self.warning = self.warning.saturating_sub(1);
        self.frames_left > 0
    }

    /// How far down its line `point` lies.
    fn along(&self, point: Vec2) -> Fixed {
        let along = (point - self.origin).dot(Heading::from(self.angle) * Fixed::ONE);
        Fixed::from_raw((along >> Fixed::FRACTION_BITS) as i32)
    }
}
