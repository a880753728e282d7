//! The pictures.

pub(crate) mod palette;

use crate::barrage::Look;
use crate::cldc::{Angle, Fixed, Frames, named_enum};
use crate::lcd::{Area, Framebuffer, Ink, Ramp, Scale, Sprite};

named_enum! {
    /// An enemy or a boss.
    pub(crate) enum Figure {
        QueenMother = "queen-mother",
    }
}

named_enum! {
    /// A place.
    pub(crate) enum Scenery {
        Kunlun = "kunlun",
    }
}

/// Something to collect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pickup {
    Coin,
    Power,
    Spark,
}

fn disc(radius: i32, ramp: Ramp, scale: Scale) -> Sprite {
    let r = scale.length(Fixed::from_int(radius));
    Sprite::from_fn(Area::new(-r, -r, 2 * r + 1, 2 * r + 1), |p| {
        let is_inside = p.x * p.x + p.y * p.y <= r * r;
        if is_inside { ramp.ink(5) } else { Ink::CLEAR }
    })
}

#[derive(Clone)]
pub(crate) struct Atlas([Sprite; 4]);

impl Atlas {
    pub fn bake(scale: Scale) -> Self {
        use palette::{AZURE, BULLET_RED, GOLD, JADE};
        let discs = [(3, BULLET_RED), (8, AZURE), (2, JADE), (4, GOLD)];
        Self(discs.map(|(radius, ramp)| disc(radius, ramp, scale)))
    }

    pub fn bullet(&self, _: Look, _: Angle, _: Frames) -> &Sprite {
        &self.0[0]
    }

    pub fn rider(&self, _: i32, _: Frames) -> &Sprite {
        &self.0[1]
    }

    pub fn hitbox(&self) -> &Sprite {
        &self.0[2]
    }

    pub fn shot(&self, _: bool, _: Angle) -> &Sprite {
        &self.0[2]
    }

    pub fn pickup(&self, _: Pickup, _: Frames) -> &Sprite {
        &self.0[3]
    }

    pub fn bell(&self, _: Frames) -> &Sprite {
        &self.0[3]
    }
}

#[derive(Clone)]
pub(crate) struct Animation(Sprite);

impl Animation {
    pub fn of(_: Figure, scale: Scale) -> Self {
        Self(disc(30, palette::PLUM, scale))
    }

    pub fn frame(&self, _: Frames) -> &Sprite {
        &self.0
    }
}

#[derive(Clone)]
pub(crate) struct Backdrop;

impl Backdrop {
    pub fn bake(_: Scenery, _: Scale) -> Self {
        Self
    }

    pub fn paint(&self, screen: &mut Framebuffer, field: Area, _: Frames, _: Fixed) {
        screen.fill(field, palette::NIGHT.ink(1));
    }
}
