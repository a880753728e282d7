//! Thick lines and rings, for what is too large to bake: lasers, necks and a toll's shock wave.
//! Each is one call, as MIDP's `fillTriangle` and `drawArc` were.

use handset::lcd::{Framebuffer, Ink, Point};

/// A straight band on the screen.
#[derive(Clone, Copy)]
pub(super) struct Band {
    pub from: Point,
    pub to: Point,
}

impl Band {
    /// `shift` moves it sideways at each pixel of its length, or with `None` leaves a gap.
    pub fn paint(
        self,
        screen: &mut Framebuffer,
        width: i32,
        ink: Ink,
        shift: impl Fn(i32) -> Option<i32>,
    ) {
        let path = self.to - self.from;
        let is_steep = path.y.abs() > path.x.abs();
        let flip = |it: Point| if is_steep { Point::new(it.y, it.x) } else { it };
        let from = flip(self.from);
        let Point { x: run, y: rise } = flip(path);
        let steps = run.abs().max(1);
        // A slanting band is cut along an axis, and so must be cut longer.
        let across = (width * (run * run + rise * rise).isqrt() / steps).max(1);
        let cut = |step: i32| {
            let x = from.x + step * run.signum();
            let top = from.y + (2 * step * rise + steps).div_euclid(2 * steps) - across / 2;
            let top = top + shift(step)?;
            Some((top..top + across).map(move |y| flip(Point::new(x, y))))
        };
        screen.plot((0..=steps).filter_map(cut).flatten(), ink);
    }

    pub fn fill(self, screen: &mut Framebuffer, width: i32, ink: Ink) {
        self.paint(screen, width, ink, |_| Some(0));
    }
}

/// From `radius` inward.
pub(super) fn ring(screen: &mut Framebuffer, center: Point, radius: i32, width: i32, ink: Ink) {
    let reach = |radius: i32, y: i32| (radius * radius - y * y).checked_isqrt();
    let row = |y: i32| {
        let inner = reach((radius - width).max(0), y).map_or(0, |it| it + 1);
        let columns = inner..=reach(radius, y).unwrap_or(0);
        columns.flat_map(move |x| [x, -x].map(|x| center + Point::new(x, y)))
    };
    screen.plot((-radius..=radius).flat_map(row), ink);
}
