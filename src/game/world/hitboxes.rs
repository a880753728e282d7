//! The shapes that the rules test, for a tester to see.

use barrage::Rect;
use cldc::{Fixed, Vec2};

use super::World;

/// A shape that the rules test, in the field's pixels.
#[derive(Clone, Copy, Debug)]
pub enum Hitbox {
    Player(Vec2, Fixed),
    Graze(Vec2, Fixed),
    Bullet(Vec2, Fixed),
    /// From its origin to its tip, with half its width.
    Laser(Vec2, Vec2, Fixed),
    /// What catches bullets, while it is up.
    Bell(Vec2, Fixed),
    /// What shots hit.
    Target(Rect),
    /// What hurts to touch.
    Body(Rect),
}

pub fn hitboxes(world: &World) -> impl Iterator<Item = Hitbox> {
    let at = world.player_position();
    let rules = &world.campaign().rules;
    let targets = world.targets().map(|it| it.area());
    let bullets = world.bullets().iter().filter(|it| it.age().is_some());
    let lasers = world.lasers().iter().filter(|it| it.is_live());
    let bell = (world.player.bell > 0).then_some(Hitbox::Bell(at, rules.bell.radius));
    targets
        .map(Hitbox::Target)
        .chain(world.bodies().map(Hitbox::Body))
        .chain(bullets.map(|it| Hitbox::Bullet(it.position, rules.radius_of(it))))
        .chain(lasers.map(|it| Hitbox::Laser(it.origin, it.tip(), it.radius)))
        .chain(bell)
        .chain([
            Hitbox::Graze(at, rules.player.graze_radius),
            Hitbox::Player(at, rules.player.hit_radius),
        ])
}
