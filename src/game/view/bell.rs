//! The Golden Bell: its catch, the strain on it, and the toll.

use cldc::{Fixed, Frames, Heading, Vec2};
use handset::lcd::{Align, Face, Framebuffer, Numeral};

use super::field::Field;
use super::strokes::ring;
use crate::art::palette::{CINNABAR, GOLD, INK, PAPER};
use crate::feedback::{Timed, Toll};

/// The Bell thins out for this long before it falls.
const FADE: Frames = 20;
/// A toll's waves leave this many frames apart, at this many pixels a frame, and last this long.
const WAVE_GAP: Frames = 4;
const WAVE_SPEED: i32 = 9;
const WAVE_FRAMES: Frames = 18;

pub(super) fn paint(screen: &mut Framebuffer, field: &Field) {
    let world = field.world;
    let atlas = &field.view.atlas;
    let center = world.player.position;
    let at = field.place(center);
    let is_strained = world.is_bell_strained();
    let ramp = if is_strained { CINNABAR } else { GOLD };
    let waned = FADE.saturating_sub(world.player.bell).div_ceil(5) as i32;
    let bell = atlas.bell(field.feedback.clock);
    match (is_strained, waned) {
        (false, 0) => screen.blit(bell, at),
        _ => screen.blit_with(bell, at, |ink, _| ramp.ink(ink.level() - waned)),
    }
    if is_strained {
        screen.blit(atlas.cracks(), at);
    }
    let rim = world.campaign().rules.bell.radius + Fixed::from_int(3);
    for (angle, beyond) in world.catch.places() {
        let place = center + Heading::from(angle) * (rim + beyond);
        screen.blit(atlas.caught(), field.place(place));
    }
    if world.catch.count() > 0 {
        let count = Numeral::new(world.catch.count(), 1);
        let ink = if is_strained {
            CINNABAR.ink(6)
        } else {
            PAPER.ink(7)
        };
        let pen = field
            .view
            .fonts
            .get(Face::Bold)
            .pen(ink)
            .outlined(INK.ink(0));
        let width = pen.font().digits_width(count.digit_count());
        // Under the rider where there is no room above.
        let rise = if center.y > Fixed::from_int(56) {
            -44
        } else {
            34
        };
        let at = field
            .view
            .layout
            .place_text(center + Vec2::from_ints(0, rise), width);
        pen.aligned(Align::Center).write_numeral(screen, at, &count);
    }
}

/// Rings of light, one for a small catch and up to four for a full one.
pub(super) fn paint_waves(screen: &mut Framebuffer, field: &Field, toll: Timed<Toll>) {
    let length = |pixels| field.view.layout.scale.length(Fixed::from_int(pixels));
    for wave in 0..=toll.what.catch / 20 {
        let age = toll.age.checked_sub(wave * WAVE_GAP);
        if let Some(age) = age.filter(|&it| it < WAVE_FRAMES) {
            let left = (WAVE_FRAMES - age) as i32;
            let radius = length(22 + WAVE_SPEED * age as i32);
            let width = length(left / if wave == 0 { 3 } else { 6 }).max(1);
            let ink = GOLD.ink(3 + left / 4 - i32::from(wave > 0));
            ring(screen, field.place(toll.what.at), radius, width, ink);
        }
    }
}
