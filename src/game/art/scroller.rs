//! Sprites that move down the screen together, and come round again.

use alloc::vec::Vec;
use core::num::NonZero;

use cldc::{Fixed, Frames, footprint};
use handset::lcd::{Area, Point, Sprite};

/// Lengths are screen pixels.
#[derive(Clone)]
pub(super) struct Scroller {
    sprites: Vec<Sprite>,
    /// Of each: where it is placed across the field, and how far into a lap its bottom edge starts.
    starts: Vec<Point>,
    lap: NonZero<u32>,
    speed: Fixed,
}

footprint!(Scroller: sprites);

impl Scroller {
    /// Each sprite is given with its place in frame 0.
    pub fn new(sprites: Vec<(Sprite, Point)>, lap: i32, speed: Fixed) -> Self {
        let start = |(sprite, at): &(Sprite, Point)| {
            Point::new(at.x, sprite.area_at(*at).bottom().rem_euclid(lap))
        };
        Self {
            starts: sprites.iter().map(start).collect(),
            sprites: sprites.into_iter().map(|it| it.0).collect(),
            lap: NonZero::new(lap as u32).expect("a layer has a height"),
            speed,
        }
    }

    /// Gives each sprite for as many laps of it as show on `field`, with its place.
    #[inline]
    pub fn for_each(&self, field: Area, clock: Frames, mut take: impl FnMut(&Sprite, Point)) {
        let travelled = ((self.speed.wide() * i64::from(clock)) >> Fixed::FRACTION_BITS) as u32;
        for (sprite, start) in self.sprites.iter().zip(&self.starts) {
            let bounds = sprite.area_at(Point::default());
            // A lap counts from the moment that its bottom edge reaches the top of the field.
            let mut bottom = ((start.y as u32 + travelled) % self.lap) as i32;
            while bottom - bounds.height < field.height {
                take(
                    sprite,
                    field.corner() + Point::new(start.x, bottom - bounds.bottom()),
                );
                bottom += self.lap.get() as i32;
            }
        }
    }
}
