//! The back buffer that a frame is painted on.

use alloc::vec;
use alloc::vec::Vec;

use cldc::{Operation, Task, Work};

use super::edges::Edges;
use super::stamp::{PADDING, Rows, stamp};
use super::{Area, Ink, Palette, Point, Ramp, Sprite};

/// For the layers that a framebuffer has counted: never drawn, once, twice, and so on up to seven times or more.
pub const LAYER_PALETTE: Palette = Palette(&[[
    0x00_0000, 0x12_2B57, 0x1F_77B4, 0x2C_B67D, 0xF2_D43D, 0xF2_8E2B, 0xE1_3B3B, 0xFF_FFFF,
]]);

/// A screenful of inks, which counts the work of drawing on it.
#[derive(Clone)]
pub struct Framebuffer {
    area: Area,
    clip: Edges,
    /// Padded at each end. With none, drawing is only counted.
    inks: Vec<u8>,
    /// Laid out as the inks are, if they are being counted: how often each has been drawn.
    layers: Vec<u8>,
    runs_native_loops: bool,
    work: Work,
}

impl Framebuffer {
    pub fn new(width: u16, height: u16) -> Self {
        Self {
            inks: vec![0; usize::from(width) * usize::from(height) + 2 * PADDING],
            ..Self::counting(Area::new(0, 0, width.into(), height.into()))
        }
    }

    /// One with no pixels, which only counts the work of drawing.
    pub fn counting(area: Area) -> Self {
        Self {
            area,
            clip: Edges::of(area),
            inks: Vec::new(),
            layers: Vec::new(),
            runs_native_loops: true,
            work: Work::default(),
        }
    }

    /// One that runs no loop over pixels or over a string's glyphs, and so does not count what those
    /// draw. What is left is the code that a phone's VM would run.
    pub fn without_pixel_loops(area: Area) -> Self {
        Self {
            runs_native_loops: false,
            ..Self::counting(area)
        }
    }

    #[inline]
    pub fn area(&self) -> Area {
        self.area
    }

    /// Runs `draw`, which can change no pixel outside `area`.
    #[inline]
    pub fn clipped(&mut self, area: Area, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.within(Edges::of(area));
        draw(self);
        self.clip = outer;
    }

    #[inline(never)]
    pub fn fill(&mut self, area: Area, ink: Ink) {
        if self.begin(Edges::of(area), Task::PixelFilled) {
            self.fill_pixels(area, ink);
        }
    }

    /// Sets scattered pixels, as one call.
    pub fn plot(&mut self, points: impl Iterator<Item = Point>, ink: Ink) {
        self.work.count(Task::DrawCall, 1);
        if self.runs_native_loops {
            points.for_each(|point| self.plot_one(point, ink));
        }
    }

    /// Takes the picture of another of its size, whose drawing was counted there.
    pub fn copy_from(&mut self, other: &Self) {
        for (own, others) in [
            (&mut self.inks, &other.inks),
            (&mut self.layers, &other.layers),
        ] {
            if own.len() == others.len() {
                own.copy_from_slice(others);
            }
        }
    }

    /// Replaces each ink of `area` by what `change` makes of it: shadows, fades and dithers.
    pub fn recolor(&mut self, area: Area, change: impl Fn(Point, Ink) -> Ink) {
        self.recolor_rows(area, &|start, row| {
            for (x, ink) in (start.x..).zip(row) {
                *ink = change(Point::new(x, start.y), Ink(*ink)).0;
            }
        });
    }

    pub fn blit(&mut self, sprite: &Sprite, at: Point) {
        if self.begin(sprite.edges_at(at), Task::PixelBlitted) {
            self.copy_on(sprite, at, None);
        }
    }

    /// Draws `sprite` with `mix(its ink, the ink beneath)`: hit flashes and translucency.
    pub fn blit_with(&mut self, sprite: &Sprite, at: Point, mix: impl Fn(Ink, Ink) -> Ink) {
        self.blit_rows(sprite, at, &|row, source| mix_row(row, source, &mix));
    }

