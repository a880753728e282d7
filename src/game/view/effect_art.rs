//! What the feedback's effects look like.

use core::ops::Range;

use cldc::{Fixed, Frames, footprint};
use handset::Detail;
use handset::lcd::{Area, Framebuffer, Ink, Point, Scale};

use super::strokes::ring;
use crate::art::palette::GOLD;
use crate::art::{Animation, Atlas, Baker, PickupSprite, blasts};
use crate::feedback::{Effect, EffectKind};

/// Fire and light, baked at one scale. Less detail has fewer, and draws the rest as strokes or not at all.
#[derive(Clone)]
pub(super) struct EffectArt {
    scale: Scale,
    detail: Detail,
    splash: Animation,
    puff: Option<Animation>,
    blast: Option<Animation>,
    rays: Option<Animation>,
    rings: Option<Animation>,
}

footprint!(EffectArt: splash, puff, blast, rays, rings);

impl EffectArt {
    pub fn bake(baker: &mut Baker) -> Self {
        let is_full = baker.detail == Detail::Full;
        Self {
            scale: baker.scale,
            detail: baker.detail,
            splash: blasts::SPLASH.bake(baker),
            puff: (baker.detail != Detail::Minimal).then(|| blasts::PUFF.bake(baker)),
            blast: is_full.then(|| blasts::BLAST.bake(baker)),
            rays: is_full.then(|| blasts::RAYS.bake(baker)),
            rings: is_full.then(|| blasts::RINGS.bake(baker)),
        }
    }

    /// Light breaking out of a boss: the part `shown`, from 0 at the rays' roots to 7 at their tips.
    pub fn paint_rays(&self, screen: &mut Framebuffer, at: Point, shown: Range<i32>) {
        let Some(rays) = &self.rays else { return };
        screen.blit_with(rays.frame(0), at, |ink, beneath| {
            match shown.contains(&ink.level()) {
                true => GOLD.ink(3 + shown.end - ink.level()),
                false => beneath,
            }
        });
    }

    /// Draws `effect`, whose position is `at` on the screen.
    pub fn paint(&self, screen: &mut Framebuffer, atlas: &Atlas, effect: &Effect, at: Point) {
        let passed = |steps: usize| (effect.age * steps as Frames / effect.kind.lifetime()) as i32;
        let length = |pixels| self.scale.length(Fixed::from_int(pixels));
        let pixel = || length(1).max(1);
        let centred = |width, height| Area::new(at.x - width / 2, at.y - height / 2, width, height);
        match effect.kind {
            EffectKind::Mote | EffectKind::Spark(_) if self.detail == Detail::Minimal => {}
            EffectKind::Mote => screen.blit(atlas.pickup(PickupSprite::Spark, effect.age), at),
            EffectKind::Splash => screen.blit(self.splash.frame(effect.age), at),
            EffectKind::Puff | EffectKind::Blast => {
                let blast = self
                    .blast
                    .as_ref()
                    .filter(|_| effect.kind == EffectKind::Blast);
                match blast.or(self.puff.as_ref()) {
                    Some(fire) => screen.blit(fire.frame(effect.age), at),
                    None => ring(
                        screen,
                        at,
                        length(7 + passed(12)),
                        length(3 - passed(3)),
                        GOLD.ink(6 - passed(4)),
                    ),
                }
            }
            EffectKind::Spark(ramp) => {
                let size = pixel() + 1 - passed(2);
                screen.fill(centred(size, size), ramp.ink(7 - passed(4)));
            }
            EffectKind::Glint(ramp) => {
                let span = 2 * length(6 - passed(5)) + pixel();
                let ink = ramp.ink(7 - passed(3));
                screen.fill(centred(span, pixel()), ink);
                screen.fill(centred(pixel(), span), ink);
            }
            EffectKind::Ripple(ramp) => {
                let step = passed(8);
                let light = ramp.ink(7 - passed(5));
                let mix = |ink: Ink, beneath| if ink.level() == step { light } else { beneath };
                match &self.rings {
                    Some(rings) => screen.blit_with(rings.frame(0), at, mix),
                    None => ring(screen, at, length(9 + 5 * step), pixel(), light),
                }
            }
            EffectKind::Glory => self.paint_rays(screen, at, passed(8)..10),
        }
    }
}
