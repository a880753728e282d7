//! One of the Thunder Lord's drums, which beats itself.

use handset::lcd::bake::{Canvas, at};

use super::parts::bolt;
use crate::art::animation::Drawing;
use crate::art::palette::{AZURE, CINNABAR, GOLD, INK, PAPER, TAWNY};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 18,
    poses: 4,
    hold: 3,
    draw,
};

fn draw(c: &mut Canvas) {
    c.mirrored(|c| c.with(at(3, 5).turned(150).sized(70 + c.swing(10)), bolt));
    barrel(c);
    for side in [1, -1] {
        let grip = at(10 * side, -3).stretched(100 * side, 100);
        c.with(grip.turned(c.swing(24) * side + 30), stick);
    }
    c.outline(0);
}

fn barrel(c: &mut Canvas) {
    c.solid(CINNABAR.ink(4), "sym blob 0,-5 6.6,-4! 8,1 6.4,6! 0,8")
        .mark(GOLD.ink(5), "line -7,5 0,7.4 7,5");
    c.flat(INK.ink(0), "both poly 1,2 6,0 5,4 1.6,4.4");
    c.flat(GOLD.ink(7), "both line 2,3 4,2.4:1.6");
    c.solid(GOLD.ink(5), "oval 0,-4 7.4,4");
    c.flat(PAPER.ink(6), "oval 0,-4 6,2.6").mark(
        AZURE.ink(4),
        "line -4,-4 -2,-5.6 2,-5.4 2,-3.4 -1,-3 -0.6,-4.4",
    );
}

fn stick(c: &mut Canvas) {
    c.flat(TAWNY.ink(6), "line 0,0:1.8 -6,-3");
    c.solid(CINNABAR.ink(5), "oval -6,-3 1.7");
}
