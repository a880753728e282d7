//! Words over the playfield: banners, popups, a toll's takings and the caption.

use cldc::{Fixed, Frames, Operation, Vec2};
use handset::Detail;
use handset::lcd::{Align, Area, Face, Font, Framebuffer, Ink, Pen, Point};

use super::banner::BannerLayout;
use super::field::Field;
use super::lettering::Lettering;
use super::{Fonts, Layout};
use crate::Run;
use crate::art::palette::{CINNABAR, GOLD, INK, JADE, PAPER};
use crate::feedback::{Feedback, Popup, Timed, Toll};
use crate::text::{self, Language};

/// A toll's points count up for this long.
const COUNTING: Frames = 10;
const LONGEST_LINE: usize = 32;

/// The messages that are on show. Each is worded and placed in its first frame, and kept with what it
/// was worded for.
#[derive(Clone)]
pub(super) struct Messages {
    detail: Detail,
    banner: BannerLayout,
    popup: Lettering,
    popup_subject: Option<(Popup, Vec2)>,
    popup_top: i32,
    takings: Lettering,
    /// With the frames for which its points had been counting.
    toll: Option<(Toll, Frames)>,
}

impl Messages {
    pub fn new(detail: Detail) -> Self {
        Self {
            detail,
            banner: BannerLayout::new(),
            popup: Lettering::new(LONGEST_LINE, 1),
            popup_subject: None,
            popup_top: 0,
            takings: Lettering::new(2 * LONGEST_LINE, 2),
            toll: None,
        }
    }

    #[inline]
    pub fn plan(&mut self, setting: (&Layout, &Fonts, Language), run: &Run) {
        let feedback = &run.feedback;
        if let Some(banner) = &feedback.banner {
            self.banner.plan(setting, run, banner.what);
        }
        if let Some(popup) = self.popup_of(feedback) {
            if self.popup_subject != Some(popup.what) {
                self.word_popup(setting, popup.what);
            }
            self.raise_popup(setting.0, popup);
        }
        if let Some(toll) = &feedback.toll {
            let counted = (toll.age + 1).min(COUNTING);
            if self.toll != Some((toll.what, counted)) {
                self.word_takings(setting, toll.what, counted);
            }
        }
    }

    #[inline]
    pub fn paint(&self, screen: &mut Framebuffer, field: &Field) {
        let feedback = field.feedback;
        let fonts = &field.view.fonts;
        if let Some(banner) = feedback.banner {
            self.banner.paint(screen, field, banner);
            screen.add_operation(Operation::LayOutBanner, usize::from(banner.age == 0));
        }
        if let Some(popup) = self.popup_of(feedback) {
            self.popup.paint(screen, fonts);
            screen.add_operation(Operation::WordMessage, usize::from(popup.age == 0));
        }
        if let Some(toll) = &feedback.toll {
            self.takings.paint(screen, fonts);
            screen.add_operation(Operation::WordMessage, 2 * usize::from(toll.age < COUNTING));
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

    /// Quick kills come all the time, and only full detail has the time to announce them.
    #[inline]
    fn popup_of<'a>(&self, feedback: &'a Feedback) -> Option<&'a Timed<(Popup, Vec2)>> {
        let is_shown = |it: &&Timed<_>| {
            self.detail == Detail::Full || !matches!(it.what, (Popup::Quick(_), _))
        };
        feedback.popup.as_ref().filter(is_shown)
    }

    #[inline(never)]
    fn word_popup(
        &mut self,
        (layout, fonts, language): (&Layout, &Fonts, Language),
        (popup, place): (Popup, Vec2),
    ) {
        let (phrase, figure, ramp) = match popup {
            Popup::Bonus(points) => (text::FLAWLESS_BONUS, points, GOLD),
            Popup::Quick(points) => (text::QUICK_BONUS, points, JADE),
            Popup::Cracked => (text::CRACKED, 0, CINNABAR),
            Popup::PowerUp => (text::POWER_UP, 0, JADE),
            Popup::ExtraLife => (text::EXTRA_LIFE, 0, CINNABAR),
            Popup::NeedsCoins(price) => (text::NEEDS_COINS, price, PAPER),
        };
        let font = fonts.get(layout.face);
        self.popup.clear();
        let words = self
            .popup
            .spell(font, &|out| language.write(out, phrase, &[&figure]));
        let at = layout.place_text(place, words.width);
        self.popup.place(words, outlined(font, ramp.ink(6)), at);
        self.popup_subject = Some((popup, place));
        self.popup_top = at.y;
    }

    fn raise_popup(&mut self, layout: &Layout, popup: &Timed<(Popup, Vec2)>) {
        let rise = Vec2::from_ints(0, 24 + popup.age.min(12) as i32 / 2);
        let top = layout.place_text(popup.what.1 - rise, 0).y;
        self.popup.lower(top - self.popup_top);
        self.popup_top = top;
    }

    /// The catch, and under it the points.
    #[inline(never)]
    fn word_takings(
        &mut self,
        (layout, fonts, language): (&Layout, &Fonts, Language),
        toll: Toll,
        counted: Frames,
    ) {
        let phrase = match (toll.is_late, toll.is_great) {
            (true, _) => text::LATE_TOLL_OF,
            (_, true) => text::GREAT_TOLL_OF,
            _ => text::TOLL_OF,
        };
        let points = u64::from(toll.points) * u64::from(counted) / u64::from(COUNTING);
        let font = fonts.get(if toll.is_great {
            Face::Bold
        } else {
            layout.face
        });
        // Clear of the rider, and of whatever else is being said there.
        let y = if toll.at.y > Fixed::from_int(140) {
            76
        } else {
            156
        };
        self.takings.clear();
        let heading = self
            .takings
            .spell(font, &|out| language.write(out, phrase, &[&toll.catch]));
        let sum = self
            .takings
            .spell(font, &|out| _ = write!(out, "+{points}"));
        let top = layout.place_text(Vec2::from_ints(88, y), heading.width);
        let below = top + Point::new(0, font.line_height());
        self.takings
            .place(heading, outlined(font, GOLD.ink(6)), top);
        self.takings.place(sum, outlined(font, PAPER.ink(7)), below);
        self.toll = Some((toll, counted));
    }
}

fn outlined(font: &Font, ink: Ink) -> Pen<'_> {
    font.pen(ink).outlined(INK.ink(0)).aligned(Align::Center)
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
