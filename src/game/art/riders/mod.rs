//! The three riders, seen from behind and above, with 0,0 at the chest. A file has one of them,
//! and their shots.

mod lei;
mod mei;
mod yun;

use alloc::boxed::Box;
use alloc::sync::Arc;
use core::array::from_fn;

use cldc::{Angle, Footprint, Frames, block_of, footprint};
use handset::lcd::bake::{Canvas, at};
use handset::lcd::{Ramp, Sprite};

use super::animation::{Animation, Drawing};
use super::palette::{GOLD, PAPER};
use super::{Baker, portraits};
use crate::Rider;

/// How many steps a rider banks each way.
const BANKS: i32 = 2;
/// Shots that point are baked for this many steps in a turn, and only so many each way from straight up.
const HEADINGS: u32 = 64;
const SHOT_STEPS: i32 = 5;

const FALL: Drawing = Drawing {
    reach: 26,
    poses: 7,
    hold: 3,
    draw: |_| {},
};

/// How to draw one of them.
struct Design {
    /// Given how far they bank, from -2, hard left, to 2.
    draw: fn(&mut Canvas, i32),
    /// The light one and the heavy one. A shot with one pose points along its path, and any other
    /// spins. Shots have no rim and no white core, as every bullet has.
    shots: [Drawing; 2],
}

/// One rider and their shots, at one scale.
#[derive(Clone)]
pub(crate) struct RiderArt {
    pub rider: Rider,
    banks: [Animation; 2 * BANKS as usize + 1],
    /// Thrown back by a hit, and then tumbling away from the eye.
    fall: Animation,
    pub portrait: Sprite,
    shots: [ShotArt; 2],
}

footprint!(RiderArt: banks, fall, portrait, shots);

#[derive(Clone)]
enum ShotArt {
    /// For each heading, and the bytes of the few pictures that those share.
    Pointing(Box<[Arc<Sprite>; HEADINGS as usize]>, usize),
    Spinning(Animation),
}

impl Footprint for ShotArt {
    fn bytes(&self) -> usize {
        match self {
            Self::Pointing(_, bytes) => block_of::<u32>(HEADINGS as usize) + bytes,
            Self::Spinning(animation) => animation.bytes(),
        }
    }
}

impl ShotArt {
    fn bake(shot: &Drawing, baker: &mut Baker) -> Self {
        if shot.poses > 1 {
            return Self::Spinning(shot.bake(baker));
        }
        let leaning: [_; 2 * SHOT_STEPS as usize + 1] = from_fn(|place| {
            let lean = at(0, 0).facing(Angle::from_turns(
                place as i64 - SHOT_STEPS as i64,
                HEADINGS,
            ));
            Arc::new(baker.picture(shot.reach, &|c| c.with(lean, shot.draw)))
        });
        let nearest = |heading: usize| {
            let from_down = (heading as u32 + HEADINGS * 3 / 4) % HEADINGS;
            let from_up = from_down as i32 - HEADINGS as i32 / 2;
            Arc::clone(&leaning[(from_up.clamp(-SHOT_STEPS, SHOT_STEPS) + SHOT_STEPS) as usize])
        };
        Self::Pointing(Box::new(from_fn(nearest)), leaning.bytes())
    }
}

impl RiderArt {
    pub fn bake(rider: Rider, baker: &mut Baker) -> Self {
        Self {
            rider,
            banks: from_fn(|it| Self::bake_bank(rider, it as i32 - BANKS, baker)),
            shots: design(rider)
                .shots
                .each_ref()
                .map(|it| ShotArt::bake(it, baker)),
            fall: FALL
                .thinned(baker.detail)
                .bake_with(baker, &|c| fall(c, design(rider).draw)),
            portrait: portraits::of_rider(rider, baker),
        }
    }

    /// One of them, banking so far.
    pub fn bake_bank(rider: Rider, bank: i32, baker: &mut Baker) -> Animation {
        let drawing = Drawing {
            reach: 24,
            poses: 4,
            hold: 2,
            draw: |_| {},
        };
        drawing
            .thinned(baker.detail)
            .bake_with(baker, &|c| (design(rider).draw)(c, bank))
    }

    /// Placed by the hitbox.
    pub fn sprite(&self, bank: i32, clock: Frames) -> &Sprite {
        self.banks[(bank.clamp(-BANKS, BANKS) + BANKS) as usize].frame(clock)
    }

    /// What its shots take, of all that it does.
    pub fn shots_bytes(&self) -> usize {
        self.shots.bytes()
    }

    /// How long a fall is shown.
    pub const FALL_FRAMES: Frames = (FALL.poses - 1) * FALL.hold;

    pub fn flinching(&self) -> &Sprite {
        self.fall.frame(0)
    }

    pub fn falling(&self, age: Frames) -> &Sprite {
        self.fall.frame(FALL.hold + age)
    }

    #[inline]
    pub fn shot(&self, is_heavy: bool, angle: Angle, age: Frames) -> &Sprite {
        match &self.shots[usize::from(is_heavy)] {
            ShotArt::Spinning(animation) => animation.frame(age),
            ShotArt::Pointing(sprites, _) => &sprites[angle.sector(HEADINGS) as usize],
        }
    }
}

fn design(rider: Rider) -> Design {
    match rider {
        Rider::Yun => yun::DESIGN,
        Rider::Mei => mei::DESIGN,
        Rider::Lei => lei::DESIGN,
    }
}

fn fall(c: &mut Canvas, draw: fn(&mut Canvas, i32)) {
    let step = c.climb(FALL.poses);
    let tumble = at(0, 0).turned(step * 75 - 24).sized(100 - step * 10);
    c.with(tumble.stretched(122, 84), |c| draw(c, 2));
}

/// The sword that each stands on. It slews round behind them in a turn, and its point stays short
/// of their head, where it would read as a hat.
fn sword(c: &mut Canvas, bank: i32, steel: Ramp) {
    c.with(at(0, 0).turned(bank * 7), |c| {
        c.flat(steel.ink(4), "sym poly 0,-3 3.2,2 3.2,13 0,13")
            .mark(steel.ink(6), "poly 0.4,-4 0.4,13 -4,13 -4,-4")
            .mark(PAPER.ink(7), "line 0,0 0,13");
        c.flat(steel.ink(5), "line 0,19:2.2 0,22~1,0:1");
        c.solid(
            GOLD.ink(5),
            "line -5,12.4:1 -2.4,14:2.2 2.4,14:2.2 5,12.4:1; line 0,14:2 0,18",
        );
    });
}

/// Draws an `arm` from each shoulder. The one on the inside of a turn tucks in.
fn arms(c: &mut Canvas, bank: i32, arm: fn(&mut Canvas)) {
    for side in [1, -1] {
        let tuck = bank * side;
        let shoulder = at(2 * side, -2).stretched(side * (100 - tuck * 8), 100);
        c.with(shoulder.turned(tuck * 12), arm);
    }
}
