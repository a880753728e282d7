//! Jingwei, the white-beaked, red-footed bird who means to fill the sea with twigs.

use handset::lcd::bake::Canvas;

use super::parts::wingbeat;
use crate::art::animation::Drawing;
use crate::art::palette::{AZURE, CINNABAR, GOLD, INK, PAPER};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 14,
    poses: 4,
    hold: 3,
    draw,
};

fn draw(c: &mut Canvas) {
    c.solid(AZURE.ink(5), "sym poly 0,-2 1.6,-2 2.6,-9.4 0,-7");
    wingbeat(c, 1, 0, 24, &wing);
    c.flat(CINNABAR.ink(5), "both line 2,-3:1.6 4,-6:1.6");
    c.solid(AZURE.ink(4), "oval 0,-1 2.6,4");
    head(c);
    c.outline(0);
}

fn wing(c: &mut Canvas) {
    c.solid(
        AZURE.ink(5),
        "blob -1,2! 3.4,3 7,1 9.4,-4.4! 6.4,-2.4! 5.4,-3.4! 3.6,-1.6! -1,-2!",
    )
    .mark(PAPER.ink(7), "oval 9,-4 4.4,3.4")
    .shade(-1, "line 1,-1 4,0 6,-1");
}

fn head(c: &mut Canvas) {
    c.solid(GOLD.ink(6), "oval 0,3 3.2,2.6")
        .mark(CINNABAR.ink(5), "line 0,0 0,2");
    c.flat(INK.ink(0), "both box 2,3 2,4");
    c.flat(PAPER.ink(7), "sym poly 0,4.4 1.6,5.4 0,9.4");
}
