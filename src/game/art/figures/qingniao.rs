//! Qingniao, the blue bird who carries the Queen Mother's letters.

use super::parts::wingbeat;
use crate::game::art::animation::Drawing;
use crate::game::art::palette::{AZURE, CINNABAR, GOLD, INK, JADE, PAPER};
use crate::lcd::bake::{Canvas, at};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 18,
    poses: 4,
    hold: 3,
    draw,
};

fn draw(c: &mut Canvas) {
    c.mirrored(plume);
    wingbeat(c, 2, -2, 24, wing);
    c.solid(AZURE.ink(5), "sym blob 0,-4 3.2,-1 2,3.6 0,6!")
        .mark(PAPER.ink(7), "oval 0,0 1.6,3");
    scroll(c);
    c.with(at(0, -6), head);
    c.outline(0);
}

fn plume(c: &mut Canvas) {
    c.flat(AZURE.ink(5), "line 1,4 2,8~0.6,0 5,11~1,0:3.4")
        .mark(GOLD.ink(6), "oval 5,11 1.2");
}

fn wing(c: &mut Canvas) {
    c.solid(
        AZURE.ink(6),
        "blob -1,-1! 3,-3.6 9.6,-5.6! 8,-2.6! 9.4,-1.6! 6.6,0! 7,2! 4,1.6! 3,3.4! -1,2!",
    )
    .mark(JADE.ink(6), "oval 1,-1 4,2.4")
    .shade(-2, "line 5,-2 8,-2.6; line 4,0 6,0");
}

fn scroll(c: &mut Canvas) {
    c.solid(GOLD.ink(7), "box -4,4 4,5")
        .mark(CINNABAR.ink(5), "box 0,4 0,5; both box 4,4 4,5");
}

fn head(c: &mut Canvas) {
    c.flat(CINNABAR.ink(5), "line 0,-2:2 1,-5~0.6,0 3,-6~0,1:1");
    c.solid(AZURE.ink(6), "oval 0,0 3.2,2.6");
    c.flat(INK.ink(0), "both box 2,-1 2,0");
    c.flat(GOLD.ink(5), "sym poly 0,0 1.4,0.8 0,3.6");
}
