//! What the show's effects look like.

use crate::cldc::{Angle, Fixed, Frames, Heading};
use crate::game::art::palette::GOLD;
use crate::game::art::{Animation, Atlas, Pickup, blasts};
use crate::game::show::{Effect, Kind};
use crate::lcd::{Area, Framebuffer, Point, Scale};

const RIPPLE_BEADS: u32 = 24;

/// Fire and light, baked at one scale.
#[derive(Clone)]
pub(super) struct Fireworks {
    scale: Scale,
    splash: Animation,
    puff: Animation,
    blast: Animation,
    rays: Animation,
}

impl Fireworks {
    pub fn bake(scale: Scale) -> Self {
        Self {
            scale,
            splash: blasts::SPLASH.bake(scale),
            puff: blasts::PUFF.bake(scale),
            blast: blasts::BLAST.bake(scale),
            rays: blasts::RAYS.bake(scale),
        }
    }

    /// Light breaking out of a boss, which grows with `strength` from 0 to 8.
    pub fn paint_rays(&self, screen: &mut Framebuffer, at: Point, strength: i32) {
        screen.blit_with(self.rays.frame(0), at, |ink, beneath| {
            match strength - ink.level() {
                ..=0 => beneath,
                lead => GOLD.ink(3 + lead),
            }
        });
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
            Kind::Splash => screen.blit(self.splash.frame(effect.age), at),
            Kind::Puff => screen.blit(self.puff.frame(effect.age), at),
            Kind::Blast => screen.blit(self.blast.frame(effect.age), at),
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
