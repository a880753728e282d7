//! A red-crowned crane, the mount of immortals.

use super::parts::wingbeat;
use crate::game::art::animation::Drawing;
use crate::game::art::palette::{CINNABAR, GOLD, INK, PAPER};
use crate::lcd::bake::Canvas;

pub(super) const DRAWING: Drawing = Drawing {
    reach: 17,
    poses: 4,
    hold: 4,
    draw,
};

fn draw(c: &mut Canvas) {
    c.flat(GOLD.ink(4), "both line 1,-5 1,-10 2,-13");
    wingbeat(c, 1, -2, 20, wing);
    c.flat(INK.ink(6), "line 0,1:2.4 0,7:1.6");
    c.solid(PAPER.ink(7), "sym blob 0,-7.4! 2.4,-3 1.6,1 0,4!");
    head(c);
    c.outline(0);
}

fn wing(c: &mut Canvas) {
    c.solid(
        PAPER.ink(7),
        "blob 0,2! 5,3.4 11.6,1! 9.6,0! 11.4,-2! 8.6,-2! 9,-4.4! 5,-4 0,-3!",
    )
    .mark(INK.ink(2), "line 1,-3.4:2.4 6,-3.6")
    .shade(-2, "line 6,1 9,0; line 6,-1 8,-2");
}

fn head(c: &mut Canvas) {
    c.flat(GOLD.ink(6), "line 0,9 0,14");
    c.solid(PAPER.ink(7), "oval 0,8 1.8,2.2");
    c.flat(CINNABAR.ink(5), "oval 0,8 1");
}
