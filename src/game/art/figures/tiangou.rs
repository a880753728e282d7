//! Tiangou, the white-headed sky dog, who falls like a comet.

use super::parts::flame;
use crate::game::art::animation::Drawing;
use crate::game::art::palette::{CINNABAR, INK, PAPER, TAWNY};
use crate::lcd::bake::{Canvas, at};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 20,
    poses: 4,
    hold: 3,
    draw,
};

fn draw(c: &mut Canvas) {
    c.with(at(-2, -1).turned(-15).stretched(150, 125), flame);
    c.with(at(0, 1).turned(62), |c| {
        legs(c);
        c.solid(TAWNY.ink(5), "line -6,0:4.4 -2,0:4.4 2,0:6.4");
    });
    c.with(at(2, 6).turned(30), head);
    c.outline(0);
}

/// This and the head are drawn running to the right.
fn legs(c: &mut Canvas) {
    c.solid(
        TAWNY.ink(5),
        "line -6,1:3.4 -7,5~1.4,0:2 -10,7~2,0:2; line 1,2:3 3,6~-1.4,0:2 7,7~-2,0:2",
    )
    .mark(PAPER.ink(7), "box -14,6 12,10");
}

fn head(c: &mut Canvas) {
    c.solid(
        PAPER.ink(6),
        "poly -3,-1 -4,-7.4 1,-3; line 0,2:2.4 5,4~0,0.8:1.4",
    );
    c.flat(CINNABAR.ink(4), "poly 0,1 6,1 4,3.4");
    c.solid(
        PAPER.ink(7),
        "oval -0.6,0 3.6,3.2; line 1,-0.6:3.4 6.4,0:2.2; poly -1,-2 -0.6,-7 2.4,-2",
    );
    c.flat(INK.ink(0), "line 0,-1.4 2,-0.6; oval 7,-0.4 0.9");
}
