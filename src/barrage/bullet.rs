//! What every bullet has, whatever steers it.

use cldc::{Angle, Fixed, Frames, Heading, Operation, Vec2, Work};

use super::bulletml::Glide;
use super::collision::passes_within;
use super::plan::FlightPlan;
use super::{Look, Rect};

/// How far past the field's edge the largest sprite still shows.
pub(super) const SPRITE_REACH: Fixed = Fixed::from_int(8);

/// An enemy bullet.
#[derive(Clone, Copy, Debug)]
pub struct Bullet {
    pub position: Vec2,
    /// Where it was a frame ago.
    pub previous: Vec2,
    pub look: Look,
    pub is_grazed: bool,
    pub(super) flight: Flight,
}

/// What steers a bullet: a barrage, or BulletML.
#[derive(Clone, Copy, Debug)]
pub(super) enum Flight {
    Planned(FlightPlan),
    Scripted(Glide),
}

impl Bullet {
    pub(super) fn new(position: Vec2, look: Look, flight: Flight) -> Self {
        Self {
            position,
            previous: position,
            look,
            is_grazed: false,
            flight,
        }
    }

    #[inline]
    pub fn angle(&self) -> Angle {
        match &self.flight {
            Flight::Planned(plan) => plan.trajectory.angle,
            Flight::Scripted(glide) => glide.angle,
        }
    }

    /// Where and how fast its leg began, unless a script steers it.
    #[inline]
    pub fn launch(&self) -> Option<(Vec2, Fixed)> {
        match &self.flight {
            Flight::Planned(plan) => Some((plan.trajectory.origin, plan.trajectory.first_speed)),
            Flight::Scripted(_) => None,
        }
    }

    /// Frames in flight, or `None` while it is only a harmless warning. BulletML keeps no count.
    #[inline]
    pub fn age(&self) -> Option<Frames> {
        match &self.flight {
            Flight::Planned(plan) => plan.age(),
            Flight::Scripted(_) => Some(0),
        }
    }

    /// The same, but below zero during a warning, and `None` for BulletML's.
    #[inline]
    pub fn planned_age(&self) -> Option<i16> {
        match &self.flight {
            Flight::Planned(plan) => Some(plan.age),
            Flight::Scripted(_) => None,
        }
    }

    /// Whether all of its last move lay to one side of `area`, which is the quick way to rule out a touch.
    #[inline]
    pub fn is_clear_of(&self, area: Rect) -> bool {
        area.is_beside(&self.previous, &self.position)
    }

    /// Whether its centre came within `reach` of `center` at any time in the last frame.
    #[inline]
    pub fn touches(&self, center: Vec2, reach: Fixed) -> bool {
        self.age().is_some() && passes_within(self.previous, self.position, center, reach)
    }

    /// Moves it out to the rim of a circle, if it is inside, and its path with it.
    pub fn keep_outside(&mut self, center: Vec2, radius: Fixed, work: &mut Work) {
        work.add_operation(Operation::ScanBullet, 1);
        if !(self.position - center).is_within(radius) {
            return;
        }
        work.add_operation(Operation::AimBullet, 2);
        let on_rim = center + Heading::toward(self.position - center) * radius;
        if let Flight::Planned(plan) = &mut self.flight {
            plan.trajectory.shift(on_rim - self.position);
        }
        self.position = on_rim;
    }
}
