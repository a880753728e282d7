//! Enemies and bosses, a file each. A figure faces down the screen, with 0,0 at its centre.

mod bifang;
mod crab;
mod crane;
mod dangkang;
mod dijiang;
mod ding;
mod drum;
mod foxfire;
mod jingwei;
mod kui;
mod lantern;
mod luwu;
mod mingshe;
mod moth;
mod nine_tailed_fox;
mod parts;
mod qingniao;
mod qinyuan;
mod queen_mother;
mod tiangou;
mod tulou;
mod wenyao;
mod xiangliu;
mod xingxing;
mod xuangui;
mod yinglong;

use cldc::named_enum;

use super::acting::Acting;
use super::animation::Drawing;

named_enum! {
    /// An enemy or a boss, in the order in which they are met.
    pub enum Figure {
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
        SerpentHead = "serpent-head",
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
    /// Any figure can be a boss, and those with none of their own act plainly.
    pub(crate) fn acting(self) -> Option<Acting> {
        Some(match self {
            Self::Dangkang => dangkang::ACTING,
            Self::Bifang => bifang::ACTING,
            Self::Xuangui => xuangui::ACTING,
            Self::Xiangliu => xiangliu::ACTING,
            Self::Dijiang => dijiang::ACTING,
            Self::NineTailedFox => nine_tailed_fox::ACTING,
            Self::Kui => kui::ACTING,
            Self::Yinglong => yinglong::ACTING,
            Self::Luwu => luwu::ACTING,
            Self::QueenMother => queen_mother::ACTING,
            _ => return None,
        })
    }

    pub(super) fn drawing(self) -> Drawing {
        match self {
            Self::Jingwei => jingwei::DRAWING,
            Self::Lantern => lantern::DRAWING,
            Self::Xingxing => xingxing::DRAWING,
            Self::Dangkang => dangkang::DRAWING,
            Self::Bifang => bifang::DRAWING,
            Self::Wenyao => wenyao::DRAWING,
            Self::Crab => crab::DRAWING,
            Self::Mingshe => mingshe::DRAWING,
            Self::Xuangui => xuangui::DRAWING,
            Self::Xiangliu => xiangliu::DRAWING,
            Self::SerpentHead => xiangliu::HEAD,
            Self::Qinyuan => qinyuan::DRAWING,
            Self::Foxfire => foxfire::DRAWING,
            Self::Moth => moth::DRAWING,
            Self::Dijiang => dijiang::DRAWING,
            Self::NineTailedFox => nine_tailed_fox::DRAWING,
            Self::Tiangou => tiangou::DRAWING,
            Self::Drum => drum::DRAWING,
            Self::Crane => crane::DRAWING,
            Self::Kui => kui::DRAWING,
            Self::Yinglong => yinglong::DRAWING,
            Self::Qingniao => qingniao::DRAWING,
            Self::Tulou => tulou::DRAWING,
            Self::Ding => ding::DRAWING,
            Self::Luwu => luwu::DRAWING,
            Self::QueenMother => queen_mother::DRAWING,
        }
    }
}
