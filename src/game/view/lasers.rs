//! Lasers, in the bullets' own colours: a light core in a dark rim.

use barrage::{Laser, Shape};
use cldc::Frames;
use handset::lcd::Framebuffer;

use super::field::Field;
use super::strokes::Band;
use crate::art::ramp_of;

/// For this long before it lights, a warning's dashes join up.
const LAST_WARNING: Frames = 8;
/// In dots: a dash with its gap, and one stroke of a zigzag.
const DASH: i32 = 6;
const ZIG: i32 = 7;

pub(super) fn paint(screen: &mut Framebuffer, field: &Field, laser: &Laser) {
    let layout = &field.view.layout;
    let dot = layout.dot;
    let ramp = ramp_of(laser.look.tint);
    let band = Band {
        from: field.place(laser.origin),
        to: field.place(laser.tip()),
    };
    if !laser.is_live() {
        let is_joined = laser.warning <= LAST_WARNING;
        let dashes = |step: i32| (is_joined || step / dot % DASH < DASH / 2).then_some(0);
        return band.paint(screen, dot, ramp.ink(if is_joined { 6 } else { 5 }), dashes);
    }
    let width = layout.scale.length(laser.radius * 2).max(3 * dot);
    band.fill(screen, width + 2 * dot, ramp.ink(1));
    band.fill(screen, width, ramp.ink(4));
    let core = (width / 3).max(dot);
    if laser.look.shape == Shape::Star {
        let crawl = field.feedback.clock as i32 * i32::from(!field.view_options.reduces_motion);
        let zigzag = |step: i32| {
            let phase = (step / dot + crawl) % (2 * ZIG);
            Some(((phase - ZIG).abs() * 2 - ZIG) * width / (2 * ZIG))
        };
        band.paint(screen, core, ramp.ink(7), zigzag);
    } else {
        band.fill(screen, core, ramp.ink(7));
    }
}
