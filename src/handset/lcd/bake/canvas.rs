//! The surface that a drawing is painted on.

use alloc::vec::Vec;

use cldc::{Angle, Fixed, Q14, Vec2, sin};

use super::light::{DITHER_PERIOD, Relief, WHOLE, dithered};
use super::mask::{Grid, Mask, SIDES, around, grown, points};
use super::placement::{Placement, at};
use super::{raster, shape};
use crate::lcd::{Area, Ink, Point, Scale, Sprite};

/// Pixel art in the making.
#[derive(Clone)]
pub struct Canvas {
    inks: Grid<Ink>,
    placement: Placement,
    phase: Angle,
    /// The latest part, and the levels by which light has changed each of its pixels.
    part: Grid<Option<i8>>,
    /// Its bottom edge joins its top.
    is_tile: bool,
    progress: Progress,
}

/// A drawing is a function, and cannot be left half way. So it is run again for each slice of the work,
/// and the steps that are done or not yet due do nothing.
#[derive(Clone, Copy)]
struct Progress {
    steps_seen: u32,
    steps_done: u32,
    /// In pixels visited.
    effort_left: i32,
}

/// The effort of reading a shape, before any pixel.
const STEP_EFFORT: i32 = 250;

impl Canvas {
    /// An empty canvas that reaches `reach` world pixels each way from 0,0.
    pub fn new(scale: Scale, reach: i32) -> Self {
        let reach = scale.length(Fixed::from_int(reach)) + 1;
        Self::over(grown(Area::new(0, 0, 1, 1), reach), scale, Ink::CLEAR)
    }

    /// For an opaque picture whose bottom edge joins its top. 0,0 is its top left corner.
    pub fn tile(scale: Scale, size: Vec2, ground: Ink) -> Self {
        let height = scale.length(size.y) / DITHER_PERIOD * DITHER_PERIOD;
        let area = Area::new(0, 0, scale.length(size.x), height);
        Self {
            is_tile: true,
            ..Self::over(area, scale, ground)
        }
    }

    /// Goes on with a drawing until `effort` is spent, and says whether it is finished.
    pub fn draw_some(&mut self, draw: &dyn Fn(&mut Self), effort: &mut i32) -> bool {
        self.progress.steps_seen = 0;
        self.progress.effort_left = *effort;
        let placement = self.placement;
        let reach = i32::from(self.is_tile);
        for lap in -reach..=reach {
            self.placement = placement.lowered(lap * self.inks.area.height);
            draw(self);
        }
        self.placement = placement;
        *effort = self.progress.effort_left;
        self.progress.steps_done == self.progress.steps_seen
    }

    /// The effort of making its sprite.
    pub fn pixels(&self) -> i32 {
        self.inks.cells.len() as i32
    }

    /// Whether the step that the drawing has come to is to be done now.
    fn begin_step(&mut self) -> bool {
        let progress = &mut self.progress;
        let is_due = progress.steps_seen == progress.steps_done && progress.effort_left > 0;
        progress.steps_seen += 1;
        progress.steps_done += u32::from(is_due);
        is_due
    }

    /// Applies a step to the pixels of `shape`, if it is due. It visits each so many `times`.
    fn step(&mut self, shape: &str, times: i32, apply: &dyn Fn(&mut Self, &Mask)) -> &mut Self {
        if self.begin_step() {
            let mask = self.mask(shape);
            self.progress.effort_left -= STEP_EFFORT + times * mask.cells.len() as i32;
            apply(self, &mask);
        }
        self
    }

    fn over(area: Area, scale: Scale, ground: Ink) -> Self {
        Self {
            inks: Grid::new(area, ground),
            placement: at(0, 0).zoomed(scale.0),
            phase: Angle::ZERO,
            part: Grid::default(),
            is_tile: false,
            progress: Progress {
                steps_seen: 0,
                steps_done: 0,
                effort_left: i32::MAX,
            },
        }
    }

    /// Sets the moment of an animation's loop, which moves swaying points and [`Self::swing`].
    pub fn on_frame(mut self, frame: u32, frames: u32) -> Self {
        self.phase = Angle::from_turns(frame.into(), frames);
        self
    }

