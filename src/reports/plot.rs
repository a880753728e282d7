//! Every phone of a sweep as a dot: its worst frame against the speed of its VM.

use std::fmt::Write;
use std::ops::RangeInclusive;

use formats::decimal::milliseconds;
use handset::FRAME_BUDGET;
use html_escape::encode_safe as escaped;

use super::standing::Standing;

const WIDTH: f64 = 720.0;
const HEIGHT: f64 = 240.0;
/// Room for the figures and names of the axes.
const LEFT: f64 = 56.0;
const BELOW: f64 = 38.0;
const EDGE: f64 = 10.0;

/// A scale of whole powers of ten, since the phones differ by a thousand times.
struct Axis {
    powers: RangeInclusive<i32>,
    from: f64,
    to: f64,
}

impl Axis {
    const LEAST: f64 = 0.01;

    fn over(values: impl Iterator<Item = f64> + Clone, from: f64, to: f64) -> Self {
        let powers = values.map(|it| it.max(Self::LEAST).log10());
        let first = powers.clone().fold(f64::MAX, f64::min).floor() as i32;
        let last = powers.fold(f64::MIN, f64::max).ceil() as i32;
        Self {
            powers: first..=last.max(first + 1),
            from,
            to,
        }
    }

    fn place(&self, value: f64) -> f64 {
        let [first, last] = [self.powers.start(), self.powers.end()].map(|&it| f64::from(it));
        let share = (value.max(Self::LEAST).log10() - first) / (last - first);
        self.from + share * (self.to - self.from)
    }

    /// Each one's value and place.
    fn ticks(&self) -> impl Iterator<Item = (f64, f64)> {
        let values = self.powers.clone().map(|it| 10_f64.powi(it));
        values.map(|it| (it, self.place(it)))
    }
}

/// An `<svg>` that needs no style sheet.
pub(crate) fn write(dots: &[Standing]) -> String {
    let budget = milliseconds(FRAME_BUDGET);
    let floor = HEIGHT - BELOW;
    let right = WIDTH - 2.0 * EDGE;
    let across = Axis::over(dots.iter().map(|it| it.vm_mhz).chain([1.0]), LEFT, right);
    let up = Axis::over(
        dots.iter().map(|it| it.peak_ms).chain([budget]),
        floor,
        EDGE,
    );
    let mut svg = format!(
        r##"<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" font-size="12" fill="#9db4b6" text-anchor="middle">
<title>Each phone's worst frame, against the speed of its VM</title>
<text x="{}" y="{}">VM speed, MHz. A hollow dot is over its heap.</text>
<text transform="translate(12 {}) rotate(-90)">Worst frame, ms</text>"##,
        (LEFT + right) / 2.0,
        HEIGHT - 4.0,
        floor / 2.0,
    );
    for (value, x) in across.ticks() {
        _ = write!(
            svg,
            r##"<path d="M{x:.1} {EDGE}V{floor}" stroke="#22363d"/><text x="{x:.1}" y="{floor}" dy="15">{value}</text>"##
        );
    }
    for (value, y) in up.ticks() {
        _ = write!(
            svg,
            r##"<path d="M{LEFT} {y:.1}H{right}" stroke="#22363d"/><text x="{LEFT}" y="{y:.1}" dx="-6" dy="4" text-anchor="end">{value}</text>"##
        );
    }
    let y = up.place(budget);
    _ = write!(
        svg,
        r##"<path d="M{LEFT} {y:.1}H{right}" stroke="#e6c171" stroke-dasharray="4 3"/><text x="{right}" y="{y:.1}" dx="-4" dy="-5" text-anchor="end" fill="#e6c171">{budget} ms</text>"##
    );
    for dot in dots {
        let color = if dot.keeps_up { "#63c9a4" } else { "#ff7a5f" };
        _ = write!(
            svg,
            r#"<circle cx="{:.1}" cy="{:.1}" r="3.5" stroke="{color}" fill="{color}" fill-opacity="{}"><title>{}: {:.1} ms</title></circle>"#,
            across.place(dot.vm_mhz),
            up.place(dot.peak_ms),
            if dot.fits_heap { 0.7 } else { 0.0 },
            escaped(&dot.name),
            dot.peak_ms,
        );
    }
    svg + "</svg>"
}
