//! Enemy bullets on the field.

use barrage::{Bullet, Look, Rect, Shape};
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

pub(super) fn paint(screen: &mut Framebuffer, field: &Field) {
    let bullets = field.world.bullets();
    if bullets.is_empty() {
        return;
    }
    let art = &field.view.atlas.bullets;
    let boss = field.world.boss_fight.as_ref();
    let body = boss.map(|it| Rect::around(it.position(), it.reach));
    let near_body = body.map(|it| it.grown(BEAD_MARGIN));
    let clock = field.feedback.clock;
    let place = field.placing();
    let is_grown = |bullet: &Bullet| match bullet.age() {
        Some(LONGEST_YOUTH..) => true,
        Some(SHORTEST_YOUTH..) => near_body.is_none_or(|it| !it.contains(bullet.position)),
        _ => false,
    };
    screen.blit_each(
        bullets,
        |bullet, screen| {
            let at = place(bullet.position);
            if !is_grown(bullet) {
                paint_young(screen, field, bullet, body, at);
                return None;
            }
            Some((art.sprite(bullet.look, bullet.angle(), clock), at))
        },
        |bullet| art.ramp_for(bullet.look.tint),
    );
    screen.attribute_to(Operation::DrawBullet);
}

/// A warning is an outline of what is to come.
#[inline(never)]
fn paint_young(
    screen: &mut Framebuffer,
    field: &Field,
    bullet: &Bullet,
    body: Option<Rect>,
    at: Point,
) {
    screen.add_operation(Operation::DrawYoungBullet, 1);
    let sprite = sprite(field, bullet, body);
    let tint = bullet.look.tint;
    match bullet.age() {
        Some(_) => screen.blit_on(sprite, at, field.view.atlas.bullets.ramp_for(tint)),
        None => screen.blit_with(sprite, at, |ink, beneath| match ink.level() {
            ..=2 => ramp_of(tint).ink(5),
            _ => beneath,
        }),
    }
}

fn sprite<'a>(field: &Field<'a>, bullet: &Bullet, body: Option<Rect>) -> &'a Sprite {
    let art = &field.view.atlas.bullets;
    // BulletML's keep no count of their age.
    let age = bullet
        .launch()
        .and(bullet.age())
        .filter(|&it| it < LONGEST_YOUTH);
    let is_on_boss = |margin| body.is_some_and(|it| it.grown(margin).contains(bullet.position));
    let shape = match age {
        None => bullet.look.shape,
        _ if (bullet.position - field.world.player.position).is_within(NEAR) => bullet.look.shape,
        _ if is_on_boss(Fixed::ZERO) => return art.spark(bullet.look.tint),
        Some(age) if age < SHORTEST_YOUTH || is_on_boss(BEAD_MARGIN) => Shape::Bead,
        _ => bullet.look.shape,
    };
    art.sprite(
        Look {
            shape,
            ..bullet.look
        },
        bullet.angle(),
        field.feedback.clock,
    )
}
