//! What the feedback's effects look like.

use core::ops::Range;

use cldc::{Fixed, Frames, footprint};
use handset::lcd::{Area, Framebuffer, Ink, Point, Scale};

use crate::art::palette::GOLD;
use crate::art::{Animation, Atlas, PickupSprite, blasts};
use crate::feedback::{Effect, EffectKind};

/// Fire and light, baked at one scale.
#[derive(Clone)]
pub(super) struct EffectArt {
    scale: Scale,
    splash: Animation,
    puff: Animation,
    blast: Animation,
    rays: Animation,
    rings: Animation,
}

footprint!(EffectArt: splash, puff, blast, rays, rings);

impl EffectArt {
    pub fn bake(scale: Scale) -> Self {
        Self {
            scale,
            splash: blasts::SPLASH.bake(scale),
            puff: blasts::PUFF.bake(scale),
            blast: blasts::BLAST.bake(scale),
            rays: blasts::RAYS.bake(scale),
            rings: blasts::RINGS.bake(scale),
        }
    }

    /// Light breaking out of a boss: the part `shown`, from 0 at the rays' roots to 7 at their tips.
    pub fn paint_rays(&self, screen: &mut Framebuffer, at: Point, shown: Range<i32>) {
        screen.blit_with(self.rays.frame(0), at, |ink, beneath| {
            match shown.contains(&ink.level()) {
                true => GOLD.ink(3 + shown.end - ink.level()),
                false => beneath,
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
            EffectKind::Mote => screen.blit(atlas.pickup(PickupSprite::Spark, effect.age), at),
            EffectKind::Splash => screen.blit(self.splash.frame(effect.age), at),
            EffectKind::Puff => screen.blit(self.puff.frame(effect.age), at),
            EffectKind::Blast => screen.blit(self.blast.frame(effect.age), at),
            EffectKind::Spark(ramp) => {
                let size = pixel + 1 - passed(2);
                screen.fill(centred(at, size, size), ramp.ink(7 - passed(4)));
            }
            EffectKind::Glint(ramp) => {
                let reach = self.scale.length(Fixed::from_int(6 - passed(5)));
                let length = 2 * reach + pixel;
                let ink = ramp.ink(7 - passed(3));
                screen.fill(centred(at, length, pixel), ink);
                screen.fill(centred(at, pixel, length), ink);
            }
            EffectKind::Ripple(ramp) => {
                let ring = passed(8);
                let light = ramp.ink(7 - passed(5));
                let mix = |ink: Ink, beneath| if ink.level() == ring { light } else { beneath };
                screen.blit_with(self.rings.frame(0), at, mix);
            }
            EffectKind::Glory => self.paint_rays(screen, at, passed(8)..10),
        }
    }
}
