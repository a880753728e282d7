//! Drawing. Whatever lies off the screen is clipped.

use crate::{screen, sys};

/// `0xRRGGBB`. A game can show 255 in all, and any more get the nearest of those.
pub type Color = u32;

/// `(x, y)` in pixels, from the top left.
pub type Point = (i32, i32);

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// From its top left corner and its size.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// Smaller by `margin` on every side.
    pub const fn inset(self, margin: i32) -> Self {
        Self::new(
            self.x + margin,
            self.y + margin,
            self.width - 2 * margin,
            self.height - 2 * margin,
        )
    }

    /// Its middle.
    pub const fn center(self) -> Point {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Whether the pixel is one of its own.
    pub const fn contains(self, (x, y): Point) -> bool {
        self.x <= x && x < self.x + self.width && self.y <= y && y < self.y + self.height
    }

    /// Whether they share a pixel.
    pub const fn overlaps(self, other: Self) -> bool {
        self.x < other.x + other.width
            && other.x < self.x + self.width
            && self.y < other.y + other.height
            && other.y < self.y + self.height
    }
}

/// The handset's fonts, which are the same size on every screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// Capitals, 5 pixels high.
    Tiny,
    /// Its capitals are 7 pixels high.
    Regular,
    /// For headings, 10 pixels high.
    Bold,
}

impl Font {
    /// In pixels.
    pub fn width(self, text: &str) -> i32 {
        sys::text_width(text, self as i32)
    }
}

/// A picture that the handset holds for the rest of the run, at a byte of the heap for each pixel.
#[derive(Clone, Copy, Debug)]
pub struct Image(i32);

impl Image {
    /// From a PNG file, as `include_bytes!` gives it. A pixel that is less than half opaque is a hole.
    pub fn from_png(file: &[u8]) -> Self {
        Self(sys::load_image(file))
    }

    /// All of it, from `(0, 0)`.
    pub fn bounds(self) -> Rect {
        Rect::new(0, 0, sys::image_width(self.0), sys::image_height(self.0))
    }
}

/// The screen, during [`paint`](crate::Midlet::paint).
pub struct Graphics(pub(crate) ());

impl Graphics {
    /// Fills all of it.
    pub fn clear(&mut self, color: Color) {
        self.fill_rect(screen(), color);
    }

    /// In one flat colour.
    pub fn fill_rect(&mut self, rect: Rect, color: Color) {
        sys::fill_rect(rect.x, rect.y, rect.width, rect.height, color);
    }

    /// Both ends included.
    pub fn draw_line(&mut self, from: Point, to: Point, color: Color) {
        sys::draw_line(from.0, from.1, to.0, to.1, color);
    }

    /// One line, with its top left `at` a point.
    pub fn draw_text(&mut self, text: &str, at: Point, font: Font, color: Color) {
        sys::draw_text(text, at.0, at.1, font as i32, color);
    }

    /// With its top left `at` a point.
    pub fn draw_image(&mut self, image: Image, at: Point) {
        self.draw_region(image, Rect::new(0, 0, i32::MAX, i32::MAX), at);
    }

    /// One part of an image, with that part's top left `at` a point.
    pub fn draw_region(&mut self, image: Image, part: Rect, at: Point) {
        sys::draw_region(image.0, part.x, part.y, part.width, part.height, at.0, at.1);
    }

    /// Keeps drawing inside `rect`, until the next call or the end of the frame.
    pub fn set_clip(&mut self, rect: Rect) {
        sys::set_clip(rect.x, rect.y, rect.width, rect.height);
    }
}
