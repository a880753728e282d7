//! Menus and messages: a plaque above two labelled soft keys.

mod layout;
mod picture;
mod tap_target;

use cldc::Frames;
use handset::lcd::{Align, Area, Font, Framebuffer, Point, StackString, stack_format};

pub(crate) use picture::Picture;
pub(crate) use tap_target::TapTarget;

use super::ornament::{divider, plaque};
use super::{Speaker, Speech, View};
use crate::art::palette::{CINNABAR, GOLD, INK, PAPER};
use layout::PageLayout;

/// What a screen says. Any part may be empty.
pub(crate) struct Page<'a> {
    /// Stands under the logotype, in place of a title.
    pub has_logotype: bool,
    pub title: &'a str,
    pub picture: Option<Picture>,
    pub rows: usize,
    pub row: &'a dyn Fn(usize) -> Row,
    /// A list with a cursor scrolls.
    pub cursor: Option<usize>,
    pub note: &'a str,
    pub soft_keys: [&'a str; 2],
    /// Makes it a dialogue, in which the title is this speaker's name and the note their words.
    pub speaker: Option<Speaker>,
    /// For figures that count up one after another, how long they have been at it.
    pub counted: Option<Frames>,
}

impl Page<'_> {
    pub const BLANK: Self = Page {
        has_logotype: false,
        title: "",
        picture: None,
        rows: 0,
        row: &|_| Row::centred(""),
        cursor: None,
        note: "",
        soft_keys: ["", ""],
        speaker: None,
        counted: None,
    };

    /// How long each figure takes to count up.
    pub const COUNTING: Frames = 6;

    fn speech(&self) -> Option<Speech<'_>> {
        self.speaker.map(|speaker| Speech {
            speaker,
            name: self.title,
            words: self.note,
        })
    }

    /// `value` as it stands in row `index`, if the count has reached that.
    fn count_up(&self, index: usize, value: StackString) -> StackString {
        let Some(age) = self.counted else {
            return value;
        };
        let frames = age.saturating_sub(index as Frames * Self::COUNTING);
        match (frames.min(Self::COUNTING), value.parse::<u32>()) {
            (0, _) => "".into(),
            (frames @ ..Self::COUNTING, Ok(all)) => {
                stack_format!("{}", all / Self::COUNTING * frames)
            }
            _ => value,
        }
    }

    fn row_shown(&self, index: usize, shows_remark: bool) -> Row {
        let mut row = (self.row)(index);
        if shows_remark && !row.remark.is_empty() {
            row.label = stack_format!("{} {}", &*row.label, &*row.remark);
        }
        row
    }
}

/// A line of a menu or a table. With no value, its label is centred.
pub(crate) struct Row {
    pub label: StackString,
    /// Follows the label, on a screen with room for it.
    pub remark: StackString,
    pub value: Option<StackString>,
    pub style: RowStyle,
}

impl Row {
    pub fn centred(label: &str) -> Self {
        Self {
            label: label.into(),
            remark: "".into(),
            value: None,
            style: RowStyle::Plain,
        }
    }

