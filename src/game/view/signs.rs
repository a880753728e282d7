//! Words over the playfield: banners, remarks and the caption.

use super::field::Field;
use super::ribbon::Ribbon;
use crate::cldc::{Fixed, Frames, Vec2};
use crate::game::art::palette::{AZURE, CINNABAR, GOLD, INK, JADE, PAPER};
use crate::game::show::{Banner, Remark, Timed};
use crate::lcd::{Align, Framebuffer, Phrase, Point, phrase};

/// Frames in which a ribbon unrolls, and rolls up again.
const UNROLLING: Frames = 6;

pub(super) fn paint(screen: &mut Framebuffer, field: &Field) {
    if let Some(banner) = field.show.banner {
        paint_banner(screen, field, banner);
    }
    if let Some(remark) = field.show.remark {
        paint_remark(screen, field, remark);
    }
    if let Some(caption) = field.viewing.caption {
        let layout = &field.view.layout;
        let font = field.view.fonts.get(layout.face);
        let corner = Point::new(layout.clear.x, layout.clear.bottom() - font.cap_height());
        let at = corner + Point::new(3 * layout.dot, -3 * layout.dot);
        font.pen(PAPER.ink(5))
            .outlined(INK.ink(0))
            .write(screen, at, caption);
    }
}

fn paint_banner(screen: &mut Framebuffer, field: &Field, Timed { what, age }: Timed<Banner>) {
    let (stage, number) = (field.world.stage(), field.world.stage_number());
    let number = phrase!("Stage {number}");
    let (lead, heading, detail, ramp) = match (what, field.world.boss()) {
        (Banner::Stage, _) => (&*number, &*stage.name, &*stage.verse, GOLD),
        (Banner::Warning, Some((boss, _))) => ("", "Warning", &*boss.name, CINNABAR),
        (Banner::Attack, Some((boss, attack))) => match attack.health {
            Some(_) => (&*boss.name, &*attack.name, "", GOLD),
            None => (&*boss.name, &*attack.name, "Outlast it", AZURE),
        },
        (_, None) => return,
    };
    let open = match field.viewing.reduces_motion {
        true => UNROLLING,
        false => (age + 1).min(what.frames() - age).min(UNROLLING),
    };
    let marched = if field.viewing.reduces_motion {
        0
    } else {
        age / 2
    };
    let ribbon = Ribbon {
        lead,
        fret: (what == Banner::Warning).then_some(marched as i32),
        heading,
        detail,
        ramp,
        unrolled: Fixed::from_ratio(open as i32, UNROLLING as i32),
    };
    ribbon.paint(screen, &field.view.layout, &field.view.fonts);
}

fn paint_remark(screen: &mut Framebuffer, field: &Field, remark: Timed<(Remark, Vec2)>) {
    let (text, ramp) = match remark.what.0 {
        Remark::Bonus(points) => (phrase!("Flawless +{points}"), GOLD),
        Remark::PowerUp => (Phrase::from("Power up"), JADE),
        Remark::ExtraLife => (Phrase::from("Extra life"), CINNABAR),
        Remark::NoCoins => {
            let price = field.world.campaign().rules.bell.price;
            (phrase!("Needs {price} coins"), PAPER)
        }
    };
    let layout = &field.view.layout;
    let font = field.view.fonts.get(layout.face);
    let rise = Vec2::from_ints(0, 24 + remark.age.min(12) as i32 / 2);
    let (at, margin) = (
        field.place(remark.what.1 - rise),
        font.width(&text) / 2 + 2 * layout.dot,
    );
    let x =
        at.x.min(layout.field.right() - margin)
            .max(layout.field.x + margin);
    let pen = font.pen(ramp.ink(6)).outlined(INK.ink(0));
    let at = Point::new(x, at.y.max(layout.clear.y + layout.dot));
    pen.aligned(Align::Center).write(screen, at, &text);
}
