//! The back buffer that a frame is painted on.

use alloc::vec;
use alloc::vec::Vec;

use cldc::{Task, Work};

use super::stamp::{PADDING, Rows, stamp};
use super::{Area, Ink, Point, Sprite};

/// A screenful of inks, which counts the work of drawing on it.
#[derive(Clone)]
pub struct Framebuffer {
    area: Area,
    clip: Area,
    /// Padded at each end.
    inks: Vec<u8>,
    work: Work,
}

impl Framebuffer {
    pub fn new(width: u16, height: u16) -> Self {
        let area = Area::new(0, 0, width.into(), height.into());
        let inks = vec![0; usize::from(width) * usize::from(height) + 2 * PADDING];
        Self {
            area,
            clip: area,
            inks,
            work: Work::default(),
        }
    }

    /// One with no pixels, which only counts the work of drawing.
    pub fn counting(area: Area) -> Self {
        Self {
            area,
            clip: area,
            inks: Vec::new(),
            work: Work::default(),
        }
    }

    pub fn area(&self) -> Area {
        self.area
    }

    /// Runs `draw`, which can change no pixel outside `area`.
    pub fn clipped(&mut self, area: Area, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.overlap(area).unwrap_or_default();
        draw(self);
        self.clip = outer;
    }

    pub fn fill(&mut self, area: Area, ink: Ink) {
        if let Some(shown) = self.begin(area, Task::PixelFilled) {
            self.rows(shown).for_each(|row| row.fill(ink.0));
        }
    }

    /// Sets scattered pixels, as one call.
    pub fn plot(&mut self, points: impl Iterator<Item = Point>, ink: Ink) {
        self.work.count(Task::DrawCall, 1);
        for Point { x, y } in points.filter(|&it| self.clip.contains(it)) {
            self.work.count(Task::PixelFilled, 1);
            let place = PADDING + (y * self.area.width + x) as usize;
            if let Some(pixel) = self.inks.get_mut(place) {
                *pixel = ink.0;
            }
        }
    }

    /// Takes the picture of another of its size, whose drawing was counted there.
    pub fn copy_from(&mut self, other: &Self) {
        if !self.inks.is_empty() {
            self.inks.copy_from_slice(&other.inks);
        }
    }

    /// Replaces each ink of `area` by what `change` makes of it: shadows, fades and dithers.
    pub fn recolor(&mut self, area: Area, change: impl Fn(Point, Ink) -> Ink) {
        let Some(shown) = self.begin(area, Task::PixelBlitted) else {
            return;
        };
        for (y, row) in (shown.y..).zip(self.rows(shown)) {
            for (x, ink) in (shown.x..).zip(row) {
                *ink = change(Point::new(x, y), Ink(*ink)).0;
            }
        }
    }

    pub fn blit(&mut self, sprite: &Sprite, at: Point) {
        if sprite.is_opaque() {
            return self.blit_rows(sprite, at, &<[u8]>::copy_from_slice);
        }
        let area = sprite.area_at(at);
        if let Some(shown) = self.begin(area, Task::PixelBlitted) {
            stamp(
                (
                    &mut self.inks,
                    Rows::within(self.area.width, shown.corner()),
                ),
                sprite.rows_from(shown.corner() - area.corner()),
                (shown.width as usize, shown.height as usize),
            );
        }
    }

    /// Draws `sprite` with `mix(its ink, the ink beneath)`: hit flashes and translucency.
    pub fn blit_with(&mut self, sprite: &Sprite, at: Point, mix: impl Fn(Ink, Ink) -> Ink) {
        self.blit_rows(sprite, at, &|row, source| {
            for (beneath, &ink) in row.iter_mut().zip(source) {
                if Ink(ink) != Ink::CLEAR {
                    *beneath = mix(Ink(ink), Ink(*beneath)).0;
                }
            }
        });
    }

    /// The work of the frame so far.
    pub fn work(&self) -> Work {
        self.work
    }

    /// The same, after which the count starts again.
    pub fn take_work(&mut self) -> Work {
        core::mem::take(&mut self.work)
    }

    /// Ends the frame, and returns the work of painting it and of sending it to a panel.
    pub fn finish(&mut self) -> Work {
        self.work.count(
            Task::PixelFlushed,
            (self.area.width * self.area.height) as usize,
        );
        self.take_work()
    }

    pub(super) fn inks(&self) -> &[u8] {
        &self.inks[PADDING..self.inks.len() - PADDING]
    }

    fn blit_rows(&mut self, sprite: &Sprite, at: Point, copy: &dyn Fn(&mut [u8], &[u8])) {
        let area = sprite.area_at(at);
        let Some(shown) = self.begin(area, Task::PixelBlitted) else {
            return;
        };
        let (source, from) = sprite.rows_from(shown.corner() - area.corner());
        for (index, row) in (0..).zip(self.rows(shown)) {
            copy(row, &source[from.row(index, shown.width)]);
        }
    }

    /// Clips `area`, and counts a call that does `task` to each pixel left.
    #[inline(always)]
    fn begin(&mut self, area: Area, task: Task) -> Option<Area> {
        let shown = area.overlap(self.clip)?;
        self.work.count(Task::DrawCall, 1);
        self.work.count(task, (shown.width * shown.height) as usize);
        (!self.inks.is_empty()).then_some(shown)
    }

    fn rows(&mut self, area: Area) -> impl Iterator<Item = &mut [u8]> {
        let stride = self.area.width as usize;
        self.inks[PADDING..][area.y as usize * stride..area.bottom() as usize * stride]
            .chunks_exact_mut(stride)
            .map(move |row| &mut row[area.x as usize..area.right() as usize])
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
