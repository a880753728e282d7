//! What a cartridge draws with. Any numbers at all are clipped, and never cost more than the screen.

use std::io::Cursor;
use std::rc::Rc;

use cldc::Work;
use handset::lcd::{Area, Face, Font, Framebuffer, Ink, Palette, Point, Sprite};
use png::{Decoder, Transformations};

use crate::inks::Inks;
use crate::limits;

/// Further from any screen than the longest text or the largest image reaches.
const FAR: i32 = 1 << 14;

#[derive(Clone)]
pub struct Graphics {
    pub screen: Framebuffer,
    clip: Area,
    inks: Inks,
    /// Shared with snapshots, since neither ever changes.
    images: Vec<Rc<Sprite>>,
    fonts: Rc<[Font; 3]>,
}

/// A PNG whose header has been read.
pub struct Png<'a>(png::Reader<Cursor<&'a [u8]>>);

impl Graphics {
    pub fn new(width: u16, height: u16) -> Self {
        let screen = Framebuffer::new(width, height);
        Self {
            clip: screen.area(),
            screen,
            inks: Inks::new(),
            images: Vec::new(),
            fonts: Rc::new([Face::Tiny, Face::Regular, Face::Bold].map(|it| Font::bake(it, 1))),
        }
    }

    pub fn palette(&self) -> Palette<'_> {
        self.inks.palette()
    }

    /// Returns the work of the frame's drawing, and opens the clip for the next.
    pub fn end_frame(&mut self) -> Work {
        self.clip = self.screen.area();
        self.screen.take_work()
    }

    pub fn set_clip(&mut self, rectangle: [i32; 4]) {
        self.clip = near(rectangle);
    }

    pub fn fill_rect(&mut self, rectangle: [i32; 4], color: i32) {
        let ink = self.inks.of(color as u32);
        self.screen
            .clipped(self.clip, |it| it.fill(near(rectangle), ink));
    }

    /// Both ends included.
    pub fn draw_line(&mut self, from: Point, to: Point, color: i32) {
        let is_steep = from.y.abs_diff(to.y) > from.x.abs_diff(to.x);
        let flip = |it: Point| if is_steep { Point::new(it.y, it.x) } else { it };
        let mut ends = [flip(from), flip(to)];
        ends.sort_by_key(|it| it.x);
        let [from, to] = ends;
        let run = (i128::from(to.x) - i128::from(from.x)).max(1);
        let rise = i128::from(to.y) - i128::from(from.y);
        let point_at = |x: i32| {
            let along = i128::from(x) - i128::from(from.x);
            let y = i128::from(from.y) + (2 * along * rise + run).div_euclid(2 * run);
            flip(Point::new(x, y as i32))
        };
        let Area { width, height, .. } = self.screen.area();
        let points = (from.x.max(0)..=to.x.min(width.max(height))).map(point_at);
        let ink = self.inks.of(color as u32);
        self.screen.clipped(self.clip, |it| it.plot(points, ink));
    }

    /// With the top left of its first capital `at` a point.
    pub fn draw_text(&mut self, text: &str, at: Point, font: i32, color: i32) {
        let pen = self.fonts[font_index(font)].pen(self.inks.of(color as u32));
        let at = Point::new(at.x.clamp(-FAR, FAR), at.y.clamp(-FAR, FAR));
        self.screen.clipped(self.clip, |it| pen.write(it, at, text));
    }

    pub fn text_width(&self, text: &str, font: i32) -> i32 {
        self.fonts[font_index(font)].width(text)
    }

    /// Returns its number. A pixel that is less than half opaque is a hole.
    pub fn add_image(&mut self, Png(mut reader): Png) -> Result<i32, String> {
        if self.images.len() == limits::IMAGES {
            return Err(format!("it already has {} images", limits::IMAGES));
        }
        let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut bytes).map_err(|it| it.to_string())?;
        let mut pixels = bytes.chunks(frame.color_type.samples());
        let bounds = Area::new(0, 0, frame.width as i32, frame.height as i32);
        let image = Sprite::from_fn(bounds, |_| {
            let [red, green, blue, alpha] = rgba(pixels.next().unwrap_or(&[]));
            match alpha {
                ..128 => Ink::CLEAR,
                _ => self.inks.of(u32::from_be_bytes([0, red, green, blue])),
            }
        });
        self.images.push(Rc::new(image));
        Ok(self.images.len() as i32 - 1)
    }

    pub fn image(&self, number: i32) -> Option<Rc<Sprite>> {
        self.images.get(usize::try_from(number).ok()?).cloned()
    }

    /// Draws the part of `image` that lies in `region`, with the region's corner `at` a point.
    pub fn draw_region(&mut self, image: &Sprite, region: [i32; 4], at: Point) {
        let [x, y, width, height] = region;
        let shift = |to: i32, from: i32| to.saturating_sub(from).clamp(-FAR, FAR);
        let corner = Point::new(shift(at.x, x), shift(at.y, y));
        let shown = near([at.x, at.y, width, height]).overlap(self.clip);
        self.screen
            .clipped(shown.unwrap_or_default(), |it| it.blit(image, corner));
    }
}

impl<'a> Png<'a> {
    pub fn open(file: &'a [u8]) -> Result<Self, String> {
        let mut decoder = Decoder::new(Cursor::new(file));
        decoder.set_transformations(Transformations::normalize_to_color8());
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let reader = decoder.read_info().map_err(|it| it.to_string())?;
        let (width, height) = reader.info().size();
        match width.max(height) {
            ..=limits::IMAGE_SIDE => Ok(Self(reader)),
            _ => Err(format!("a side is over {} pixels", limits::IMAGE_SIDE)),
        }
    }

    pub fn pixels(&self) -> usize {
        let (width, height) = self.0.info().size();
        (width * height) as usize
    }
}

/// The part of `x, y, width, height` that is near enough to matter.
fn near([x, y, width, height]: [i32; 4]) -> Area {
    let span = |start: i32, length: i32| {
        let end = start.saturating_add(length.max(0)).clamp(-FAR, FAR);
        let start = start.clamp(-FAR, FAR);
        (start, end - start)
    };
    let (x, width) = span(x, width);
    let (y, height) = span(y, height);
    Area::new(x, y, width, height)
}

fn font_index(font: i32) -> usize {
    font.clamp(0, 2) as usize
}

fn rgba(pixel: &[u8]) -> [u8; 4] {
    match *pixel {
        [grey] => [grey, grey, grey, u8::MAX],
        [grey, alpha] => [grey, grey, grey, alpha],
        [red, green, blue] => [red, green, blue, u8::MAX],
        [red, green, blue, alpha] => [red, green, blue, alpha],
        _ => [0; 4],
    }
}
