//! Enemies and bosses, a file each. A figure faces down the screen, with 0,0 at its centre.

mod queen_mother;

use super::animation::Drawing;
use crate::cldc::named_enum;

named_enum! {
    /// An enemy or a boss, in the order in which they are met.
    pub(crate) enum Figure {
        Jingwei = "jingwei",
        Lantern = "lantern",
        Xingxing = "xingxing",
        Dangkang = "dangkang",
        Bifang = "bifang",
        Wenyao = "wenyao",
        Crab = "crab",
        Mingshe = "mingshe",
        Xuangui = "xuangui",
        Xiangliu = "xiangliu",
        Qinyuan = "qinyuan",
        Foxfire = "foxfire",
        Moth = "moth",
        Dijiang = "dijiang",
        NineTailedFox = "nine-tailed-fox",
        Tiangou = "tiangou",
        Drum = "drum",
        Crane = "crane",
        Kui = "kui",
        Yinglong = "yinglong",
        Qingniao = "qingniao",
        Tulou = "tulou",
        Ding = "ding",
        Luwu = "luwu",
        QueenMother = "queen-mother",
    }
}

impl Figure {
    pub(super) fn drawing(self) -> Drawing {
        queen_mother::DRAWING
    }
}
