//! Part of a timeline as a GIF, for the command and the Bench.

use std::ops::RangeInclusive;

use bench::Timeline;
use cldc::Frames;
use formats::Gif;
use handset::{Display, Midlet, Profile};

/// Leaves `timeline` at the last of `frames`.
pub(crate) fn record_gif(
    timeline: &mut Timeline<impl Midlet>,
    profile: &Profile,
    frames: RangeInclusive<Frames>,
    zoom: u8,
) -> Vec<u8> {
    let mut display = Display::new(profile);
    // A Midlet may take up colours as it goes, and a GIF has one palette.
    timeline.wind_to(*frames.end());
    display.paint(timeline.midlet());
    let mut gif = Gif::new(display.panel(), zoom);
    for frame in frames {
        timeline.wind_to(frame);
        display.paint(timeline.midlet());
        gif.add(display.panel());
    }
    gif.finish()
}
