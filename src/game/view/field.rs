//! The playfield, from back to front.

use cldc::{Frames, Operation, Vec2};
use handset::Detail;
use handset::lcd::{Area, Framebuffer, Point, Sprite};

use super::{StageArt, View, ViewOptions, bell, boss, bullets, lasers};
use crate::World;
use crate::art::palette::{AZURE, CINNABAR};
use crate::art::{Figure, Mood, Paint, PickupSprite, Scroll};
use crate::campaign::{Loot, Role};
use crate::feedback::{Feedback, Timed, Toll};
use crate::world::{BossFight, Enemy, Phase};

/// A figure counts as under fire for this long after a hit.
const GLOW: Frames = 8;
/// Under fire it flares once in this many frames, whatever the rate: fewer than three a second.
const FLARE_PERIOD: Frames = 9;
/// A toll's gold fades by a level in this many frames.
const GILDING_STEP: Frames = 6;
const HEAVY_DAMAGE: u32 = 3;

/// One frame of one run, about to be painted.
pub(super) struct Field<'a> {
    pub view: &'a View,
    pub stage_art: &'a StageArt,
    pub world: &'a World,
    pub feedback: &'a Feedback,
    pub view_options: &'a ViewOptions<'a>,
}

impl Field<'_> {
    pub fn place(&self, point: Vec2) -> Point {
        self.placing()(point)
    }

    /// The same, with all that it needs looked up once.
    #[inline]
    pub fn placing(&self) -> impl Fn(Vec2) -> Point + use<> {
        let corner = self.view.layout.field.corner();
        let scale = self.view.layout.scale;
        move |point| corner + scale.point(point)
    }

    /// All that the HUD and the banners may cover.
    pub fn paint_beneath(&self, screen: &mut Framebuffer) {
        let world = self.world;
        self.paint_scenery(screen);
        screen.attribute_to(Operation::DrawScenery);
        if let Some(toll) = self.feedback.toll {
            bell::paint_waves(screen, self, toll);
            screen.attribute_to(Operation::DrawEffect);
        }
        self.paint_shots(screen);
        if world.boss_fight.is_some() {
            boss::paint(screen, self);
            screen.attribute_to(Operation::DrawBoss);
        }
        if !world.enemies.is_empty() {
            let alive = world.enemies.iter().filter(|it| it.is_alive());
            alive.for_each(|enemy| self.paint_enemy(screen, enemy));
            screen.attribute_to(Operation::DrawEnemy);
        }
        self.paint_effects(screen, false);
        if let Some(Timed { what, age }) = self.feedback.fall {
            let at = what + Vec2::from_ints(age as i32, (age * age / 5) as i32);
            screen.blit(self.stage_art.rider.falling(age), self.place(at));
            screen.attribute_to(Operation::DrawPlayer);
        }
        if !world.pickups.is_empty() {
            self.paint_pickups(screen);
        }
    }

    /// The rider, and last the bullets, so that nothing on the field hides one.
    pub fn paint_above(&self, screen: &mut Framebuffer) {
        if self.world.player.lives > 0 {
            self.paint_rider(screen);
        }
        for laser in self.world.lasers() {
            lasers::paint(screen, self, laser);
            screen.attribute_to(Operation::DrawLaser);
        }
        bullets::paint(screen, self);
    }

    #[inline(never)]
    fn paint_shots(&self, screen: &mut Framebuffer) {
        let rider = &self.stage_art.rider;
        let place = self.placing();
        screen.blit_each(
            self.world.shots.iter(),
            |shot, _| {
                let sprite = match shot.is_sword {
                    true => self.view.atlas.sword(shot.angle),
                    false => rider.shot(shot.damage >= HEAVY_DAMAGE, shot.angle, shot.age),
                };
                Some((sprite, place(shot.position)))
            },
            |_| None,
        );
        screen.attribute_to(Operation::DrawShot);
    }

    fn paint_pickups(&self, screen: &mut Framebuffer) {
        for pickup in self.world.pickups.iter() {
            let kind = match pickup.loot {
                Loot::Coin => PickupSprite::Coin,
                Loot::Peach => PickupSprite::Power,
            };
            let sprite = self.view.atlas.pickup(kind, self.feedback.clock);
            screen.blit(sprite, self.place(pickup.position));
        }
        screen.attribute_to(Operation::DrawPickup);
    }

    /// Glints happen so close to the rider that they would be lost beneath.
    #[inline]
    fn paint_effects(&self, screen: &mut Framebuffer, are_glints: bool) {
        let effects = self
            .feedback
            .effects
            .visible(are_glints, self.view.detail == Detail::Full);
        if effects.len() > 0 {
            self.view.effect_art.paint(screen, self, effects);
        }
    }

    /// The levels of light that a figure gains in this frame, if it is under fire.
    pub fn glow(&self, struck_at: Option<Frames>, clock: Frames) -> Option<i32> {
        let flares = || self.feedback.clock % FLARE_PERIOD < 3 && !self.view_options.reduces_motion;
        struck_at
            .filter(|at| clock - at < GLOW)
            .map(|_| 1 + i32::from(flares()))
    }

    pub fn blit_in(screen: &mut Framebuffer, sprite: &Sprite, at: Point, paint: Paint) {
        match paint {
            Paint::Own(0) => screen.blit(sprite, at),
            Paint::Unseen => {}
            _ => screen.blit_with(sprite, at, |ink, beneath| paint.mix(ink, beneath)),
        }
    }

    /// A great toll gilds the whole place, and each of a boss's attacks gives it a colour.
    fn mood(&self) -> Option<Mood> {
        let is_gilding = |it: &Timed<Toll>| it.what.is_great && it.age < 3 * GILDING_STEP;
        let toll = self.feedback.toll.filter(is_gilding);
        let toll = toll.filter(|_| !self.view_options.reduces_motion);
        let is_attacking =
            |it: &&BossFight| matches!(it.phase, Phase::Announcement | Phase::Attack);
        let attack = self.world.boss_fight.as_ref().filter(is_attacking);
        let gilded = toll.map(|it| Mood::Toll(2 - (it.age / GILDING_STEP) as i32));
        gilded.or(attack.map(|it| Mood::Attack(it.attack)))
    }

    fn paint_scenery(&self, screen: &mut Framebuffer) {
        let layout = &self.view.layout;
        let is_calm = self.view_options.reduces_motion;
        let shake = self.feedback.shake_offset().filter(|_| !is_calm);
        let shake_offset = shake.map_or(0, |it| layout.scale.length(it));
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
            mood: self.mood(),
        };
        self.stage_art.backdrop.paint(screen, jolted, scroll);
        if self.view_options.dims_scenery {
            screen.recolor(field, |_, ink| ink.ramp().ink(ink.level() / 3));
        }
    }

    pub fn figure_of(&self, enemy: &Enemy) -> Figure {
        self.world.campaign().enemy_kinds[usize::from(enemy.kind)].figure
    }

    fn paint_enemy(&self, screen: &mut Framebuffer, enemy: &Enemy) {
        let figure = self.figure_of(enemy);
        let Some(sprite) = self.stage_art.sprite(figure, enemy.age) else {
            return;
        };
        let at = self.place(enemy.position());
        let light = self.glow(enemy.struck_at, enemy.age).unwrap_or(0);
        let is_double = || {
            self.world
                .boss()
                .is_some_and(|(boss, _)| boss.figure == figure)
        };
        if enemy.role == Some(Role::Decoy) && is_double() {
            // A shape of moonlight, dim enough for bullets to show on it.
            screen.blit_with(sprite, at, |ink, _| AZURE.ink(ink.level() * 2 / 3 + light));
        } else {
            Self::blit_in(screen, sprite, at, Paint::Own(light));
        }
    }

    fn paint_rider(&self, screen: &mut Framebuffer) {
        let player = self.world.player;
        let atlas = &self.view.atlas;
        let clock = self.feedback.clock;
        let sprite = self.stage_art.rider.sprite(self.feedback.bank, clock);
        let at = self.place(player.position);
        if player.grace.is_some() {
            screen.blit_with(self.stage_art.rider.flinching(), at, |ink, _| {
                CINNABAR.ink(ink.level())
            });
        } else if player.safe > 0 {
            screen.blit_with(sprite, at, |ink, _| AZURE.ink(ink.level()));
        } else {
            screen.blit(sprite, at);
        }
        if player.bell > 0 {
            bell::paint(screen, self);
        }
        screen.attribute_to(Operation::DrawPlayer);
        self.paint_effects(screen, true);
        if player.is_focused || self.view_options.always_shows_hitbox {
            screen.blit(atlas.hitbox(), at);
            screen.attribute_to(Operation::DrawPlayer);
        }
    }
}
