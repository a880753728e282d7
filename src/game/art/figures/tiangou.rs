//! Tiangou, the white-headed sky dog, who falls like a comet.

use super::parts::flame;
use crate::game::art::animation::Drawing;
use crate::game::art::palette::{CINNABAR, INK, PAPER};
use crate::lcd::bake::{Canvas, at};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 18,
    poses: 4,
    hold: 3,
    draw,
};

fn draw(c: &mut Canvas) {
    c.with(at(0, -2).stretched(165, 115), flame);
    c.solid(
        CINNABAR.ink(4),
        "oval 0,-1 4,4.4; both line 3,-3:2.6 7,-5~0,1.4:1.8",
    );
    c.solid(CINNABAR.ink(5), "both line 3,1:2.6 7,4~0,1 7,8~0,1:2")
        .mark(PAPER.ink(7), "box -9,6 9,10");
    c.with(at(0, 4), head);
    c.outline(0);
}

fn head(c: &mut Canvas) {
    c.solid(
        PAPER.ink(7),
        "sym poly 0,-3.4 2,-3.4 4.6,-6.6 4.8,1 2.6,3 2.2,6.6 0,7",
    )
    .mark(INK.ink(4), "both oval 4,-5 1.4,2");
    c.flat(
        INK.ink(0),
        "both line 1.6,1 3,0; box -1,4 1,4; oval 0,5 0.5",
    );
    c.flat(CINNABAR.ink(5), "line 0,7:1.6 0,8~0,0.8");
}
