//! A red-crowned crane, the mount of immortals.

use handset::lcd::bake::{Canvas, at};

use super::parts::wingbeat;
use crate::art::animation::Drawing;
use crate::art::palette::{CINNABAR, GOLD, INK, PAPER};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 19,
    poses: 4,
    hold: 4,
    draw,
};

fn draw(c: &mut Canvas) {
    c.flat(GOLD.ink(5), "line -1,6 -1,13; line 1,6 4,9! 1,11~1,0");
    wingbeat(c, 0, 1, 22, &wing);
    c.solid(PAPER.ink(7), "sym blob 0,-1.4 3,1 2.4,5 0,8!");
    c.solid(PAPER.ink(7), "line 0,0:3 2,-4:2.2 1,-9:2.2")
        .mark(INK.ink(5), "box -3,-7 5,-4");
    c.with(at(0, -9), head);
    c.outline(0);
}

fn wing(c: &mut Canvas) {
    c.solid(
        INK.ink(5),
        "poly 0,0 9,-4 11.6,-1.6 9,-1 9.6,2 7,1.4 6.6,4.4 4.4,3 3,5.4 0,3",
    );
    c.solid(
        PAPER.ink(7),
        "blob 0,-1! 4,-4 11.4,-7! 9.6,-4.4! 10.6,-3.4! 7,-0.4 3,2 0,2.6!",
    )
    .shade(-2, "line 6,-3 9,-4");
}

fn head(c: &mut Canvas) {
    c.flat(GOLD.ink(6), "line -1,0:1.8 -7,2:1");
    c.flat(PAPER.ink(7), "oval 0,0 2.2,1.8");
    c.flat(CINNABAR.ink(5), "box -1,-2 1,-2");
    c.flat(INK.ink(0), "oval 0,0 0.5");
}