    /// Blits the sprite that `choose` gives for each item, unless it draws that one itself. This is for
    /// crowds: the clip and the counts stay in locals.
    #[inline]
    pub fn blit_each<'a, T: 'a>(
        &mut self,
        items: impl ExactSizeIterator<Item = &'a T>,
        mut choose: impl FnMut(&'a T, &mut Self) -> Option<(&'a Sprite, Point)>,
        ramp: impl Fn(&T) -> Option<Ramp>,
    ) {
        let clip = self.clip;
        let has_pixels = !self.inks.is_empty();
        let mut calls = items.len();
        let mut pixels = 0;
        items.for_each(|item| {
            let Some((sprite, at)) = choose(item, self) else {
                return calls -= 1;
            };
            if !clip.holds(sprite.edges_at(at)) {
                calls -= 1;
                return self.blit_on(sprite, at, || ramp(item));
            }
            pixels += sprite.pixels();
            if has_pixels {
                self.copy_whole(sprite, at, ramp(item));
            }
        });
        self.work.count(Task::DrawCall, calls);
        self.work.count(Task::PixelBlitted, pixels as usize);
    }

    /// Runs `draw`, which blits the glyphs of one string. On a phone that loop was native code.
    #[inline]
    pub fn draw_string(&mut self, draw: impl Fn(&mut Self)) {
        #[inline(never)]
        fn call(screen: &mut Framebuffer, draw: &dyn Fn(&mut Framebuffer)) {
            if screen.runs_native_loops {
                draw(screen);
            }
        }
        call(self, &draw);
    }

    /// Says what the calls since this was last said were for.
    #[inline]
    pub fn attribute_to(&mut self, operation: Operation) {
        self.work.attribute_drawing(operation);
    }

    /// Counts some work of painting that is not a call to draw.
    #[inline]
    pub fn add_operation(&mut self, operation: Operation, times: usize) {
        self.work.add_operation(operation, times);
    }

    /// The work of the frame so far.
    pub fn work(&self) -> &Work {
        &self.work
    }

    /// The same, after which the count starts again.
    #[inline]
    pub fn take_work(&mut self) -> Work {
        core::mem::take(&mut self.work)
    }

    /// Ends the frame, and returns the work of painting it and of sending it to a panel.
    #[inline]
    pub fn finish(&mut self) -> Work {
        self.work
            .count(Task::PixelFlushed, self.area.pixels() as usize);
        self.take_work()
    }

    /// From now on, keeps count of how often each pixel is drawn. All of a sprite's rectangle is.
    pub fn count_layers(&mut self) {
        self.layers.resize(self.inks.len(), 0);
    }

    pub fn clear_layers(&mut self) {
        self.layers.fill(0);
    }

    /// Puts those counts in the picture's place, as inks of the [`LAYER_PALETTE`]. Says whether it has any.
    pub(crate) fn show_layers(&mut self) -> bool {
        for (ink, &count) in self.inks.iter_mut().zip(&self.layers) {
            *ink = count.min(7);
        }
        !self.layers.is_empty()
    }

    pub(super) fn inks(&self) -> &[u8] {
        &self.inks[PADDING..self.inks.len() - PADDING]
    }

    /// Counts a call that does `task` to each pixel of `area` that the clip leaves. Says whether there are
    /// any to do it to.
    #[inline]
    fn begin(&mut self, area: Edges, task: Task) -> bool {
        let Some(shown) = self.clip.cut(area) else {
            return false;
        };
        self.work.count(Task::DrawCall, 1);
        self.work.count(task, shown.pixels() as usize);
        !self.inks.is_empty()
    }

    /// For the few of a crowd that lie across the clip's edge, or beyond it.
    #[inline(never)]
    fn blit_on(&mut self, sprite: &Sprite, at: Point, ramp: impl FnOnce() -> Option<Ramp>) {
        if self.begin(sprite.edges_at(at), Task::PixelBlitted) {
            self.copy_on(sprite, at, ramp());
        }
    }

    fn plot_one(&mut self, point: Point, ink: Ink) {
        if self.clip.area().contains(point) {
            self.work.count(Task::PixelFilled, 1);
            let place = PADDING + (point.y * self.area.width + point.x) as usize;
            if let Some(pixel) = self.inks.get_mut(place) {
                *pixel = ink.0;
                self.add_layer(Area::new(point.x, point.y, 1, 1));
            }
        }
    }

