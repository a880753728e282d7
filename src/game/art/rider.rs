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
    reach: 4,
    poses: 1,
    hold: 1,
    draw: |c| {
        c.flat(JADE.ink(4), "sym poly 0,-3.4 3.4,0 0,3.4");
        c.flat(JADE.ink(7), "sym poly 0,-1.8 1.8,0 0,1.8");
        c.outline(0);
    },
};

/// `bank` runs from -2, hard left, to 2.
pub(super) fn draw(c: &mut Canvas, bank: i32) {
    c.with(at(0, 0).turned(bank * 2), sword);
    let leaning = at(0, 0).turned(bank * 10);
    c.with(leaning.stretched(100 - bank.abs() * 7, 100), |c| {
        robe(c);
        head(c);
    });
    c.outline(0);
}

fn sword(c: &mut Canvas) {
    c.flat(PAPER.ink(4), "sym poly 0,-16.4 3.4,-11.4 3.4,11")
        .mark(AZURE.ink(7), "poly 0.4,-17 0.4,11 -4,11 -4,-17")
        .mark(AZURE.ink(5), "poly 0.6,-17 0.6,11 4,11 4,-17")
        .mark(PAPER.ink(7), "line 0,-16 0,11");
    c.flat(CINNABAR.ink(3), "line 0,11:2.2 0,15");
    c.solid(
        GOLD.ink(5),
        "line -5,10:1 -3,11:2 3,11:2 5,10:1; oval 0,15.6 1.5",
    );
}

fn robe(c: &mut Canvas) {
    c.flat(INK.ink(1), "both line 1.6,5:1.6 1.6,8");
    c.solid(
        JADE.ink(4),
        "blob -2.5,0! 2.5,0! 4.6,6~0.6,0.5! 0,5.8 -4.6,6~0.6,0.5!",
    );
    c.solid(
        JADE.ink(5),
        "both blob 1,-3.6! 4,-3 8.4,0.6~0.3,0.6! 7,5~0.6,0.8! 3,0.5!",
    )
    .mark(PAPER.ink(7), "both line 8.6,0.6:2.4 7,5.4");
    c.solid(PAPER.ink(6), "sym blob 0,-4 3.2,-3 2.5,2.4! 0,2.4");
    c.flat(CINNABAR.ink(4), "box -2,2 2,2");
    c.flat(
        CINNABAR.ink(5),
        "line 1,2:1 4,5~0.5,0 7,8~1,0:1.8 8,13~1.8,0:1; line -1,2 -4,6~-0.6,0 -7,11~-1.4,0",
    );
}

fn head(c: &mut Canvas) {
    c.flat(SKIN.ink(5), "oval 0,-5 3,1.4");
    c.solid(
        INK.ink(2),
        "oval 0,-6 2.5; oval 0,-9 1.2; line 0,-5:2.4 0,-1.4~0.6,0:1",
    )
    .shade(2, "line -1.4,-6 -1,-7");
    c.flat(GOLD.ink(5), "line -1,-8 1,-8");
}
