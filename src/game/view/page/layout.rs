//! Fits a page to a screen: the largest lettering in which all of it can be read.

use handset::lcd::{Area, Face, Font, StackString, stack_format};

use super::{Page, Row, RowStyle, View};

/// Dots from a plaque's edge to its text.
const PADDING: i32 = 7;
/// A list that scrolls shows at least this many rows.
const FEWEST_ROWS: usize = 3;

/// One way to set a page.
#[derive(Clone, Copy)]
struct PageStyle {
    heading: Face,
    body: Face,
    note: Face,
    /// Dots between rows.
    leading: i32,
    /// Pictures and rows' remarks.
    keeps_extras: bool,
}

/// From the most generous to the most cramped.
const STYLES: [PageStyle; 8] = [
    PageStyle::new(Face::Bold, Face::Regular, Face::Regular, 8, true),
    PageStyle::new(Face::Bold, Face::Regular, Face::Regular, 6, true),
    PageStyle::new(Face::Regular, Face::Regular, Face::Regular, 4, true),
    PageStyle::new(Face::Regular, Face::Regular, Face::Tiny, 4, true),
    PageStyle::new(Face::Regular, Face::Tiny, Face::Tiny, 4, true),
    PageStyle::new(Face::Tiny, Face::Tiny, Face::Tiny, 2, true),
    PageStyle::new(Face::Tiny, Face::Tiny, Face::Tiny, 2, false),
    PageStyle::new(Face::Tiny, Face::Tiny, Face::Tiny, 1, false),
];

impl PageStyle {
    const fn new(heading: Face, body: Face, note: Face, leading: i32, keeps_extras: bool) -> Self {
        Self {
            heading,
            body,
            note,
            leading,
            keeps_extras,
        }
    }
}

/// Where the parts of a page go.
pub(super) struct PageLayout<'a> {
    pub heading: &'a Font,
    pub body: &'a Font,
    pub note: &'a Font,
    pub keys: &'a Font,
    pub key_bar: Area,
    pub plaque: Area,
    pub text: Area,
    pub title_height: i32,
    pub picture_height: i32,
    pub row_height: i32,
    pub rows_shown: usize,
    pub shows_remarks: bool,
    pub is_whole: bool,
    note_gap: i32,
}

impl<'a> PageLayout<'a> {
    pub fn new(view: &'a View, page: &Page) -> Self {
        let layout = |&style| Self::in_style(view, page, style);
        let layouts = || STYLES.iter().map(layout).filter(|it| it.is_whole);
        // A short menu is worth smaller letters; a long list will scroll anyway.
        let is_unscrolled = |it: &Self| it.rows_shown == page.rows && it.body.cap_height() > 5;
        let covered = |it: &Self| (horizon(view, page) - it.plaque.y).max(0);
        let best = match is_caption(page) {
            true => layouts().min_by_key(|it| (page.rows - it.rows_shown, covered(it))),
            false => layouts().find(is_unscrolled).or_else(|| layouts().nth(1)),
        };
        let best = best.or_else(|| layouts().next());
        best.unwrap_or_else(|| layout(&STYLES[STYLES.len() - 1]))
    }

    /// Under the title. The rows begin where it ends, and it has no height where there is none.
    pub fn picture_area(&self) -> Area {
        Area {
            y: self.text.y + self.title_height,
            height: self.picture_height,
            ..self.text
        }
    }

    /// Beside the title, for a seal that has no room under it.
    pub fn corner(&self) -> Area {
        let side = self.title_height;
        Area::new(self.text.right() - side, self.text.y - side / 4, side, side)
    }

    pub fn above_keys(&self) -> Area {
        Area::new(0, 0, self.key_bar.width, self.key_bar.y)
    }

    /// With the air beneath them.
    pub fn rows_height(&self) -> i32 {
        self.rows_shown as i32 * self.row_height + self.note_gap
    }

