//! A run of screens as a GIF.

use cldc::FRAMES_PER_SECOND;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use handset::lcd::Panel;

/// The one ink that is never on a screen, which stands for a pixel that has not changed.
const UNCHANGED: u8 = u8::MAX;

/// A looping GIF in the making, at the game's speed and in its panel's exact colours.
pub struct Gif {
    encoder: Encoder<Vec<u8>>,
    zoom: u8,
    shown: Vec<u8>,
}

impl Gif {
    /// The largest screen, so enlarged, is well within the format's 65,535 pixels a side.
    pub const MAX_ZOOM: u8 = 8;

    /// With no frames yet. Each pixel of `panel` becomes a square, `zoom` on a side.
    pub fn new(panel: &Panel, zoom: u8) -> Self {
        let zoom = zoom.clamp(1, Self::MAX_ZOOM);
        let (width, height) = size(panel, zoom);
        let palette: Vec<u8> = panel.colors().flatten().collect();
        let mut encoder = infallibly(Encoder::new(Vec::new(), width, height, &palette));
        infallibly(encoder.set_repeat(Repeat::Infinite));
        Self {
            encoder,
            zoom,
            shown: vec![UNCHANGED; panel.inks().len()],
        }
    }

    /// Adds what `panel`, which must be the one that the GIF began with, shows now.
    pub fn add(&mut self, panel: &Panel) {
        let columns = usize::from(panel.width());
        let zoom = usize::from(self.zoom);
        let mut pixels = Vec::new();
        for (row, shown) in panel.inks().chunks(columns).zip(self.shown.chunks(columns)) {
            // Holes all over a row that has scrolled would compress worse than the row itself.
            let changes = row.iter().zip(shown).filter(|(new, old)| new != old);
            let is_steady = changes.count() < columns / 3;
            for _ in 0..zoom {
                for (&new, &old) in row.iter().zip(shown) {
                    let ink = if is_steady && new == old {
                        UNCHANGED
                    } else {
                        new
                    };
                    pixels.resize(pixels.len() + zoom, ink);
                }
            }
        }
        self.shown.copy_from_slice(panel.inks());
        let (width, height) = size(panel, self.zoom);
        infallibly(self.encoder.write_frame(&Frame {
            width,
            height,
            delay: (100 / FRAMES_PER_SECOND) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: pixels.into(),
            ..Frame::default()
        }));
    }

    /// The file.
    pub fn finish(self) -> Vec<u8> {
        infallibly(self.encoder.into_inner())
    }
}

fn size(panel: &Panel, zoom: u8) -> (u16, u16) {
    let zoom = u16::from(zoom);
    (panel.width() * zoom, panel.height() * zoom)
}

/// Unlike `expect`, this keeps the error's formatting out of the download.
fn infallibly<T, E>(result: Result<T, E>) -> T {
    result.unwrap_or_else(|_| unreachable!("a panel makes a valid GIF, and memory takes any write"))
}
