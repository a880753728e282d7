//! Mingshe, the four-winged snake whose cry is like a chime stone.

use handset::lcd::bake::{Canvas, at};

use super::parts::wingbeat;
use crate::art::animation::Drawing;
use crate::art::palette::{CINNABAR, INK, MOSS, PAPER, PLUM};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 19,
    poses: 4,
    hold: 3,
    draw,
};

fn draw(c: &mut Canvas) {
    wingbeat(c, 1, -1, 16, &|c| {
        c.with(at(0, 0).turned(-28).sized(90), wing)
    });
    wingbeat(c, 1, 2, 16, &wing);
    c.solid(
        MOSS.ink(6),
        "line 0,7:3.4 0,1:4 -2,-4~1,0:3.6 3,-8~1,0:3 -2,-12~2,0:2.2 1,-15~2,0:1",
    )
    .mark(
        CINNABAR.ink(4),
        "line -5,2 5,2; line -5,-1 5,-1; line -5,-4 5,-4; line 1,-9 3,-5; line -1,-9 2,-12",
    );
    c.with(at(0, 7), head);
    c.outline(0);
}

fn wing(c: &mut Canvas) {
    c.solid(
        PLUM.ink(7),
        "blob 0,1! 5,2.4 10.4,-1! 7.4,-0.8! 7,-3! 4.4,-1.4! 0,-1!",
    )
    .mark(PAPER.ink(7), "line 1,1 5,1.6 10,-1");
}

fn head(c: &mut Canvas) {
    c.flat(CINNABAR.ink(5), "both line 0,3! 0,5.4~0,1! 1,7~0,0.6");
    c.solid(MOSS.ink(6), "sym blob 0,-2.6 4.2,-1.6 3,2 0,4.4");
    c.flat(CINNABAR.ink(5), "both box 2,0 3,0");
    c.flat(INK.ink(0), "both line 1.4,1 3,-1");
}