    fn recolor_rows(&mut self, area: Area, change: &dyn Fn(Point, &mut [u8])) {
        let area = Edges::of(area);
        if self.begin(area, Task::PixelBlitted)
            && let Some(shown) = self.clip.cut(area)
        {
            for (y, row) in (shown.y..).zip(self.rows(shown)) {
                change(Point::new(shown.x, y), row);
            }
        }
    }

    fn blit_rows(&mut self, sprite: &Sprite, at: Point, copy: &dyn Fn(&mut [u8], &[u8])) {
        let area = sprite.edges_at(at);
        if self.begin(area, Task::PixelBlitted)
            && let Some(shown) = self.clip.cut(area)
        {
            self.copy_rows(sprite, area.area().corner(), shown, copy);
        }
    }

    #[inline(never)]
    fn fill_pixels(&mut self, area: Area, ink: Ink) {
        if let Some(shown) = self.clip.cut(Edges::of(area)) {
            self.rows(shown).for_each(|row| row.fill(ink.0));
        }
    }

    /// The part of a sprite that begins `from` a point, counted from its corner, and is `shown`.
    #[inline(always)]
    fn copy_pixels(&mut self, sprite: &Sprite, from: Point, shown: Area) {
        if sprite.is_opaque() {
            return self.copy_opaque(sprite, from, shown);
        }
        self.add_layer(shown);
        stamp(
            (
                &mut self.inks,
                Rows::within(self.area.width, shown.corner()),
            ),
            sprite.rows_from(from),
            (shown.width as usize, shown.height as usize),
        );
    }

    /// In one piece, if its rows follow one another in both pictures.
    #[inline(never)]
    fn copy_opaque(&mut self, sprite: &Sprite, from: Point, shown: Area) {
        let (source, rows) = sprite.rows_from(from);
        if shown.width != self.area.width || shown.width != rows.stride() {
            return self.copy_rows(
                sprite,
                shown.corner() - from,
                shown,
                &<[u8]>::copy_from_slice,
            );
        }
        self.add_layer(shown);
        let target = Rows::within(self.area.width, shown.corner());
        self.inks[target.row(0, shown.pixels())]
            .copy_from_slice(&source[rows.row(0, shown.pixels())]);
    }

    /// [`copy_on`](Self::copy_on), for a sprite that needs no clipping.
    #[inline(never)]
    fn copy_whole(&mut self, sprite: &Sprite, at: Point, ramp: Option<Ramp>) {
        match ramp {
            None => self.copy_pixels(sprite, Point::default(), sprite.area_at(at)),
            Some(_) => self.copy_on(sprite, at, ramp),
        }
    }

    /// In its own inks, or at the same levels on another ramp.
    #[inline(never)]
    fn copy_on(&mut self, sprite: &Sprite, at: Point, ramp: Option<Ramp>) {
        let area = sprite.area_at(at);
        match (self.clip.cut(sprite.edges_at(at)), ramp) {
            (None, _) => {}
            (Some(shown), None) => self.copy_pixels(sprite, shown.corner() - area.corner(), shown),
            (Some(shown), Some(ramp)) => {
                self.copy_rows(sprite, area.corner(), shown, &|row, source| {
                    mix_row(row, source, &|ink, _| ramp.ink(ink.level()));
                })
            }
        }
    }

    #[inline(never)]
    fn copy_rows(
        &mut self,
        sprite: &Sprite,
        corner: Point,
        shown: Area,
        copy: &dyn Fn(&mut [u8], &[u8]),
    ) {
        let (source, from) = sprite.rows_from(shown.corner() - corner);
        for (index, row) in (0..).zip(self.rows(shown)) {
            copy(row, &source[from.row(index, shown.width)]);
        }
    }

    #[inline]
    fn add_layer(&mut self, area: Area) {
        #[cold]
        fn add(layers: &mut [u8], stride: i32, area: Area) {
            for count in rows_of(layers, stride, area).flatten() {
                *count = count.saturating_add(1);
            }
        }
        if !self.layers.is_empty() {
            add(&mut self.layers, self.area.width, area);
        }
    }

