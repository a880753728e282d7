//! Drawings that move in a loop.

use alloc::vec::Vec;
use core::num::NonZero;

use cldc::{Frames, footprint};
use handset::Detail;
use handset::lcd::Sprite;
use handset::lcd::bake::Canvas;

use super::{Baker, Figure};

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
    hold: NonZero<Frames>,
}

footprint!(Animation: poses);

impl Animation {
    /// Bakes an enemy or a boss, placed by its centre.
    pub fn of(figure: Figure, baker: &mut Baker) -> Self {
        figure.drawing().thinned(baker.detail).bake(baker)
    }

    #[inline]
    pub fn frame(&self, clock: Frames) -> &Sprite {
        &self.poses[(clock / self.hold) as usize % self.poses.len()]
    }
}

impl Drawing {
    /// The same loop, in as few poses as a level of detail has room for.
    pub fn thinned(self, detail: Detail) -> Self {
        let poses = match detail {
            Detail::Minimal => 1,
            Detail::Light if self.poses > 4 => self.poses / 2,
            Detail::Light | Detail::Full => self.poses,
        };
        let hold = self.hold * self.poses / poses;
        Self {
            poses,
            hold,
            ..self
        }
    }

    pub fn bake(&self, baker: &mut Baker) -> Animation {
        self.bake_with(baker, &self.draw)
    }

    /// Bakes a variation, such as the same drawing turned.
    pub fn bake_with(&self, baker: &mut Baker, draw: &dyn Fn(&mut Canvas)) -> Animation {
        let pose = |pose| {
            let canvas = |scale| Canvas::new(scale, self.reach).on_frame(pose, self.poses);
            baker.sprite(&canvas, draw, &|ink| ink)
        };
        Animation {
            poses: (0..self.poses).map(pose).collect(),
            hold: NonZero::new(self.hold).expect("a pose is shown"),
        }
    }
}
