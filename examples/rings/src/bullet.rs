//! How a bullet flies.

use midlet::{Angle, Fixed, Heading, Point, Q14, Rect, Vec2, cos, sin, sqrt_long};

const LIFETIME: i32 = 200;
const TRACKING_SPEED: Fixed = Fixed::from_ratio(3, 2);
const TURN_RATE: Angle = Angle::from_degrees(3);

pub struct Bullet {
    pub at: Point,
    pub sprite: Sprite,
    age: i32,
    path: Path,
}

/// In the order of `sprites.png`.
#[derive(Clone, Copy)]
pub enum Sprite {
    Pink,
    Blue,
    Gold,
    Green,
}

enum Path {
    /// With each frame's step scaled by 2^14.
    Straight {
        origin: Point,
        step: Point,
    },
    Tracking {
        position: Vec2,
        angle: Angle,
    },
}

/// A cosine and a sine, scaled by 2^14.
pub type Direction = (i32, i32);

pub fn direction(angle: Angle) -> Direction {
    (cos(angle), sin(angle))
}

/// The offset over the distance. A distance in whole pixels would make a close shot too fast, so
/// this one has 8 bits of fraction.
pub fn aim(from: Point, target: Point) -> Direction {
    let x = i64::from(target.0 - from.0) << 8;
    let y = i64::from(target.1 - from.1) << 8;
    match sqrt_long(x * x + y * y) {
        0 => (0, Q14),
        distance => (((x << 14) / distance) as i32, ((y << 14) / distance) as i32),
    }
}

impl Bullet {
    pub fn straight(origin: Point, (cos, sin): Direction, speed: i32, sprite: Sprite) -> Self {
        let step = (speed * cos, speed * sin);
        Self::new(origin, sprite, Path::Straight { origin, step })
    }

    pub fn tracking(origin: Point, angle: Angle) -> Self {
        let position = Vec2::from_ints(origin.0, origin.1);
        Self::new(origin, Sprite::Green, Path::Tracking { position, angle })
    }

    fn new(at: Point, sprite: Sprite, path: Path) -> Self {
        Self {
            at,
            sprite,
            age: 0,
            path,
        }
    }

    pub fn fly(&mut self, target: Point, rounds_steps: bool) {
        self.age += 1;
        let plus = |(x, y): Point, step: Point| (x + (step.0 >> 14), y + (step.1 >> 14));
        self.at = match &mut self.path {
            // Each frame loses its fraction, and the losses add up.
            Path::Straight { step, .. } if rounds_steps => plus(self.at, *step),
            // Radial: always measured from the origin, so it is rounded only once.
            Path::Straight { origin, step } => {
                plus(*origin, (self.age * step.0, self.age * step.1))
            }
            Path::Tracking { position, angle } => {
                let goal = (Vec2::from_ints(target.0, target.1) - *position).angle();
                *angle = angle.turned_toward(goal, TURN_RATE);
                *position += Heading::from(*angle) * TRACKING_SPEED;
                (position.x.round(), position.y.round())
            }
        };
    }

    /// For good: a tracking bullet may yet turn back.
    pub fn has_left(&self, view: Rect) -> bool {
        matches!(self.path, Path::Straight { .. }) && !view.contains(self.at)
    }

    pub fn is_spent(&self) -> bool {
        self.age >= LIFETIME
    }
}
