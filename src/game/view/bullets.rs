//! Enemy bullets on the field.

use barrage::{Rect, Shape, Tint};
use cldc::{Fixed, Frames, Operation};
use handset::lcd::{Framebuffer, Point, Sprite};

use super::field::Field;
use crate::art::ramp_of;

/// A bullet is a spark while it crosses the boss that fired it, and then a bead, before it is full
/// size. It is never so young for longer than this.
const LONGEST_YOUTH: Frames = 40;
/// Anyone's is a bead for this long.
const SHORTEST_YOUTH: Frames = 3;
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
    let rider = field.world.player.position;
    screen.blit_each(
        bullets,
        |bullet, screen| {
            let at = place(bullet.position);
            let mut look = bullet.look;
            match bullet.age() {
                Some(LONGEST_YOUTH..) => {}
                Some(SHORTEST_YOUTH..) if !near_body.contains(bullet.position) => {}
                None => {
                    paint_warning(screen, sprite_of(look, bullet.angle()), look.tint, at);
                    return None;
                }
                // BulletML's keep no count of their age.
                Some(_)
                    if bullet.launch().is_none() || (bullet.position - rider).is_within(NEAR) => {}
                Some(_) => {
                    screen.add_operation(Operation::DrawYoungBullet, 1);
                    if body.contains(bullet.position) {
                        return Some((art.spark(look.tint), at));
                    }
                    look.shape = Shape::Bead;
                }
            }
            Some((sprite_of(look, bullet.angle()), at))
        },
        |bullet| art.ramp_for(bullet.look.tint),
    );
    screen.attribute_to(Operation::DrawBullet);
}

/// An outline of what is to come.
#[inline(never)]
fn paint_warning(screen: &mut Framebuffer, sprite: &Sprite, tint: Tint, at: Point) {
    screen.add_operation(Operation::DrawYoungBullet, 1);
    screen.blit_with(sprite, at, |ink, beneath| match ink.level() {
        ..=2 => ramp_of(tint).ink(5),
        _ => beneath,
    });
}
