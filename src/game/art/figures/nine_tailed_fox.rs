//! The nine-tailed fox of Green Hill.

use crate::game::art::animation::Drawing;
use crate::game::art::palette::{CINNABAR, GOLD, INK, JADE, PAPER};
use crate::lcd::bake::{Canvas, at};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 44,
    poses: 4,
    hold: 5,
    draw,
};

fn draw(c: &mut Canvas) {
    for (degrees, side) in [
        (104, 1),
        (104, -1),
        (78, 1),
        (78, -1),
        (52, 1),
        (52, -1),
        (26, 1),
        (26, -1),
        (0, 1),
    ] {
        let sway = c.swing(degrees / 18) * side;
        let root = at(0, 7).turned(degrees * side + sway);
        c.with(root.stretched(100 * side, 108 - degrees / 7), tail);
    }
    body(c);
    c.with(at(0, -3 + c.climb(2)), |c| {
        ruff(c);
        head(c);
        face(c);
    });
    c.outline(0);
}

fn tail(c: &mut Canvas) {
    c.solid(
        GOLD.ink(5),
        "blob -1,0! -3,-13 -6,-24~0.6,0 -4,-33~1,0 2,-40~2.4,0! 2.4,-34 6,-26 4,-14 1,0!",
    )
    .fade(GOLD.ink(2), -27, -10)
    .mark(
        CINNABAR.ink(5),
        "poly -8,-25 -3,-29 -2,-25 1,-29 3,-25 8,-30 8,-42 -8,-42",
    )
    .mark(
        PAPER.ink(7),
        "poly -8,-31 -2,-34 -1,-31 1,-34 8,-32 8,-42 -8,-42",
    );
}

fn body(c: &mut Canvas) {
    c.solid(
        PAPER.ink(5),
        "both blob 3,14 10,16 14,23 12,29 16,32! 5,32!",
    )
    .mark(CINNABAR.ink(5), "both line 12,24 10,20 8,22 9.6,24");
    c.solid(PAPER.ink(5), "sym blob 0,4 8,8 8,19 5,30 0,30")
        .shade(-2, "oval 0,28 2,7");
    c.solid(
        PAPER.ink(6),
        "both line 5,15:6 4,25:4 4,31:3.4; both oval 4,33 3,2",
    )
    .mark(CINNABAR.ink(5), "box -8,30 8,36");
}

fn ruff(c: &mut Canvas) {
    c.solid(
        PAPER.ink(7),
        "sym poly 0,5 9,5 11,13 8,12 8,18 5,16.4 3.6,21 2,19.6 0,25",
    );
    c.solid(CINNABAR.ink(4), "line -8,7:2.6 -4,12 0,13.4 4,12 8,7");
    c.solid(JADE.ink(5), "sym poly 0,12.6 2.8,16 0,19.6");
}

fn head(c: &mut Canvas) {
    c.solid(
        PAPER.ink(6),
        "both blob 2,-7! 6,-14 11,-19~0.6,0! 12,-11 10,-3!",
    )
    .mark(CINNABAR.ink(3), "both blob 5,-7! 10,-15! 9.4,-5!")
    .mark(INK.ink(3), "both oval 11,-19 3");
    c.solid(
        PAPER.ink(7),
        "sym blob 0,-9 6,-8 10,-4! 14.6,0! 11.4,1! 13,4! 6,5.4! 3,9 0,11",
    );
}

fn face(c: &mut Canvas) {
    c.shade(-2, "both line 2.4,3 2.4,6.6");
    c.flat(CINNABAR.ink(5), "sym blob 0,-8! 1.4,-4.6 0,-2.4!; both poly 2,1.6 4,-2.4 10.4,-4.4 7.6,1; both line 7,3 10,2");
    c.flat(GOLD.ink(6), "both poly 2.6,1.4 4.4,-1 8,-2 6.4,1.2");
    c.flat(
        INK.ink(0),
        "both line 2.4,1 4.4,-1.2 8.6,-2.6; both line 5,-1 5,1; sym poly 0,7.4 1.8,7.4 0,10",
    );
}
