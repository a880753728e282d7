//! Words over the playfield: banners, popups and the caption.

use cldc::{Fixed, Frames, Operation, Vec2};
use handset::lcd::{Align, Area, Framebuffer, Point};

use super::Speaker;
use super::banner_box::BannerBox;
use super::bell;
use super::field::Field;
use super::ornament::numbered_seal;
use crate::art::palette::{AZURE, CINNABAR, GOLD, INK, JADE, PAPER};
use crate::feedback::{Banner, Popup, Timed};
use crate::text;

/// Frames in which a banner unrolls, and rolls up again.
const UNROLLING: Frames = 6;

pub(super) fn paint(screen: &mut Framebuffer, field: &Field) {
    if let Some(banner) = field.feedback.banner {
        paint_banner(screen, field, banner);
        screen.add_operation(Operation::LayOutBanner, 1);
        screen.attribute_to(Operation::DrawMessage);
    }
    if let Some(popup) = field.feedback.popup {
        paint_popup(screen, field, popup);
        screen.add_operation(Operation::WordMessage, 1);
        screen.attribute_to(Operation::DrawMessage);
    }
    if let Some(toll) = field.feedback.toll {
        bell::paint_takings(screen, field, toll);
        screen.add_operation(Operation::WordMessage, 2);
        screen.attribute_to(Operation::DrawMessage);
    }
    if let Some(aside) = field.view_options.aside {
        field.view.paint_aside(screen, aside);
    } else if let Some(prompt) = field.view_options.prompt {
        paint_prompt(screen, field, prompt);
    }
    if let Some(caption) = field.view_options.caption {
        let layout = &field.view.layout;
        let font = field.view.fonts.get(layout.face);
        let corner = Point::new(layout.clear.x, layout.clear.bottom() - font.cap_height());
        let at = corner + Point::new(3 * layout.dot, -3 * layout.dot);
        font.pen(PAPER.ink(5)).outlined(INK.ink(0)).write(
            screen,
            at,
            field.view.language.say(caption),
        );
    }
}

fn paint_banner(screen: &mut Framebuffer, field: &Field, Timed { what, age }: Timed<Banner>) {
    let stage = field.world.stage();
    let language = field.view.language;
    let number;
    let (lead, heading, detail, ramp) = match (what, field.world.boss()) {
        (Banner::Stage, _) => {
            number = language.fill(text::STAGE, &[&field.world.stage_number()]);
            (&*number, &*stage.name, &*stage.verse, GOLD)
        }
        (Banner::Warning, Some((boss, _))) => {
            ("", language.say(text::WARNING), &*boss.name, CINNABAR)
        }
        (Banner::Attack, Some((boss, attack))) => match attack.health {
            Some(_) => (&*boss.name, &*attack.name, "", GOLD),
            None => (
                &*boss.name,
                &*attack.name,
                language.say(text::OUTLAST_IT),
                AZURE,
            ),
        },
        (_, None) => return,
    };
    let open = match field.view_options.reduces_motion {
        true => UNROLLING,
        false => (age + 1)
            .min(what.frames(&field.world.campaign().rules) - age)
            .min(UNROLLING),
    };
    let marched = if field.view_options.reduces_motion {
        0
    } else {
        age / 2
    };
    let banner_box = BannerBox {
        lead: language.name(lead),
        fret: (what == Banner::Warning).then_some(marched as i32),
        heading: language.name(heading),
        detail: language.name(detail),
        ramp,
        unrolled: Fixed::from_ratio(open as i32, UNROLLING as i32),
    };
    let body = banner_box.paint(screen, &field.view.layout, &field.view.fonts);
    if what == Banner::Attack {
        paint_ceremony(screen, field, body, age);
    }
}

/// The boss's portrait rides out on the scroll's left roller, and a seal numbers the attack.
fn paint_ceremony(screen: &mut Framebuffer, field: &Field, scroll: Area, age: Frames) {
    let Some((boss_fight, (boss, _))) = field.world.boss_fight.zip(field.world.boss()) else {
        return;
    };
    let view = field.view;
    let dot = view.layout.dot;
    let rolled_up = view.layout.field.width - 8 * dot - scroll.width;
    let corner = Point::new(
        view.layout.field.x + 6 * dot - rolled_up / 2,
        scroll.y - view.portrait_side() - dot,
    );
    view.paint_portrait(screen, corner, Speaker::Boss(boss.figure));
    if let Some(age) = age.checked_sub(UNROLLING).filter(|_| rolled_up == 0) {
        let stroke = view.layout.scale.length(Fixed::from_int(2)).max(1);
        let middle = Point::new(scroll.right() - 10 * stroke, scroll.y - 5 * stroke);
        numbered_seal(screen, middle, stroke, age, boss_fight.attack);
    }
}

fn paint_popup(screen: &mut Framebuffer, field: &Field, popup: Timed<(Popup, Vec2)>) {
    let (phrase, figure, ramp) = match popup.what.0 {
        Popup::Bonus(points) => (text::FLAWLESS_BONUS, points, GOLD),
        Popup::Quick(points) => (text::QUICK_BONUS, points, JADE),
        Popup::Cracked => (text::CRACKED, 0, CINNABAR),
        Popup::PowerUp => (text::POWER_UP, 0, JADE),
        Popup::ExtraLife => (text::EXTRA_LIFE, 0, CINNABAR),
        Popup::NoCoins => (
            text::NEEDS_COINS,
            field.world.campaign().rules.bell.price,
            PAPER,
        ),
    };
    let text = field.view.language.fill(phrase, &[&figure]);
    let face = field.view.layout.face;
    let rise = Vec2::from_ints(0, 24 + popup.age.min(12) as i32 / 2);
    let at = field.place_text(popup.what.1 - rise, &text, face);
    let pen = field
        .view
        .fonts
        .get(face)
        .pen(ramp.ink(6))
        .outlined(INK.ink(0));
    pen.aligned(Align::Center).write(screen, at, &text);
}

/// Across the top of the field, where the rider seldom is.
fn paint_prompt(screen: &mut Framebuffer, field: &Field, prompt: &str) {
    let layout = &field.view.layout;
    let font = field.view.fonts.get(layout.face);
    let clear = layout.clear;
    let lines = || font.wrap(prompt, clear.width - 6 * layout.dot);
    let height = lines().count() as i32 * font.line_height() + 4 * layout.dot;
    let strip = Area::new(clear.x, clear.y + clear.height / 7, clear.width, height);
    screen.fill(strip.inset(-layout.dot), GOLD.ink(3));
    screen.fill(strip, INK.ink(1));
    let mut at = Point::new(clear.x + clear.width / 2, strip.y + 3 * layout.dot);
    for line in lines() {
        font.pen(GOLD.ink(7))
            .aligned(Align::Center)
            .write(screen, at, line);
        at.y += font.line_height();
    }
}