    /// Each is about to be drawn.
    fn rows(&mut self, area: Area) -> impl Iterator<Item = &mut [u8]> {
        self.add_layer(area);
        rows_of(&mut self.inks, self.area.width, area)
    }
}

fn rows_of(padded: &mut [u8], stride: i32, area: Area) -> impl Iterator<Item = &mut [u8]> {
    let stride = stride as usize;
    padded[PADDING..][area.y as usize * stride..area.bottom() as usize * stride]
        .chunks_exact_mut(stride)
        .map(move |row| &mut row[area.x as usize..area.right() as usize])
}

fn mix_row(row: &mut [u8], source: &[u8], mix: &impl Fn(Ink, Ink) -> Ink) {
    for (beneath, &ink) in row.iter_mut().zip(source) {
        if Ink(ink) != Ink::CLEAR {
            *beneath = mix(Ink(ink), Ink(*beneath)).0;
        }
    }
}

#[cfg(test)]
impl Framebuffer {
    /// A line for each row, with `.` for ink 0 and a digit for inks 1 to 9.
    pub(crate) fn to_ascii(&self) -> Vec<alloc::string::String> {
        let digit = |&ink: &u8| char::from(b".123456789"[usize::from(ink)]);
        let rows = self.inks().chunks(self.area.width as usize);
        rows.map(|row| row.iter().map(digit).collect()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hollow_square() -> Sprite {
        let ink_at = |point| {
            if point == Point::new(0, 0) {
                Ink::CLEAR
            } else {
                Ink(7)
            }
        };
        Sprite::from_fn(Area::new(-1, -1, 3, 3), ink_at)
    }

    #[test]
    fn a_sprite_shows_what_is_under_its_holes_and_is_cut_at_every_edge() {
        let mut screen = Framebuffer::new(9, 5);
        screen.fill(Area::new(3, -9, 3, 99), Ink(1));
        for at in [(0, 0), (4, 2), (8, 4), (40, 2), (4, -40)] {
            screen.blit(&hollow_square(), Point::new(at.0, at.1));
        }
        #[rustfmt::skip]
        assert_eq!(screen.to_ascii(), [
            ".7.111...",
            "77.777...",
            "...717...",
            "...777.77",
            "...111.7.",
        ]);
    }

    #[test]
    fn a_crowd_is_drawn_and_counted_as_each_alone_would_be() {
        let sprite = hollow_square();
        let places = [(0, 0), (4, 2), (7, 3), (8, 4), (40, 2)].map(|(x, y)| Point::new(x, y));
        let [mut alone, mut crowd] = [(); 2].map(|()| Framebuffer::new(9, 5));
        places.iter().for_each(|&at| alone.blit(&sprite, at));
        crowd.blit_each(places.iter(), |&at, _| Some((&sprite, at)), |_| None);
        assert_eq!(
            (crowd.to_ascii(), crowd.work()),
            (alone.to_ascii(), alone.work())
        );
    }

    #[test]
    fn every_way_of_drawing_adds_a_layer_to_all_that_it_covers() {
        let mut screen = Framebuffer::new(6, 3);
        screen.count_layers();
        screen.fill(Area::new(0, 0, 5, 3), Ink(1));
        screen.blit(&hollow_square(), Point::new(1, 1));
        screen.recolor(Area::new(2, 0, 2, 1), |_, ink| ink);
        screen.plot([Point::new(5, 2)].into_iter(), Ink(1));
        assert!(screen.show_layers());
        assert_eq!(screen.to_ascii(), ["22321.", "22211.", "222111"]);
    }

    #[test]
    fn only_the_pixels_inside_the_clip_are_drawn_and_counted() {
        let mut screen = Framebuffer::new(4, 2);
        screen.clipped(Area::new(1, 1, 2, 9), |screen| {
            screen.fill(screen.area(), Ink(2))
        });
        assert_eq!(screen.to_ascii(), ["....", ".22."]);
        let work = screen.finish();
        assert_eq!((work[Task::DrawCall], work[Task::PixelFilled]), (1, 2));
    }
}
