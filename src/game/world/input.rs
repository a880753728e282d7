//! The one way into the world.

use cldc::{Fixed, Vec2};

/// What the player does in a frame. Keys, touch, sticks and the autopilot all come down to this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// The wish to move right, in sixteenths of a pixel. The world holds it to the speed limit.
    pub dx: i8,
    /// The wish to move down, likewise.
    pub dy: i8,
    /// Move slowly, close the shot, and show the hitbox.
    pub focus: bool,
    /// Raise the Golden Bell, or toll it if it is up.
    pub bell: bool,
}

impl Input {
    /// Units of `dx` and `dy` in a pixel.
    pub(crate) const PIXEL: i32 = 16;

    /// With the same buttons, and as much of `wish` as an input can hold.
    pub(crate) fn moving(self, wish: Vec2) -> Self {
        let units = |pixels: Fixed| {
            let units = pixels.wide() * i64::from(Self::PIXEL) / Fixed::ONE.wide();
            units.clamp(-127, 127) as i8
        };
        Self {
            dx: units(wish.x),
            dy: units(wish.y),
            ..self
        }
    }

    pub(crate) fn wish(self) -> Vec2 {
        let pixels = |units: i8| Fixed::from_ratio(units.into(), Self::PIXEL);
        Vec2::new(pixels(self.dx), pixels(self.dy))
    }
}
