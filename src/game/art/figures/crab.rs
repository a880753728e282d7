//! A river crab, claws first.

use handset::lcd::bake::{Canvas, at};

use crate::art::animation::Drawing;
use crate::art::palette::{CINNABAR, GOLD, INK, PAPER};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 15,
    poses: 4,
    hold: 4,
    draw,
};

fn draw(c: &mut Canvas) {
    c.mirrored(legs);
    c.mirrored(|c| c.with(at(7, 4).turned(c.swing(12)), claw));
    shell(c);
    c.outline(0);
}

fn legs(c: &mut Canvas) {
    c.flat(
        CINNABAR.ink(6),
        "line 5,-2 9,-3! 11,0~0,1; line 5,-4 8,-6! 11,-5~0,1; line 3,-5 5,-8! 8,-9~0,1",
    );
}

fn claw(c: &mut Canvas) {
    c.solid(CINNABAR.ink(4), "line -3,-4:2.4 0,-2");
    c.solid(
        CINNABAR.ink(5),
        "blob 0,-3 3.4,-1 3.4,3.4 0,7! 0.6,2! -1,1.6! -3,5~1,0! -3.4,0",
    )
    .mark(CINNABAR.ink(7), "box -5,4 4,8");
}

fn shell(c: &mut Canvas) {
    c.solid(CINNABAR.ink(5), "sym blob 0,-7 4.6,-6 7.4,-2! 4,2 0,2.6")
        .mark(GOLD.ink(6), "line -3,-4! 0,-3! 3,-4; line 0,-5 0,-3");
    c.flat(PAPER.ink(7), "both oval 2,1 1.3,1.6");
    c.flat(INK.ink(0), "both box 2,1 2,2");
}
