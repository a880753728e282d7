//! Xuangui, the dark turtle with a bird's head and a snake's tail.

use handset::lcd::bake::{Canvas, at};

use super::parts::with_head;
use crate::art::animation::Drawing;
use crate::art::palette::{CINNABAR, GOLD, INK, MOSS, PAPER};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 31,
    poses: 4,
    hold: 5,
    draw,
};

fn draw(c: &mut Canvas) {
    c.with(at(0, -13), tail);
    c.mirrored(|c| {
        c.with(at(10, -9).turned(-40 - c.swing(14)).sized(72), flipper);
        c.with(at(11, 4).turned(15 + c.swing(18)), flipper);
    });
    c.solid(CINNABAR.ink(4), "line 0,6:8 0,13:6");
    c.with(at(0, -3), shell);
    with_head(c, 0, 14 + c.swing(1), head);
    c.outline(0);
}

fn tail(c: &mut Canvas) {
    c.solid(
        MOSS.ink(5),
        "line 0,0:4.4 -5,-5~0.6,0 -3,-10~1,0:3.2 3,-9~0,1 7,-10:3",
    )
    .mark(
        MOSS.ink(2),
        "line -7,-3 -2,-4; line -7,-9 -3,-7; line 0,-12 0,-7",
    );
    c.solid(MOSS.ink(6), "blob 6,-10 8,-12.6 13,-10.6! 9,-8");
    c.flat(CINNABAR.ink(4), "oval 9,-11 0.6; line 13,-10 15,-9~0,1");
}

fn flipper(c: &mut Canvas) {
    c.solid(MOSS.ink(5), "blob -1,-3! 6,-3 11,1 13,7! 7,4 -1,3!")
        .shade(-2, "oval 5,0 0.8; oval 8,1 0.8; oval 10,4 0.6");
}

fn shell(c: &mut Canvas) {
    c.solid(
        GOLD.ink(4),
        "sym poly 0,-14 5,-12.6 9,-13 10.6,-9 14.6,-7 13.6,-3 16,1 13,4 13,8.6 8.6,9.4 6,13 0,12",
    );
    c.solid(INK.ink(5), "oval 0,-1 11.6,10.6")
        .shade(1, "oval -1,-2 2.6; oval -7,-4 1.6; oval -1,-8 2,1")
        .mark(GOLD.ink(5), "both line 0,-5! 3,-5! 5,-1! 3,3! 0,3; both line 3,-5 6,-11; both line 5,-1 12,-1; both line 3,3 6,9");
}

fn head(c: &mut Canvas) {
    c.solid(PAPER.ink(6), "sym poly 0,-5 4,-6 8.6,-5 6.4,-2 9,0 5,2 0,3");
    c.solid(CINNABAR.ink(5), "sym blob 0,-7.6! 2,-4.6 5.4,-2 4.6,3 0,5");
    c.flat(GOLD.ink(7), "both poly 1.6,0 5,-1.6 4.6,1.6 2,1.8");
    c.flat(INK.ink(0), "both line 1.6,0 5,-2; both box 3,0 3,1");
    c.solid(GOLD.ink(6), "sym blob 0,1! 2.6,3.6 0,10!");
}