    /// A number that goes from 0 to `reach`, back to `-reach` and home in one loop.
    pub fn swing(&self, reach: i32) -> i32 {
        sin(self.phase) * reach / Q14
    }

    /// A number that climbs from 0 toward `span` in one loop.
    pub fn climb(&self, span: u32) -> i32 {
        self.phase.sector(span) as i32
    }

    /// Whether a detail so many tenths of a world pixel wide would fill a screen pixel.
    pub fn shows(&self, tenths: i32) -> bool {
        (self.placement.zoom() * tenths).round() >= 10
    }

    /// Draws a group at a placement within the current one.
    pub fn with(&mut self, placement: Placement, draw: impl Fn(&mut Self)) {
        self.place(placement, &draw);
    }

    #[inline(never)] // Copied into every drawing, it would swell the download.
    fn place(&mut self, placement: Placement, draw: &dyn Fn(&mut Self)) {
        let outer = self.placement;
        self.placement = outer.then(placement);
        draw(self);
        self.placement = outer;
    }

    /// Draws a group, and again with left and right swapped.
    pub fn mirrored(&mut self, draw: impl Fn(&mut Self)) {
        for across in [100, -100] {
            self.with(at(0, 0).stretched(across, 100), &draw);
        }
    }

    /// Adds a rounded part, lit from the upper left, that casts a shadow on what is behind it.
    pub fn solid(&mut self, ink: Ink, shape: &str) -> &mut Self {
        self.step(shape, 6, &|canvas, mask| {
            canvas.cast_shadow(mask);
            let relief = Relief::of(mask);
            canvas.add_part(mask, ink, &|point| relief.light(point));
        })
    }

    /// Adds a part in one ink, with no shadow. [`Ink::CLEAR`] cuts a hole.
    pub fn flat(&mut self, ink: Ink, shape: &str) -> &mut Self {
        self.step(shape, 1, &|canvas, mask| canvas.add_part(mask, ink, &|_| 0))
    }

    /// Paints a pattern on the latest part, under the same light.
    pub fn mark(&mut self, ink: Ink, shape: &str) -> &mut Self {
        self.retouch_shape(shape, &|_, _, light| lit(ink, light))
    }

    /// Lightens some of the latest part, or darkens it: folds, facets and glints.
    pub fn shade(&mut self, levels: i32, shape: &str) -> &mut Self {
        self.retouch_shape(shape, &|_, ink, _| lit(ink, levels))
    }

    /// Blends the latest part into `goal`: not at all at the height `from`, and wholly at `to`.
    /// Fading into [`Ink::CLEAR`] dissolves it.
    pub fn fade(&mut self, goal: Ink, from: i32, to: i32) -> &mut Self {
        if !self.begin_step() {
            return self;
        }
        self.progress.effort_left -= 2 * self.part.cells.len() as i32;
        let [from, to] = [from, to].map(|y| self.placement.point(Vec2::from_ints(0, y)).y.round());
        let everywhere = Mask::new(self.part.area, true);
        self.retouch(&everywhere, &|point, ink, _| {
            let share = ((point.y - from) * WHOLE).checked_div(to - from);
            let share = share.unwrap_or(WHOLE).clamp(0, WHOLE);
            let nearer = [ink, goal][dithered(share, point) as usize];
            if ink == Ink::CLEAR || goal == Ink::CLEAR {
                return nearer;
            }
            let levels = dithered((goal.level() - ink.level()) * share, point);
            nearer.ramp().ink(ink.level() + levels)
        });
        self
    }

    /// Makes some of the latest part see-through, by cutting out every other pixel.
    pub fn gauze(&mut self, shape: &str) -> &mut Self {
        self.retouch_shape(shape, &|point, ink, _| {
            [ink, Ink::CLEAR][((point.x + point.y) & 1) as usize]
        })
    }

