//! Enemy bullets on the field.

use barrage::{Bullet, Rect, Shape};
use cldc::{Fixed, Operation};
use handset::lcd::{Framebuffer, Sprite};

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
    let boss = field.world.boss_fight.as_ref();
    let body = boss.map_or(Rect::NOWHERE, |it| Rect::around(it.position(), it.reach));
    let near_body = body.grown(BEAD_MARGIN);
    let sprite_of = art.sprites_at(field.feedback.clock);
    let place = field.placing();
    screen.blit_each(
        bullets,
        |bullet, screen| {
            let is_grown = bullet.has_flown(LONGEST_YOUTH)
                || bullet.has_flown(SHORTEST_YOUTH) && !near_body.contains(bullet.position);
            let sprite = match is_grown {
                true => sprite_of(bullet.look, bullet.angle()),
                false => young_sprite(screen, field, bullet, &body)?,
            };
            Some((sprite, place(bullet.position)))
        },
        |bullet| art.ramp_for(bullet.look.tint),
    );
    screen.attribute_to(Operation::DrawBullet);
}

/// Nothing for a warning, which it draws itself.
#[inline(never)]
fn young_sprite<'a>(
    screen: &mut Framebuffer,
    field: &Field<'a>,
    bullet: &Bullet,
    body: &Rect,
) -> Option<&'a Sprite> {
    screen.add_operation(Operation::DrawYoungBullet, 1);
    let art = &field.view.atlas.bullets;
    let mut look = bullet.look;
    match bullet.age() {
        None => {
            paint_warning(screen, field, bullet);
            return None;
        }
        // BulletML's keep no count of their age.
        _ if bullet.launch().is_none() => {}
        _ if (bullet.position - field.world.player.position).is_within(NEAR) => {}
        _ if body.contains(bullet.position) => return Some(art.spark(look.tint)),
        _ => look.shape = Shape::Bead,
    }
    Some(art.sprites_at(field.feedback.clock)(look, bullet.angle()))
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
