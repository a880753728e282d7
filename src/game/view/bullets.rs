//! Enemy bullets on the field.

use barrage::{Bullet, Look, Rect, Shape};
use cldc::{Fixed, Frames};
use handset::lcd::{Framebuffer, Sprite};

use super::field::Field;

/// A bullet is a spark while it crosses the boss that fired it, and then a bead, before it is full
/// size. It is never so young for longer than this.
const LONGEST_YOUTH: Frames = 40;
/// Anyone's is a bead for this long.
const SHORTEST_YOUTH: Frames = 3;
const BEAD_MARGIN: Fixed = Fixed::from_int(7);
/// This near the rider every bullet is full size, so that its hitbox lies inside it.
const NEAR: Fixed = Fixed::from_int(24);

/// A warning is an outline of what is to come.
pub(super) fn paint(screen: &mut Framebuffer, field: &Field) {
    let body = field
        .world
        .boss_fight
        .map(|it| Rect::around(it.position(), it.reach));
    for bullet in field.world.bullets() {
        let sprite = sprite(field, bullet, body);
        let at = field.place(bullet.position);
        match bullet.age() {
            Some(_) => screen.blit(sprite, at),
            None => screen.blit_with(sprite, at, |ink, beneath| match ink.level() {
                ..=2 => ink.ramp().ink(5),
                _ => beneath,
            }),
        }
    }
}

fn sprite<'a>(field: &Field<'a>, bullet: &Bullet, body: Option<Rect>) -> &'a Sprite {
    let atlas = &field.view.atlas;
    let drawn = |look| atlas.bullet(look, bullet.angle(), field.feedback.clock);
    // BulletML's keep no count of their age.
    let age = bullet
        .launch()
        .and(bullet.age())
        .filter(|&it| it < LONGEST_YOUTH);
    let is_on_boss = |margin| body.is_some_and(|it| it.grown(margin).contains(bullet.position));
    match age {
        None => drawn(bullet.look),
        _ if (bullet.position - field.world.player.position).is_within(NEAR) => drawn(bullet.look),
        _ if is_on_boss(Fixed::ZERO) => atlas.spark(bullet.look.tint),
        Some(age) if age < SHORTEST_YOUTH || is_on_boss(BEAD_MARGIN) => drawn(Look {
            shape: Shape::Bead,
            ..bullet.look
        }),
        _ => drawn(bullet.look),
    }
}
