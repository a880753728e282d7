//! Lasers, in the bullets' own colours: a light core in a dark rim.

use barrage::{Laser, Shape};
use cldc::Frames;
use handset::lcd::Framebuffer;

use super::field::Field;
use super::strokes::Band;
use crate::art::palette::MOSS;
use crate::art::ramp_of;

/// For this long before it lights, a warning's dashes join up.
const LAST_WARNING: Frames = 8;
/// In dots: a dash with its gap, and one stroke of a zigzag.
const DASH: i32 = 6;
const ZIG: i32 = 7;
/// And from one joint of a cane to the next.
const JOINT: i32 = 18;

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
    if laser.look.shape == Shape::Needle {
        return paint_cane(screen, band, width, dot);
    }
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

/// Bamboo, far lighter than any that grows behind it.
fn paint_cane(screen: &mut Framebuffer, band: Band, width: i32, dot: i32) {
    let where_joint =
        |is_wanted: fn(i32) -> bool| move |step: i32| is_wanted(step / dot % JOINT).then_some(0);
    band.fill(screen, width + 2 * dot, MOSS.ink(0));
    band.paint(
        screen,
        width + 4 * dot,
        MOSS.ink(0),
        where_joint(|it| it < 4),
    );
    band.fill(screen, width, MOSS.ink(5));
    band.paint(
        screen,
        (width / 2).max(dot),
        MOSS.ink(7),
        where_joint(|it| it > 4),
    );
    band.paint(
        screen,
        width + 2 * dot,
        MOSS.ink(7),
        where_joint(|it| it == 1 || it == 2),
    );
}
