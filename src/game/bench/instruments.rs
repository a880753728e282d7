//! What a tester sees that a player does not.

use crate::barrage::Rect;
use crate::cldc::{Fixed, Vec2};
use crate::game::view::{Page, Row};
use crate::game::{Display, Input, World};
use crate::handset::Key;

/// A shape that the rules test, in the field's pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Hitbox {
    Player(Vec2, Fixed),
    Graze(Vec2, Fixed),
    Bullet(Vec2, Fixed),
    /// What shots hit.
    Target(Rect),
    /// What hurts to touch.
    Body(Rect),
}

pub(crate) fn hitboxes(world: &World) -> impl Iterator<Item = Hitbox> {
    let at = world.player_position();
    let rules = &world.campaign().rules.player;
    let targets = world.targets().map(|(at, reach)| Rect::around(at, reach));
    let bullets = world.bullets().iter().filter(|it| it.age().is_some());
    targets
        .map(Hitbox::Target)
        .chain(world.bodies().map(Hitbox::Body))
        .chain(bullets.map(|it| Hitbox::Bullet(it.position, it.look.shape.radius())))
        .chain([
            Hitbox::Graze(at, rules.graze_radius),
            Hitbox::Player(at, rules.hit_radius),
        ])
}

/// The keys that a person would hold to give much the same `input`.
pub(crate) fn keys_for(input: Input) -> impl Iterator<Item = Key> {
    let keys = [
        (Key::Up, input.dy < 0),
        (Key::Down, input.dy > 0),
        (Key::Left, input.dx < 0),
        (Key::Right, input.dx > 0),
        (Key::Num0, input.focus),
        (Key::Num5, input.bell),
    ];
    keys.into_iter()
        .filter_map(|(key, is_down)| is_down.then_some(key))
}

/// The phone's own screen, over a game that it has suspended.
pub(crate) fn paint_call(display: &mut Display) {
    let page = Page {
        has_logotype: false,
        title: "Incoming call",
        picture: None,
        rows: 1,
        row: &|_| Row::centred("Queen Mother"),
        cursor: None,
        note: "The game is suspended.",
        soft_keys: ["Answer", "Reject"],
    };
    display.cover(&page);
}
