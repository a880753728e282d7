//! The way of moving bullets that this engine rejects, for the Lab to show beside its own.

use alloc::vec::Vec;

use cldc::{Fixed, Vec2, cos, sin};

use crate::{Run, World};

/// `run` as it would look had each straight bullet kept a whole-pixel position, and added
/// `speed * cos >> 14` to it in every frame.
pub fn with_rounded_steps(run: &Run) -> Run {
    let mut run = run.clone();
    for bullet in run.world.manager.bullets_mut() {
        let (Some(age), Some((origin, speed))) = (bullet.age(), bullet.launch()) else {
            continue;
        };
        let step = |part: i32| Fixed::from_int((speed.round() * part) >> 14);
        let step = Vec2::new(step(cos(bullet.angle())), step(sin(bullet.angle())));
        let start = Vec2::from_ints(origin.x.floor(), origin.y.floor());
        bullet.position = (0..age).fold(start, |position, _| position + step);
    }
    run
}

/// How many different places the bullets are in.
pub fn paths(world: &World) -> usize {
    let mut places: Vec<_> = world
        .bullets()
        .iter()
        .map(|it| (it.position.x, it.position.y))
        .collect();
    places.sort_unstable();
    places.dedup();
    places.len()
}
