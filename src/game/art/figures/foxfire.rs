//! A wisp of foxfire, wearing a fox's mask.

use handset::lcd::bake::{Canvas, at};

use crate::art::animation::Drawing;
use crate::art::palette::{AZURE, CINNABAR, INK, PAPER};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 19,
    poses: 4,
    hold: 3,
    draw,
};

fn draw(c: &mut Canvas) {
    wisp(c);
    c.with(at(0, 2), mask);
    c.outline(0);
}

fn wisp(c: &mut Canvas) {
    c.flat(AZURE.ink(4), "blob 0,8 -6,5.6 -8,0 -7,-4 -8,-9~1,1! -4,-6! -3,-10~1,0 3,-15~3,0! 2,-10~1,0 4,-6! 8,-10~1.4,1! 7,-5 8,0 6,5.6")
        .mark(AZURE.ink(5), "blob 0,7 -6.6,2 -5,-4 -2,-7 0,-12~2,0! 2,-6 6,-5! 6.6,2")
        .mark(AZURE.ink(6), "blob 0,0 -2.4,-4 0,-9~1.4,0! 2.4,-4");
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
