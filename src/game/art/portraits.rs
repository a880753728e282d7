//! Faces, seen from the front: the riders, and whom each of them climbs for.

use cldc::footprint;
use handset::lcd::bake::{Canvas, at};
use handset::lcd::{Ink, Sprite};

use super::palette::{AZURE, CINNABAR, GOLD, INK, JADE, MOSS, PAPER, PLUM, SKIN, TAWNY};
use super::{Baker, Figure, items};
use crate::Rider;

/// From a portrait's middle to its edges, in world pixels.
pub(crate) const PORTRAIT_REACH: i32 = 21;

/// Cut off at its edges.
pub(super) fn framed(baker: &mut Baker, draw: &dyn Fn(&mut Canvas)) -> Sprite {
    baker.picture(PORTRAIT_REACH - 1, draw)
}

pub(crate) fn of_rider(rider: Rider, baker: &mut Baker) -> Sprite {
    person([yun, mei, lei][rider as usize], baker)
}

fn person(draw: fn(&mut Canvas), baker: &mut Baker) -> Sprite {
    framed(baker, &|c| {
        draw(c);
        c.outline(0);
    })
}

/// All who appear in the endings but the riders, and what they are given.
#[derive(Clone)]
pub(crate) struct EndingArt {
    pub queen: Option<Sprite>,
    /// In [`Rider`]'s order.
    pub kin: [Sprite; 3],
    pub peach: Sprite,
    pub blossom: Sprite,
}

footprint!(EndingArt: queen, kin, peach, blossom);

impl EndingArt {
    pub fn bake(baker: &mut Baker) -> Self {
        Self {
            queen: Figure::QueenMother.acting().map(|it| it.portrait(baker)),
            kin: [master, brother, wife].map(|it: fn(&mut Canvas)| person(it, baker)),
            peach: framed(baker, &|c| c.with(at(0, 0).sized(160), items::PEACH.draw)),
            blossom: baker.picture(66, &|c| c.mirrored(blossom)),
        }
    }
}

fn shoulders(c: &mut Canvas, robe: Ink, collar: Ink) {
    c.solid(robe, "sym blob 0,10 8,11 17,15 20,26! 0,26");
    c.flat(SKIN.ink(4), "sym poly 0,6 3.4,6 3.6,12 0,16");
    c.solid(collar, "line -5,10.6:3 0,17 3,23; line 5,10.6:3 0,17 -6,23");
}

fn face(c: &mut Canvas, skin: Ink) {
    c.flat(skin.lightened(-1), "both oval 8.6,1 1.6,2.4");
    c.flat(skin, "sym blob 0,-10 6.6,-8 8.2,-1 7,5 3.4,9 0,10.4")
        .shade(
            -1,
            "blob 3,-11! 10,-4! 9,11! 0,12! 5.4,6 6.4,-2; line 0,3 1,3",
        );
}

fn open_eyes(c: &mut Canvas) {
    c.flat(PAPER.ink(7), "both box 2,0 6,1");
    c.flat(
        INK.ink(0),
        "both line 2,-0.4 4,-1 6.4,-0.6; both box 3,0 4,1",
    );
}

fn smiling_eyes(c: &mut Canvas) {
    c.flat(INK.ink(1), "both line 2,0.8 4,-0.6 6,0.8");
}

fn smile(c: &mut Canvas) {
    c.flat(CINNABAR.ink(3), "line -2,6 0,7 2,6");
}

fn yun(c: &mut Canvas) {
    c.solid(GOLD.ink(5), "line 12,13:2.4 17,-2; line 11,5:2 19,8");
    c.solid(
        INK.ink(3),
        "sym blob 0,-13 8,-11 10.4,-3 10,13! 0,8; oval 0,-15 4,3.6",
    );
    c.flat(
        CINNABAR.ink(5),
        "line -3,-13:2 3,-13; line -3,-13:2 -11,-14 -17,-9:1",
    );
    shoulders(c, PAPER.ink(7), JADE.ink(4));
    face(c, SKIN.ink(6));
    open_eyes(c);
    c.flat(INK.ink(1), "both line 2,-2.6:1.4 7,-4.4:1");
    c.flat(CINNABAR.ink(3), "line -1,7 2,6.6");
    c.solid(
        INK.ink(3),
        "blob 1,-11.6 -7,-10 -9.6,-3 -9,7! -7,-3 -2,-6 1,-9! 5,-6 8,2! 9.4,-5 7,-10",
    )
    .shade(2, "line -7,-7 -3,-10");
}

