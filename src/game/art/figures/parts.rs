//! What several figures have in common.

use handset::lcd::bake::{Canvas, at};

use crate::art::palette::{AZURE, CINNABAR, GOLD, INK, PAPER};

/// Draws a right `wing` from the shoulder at `x`, `y`, and its twin, beating `degrees` each way.
pub(super) fn wingbeat(c: &mut Canvas, x: i32, y: i32, degrees: i32, wing: &dyn Fn(&mut Canvas)) {
    let (stroke, span) = [(0, 100), (100, 88), (25, 80), (-100, 94)][c.climb(4) as usize];
    let shoulder = at(x, y).turned(degrees * stroke / 100).stretched(span, 100);
    c.mirrored(|c| c.with(shoulder, wing));
}

/// Draws a `head` at `x`, `y`: larger than life on a small screen, so that it still has a face.
pub(super) fn with_head(c: &mut Canvas, x: i32, y: i32, head: &dyn Fn(&mut Canvas)) {
    let size = if c.shows(13) { 100 } else { 128 };
    c.with(at(x, y).sized(size), head);
}

/// Eyes screwed shut, `x` to each side.
pub(super) fn wince(c: &mut Canvas, x: i32, y: i32) {
    c.mirrored(|c| {
        c.with(at(x, y), |c| {
            c.flat(INK.ink(0), "line 2,-2! -1.4,0! 2,1.4");
        });
    });
}

/// A mouth wide open, 9 across at full `size`.
pub(super) fn roar(c: &mut Canvas, y: i32, size: i32) {
    c.with(at(0, y).sized(size), |c| {
        c.flat(CINNABAR.ink(1), "oval 0,0 4.4,4.2")
            .mark(CINNABAR.ink(5), "oval 0,3 2.4,2")
            .mark(PAPER.ink(7), "both poly 1.4,-5 4,-5 2.8,0.4");
    });
}

/// A tongue of fire, 12 tall, from its root.
pub(super) fn flame(c: &mut Canvas) {
    c.flat(
        CINNABAR.ink(5),
        "blob 0,1 -3.4,-1.6 -3.6,-7~0,1! -1.6,-5! 0,-12~2,0! 1.8,-6! 3.6,-8~0,1.2! 3.4,-1.6",
    )
    .mark(GOLD.ink(5), "blob 0,1 -2.2,-2 0,-7.6~1,1! 2.2,-2")
    .mark(GOLD.ink(7), "oval 0,-1 1,1.8");
}

/// A stroke of lightning, 12 tall, from its root.
pub(super) fn bolt(c: &mut Canvas) {
    c.flat(
        GOLD.ink(6),
        "poly -1.6,0 -2.6,-7 0,-6 -0.6,-13 3.6,-2.8 1,-3.8 1.6,0",
    )
    .mark(GOLD.ink(7), "line 0,0! -1,-5! 1.4,-4.6! 0,-10");
}

/// A cloud to ride on, 20 across.
pub(super) fn cloud(c: &mut Canvas) {
    c.solid(AZURE.ink(6), "both line 4,1:3.6 10,1~0,1:1");
    for (x, y) in [(-5, 0), (5, 0), (0, 1)] {
        c.with(at(x, y), |c| {
            c.solid(PAPER.ink(7), "oval 0,0 3.4,2.6")
                .mark(AZURE.ink(6), "oval 1,3 4,1.6");
            if c.shows(7) {
                c.mark(AZURE.ink(5), "line -1.6,1 -1,-0.8 1,-0.8 1,0.6");
            }
        });
    }
}
