//! What the feedback's effects look like.

use core::ops::Range;

use cldc::{Fixed, Frames, Operation, footprint};
use handset::Detail;
use handset::lcd::bake::at;
use handset::lcd::{Area, Framebuffer, Ink, Point, Scale, Sprite};

use super::field::Field;
use super::strokes::ring;
use crate::art::palette::GOLD;
use crate::art::{Animation, Atlas, Baker, blasts};
use crate::feedback::{Effect, EffectKind};

/// Fire and light, baked at one scale. Less detail has fewer, and draws the rest as strokes or not at all.
#[derive(Clone)]
pub(super) struct EffectArt {
    scale: Scale,
    splash: Option<Animation>,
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
            splash: is_full.then(|| blasts::SPLASH.bake(baker)),
            puff: match baker.detail {
                Detail::Full => Some(blasts::PUFF.bake(baker)),
                Detail::Light => Some(
                    blasts::PUFF
                        .bake_with(baker, &|c| c.with(at(0, 0).sized(75), blasts::PUFF.draw)),
                ),
                Detail::Minimal => None,
            },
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

    #[inline(never)]
    pub fn paint<'a>(
        &'a self,
        screen: &mut Framebuffer,
        field: &Field<'a>,
        effects: impl ExactSizeIterator<Item = &'a Effect>,
    ) {
        let place = field.placing();
        screen.blit_each(
            effects,
            |effect, screen| {
                let at = place(effect.position);
                let sprite = self.sprite(&field.view.atlas, effect);
                if sprite.is_none() {
                    self.draw(screen, effect, at);
                }
                Some((sprite?, at))
            },
            |_| None,
        );
        screen.attribute_to(Operation::DrawEffect);
    }

    /// For one that is a plain picture at this detail.
    #[inline]
    fn sprite<'a>(&'a self, atlas: &'a Atlas, effect: &Effect) -> Option<&'a Sprite> {
        let animation = match effect.kind {
            EffectKind::Mote => atlas.mote(),
            EffectKind::Splash => self.splash.as_ref()?,
            EffectKind::Puff => self.puff.as_ref()?,
            EffectKind::Blast => self.blast.as_ref().or(self.puff.as_ref())?,
            _ => return None,
        };
        Some(animation.frame(effect.age))
    }

    /// For any other.
    #[inline(never)]
    fn draw(&self, screen: &mut Framebuffer, effect: &Effect, at: Point) {
        let passed = |steps: usize| (effect.age * steps as Frames / effect.kind.lifetime()) as i32;
        let length = |pixels| self.scale.length(Fixed::from_int(pixels));
        let pixel = || length(1).max(1);
        let centred = |width, height| Area::new(at.x - width / 2, at.y - height / 2, width, height);
        match effect.kind {
            EffectKind::Mote | EffectKind::Splash => {}
            EffectKind::Puff | EffectKind::Blast => {
                let ink = GOLD.ink(6 - passed(4));
                ring(
                    screen,
                    at,
                    length(7 + passed(12)),
                    length(3 - passed(3)),
                    ink,
                );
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
