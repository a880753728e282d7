//! Enemy bullets on the field.

use barrage::{Bullet, Rect};
use cldc::{Fixed, Operation, Vec2};
use handset::lcd::Framebuffer;

use super::field::Field;
use crate::art::ramp_of;

/// A bullet is a spark while it crosses the boss that fired it, and then a bead, before it is full
/// size. It is never so young for longer than this.
const LONGEST_YOUTH: i16 = 40;
/// Anyone's is a bead for this long.
const SHORTEST_YOUTH: i16 = 3;
const BEAD_MARGIN: Fixed = Fixed::from_int(7);
/// This near the rider every bullet is full size, so that its hitbox lies inside it.
const NEAR: Fixed = Fixed::from_int(24);

#[inline(never)]
pub(super) fn paint(screen: &mut Framebuffer, field: &Field) {
    let bullets = field.world.bullets();
    if bullets.is_empty() {
        return;
    }
    let art = &field.view.atlas.bullets;
    let (body, youth) = match &field.world.boss_fight {
        Some(boss) => (Rect::around(boss.position(), boss.reach), LONGEST_YOUTH),
        None => (Rect::NOWHERE, SHORTEST_YOUTH),
    };
    let near_body = body.grown(BEAD_MARGIN);
    let near_rider = Rect::around(field.world.player.position, Vec2::new(NEAR, NEAR));
    let is_rider_near = near_rider.overlaps(near_body);
    let sprite_of = art.sprites_at(field.feedback.clock);
    let place = field.placing();
    let mut young = 0;
    screen.blit_each(
        bullets.iter(),
        |bullet, screen| {
            let is_grown = match bullet.planned_age() {
                None => true,
                Some(age) if age >= youth => true,
                Some(..0) => {
                    young += 1;
                    paint_warning(screen, field, bullet);
                    return None;
                }
                Some(0..SHORTEST_YOUTH) => near_rider.contains(bullet.position),
                Some(_) if !near_body.contains(bullet.position) => true,
                Some(_) => is_rider_near && near_rider.contains(bullet.position),
            };
            let sprite = if is_grown {
                sprite_of(bullet.look, bullet.angle())
            } else {
                young += 1;
                art.young(bullet.look.tint, body.contains(bullet.position))
            };
            Some((sprite, place(bullet.position)))
        },
        |bullet| art.ramp_for(bullet.look.tint),
    );
    screen.add_operation(Operation::DrawYoungBullet, young);
    screen.attribute_to(Operation::DrawBullet);
}

/// An outline of what is to come.
#[inline(never)]
fn paint_warning(screen: &mut Framebuffer, field: &Field, bullet: &Bullet) {
    let sprite =
        field.view.atlas.bullets.sprites_at(field.feedback.clock)(bullet.look, bullet.angle());
    screen.blit_with(
        sprite,
        field.place(bullet.position),
        |ink, beneath| match ink.level() {
            ..=2 => ramp_of(bullet.look.tint).ink(5),
            _ => beneath,
        },
    );
}