    /// Surrounds everything so far with one pixel, at `level` on the ramp that it borders.
    pub fn outline(&mut self, level: i32) {
        if !self.begin_step() {
            return;
        }
        self.progress.effort_left -= 2 * self.pixels();
        let before = self.inks.clone();
        let painted = |point| before.get(point).filter(|&ink| ink != Ink::CLEAR);
        for point in points(before.area).filter(|&point| painted(point).is_none()) {
            if let Some(ink) = SIDES.iter().find_map(|&side| painted(point + side)) {
                self.inks.set(point, ink.ramp().ink(level));
            }
        }
    }

    /// The picture, trimmed to what was painted.
    pub fn sprite(&self) -> Sprite {
        self.sprite_with(&|ink| ink)
    }

    /// The picture in other colours.
    pub fn sprite_with(&self, recolor: &dyn Fn(Ink) -> Ink) -> Sprite {
        let Area { x, y, width, .. } = self.inks.area;
        let is_painted = |&ink: &Ink| ink != Ink::CLEAR;
        let ends = |(y, row): (i32, &[Ink])| {
            let ends = [
                row.iter().position(is_painted)?,
                row.iter().rposition(is_painted)?,
            ];
            Some(ends.map(|column| Point::new(x + column as i32, y)))
        };
        let rows = (y..).zip(self.inks.cells.chunks(width as usize));
        let Some(bounds) = around(rows.filter_map(ends).flatten()) else {
            return Sprite::blank();
        };
        let mut inks = Vec::with_capacity(bounds.pixels() as usize);
        // Most inks are the same as the last, and `recolor` is slow.
        let mut last = (Ink::CLEAR, Ink::CLEAR);
        for row in bounds.y..bounds.bottom() {
            let start = ((row - y) * width + bounds.x - x) as usize;
            for &ink in &self.inks.cells[start..start + bounds.width as usize] {
                if ink != last.0 {
                    last = (ink, if ink == Ink::CLEAR { ink } else { recolor(ink) });
                }
                inks.push(last.1.0);
            }
        }
        Sprite::from_inks(bounds, &inks)
    }

    fn mask(&self, shape: &str) -> Mask {
        /// A part that runs off the canvas is kept this far, so that the cut is not lit as an edge.
        const OVERHANG: i32 = 16;
        let Some(contours) = shape::contours(shape, self.placement, self.phase) else {
            panic!("a drawing has a mistake in the shape `{shape}`");
        };
        raster::rasterize(&contours, grown(self.inks.area, OVERHANG))
    }

    fn add_part(&mut self, mask: &Mask, ink: Ink, light: &dyn Fn(Point) -> i32) {
        self.part = Grid::new(mask.area, None);
        for point in mask.covered() {
            let light = light(point);
            self.part.set(point, Some(light as i8));
            self.inks.set(point, lit(ink, light));
        }
    }

    fn retouch_shape(&mut self, shape: &str, change: &dyn Fn(Point, Ink, i32) -> Ink) -> &mut Self {
        self.step(shape, 1, &|canvas, mask| canvas.retouch(mask, change))
    }

    /// Applies `change(point, ink, light)` where `mask` and the latest part overlap.
    fn retouch(&mut self, mask: &Mask, change: &dyn Fn(Point, Ink, i32) -> Ink) {
        for point in mask.covered() {
            if let (Some(Some(light)), Some(ink)) = (self.part.get(point), self.inks.get(point)) {
                self.inks.set(point, change(point, ink, light.into()));
            }
        }
    }

    /// Darkens a line around `mask`, which parts it from what is behind, and more to its lower
    /// right.
    fn cast_shadow(&mut self, mask: &Mask) {
        let drop = self.placement.zoom().round().max(1);
        let has_contour = self.shows(12);
        for point in points(grown(mask.area, drop)).filter(|&point| !mask.covers(point)) {
            let is_shaded = mask.covers(point - Point::new(drop / 2, drop));
            let depth = i32::from(is_shaded) + i32::from(has_contour && mask.touches(point));
            if let Some(ink) = self.inks.get(point) {
                self.inks.set(point, lit(ink, -depth));
            }
        }
    }
}

/// Light leaves a hole as it is.
fn lit(ink: Ink, levels: i32) -> Ink {
    if ink == Ink::CLEAR {
        ink
    } else {
        ink.lightened(levels)
    }
}
