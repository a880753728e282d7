//! The picture. It is all rectangles, so that it fits any screen.

use midlet::{Color, Font, Graphics, Point, Rect};

use crate::field::Field;

const NIGHT: Color = 0x10_2018;
const HEDGE: Color = 0x4C_7A4A;
const GRASS: Color = 0x22_4433;
const MOWN_GRASS: Color = 0x28_5038;
const SCALES: [Color; 2] = [0xFF_DD55, 0xEE_AA33];
const APPLE: Color = 0xEE_4444;
const LEAF: Color = 0x88_DD66;
const CREAM: Color = 0xFF_F8E0;

const BAR_HEIGHT: i32 = 15;
const CELLS_ON_SHORT_SIDE: i32 = 16;
const TITLE: [&str; 5] = [
    "### ### ### # # ###",
    "#   # # # # # # #  ",
    "### # # ### ##  ## ",
    "  # # # # # # # #  ",
    "### # # # # # # ###",
];

/// Where things go on this handset.
pub struct Layout {
    pub columns: i32,
    pub rows: i32,
    cell: i32,
    lawn: Rect,
}

impl Layout {
    pub fn new(screen: Rect) -> Self {
        let room = Rect::new(0, BAR_HEIGHT, screen.width, screen.height - BAR_HEIGHT).inset(3);
        let cell = (room.width.min(room.height) / CELLS_ON_SHORT_SIDE).max(7);
        let columns = room.width / cell;
        let rows = room.height / cell;
        Self {
            columns,
            rows,
            cell,
            lawn: centered(room.center(), columns * cell, rows * cell),
        }
    }

    pub fn paint_field(&self, graphics: &mut Graphics, field: &Field) {
        graphics.clear(NIGHT);
        graphics.fill_rect(self.lawn.inset(-2), HEDGE);
        for row in 0..self.rows {
            let stripe = self.span((0, row), (self.columns - 1, row));
            graphics.fill_rect(stripe, [GRASS, MOWN_GRASS][row as usize % 2]);
        }
        self.paint_apple(graphics, field.apple);
        let joints = field.body.iter().zip(field.body.iter().skip(1));
        for (index, (&front, &back)) in joints.enumerate().rev() {
            graphics.fill_rect(self.span(front, back).inset(1), SCALES[index % 2]);
        }
        self.paint_head(graphics, field.body[0], field.direction);
    }

    pub fn paint_scores(&self, graphics: &mut Graphics, score: u32, best: u32) {
        let Rect { x, y, width, .. } = self.lawn;
        let top = y - 12;
        graphics.draw_text(&score.to_string(), (x, top - 3), Font::Bold, CREAM);
        let best = format!("Best {best}");
        let left = x + width - Font::Regular.width(&best);
        graphics.draw_text(&best, (left, top), Font::Regular, LEAF);
    }

    pub fn paint_title(&self, graphics: &mut Graphics) {
        let block = self.lawn.width / 23;
        let (x, y) = self.lawn.center();
        let word = centered((x, y - 4 * block), 19 * block, 5 * block);
        for (row, line) in (0..).zip(TITLE) {
            // A call costs the same whatever its size, so each stroke is one.
            let mut left = word.x;
            for stroke in line.split(' ') {
                let width = stroke.len() as i32 * block;
                if width > 0 {
                    let face = Rect::new(left, word.y + row * block, width, block);
                    graphics.fill_rect(face, SCALES[usize::from(row > 2)]);
                }
                left += width + block;
            }
        }
        write_centered(graphics, "5 to play", (x, y + block), Font::Regular, CREAM);
    }

    pub fn paint_notice(&self, graphics: &mut Graphics, heading: &str, hint: &str) {
        let (x, y) = self.lawn.center();
        let card = centered((x, y), 100, 38);
        graphics.fill_rect(card.inset(-1), SCALES[1]);
        graphics.fill_rect(card, NIGHT);
        write_centered(graphics, heading, (x, y - 13), Font::Bold, SCALES[0]);
        write_centered(graphics, hint, (x, y + 5), Font::Regular, CREAM);
    }

    fn paint_head(&self, graphics: &mut Graphics, cell: Point, (ahead_x, ahead_y): Point) {
        let head = self.span(cell, cell);
        fill_rounded(graphics, head, SCALES[0]);
        let (x, y) = head.center();
        let reach = self.cell / 4;
        let size = self.cell / 5;
        for side in [-reach, reach] {
            let eye = (x + ahead_x + side * ahead_y, y + ahead_y + side * ahead_x);
            graphics.fill_rect(centered(eye, size, size), NIGHT);
        }
    }

    fn paint_apple(&self, graphics: &mut Graphics, cell: Point) {
        let apple = self.span(cell, cell).inset(self.cell / 10);
        let Rect { x, y, width, .. } = apple;
        let dot = width / 4;
        fill_rounded(graphics, apple, APPLE);
        graphics.fill_rect(Rect::new(x + dot, y + dot, dot, dot), CREAM);
        graphics.fill_rect(Rect::new(x + width / 2, y - 1, dot + 1, dot), LEAF);
    }

    /// The pixels of two cells and of those between them.
    fn span(&self, a: Point, b: Point) -> Rect {
        Rect::new(
            self.lawn.x + a.0.min(b.0) * self.cell,
            self.lawn.y + a.1.min(b.1) * self.cell,
            ((a.0 - b.0).abs() + 1) * self.cell,
            ((a.1 - b.1).abs() + 1) * self.cell,
        )
    }
}

fn centered((x, y): Point, width: i32, height: i32) -> Rect {
    Rect::new(x - width / 2, y - height / 2, width, height)
}

fn fill_rounded(graphics: &mut Graphics, square: Rect, color: Color) {
    let Rect {
        x,
        y,
        width,
        height,
    } = square;
    let inner = square.inset(width / 6);
    graphics.fill_rect(Rect { x, width, ..inner }, color);
    graphics.fill_rect(Rect { y, height, ..inner }, color);
}

fn write_centered(graphics: &mut Graphics, text: &str, (x, y): Point, font: Font, color: Color) {
    graphics.draw_text(text, (x - font.width(text) / 2, y), font, color);
}
