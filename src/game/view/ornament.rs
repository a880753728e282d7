//! The lacquer and gilt that frame the field, the banners and the dialogs.

use cldc::Frames;
use handset::lcd::{Area, Framebuffer, Ink, Point};

use super::layout::{CellForm, Layout, Readout};
use crate::art::palette::{CINNABAR, GOLD, INK, LACQUER, PAPER};

/// In dots, the most that a band of one line of text needs.
pub(super) const SLIM_PANEL: i32 = 12;

/// One repeat of the thunder pattern that borders old bronzes.
#[rustfmt::skip]
const FRET: [&[u8; 8]; 7] = [
    b"#######.",
    b"#.....#.",
    b"#.###.#.",
    b"#.#...#.",
    b"#.#####.",
    b"#.......",
    b"########",
];

/// The bracket in a plaque's top left corner.
#[rustfmt::skip]
const BRACKET: [&[u8; 7]; 7] = [
    b"###.###",
    b"#.#.#..",
    b"#####..",
    b"..#....",
    b"###....",
    b"#......",
    b"#......",
];

/// One to nine, as a seal has them.
const NUMERALS: [&[u8; 71]; 7] = [
    b"....... ....... .#####. ####### ####### ...#... ..#.... ..#.#.. ..#....",
    b"....... .#####. ....... #.#.#.# ..#.... ...#... ..#.... ..#.#.. ..#....",
    b"....... ....... ....... #.#.#.# ..#.... ####### ####### ..#.#.. #####..",
    b"####### ....... ..###.. #.#.#.# .#####. ....... ..#.... ..#.#.. ..#.#..",
    b"....... ....... ....... ##..### ..#..#. ..#.#.. ..#.... .#...#. ..#.#..",
    b"....... ####### ....... #.....# ..#..#. .#...#. ..#...# .#...#. .#..#.#",
    b"....... ....... ####### ####### ####### #.....# ..##### #.....# #...###",
];

/// The colour at `pixel` of one of the panels around the field.
pub(super) fn panel_ink(layout: &Layout, panel: Area, pixel: Point) -> Ink {
    let dot = layout.dot;
    let from_field = distance(layout.clear, pixel) / dot;
    if from_field == 0 {
        return GOLD.ink(3);
    }
    for cell in &layout.cells {
        let is_key = matches!(cell.readout, Readout::LeftKey | Readout::RightKey);
        if is_key && panel.overlap(cell.area).is_some() {
            match (pixel.y - cell.area.y).div_euclid(dot) {
                -2.. => return INK.ink(1),
                -3 => return GOLD.ink(1),
                _ => {}
            }
        }
        // Readouts in a column sit on dark tablets, clear of the pattern.
        if cell.form == CellForm::Captioned {
            match distance(cell.area, pixel) / dot {
                ..1 => return INK.ink(0),
                1 => return GOLD.ink(2),
                _ => {}
            }
        }
    }
    let is_far = panel.width == layout.screen.width && from_field > 22;
    let has_tablets = layout
        .cells
        .iter()
        .any(|cell| cell.form == CellForm::Captioned);
    if has_tablets || is_far {
        let is_raised = is_on_fret((pixel.x - panel.x) / dot, pixel.y / dot);
        return LACQUER.ink(if is_raised { 3 } else { 2 });
    }
    let is_glossy = panel.height > SLIM_PANEL * dot && from_field <= 2;
    LACQUER.ink(if is_glossy { 3 } else { 2 })
}

/// Whether the thunder pattern, repeated every 8 dots each way, covers a dot.
pub(super) fn is_on_fret(x: i32, y: i32) -> bool {
    let row = FRET.get(y as usize % 8);
    row.is_some_and(|row| row[x as usize % 8] == b'#')
}

/// The pixels between `area` and `pixel`, as a king walks; -1 inside it.
fn distance(area: Area, pixel: Point) -> i32 {
    let across = (area.x - 1 - pixel.x).max(pixel.x - area.right());
    let down = (area.y - 1 - pixel.y).max(pixel.y - area.bottom());
    across.max(down).max(-1)
}

/// A dark board in a cinnabar frame, with a gilt line that knots at the corners.
pub(super) fn plaque(screen: &mut Framebuffer, area: Area, dot: i32) {
    border(screen, area, dot, INK.ink(0));
    border(screen, area.inset(dot), dot, CINNABAR.ink(3));
    screen.fill(area.inset(2 * dot), INK.ink(1));
    let line = area.inset(3 * dot);
    border(screen, line, dot, GOLD.ink(3));
    let size = BRACKET.len() as i32 * dot;
    for x in [line.x, line.right() - size] {
        for y in [line.y, line.bottom() - size] {
            screen.recolor(Area::new(x, y, size, size), |pixel, _| {
                let across = (pixel.x - line.x).min(line.right() - 1 - pixel.x) / dot;
                let down = (pixel.y - line.y).min(line.bottom() - 1 - pixel.y) / dot;
                match BRACKET[down as usize][across as usize] {
                    b'#' => GOLD.ink(5),
                    _ => INK.ink(1),
                }
            });
        }
    }
}

/// A square of cinnabar that comes down on `middle` in its first frames. Returns its face.
pub(super) fn seal(screen: &mut Framebuffer, middle: Point, stroke: i32, age: Frames) -> Area {
    let face = Area::new(
        middle.x - stroke * 7 / 2,
        middle.y - stroke * 7 / 2,
        7 * stroke,
        7 * stroke,
    );
    let lift = 3_u32.saturating_sub(age) as i32;
    let block = face.inset(-(2 + lift) * stroke);
    let line = (stroke / 2).max(1);
    screen.fill(block.inset(-line), INK.ink(0));
    screen.fill(block, CINNABAR.ink(4));
    screen.fill(block.inset(stroke / 2), CINNABAR.ink(7));
    screen.fill(block.inset(stroke / 2 + line), CINNABAR.ink(4));
    face
}

/// `index` counts from 0.
pub(super) fn numbered_seal(
    screen: &mut Framebuffer,
    middle: Point,
    stroke: i32,
    age: Frames,
    index: usize,
) {
    let face = seal(screen, middle, stroke, age);
    screen.recolor(face, |pixel, ink| {
        let Point { x, y } = pixel - face.corner();
        match NUMERALS[(y / stroke) as usize].get(8 * index + (x / stroke) as usize) {
            Some(b'#') => PAPER.ink(7),
            _ => ink,
        }
    });
}

/// A gilt line through the middle of `gap`, with as large a lozenge as that has room for.
pub(super) fn divider(screen: &mut Framebuffer, gap: Area, dot: i32) {
    let middle = Point::new(gap.x + gap.width / 2, gap.bottom() - gap.height / 2);
    let bar = |width, reach: i32| {
        Area::new(
            middle.x - width / 2,
            middle.y - reach * dot,
            width,
            (2 * reach + 1) * dot,
        )
    };
    screen.fill(bar(gap.width, 0), GOLD.ink(2));
    screen.fill(bar(gap.width / 2, 0), GOLD.ink(4));
    let size = gap.height / dot / 4;
    for reach in 0..=size {
        screen.fill(bar((2 * (size - reach) + 1) * dot, reach), CINNABAR.ink(5));
    }
}

/// The outermost `thickness` pixels of `area`.
fn border(screen: &mut Framebuffer, area: Area, thickness: i32, ink: Ink) {
    for y in [area.y, area.bottom() - thickness] {
        screen.fill(Area::new(area.x, y, area.width, thickness), ink);
    }
    for x in [area.x, area.right() - thickness] {
        screen.fill(Area::new(x, area.y, thickness, area.height), ink);
    }
}