fn mei(c: &mut Canvas) {
    c.solid(
        INK.ink(3),
        "sym blob 0,-12 8,-10 10.4,-2 9,8! 0,6; both oval 10,-12 5",
    )
    .shade(2, "line -13,-13 -10,-15; line 7,-14 10,-15");
    shoulders(c, PAPER.ink(7), CINNABAR.ink(5));
    c.solid(
        GOLD.ink(6),
        "line -9,11:4 0,14 9,11; line 8,12:4 14,14 19,9:2",
    );
    face(c, SKIN.ink(6));
    c.flat(CINNABAR.ink(7), "both oval 5,4 1.6,0.9");
    open_eyes(c);
    c.flat(INK.ink(0), "both box 3,1 4,2");
    smile(c);
    c.solid(
        INK.ink(3),
        "sym blob 0,-12 7,-10 9.4,-3 8.6,3! 6.4,-3.4! 3,-4.4! 2,-6! 0,-3.6!",
    )
    .shade(2, "line -6,-8 -2,-10");
    c.flat(
        CINNABAR.ink(5),
        "both line 6,-11:2 11,-7; both line 11,-7:1.6 14,1:1",
    );
}

fn lei(c: &mut Canvas) {
    c.flat(TAWNY.ink(4), "line 17,-8:2 17,22");
    shoulders(c, AZURE.ink(4), TAWNY.ink(4));
    face(c, SKIN.ink(4));
    c.shade(-2, "box -9,-9 9,-4; line -6,2 -4,4");
    c.flat(INK.ink(0), "both line 2,0 6,0; both box 4,0 4,1");
    c.solid(
        PAPER.ink(6),
        "sym blob 0,8 4,7 7.6,3! 6,11 0,17!; both line 1.6,-2:2 7,-2.6",
    );
    c.solid(PAPER.ink(7), "both line 0.6,5:2 4,6 6,9:1");
    c.solid(TAWNY.ink(6), "sym blob 0,-19! 9,-12 20,-6! 10,-4.6 0,-5")
        .shade(
            -1,
            "line 0,-17 0,-6; both line 1,-17 8,-6; both line 3,-16 15,-6",
        );
    c.flat(CINNABAR.ink(4), "oval 0,-18 2,1.4");
}

fn master(c: &mut Canvas) {
    c.solid(
        PAPER.ink(6),
        "sym blob 0,-12 8,-10 10,-2 11,12! 0,6; oval 0,-14 3",
    );
    c.flat(TAWNY.ink(4), "line -7,-15 7,-13");
    shoulders(c, MOSS.ink(3), INK.ink(3));
    face(c, SKIN.ink(5));
    c.shade(-1, "line -4,-7 4,-7; line -3,-5 3,-5");
    smiling_eyes(c);
    c.solid(
        PAPER.ink(7),
        "both line 1.6,-3:2 6,-3.4 10,2:1; sym blob 0,8 4,8 4,15 0,22!",
    );
    c.solid(PAPER.ink(7), "both line 0.6,5:2 4,6 7,13:1");
}

fn brother(c: &mut Canvas) {
    c.with(at(0, 5).sized(88), |c| {
        shoulders(c, CINNABAR.ink(4), GOLD.ink(5));
        face(c, SKIN.ink(6));
        c.flat(CINNABAR.ink(7), "both oval 5,4 2,1.2");
        smiling_eyes(c);
        c.flat(CINNABAR.ink(2), "sym blob 0,5.4 2.6,5.4! 0,8.4");
        c.solid(
            INK.ink(3),
            "sym blob 0,-11 4,-10 4,-6 0,-4!; line 0,-11:2 0,-14:3 2,-18:1",
        );
        c.flat(CINNABAR.ink(5), "line -2,-12:1.6 2,-12");
    });
}

fn wife(c: &mut Canvas) {
    c.solid(
        PAPER.ink(4),
        "oval 7,-10 5.4; sym blob 0,-12 8,-10 10,-2 8,5! 0,4",
    );
    c.flat(GOLD.ink(6), "line 4,-15 16,-8; oval 16,-6 1.2");
    shoulders(c, PLUM.ink(4), PAPER.ink(6));
    face(c, SKIN.ink(5));
    c.shade(-1, "both line 3,4 4,6.4");
    smiling_eyes(c);
    smile(c);
    c.solid(
        PAPER.ink(5),
        "both blob 0,-12! 7,-10 9.4,-3 8.4,1! 5,-5.4 0,-8!",
    )
    .shade(2, "line -7,-6 -3,-10");
}

/// Half of a peach tree in flower, which arches over two people.
fn blossom(c: &mut Canvas) {
    c.solid(
        TAWNY.ink(3),
        "line 54,22:5 52,2 44,-14:3 24,-24 4,-23:1; line 52,2:3 62,-12:1",
    );
    for (x, y) in [
        (60, -13),
        (52, -20),
        (44, -14),
        (40, -24),
        (29, -21),
        (20, -26),
        (8, -23),
        (56, -2),
    ] {
        c.with(at(x, y).turned(x * 20), |c| {
            for petal in 0..5 {
                c.with(at(0, 0).turned(petal * 72), |c| {
                    c.flat(PLUM.ink(7 - petal / 3), "oval 0,-2.8 2");
                });
            }
            c.flat(CINNABAR.ink(5), "oval 0,0 1");
        });
    }
}
