//! Enemy bullets: a white core in a coloured body with a dark rim.

use alloc::vec::Vec;

use barrage::{Look, Shape, Tint};
use cldc::{Angle, Frames, Named, footprint};
use handset::lcd::bake::{Canvas, at};
use handset::lcd::{Ramp, Scale, Sprite};

use super::palette::{BULLET_BLUE, BULLET_ORANGE, BULLET_PINK, BULLET_RED, BULLET_VIOLET};

const HEADINGS: u32 = 32;
const REACH: i32 = 8;
const RIM_LEVEL: i32 = 1;

/// Which of a shape's pictures is shown.
#[derive(Clone, Copy)]
enum Turning {
    Never,
    /// It lies along its path, and looks the same from either end.
    Lengthwise,
    Pointing,
    /// Through a third of a turn, after which a star looks the same.
    Spinning,
}

impl Turning {
    const fn of(shape: Shape) -> Self {
        match shape {
            Shape::Bead | Shape::Pearl | Shape::Orb => Self::Never,
            Shape::Rice | Shape::Needle => Self::Lengthwise,
            Shape::Petal | Shape::Flame | Shape::Scale => Self::Pointing,
            Shape::Star => Self::Spinning,
        }
    }

    /// How many pictures there are, and how many such steps make a whole turn.
    const fn steps(self) -> (u32, u32) {
        match self {
            Self::Never => (1, 1),
            Self::Lengthwise => (HEADINGS / 2, HEADINGS),
            Self::Pointing => (HEADINGS, HEADINGS),
            Self::Spinning => (6, 18),
        }
    }
}

/// A shape's body, glow and core, flying to the right.
const fn layers(shape: Shape) -> [&'static str; 3] {
    match shape {
        Shape::Bead => ["oval 0,0 1.75", "oval 0,0 1.2", "oval 0,0 1.03"],
        Shape::Pearl => ["oval 0,0 2.8", "oval 0,0 2", "oval 0,0 1.62"],
        Shape::Orb => ["oval 0,0 6.2", "oval 0,0 4.8", "oval 0,0 3"],
        Shape::Rice => ["oval 0,0 3.4,1.7", "oval 0,0 2.6,1.1", "oval 0,0 1.8,0.8"],
        Shape::Needle => [
            "blob 6.4,0! 0,1.4 -6.4,0! 0,-1.4",
            "line -4.4,0 0,0:1.4 4.4,0:0",
            "line -2.6,0 2.6,0",
        ],
        Shape::Petal => [
            "blob 4.4,0! 0,2.2 -3,1.4! -2.2,0! -3,-1.4! 0,-2.2",
            "blob 3,0! 0,1.4 -1.8,0 0,-1.4",
            "oval 0,0 1.6,1.05",
        ],
        Shape::Flame => [
            "blob 2.6,0 0.6,2.4 -2.4,1.8 -6,0! -2.4,-1.8 0.6,-2.4",
            "blob 1.8,0 0,1.6 -3.6,0! 0,-1.6",
            "oval 0,0 1.3",
        ],
        // Three hooked blades, since anything with five points asks to be collected.
        Shape::Star => [
            "poly 4.8,1 1.2,1.8 -3.3,3.7 -2.2,0.1 -1.5,-4.7 1,-1.9",
            "poly 2.8,0.6 -1.9,2.1 -0.9,-2.7",
            "oval 0,0 1.1",
        ],
        Shape::Scale => [
            "blob 3.6,0! 0.6,2.2 -3,3! -1.8,0! -3,-3! 0.6,-2.2",
            "poly 2.4,0 -1.4,1.8 -0.8,0 -1.4,-1.8",
            "oval 0.2,0 1.3,1",
        ],
    }
}

pub(crate) const fn ramp_of(tint: Tint) -> Ramp {
    match tint {
        Tint::Red => BULLET_RED,
        Tint::Orange => BULLET_ORANGE,
        Tint::Pink => BULLET_PINK,
        Tint::Violet => BULLET_VIOLET,
        Tint::Blue => BULLET_BLUE,
    }
}

/// For each shape, its pictures one after another, each in every tint.
#[derive(Clone)]
pub(super) struct Bullets(Vec<Vec<Sprite>>);

footprint!(Bullets: 0);

impl Bullets {
    pub fn bake(scale: Scale) -> Self {
        let pictures = Shape::ALL.iter().map(|&shape| pictures(shape, scale));
        Self(pictures.collect())
    }

    pub fn sprite(&self, look: Look, angle: Angle, clock: Frames) -> &Sprite {
        let turning = Turning::of(look.shape);
        let (pictures, steps) = turning.steps();
        let step = match turning {
            Turning::Spinning => clock / 2,
            _ => angle.sector(steps),
        };
        let first = (step % pictures) as usize * Tint::ALL.len();
        &self.0[look.shape as usize][first + look.tint as usize]
    }
}

/// One of each tint.
pub(super) fn sparks(scale: Scale) -> Vec<Sprite> {
    let mut canvas = Canvas::new(scale, REACH);
    canvas.flat(BULLET_RED.ink(7), "oval 0,0 0.5").outline(4);
    in_each_tint(&canvas).collect()
}

fn in_each_tint(canvas: &Canvas) -> impl Iterator<Item = Sprite> {
    let tinted = |&tint| canvas.sprite_with(&|ink| ramp_of(tint).ink(ink.level()));
    Tint::ALL.iter().map(tinted)
}

fn pictures(shape: Shape, scale: Scale) -> Vec<Sprite> {
    let (pictures, steps) = Turning::of(shape).steps();
    let mut sprites = Vec::new();
    for step in 0..pictures {
        let mut canvas = Canvas::new(scale, REACH);
        let placement = at(0, 0).facing(Angle::from_turns(step.into(), steps));
        canvas.with(placement, |c| draw(c, shape));
        sprites.extend(in_each_tint(&canvas));
    }
    sprites
}

fn draw(c: &mut Canvas, shape: Shape) {
    let [body, glow, core] = layers(shape);
    if c.shows(12) {
        c.flat(BULLET_RED.ink(4), body)
            .flat(BULLET_RED.ink(5), glow);
    } else {
        // With no room for a glow, the body must be as light.
        c.flat(BULLET_RED.ink(5), body);
    }
    if c.shows(8) {
        c.with(at(0, 0).sized(82), |c| {
            c.flat(BULLET_RED.ink(6), glow);
        });
    }
    c.flat(BULLET_RED.ink(7), core);
    c.outline(RIM_LEVEL);
}
