//! The playfield, from back to front.

use cldc::{Frames, Vec2};
use handset::lcd::{Area, Framebuffer, Ink, Point, Sprite};

use super::{StageArt, View, ViewOptions};
use crate::World;
use crate::art::palette::{AZURE, CINNABAR, GOLD};
use crate::art::{PickupSprite, Scroll};
use crate::campaign::Loot;
use crate::feedback::{EffectKind, Feedback};
use crate::world::{BossFight, Phase};

/// A figure counts as under fire for this long after a hit.
const GLOW: Frames = 8;
/// Under fire it flares once in this many frames, whatever the rate: fewer than three a second.
const FLARE_PERIOD: Frames = 9;
const HEAVY_DAMAGE: u32 = 3;
/// The Bell thins out for this long before it falls.
const BELL_FADE: Frames = 20;

/// One frame of one run, about to be painted.
pub(super) struct Field<'a> {
    pub view: &'a View,
    pub stage_art: &'a StageArt,
    pub world: &'a World,
    pub feedback: &'a Feedback,
    pub view_options: ViewOptions,
}

impl Field<'_> {
    pub fn place(&self, point: Vec2) -> Point {
        self.view.layout.field.corner() + self.view.layout.scale.point(point)
    }

    /// All that the HUD and the banners may cover.
    pub fn paint_beneath(&self, screen: &mut Framebuffer) {
        let world = self.world;
        let atlas = &self.view.atlas;
        let clock = self.feedback.clock;
        self.paint_scenery(screen);
        for shot in world.shots.iter() {
            let sprite = atlas.shot(shot.damage >= HEAVY_DAMAGE, shot.angle);
            screen.blit(sprite, self.place(shot.position));
        }
        if let Some(boss_fight) = world.boss_fight {
            self.paint_boss(screen, boss_fight);
        }
        for enemy in world.enemies.iter().filter(|it| it.is_alive()) {
            let figure = world.campaign().enemy_kinds[usize::from(enemy.kind)].figure;
            let is_struck = enemy.struck_at.is_some_and(|at| enemy.age - at < GLOW);
            if let Some(sprite) = self.stage_art.sprite(figure, enemy.age) {
                let light = if is_struck { 1 + self.flare() } else { 0 };
                paint_lit(screen, sprite, self.place(enemy.position()), light);
            }
        }
        self.paint_effects(screen, false);
        for pickup in world.pickups.iter() {
            let kind = match pickup.loot {
                Loot::Coin => PickupSprite::Coin,
                Loot::Peach => PickupSprite::Power,
            };
            screen.blit(atlas.pickup(kind, clock), self.place(pickup.position));
        }
    }

    /// The rider, and last the bullets, so that nothing ever hides one. A warning is an outline of
    /// what is to come.
    pub fn paint_above(&self, screen: &mut Framebuffer) {
        if self.world.player.lives > 0 {
            self.paint_rider(screen);
        }
        for bullet in self.world.bullets() {
            let atlas = &self.view.atlas;
            let sprite = atlas.bullet(bullet.look, bullet.angle(), self.feedback.clock);
            let at = self.place(bullet.position);
            match bullet.age() {
                Some(_) => screen.blit(sprite, at),
                None => screen.blit_with(sprite, at, |ink, beneath| match ink.level() {
                    ..=2 => ink.ramp().ink(5),
                    _ => beneath,
                }),
            }
        }
    }

    /// Glints happen so close to the rider that they would be lost beneath.
    fn paint_effects(&self, screen: &mut Framebuffer, are_glints: bool) {
        let effects = self.feedback.effects();
        for effect in effects.filter(|it| matches!(it.kind, EffectKind::Glint(_)) == are_glints) {
            let view = self.view;
            let at = self.place(effect.position);
            view.effect_art.paint(screen, &view.atlas, effect, at);
        }
    }

    /// The levels of light that a figure under fire gains in this frame.
    fn flare(&self) -> i32 {
        let is_due = self.feedback.clock % FLARE_PERIOD < 3;
        i32::from(is_due && !self.view_options.reduces_motion)
    }

    fn paint_scenery(&self, screen: &mut Framebuffer) {
        let layout = &self.view.layout;
        let is_calm = self.view_options.reduces_motion;
        let shake_offset = layout.scale.length(self.feedback.shake_offset()) * i32::from(!is_calm);
        let field = layout.field;
        let jolted = Area::new(
            field.x,
            field.y - shake_offset,
            field.width,
            field.height + shake_offset,
        );
        let scroll = Scroll {
            clock: self.feedback.clock - self.feedback.stage_began,
            progress: self.world.progress(),
            is_calm,
        };
        self.stage_art.backdrop.paint(screen, jolted, scroll);
        if self.view_options.dims_scenery {
            screen.recolor(field, |_, ink| ink.ramp().ink(ink.level() / 3));
        }
    }

    fn paint_boss(&self, screen: &mut Framebuffer, boss_fight: BossFight) {
        let figure = self.world.boss().map(|(boss, _)| boss.figure);
        // It thrashes as it falls.
        let clock = self.feedback.clock
            * if boss_fight.phase == Phase::Fall {
                3
            } else {
                1
            };
        let Some(sprite) = figure.and_then(|figure| self.stage_art.sprite(figure, clock)) else {
            return;
        };
        let mut at = self.place(boss_fight.position());
        let length = boss_fight.phase.frames(&self.world.campaign().rules);
        let passed = |steps: Frames| (boss_fight.clock * steps / length) as i32;
        let light = match boss_fight.phase {
            // It comes as a shadow, and takes on its colours.
            Phase::Entrance => (passed(12) - 10).min(0),
            Phase::Fall => {
                self.view.effect_art.paint_rays(screen, at, 0..passed(9));
                let trembles = boss_fight.clock % 2 == 1 && !self.view_options.reduces_motion;
                at.x += self.view.layout.dot * i32::from(trembles);
                passed(5)
            }
            _ if boss_fight
                .struck_at
                .is_some_and(|at| boss_fight.clock - at < GLOW) =>
            {
                self.flare()
            }
            _ => 0,
        };
        paint_lit(screen, sprite, at, light);
    }

    fn paint_rider(&self, screen: &mut Framebuffer) {
        let player = self.world.player;
        let atlas = &self.view.atlas;
        let clock = self.feedback.clock;
        let sprite = atlas.rider(self.feedback.bank, clock);
        let at = self.place(player.position);
        if player.grace.is_some() {
            screen.blit_with(sprite, at, |ink, _| CINNABAR.ink(ink.level()));
        } else if player.safe > 0 {
            screen.blit_with(sprite, at, |ink, _| AZURE.ink(ink.level()));
        } else {
            screen.blit(sprite, at);
        }
        match player.bell {
            0 => {}
            BELL_FADE.. => screen.blit(atlas.bell(clock), at),
            left => {
                let waned = ((BELL_FADE - left) / 5) as i32 + 1;
                screen.blit_with(atlas.bell(clock), at, |ink, _| {
                    GOLD.ink(ink.level() - waned)
                });
            }
        }
        self.paint_effects(screen, true);
        if player.is_focused || self.view_options.always_shows_hitbox {
            screen.blit(atlas.hitbox(), at);
        }
    }
}

/// The outline stays dark, so that the figure keeps its shape.
fn paint_lit(screen: &mut Framebuffer, sprite: &Sprite, at: Point, levels: i32) {
    let lighten = |ink: Ink, _| match ink.level() {
        0 => ink,
        _ => ink.lightened(levels),
    };
    match levels {
        0 => screen.blit(sprite, at),
        _ => screen.blit_with(sprite, at, lighten),
    }
}
