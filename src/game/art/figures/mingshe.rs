//! Mingshe, the four-winged snake whose cry is like a chime stone.

use super::parts::wingbeat;
use crate::game::art::animation::Drawing;
use crate::game::art::palette::{CINNABAR, INK, MOSS, PLUM};
use crate::lcd::bake::{Canvas, at};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 18,
    poses: 4,
    hold: 3,
    draw,
};

fn draw(c: &mut Canvas) {
    wingbeat(c, 1, -3, -22, |c| {
        c.with(at(0, 0).turned(-18).sized(80), wing)
    });
    wingbeat(c, 1, 2, 18, wing);
    c.solid(
        MOSS.ink(6),
        "line 0,6:3.6 0,1~1.4,0 0,-4~2,0:3.2 0,-8~2.6,0:2.4 0,-13~2.6,0:1",
    )
    .mark(
        MOSS.ink(3),
        "line -5,0 5,0; line -5,-3 5,-3; line -5,-6 5,-6; line -5,-9 5,-9",
    );
    c.with(at(0, 6), head);
    c.outline(0);
}

fn wing(c: &mut Canvas) {
    c.solid(
        PLUM.ink(6),
        "blob 0,1! 5,2 10.4,-3! 7.4,-2.4! 6.6,-5! 4.4,-2.6! 2.6,-4! 0,-1.4!",
    )
    .mark(PLUM.ink(7), "line 1,1 5,1.4 10,-2.6")
    .shade(-2, "line 5,0 6,-3");
}

fn head(c: &mut Canvas) {
    c.flat(CINNABAR.ink(5), "both line 0,3! 0,5.4~0,1! 1,7~0,0.6");
    c.solid(MOSS.ink(6), "sym blob 0,-2.6 4.2,-1.6 3,2 0,4.4");
    c.flat(CINNABAR.ink(5), "both box 2,0 3,0");
    c.flat(INK.ink(0), "both line 1.4,1 3,-1");
}
