//! Tiangou, the white-headed sky dog, who falls like a comet.

use handset::lcd::bake::{Canvas, at};

use super::parts::{flame, with_head};
use crate::art::animation::Drawing;
use crate::art::palette::{CINNABAR, INK, PAPER, TAWNY};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 23,
    poses: 4,
    hold: 3,
    draw,
};

fn draw(c: &mut Canvas) {
    c.with(at(-1, -1).turned(-12).stretched(170, 125), flame);
    c.with(at(-1, 0).turned(62), |c| {
        legs(c);
        c.solid(TAWNY.ink(5), "line -5,0:4.4 -2,0:4.4 2,0:6.4");
    });
    with_head(c, 2, 6, &head);
    c.outline(0);
}

/// Drawn running to the right.
fn legs(c: &mut Canvas) {
    c.solid(
        TAWNY.ink(5),
        "line -5,1:3.4 -5,5~1,0:2 -7,8~1.6,0:2; line 1,2:3 4,5~-1,0:2 9,6~-1.4,0:2",
    )
    .mark(PAPER.ink(7), "box -14,7 0,10; box 7,3 12,9");
}

fn head(c: &mut Canvas) {
    c.solid(
        PAPER.ink(6),
        "poly -3,0 -3,-7 1,-3; line -1,2:2.4 2,6~0.6,0:1.4",
    );
    c.flat(CINNABAR.ink(4), "poly 0,1 5,4 2.6,5.4");
    c.solid(
        PAPER.ink(7),
        "oval 0,0 3.4,3; line 1,0:3.4 6,3:2.2; poly 0,-2 2.6,-7 3.6,-1",
    );
    c.flat(INK.ink(0), "line 0,-1 2,0; box 6,2 7,3");
}
