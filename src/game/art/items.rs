//! The things to collect, the hitbox, and the Golden Bell with its catch.

use handset::lcd::Ink;
use handset::lcd::bake::{Canvas, at};

use super::animation::Drawing;
use super::palette::{CINNABAR, GOLD, INK, JADE, PAPER, SKIN};

/// A dot the size of the hitbox, in a rim that shows on any robe.
pub(super) const HITBOX: Drawing = Drawing {
    reach: 5,
    poses: 1,
    hold: 1,
    draw: |c| {
        c.flat(INK.ink(0), "oval 0,0 2.1");
        c.flat(PAPER.ink(7), "oval 0,0 1.3");
    },
};

/// A bullet that has stuck to the Bell. It is no longer in a bullet's colours, and cannot hurt.
pub(super) const CAUGHT: Drawing = Drawing {
    reach: 4,
    poses: 1,
    hold: 1,
    draw: |c| {
        c.flat(GOLD.ink(6), "sym poly 0,-2.6 2.6,0 0,2.6")
            .mark(GOLD.ink(7), "oval 0,0 0.9");
        c.outline(1);
    },
};

/// What a toll makes of each one. Its poses are its headings, clockwise from 3 o'clock.
pub(super) const SWORD: Drawing = Drawing {
    reach: 11,
    poses: 16,
    hold: 1,
    draw: |c| {
        c.with(at(0, 0).turned(c.climb(360)), |c| {
            c.flat(GOLD.ink(6), "poly 10,0 6,1.6 -4,1.2 -4,-1.2 6,-1.6")
                .mark(GOLD.ink(7), "line 9,0 -3,0");
            c.flat(GOLD.ink(4), "line -4,-3 -4,3; line -4,0 -9,0");
        });
    },
};

/// Laid over a Bell that is about to break.
pub(super) const CRACKS: Drawing = Drawing {
    reach: 22,
    poses: 1,
    hold: 1,
    draw: |c| {
        c.flat(
            PAPER.ink(7),
            "line 2,-20! 5,-15! 1,-12! 6,-8!; line -16,3! -11,5! -13,9! -7,12! -9,18!; \
             line 16,0! 12,4! 15,8! 10,12!",
        );
        c.outline(0);
    },
};

pub(super) const COIN: Drawing = Drawing {
    reach: 7,
    poses: 6,
    hold: 3,
    draw: coin,
};

pub(super) const PEACH: Drawing = Drawing {
    reach: 9,
    poses: 4,
    hold: 5,
    draw: |c| c.with(at(0, 0).turned(c.swing(12)), peach),
};

pub(super) const SPARK: Drawing = Drawing {
    reach: 5,
    poses: 2,
    hold: 5,
    draw: |c| {
        c.with(at(0, 0).turned(c.climb(2) * 45), |c| {
            c.flat(JADE.ink(5), "sym poly 0,-5 1.2,-1.2 5,0 1.2,1.2 0,5")
                .mark(JADE.ink(7), "oval 0,0 1.4");
        });
    },
};

pub(super) const BELL: Drawing = Drawing {
    reach: 26,
    poses: 6,
    hold: 3,
    draw: bell,
};

fn coin(c: &mut Canvas) {
    // It only rocks: edge on, it would look like a grain of a bullet.
    let width = [110, 102, 88, 78, 88, 102][c.climb(6) as usize];
    c.with(at(0, 0).stretched(width, 110), |c| {
        c.solid(GOLD.ink(5), "oval 0,0 4.7");
        if c.shows(8) {
            c.shade(-1, "oval 0,0 3.6").shade(1, "oval 0.5,0.5 3.1");
        }
        c.shade(2, "line -3.4,-1.6 -1.6,-3.4");
        c.flat(GOLD.ink(0), "poly -1.3,-1.3 1.3,-1.3 1.3,1.3 -1.3,1.3");
    });
    c.outline(0);
}

/// A peach of immortality.
fn peach(c: &mut Canvas) {
    c.solid(
        SKIN.ink(6),
        "blob 1,-6.4! 4.6,-2 4.4,2.6 0,4.6 -4.4,2.6 -4.2,-2",
    )
    .mark(CINNABAR.ink(7), "oval 1,-3 5.5,4.2")
    .mark(CINNABAR.ink(6), "oval 1.4,-5 4.4,3.6")
    .shade(-1, "line 1,-5 1.8,-1 0.6,3");
    c.solid(JADE.ink(5), "both blob 0,4.4! 3.4,2.6 7.2,3.6! 3.6,6.2");
    c.outline(0);
}

/// A temple bell of light, drawn mostly in line so that the rider and bullets show through it.
fn bell(c: &mut Canvas) {
    const HOLLOW: &str = "sym blob 0,-18.4 9,-16.4 13.4,-8 14.6,5 17.4,13! 10,16 0,17";
    c.flat(GOLD.ink(5), "line -3.4,-20:2 -2.6,-23.4 2.6,-23.4 3.4,-20");
    c.solid(
        GOLD.ink(6),
        "sym blob 0,-20.4 10.4,-18 15.2,-8.6 16.4,4.6 20.4,14.4! 11,18.8 0,20",
    )
    .mark(GOLD.ink(5), HOLLOW)
    .gauze(HOLLOW)
    .mark(Ink::CLEAR, "sym blob 0,-13 10,-13.6! 12.6,-3 13,9! 0,12")
    .mark(
        GOLD.ink(6),
        "line -12,-14 0,-12.4 12,-14; line -16,8.6 0,12 16,8.6",
    )
    .mark(
        GOLD.ink(7),
        "both oval 4,-16 0.9; both oval 5,14.4 0.9; both oval 12,13 0.9",
    );
    c.with(at(c.climb(48) - 22, 0), |c| {
        c.shade(2, "poly 3,-24 8,-24 -3,22 -8,22");
    });
}