    pub fn pair(label: &str, value: StackString, style: RowStyle) -> Self {
        Self {
            label: label.into(),
            remark: "".into(),
            value: Some(value),
            style,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RowStyle {
    Plain,
    Bright,
    /// Left and right change its value.
    Setting,
}

impl View {
    /// Paints over whatever is on the screen.
    pub(crate) fn paint_page(&self, screen: &mut Framebuffer, page: &Page, clock: Frames) {
        let layout = PageLayout::new(self, page);
        let dot = self.layout.dot;
        self.paint_soft_keys(screen, &layout, page.soft_keys);
        if let Some(speech) = page.speech() {
            return self.paint_dialogue(screen, layout.above_keys(), speech);
        }
        if page.has_logotype {
            self.paint_logotype(screen, &layout);
        }
        plaque(screen, layout.plaque, dot);

        let mut at = Point::new(layout.text.x + layout.text.width / 2, layout.text.y);
        if !page.title.is_empty() {
            let pen = layout
                .heading
                .pen(GOLD.ink(6))
                .with_sheen()
                .shadowed(GOLD.ink(1));
            pen.aligned(Align::Center).write(screen, at, page.title);
            at.y += layout.title_height;
            let gap = layout.title_height - layout.heading.cap_height();
            divider(
                screen,
                Area::new(layout.text.x, at.y - gap, layout.text.width, gap),
                dot,
            );
        }
        match page.picture {
            Some(picture) if layout.picture_height > 0 => {
                picture.paint(screen, self, layout.picture_area(), clock);
            }
            Some(seal @ Picture::Grade(..)) => seal.paint(screen, self, layout.corner(), clock),
            _ => {}
        }
        at.y += layout.picture_height;
        self.paint_rows(screen, page, &layout, at.y);
        at.y += layout.rows_height();
        let ink = PAPER.ink(if page.rows > 0 { 3 } else { 6 });
        for line in layout.note.wrap(page.note, layout.text.width) {
            layout
                .note
                .pen(ink)
                .aligned(Align::Center)
                .write(screen, at, line);
            at.y += layout.note.line_height();
        }
    }

    /// Whether all of `page` can be read on this screen.
    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub(crate) fn can_show(&self, page: &Page) -> bool {
        let layout = PageLayout::new(self, page);
        let rows = (0..page.rows).map(page.row);
        let mut texts = rows
            .flat_map(|it| [it.label, it.remark])
            .chain([page.title.into(), page.note.into()]);
        texts.all(|text| text.chars().all(|it| layout.body.has(it)))
            && match page.speech() {
                Some(speech) => self.has_room_for_dialogue(layout.above_keys(), speech),
                None => layout.is_whole,
            }
    }

    /// Above the plaque, and clear of the moon.
    fn paint_logotype(&self, screen: &mut Framebuffer, layout: &PageLayout) {
        let Some(title_art) = &self.title_art else {
            return;
        };
        let logotype = title_art.logotype.sprite();
        let dot = self.layout.dot;
        let bounds = logotype.area_at(Point::default());
        let whole = self.layout.screen;
        let x = (layout.text.x + layout.text.width / 2).max(3 * dot - bounds.x);
        let sky = whole.height * 3 / 10 - layout.body.line_height();
        let at = Point::new(x, (sky / 2 + dot).max(2 * dot - bounds.y));
        screen.blit(logotype, at);
        let below = Point::new(x, logotype.area_at(at).bottom() + dot);
        if below.y + layout.body.line_height() <= layout.plaque.y {
            let pen = layout.body.pen(PAPER.ink(7)).shadowed(INK.ink(0));
            pen.aligned(Align::Center)
                .write(screen, below, "K U N L U N");
        }
    }

    fn paint_rows(&self, screen: &mut Framebuffer, page: &Page, layout: &PageLayout, top: i32) {
        let dot = self.layout.dot;
        let shown = layout.rows_shown;
        let first = page.first_row(shown);
        for (slot, index) in (0..).zip(first..first + shown) {
            let y = top + slot * layout.row_height;
            let line = Area::new(layout.text.x, y, layout.text.width, layout.row_height);
            let is_chosen = page.cursor == Some(index);
            if is_chosen {
                let bar = Area::new(line.x - dot, y, line.width + 2 * dot, line.height);
                screen.fill(bar, CINNABAR.ink(3));
                screen.fill(Area { height: dot, ..bar }, CINNABAR.ink(4));
            }
            let mut row = page.row_shown(index, layout.shows_remarks);
            row.value = row.value.map(|it| page.count_up(index, it));
            paint_row(screen, layout.body, &row, line.inset(dot), is_chosen);
        }
        if shown < page.rows {
            let length = shown as i32 * layout.row_height;
            let along = |row: usize| top + length * row as i32 / page.rows as i32;
            let (x, y) = (layout.plaque.right() - 5 * dot, along(first));
            screen.fill(
                Area::new(x, y, 3 * dot, along(first + shown) - y),
                GOLD.ink(6),
            );
        }
    }

    fn paint_soft_keys(
        &self,
        screen: &mut Framebuffer,
        layout: &PageLayout,
        [left, right]: [&str; 2],
    ) {
        let dot = self.layout.dot;
        let bar = layout.key_bar;
        screen.fill(bar, INK.ink(1));
        screen.fill(Area { height: dot, ..bar }, GOLD.ink(3));
        let pen = layout.keys.pen(PAPER.ink(7));
        let y = bar.y + 3 * dot;
        pen.write(screen, Point::new(3 * dot, y), left);
        let corner = Point::new(bar.width - 3 * dot, y);
        pen.aligned(Align::Right).write(screen, corner, right);
    }
}

fn paint_row(screen: &mut Framebuffer, font: &Font, row: &Row, line: Area, is_chosen: bool) {
    let ink = match row.style {
        _ if is_chosen => PAPER.ink(7),
        RowStyle::Bright => GOLD.ink(6),
        RowStyle::Plain | RowStyle::Setting => PAPER.ink(5),
    };
    let at = |x| Point::new(x, line.y + (line.height - font.cap_height()) / 2);
    let Some(value) = &row.value else {
        let pen = font.pen(ink).aligned(Align::Center);
        return pen.write(screen, at(line.x + line.width / 2), &row.label);
    };
    font.pen(ink).write(screen, at(line.x), &row.label);
    let pen = font.pen(GOLD.ink(6));
    let value = layout::with_arrows(value, is_chosen && row.style == RowStyle::Setting);
    pen.aligned(Align::Right)
        .write(screen, at(line.right()), &value);
}
