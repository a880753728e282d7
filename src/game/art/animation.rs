//! Drawings that move in a loop.

use alloc::vec::Vec;

use cldc::{Frames, footprint};
use handset::lcd::bake::Canvas;
use handset::lcd::{Scale, Sprite};

use super::Figure;

/// How to bake a loop.
pub(crate) struct Drawing {
    /// The furthest that it goes from 0,0 along either axis, in world pixels.
    pub reach: i32,
    /// How many pictures make the loop.
    pub poses: u32,
    /// How long each is shown.
    pub hold: Frames,
    pub draw: fn(&mut Canvas),
}

/// A loop of sprites.
#[derive(Clone)]
pub(crate) struct Animation {
    poses: Vec<Sprite>,
    hold: Frames,
}

footprint!(Animation: poses);

impl Animation {
    /// Bakes an enemy or a boss, placed by its centre.
    pub fn of(figure: Figure, scale: Scale) -> Self {
        figure.drawing().bake(scale)
    }

    pub fn frame(&self, clock: Frames) -> &Sprite {
        &self.poses[(clock / self.hold) as usize % self.poses.len()]
    }
}

impl Drawing {
    pub fn bake(&self, scale: Scale) -> Animation {
        self.bake_with(scale, &self.draw)
    }

    /// Bakes a variation, such as the same drawing turned.
    pub fn bake_with(&self, scale: Scale, draw: &dyn Fn(&mut Canvas)) -> Animation {
        let pose = |pose| {
            let mut canvas = Canvas::new(scale, self.reach).on_frame(pose, self.poses);
            draw(&mut canvas);
            canvas.sprite()
        };
        Animation {
            poses: (0..self.poses).map(pose).collect(),
            hold: self.hold,
        }
    }
}
