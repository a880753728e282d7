//! Part of a timeline as pictures.

use std::ops::RangeInclusive;

use bench::Timeline;
use cldc::Frames;
use formats::Gif;
use handset::lcd::Panel;
use handset::{Display, Midlet, Profile};

/// A handset's screen, which can be wound to any frame of a run.
pub(crate) struct Camera<M: Midlet> {
    timeline: Timeline<M>,
    display: Display<M>,
    profile: Profile,
}

impl<M: Midlet> Camera<M> {
    pub fn new(timeline: &Timeline<M>, profile: &Profile, shows_overdraw: bool) -> Self {
        let (timeline, display) = match shows_overdraw {
            true => (
                timeline.counting_layers_on(profile),
                Display::of_overdraw(profile),
            ),
            false => (timeline.on(profile), Display::new(profile)),
        };
        Self {
            timeline,
            display,
            profile: profile.clone(),
        }
    }

    /// The picture that is on the screen at `frame`. `on_frame` is told of each that is played to get there.
    pub fn picture(&mut self, frame: Frames, on_frame: impl Fn()) -> &Panel {
        let has_time = || {
            on_frame();
            true
        };
        self.timeline
            .wind_toward(self.profile.port.painted_frame(frame), has_time);
        self.display.paint(self.timeline.midlet());
        self.display.panel()
    }

    pub fn gif(
        &mut self,
        frames: RangeInclusive<Frames>,
        zoom: u8,
        on_frame: impl Fn(),
    ) -> Vec<u8> {
        // A Midlet may take up colours as it goes, and a GIF has one palette.
        let mut gif = Gif::new(self.picture(*frames.end(), &on_frame), zoom);
        for frame in frames {
            gif.add(self.picture(frame, &on_frame));
        }
        gif.finish()
    }
}
