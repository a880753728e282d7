//! Enemy bullets: a white core in a coloured body with a dark rim.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::array::from_fn;

use barrage::{Look, Shape, Tint};
use cldc::{Angle, Footprint, Frames, Named, block_of};
use handset::Detail;
use handset::lcd::bake::{Canvas, at};
use handset::lcd::{Ramp, Scale, Sprite};

use super::palette::{BULLET_BLUE, BULLET_ORANGE, BULLET_PINK, BULLET_RED, BULLET_VIOLET};

const HEADINGS: u32 = 32;
const SPINS: u32 = 6;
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
    const fn steps(self, headings: u32) -> (u32, u32) {
        match self {
            Self::Never => (1, 1),
            Self::Lengthwise => (headings / 2, headings),
            Self::Pointing => (headings, headings),
            Self::Spinning => (SPINS, 3 * SPINS),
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

/// A look's sprite at each heading, or if it spins at each step of that.
type Headings = [Arc<Sprite>; HEADINGS as usize];

/// Each shape's pictures, and the spark that a bullet grows from.
#[derive(Clone)]
pub(crate) struct Bullets {
    /// A table is the quickest way to choose, and does so for every bullet in every frame.
    sprites: Box<[[Headings; Tint::ALL.len()]; Shape::ALL.len()]>,
    sparks: [Arc<Sprite>; Tint::ALL.len()],
    /// Otherwise it has only red ones, which are tinted as they are drawn.
    has_tints: bool,
    bytes: usize,
}

impl Footprint for Bullets {
    fn bytes(&self) -> usize {
        self.bytes
    }
}

impl Bullets {
    pub fn bake(scale: Scale, detail: Detail) -> Self {
        let has_tints = detail != Detail::Minimal;
        let tints = if has_tints { Tint::ALL } else { &[Tint::Red] };
        let headings = if has_tints { HEADINGS } else { HEADINGS / 2 };
        // A phone's references had 32 bits.
        let mut bytes = block_of::<u32>(Shape::ALL.len() * Tint::ALL.len() * HEADINGS as usize);
        let mut in_each_tint = |draw: &dyn Fn(&mut Canvas)| -> Vec<Arc<Sprite>> {
            let mut canvas = Canvas::new(scale, REACH);
            draw(&mut canvas);
            let tinted = |&tint| {
                let sprite = Arc::new(canvas.sprite_with(&|ink| ramp_of(tint).ink(ink.level())));
                bytes += sprite.bytes();
                sprite
            };
            tints.iter().map(tinted).collect()
        };
        let of_tint =
            |sprites: &[Arc<Sprite>], tint: usize| Arc::clone(&sprites[tint % tints.len()]);
        let sparks = in_each_tint(&|c| c.flat(BULLET_RED.ink(7), "oval 0,0 0.5").outline(4));
        let sprites = Box::new(from_fn(|shape| {
            let shape = Shape::ALL[shape];
            let turning = Turning::of(shape);
            let (count, steps) = turning.steps(headings);
            let facing = |step: u32| at(0, 0).facing(Angle::from_turns(step.into(), steps));
            let pictures: Vec<_> = (0..count)
                .map(|step| in_each_tint(&|c| c.with(facing(step), |c| draw(c, shape))))
                .collect();
            let step = |heading: u32| match turning {
                Turning::Spinning => heading % count,
                _ => (heading * headings).div_ceil(HEADINGS) % count,
            };
            from_fn(|tint| from_fn(|it| of_tint(&pictures[step(it as u32) as usize], tint)))
        }));
        Self {
            sprites,
            sparks: from_fn(|tint| of_tint(&sparks, tint)),
            has_tints,
            bytes,
        }
    }

    /// The ramp that its sprite is to be drawn on, if that is not its own.
    #[inline]
    pub fn ramp_for(&self, tint: Tint) -> Option<Ramp> {
        (!self.has_tints).then(|| ramp_of(tint))
    }

    /// Gives the sprite for a look and a heading in this frame, with all that it needs looked up once.
    #[inline]
    pub fn sprites_at<'a>(&'a self, clock: Frames) -> impl Fn(Look, Angle) -> &'a Sprite {
        let sprites = &*self.sprites;
        let spin = clock / 2 % SPINS;
        move |look, angle| {
            let step = match Turning::of(look.shape) {
                Turning::Spinning => spin,
                _ => angle.sector(HEADINGS),
            };
            &sprites[look.shape as usize][look.tint as usize][step as usize]
        }
    }

    /// What a bullet grows from: a spark, and then a bead.
    #[inline]
    pub fn young(&self, tint: Tint, is_spark: bool) -> &Sprite {
        match is_spark {
            true => &self.sparks[tint as usize],
            false => &self.sprites[Shape::Bead as usize][tint as usize][0],
        }
    }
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
