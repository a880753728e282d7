//! Qingniao, the blue bird who carries the Queen Mother's letters.

use handset::lcd::bake::{Canvas, at};

use super::parts::wingbeat;
use crate::art::animation::Drawing;
use crate::art::palette::{AZURE, CINNABAR, GOLD, INK, JADE, PAPER};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 18,
    poses: 4,
    hold: 3,
    draw,
};

fn draw(c: &mut Canvas) {
    plumes(c);
    wingbeat(c, 1, -1, 24, &wing);
    c.solid(AZURE.ink(5), "blob 0,-4 3,-1 3,4 2,7! -2,3 -3,-1")
        .mark(PAPER.ink(7), "oval -1,0 1.6,3");
    c.with(at(-4, 6), letter);
    c.with(at(-1, -6), head);
    c.outline(0);
}

fn plumes(c: &mut Canvas) {
    c.solid(JADE.ink(5), "line 2,4:1.6 6,6~0,0.6 10,9~0,1:2.8")
        .mark(GOLD.ink(6), "oval 11,10 2.4");
    c.solid(AZURE.ink(6), "line 1,4:2.4 3,9~0.6,0:1.6 5,13~1,0:3")
        .mark(GOLD.ink(6), "oval 5,14 2.4");
}

fn wing(c: &mut Canvas) {
    c.solid(
        AZURE.ink(6),
        "blob -1,-1! 4,-2.6 10.6,-4.6! 9,-1.6! 10,-0.4! 7,1! 7,3! 4,2.4! 3,4! -1,2!",
    )
    .mark(AZURE.ink(4), "oval 1,-1 4.4,2.4")
    .shade(-2, "line 6,-1 9,-1.6; line 5,1 7,1");
}

fn letter(c: &mut Canvas) {
    c.flat(GOLD.ink(5), "line 3,-2 1,0");
    c.solid(GOLD.ink(7), "line -3,0:2.6 3,2")
        .mark(CINNABAR.ink(5), "line 1,-2:1.6 -1,4");
}

fn head(c: &mut Canvas) {
    c.flat(CINNABAR.ink(5), "line 0,-2:2 2,-4 5,-4~0,1:1");
    c.flat(GOLD.ink(6), "poly -1,-1.4 -5.6,0 -1,1.6");
    c.solid(AZURE.ink(6), "oval 0,0 2.6");
    c.flat(INK.ink(0), "oval -1,-0.4 0.6");
}
