//! The sword-rider, seen from behind and above, with 0,0 at the chest.

use super::animation::Drawing;
use super::palette::{AZURE, CINNABAR, GOLD, INK, JADE, PAPER, SKIN};
use crate::lcd::bake::{Canvas, at};

pub(super) const RIDER: Drawing = Drawing {
    reach: 19,
    poses: 4,
    hold: 2,
    draw: |c| draw(c, 0),
};

pub(super) const HITBOX: Drawing = Drawing {
    reach: 3,
    poses: 1,
    hold: 1,
    draw: |c| {
        c.flat(CINNABAR.ink(5), "oval 0,0 2.3");
        c.flat(PAPER.ink(7), "oval 0,0 1.45");
        c.outline(0);
    },
};

/// `bank` runs from -2, hard left, to 2.
pub(super) fn draw(c: &mut Canvas, bank: i32) {
    c.with(at(0, 0).turned(bank * 4), sword);
    let leaning = at(0, 0).turned(bank * 9);
    c.with(leaning.stretched(100 - bank.abs() * 7, 100), |c| {
        robe(c);
        head(c);
    });
    c.outline(0);
}

fn sword(c: &mut Canvas) {
    c.flat(JADE.ink(6), "sym poly 0,-17.5 1.7,-13.5 1.7,11")
        .mark(JADE.ink(4), "box 1,-17 2,11")
        .mark(PAPER.ink(7), "line 0,-17 0,11");
    c.flat(GOLD.ink(4), "line 0,11:1.3 0,14");
    c.flat(
        GOLD.ink(6),
        "line -3,10.6 0,11.4:1.3 3,10.6; oval 0,14.6 1.1",
    );
}

fn robe(c: &mut Canvas) {
    c.solid(
        AZURE.ink(5),
        "blob -2.5,0! 2.5,0! 4.4,8~0.6,0.5! 0,7.6 -4.4,8~0.6,0.5!",
    );
    c.solid(
        PAPER.ink(6),
        "both blob 1,-4! 4,-3.2 8.4,1~0.3,0.6! 7,5.6~0.6,0.8! 3,0.5!",
    )
    .mark(AZURE.ink(5), "both line 8.6,1:2 7,6");
    c.solid(PAPER.ink(6), "sym blob 0,-4.4 3,-3.4 2.5,2.4! 0,2.4");
    c.flat(CINNABAR.ink(4), "box -2,2 2,2");
    c.flat(
        CINNABAR.ink(5),
        "line 0,2:1.3 2,5~0.7,0 4.5,9~1.4,0:1.6 5.5,13~2,0:1; line 0,2 -2,5~-0.7,0 -5,11~-1.6,0",
    );
}

fn head(c: &mut Canvas) {
    c.flat(SKIN.ink(5), "oval 0,-6 3.2,2.1");
    c.solid(INK.ink(3), "oval 0,-7 2.7; line 0,-6:2.6 0,-2~0.6,0:1")
        .shade(2, "line -1.4,-7 -1,-8.2");
    c.flat(GOLD.ink(6), "line -2,-9 2,-9");
    c.flat(INK.ink(3), "oval 0,-10.2 1.2");
}
