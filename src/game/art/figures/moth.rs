//! A silk moth, with an eye on each wing.

use handset::lcd::bake::{Canvas, at};

use crate::art::animation::Drawing;
use crate::art::palette::{GOLD, INK, PAPER, PLUM};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 15,
    poses: 4,
    hold: 3,
    draw,
};

fn draw(c: &mut Canvas) {
    let span = [94, 76, 52, 82][c.climb(4) as usize];
    c.mirrored(|c| c.with(at(1, 0).stretched(span, 100), wings));
    c.solid(PAPER.ink(6), "oval 0,-1 1.6,5; oval 0,3 2.4")
        .shade(-2, "line -2,-3 2,-3; line -2,-1 2,-1");
    c.flat(GOLD.ink(6), "both line 1,5 2,8 4,10");
    c.flat(INK.ink(0), "both oval 1,4 0.5");
    c.outline(0);
}

fn wings(c: &mut Canvas) {
    c.solid(PLUM.ink(5), "blob 0,0! 1,-5 4,-8 6,-12! 6.4,-7 8,-4 6,0")
        .mark(GOLD.ink(6), "line 3,-3 5,-6");
    c.solid(PLUM.ink(7), "blob 0,3! 5,6 11,6.6! 10,1 6,-1.6 0,-1!")
        .mark(PLUM.ink(5), "line 11,7:2.4 10,1 7,-2")
        .mark(PLUM.ink(2), "blob 3,3.6! 5,0.6 8.6,1! 7,4")
        .mark(GOLD.ink(6), "oval 5.6,2.4 0.8");
}
