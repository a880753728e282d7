//! Qinyuan, a bird like a wasp, whose sting withers trees.

use handset::lcd::bake::{Canvas, at};

use super::parts::wingbeat;
use crate::art::animation::Drawing;
use crate::art::palette::{AZURE, CINNABAR, GOLD, INK, PAPER, TAWNY};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 15,
    poses: 4,
    hold: 2,
    draw,
};

fn draw(c: &mut Canvas) {
    wingbeat(c, 2, -3, 24, &wing);
    c.with(at(0, 0).turned(c.swing(9)), abdomen);
    c.solid(TAWNY.ink(3), "oval 0,-2 3.2,2.4");
    c.with(at(0, -6), head);
    c.outline(0);
}

fn wing(c: &mut Canvas) {
    c.solid(AZURE.ink(6), "blob 0,0! 4,0 7.4,3! 3,3");
    c.solid(AZURE.ink(7), "blob 0,0! 4,-3.6 9.6,-4! 6,0")
        .shade(-2, "line 1,0 6,-2");
}

fn abdomen(c: &mut Canvas) {
    c.flat(PAPER.ink(7), "line 0,7:2 0,12:0");
    c.solid(GOLD.ink(6), "sym blob 0,-1 3.6,1.6 3.2,5.4 0,9!")
        .mark(INK.ink(2), "line -4,2 4,2; line -4,5 4,5; box -4,8 4,8");
}

fn head(c: &mut Canvas) {
    c.flat(CINNABAR.ink(5), "both line 0,-2:2 3,-5.4:1; line 0,-2 0,-6");
    c.solid(CINNABAR.ink(5), "oval 0,0 3.4,2.8");
    c.flat(PAPER.ink(7), "both box 1,-1 2,0");
    c.flat(INK.ink(0), "both oval 1.4,0 0.5");
    c.flat(GOLD.ink(6), "sym poly 0,0.6 1.4,1.4 0,4.6");
}
