//! One of the Thunder Lord's drums, which beats itself.

use super::parts::bolt;
use crate::game::art::animation::Drawing;
use crate::game::art::palette::{AZURE, CINNABAR, GOLD, PAPER, TAWNY};
use crate::lcd::bake::{Canvas, at};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 16,
    poses: 4,
    hold: 3,
    draw,
};

fn draw(c: &mut Canvas) {
    for side in [1, -1] {
        c.with(
            at(5 * side, 5)
                .stretched(60 * side, 65 + c.swing(15) * side)
                .turned(140),
            bolt,
        );
    }
    barrel(c);
    for side in [1, -1] {
        c.with(
            at(10 * side, -5)
                .stretched(100 * side, 100)
                .turned(c.swing(28) * side + 20),
            stick,
        );
    }
    c.outline(0);
}

fn barrel(c: &mut Canvas) {
    c.solid(CINNABAR.ink(4), "sym blob 0,-5 6.6,-4! 8,1 6.4,6! 0,8")
        .mark(
            GOLD.ink(6),
            "line -7,4.4 0,7 7,4.4; both line 2,3 4.4,1.4:1.6",
        );
    c.solid(GOLD.ink(5), "oval 0,-4 7.4,4.4");
    c.flat(PAPER.ink(6), "oval 0,-4 6,3").mark(
        AZURE.ink(3),
        "line -4,-4 -2,-6 2,-5.6 2,-3.4 -1,-3 -0.6,-4.4",
    );
}

fn stick(c: &mut Canvas) {
    c.flat(TAWNY.ink(6), "line 0,0 -6,-2");
    c.solid(CINNABAR.ink(6), "oval -6,-2 1.5");
}
