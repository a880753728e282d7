//! Qingniao, the blue bird who carries the Queen Mother's letters.

use super::parts::wingbeat;
use crate::game::art::animation::Drawing;
use crate::game::art::palette::{AZURE, CINNABAR, GOLD, INK, JADE, PAPER};
use crate::lcd::bake::Canvas;

pub(super) const DRAWING: Drawing = Drawing {
    reach: 18,
    poses: 4,
    hold: 3,
    draw,
};

fn draw(c: &mut Canvas) {
    plumes(c);
    wingbeat(c, 2, 1, 22, wing);
    c.solid(AZURE.ink(5), "oval 0,0 2.6,4");
    scroll(c);
    head(c);
    c.outline(0);
}

fn plumes(c: &mut Canvas) {
    c.flat(
        JADE.ink(6),
        "both line 1,-2 2,-7~0.6,0 5,-12~1,0:2.6; line 0,-2 0,-8 0,-14~1,0:2.6",
    )
    .mark(GOLD.ink(6), "box -8,-16 8,-12");
}

fn wing(c: &mut Canvas) {
    c.solid(
        AZURE.ink(6),
        "blob -1,2! 4,2.6 9.6,0! 7.6,-1! 9,-3.4! 6,-3! 6,-5.4! 3,-3 -1,-2!",
    )
    .mark(AZURE.ink(4), "oval 1,1 4.4,2.6")
    .shade(1, "line 6,1 9,0");
}

fn scroll(c: &mut Canvas) {
    c.solid(PAPER.ink(7), "box -4,9 4,10");
    c.flat(CINNABAR.ink(5), "both box 5,9 5,10");
}

fn head(c: &mut Canvas) {
    c.solid(CINNABAR.ink(5), "oval 0,4 2.8,2.4");
    c.flat(INK.ink(0), "both oval 2,5 0.5");
    c.flat(GOLD.ink(6), "sym poly 0,5 1.4,6 0,10");
}
