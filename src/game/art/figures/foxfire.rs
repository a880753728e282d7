//! A fox's spirit: a mask and a brush, which is white and gold so that it is no kin to any bullet.

use handset::lcd::bake::{Canvas, at};

use crate::art::animation::Drawing;
use crate::art::palette::{CINNABAR, GOLD, INK, PAPER};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 19,
    poses: 4,
    hold: 3,
    draw,
};

fn draw(c: &mut Canvas) {
    c.with(at(0, 0).turned(c.swing(14)), brush);
    c.with(at(0, 2).sized(130), mask);
    c.outline(0);
}

fn brush(c: &mut Canvas) {
    c.solid(
        GOLD.ink(5),
        "blob 0,0! -4.4,-6 -3,-12 4,-17~1,0! 3,-12 4.4,-6",
    )
    .mark(PAPER.ink(7), "poly -6,-10 -1,-12 0,-10 6,-12 6,-19 -6,-19");
}

fn mask(c: &mut Canvas) {
    c.solid(
        PAPER.ink(7),
        "sym poly 0,-3.6 2,-3.8 5.4,-8.4 5.6,-2 6.6,1 3,3.6 0,9",
    )
    .mark(
        CINNABAR.ink(5),
        "both poly 3,-3 4.6,-6.4 4.8,-2.4; line 0,-3 0,-1; both line 3.4,2 5,1.4",
    );
    c.flat(INK.ink(0), "both line 1.6,1 4,-1; oval 0,6 0.5");
}
