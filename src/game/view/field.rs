//! The playfield, from back to front.

use cldc::{Fixed, Frames, Vec2};
use handset::lcd::{Area, Face, Framebuffer, Ink, Point, Sprite};

use super::strokes::Band;
use super::{StageArt, View, ViewOptions, bell, lasers};
use crate::World;
use crate::art::palette::{AZURE, CINNABAR, PLUM};
use crate::art::{Figure, PickupSprite, Scroll};
use crate::campaign::{Loot, Role};
use crate::feedback::{EffectKind, Feedback};
use crate::world::{BossFight, Enemy, Phase};

/// A figure counts as under fire for this long after a hit.
const GLOW: Frames = 8;
/// Under fire it flares once in this many frames, whatever the rate: fewer than three a second.
const FLARE_PERIOD: Frames = 9;
const HEAVY_DAMAGE: u32 = 3;

/// One frame of one run, about to be painted.
pub(super) struct Field<'a> {
    pub view: &'a View,
    pub stage_art: &'a StageArt,
    pub world: &'a World,
    pub feedback: &'a Feedback,
    pub view_options: ViewOptions<'a>,
}

impl Field<'_> {
    pub fn place(&self, point: Vec2) -> Point {
        self.view.layout.field.corner() + self.view.layout.scale.point(point)
    }

    /// The top middle of a line of `text` near `point`, moved so that all of it is on the field.
    pub fn place_text(&self, point: Vec2, text: &str, face: Face) -> Point {
        let layout = &self.view.layout;
        let at = self.place(point);
        let margin = self.view.fonts.get(face).width(text) / 2 + 2 * layout.dot;
        let x = at.x.min(layout.field.right() - margin);
        Point::new(
            x.max(layout.field.x + margin),
            at.y.max(layout.clear.y + layout.dot),
        )
    }

    /// All that the HUD and the banners may cover.
    pub fn paint_beneath(&self, screen: &mut Framebuffer) {
        let world = self.world;
        let atlas = &self.view.atlas;
        let clock = self.feedback.clock;
        self.paint_scenery(screen);
        if let Some(toll) = self.feedback.toll {
            bell::paint_waves(screen, self, toll);
        }
        for shot in world.shots.iter() {
            let sprite = match shot.is_sword {
                true => atlas.sword(shot.angle),
                false => {
                    self.stage_art
                        .rider
                        .shot(shot.damage >= HEAVY_DAMAGE, shot.angle, shot.age)
                }
            };
            screen.blit(sprite, self.place(shot.position));
        }
        if let Some(boss_fight) = world.boss_fight {
            self.paint_necks(screen, boss_fight);
            self.paint_boss(screen, boss_fight);
        }
        for enemy in world.enemies.iter().filter(|it| it.is_alive()) {
            self.paint_enemy(screen, enemy);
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
        for laser in self.world.lasers() {
            lasers::paint(screen, self, laser);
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

    fn figure_of(&self, enemy: &Enemy) -> Figure {
        self.world.campaign().enemy_kinds[usize::from(enemy.kind)].figure
    }

    fn paint_enemy(&self, screen: &mut Framebuffer, enemy: &Enemy) {
        let figure = self.figure_of(enemy);
        let Some(sprite) = self.stage_art.sprite(figure, enemy.age) else {
            return;
        };
        let at = self.place(enemy.position());
        let is_struck = enemy.struck_at.is_some_and(|at| enemy.age - at < GLOW);
        let light = if is_struck { 1 + self.flare() } else { 0 };
        let is_double = self
            .world
            .boss()
            .is_some_and(|(boss, _)| boss.figure == figure);
        if is_double && enemy.role == Some(Role::Decoy) {
            // A shape of moonlight, dim enough for bullets to show on it.
            screen.blit_with(sprite, at, |ink, _| AZURE.ink(ink.level() * 2 / 3 + light));
        } else {
            paint_lit(screen, sprite, at, light);
        }
    }

    fn paint_necks(&self, screen: &mut Framebuffer, boss_fight: BossFight) {
        let width = self.view.layout.scale.length(Fixed::from_int(6));
        let parts = self.world.enemies.iter().filter(|it| it.is_part());
        for head in parts.filter(|it| self.figure_of(it) == Figure::SerpentHead) {
            let neck = Band {
                from: self.place(boss_fight.position() + Vec2::from_ints(0, 18)),
                to: self.place(head.position()),
            };
            neck.fill(screen, width + 2, PLUM.ink(0));
            neck.fill(screen, width, PLUM.ink(4));
            neck.paint(screen, width / 2, PLUM.ink(6), |it| {
                (it % width > 1).then_some(-1)
            });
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
        let sprite = self.stage_art.rider.sprite(self.feedback.bank, clock);
        let at = self.place(player.position);
        if player.grace.is_some() {
            screen.blit_with(sprite, at, |ink, _| CINNABAR.ink(ink.level()));
        } else if player.safe > 0 {
            screen.blit_with(sprite, at, |ink, _| AZURE.ink(ink.level()));
        } else {
            screen.blit(sprite, at);
        }
        if player.bell > 0 {
            bell::paint(screen, self);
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
