//! The Queen Mother of the West, who has a leopard's tail and wears the sheng in her hair.

use handset::lcd::bake::{Canvas, at};

use crate::art::acting::{Acting, Pose, Staging, fleeing, to_go};
use crate::art::animation::Drawing;
use crate::art::palette::{AZURE, CINNABAR, GOLD, INK, JADE, PAPER, PLUM, SKIN, TAWNY};

pub(super) const DRAWING: Drawing = Drawing {
    reach: 42,
    poses: 4,
    hold: 5,
    draw: |c| draw(c, Pose::Idle),
};

/// She comes down in light. She is not destroyed, but bows, holds out the peach, and withdraws.
pub(super) const ACTING: Acting = Acting {
    draw,
    face: (0, -18, 150),
    entrance: |percent| {
        let staging = Staging::of(Pose::Cast).moved(0, -to_go(percent) / 2);
        staging.vanishing(100 - percent).shining(100 - percent)
    },
    defeat: |percent| {
        let pose = if percent < 45 {
            Pose::Wounded
        } else {
            Pose::Cast
        };
        Staging::of(pose)
            .moved(0, -fleeing(percent, 60) / 5)
            .vanishing(percent * 2 - 100)
    },
    sheds: Some(SKIN),
};

fn draw(c: &mut Canvas, pose: Pose) {
    let bow = pose.pick([0, -1, 0, 5]);
    c.with(at(0, bow - 17).sized(pose.pick([100, 86, 120, 92])), halo);
    c.with(
        at(0, 0).stretched(100, pose.pick([100, 126, 110, 50])),
        ribbons,
    );
    c.with(at(12, 25).turned(c.swing(7)), tail);
    skirt(c);
    let lift = pose.pick([0, -58, -22, 52]) + c.swing(5);
    c.mirrored(|c| c.with(at(7, -4).turned(lift), arm));
    c.with(at(-7, -4).turned(-lift), peach);
    bodice(c);
    c.with(at(0, bow - 16), |c| head(c, pose));
    throne(c);
    c.outline(0);
}

fn halo(c: &mut Canvas) {
    c.solid(GOLD.ink(5), "oval 0,0 20.6");
    c.flat(AZURE.ink(3), "oval 0,0 19")
        .mark(AZURE.ink(4), "oval 0,0 16.4")
        .mark(AZURE.ink(5), "oval 0,0 13");
    for ray in 0..12 {
        c.with(at(0, 0).turned(ray * 30 + c.climb(30)), |c| {
            c.shade(1, "poly 0,0 20,-2.4 20,2.4");
        });
    }
}

fn ribbons(c: &mut Canvas) {
    c.mirrored(|c| {
        c.solid(JADE.ink(3), "line 32,-16:1 30,-9~0.6,0:3.6 31,-1~1,0:1");
        c.solid(
            JADE.ink(5),
            "line 8,-4:1.6 18,-8:3 24,-17~0,0.8:3.8 30,-20~0,0.8:2.4 32,-16:1",
        )
        .shade(1, "line 17,-9 23,-18 28,-21");
        c.solid(
            JADE.ink(5),
            "line 31,-1~-1,0:1 35,4~-1.4,0:3.8 34,10~-1.6,0:2 37,16~-1.6,0:1",
        );
    });
}

fn tail(c: &mut Canvas) {
    c.solid(GOLD.ink(4), "line 0,0:4 10,2 18,0 21,-6 17,-10:4")
        .mark(
            TAWNY.ink(1),
            "oval 9,1 1; oval 13,3 1; oval 16,0 1; oval 20,-1 1; oval 20,-5 1; oval 22,-8 1",
        )
        .mark(PAPER.ink(6), "oval 16,-10.4 2.4");
}

fn skirt(c: &mut Canvas) {
    c.solid(PLUM.ink(4), "sym blob 0,2 7,4 11,16 18,27! 0,31")
        .shade(-1, "both line 7,12 9,20:1.6 13,28");
    c.solid(PAPER.ink(6), "sym poly 0,6 4,6 7.6,29 0,30");
    c.solid(AZURE.ink(4), "sym poly 0,6 3,6 4.4,21 0,26").mark(
        GOLD.ink(5),
        "line -4,20! 0,24.6! 4,20; sym poly 0,13 2,16 0,19",
    );
}

/// From the shoulder.
fn arm(c: &mut Canvas) {
    c.solid(
        CINNABAR.ink(4),
        "blob -2,-2! 4,-1 9,3 16,1! 18.4,10 15,22~1.4,0! 7,18 0,9!",
    )
    .shade(-1, "line 3,4 6,11:1.8 11,18; line 9,5 11,11:1.6 13,16")
    .shade(1, "line 2,0 8,4.4")
    .mark(
        GOLD.ink(4),
        "oval 12,7 0.9; oval 8,10 0.9; oval 12,14 0.9; oval 4,5 0.9",
    )
    .mark(GOLD.ink(5), "line 15,1:2.4 16.4,10 14,22~1.4,0");
    c.solid(
        PAPER.ink(6),
        "blob 16.4,1! 19.6,3 20.4,11 16,22~1.4,0! 17.6,10",
    );
    c.solid(SKIN.ink(6), "line 18,2.4:2.6 20,0 23,-1:1.2");
}

