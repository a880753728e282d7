//! Luwu, the steward of Kunlun: a tiger with a man's face and nine tails.

use crate::game::art::animation::Drawing;
use crate::game::art::palette::{CINNABAR, GOLD, INK, PAPER, SKIN, TAWNY};
use crate::lcd::bake::{Canvas, at};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 29,
    poses: 4,
    hold: 5,
    draw,
};

fn draw(c: &mut Canvas) {
    for degrees in [-96, 96, -72, 72, -48, 48, -24, 24, 0] {
        c.with(at(0, -1).turned(degrees + c.swing(4)), tail);
    }
    body(c);
    for side in [1, -1] {
        c.with(at(7 * side, 9 + c.swing(1) * side), foreleg);
    }
    c.with(at(0, -1), |c| {
        head(c);
        face(c);
    });
    c.outline(0);
}

fn tail(c: &mut Canvas) {
    c.solid(
        GOLD.ink(5),
        "line 0,-8:2.6 -1.4,-15~0.6,0 1,-20~0.8,0:3.6 -1,-24~1.2,0:2.4",
    )
    .mark(GOLD.ink(3), "oval 0,-8 5,6")
    .mark(TAWNY.ink(2), "line -4,-16 3,-16; line -3,-20 3,-19.4")
    .mark(PAPER.ink(7), "box -4,-23 6,-27");
}

fn body(c: &mut Canvas) {
    c.solid(
        GOLD.ink(4),
        "sym blob 0,-7 10,-4 12,3! 17,7 17,13 13,17 0,14",
    )
    .mark(
        TAWNY.ink(1),
        "both line 18,7:2.2 13,8:1; both line 18,12:2.2 13,12:1; both line 13,1:2 9,3:1",
    )
    .mark(PAPER.ink(5), "oval 0,11 5,6");
    c.solid(PAPER.ink(6), "both oval 15,17 3.6,2");
}

fn foreleg(c: &mut Canvas) {
    c.solid(GOLD.ink(5), "line 0,-3:7.4 0,9:5").mark(
        TAWNY.ink(1),
        "line -4,1:2 1,2:1; line 4,4:2 -1,5:1; line -3,7:1.6 0,8:1",
    );
    c.solid(PAPER.ink(7), "oval 0,11 4,2.4")
        .shade(-4, "both line 1.4,11 1.4,13");
}

fn head(c: &mut Canvas) {
    c.solid(
        PAPER.ink(6),
        "sym poly 0,-8 7,-6 11,-1 9,0 11,4 8,4.4 8,8 4,8 0,15",
    );
    c.solid(TAWNY.ink(2), "both blob 4,-7! 8.4,-11 9.6,-4!")
        .mark(SKIN.ink(5), "both line 7,-6 8,-8");
    c.solid(SKIN.ink(5), "sym blob 0,-7 5,-5.6 6,0 4,5.6 0,7.4");
    c.solid(CINNABAR.ink(4), "sym poly 0,-13 3,-12 4,-8 6.4,-5.4 0,-6")
        .mark(GOLD.ink(6), "line -6,-6 6,-6; line 0,-12 0,-8");
}

fn face(c: &mut Canvas) {
    c.flat(PAPER.ink(7), "both box 2,-1 4,0");
    if c.shows(12) {
        c.flat(SKIN.ink(3), "line 0,0 0,2");
        c.flat(CINNABAR.ink(3), "line -1,5 1,5");
        c.flat(INK.ink(1), "both line 1.4,-1.6 5.4,-3.6:1.6");
    }
    c.flat(
        INK.ink(1),
        "both box 3,-1 3,0; both line 1,3 3.4,4 5,7; line 0,7:2 0,11:1",
    );
}