    fn in_style(view: &'a View, page: &Page, style: PageStyle) -> Self {
        let dot = view.layout.dot;
        let screen = view.layout.screen;
        let fonts = &view.fonts;
        let [left, right] = page.soft_keys;
        let keys_fit =
            |font: &Font| font.width(left) + font.width(right) + 12 * dot <= screen.width;
        let keys = fonts.largest(Face::Regular, |font| keys_fit(font) && screen.height >= 120);
        let bar_height = keys.cap_height() + 6 * dot;
        let key_bar = Area::new(0, screen.height - bar_height, screen.width, bar_height);

        // On the narrowest screens the plaque gives up its outer frame.
        let margin = match screen.width / dot {
            200.. => 16 * dot,
            120.. => 2 * dot,
            _ => -2 * dot,
        };
        let measure = (screen.width - 2 * (margin + PADDING * dot)).min(200 * dot);
        let heading = fonts.fitting(style.heading, page.title, measure - 8 * dot);
        let body = fonts.get(style.body);
        let note = fonts.get(style.note);
        let rows = (0..page.rows).map(|index| page.row_shown(index, style.keeps_extras));
        let widest_row = rows.map(|it| row_width(&it, body, dot));
        let widest = widest_row.max().unwrap_or(0).max(heading.width(page.title));
        let width = match page.note.is_empty() && page.picture.is_none() {
            true if is_beside_temple(view, page) => (widest + screen.width / 24).min(measure),
            true => (widest + 24 * dot).min(measure),
            false => measure,
        };

        let title_gap = (style.leading * 3).min(10) * dot;
        let title_height = i32::from(!page.title.is_empty()) * (heading.cap_height() + title_gap);
        let picture = page
            .picture
            .filter(|it| style.keeps_extras || it.is_essential());
        let picture_height = picture.map_or(0, |it| it.height(view));
        let note_lines = note.wrap(page.note, width).filter(|line| !line.is_empty());
        let note_lines = note_lines.count() as i32;
        let note_gap =
            i32::from(page.rows > 0 && note_lines > 0) * (2 * style.leading).min(4) * dot;
        // A menu keeps room for a longer note, so that it holds still as the cursor moves.
        let note_lines = match page.cursor {
            Some(_) if note_lines > 0 => note_lines.max(2),
            _ => note_lines,
        };
        let rest = title_height + picture_height + note_gap + note_lines * note.line_height();

        let top = if page.has_logotype {
            key_bar.y * 2 / 5
        } else {
            2 * dot
        };
        let room = key_bar.y - top - 2 * (PADDING + 1) * dot;
        let is_tall =
            (0..page.rows).any(|it| body.is_tall(&page.row_shown(it, style.keeps_extras).label));
        let row_height = body.cap_height() + style.leading.max(3 * i32::from(is_tall)) * dot;
        let rows_shown = page.rows.min(((room - rest) / row_height).max(0) as usize);
        let rows_needed = page
            .cursor
            .map_or(page.rows, |_| page.rows.min(FEWEST_ROWS));
        let height = rest + rows_shown as i32 * row_height;
        let slack = (room - height).max(0);
        // Low on the landscape, so that the temple shows above.
        let above = match view.title_art {
            Some(_) => slack - slack / 16,
            None => slack / 2,
        };
        let x = match is_beside_temple(view, page) {
            true => (screen.width / 4 - width / 2).max((PADDING + 1) * dot),
            false => (screen.width - width) / 2,
        };
        let text = Area::new(x, top + PADDING * dot + above, width, height);
        Self {
            heading,
            body,
            note,
            keys,
            key_bar,
            plaque: text.inset(-PADDING * dot),
            text,
            title_height,
            picture_height,
            row_height,
            rows_shown,
            shows_remarks: style.keeps_extras,
            is_whole: keys_fit(keys)
                && widest <= width
                && height <= room
                && rows_shown >= rows_needed,
            note_gap,
        }
    }
}

/// Where the landscape's temple ends, and a plaque may begin.
fn horizon(view: &View, page: &Page) -> i32 {
    let percent = match page.has_logotype {
        true if is_beside_temple(view, page) => 0,
        true => 56,
        false => 40,
    };
    view.layout.screen.height * percent / 100
}

/// The title's menu has no room under the temple unless the screen is tall.
fn is_beside_temple(view: &View, page: &Page) -> bool {
    page.has_logotype && view.layout.screen.height * 10 < view.layout.screen.width * 11
}

/// The title and the ending, where the landscape matters more than the size of the letters.
fn is_caption(page: &Page) -> bool {
    page.has_logotype || page.rows == 0 && page.picture.is_none()
}

/// A value, between arrows if left and right would change it.
pub(super) fn with_arrows(value: &str, has_arrows: bool) -> StackString {
    match has_arrows {
        true => stack_format!("←{value}→"),
        false => value.into(),
    }
}

fn row_width(row: &Row, font: &Font, dot: i32) -> i32 {
    let value = row.value.as_ref().filter(|it| !it.is_empty());
    let value =
        value.map(|it| font.width(&with_arrows(it, row.style == RowStyle::Setting)) + 3 * dot);
    font.width(&row.label) + value.unwrap_or(0) + 2 * dot
}