/// Held in the hand on the left, from that shoulder.
fn peach(c: &mut Canvas) {
    c.with(at(-21, -4), |c| {
        c.solid(JADE.ink(4), "both blob 0,3! 3,0.6 5.6,1! 3,3.6");
        c.solid(SKIN.ink(6), "sym blob 0,-4.6! 3.4,-0.6 2.4,2.4 0,3")
            .mark(CINNABAR.ink(6), "oval 0,-3 3.4,3");
    });
}

fn bodice(c: &mut Canvas) {
    c.solid(CINNABAR.ink(4), "sym blob 0,-8 7,-6 6.4,2 5.4,9! 0,9")
        .mark(PAPER.ink(6), "sym poly 0,-8 4,-8 0,5");
    c.solid(GOLD.ink(5), "box -5,6 5,8");
    c.flat(JADE.ink(5), "oval 0,7 1.6");
    c.solid(
        GOLD.ink(5),
        "both blob 2,-8! 8,-7 13,-6! 10,-1.6 6.4,-1! 4,2 0,2.4! 2.4,-3",
    )
    .mark(
        JADE.ink(4),
        "both blob 3,-8! 10.6,-5.4! 8,-2.6 5.4,-2.6! 2.4,0.6!",
    );
    c.flat(SKIN.ink(4), "sym poly 0,-10 2.2,-10 2.2,-6 0,-3.4");
}

fn head(c: &mut Canvas, pose: Pose) {
    c.solid(INK.ink(2), "both blob 0,-10 1,-16 5,-18.4 8,-15 5,-10")
        .shade(2, "both line 3,-13 3.6,-15.6 5.4,-16");
    c.solid(GOLD.ink(5), "line -14,-8:1.6 14,-8");
    c.mirrored(|c| c.with(at(14, -8), sheng));
    c.solid(
        INK.ink(2),
        "sym blob 0,-10.6 6.6,-9 9.8,-3 9,2.4 6.6,5! 6.4,10! 4,6 0,4",
    )
    .shade(2, "line -8,-2 -6.6,-6 -3,-8.4")
    .shade(1, "line 7,-3 5.6,-6.4 3,-8");
    c.flat(
        SKIN.ink(6),
        "sym blob 0,-6! 3.6,-4.8 6.3,-1.4 5.8,3.6 3,7.2 0,8.3",
    )
    .shade(-1, "blob 0,-7! 8,-3! 7,8! 1,9! 4.8,4 5.4,-1");
    face(c, pose);
    c.solid(
        GOLD.ink(5),
        "sym blob 0,-17.6! 2.4,-13.6 1.6,-11! 5.4,-11.4! 3.4,-8.4 0,-7.4!",
    );
    c.flat(CINNABAR.ink(4), "oval 0,-13 0.8,1.3");
    c.flat(JADE.ink(6), "oval 0,-9 0.8; both oval 7,6~0.4,0 0.7,1.2");
}

/// One end of the headdress: a disc between two fins, with a string of beads.
fn sheng(c: &mut Canvas) {
    c.flat(GOLD.ink(6), "line 0,4 0,11~1,0");
    c.flat(JADE.ink(6), "oval 0,11~1,0 1.2");
    c.solid(
        GOLD.ink(5),
        "poly -3.2,-5.4 3.2,-5.4 -3.2,5.4 3.2,5.4; oval 0,0 2.4",
    );
    c.flat(CINNABAR.ink(4), "oval 0,0 1.1");
}

fn face(c: &mut Canvas, pose: Pose) {
    c.flat(CINNABAR.ink(4), "oval 0,5.3 1.3,0.6");
    if matches!(pose, Pose::WindUp | Pose::Wounded) {
        c.flat(INK.ink(0), "both line 1.8,0.6 3.2,1.4 4.8,0.4");
        return;
    }
    if c.shows(11) {
        c.flat(SKIN.ink(2), "both line 2,-2.2 4.4,-3");
        c.flat(SKIN.ink(5), "both oval 4,3.4 1.2,0.7");
        c.flat(PAPER.ink(7), "both box 2,1 4,1");
        c.flat(INK.ink(0), "both line 1.8,0.3 3.4,0 5,-0.8");
        c.flat(SKIN.ink(4), "oval 0,3 0.5");
        c.flat(CINNABAR.ink(4), "oval 0,-3.6 0.5,0.9");
    }
    c.flat(
        INK.ink(0),
        "both line 3,0.2:1.1 3,1.2; both line 2.4,0.2 4,0",
    );
}

fn throne(c: &mut Canvas) {
    c.mirrored(|c| {
        c.solid(AZURE.ink(6), "line 14,32:6 23,33~0,1:3.6 32,30~1,1:1");
        c.with(at(16, 29).sized(85), puff);
        c.with(at(8, 32), puff);
    });
    c.with(at(0, 33), puff);
}

fn puff(c: &mut Canvas) {
    c.solid(PAPER.ink(6), "oval 0,0 5.6,4.2")
        .mark(AZURE.ink(6), "oval 1,4.4 7,2.6");
    if c.shows(12) {
        c.mark(AZURE.ink(5), "line -3,1.6 -2,-1.4 1.4,-1.4 2,1 0,1");
    }
}
