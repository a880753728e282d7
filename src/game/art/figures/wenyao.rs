//! Wenyao, a carp with a bird's wings, a white head and a red mouth, which flies by night.

use handset::lcd::bake::{Canvas, at};

use super::parts::wingbeat;
use crate::art::animation::Drawing;
use crate::art::palette::{AZURE, CINNABAR, GOLD, INK, PAPER};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 15,
    poses: 4,
    hold: 3,
    draw,
};

fn draw(c: &mut Canvas) {
    wingbeat(c, 2, 2, 20, &fin);
    c.with(at(0, -5).turned(c.swing(22)), tail);
    body(c);
    c.outline(0);
}

fn fin(c: &mut Canvas) {
    c.solid(
        AZURE.ink(6),
        "blob 0,1! 5,2 9.6,-1! 7.6,-2! 8,-4.6! 5.4,-4! 4.4,-6! 0,-2!",
    )
    .shade(-2, "line 1,0 7,-2; line 1,-1 5,-4")
    .mark(PAPER.ink(7), "line 1,1 5,1.4 9,-1");
}

fn tail(c: &mut Canvas) {
    c.solid(
        CINNABAR.ink(6),
        "sym blob 0,1! 1.4,0! 3.6,-2.6 4.4,-6.4! 0,-3.4!",
    );
}

fn body(c: &mut Canvas) {
    c.solid(GOLD.ink(5), "sym blob 0,-7! 2.4,-3 3.8,3 3,7.4 0,9.4")
        .mark(
            CINNABAR.ink(5),
            "line -2,-3! 0,-4! 2,-3; line -3,1! 0,-1! 3,1",
        )
        .mark(PAPER.ink(7), "oval 0,7 4.4");
    c.flat(INK.ink(0), "both box 2,5 2,6");
    c.flat(CINNABAR.ink(5), "oval 0,9 1.6,1");
}
