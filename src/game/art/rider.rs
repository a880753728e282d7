//! The sword-rider, seen from behind and above, with 0,0 at the chest.

use handset::lcd::bake::{Canvas, at};

use super::animation::Drawing;
use super::palette::{AZURE, CINNABAR, GOLD, INK, JADE, PAPER, SKIN};

pub(super) const RIDER: Drawing = Drawing {
    reach: 22,
    poses: 4,
    hold: 2,
    draw: |c| draw(c, 0),
};

pub(super) const HITBOX: Drawing = Drawing {
    reach: 6,
    poses: 1,
    hold: 1,
    draw: |c| {
        c.flat(INK.ink(1), "sym poly 0,-4.6 4.6,0 0,4.6");
        c.flat(GOLD.ink(6), "sym poly 0,-3.4 3.4,0 0,3.4");
        c.flat(PAPER.ink(7), "sym poly 0,-1.8 1.8,0 0,1.8");
        c.outline(0);
    },
};

/// `bank` runs from -2, hard left, to 2.
pub(super) fn draw(c: &mut Canvas, bank: i32) {
    c.with(
        at(0, 0)
            .turned(bank * 4)
            .stretched(100 - bank.abs() * 10, 100),
        sword,
    );
    c.with(at(0, 2).turned(bank * 12), skirt);
    c.with(at(0, 0).turned(bank * 8), |c| {
        for side in [1, -1] {
            // The arm on the inside of a turn tucks in, and the other reaches out.
            let tuck = bank * side;
            let shoulder = at(2 * side, -2).stretched(side * (100 - tuck * 9), 100);
            c.with(shoulder.turned(tuck * 7), sleeve);
        }
        back(c);
    });
    c.with(at(0, 3).turned(bank * 16), sash);
    c.with(at(bank / 2, -6), |c| head(c, bank));
    c.outline(0);
}

fn sword(c: &mut Canvas) {
    c.flat(AZURE.ink(5), "sym poly 0,-19.4 2.4,-14.6 2.4,12")
        .mark(AZURE.ink(7), "poly 0.4,-20 0.4,12 -4,12 -4,-20")
        .mark(PAPER.ink(7), "line 0,-19 0,12");
    c.flat(CINNABAR.ink(4), "line 0,12:1.8 0,16");
    c.solid(
        GOLD.ink(5),
        "line -4,11:1 -2,12.4:2 2,12.4:2 4,11:1; oval 0,16 1.3",
    );
}

fn skirt(c: &mut Canvas) {
    c.solid(
        PAPER.ink(7),
        "blob -2.4,-1! 2.4,-1! 4.4,5~0.6,0.5! 0,5.4 -4.4,5~0.6,0.5!",
    )
    .mark(JADE.ink(5), "line -5,5:1.6 0,5.4 5,5");
}

/// From the shoulder.
fn sleeve(c: &mut Canvas) {
    c.flat(SKIN.ink(6), "oval 8,1 1");
    c.solid(
        PAPER.ink(7),
        "blob -1,-1.6! 3,-1.4 7.4,0.4! 7.4,4 6,7.4~0.8,0.8! 3.4,4 0,2.6!",
    )
    .mark(JADE.ink(5), "line 7.4,0:2.2 7.4,4 6,8");
}

fn back(c: &mut Canvas) {
    c.solid(JADE.ink(5), "sym blob 0,-3.6 3.4,-3! 2.4,2.6! 0,2.6");
}

fn sash(c: &mut Canvas) {
    c.flat(
        CINNABAR.ink(5),
        "box -2,0 2,0; line 2,0:1 4,3~0.5,0:1.6 7,7~1,0:1.6 7,11~1.8,0:1",
    );
}

fn head(c: &mut Canvas, bank: i32) {
    c.flat(SKIN.ink(6), "oval 0,1 4.2,1.3");
    c.with(at(bank.signum() * 2, 1), |c| {
        c.flat(SKIN.ink(5), "oval 0,0 2.4");
    });
    c.solid(
        INK.ink(4),
        "oval 0,-0.6 3.3,2.8; oval 0,-4 1.4; line 0,1:2.6 0,5~0.7,0:1",
    )
    .shade(2, "line -2,0 -1,-1.4 1,-1.4");
    c.flat(CINNABAR.ink(5), "line -1,-3 1,-3");
}
