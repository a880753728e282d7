//! The playfield, from back to front.

use super::{Cast, View, Viewing};
use crate::cldc::{Fixed, Frames, Vec2};
use crate::game::World;
use crate::game::art::Pickup;
use crate::game::art::palette::{CINNABAR, GOLD, PAPER};
use crate::game::campaign::Loot;
use crate::game::show::Show;
use crate::game::world::{Duel, Phase};
use crate::lcd::{Area, Framebuffer, Ink, Point, Sprite};

/// A figure stays lit this long after a hit, so that no rate of fire makes it flash more than
/// three times a second.
const GLOW: Frames = 8;
const HEAVY_DAMAGE: u32 = 3;
/// The Bell thins out for this long before it falls.
const BELL_WANING: Frames = 20;

/// One frame of one run, about to be painted.
pub(super) struct Field<'a> {
    pub view: &'a View,
    pub cast: &'a Cast,
    pub world: &'a World,
    pub show: &'a Show,
    pub viewing: Viewing,
}

impl Field<'_> {
    pub fn place(&self, point: Vec2) -> Point {
        self.view.layout.field.corner() + self.view.layout.scale.point(point)
    }

    /// Everything but the enemy's bullets.
    pub fn paint_beneath(&self, screen: &mut Framebuffer) {
        let (world, atlas, clock) = (self.world, &self.view.atlas, self.show.clock);
        self.paint_scenery(screen);
        if let Some(duel) = world.duel {
            self.paint_boss(screen, duel);
        }
        for enemy in world.enemies.iter().filter(|it| it.is_alive()) {
            let figure = world.campaign().breeds[enemy.breed].figure;
            let is_lit = enemy.struck_at.is_some_and(|at| enemy.age - at < GLOW);
            if let Some(sprite) = self.cast.sprite(figure, enemy.age) {
                paint_lit(
                    screen,
                    sprite,
                    self.place(enemy.position()),
                    2 * i32::from(is_lit),
                );
            }
        }
        for shot in world.shots.iter() {
            let sprite = atlas.shot(shot.damage >= HEAVY_DAMAGE, shot.angle);
            screen.blit(sprite, self.place(shot.position));
        }
        for effect in self.show.effects() {
            let at = self.place(effect.position);
            self.view.fireworks.paint(screen, atlas, effect, at);
        }
        for pickup in world.pickups.iter() {
            let kind = match pickup.loot {
                Loot::Coin => Pickup::Coin,
                Loot::Peach => Pickup::Power,
            };
            screen.blit(atlas.pickup(kind, clock), self.place(pickup.position));
        }
        if world.player.lives > 0 {
            self.paint_rider(screen);
        }
    }

    /// Drawn last, so that nothing ever hides one. A warning is a dark outline of what is to come.
    pub fn paint_bullets(&self, screen: &mut Framebuffer) {
        for bullet in self.world.bullets() {
            let atlas = &self.view.atlas;
            let sprite = atlas.bullet(bullet.look, bullet.angle(), self.show.clock);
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

    fn paint_scenery(&self, screen: &mut Framebuffer) {
        let layout = &self.view.layout;
        let (jolt, clock) = match self.viewing.reduces_motion {
            true => (Fixed::ZERO, (self.show.clock - self.show.stage_began) / 3),
            false => (self.show.jolt(), self.show.clock - self.show.stage_began),
        };
        let (field, jolt) = (layout.field, layout.scale.length(jolt));
        let jolted = Area::new(field.x, field.y - jolt, field.width, field.height + jolt);
        let progress = self.world.progress();
        self.cast.backdrop.paint(screen, jolted, clock, progress);
        if self.viewing.dims_scenery {
            screen.recolor(field, |_, ink| ink.ramp().ink(ink.level() / 3));
        }
    }

    fn paint_boss(&self, screen: &mut Framebuffer, duel: Duel) {
        let figure = self.world.boss().map(|(boss, _)| boss.figure);
        let is_falling = duel.phase == Phase::Fall;
        // It thrashes as it falls, and whitens.
        let clock = self.show.clock * if is_falling { 3 } else { 1 };
        let Some(sprite) = figure.and_then(|figure| self.cast.sprite(figure, clock)) else {
            return;
        };
        let mut at = duel.position();
        let light = if is_falling {
            let tremble = (duel.clock % 2) as i32 * i32::from(!self.viewing.reduces_motion);
            at += Vec2::new(
                Fixed::from_int(2 * tremble),
                Fixed::from_ratio(duel.clock as i32, 5),
            );
            (duel.clock * 6 / Phase::Fall.frames()) as i32
        } else {
            duel.struck_at
                .is_some_and(|at| duel.clock - at < GLOW)
                .into()
        };
        paint_lit(screen, sprite, self.place(at), light);
    }

    fn paint_rider(&self, screen: &mut Framebuffer) {
        let (player, atlas, clock) = (self.world.player, &self.view.atlas, self.show.clock);
        let (sprite, at) = (
            atlas.rider(self.show.bank, clock),
            self.place(player.position),
        );
        if player.grace.is_some() {
            screen.blit_with(sprite, at, |ink, _| CINNABAR.ink(ink.level()));
        } else if player.safe > 0 {
            screen.blit_with(sprite, at, |ink, _| PAPER.ink(ink.level() * 3 / 4));
        } else {
            screen.blit(sprite, at);
        }
        match player.bell {
            0 => {}
            BELL_WANING.. => screen.blit(atlas.bell(clock), at),
            left => {
                let waned = ((BELL_WANING - left) / 5) as i32 + 1;
                screen.blit_with(atlas.bell(clock), at, |ink, _| {
                    GOLD.ink(ink.level() - waned)
                });
            }
        }
        if player.is_focused || self.viewing.always_shows_hitbox {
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
