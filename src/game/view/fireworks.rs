//! What the show's effects look like.

use crate::cldc::{Angle, Fixed, Frames, Heading, Vec2};
use crate::game::art::palette::{CINNABAR, GOLD, PAPER};
use crate::game::art::{Atlas, Pickup};
use crate::game::show::{Effect, Kind};
use crate::lcd::{Area, Framebuffer, Ink, Point, Scale, Sprite};

const CLOUD_FRAMES: usize = 6;
const LOBES: u32 = 7;
const RIPPLE_BEADS: u32 = 24;

/// For each frame of a cloud, in hundredths of its full radius: how far its lobes have flown, how
/// large they are, and how large the fireball between them is.
const BILLOW: [(i32, i32, i32); CLOUD_FRAMES] = [
    (24, 20, 46),
    (46, 32, 56),
    (62, 33, 40),
    (72, 27, 0),
    (80, 19, 0),
    (86, 11, 0),
];

/// Clouds of fire, baked at one scale.
#[derive(Clone)]
pub(super) struct Fireworks {
    scale: Scale,
    puff: [Sprite; CLOUD_FRAMES],
    blast: [Sprite; CLOUD_FRAMES],
}

impl Fireworks {
    pub fn bake(scale: Scale) -> Self {
        let cloud = |radius| {
            let radius = Fixed::from_int(radius) * scale.0;
            core::array::from_fn(|frame| bake_cloud(radius, frame))
        };
        Self {
            scale,
            puff: cloud(15),
            blast: cloud(26),
        }
    }

    /// Draws `effect`, whose position is `at` on the screen.
    pub fn paint(&self, screen: &mut Framebuffer, atlas: &Atlas, effect: &Effect, at: Point) {
        let passed = |steps: usize| (effect.age * steps as Frames / effect.kind.lifetime()) as i32;
        let pixel = self.scale.length(Fixed::ONE).max(1);
        let centred = |at: Point, width, height| {
            Area::new(at.x - width / 2, at.y - height / 2, width, height)
        };
        match effect.kind {
            Kind::Mote => screen.blit(atlas.pickup(Pickup::Spark, effect.age), at),
            Kind::Puff => screen.blit(&self.puff[passed(CLOUD_FRAMES) as usize], at),
            Kind::Blast => screen.blit(&self.blast[passed(CLOUD_FRAMES) as usize], at),
            Kind::Spark(ramp) => {
                let size = pixel + 1 - passed(2);
                screen.fill(centred(at, size, size), ramp.ink(7 - passed(4)));
            }
            Kind::Glint(ramp) => {
                let reach = self.scale.length(Fixed::from_int(5 - passed(5)));
                let (length, ink) = (2 * reach + pixel, ramp.ink(7 - passed(3)));
                screen.fill(centred(at, length, pixel), ink);
                screen.fill(centred(at, pixel, length), ink);
            }
            Kind::Ripple(ramp) => {
                let to_go = Fixed::ONE - Fixed::from_ratio(passed(64), 64);
                let radius = (Fixed::ONE - to_go * to_go) * 56 + Fixed::from_int(8);
                let size = pixel + 1 - passed(2);
                for bead in 0..RIPPLE_BEADS {
                    let heading = Heading::from(Angle::from_turns(bead.into(), RIPPLE_BEADS));
                    let at = at + self.scale.point(heading * radius);
                    screen.fill(centred(at, size, size), ramp.ink(7 - passed(5)));
                }
            }
        }
    }
}

/// A ring of round lobes, lit from the upper left, that cools from gold through cinnabar to smoke.
fn bake_cloud(radius: Fixed, frame: usize) -> Sprite {
    let share = |hundredths: i32| radius * hundredths / 100;
    let (flown, lobe, fireball) = BILLOW[frame];
    let lobes = (0..LOBES).map(|index| {
        let heading = Heading::from(Angle::from_turns((4 * index + 1).into(), 4 * LOBES));
        let uneven = [100, 78, 92][index as usize % 3];
        let centre = heading * share(flown * (uneven + 100) / 200);
        (centre, share(lobe * uneven / 100))
    });
    let (ramp, level) = match frame {
        0 | 1 => (GOLD, 6),
        2 => (GOLD, 5),
        3 => (CINNABAR, 4),
        _ => (PAPER, 6 - frame as i32),
    };
    let reach = share(flown + lobe).round().max(share(fireball).round());
    let bounds = Area::new(0, 0, 1, 1).inset(-reach);
    Sprite::from_fn(bounds, |pixel| {
        let point = Vec2::from_ints(pixel.x, pixel.y);
        if fireball > 0 && point.is_within(share(fireball)) {
            let is_core = point.is_within(share(fireball - 12));
            return GOLD.ink(if is_core { 7 } else { 6 });
        }
        let shade = |(centre, size): (Vec2, Fixed)| {
            let from_light = point - centre + Vec2::new(size, size) / 4;
            let light = if from_light.is_within(size) {
                from_light.is_within(size / 2).into()
            } else {
                -2
            };
            (point - centre)
                .is_within(size)
                .then(|| ramp.ink(level + light))
        };
        lobes.clone().find_map(shade).unwrap_or(Ink::CLEAR)
    })
}
